#include "app/tables/chb-view-export.h"

#include <glib/gi18n.h>

#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "io/chb-file-replace.h"

/* A spreadsheet would make a date of "10/11". */
static char *
spell_out_fraction (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);

  if (g_strv_length (parts) == 2 && g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXUINT, NULL, NULL)
      && g_ascii_string_to_unsigned (parts[1], 10, 0, G_MAXUINT, NULL, NULL))
    return g_strdup_printf (_ ("%s of %s"), parts[0], parts[1]);
  return g_strdup (text);
}

static ChbDatum
datum_of (const ChbListColumn *column, gpointer item, const ChbListContext *context)
{
  g_autofree char *shown = chb_list_column_text (column, item, context);
  g_autofree char *text = chb_text_bare (shown);
  g_autofree char *plain = NULL;

  if (chb_list_column_is_figure (column))
    return (ChbDatum){ column->type == CHB_FIELD_MONEY ? CHB_DATUM_MONEY : CHB_DATUM_NUMBER,
                       chb_list_column_value (column, item, context).number };
  if (column->is_markup)
    {
      /* A label knows links, which Pango does not. */
      g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));

      gtk_label_set_markup (GTK_LABEL (label), text);
      plain = g_strdup (gtk_label_get_text (GTK_LABEL (label)));
    }
  return (ChbDatum){ CHB_DATUM_TEXT, 0, spell_out_fraction (plain ? plain : text) };
}

static ChbListing *
list_columns (const ChbListColumn *columns, GListModel *rows, const ChbListContext *context)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  ChbListing *listing;

  for (const ChbListColumn *column = columns; column->title; column++)
    {
      /* Translators: the heading of a column of money in pence, such as "Balance (d)". */
      g_autofree char *in_pence = g_strdup_printf (_ ("%s (d)"), _ (column->title));

      g_strv_builder_add (titles, column->type == CHB_FIELD_MONEY ? in_pence : _ (column->title));
    }
  listing = chb_listing_new_empty (g_strv_builder_end (titles));
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (rows, i);

      for (const ChbListColumn *column = columns; column->title; column++)
        {
          ChbDatum datum = datum_of (column, item, context);

          g_array_append_val (listing->data, datum);
        }
    }
  return listing;
}

char *
chb_view_export_name (GtkWidget *view, const ChbViewSpec *spec)
{
  const char *name = spec->export_name ? _ (spec->export_name) : NULL;

  for (GtkWidget *widget = view; !name && gtk_widget_get_parent (widget);
       widget = gtk_widget_get_parent (widget))
    if (GTK_IS_STACK (gtk_widget_get_parent (widget)))
      name =
          gtk_stack_page_get_title (gtk_stack_get_page (GTK_STACK (gtk_widget_get_parent (widget)), widget));
  return g_strconcat (name ? name : _ ("List"), ".csv", NULL);
}

void
chb_view_export (GtkWidget *view, const ChbViewSpec *spec, GListModel *rows, const ChbListContext *context,
                 const char *path)
{
  g_autoptr (ChbListing) listing =
      spec->export ? spec->export(context->campaign, rows) : list_columns (spec->columns, rows, context);
  char *csv = chb_listing_format (listing, CHB_FORMAT_CSV);
  g_autoptr (GBytes) bytes = g_bytes_new_take (csv, strlen (csv));
  g_autofree char *name = chb_path_describe_last (path);
  guint count = g_list_model_get_n_items (rows);
  g_autofree char *done =
      g_strdup_printf (ngettext ("Exported %u row to %s", "Exported %u rows to %s", count), count, name);
  g_autoptr (GError) error = NULL;

  chb_file_replace (path, bytes, &error);
  if (chb_went_well (view, error))
    chb_toast (view, done);
}
