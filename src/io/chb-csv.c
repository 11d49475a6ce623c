#include "io/chb-csv.h"

#include <csv.h>

struct _ChbCsvReader
{
  struct csv_parser csv;
  struct csv_parser strict; /* only to find stray quotation marks */
  const char *rest;
  int line; /* of the rest */
  ChbCsvRow row;
  gboolean has_text, has_ended;
};

static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, "'");
  return *text != '\0' && strchr ("=+-@", *text);
}

static void
on_cell (void *bytes, size_t length, void *data)
{
  ChbCsvReader *self = data;
  const char *text = length > 0 ? bytes : "";

  if (self->row.cells->len < CHB_CSV_MAX_CELLS)
    g_ptr_array_add (self->row.cells, g_strdup (chb_csv_unguard (text)));
  else if (*text)
    self->row.defect = CHB_CSV_TOO_WIDE;
  self->has_text |= text[strspn (text, " \t")] != '\0';
}

static void
on_row (int terminator, void *data)
{
  ((ChbCsvReader *) data)->has_ended = TRUE;
}

static int
is_space (unsigned char c)
{
  return c == ' ';
}

static gboolean
has_stray_quote (ChbCsvReader *self, const char *text, gsize length)
{
  gboolean is_stray =
      memchr (text, '"', length) && csv_parse (&self->strict, text, length, NULL, NULL, NULL) < length;

  csv_fini (&self->strict, NULL, NULL, NULL);
  return is_stray;
}

/* A line at a time, since libcsv does not count them. */
static void
read_row (ChbCsvReader *self)
{
  g_ptr_array_set_size (self->row.cells, 0);
  self->row.line = self->line;
  self->row.source = self->rest;
  self->row.defect = CHB_CSV_SOUND;
  self->has_text = self->has_ended = FALSE;
  for (; *self->rest && !self->has_ended; self->line++)
    {
      gsize length = strcspn (self->rest, "\n");

      csv_parse (&self->csv, self->rest, length, on_cell, on_row, self);
      csv_parse (&self->csv, "\n", 1, on_cell, on_row, self);
      self->rest += length + (self->rest[length] ? 1 : 0);
    }
  self->row.has_stray_quote =
      has_stray_quote (self, self->row.source, (gsize) (self->rest - self->row.source));
  /* Within one line a lone mark is harmless, as in a height of 5'6". */
  if (!self->has_ended || (self->row.has_stray_quote && self->line > self->row.line + 1))
    self->row.defect = CHB_CSV_OPEN_QUOTE;
}

static void
init_parser (struct csv_parser *csv, unsigned char options, char delimiter)
{
  csv_init (csv, options);
  csv_set_delim (csv, (unsigned char) delimiter);
  csv_set_space_func (csv, is_space);
  csv_set_blk_size (csv, 65536);
}

ChbCsvReader *
chb_csv_reader_new (const char *text, char delimiter)
{
  ChbCsvReader *self = g_new0 (ChbCsvReader, 1);

  init_parser (&self->csv, CSV_APPEND_NULL | CSV_REPALL_NL, delimiter);
  init_parser (&self->strict, CSV_STRICT, delimiter);
  self->rest = text;
  self->line = 1;
  self->row.cells = g_ptr_array_new_with_free_func (g_free);
  return self;
}

const ChbCsvRow *
chb_csv_reader_next (ChbCsvReader *self)
{
  while (*self->rest)
    {
      read_row (self);
      if (self->has_text || self->row.defect != CHB_CSV_SOUND)
        return &self->row;
    }
  return NULL;
}

void
chb_csv_reader_free (ChbCsvReader *self)
{
  csv_free (&self->csv);
  csv_free (&self->strict);
  g_ptr_array_unref (self->row.cells);
  g_free (self);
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

const char *
chb_csv_unguard (const char *text)
{
  return *text == '\'' && looks_like_formula (text) ? text + 1 : text;
}
