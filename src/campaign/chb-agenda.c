#include "campaign/chb-agenda.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-pas.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-news-filter.h"
#include "campaign/chb-year.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/months/chb-recurring-payments.h"
#include "play/money/chb-obligation.h"
#include "play/tournament/chb-programme.h"

static void
tell_of_notes (GArray *agenda, const ChbViewer *viewer, const ChbCampaign *campaign, ChbDate first,
               ChbDate last)
{
  CHB_FOREACH (ChbNote, note, campaign)
    if (chb_journal_sees (viewer, note))
      for (ChbDate date = chb_note_next_day (note, first - 1); date && date <= last;
           date = chb_note_next_day (note, date))
        chb_news_add (agenda, CHB_TOPIC_REMINDERS, date, note, chb_journal_line (viewer, note));
}

/* A pas d'armes stands on each of its days. */
static void
tell_of_challenge (GArray *agenda, const ChbViewer *viewer, const ChbOccasion *occasion, ChbDate first,
                   ChbDate last)
{
  const ChbEvent *challenge = chb_occasion_event (occasion);
  ChbDate opens = chb_pas_first_day (challenge);
  ChbDate closes = challenge->stage == CHB_STAGE_FINISHED ? occasion->date : opens + challenge->days - 1;

  for (ChbDate date = MAX (first, opens); date <= MIN (last, closes); date++)
    chb_news_add (agenda, CHB_TOPIC_TOURNAMENT, date, occasion, chb_challenge_title (viewer, challenge));
}

static void
tell_of_occasions (GArray *agenda, const ChbViewer *viewer, const ChbCampaign *campaign, ChbDate first,
                   ChbDate last)
{
  CHB_FOREACH (ChbOccasion, occasion, campaign)
    {
      const ChbTournament *tournament = chb_parent (occasion);
      const char *title = chb_occasion_title (occasion);

      if (chb_belongs_to_challenge (occasion))
        tell_of_challenge (agenda, viewer, occasion, first, last);
      else if (occasion->date >= first && occasion->date <= last && !occasion->dropped)
        chb_news_add (agenda, CHB_TOPIC_TOURNAMENT, occasion->date, occasion,
                      tournament->lesser && !tournament->is_apart
                          ? g_strdup_printf (_ ("%s: %s"), chb_text_isolate (tournament->name), title)
                          : g_strdup (title));
    }
}

static void
tell_of_ransoms (GArray *agenda, const ChbCampaign *campaign, ChbDate date, const ChbViewer *viewer)
{
  const ChbRansom *example = NULL;
  int crowd = 0;

  CHB_FOREACH_OPEN (ChbRansom, ransom, campaign)
    if (chb_obligation_read (ransom).next_due == date && chb_viewer_singles_out_ransom (viewer, ransom))
      chb_tell_of_debt (agenda, viewer, ransom);
    else if (chb_obligation_read (ransom).next_due == date && crowd++ == 0)
      example = ransom;
  if (example)
    chb_news_add (
        agenda, CHB_TOPIC_MONEY, date, example,
        g_strdup_printf (ngettext ("%d ransom falls due", "%d ransoms fall due", (gulong) crowd), crowd));
}

static GArray *
tell_of_days (const ChbViewer *viewer, gconstpointer data)
{
  const ChbNewsSpan *span = data;
  const ChbCampaign *campaign = span->campaign;
  ChbDate first = span->first, last = span->last;
  GArray *agenda = chb_news_new ();

  tell_of_occasions (agenda, viewer, campaign, first, last);
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (chb_obligation_read (debt).next_due >= first && chb_obligation_read (debt).next_due <= last)
      chb_tell_of_debt (agenda, viewer, debt);
  for (ChbDate date = first; date <= last; date++)
    {
      CHB_FOREACH (ChbRecurring, payment, campaign)
        if (chb_viewer_sees_secrets (viewer) && chb_recurring_falls_on (payment, date))
          chb_news_add (agenda, CHB_TOPIC_MONEY, date, chb_recurring_person (payment),
                        chb_recurring_title (viewer, payment));
      tell_of_ransoms (agenda, campaign, date, viewer);
      if (date == chb_year_income_day (campaign, chb_date_year (date)))
        chb_news_add (agenda, CHB_TOPIC_MONEY, date, NULL, g_strdup (_ ("Incomes are paid")));
    }
  tell_of_notes (agenda, viewer, campaign, first, last);
  chb_news_sort_by_date (agenda);
  return agenda;
}

GArray *
chb_agenda (const ChbCampaign *campaign, ChbDate first, ChbDate last, const ChbViewer *viewer)
{
  return chb_news_gather (viewer, campaign, tell_of_days, &(ChbNewsSpan){ campaign, first, last });
}

GArray *
chb_agenda_of_fixtures (const ChbCampaign *campaign)
{
  GArray *agenda = chb_news_new ();

  CHB_FOREACH (ChbNote, note, campaign)
    if (!note->bout)
      chb_news_add (agenda, CHB_TOPIC_REMINDERS, note->date, note, chb_journal_line (&chb_gm_viewer, note));
  tell_of_occasions (agenda, &chb_gm_viewer, campaign, 0, CHB_LAST_DATE);
  chb_news_sort_by_date (agenda);
  return agenda;
}
