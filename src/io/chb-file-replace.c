/* The new contents go into a temporary file, which is renamed over the old one. GLib's functions for this
 * will not do: g_file_replace_contents() can leave a fragment, and g_file_set_contents_full() gives no chance
 * to set the group and the attributes before the rename.
 *
 * A rename makes a new inode. Where the old inode is needed, for its other hard links or for an owner that we
 * cannot give, it gets a second name first. After the rename it is rewritten under that name, and renamed
 * back. Only its other links can then see a part, and chb_file_finish_replacing() completes it. */
#include "io/chb-file-replace.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "io/chb-file-access.h"

/* In bytes. Any longer, and the names made from it would be too long. */
#define LONGEST_NAME 200
#define RANDOM "XXXXXX"

typedef struct
{
  char *path; /* resolved */
  char *folder;
  char *temporary; /* ends in RANDOM until there is such a file */
  char *original;  /* the old inode's second name */
} Names;

static Names
names_for (const char *path)
{
  char *real = chb_file_resolve (path), *folder = g_path_get_dirname (real);
  g_autofree char *name = g_path_get_basename (real);
  g_autofree char *stem =
      strlen (name) > LONGEST_NAME ? g_compute_checksum_for_string (CHB_DIGEST, name, -1) : g_strdup (name);

  return (Names){ real, folder, g_strdup_printf ("%s/.%s.saving-" RANDOM, folder, stem),
                  g_strdup_printf ("%s/.%s.relinking", folder, stem) };
}

static void
clear_names (Names *names)
{
  g_free (names->path);
  g_free (names->folder);
  g_free (names->temporary);
  g_free (names->original);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Names, clear_names)

/* For errno. */
static gboolean
fail_to_write (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = chb_path_describe (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               _ ("%s: The file could not be written: %s"), name, g_strerror (code));
  return FALSE;
}

/* Closes @fd. Returns whether that and the work before it succeeded, and leaves the first failure in errno.
 */
static gboolean
close_after (int fd, gboolean ok)
{
  int code = errno;
  gboolean closed = close (fd) == 0;

  if (!ok)
    errno = code;
  return ok && closed;
}

/* Returns FALSE, and leaves errno as it is. */
static gboolean
abandon (const char *path)
{
  int code = errno;

  g_unlink (path);
  errno = code;
  return FALSE;
}

static void
remove_temporaries (const Names *names)
{
  g_autofree char *pattern = g_path_get_basename (names->temporary);
  g_autoptr (GDir) dir = g_dir_open (names->folder, 0, NULL);
  gsize length = strlen (pattern);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (strlen (name) == length && strncmp (name, pattern, length - strlen (RANDOM)) == 0)
      {
        g_autofree char *path = g_build_filename (names->folder, name, NULL);

        g_unlink (path);
      }
}

static gboolean
name_temporary (Names *names, int fd)
{
  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", fd);

  g_snprintf (strrchr (names->temporary, '-') + 1, sizeof RANDOM, "%06x", g_random_int () & 0xffffff);
  return linkat (AT_FDCWD, handle, AT_FDCWD, names->temporary, AT_SYMLINK_FOLLOW) == 0;
}

/* Where the file system allows, it has no name until it is complete, so that a kill leaves nothing. @model
 * may be NULL. */
static gboolean
write_temporary (Names *names, const char *model, ChbContents contents, gboolean *is_like_model)
{
  int mode = model ? 0600 : 0666;
  int fd = g_access ("/proc/self/fd", X_OK) == 0
               ? open (names->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
               : -1;
  gboolean is_named = fd < 0, ok;

  if (is_named && (fd = g_mkstemp_full (names->temporary, O_WRONLY | O_CLOEXEC, mode)) < 0)
    return FALSE;
  ok = contents.write (contents.source, fd);
  /* Once it has another owner, we may not be allowed to link it. */
  ok = ok && g_fsync (fd) == 0 && (is_named || name_temporary (names, fd));
  *is_like_model = ok && (!model || chb_file_copy_access (model, fd));
  return close_after (fd, ok && g_fsync (fd) == 0) || abandon (names->temporary);
}

static gboolean
rename_into_place (const Names *names, const char *from)
{
  if (g_rename (from, names->path) != 0)
    return FALSE;
  chb_folder_sync (names->folder);
  return TRUE;
}

/* So that a full disk stops the save while nothing has changed. That can count as a change to the old file,
 * so the new one is touched after it. */
static gboolean
reserve_room (const Names *names, gsize size)
{
  int fd = open (names->path, O_WRONLY | O_CLOEXEC);
  gboolean ok = fd >= 0
                && close_after (fd, fallocate (fd, FALLOC_FL_KEEP_SIZE, 0, (off_t) size) == 0
                                        || (errno != ENOSPC && errno != EDQUOT));

  if (ok)
    g_utime (names->temporary, NULL);
  return ok;
}

/* Its first byte is NUL until the rest is on the disk, so that a mix of old and new never passes for a file.
 */
static gboolean
restore_original (const Names *names, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gsize first = MIN (size, 1);
  int fd = open (names->original, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);

  return fd >= 0
         && close_after (fd, chb_write_all (fd, "", first) && g_fsync (fd) == 0
                                 && chb_write_all (fd, data + first, size - first)
                                 && ftruncate (fd, (off_t) size) == 0 && g_fsync (fd) == 0
                                 && lseek (fd, 0, SEEK_SET) == 0 && chb_write_all (fd, data, first)
                                 && g_fsync (fd) == 0)
         && rename_into_place (names, names->original);
}

/* Whether it is whole, and has been saved with other contents under one of its other names since the kill. */
static gboolean
has_newer_work (const Names *names, GBytes *contents)
{
  g_autoptr (GBytes) theirs =
      chb_file_stamp (names->original).modified > chb_file_stamp (names->path).modified
          ? chb_file_read (names->original, CHB_ANY_SIZE, NULL)
          : NULL;

  return theirs && *(const char *) g_bytes_get_data (theirs, NULL) != '\0'
         && !g_bytes_equal (theirs, contents);
}

/* In a folder like /tmp, someone who may not replace our file could still have left this one. */
static gboolean
is_trusted (const Names *names, const GStatBuf *original, const GStatBuf *current)
{
  GStatBuf folder;

  return S_ISREG (original->st_mode) && g_stat (names->folder, &folder) == 0
         && (!(folder.st_mode & S_ISVTX) || original->st_uid == current->st_uid);
}

static gboolean
finish (const Names *names, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  GStatBuf original, current;

  remove_temporaries (names);
  if (g_lstat (names->original, &original) != 0)
    return TRUE;
  if (g_stat (names->path, &current) == 0 && current.st_ino != original.st_ino
      && is_trusted (names, &original, &current))
    {
      contents = chb_file_read (names->path, CHB_ANY_SIZE, error);
      if (!contents)
        return FALSE;
      if (!has_newer_work (names, contents))
        return restore_original (names, contents) || fail_to_write (names->path, error);
    }
  g_unlink (names->original);
  return TRUE;
}

gboolean
chb_file_finish_replacing (const char *path, GError **error)
{
  g_auto (Names) names = names_for (path);

  return finish (&names, error);
}

gboolean
chb_file_create_like (const char *path, const char *model, ChbContents contents, GError **error)
{
  g_auto (Names) names = names_for (path);
  gboolean is_like_model;

  remove_temporaries (&names);
  return (write_temporary (&names, model, contents, &is_like_model)
          && (rename_into_place (&names, names.temporary) || abandon (names.temporary)))
         || fail_to_write (path, error);
}

gboolean
chb_file_replace_with (const char *path, ChbContents contents, GError **error)
{
  g_auto (Names) names = names_for (path);
  g_autofree char *name = chb_path_describe (path);
  g_autoptr (GBytes) saved = NULL;
  gboolean is_like_old, keeps_inode;
  GStatBuf old;

  finish (&names, NULL);
  if (g_stat (names.path, &old) != 0)
    return chb_file_create_like (path, NULL, contents, error);
  if (!S_ISREG (old.st_mode))
    return chb_refuse (error, _ ("%s: This is not an ordinary file"), name);
  if (!(old.st_mode & S_IWUSR) || g_access (names.path, W_OK) != 0)
    return chb_refuse (error, _ ("%s: The file is read-only"), name);
  if (!write_temporary (&names, names.path, contents, &is_like_old))
    return fail_to_write (path, error);

  keeps_inode = (old.st_nlink > 1 || !is_like_old) && link (names.path, names.original) == 0;
  if ((keeps_inode && !reserve_room (&names, chb_file_stamp (names.temporary).size))
      || !rename_into_place (&names, names.temporary))
    {
      if (keeps_inode)
        abandon (names.original);
      abandon (names.temporary);
      return fail_to_write (path, error);
    }
  /* The file is saved whether or not this succeeds. */
  if (keeps_inode && (saved = chb_file_read (names.path, CHB_ANY_SIZE, NULL)))
    restore_original (&names, saved);
  return TRUE;
}

gboolean
chb_file_replace (const char *path, GBytes *contents, GError **error)
{
  return chb_file_replace_with (path, chb_contents_of_bytes (contents), error);
}
