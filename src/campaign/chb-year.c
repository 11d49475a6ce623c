#include "campaign/chb-year.h"

#include "events/melee/chb-melee-event.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"

/* What time mends, and what only the GM can, is no reason to retire. */
#define EXCUSED (CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_PROOF))

static gboolean
is_automatic_knight (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person) && !person->player;
}

static gboolean
settles_unasked (const ChbCampaign *campaign, ChbId account, ChbAttendance attendance)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  return !person
         || (person->state == CHB_STATE_ACTIVE && (!person->player || attendance == CHB_TABLE_ABSENT));
}

static void
pay_debts (ChbCampaign *campaign, ChbAttendance attendance)
{
  chb_ransoms_settle_automatically (campaign, attendance);
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (CHB_FIND (ChbKnight, campaign, debt->debtor) && settles_unasked (campaign, debt->debtor, attendance)
        && settles_unasked (campaign, debt->creditor, attendance)
        && chb_account_balance (campaign, debt->debtor) > 0)
      chb_repay (debt, MIN (chb_debt_outstanding (debt), chb_account_balance (campaign, debt->debtor)), NULL);
}

static int
count_in_kit (const ChbKnight *knight, ChbRole role)
{
  int count = 0;

  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_tables_of (knight)->gear[shelf]; *gear->row.key; gear++)
      count += gear->role == role ? gear->in_kit[chb_knight_kit (knight)] : 0;
  return count;
}

/* He keeps the horses that he has had longest. One who was equipped by hand has no kit to go by. */
static void
sell_spare_horses (ChbKnight *knight)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (knight);

  for (guint i = things->len; i > 0 && chb_knight_kit (knight) != CHB_KIT_NONE; i--)
    {
      gpointer thing = things->pdata[i - 1];
      ChbRole role = chb_possession_role (thing);

      if (chb_kind (thing) == CHB_KIND_HORSE && chb_count_owned (knight, role) > count_in_kit (knight, role))
        chb_hand_over (thing, 1, NULL, chb_possession_price (thing), NULL);
    }
}

/* Of what his kit has in that role, up to @most, and never with the money for his fee. */
static void
make_good (ChbKnight *knight, ChbRole role, int most)
{
  const ChbTables *tables = chb_tables_of (knight);

  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
      if (gear->role == role && gear->in_kit[chb_knight_kit (knight)] > 0)
        {
          ChbMoney spare = MAX (0, chb_knight_balance (knight) - tables->ranks[knight->rank].fee);
          gint64 count =
              MIN (most, gear->in_kit[chb_knight_kit (knight)]) - chb_possessions_count_role (knight, role);

          count = MIN (count, gear->price > 0 ? spare / gear->price : count);
          if (count > 0)
            chb_buy (knight, gear, (int) count, count * gear->price, NULL, NULL);
        }
}

static void
refit (ChbKnight *knight)
{
  const ChbTables *tables = chb_tables_of (knight);
  ChbMoney kept = tables->years.kept_incomes * tables->ranks[knight->rank].income;

  make_good (knight, CHB_ROLE_LANCE, tables->joust.lances_needed);
  chb_outfit_replace_forfeits (knight, tables->ranks[knight->rank].fee);
  make_good (knight, CHB_ROLE_WAR_HORSE, 1);
  if (!chb_possessions_find_role (knight, CHB_ROLE_WAR_HORSE))
    make_good (knight, CHB_ROLE_RIDING_HORSE, 1);
  make_good (knight, CHB_ROLE_SHIELD, G_MAXINT);
  make_good (knight, CHB_ROLE_LANCE, G_MAXINT);
  for (ChbRole role = CHB_ROLE_WAR_HORSE; role <= CHB_ROLE_BAGGAGE_HORSE; role++)
    make_good (knight, role, G_MAXINT);
  chb_pay (chb_campaign_of (knight),
           &(ChbPayment){ CHB_REASON_HOUSEHOLD, chb_id (knight), CHB_ACCOUNT_WORLD,
                          CLAMP (chb_knight_balance (knight) - kept, 0, CHB_MONEY_MAX) },
           NULL);
}

/* The Melee's inspection is the one that every knight faces. The GM has plans for the starred. */
static gboolean
retires (const ChbKnight *knight, int year)
{
  const ChbTables *tables = chb_tables_of (knight);
  ChbRng rng = chb_rng_branch (
      chb_rng_branch (chb_rng_new (chb_campaign_of (knight)->seed, "retirement"), year), chb_id (knight));

  return !knight->starred
         && (chb_rng_die (&rng, 100) <= tables->years.retiring
             || (chb_melee_event.inspect (knight) & ~EXCUSED)
             || chb_knight_balance (knight) < tables->ranks[knight->rank].fee);
}

static gboolean
welcome_newcomers (ChbCampaign *campaign, int count, GError **error)
{
  ChbId last = CHB_ID (CHB_KIND_KNIGHT, chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT));

  count = MIN (count, CHB_MAX_PEOPLE - (int) chb_campaign_count (campaign, CHB_KIND_KNIGHT));
  if (count > 0 && !chb_generate_people (campaign, count, 0, error))
    return FALSE;
  for (ChbKnight *person = chb_campaign_next (campaign, last); person;
       person = chb_campaign_next (campaign, chb_id (person)))
    chb_deed_add (campaign, CHB_DEED_ARRIVAL, person, NULL);
  return TRUE;
}

/* A house rule may have moved the day since. */
static gboolean
has_paid_incomes (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    if (transfer->reason == CHB_REASON_INCOME
        && chb_date_year (transfer->date) == chb_date_year (campaign->today))
      return TRUE;
  return FALSE;
}

void
chb_year_pay_incomes (ChbCampaign *campaign, ChbAttendance attendance)
{
  const ChbTables *tables = chb_campaign_tables (campaign);

  if (campaign->today != chb_year_income_day (campaign, chb_date_year (campaign->today))
      || has_paid_incomes (campaign))
    return;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE)
      chb_pay (campaign,
               &(ChbPayment){ CHB_REASON_INCOME, CHB_ACCOUNT_WORLD, chb_id (person),
                              tables->ranks[person->rank].income },
               NULL);
  pay_debts (campaign, attendance);
}

gboolean
chb_year_turn (const ChbTournament *coming, ChbAttendance attendance, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (coming);
  const ChbTournament *last = chb_tournament_for_year (campaign, coming->year - 1);
  int size = MAX (last ? last->n_knights : 0, chb_count_knights_in_play (campaign));

  CHB_FOREACH (ChbKnight, person, campaign)
    if (is_automatic_knight (person))
      sell_spare_horses (person);
  pay_debts (campaign, attendance);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (is_automatic_knight (person))
      {
        refit (person);
        if (retires (person, coming->year))
          chb_set_state (person, CHB_STATE_RETIRED);
      }
  return welcome_newcomers (campaign, size - chb_count_knights_in_play (campaign), error);
}

ChbDate
chb_year_income_day (const ChbCampaign *campaign, int year)
{
  const struct ChbYearFigures *figures = &chb_campaign_tables (campaign)->years;

  return chb_date (year, figures->income_month + 1, figures->income_day);
}
