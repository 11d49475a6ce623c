#include "report/layout/chb-missing-characters.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "report/layout/chb-typesetter.h"

/* Setting every text in type is slow, so one is chosen for each character beyond ASCII. */
typedef struct
{
  GHashTable *shortest; /* from a character to its text */
  GPtrArray *texts;     /* each that has been the shortest, in the document's order */
} Samples;

static void
sample_text (Samples *samples, const char *text)
{
  gboolean is_chosen = FALSE;

  for (const char *at = text; at && *at; at = g_utf8_next_char (at))
    if (*at & 0x80)
      {
        gpointer character = GUINT_TO_POINTER (g_utf8_get_char (at));
        const char *shortest = g_hash_table_lookup (samples->shortest, character);

        if (!shortest || strlen (text) < strlen (shortest))
          {
            g_hash_table_insert (samples->shortest, character, (gpointer) text);
            is_chosen = TRUE;
          }
      }
  if (is_chosen)
    g_ptr_array_add (samples->texts, (gpointer) text);
}

static void
sample_block (Samples *samples, const ChbBlock *block)
{
  const ChbTree *tree = block->tree;

  for (guint i = 0; i < block->texts->len; i++)
    sample_text (samples, block->texts->pdata[i]);
  if (!tree)
    return;
  for (int round = tree->first_round; round <= tree->last_round; round++)
    for (int slot = 0; slot < chb_tree_slots (tree, round); slot++)
      CHB_FOREACH_SIDE (side)
        sample_text (samples, chb_tree_node (tree, round, slot)->names[side]);
}

/* Appends the codes of the missing characters for which @text was chosen. Returns where in it the first is.
 */
static const char *
list_missing (const ChbTypesetter *typesetter, const Samples *samples, const char *text, GString *codes)
{
  g_autoptr (PangoLayout) layout = chb_typesetter_compose (typesetter, text, (ChbTextStyle){ 10 }, -1);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  const char *first = NULL;

  do
    {
      const PangoLayoutRun *run = pango_layout_iter_get_run_readonly (iter);

      for (int i = 0; run && i < run->glyphs->num_glyphs; i++)
        {
          PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
          gunichar character = glyph & ~(PangoGlyph) PANGO_GLYPH_UNKNOWN_FLAG;

          if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG)
              && g_hash_table_lookup (samples->shortest, GUINT_TO_POINTER (character)) == text)
            {
              g_hash_table_remove (samples->shortest, GUINT_TO_POINTER (character));
              g_string_append_printf (chb_text_separate (codes, " "), "U+%04X", character);
              first = first ? first : g_utf8_strchr (text, -1, character);
            }
        }
    }
  while (pango_layout_iter_next_run (iter));
  return first;
}

/* A long text is quoted from a little before @place. */
static char *
quote (const char *text, const char *place)
{
  const glong lead = 24;
  glong offset = g_utf8_pointer_to_offset (text, place);
  g_autofree char *excerpt = chb_text_excerpt (g_utf8_offset_to_pointer (text, MAX (0, offset - lead)));

  return g_strconcat (offset > lead ? "…" : "", excerpt, NULL);
}

char *
chb_describe_missing_characters (const ChbDocument *document)
{
  g_autoptr (GHashTable) shortest = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  ChbTypesetter typesetter = { chb_typesetter_new_context () };
  g_autoptr (GString) list = g_string_new (NULL);
  Samples samples = { shortest, texts };

  sample_text (&samples, document->title);
  for (guint i = 0; i < document->blocks->len; i++)
    sample_block (&samples, document->blocks->pdata[i]);
  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (GString) codes = g_string_new (NULL);
      const char *first = list_missing (&typesetter, &samples, texts->pdata[i], codes);
      g_autofree char *excerpt = first ? quote (texts->pdata[i], first) : NULL;

      if (excerpt)
        /* Translators: the codes of characters, such as U+4E2D, and the text that holds them. */
        g_string_append_printf (chb_text_separate (list, "; "), _ ("%s in “%s”"), codes->str,
                                chb_text_isolate (excerpt));
    }
  g_object_unref (typesetter.context);
  return list->len > 0 ? g_strdup_printf (
             _ ("No installed font has these characters, so they print as boxes: %s"), list->str)
                       : NULL;
}
