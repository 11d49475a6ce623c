#include "campaign/chb-year.h"

#include "campaign/lives/chb-advancement.h"
#include "campaign/lives/chb-ageing.h"
#include "campaign/lives/chb-matters.h"
#include "events/melee/chb-melee-event.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-knight.h"
#include "play/money/chb-defaults.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"
#include "play/realm/chb-succession.h"

#define YOUNGEST_NEWCOMER 21
#define OLDEST_NEWCOMER 25

/* What time mends, and what only the GM can, is no reason to retire. */
#define EXCUSED (CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_PROOF))

static gboolean
is_automatic_knight (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person) && !person->player
         && !chb_holds_unknighted (person);
}

static gboolean
settles_unasked (const ChbCampaign *campaign, ChbId account, ChbAttendance attendance)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  return !person || (person->state != CHB_STATE_DEAD && (!person->player || attendance == CHB_TABLE_ABSENT));
}

/* One that has terms keeps to its days unless he is denounced for it, and any other is paid early. */
static ChbMoney
to_pay_from_income (const ChbDebt *debt)
{
  const ChbDebtTerms *terms = &debt->credit.terms;

  if (terms->service > 0)
    return 0;
  if (debt->credit.denounced)
    return chb_debt_outstanding (debt);
  return terms->interest || terms->instalments || terms->pledge || terms->surety
             ? chb_obligation_overdue (debt)
             : chb_debt_outstanding (debt);
}

static void
pay_debts (ChbCampaign *campaign, ChbAttendance attendance)
{
  chb_ransoms_settle_automatically (campaign, attendance);
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (CHB_FIND (ChbKnight, campaign, debt->debtor) && settles_unasked (campaign, debt->debtor, attendance)
        && settles_unasked (campaign, debt->creditor, attendance) && to_pay_from_income (debt) > 0
        && chb_account_balance (campaign, debt->debtor) > 0)
      chb_repay (debt, MIN (to_pay_from_income (debt), chb_account_balance (campaign, debt->debtor)), NULL);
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

/* One who has risen to a fief since he first rode is fitted out from it, unless his kit is the GM's own. */
static void
equip_for_his_rank (ChbKnight *knight)
{
  const ChbEntry *first = CHB_FIRST_OF (ChbEntry, knight);
  ChbKit kit = chb_knight_kit (knight), due = chb_is_lord (knight) ? CHB_KIT_WEALTHY : CHB_KIT_BACHELOR;

  if (knight->fief && !knight->starred && first && knight->rank < first->rank && kit != due
      && (kit == CHB_KIT_POOR || kit == CHB_KIT_BACHELOR))
    chb_equip (knight, due);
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

/* Of what has come to an automatic heir since @since, he keeps what he uses, and a prize. One who rides keeps
 * the horses too, until he counts them against his kit. */
static void
sell_spare_inheritance (const ChbCampaign *campaign, ChbDate since)
{
  CHB_FOREACH (ChbDeed, estate, campaign)
    {
      const ChbKnight *heir = estate->what == CHB_DEED_ESTATE && estate->date >= since
                                  ? CHB_FIND (ChbKnight, campaign, estate->to)
                                  : NULL;

      if (!heir || heir->player || heir->starred || heir->state == CHB_STATE_DEAD
          || heir->rank == CHB_RANK_SQUIRE || chb_holds_unknighted (heir))
        continue;
      CHB_FOREACH_OF (ChbEffect, effect, estate)
        {
          gpointer thing = chb_campaign_find (campaign, effect->target);

          if (chb_is_possession (thing) && chb_parent (thing) == heir && chb_possession_count (thing) > 0
              && chb_possession_role (thing) != CHB_ROLE_PRIZE
              && (chb_kind (thing) == CHB_KIND_HORSE ? !is_automatic_knight (heir)
                                                     : !chb_possession_is_worn (thing)))
            chb_hand_over (thing, chb_possession_count (thing), NULL,
                           chb_possession_count (thing) * chb_possession_price (thing), NULL);
        }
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

  make_good (knight, CHB_ROLE_LANCE, tables->joust.lances_needed);
  chb_outfit_replace_forfeits (knight, tables->ranks[knight->rank].fee);
  make_good (knight, CHB_ROLE_WAR_HORSE, 1);
  if (!chb_possessions_find_role (knight, CHB_ROLE_WAR_HORSE))
    make_good (knight, CHB_ROLE_RIDING_HORSE, 1);
  make_good (knight, CHB_ROLE_SHIELD, G_MAXINT);
  make_good (knight, CHB_ROLE_LANCE, G_MAXINT);
  for (ChbRole role = CHB_ROLE_WAR_HORSE; role <= CHB_ROLE_BAGGAGE_HORSE; role++)
    make_good (knight, role, G_MAXINT);
}

static void
keep_house (const ChbKnight *knight)
{
  ChbMoney kept = chb_tables_of (knight)->years.kept_incomes * chb_income_of (knight);

  chb_pay (chb_campaign_of (knight),
           &(ChbPayment){ CHB_REASON_HOUSEHOLD, chb_id (knight), CHB_ACCOUNT_WORLD,
                          CLAMP (chb_knight_balance (knight) - kept, 0, CHB_MONEY_MAX) },
           NULL);
}

/* The Melee's inspection is the one that every knight faces. The GM has plans for the starred. */
static gboolean
is_ruined (const ChbKnight *knight)
{
  return !knight->starred
         && ((chb_melee_event.inspect (knight) & ~EXCUSED)
             || chb_knight_balance (knight) < chb_tables_of (knight)->ranks[knight->rank].fee);
}

static int
count_commoners_in_play (const ChbCampaign *campaign)
{
  int count = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    count += person->state == CHB_STATE_ACTIVE && person->rank == CHB_RANK_COMMONER ? 1 : 0;
  return count;
}

static int
count_commoners_entered (const ChbTournament *tournament)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntry, entry, tournament)
    count += entry->rank == CHB_RANK_COMMONER ? 1 : 0;
  return count;
}

static ChbKnight *
add_young_commoner (ChbCampaign *campaign, GError **error)
{
  ChbKnight *person = chb_add_person (campaign, "", CHB_RANK_COMMONER, FALSE, error);
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "newcomer"), chb_id (person));
  int days_old = chb_roll_days_between (campaign, &rng, YOUNGEST_NEWCOMER, OLDEST_NEWCOMER);

  if (person)
    CHB_SET (person, born, chb_birth_date (campaign->today, days_old));
  return person;
}

static gboolean
welcome_newcomers (ChbCampaign *campaign, int knights, int commoners, GError **error)
{
  int room = CHB_MAX_PEOPLE - (int) chb_campaign_count (campaign, CHB_KIND_KNIGHT);

  knights = CLAMP (knights, 0, room);
  for (int i = 0; i < knights + CLAMP (commoners, 0, room - knights); i++)
    {
      ChbKnight *person =
          i < knights ? chb_realm_add_newcomer (campaign, error) : add_young_commoner (campaign, error);

      if (!person)
        return FALSE;
      chb_deed_add (campaign, CHB_DEED_ARRIVAL, person, NULL);
    }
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
  if (campaign->today != chb_year_income_day (campaign, chb_date_year (campaign->today))
      || has_paid_incomes (campaign))
    return;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE)
      chb_pay (campaign,
               &(ChbPayment){ CHB_REASON_INCOME, CHB_ACCOUNT_WORLD, chb_id (person), chb_income_of (person) },
               NULL);
  pay_debts (campaign, attendance);
}

gboolean
chb_year_turn (const ChbTournament *coming, ChbAttendance attendance, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (coming);
  const ChbTournament *last = chb_tournament_for_year (campaign, coming->year - 1);
  int knights = MAX (last ? last->n_knights : 0, chb_count_knights_in_play (campaign));
  int commoners = MAX (last ? count_commoners_entered (last) : 0, count_commoners_in_play (campaign));
  ChbId newest;

  chb_ageing_turn_year (campaign);
  chb_propose_knightings (campaign);
  chb_matters_seek_estates (campaign);
  chb_matters_settle (campaign, attendance);
  sell_spare_inheritance (campaign, campaign->today - CHB_DAYS_IN_YEAR);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (is_automatic_knight (person))
      {
        equip_for_his_rank (person);
        sell_spare_horses (person);
      }
  pay_debts (campaign, attendance);

  /* The heirs who are found on the way are too new to retire. */
  newest = CHB_ID (CHB_KIND_KNIGHT, chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT));
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      gboolean rides = is_automatic_knight (person);

      if (chb_id (person) > newest || person->state != CHB_STATE_ACTIVE || person->player)
        continue;
      if (rides)
        refit (person);
      if (rides || person->rank == CHB_RANK_KING)
        keep_house (person);
      if ((rides && is_ruined (person))
          || ((rides || person->rank == CHB_RANK_COMMONER) && chb_ageing_retires (person)))
        chb_give_up_the_lists (person);
    }
  return welcome_newcomers (campaign, knights - chb_count_knights_in_play (campaign),
                            commoners - count_commoners_in_play (campaign), error);
}

ChbDate
chb_year_income_day (const ChbCampaign *campaign, int year)
{
  const struct ChbYearFigures *figures = &chb_campaign_tables (campaign)->years;

  return chb_date (year, figures->income_month + 1, figures->income_day);
}
