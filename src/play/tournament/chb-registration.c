#include "play/tournament/chb-registration.h"
#include "play/tournament/chb-pairings.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-occasion.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-lodging.h"
#include "play/realm/chb-court.h"
#include "play/realm/chb-favours.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-programme.h"
#include "rules/contest/chb-knockout.h"

static const struct
{
  ChbRefusal refusal;
  ChbRole role;
} remedies[] = {
  { CHB_REFUSAL_LANCES, CHB_ROLE_LANCE },
  { CHB_REFUSAL_SHIELD, CHB_ROLE_SHIELD },
  { CHB_REFUSAL_BLUNTED_SWORD, CHB_ROLE_BLUNTED_SWORD },
  { CHB_REFUSAL_WEAPON, CHB_ROLE_MACE },
  { CHB_REFUSAL_SURCOAT, CHB_ROLE_SURCOAT },
  { CHB_REFUSAL_NO_LANCE, CHB_ROLE_LANCE },
  { CHB_REFUSAL_HORSE, CHB_ROLE_WAR_HORSE },
};

static int
number_needed (const ChbKnight *person, ChbRefusal refusal)
{
  return refusal == CHB_REFUSAL_LANCES ? MAX (1, chb_tables_of (person)->joust.lances_needed
                                                     - chb_possessions_count_role (person, CHB_ROLE_LANCE))
                                       : 1;
}

static guint
unwaived (const ChbTournament *tournament, const ChbKnight *person, guint refusals)
{
  return refusals & (~chb_entry_waivers (tournament, person) | CHB_NEVER_WAIVED);
}

static gboolean
refuse (const ChbKnight *person, guint refusals, GError **error)
{
  g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");

  return chb_refuse (error, _ ("%s is refused. %s."), chb_shown_name (person), reasons);
}

gboolean
chb_tournament_check_open (const ChbTournament *tournament, GError **error)
{
  return !tournament->closed || chb_refuse (error, _ ("The tournament of %d has closed"), tournament->year);
}

static ChbEntry *
ensure_entry (ChbTournament *tournament, const ChbKnight *person)
{
  ChbEntry *entry = chb_entry_find (tournament, person);

  if (!entry)
    {
      entry = CHB_ADD (ChbEntry, chb_campaign_of (person), tournament);
      CHB_SET (entry, person, chb_id (person));
      CHB_SET (entry, rank, person->rank);
    }
  return entry;
}

static gboolean
admit (ChbTournament *tournament, const ChbKnight *person, GError **error)
{
  ChbPayment fee = { CHB_REASON_FEE, chb_id (person), CHB_ACCOUNT_EXCHEQUER, chb_fee_due (tournament, person),
                     .cause = tournament };
  ChbEntry *entry = ensure_entry (tournament, person);

  if (!entry->admitted && chb_give_lodging_and_favour (entry))
    chb_favour_find_lady (entry);
  if (!entry->admitted || fee.amount > 0)
    CHB_SET (entry, as_landless, chb_knight_seeming_rank (person) != person->rank);
  CHB_SET (entry, admitted, TRUE);
  CHB_SET (entry, rank, person->rank);
  CHB_SET_TEXT (entry, alias, person->alias);
  CHB_SET_TEXT (entry, arms, person->arms);
  CHB_SET (entry, fee, entry->fee + fee.amount);
  return chb_pay (chb_campaign_of (person), &fee, error);
}

/* What an event charges on top of the tournament's fee. */
static ChbMoney
event_fee (const ChbEvent *event, const ChbKnight *person)
{
  return chb_knight_is_gentle (person) || ((const ChbTournament *) chb_parent (event))->has_own_fees
                 || (chb_entry_waivers (chb_parent (event), person) & CHB_BIT (CHB_REFUSAL_FEE))
             ? 0
             : chb_tournament_scale (chb_parent (event), chb_event_row (event)->fee);
}

static gboolean
add_entrant (ChbEvent *event, const ChbKnight *person, GError **error)
{
  ChbPayment fee = { CHB_REASON_FEE,     chb_id (person), CHB_ACCOUNT_EXCHEQUER, event_fee (event, person),
                     chb_parent (event), event->kind };
  ChbEntrant *entrant;

  if (chb_entrants_count (event) >= CHB_MAX_ENTRANTS)
    return chb_refuse (error, _ ("An event takes at most 4,096 entrants"));
  entrant = CHB_ADD (ChbEntrant, chb_campaign_of (event), event);
  CHB_SET (entrant, person, chb_id (person));
  return chb_pay (chb_campaign_of (event), &fee, error);
}

/* Everyone comes to the Royal tournament; to a lesser tourney, the player characters and those who were
 * invited. */
static gboolean
comes_to (const ChbTournament *tournament, const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && !chb_knight_is_onlooker (person)
         && (!tournament->lesser || person->player || chb_entry_find (tournament, person));
}

static gboolean
wants_to_enter (const ChbEvent *event, const ChbKnight *person)
{
  return !chb_entrant_find (event, person)
         && ((person->player && chb_event_kind (event)->is_main) || chb_pairing_find (event, person)
             || chb_event_kind (event)->appeals_to (event, person));
}

static gboolean
enters_unasked (const ChbEvent *event, const ChbKnight *person)
{
  return event->stage == CHB_STAGE_OPEN && wants_to_enter (event, person)
         && chb_refusals_for_event (event, person) == 0;
}

static gboolean
would_pay_for_nothing (const ChbTournament *tournament, const ChbKnight *person)
{
  if (chb_fee_due (tournament, person) == 0)
    return FALSE;
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (enters_unasked (event, person) || chb_entrant_find (event, person))
      return FALSE;
  return TRUE;
}

static gboolean
register_person (ChbTournament *tournament, const ChbKnight *person, GError **error)
{
  const ChbEntry *entry = chb_entry_find (tournament, person);

  if (!comes_to (tournament, person) || (entry && entry->struck_off)
      || chb_refusals_for_tournament (tournament, person) != 0 || would_pay_for_nothing (tournament, person))
    return TRUE;
  if (!admit (tournament, person, error))
    return FALSE;
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (enters_unasked (event, person) && !add_entrant (event, person, error))
      return FALSE;
  return TRUE;
}

ChbMoney
chb_fee_due (const ChbTournament *tournament, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament, person);
  ChbMoney fee = chb_tournament_fee (tournament, chb_knight_seeming_rank (person));

  if (!entry)
    return fee;
  /* One who has risen in rank since he paid owes the difference. */
  if ((entry->waived & CHB_BIT (CHB_REFUSAL_FEE)) || (entry->admitted && entry->rank == person->rank))
    return 0;
  return MAX (0, fee - entry->fee);
}

guint
chb_refusals_for_tournament (const ChbTournament *tournament, const ChbKnight *person)
{
  guint refusals = 0;

  if (person->state != CHB_STATE_ACTIVE)
    refusals |= CHB_BIT (CHB_REFUSAL_GONE);
  if (chb_knight_is_onlooker (person))
    refusals |= CHB_BIT (CHB_REFUSAL_ONLOOKER);
  if (person->outlaw)
    refusals |= CHB_BIT (CHB_REFUSAL_OUTLAW);
  if (person->excommunicated)
    refusals |= CHB_BIT (CHB_REFUSAL_EXCOMMUNICATED);
  if (person->oath_breaker)
    refusals |= CHB_BIT (CHB_REFUSAL_OATH_BREAKER);
  if (person->barred)
    refusals |= CHB_BIT (CHB_REFUSAL_BARRED);
  if (chb_denounced_for (person))
    refusals |= CHB_BIT (CHB_REFUSAL_DENOUNCED);
  if (chb_fee_due (tournament, person) > chb_knight_balance (person))
    refusals |= CHB_BIT (CHB_REFUSAL_FEE);
  return unwaived (tournament, person, refusals);
}

guint
chb_refusals_for_event (const ChbEvent *event, const ChbKnight *person)
{
  const ChbTournament *tournament = chb_parent (event);
  guint refusals = chb_event_kind (event)->inspect (person);

  /* His heir has his horse and his purse, which there is no need to say. */
  if (person->state == CHB_STATE_DEAD)
    return CHB_BIT (CHB_REFUSAL_GONE);
  if (chb_fee_due (tournament, person) + event_fee (event, person) > chb_knight_balance (person))
    refusals |= CHB_BIT (CHB_REFUSAL_FEE);
  return chb_refusals_for_tournament (tournament, person) | unwaived (tournament, person, refusals);
}

gboolean
chb_is_gone_from (const ChbEvent *event, const ChbKnight *person)
{
  return person->state == CHB_STATE_DEAD
         || (person->state != CHB_STATE_ACTIVE && !chb_belongs_to_challenge (event));
}

guint
chb_refusals_for_bout (const ChbEvent *event, const ChbKnight *person)
{
  const ChbEventKind *kind = chb_event_kind (event);

  if (chb_is_gone_from (event, person))
    return CHB_BIT (CHB_REFUSAL_GONE);
  return unwaived (chb_parent (event), person, kind->inspect (person) & kind->rechecked);
}

guint
chb_exception_for_event (const ChbEvent *event, const ChbKnight *person)
{
  if (!comes_to (chb_parent (event), person) || chb_entrant_find (event, person))
    return 0;
  return wants_to_enter (event, person)
                 || (chb_event_kind (event)->is_main
                     && chb_refusals_for_tournament (chb_parent (event), person))
             ? chb_refusals_for_event (event, person)
             : 0;
}

gboolean
chb_register_everyone (ChbTournament *tournament, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tournament), _ ("Collect Fees"));

  if (!chb_tournament_check_open (tournament, error) || !chb_court_fill_posts (tournament, error))
    return FALSE;
  CHB_FOREACH (ChbKnight, person, chb_campaign_of (tournament))
    if (!register_person (tournament, person, error))
      return FALSE;
  CHB_SET (tournament, n_knights,
           MAX (tournament->n_knights, chb_count_knights_in_play (chb_campaign_of (tournament))));
  chb_occasion_mark_held (chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL));
  return chb_change_commit (change);
}

gboolean
chb_enter (ChbEvent *event, ChbKnight *person, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Entry"));
  guint refusals = chb_refusals_for_event (event, person);

  if (!chb_tournament_check_open (chb_parent (event), error))
    return FALSE;
  if (CHB_FIRST_OF (ChbOccasion, event)->dropped)
    return chb_refuse (error, _ ("%s has been dropped from the programme"), chb_event_title (event));
  if (chb_entrant_find (event, person))
    return chb_refuse (error, _ ("%s is already entered"), chb_shown_name (person));
  if (refusals != 0)
    return refuse (person, refusals, error);
  return admit (chb_parent (event), person, error) && add_entrant (event, person, error)
         && (event->stage == CHB_STAGE_OPEN || chb_draw_admit_late (event, person, error))
         && chb_change_commit (change);
}

void
chb_invite (ChbTournament *tournament, const ChbKnight *person)
{
  ensure_entry (tournament, person);
}

void
chb_remove_entrant (ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);

  CHB_FOREACH_OF (ChbTransfer, fee, chb_entrant_person (entrant))
    if (fee->reason == CHB_REASON_FEE && fee->cause == event->record.parent
        && g_str_equal (fee->subject, event->kind))
      chb_transfer_reverse (fee);
  chb_remove (entrant);
  chb_wagers_settle (event);
}

void
chb_close_entries (const ChbEvent *event)
{
  ChbCampaign *campaign = chb_campaign_of (event);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state != CHB_STATE_ACTIVE && chb_entrant_find (event, person))
      chb_remove_entrant (chb_entrant_find (event, person));
    else if (person->player && (chb_exception_for_event (event, person) & ~CHB_NEVER_WAIVED))
      {
        ChbDeed *deed = chb_deed_add (campaign, CHB_DEED_REFUSAL, person, CHB_FIRST_OF (ChbOccasion, event));

        CHB_SET (deed, refusals, chb_exception_for_event (event, person));
      }
}

gboolean
chb_event_takes_entries (const ChbEvent *event)
{
  return event->stage == CHB_STAGE_OPEN && !chb_belongs_to_battle (event)
         && !CHB_FIRST_OF (ChbOccasion, event)->dropped;
}

gboolean
chb_event_is_open_to (const ChbEvent *event, const ChbKnight *person)
{
  return chb_event_takes_entries (event) && !(chb_refusals_for_event (event, person) & CHB_NEVER_WAIVED);
}

gboolean
chb_has_chosen_events (const ChbTournament *tournament, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament, person);

  return entry && entry->asked;
}

gboolean
chb_event_waits_for (const ChbEvent *event, const ChbKnight *person)
{
  return person->player && !chb_has_chosen_events (chb_parent (event), person)
         && !chb_entrant_find (event, person) && chb_event_is_open_to (event, person);
}

gboolean
chb_choose_events (ChbTournament *tournament, ChbKnight *person, const GPtrArray *events, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tournament), _ ("Entry"));
  ChbEntry *entry = ensure_entry (tournament, person);

  CHB_SET (entry, asked, TRUE);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    {
      gboolean is_chosen = g_ptr_array_find ((GPtrArray *) events, event, NULL);

      if (chb_event_is_open_to (event, person) && is_chosen != (chb_entrant_find (event, person) != NULL)
          && !(is_chosen ? chb_enter : chb_strike_off) (event, person, error))
        return FALSE;
    }
  return chb_change_commit (change);
}

gboolean
chb_strike_off (ChbEvent *event, ChbKnight *person, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Strike Off"));
  ChbEntrant *entrant = chb_entrant_find (event, person);
  ChbEntry *entry;

  if (!entrant)
    return chb_refuse (error, _ ("%s is not entered"), chb_shown_name (person));
  if (event->stage != CHB_STAGE_OPEN)
    return chb_refuse (error, _ ("The draw has been made: withdraw %s instead"), chb_shown_name (person));
  entry = ensure_entry (chb_parent (event), person);
  CHB_SET (entry, struck_off, TRUE);
  chb_remove_entrant (entrant);
  return chb_change_commit (change);
}

gboolean
chb_waive (ChbTournament *tournament, ChbKnight *person, guint refusals, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tournament), _ ("Waiver"));
  ChbEntry *entry;

  if (!chb_tournament_check_open (tournament, error))
    return FALSE;
  if ((refusals & CHB_BIT (CHB_REFUSAL_COMMONER)) && !chb_knight_is_gentle (person))
    return chb_refuse (
        error, _ ("A commoner never rides in this event. Change the rank of %s to that of a knight first."),
        chb_shown_name (person));
  if (refusals & CHB_NEVER_WAIVED)
    return refuse (person, refusals & CHB_NEVER_WAIVED, error);
  entry = ensure_entry (tournament, person);
  CHB_SET (entry, waived, refusals);
  return chb_change_commit (change);
}

guint
chb_refusals_for_sale (guint refusals)
{
  guint for_sale = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    for_sale |= CHB_BIT (remedies[i].refusal);
  return refusals & for_sale;
}

ChbMoney
chb_cost_of_mending (const ChbKnight *person, guint refusals)
{
  ChbMoney cost = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    if (refusals & CHB_BIT (remedies[i].refusal))
      cost += number_needed (person, remedies[i].refusal)
              * chb_tables_first_with_role (chb_tables_of (person), remedies[i].role)->price;
  return cost;
}

gboolean
chb_can_mend (const ChbKnight *person, guint refusals)
{
  return chb_refusals_for_sale (refusals) == refusals
         && chb_cost_of_mending (person, refusals) <= chb_knight_balance (person);
}

gboolean
chb_buy_what_is_missing (ChbKnight *person, guint refusals, const ChbBout *cause, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Purchase"));

  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++)
    {
      const ChbGear *gear = chb_tables_first_with_role (chb_tables_of (person), remedies[i].role);
      int quantity = number_needed (person, remedies[i].refusal);

      if ((refusals & CHB_BIT (remedies[i].refusal))
          && !chb_buy (person, gear, quantity, quantity * gear->price, cause, error))
        return FALSE;
    }
  return chb_change_commit (change);
}

ChbMoney
chb_shortfall (const ChbEvent *event, const ChbKnight *person)
{
  return MAX (0, chb_fee_due (chb_parent (event), person) + event_fee (event, person)
                     + chb_cost_of_mending (person, chb_refusals_for_event (event, person))
                     - chb_knight_balance (person));
}
