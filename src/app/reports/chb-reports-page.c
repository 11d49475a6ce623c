#include "app/reports/chb-reports-page.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-years.h"
#include "io/chb-files.h"
#include "report/chb-pages.h"
#include "report/chb-reports.h"

#define PREVIEW_SCALE 1.25

struct _ChbReportsPage
{
  ChbPage parent_instance;

  GtkDropDown *reports, *years, *audience, *paper;
  GtkLabel *position;
  GtkDrawingArea *preview;
  GtkScrolledWindow *scroller;

  ChbPages *pages; /* the preview's */
  int page;
  GtkPrintSettings *settings;
};

G_DEFINE_FINAL_TYPE (ChbReportsPage, chb_reports_page, CHB_TYPE_PAGE)

static ChbPaper
paper_of (ChbReportsPage *self)
{
  return (ChbPaper) gtk_drop_down_get_selected (self->paper);
}

static const ChbReport *
report_of (ChbReportsPage *self)
{
  return &chb_reports[gtk_drop_down_get_selected (self->reports)];
}

static ChbPages *
lay_out (ChbReportsPage *self)
{
  return chb_pages_new (report_of (self)->build (chb_years_update (self->years, chb_page_campaign (self)),
                                                 (ChbAudience) gtk_drop_down_get_selected (self->audience)),
                        paper_of (self));
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
  ChbReportsPage *self = page;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, PREVIEW_SCALE, PREVIEW_SCALE);
  if (self->pages)
    chb_pages_draw (self->pages, self->page, cr);
}

static void
turn_to (ChbReportsPage *self, int page)
{
  int count = chb_pages_count (self->pages);

  self->page = CLAMP (page, 0, count - 1);
  chb_label_take_text (self->position, g_strdup_printf (_ ("Page %d of %d"), self->page + 1, count));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "report.previous", self->page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "report.next", self->page < count - 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbReportsPage *self = CHB_REPORTS_PAGE (widget);

  if (self->pages)
    turn_to (self, self->page + (g_str_equal (name, "report.next") ? 1 : -1));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_pdf_chosen (GtkWidget *widget, const char *path)
{
  g_autoptr (ChbPages) pages = lay_out (CHB_REPORTS_PAGE (widget));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = chb_pages_to_pdf (pages, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *done = g_strdup_printf (_ ("Saved %s"), name);

  if (pdf)
    chb_file_replace (path, pdf, &error);
  if (chb_went_well (widget, error))
    chb_toast (widget, done);
}

static void
on_save_pdf (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggested =
      g_strdup_printf ("%s %d.pdf", _ (report_of (CHB_REPORTS_PAGE (widget))->title),
                       chb_years_update (CHB_REPORTS_PAGE (widget)->years, chb_page_campaign (widget))->year);

  chb_choose_path (widget, _ ("Save as PDF"), suggested, _ ("PDF documents"), "pdf", on_pdf_chosen);
}

/* The dialog may have chosen other paper than the pages were laid out for. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, ChbPages *pages)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width, height, scale;

  chb_paper_size ((ChbPaper) GPOINTER_TO_INT (g_object_get_data (G_OBJECT (operation), "paper")), &width,
                  &height);
  scale =
      MIN (gtk_print_context_get_width (context) / width, gtk_print_context_get_height (context) / height);
  cairo_scale (cr, scale, scale);
  chb_pages_draw (pages, page, cr);
}

static void
on_print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChbReportsPage) self = g_object_ref (CHB_REPORTS_PAGE (widget));
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
      gtk_paper_size_new (paper_of (self) == CHB_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autoptr (GError) error = NULL;
  ChbPages *pages = lay_out (self);

  gtk_page_setup_set_paper_size (setup, size);
  g_object_set (operation, "default-page-setup", setup, "print-settings", self->settings, "unit",
                GTK_UNIT_POINTS, "use-full-page", TRUE, "n-pages", chb_pages_count (pages), "job-name",
                chb_pages_get_document (pages)->title, NULL);
  g_object_set_data (G_OBJECT (operation), "paper", GINT_TO_POINTER (paper_of (self)));
  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) chb_pages_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), pages);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                               GTK_WINDOW (gtk_widget_get_root (widget)), &error)
      == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&self->settings, gtk_print_operation_get_print_settings (operation));
  chb_went_well (self, error);
}

static void
on_choice_changed (ChbReportsPage *self)
{
  chb_page_invalidate (self);
}

static void
chb_reports_page_refresh (ChbPage *page)
{
  ChbReportsPage *self = CHB_REPORTS_PAGE (page);
  double width, height;

  g_clear_pointer (&self->pages, chb_pages_free);
  self->pages = lay_out (self);
  chb_paper_size (paper_of (self), &width, &height);
  gtk_drawing_area_set_content_width (self->preview, (int) (width * PREVIEW_SCALE));
  gtk_drawing_area_set_content_height (self->preview, (int) (height * PREVIEW_SCALE));
  turn_to (self, self->page);
}

static void
chb_reports_page_start (ChbPage *page)
{
  chb_years_update (CHB_REPORTS_PAGE (page)->years, chb_page_campaign (page));
}

static void
chb_reports_page_finalize (GObject *object)
{
  g_clear_pointer (&CHB_REPORTS_PAGE (object)->pages, chb_pages_free);
  g_clear_object (&CHB_REPORTS_PAGE (object)->settings);
  G_OBJECT_CLASS (chb_reports_page_parent_class)->finalize (object);
}

static void
chb_reports_page_class_init (ChbReportsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_reports_page_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_reports_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_reports_page_refresh;
  gtk_widget_class_install_action (widget_class, "report.previous", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "report.next", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "report.save-pdf", NULL, on_save_pdf);
  gtk_widget_class_install_action (widget_class, "report.print", NULL, on_print);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("reports-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, reports);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, years);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, audience);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, paper);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, position);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, preview);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
}

static void
chb_reports_page_init (ChbReportsPage *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const ChbReport *report = chb_reports; report->key; report++)
    gtk_string_list_append (titles, _ (report->title));
  gtk_drop_down_set_model (self->reports, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->paper, chb_paper_usual ());
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}
