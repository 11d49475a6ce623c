#include "io/workbook/chb-shown-number.h"

#include <math.h>

#define LONGEST_CODE 255
#define MOST_DECIMALS 10
#define SECONDS_IN_DAY 86400

/* Days as a workbook counts them. */
#define DAY_OF_1904 1462
#define DAY_OF_1970 25569
#define FIRST_DAY (-693595)
#define FIRST_GREGORIAN_DAY (-115858)
#define LAST_DAY 2958465
#define FALSE_LEAP_DAY 60 /* Excel's 29 February 1900 */

/* One piece of a format's code: text to show as it is, or else a run of one letter or sign. */
typedef struct
{
  const char *text;
  int length;
  char symbol; /* in lower case; 0 for text */
} Token;

static void
append_number (GString *out, double number, int decimals)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double scale = pow (10, decimals);
  const char *point;

  if (decimals >= 0 && fabs (number) < 1e15)
    number = round (number * scale) / scale;
  g_string_append (out, g_ascii_formatd (digits, sizeof digits, "%.15g", number == 0 ? 0 : number));
  /* Three digits after a point could be taken for thousands. */
  point = strchr (digits, '.');
  if (point && strlen (point) == 4)
    g_string_append_c (out, '0');
}

/* "[$£-809]" is a currency, "[h]" hours and "[>9]" a condition. Colours and languages show nothing. */
static Token
read_bracket (const char *p)
{
  if (p[1] == '$')
    return (Token){ p + 2, (int) strcspn (p + 2, "-]") };
  if (p[1] && strchr ("<>=", p[1]))
    return (Token){ p, 1, '@' };
  return g_ascii_tolower (p[1]) == 'h' ? (Token){ p, 1, 'h' } : (Token){ p };
}

/* Moves @rest past it. */
static Token
read_token (const char **rest)
{
  const char *p = *rest, *next = g_utf8_next_char (p);
  Token token = { p, (int) (next - p) };

  if (*p == '"' || *p == '[')
    {
      gsize length = strcspn (next, *p == '"' ? "\"" : "]");

      token = *p == '"' ? (Token){ next, (int) length } : read_bracket (p);
      next += length + (next[length] ? 1 : 0);
    }
  else if (strchr ("\\_*", *p) && *next)
    {
      token = (Token){ next, *p == '\\' ? (int) (g_utf8_next_char (next) - next) : 0 };
      next = g_utf8_next_char (next);
    }
  else if (g_ascii_strncasecmp (p, "General", 7) == 0 || g_ascii_strncasecmp (p, "AM/PM", 5) == 0)
    {
      token.symbol = g_ascii_tolower (*p);
      next = p + (token.symbol == 'g' ? 7 : 5);
    }
  else if (strchr ("ymdhse0#?.,%@/", g_ascii_tolower (*p)))
    {
      token.symbol = g_ascii_tolower (*p);
      while (g_ascii_tolower (*next) == token.symbol)
        next++;
      token.length = (int) (next - p);
    }
  *rest = next;
  return token;
}

static gboolean
has_any (const Token *tokens, int count, const char *symbols)
{
  for (int i = 0; i < count; i++)
    if (tokens[i].symbol && strchr (symbols, tokens[i].symbol))
      return TRUE;
  return FALSE;
}

/* Spreadsheets that allow such a day show it in the Julian calendar, as it was typed. */
static char *
describe_early_day (int day)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc ((gint64) (day - DAY_OF_1970) * SECONDS_IN_DAY);
  int since_march = day - FIRST_DAY + 306; /* of the year before the first */
  int year = (4 * since_march + 3) / 1461, in_year = since_march - 1461 * year / 4;
  int month = (5 * in_year + 2) / 153;

  if (day >= FIRST_GREGORIAN_DAY)
    return g_date_time_format (date, "%F");
  return g_strdup_printf ("%d-%02d-%02d", year + month / 10, (month + 2) % 12 + 1,
                          in_year - (153 * month + 2) / 5 + 1);
}

/* An "m" is minutes after hours or before seconds. */
static gboolean
is_minutes (const Token *tokens, int count, int index)
{
  int before = index - 1, after = index + 1;

  while (before >= 0 && !g_ascii_isalpha (tokens[before].symbol))
    before--;
  while (after < count && !g_ascii_isalpha (tokens[after].symbol))
    after++;
  return (before >= 0 && tokens[before].symbol == 'h') || (after < count && tokens[after].symbol == 's');
}

/* For g_date_time_format(); NULL if the token is no part of a date. */
static const char *
date_pattern (const Token *tokens, int count, int index)
{
  static const char *const days[] = { "%-d", "%d", "%a", "%A" }, *const months[] = { "%-m", "%m", "%b",
                                                                                     "%B" };
  int size = MIN (tokens[index].length, 4) - 1;

  switch (tokens[index].symbol)
    {
    case 'y':
      return size > 1 ? "%Y" : "%y";
    case 'm':
      return is_minutes (tokens, count, index) ? "%M" : months[size];
    case 'd':
      return days[size];
    case 'h':
      return has_any (tokens, count, "a") ? "%-I" : size > 0 ? "%H" : "%-H";
    case 's':
      return "%S";
    case 'a':
      return "%p";
    default:
      return NULL;
    }
}

static char *
show_date (double day, const Token *tokens, int count)
{
  g_autoptr (GDateTime) date = NULL;
  GString *out;

  if (day < 0)
    return describe_early_day ((int) floor (day));
  date = g_date_time_new_from_unix_utc (
      llround ((day + (day < FALSE_LEAP_DAY ? 1 : 0) - DAY_OF_1970) * SECONDS_IN_DAY));
  out = g_string_new (NULL);
  for (int i = 0; i < count; i++)
    {
      const char *pattern = date_pattern (tokens, count, i);
      g_autofree char *part = pattern ? g_date_time_format (date, pattern) : NULL;

      if (tokens[i].symbol != '@')
        g_string_append_len (out, part ? part : tokens[i].text, part ? -1 : tokens[i].length);
    }
  return g_string_free (out, FALSE);
}

static char *
show_figure (double number, const Token *tokens, int count)
{
  GString *out = g_string_new (NULL);
  gboolean is_written = FALSE, has_point = FALSE;
  int decimals = 0;

  for (int i = 0; i < count; i++)
    {
      has_point |= tokens[i].symbol == '.';
      decimals += has_point && has_any (tokens + i, 1, "0#?") ? tokens[i].length : 0;
    }
  for (int i = 0; i < count; i++)
    if (!has_any (tokens + i, 1, "0#?.,g"))
      g_string_append_len (out, tokens[i].text, tokens[i].length);
    else if (!is_written)
      {
        append_number (out, has_any (tokens, count, "%") ? 100 * number : number,
                       has_any (tokens, count, "g") ? -1 : MIN (decimals, MOST_DECIMALS));
        is_written = TRUE;
      }
  return g_strstrip (g_string_free (out, FALSE));
}

static char *
show_plainly (double number)
{
  GString *out = g_string_new (NULL);

  append_number (out, number, -1);
  return g_string_free (out, FALSE);
}

/* Without the zeros at the front. */
static char *
digits_of (const char *text)
{
  GString *digits = g_string_new (NULL);

  for (; *text; text++)
    if (g_ascii_isdigit (*text) && (*text != '0' || digits->len > 0))
      g_string_append_c (digits, *text);
  return g_string_free (digits, FALSE);
}

/* The decimals with which @number has the digits of @shown, or -1. */
static int
find_decimals (double number, const char *shown)
{
  g_autofree char *digits = digits_of (shown);
  double wanted = g_ascii_strtod (digits, NULL);

  for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++)
    if (round (fabs (number) * pow (10, decimals)) == wanted)
      return decimals;
  return -1;
}

const char *
chb_builtin_format (int id)
{
  /* 14 and 22 follow the reader's own country. */
  static const char *const codes[] = {
    [1] = "0",           [2] = "0.00",        [3] = "0",
    [4] = "0.00",        [9] = "0%",          [10] = "0.00%",
    [14] = "yyyy-mm-dd", [15] = "d-mmm-yy",   [16] = "d-mmm",
    [17] = "mmm-yy",     [18] = "h:mm AM/PM", [19] = "h:mm:ss AM/PM",
    [20] = "h:mm",       [21] = "h:mm:ss",    [22] = "yyyy-mm-dd h:mm",
    [37] = "0",          [38] = "0",          [39] = "0.00",
    [40] = "0.00",       [45] = "mm:ss",      [46] = "h:mm:ss",
    [47] = "mm:ss",
  };

  /* The dates of East Asia. */
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58))
    return "yyyy-mm-dd";
  return id >= 0 && id < (int) G_N_ELEMENTS (codes) && codes[id] ? codes[id] : "";
}

char *
chb_number_by_format (double number, const char *code, gboolean from_1904)
{
  Token tokens[LONGEST_CODE];
  double day = number + (from_1904 ? DAY_OF_1904 : 0);
  int count = 0;

  if (strnlen (code, LONGEST_CODE + 1) > LONGEST_CODE)
    return show_plainly (number);
  /* The later sections only dress up a negative number, a zero and text. */
  while (*code && *code != ';')
    tokens[count++] = read_token (&code);
  if (has_any (tokens, count, "ymdhs") && !has_any (tokens, count, "#g"))
    return day >= FIRST_DAY + 2 && day < LAST_DAY ? show_date (day, tokens, count) : show_plainly (number);
  /* A fraction, a power of ten or a condition says no more than the number does. */
  return has_any (tokens, count, "0#?g") && !has_any (tokens, count, "/e@")
             ? show_figure (number, tokens, count)
             : show_plainly (number);
}

char *
chb_number_by_example (double number, const char *shown)
{
  const char *first = shown + strcspn (shown, "0123456789"), *end = shown + strlen (shown);
  int decimals;
  GString *out;

  number *= strchr (shown, '%') ? 100 : 1;
  decimals = *first && number >= 0 ? find_decimals (number, shown) : -1;
  if (decimals < 0)
    return show_plainly (number);
  while (!g_ascii_isdigit (end[-1]))
    end--;
  out = g_string_new_len (shown, first - shown - (first > shown && strchr (".,", first[-1]) ? 1 : 0));
  append_number (out, number, decimals);
  return g_strstrip (g_string_free (g_string_append (out, end), FALSE));
}

char *
chb_early_date (const char *iso)
{
  g_autofree char *midnight = g_strdup_printf ("%.10sT00:00:00Z", iso);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (midnight, NULL);

  if (!date || g_date_time_get_year (date) >= 1899)
    return NULL;
  return describe_early_day ((int) (g_date_time_to_unix (date) / SECONDS_IN_DAY) + DAY_OF_1970);
}
