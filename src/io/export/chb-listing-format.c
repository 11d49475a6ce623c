#include "base/chb-text.h"
#include "io/chb-csv.h"
#include "io/chb-json.h"
#include "io/export/chb-listing.h"

#define WIDEST_TEXT_COLUMN 60

const ChbTerm chb_formats[] = {
  { "text", NULL },
  { "csv", NULL },
  { "json", NULL },
  { NULL, NULL },
};

static const ChbDatum *
datum_at (const ChbListing *self, guint index)
{
  return &g_array_index (self->data, ChbDatum, index);
}

static char *
datum_to_string (const ChbDatum *datum, ChbListFormat format)
{
  switch (datum->type)
    {
    case CHB_DATUM_TEXT:
      return format == CHB_FORMAT_TEXT ? g_strdelimit (g_strdup (datum->text), "\n\t", ' ')
                                       : g_strdup (datum->text);
    case CHB_DATUM_NUMBER:
      return g_strdup_printf ("%" G_GINT64_FORMAT, datum->number);
    case CHB_DATUM_MONEY:
      return format == CHB_FORMAT_TEXT ? chb_money_describe (datum->number)
                                       : chb_money_to_pence (datum->number);
    case CHB_DATUM_BOOL:
      return g_strdup (datum->number ? "yes" : "no");
    case CHB_DATUM_NONE:
      break;
    }
  return g_strdup ("");
}

static char *
format_text (const ChbListing *self, guint width)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree glong *widths = g_new0 (glong, width);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < width; i++)
    g_ptr_array_add (cells, g_strdup (self->keys[i]));
  for (guint i = 0; i < self->data->len; i++)
    g_ptr_array_add (cells, datum_to_string (datum_at (self, i), CHB_FORMAT_TEXT));
  for (guint i = 0; i < cells->len; i++)
    widths[i % width] =
        MAX (widths[i % width], MIN (g_utf8_strlen (cells->pdata[i], -1), WIDEST_TEXT_COLUMN));

  for (guint i = 0; i < cells->len; i++)
    {
      ChbDatumType type = self->data->len > 0 ? datum_at (self, i % width)->type : CHB_DATUM_TEXT;
      gboolean on_right = type == CHB_DATUM_NUMBER || type == CHB_DATUM_MONEY;
      int gap = (int) MAX (0, widths[i % width] - g_utf8_strlen (cells->pdata[i], -1));

      g_string_append_printf (out, "%*s%s%*s  ", on_right ? gap : 0, "", chb_text_isolate (cells->pdata[i]),
                              on_right ? 0 : gap, "");
      if (i % width == width - 1)
        {
          while (out->str[out->len - 1] == ' ')
            g_string_truncate (out, out->len - 1);
          g_string_append_c (out, '\n');
        }
    }
  return g_string_free (out, FALSE);
}

static char *
format_csv (const ChbListing *self, guint width)
{
  /* Without the byte-order mark, Excel reads accents as Windows-1252. */
  GString *out = g_string_new ("\xEF\xBB\xBF");

  for (guint i = 0; i < width; i++)
    {
      chb_csv_append_text (out, self->keys[i]);
      g_string_append_c (out, i == width - 1 ? '\n' : ',');
    }
  for (guint i = 0; i < self->data->len; i++)
    {
      g_autofree char *text = datum_to_string (datum_at (self, i), CHB_FORMAT_CSV);

      if (datum_at (self, i)->type == CHB_DATUM_TEXT)
        chb_csv_append_text (out, text);
      else
        g_string_append (out, text);
      g_string_append_c (out, i % width == width - 1 ? '\n' : ',');
    }
  return g_string_free (out, FALSE);
}

static json_object *
words_to_json (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  json_object *array = json_object_new_array ();

  for (char **word = words; *word; word++)
    json_object_array_add (array, json_object_new_string (*word));
  return array;
}

static json_object *
datum_to_json (const ChbDatum *datum)
{
  if (datum->is_array)
    return words_to_json (datum->text);
  if (datum->type == CHB_DATUM_TEXT)
    return json_object_new_string (datum->text);
  if (datum->type == CHB_DATUM_BOOL)
    return json_object_new_boolean (datum->number != 0);
  return datum->type == CHB_DATUM_NONE ? NULL : json_object_new_int64 (datum->number);
}

/* A row to a line. */
static char *
format_json (const ChbListing *self, guint width)
{
  GString *out = g_string_new ("[");

  for (guint row = 0; row < self->data->len; row += width)
    {
      g_autoptr (json_object) object = json_object_new_object ();

      for (guint i = 0; i < width; i++)
        json_object_object_add (object, self->keys[i], datum_to_json (datum_at (self, row + i)));
      g_string_append (out, row == 0 ? "\n" : ",\n");
      g_string_append (out, chb_json_to_string (object));
    }
  return g_string_free (g_string_append (out, "\n]\n"), FALSE);
}

char *
chb_listing_format (const ChbListing *self, ChbListFormat format)
{
  guint width = g_strv_length (self->keys);

  g_return_val_if_fail (width > 0 && self->data->len % width == 0, NULL);

  if (format == CHB_FORMAT_JSON)
    return format_json (self, width);
  return format == CHB_FORMAT_CSV ? format_csv (self, width) : format_text (self, width);
}
