#include "base/chb-money.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

/* Numbers are read in these parts of a unit. */
#define PARTS 10000

static const char *const fractions[] = { "", "¼", "½", "¾" };

typedef enum
{
  READ_OK,
  READ_MALFORMED,
  READ_TOO_LARGE,
  READ_TOO_FINE
} Outcome;

static gboolean
skip (const char **text, const char *prefix)
{
  if (!g_str_has_prefix (*text, prefix))
    return FALSE;
  *text += strlen (prefix);
  return TRUE;
}

static gboolean
skip_space (const char **text)
{
  return skip (text, " ") || skip (text, "\u00a0") || skip (text, "\u202f");
}

static void
skip_spaces (const char **text)
{
  while (skip_space (text))
    continue;
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* The length of the mark at @text, if it is a space, an apostrophe or one of @marks, and three digits follow.
 */
static gsize
thousands_mark (const char *text, const char *marks)
{
  const char *p = text;

  if (*p && strchr (marks, *p))
    p++;
  else if (!skip_space (&p) && !skip (&p, "'") && !skip (&p, "’"))
    return 0;
  return count_digits (p) == 3 ? (gsize) (p - text) : 0;
}

static gint64
read_whole (const char **text, const char *marks)
{
  const char *first_mark = *text + count_digits (*text);
  gsize length =
      first_mark > *text && first_mark - *text <= 3 && **text != '0' ? thousands_mark (first_mark, marks) : 0;
  gint64 whole = 0;

  for (;;)
    if (g_ascii_isdigit (**text))
      {
        whole = MIN (whole * 10 + (**text - '0'), CHB_MONEY_MAX + 1);
        (*text)++;
      }
    else if (length > 0 && thousands_mark (*text, marks) == length && memcmp (*text, first_mark, length) == 0)
      *text += length;
    else
      return whole;
}

static Outcome
read_number (const char **text, const char *marks, gint64 *parts)
{
  const char *start = *text;
  int part = 0;

  *parts = read_whole (text, marks) * PARTS;
  if ((**text == '.' || **text == ',') && g_ascii_isdigit ((*text)[1]))
    {
      int worth = PARTS;

      for ((*text)++; g_ascii_isdigit (**text); (*text)++)
        {
          worth /= 10;
          if (worth == 0 && **text != '0')
            return READ_TOO_FINE;
          part += worth * (**text - '0');
        }
    }
  else
    for (int quarters = 1; quarters < 4 && part == 0; quarters++)
      if (skip (text, fractions[quarters]))
        part = PARTS / 4 * quarters;
  *parts += part;
  return *text == start ? READ_MALFORMED : READ_OK;
}

/* What follows a number; 0 if it is no unit. A bare number is pence. */
static ChbMoney
read_unit (const char **text)
{
  static const struct
  {
    const char *word;
    ChbMoney unit;
  } units[] = {
    { "shillings", CHB_SHILLING },
    { "shilling", CHB_SHILLING },
    { "s", CHB_SHILLING },
    { "pence", CHB_PENNY },
    { "penny", CHB_PENNY },
    { "d", CHB_PENNY },
    { "pounds", CHB_POUND },
    { "pound", CHB_POUND },
    { "£", CHB_POUND },
    { "f", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strncasecmp (*text, units[i].word, strlen (units[i].word)) == 0)
      {
        *text += strlen (units[i].word);
        /* As in "2s. 6d." */
        if (**text == '.' && !g_ascii_isdigit ((*text)[1]))
          (*text)++;
        return units[i].unit;
      }
  return **text == '\0' ? CHB_PENNY : 0;
}

/* Terms such as "£2", "10s" and "3d", the greatest first. Points and commas not in @marks are decimal. */
static Outcome
read_amount (const char *text, const char *marks, ChbMoney *amount)
{
  ChbMoney last_unit = G_MAXINT64;
  gint64 total = 0;

  skip_spaces (&text);
  do
    {
      gboolean pounds = skip (&text, "£");
      Outcome outcome;
      ChbMoney unit;
      gint64 parts;

      skip_spaces (&text);
      outcome = read_number (&text, marks, &parts);
      if (outcome != READ_OK)
        return outcome;
      skip_spaces (&text);
      unit = pounds ? CHB_POUND : read_unit (&text);
      if (unit == 0 || unit >= last_unit)
        return READ_MALFORMED;
      skip_spaces (&text);
      total += parts * unit;
      last_unit = unit;
    }
  while (*text);

  *amount = total / PARTS;
  if (total > CHB_MONEY_MAX * PARTS)
    return READ_TOO_LARGE;
  return total % PARTS == 0 ? READ_OK : READ_TOO_FINE;
}

char *
chb_money_describe (ChbMoney amount)
{
  GString *out = g_string_new (amount < 0 ? "−" : "");
  ChbMoney size = ABS (amount);
  int shillings = (int) (size % CHB_POUND / CHB_SHILLING);
  int farthings = (int) (size % CHB_SHILLING);

  if (size >= CHB_POUND)
    g_string_append_printf (out, "£%" G_GINT64_FORMAT " ", size / CHB_POUND);
  if (shillings > 0)
    g_string_append_printf (out, "%ds ", shillings);
  if (farthings >= CHB_PENNY || size == 0)
    g_string_append_printf (out, "%d", farthings / 4);
  if (farthings > 0 || size == 0)
    g_string_append_printf (out, "%sd", fractions[farthings % 4]);
  return g_strchomp (g_string_free (out, FALSE));
}

char *
chb_money_to_pence (ChbMoney amount)
{
  static const char *const decimals[] = { "", ".25", ".5", ".75" };

  return g_strdup_printf ("%s%" G_GINT64_FORMAT "%s", amount < 0 ? "-" : "", ABS (amount) / CHB_PENNY,
                          decimals[ABS (amount) % CHB_PENNY]);
}

gboolean
chb_money_parse (const char *text, ChbMoney *amount, GError **error)
{
  return chb_money_parse_grouped (text, ',', amount, error);
}

gboolean
chb_money_parse_grouped (const char *text, char usual_mark, ChbMoney *amount, GError **error)
{
  const char usual[] = { usual_mark, '\0' };
  ChbMoney grouped = 0, decimal = 0;
  Outcome outcome = read_amount (text, ".,", &grouped);

  if (outcome == READ_MALFORMED)
    return chb_invalid (error, _ ("“%s” is not an amount like 600d or £2 10s"), text);
  if (outcome == READ_TOO_LARGE)
    return chb_invalid (error, _ ("“%s” is over the limit of £100,000,000"), text);
  if (outcome == READ_TOO_FINE)
    return chb_invalid (error, _ ("“%s” is not a whole number of farthings"), text);
  if (read_amount (text, usual, &decimal) == READ_OK && decimal != grouped)
    {
      g_autofree char *less = chb_money_to_pence (decimal);
      g_autofree char *more = chb_money_to_pence (grouped);

      return chb_invalid (error, _ ("“%s” could mean %sd or %sd: write one of those"), text, less, more);
    }
  *amount = grouped;
  return TRUE;
}
