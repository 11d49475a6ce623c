/* A document as one web page that needs no other file. */
#include <glib/gi18n-lib.h>

#include "drawing/chb-image.h"
#include "drawing/chb-shield-painter.h"
#include "report/chb-document.h"
#include "report/layout/chb-book-style.h"
#include "report/layout/chb-handout-layout.h"
#include "report/layout/chb-printed-map.h"
#include "rules/contest/chb-knockout.h"

static const char style[] =
    "body { font-family: 'Linux Libertine O', Georgia, serif; color: #1a1714; background: #fff; }\n"
    "body { max-width: 56em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; }\n"
    "header, .honour, .roll { text-align: center; } h1, h2, h3, h4 { color: #7a1c1c; break-after: avoid; }\n"
    "h1, h2, h3 { font-weight: normal; } h2 { border-bottom: 1px solid; } h4 { margin: .8em 0 .2em; }\n"
    "h3, header p, .note, small { font-style: italic; } header p, .note, small { color: #5c5752; }\n"
    "p { white-space: pre-line; } small { font-weight: normal; } .new-page { break-before: page; }\n"
    ".arms { height: 1.2em; vertical-align: -.25em; margin-right: .3em; }\n"
    "header .arms, .honour .arms, .roll .arms { display: block; height: 5em; margin: .6em auto .2em; }\n"
    ".portrait { display: block; max-height: 11em; max-width: 14em; margin: .6em auto; border: 1px solid #7a1c1c; }\n"
    "td .portrait { float: left; max-height: 3em; max-width: 4em; margin: 0 .5em 0 0; } .key { font-weight: bold; }\n"
    ".portrayed { display: flex; align-items: center; gap: 1.2em; text-align: left; } .portrayed div { flex: 1; }\n"
    ".figures { grid-template-columns: repeat(auto-fit, minmax(6em, 1fr)); gap: .3em; margin-bottom: .6em; }\n"
    ".figures li { border: 1px solid #999; border-radius: .3em; background: #f3f0ea; text-align: center; }\n"
    ".figures span { color: #7a1c1c; font-size: smaller; } .figures b { display: block; font-size: 1.5em; }\n"
    ".honour { border: 3px double #7a1c1c; margin: 1em 0; } .honour p { margin: .4em; }\n"
    ".honour .name { font-size: 1.8em; font-weight: bold; margin: 0; }\n"
    "table { border-collapse: collapse; width: 100%; margin-bottom: 1em; } th { border-bottom: 1px solid; }\n"
    "th, td { text-align: left; vertical-align: top; padding: .15em .5em; } tr, li { break-inside: avoid; }\n"
    ".right { text-align: right; white-space: nowrap; } tbody tr:nth-child(even) { background: #f3f0ea; }\n"
    "table:not(.form) .words { min-width: 8.5em; }\n"
    "tbody tr.total { font-weight: bold; border-top: 1px solid; background: none; }\n"
    ".form td { border: 1px solid #999; height: 1.8em; background: #fff; }\n"
    "ul { list-style: none; padding: 0; margin: 0; display: grid; }\n"
    ".names { grid-template-columns: repeat(auto-fill, minmax(13em, 1fr)); }\n"
    ".roll { grid-template-columns: repeat(auto-fill, minmax(10em, 1fr)); gap: .6em; }\n"
    ".roll b, .roll span, .roll small { display: block; } .roll span { font-size: smaller; }\n"
    ".tree { display: flex; gap: .6em; font-size: .85em; } .tree > div { flex: 1; min-width: 0; display: grid; }\n"
    ".tree > div { grid-template-rows: auto 1fr; } .tree ul { grid-auto-rows: 1fr; align-items: center; }\n"
    ".tree li { border: 1px solid #999; background: #f3f0ea; margin: .2em 0; padding: .1em .3em; }\n"
    ".tree li div { min-height: 1.3em; } .won { font-weight: bold; }\n"
    ".item { display: list-item; margin: .2em 0 .2em calc(1.6em * var(--depth)); }\n"
    ".paper { max-width: 34em; margin: 0 auto 2em; padding: 1.5em 2.5em; background: #fcf6e6; border: .6em double; }\n"
    ".paper { font-size: 1.15em; break-inside: avoid; } .paper h1 { text-align: center; } .paper p { color: #332114; }\n"
    ".paper .roll { display: flex; justify-content: space-around; color: #332114; } .paper li { flex: 1; }\n"
    ".wording::first-letter { font-size: 2.3em; line-height: 1; color: #7a1c1c; }\n"
    ".paper footer { display: flex; align-items: center; justify-content: space-between; gap: 1em; font-style: italic; }\n"
    ".warning { color: #7a1c1c; background: #fff; font-weight: bold; text-align: center; margin: 0; }\n"
    ".warning { position: fixed; top: 0; left: 0; right: 0; }\n";

typedef struct
{
  GString *out;
  /* A book draws each coat once, and these are the ChbBearings that it has referred to. Otherwise NULL. */
  GArray *shields;
} Page;

static void append (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Escapes its arguments. */
static void
append (GString *out, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_markup_vprintf_escaped (format, args);
  va_end (args);
  g_string_append (out, text);
}

/* One of a block's texts, with its emphasis and its links, between two pieces of markup. */
static void
append_text (const Page *page, const char *before, const ChbBlock *block, guint row, guint column,
             const char *after)
{
  g_autoptr (GArray) runs = chb_block_list_runs (block, row * block->n_columns + column);

  g_string_append (page->out, before);
  for (guint i = 0; i < runs->len; i++)
    {
      const ChbTextSpan *run = &g_array_index (runs, ChbTextSpan, i);
      g_autofree char *text =
          g_markup_escape_text (chb_block_text (block, row, column) + run->start, run->end - run->start);
      gboolean is_bold = (run->emphasis & CHB_EMPHASIS_BOLD) != 0,
               is_italic = (run->emphasis & CHB_EMPHASIS_ITALIC) != 0;

      if (run->link)
        append (page->out, "<a href=\"#%s\">", run->link);
      g_string_append_printf (page->out, "%s%s%s%s%s%s", is_bold ? "<strong>" : "", is_italic ? "<em>" : "",
                              text, is_italic ? "</em>" : "", is_bold ? "</strong>" : "",
                              run->link ? "</a>" : "");
    }
  g_string_append (page->out, after);
}

static guint
number_shield (GArray *shields, const ChbBearing *bearing)
{
  for (guint i = 0; i < shields->len; i++)
    {
      const ChbBearing *known = &g_array_index (shields, ChbBearing, i);

      if (known->kind == bearing->kind && known->arms == bearing->arms && known->picture == bearing->picture)
        return i;
    }
  return g_array_append_vals (shields, bearing, 1)->len - 1;
}

static void
append_shield (const Page *page, const ChbBearing *bearing)
{
  if (!page->shields)
    chb_shield_append_svg (bearing, page->out);
  else if (bearing->kind != CHB_BEARING_NONE)
    append (page->out, "<svg class=\"arms\" aria-hidden=\"true\"><use href=\"#s%u\"/></svg>",
            number_shield (page->shields, bearing));
}

static void
define_shields (const Page *page)
{
  g_string_append (page->out, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">\n");
  for (guint i = 0; i < page->shields->len; i++)
    {
      append (page->out, "<symbol id=\"s%u\">", i);
      chb_shield_append_svg (&g_array_index (page->shields, ChbBearing, i), page->out);
      g_string_append (page->out, "</symbol>\n");
    }
  g_string_append (page->out, "</svg>\n");
}

static const char *
class_of (const ChbDocumentColumn *column)
{
  if (chb_cells_are_figures (column->cells))
    return column->cells == CHB_CELLS_KEY_NUMBER ? " class=\"right key\"" : " class=\"right\"";
  return column->share > 0 ? " class=\"words\"" : "";
}

static void
append_portrait (GString *out, const ChbBlock *block, guint row)
{
  g_autofree char *uri = chb_image_to_uri (chb_block_portrait (block, row));

  if (uri)
    append (out, "<img class=\"portrait\" src=\"%s\" alt=\"%s\"/>", uri, _ ("Portrait"));
}

static void
append_figures (GString *out, const ChbBlock *block)
{
  g_string_append (out, "<ul class=\"figures\">\n");
  for (guint i = 0; i < chb_block_count_rows (block); i++)
    append (out, "<li><span>%s</span> <b>%s</b> <small>%s</small></li>\n", chb_block_text (block, i, 0),
            chb_block_text (block, i, 1), chb_block_text (block, i, 2));
  g_string_append (out, "</ul>\n");
}

static void
append_table (const Page *page, const ChbBlock *table)
{
  GString *out = page->out;
  guint rows = chb_block_count_rows (table);

  g_string_append_printf (out, "<table%s>\n<thead><tr>", table->is_form ? " class=\"form\"" : "");
  for (guint i = 0; i < table->n_columns; i++)
    {
      g_string_append_printf (out, "<th%s>", class_of (&table->columns[i]));
      append (out, "%s</th>", *table->columns[i].title ? _ (table->columns[i].title) : "");
    }
  g_string_append (out, "</tr></thead>\n<tbody>\n");
  for (guint row = 0; row < rows; row++)
    {
      g_string_append (out, table->has_total && row + 1 == rows ? "<tr class=\"total\">" : "<tr>");
      for (guint i = 0; i < table->n_columns; i++)
        {
          g_string_append_printf (out, "<td%s>", class_of (&table->columns[i]));
          if (table->columns[i].cells == CHB_CELLS_BEARER)
            append_shield (page, chb_block_bearing (table, row));
          else if (table->columns[i].cells == CHB_CELLS_PORTRAYED)
            append_portrait (out, table, row);
          append_text (page, "", table, row, i, "</td>");
        }
      g_string_append (out, "</tr>\n");
    }
  g_string_append (out, "</tbody>\n</table>\n");
}

static void
append_names (const Page *page, const ChbBlock *block)
{
  append (page->out, "<h4>%s <small>%s</small></h4>\n<ul class=\"names\">\n", chb_block_text (block, 0, 0),
          chb_block_text (block, 0, 1));
  for (guint i = 1; i < chb_block_count_rows (block); i++)
    {
      g_string_append (page->out, "<li>");
      append_shield (page, chb_block_bearing (block, i));
      append_text (page, "", block, i, 0, " ");
      append_text (page, "<small>", block, i, 1, "</small></li>\n");
    }
  g_string_append (page->out, "</ul>\n");
}

static void
append_roll (const Page *page, const ChbBlock *block)
{
  g_string_append (page->out, "<ul class=\"roll\">\n");
  for (guint i = 0; i < chb_block_count_rows (block); i++)
    {
      g_string_append (page->out, "<li>");
      append_shield (page, chb_block_bearing (block, i));
      append_text (page, "<b>", block, i, 0, "</b> ");
      append (page->out, "<span>%s</span> <small>%s</small></li>\n", chb_block_text (block, i, 1),
              chb_block_text (block, i, 2));
    }
  g_string_append (page->out, "</ul>\n");
}

static void
append_item (const Page *page, const ChbBlock *item)
{
  const char *number = chb_block_text (item, 1, 0);

  append (page->out, "<p class=\"item\" style=\"--depth: %d", item->depth + 1);
  if (*number)
    append (page->out, "; list-style: '%s. '", number);
  append_text (page, "\">", item, 0, 0, "</p>\n");
}

static void
append_side (GString *out, const ChbTreeNode *node, ChbSide side)
{
  const char *remark =
      node->names[side] || !node->origins[side] ? chb_tree_node_tag (node, side) : node->origins[side];

  g_string_append (out, node->winner == (int) side ? "<div class=\"won\">" : "<div>");
  chb_shield_append_svg (&node->bearings[side], out);
  append (out, "%s <small>%s</small></div>", node->names[side] ? node->names[side] : "",
          remark ? remark : "");
}

static void
append_tree (GString *out, const ChbTree *tree)
{
  g_string_append (out, "<div class=\"tree\">\n");
  for (int round = tree->first_round; round <= tree->last_round; round++)
    {
      g_autofree char *title = chb_knockout_round_name (tree->rounds, round);

      append (out, "<div><h4>%s</h4><ul>\n", title);
      for (int slot = 0; slot < chb_tree_slots (tree, round); slot++)
        {
          g_string_append (out, "<li>");
          CHB_FOREACH_SIDE (side)
            append_side (out, chb_tree_node (tree, round, slot), side);
          g_string_append (out, "</li>\n");
        }
      g_string_append (out, "</ul></div>\n");
    }
  g_string_append (out, "</div>\n");
  if (tree->onward)
    append (out, "<p class=\"note\">%s</p>\n", tree->onward);
}

static const char *
line_of (const ChbBlock *block, guint index)
{
  return chb_block_text (block, index, 0);
}

static void
append_map (GString *out, const ChbBlock *block)
{
  g_autofree char *uri = chb_printed_map_to_uri (block->map);

  append (out, "<p class=\"note\"><img width=\"100%%\" src=\"%s\" alt=\"%s\"/>%s</p>\n", uri, _ ("Picture"),
          chb_block_text (block, 0, 0));
}

static void
append_handout (const Page *page, const ChbBlock *block)
{
  g_autofree char *seal = chb_printed_image_to_uri (chb_handout_draw_seal (block));

  append (page->out,
          "<article class=\"paper\" style=\"color: #%02x%02x%02x\"><h1>%s</h1><ul class=\"roll\">\n",
          (guint) (block->wax.red * 255), (guint) (block->wax.green * 255), (guint) (block->wax.blue * 255),
          line_of (block, CHB_HANDOUT_TITLE));
  for (guint party = 0; party < 2 && *line_of (block, CHB_HANDOUT_FIRST_NAME + party); party++)
    {
      g_string_append (page->out, "<li>");
      append_shield (page, chb_block_bearing (block, party));
      append (page->out, "<small>%s</small> <b>%s</b></li>\n",
              line_of (block, CHB_HANDOUT_FIRST_PART + party),
              line_of (block, CHB_HANDOUT_FIRST_NAME + party));
    }
  append (
      page->out,
      "</ul><p class=\"wording\">%s</p>\n<footer><p>%s</p><img width=\"130\" src=\"%s\" alt=\"%s\"/></footer></article>\n",
      line_of (block, CHB_HANDOUT_WORDING), line_of (block, CHB_HANDOUT_DATING), seal, _ ("Seal"));
}

static void
append_block (const Page *page, const ChbBlock *block)
{
  GString *out = page->out;

  switch (block->type)
    {
    case CHB_BLOCK_TITLE:
      g_string_append (out, *chb_block_portrait (block, 0) ? "<header class=\"portrayed\">" : "<header>");
      append_shield (page, chb_block_bearing (block, 0));
      append (out, "<div><h1>%s</h1><p>%s</p></div>", line_of (block, 0), line_of (block, 1));
      append_portrait (out, block, 0);
      g_string_append (out, "</header>\n");
      break;
    case CHB_BLOCK_HONOUR:
      g_string_append (out, "<div class=\"honour\">");
      append_portrait (out, block, 0);
      append_shield (page, chb_block_bearing (block, 0));
      append_text (page, "<p>", block, 0, 0, "</p>");
      append_text (page, "<p class=\"name\">", block, 1, 0, "</p>");
      append_text (page, "<p class=\"note\">", block, 2, 0, "</p></div>\n");
      break;
    case CHB_BLOCK_HEADING:
      append (out, "<h2>%s</h2>\n", line_of (block, 0));
      break;
    case CHB_BLOCK_SUBHEADING:
      append (out, "<h3>%s</h3>\n", line_of (block, 0));
      break;
    case CHB_BLOCK_PARAGRAPH:
      append_text (page, "<p>", block, 0, 0, "</p>\n");
      break;
    case CHB_BLOCK_NOTE:
      append_text (page, "<p class=\"note\">", block, 0, 0, "</p>\n");
      break;
    case CHB_BLOCK_ITEM:
      append_item (page, block);
      break;
    case CHB_BLOCK_TABLE:
      if (chb_block_count_rows (block) > 0)
        append_table (page, block);
      break;
    case CHB_BLOCK_NAMES:
      if (chb_block_count_rows (block) > 1)
        append_names (page, block);
      break;
    case CHB_BLOCK_ROLL:
      append_roll (page, block);
      break;
    case CHB_BLOCK_FIGURES:
      append_figures (out, block);
      break;
    case CHB_BLOCK_TREE:
      append_tree (out, block->tree);
      break;
    case CHB_BLOCK_MAP:
      append_map (out, block);
      break;
    case CHB_BLOCK_HANDOUT:
      append_handout (page, block);
      break;
    case CHB_BLOCK_NEW_PAGE:
      g_string_append (out, "<div class=\"new-page\"></div>\n");
      break;
    }
}

static void
append_blocks (const Page *page, const GPtrArray *blocks)
{
  for (guint i = 0; i < blocks->len; i++)
    {
      const ChbBlock *block = blocks->pdata[i];

      if (block->anchor)
        {
          g_string_append (page->out, i > 0 ? "</section>\n" : "");
          append (page->out, "<section id=\"%s\">\n", block->anchor);
        }
      append_block (page, block);
    }
}

static void
append_book (GString *out, const GPtrArray *blocks)
{
  g_autoptr (GArray) shields = g_array_new (FALSE, FALSE, sizeof (ChbBearing));
  const Page page = { out, shields };

  g_string_append (out, "<nav>");
  for (guint i = 0; i < blocks->len; i++)
    {
      const ChbBlock *block = blocks->pdata[i];

      if (block->tab)
        append (out, "<a href=\"#%s\">%s</a>", block->anchor, block->tab);
    }
  g_string_append (out, "</nav>\n<main>\n");
  append_blocks (&page, blocks);
  g_string_append (out, "</section>\n</main>\n");
  define_shields (&page);
}

GBytes *
chb_document_to_html (const ChbDocument *self)
{
  gboolean is_book = self->blocks->len > 0 && ((const ChbBlock *) self->blocks->pdata[0])->anchor;
  GString *out = g_string_new (NULL);

  append (out,
          "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\"/>\n"
          "<meta name=\"viewport\" content=\"width=device-width\"/>\n<title>%s</title>\n",
          self->title);
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n<body>\n", is_book ? chb_book_style : style);
  if (*chb_document_warning (self))
    append (out, "<p class=\"warning\">%s</p>\n", chb_document_warning (self));
  if (is_book)
    append_book (out, self->blocks);
  else
    append_blocks (&(Page){ out }, self->blocks);
  if (strstr (out->str, "<svg"))
    chb_shield_append_svg_outlines (out);
  return g_string_free_to_bytes (g_string_append (out, "</body>\n</html>\n"));
}
