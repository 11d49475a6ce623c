#include "play/chb-draw.h"

#include <glib/gi18n-lib.h>

#include "model/chb-change.h"
#include "model/chb-tournament.h"
#include "play/chb-outcome.h"
#include "rules/chb-error.h"
#include "rules/chb-knockout.h"

static int
compare_renown (gconstpointer a, gconstpointer b)
{
  return (*(const ChbKnight *const *) b)->renown - (*(const ChbKnight *const *) a)->renown;
}

static gboolean
is_untouched (const ChbBout *bout)
{
  return !bout || (!chb_bout_has_ended (bout) && !chb_bout_is_under_way (bout));
}

static gboolean
can_change (const ChbBracket *bracket, const ChbBout *first_bout)
{
  return is_untouched (first_bout->ending == CHB_ENDING_BYE ? chb_bracket_next (bracket, first_bout)
                                                            : first_bout);
}

static void
grant_bye (const ChbBracket *bracket, ChbBout *bout)
{
  if (bout->side[CHB_SIDE_B] == 0)
    chb_outcome_conclude (bracket, bout, chb_bout_person (bout, CHB_SIDE_A), CHB_ENDING_BYE);
}

static void
seat (const ChbBracket *bracket, ChbBout *first_bout, ChbSide side, const ChbKnight *person)
{
  if (first_bout->ending == CHB_ENDING_BYE)
    chb_outcome_take_back (bracket, first_bout, TRUE);
  CHB_SET (first_bout, side[side], chb_id (person));
  grant_bye (bracket, first_bout);
}

static void
lay_out (ChbEvent *event, const GPtrArray *seeds)
{
  int rounds = chb_knockout_rounds ((int) seeds->len);
  g_autoptr (ChbBracket) bracket = NULL;

  for (int round = 1; round <= rounds; round++)
    for (int slot = 0; slot < 1 << (rounds - round); slot++)
      {
        ChbBout *bout = CHB_ADD (ChbBout, chb_campaign_of (event), event);

        CHB_SET (bout, round, round);
        CHB_SET (bout, slot, slot);
      }

  bracket = chb_bracket_new (event);
  for (int slot = 0; slot < chb_bracket_slots (bracket, 1); slot++)
    {
      ChbBout *bout = chb_bracket_at (bracket, 1, slot);

      CHB_FOREACH_SIDE (side)
        {
          guint seed = (guint) chb_knockout_seed_at (rounds, 2 * slot + (int) side);

          if (seed < seeds->len)
            CHB_SET (bout, side[side], chb_id (seeds->pdata[seed]));
        }
      grant_bye (bracket, bout);
    }
}

ChbRng
chb_event_stream (const ChbEvent *event, const char *purpose)
{
  ChbRng year = chb_rng_branch (chb_rng_new (chb_campaign_of (event)->seed, purpose),
                                ((const ChbTournament *) chb_parent (event))->year);

  return chb_rng_branch_named (year, event->kind);
}

gboolean
chb_draw_has_begun (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    if ((chb_bout_has_ended (bout) && bout->ending != CHB_ENDING_BYE)
        || chb_record_next_referrer_of_any_kind (bout, 0))
      return TRUE;
  return FALSE;
}

gboolean
chb_draw (ChbEvent *event, ChbDrawMethod method, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Draw"));
  g_autoptr (GPtrArray) seeds = g_ptr_array_new ();
  ChbRng rng = chb_rng_branch (chb_event_stream (event, "draw"), event->draws);

  if (chb_draw_has_begun (event))
    return chb_refuse (error, _ ("The draw cannot be made again once a bout has been played"));
  while (CHB_FIRST_OF (ChbBout, event))
    chb_remove (CHB_FIRST_OF (ChbBout, event));

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    g_ptr_array_add (seeds, CHB_FIND (ChbKnight, chb_campaign_of (event), entrant->person));
  chb_rng_shuffle (&rng, seeds);
  /* The sort is stable, so equals stay shuffled. */
  if (method == CHB_DRAW_SEEDED)
    g_ptr_array_sort (seeds, compare_renown);

  CHB_SET (event, draws, event->draws + 1);
  CHB_SET (event, stage, seeds->len > 0 ? CHB_STAGE_DRAWN : CHB_STAGE_FINISHED);
  if (seeds->len > 0)
    lay_out (event, seeds);
  return chb_change_commit (change);
}

gboolean
chb_draw_can_move (const ChbBracket *bracket, const ChbKnight *person)
{
  const ChbBout *bout = chb_bracket_first_of (bracket, person);

  return bout && can_change (bracket, bout);
}

gboolean
chb_draw_swap (ChbEvent *event, ChbKnight *a, ChbKnight *b, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Swap Places"));
  g_autoptr (ChbBracket) bracket = chb_bracket_new (event);
  const ChbKnight *people[] = { a, b };
  ChbBout *bouts[2];
  ChbSide sides[2];

  if (a == b)
    return chb_refuse (error, _ ("Choose two different entrants"));
  for (int i = 0; i < 2; i++)
    {
      bouts[i] = chb_bracket_first_of (bracket, people[i]);
      if (!bouts[i])
        return chb_refuse (error, _ ("%s is not in the draw"), people[i]->name);
      if (!can_change (bracket, bouts[i]))
        return chb_refuse (error, _ ("%s has already fought"), people[i]->name);
      sides[i] = bouts[i]->side[CHB_SIDE_A] == chb_id (people[i]) ? CHB_SIDE_A : CHB_SIDE_B;
    }
  seat (bracket, bouts[0], sides[0], b);
  seat (bracket, bouts[1], sides[1], a);
  return chb_change_commit (change);
}

gboolean
chb_draw_fill_bye (ChbEvent *event, const ChbKnight *latecomer, GError **error)
{
  g_autoptr (ChbBracket) bracket = chb_bracket_new (event);
  ChbBout *chosen = NULL;

  /* The byes went to the top seeds, and the lowest of them loses his first. */
  for (int slot = 0; bracket->rounds > 0 && slot < chb_bracket_slots (bracket, 1); slot++)
    {
      ChbBout *bout = chb_bracket_at (bracket, 1, slot);

      if (bout->ending == CHB_ENDING_BYE && can_change (bracket, bout)
          && (!chosen
              || chb_knockout_seed_at (bracket->rounds, 2 * slot)
                     > chb_knockout_seed_at (bracket->rounds, 2 * chosen->slot)))
        chosen = bout;
    }
  if (chosen)
    seat (bracket, chosen, CHB_SIDE_B, latecomer);
  else if (bracket->rounds == 0)
    CHB_SET (event, stage, CHB_STAGE_OPEN);
  else
    return chb_refuse (error, _ ("The draw has no bye left for %s to fill"), latecomer->name);
  return TRUE;
}
