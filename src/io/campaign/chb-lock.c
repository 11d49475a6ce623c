#include "io/campaign/chb-lock.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "io/chb-files.h"

struct _ChbLock
{
  char *path;
  int fd;
};

/* Its last holder may have removed it between our opening and our locking. */
static gboolean
was_removed (int fd)
{
  struct stat status;

  return fstat (fd, &status) == 0 && status.st_nlink == 0;
}

/* Another user's may be read-only to us. */
static int
open_lock_file (const char *path)
{
  int fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);

  return fd >= 0 ? fd : open (path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
}

ChbLockResult
chb_lock_descriptor (int fd)
{
  if (flock (fd, LOCK_EX | LOCK_NB) == 0 || (errno == EBADF && flock (fd, LOCK_SH | LOCK_NB) == 0))
    return CHB_LOCK_TAKEN;
  /* SMB can answer with EACCES. */
  return errno == EWOULDBLOCK || errno == EACCES ? CHB_LOCK_BUSY : CHB_LOCK_UNSUPPORTED;
}

ChbLock *
chb_lock_take (const char *path, GError **error)
{
  g_autofree char *real = chb_file_resolve (path);
  g_autofree char *folder = g_path_get_dirname (real);
  g_autofree char *name = g_path_get_basename (real);
  g_autoptr (ChbLock) self = g_new0 (ChbLock, 1);

  self->path = g_strdup_printf ("%s/.%s.lock", folder, name);
  while ((self->fd = open_lock_file (self->path)) >= 0)
    {
      gboolean in_use = chb_lock_descriptor (self->fd) == CHB_LOCK_BUSY;

      if (!in_use && !was_removed (self->fd))
        break;
      close (self->fd);
      self->fd = -1;
      if (in_use)
        {
          g_autofree char *shown = chb_path_describe (path);

          g_set_error (error, CHB_ERROR, CHB_ERROR_IN_USE,
                       _ ("%s: The campaign is open in another Chelebin, which may have unsaved work"),
                       shown);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}

void
chb_lock_free (ChbLock *self)
{
  if (self->fd >= 0)
    {
      g_unlink (self->path);
      close (self->fd);
    }
  g_free (self->path);
  g_free (self);
}
