#include "app/reports/chb-printing.h"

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

gboolean
chb_print_pages (GtkWidget *widget, ChbPages *pages, GtkPrintSettings **settings, GError **error)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (
      chb_pages_get_paper (pages) == CHB_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  GtkPrintOperationResult result;

  gtk_page_setup_set_paper_size (setup, size);
  g_object_set (operation, "default-page-setup", setup, "print-settings", *settings, "unit", GTK_UNIT_POINTS,
                "use-full-page", TRUE, "n-pages", chb_pages_count (pages), "job-name",
                chb_pages_get_document (pages)->title, NULL);
  /* A preview outlives this call. */
  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) chb_pages_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), pages);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (gtk_widget_get_root (widget)), error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (settings, gtk_print_operation_get_print_settings (operation));
  return result != GTK_PRINT_OPERATION_RESULT_ERROR;
}
