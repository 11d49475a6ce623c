/* This program has its own fsync() and rename(), so that a child can be killed before or after each of them.
 */
#include "support/chb-test-io.h"

#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define OLD "the old contents, which are longer"
#define NEW "the new contents"
#define OWNER 4241
#define GROUP 4242
#define GUEST 4243

static int moments_to_live;
static gboolean has_unnamed_files = TRUE;

static int
pass_moment (int result)
{
  if (moments_to_live > 0 && --moments_to_live == 0)
    raise (SIGKILL);
  return result;
}

int
fsync (int fd)
{
  pass_moment (0);
  return pass_moment ((int) syscall (SYS_fsync, fd));
}

int
rename (const char *old, const char *new)
{
  pass_moment (0);
  return pass_moment (renameat (AT_FDCWD, old, AT_FDCWD, new));
}

int
access (const char *name, int type)
{
  return has_unnamed_files || !g_str_has_prefix (name, "/proc/") ? faccessat (AT_FDCWD, name, type, 0) : -1;
}

static gboolean
replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return chb_file_replace (path, bytes, error);
}

/* Returns whether the child finished before @moment, which is 0 for never. */
static gboolean
replace_in_child (const char *path, int moment, gboolean as_guest)
{
  pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      moments_to_live = moment;
      _exit ((as_guest && (setgroups (0, NULL) != 0 || setgid (GUEST) != 0 || setuid (GUEST) != 0))
             || !replace (path, NEW, NULL));
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (status == 0 || (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL));
  return status == 0;
}

static GStatBuf
status_of (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status;
}

static int
count_files (void)
{
  g_autoptr (GDir) dir = g_dir_open (chb_test_path (""), 0, NULL);
  int count = 0;

  while (g_dir_read_name (dir))
    count++;
  return count;
}

static gboolean
holds (const char *path, const char *wanted)
{
  g_autofree char *text = chb_test_read (path);

  return g_str_equal (text, wanted);
}

static void
kill_at_each_moment (gboolean is_linked)
{
  const char *path = chb_test_path ("c"), *other = chb_test_path ("other");
  int old = 0, new = 0;

  for (int moment = 1;; moment++)
    {
      g_autofree char *left = NULL;

      g_unlink (other);
      g_assert_no_errno (g_chmod (chb_test_write ("c", OLD, -1), 0664));
      if (is_linked)
        g_assert_no_errno (link (path, other));
      if (replace_in_child (path, moment, FALSE))
        break;
      left = chb_test_read (path);
      old += g_str_equal (left, OLD);
      new += g_str_equal (left, NEW);
      g_assert_cmpint (old + new, ==, moment);
      g_assert_cmpint (status_of (path).st_mode & 0777, ==, 0664);
      g_assert_true (!is_linked || holds (other, OLD) || holds (other, NEW) || holds (other, ""));

      CHB_ASSERT_OK (chb_file_finish_replacing, path);
      CHB_ASSERT_GIVES (chb_test_read (path), left);
      g_assert_cmpint (count_files (), ==, 1 + is_linked);
      g_assert_true (!is_linked || status_of (path).st_ino == status_of (other).st_ino);
    }
  g_assert_cmpint (old, >, 0);
  g_assert_cmpint (new, >, 0);
  g_assert_cmpint (count_files (), ==, 1 + is_linked);
  CHB_ASSERT_GIVES (chb_test_read (is_linked ? other : path), NEW);
}

static void
a_kill_leaves_the_file_whole_with_its_mode (void)
{
  kill_at_each_moment (FALSE);
}

static void
a_kill_leaves_a_linked_file_whole_and_its_links_are_mended (void)
{
  kill_at_each_moment (TRUE);
}

static void
the_next_save_removes_a_named_temporary_file (void)
{
  const char *path = chb_test_write ("c", OLD, -1);

  has_unnamed_files = FALSE;
  g_assert_false (replace_in_child (path, 1, FALSE));
  g_assert_cmpint (count_files (), ==, 2);
  CHB_ASSERT_OK (replace, path, NEW);
  g_assert_cmpint (count_files (), ==, 1);
  kill_at_each_moment (TRUE);
  has_unnamed_files = TRUE;
}

static void
mending_links_spares_newer_work_under_another_name (void)
{
  const char *path = chb_test_write ("c", OLD, -1), *other = chb_test_path ("other");

  g_assert_no_errno (link (path, other));
  for (int moment = 1; holds (path, OLD); moment++)
    replace_in_child (path, moment, FALSE);
  g_assert_no_errno (utimensat (AT_FDCWD, path, (struct timespec[]){ { 1 }, { 1 } }, 0));
  CHB_ASSERT_OK (replace, other, "newer");
  CHB_ASSERT_OK (chb_file_finish_replacing, path);
  CHB_ASSERT_GIVES (chb_test_read (other), "newer");
  CHB_ASSERT_GIVES (chb_test_read (path), NEW);
  g_assert_cmpint (count_files (), ==, 2);
}

static void
extended_attributes_stay (void)
{
  const char *path = chb_test_write ("c", OLD, -1);
  char value[8] = "";

  if (setxattr (path, "user.xdg.tags", "harn", 4, 0) != 0)
    {
      g_test_skip ("The scratch folder has no extended attributes");
      return;
    }
  CHB_ASSERT_OK (replace, path, NEW);
  g_assert_cmpint (getxattr (path, "user.xdg.tags", value, sizeof value), ==, 4);
  g_assert_cmpstr (value, ==, "harn");
}

static void
the_owner_and_group_stay_whoever_saves (void)
{
  const char *path = chb_test_write ("c", OLD, -1);

  if (chown (path, OWNER, GROUP) != 0)
    {
      g_test_skip ("Only root can give a file away");
      return;
    }
  g_assert_no_errno (g_chmod (path, 0666));
  g_assert_no_errno (g_chmod (chb_test_path (""), 0777));
  g_assert_no_errno (g_chmod (chb_test_path (".."), 0711));
  for (int as_guest = 1; as_guest >= 0; as_guest--)
    {
      g_assert_true (replace_in_child (path, 0, as_guest));
      CHB_ASSERT_GIVES (chb_test_read (path), NEW);
      g_assert_cmpint (status_of (path).st_uid, ==, OWNER);
      g_assert_cmpint (status_of (path).st_gid, ==, GROUP);
      g_assert_cmpint (status_of (path).st_mode & 0777, ==, 0666);
    }
  g_assert_no_errno (g_chmod (chb_test_path (".."), 0700));
}

static void
a_file_with_the_longest_name_is_replaced (void)
{
  g_autofree char *name = g_strnfill (255, 'n');

  CHB_ASSERT_OK (replace, chb_test_path (name), OLD);
  CHB_ASSERT_OK (replace, chb_test_path (name), NEW);
  CHB_ASSERT_GIVES (chb_test_read (chb_test_path (name)), NEW);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_kill_leaves_the_file_whole_with_its_mode);
  CHB_ADD_TEST (a_kill_leaves_a_linked_file_whole_and_its_links_are_mended);
  CHB_ADD_TEST (the_next_save_removes_a_named_temporary_file);
  CHB_ADD_TEST (mending_links_spares_newer_work_under_another_name);
  CHB_ADD_TEST (extended_attributes_stay);
  CHB_ADD_TEST (the_owner_and_group_stay_whoever_saves);
  CHB_ADD_TEST (a_file_with_the_longest_name_is_replaced);
  return g_test_run ();
}
