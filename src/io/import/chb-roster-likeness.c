/* Names that are nearly the same. Each is filed as it is, and again without each of its letters in turn. Two
 * that differ by a letter dropped, added, changed or moved then share an entry, so no pairs are compared. */
#include "base/chb-text.h"
#include "io/import/chb-roster-match.h"
#include "play/chb-names.h"

/* In bytes. Short names are a letter apart by chance. */
#define SHORTEST 7
#define LONGEST 48

/* Its letters and digits, without title, accents, doubled letters or "of Ashby". */
static char *
skeleton_of (const char *name)
{
  g_autofree char *folded = chb_text_fold (name);
  const char *p = chb_name_without_title (folded), *space = strchr (p, ' '), *place = strstr (p, " of ");
  GString *out = g_string_new (NULL);

  for (; *p && (p != place || place == space); p++)
    if (g_ascii_isdigit (*p) || (guchar) *p >= 0x80 || (g_ascii_isalpha (*p) && p[1] != *p))
      g_string_append_c (out, *p);
  return g_string_free (out, FALSE);
}

/* FNV-1a of all but one byte, in a pointer. */
static gpointer
hash_without (const char *text, gsize length, gsize left_out)
{
  guint64 hash = G_GUINT64_CONSTANT (14695981039346656037);

  for (gsize i = 0; i < length; i++)
    if (i != left_out)
      hash = (hash ^ (guchar) text[i]) * G_GUINT64_CONSTANT (1099511628211);
  return GSIZE_TO_POINTER ((gsize) hash);
}

/* Returns whoever in @index is like @name, the closest first. @someone, unless NULL, is filed there too.
 * "Guard 1" is not like "Guard 2". */
static gpointer
consult (GHashTable *index, const char *name, gpointer someone)
{
  g_autofree char *skeleton = skeleton_of (name);
  gsize length = strlen (skeleton), variants = length >= SHORTEST && length <= LONGEST ? length : 0;
  gpointer found = NULL;

  for (gsize i = 0; i <= variants && length > 0; i++)
    {
      gsize left_out = i == 0 ? length : i - 1;
      gpointer key = hash_without (skeleton, length, left_out), other;

      if (g_ascii_isdigit (skeleton[left_out]))
        continue;
      other = g_hash_table_lookup (index, key);
      if (!other && someone)
        g_hash_table_insert (index, key, someone);
      found = found || other == someone ? found : other;
    }
  return found;
}

void
chb_roster_find_likenesses (ChbRosterPlan *plan, const ChbRoster *roster, const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) people = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  gboolean has_newcomer = FALSE;

  for (guint i = 0; i < roster->rows->len; i++)
    if (plan->known->pdata[i])
      g_hash_table_add (claimed, plan->known->pdata[i]);
    else
      has_newcomer = TRUE;
  if (!has_newcomer)
    return;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (!g_hash_table_contains (claimed, person))
      consult (people, person->name, person);
  for (guint i = 0; i < roster->rows->len; i++)
    if (plan->known->pdata[i])
      consult (rows, chb_roster_row_name (roster->rows->pdata[i]), roster->rows->pdata[i]);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      ChbRosterRow *row = roster->rows->pdata[i];
      ChbLikeness *likeness = &g_array_index (plan->likenesses, ChbLikeness, i);

      if (plan->known->pdata[i] || chb_roster_row_fate (row, NULL) != CHB_FATE_NEW)
        continue;
      likeness->person =
          g_hash_table_size (people) > 0 ? consult (people, chb_roster_row_name (row), NULL) : NULL;
      likeness->row = consult (rows, chb_roster_row_name (row), row);
      /* Their ids say that they are two. */
      if (likeness->person || (likeness->row && row->label && likeness->row->label))
        likeness->row = NULL;
    }
}
