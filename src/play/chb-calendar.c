#include "play/chb-calendar.h"

#include <glib/gi18n-lib.h>

#include "model/chb-change.h"
#include "play/chb-event-kind.h"
#include "play/chb-exchequer.h"
#include "play/chb-ransoms.h"
#include "play/chb-registration.h"
#include "rules/chb-error.h"

static const ChbProgrammeRow *
row_of (const ChbTables *tables, ChbBusiness business, const ChbEvent *event)
{
  return event ? chb_event_row (event) : chb_programme_rows_find (tables->days, chb_businesses[business].key);
}

static ChbDate
date_by_the_rules (const ChbOccasion *occasion)
{
  const ChbProgrammeRow *row =
      row_of (chb_tables_of (occasion), occasion->business, chb_occasion_event (occasion));

  return chb_date (((const ChbTournament *) chb_parent (occasion))->year, row->month + 1, row->day);
}

static void
add_occasion (ChbTournament *tournament, ChbBusiness business, const ChbEvent *event)
{
  ChbOccasion *occasion = CHB_ADD (ChbOccasion, chb_campaign_of (tournament), tournament);

  CHB_SET (occasion, business, business);
  CHB_SET (occasion, event, chb_id (event));
  CHB_SET (occasion, date, date_by_the_rules (occasion));
}

static void
schedule (ChbCampaign *campaign, int year)
{
  ChbTournament *tournament = CHB_ADD (ChbTournament, campaign, NULL);

  CHB_SET (tournament, year, year);
  add_occasion (tournament, CHB_BUSINESS_INVITATIONS, NULL);
  add_occasion (tournament, CHB_BUSINESS_REGISTRATION, NULL);
  for (const ChbEventKind *const *kind = chb_event_kinds; *kind; kind++)
    {
      ChbEvent *event = CHB_ADD (ChbEvent, campaign, tournament);

      CHB_SET_TEXT (event, kind, (*kind)->key);
      add_occasion (tournament, CHB_BUSINESS_EVENT, event);
    }
  add_occasion (tournament, CHB_BUSINESS_CLOSE, NULL);
}

static gboolean
close_tournament (ChbTournament *tournament, ChbAttendance attendance, GError **error)
{
  if (!chb_exchequer_settle (tournament, error))
    return FALSE;
  chb_ransoms_settle_automatically (chb_campaign_of (tournament), attendance);
  CHB_SET (tournament, closed, TRUE);
  if (tournament->year < CHB_LAST_YEAR)
    schedule (chb_campaign_of (tournament), tournament->year + 1);
  return TRUE;
}

/* Before an event is drawn, whoever has come or been mended since the registration is entered too. */
static gboolean
make_last_call (const ChbOccasion *occasion, GError **error)
{
  return !occasion->event || chb_occasion_event (occasion)->stage != CHB_STAGE_OPEN
         || chb_register_everyone (chb_parent (occasion), error);
}

static gboolean
do_business (ChbOccasion *occasion, ChbAttendance attendance, ChbBout **waiting, GError **error)
{
  if (occasion->event)
    return make_last_call (occasion, error)
           && chb_run_event (chb_occasion_event (occasion), attendance, CHB_RUN_TO_THE_END, waiting, error);

  CHB_SET (occasion, done, TRUE);
  if (occasion->business == CHB_BUSINESS_REGISTRATION)
    return chb_register_everyone (chb_parent (occasion), error);
  return occasion->business != CHB_BUSINESS_CLOSE
         || close_tournament (chb_parent (occasion), attendance, error);
}

/* Does what is due by today, up to but not including @last, which may be NULL. */
static gboolean
do_todays_business (ChbCampaign *campaign, const ChbOccasion *last, ChbAttendance attendance,
                    ChbBout **waiting, GError **error)
{
  ChbOccasion *next;

  while (!*waiting && (next = chb_calendar_next (campaign)) && next != last && next->date <= campaign->today)
    if (!do_business (next, attendance, waiting, error))
      return FALSE;
  return TRUE;
}

static gboolean
step (ChbCampaign *campaign, ChbAttendance attendance, ChbBout **waiting, GError **error)
{
  if (campaign->today == CHB_LAST_DATE)
    return chb_refuse (error, _ ("The calendar ends with the year %d"), CHB_LAST_YEAR);
  if (!do_todays_business (campaign, NULL, attendance, waiting, error))
    return FALSE;
  if (!*waiting)
    CHB_SET (campaign, today, campaign->today + 1);
  return TRUE;
}

ChbCampaign *
chb_campaign_found (const ChbTables *stock_tables, gint64 seed, int year)
{
  ChbCampaign *campaign = chb_campaign_new (stock_tables);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  ChbOccasion *invitations;

  CHB_SET (campaign, seed, seed);
  schedule (campaign, year);
  invitations = chb_calendar_next (campaign);
  CHB_SET (campaign, today, invitations->date);
  CHB_SET (invitations, done, TRUE);
  chb_change_commit (change);
  chb_history_reset (campaign, TRUE);
  return campaign;
}

const char *
chb_occasion_title (const ChbOccasion *occasion)
{
  return _ (row_of (chb_tables_of (occasion), occasion->business, chb_occasion_event (occasion))->row.name);
}

ChbOccasion *
chb_calendar_next (const ChbCampaign *campaign)
{
  ChbOccasion *next = NULL;

  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (!chb_occasion_is_done (occasion) && (!next || occasion->date < next->date))
      next = occasion;
  return next;
}

ChbOccasion *
chb_calendar_find (const ChbTournament *tournament, ChbBusiness business, const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
    if (occasion->business == business && occasion->event == chb_id (event))
      return occasion;
  return NULL;
}

ChbTournament *
chb_calendar_current_tournament (const ChbCampaign *campaign)
{
  ChbTournament *current = CHB_FIRST (ChbTournament, campaign);

  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (CHB_FIRST_OF (ChbEntry, tournament))
      current = tournament;
  return current;
}

gboolean
chb_calendar_advance (ChbCampaign *campaign, int days, ChbAttendance attendance, ChbBout **waiting,
                      GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Advance"));

  *waiting = NULL;
  for (int i = 0; i < days && !*waiting; i++)
    if (!step (campaign, attendance, waiting, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_calendar_reach (const ChbOccasion *occasion, ChbAttendance attendance, ChbBout **waiting, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (occasion);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Advance"));

  return chb_calendar_advance (campaign, occasion->date - campaign->today, attendance, waiting, error)
         && (chb_occasion_is_done (occasion)
             || do_todays_business (campaign, occasion, attendance, waiting, error))
         && (*waiting || make_last_call (occasion, error)) && chb_change_commit (change);
}

gboolean
chb_calendar_hold (ChbOccasion *occasion, ChbAttendance attendance, ChbBout **waiting, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (occasion), chb_occasion_title (occasion));

  return chb_calendar_reach (occasion, attendance, waiting, error)
         && (*waiting || chb_occasion_is_done (occasion)
             || do_business (occasion, attendance, waiting, error))
         && chb_change_commit (change);
}

gboolean
chb_calendar_play_year (ChbCampaign *campaign, GError **error)
{
  const ChbTournament *tournament = chb_tournament_coming (campaign);
  ChbBout *waiting;

  if (!tournament)
    return chb_refuse (error, _ ("The calendar ends with the year %d"), CHB_LAST_YEAR);
  return chb_calendar_hold (chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL), CHB_TABLE_ABSENT,
                            &waiting, error);
}

void
chb_calendar_follow_rules (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (!chb_occasion_is_done (occasion))
      CHB_SET (occasion, date, MAX (campaign->today, date_by_the_rules (occasion)));
}

int
chb_calendar_windforce (const ChbCampaign *campaign, ChbDate date)
{
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "wind"), date);

  /* On a d10, 1-4 is none, 5-8 one and 9-10 two. */
  return (chb_rng_die (&rng, 10) - 1) / 4;
}
