#include "report/book/chb-book-pages.h"

/* Names are looked up by so many of their first bytes. */
#define KEY_LENGTH 2

typedef struct
{
  const char *name;
  const char *anchor; /* NULL if it has no page, or several people bear it */
  gconstpointer bearer;
} Name;

static gpointer
key_of (const char *text)
{
  return GUINT_TO_POINTER ((guint) (guchar) text[0] << 8 | (guchar) text[1]);
}

static void
add_name (GHashTable *names, Name name)
{
  GArray *alike = strlen (name.name) >= KEY_LENGTH ? g_hash_table_lookup (names, key_of (name.name)) : NULL;

  if (strlen (name.name) < KEY_LENGTH)
    return;
  if (!alike)
    g_hash_table_insert (names, key_of (name.name), alike = g_array_new (FALSE, FALSE, sizeof (Name)));
  for (guint i = 0; i < alike->len; i++)
    {
      Name *known = &g_array_index (alike, Name, i);

      if (g_str_equal (known->name, name.name))
        {
          known->anchor = known->bearer == name.bearer ? known->anchor : NULL;
          return;
        }
    }
  g_array_append_val (alike, name);
}

static gboolean
is_in_a_word (const char *at)
{
  return g_unichar_isalnum (g_utf8_get_char (at));
}

/* The longest that @text begins with, or NULL. */
static const Name *
find_name (GHashTable *names, const char *text)
{
  const GArray *alike = g_hash_table_lookup (names, key_of (text));
  const Name *best = NULL;

  for (guint i = 0; alike && i < alike->len; i++)
    {
      const Name *each = &g_array_index (alike, Name, i);
      gsize length = strlen (each->name);

      if (strncmp (text, each->name, length) == 0 && !is_in_a_word (text + length)
          && (!best || length > strlen (best->name)))
        best = each;
    }
  return best;
}

static void
link_text (GHashTable *names, ChbBlock *block, guint index, const char *page)
{
  const char *text = block->texts->pdata[index];

  for (const char *at = text; *at;)
    {
      const Name *name = at == text || !is_in_a_word (g_utf8_prev_char (at)) ? find_name (names, at) : NULL;
      const char *end = name ? at + strlen (name->name) : g_utf8_next_char (at);

      if (name && name->anchor && !g_str_equal (name->anchor, page))
        chb_block_add_span (
            block, (ChbTextSpan){ index, (guint) (at - text), (guint) (end - text), .link = name->anchor });
      at = end;
    }
}

void
chb_book_link_names (ChbDocument *book, const ChbPersonas *cast, const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  const char *page = "";

  for (guint i = 0; i < cast->all->len; i++)
    {
      const ChbPersona *persona = cast->all->pdata[i];

      add_name (names,
                (Name){ persona->name, chb_document_keep (book, g_strdup (persona->anchor)), persona });
    }
  CHB_FOREACH (ChbKnight, person, campaign)
    add_name (names, (Name){ chb_viewer_name (&book->viewer, person), NULL,
                             chb_personas_find (cast, person, NULL) });
  for (guint i = 0; i < book->blocks->len; i++)
    {
      ChbBlock *block = book->blocks->pdata[i];

      page = block->anchor ? block->anchor : page;
      for (guint text = 0;
           text < block->texts->len && block->type != CHB_BLOCK_ROLL && block->type != CHB_BLOCK_NAMES;
           text++)
        link_text (names, block, text, page);
    }
}
