#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-text.h"
#include "campaign/search/chb-search.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/export/chb-listing.h"

/* Takes the text. */
static void
append (ChbListing *listing, char *text)
{
  g_array_append_vals (listing->data, &(ChbDatum){ text ? CHB_DATUM_TEXT : CHB_DATUM_NONE, .text = text }, 1);
}

static ChbListing *
list_hits (const ChbCampaign *campaign, const GArray *hits)
{
  ChbListing *listing = chb_listing_new_empty (g_strsplit ("kind id title detail", " ", -1));

  for (guint i = 0; i < hits->len; i++)
    {
      const ChbHit *hit = &g_array_index (hits, ChbHit, i);

      append (listing, g_strdup (chb_hit_kinds[hit->kind].key));
      append (listing, chb_hit_dup_id (hit, campaign));
      append (listing, chb_text_bare (hit->title));
      append (listing, *hit->detail ? chb_text_bare (hit->detail) : NULL);
    }
  return listing;
}

gboolean
chb_command_search (const ChbArguments *arguments, GError **error)
{
  g_autofree char *given = g_strjoinv (" ", arguments->operands);
  g_autofree char *words = chb_text_tidy (given);
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (ChbListing) listing = NULL;
  g_autoptr (GArray) hits = NULL;
  g_autofree char *text = NULL;
  int format = CHB_FORMAT_TEXT;

  if (!chb_term_option ("--format", arguments->format, chb_formats, &format, error))
    return FALSE;
  if (!*words)
    return chb_misuse (error, _ ("There is nothing to search for"));
  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  if (!campaign)
    return FALSE;
  hits = chb_search (&(ChbSearch){ campaign, &chb_gm_viewer }, words, NULL);
  listing = list_hits (campaign, hits);
  text = chb_listing_format (listing, (ChbListFormat) format);
  fputs (text, stdout);
  return TRUE;
}
