#include "app/reports/chb-printing.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-ui.h"

/* The dialog may have chosen other paper than the pages were laid out for. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, ChbPages *pages)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width, height, scale;

  chb_paper_size (chb_pages_get_paper (pages), &width, &height);
  scale =
      MIN (gtk_print_context_get_width (context) / width, gtk_print_context_get_height (context) / height);
  cairo_scale (cr, scale, scale);
  chb_pages_draw (pages, page, cr);
}

/* GTK tries its preview command, and then the desktop's program for PDFs. Where there is no real one, that
 * can be an image viewer that lists only an alias of the type, and fails in silence. */
static gboolean
has_viewer (GtkWidget *widget)
{
  g_autoptr (GAppInfo) usual = g_app_info_get_default_for_type ("application/pdf", FALSE);
  const char **types = usual ? g_app_info_get_supported_types (usual) : NULL;
  g_autofree char *command = NULL, *program = NULL;
  g_auto (GStrv) words = NULL;

  g_object_get (gtk_widget_get_settings (widget), "gtk-print-preview-command", &command, NULL);
  if (command && g_shell_parse_argv (command, NULL, &words, NULL))
    program = g_find_program_in_path (words[0]);
  return program || (types && g_strv_contains (types, "application/pdf"));
}

static gboolean
on_preview (GtkPrintOperation *operation, GtkPrintOperationPreview *preview, GtkPrintContext *context,
            GtkWindow *parent, GtkWidget *widget)
{
  cairo_surface_t *nowhere;
  cairo_t *cr;

  if (has_viewer (widget))
    return FALSE;
  /* GTK needs something to draw on even for a preview that ends at once. */
  nowhere = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cr = cairo_create (nowhere);
  gtk_print_context_set_cairo_context (context, cr, 72, 72);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  g_signal_connect (preview, "ready", G_CALLBACK (gtk_print_operation_preview_end_preview), NULL);
  chb_toast (widget, _ ("No PDF viewer is installed. This page shows the report as it will print."));
  return TRUE;
}

/* What was chosen for one report would be a mistake for the next. The folder of a file stays. */
static void
forget_job (GtkPrintSettings *settings)
{
  static const char *const keys[] = {
    GTK_PRINT_SETTINGS_PRINT_PAGES, GTK_PRINT_SETTINGS_PAGE_RANGES, GTK_PRINT_SETTINGS_PAGE_SET,
    GTK_PRINT_SETTINGS_N_COPIES,    GTK_PRINT_SETTINGS_SCALE,       GTK_PRINT_SETTINGS_NUMBER_UP,
    GTK_PRINT_SETTINGS_OUTPUT_URI,
  };
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;

  if (folder)
    gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_DIR, folder);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_print_settings_unset (settings, keys[i]);
}

gboolean
chb_print_pages (GtkWidget *widget, ChbPages *pages, const char *name, GtkPrintSettings **settings,
                 GError **error)
{
  g_autoptr (GtkPrintSettings) offered =
      *settings ? gtk_print_settings_copy (*settings) : gtk_print_settings_new ();
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (
      chb_pages_get_paper (pages) == CHB_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  GtkPrintOperationResult result;

  forget_job (offered);
  gtk_print_settings_set (offered, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_page_setup_set_paper_size (setup, size);
  g_object_set (operation, "default-page-setup", setup, "print-settings", offered, "unit", GTK_UNIT_POINTS,
                "use-full-page", TRUE, "n-pages", chb_pages_count (pages), "job-name",
                chb_pages_get_document (pages)->title, NULL);
  /* A preview outlives this call. */
  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) chb_pages_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), pages);
  g_signal_connect_object (operation, "preview", G_CALLBACK (on_preview), widget, 0);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (gtk_widget_get_root (widget)), error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (settings, gtk_print_operation_get_print_settings (operation));
  return result != GTK_PRINT_OPERATION_RESULT_ERROR;
}
