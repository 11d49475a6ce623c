#include <glib/gi18n.h>

#include "app/today/chb-advance-dialog.h"
#include "app/today/chb-next.h"
#include "app/today/chb-players-entries.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "base/chb-error.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-owed-rolls.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-turn.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-exchequer.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

typedef enum
{
  DRAW_AT_RANDOM,
  DRAW_SEEDED,
  RUN_ROUND,
  RUN_TO_THE_END
} Work;

static gboolean
has_players (const ChbEvent *event)
{
  CHB_FOREACH (ChbTurn, turn, chb_campaign_of (event))
    if (chb_parent (chb_parent (turn)) == event)
      return !event->automatic;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 0 && chb_entrant_person (entrant)->player
        && chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE)
      return !event->automatic;
  return FALSE;
}

/* The order of going in an event for one is not worth stopping for. */
static gboolean
awaits_its_draw (const ChbEvent *event)
{
  return event->stage == CHB_STAGE_OPEN
         && (chb_event_is_paired (event) || chb_event_kind (event)->teams.rules);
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
  const ChbBout *bout = chb_event_main_bout (event);

  chb_show (window, bout ? (gconstpointer) bout : event);
  if (champion)
    take_toast (window, g_strdup_printf (_ ("%s: %s"), _ (chb_event_kind (event)->champion),
                                         chb_shown_name (champion)));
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

static void
advance_day (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = record;

  chb_pass_time (window, campaign, campaign->today + 1);
}

static void
advance_tenday (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = record;

  chb_pass_time (window, campaign, campaign->today + CHB_DAYS_IN_TENDAY);
}

static void
advance_to_next (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = record;

  chb_pass_time (window, campaign, MAX (chb_calendar_next_thing (campaign), campaign->today + 1));
}

static gboolean
apply_date (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbCampaign *campaign = record;

  if (values[0].number <= campaign->today)
    return chb_refuse (error, _ ("Choose a day that is still to come"));
  chb_pass_time (gtk_window_get_transient_for (GTK_WINDOW (form)), campaign, (ChbDate) values[0].number);
  return TRUE;
}

static void
advance_to_date (GtkWidget *window, gpointer record)
{
  static const ChbField date = { CHB_ASK ("date", DATE, N_ ("Date")), .required = TRUE };
  const ChbCampaign *campaign = record;
  ChbForm *form = chb_form_new (window, _ ("Advance to a Date"), _ ("_Advance"), apply_date, record);

  chb_form_set_description (
      form,
      _ ("Time stops on the way for a player’s roll, a death, a debt that falls due, a reminder or something to decide."));
  chb_form_add (form, &date,
                (ChbValue){ .number = MIN (campaign->today + CHB_DAYS_IN_MONTH, CHB_LAST_DATE) });
  chb_form_present (form);
}

static void
make_rolls (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = record;

  if (chb_owed_rolls_next (campaign))
    chb_advance_dialog_report (window, campaign, chb_mark_now (campaign), campaign->today,
                               chb_owed_rolls_next (campaign));
}

static void
explain_halt (GtkWidget *window, const ChbOccasion *occasion, ChbMark start, gpointer halt,
              ChbResumption then)
{
  if (chb_kind (halt) == CHB_KIND_BOUT)
    chb_show (window, halt);
  else if (chb_kind (halt) == CHB_KIND_EVENT)
    chb_ask_for_players_entries (window, halt, then);
  else
    chb_advance_dialog_report (window, chb_campaign_of (occasion), start, occasion->date, halt);
}

/* Goes to the event's day and, unless something earlier needs the table, draws it or runs it. */
static void
work_on_event (GtkWidget *window, gpointer event, int work)
{
  gboolean draw = work == DRAW_AT_RANDOM || work == DRAW_SEEDED;
  const ChbOccasion *occasion = CHB_FIRST_OF (ChbOccasion, event);
  ChbMark start = chb_mark_now (chb_campaign_of (event));
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (event), draw ? _ ("Draw") : _ ("Run the Event"));
  g_autoptr (GError) error = NULL;
  ChbBout *waiting = NULL;
  ChbRecord *halt;

  if (chb_calendar_reach (occasion, CHB_TABLE_PRESENT, &halt, &error) && !halt)
    {
      if (draw)
        chb_draw (event, work == DRAW_SEEDED ? CHB_DRAW_SEEDED : CHB_DRAW_RANDOM, &error);
      else
        chb_run_event (event, CHB_TABLE_PRESENT, work == RUN_ROUND ? CHB_RUN_ROUND : CHB_RUN_TO_THE_END,
                       &waiting, &error);
    }
  if (!chb_went_well (window, error))
    return;
  chb_change_commit (change);
  if (halt || waiting)
    explain_halt (window, occasion, start, halt ? halt : CHB_RECORD (waiting),
                  (ChbResumption){ work_on_event, chb_id (event), work });
  else
    announce_event (window, event);
}

static void
draw_at_random (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, DRAW_AT_RANDOM);
}

static void
draw_seeded (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, DRAW_SEEDED);
}

static void
run_round (GtkWidget *window, gpointer event)
{
  work_on_event (window, event, RUN_ROUND);
}

/* An occasion that is no event. */
static void
do_business (GtkWidget *window, gpointer record, int unused)
{
  ChbOccasion *occasion = record;
  ChbMark start = chb_mark_now (chb_campaign_of (occasion));
  g_autoptr (GError) error = NULL;
  ChbRecord *halt;

  chb_calendar_hold (occasion, CHB_TABLE_PRESENT, &halt, &error);
  if (!chb_went_well (window, error))
    return;
  if (halt)
    explain_halt (window, occasion, start, halt, (ChbResumption){ do_business, chb_id (occasion) });
  else if (occasion->business == CHB_BUSINESS_REGISTRATION)
    announce_fees (window, occasion);
  else if (occasion->business == CHB_BUSINESS_CLOSE)
    chb_advance_dialog_after_close (window, chb_parent (occasion));
  else
    chb_advance_dialog_report (window, chb_campaign_of (occasion), start, occasion->date, NULL);
}

static void
hold (GtkWidget *window, gpointer occasion)
{
  ChbEvent *event = chb_occasion_event (occasion);

  if (event)
    work_on_event (window, event, awaits_its_draw (event) ? DRAW_AT_RANDOM : RUN_TO_THE_END);
  else
    do_business (window, occasion, 0);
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
  { "next", CHB_KINDS (CHB_KIND_CAMPAIGN), do_next, TRUE },
  { "hold", CHB_KINDS (CHB_KIND_OCCASION), hold, TRUE },
  { "advance-day", CHB_KINDS (CHB_KIND_CAMPAIGN), advance_day, TRUE },
  { "advance-tenday", CHB_KINDS (CHB_KIND_CAMPAIGN), advance_tenday, TRUE },
  { "advance-to-next", CHB_KINDS (CHB_KIND_CAMPAIGN), advance_to_next, TRUE },
  { "advance-to-date", CHB_KINDS (CHB_KIND_CAMPAIGN), advance_to_date, TRUE },
  { "make-rolls", CHB_KINDS (CHB_KIND_CAMPAIGN), make_rolls, TRUE },
  { "draw-at-random", CHB_KINDS (CHB_KIND_EVENT), draw_at_random, TRUE },
  { "draw-seeded", CHB_KINDS (CHB_KIND_EVENT), draw_seeded, TRUE },
  { "run-round", CHB_KINDS (CHB_KIND_EVENT), run_round, TRUE },
  { 0 },
};

ChbNextStep
chb_next_step (const ChbOccasion *occasion)
{
  const ChbEvent *event = chb_occasion_event (occasion);

  if (occasion->business == CHB_BUSINESS_INVITATIONS)
    return (ChbNextStep){
      _ ("Send the Invitations"),
      _ ("Time passes until then. The field ages and refits, some retire, and newcomers arrive.")
    };
  if (occasion->business == CHB_BUSINESS_REGISTRATION)
    return (ChbNextStep){ _ ("Collect the Fees"),
                          _ ("Everyone pays and is inspected. You see only those who are refused.") };
  if (!event)
    return (ChbNextStep){
      _ ("Close the Tournament"),
      _ ("The Exchequer pays the churches and the costs. After that the results are final.")
    };
  if (chb_is_held_apart (event))
    return (ChbNextStep){ _ ("Take the Field"),
                          has_players (event)
                              ? _ ("The players roll for their own knights.")
                              : _ ("It plays itself. To play it by hand, begin it on the Field page.") };
  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    if (chb_viewer_knows (chb_screen_viewer (person), person) && chb_event_waits_for (event, person))
      return (ChbNextStep){ _ ("Ask the Players"),
                            _ ("They say which events they enter, and then it begins.") };
  if (chb_entrants_count (event) == 0)
    return (ChbNextStep){ _ ("Pass It Over"),
                          _ ("Nobody has entered. You can enter people on the Tournament page.") };
  if (awaits_its_draw (event) && chb_event_kind (event)->teams.rules)
    return (ChbNextStep){ _ ("Deal the Teams"),
                          _ ("You can still move knights between them, and take command of either.") };
  if (awaits_its_draw (event))
    return (ChbNextStep){ _ ("Make the Draw"),
                          _ ("You can still swap places and add latecomers afterwards.") };
  if (has_players (event))
    return (ChbNextStep){ _ ("Run Until a Player Is Up"),
                          _ ("The crowd plays itself, and play stops for each player character.") };
  return (ChbNextStep){ _ ("Run to the End"), _ ("No player character is waiting to roll.") };
}

char *
chb_next_label (const ChbOccasion *occasion, const ChbEvent *in_view)
{
  const ChbEvent *event = chb_occasion_event (occasion);

  return event && event != in_view ? g_strdup_printf (_ ("Next: %s"), chb_event_title (event))
                                   : g_strdup (chb_next_step (occasion).button);
}
