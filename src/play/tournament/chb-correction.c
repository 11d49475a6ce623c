#include "play/tournament/chb-correction.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-note.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-wagers.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wager-text.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

static void
clear_consequence (gpointer data)
{
  g_free (((ChbConsequence *) data)->text);
}

static void
add (GArray *preview, ChbConsequenceKind kind, char *text)
{
  ChbConsequence consequence = { kind, text };

  g_array_append_val (preview, consequence);
}

/* The bout, then those that hang on it. */
static GPtrArray *
branch_of (const ChbBout *bout)
{
  GPtrArray *branch = chb_event_format (chb_parent (bout))->dependents (bout);

  g_ptr_array_insert (branch, 0, (gpointer) bout);
  return branch;
}

static void
preview_harm (GArray *preview, const ChbBout *bout)
{
  CHB_FOREACH_OF (ChbInjury, injury, bout)
    {
      g_autofree char *wound = chb_describe_injury (injury);

      add (preview, CHB_CONSEQUENCE_WOUND,
           g_strdup_printf (_ ("%s: %s, %d IP"),
                            chb_shown_name_of (chb_campaign_of (injury), injury->record.parent), wound,
                            injury->points));
    }
  CHB_FOREACH_OF (ChbDeed, deed, bout)
    if (deed->what == CHB_DEED_DEATH && CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT)
      add (
          preview, CHB_CONSEQUENCE_WOUND,
          g_strdup_printf (_ ("The death of %s"), chb_shown_name_of (chb_campaign_of (bout), deed->subject)));
}

static void
preview_payment (GArray *preview, ChbConsequenceKind kind, const ChbTransfer *transfer, const char *who)
{
  g_autofree char *what = chb_transfer_describe (chb_screen_viewer (transfer), transfer);
  g_autofree char *amount = chb_money_describe (transfer->amount);

  if (!chb_transfer_is_reversed (transfer))
    add (preview, kind, g_strdup_printf ("%s — %s, %s", who, what, amount));
}

static void
preview_purchases (GArray *preview, const ChbBout *bout)
{
  CHB_FOREACH_OF (ChbTransfer, transfer, bout)
    if (transfer->reason == CHB_REASON_PURCHASE)
      preview_payment (preview, CHB_CONSEQUENCE_PURCHASE, transfer,
                       chb_shown_name_of (chb_campaign_of (bout), transfer->from));
}

static void
preview_ransoms (GArray *preview, const ChbBout *bout)
{
  CHB_FOREACH_OF (ChbRansom, ransom, bout)
    add (preview, CHB_CONSEQUENCE_RANSOM,
         g_strdup_printf (_ ("%s is held to ransom by %s"), chb_shown_name (chb_ransom_captive (ransom)),
                          chb_shown_name (chb_ransom_captor (ransom))));
}

/* Whichever bout is set aside, the event is open again. */
static void
preview_prize (GArray *preview, const ChbEvent *event)
{
  const ChbTransfer *prize = chb_event_prize (event);

  if (prize && chb_event_champion (event))
    preview_payment (preview, CHB_CONSEQUENCE_PRIZE, prize, chb_shown_name (chb_event_champion (event)));
}

static void
preview_wagers (GArray *preview, const ChbEvent *event, GPtrArray *branch)
{
  CHB_FOREACH_OF (ChbWager, wager, event)
    if (wager->state != CHB_WAGER_RETURNED
        && (wager->opponent ? g_ptr_array_find (branch, chb_wager_bout (wager), NULL)
                            : wager->state != CHB_WAGER_OPEN))
      add (preview, CHB_CONSEQUENCE_WAGER, chb_wager_describe (chb_screen_viewer (wager), wager));
}

static void
keep_as_void (const ChbBout *bout)
{
  ChbBout *copy = CHB_ADD (ChbBout, chb_campaign_of (bout), NULL);

  for (const ChbField *field = chb_record_info (bout)->fields; field->name; field++)
    chb_set_field (copy, field, chb_field_get (field, bout));
  CHB_SET (copy, voided, TRUE);
  while (CHB_FIRST_OF (ChbNote, bout))
    {
      ChbNote *note = CHB_FIRST_OF (ChbNote, bout);

      CHB_SET (note, bout, chb_id (copy));
    }
}

static void
set_aside (ChbBout *bout, gboolean keep_harm)
{
  if (chb_bout_has_ended (bout))
    {
      keep_as_void (bout);
      CHB_SET (bout, attempt, bout->attempt + 1);
    }
  chb_outcome_take_back (bout, keep_harm);
}

static gboolean
is_later (const ChbEvent *event, const ChbEvent *than)
{
  int days = chb_event_date (event) - chb_event_date (than);

  return days != 0 ? days > 0 : chb_id (event) > chb_id (than);
}

gboolean
chb_correction_is_possible (const ChbBout *bout, ChbCorrection correction, GError **error)
{
  const ChbEvent *event = chb_parent (bout);
  const ChbTournament *tournament = chb_parent (event);
  g_autoptr (GPtrArray) branch = NULL;

  if (!chb_bout_has_ended (bout) || bout->ending == CHB_ENDING_BYE || bout->voided)
    return chb_refuse (error, _ ("Only a finished bout can be set aside"));
  if (!chb_tournament_check_open (tournament, error))
    return FALSE;
  if (tournament->is_apart && bout->date != chb_campaign_of (bout)->today)
    return chb_refuse (error, _ ("It can be fought again only on its own day"));
  CHB_FOREACH_OF (ChbEvent, later, tournament)
    if (is_later (later, event) && chb_draw_has_begun (later))
      return chb_refuse (error, _ ("A later event has begun: %s"), chb_event_title (later));
  branch = branch_of (bout);
  for (guint i = 0; i < branch->len; i++)
    if (!chb_captures_can_withdraw (branch->pdata[i], error))
      return FALSE;
  return correction == CHB_CORRECTION_REPLAY || (chb_bout_loser (bout) && bout->ending != CHB_ENDING_REFUSED)
         || chb_refuse (error, _ ("There is no other side to give it to"));
}

GArray *
chb_correction_preview (const ChbBout *bout, ChbCorrection correction)
{
  g_autoptr (GPtrArray) branch = branch_of (bout);
  GArray *preview = g_array_new (FALSE, FALSE, sizeof (ChbConsequence));

  g_array_set_clear_func (preview, clear_consequence);
  for (guint i = 0; i < branch->len; i++)
    {
      const ChbBout *each = branch->pdata[i];
      gboolean whole = i > 0 || correction == CHB_CORRECTION_REPLAY;
      g_autofree char *title = chb_bout_title (each);
      g_autofree char *outcome = chb_describe_bout (chb_screen_viewer (each), each);

      if (chb_bout_has_ended (each) || chb_bout_is_under_way (each))
        add (preview, CHB_CONSEQUENCE_BOUT, g_strdup_printf (_ ("%s: %s"), title, outcome));
      if (whole)
        {
          preview_harm (preview, each);
          preview_purchases (preview, each);
          preview_ransoms (preview, each);
        }
    }
  for (guint i = 0; i < branch->len; i++)
    CHB_FOREACH_OF (ChbTransfer, stake, branch->pdata[i])
      if (stake->reason == CHB_REASON_DUEL)
        preview_payment (preview, CHB_CONSEQUENCE_PRIZE, stake,
                         chb_shown_name_of (chb_campaign_of (bout), stake->to));
  preview_prize (preview, chb_parent (bout));
  preview_wagers (preview, chb_parent (bout), branch);
  return preview;
}

gboolean
chb_correct (ChbBout *bout, ChbCorrection correction, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), correction == CHB_CORRECTION_REPLAY
                                                                               ? _ ("Replay the Bout")
                                                                               : _ ("Give the Bout Away"));
  g_autoptr (GPtrArray) branch = NULL;
  ChbKnight *loser = chb_bout_loser (bout);

  if (!chb_correction_is_possible (bout, correction, error))
    return FALSE;
  /* From the last backwards: taking a bout back may remove those of later rounds. */
  branch = branch_of (bout);
  for (guint i = branch->len - 1; i > 0; i--)
    set_aside (branch->pdata[i], FALSE);
  set_aside (bout, correction == CHB_CORRECTION_AWARD);

  if (correction == CHB_CORRECTION_AWARD)
    {
      CHB_SET (bout, ruled, TRUE);
      chb_outcome_note (bout, bout->side[CHB_SIDE_A] == chb_id (loser) ? CHB_SIDE_A : CHB_SIDE_B,
                        CHB_CODE_AWARDED, 0);
      chb_outcome_conclude (bout, loser, CHB_ENDING_AWARDED);
    }
  return chb_change_commit (change);
}
