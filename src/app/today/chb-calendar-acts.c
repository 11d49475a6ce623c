#include <glib/gi18n.h>

#include "app/chb-acts.h"
#include "app/today/chb-next.h"
#include "model/chb-change.h"
#include "model/chb-ransom.h"
#include "model/chb-turn.h"
#include "play/chb-calendar.h"
#include "play/chb-draw.h"
#include "play/chb-event-kind.h"
#include "play/chb-exchequer.h"
#include "play/chb-story.h"

static gboolean
has_players (const ChbEvent *event)
{
  CHB_FOREACH (ChbTurn, turn, chb_campaign_of (event))
    if (chb_parent (chb_parent (turn)) == event)
      return !event->automatic;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 0 && chb_entrant_person (entrant)->player)
      return !event->automatic;
  return FALSE;
}

/* The order of going in an event for one is not worth stopping for. */
static gboolean
awaits_its_draw (const ChbEvent *event)
{
  return event->stage == CHB_STAGE_OPEN
         && (chb_event_is_knockout (event) || chb_event_kind (event)->battle.rules);
}

static void
take_toast (GtkWidget *window, char *text)
{
  chb_toast_done (window, text);
  g_free (text);
}

static void
announce_event (GtkWidget *window, const ChbEvent *event)
{
  const ChbKnight *champion = chb_event_champion (event);
  const ChbBout *bout = chb_event_bout_of_note (event);

  chb_show (window, bout ? (gconstpointer) bout : event);
  if (champion)
    take_toast (window, g_strdup_printf (_ ("%s: %s"), _ (chb_event_kind (event)->champion), champion->name));
  else if (!bout)
    take_toast (window, g_strdup_printf (_ ("%s: nobody has entered"), chb_event_title (event)));
}

static void
announce_fees (GtkWidget *window, const ChbOccasion *occasion)
{
  g_autofree char *revenue = chb_money_describe (chb_exchequer_revenue (chb_parent (occasion)));

  chb_show (window, occasion);
  take_toast (window, g_strdup_printf (_ ("The fees come to %s"), revenue));
}

/* Leads to the ransoms that are still open, if there are any. */
static void
announce_close (GtkWidget *window, const ChbCampaign *campaign)
{
  ChbRansomTotals totals = { 0 };
  ChbRansom *shown = NULL;
  g_autofree char *owed = NULL;

  CHB_FOREACH (ChbRansom, ransom, campaign)
    {
      chb_ransom_totals_add (&totals, ransom);
      if (chb_ransom_outstanding (ransom) > 0 && (!shown || chb_ransom_involves_player (ransom)))
        shown = ransom;
    }
  if (!shown)
    {
      chb_toast_done (window, _ ("The tournament has closed"));
      return;
    }
  owed = chb_money_describe (totals.outstanding);
  chb_show (window, shown);
  take_toast (window, g_strdup_printf (ngettext ("The tournament has closed with %d ransom open, for %s",
                                                 "The tournament has closed with %d ransoms open, for %s",
                                                 (gulong) totals.open),
                                       totals.open, owed));
}

static void
advance_by (GtkWidget *window, ChbCampaign *campaign, int days)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *today = NULL;
  ChbBout *waiting;

  chb_calendar_advance (campaign, days, CHB_TABLE_PRESENT, &waiting, &error);
  if (!chb_went_well (window, error))
    return;
  today = chb_date_describe (campaign->today);
  if (waiting)
    {
      chb_show (window, waiting);
      chb_toast (window, _ ("The day cannot end until this bout has been played"));
    }
  else
    take_toast (window, g_strdup_printf (_ ("It is now %s"), today));
}

static void
advance_day (GtkWidget *window, gpointer campaign)
{
  advance_by (window, campaign, 1);
}

static void
advance_tenday (GtkWidget *window, gpointer campaign)
{
  advance_by (window, campaign, 10);
}

/* Goes to the event's day and, unless something earlier needs the table, draws it or runs it. */
static void
work_on_event (GtkWidget *window, ChbEvent *event, const ChbDrawMethod *draw, ChbRunLength length)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (event), draw ? _ ("Draw") : _ ("Run the Event"));
  g_autoptr (GError) error = NULL;
  ChbBout *waiting;

  if (chb_calendar_reach (chb_calendar_find (chb_parent (event), CHB_BUSINESS_EVENT, event),
                          CHB_TABLE_PRESENT, &waiting, &error)
      && !waiting)
    {
      if (draw)
        chb_draw (event, *draw, &error);
      else
        chb_run_event (event, CHB_TABLE_PRESENT, length, &waiting, &error);
    }
  if (!chb_went_well (window, error))
    return;
  chb_change_commit (change);
  if (waiting)
    chb_show (window, waiting);
  else
    announce_event (window, event);
}

static void
draw_at_random (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, &(ChbDrawMethod){ CHB_DRAW_RANDOM }, CHB_RUN_ROUND);
}

static void
draw_seeded (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, &(ChbDrawMethod){ CHB_DRAW_SEEDED }, CHB_RUN_ROUND);
}

static void
run_round (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, NULL, CHB_RUN_ROUND);
}

static void
hold (GtkWidget *window, gpointer record)
{
  ChbOccasion *occasion = record;
  ChbEvent *event = chb_occasion_event (occasion);
  g_autoptr (GError) error = NULL;
  ChbBout *waiting;

  if (event)
    {
      work_on_event (window, event, awaits_its_draw (event) ? &(ChbDrawMethod){ CHB_DRAW_RANDOM } : NULL,
                     CHB_RUN_TO_THE_END);
      return;
    }
  chb_calendar_hold (occasion, CHB_TABLE_PRESENT, &waiting, &error);
  if (!chb_went_well (window, error))
    return;
  if (waiting)
    chb_show (window, waiting);
  else if (occasion->business == CHB_BUSINESS_REGISTRATION)
    announce_fees (window, occasion);
  else if (occasion->business == CHB_BUSINESS_CLOSE)
    announce_close (window, chb_campaign_of (occasion));
  else
    chb_toast_done (window, _ ("The invitations have gone out"));
}

static void
do_next (GtkWidget *window, gpointer campaign)
{
  if (chb_campaign_count (campaign, CHB_KIND_KNIGHT) == 0)
    chb_toast (window, _ ("Bring in your knights first"));
  else if (chb_calendar_next (campaign))
    hold (window, chb_calendar_next (campaign));
}

const ChbAct chb_calendar_acts[] = {
  { "next", "c", do_next },
  { "hold", "o", hold },
  { "advance-day", "c", advance_day },
  { "advance-tenday", "c", advance_tenday },
  { "draw-at-random", "v", draw_at_random },
  { "draw-seeded", "v", draw_seeded },
  { "run-round", "v", run_round },
  { 0 },
};

ChbNextStep
chb_next_step (const ChbOccasion *occasion)
{
  const ChbEvent *event = chb_occasion_event (occasion);

  if (occasion->business == CHB_BUSINESS_INVITATIONS)
    return (ChbNextStep){ _ ("Send the Invitations"),
                          _ ("Time passes until the next tournament is announced.") };
  if (occasion->business == CHB_BUSINESS_REGISTRATION)
    return (ChbNextStep){ _ ("Collect the Fees"),
                          _ ("Everyone pays and is inspected. You see only those who are refused.") };
  if (!event)
    return (ChbNextStep){
      _ ("Close the Tournament"),
      _ ("The Exchequer pays the churches and the costs. After that the results are final.")
    };
  if (chb_entrants_count (event) == 0)
    return (ChbNextStep){ _ ("Pass It Over"),
                          _ ("Nobody has entered. You can enter people on the Tournament page.") };
  if (awaits_its_draw (event) && chb_event_kind (event)->battle.rules)
    return (ChbNextStep){ _ ("Deal the Teams"),
                          _ ("You can still move knights between them, and take command of either.") };
  if (awaits_its_draw (event))
    return (ChbNextStep){ _ ("Make the Draw"),
                          _ ("You can still swap places and add latecomers afterwards.") };
  if (has_players (event))
    return (ChbNextStep){ _ ("Run Until a Player Is Up"),
                          _ ("The crowd plays itself. Nothing is rolled for a player character.") };
  return (ChbNextStep){ _ ("Run to the End"), _ ("No player character is waiting to roll.") };
}

char *
chb_next_label (const ChbOccasion *occasion, const ChbEvent *in_view)
{
  const ChbEvent *event = chb_occasion_event (occasion);

  return event && event != in_view ? g_strdup_printf (_ ("Next: %s"), chb_event_title (event))
                                   : g_strdup (chb_next_step (occasion).button);
}
