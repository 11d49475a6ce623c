#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-bracket.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-knockout-format.h"
#include "rules/contest/chb-knockout.h"

static gboolean
is_untouched (const ChbBout *bout)
{
  return !bout || !chb_bout_has_begun (bout);
}

static void
grant_bye (ChbBout *bout)
{
  if (bout->side[CHB_SIDE_B] == 0)
    chb_outcome_conclude (bout, chb_bout_person (bout, CHB_SIDE_A), CHB_ENDING_BYE);
}

static void
lay_out (ChbEvent *event, const GPtrArray *seeds)
{
  ChbBracket bracket = { event, chb_knockout_rounds ((int) seeds->len) };

  for (int round = 1; round <= bracket.rounds; round++)
    for (int slot = 0; slot < chb_bracket_slots (&bracket, round); slot++)
      {
        ChbBout *bout = CHB_ADD (ChbBout, chb_campaign_of (event), event);

        CHB_SET (bout, round, round);
        CHB_SET (bout, slot, slot);
      }

  for (int slot = 0; slot < chb_bracket_slots (&bracket, 1); slot++)
    {
      ChbBout *bout = chb_bracket_at (&bracket, 1, slot);

      CHB_FOREACH_SIDE (side)
        {
          guint seed = (guint) chb_knockout_seed_at (bracket.rounds, 2 * slot + (int) side);

          if (seed < seeds->len)
            CHB_SET (bout, side[side], chb_id (seeds->pdata[seed]));
        }
      grant_bye (bout);
    }
}

static gboolean
fill_bye (ChbEvent *event, const ChbKnight *latecomer, GError **error)
{
  /* He is already counted among the entrants. */
  int rounds = chb_knockout_rounds (chb_entrants_count (event) - 1);
  gboolean has_room = rounds == chb_knockout_rounds (chb_entrants_count (event));
  ChbBout *chosen = NULL;

  /* The byes went to the top seeds, and the lowest of them loses his first. */
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (has_room && bout->ending == CHB_ENDING_BYE && chb_knockout_can_reseat (bout)
        && (!chosen
            || chb_knockout_seed_at (rounds, 2 * bout->slot)
                   > chb_knockout_seed_at (rounds, 2 * chosen->slot)))
      chosen = bout;
  if (!chosen)
    return chb_refuse (error, _ ("The draw has no bye left for %s to fill"), chb_shown_name (latecomer));
  chb_knockout_seat (chosen, CHB_SIDE_B, latecomer);
  return TRUE;
}

static gboolean
is_ready (const ChbBout *bout)
{
  return bout->round == 1
         || (chb_bout_has_ended (chb_bracket_feeder (bout, CHB_SIDE_A))
             && chb_bout_has_ended (chb_bracket_feeder (bout, CHB_SIDE_B)));
}

static void
advance (ChbBout *bout)
{
  ChbKnight *winner = chb_bout_winner (bout);
  ChbBout *next = chb_bracket_next (bout);

  CHB_FOREACH_SIDE (side)
    if (bout->side[side] != bout->winner)
      chb_outcome_place (bout, chb_bout_person (bout, side),
                         chb_knockout_place (chb_bracket_of (chb_parent (bout)).rounds, bout->round));
  if (winner && chb_bout_was_fought (bout))
    CHB_CAUSE (bout, winner, renown, winner->renown + chb_tables_of (bout)->joust.renown);
  if (next)
    CHB_SET (next, side[bout->slot % 2], bout->winner);
  else
    chb_outcome_finish_event (bout, winner);
}

static void
retreat (ChbBout *bout)
{
  ChbBout *next = chb_bracket_next (bout);

  if (next)
    CHB_SET (next, side[bout->slot % 2], 0);
}

/* Each later bout that has had its winner, or his conqueror, on one side. */
static GPtrArray *
dependents (const ChbBout *bout)
{
  GPtrArray *branch = g_ptr_array_new ();

  while (chb_bout_has_ended (bout) && (bout = chb_bracket_next (bout)))
    g_ptr_array_add (branch, (gpointer) bout);
  return branch;
}

static char *
round_name (const ChbEvent *event, int round)
{
  return chb_knockout_round_name (chb_bracket_of (event).rounds, round);
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  ChbBracket bracket = chb_bracket_of (event);
  int live = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      const ChbBout *holder = chb_bracket_at (&bracket, bout->round, bout->slot);

      if (!holder || (holder == bout) == bout->voided)
        return chb_invalid (error, _ ("Two bouts stand in one place, or one stands outside the draw"));
      live += bout->voided ? 0 : 1;
    }
  return live == (1 << bracket.rounds) - 1
         || chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
}

const ChbEventFormat chb_knockout_format = { lay_out,    fill_bye, is_ready,
                                             advance,    retreat,  dependents,
                                             round_name, audit,    .is_knockout = TRUE };

void
chb_knockout_seat (ChbBout *first_bout, ChbSide side, const ChbKnight *person)
{
  if (first_bout->ending == CHB_ENDING_BYE)
    chb_outcome_take_back (first_bout, TRUE);
  CHB_SET (first_bout, side[side], chb_id (person));
  grant_bye (first_bout);
}

gboolean
chb_knockout_can_reseat (const ChbBout *first_bout)
{
  return is_untouched (first_bout->ending == CHB_ENDING_BYE ? chb_bracket_next (first_bout) : first_bout);
}
