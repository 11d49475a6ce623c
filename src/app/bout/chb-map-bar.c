#include "app/bout/chb-map-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "drawing/chb-map.h"
#include "play/bouts/chb-table-play.h"
#include "play/text/chb-transcript-text.h"

#define ZOOM_STEP 1.5
#define PAN_STEP 48.0 /* pixels */
#define LEAST_DRAG 5.0

struct _ChbMapBar
{
  GtkBox parent_instance;

  GtkLabel *caption;
  ChbPictureView *view; /* borrowed */

  ChbMapView map_view;
  ChbId bout;
  guint n_lines;
  ChbMapPoint pointer, dragged;
  gboolean is_dragging;
  double pinched;
};

G_DEFINE_FINAL_TYPE (ChbMapBar, chb_map_bar, GTK_TYPE_BOX)

/* @map borrows @subject. */
static gboolean
lay_out (ChbMapBar *self, ChbPictureInput *subject, ChbMap *map)
{
  const ChbPicture *picture = chb_picture_view_get_subject (self->view, subject);

  if (picture && picture->map)
    *map = chb_map_lay_out (picture->map, subject);
  return picture && picture->map;
}

static char *
describe (ChbMapBar *self, const ChbMap *map)
{
  const ChbLine *question = map->subject->question;
  g_autoptr (GArray) marks = chb_map_list_marks (map);

  for (guint i = 0; i < marks->len && self->map_view.option >= 0; i++)
    if (g_array_index (marks, ChbMapMark, i).option == self->map_view.option
        && g_array_index (marks, ChbMapMark, i).piece >= 0)
      return map->kind->describe (map->subject, g_array_index (marks, ChbMapMark, i).piece);
  if (question && question->kind == CHB_LINE_CHOICE && self->map_view.option >= 0)
    {
      ChbTranscriptText wording = chb_transcript_text_for_bout (
          chb_screen_viewer (chb_picture_view_get_bout (self->view)), chb_picture_view_get_bout (self->view));

      return chb_line_describe_option (&wording, question, self->map_view.option);
    }
  if (self->map_view.piece >= 0)
    return map->kind->describe (map->subject, self->map_view.piece);
  return g_strdup (_ ("Press a piece to read about it. On the map, Space goes through pieces and moves."));
}

static void
look (ChbMapBar *self, const ChbMap *map, ChbMapView map_view)
{
  self->map_view = map_view;
  chb_label_take_text (self->caption, describe (self, map));
  chb_set_class (self->caption, "dim-label", map_view.piece < 0 && map_view.option < 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->caption), -1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.zoom-in", map_view.zoom < CHB_MAP_MOST_ZOOM);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.zoom-out", map_view.zoom > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.fit", map_view.zoom > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

/* About a pixel; without one, towards the first move or the selected piece. */
static void
zoom (ChbMapBar *self, double factor, const ChbMapPoint *about)
{
  g_autoptr (GArray) marks = NULL;
  ChbMapView map_view;
  ChbPictureInput subject;
  ChbMap map;

  if (!lay_out (self, &subject, &map))
    return;
  marks = chb_map_list_marks (&map);
  map_view = chb_map_zoom (&map, factor, about ? *about : chb_map_to_pixels (&map, map.view.centre));
  for (guint i = 0; !about && factor > 1 && i < marks->len; i++)
    {
      const ChbMapMark *mark = &g_array_index (marks, ChbMapMark, i);

      if (map_view.piece >= 0 ? mark->piece == map_view.piece
                              : mark->is_asked || (i == 0 && mark->option >= 0))
        map_view.centre = mark->at;
    }
  look (self, &map, map_view);
}

static void
go_through_marks (ChbMapBar *self, const ChbMap *map, int step)
{
  g_autoptr (GArray) marks = chb_map_list_marks (map);
  int count = (int) marks->len, current = step > 0 ? -1 : 0;
  const ChbMapMark *mark;
  ChbMapView map_view;

  if (count == 0)
    return;
  for (int i = 0; i < count; i++)
    {
      mark = &g_array_index (marks, ChbMapMark, i);
      if (mark->option == map->view.option && (mark->option >= 0 || mark->piece == map->view.piece))
        current = i;
    }
  mark = &g_array_index (marks, ChbMapMark, (current + step + count) % count);
  map_view = chb_map_reveal (map, mark->at);
  map_view.piece = mark->piece;
  map_view.option = mark->option;
  look (self, map, map_view);
}

static gboolean
on_key (ChbMapBar *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Left) - (key == GDK_KEY_Right),
      down = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
  ChbPictureInput subject;
  ChbMap map;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !lay_out (self, &subject, &map))
    return FALSE;
  if (across != 0 || down != 0)
    look (self, &map, chb_map_pan (&map, (ChbMapPoint){ across * PAN_STEP, down * PAN_STEP }));
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom (self, ZOOM_STEP, NULL);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom (self, 1 / ZOOM_STEP, NULL);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    zoom (self, 0, NULL);
  else if (key == GDK_KEY_space || key == GDK_KEY_BackSpace)
    go_through_marks (self, &map, key == GDK_KEY_space ? 1 : -1);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && map.view.option >= 0)
    chb_picture_view_choose (self->view, map.view.option);
  else if (key == GDK_KEY_Escape)
    look (self, &map, (ChbMapView){ map.view.zoom, map.view.centre, -1, -1 });
  else
    return FALSE;
  return TRUE;
}

static void
on_motion (ChbMapBar *self, double x, double y)
{
  ChbPictureInput subject;
  ChbMapMark mark;
  ChbMap map;

  /* GTK repeats the last motion after a new layout, which must not undo what the keyboard chose. */
  if (hypot (x - self->pointer.x, y - self->pointer.y) < 1 || !lay_out (self, &subject, &map))
    return;
  self->pointer = (ChbMapPoint){ x, y };
  mark = chb_map_find_mark (&map, self->pointer);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   mark.option >= 0 || mark.piece >= 0 ? "pointer" : NULL);
  map.view.option = mark.option;
  if (mark.option != self->map_view.option)
    look (self, &map, map.view);
}

static gboolean
on_scroll (ChbMapBar *self, double across, double down, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return FALSE;
  zoom (self, pow (ZOOM_STEP, -CLAMP (down, -1, 1) / 2), &self->pointer);
  return TRUE;
}

static void
on_gesture_begin (ChbMapBar *self)
{
  self->dragged = (ChbMapPoint){ 0, 0 };
  self->is_dragging = FALSE;
  self->pinched = 1;
}

static void
on_pinch (ChbMapBar *self, double scale)
{
  zoom (self, scale / self->pinched, &self->pointer);
  self->pinched = scale;
  self->is_dragging = TRUE;
}

static void
on_drag (ChbMapBar *self, double x, double y)
{
  ChbPictureInput subject;
  ChbMap map;

  self->is_dragging |= hypot (x, y) > LEAST_DRAG;
  if (!self->is_dragging || !lay_out (self, &subject, &map))
    return;
  look (self, &map, chb_map_pan (&map, (ChbMapPoint){ x - self->dragged.x, y - self->dragged.y }));
  self->dragged = (ChbMapPoint){ x, y };
}

/* Its answers are one change. Returns whether there were any. */
static gboolean
press_ground (ChbMapBar *self, const ChbMap *map, ChbMapPoint pixel)
{
  g_auto (GStrv) answers = map->kind->press_ground && pixel.y < map->frame.y + map->frame.height
                               ? map->kind->press_ground (map->subject, chb_map_to_inches (map, pixel))
                               : NULL;
  g_autoptr (GError) error = NULL;

  if (!answers)
    return FALSE;
  chb_table_answer_all (chb_picture_view_get_bout (self->view), (const char *const *) answers, &error);
  chb_went_well (self, error);
  return TRUE;
}

/* A drag that went nowhere is a press. */
static void
on_drag_end (ChbMapBar *self, double x, double y, GtkGestureDrag *drag)
{
  ChbPictureInput subject;
  ChbMapMark mark;
  ChbMap map;

  if (self->is_dragging || !gtk_gesture_drag_get_start_point (drag, &x, &y)
      || !lay_out (self, &subject, &map))
    return;
  mark = chb_map_find_mark (&map, (ChbMapPoint){ x, y });
  if (mark.option >= 0)
    chb_picture_view_choose (self->view, mark.option);
  else if (!press_ground (self, &map, (ChbMapPoint){ x, y }))
    {
      look (self, &map, (ChbMapView){ map.view.zoom, map.view.centre, mark.piece, -1 });
      gtk_widget_grab_focus (GTK_WIDGET (self->view));
    }
}

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  double factor = g_str_equal (name, "map.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;

  zoom (CHB_MAP_BAR (widget), g_str_equal (name, "map.fit") ? 0 : factor, NULL);
}

static void
add_button (ChbMapBar *self, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "action-name",
                                    action, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  chb_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (self), button);
}

static gpointer
add_controller (ChbMapBar *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_object (controller, signal, callback, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
  return controller;
}

static void
chb_map_bar_class_init (ChbMapBarClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "map.zoom-in", NULL, on_zoom_action);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "map.zoom-out", NULL, on_zoom_action);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "map.fit", NULL, on_zoom_action);
}

static void
chb_map_bar_init (ChbMapBar *self)
{
  self->map_view = CHB_MAP_WHOLE;
  self->caption = GTK_LABEL (chb_label_new ("", "caption"));
  g_object_set (self->caption, "hexpand", TRUE, "margin-start", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "toolbar");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  add_button (self, "zoom-out-symbolic", _ ("Zoom Out"), "map.zoom-out");
  add_button (self, "zoom-in-symbolic", _ ("Zoom In"), "map.zoom-in");
  add_button (self, "zoom-fit-best-symbolic", _ ("Show the Whole Table"), "map.fit");
}

void
chb_map_bar_attach (ChbMapBar *self, ChbPictureView *view)
{
  GtkGesture *drag, *pinch;

  self->view = view;
  chb_picture_view_set_map_view (view, &self->map_view);
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
                  G_CALLBACK (on_scroll));
  pinch = add_controller (self, gtk_gesture_zoom_new (), "scale-changed", G_CALLBACK (on_pinch));
  drag = add_controller (self, gtk_gesture_drag_new (), "drag-update", G_CALLBACK (on_drag));
  g_signal_connect_object (pinch, "begin", G_CALLBACK (on_gesture_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_gesture_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (on_drag_end), self, G_CONNECT_SWAPPED);
}

void
chb_map_bar_refresh (ChbMapBar *self)
{
  ChbPictureInput subject;
  ChbMap map;
  gboolean is_map = gtk_widget_get_visible (GTK_WIDGET (self->view)) && lay_out (self, &subject, &map);
  g_autoptr (GArray) marks = is_map ? chb_map_list_marks (&map) : NULL;
  gboolean has_piece = FALSE;
  ChbMapView map_view;

  gtk_widget_set_visible (GTK_WIDGET (self), is_map);
  gtk_widget_set_focusable (GTK_WIDGET (self->view), is_map);
  if (!is_map)
    return;
  map_view = map.view;
  /* A new question brings its moves into sight. */
  if (subject.lines->len != self->n_lines && marks->len > 0
      && g_array_index (marks, ChbMapMark, 0).option >= 0)
    {
      map_view = chb_map_reveal (&map, g_array_index (marks, ChbMapMark, 0).at);
      map_view.piece = -1;
    }
  for (guint i = 0; subject.lines->len != self->n_lines && i < marks->len; i++)
    if (g_array_index (marks, ChbMapMark, i).is_asked)
      map_view.centre = chb_map_reveal (&map, g_array_index (marks, ChbMapMark, i).at).centre;
  for (guint i = 0; i < marks->len; i++)
    has_piece |= g_array_index (marks, ChbMapMark, i).piece == map_view.piece;
  map_view.piece = has_piece ? map_view.piece : -1;
  map_view.option = -1;
  look (self, &map, chb_id (chb_picture_view_get_bout (self->view)) == self->bout ? map_view : CHB_MAP_WHOLE);
  self->bout = chb_id (chb_picture_view_get_bout (self->view));
  self->n_lines = subject.lines->len;
}
