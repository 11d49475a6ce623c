#include "io/chb-files.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/chb-error.h"

gboolean
chb_file_refuse_size (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return chb_invalid (error, _ ("%s: The file is over the limit of %d MB"), name, (int) (limit >> 20));
}

GInputStream *
chb_file_open (const char *path, gsize limit, GError **error)
{
  /* GIO would fold a ".." as text, which from inside a linked folder names another file. */
  g_autofree char *real = chb_file_resolve (path);
  g_autoptr (GFile) file = g_file_new_for_path (real);
  GStatBuf status;

  if (g_stat (path, &status) != 0 || g_access (path, R_OK) != 0)
    chb_file_fail (path, errno, error);
  else if (S_ISDIR (status.st_mode))
    chb_file_fail (path, EISDIR, error);
  else if ((gsize) status.st_size > limit)
    chb_file_refuse_size (path, limit, error);
  else
    return (GInputStream *) g_file_read (file, NULL, error);
  return NULL;
}

ChbStamp
chb_file_stamp (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (ChbStamp){ 0 };
  return (ChbStamp){ status.st_ino, (guint64) status.st_size,
                     status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec };
}

gboolean
chb_stamps_equal (ChbStamp a, ChbStamp b)
{
  return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

static char *
dup_real_path (const char *path)
{
  char *real = realpath (path, NULL);
  char *copy = g_strdup (real);

  free (real);
  return copy;
}

char *
chb_file_resolve (const char *path)
{
  char *real = dup_real_path (path);
  g_autofree char *folder = real ? NULL : g_path_get_dirname (path);
  g_autofree char *real_folder = folder ? dup_real_path (folder) : NULL;
  g_autofree char *name = real_folder ? g_path_get_basename (path) : NULL;

  return real ? real : g_canonicalize_filename (name ? name : path, real_folder);
}

gboolean
chb_file_fail (const char *path, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

GBytes *
chb_file_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GInputStream) stream = chb_file_open (path, limit, error);
  g_autoptr (GString) contents = g_string_sized_new (MIN (chb_file_stamp (path).size, limit));
  char chunk[65536];
  gssize length;

  if (!stream)
    return NULL;
  while ((length = g_input_stream_read (stream, chunk, sizeof chunk, NULL, error)) > 0
         && contents->len <= limit)
    g_string_append_len (contents, chunk, length);
  if (length < 0 || (contents->len > limit && !chb_file_refuse_size (path, limit, error)))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

/* Not g_file_replace_contents(), which leaves the fragment in place of the old file when a write fails. */
gboolean
chb_file_replace (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *real = chb_file_resolve (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) failure = NULL;
  GStatBuf old;
  gboolean existed = g_stat (real, &old) == 0;

  if (existed && !S_ISREG (old.st_mode))
    return chb_refuse (error, _ ("%s: This is not an ordinary file"), name);
  if (existed && (!(old.st_mode & S_IWUSR) || g_access (real, W_OK) != 0))
    return chb_refuse (error, _ ("%s: The file is read-only"), name);
  if (!g_file_set_contents_full (
          real, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, existed ? 0600 : 0666, &failure))
    {
      /* GLib's message begins with the temporary file's name, and ends with the cause. */
      const char *cause = g_strrstr (failure->message, ": ");

      g_set_error (error, failure->domain, failure->code, _ ("%s: The file could not be written: %s"), name,
                   cause ? cause + 2 : failure->message);
      return FALSE;
    }
  if (existed)
    g_chmod (real, old.st_mode & 07777);
  return TRUE;
}
