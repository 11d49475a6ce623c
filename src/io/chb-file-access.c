#include "io/chb-file-access.h"

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACL "system.posix_acl_access"

static gboolean
copy_attributes (const char *model, int fd)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (model, names, XATTR_LIST_MAX);
  gboolean has_all = TRUE;

  /* The folder may have given it one that the model lacks. */
  fremovexattr (fd, ACL);
  for (const char *name = names; name - names < length; name += strlen (name) + 1)
    {
      gssize size = getxattr (model, name, value, XATTR_SIZE_MAX);

      /* These two are the kernel's signatures of the old contents. */
      if (g_str_equal (name, "security.ima") || g_str_equal (name, "security.evm"))
        continue;
      if (size < 0 || (fsetxattr (fd, name, value, (gsize) size, 0) != 0 && errno != ENOTSUP))
        has_all = FALSE;
    }
  return has_all;
}

gboolean
chb_file_copy_access (const char *model, int fd)
{
  struct stat wanted, given;
  gboolean has_group, has_owner, has_attributes;
  mode_t mode;

  if (stat (model, &wanted) != 0 || fstat (fd, &given) != 0)
    return FALSE;
  has_group = given.st_gid == wanted.st_gid || fchown (fd, (uid_t) -1, wanted.st_gid) == 0;
  has_owner = given.st_uid == wanted.st_uid || fchown (fd, wanted.st_uid, (gid_t) -1) == 0;
  has_attributes = copy_attributes (model, fd);
  mode = wanted.st_mode & 07777;
  if (!has_group)
    mode &= ~(mode_t) S_IRWXG | (mode & S_IRWXO) << 3;
  /* It fails where files have no modes of their own, as on FAT. */
  fchmod (fd, mode);
  return has_group && has_owner && has_attributes;
}
