#include "report/screen/chb-views.h"
#include "play/challenge/chb-duel.h"

#include "campaign/chb-calendar.h"
#include "campaign/chb-news.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/odds/chb-forecast.h"
#include "play/tournament/chb-programme.h"

#define MOST_PAGES 3 /* of the standings, among the day's views */
#define MOST_CHAMPIONS 3

static void
add (GArray *views, ChbViewKind kind, gconstpointer subject, int page)
{
  ChbView view = { kind, chb_id (subject), .page = page };

  g_array_append_val (views, view);
}

static gboolean
has_begun (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (chb_bout_was_fought (bout))
      return TRUE;
  return FALSE;
}

/* The one that has been drawn, or else the last that was finished today. */
static const ChbEvent *
event_of_the_day (const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign), *last = NULL;

  if (next && next->event && next->date <= campaign->today
      && chb_occasion_event (next)->stage == CHB_STAGE_DRAWN)
    return chb_occasion_event (next);
  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (occasion->date == campaign->today && occasion->event && !occasion->dropped
        && has_begun (chb_occasion_event (occasion)) && (!last || chb_occasion_compare (last, occasion) < 0))
      last = occasion;
  return last ? chb_occasion_event (last) : NULL;
}

/* The one whose fees have been collected, or are to be today. */
static const ChbTournament *
tournament_of_the_day (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (occasion->business == CHB_BUSINESS_REGISTRATION && occasion->date <= campaign->today
        && !occasion->dropped && !((const ChbTournament *) chb_parent (occasion))->closed)
      return chb_parent (occasion);
  return NULL;
}

static const ChbTournament *
tournament_of (const ChbView *self, const ChbCampaign *campaign)
{
  const ChbTournament *tournament =
      self->subject ? CHB_FIND (ChbTournament, campaign, self->subject) : tournament_of_the_day (campaign);

  if (!tournament && self->kind == CHB_VIEW_PROGRAMME)
    tournament = chb_tournament_coming (campaign);
  return tournament ? tournament : chb_calendar_current_tournament (campaign);
}

/* Without one of its own: the day's, or else the next on the programme. */
static const ChbEvent *
event_of (const ChbView *self, const ChbCampaign *campaign)
{
  const ChbEvent *event =
      self->subject ? CHB_FIND (ChbEvent, campaign, self->subject) : event_of_the_day (campaign);
  const ChbOccasion *next = chb_calendar_next (campaign);

  if (self->subject || (event && (self->kind != CHB_VIEW_ODDS || event->stage != CHB_STAGE_FINISHED)))
    return event;
  return next && next->event ? chb_occasion_event (next)
                             : CHB_FIRST_OF (ChbEvent, chb_calendar_current_tournament (campaign));
}

static ChbReportRequest
request_of (const ChbView *self, const ChbCampaign *campaign)
{
  const ChbEvent *event = CHB_FIND (ChbEvent, campaign, self->event);

  return (ChbReportRequest){ tournament_of (self, campaign), .runs_to_today = TRUE,
                             .event = event && chb_report_suits (self->report, event) ? event : NULL };
}

static void
add_event (GArray *views, const ChbEvent *event)
{
  g_autoptr (ChbSlide) standings = chb_standings_slide (event, 0);
  const ChbBout *next = chb_bouts_first_open (event);
  const ChbBout *teams = chb_event_kind (event)->teams.rules ? chb_event_team_bout (event) : NULL;

  if (chb_event_is_duel (event))
    {
      add (views, CHB_VIEW_BOUT, CHB_FIRST_OF (ChbBout, event), 0);
      return;
    }
  if (chb_event_champion (event))
    add (views, CHB_VIEW_CHAMPION, event, 0);
  else if (next && chb_bout_is_ready (next) && has_begun (event) && !teams)
    add (views, CHB_VIEW_BOUT, next, 0);
  if (teams && chb_bout_was_fought (teams))
    add (views, CHB_VIEW_BOUT, teams, 0);
  for (int page = 0; page < MIN (standings->n_pages, MOST_PAGES) && standings->items->len > 0; page++)
    add (views, CHB_VIEW_STANDINGS, event, page);
  if (!chb_is_held_apart (event) && chb_forecast_is_possible (event, NULL))
    add (views, CHB_VIEW_ODDS, event, 0);
}

GArray *
chb_views_of_the_day (const ChbCampaign *campaign)
{
  GArray *views = g_array_new (FALSE, FALSE, sizeof (ChbView));
  const ChbEvent *event = event_of_the_day (campaign);
  const ChbTournament *tournament = tournament_of_the_day (campaign);

  if (event)
    add_event (views, event);
  if (tournament && (!event || views->len == 0 || event->stage == CHB_STAGE_FINISHED))
    add (views, CHB_VIEW_PROGRAMME, tournament, 0);
  if (views->len == 0)
    add (views, CHB_VIEW_BANNER, NULL, 0);
  return views;
}

gboolean
chb_deed_is_mourned (const ChbDeed *deed)
{
  return deed && chb_is_death_of_a_person (deed)
         && CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject)->state == CHB_STATE_DEAD;
}

void
chb_views_of_deeds (const ChbCampaign *campaign, guint after, guint last, GArray *views)
{
  ChbView deaths = { CHB_VIEW_DEATHS, CHB_ID (CHB_KIND_DEED, after + 1), CHB_ID (CHB_KIND_DEED, last) };
  guint first = views->len;
  const ChbBout *final = NULL;
  gboolean has_deaths = FALSE;

  for (guint serial = after + 1; serial <= last; serial++)
    {
      const ChbDeed *deed = CHB_FIND (ChbDeed, campaign, CHB_ID (CHB_KIND_DEED, serial));
      const ChbBout *bout = deed ? CHB_FIND (ChbBout, campaign, deed->cause) : NULL;

      has_deaths |= chb_deed_is_mourned (deed);
      if (bout && deed->what == CHB_DEED_TITLE)
        add (views, CHB_VIEW_CHAMPION, chb_parent (final = bout), 0);
      if (views->len - first > MOST_CHAMPIONS)
        g_array_remove_index (views, first);
    }
  if (has_deaths)
    g_array_insert_val (views, first, deaths);
  /* A final that played itself is still worth seeing. */
  if (final && chb_event_is_knockout (chb_parent (final)) && chb_bout_was_fought (final) && first == 0
      && views->len == 1U + has_deaths)
    g_array_prepend_val (views, ((ChbView){ CHB_VIEW_BOUT, chb_id (final) }));
}

const ChbEvent *
chb_view_event_of_odds (const ChbView *self, const ChbCampaign *campaign)
{
  const ChbEvent *event = self->kind == CHB_VIEW_ODDS ? event_of (self, campaign) : NULL;
  ChbReportRequest request;

  if (self->kind != CHB_VIEW_REPORT || !(self->report->options & CHB_REPORT_TAKES_FORECAST))
    return event && chb_forecast_is_possible (event, NULL) ? event : NULL;
  request = request_of (self, campaign);
  return chb_report_event_of_odds (&request);
}

static ChbSlide *
compose_deaths (const ChbView *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) deeds = g_ptr_array_new ();

  for (ChbId id = self->subject; id <= self->last_deed; id++)
    if (chb_deed_is_mourned (CHB_FIND (ChbDeed, campaign, id)))
      g_ptr_array_add (deeds, CHB_FIND (ChbDeed, campaign, id));
  return deeds->len > 0 ? chb_deaths_slide (deeds) : NULL;
}

static ChbSlide *
compose_report (const ChbView *self, const ChbCampaign *campaign, const ChbSimulation *forecast)
{
  ChbReportRequest request = request_of (self, campaign);

  request.forecast = forecast;
  return chb_report_slide (self->report, request, self->page);
}

ChbSlide *
chb_view_compose (const ChbView *self, const ChbCampaign *campaign, guint n_lines, const GArray *wishes,
                  const ChbSimulation *forecast)
{
  gpointer subject = self->subject ? chb_campaign_find (campaign, self->subject) : NULL;

  switch (self->kind)
    {
    case CHB_VIEW_PROGRAMME:
      return chb_programme_slide (tournament_of (self, campaign), self->page);
    case CHB_VIEW_STANDINGS:
      return event_of (self, campaign) ? chb_standings_slide (event_of (self, campaign), self->page) : NULL;
    case CHB_VIEW_ODDS:
      return chb_odds_slide (chb_view_event_of_odds (self, campaign), forecast);
    case CHB_VIEW_BOUT:
      return subject ? chb_bout_slide (subject, chb_bout_has_ended (subject) ? G_MAXUINT : n_lines, wishes)
                     : NULL;
    case CHB_VIEW_CHAMPION:
      return subject && chb_event_champion (subject) ? chb_champion_slide (subject) : NULL;
    case CHB_VIEW_DEATHS:
      return compose_deaths (self, campaign);
    case CHB_VIEW_PERSON:
      return subject ? chb_person_slide (subject) : NULL;
    case CHB_VIEW_REPORT:
      return compose_report (self, campaign, forecast);
    default:
      return chb_banner_slide (campaign);
    }
}
