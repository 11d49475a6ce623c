#include <glib/gi18n-lib.h>

#include "report/chb-document.h"

static const char style[] =
    "body { font-family: 'Linux Libertine O', Georgia, serif; max-width: 48em; margin: 2em auto; padding: 0 1em; }\n"
    "header, .honour { text-align: center; } h1, h2 { color: #7a1c1c; font-weight: normal; }\n"
    ".honour { border: 3px double #7a1c1c; margin: 1.5em 0; } .honour .name { font-size: 1.8em; margin: 0; }\n"
    "table { border-collapse: collapse; width: 100%; } th { border-bottom: 1px solid; }\n"
    "th, td { text-align: left; padding: .15em .5em; } .right { text-align: right; }\n"
    "tbody tr:nth-child(even) { background: #f3f0ea; } .warning { font-weight: bold; text-align: center; }\n";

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

static const char *
text_at (const ChbBlock *block, guint index)
{
  return block->texts->pdata[index];
}

static void
append_table (GString *out, const ChbBlock *table)
{
  g_string_append (out, "<table>\n<thead><tr>");
  for (guint i = 0; i < table->n_columns; i++)
    append (out, "<th class=\"%s\">%s</th>", table->columns[i].on_right ? "right" : "left",
            _ (table->columns[i].title));
  g_string_append (out, "</tr></thead>\n<tbody>\n");
  for (guint row = 0; row < table->texts->len; row += table->n_columns)
    {
      g_string_append (out, "<tr>");
      for (guint i = 0; i < table->n_columns; i++)
        append (out, table->columns[i].on_right ? "<td class=\"right\">%s</td>" : "<td>%s</td>",
                text_at (table, row + i));
      g_string_append (out, "</tr>\n");
    }
  g_string_append (out, "</tbody>\n</table>\n");
}

static void
append_block (GString *out, const ChbBlock *block)
{
  switch (block->type)
    {
    case CHB_BLOCK_TITLE:
      append (out, "<header><h1>%s</h1><p>%s</p></header>\n", text_at (block, 0), text_at (block, 1));
      break;
    case CHB_BLOCK_HONOUR:
      append (out, "<div class=\"honour\"><p>%s</p><p class=\"name\">%s</p><p>%s</p></div>\n",
              text_at (block, 0), text_at (block, 1), text_at (block, 2));
      break;
    case CHB_BLOCK_HEADING:
      append (out, "<h2>%s</h2>\n", text_at (block, 0));
      break;
    case CHB_BLOCK_SUBHEADING:
      append (out, "<h3>%s</h3>\n", text_at (block, 0));
      break;
    case CHB_BLOCK_PARAGRAPH:
      append (out, "<p>%s</p>\n", text_at (block, 0));
      break;
    case CHB_BLOCK_TABLE:
      append_table (out, block);
      break;
    case CHB_BLOCK_TREE:
      break; /* a picture of bouts that the tables also give */
    }
}

GBytes *
chb_document_to_html (const ChbDocument *self)
{
  GString *out = g_string_new (NULL);

  append (out, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\"/>\n<title>%s</title>\n",
          self->title);
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n<body>\n", style);
  if (*chb_document_warning (self))
    append (out, "<p class=\"warning\">%s</p>\n", chb_document_warning (self));
  for (guint i = 0; i < self->blocks->len; i++)
    append_block (out, self->blocks->pdata[i]);
  return g_string_free_to_bytes (g_string_append (out, "</body>\n</html>\n"));
}
