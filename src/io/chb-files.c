#include "io/chb-files.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "io/chb-memory.h"

gboolean
chb_file_refuse_size (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = chb_path_describe (path);

  if (limit == CHB_ANY_SIZE)
    return chb_invalid (error, _ ("%s: The file is larger than this computer’s memory"), name);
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
  else if ((guint64) status.st_size > MIN (limit, chb_memory_size ()))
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

ChbStamp
chb_file_stamp_contents (const char *path)
{
  ChbStamp stamp = chb_file_stamp (path);
  g_autoptr (GInputStream) stream =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? chb_file_open (path, CHB_ANY_SIZE, NULL) : NULL;
  g_autoptr (GChecksum) checksum = g_checksum_new (CHB_DIGEST);
  guchar chunk[CHB_CHUNK_SIZE];
  gssize length = -1;

  while (stream && (length = g_input_stream_read (stream, chunk, sizeof chunk, NULL, NULL)) > 0)
    g_checksum_update (checksum, chunk, length);
  if (length == 0)
    g_strlcpy (stamp.digest, g_checksum_get_string (checksum), sizeof stamp.digest);
  return stamp;
}

void
chb_stamp_set_digest (ChbStamp *self, GBytes *contents)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (CHB_DIGEST, contents);

  g_strlcpy (self->digest, digest, sizeof self->digest);
}

gboolean
chb_file_matches (const char *path, const ChbStamp *stamp)
{
  ChbStamp found = chb_file_stamp (path);

  if (found.size != stamp->size)
    return FALSE;
  if (found.inode == stamp->inode && found.modified == stamp->modified)
    return TRUE;
  if (!*stamp->digest)
    return FALSE;
  found = chb_file_stamp_contents (path);
  return g_str_equal (found.digest, stamp->digest);
}

gboolean
chb_files_are_equal (const char *path, const char *other)
{
  ChbStamp stamp;

  if (chb_file_stamp (path).size != chb_file_stamp (other).size)
    return FALSE;
  stamp = chb_file_stamp_contents (path);
  return *stamp.digest && g_str_equal (stamp.digest, chb_file_stamp_contents (other).digest);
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
  g_autofree char *name = chb_path_describe (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

GBytes *
chb_file_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GInputStream) stream = chb_file_open (path, limit, error);
  g_autoptr (GString) contents = NULL;
  gsize most = MIN (limit, chb_memory_size ());
  char chunk[CHB_CHUNK_SIZE];
  gssize length;

  if (!stream)
    return NULL;
  contents = g_string_sized_new (MIN (chb_file_stamp (path).size, most));
  while ((length = g_input_stream_read (stream, chunk, sizeof chunk, NULL, error)) > 0
         && contents->len <= most)
    g_string_append_len (contents, chunk, length);
  if (length < 0 || (contents->len > most && !chb_file_refuse_size (path, limit, error)))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

gboolean
chb_write_all (int fd, const char *data, gsize length)
{
  while (length > 0)
    {
      gssize written = write (fd, data, length);

      if (written < 0 && errno != EINTR)
        return FALSE;
      data += MAX (0, written);
      length -= (gsize) MAX (0, written);
    }
  return TRUE;
}

static gboolean
write_bytes (gconstpointer bytes, int fd)
{
  gsize size;
  const char *data = g_bytes_get_data ((GBytes *) bytes, &size);

  return chb_write_all (fd, data, size);
}

ChbContents
chb_contents_of_bytes (GBytes *bytes)
{
  return (ChbContents){ write_bytes, bytes };
}

static gboolean
write_copy (gconstpointer path, int fd)
{
  int source = open (path, O_RDONLY | O_CLOEXEC), code;
  char chunk[CHB_CHUNK_SIZE];
  gssize length = -1;

  while (source >= 0 && (length = read (source, chunk, sizeof chunk)) > 0
         && chb_write_all (fd, chunk, (gsize) length))
    ;
  code = errno;
  if (source >= 0)
    close (source);
  errno = code;
  return length == 0;
}

ChbContents
chb_contents_of_file (const char *path)
{
  return (ChbContents){ write_copy, path };
}

void
chb_folder_sync (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}
