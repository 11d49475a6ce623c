/* This program has its own flock(), which fails as it does on NFS. */
#include "io/campaign/chb-lock.h"
#include "support/chb-test-io.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

static gboolean has_locks;

int
flock (int fd, int operation)
{
  int useless = operation & LOCK_EX ? O_RDONLY : O_WRONLY;

  if (has_locks && (fcntl (fd, F_GETFL) & O_ACCMODE) != useless)
    return (int) syscall (SYS_flock, fd, operation);
  errno = has_locks ? EBADF : ENOLCK;
  return -1;
}

static ChbOpenCampaign *
unsaved (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  return chb_open_campaign_new (campaign);
}

static void
a_log_is_offered_only_once_its_writer_is_gone (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  g_autoptr (GPtrArray) found = NULL;

  has_locks = TRUE;
  open_campaign = unsaved ();
  chb_test_crash (open_campaign, 0);
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
}

static void
a_campaign_is_locked (void)
{
  const char *path = chb_test_path ("c.chelebin");
  g_autoptr (ChbLock) lock = NULL;
  int fd;

  has_locks = TRUE;
  CHB_ASSERT_OK (lock = chb_lock_take, path);
  CHB_ASSERT_FAILS (CHB_ERROR_IN_USE, "c.chelebin", chb_lock_take, path);
  fd = open (chb_test_path (".c.chelebin.lock"), O_RDONLY | O_CLOEXEC);
  g_assert_cmpint (chb_lock_descriptor (fd), ==, CHB_LOCK_BUSY);
  close (fd);
}

static void
without_locks_the_writers_process_decides (void)
{
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autofree char *ours = g_strdup_printf (".%d.log", getpid ());
  g_autofree char *dead = NULL;
  const char *log;

  has_locks = FALSE;
  open_campaign = unsaved ();
  log = chb_test_crash (open_campaign, 0);
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
  /* No process has so high a number. */
  dead = chb_test_replace (log, ours, ".2000000000.log");
  g_assert_no_errno (g_rename (log, dead));
  found = chb_remains_find ();
  g_assert_cmpint (found->len, ==, 1);
  g_assert_cmpint (chb_test_count_remains (), ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_log_is_offered_only_once_its_writer_is_gone);
  CHB_ADD_TEST (a_campaign_is_locked);
  CHB_ADD_TEST (without_locks_the_writers_process_decides);
  return g_test_run ();
}
