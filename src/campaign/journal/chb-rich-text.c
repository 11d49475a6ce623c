#include "campaign/journal/chb-rich-text.h"

#include <cmark.h>

#include "base/chb-text.h"
#include "campaign/journal/chb-mention.h"

/* Stands for a mention while cmark reads the rest. It is U+FFFF, which chb_text_clean() lets into no text. */
#define PLACEHOLDER "\xEF\xBF\xBF"
/* What begins the Markdown that the journal does not have. */
#define PLAIN_MARKS "\\<>&[]`~="
#define CODE_INDENT 4

typedef struct
{
  const ChbViewer *viewer;
  gconstpointer context;
  GArray *mentions;
  guint next_mention;

  GArray *blocks;
  GString *run; /* text that is not yet a span */
  int emphasis, strength;
  GArray *numbers;     /* for each open list: that of its next item, or -1 for bullets */
  gboolean item_waits; /* the last block is an item whose first paragraph is to come */
} Reader;

static gboolean
begins_item (const char *line)
{
  gsize digits = strspn (line, "0123456789");

  return line[digits] && strchr (digits > 0 ? ".)" : "-+*", line[digits]) && line[digits + 1] == ' ';
}

/* An indented paragraph would be taken for code. */
static const char *
copy_indent (GString *out, const char *line)
{
  gsize indent = strspn (line, " \t");

  if (begins_item (line + indent))
    g_string_append_len (out, line, (gssize) indent);
  else
    g_string_append_printf (out, "%*s", (int) MIN (indent, CODE_INDENT - 1), "");
  return line + indent;
}

/* "2d6*10" is a sum, and begins no emphasis. */
static gboolean
is_times_sign (const char *words, const char *at)
{
  return *at == '*' && at > words && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]);
}

static GString *
prepare (const char *words, GArray *mentions)
{
  GString *out = g_string_new (NULL);

  for (const char *p = copy_indent (out, words); *p;)
    {
      ChbMention mention;
      gsize length = chb_mention_read (&mention, p);

      if (length > 0)
        {
          g_array_append_val (mentions, mention);
          g_string_append (out, PLACEHOLDER);
        }
      else if ((length = chb_escape_length (p)) > 0)
        g_string_append_len (out, p, (gssize) length);
      else
        g_string_append_c (
            strchr (PLAIN_MARKS, *p) || is_times_sign (words, p) ? g_string_append_c (out, '\\') : out, *p);
      p = *p == '\n' ? copy_indent (out, p + 1) : p + MAX (length, 1);
    }
  return out;
}

static void
clear_span (gpointer span)
{
  g_free (((ChbRichTextSpan *) span)->text);
}

static void
clear_block (gpointer block)
{
  g_array_unref (((ChbRichTextBlock *) block)->spans);
}

/* Takes the text. */
static void
add_span (Reader *self, char *text, ChbId link)
{
  g_array_append_vals (g_array_index (self->blocks, ChbRichTextBlock, self->blocks->len - 1).spans,
                       &(ChbRichTextSpan){ text, self->emphasis > 0, self->strength > 0, link }, 1);
}

static void
end_run (Reader *self)
{
  if (self->run->len > 0)
    add_span (self, g_strdup (self->run->str), 0);
  g_string_truncate (self->run, 0);
}

static void
add_block (Reader *self, ChbRichTextKind kind, int number)
{
  ChbRichTextBlock block = { kind, (int) MIN (self->numbers->len, CHB_RICH_TEXT_DEEPEST), number,
                             g_array_new (FALSE, FALSE, sizeof (ChbRichTextSpan)) };

  g_array_set_clear_func (block.spans, clear_span);
  g_array_append_val (self->blocks, block);
}

static void
begin_paragraph (Reader *self)
{
  if (!self->item_waits)
    add_block (self, CHB_RICH_TEXT_PARAGRAPH, 0);
  self->item_waits = FALSE;
}

static void
begin_item (Reader *self)
{
  int *number = &g_array_index (self->numbers, int, self->numbers->len - 1);

  if (*number < 0)
    add_block (self, CHB_RICH_TEXT_BULLET, 0);
  else
    add_block (self, CHB_RICH_TEXT_NUMBERED, (*number)++);
}

static void
add_mention (Reader *self)
{
  ChbId link;
  g_autofree char *name = chb_mention_describe (
      &g_array_index (self->mentions, ChbMention, self->next_mention++), self->viewer, self->context, &link);

  if (!link)
    {
      g_string_append (self->run, name);
      return;
    }
  end_run (self);
  add_span (self, g_steal_pointer (&name), link);
}

/* In what it takes for code, cmark leaves the backslashes and the last line's end. */
static void
add_text (Reader *self, const char *text, gboolean is_code)
{
  for (const char *p = text; *p; p++)
    if (strncmp (p, PLACEHOLDER, strlen (PLACEHOLDER)) == 0 && self->next_mention < self->mentions->len)
      {
        add_mention (self);
        p += strlen (PLACEHOLDER) - 1;
      }
    else if (is_code && chb_escape_length (p) > 0)
      g_string_append_c (self->run, *++p);
    else if (!is_code || *p != '\n' || p[1])
      g_string_append_c (self->run, *p);
}

static void
visit (Reader *self, cmark_node *node, gboolean enters)
{
  cmark_node_type type = cmark_node_get_type (node);

  if (type != CMARK_NODE_TEXT && type != CMARK_NODE_SOFTBREAK && type != CMARK_NODE_LINEBREAK)
    end_run (self);
  if (enters
      && (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING || type == CMARK_NODE_CODE_BLOCK
          || type == CMARK_NODE_THEMATIC_BREAK))
    begin_paragraph (self);
  switch (type)
    {
    case CMARK_NODE_LIST:
      g_array_set_size (self->numbers, enters ? self->numbers->len + 1 : self->numbers->len - 1);
      if (enters)
        g_array_index (self->numbers, int, self->numbers->len - 1) =
            cmark_node_get_list_type (node) == CMARK_ORDERED_LIST ? cmark_node_get_list_start (node) : -1;
      break;
    case CMARK_NODE_ITEM:
      if (enters)
        begin_item (self);
      self->item_waits = enters;
      break;
    case CMARK_NODE_HEADING:
    case CMARK_NODE_STRONG:
      self->strength += enters ? 1 : -1;
      break;
    case CMARK_NODE_EMPH:
      self->emphasis += enters ? 1 : -1;
      break;
    case CMARK_NODE_THEMATIC_BREAK:
      g_string_append (self->run, "* * *");
      break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
      g_string_append_c (self->run, '\n');
      break;
    case CMARK_NODE_TEXT:
    case CMARK_NODE_CODE_BLOCK:
      add_text (self, cmark_node_get_literal (node), type == CMARK_NODE_CODE_BLOCK);
      break;
    default:
      break;
    }
}

GArray *
chb_rich_text_read (const char *words, const ChbViewer *viewer, gconstpointer context)
{
  g_autoptr (GArray) mentions = g_array_new (FALSE, FALSE, sizeof (ChbMention));
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) source = prepare (words, mentions), run = g_string_new (NULL);
  Reader self = { viewer,     context,
                  mentions,   .blocks = g_array_new (FALSE, FALSE, sizeof (ChbRichTextBlock)),
                  .run = run, .numbers = numbers };
  cmark_node *document = cmark_parse_document (source->str, source->len, CMARK_OPT_DEFAULT);
  cmark_iter *walk = cmark_iter_new (document);
  cmark_event_type event;

  g_array_set_clear_func (mentions, (GDestroyNotify) chb_mention_clear);
  g_array_set_clear_func (self.blocks, clear_block);
  while ((event = cmark_iter_next (walk)) != CMARK_EVENT_DONE)
    visit (&self, cmark_iter_get_node (walk), event == CMARK_EVENT_ENTER);
  cmark_iter_free (walk);
  cmark_node_free (document);
  return self.blocks;
}

char *
chb_rich_text_marker (const ChbRichTextBlock *block)
{
  return block->kind == CHB_RICH_TEXT_NUMBERED ? g_strdup_printf ("%d.", block->number)
                                               : g_strdup (block->kind == CHB_RICH_TEXT_BULLET ? "•" : "");
}

char *
chb_rich_text_to_text (const GArray *blocks)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    {
      const ChbRichTextBlock *block = &g_array_index (blocks, ChbRichTextBlock, i);
      g_autofree char *marker = chb_rich_text_marker (block);

      chb_text_separate (out, i > 0 && block->depth > 0 && block[-1].depth > 0 ? "\n" : "\n\n");
      if (block->depth > 0)
        g_string_append_printf (out, "%*s%1s ", 2 * (block->depth - 1), "", marker);
      for (guint j = 0; j < block->spans->len; j++)
        g_string_append (out, g_array_index (block->spans, ChbRichTextSpan, j).text);
    }
  return chb_text_bare (out->str);
}

char *
chb_rich_text_quote (const char *line)
{
  const char *first = line + strspn (line, " ");
  const char *after_number = first + strspn (first, "0123456789");
  GString *out = g_string_new (NULL);

  for (const char *p = first; *p; p++)
    {
      if (strchr ("\\*_@", *p) || (p == after_number && strchr (p == first ? "#+-" : ".)", *p)))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *p);
    }
  return g_string_free (out, FALSE);
}
