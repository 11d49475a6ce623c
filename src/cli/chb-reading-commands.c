/* The commands that leave a campaign alone. */
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-text.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/export/chb-listing.h"
#include "play/odds/chb-odds.h"

static void
print_odds_as_json (const ChbEventKind *kind, const ChbOdds *odds)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  printf ("{\"event\":\"%s\",\"runs\":%d,\"%s\":%s", kind->key, odds->runs, kind->odds.key,
          g_ascii_formatd (number, sizeof number, "%.6f", chb_odds_mean (kind, odds)));
  for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
    if (kind->endings & CHB_BIT (ending))
      printf (",\"%s\":%s", chb_endings[ending].key,
              g_ascii_formatd (number, sizeof number, "%.6f", (double) odds->endings[ending] / odds->runs));
  puts ("}");
}

static void
print_odds (const ChbEventKind *kind, const ChbOdds *odds, const ChbKnight *a, const ChbKnight *b)
{
  if (b)
    printf (ngettext ("%s beats %s in %.1f%% of %d bout.\n", "%s beats %s in %.1f%% of %d bouts.\n",
                      (gulong) odds->runs),
            chb_text_isolate (a->name), chb_text_isolate (b->name), 100 * chb_odds_mean (kind, odds),
            odds->runs);
  else
    printf (
        ngettext ("%s for %s: %.3f, over %d run.\n", "%s for %s: %.3f, over %d runs.\n", (gulong) odds->runs),
        _ (kind->odds.label), chb_text_isolate (a->name), chb_odds_mean (kind, odds), odds->runs);
  for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
    if (kind->endings & CHB_BIT (ending))
      printf ("%6.1f%%  %s\n", 100.0 * odds->endings[ending] / odds->runs,
              chb_terms_label (chb_endings, ending));
}

gboolean
chb_command_list (const ChbArguments *arguments, GError **error)
{
  g_autofree char *names = chb_listing_names ();
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (ChbListing) listing = NULL;
  g_autofree char *text = NULL;
  int format = CHB_FORMAT_TEXT;

  if (!chb_term_option ("--format", arguments->format, chb_formats, &format, error))
    return FALSE;
  if (!chb_listing_exists (arguments->operands[0]))
    return chb_misuse (error, _ ("“%s” is not one of: %s"), arguments->operands[0], names);
  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  if (!campaign)
    return FALSE;
  listing = chb_listing_new (campaign, arguments->operands[0]);
  text = chb_listing_format (listing, (ChbListFormat) format);
  fputs (text, stdout);
  return TRUE;
}

gboolean
chb_command_odds (const ChbArguments *arguments, GError **error)
{
  const ChbEventKind *kind = chb_event_kind_find (arguments->operands[0]);
  gint64 runs = CHB_PAIRING_RUNS, threads = CHB_ALL_CORES;
  g_autoptr (ChbCampaign) campaign = NULL;
  int format = CHB_FORMAT_TEXT;
  const ChbKnight *a, *b;
  ChbOdds odds;

  if (!kind)
    return chb_misuse (error, _ ("There is no event called “%s”"), arguments->operands[0]);
  if (!kind->odds.measure)
    return chb_misuse (error, _ ("There are no odds for “%s”"), kind->key);
  if (kind->rules->solo != !arguments->operands[2])
    return chb_misuse (error, kind->rules->solo ? _ ("This event needs one name")
                                                : _ ("This event needs two names"));
  if (!chb_number_option ("--runs", arguments->runs, 1, G_MAXINT, &runs, error)
      || !chb_number_option ("--threads", arguments->threads, 1, 256, &threads, error)
      || !chb_term_option ("--format", arguments->format, chb_formats, &format, error))
    return FALSE;
  if (format == CHB_FORMAT_CSV)
    return chb_misuse (error, _ ("%s: “%s” is not one of: %s"), "--format", "csv", "text, json");

  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  if (!campaign)
    return FALSE;
  a = chb_knight_lookup (campaign, arguments->operands[1], error);
  b = a && !kind->rules->solo ? chb_knight_lookup (campaign, arguments->operands[2], error) : NULL;
  if (!a || (!b && !kind->rules->solo))
    return chb_blame_file (arguments, error);

  odds = chb_odds (kind, a, b, (int) runs, (int) threads);
  if (format == CHB_FORMAT_JSON)
    print_odds_as_json (kind, &odds);
  else
    print_odds (kind, &odds, a, b);
  return TRUE;
}

gboolean
chb_command_check (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbCampaign) campaign = chb_work_load (arguments->file, CHB_READ_THOROUGHLY, NULL, error);

  if (!campaign)
    return FALSE;
  puts (_ ("The campaign fits its schema, its references hold, and its books balance."));
  return TRUE;
}
