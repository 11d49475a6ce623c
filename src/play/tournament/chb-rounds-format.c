/* Events in which each contestant goes alone, once a round. A bout has one side and a score. A contestant
 * keeps his slot from round to round, so that his dice do not depend on who else is left. The places and the
 * prize that the end of a round brings are recorded as effects of its first bout. */
#include "play/tournament/chb-rounds-format.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-shown-names.h"

void
chb_rounds_add_bout (ChbEvent *event, int round, int slot, ChbId person)
{
  ChbBout *bout = CHB_ADD (ChbBout, chb_campaign_of (event), event);

  CHB_SET (bout, round, round);
  CHB_SET (bout, slot, slot);
  CHB_SET (bout, side[CHB_SIDE_A], person);
}

GPtrArray *
chb_rounds_bouts (const ChbEvent *event, int first_round, int last_round)
{
  GPtrArray *bouts = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!bout->voided && bout->round >= first_round && bout->round <= last_round)
      g_ptr_array_add (bouts, bout);
  return bouts;
}

int
chb_rounds_merit (const ChbBout *bout)
{
  ChbStanding standing = chb_entrant_find (chb_parent (bout), chb_bout_person (bout, CHB_SIDE_A))->standing;

  if (standing == CHB_STANDING_DISQUALIFIED)
    return CHB_MERIT_DISQUALIFIED;
  return bout->ending == CHB_ENDING_SCORED && standing == CHB_STANDING_ENTERED ? bout->score
                                                                               : CHB_MERIT_ABSENT;
}

static int
compare_merit (gconstpointer a, gconstpointer b)
{
  return chb_rounds_merit (*(const ChbBout *const *) b) - chb_rounds_merit (*(const ChbBout *const *) a);
}

/* Sorts the bouts, the best first, and returns how many of them go on. */
static guint
judge (const ChbEvent *event, GPtrArray *bouts)
{
  g_autofree ChbRoundResult *results = g_new (ChbRoundResult, bouts->len);
  int leaders;

  g_ptr_array_sort (bouts, compare_merit);
  for (guint i = 0; i < bouts->len; i++)
    {
      const ChbKnight *person = chb_bout_person (bouts->pdata[i], CHB_SIDE_A);

      results[i] = (ChbRoundResult){ chb_rounds_merit (bouts->pdata[i]), person->state == CHB_STATE_DEAD,
                                     chb_event_eml (event, person) };
    }
  leaders =
      chb_round_judge (results, (int) bouts->len,
                       ((const ChbBout *) bouts->pdata[0])->round >= chb_tables_of (event)->runs.rounds);
  for (guint i = 0; leaders == 1 && i < bouts->len; i++)
    if (results[i].goes_on)
      g_ptr_array_insert (bouts, 0, g_ptr_array_steal_index (bouts, i));
  return (guint) leaders;
}

static void
close_round (ChbEvent *event, GPtrArray *bouts)
{
  ChbBout *first = bouts->pdata[0];
  gboolean by_scores = chb_event_format (event) == &chb_scores_format;
  guint leaders = judge (event, bouts);
  int best = chb_rounds_merit (bouts->pdata[0]), place = 0;

  for (guint i = leaders; i < bouts->len; i++)
    {
      int own = chb_rounds_merit (bouts->pdata[i]);

      if (i == leaders
          || (own != chb_rounds_merit (bouts->pdata[i - 1])
              && (by_scores || own < 0 || chb_rounds_merit (bouts->pdata[i - 1]) == best)))
        place = (int) MAX (i, 1) + 1;
      chb_outcome_place (first, chb_bout_person (bouts->pdata[i], CHB_SIDE_A), place);
    }

  if (leaders <= 1)
    chb_outcome_finish_event (first, leaders == 1 ? chb_bout_person (bouts->pdata[0], CHB_SIDE_A) : NULL);
  else
    for (guint i = 0; i < leaders; i++)
      {
        const ChbBout *bout = bouts->pdata[i];

        chb_rounds_add_bout (event, bout->round + 1, bout->slot, bout->side[CHB_SIDE_A]);
      }
}

gboolean
chb_rounds_others_are_to_go (const ChbBout *bout)
{
  /* Play goes in order, so looking ahead first nearly always settles it. */
  const ChbBout *next = chb_record_next_referrer (chb_parent (bout), chb_id (bout));

  return (next && !chb_bout_has_ended (next)) || chb_bouts_first_open (chb_parent (bout));
}

static void
advance (ChbBout *bout)
{
  if (!chb_rounds_others_are_to_go (bout))
    {
      g_autoptr (GPtrArray) round = chb_rounds_bouts (chb_parent (bout), bout->round, bout->round);

      close_round (chb_parent (bout), round);
    }
}

void
chb_rounds_reopen (ChbEvent *event, int round)
{
  g_autoptr (GPtrArray) bouts = chb_rounds_bouts (event, round, G_MAXINT);

  for (guint i = 0; i < bouts->len; i++)
    {
      ChbBout *bout = bouts->pdata[i];

      if (bout->round == round)
        {
          if (i == 0)
            chb_outcome_revert (bout, TRUE);
        }
      else if (chb_record_next_referrer_of_any_kind (bout, 0))
        {
          /* The journal still refers to it. */
          CHB_SET (bout, ending, CHB_ENDING_WALKOVER);
          CHB_SET (bout, voided, TRUE);
        }
      else
        chb_remove (bout);
    }
  CHB_SET (event, stage, CHB_STAGE_DRAWN);
}

static void
retreat (ChbBout *bout)
{
  chb_rounds_reopen (chb_parent (bout), bout->round);
}

static GPtrArray *
dependents (const ChbBout *bout)
{
  return chb_rounds_bouts (chb_parent (bout), bout->round + 1, G_MAXINT);
}

static void
lay_out (ChbEvent *event, const GPtrArray *people)
{
  for (guint i = 0; i < people->len; i++)
    chb_rounds_add_bout (event, 1, (int) i, chb_id (people->pdata[i]));
}

static gboolean
admit_late (ChbEvent *event, const ChbKnight *person, GError **error)
{
  const ChbBout *open = chb_bouts_first_open (event);

  if (!open || open->round > 1)
    return chb_refuse (error, _ ("The first round is over, so %s is too late"), chb_shown_name (person));
  chb_rounds_add_bout (event, 1, chb_entrants_count (event) - 1, chb_id (person));
  return TRUE;
}

static char *
name_round (const ChbEvent *event, int round)
{
  return g_strdup_printf (_ ("Round %d"), round);
}

static char *
name_tie_break (const ChbEvent *event, int round)
{
  return round == 1 ? g_strdup (_ ("First round")) : g_strdup_printf (_ ("Tie-break %d"), round - 1);
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  const ChbBout *open = chb_bouts_first_open (event);

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!bout->side[CHB_SIDE_A] || bout->side[CHB_SIDE_B]
        || (open && !bout->voided
            && (chb_bout_has_ended (bout) ? bout->round > open->round : bout->round != open->round)))
      return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
  return TRUE;
}

const ChbEventFormat chb_scores_format = { lay_out, admit_late, NULL,           advance,
                                           retreat, dependents, name_tie_break, audit };
const ChbEventFormat chb_last_left_format = { lay_out, admit_late, NULL,       advance,
                                              retreat, dependents, name_round, audit };
