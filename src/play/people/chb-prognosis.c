#include "play/people/chb-prognosis.h"

#include "play/people/chb-wound-care.h"
#include "rules/contest/chb-fighter.h"

/* What is expected of an open wound. */
typedef struct
{
  const ChbInjury *injury;
  ChbDate next_roll, closing;
} Course;

static gboolean
is_unfit (gconstpointer patient, ChbOpenWounds wounds)
{
  const ChbTables *tables = chb_tables_of (patient);

  if (chb_kind (patient) == CHB_KIND_HORSE)
    return chb_mount_is_unfit (&(ChbMount){ .injury_points = wounds.points, .grievous = wounds.grievous },
                               tables);
  return chb_fighter_is_unfit (&(ChbFighter){ .injury_points = wounds.points, .grievous = wounds.grievous },
                               tables);
}

static ChbDate
next_roll (const ChbInjury *injury)
{
  int interval = chb_tables_of (injury)->healing.interval;
  int age = MAX (0, chb_campaign_of (injury)->today - injury->date);
  ChbLine question;

  if (chb_wound_question (injury, &question) && question.code == CHB_HEALING_RECOVERY)
    return injury->date + age;
  return injury->date + (age / interval + 1) * interval;
}

/* Each of the rolls that it is expected to take heals an equal share. */
static int
points_left_on (const Course *course, ChbDate date)
{
  int interval = chb_tables_of (course->injury)->healing.interval;

  if (course->closing != 0 && date >= course->closing)
    return 0;
  if (course->closing == 0 || date < course->next_roll)
    return course->injury->points_left;
  return MAX (1, course->injury->points_left * ((course->closing - date + interval - 1) / interval)
                     / ((course->closing - course->next_roll) / interval + 1));
}

static gboolean
is_unfit_on (gconstpointer patient, const GArray *courses, ChbDate date)
{
  ChbOpenWounds wounds = { 0 };

  for (guint i = 0; i < courses->len; i++)
    {
      const Course *course = &g_array_index (courses, Course, i);
      int points = points_left_on (course, date);

      wounds.points += points;
      wounds.grievous |= points > 0 && course->injury->severity == CHB_SEVERITY_GRIEVOUS;
    }
  return is_unfit (patient, wounds);
}

static int
compare_prognoses (gconstpointer a, gconstpointer b)
{
  ChbDate first = ((const ChbPrognosis *) a)->fit, second = ((const ChbPrognosis *) b)->fit;

  return (first ? first : CHB_LAST_DATE + 1) - (second ? second : CHB_LAST_DATE + 1);
}

ChbDate
chb_wound_expected_closing (const ChbInjury *injury)
{
  const ChbTables *tables = chb_tables_of (injury);
  const struct ChbTreatmentRow *row = &tables->treatment[injury->severity];
  ChbWoundState state = chb_wound_state (injury);
  ChbHealingWound wound = chb_wound_for_healing (injury);

  if (state == CHB_WOUND_CLOSED)
    return injury->closed ? injury->closed : injury->date;
  if (state == CHB_WOUND_INFECTED || state == CHB_WOUND_DIED)
    return 0;
  if (state == CHB_WOUND_UNTREATED)
    wound.rate = wound.physician == CHB_NO_PHYSICIAN
                     ? row->untreated
                     : row->rate[wound.physician + row->modifier >= 50 ? CHB_MS : CHB_MF];
  return MIN (CHB_LAST_DATE, wound.rate == 0 ? chb_campaign_of (injury)->today + 1
                                             : next_roll (injury)
                                                   + (chb_healing_expected_rolls (&wound, tables) - 1)
                                                         * tables->healing.interval);
}

ChbDate
chb_patient_expected_fit (gconstpointer patient)
{
  ChbDate early = chb_campaign_of (patient)->today, late = early;
  g_autoptr (GArray) courses = g_array_new (FALSE, FALSE, sizeof (Course));

  if (chb_patient_is_dead (patient))
    return 0;
  if (!is_unfit (patient, chb_open_wounds (patient)))
    return early;
  CHB_FOREACH_WOUND (injury, patient)
    if (injury->points_left > 0)
      {
        Course course = { injury, next_roll (injury), chb_wound_expected_closing (injury) };

        g_array_append_val (courses, course);
        late = MAX (late, course.closing);
      }
  if (is_unfit_on (patient, courses, late))
    return 0;
  while (early < late)
    {
      ChbDate middle = early + (late - early) / 2;

      if (is_unfit_on (patient, courses, middle))
        early = middle + 1;
      else
        late = middle;
    }
  return late;
}

int
chb_patient_unfit_from (gconstpointer patient)
{
  const ChbTables *tables = chb_tables_of (patient);

  return chb_kind (patient) == CHB_KIND_HORSE ? tables->harm.lame_points : tables->harm.unfit_points;
}

void
chb_wound_add_expected_points (const ChbInjury *injury, int *points, int days)
{
  Course course = { injury, next_roll (injury), chb_wound_expected_closing (injury) };

  points[0] += injury->points_left;
  for (int day = 1; day < days; day++)
    points[day] += points_left_on (&course, chb_campaign_of (injury)->today + day);
}

GArray *
chb_prognoses (const ChbCampaign *campaign)
{
  GArray *prognoses = g_array_new (FALSE, FALSE, sizeof (ChbPrognosis));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    {
      gpointer patient = chb_parent (injury);

      if (g_hash_table_add (seen, patient) && chb_patient_master (patient) && !chb_patient_is_dead (patient)
          && is_unfit (patient, chb_open_wounds (patient)))
        g_array_append_vals (prognoses, &(ChbPrognosis){ patient, chb_patient_expected_fit (patient) }, 1);
    }
  g_array_sort (prognoses, compare_prognoses);
  return prognoses;
}
