#include <glib/gi18n-lib.h>

#include "events/log/chb-log-event.h"
#include "events/log/rules/chb-log.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-rounds-format.h"

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbFighter *thrower = &contest->side[side];

  chb_stats_add (stats, _ ("Throwing EML"), chb_log_eml (thrower, tables), &chb_log_rules, CHB_LOG_HURL,
                 chb_log_eml_sum (thrower, tables));
}

static int
measure (const ChbContest *contest)
{
  return ((const ChbLog *) contest)->total;
}

static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_is_skilled_commoner (event, person)
         || chb_is_keen_knight (event, person, chb_tables_of (event)->realm.log_hurlers);
}

const ChbEventKind chb_log_event = {
  .key = "log",
  .champion = N_ ("Champion Log-hurler"),
  .skill = CHB_SKILL_THROWING,
  .rules = &chb_log_rules,
  .format = &chb_scores_format,
  .picture = &chb_log_picture,
  .inspect = chb_inspect_fitness,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT),
  .appeals_to = appeals_to,
  .arm = chb_arm_on_foot,
  .list_stats = list_stats,
  .score_unit = N_ ("%d ft"),
  .odds = { "mean", N_ ("Mean length of one throw, in feet"), measure, CHB_N_THROWS },
};
