#include <glib/gi18n-lib.h>

#include "events/wrestling/chb-wrestling-event.h"
#include "events/wrestling/rules/chb-wrestling.h"
#include "play/tournament/chb-all-play-all-format.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-knockout-format.h"

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbFighter *wrestler = &contest->side[side];

  chb_stats_add_skill (stats, _ ("Unarmed EML"), wrestler, CHB_SKILL_UNARMED, &chb_wrestling_rules,
                       CHB_WRESTLING_ATTACK_ROLL);
  chb_stats_add_penalty (stats, wrestler);
}

static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_is_skilled_commoner (event, person)
         || (chb_knight_seeming_rank (person) == CHB_RANK_LANDLESS
             && chb_is_keen_knight (event, person, chb_tables_of (event)->realm.wrestlers));
}

const ChbCry chb_wrestling_cries[] = {
  { CHB_WRESTLING_OUT, 8 },
  { CHB_WRESTLING_YIELDED, 8 },
  { CHB_WRESTLING_DECISION, 8 },
  { CHB_WRESTLING_FALLS, 7 },
  { CHB_WRESTLING_THROWS, 6, N_ ("{who} hurls {other} to the ground!") },
  { CHB_WRESTLING_SWEEPS, 5 },
  { CHB_WRESTLING_STRIKES, 4, N_ ("{who} strikes {other} on the {0:place}!") },
  { CHB_WRESTLING_BITES, 4, N_ ("{who} bites {other} in the {0:place}!") },
  { CHB_WRESTLING_SQUEEZES, 4, N_ ("{who} tightens the hold on {other}!") },
  { CHB_WRESTLING_HOLDS, 4 },
  { CHB_WRESTLING_BREAKS_HOLD, 4 },
  { CHB_WRESTLING_PUSHES, 3 },
  { CHB_WRESTLING_KEEPS_HOLD, 2 },
  { CHB_WRESTLING_RISES, 2 },
  { CHB_WRESTLING_BLOCKS, 1, N_ ("They close, and neither gains anything.") },
  { CHB_WRESTLING_NOTHING, 1, N_ ("They close, and neither gains anything.") },
  { CHB_CODE_MISS, 1, N_ ("They close, and neither gains anything.") },
  { 0 },
};

const ChbEventKind chb_wrestling_event = {
  .key = "wrestling",
  .champion = N_ ("Champion Wrestler"),
  .skill = CHB_SKILL_UNARMED,
  .rules = &chb_wrestling_rules,
  .format = &chb_knockout_format,
  .all_play_all = &chb_all_play_all_format,
  .picture = &chb_wrestling_picture,
  .cries = chb_wrestling_cries,
  .endings = CHB_BIT (CHB_ENDING_FALLS) | CHB_BIT (CHB_ENDING_OUT_OF_RING) | CHB_BIT (CHB_ENDING_KNOCKED_OUT)
             | CHB_BIT (CHB_ENDING_YIELDED) | CHB_BIT (CHB_ENDING_DECISION),
  .inspect = chb_inspect_fitness,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT),
  .appeals_to = appeals_to,
  .arm = chb_arm_on_foot,
  .list_stats = list_stats,
  .odds = { "win", N_ ("Share of wins"), chb_measure_first_wins, 1 },
};
