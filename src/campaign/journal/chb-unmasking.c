#include "campaign/journal/chb-unmasking.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/journal/chb-rich-text.h"

static const ChbViewer players = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };

/* Folded, with a space on both sides of each word. */
static char *
space_out (const char *text)
{
  g_autofree char *folded = chb_text_fold (text);
  g_auto (GStrv) words = g_str_tokenize_and_fold (folded, NULL, NULL);
  g_autofree char *joined = g_strjoinv (" ", words);

  return g_strconcat (" ", joined, " ", NULL);
}

static gboolean
is_anothers_too (const ChbKnight *person, const char *word)
{
  CHB_FOREACH (ChbKnight, other, chb_campaign_of (person))
    {
      g_autofree char *name = other != person ? space_out (other->name) : NULL;

      if (name && strstr (name, word))
        return TRUE;
    }
  return FALSE;
}

static gboolean
names (const char *text, const ChbKnight *person)
{
  g_autofree char *name = space_out (person->name);
  const char *first =
      name
      + (g_str_has_prefix (name, " sir ") || g_str_has_prefix (name, " dame ") ? 1 + strcspn (name + 1, " ")
                                                                               : 0);
  g_autofree char *given = g_strndup (first, 2 + strcspn (first + 1, " "));

  return strlen (given) > 2 && strstr (text, given)
         && ((strlen (first) > strlen (given) && strstr (text, first)) || !is_anothers_too (person, given));
}

static const ChbKnight *
unmasked_by (const ChbCampaign *campaign, const char *plain)
{
  g_autofree char *text = space_out (plain);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (!chb_viewer_knows (&players, person) && names (text, person))
      return person;
  return NULL;
}

char *
chb_unmasking_warning (const ChbCampaign *campaign, const char *words)
{
  g_autoptr (GArray) blocks = chb_rich_text_read (words, &players, campaign);
  g_autofree char *plain = chb_rich_text_to_text (blocks);
  const ChbKnight *person = unmasked_by (campaign, plain);

  if (!person)
    return NULL;
  return g_strdup_printf (
      _ ("The players will read the true name of %s. A link, made with @, would read as “%s”."),
      chb_text_isolate (person->name), chb_viewer_name (&players, person));
}

char *
chb_unmasking_title_warning (const ChbCampaign *campaign, const char *title)
{
  const ChbKnight *person = unmasked_by (campaign, title);

  if (!person)
    return NULL;
  return g_strdup_printf (_ ("The title has the true name of %s, whom the players know as “%s”."),
                          chb_text_isolate (person->name), chb_viewer_name (&players, person));
}
