#include <glib/gi18n-lib.h>

#include "events/log/rules/chb-log.h"
#include "play/tournament/chb-event-parts.h"

static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_is_skilled_commoner (person, CHB_SKILL_THROWING);
}

static void
read_card (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *readings)
{
  const ChbFighter *thrower = &contest->side[side];

  chb_read_figure (readings, _ ("Throwing EML"), chb_log_eml (thrower, tables), &chb_log_rules, CHB_LOG_HURL,
                   chb_log_eml_sum (thrower, tables));
}

static int
measure (const ChbContest *contest)
{
  return ((const ChbLog *) contest)->total;
}

const ChbEventKind chb_log_event = {
  .key = "log",
  .champion = N_ ("Champion Log-hurler"),
  .skill = CHB_SKILL_THROWING,
  .rules = &chb_log_rules,
  .order = &chb_scores_order,
  .inspect = chb_inspect_fitness,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT),
  .appeals_to = appeals_to,
  .arm = chb_arm_on_foot,
  .read = read_card,
  .score_unit = N_ ("%d ft"),
  .odds = { "mean", N_ ("Mean length of one throw, in feet"), measure, CHB_N_THROWS },
};
