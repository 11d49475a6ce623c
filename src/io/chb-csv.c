#include "io/chb-csv.h"

#include <csv.h>
#include <glib/gi18n-lib.h>

#include "rules/chb-error.h"

typedef struct
{
  GArray *rows;
  ChbCsvRow row; /* its line is 0 between rows */
  gboolean has_text;
} Parser;

static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, "'");
  return *text != '\0' && strchr ("=+-@", *text);
}

static gboolean
starts_with (const char *data, gsize size, const char *signature)
{
  return size >= strlen (signature) && memcmp (data, signature, strlen (signature)) == 0;
}

static void
clear_row (gpointer row)
{
  g_ptr_array_unref (((ChbCsvRow *) row)->cells);
}

static void
on_cell (void *bytes, size_t length, void *data)
{
  Parser *parser = data;
  const char *text = length > 0 ? bytes : "";

  g_ptr_array_add (parser->row.cells,
                   g_strdup (*text == '\'' && looks_like_formula (text) ? text + 1 : text));
  parser->has_text |= text[strspn (text, " ")] != '\0';
}

static void
on_row (int terminator, void *data)
{
  Parser *parser = data;

  if (parser->has_text)
    g_array_append_val (parser->rows, parser->row);
  else
    clear_row (&parser->row);
  parser->row = (ChbCsvRow){ 0, g_ptr_array_new_with_free_func (g_free) };
  parser->has_text = FALSE;
}

static int
is_space (unsigned char c)
{
  return c == ' ';
}

char *
chb_csv_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text = NULL;
  char *out;

  if (starts_with (data, size, "PK\3\4") || starts_with (data, size, "\xD0\xCF\x11\xE0"))
    {
      chb_invalid (error, _ ("This is a workbook. In the spreadsheet program, use Save As and choose CSV."));
      return NULL;
    }
  if (starts_with (data, size, "\xFF\xFE") || starts_with (data, size, "\xFE\xFF"))
    text = g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, NULL, NULL);
  else if (size == 0 || g_utf8_validate_len (data, size, NULL))
    text = g_strndup (size > 0 ? data : "", size);
  else if (!memchr (data, '\0', size))
    text = g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
  if (!text)
    {
      chb_invalid (error, _ ("This is not text in UTF-8, UTF-16 or Windows-1252"));
      return NULL;
    }

  out = text;
  for (const char *p = g_str_has_prefix (text, "\xEF\xBB\xBF") ? text + 3 : text; *p; p++)
    if (*p != '\r')
      *out++ = *p;
    else if (p[1] != '\n')
      *out++ = '\n';
  *out = '\0';
  return text;
}

GArray *
chb_csv_parse (const char *text, char delimiter, int *open_quote)
{
  Parser parser = { g_array_new (FALSE, FALSE, sizeof (ChbCsvRow)),
                    { 0, g_ptr_array_new_with_free_func (g_free) },
                    FALSE };
  struct csv_parser csv;

  g_array_set_clear_func (parser.rows, clear_row);
  csv_init (&csv, CSV_APPEND_NULL | CSV_REPALL_NL);
  csv_set_delim (&csv, (unsigned char) delimiter);
  csv_set_space_func (&csv, is_space);
  csv_set_blk_size (&csv, 65536);
  /* A line at a time, since libcsv does not count them. */
  for (int line = 1; *text; line++)
    {
      gsize length = strcspn (text, "\n");

      if (parser.row.line == 0)
        parser.row.line = line;
      csv_parse (&csv, text, length, on_cell, on_row, &parser);
      csv_parse (&csv, "\n", 1, on_cell, on_row, &parser);
      text += length + (text[length] ? 1 : 0);
    }
  *open_quote = parser.row.line;
  csv_free (&csv);
  clear_row (&parser.row);
  return parser.rows;
}

void
chb_csv_append_text (GString *out, const char *text)
{
  g_autofree char *guarded = g_strconcat (looks_like_formula (text) ? "'" : "", text, NULL);
  gsize length = strlen (guarded), start = out->len;

  if (length == 0 || (!strpbrk (guarded, ",;\"\n\t") && guarded[0] != ' ' && guarded[length - 1] != ' '))
    {
      g_string_append (out, guarded);
      return;
    }
  g_string_set_size (out, start + csv_write (NULL, 0, guarded, length));
  csv_write (out->str + start, out->len - start, guarded, length);
}
