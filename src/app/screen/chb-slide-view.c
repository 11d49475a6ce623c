#include "app/screen/chb-slide-view.h"

#include "report/screen/chb-slide-painter.h"

typedef enum
{
  LAYER_STILL,
  LAYER_SUSPENSE,
  LAYER_FRAME
} Layer;

typedef struct
{
  Layer layer;
  cairo_surface_t *recording;
  cairo_rectangle_int_t area; /* in the device's pixels */
} Job;

struct _ChbSlideView
{
  GtkWidget parent_instance;

  gboolean moves;
  gboolean is_stale, is_moving, is_working;
  int width, height; /* in the device's pixels */
  double time;       /* that the picture has reached */
  gint64 start;      /* when its time was 0; itself 0 until the first frame */
  guint idle, tick;

  /* Owned */
  ChbSlide *slide;
  GskRenderNode *ground, *frame;
  GskRenderNode *next_ground; /* shown together with the first frame that goes over it */
};

G_DEFINE_FINAL_TYPE (ChbSlideView, chb_slide_view, GTK_TYPE_WIDGET)

static void queue_work (ChbSlideView *self);

static void
free_job (gpointer job)
{
  cairo_surface_destroy (((Job *) job)->recording);
  g_free (job);
}

static void
make_pixels (GTask *task, gpointer view, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, job->area.width, job->area.height);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_surface (cr, job->recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  g_task_return_pointer (task, image, (GDestroyNotify) cairo_surface_destroy);
}

/* Takes the image. Without a graphics card GTK would convert a texture at each repaint, which takes a quarter
 * of a second at 4K. */
static GskRenderNode *
make_node (GtkWidget *widget, cairo_surface_t *image, cairo_rectangle_int_t area)
{
  GtkNative *native = gtk_widget_get_native (widget);
  float scale = (float) gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (area.x / scale, area.y / scale, area.width / scale, area.height / scale);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * area.height,
                                  (GDestroyNotify) cairo_surface_destroy, image);
  g_autoptr (GdkTexture) texture = NULL;
  GskRenderNode *node;
  cairo_t *cr;

  if (!native || cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    return NULL;
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)))
    {
      texture = gdk_memory_texture_new (area.width, area.height, GDK_MEMORY_DEFAULT, bytes, stride);
      return gsk_texture_node_new (texture, &bounds);
    }
  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_scale (cr, 1 / (double) scale, 1 / (double) scale);
  cairo_set_source_surface (cr, image, area.x, area.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

static void
replace_node (GskRenderNode **place, GskRenderNode *node)
{
  g_clear_pointer (place, gsk_render_node_unref);
  *place = node;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CHB_SLIDE_VIEW (widget)->tick = 0;
  queue_work (CHB_SLIDE_VIEW (widget));
  return G_SOURCE_REMOVE;
}

static void
on_pixels_made (GObject *object, GAsyncResult *result, gpointer data)
{
  ChbSlideView *self = CHB_SLIDE_VIEW (object);
  const Job *job = g_task_get_task_data (G_TASK (result));
  GskRenderNode *node =
      make_node (GTK_WIDGET (self), g_task_propagate_pointer (G_TASK (result), NULL), job->area);

  self->is_working = FALSE;
  if (job->layer != LAYER_FRAME)
    replace_node (&self->next_ground, g_steal_pointer (&node));
  if (job->layer != LAYER_SUSPENSE)
    {
      if (self->next_ground)
        replace_node (&self->ground, g_steal_pointer (&self->next_ground));
      replace_node (&self->frame, node);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  if (job->layer == LAYER_FRAME && self->slide && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else
    queue_work (self);
}

static Layer
choose_layer (ChbSlideView *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->is_stale)
    {
      self->is_stale = FALSE;
      self->start = 0;
    }
  else
    {
      if (self->start == 0)
        self->start = now - (gint64) (self->time * G_USEC_PER_SEC);
      self->time = MIN (self->slide->seconds, (double) (now - self->start) / G_USEC_PER_SEC);
    }
  self->is_moving = self->time < self->slide->seconds;
  return !self->is_moving ? LAYER_STILL : self->start == 0 ? LAYER_SUSPENSE : LAYER_FRAME;
}

static gboolean
record (gpointer view)
{
  ChbSlideView *self = view;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_pixels_made, NULL);
  Job *job = g_new0 (Job, 1);
  cairo_t *cr;

  self->idle = 0;
  self->is_working = TRUE;
  job->layer = choose_layer (self);
  job->area = job->layer == LAYER_FRAME ? chb_slide_find_motion (self->slide, self->width, self->height)
                                        : (cairo_rectangle_int_t){ 0, 0, self->width, self->height };
  job->recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, job->area.width, job->area.height });
  cr = cairo_create (job->recording);
  cairo_translate (cr, -job->area.x, -job->area.y);
  if (job->layer == LAYER_FRAME)
    chb_slide_paint_frame (self->slide, cr, self->width, self->height, self->time);
  else if (job->layer == LAYER_SUSPENSE)
    chb_slide_paint_in_suspense (self->slide, cr, self->width, self->height);
  else
    chb_slide_paint (self->slide, cr, self->width, self->height);
  cairo_destroy (cr);
  g_task_set_priority (task, G_PRIORITY_LOW);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, make_pixels);
  return G_SOURCE_REMOVE;
}

static void
queue_work (ChbSlideView *self)
{
  if (self->slide && (self->is_stale || self->is_moving) && !self->is_working && self->idle == 0
      && self->width > 0 && self->height > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->idle = g_idle_add_full (G_PRIORITY_LOW, record, self, NULL);
}

static void
take_size (ChbSlideView *self)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int width = scale * gtk_widget_get_width (GTK_WIDGET (self));
  int height = scale * gtk_widget_get_height (GTK_WIDGET (self));

  if (width > 0 && height > 0 && (width != self->width || height != self->height))
    {
      self->width = width;
      self->height = height;
      self->is_stale = TRUE;
    }
  queue_work (self);
}

static void
chb_slide_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  take_size (CHB_SLIDE_VIEW (widget));
}

static void
chb_slide_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ChbSlideView *self = CHB_SLIDE_VIEW (widget);

  if (!self->ground || !self->slide || self->slide->kind == CHB_SLIDE_BLANK)
    {
      gtk_snapshot_append_color (
          snapshot, &(GdkRGBA){ 0, 0, 0, 1 },
          &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
      return;
    }
  gtk_snapshot_append_node (snapshot, self->ground);
  if (self->frame)
    gtk_snapshot_append_node (snapshot, self->frame);
}

/* While it was out of sight its slide may have been taken back. */
static void
chb_slide_view_map (GtkWidget *widget)
{
  ChbSlideView *self = CHB_SLIDE_VIEW (widget);

  GTK_WIDGET_CLASS (chb_slide_view_parent_class)->map (widget);
  if (self->is_stale)
    replace_node (&self->ground, NULL);
  take_size (self);
}

static void
chb_slide_view_dispose (GObject *object)
{
  ChbSlideView *self = CHB_SLIDE_VIEW (object);

  chb_slide_view_show (self, NULL);
  G_OBJECT_CLASS (chb_slide_view_parent_class)->dispose (object);
}

/* A worker may come back after dispose. */
static void
chb_slide_view_finalize (GObject *object)
{
  ChbSlideView *self = CHB_SLIDE_VIEW (object);

  replace_node (&self->ground, NULL);
  replace_node (&self->next_ground, NULL);
  replace_node (&self->frame, NULL);
  G_OBJECT_CLASS (chb_slide_view_parent_class)->finalize (object);
}

static void
chb_slide_view_class_init (ChbSlideViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chb_slide_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = chb_slide_view_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = chb_slide_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_slide_view_snapshot;
  GTK_WIDGET_CLASS (klass)->map = chb_slide_view_map;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
chb_slide_view_init (ChbSlideView *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (take_size), NULL);
}

ChbSlideView *
chb_slide_view_new (gboolean moves)
{
  ChbSlideView *self = g_object_new (CHB_TYPE_SLIDE_VIEW, NULL);

  self->moves = moves;
  return self;
}

void
chb_slide_view_show (ChbSlideView *self, ChbSlide *slide)
{
  g_autoptr (ChbSlide) last = g_steal_pointer (&self->slide);
  g_autofree char *words = NULL;
  gboolean animates;

  self->slide = slide ? chb_slide_ref (slide) : NULL;
  if (!slide)
    g_clear_handle_id (&self->idle, g_source_remove);
  if (!slide || slide == last)
    return;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates, NULL);
  /* A step that is played in parts goes on from where it stood. */
  if (!self->moves || !animates)
    self->time = slide->seconds;
  else if (!last || last->bout != slide->bout || last->step != slide->step)
    self->time = 0;
  self->time = MIN (self->time, slide->seconds);
  words = chb_slide_describe (slide);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  self->is_stale = TRUE;
  if (slide->kind == CHB_SLIDE_BLANK)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  queue_work (self);
}

ChbSlide *
chb_slide_view_get_slide (ChbSlideView *self)
{
  return self->slide;
}

gboolean
chb_slide_view_is_at_rest (ChbSlideView *self)
{
  return !self->is_stale && !self->is_moving && !self->is_working;
}

double
chb_slide_view_get_time (ChbSlideView *self)
{
  return self->time;
}
