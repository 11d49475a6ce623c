#include "app/reports/chb-preview.h"

#define LEAST_WIDTH 320

struct _ChbPreview
{
  GtkWidget parent_instance;

  ChbPages *pages;
  int page;
};

G_DEFINE_FINAL_TYPE (ChbPreview, chb_preview, GTK_TYPE_WIDGET)

static void
size_of (ChbPreview *self, double *width, double *height)
{
  chb_paper_size (self->pages ? chb_pages_get_paper (self->pages) : CHB_PAPER_A4, width, height);
}

static GtkSizeRequestMode
chb_preview_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chb_preview_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                     int *minimum_baseline, int *natural_baseline)
{
  double width, height;

  size_of (CHB_PREVIEW (widget), &width, &height);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? LEAST_WIDTH
                            : (int) (MAX (for_size, LEAST_WIDTH) * height / width);
}

static void
chb_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbPreview *self = CHB_PREVIEW (widget);
  int room = gtk_widget_get_width (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, room, gtk_widget_get_height (widget)));
  double width, height;

  size_of (self, &width, &height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, room / width, room / width);
  if (self->pages)
    chb_pages_draw (self->pages, self->page, cr);
  cairo_destroy (cr);
}

static void
chb_preview_finalize (GObject *object)
{
  g_clear_pointer (&CHB_PREVIEW (object)->pages, chb_pages_free);
  G_OBJECT_CLASS (chb_preview_parent_class)->finalize (object);
}

static void
chb_preview_class_init (ChbPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_preview_finalize;
  GTK_WIDGET_CLASS (klass)->get_request_mode = chb_preview_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = chb_preview_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_preview_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
chb_preview_init (ChbPreview *self)
{
}

void
chb_preview_set_pages (ChbPreview *self, ChbPages *pages)
{
  g_clear_pointer (&self->pages, chb_pages_free);
  self->pages = pages;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

ChbPages *
chb_preview_get_pages (ChbPreview *self)
{
  return self->pages;
}

void
chb_preview_turn_to (ChbPreview *self, int page)
{
  self->page = page;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
