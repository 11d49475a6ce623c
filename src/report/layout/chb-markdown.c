/* A document as Markdown. cmark's own writer knows no tables, nor the marks of notes programs and chats. */
#include <glib/gi18n-lib.h>

#include "report/chb-document.h"
#include "rules/contest/chb-knockout.h"

/* CommonMark's, and those of tables, struck text, formulae, tags and a chat's mentions. */
#define MARKS "\\`*_[]<>&#|~$@"
#define ITEM_INDENT 4

/* A text that is being written. */
typedef struct
{
  GString *out;
  const char *line_end; /* what stands for one */
  gsize line;           /* where the words of this line begin */
} Writer;

/* Whether the character at @at would be read as Markdown, after what its line has so far. */
static gboolean
is_markup (const char *line, const char *at)
{
  if (strchr (MARKS, *at) || ((*at == '=' || *at == '%') && at[1] == *at))
    return TRUE;
  if (*line == '\0')
    return strchr ("-+=:", *at) != NULL;
  return (*at == '.' || *at == ')') && (at[1] == '\0' || g_ascii_isspace (at[1]))
         && line[strspn (line, "0123456789")] == '\0';
}

static void
write_words (Writer *self, const char *from, const char *end)
{
  for (const char *at = from; at < end; at++)
    if (g_ascii_isspace (*at) && self->out->len == self->line)
      continue;
    else if (*at == '\n' || *at == '\r')
      self->line = g_string_append (self->out, self->line_end)->len;
    else
      {
        if (is_markup (self->out->str + self->line, at))
          g_string_append_c (self->out, '\\');
        g_string_append_c (self->out, *at);
      }
}

static gboolean
is_blank (const char *at)
{
  return *at == '\0' || g_unichar_isspace (g_utf8_get_char (at));
}

/* Whether a reader takes stars between these two characters as the edge of an emphasis. */
static gboolean
can_stand_between (const char *outer, const char *inner)
{
  return is_blank (outer) || g_unichar_isalnum (g_utf8_get_char (inner))
         || (g_ascii_ispunct (*outer) && *outer != '*');
}

/* Emphasis is left out where its stars would show. */
static void
write_run (Writer *self, const char *from, const char *end, guint emphasis)
{
  static const char *const stars[] = { "", "*", "**", "***" };
  const char *first = from, *after = end;
  const char *before;

  while (first < end && is_blank (first))
    first = g_utf8_next_char (first);
  while (after > first && is_blank (g_utf8_prev_char (after)))
    after = g_utf8_prev_char (after);
  write_words (self, from, first);
  before = self->out->len > self->line ? g_utf8_prev_char (self->out->str + self->out->len) : "";
  if (first == after || *before == '*' || !can_stand_between (before, first)
      || !can_stand_between (after, g_utf8_prev_char (after)))
    emphasis = 0;
  g_string_append (self->out, stars[emphasis]);
  write_words (self, first, after);
  g_string_append (self->out, stars[emphasis]);
  write_words (self, after, end);
}

static void
finish (const Writer *self, gsize start, const char *after)
{
  if (self->out->len == self->line && self->line > start)
    g_string_truncate (self->out, self->line - strlen (self->line_end));
  g_string_append (self->out, after);
}

/* With its emphasis, and its lines kept. */
static void
append_paragraph (GString *out, const ChbBlock *block, const char *line_end)
{
  g_autoptr (GArray) runs = chb_block_list_runs (block, 0);
  const ChbTextSpan *run = (const ChbTextSpan *) runs->data;
  const char *text = chb_block_text (block, 0, 0);
  Writer writer = { out, line_end, out->len };
  gsize start = out->len;

  for (guint first = 0, last = 0; first < runs->len; first = ++last)
    {
      while (last + 1 < runs->len && run[last + 1].emphasis == run[first].emphasis)
        last++;
      write_run (&writer, text + run[first].start, text + run[last].end,
                 run[first].emphasis | (block->type == CHB_BLOCK_NOTE ? CHB_EMPHASIS_ITALIC : 0));
    }
  finish (&writer, start, "\n\n");
}

/* On one line, between two pieces of Markdown. */
static void
append_line (GString *out, const char *before, const char *text, guint emphasis, const char *after)
{
  gsize start = g_string_append (out, before)->len;
  Writer writer = { out, " · ", start };

  write_run (&writer, text, text + strlen (text), emphasis);
  finish (&writer, start, after);
}

static void
append_unless_empty (GString *out, const char *before, const char *text, guint emphasis, const char *after)
{
  if (*text)
    append_line (out, before, text, emphasis, after);
}

/* An item may be only one deeper than the last. */
static void
append_item (GString *out, const ChbBlock *item, int depth)
{
  const char *number = chb_block_text (item, 1, 0);
  g_autofree char *marker = g_strconcat (*number ? number : "-", *number ? ". " : " ", NULL);
  g_autofree char *line_end = g_strdup_printf ("  \n%*s", depth * ITEM_INDENT + (int) strlen (marker), "");

  g_string_append_printf (out, "%*s%s", depth * ITEM_INDENT, "", marker);
  append_paragraph (out, item, line_end);
}

static void
append_table (GString *out, const ChbBlock *table)
{
  guint rows = chb_block_count_rows (table);

  for (guint i = 0; i < table->n_columns; i++)
    append_line (out, "| ", *table->columns[i].title ? _ (table->columns[i].title) : "", 0, " ");
  g_string_append (out, "|\n");
  for (guint i = 0; i < table->n_columns; i++)
    g_string_append (out, chb_cells_are_figures (table->columns[i].cells) ? "| --: " : "| --- ");
  g_string_append (out, "|\n");
  for (guint row = 0; row < rows; row++)
    {
      for (guint i = 0; i < table->n_columns; i++)
        append_line (out, "| ", chb_block_text (table, row, i),
                     table->has_total && row + 1 == rows ? CHB_EMPHASIS_BOLD : 0, " ");
      g_string_append (out, "|\n");
    }
  g_string_append_c (out, '\n');
}

/* A bullet for each row from @first on, with the text of one column in bold. */
static void
append_rows (GString *out, const ChbBlock *block, guint first, guint bold_column)
{
  for (guint row = first; row < chb_block_count_rows (block); row++)
    {
      gsize start = g_string_append (out, "- ")->len;

      for (guint i = 0; i < block->n_columns; i++)
        append_unless_empty (out, out->len > start ? " · " : "", chb_block_text (block, row, i),
                             i == bold_column ? CHB_EMPHASIS_BOLD : 0, "");
      g_string_append_c (out, '\n');
    }
  g_string_append_c (out, '\n');
}

static void
append_side (GString *out, const char *before, const ChbTreeNode *node, ChbSide side)
{
  const char *name = node->names[side] ? node->names[side] : node->origins[side];
  const char *tag = chb_tree_node_tag (node, side);

  append_line (out, before, name ? name : "", node->winner == (int) side ? CHB_EMPHASIS_BOLD : 0, "");
  append_unless_empty (out, name ? " " : "", tag ? tag : "", CHB_EMPHASIS_ITALIC, "");
}

static void
append_tree (GString *out, const ChbTree *tree)
{
  for (int round = tree->first_round; round <= tree->last_round; round++)
    {
      g_autofree char *title = chb_knockout_round_name (tree->rounds, round);

      append_line (out, "| ", title, 0, " |  |\n| --- | --- |\n");
      for (int slot = 0; slot < chb_tree_slots (tree, round); slot++)
        {
          append_side (out, "| ", chb_tree_node (tree, round, slot), CHB_SIDE_A);
          append_side (out, " | ", chb_tree_node (tree, round, slot), CHB_SIDE_B);
          g_string_append (out, " |\n");
        }
      g_string_append_c (out, '\n');
    }
  append_unless_empty (out, "", tree->onward ? tree->onward : "", CHB_EMPHASIS_ITALIC, "\n\n");
}

static void
append_handout (GString *out, const ChbBlock *block)
{
  g_auto (GStrv) paragraphs = g_strsplit (chb_block_text (block, CHB_HANDOUT_WORDING, 0), "\n", -1);

  append_line (out, "# ", chb_block_text (block, CHB_HANDOUT_TITLE, 0), 0, "\n\n");
  for (guint party = 0; party < 2 && *chb_block_text (block, CHB_HANDOUT_FIRST_NAME + party, 0); party++)
    {
      append_line (out, "- ", chb_block_text (block, CHB_HANDOUT_FIRST_PART + party, 0), 0, ": ");
      append_line (out, "", chb_block_text (block, CHB_HANDOUT_FIRST_NAME + party, 0), CHB_EMPHASIS_BOLD,
                   "\n");
    }
  g_string_append_c (out, '\n');
  for (char **each = paragraphs; *each; each++)
    append_unless_empty (out, "", *each, 0, "\n\n");
  append_unless_empty (out, "", chb_block_text (block, CHB_HANDOUT_DATING, 0), CHB_EMPHASIS_ITALIC, "\n\n");
}

static void
append_block (GString *out, const ChbBlock *block, int depth)
{
  switch (block->type)
    {
    case CHB_BLOCK_TITLE:
      append_line (out, "# ", chb_block_text (block, 0, 0), 0, "\n\n");
      append_unless_empty (out, "", chb_block_text (block, 1, 0), CHB_EMPHASIS_ITALIC, "\n\n");
      break;
    case CHB_BLOCK_HONOUR:
      append_line (out, "> ", chb_block_text (block, 0, 0), 0, "  \n");
      append_line (out, "> ", chb_block_text (block, 1, 0), CHB_EMPHASIS_BOLD, "");
      append_unless_empty (out, "  \n> ", chb_block_text (block, 2, 0), CHB_EMPHASIS_ITALIC, "");
      g_string_append (out, "\n\n");
      break;
    case CHB_BLOCK_HEADING:
    case CHB_BLOCK_SUBHEADING:
      append_line (out, block->type == CHB_BLOCK_HEADING ? "## " : "### ", chb_block_text (block, 0, 0), 0,
                   "\n\n");
      break;
    case CHB_BLOCK_PARAGRAPH:
    case CHB_BLOCK_NOTE:
    case CHB_BLOCK_MAP:
      append_paragraph (out, block, "  \n");
      break;
    case CHB_BLOCK_ITEM:
      append_item (out, block, depth);
      break;
    case CHB_BLOCK_TABLE:
      if (chb_block_count_rows (block) > 0)
        append_table (out, block);
      break;
    case CHB_BLOCK_NAMES:
      if (chb_block_count_rows (block) < 2)
        break;
      append_line (out, "", chb_block_text (block, 0, 0), CHB_EMPHASIS_BOLD, "");
      append_unless_empty (out, " ", chb_block_text (block, 0, 1), CHB_EMPHASIS_ITALIC, "");
      append_rows (g_string_append (out, "\n\n"), block, 1, G_MAXUINT);
      break;
    case CHB_BLOCK_ROLL:
    case CHB_BLOCK_FIGURES:
      append_rows (out, block, 0, block->type == CHB_BLOCK_ROLL ? 0 : 1);
      break;
    case CHB_BLOCK_TREE:
      append_tree (out, block->tree);
      break;
    case CHB_BLOCK_HANDOUT:
      append_handout (out, block);
      break;
    case CHB_BLOCK_NEW_PAGE:
      break;
    }
}

GBytes *
chb_document_to_markdown (const ChbDocument *self)
{
  GString *out = g_string_new (NULL);
  int depth = -1;

  append_unless_empty (out, "", chb_document_warning (self), CHB_EMPHASIS_BOLD, "\n\n");
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const ChbBlock *block = self->blocks->pdata[i];

      /* The items of a list have no blank line between them. */
      if (depth >= 0 && block->type == CHB_BLOCK_ITEM && !*chb_block_text (block, 1, 0))
        g_string_truncate (out, out->len - 1);
      depth = block->type == CHB_BLOCK_ITEM ? MIN (block->depth, depth + 1) : -1;
      append_block (out, block, depth);
    }
  if (g_str_has_suffix (out->str, "\n\n"))
    g_string_truncate (out, out->len - 1);
  return g_string_free_to_bytes (out);
}
