#include <glib/gi18n-lib.h>

#include "events/joust/rules/chb-joust.h"
#include "events/quintain/chb-quintain-event.h"
#include "events/quintain/chb-run-picture.h"
#include "events/quintain/rules/chb-quintain.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-rounds-format.h"

static const ChbTerm quintain_scores[] = {
  { "hit", N_ ("Hit by the bag") },
  { "missed", N_ ("Missed") },
  { "clean", N_ ("Clean") },
  { NULL, NULL },
};

gboolean
chb_run_appeals_to_knight (const ChbEvent *event, const ChbKnight *person)
{
  return chb_is_keen_knight (event, person, 4);
}

static gboolean
quintain_appeals_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_run_appeals_to_knight (event, person) || chb_is_skilled_commoner (event, person);
}

static void
arm_footman (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_build_footman (person, conditions->armoured, &contest->side[side]);
  contest->side[side].load += chb_tables_first_with_role (chb_tables_of (person), CHB_ROLE_SPEAR)->weight;
  chb_take_up (chb_possessions_find_role (person, CHB_ROLE_SPEAR), CHB_SKILL_SPEAR, &contest->side[side]);
}

static void
list_rider_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbFighter *rider = &contest->side[side];

  chb_stats_add (stats, _ ("Jousting EML"), chb_joust_eml (rider), &chb_quintain_rules, CHB_RUN_LANCE,
                 chb_joust_eml_sum (rider, 0));
  chb_stats_add_penalty (stats, rider);
}

static void
list_footman_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbFighter *footman = &contest->side[side];

  chb_stats_add (stats, _ ("Spear EML"), chb_foot_quintain_eml (footman), &chb_foot_quintain_rules,
                 CHB_RUN_SPEAR, chb_foot_quintain_eml_sum (footman));
  chb_stats_add_penalty (stats, footman);
}

int
chb_run_measure (const ChbContest *contest)
{
  return contest->score == CHB_RUN_CLEAN ? 1 : 0;
}

const ChbEventKind chb_quintain_event = {
  .key = "quintain",
  .champion = N_ ("Champion of the Quintain"),
  .skill = CHB_SKILL_LANCE,
  .rules = &chb_quintain_rules,
  .picture = &chb_quintain_picture,
  .cries = chb_run_cries,
  .format = &chb_last_left_format,
  .inspect = chb_inspect_rider,
  .rechecked = CHB_RUN_RIDERS_NEEDS,
  .appeals_to = quintain_appeals_to,
  .arm = chb_arm_rider,
  .list_stats = list_rider_stats,
  .score_terms = quintain_scores,
  .odds = { "success", N_ ("Share of clean runs"), chb_run_measure, 1 },
};

const ChbEventKind chb_foot_quintain_event = {
  .key = "foot-quintain",
  .champion = N_ ("Champion of the Quintain on Foot"),
  .skill = CHB_SKILL_SPEAR,
  .rules = &chb_foot_quintain_rules,
  .picture = &chb_foot_quintain_picture,
  .cries = chb_run_cries,
  .format = &chb_last_left_format,
  .inspect = chb_inspect_fitness,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT),
  .appeals_to = chb_is_skilled_commoner,
  .arm = arm_footman,
  .list_stats = list_footman_stats,
  .score_terms = quintain_scores,
  .odds = { "success", N_ ("Share of clean runs"), chb_run_measure, 1 },
};
