#include "rules/contest/chb-chance.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-error.h"

#define TENTHS_OFFERED 9
#define DEVIATIONS_FOR_95_PERCENT 1.96

static const ChbPrice usual[] = {
  { 1, 100 }, { 1, 50 },  { 1, 33 },  { 1, 25 },  { 1, 20 }, { 1, 16 }, { 1, 12 }, { 1, 10 }, { 1, 8 },
  { 1, 7 },   { 1, 6 },   { 1, 5 },   { 1, 4 },   { 2, 7 },  { 1, 3 },  { 2, 5 },  { 1, 2 },  { 4, 7 },
  { 2, 3 },   { 4, 5 },   { 1, 1 },   { 5, 4 },   { 3, 2 },  { 7, 4 },  { 2, 1 },  { 5, 2 },  { 3, 1 },
  { 7, 2 },   { 4, 1 },   { 5, 1 },   { 6, 1 },   { 7, 1 },  { 8, 1 },  { 10, 1 }, { 12, 1 }, { 14, 1 },
  { 16, 1 },  { 20, 1 },  { 25, 1 },  { 33, 1 },  { 40, 1 }, { 50, 1 }, { 66, 1 }, { 80, 1 }, { 100, 1 },
  { 150, 1 }, { 200, 1 }, { 250, 1 }, { 500, 1 },
};

static gboolean
read_term (const char **text, int *term)
{
  char *end;
  guint64 number = g_ascii_strtoull (*text, &end, 10);
  gboolean ok = g_ascii_isdigit (**text) && number >= 1 && number <= CHB_PRICE_LIMIT;

  *term = ok ? (int) number : 0;
  *text = end + strspn (end, " ");
  return ok;
}

static const char *
skip_separator (const char *text)
{
  /* Translators: the word in the odds “3 to 1”. */
  const char *const separators[] = { "/", "-", "–", ":", "to", C_ ("odds", "to") };

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    if (g_str_has_prefix (text, separators[i]))
      return text + strlen (separators[i]) + strspn (text + strlen (separators[i]), " ");
  return "";
}

double
chb_chance_share (ChbChance self)
{
  return self.runs > 0 ? (double) self.hits / (double) self.runs : 0;
}

double
chb_chance_margin (ChbChance self)
{
  double share = chb_chance_share (self);

  return self.runs > 0 ? DEVIATIONS_FOR_95_PERCENT * sqrt (share * (1 - share) / (double) self.runs) : 0;
}

char *
chb_chance_describe (ChbChance self)
{
  double percent = 100 * chb_chance_share (self);

  if (self.hits == 0 || self.hits == self.runs)
    return g_strdup_printf (_ ("%.0f%%"), percent);
  if (percent < 0.1)
    return g_strdup_printf (_ ("under %.1f%%"), 0.1);
  return g_strdup_printf (_ ("%.1f%% ± %.1f"), MIN (percent, 99.9),
                          MAX (0.1, 100 * chb_chance_margin (self)));
}

ChbPrice
chb_price_of (ChbChance chance)
{
  ChbPrice price = { 0 };

  for (gsize i = 0; chance.hits > 0 && i < G_N_ELEMENTS (usual); i++)
    if (usual[i].wins * chance.hits * 10 <= usual[i].staked * (chance.runs - chance.hits) * TENTHS_OFFERED)
      price = usual[i];
  return price;
}

ChbMoney
chb_price_winnings (ChbPrice self, ChbMoney stake)
{
  return stake * self.wins / self.staked;
}

char *
chb_price_describe (ChbPrice self)
{
  if (self.staked == 0)
    return g_strdup ("—");
  return self.wins == self.staked ? g_strdup (_ ("evens"))
                                  : g_strdup_printf ("%d %s %d", self.wins, C_ ("odds", "to"), self.staked);
}

gboolean
chb_price_parse (const char *text, ChbPrice *price, GError **error)
{
  const char *rest = text;
  gboolean ok;

  *price = (ChbPrice){ 1, 1 };
  if (g_ascii_strcasecmp (text, "evens") == 0 || g_ascii_strcasecmp (text, _ ("evens")) == 0)
    return TRUE;
  ok = read_term (&rest, &price->wins);
  if (ok && *rest)
    {
      rest = skip_separator (rest);
      ok = read_term (&rest, &price->staked) && !*rest;
    }
  return ok
         || chb_invalid (error, _ ("“%s” is not odds. Write them as “3 to 1”, with numbers up to 9,999."),
                         text);
}
