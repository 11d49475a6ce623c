#include "campaign/journal/chb-mention.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-connections.h"

#define DISGUISED " disguised"
#define LONGEST_LABEL (16 * (gsize) CHB_LINE_LIMIT) /* bytes; it keeps the reading of any text linear */

static const ChbViewer players_today = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };

static gboolean
can_be_mentioned (ChbId id)
{
  return id
         && strchr (CHB_KINDS (CHB_KIND_KNIGHT, CHB_KIND_HORSE, CHB_KIND_HOUSE, CHB_KIND_TOURNAMENT),
                    CHB_ID_LETTER (id));
}

void
chb_mention_clear (ChbMention *self)
{
  g_clear_pointer (&self->label, g_free);
}

char *
chb_mention_write (gconstpointer record)
{
  g_autofree char *name = chb_mention_name (&players_today, record);
  g_autofree char *label = chb_text_bare (name);
  g_autofree char *id = chb_id_to_string (chb_id (record));
  gboolean is_disguised = chb_kind (record) == CHB_KIND_KNIGHT && !chb_viewer_knows (&players_today, record);
  GString *out = g_string_new ("@[");

  for (const char *p = label; *p; p++)
    {
      if (strchr ("\\[]", *p))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *p);
    }
  g_string_append_printf (out, "](%s%s)", id, is_disguised ? DISGUISED : "");
  return g_string_free (out, FALSE);
}

gsize
chb_escape_length (const char *text)
{
  return text[0] == '\\' && g_ascii_ispunct (text[1]) ? 2 : 0;
}

gsize
chb_mention_read (ChbMention *self, const char *text)
{
  g_autoptr (GString) label = NULL;
  g_autofree char *id = NULL;
  const char *p;
  gboolean was_disguised;

  if (text[0] != '@' || text[1] != '[')
    return 0;
  label = g_string_new (NULL);
  for (p = text + 2; *p && !strchr ("[]\n", *p) && label->len < LONGEST_LABEL; p++)
    {
      p += chb_escape_length (p) > 0 ? 1 : 0;
      g_string_append_c (label, *p);
    }
  if (p[0] != ']' || p[1] != '(' || !g_ascii_isalpha (p[2]))
    return 0;
  id = g_strndup (p + 2, 1 + strspn (p + 3, "0123456789"));
  p += 2 + strlen (id);
  was_disguised = strncmp (p, DISGUISED, strlen (DISGUISED)) == 0;
  p += was_disguised ? strlen (DISGUISED) : 0;
  if (*p != ')' || !can_be_mentioned (chb_id_parse (id)))
    return 0;
  *self = (ChbMention){ chb_id_parse (id), g_strdup (label->str), was_disguised };
  return (gsize) (p + 1 - text);
}

char *
chb_mention_name (const ChbViewer *viewer, gconstpointer record)
{
  if (chb_kind (record) == CHB_KIND_HOUSE)
    return g_strdup (chb_house_title (record));
  if (chb_kind (record) == CHB_KIND_TOURNAMENT)
    /* Translators: a tournament's name, and its year */
    return g_strdup_printf (C_ ("mention", "%s of %d"), chb_tournament_title (record),
                            ((const ChbTournament *) record)->year);
  return g_strdup (chb_viewer_name_of (viewer, chb_campaign_of (record), chb_id (record)));
}

gboolean
chb_mention_may_lead_to (const ChbViewer *viewer, gconstpointer record)
{
  if (chb_kind (record) == CHB_KIND_HORSE)
    return chb_viewer_knows_horse (viewer, record);
  return chb_kind (record) != CHB_KIND_KNIGHT || chb_viewer_knows (viewer, record);
}

char *
chb_mention_describe (const ChbMention *self, const ChbViewer *viewer, gconstpointer context, ChbId *link)
{
  gconstpointer record = chb_campaign_find (chb_campaign_of (context), self->id);
  ChbViewer then = chb_viewer_at (viewer, context), today = { viewer->audience, viewer->reader };

  *link = 0;
  /* On paper a disguise outlasts its wearing, as it does in the results. */
  if (!record || (self->was_disguised && !viewer->stays_today && !chb_viewer_sees_figures (viewer, record)))
    return g_strdup (chb_text_isolate (self->label));
  if (chb_mention_may_lead_to (&then, record) && chb_mention_may_lead_to (&today, record))
    *link = self->id;
  return chb_mention_name (&then, record);
}
