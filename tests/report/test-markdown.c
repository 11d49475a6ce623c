/* Reports as Markdown, read back by cmark. */
#include <cmark.h>

#include "campaign/chb-calendar.h"
#include "play/people/chb-generator.h"
#include "support/chb-test-report.h"

#define HOSTILE "1. *A* _b_ `c` [d](e) <i>f</i> &amp; g|h \\| ~~i~~ #j \\"

static char *
to_markdown (const ChbDocument *document)
{
  g_autoptr (GBytes) bytes = chb_document_to_markdown (document);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Its words, with a line for each block, and "{emph}" and the like where anything but a paragraph opens. */
static char *
read_back (const char *markdown)
{
  cmark_node *root = cmark_parse_document (markdown, strlen (markdown), CMARK_OPT_DEFAULT);
  cmark_iter *iter = cmark_iter_new (root);
  GString *text = g_string_new (NULL);

  for (cmark_event_type event; (event = cmark_iter_next (iter)) != CMARK_EVENT_DONE;)
    {
      cmark_node *node = cmark_iter_get_node (iter);
      cmark_node_type type = cmark_node_get_type (node);

      if (type == CMARK_NODE_TEXT)
        g_string_append (text, cmark_node_get_literal (node));
      else if (type == CMARK_NODE_LINEBREAK
               || (event == CMARK_EVENT_EXIT && (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING)))
        g_string_append_c (text, '\n');
      else if (event == CMARK_EVENT_ENTER && type != CMARK_NODE_PARAGRAPH && node != root)
        g_string_append_printf (text, "{%s}", cmark_node_get_type_string (node));
    }
  cmark_iter_free (iter);
  cmark_node_free (root);
  return g_string_free (text, FALSE);
}

static char *
read_document (const ChbDocument *document)
{
  g_autofree char *markdown = to_markdown (document);

  return read_back (markdown);
}

static ChbDocument *
begin (void)
{
  return chb_document_new (&(ChbViewer){ 0 }, "", NULL);
}

/* Every line begins and ends with something that shows. */
static char *
make_up_text (ChbRng *rng, int lines)
{
  static const char *const pieces[] = { "*",  "_", "`", "```", "[", "](x)", "![",  "<b>", "&amp;", "&#35;",
                                        "\\", "|", "~", "#",   ">", "-",    "---", "+",   "=",     "1.",
                                        "2)", "a", "â", "“",   ".", "<!--", ":",   "$" };
  GString *text = g_string_new (NULL);

  for (int line = 0; line < lines; line++)
    for (int i = 0, count = chb_rng_die (rng, 5); i < count; i++)
      {
        g_string_append (text, i == 0 ? (line > 0 ? "\n" : "") : chb_rng_die (rng, 3) == 1 ? " " : "");
        g_string_append (text, pieces[chb_rng_die (rng, G_N_ELEMENTS (pieces)) - 1]);
      }
  return g_string_free (text, FALSE);
}

static void
any_text_reads_back_as_it_was_typed (void)
{
  ChbRng rng = chb_rng_new (1, "markdown");

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (ChbDocument) document = begin ();
      g_autofree char *line = make_up_text (&rng, 1), *lines = make_up_text (&rng, 3);
      g_autofree char *expected =
          g_strdup_printf ("{heading}%s\n%s\n{emph}%s\n{list}{item}%s\n", line, lines, lines, lines);

      chb_document_add (document, CHB_BLOCK_HEADING, line, NULL);
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, lines, NULL);
      chb_document_add (document, CHB_BLOCK_NOTE, lines, NULL);
      chb_document_add (document, CHB_BLOCK_ITEM, lines, "", NULL);
      CHB_ASSERT_GIVES (read_document (document), expected);
    }
}

static void
emphasis_anywhere_leaves_no_stars_behind (void)
{
  g_autoptr (GRegex) tags = g_regex_new ("\\{(emph|strong)\\}", 0, 0, NULL);
  ChbRng rng = chb_rng_new (2, "markdown");

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (ChbDocument) document = begin ();
      g_autofree char *text = make_up_text (&rng, 2), *expected = g_strconcat (text, "\n", NULL),
                      *read = NULL;
      ChbBlock *block = chb_document_add (document, CHB_BLOCK_PARAGRAPH, text, NULL);

      for (guint emphasis = CHB_EMPHASIS_ITALIC; emphasis <= CHB_EMPHASIS_BOLD; emphasis++)
        {
          int length = (int) g_utf8_strlen (text, -1), start = chb_rng_die (&rng, length) - 1;
          int end = start + chb_rng_die (&rng, length - start);

          chb_block_add_span (
              block, (ChbTextSpan){ 0, (guint) (g_utf8_offset_to_pointer (text, start) - text),
                                    (guint) (g_utf8_offset_to_pointer (text, end) - text), emphasis });
        }
      read = read_document (document);
      CHB_ASSERT_GIVES (g_regex_replace_literal (tags, read, -1, 0, "", 0, NULL), expected);
    }
}

static void
emphasis_and_lists_come_through (void)
{
  g_autoptr (ChbDocument) document = begin ();
  ChbBlock *block = chb_document_add (document, CHB_BLOCK_PARAGRAPH, "One two three.", NULL);

  chb_block_add_span (block, (ChbTextSpan){ 0, 0, 4, CHB_EMPHASIS_BOLD });
  chb_block_add_span (block, (ChbTextSpan){ 0, 8, 13, CHB_EMPHASIS_ITALIC });
  chb_document_add (document, CHB_BLOCK_ITEM, "Outer", "1", NULL);
  chb_document_add (document, CHB_BLOCK_ITEM, "Inner", "", NULL)->depth = 3;
  CHB_ASSERT_GIVES (to_markdown (document), "**One** two *three*.\n\n1. Outer\n    - Inner\n");
}

/* cmark has no tables, so the row is cut as GitHub cuts it: at each bar that follows no backslash. */
static void
a_cell_keeps_its_bars_and_stays_on_its_row (void)
{
  static const ChbDocumentColumn columns[] = {
    { "Name", 1 }, { "Home", 1 }, { "Purse", 0, CHB_CELLS_MONEY }, { 0 }
  };
  g_autoptr (ChbDocument) document = begin ();
  g_autofree char *markdown = NULL;
  g_auto (GStrv) rows = NULL, cells = NULL;

  chb_block_add_row (chb_document_add_table (document, columns), HOSTILE, "Two\nlines", "£1");
  rows = g_strsplit (markdown = to_markdown (document), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, 4);
  g_assert_cmpstr (rows[1], ==, "| --- | --- | --: |");
  cells = g_regex_split_simple ("(?<!\\\\)\\|", rows[2], 0, 0);
  g_assert_cmpuint (g_strv_length (cells), ==, 5);
  CHB_ASSERT_GIVES (read_back (cells[1]), HOSTILE "\n");
  CHB_ASSERT_GIVES (read_back (cells[2]), "Two · lines\n");
}

static void
every_report_keeps_every_word (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *reader = chb_test_veteran (campaign, HOSTILE);

  chb_test_edit (reader, "player", "yes");
  CHB_ASSERT_OK (chb_generate_people, campaign, 6, 1);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      ChbReportRequest request = chb_test_request (campaign, CHB_AUDIENCE_GM, reader);
      g_autoptr (ChbDocument) document = report->build (&request);
      g_autofree char *text = read_document (document);

      g_assert_true (g_str_has_prefix (text, "{strong}GM’s copy")
                     == chb_viewer_sees_secrets (&document->viewer));
      g_assert_false (g_regex_match_simple ("\\{(code|html|link|image|thematic)", text, 0, 0));
      for (guint i = 0; i < document->blocks->len; i++)
        {
          const ChbBlock *block = document->blocks->pdata[i];

          for (guint cell = 0; cell < block->texts->len && !block->spans; cell++)
            if (!strchr (block->texts->pdata[cell], '\n')
                && (block->type != CHB_BLOCK_NAMES || block->texts->len > 2))
              CHB_ASSERT_HAS (text, block->texts->pdata[cell]);
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (any_text_reads_back_as_it_was_typed);
  CHB_ADD_TEST (emphasis_anywhere_leaves_no_stars_behind);
  CHB_ADD_TEST (emphasis_and_lists_come_through);
  CHB_ADD_TEST (a_cell_keeps_its_bars_and_stays_on_its_row);
  CHB_ADD_TEST (every_report_keeps_every_word);
  return g_test_run ();
}
