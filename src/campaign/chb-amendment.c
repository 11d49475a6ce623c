#include "campaign/chb-amendment.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "campaign/chb-agenda.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"

/* Its first points stay in the record, and what it has healed stays healed. */
static gboolean
amend_wound (ChbInjury *injury, int points, GError **error)
{
  int before = chb_injury_points (injury);

  if (points == before)
    return TRUE;
  CHB_SET (injury, amended, points - injury->points);
  CHB_SET (injury, points_left, CLAMP (injury->points_left + points - before, 0, points));
  chb_deed_set_figures (
      chb_deed_add (chb_campaign_of (injury), CHB_DEED_AMENDMENT, chb_parent (injury), injury), before,
      points);
  return chb_wound_reconcile (injury, error);
}

static void
tell_of_transfer (GArray *news, const ChbViewer *viewer, const ChbTransfer *transfer)
{
  const ChbCampaign *campaign = chb_campaign_of (transfer);
  g_autofree char *what = chb_transfer_describe (viewer, transfer);
  g_autofree char *amount = chb_money_describe (transfer->amount);

  if (!chb_transfer_is_reversed (transfer))
    chb_news_add (news, CHB_TOPIC_MONEY, transfer->date, transfer,
                  g_strdup_printf (_ ("%s — %s from %s to %s"), what, amount,
                                   chb_shown_name_of (campaign, transfer->from),
                                   chb_shown_name_of (campaign, transfer->to)));
}

GArray *
chb_bout_consequences (const ChbBout *bout)
{
  const ChbViewer *viewer = &chb_gm_viewer;
  GArray *news = chb_news_new ();
  g_autoptr (GPtrArray) later =
      bout->voided ? g_ptr_array_new () : chb_event_format (chb_parent (bout))->dependents (bout);
  guint n_played = 0;

  CHB_FOREACH_OF (ChbNote, note, bout)
    chb_news_add (news, CHB_TOPIC_REMINDERS, note->date, note, chb_journal_line (viewer, note));
  for (guint i = 0; i < later->len; i++)
    {
      const ChbBout *each = later->pdata[i];
      g_autofree char *title = NULL, *outcome = NULL;

      if (chb_bout_has_ended (each) && chb_event_is_paired (chb_parent (bout)))
        chb_news_add (news, CHB_TOPIC_TOURNAMENT, each->date, each,
                      g_strdup_printf (_ ("%s — %s"), title = chb_bout_title (each),
                                       outcome = chb_describe_bout (viewer, each)));
      else if (chb_bout_has_ended (each))
        n_played++;
      CHB_FOREACH_OF (ChbDeed, deed, each)
        if (deed->what == CHB_DEED_TITLE)
          chb_tell_of_deed (news, viewer, deed);
    }
  if (n_played > 0)
    chb_news_add (
        news, CHB_TOPIC_TOURNAMENT, 0, NULL,
        g_strdup_printf (ngettext ("%u later go in this event", "%u later goes in this event", n_played),
                         n_played));
  CHB_FOREACH_OF (ChbDeed, deed, bout)
    chb_tell_of_deed (news, viewer, deed);
  CHB_FOREACH_OF (ChbInjury, injury, bout)
    {
      chb_tell_of_wound (news, viewer, injury);
      CHB_FOREACH_OF (ChbDeed, deed, injury)
        chb_tell_of_deed (news, viewer, deed);
    }
  CHB_FOREACH_OF (ChbTransfer, transfer, bout)
    tell_of_transfer (news, viewer, transfer);
  CHB_FOREACH_OF (ChbRansom, ransom, bout)
    chb_tell_of_capture (news, viewer, ransom);
  chb_news_sort_by_topic (news);
  return news;
}

gboolean
chb_amend (const ChbBout *bout, const ChbAmendment *amendment, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (bout);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Amendment"));

  if (!chb_bout_has_ended (bout))
    return chb_refuse (error, _ ("Only a finished bout can be amended"));
  if (*amendment->note == '\0')
    return chb_refuse (error, _ ("An amendment needs a note"));
  if (amendment->amount > 0
      && (amendment->from == 0 || amendment->to == 0 || amendment->from == amendment->to))
    return chb_refuse (error, _ ("Choose two different purses"));
  chb_add_note (campaign, amendment->note, campaign->today, FALSE, bout);
  for (guint i = 0; i < amendment->n_wounds; i++)
    if (!amend_wound (amendment->wounds[i].injury, amendment->wounds[i].points, error))
      return FALSE;
  chb_pay_or_owe (campaign, &(ChbPayment){ CHB_REASON_CORRECTION, amendment->from, amendment->to,
                                           amendment->amount, .cause = bout });
  return chb_change_commit (change);
}
