#include "rules/chb-money.h"

#include <glib/gi18n-lib.h>

#include "rules/chb-error.h"

static const char *const fractions[] = { "", "¼", "½", "¾" };

static gboolean
skip (const char **text, const char *prefix)
{
  if (!g_str_has_prefix (*text, prefix))
    return FALSE;
  *text += strlen (prefix);
  return TRUE;
}

static void
skip_spaces (const char **text)
{
  while (skip (text, " ") || skip (text, "\u00a0"))
    continue;
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* Reads a number in hundredths. A point or comma before exactly three digits groups thousands: no amount
 * in farthings needs three decimals. Before one or two digits it is the decimal mark. */
static gboolean
read_number (const char **text, gint64 *hundredths)
{
  const char *start = *text;
  const char *p = start;
  gint64 whole = 0;
  int part = 0;

  for (;; p++)
    if (g_ascii_isdigit (*p))
      whole = MIN (whole * 10 + (*p - '0'), CHB_MONEY_MAX + 1);
    else if (whole == 0 || (*p != ',' && *p != '.') || count_digits (p + 1) != 3)
      break;

  if ((*p == '.' || *p == ',') && count_digits (p + 1) > 0)
    {
      part = 10 * (p[1] - '0');
      p += 2;
      if (g_ascii_isdigit (*p))
        part += *p++ - '0';
    }
  for (int quarters = 1; quarters < 4 && part == 0; quarters++)
    if (skip (&p, fractions[quarters]))
      part = 25 * quarters;

  *text = p;
  *hundredths = whole * 100 + part;
  return p != start && !g_ascii_isdigit (*p);
}

/* Reads one of "£2", "10s" and "3d". A bare number is pence. */
static gboolean
read_term (const char **text, gint64 *hundredths, ChbMoney *unit)
{
  gboolean pounds = skip (text, "£");

  skip_spaces (text);
  if (!read_number (text, hundredths))
    return FALSE;
  skip_spaces (text);
  if (pounds)
    *unit = CHB_POUND;
  else if (skip (text, "s") || skip (text, "S"))
    *unit = CHB_SHILLING;
  else if (skip (text, "d") || skip (text, "D") || **text == '\0')
    *unit = CHB_PENNY;
  else
    return FALSE;
  skip_spaces (text);
  return TRUE;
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
  const char *rest = text;
  ChbMoney last_unit = G_MAXINT64;
  gint64 total = 0;

  skip_spaces (&rest);
  do
    {
      gint64 hundredths;
      ChbMoney unit;

      if (!read_term (&rest, &hundredths, &unit) || unit >= last_unit)
        return chb_invalid (error, _ ("“%s” is not an amount like 600d or £2 10s"), text);
      total += hundredths * unit;
      last_unit = unit;
    }
  while (*rest);

  if (total > CHB_MONEY_MAX * 100)
    return chb_invalid (error, _ ("“%s” is over the limit of £100,000,000"), text);
  if (total % 100 != 0)
    return chb_invalid (error, _ ("“%s” is not a whole number of farthings"), text);
  *amount = total / 100;
  return TRUE;
}
