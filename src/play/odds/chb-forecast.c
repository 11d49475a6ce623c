#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "play/odds/chb-forecaster.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-registration.h"

#define RUNS 10000

static const ChbForecastPlan *
plan_of (const ChbSimulation *forecast)
{
  return chb_simulation_trial (forecast)->plan;
}

static void
free_plan (gpointer data)
{
  ChbForecastPlan *self = data;

  for (int man = 0; man < self->n_men; man++)
    {
      g_free (self->men[man].start);
      chb_bout_snapshot_free (self->men[man].under_way);
    }
  g_free (self->men);
  g_hash_table_unref (self->numbers);
  g_free (self->format);
  g_free (self);
}

static void
add_entrant (ChbForecastPlan *self, const ChbEntrant *entrant, ChbConditions conditions)
{
  const ChbKnight *person = chb_entrant_person (entrant);
  guint refusals = chb_refusals_for_bout (conditions.event, person);
  guint lacks = refusals & ~CHB_BIT (CHB_REFUSAL_UNFIT);
  gboolean is_barred = person->player           ? (refusals & CHB_NEVER_WAIVED) != 0
                       : self->kind->presses_on ? chb_refusals_for_sale (lacks) != lacks
                                                : !chb_can_mend (person, refusals);
  ChbForecastEntrant *man = &self->men[self->n_men++];

  man->start = chb_event_kind_set_up (self->kind, conditions, person, NULL);
  man->start->side[CHB_SIDE_A].dead = person->state == CHB_STATE_DEAD;
  man->is_absent = is_barred || entrant->standing != CHB_STANDING_ENTERED;
  man->is_disqualified = entrant->standing == CHB_STANDING_DISQUALIFIED;
  man->rides_hurt = !(self->kind->rechecked & CHB_BIT (CHB_REFUSAL_UNFIT))
                    || (chb_knight_is_unfit (person) && (person->player || lacks == refusals));
  g_hash_table_insert (self->numbers, GUINT_TO_POINTER (entrant->person), GINT_TO_POINTER (self->n_men));
}

static gboolean
is_in (const ChbEntrant *entrant, const ChbBout *bout)
{
  return entrant->person == bout->side[CHB_SIDE_A] || entrant->person == bout->side[CHB_SIDE_B];
}

static const ChbForecaster *
forecaster_of (const ChbEvent *event)
{
  if (chb_event_kind (event)->forecaster)
    return chb_event_kind (event)->forecaster;
  if (chb_event_is_knockout (event))
    return &chb_knockout_forecaster;
  return chb_event_is_paired (event) ? &chb_pairs_forecaster : &chb_rounds_forecaster;
}

static ChbSimulation *
forecast_new (const ChbEvent *event, const ChbBout *only)
{
  ChbForecastPlan *self = g_new0 (ChbForecastPlan, 1);
  ChbTrial trial = { .plan = self, .free_plan = free_plan, .runs = RUNS };
  ChbConditions conditions = chb_event_conditions (event);

  self->kind = chb_event_kind (event);
  self->men = g_new0 (ChbForecastEntrant, (gsize) chb_entrants_count (event));
  self->numbers = g_hash_table_new (NULL, NULL);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (!only || is_in (entrant, only))
      add_entrant (self, entrant, conditions);
  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      int first = chb_bout_is_between_teams (bout) ? CHB_NO_MAN
                                                   : chb_forecast_plan_number (self, bout->side[CHB_SIDE_A]);

      if (first != CHB_NO_MAN && !self->men[first].under_way)
        self->men[first].under_way = chb_bout_snapshot_of_bout (bout);
    }

  forecaster_of (event)->prepare (self, &trial, event, only);
  trial.n_counts = (guint) (self->n_men * (self->rounds + 1));
  return chb_simulation_new (chb_campaign_of (event), &trial);
}

static int
compare_chances (gconstpointer a, gconstpointer b, gpointer forecast)
{
  return (int) (chb_forecast_winning (forecast, *(const ChbKnight *const *) b).hits
                - chb_forecast_winning (forecast, *(const ChbKnight *const *) a).hits);
}

int
chb_forecast_plan_number (const ChbForecastPlan *self, ChbId person)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->numbers, GUINT_TO_POINTER (person))) - 1;
}

void
chb_forecast_plan_count (const ChbRun *run, int man, int round)
{
  const ChbForecastPlan *self = run->plan;

  if (man != CHB_NO_MAN)
    run->counts[man * (self->rounds + 1) + round - 1]++;
}

gboolean
chb_forecast_entrant_can_go (const ChbForecastEntrant *self, const ChbFighter *fighter,
                             const ChbTables *tables)
{
  return !self->is_absent && !fighter->dead && (self->rides_hurt || !chb_fighter_is_unfit (fighter, tables));
}

ChbFighter
chb_forecast_entrant_after (const ChbForecastEntrant *self, const ChbFighter *after)
{
  ChbFighter next = self->start->side[CHB_SIDE_A];

  next.injury_points = after->injury_points;
  next.grievous = after->grievous;
  next.dead = after->dead;
  if (after->shield.quality > 0)
    next.shield.quality = after->shield.quality;
  if (!after->horse.dead && !after->horse.grievous)
    next.horse.injury_points = after->horse.injury_points;
  return next;
}

gboolean
chb_forecast_is_possible (const ChbEvent *event, GError **error)
{
  if (chb_is_held_apart (event))
    return chb_refuse (error, _ ("There are no odds for “%s”"), chb_event_title (event));
  if (event->stage == CHB_STAGE_FINISHED)
    return chb_refuse (error, _ ("The event is over"));
  if (chb_entrants_count (event) == 0)
    return chb_refuse (error, _ ("Nobody has entered yet"));
  return !chb_event_kind (event)->teams.rules || event->stage == CHB_STAGE_DRAWN
         || chb_refuse (error, _ ("The teams have not been dealt"));
}

ChbSimulation *
chb_forecast_new (const ChbEvent *event)
{
  g_return_val_if_fail (chb_forecast_is_possible (event, NULL), NULL);

  return forecast_new (event, NULL);
}

ChbSimulation *
chb_forecast_new_for_bout (const ChbBout *bout)
{
  g_return_val_if_fail (chb_bout_has_odds (bout), NULL);

  return forecast_new (chb_parent (bout), bout);
}

int
chb_forecast_rounds (const ChbSimulation *forecast)
{
  return plan_of (forecast)->rounds;
}

ChbChance
chb_forecast_reaching (const ChbSimulation *forecast, const ChbKnight *person, int round)
{
  const ChbForecastPlan *self = plan_of (forecast);
  ChbChance chance = { 0, chb_simulation_trial (forecast)->runs };
  int man = chb_forecast_plan_number (self, chb_id (person));

  for (; man != CHB_NO_MAN && round <= self->rounds + 1; round++)
    chance.hits += chb_simulation_count (forecast, (guint) (man * (self->rounds + 1) + round - 1));
  return chance;
}

ChbChance
chb_forecast_winning (const ChbSimulation *forecast, const ChbKnight *person)
{
  return chb_forecast_reaching (forecast, person, chb_forecast_rounds (forecast) + 1);
}

ChbChance
chb_forecast_drawing (const ChbSimulation *forecast, const ChbBout *bout)
{
  ChbChance chance = { chb_simulation_trial (forecast)->runs, chb_simulation_trial (forecast)->runs };

  CHB_FOREACH_SIDE (side)
    chance.hits -= chb_forecast_reaching (forecast, chb_bout_person (bout, side), bout->round + 1).hits;
  return chance;
}

GPtrArray *
chb_forecast_list_entrants (const ChbSimulation *forecast, const ChbEvent *event)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 0)
      g_ptr_array_add (people, chb_entrant_person (entrant));
  if (forecast)
    g_ptr_array_sort_with_data (people, compare_chances, (gpointer) forecast);
  return people;
}

gboolean
chb_bout_has_odds (const ChbBout *bout)
{
  return chb_event_is_paired (chb_parent (bout))
         && (chb_belongs_to_challenge (bout) ? !chb_bout_has_ended (bout) : chb_bout_is_ready (bout))
         && bout->side[CHB_SIDE_A] && bout->side[CHB_SIDE_B];
}
