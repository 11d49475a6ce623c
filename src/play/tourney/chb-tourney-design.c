#include "play/tourney/chb-tourney-design.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/tournament/chb-programme.h"
#include "play/tournament/chb-registration.h"
#include "play/tourney/chb-guests.h"

static gboolean
check_is_tourney (const ChbTournament *tourney, GError **error)
{
  return (tourney->lesser && !chb_is_held_apart (tourney))
         || chb_refuse (error, _ ("Only a lesser tourney is of your own design"));
}

static ChbDate
day_of (const ChbTournament *tourney, ChbBusiness business)
{
  return chb_calendar_find (tourney, business, NULL)->date;
}

static void
set_design (ChbTournament *tourney, const ChbTourneyDesign *design)
{
  CHB_SET_TEXT (tourney, name, design->name);
  CHB_SET_TEXT (tourney, town, design->town);
  CHB_SET_TEXT (tourney, host, design->host);
  CHB_SET (tourney, recurs, design->recurs);
  CHB_SET (tourney, scale, design->scale);
  CHB_SET (tourney, has_own_fees, design->has_own_fees);
  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    if (chb_rank_is_knightly (rank) || rank == CHB_RANK_COMMONER)
      CHB_SET (tourney, fees[rank], design->has_own_fees ? design->fees[rank] : 0);
}

static void
set_prize (ChbEvent *event, const ChbPrize *prize)
{
  CHB_SET (event, prize.kind, prize->kind);
  CHB_SET (event, prize.worth, prize->worth);
  CHB_SET_TEXT (event, prize.gear, prize->gear);
  CHB_SET_TEXT (event, prize.name, prize->name);
}

gboolean
chb_tourney_design (ChbTournament *tourney, const ChbTourneyDesign *design, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Design the Tourney"));

  if (!check_is_tourney (tourney, error) || !chb_tournament_check_open (tourney, error))
    return FALSE;
  if (!*design->name)
    return chb_refuse (error, _ ("A tourney needs a name"));
  set_design (tourney, design);
  return chb_change_commit (change);
}

gboolean
chb_tourney_add_event (ChbTournament *tourney, const ChbEventKind *kind, ChbDate date, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Add an Event"));

  if (!check_is_tourney (tourney, error) || !chb_tournament_check_open (tourney, error))
    return FALSE;
  if (chb_event_find (tourney, kind->key))
    return chb_refuse (error, _ ("“%s” is on the programme"),
                       chb_event_title (chb_event_find (tourney, kind->key)));
  if (date < chb_campaign_of (tourney)->today)
    return chb_refuse (error, _ ("That day has passed"));
  if (date < day_of (tourney, CHB_BUSINESS_REGISTRATION))
    return chb_refuse (error, _ ("No event can come before the fees and inspection"));
  chb_programme_add_event (tourney, kind->key, date);
  return chb_change_commit (change);
}

gboolean
chb_event_set_prize (ChbEvent *event, const ChbPrize *wanted, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Prize"));
  ChbPrize prize = { wanted->kind, wanted->kind == CHB_PRIZE_USUAL ? 0 : wanted->worth, "", "" };

  if (event->stage == CHB_STAGE_FINISHED || chb_is_held_apart (event))
    return chb_refuse (error, _ ("The event is over"));
  if (prize.kind == CHB_PRIZE_GEAR)
    {
      const ChbGear *gear = *wanted->gear
                                ? chb_tables_find_gear (chb_tables_of (event), wanted->gear, NULL)
                                : chb_tables_first_with_role (chb_tables_of (event), CHB_ROLE_PRIZE);

      if (!gear || (!*wanted->gear && !*wanted->name))
        return chb_refuse (error, _ ("Say what the prize is"));
      prize = (ChbPrize){ CHB_PRIZE_GEAR, prize.worth > 0 ? prize.worth : gear->price, gear->row.key,
                          wanted->name };
    }
  set_prize (event, &prize);
  return chb_change_commit (change);
}

gboolean
chb_event_set_all_play_all (ChbEvent *event, gboolean all_play_all, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Format"));

  if (all_play_all == event->all_play_all)
    return TRUE;
  if (!chb_event_kind (event)->all_play_all)
    return chb_refuse (error, _ ("%s has no pairings"), chb_event_title (event));
  if (event->stage != CHB_STAGE_OPEN)
    return chb_refuse (error, _ ("The draw has been made"));
  CHB_SET (event, all_play_all, all_play_all);
  return chb_change_commit (change);
}

/* Without what was dropped, unless it was called off whole. */
static void
copy_events (ChbTournament *copy, const ChbTournament *tourney, int shift)
{
  gboolean has_any = FALSE;

  CHB_FOREACH_OF (ChbEvent, event, tourney)
    has_any |= !CHB_FIRST_OF (ChbOccasion, event)->dropped;
  CHB_FOREACH_OF (ChbEvent, event, tourney)
    if (!has_any || !CHB_FIRST_OF (ChbOccasion, event)->dropped)
      {
        ChbEvent *again = chb_programme_add_event (
            copy, event->kind,
            MAX (chb_event_date (event) + shift, day_of (copy, CHB_BUSINESS_REGISTRATION)));

        CHB_SET (again, armoured, event->armoured);
        CHB_SET (again, all_play_all, event->all_play_all);
        set_prize (again, &event->prize);
      }
}

static void
copy_guests (ChbTournament *copy, const ChbTournament *tourney)
{
  int empty = 0;

  CHB_FOREACH_OF (ChbEntry, entry, tourney)
    {
      const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person);

      if (!person->player && person->state == CHB_STATE_ACTIVE)
        chb_invite (copy, person);
      else if (!person->player && chb_rank_is_knightly (entry->rank))
        empty++;
    }
  /* The rule is kept even if nobody is left who fits it. */
  if (!chb_guests_invite (copy, &tourney->guests, empty, FALSE, NULL))
    chb_guests_invite (copy, &tourney->guests, 0, FALSE, NULL);
}

ChbTournament *
chb_tourney_copy (const ChbTournament *tourney, const char *name, ChbDate date, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Copy the Tourney"));
  ChbTourneyDesign design = { name,           tourney->town,        tourney->host, tourney->recurs,
                              tourney->scale, tourney->has_own_fees };
  ChbTournament *copy;
  int shift;

  if (!check_is_tourney (tourney, error))
    return NULL;
  shift = date - day_of (tourney, CHB_BUSINESS_REGISTRATION);
  copy = chb_programme_add_tourney (chb_campaign_of (tourney), name, date,
                                    day_of (tourney, CHB_BUSINESS_CLOSE) + shift, error);
  if (!copy)
    return NULL;
  memcpy (design.fees, tourney->fees, sizeof design.fees);
  set_design (copy, &design);
  CHB_SET_TEXT (copy, heralds, tourney->heralds);
  CHB_SET_TEXT (copy, marshals, tourney->marshals);
  copy_events (copy, tourney, shift);
  copy_guests (copy, tourney);
  chb_change_commit (change);
  return copy;
}

void
chb_tourney_recur (const ChbTournament *tourney)
{
  if (tourney->recurs)
    chb_tourney_copy (tourney, tourney->name,
                      MAX (day_of (tourney, CHB_BUSINESS_REGISTRATION) + CHB_DAYS_IN_YEAR,
                           chb_campaign_of (tourney)->today + 1),
                      NULL);
}
