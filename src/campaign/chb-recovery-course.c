#include "campaign/chb-recovery-course.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-entry.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-wound-text.h"
#include "play/tournament/chb-programme.h"

#define MOST_DAYS_BACK 120
#define MOST_DAYS_AHEAD 360
#define DAYS_TO_SPARE 3

static const char *
title_if_engaged (const ChbKnight *person, const ChbOccasion *occasion)
{
  const ChbEvent *event = chb_occasion_event (occasion);
  const ChbTournament *tournament = chb_parent (occasion);
  const ChbEntrant *entrant;

  if (!event || occasion->dropped || tournament->closed || chb_occasion_is_done (occasion))
    return NULL;
  entrant = chb_entrant_find (event, person);
  if (entrant)
    return entrant->standing == CHB_STANDING_ENTERED && entrant->place == 0 ? chb_occasion_title (occasion)
                                                                            : NULL;
  if (event->stage != CHB_STAGE_OPEN || tournament->is_apart || person->state != CHB_STATE_ACTIVE
      || chb_entrants_count (event) > 0)
    return NULL;
  return !tournament->lesser || chb_entry_find (tournament, person) ? chb_tournament_title (tournament)
                                                                    : NULL;
}

/* What its rolls say that it had at the end of each day, up to yesterday. */
static void
add_past (ChbRecoveryCourse *self, const ChbInjury *injury)
{
  g_autoptr (GArray) rolls = chb_wound_rolls (injury, NULL);
  int points = injury->points;
  guint next = 0;

  for (ChbDate day = MAX (self->first, injury->date);
       day < self->today && (injury->points_left > 0 || day < injury->closed); day++)
    {
      for (; rolls && next < rolls->len
             && g_array_index (rolls, ChbLine, next).figures.n[CHB_HEALING_AGE] <= day - injury->date;
           next++)
        points = CLAMP (g_array_index (rolls, ChbLine, next).figures.n[CHB_HEALING_POINTS], 0, 200);
      self->points[day - self->first] += points;
    }
}

ChbEngagement
chb_next_engagement (gconstpointer patient)
{
  const ChbKnight *person = chb_patient_master (patient);
  g_autoptr (GPtrArray) occasions = NULL;

  if (!person || person->state == CHB_STATE_DEAD)
    return (ChbEngagement){ 0 };
  occasions = chb_programme_list (chb_campaign_of (patient), NULL);
  for (guint i = 0; i < occasions->len; i++)
    {
      const ChbOccasion *occasion = occasions->pdata[i];
      const char *title = title_if_engaged (person, occasion);

      if (title)
        return (ChbEngagement){ MAX (occasion->date, chb_campaign_of (patient)->today),
                                chb_text_intern (title) };
    }
  return (ChbEngagement){ 0 };
}

ChbRecoveryCourse *
chb_recovery_course_new (gconstpointer patient)
{
  ChbDate today = chb_campaign_of (patient)->today, first = today, last = today + CHB_DAYS_IN_TENDAY;
  ChbEngagement engagement;
  ChbRecoveryCourse *self;

  if (chb_patient_is_dead (patient) || chb_open_wounds (patient).points == 0)
    return NULL;
  CHB_FOREACH_WOUND (injury, patient)
    if (injury->points_left > 0)
      {
        first = MIN (first, injury->date);
        last = MAX (last, chb_wound_expected_closing (injury));
      }
  engagement = chb_next_engagement (patient);
  /* One that is far off would squeeze the recovery into a corner. */
  if (engagement.date - last <= last - first)
    last = MAX (last, engagement.date);
  first = MAX (first - 1, today - MOST_DAYS_BACK);
  last = MIN (last + DAYS_TO_SPARE, today + MOST_DAYS_AHEAD);

  self = g_malloc0 (sizeof *self + (gsize) (last - first + 1) * sizeof self->points[0]);
  *self = (ChbRecoveryCourse){ first,      today,
                               last,       chb_patient_expected_fit (patient),
                               engagement, chb_patient_unfit_from (patient) };
  CHB_FOREACH_WOUND (injury, patient)
    if (injury->points_left > 0 || injury->closed > first)
      {
        add_past (self, injury);
        self->level += chb_injury_level (injury);
        chb_wound_add_expected_points (injury, &self->points[today - first], last - today + 1);
      }
  return self;
}

char *
chb_recovery_course_describe (const ChbRecoveryCourse *self)
{
  int year = chb_date_year (self->today), spare = self->engagement.date - self->fit;
  g_autofree char *fit = self->fit ? chb_date_describe_in (self->fit, year) : NULL;
  g_autofree char *day = self->engagement.date ? chb_date_describe_in (self->engagement.date, year) : NULL;
  const char *title = self->engagement.title;

  if (!day)
    return !fit                      ? g_strdup (_ ("Unfit while the infection lasts"))
           : self->fit > self->today ? g_strdup_printf (_ ("Should be fit by %s"), fit)
                                     : g_strdup (_ ("Fit to ride"));
  if (!fit)
    return g_strdup_printf (_ ("Unfit while the infection lasts. Next: %s, %s"), title, day);
  if (self->fit <= self->today)
    return g_strdup_printf (_ ("Fit to ride. Next: %s, %s"), title, day);
  if (spare == 0)
    return g_strdup_printf (_ ("Should be fit by %s, with no day to spare. Next: %s, %s"), fit, title, day);
  return g_strdup_printf (
      spare > 0 ? ngettext ("Should be fit by %s, with %d day to spare. Next: %s, %s",
                            "Should be fit by %s, with %d days to spare. Next: %s, %s", (gulong) spare)
                : ngettext ("Should be fit by %s, %d day too late. Next: %s, %s",
                            "Should be fit by %s, %d days too late. Next: %s, %s", (gulong) -spare),
      fit, ABS (spare), title, day);
}
