#include "rules/tables/chb-result.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

/* Both in the order of their enums, from 1. */
static const char parties[] = "ADB";
static const char kinds[] = "*FS";

char *
chb_result_to_string (ChbResult result)
{
  ChbResultKind kind = chb_result_kind (result);
  int party = result / 10 % 10;

  if (kind == CHB_RESULT_ADVANTAGE)
    return g_strdup ("TA");
  if (kind < CHB_RESULT_STRIKE || kind > CHB_RESULT_HOLD || party < CHB_ATTACKER || party > CHB_BOTH)
    return g_strdup ("-");
  if (kind == CHB_RESULT_HOLD)
    return g_strdup_printf ("%ch", parties[party - 1]);
  return g_strdup_printf ("%c%c%d", parties[party - 1], kinds[kind - 1], chb_result_dice (result));
}

gboolean
chb_result_parse (const char *text, ChbResult *result, GError **error)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  const char *party = *upper ? strchr (parties, upper[0]) : NULL;
  const char *kind = party && strlen (upper) == 3 ? strchr (kinds, upper[1]) : NULL;

  if (g_str_equal (upper, "-"))
    *result = CHB_RESULT (0, CHB_RESULT_NOTHING, 0);
  else if (g_str_equal (upper, "TA"))
    *result = CHB_RESULT (CHB_DEFENDER, CHB_RESULT_ADVANTAGE, 0);
  else if (party && g_str_equal (upper + 1, "H"))
    *result = CHB_RESULT ((int) (party - parties) + 1, CHB_RESULT_HOLD, 0);
  else if (kind && upper[2] >= '1' && upper[2] <= '9')
    *result = CHB_RESULT (party - parties + 1, kind - kinds + 1, upper[2] - '0');
  else
    return chb_invalid (error, _ ("“%s” is not a result like A*2, DF4, BS3, Ah, TA or -"), text);
  return TRUE;
}
