#include "play/text/chb-skill-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/people/chb-fighter-builder.h"
#include "play/text/chb-transcript-text.h"

static const char *
name_of (const ChbKnight *person, const char *key)
{
  return chb_text_isolate (chb_skill_name (chb_campaign_of (person), key, NULL));
}

static void
append_term (GString *sum, int number, const char *what)
{
  if (number != 0)
    g_string_append_printf (sum, " %s %d (%s)", number < 0 ? "−" : "+", ABS (number), what);
}

char *
chb_describe_test_sum (const ChbLine *test)
{
  ChbTestFigures figures = CHB_FIGURES_AS (ChbTestFigures, test->figures);
  GString *sum = g_string_new (NULL);

  g_string_printf (sum, "%d", figures.level);
  if (figures.multiple != 1)
    g_string_append_printf (sum, " × %d", figures.multiple);
  append_term (sum, -figures.penalty * figures.multiple, _ ("wounds, load and fatigue"));
  append_term (sum, figures.special, _ ("special modifier"));
  append_term (sum, figures.modifier, _ ("modifier"));
  return g_string_free (sum, FALSE);
}

char *
chb_describe_test (const ChbKnight *person, const char *key, const ChbLine *result)
{
  g_autofree char *level =
      chb_terms_label_within (chb_levels, chb_test_level (result->value, result->target));

  /* Translators: skill, roll, EML, result */
  return g_strdup_printf (_ ("%s, %d against %d: %s"), name_of (person, key), result->value,
                          chb_test_target (result->target), level);
}

char *
chb_describe_improvement_question (const ChbLine *question)
{
  return chb_fill_phrase (N_ ("Improvement: d100, over {0}"), CHB_FIGURES (MAX (0, question->target)), "",
                          "");
}

char *
chb_describe_improvement_sum (const ChbKnight *person, const char *key, const ChbLine *question)
{
  ChbImprovementFigures figures = CHB_FIGURES_AS (ChbImprovementFigures, question->figures);

  return g_strdup_printf ("%s %d %s %d", name_of (person, key), figures.level,
                          figures.handicap > 0 ? "+" : "−", figures.handicap + figures.bonus);
}

char *
chb_describe_improvement (const ChbKnight *person, const char *key, const ChbLine *result)
{
  int level = chb_skill_level (person, key);

  return g_strdup_printf (level > CHB_FIGURES_AS (ChbImprovementFigures, result->figures).level
                              ? _ ("Improvement, %d: %s rises to %d")
                              : _ ("Improvement, %d: %s stays at %d"),
                          result->value, name_of (person, key), level);
}

char *
chb_describe_practice (const ChbKnight *person)
{
  int days = chb_tables_of (person)->years.practice_days;

  if (!*person->practice)
    return g_strdup ("");
  if (person->state != CHB_STATE_ACTIVE || chb_knight_is_unfit (person))
    return g_strdup_printf (_ ("Practice of %s is on hold while unfit or out of play"),
                            name_of (person, person->practice));
  return g_strdup_printf (
      ngettext ("Practising %s: %d of %d day", "Practising %s: %d of %d days", (gulong) days),
      name_of (person, person->practice), person->practice_days, days);
}
