#include "campaign/chb-calendar.h"
#include "play/tourney/chb-tourney-design.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/chb-horse-fair.h"
#include "campaign/chb-horse-years.h"
#include "campaign/chb-news.h"
#include "campaign/chb-owed-rolls.h"
#include "campaign/chb-year.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/lives/chb-advancement.h"
#include "campaign/lives/chb-ageing.h"
#include "campaign/lives/chb-matters.h"
#include "campaign/lives/chb-prominence.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-note.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-improvement.h"
#include "play/money/chb-defaults.h"
#include "play/money/chb-exchequer.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-skill-rolls.h"
#include "play/people/chb-wound-care.h"
#include "play/tournament/chb-registration.h"

static ChbOccasion *
first_to_hold (const ChbCampaign *campaign, gboolean with_ceremonies)
{
  ChbOccasion *next = NULL;

  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (!chb_occasion_is_done (occasion) && (with_ceremonies || occasion->business != CHB_BUSINESS_CEREMONY)
        && (!next || chb_occasion_compare (occasion, next) < 0))
      next = occasion;
  return next;
}

static void
reward_the_landless (const ChbTournament *royal, ChbAttendance attendance)
{
  CHB_FOREACH (ChbFief, fief, chb_campaign_of (royal))
    chb_propose_grant (fief);
  chb_propose_places (royal);
  chb_matters_settle (chb_campaign_of (royal), attendance);
}

static gboolean
close_tournament (ChbTournament *tournament, ChbAttendance attendance, GError **error)
{
  chb_matters_settle (chb_campaign_of (tournament), attendance);
  if (!chb_exchequer_settle (tournament, error))
    return FALSE;
  chb_ransoms_settle_automatically (chb_campaign_of (tournament), attendance);
  chb_improve_entrants (tournament);
  if (attendance == CHB_TABLE_ABSENT)
    chb_owed_rolls_make_all (chb_campaign_of (tournament));
  if (!tournament->lesser)
    {
      chb_fair_close (chb_campaign_of (tournament));
      reward_the_landless (tournament, attendance);
    }
  chb_programme_conclude (tournament);
  chb_tourney_recur (tournament);
  return TRUE;
}

/* Before an event is drawn, whoever has come or been mended since the registration is entered too, and the
 * players have their say. */
static gboolean
make_last_call (const ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt, GError **error)
{
  ChbEvent *event = chb_occasion_event (occasion);

  if (!event || event->stage != CHB_STAGE_OPEN)
    return TRUE;
  if (!chb_register_everyone (chb_parent (occasion), error))
    return FALSE;
  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    if (attendance == CHB_TABLE_PRESENT && chb_event_waits_for (event, person))
      *halt = CHB_RECORD (event);
  return TRUE;
}

static gboolean
turn_year (const ChbTournament *coming, ChbAttendance attendance, GError **error)
{
  if (!chb_year_turn (coming, attendance, error))
    return FALSE;
  if (attendance == CHB_TABLE_ABSENT)
    chb_owed_rolls_make_all (chb_campaign_of (coming));
  return TRUE;
}

static gboolean
do_business (ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt, GError **error)
{
  ChbBout *waiting = NULL;

  if (occasion->event)
    {
      if (!make_last_call (occasion, attendance, halt, error))
        return FALSE;
      if (*halt)
        return TRUE;
      if (!chb_run_event (chb_occasion_event (occasion), attendance, CHB_RUN_TO_THE_END, &waiting, error))
        return FALSE;
      *halt = CHB_RECORD (waiting);
      return TRUE;
    }
  chb_occasion_mark_held (occasion);
  if (occasion->business == CHB_BUSINESS_INVITATIONS)
    return turn_year (chb_parent (occasion), attendance, error);
  if (occasion->business == CHB_BUSINESS_REGISTRATION
      && !((const ChbTournament *) chb_parent (occasion))->lesser)
    chb_fair_open (chb_campaign_of (occasion));
  if (occasion->business == CHB_BUSINESS_REGISTRATION)
    return chb_register_everyone (chb_parent (occasion), error);
  return occasion->business != CHB_BUSINESS_CLOSE
         || close_tournament (chb_parent (occasion), attendance, error);
}

/* Returns whether time may go on. */
static gboolean
settle_owed_rolls (ChbCampaign *campaign, ChbAttendance attendance, ChbRecord **halt)
{
  if (attendance == CHB_TABLE_ABSENT)
    chb_owed_rolls_make_all (campaign);
  else if (!*halt)
    *halt = chb_owed_rolls_next (campaign);
  return !*halt;
}

/* Does what is due by today, up to but not including @last, which may be NULL. */
static gboolean
do_todays_business (ChbCampaign *campaign, const ChbOccasion *last, ChbAttendance attendance,
                    ChbRecord **halt, GError **error)
{
  ChbOccasion *next;

  while (settle_owed_rolls (campaign, attendance, halt) && (next = first_to_hold (campaign, TRUE))
         && next != last && next->date <= campaign->today)
    if (!do_business (next, attendance, halt, error))
      return FALSE;
  return TRUE;
}

static gboolean
step (ChbCampaign *campaign, ChbAttendance attendance, ChbRecord **halt, GError **error)
{
  ChbMark morning = chb_mark_now (campaign);

  if (campaign->today == CHB_LAST_DATE)
    return chb_refuse (error, _ ("The calendar ends with the year %d"), CHB_LAST_YEAR);
  if (!do_todays_business (campaign, NULL, attendance, halt, error))
    return FALSE;
  if (*halt)
    return TRUE;
  chb_wounds_treat_in_the_evening (campaign);
  chb_matters_settle (campaign, attendance);
  chb_debts_pay_in_the_evening (campaign);
  CHB_SET (campaign, today, campaign->today + 1);
  chb_practice_pass_day (campaign, attendance);
  chb_pastimes_pass_day (campaign);
  chb_wounds_heal_at_dawn (campaign, attendance);
  chb_ageing_pass_day (campaign, attendance);
  chb_debts_reckon_at_dawn (campaign);
  chb_matters_settle (campaign, attendance);
  chb_horses_pass_day (campaign);
  chb_year_pay_incomes (campaign, attendance);
  chb_recurring_pass_day (campaign);
  if (attendance == CHB_TABLE_PRESENT)
    chb_happenings_arise (campaign);
  if (attendance == CHB_TABLE_PRESENT && settle_owed_rolls (campaign, attendance, halt))
    *halt = chb_calendar_alarm (campaign, &morning);
  return TRUE;
}

/* The earliest that falls after @after and before @date, which becomes its day. To stop for a secret would
 * show that there is one, so it keeps to what the window shows. */
static gpointer
first_to_fall_due (const ChbCampaign *campaign, ChbDate after, ChbDate *date)
{
  const ChbViewer *viewer = chb_screen_viewer (campaign);
  gpointer first = NULL;

  CHB_FOREACH_OBLIGATION (record, campaign)
  {
    ChbDate due = chb_obligation_read (record).next_due;

    if (due > after && due < *date
        && (chb_kind (record) == CHB_KIND_DEBT ? chb_viewer_sees_debt (viewer, record)
                                               : chb_ransom_is_notable (record)))
      {
        first = record;
        *date = due;
      }
  }
  CHB_FOREACH (ChbNote, note, campaign)
    {
      ChbDate due = note->reminds && chb_journal_sees (viewer, note) ? chb_note_next_day (note, after) : 0;

      if (due && due < *date)
        {
          first = note;
          *date = due;
        }
    }
  return first;
}

ChbCampaign *
chb_campaign_start (const ChbTables *stock_tables, gint64 seed, int year)
{
  ChbCampaign *campaign = chb_campaign_new (stock_tables);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  ChbOccasion *invitations;

  CHB_SET (campaign, seed, seed);
  chb_programme_schedule_year (campaign, year);
  invitations = chb_calendar_next (campaign);
  CHB_SET (campaign, today, invitations->date);
  CHB_SET (invitations, done, TRUE);
  chb_change_commit (change);
  chb_history_reset (campaign, TRUE);
  return campaign;
}

ChbOccasion *
chb_calendar_next (const ChbCampaign *campaign)
{
  return first_to_hold (campaign, FALSE);
}

ChbTournament *
chb_calendar_current_tournament (const ChbCampaign *campaign)
{
  const ChbOccasion *latest = NULL;

  CHB_FOREACH (ChbTournament, tournament, campaign)
    {
      const ChbOccasion *close = chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL);

      /* A tourney's guests have their entries from the day that it is planned. */
      if (!CHB_FIRST_OF (ChbEntry, tournament)
          || (tournament->lesser && !chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL)->done))
        continue;
      if (!latest
          || (latest->done ? !close->done || chb_occasion_compare (close, latest) > 0
                           : !close->done && chb_occasion_compare (close, latest) < 0))
        latest = close;
    }
  return latest ? chb_parent (latest) : CHB_FIRST (ChbTournament, campaign);
}

/* The old die every month, and time stops only for those whom the table knows. */
static gboolean
is_alarming_death (const ChbDeed *deed)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);

  return chb_is_death_of_a_person (deed)
         && (!chb_deed_is_death_in_bed (deed) || chb_is_notable (person)
             || chb_is_close_to_the_players (&chb_gm_viewer, person));
}

gpointer
chb_calendar_alarm (const ChbCampaign *campaign, const ChbMark *since)
{
  for (ChbDeed *deed = chb_campaign_next (campaign, CHB_ID (CHB_KIND_DEED, since->deeds)); deed;
       deed = chb_campaign_next (campaign, chb_id (deed)))
    if (chb_matter_is_for_the_gm (deed) || is_alarming_death (deed))
      return deed;
  return first_to_fall_due (campaign, since->date, &(ChbDate){ campaign->today + 1 });
}

ChbDate
chb_calendar_next_thing (const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign);
  ChbDate income = chb_year_income_day (campaign, chb_date_year (campaign->today));
  ChbDate date = MIN (next ? MAX (next->date, campaign->today) : CHB_LAST_DATE,
                      income > campaign->today ? income : income + CHB_DAYS_IN_YEAR);

  first_to_fall_due (campaign, campaign->today, &date);
  return date;
}

gboolean
chb_calendar_advance (ChbCampaign *campaign, int days, ChbAttendance attendance, ChbRecord **halt,
                      GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Advance"));

  *halt = NULL;
  for (int i = 0; i < days && !*halt; i++)
    if (!step (campaign, attendance, halt, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_calendar_reach (const ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (occasion);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Advance"));

  return chb_calendar_advance (campaign, occasion->date - campaign->today, attendance, halt, error)
         && (*halt || chb_occasion_is_done (occasion)
             || do_todays_business (campaign, occasion, attendance, halt, error))
         && (*halt || make_last_call (occasion, attendance, halt, error)) && chb_change_commit (change);
}

gboolean
chb_calendar_hold (ChbOccasion *occasion, ChbAttendance attendance, ChbRecord **halt, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (occasion), chb_occasion_title (occasion));

  return chb_calendar_reach (occasion, attendance, halt, error)
         && (*halt || chb_occasion_is_done (occasion) || do_business (occasion, attendance, halt, error))
         && chb_change_commit (change);
}

gboolean
chb_calendar_play_year (ChbCampaign *campaign, GError **error)
{
  const ChbTournament *tournament = chb_tournament_coming (campaign);
  ChbRecord *halt;

  if (!tournament)
    return chb_refuse (error, _ ("The calendar ends with the year %d"), CHB_LAST_YEAR);
  return chb_calendar_hold (chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL), CHB_TABLE_ABSENT, &halt,
                            error);
}

ChbEvent *
chb_battle_play_today (ChbCampaign *campaign, const ChbEventKind *kind, const GPtrArray *people,
                       GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Battle"));
  ChbEvent *battle = chb_battle_plan (campaign, kind, "", campaign->today, error);
  ChbBout *waiting;

  if (!battle || !chb_battle_place_all (battle, people, error)
      || !chb_run_event (battle, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting, error))
    return NULL;
  chb_owed_rolls_make_all (campaign);
  chb_matters_settle (campaign, CHB_TABLE_ABSENT);
  chb_change_commit (change);
  return battle;
}
