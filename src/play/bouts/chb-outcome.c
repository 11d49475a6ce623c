#include "play/bouts/chb-outcome.h"

#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-item.h"
#include "model/records/chb-tournament.h"
#include "model/records/chb-turn.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-rivals.h"
#include "play/money/chb-bequests.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-wound-care.h"
#include "rules/contest/chb-transcript.h"

static void
award_prize (const ChbBout *cause, ChbKnight *champion)
{
  const ChbEvent *event = chb_parent (cause);
  const ChbGear *gear = chb_event_prize_gear (event);
  ChbMoney prize = chb_event_prize_worth (event);
  ChbPayment payment = {
    CHB_REASON_PRIZE, CHB_ACCOUNT_EXCHEQUER, chb_id (champion), prize, cause, event->kind
  };

  if (gear)
    {
      ChbPossession *thing = chb_grant (champion, gear, 1, cause);

      if (chb_kind (thing) == CHB_KIND_ITEM)
        CHB_SET ((ChbItem *) thing, value, prize);
      /* A lance joins a bundle that he has already. */
      if (*event->prize.name && gear->role != CHB_ROLE_LANCE)
        CHB_SET_TEXT (thing, name, event->prize.name);
      payment.to = CHB_ACCOUNT_WORLD;
      payment.subject = gear->row.key;
    }
  chb_pay (chb_campaign_of (cause), &payment, NULL);
}

static void
record_wound (const ChbBout *bout, gpointer patient, const ChbWoundFigures *wound)
{
  if (patient && chb_wound_figures_are_valid (wound))
    chb_add_injury (patient, wound->place, wound->flank, wound->aspect, wound->severity, wound->points, bout);
}

static void
record_harm (const ChbBout *bout, const ChbLine *line, const ChbContest *contest)
{
  ChbKnight *person = chb_bout_person (bout, line->who);
  ChbHorse *horse = CHB_FIND (ChbHorse, chb_campaign_of (bout), (ChbId) contest->side[line->who].horse.tag);

  if (line->code == CHB_CODE_WOUND)
    record_wound (bout, person, &line->figures.wound);
  else if (line->code == CHB_CODE_HORSE_WOUND)
    record_wound (bout, horse, &line->figures.wound);
  else if (line->code == CHB_CODE_KILLED)
    chb_outcome_kill (bout, person);
  else if (line->code == CHB_CODE_HORSE_KILLED)
    chb_outcome_kill_horse (bout, horse);
}

static gboolean
follows_from_the_result (const ChbEffect *effect)
{
  return CHB_ID_LETTER (effect->target) == CHB_KIND_ENTRANT || CHB_ID_LETTER (effect->target) == CHB_KIND_ITEM
         || g_str_equal (effect->field, "renown") || g_str_equal (effect->field, "worn")
         || (g_str_equal (effect->field, "parent") && chb_id_parse (effect->from));
}

/* How many of the things that an effect gave its owner he has since parted with. */
static int
count_missing (const ChbEffect *effect, ChbId *receiver)
{
  const ChbRecord *thing = chb_campaign_find (chb_campaign_of (effect), effect->target);
  ChbValue from, to;
  const ChbField *field = chb_effect_read (effect, &from, &to, NULL);

  *receiver = g_str_equal (field->name, "parent") ? (ChbId) to.number : thing->parent;
  if (g_str_equal (field->name, "quantity"))
    return (int) (to.number - from.number) - chb_possession_count (thing);
  return thing->parent != *receiver ? 1 : 0;
}

/* Who bought the weapon or shield for the bout, if it is now another's. */
static ChbId
find_seller (const ChbEffect *effect, const ChbPossession *thing)
{
  ChbValue from, to;
  const ChbField *field = chb_effect_read (effect, &from, &to, NULL);
  ChbId buyer = 0;

  if (!g_str_equal (field->name, "quantity") || to.number < from.number)
    return 0;
  CHB_FOREACH_OF (ChbTransfer, transfer, chb_parent (effect))
    if (transfer->reason == CHB_REASON_PURCHASE && g_str_equal (transfer->subject, thing->kind))
      {
        if (transfer->from == thing->record.parent)
          return 0;
        buyer = transfer->from;
      }
  return buyer;
}

/* Someone who has parted with a thing that he should never have had pays for it instead. */
static void
revert (ChbEffect *effect)
{
  ChbCampaign *campaign = chb_campaign_of (effect);
  const ChbPossession *thing = chb_campaign_find (campaign, effect->target);
  ChbId seller = find_seller (effect, thing), receiver = seller;
  int missing = seller ? 1 : count_missing (effect, &receiver);

  if (missing > 0 && CHB_FIND (ChbKnight, campaign, receiver))
    chb_pay_or_owe (campaign, &(ChbPayment){ CHB_REASON_CORRECTION, receiver, CHB_ACCOUNT_WORLD,
                                             missing * chb_possession_price (thing), .subject = thing->kind,
                                             .quantity = missing });
  if (!seller)
    chb_effect_revert (effect);
  chb_remove (effect);
}

void
chb_outcome_conclude (ChbBout *bout, ChbKnight *winner, ChbEnding ending)
{
  g_autofree char *transcript = chb_transcript_shorten (chb_bout_rules (bout)->phrases, bout->transcript);

  chb_outcome_clear_turns (bout);
  CHB_SET_TEXT (bout, transcript, transcript);
  CHB_SET (bout, ending, ending);
  CHB_SET (bout, winner, chb_id (winner));
  CHB_SET (bout, date, chb_campaign_of (bout)->today);
  CHB_SET (bout, night, chb_campaign_count (chb_campaign_of (bout), CHB_KIND_NIGHT));
  chb_rivals_note_defeat (bout);
  chb_event_format (chb_parent (bout))->advance (bout);
  chb_wagers_settle (chb_parent (bout));
}

static gboolean
has_fought_in (const ChbEvent *event, const ChbKnight *person)
{
  CHB_FOREACH_NEWEST_OF (ChbBout, bout, person)
    if (chb_parent (bout) == event && chb_bout_was_fought (bout))
      return TRUE;
  return FALSE;
}

void
chb_outcome_place (const ChbBout *cause, const ChbKnight *person, int place)
{
  ChbEntrant *entrant = chb_entrant_find (chb_parent (cause), person);

  if (entrant && (person->state != CHB_STATE_DEAD || has_fought_in (chb_parent (cause), person)))
    CHB_CAUSE (cause, entrant, place, place);
}

void
chb_outcome_finish_event (const ChbBout *cause, ChbKnight *champion)
{
  ChbEvent *event = chb_parent (cause);

  CHB_SET (event, stage, CHB_STAGE_FINISHED);
  if (champion)
    {
      chb_outcome_place (cause, champion, 1);
      CHB_CAUSE (cause, champion, renown, champion->renown + chb_event_row (event)->renown);
      award_prize (cause, champion);
      chb_deed_add (chb_campaign_of (cause), CHB_DEED_TITLE, champion, cause);
    }
}

void
chb_outcome_record (ChbBout *bout, const GArray *lines, const ChbContest *contest)
{
  const ChbPhrase *phrases = chb_bout_rules (bout)->phrases;
  g_autoptr (GArray) kept = chb_transcript_abridge (phrases, lines);
  g_autoptr (GString) text = g_string_new (bout->transcript);

  chb_transcript_append_text (phrases, kept, text);
  CHB_SET_TEXT (bout, transcript, text->str);
  CHB_FOREACH_SIDE (side)
    if (contest && bout->side[side])
      CHB_SET (bout, mount[side],
               chb_id (CHB_FIND (ChbHorse, chb_campaign_of (bout), (ChbId) contest->side[side].horse.tag)));
  for (guint i = 0; contest && i < lines->len; i++)
    if (g_array_index (lines, ChbLine, i).kind == CHB_LINE_NOTE)
      record_harm (bout, &g_array_index (lines, ChbLine, i), contest);
}

void
chb_outcome_note (ChbBout *bout, ChbSide who, ChbCode code, int figure)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbDice dice = { .transcript = lines };

  chb_dice_note (&dice, who, code, CHB_FIGURES (figure));
  chb_outcome_record (bout, lines, NULL);
}

void
chb_outcome_clear_turns (ChbBout *bout)
{
  while (chb_bout_is_under_way (bout))
    chb_remove (CHB_FIRST_OF (ChbTurn, bout));
  CHB_SET (bout, asked, 0);
}

void
chb_outcome_revert (const ChbBout *bout, gboolean keep_harm)
{
  g_autoptr (GPtrArray) effects = g_ptr_array_new ();

  if (!keep_harm)
    chb_bequests_give_back_for (bout);
  /* Refunds come first, so that they can meet what reverting an effect may charge. An amendment may have left
   * a debt too, and stands whole. */
  CHB_FOREACH_OF (ChbTransfer, transfer, bout)
    if (keep_harm ? transfer->reason == CHB_REASON_PRIZE : transfer->reason != CHB_REASON_CORRECTION)
      chb_transfer_reverse (transfer);
  /* Between two people all the harm is recorded first, so whatever comes later, such as a horse for a prize,
   * is of the result too. */
  CHB_FOREACH_OF (ChbEffect, effect, bout)
    if (!keep_harm || follows_from_the_result (effect)
        || (effects->len > 0 && chb_event_is_paired (chb_parent (bout))))
      g_ptr_array_add (effects, effect);
  for (guint i = effects->len; i > 0; i--)
    revert (effects->pdata[i - 1]);
  chb_rivals_revert (bout, keep_harm);
  while (!keep_harm && CHB_FIRST_OF (ChbInjury, bout))
    chb_erase_injury (CHB_FIRST_OF (ChbInjury, bout));
  for (ChbDeed *deed = CHB_FIRST_OF (ChbDeed, bout), *next; deed; deed = next)
    {
      next = chb_record_next_referrer (bout, chb_id (deed));
      if (!keep_harm || deed->what == CHB_DEED_TITLE)
        chb_remove (deed);
    }
}

void
chb_outcome_take_back (ChbBout *bout, gboolean keep_harm)
{
  ChbEvent *event = chb_parent (bout);

  chb_outcome_revert (bout, keep_harm);
  chb_outcome_clear_turns (bout);
  if (!keep_harm)
    {
      CHB_SET_TEXT (bout, transcript, "");
      CHB_FOREACH_SIDE (side)
        CHB_SET (bout, mount[side], 0);
    }
  CHB_SET (bout, ending, CHB_ENDING_NONE);
  CHB_SET (bout, winner, 0);
  CHB_SET (bout, score, 0);
  CHB_SET (bout, date, 0);
  CHB_SET (bout, night, 0);
  CHB_SET (bout, ruled, FALSE);
  CHB_SET (event, stage, CHB_STAGE_DRAWN);
  chb_event_format (event)->retreat (bout);
  chb_wagers_settle (event);
}

void
chb_outcome_kill (const ChbBout *cause, ChbKnight *person)
{
  if (!person || person->state == CHB_STATE_DEAD)
    return;
  CHB_CAUSE (cause, person, state, CHB_STATE_DEAD);
  chb_deed_add (chb_campaign_of (cause), CHB_DEED_DEATH, person, cause);
  chb_rivals_note_death (person, cause);
}

void
chb_outcome_kill_horse (const ChbBout *cause, ChbHorse *horse)
{
  if (!horse || horse->dead)
    return;
  CHB_CAUSE (cause, horse, dead, TRUE);
  chb_deed_add (chb_campaign_of (cause), CHB_DEED_DEATH, horse, cause);
}
