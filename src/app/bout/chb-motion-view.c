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

  GdkTexture *backdrop;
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

static GdkTexture *
draw_backdrop (ChbMotionView *self, const ChbPalette *palette, int width, int height, int scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_t *cr = cairo_create (surface);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_scale (cr, scale, scale);
  chb_bout_drawing_draw_backdrop (self->drawing, cr, palette, width, height);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * (gsize) (height * scale),
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width * scale, height * scale, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
chb_motion_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbMotionView *self = CHB_MOTION_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  ChbPalette palette = chb_palette_of (widget);
  g_autoptr (PangoLayout) layout = NULL;
  cairo_t *cr;

  if (!self->drawing || width <= 0 || height <= 0)
    return;
  if (!self->backdrop || gdk_texture_get_width (self->backdrop) != width * scale
      || gdk_texture_get_height (self->backdrop) != height * scale
      || fabs (self->look.text.red - palette.text.red) > 0)
    {
      g_clear_object (&self->backdrop);
      self->backdrop = draw_backdrop (self, &palette, width, height, scale);
      self->look.text = palette.text;
    }
  gtk_snapshot_append_texture (snapshot, self->backdrop, &bounds);
  layout = gtk_widget_create_pango_layout (widget, NULL);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  chb_bout_drawing_draw (self->drawing, self->step, self->time, cr, layout, &palette, width, height);
  cairo_destroy (cr);
}

static void
chb_motion_view_unmap (GtkWidget *widget)
{
  ChbMotionView *self = CHB_MOTION_VIEW (widget);

  stop (self);
  self->step = self->last_step;
  self->time = self->drawing ? duration (self) : 0;
  g_clear_object (&self->backdrop);
  GTK_WIDGET_CLASS (chb_motion_view_parent_class)->unmap (widget);
}

static void
chb_motion_view_finalize (GObject *object)
{
  ChbMotionView *self = CHB_MOTION_VIEW (object);

  g_clear_pointer (&self->drawing, chb_bout_drawing_free);
  g_clear_object (&self->backdrop);
  G_OBJECT_CLASS (chb_motion_view_parent_class)->finalize (object);
}

static void
chb_motion_view_class_init (ChbMotionViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_motion_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_motion_view_snapshot;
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
    g_clear_object (&self->backdrop);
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
