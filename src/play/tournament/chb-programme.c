#include "play/tournament/chb-programme.h"
#include "play/money/chb-wagers.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

static const ChbProgrammeRow *
row_of (const ChbOccasion *occasion)
{
  return occasion->event ? chb_event_row (chb_occasion_event (occasion))
                         : chb_programme_rows_find (chb_tables_of (occasion)->days,
                                                    chb_businesses[occasion->business].key);
}

static ChbDate
date_by_the_rules (const ChbOccasion *occasion)
{
  const ChbProgrammeRow *row = row_of (occasion);

  return chb_date (((const ChbTournament *) chb_parent (occasion))->year, row->month + 1, row->day);
}

/* On the day that the rules give, if @date is 0. */
static void
add_occasion (ChbTournament *tournament, ChbBusiness business, const ChbEvent *event, ChbDate date)
{
  ChbOccasion *occasion = CHB_ADD (ChbOccasion, chb_campaign_of (tournament), tournament);

  CHB_SET (occasion, business, business);
  CHB_SET (occasion, event, chb_id (event));
  CHB_SET (occasion, fixed, date != 0);
  CHB_SET (occasion, date,
           date ? date : MAX (chb_campaign_of (tournament)->today, date_by_the_rules (occasion)));
}

static void
add_events_and_close (ChbTournament *tournament, guint events, ChbDate date)
{
  for (int i = 0; chb_event_kinds[i]; i++)
    if (events & CHB_BIT (i))
      {
        ChbEvent *event = CHB_ADD (ChbEvent, chb_campaign_of (tournament), tournament);

        CHB_SET_TEXT (event, kind, chb_event_kinds[i]->key);
        add_occasion (tournament, CHB_BUSINESS_EVENT, event, date);
      }
  add_occasion (tournament, CHB_BUSINESS_CLOSE, NULL, date);
}

static ChbTournament *
add_lesser (ChbCampaign *campaign, const char *name, ChbDate date)
{
  ChbTournament *tournament = CHB_ADD (ChbTournament, campaign, NULL);

  CHB_SET (tournament, year, chb_date_year (date));
  CHB_SET (tournament, lesser, TRUE);
  CHB_SET_TEXT (tournament, name, name);
  return tournament;
}

static int
compare_occasions (gconstpointer a, gconstpointer b)
{
  return chb_occasion_compare (*(const ChbOccasion *const *) a, *(const ChbOccasion *const *) b);
}

static gboolean
check_order (const ChbTournament *tournament, GError **error)
{
  const ChbOccasion *registration = chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL);
  const ChbOccasion *close = chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL);

  if (tournament->is_apart)
    return TRUE;
  CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
    {
      gboolean is_first = occasion->business == CHB_BUSINESS_INVITATIONS;
      const ChbOccasion *earlier = is_first || occasion->date > close->date ? occasion : registration;
      const ChbOccasion *later = is_first ? registration : occasion->date > close->date ? close : occasion;

      if (!occasion->dropped && earlier->date > later->date)
        return chb_refuse (error, _ ("“%s” cannot come after “%s”"), chb_occasion_title (earlier),
                           chb_occasion_title (later));
    }
  return TRUE;
}

static gboolean
check_to_come (const ChbOccasion *occasion, GError **error)
{
  if (occasion->dropped)
    return chb_refuse (error, _ ("%s has been dropped from the programme"), chb_occasion_title (occasion));
  return !chb_occasion_is_done (occasion)
         || chb_refuse (error, _ ("“%s” has already been held"), chb_occasion_title (occasion));
}

static gboolean
check_date (const ChbCampaign *campaign, ChbDate date, GError **error)
{
  if (date > CHB_LAST_DATE)
    return chb_refuse (error, _ ("The calendar ends with the year %d"), CHB_LAST_YEAR);
  return date >= campaign->today || chb_refuse (error, _ ("That day has passed"));
}

static gboolean
check_not_begun (const ChbEvent *event, GError **error)
{
  return !chb_draw_has_begun (event) || chb_refuse (error, _ ("%s has begun"), chb_event_title (event));
}

static gboolean
set_date (ChbOccasion *occasion, ChbDate date, GError **error)
{
  ChbTournament *tournament = chb_parent (occasion);

  if (!check_date (chb_campaign_of (occasion), date, error)
      || (tournament->is_apart && !check_not_begun (chb_occasion_event (occasion), error)))
    return FALSE;
  if (!tournament->lesser && chb_date_year (date) != tournament->year)
    return chb_refuse (error, _ ("The tournament of %d must be held in that year"), tournament->year);
  CHB_SET (occasion, date, date);
  CHB_SET (occasion, fixed, TRUE);
  if (occasion->business == CHB_BUSINESS_REGISTRATION || tournament->is_apart)
    CHB_SET (tournament, year, chb_date_year (date));
  return TRUE;
}

static void
drop (ChbOccasion *occasion)
{
  ChbEvent *event = chb_occasion_event (occasion);

  CHB_SET (occasion, dropped, TRUE);
  if (!event)
    return;
  while (CHB_FIRST_OF (ChbBout, event))
    chb_remove (CHB_FIRST_OF (ChbBout, event));
  while (CHB_FIRST_OF (ChbEntrant, event))
    chb_remove_entrant (CHB_FIRST_OF (ChbEntrant, event));
  CHB_SET (event, stage, CHB_STAGE_FINISHED);
}

/* For a challenge that has to stay in the record, because the journal refers to its wagers. */
static void
close_unfought (ChbEvent *event)
{
  ChbBout *bout = chb_bouts_first_open (event);

  CHB_SET (bout, ending, CHB_ENDING_WALKOVER);
  CHB_SET (bout, date, chb_campaign_of (event)->today);
  CHB_SET (event, stage, CHB_STAGE_FINISHED);
  chb_wagers_settle (event);
}

static void
invite_by_lot (ChbTournament *tourney, gboolean knights, int count)
{
  const ChbCampaign *campaign = chb_campaign_of (tourney);
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "guests"), chb_id (tourney));
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE && !person->player
        && (knights ? chb_knight_is_knighted (person) : person->rank == CHB_RANK_COMMONER))
      g_ptr_array_add (people, person);
  chb_rng_shuffle (&rng, people);
  /* The fit are asked first. */
  for (int unfit = FALSE; unfit <= TRUE; unfit++)
    for (guint i = 0; i < people->len && count > 0; i++)
      if (chb_knight_is_unfit (people->pdata[i]) == unfit)
        {
          chb_invite (tourney, people->pdata[i]);
          count--;
        }
}

/* The events keep their order, and the close has the last day. */
static gboolean
spread_over_days (ChbTournament *tourney, int days, GError **error)
{
  int events = (int) chb_record_count_referrers (tourney, CHB_KIND_EVENT), index = 0;

  CHB_FOREACH_OF (ChbOccasion, occasion, tourney)
    if (days > 1 && occasion->business != CHB_BUSINESS_REGISTRATION
        && !set_date (occasion, occasion->date + (occasion->event ? index++ * days / events : days - 1),
                      error))
      return FALSE;
  return TRUE;
}

const char *
chb_occasion_title (const ChbOccasion *occasion)
{
  if (chb_is_held_apart (occasion))
    return chb_tournament_title (chb_parent (occasion));
  if (occasion->event || !((const ChbTournament *) chb_parent (occasion))->lesser)
    return _ (row_of (occasion)->row.name);
  return occasion->business == CHB_BUSINESS_CLOSE ? _ ("The close") : _ ("Fees and inspection");
}

ChbOccasion *
chb_calendar_find (const ChbTournament *tournament, ChbBusiness business, const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
    if (occasion->business == business && occasion->event == chb_id (event))
      return occasion;
  return NULL;
}

ChbDate
chb_tournament_closing_day (const ChbTournament *closed)
{
  return MIN (chb_calendar_find (closed, CHB_BUSINESS_CLOSE, NULL)->date, chb_campaign_of (closed)->today);
}

GPtrArray *
chb_programme_list (const ChbCampaign *campaign, const ChbTournament *tournament)
{
  GPtrArray *occasions = g_ptr_array_new ();

  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (!tournament || chb_parent (occasion) == tournament)
      g_ptr_array_add (occasions, occasion);
  g_ptr_array_sort (occasions, compare_occasions);
  return occasions;
}

GPtrArray *
chb_apart_list (const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (campaign, NULL);
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < programme->len; i++)
    if (chb_is_held_apart (programme->pdata[i]))
      g_ptr_array_add (events, chb_occasion_event (programme->pdata[i]));
  return events;
}

int
chb_occasion_compare (const ChbOccasion *a, const ChbOccasion *b)
{
  return a->date != b->date ? a->date - b->date
                            : (int) CHB_ID_SERIAL (chb_id (a)) - (int) CHB_ID_SERIAL (chb_id (b));
}

void
chb_programme_schedule_year (ChbCampaign *campaign, int year)
{
  ChbTournament *tournament = CHB_ADD (ChbTournament, campaign, NULL);

  CHB_SET (tournament, year, year);
  for (ChbBusiness business = CHB_BUSINESS_INVITATIONS; business < CHB_BUSINESS_EVENT; business++)
    add_occasion (tournament, business, NULL, 0);
  add_events_and_close (tournament, G_MAXUINT, 0);
}

void
chb_occasion_mark_held (ChbOccasion *occasion)
{
  if (!occasion->done)
    chb_deed_add (chb_campaign_of (occasion), CHB_DEED_HELD, NULL, occasion);
  CHB_SET (occasion, done, TRUE);
}

void
chb_programme_follow_rules (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    {
      g_autoptr (ChbChange) change = chb_change_begin (campaign, "");

      CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
        if (!chb_occasion_is_done (occasion) && !occasion->fixed)
          CHB_SET (occasion, date, MAX (campaign->today, date_by_the_rules (occasion)));
      /* A programme that the GM has moved in part may not bear the new dates. */
      if (check_order (tournament, NULL))
        chb_change_commit (change);
    }
}

void
chb_programme_conclude (ChbTournament *tournament)
{
  chb_tournament_mark_closed (tournament, chb_campaign_of (tournament)->today);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    CHB_FOREACH_OF (ChbBout, bout, event)
      chb_effects_forget (bout);
  if (!tournament->lesser && tournament->year < CHB_LAST_YEAR)
    chb_programme_schedule_year (chb_campaign_of (tournament), tournament->year + 1);
}

gboolean
chb_occasion_move (ChbOccasion *occasion, ChbDate date, gboolean and_later, GError **error)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (occasion), C_ ("in the calendar", "Move"));
  g_autoptr (GPtrArray) programme = chb_programme_list (chb_campaign_of (occasion), chb_parent (occasion));
  int days = date - occasion->date;
  guint first = 0;

  if (!check_to_come (occasion, error))
    return FALSE;
  g_ptr_array_find (programme, occasion, &first);
  for (guint i = first; i < (and_later ? programme->len : first + 1); i++)
    {
      ChbOccasion *each = programme->pdata[i];

      if (!chb_occasion_is_done (each) && !set_date (each, each->date + days, error))
        return FALSE;
    }
  return check_order (chb_parent (occasion), error) && chb_change_commit (change);
}

gboolean
chb_occasion_can_be_dropped (const ChbOccasion *occasion, GError **error)
{
  if (chb_is_held_apart (occasion))
    return chb_refuse (error, _ ("Call it off instead"));
  if (occasion->business == CHB_BUSINESS_REGISTRATION || occasion->business == CHB_BUSINESS_CLOSE)
    return chb_refuse (error, _ ("A tournament needs its registration and its close. Call it off instead."));
  return check_to_come (occasion, error)
         && (!occasion->event || check_not_begun (chb_occasion_event (occasion), error));
}

gboolean
chb_occasion_drop (ChbOccasion *occasion, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (occasion), _ ("Drop from the Programme"));

  if (!chb_occasion_can_be_dropped (occasion, error))
    return FALSE;
  drop (occasion);
  return chb_change_commit (change);
}

gboolean
chb_occasion_restore (ChbOccasion *occasion, GError **error)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (occasion), _ ("Restore to the Programme"));
  const ChbTournament *tournament = chb_parent (occasion);
  const ChbOccasion *registration = chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL);
  ChbDate date;

  if (!chb_tournament_check_open (tournament, error))
    return FALSE;
  if (!occasion->dropped)
    return chb_refuse (error, _ ("“%s” is on the programme"), chb_occasion_title (occasion));
  date = MIN (occasion->date, chb_calendar_find (tournament, CHB_BUSINESS_CLOSE, NULL)->date);
  date = occasion->business == CHB_BUSINESS_INVITATIONS ? MIN (date, registration->date)
                                                        : MAX (date, registration->date);
  CHB_SET (occasion, dropped, FALSE);
  CHB_SET (occasion, date, MAX (date, chb_campaign_of (occasion)->today));
  if (occasion->event)
    CHB_SET (chb_occasion_event (occasion), stage, CHB_STAGE_OPEN);
  return check_order (tournament, error) && chb_change_commit (change);
}

gboolean
chb_tournament_call_off (ChbTournament *tournament, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tournament), _ ("Call Off"));

  if (!chb_tournament_check_open (tournament, error))
    return FALSE;
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (!check_not_begun (event, error))
      return FALSE;
  if (tournament->is_apart && CHB_FIRST_OF (ChbWager, CHB_FIRST_OF (ChbEvent, tournament)))
    {
      close_unfought (CHB_FIRST_OF (ChbEvent, tournament));
      return chb_change_commit (change);
    }
  if (tournament->is_apart)
    {
      chb_remove (CHB_FIRST_OF (ChbOccasion, tournament));
      chb_remove (tournament);
      return chb_change_commit (change);
    }
  CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
    if (occasion->event || !chb_occasion_is_done (occasion))
      drop (occasion);
  CHB_FOREACH_OF (ChbTransfer, fee, tournament)
    chb_transfer_reverse (fee);
  while (CHB_FIRST_OF (ChbEntry, tournament))
    chb_remove (CHB_FIRST_OF (ChbEntry, tournament));
  chb_programme_conclude (tournament);
  return chb_change_commit (change);
}

ChbTournament *
chb_tourney_plan (ChbCampaign *campaign, const ChbTourneyPlan *plan, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Tourney"));
  ChbTournament *tourney;

  if (!check_date (campaign, plan->date, error))
    return NULL;
  tourney = add_lesser (campaign, plan->name, plan->date);
  CHB_SET (tourney, scale, plan->scale);
  add_occasion (tourney, CHB_BUSINESS_REGISTRATION, NULL, plan->date);
  add_events_and_close (tourney, plan->events, plan->date);
  CHB_SET_TEXT (tourney, town, plan->town ? plan->town : "");
  if (!CHB_FIRST_OF (ChbEvent, tourney))
    {
      chb_refuse (error, _ ("Choose at least one event"));
      return NULL;
    }
  if (!spread_over_days (tourney, plan->days, error))
    return NULL;
  invite_by_lot (tourney, TRUE, plan->knights);
  invite_by_lot (tourney, FALSE, plan->knights / CHB_KNIGHTS_TO_A_COMMONER);
  chb_change_commit (change);
  return tourney;
}

ChbEvent *
chb_programme_add_battle (ChbCampaign *campaign, const char *kind, const char *name, ChbDate date,
                          GError **error)
{
  ChbTournament *holder;
  ChbEvent *event;

  if (!check_date (campaign, date, error))
    return NULL;
  holder = add_lesser (campaign, name, date);
  CHB_SET (holder, is_apart, TRUE);
  event = CHB_ADD (ChbEvent, campaign, holder);
  CHB_SET_TEXT (event, kind, kind);
  add_occasion (holder, CHB_BUSINESS_EVENT, event, date);
  return event;
}

ChbTournament *
chb_programme_add_tourney (ChbCampaign *campaign, const char *name, ChbDate first, ChbDate last,
                           GError **error)
{
  ChbTournament *tourney;

  if (!check_date (campaign, first, error) || !check_date (campaign, last, error))
    return NULL;
  tourney = add_lesser (campaign, name, first);
  add_occasion (tourney, CHB_BUSINESS_REGISTRATION, NULL, first);
  add_occasion (tourney, CHB_BUSINESS_CLOSE, NULL, last);
  return tourney;
}

ChbEvent *
chb_programme_add_event (ChbTournament *tourney, const char *kind, ChbDate date)
{
  ChbOccasion *close = chb_calendar_find (tourney, CHB_BUSINESS_CLOSE, NULL);
  ChbDate last = MAX (date, close->date);
  ChbEvent *event = CHB_ADD (ChbEvent, chb_campaign_of (tourney), tourney);

  /* The occasions of one day are held in the order that they were made. */
  chb_remove (close);
  CHB_SET_TEXT (event, kind, kind);
  add_occasion (tourney, CHB_BUSINESS_EVENT, event, date);
  add_occasion (tourney, CHB_BUSINESS_CLOSE, NULL, last);
  return event;
}
