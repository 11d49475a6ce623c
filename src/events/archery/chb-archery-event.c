#include <glib/gi18n-lib.h>

#include "events/archery/chb-archery-event.h"
#include "events/archery/rules/chb-archery.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-rounds-format.h"

static const ChbGear *
marshals_bow (const ChbTables *tables)
{
  const ChbGear *gear = tables->gear[CHB_SHELF_WEAPONS];

  while (*gear->row.key && !(gear->role == CHB_ROLE_BOW && gear->bow_weight == CHB_BOW_MEDIUM))
    gear++;
  return *gear->row.key ? gear : chb_tables_first_with_role (tables, CHB_ROLE_BOW);
}

static void
arm (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  ChbArchery *archery = (ChbArchery *) contest;
  const ChbWeapon *own = chb_possessions_find_role (person, CHB_ROLE_BOW);
  const ChbGear *bow = own ? chb_possession_gear (own) : marshals_bow (chb_tables_of (person));

  chb_build_footman (person, conditions->armoured, &contest->side[side]);
  contest->side[side].load += own ? chb_weapon_figures (own).weight : bow->weight;
  chb_take_up (own, CHB_SKILL_LONGBOW, &contest->side[side]);
  archery->bow = (ChbBow){ bow->bow_weight, own ? own->quality : bow->quality };
  archery->windforce = conditions->windforce;
}

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbArchery *archery = (const ChbArchery *) contest;

  for (ChbRange range = 0; range < CHB_N_RANGES; range++)
    chb_stats_add (stats, chb_terms_label (chb_ranges, range), chb_archery_eml (archery, tables, range),
                   &chb_archery_rules, CHB_ARCHERY_SHOT, chb_archery_eml_sum (archery, tables, range));
  chb_stats_add_penalty (stats, &contest->side[side]);
}

static int
measure (const ChbContest *contest)
{
  return contest->score;
}

static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_is_skilled_commoner (event, person)
         || chb_is_keen_knight (event, person, chb_tables_of (event)->realm.archers);
}

const ChbEventKind chb_archery_event = {
  .key = "archery",
  .champion = N_ ("Champion Archer"),
  .skill = CHB_SKILL_LONGBOW,
  .rules = &chb_archery_rules,
  .format = &chb_scores_format,
  .picture = &chb_archery_picture,
  .awards_a_brooch = TRUE,
  .inspect = chb_inspect_fitness,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT),
  .appeals_to = appeals_to,
  .arm = arm,
  .list_stats = list_stats,
  .score_unit = N_ ("%d pt"),
  .odds = { "mean", N_ ("Mean score of nine arrows"), measure, 1 },
};
