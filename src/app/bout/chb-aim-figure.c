#include "app/bout/chb-aim-figure.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-palette.h"

/* He is drawn on a grid of this size, whose x runs from his middle. */
#define WIDTH 64
#define HEIGHT 104

struct _ChbAimFigure
{
  GtkDrawingArea parent_instance;

  ChbZone zone;
  int hovered; /* a ChbZone, or -1 */
};

G_DEFINE_FINAL_TYPE (ChbAimFigure, chb_aim_figure, GTK_TYPE_DRAWING_AREA)

/* One half of each part, to be mirrored. A y of 0 ends it. */
static const struct
{
  double x, y;
} halves[CHB_N_ZONES][12] = {
  [CHB_ZONE_HEAD] = { { 0, 2 }, { 6, 3 }, { 8.5, 8 }, { 8.5, 19 }, { 5, 22 }, { 0, 23 } },
  [CHB_ZONE_ARMS] = { { 15.5, 25.5 },
                      { 21, 27 },
                      { 24, 33 },
                      { 26, 46 },
                      { 29, 59 },
                      { 28, 65 },
                      { 23, 65 },
                      { 21.5, 59 },
                      { 18, 47 },
                      { 15.5, 39 } },
  [CHB_ZONE_BODY] = { { 0, 25 },
                      { 6, 24 },
                      { 13.5, 25.5 },
                      { 13.5, 39 },
                      { 10.5, 51 },
                      { 15, 68 },
                      { 3, 68 },
                      { 0, 62 } },
  [CHB_ZONE_LEGS] = { { 2.5, 70 },
                      { 13, 70 },
                      { 12.5, 81 },
                      { 11, 95 },
                      { 17, 100 },
                      { 17, 102 },
                      { 4.5, 102 },
                      { 4.5, 83 } },
};

static void
trace (cairo_t *cr, ChbZone zone)
{
  cairo_new_path (cr);
  for (int way = -1; way <= 1; way += 2)
    {
      cairo_new_sub_path (cr);
      for (int i = 0; halves[zone][i].y > 0; i++)
        cairo_line_to (cr, way * halves[zone][i].x, halves[zone][i].y);
      cairo_close_path (cr);
    }
}

static double
scale_of (ChbAimFigure *self)
{
  return MIN (gtk_widget_get_width (GTK_WIDGET (self)) / (double) WIDTH,
              gtk_widget_get_height (GTK_WIDGET (self)) / (double) HEIGHT);
}

/* The gaps between the parts count too, so that no press is lost. */
static ChbZone
zone_at (ChbAimFigure *self, double x, double y)
{
  double across = ABS (x - gtk_widget_get_width (GTK_WIDGET (self)) / 2.0) / scale_of (self),
         down = y / scale_of (self);

  if (down < 24)
    return CHB_ZONE_HEAD;
  if (down > 69)
    return CHB_ZONE_LEGS;
  return across > 15 ? CHB_ZONE_ARMS : CHB_ZONE_BODY;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChbAimFigure *self = CHB_AIM_FIGURE (area);
  ChbPalette palette = chb_palette_of (GTK_WIDGET (self));

  cairo_translate (cr, width / 2.0, 0);
  cairo_scale (cr, scale_of (self), scale_of (self));
  for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
    {
      ChbInk ink = zone == self->zone || (int) zone == self->hovered ? palette.accent : palette.text;

      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue,
                             zone == self->zone            ? 1
                             : (int) zone == self->hovered ? 0.5
                                                           : 0.25);
      trace (cr, zone);
      cairo_fill (cr);
    }
  /* The sights of the helm, and the belt. */
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_rectangle (cr, -6.5, 10, 5.5, 2);
  cairo_rectangle (cr, 1, 10, 5.5, 2);
  cairo_rectangle (cr, -12, 50, 24, 1.5);
  cairo_fill (cr);
}

static void
on_motion (ChbAimFigure *self, double x, double y)
{
  self->hovered = (int) zone_at (self, x, y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (ChbAimFigure *self)
{
  self->hovered = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (ChbAimFigure *self, int n_presses, double x, double y)
{
  g_signal_emit_by_name (self, "aimed", (int) zone_at (self, x, y));
}

static void
chb_aim_figure_class_init (ChbAimFigureClass *klass)
{
  g_signal_new ("aimed", CHB_TYPE_AIM_FIGURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
chb_aim_figure_init (ChbAimFigure *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->hovered = -1;
  g_object_set (self, "content-width", WIDTH, "content-height", HEIGHT, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Press Where to Aim"), -1);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
chb_aim_figure_set_zone (ChbAimFigure *self, ChbZone zone)
{
  self->zone = zone;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
