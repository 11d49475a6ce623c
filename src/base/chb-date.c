#include "base/chb-date.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

const ChbTerm chb_months[] = {
  { "nuzyael", N_ ("Nuzyael") },
  { "peonu", N_ ("Peonu") },
  { "kelen", N_ ("Kelen") },
  { "nolus", N_ ("Nolus") },
  { "larane", N_ ("Larane") },
  { "agrazhar", N_ ("Agrazhar") },
  { "azura", N_ ("Azura") },
  { "halane", N_ ("Halane") },
  { "savor", N_ ("Savor") },
  { "ilvin", N_ ("Ilvin") },
  { "navek", N_ ("Navek") },
  { "morgat", N_ ("Morgat") },
  { NULL, NULL },
};

/* Reads a number from @least to @most that is followed by @end, and steps past both. */
static gboolean
read_part (const char **text, int least, int most, char end, int *part)
{
  if (!g_ascii_isdigit (**text))
    return FALSE;
  for (*part = 0; g_ascii_isdigit (**text) && *part <= most; (*text)++)
    *part = *part * 10 + (**text - '0');
  return *part >= least && *part <= most && *(*text)++ == end;
}

/* From 0. */
static int
day_of_year (ChbDate date)
{
  return (date % CHB_DAYS_IN_YEAR + CHB_DAYS_IN_YEAR) % CHB_DAYS_IN_YEAR;
}

ChbDate
chb_date (int year, int month, int day)
{
  return year * CHB_DAYS_IN_YEAR + (month - 1) * CHB_DAYS_IN_MONTH + day - 1;
}

int
chb_date_year (ChbDate date)
{
  return (date - day_of_year (date)) / CHB_DAYS_IN_YEAR;
}

int
chb_date_month (ChbDate date)
{
  return day_of_year (date) / CHB_DAYS_IN_MONTH + 1;
}

int
chb_date_day (ChbDate date)
{
  return day_of_year (date) % CHB_DAYS_IN_MONTH + 1;
}

ChbDate
chb_birth_date (ChbDate today, int days_old)
{
  return today == days_old ? -1 : today - days_old;
}

char *
chb_date_to_string (ChbDate date)
{
  return g_strdup_printf ("%d-%02d-%02d", chb_date_year (date), chb_date_month (date), chb_date_day (date));
}

static gboolean
parse_from (int first_year, const char *text, ChbDate *date, GError **error)
{
  int sign = *text == '-' ? -1 : 1, year, month, day;
  const char *rest = sign < 0 ? text + 1 : text;

  if (!read_part (&rest, 0, CHB_LAST_YEAR, '-', &year) || !read_part (&rest, 1, 12, '-', &month)
      || !read_part (&rest, 1, CHB_DAYS_IN_MONTH, '\0', &day) || sign * year < first_year
      || chb_date (sign * year, month, day) == 0)
    return chb_invalid (error, _ ("“%s” is not a date like 720-05-16"), text);
  *date = chb_date (sign * year, month, day);
  return TRUE;
}

gboolean
chb_date_parse (const char *text, ChbDate *date, GError **error)
{
  return parse_from (1, text, date, error);
}

gboolean
chb_birth_date_parse (const char *text, ChbDate *date, GError **error)
{
  return parse_from (CHB_FIRST_YEAR_OF_BIRTH, text, date, error);
}

char *
chb_date_describe (ChbDate date)
{
  /* Translators: day, month, year */
  return g_strdup_printf (C_ ("date", "%d %s %d"), chb_date_day (date),
                          chb_terms_label (chb_months, chb_date_month (date) - 1), chb_date_year (date));
}

char *
chb_date_describe_day (ChbDate date)
{
  /* Translators: day, month */
  return g_strdup_printf (C_ ("date", "%d %s"), chb_date_day (date),
                          chb_terms_label (chb_months, chb_date_month (date) - 1));
}

/* From 1; 0 unless @word begins just one month's name. */
static int
find_month (const char *word)
{
  g_autofree char *wanted = chb_text_fold (word);
  int found = 0, count = 0;

  for (int i = 0; chb_months[i].key; i++)
    {
      g_autofree char *name = chb_text_fold (chb_terms_label (chb_months, i));

      if (g_str_has_prefix (name, wanted) && count++ == 0)
        found = i + 1;
    }
  return count == 1 ? found : 0;
}

static gboolean
read_from (int first_year, const char *text, ChbDate *date, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple (
      "^\\s*(\\d+)\\W*([^\\d\\s.,]+)\\W*?((?<=\\s)-\\d+|\\d+)\\s*(?:TR)?\\s*$", text, G_REGEX_CASELESS, 0);
  int month = g_strv_length (words) == 5 ? find_month (words[2]) : 0;
  g_autofree char *numbers =
      month ? g_strdup_printf ("%s-%d-%s", words[3], month, words[1]) : g_strstrip (g_strdup (text));

  return parse_from (first_year, numbers, date, NULL)
         || chb_invalid (error, _ ("“%s” is not a date like 16 Larane 720 or 720-05-16"), text);
}

gboolean
chb_date_read (const char *text, ChbDate *date, GError **error)
{
  return read_from (1, text, date, error);
}

gboolean
chb_birth_date_read (const char *text, ChbDate *date, GError **error)
{
  return read_from (CHB_FIRST_YEAR_OF_BIRTH, text, date, error);
}

char *
chb_date_describe_in (ChbDate date, int year)
{
  return chb_date_year (date) == year ? chb_date_describe_day (date) : chb_date_describe (date);
}
