/* This program runs itself as a child that changes and saves a campaign until it is killed. A child's acts
 * come from its seed, so the parent can work out every state that it passed through. The child only notes
 * when it finished each one.
 */
#include "io/campaign/chb-campaign-file.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-io.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_CHILDREN 100
#define MILLISECOND ((gint64) 1000)
#define MOST_THAT_MAY_BE_LOST (2000 * MILLISECOND)

typedef struct
{
  GPid pid;  /* 0 once it is dead */
  int times; /* the pipe from it */
  gint64 death;
  const char *path;
} Child;

/* One in four outlives the two seconds, and saves only at first, so that nothing but the log can keep its
 * work. Half of those soon fall idle, so that no later change can flush an earlier one. */
static gboolean
lives_long (int seed)
{
  return seed % 4 == 0;
}

static void
take_step (ChbCampaign *campaign, ChbRng *rng, int step)
{
  g_autofree char *note = g_strdup_printf ("Step %d", step);

  if (step % 7 == 6 && chb_history_undo_name (campaign))
    chb_history_undo (campaign);
  else if (step % 3 == 0)
    chb_test_edit (CHB_FIRST (ChbKnight, campaign), "secret", note);
  else
    chb_test_act (campaign, rng);
}

static void
note_the_time (void)
{
  gint64 now = g_get_monotonic_time ();

  g_assert_cmpint (write (STDOUT_FILENO, &now, sizeof now), ==, sizeof now);
}

static int
be_the_child (const char *path, int seed)
{
  g_autoptr (ChbOpenCampaign) open_campaign = NULL;
  ChbRng rng = chb_rng_new (seed, "acts");

  /* An orphan must not run for ever. */
  alarm (60);
  CHB_ASSERT_OK (open_campaign = chb_open_campaign_from_preload, path);
  note_the_time ();
  for (int step = 0; step < (seed % 8 == 0 ? 10 : 1000); step++)
    {
      take_step (chb_open_campaign_get_campaign (open_campaign), &rng, step);
      note_the_time ();
      if (lives_long (seed) ? step == 2 : step % 4 == 3)
        chb_open_campaign_save_async (open_campaign, path, FALSE, NULL, NULL);
      g_usleep (lives_long (seed) ? 40 * MILLISECOND : MILLISECOND);
    }
  pause ();
  return 1;
}

static void
start (Child *child, int seed, const char *xml)
{
  g_autofree char *name = g_strdup_printf ("%d.chelebin", seed);
  g_autofree char *number = g_strdup_printf ("%d", seed);
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  ChbRng rng = chb_rng_new (seed, "death");
  gint64 ready;

  child->path = chb_test_write (name, xml, -1);
  CHB_ASSERT_OK (g_spawn_async_with_pipes, NULL, (char **) CHB_ARGV (self, "--child", child->path, number),
                 NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child->pid, NULL, &child->times, NULL);
  g_assert_cmpint (read (child->times, &ready, sizeof ready), ==, sizeof ready);
  child->death =
      ready
      + (lives_long (seed) ? 2200 * MILLISECOND + chb_rng_die (&rng, 800000) : chb_rng_die (&rng, 50000));
}

static void
kill_those_due (Child *children)
{
  for (Child *child = children; child < children + N_CHILDREN; child++)
    if (child->pid && g_get_monotonic_time () >= child->death)
      {
        int status = 0;

        child->death = g_get_monotonic_time ();
        g_assert_no_errno (kill (child->pid, SIGKILL));
        g_assert_cmpint (waitpid (child->pid, &status, 0), ==, child->pid);
        g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
        child->pid = 0;
      }
  g_usleep (200);
}

static char *
what_is_left (const Child *child, const GPtrArray *found)
{
  g_autofree char *real = chb_file_resolve (child->path);
  g_autoptr (ChbCampaign) saved = NULL;
  const ChbRemains *offered = NULL;

  CHB_ASSERT_OK (saved = chb_campaign_load, child->path, CHB_READ_THOROUGHLY, NULL);
  for (guint i = 0; i < found->len; i++)
    if (g_str_equal (((const ChbRemains *) found->pdata[i])->origin.path, real))
      {
        g_assert_null (offered);
        offered = found->pdata[i];
      }
  return chb_test_xml (offered ? offered->campaign : saved);
}

/* Returns how many steps were too old to lose. */
static int
check (const Child *child, int seed, const char *xml, const GPtrArray *found)
{
  g_autoptr (ChbCampaign) campaign = chb_test_load_xml (xml, NULL);
  g_autofree char *left = what_is_left (child, found);
  ChbRng rng = chb_rng_new (seed, "acts");
  int finished = 0, too_old = 0;

  for (gint64 time; read (child->times, &time, sizeof time) == sizeof time; finished++)
    too_old += time <= child->death - MOST_THAT_MAY_BE_LOST;
  close (child->times);

  /* It may have made one more step than it had time to note. */
  for (int step = 0; step <= finished + 1; step++)
    {
      g_autofree char *state = step >= too_old ? chb_test_xml (campaign) : NULL;

      if (g_strcmp0 (state, left) == 0)
        return too_old;
      take_step (campaign, &rng, step);
    }
  g_error ("Child %d left none of its states from step %d to step %d", seed, too_old, finished + 1);
}

static void
a_kill_damages_no_file_and_loses_at_most_two_seconds (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 6);
  g_autofree char *xml = chb_test_xml (campaign);
  g_autoptr (GPtrArray) found = NULL;
  Child children[N_CHILDREN] = { 0 };
  int too_old = 0;

  for (int seed = 0; seed < N_CHILDREN; seed++)
    {
      start (&children[seed], seed, xml);
      while (!lives_long (seed) && children[seed].pid)
        kill_those_due (children);
    }
  for (int seed = 0; seed < N_CHILDREN; seed++)
    while (children[seed].pid)
      kill_those_due (children);

  found = chb_remains_find ();
  for (int seed = 0; seed < N_CHILDREN; seed++)
    {
      g_autoptr (ChbOpenCampaign) open_campaign = NULL;

      too_old += check (&children[seed], seed, xml, found);
      CHB_ASSERT_OK (open_campaign = chb_open_campaign_from_preload, children[seed].path);
      g_assert_false (chb_open_campaign_is_second (open_campaign));
    }
  g_assert_cmpint (too_old, >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--child"))
    return be_the_child (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_kill_damages_no_file_and_loses_at_most_two_seconds);
  return g_test_run ();
}
