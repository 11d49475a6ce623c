#include "app/bout/chb-motion-view.h"

#include <math.h>

#include "app/widgets/chb-palette.h"
#include "play/bouts/chb-event-kind.h"

#define PAUSE 1.2     /* seconds for which a still is held between two steps */
#define MOST_BEHIND 2 /* steps; when more than these come at once, only the last is played */

struct _ChbMotionView
{
  GtkWidget parent_instance;

  ChbBoutDrawing *drawing;
  ChbId bout;
  int step, last_step; /* where it is, and where it will stop */
  double time;
  guint tick;
  gint64 last_frame;

  cairo_surface_t *backdrop;
  struct Look
  {
    const ChbPicture *picture;
    ChbInk text;
  } look; /* what the backdrop was drawn for */
};

G_DEFINE_FINAL_TYPE (ChbMotionView, chb_motion_view, GTK_TYPE_WIDGET)

static guint changed_signal;

static double
duration (const ChbMotionView *self)
{
  return chb_bout_drawing_duration (self->drawing, self->step);
}

static void
announce (ChbMotionView *self)
{
  if (self->drawing)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    chb_motion_view_get_herald (self), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
stop (ChbMotionView *self)
{
  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
}

static void
finish (ChbMotionView *self)
{
  chb_motion_view_seek (self, self->last_step, G_MAXDOUBLE);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ChbMotionView *self = CHB_MOTION_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double end = duration (self), before = self->time;

  self->time += self->last_frame ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;
  self->last_frame = now;
  if (self->time >= end && self->step >= self->last_step)
    finish (self);
  else if (self->time >= end + PAUSE)
    {
      self->step++;
      self->time = 0;
      announce (self);
    }
  else if (before < end && self->time >= end)
    announce (self);
  else if (before < end)
    gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

/* From where it stands, as far as its last step. */
static void
play_on (ChbMotionView *self)
{
  gboolean animates;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates, NULL);
  if (!animates || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || (self->step == self->last_step && self->time >= duration (self)))
    {
      finish (self);
      return;
    }
  if (!self->tick)
    {
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
  announce (self);
}

static cairo_t *
begin_image (GtkWidget *widget)
{
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, scale * gtk_widget_get_width (widget), scale * gtk_widget_get_height (widget));
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  return cr;
}

static void
update_backdrop (ChbMotionView *self, const ChbPalette *palette)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_t *cr;

  if (self->backdrop && cairo_image_surface_get_width (self->backdrop) == width * scale
      && cairo_image_surface_get_height (self->backdrop) == height * scale
      && fabs (self->look.text.green - palette->text.green) <= 0)
    return;
  cr = begin_image (widget);
  chb_bout_drawing_draw_backdrop (self->drawing, cr, palette, width, height);
  cairo_surface_destroy (self->backdrop);
  self->backdrop = cairo_surface_reference (cairo_get_target (cr));
  self->look.text = palette->text;
  cairo_destroy (cr);
}

static void
chb_motion_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbMotionView *self = CHB_MOTION_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  ChbPalette palette = chb_palette_of (widget);
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (GdkTexture) frame = NULL;
  g_autoptr (GBytes) pixels = NULL;
  cairo_surface_t *image;
  gsize stride;
  cairo_t *cr;

  if (!self->drawing || width <= 0 || height <= 0)
    return;
  update_backdrop (self, &palette);
  layout = gtk_widget_create_pango_layout (widget, NULL);
  cr = begin_image (widget);
  cairo_set_source_surface (cr, self->backdrop, 0, 0);
  cairo_paint (cr);
  chb_bout_drawing_draw (self->drawing, self->step, self->time, cr, layout, &palette, width, height);

  image = cairo_get_target (cr);
  cairo_surface_flush (image);
  stride = (gsize) cairo_image_surface_get_stride (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image),
                                       stride * (gsize) cairo_image_surface_get_height (image),
                                       (GDestroyNotify) cairo_destroy, cr);
  frame = gdk_memory_texture_new (cairo_image_surface_get_width (image),
                                  cairo_image_surface_get_height (image), GDK_MEMORY_DEFAULT, pixels, stride);
  gtk_snapshot_append_texture (snapshot, frame, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
}

static GtkSizeRequestMode
chb_motion_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
chb_motion_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  /* In a small window it gives way to the questions altogether. */
  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (0, (int) (for_size / CHB_MOTION_ASPECT)) : 0;
}

static void
chb_motion_view_unmap (GtkWidget *widget)
{
  ChbMotionView *self = CHB_MOTION_VIEW (widget);

  if (self->tick)
    finish (self);
  g_clear_pointer (&self->backdrop, cairo_surface_destroy);
  GTK_WIDGET_CLASS (chb_motion_view_parent_class)->unmap (widget);
}

static void
chb_motion_view_finalize (GObject *object)
{
  ChbMotionView *self = CHB_MOTION_VIEW (object);

  g_clear_pointer (&self->drawing, chb_bout_drawing_free);
  g_clear_pointer (&self->backdrop, cairo_surface_destroy);
  G_OBJECT_CLASS (chb_motion_view_parent_class)->finalize (object);
}

static void
chb_motion_view_class_init (ChbMotionViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_motion_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_motion_view_snapshot;
  GTK_WIDGET_CLASS (klass)->get_request_mode = chb_motion_view_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = chb_motion_view_measure;
  GTK_WIDGET_CLASS (klass)->unmap = chb_motion_view_unmap;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
chb_motion_view_init (ChbMotionView *self)
{
}

void
chb_motion_view_show (ChbMotionView *self, const ChbViewer *viewer, const ChbBout *bout, const GArray *lines)
{
  gboolean has_motion = bout && chb_bout_has_motion (bout);
  gboolean is_same = has_motion && self->drawing && self->bout == chb_id (bout);
  int last_before = is_same ? chb_bout_drawing_last_step (self->drawing) : 0;
  double end_before = is_same ? chb_bout_drawing_duration (self->drawing, last_before) : 0;
  int last;

  g_clear_pointer (&self->drawing, chb_bout_drawing_free);
  gtk_widget_set_visible (GTK_WIDGET (self), has_motion);
  if (!has_motion)
    {
      stop (self);
      announce (self);
      return;
    }
  if (self->look.picture != chb_bout_picture (bout))
    g_clear_pointer (&self->backdrop, cairo_surface_destroy);
  self->look.picture = chb_bout_picture (bout);
  self->drawing = chb_bout_drawing_new (viewer, bout, lines);
  self->bout = chb_id (bout);
  last = chb_bout_drawing_last_step (self->drawing);

  if (!is_same || last < last_before)
    chb_motion_view_seek (self, last, G_MAXDOUBLE);
  else if (last == last_before && fabs (chb_bout_drawing_duration (self->drawing, last) - end_before) <= 0)
    announce (self);
  else if (last - self->step > MOST_BEHIND)
    chb_motion_view_play (self, last, last);
  else if (last > self->step && self->time >= duration (self))
    chb_motion_view_play (self, self->step + 1, last);
  else
    {
      self->last_step = last;
      play_on (self);
    }
}

void
chb_motion_view_play (ChbMotionView *self, int first, int last)
{
  int latest;

  if (!self->drawing)
    return;
  latest = chb_bout_drawing_last_step (self->drawing);
  self->last_step = last < 0 ? latest : MIN (last, latest);
  self->step = first < 0 ? self->last_step : MIN (first, self->last_step);
  self->time = 0;
  play_on (self);
}

void
chb_motion_view_seek (ChbMotionView *self, int step, double time)
{
  double end;

  if (!self->drawing)
    return;
  stop (self);
  self->step = self->last_step = step;
  end = duration (self);
  self->time = MIN (time, end);
  announce (self);
}

const ChbBoutDrawing *
chb_motion_view_get_drawing (ChbMotionView *self)
{
  return self->drawing;
}

int
chb_motion_view_get_step (ChbMotionView *self)
{
  return self->step;
}

gboolean
chb_motion_view_is_playing (ChbMotionView *self)
{
  return self->tick != 0;
}

const char *
chb_motion_view_get_herald (ChbMotionView *self)
{
  return self->drawing && self->time >= duration (self) ? chb_bout_drawing_herald (self->drawing, self->step)
                                                        : "";
}
