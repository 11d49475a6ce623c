#include "report/screen/chb-slide-show.h"

#include "campaign/chb-owed-rolls.h"
#include "model/store/chb-change.h"
#include "play/odds/chb-forecast.h"
#include "report/screen/chb-bout-watch.h"

#define NEWS_SECONDS 9
#define HURRIED_NEWS_SECONDS 4 /* when a bout waits behind it */

/* A change to any of these is a step in play. */
#define PLAY_KINDS                                                                                           \
  (CHB_KIND_BIT (CHB_KIND_BOUT) | CHB_KIND_BIT (CHB_KIND_TURN) | CHB_KIND_BIT (CHB_KIND_EVENT)               \
   | CHB_KIND_BIT (CHB_KIND_OCCASION) | CHB_KIND_BIT (CHB_KIND_CAMPAIGN))

struct _ChbSlideShow
{
  ChbCampaign *campaign;
  double wait;
  ChbView pin;
  gboolean is_blank;

  /* What has changed, and how much of it the GM has let stand. Deeds count by their serial numbers. */
  guint64 revision, kinds;
  ChbBoutWatch watch;
  guint deeds_seen, deeds_cleared;
  gboolean is_held, play_has_moved, is_bout_stale;
  double held_since;
  GArray *wishes;
  ChbId wishes_bout;

  /* What is shown */
  ChbSlide *slide, *blank;
  ChbView view;
  double shown_at;
  gboolean is_stale, is_news, is_roll, is_asked_for;
  GArray *news; /* of ChbView: what is still to be announced */
  int turn;     /* among the day's views */

  ChbSimulation *forecast;
  ChbId forecast_event;
};

static void
on_changed (ChbSlideShow *self, guint64 kinds)
{
  /* Hide Secrets announces every kind, and changes none. */
  if (kinds != G_MAXUINT64)
    self->kinds |= kinds;
}

static const ChbDeed *
deed_at (const ChbSlideShow *self, guint serial)
{
  return CHB_FIND (ChbDeed, self->campaign, CHB_ID (CHB_KIND_DEED, serial));
}

static void
clear_deeds (ChbSlideShow *self, guint last)
{
  if (self->pin.kind == CHB_VIEW_PLAY && last > self->deeds_cleared)
    chb_views_of_deeds (self->campaign, self->deeds_cleared, last, self->news);
  self->deeds_cleared = MAX (self->deeds_cleared, last);
}

/* He has read what the result would do, and accepted it. */
static void
announce_result (ChbSlideShow *self, ChbId bout)
{
  ChbView view = { CHB_VIEW_BOUT, bout };
  guint last = self->deeds_cleared;

  /* The screen does not fall behind a GM who accepts one result after another. */
  for (guint i = self->news->len; i > 0; i--)
    if (g_array_index (self->news, ChbView, i - 1).kind == CHB_VIEW_BOUT)
      g_array_remove_index (self->news, i - 1);
  if (self->pin.kind == CHB_VIEW_PLAY)
    g_array_append_val (self->news, view);
  else if (self->pin.kind == CHB_VIEW_BOUT && self->pin.subject == bout)
    self->is_asked_for = TRUE;
  while (last < self->deeds_seen
         && (!chb_deed_is_mourned (deed_at (self, last + 1)) || deed_at (self, last + 1)->cause == bout))
    last++;
  clear_deeds (self, last);
}

static void
notice_changes (ChbSlideShow *self, double now)
{
  gboolean is_undone = chb_history_redo_name (self->campaign) != NULL;
  gboolean is_play = (self->kinds & PLAY_KINDS) != 0;
  guint n_deeds = chb_campaign_last_serial (self->campaign, CHB_KIND_DEED);
  ChbId bout = self->watch.bout;
  ChbWatchNews news;

  self->kinds = 0;
  if (self->revision == chb_history_revision (self->campaign))
    return;
  self->revision = chb_history_revision (self->campaign);
  self->is_held = TRUE;
  self->held_since = now;
  self->play_has_moved |= is_play;
  g_clear_pointer (&self->forecast, chb_simulation_unref);

  self->deeds_cleared = MIN (self->deeds_cleared, n_deeds);
  if (is_undone)
    g_array_set_size (self->news, 0);
  else if (is_play)
    clear_deeds (self, MIN (self->deeds_seen, n_deeds));
  self->deeds_seen = n_deeds;

  news = chb_bout_watch_update (&self->watch, self->campaign, is_undone);
  self->is_bout_stale |= news != CHB_WATCH_NOTHING;
  if (news == CHB_WATCH_ACCEPTED)
    announce_result (self, bout);
}

static gboolean
holds_something_grave (const ChbSlideShow *self)
{
  for (guint serial = self->deeds_cleared + 1; serial <= self->deeds_seen; serial++)
    if (chb_deed_is_mourned (deed_at (self, serial)))
      return TRUE;
  return chb_bout_watch_is_grave (&self->watch);
}

/* Takes the slide, and returns whether there was one. */
static gboolean
put (ChbSlideShow *self, ChbSlide *slide, ChbView view, double now)
{
  if (!slide)
    return FALSE;
  g_clear_pointer (&self->slide, chb_slide_unref);
  self->slide = slide;
  self->view = view;
  self->shown_at = now;
  self->is_news = self->is_roll = self->is_stale = self->is_asked_for = FALSE;
  return TRUE;
}

/* Returns whether the forecast that a view needs is done, and begins it if need be. */
static gboolean
has_forecast (ChbSlideShow *self, const ChbView *view)
{
  const ChbEvent *event = chb_view_event_of_odds (view, self->campaign);

  if (event && (!self->forecast || self->forecast_event != chb_id (event)))
    {
      g_clear_pointer (&self->forecast, chb_simulation_unref);
      self->forecast = chb_forecast_new (event);
      self->forecast_event = chb_id (event);
    }
  return !event || chb_simulation_is_done (self->forecast);
}

static gboolean
show (ChbSlideShow *self, ChbView view, double now)
{
  guint n_lines = view.subject == self->watch.bout ? self->watch.n_cleared : 0;

  return put (self,
              chb_view_compose (&view, self->campaign, n_lines,
                                view.subject == self->wishes_bout ? self->wishes : NULL, self->forecast),
              view, now);
}

/* A bout that the table has had no part in is held up only to save someone, which is the GM's secret. */
static gboolean
follows_a_bout (const ChbSlideShow *self)
{
  return self->watch.bout && (self->watch.n_cleared > 0 || !self->watch.is_over);
}

static gboolean
show_news (ChbSlideShow *self, double now)
{
  gboolean is_hurried =
      follows_a_bout (self)
      || (self->news->len > 0 && g_array_index (self->news, ChbView, 0).kind == CHB_VIEW_BOUT);
  if (self->is_news && now < self->shown_at + (is_hurried ? HURRIED_NEWS_SECONDS : NEWS_SECONDS))
    return TRUE;
  while (self->news->len > 0)
    {
      ChbView view = g_array_index (self->news, ChbView, 0);

      g_array_remove_index (self->news, 0);
      if (show (self, view, now))
        return self->is_news = TRUE;
    }
  return FALSE;
}

static gboolean
show_roll (ChbSlideShow *self, double now)
{
  gconstpointer record = chb_owed_rolls_next (self->campaign);

  if (self->is_roll && !self->is_stale)
    return TRUE;
  self->is_roll = record && put (self, chb_roll_slide (record), (ChbView){ CHB_VIEW_PROGRAMME }, now);
  return self->is_roll;
}

static void
show_the_day (ChbSlideShow *self, double now)
{
  g_autoptr (GArray) views = NULL;
  ChbView view;
  int count;

  if (!self->is_stale && !self->is_news && !self->is_roll)
    {
      if (now < self->shown_at + CHB_SLIDE_SECONDS)
        return;
      self->turn++;
    }
  self->is_stale = TRUE;
  views = chb_views_of_the_day (self->campaign);
  count = (int) views->len;
  view = g_array_index (views, ChbView, (self->turn % count + count) % count);
  if (has_forecast (self, &view))
    show (self, view, now);
}

static void
follow_play (ChbSlideShow *self, double now, ChbGmState state)
{
  if (show_news (self, now))
    return;
  if (follows_a_bout (self))
    {
      if (self->is_bout_stale || self->is_news || self->is_stale)
        show (self, (ChbView){ CHB_VIEW_BOUT, self->watch.bout }, now);
      self->is_bout_stale = FALSE;
    }
  else if ((!self->is_held || self->is_asked_for) && !(state == CHB_GM_PASSES_TIME && show_roll (self, now)))
    show_the_day (self, now);
}

static void
keep_to_the_pin (ChbSlideShow *self, double now)
{
  gboolean is_live = self->pin.kind == CHB_VIEW_BOUT && self->pin.subject == self->watch.bout;
  gboolean is_ready;

  if (!self->is_asked_for && !(self->is_stale && !self->is_held) && !(is_live && self->is_bout_stale))
    return;
  is_ready = has_forecast (self, &self->pin);
  if (is_ready || self->is_asked_for)
    {
      if (!show (self, self->pin, now))
        chb_slide_show_pin (self, (ChbView){ CHB_VIEW_PLAY });
      else
        self->pin.page = self->slide->page;
    }
  self->is_stale |= !is_ready;
  self->is_bout_stale = FALSE;
}

ChbSlideShow *
chb_slide_show_new (ChbCampaign *campaign, double now)
{
  ChbSlideShow *self = g_new0 (ChbSlideShow, 1);

  self->campaign = campaign;
  self->wait = CHB_USUAL_WAIT;
  self->revision = chb_history_revision (campaign);
  self->deeds_seen = self->deeds_cleared = chb_campaign_last_serial (campaign, CHB_KIND_DEED);
  self->news = g_array_new (FALSE, FALSE, sizeof (ChbView));
  self->wishes = g_array_new (FALSE, FALSE, sizeof (ChbLine));
  self->blank = chb_slide_new (CHB_SLIDE_BLANK, NULL);
  self->slide = chb_slide_ref (self->blank);
  self->is_stale = self->is_asked_for = TRUE;
  chb_bout_watch_update (&self->watch, campaign, FALSE);
  self->is_held = self->watch.bout != 0;
  self->held_since = now;
  g_signal_connect_swapped (campaign, "changed", G_CALLBACK (on_changed), self);
  chb_slide_show_advance (self, now, CHB_GM_IS_FREE);
  return self;
}

void
chb_slide_show_free (ChbSlideShow *self)
{
  g_signal_handlers_disconnect_by_data (self->campaign, self);
  chb_bout_watch_clear (&self->watch);
  chb_slide_unref (self->slide);
  chb_slide_unref (self->blank);
  g_array_unref (self->news);
  g_array_unref (self->wishes);
  g_clear_pointer (&self->forecast, chb_simulation_unref);
  g_free (self);
}

void
chb_slide_show_advance (ChbSlideShow *self, double now, ChbGmState state)
{
  notice_changes (self, now);
  /* While he asks for a player's roll he is not making a ruling. */
  if (state == CHB_GM_DELIBERATES || (state == CHB_GM_PASSES_TIME && !chb_owed_rolls_next (self->campaign)))
    self->held_since = now;
  else if (chb_slide_show_get_hold (self) == CHB_HOLD_BRIEFLY && now >= self->held_since + self->wait)
    chb_slide_show_release (self);

  if (self->pin.kind != CHB_VIEW_PLAY)
    keep_to_the_pin (self, now);
  if (self->pin.kind == CHB_VIEW_PLAY)
    follow_play (self, now, state);
}

ChbSlide *
chb_slide_show_get_slide (const ChbSlideShow *self)
{
  return self->is_blank ? self->blank : self->slide;
}

ChbSimulation *
chb_slide_show_get_work (const ChbSlideShow *self)
{
  return self->forecast && !chb_simulation_is_done (self->forecast) ? self->forecast : NULL;
}

ChbHold
chb_slide_show_get_hold (const ChbSlideShow *self)
{
  if (!self->is_held)
    return CHB_HOLD_NONE;
  return self->wait < 0 || holds_something_grave (self) ? CHB_HOLD_FOR_THE_GM : CHB_HOLD_BRIEFLY;
}

double
chb_slide_show_get_wait (const ChbSlideShow *self)
{
  return self->wait;
}

void
chb_slide_show_set_wait (ChbSlideShow *self, double seconds)
{
  self->wait = seconds;
}

void
chb_slide_show_release (ChbSlideShow *self)
{
  if (!self->is_held)
    return;
  chb_bout_watch_release (&self->watch);
  clear_deeds (self, self->deeds_seen);
  if (self->play_has_moved)
    self->turn = 0;
  self->is_held = self->play_has_moved = FALSE;
  self->is_stale = TRUE;
}

void
chb_slide_show_pin (ChbSlideShow *self, ChbView view)
{
  self->pin = view;
  self->turn = 0;
  self->is_news = FALSE;
  self->is_stale = self->is_asked_for = TRUE;
  g_array_set_size (self->news, 0);
}

ChbView
chb_slide_show_get_pin (const ChbSlideShow *self)
{
  return self->pin;
}

ChbView
chb_slide_show_get_view (const ChbSlideShow *self)
{
  return self->view;
}

void
chb_slide_show_turn (ChbSlideShow *self, int by)
{
  if (self->pin.kind != CHB_VIEW_PLAY)
    self->pin.page += by;
  else if (!self->is_news)
    self->turn += by;
  self->is_news = FALSE;
  self->is_stale = self->is_asked_for = TRUE;
}

void
chb_slide_show_set_blank (ChbSlideShow *self, gboolean is_blank)
{
  self->is_blank = is_blank;
}

void
chb_slide_show_set_wishes (ChbSlideShow *self, ChbId bout, const ChbLine *wishes, guint count)
{
  /* Only the question that the players can see already may change. */
  self->is_bout_stale |= self->slide->bout == bout && self->watch.bout == bout && self->slide->who
                         && (count > 0 || self->wishes->len > 0)
                         && self->revision == chb_history_revision (self->campaign)
                         && self->watch.n_cleared == self->watch.lines->len;
  self->wishes_bout = bout;
  g_array_append_vals (g_array_set_size (self->wishes, 0), wishes, count);
}
