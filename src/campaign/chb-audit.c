#include "campaign/chb-audit.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-house-rules.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/months/chb-recurring-payments.h"
#include "drawing/chb-image.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-former.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-possession.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-transfer.h"
#include "model/records/chb-turn.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-kinds.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-skill-edits.h"
#include "play/text/chb-wound-text.h"
#include "rules/contest/chb-knockout.h"
#include "rules/contest/chb-transcript.h"

static gboolean
audit_rules (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  const ChbRecord *last = chb_campaign_find (
      campaign, CHB_ID (CHB_KIND_HOUSE_RULE, chb_campaign_last_serial (campaign, CHB_KIND_HOUSE_RULE)));

  /* Where rules contradict each other, the newest is the likeliest to be wrong. */
  *culprit = last ? last : *culprit;
  return chb_audit_house_rules (campaign, culprit, error);
}

static gboolean
audit_weapon (const ChbWeapon *weapon, GError **error)
{
  return !*weapon->skill || chb_skill_find (chb_campaign_of (weapon), weapon->skill, NULL)
         || chb_invalid (error, _ ("There is no skill “%s”"), weapon->skill);
}

static gboolean
audit_kit (const ChbKnight *person, GError **error)
{
  return !*person->own_kit || chb_knight_kit (person) >= CHB_N_KITS
         || chb_invalid (error, _ ("There is no kit “%s”"), person->own_kit);
}

static gboolean
audit_possession (const ChbPossession *thing, GError **error)
{
  ChbShelf shelf;

  if (thing->lender && thing->lender == thing->record.parent)
    return chb_invalid (error, _ ("Nobody can lend a thing to himself"));
  return (chb_tables_find_gear (chb_tables_of (thing), thing->kind, &shelf)
          && chb_shelf_kind (shelf) == chb_kind (thing))
         || chb_invalid (error, _ ("The catalogue has no %s of the kind “%s”"),
                         chb_record_info (thing)->element, thing->kind);
}

static gboolean
audit_purse (const ChbKnight *person, GError **error)
{
  g_autofree char *balance = NULL;

  if (chb_knight_balance (person) >= 0)
    return TRUE;
  balance = chb_money_describe (chb_knight_balance (person));
  return chb_invalid (error, _ ("The books do not balance: the payments leave %s with %s"),
                      chb_text_isolate (person->name), balance);
}

static gboolean
audit_practice (const ChbKnight *person, GError **error)
{
  return (!*person->practice && person->practice_rolls == 0)
         || chb_skill_find (chb_campaign_of (person), person->practice, NULL)
         || chb_invalid (error, _ ("There is no skill “%s”"), person->practice);
}

static gboolean
audit_tournament (const ChbTournament *tournament, GError **error)
{
  const ChbOccasion *close = chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL);

  if (tournament->is_apart)
    return (tournament->lesser && !tournament->closed
            && tournament != CHB_FIRST (ChbTournament, chb_campaign_of (tournament))
            && !CHB_FIRST_OF (ChbEntry, tournament)
            && chb_record_count_referrers (tournament, CHB_KIND_EVENT) == 1
            && chb_record_count_referrers (tournament, CHB_KIND_OCCASION) == 1
            && !CHB_FIRST_OF (ChbOccasion, tournament)->dropped)
           || chb_invalid (error, _ ("What is held afield has one event on one day, and nothing else"));
  if (!close || chb_occasion_is_done (close) != tournament->closed
      || !chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL))
    return chb_invalid (error, _ ("The tournament’s programme lacks its registration or its close"));
  return CHB_FIRST_OF (ChbEvent, tournament) || chb_invalid (error, _ ("The tournament has no event"));
}

static gboolean
audit_event (const ChbEvent *event, GError **error)
{
  int entrants = chb_entrants_count (event);

  if (!chb_event_kind (event))
    return chb_invalid (error, _ ("There is no event called “%s”"), event->kind);
  if (!chb_calendar_find (chb_parent (event), CHB_BUSINESS_EVENT, event))
    return chb_invalid (error, _ ("The event is not on the programme"));
  if (entrants > CHB_MAX_ENTRANTS)
    return chb_invalid (error, _ ("An event takes at most 4,096 entrants"));
  if (!CHB_FIRST_OF (ChbBout, event)
      != (event->stage == CHB_STAGE_OPEN || (entrants == 0 && !chb_belongs_to_battle (event))))
    return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
  return chb_event_format (event)->audit (event, error)
         && (event->stage == CHB_STAGE_OPEN
             || (event->stage == CHB_STAGE_FINISHED) == !chb_bouts_first_open (event)
             || chb_invalid (error, _ ("The event’s stage does not agree with its bouts")));
}

static gboolean
audit_bout (const ChbBout *bout, GError **error)
{
  CHB_FOREACH_SIDE (side)
    if (bout->side[side] && !chb_entrant_find (chb_parent (bout), chb_bout_person (bout, side)))
      return chb_invalid (error, _ ("%s is not entered"),
                          chb_text_isolate (chb_bout_person (bout, side)->name));
  if (bout->winner && bout->winner != bout->side[CHB_SIDE_A] && bout->winner != bout->side[CHB_SIDE_B])
    return chb_invalid (error, _ ("%s is not in this bout"), chb_text_isolate (chb_bout_winner (bout)->name));
  return !bout->voided || chb_bout_has_ended (bout)
         || chb_invalid (error, _ ("Only a finished bout can be set aside"));
}

static gboolean
audit_turn (const ChbTurn *turn, GError **error)
{
  const ChbBout *bout = chb_parent (turn);
  const ChbRules *rules = chb_bout_rules (bout);
  g_autofree ChbContest *state = NULL;
  g_autoptr (GArray) lines = NULL;

  if (chb_bout_has_ended (bout)
      || !(rules->massed || (bout->side[CHB_SIDE_A] && (bout->side[CHB_SIDE_B] || rules->solo))))
    return chb_invalid (error, _ ("The bout is not being played"));
  state = chb_contest_parse (rules, turn->state, error);
  lines = state ? chb_transcript_parse (rules->phrases, turn->lines, error) : NULL;
  return lines != NULL;
}

static gboolean
audit_ransom (const ChbRansom *ransom, GError **error)
{
  ChbMoney received = 0;

  if (ransom->captive == ransom->captor)
    return chb_invalid (error, _ ("Nobody can be his own captor"));
  if (ransom->paid + ransom->pardoned + ransom->credit.served > ransom->amount + ransom->credit.accrued
      || (ransom->traded && ransom->paid > 0))
    return chb_invalid (error, _ ("More has been paid than was owed"));
  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    received += forfeit->value;
  CHB_FOREACH_OF (ChbTransfer, transfer, ransom)
    received += transfer->to == ransom->captor ? transfer->amount : -transfer->amount;
  return received == ransom->paid
         || chb_invalid (error,
                         _ ("What has been paid of the ransom does not agree with its coin and goods"));
}

/* Those go when the estate is given back, so nothing may hang on them in turn. */
static gboolean
follows_an_estate (const ChbDeed *deed)
{
  return deed->what != CHB_DEED_ESTATE && deed->what != CHB_DEED_DEATH && !deed->waits
         && CHB_FIND (ChbDeed, chb_campaign_of (deed), deed->cause)->what == CHB_DEED_ESTATE;
}

static gboolean
audit_debt (const ChbDebt *debt, GError **error)
{
  if (CHB_ID_LETTER (debt->in_place_of) == CHB_KIND_DEBT && debt->in_place_of >= chb_id (debt))
    return chb_invalid (error, _ ("A debt can only take the place of an older one"));
  return debt->paid + debt->pardoned + debt->credit.served <= debt->amount + debt->credit.accrued
         || chb_invalid (error, _ ("More has been paid than was owed"));
}

static gboolean
mends_a_harm (const ChbDeed *deed)
{
  const ChbDeed *harm = CHB_FIND (ChbDeed, chb_campaign_of (deed), deed->cause);

  return harm->what == CHB_DEED_HARM && harm->subject == deed->subject;
}

static gboolean
audit_deed (const ChbDeed *deed, GError **error)
{
  static const ChbKind causes[CHB_N_DEED_KINDS] = {
    [CHB_DEED_HELD] = CHB_KIND_OCCASION,    [CHB_DEED_TITLE] = CHB_KIND_BOUT,
    [CHB_DEED_INFECTION] = CHB_KIND_INJURY, [CHB_DEED_MENDING] = CHB_KIND_DEED,
    [CHB_DEED_AMENDMENT] = CHB_KIND_INJURY, [CHB_DEED_REFUSAL] = CHB_KIND_OCCASION,
  };
  gboolean needs_fief =
      deed->what == CHB_DEED_SUCCESSION || deed->what == CHB_DEED_REVERSION || deed->what == CHB_DEED_GRANT;
  gboolean needs_house = deed->what == CHB_DEED_HEADSHIP || deed->what == CHB_DEED_EXTINCTION;
  gboolean can_wait =
      chb_deed_is_happening (deed) || deed->what == CHB_DEED_IMPROVEMENT || deed->what == CHB_DEED_DEATH
      || deed->what == CHB_DEED_KNIGHTING || deed->what == CHB_DEED_HOUSEHOLD || deed->what == CHB_DEED_GRANT
      || deed->what == CHB_DEED_AGEING || deed->what == CHB_DEED_DEATHBED || chb_deed_is_of_a_default (deed);

  return ((deed->subject || deed->what == CHB_DEED_HELD)
          && (!causes[deed->what] || CHB_ID_LETTER (deed->cause) == (int) causes[deed->what])
          && (deed->what != CHB_DEED_HARM || !deed->cause || CHB_ID_LETTER (deed->cause) == CHB_KIND_INJURY)
          && ((deed->what != CHB_DEED_HARM && deed->what != CHB_DEED_MENDING && deed->what != CHB_DEED_AGEING)
              || deed->figure < CHB_N_ATTRIBUTES)
          && (deed->what != CHB_DEED_APPOINTMENT || deed->figure <= CHB_POST_MARSHAL)
          && ((deed->what < CHB_DEED_ESTATE && !deed->waits)
              || CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT)
          && (CHB_ID_LETTER (deed->cause) != CHB_KIND_DEED
              || (deed->what == CHB_DEED_MENDING ? mends_a_harm (deed) : follows_an_estate (deed)))
          && chb_deed_is_of_a_debt (deed)
                 == (CHB_ID_LETTER (deed->cause) == CHB_KIND_DEBT
                     || CHB_ID_LETTER (deed->cause) == CHB_KIND_RANSOM)
          && (deed->fief || !needs_fief) && (deed->house || !needs_house) && (can_wait || !deed->waits))
         || chb_invalid (error, _ ("The deed lacks its subject, its cause or its figure"));
}

static gboolean
has_figures_of_the_months (const ChbDeed *deed)
{
  switch (deed->what)
    {
    case CHB_DEED_MONTH:
      return deed->figure < CHB_N_PASTIMES
             && (deed->figure != CHB_PASTIME_TRAVEL || deed->value < CHB_N_LEVELS);
    case CHB_DEED_RECURRING:
      return deed->figure < CHB_N_PAYDAYS && deed->value <= CHB_RECURRING_OTHER;
    case CHB_DEED_INVITATION:
      return deed->fief != 0;
    case CHB_DEED_OFFER:
      return CHB_ID_LETTER (deed->cause) == CHB_KIND_HORSE;
    default:
      return TRUE;
    }
}

static gboolean
audit_deed_of_the_months (const ChbDeed *deed, GError **error)
{
  if (deed->what == CHB_DEED_IMPROVEMENT && deed->waits
      && !chb_skill_find (chb_campaign_of (deed), deed->skill, NULL))
    return chb_invalid (error, _ ("There is no skill “%s”"), deed->skill);
  return !chb_deed_is_of_the_months (deed)
         || (CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT && has_figures_of_the_months (deed)
             && (!chb_deed_is_happening (deed) || (deed->from && deed->from != deed->subject)))
         || chb_invalid (error, _ ("The deed lacks its subject, its cause or its figure"));
}

static gboolean
audit_record (gconstpointer record, GError **error)
{
  ChbValue from, to;

  switch (chb_kind (record))
    {
    case CHB_KIND_KNIGHT:
      return audit_purse (record, error) && audit_kit (record, error) && audit_practice (record, error)
             && chb_image_check (((const ChbKnight *) record)->portrait, error)
             && chb_image_check (((const ChbKnight *) record)->arms_picture, error);
    case CHB_KIND_HORSE:
      return audit_possession (record, error)
             && chb_image_check (((const ChbHorse *) record)->portrait, error);
    case CHB_KIND_WEAPON:
      return audit_possession (record, error) && audit_weapon (record, error);
    case CHB_KIND_ABILITY:
      return chb_ability_audit (record, error);
    case CHB_KIND_MASTERY:
      return chb_mastery_audit (record, error);
    case CHB_KIND_TOURNAMENT:
      return audit_tournament (record, error);
    case CHB_KIND_EVENT:
      return audit_event (record, error);
    case CHB_KIND_BOUT:
      return audit_bout (record, error);
    case CHB_KIND_TURN:
      return audit_turn (record, error);
    case CHB_KIND_EFFECT:
      return chb_effect_read (record, &from, &to, error) != NULL;
    case CHB_KIND_FORMER:
      return chb_former_read (record, &from, error) != NULL;
    case CHB_KIND_OCCASION:
      return (((const ChbOccasion *) record)->business == CHB_BUSINESS_EVENT)
                 == (((const ChbOccasion *) record)->event != 0)
             || chb_invalid (error, _ ("An occasion names an event if, and only if, that is its business"));
    case CHB_KIND_DEED:
      return audit_deed (record, error) && audit_deed_of_the_months (record, error);
    case CHB_KIND_RECURRING:
      return chb_recurring_audit (record, error);
    case CHB_KIND_RANSOM:
      return audit_ransom (record, error);
    case CHB_KIND_WAGER:
      return chb_wager_audit (record, error);
    case CHB_KIND_DEBT:
      return audit_debt (record, error);
    default:
      return !chb_is_possession (record) || audit_possession (record, error);
    }
}

gboolean
chb_audit (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  *culprit = &campaign->record;
  if (!CHB_FIRST (ChbTournament, campaign))
    return chb_invalid (error, _ ("The campaign has no tournament"));
  if (!audit_rules (campaign, culprit, error))
    return FALSE;
  /* A kind comes after those that it relies on. */
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    for (*culprit = chb_campaign_next (campaign, CHB_ID (*kind, 0)); *culprit;
         *culprit = chb_campaign_next (campaign, (*culprit)->id))
      if (!audit_record (*culprit, error))
        return FALSE;
  return TRUE;
}

gboolean
chb_audit_transcripts (const ChbCampaign *campaign, const ChbRecord **culprit, GError **error)
{
  CHB_FOREACH (ChbBout, bout, campaign)
    {
      g_autoptr (GArray) lines =
          chb_transcript_parse (chb_bout_rules (bout)->phrases, bout->transcript, error);

      *culprit = &bout->record;
      if (!lines)
        return FALSE;
    }
  CHB_FOREACH (ChbInjury, injury, campaign)
    {
      g_autoptr (GArray) rolls = chb_wound_rolls (injury, error);

      *culprit = &injury->record;
      if (!rolls)
        return FALSE;
    }
  return TRUE;
}
