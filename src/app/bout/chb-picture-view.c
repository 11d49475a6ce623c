#include "app/bout/chb-picture-view.h"

#include "app/widgets/chb-palette.h"
#include "drawing/chb-map.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-table-play.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-answer.h"
#include "rules/contest/chb-transcript.h"

#define MAP_SHARE 0.56 /* of the window's height, at most */

struct _ChbPictureView
{
  GtkDrawingArea parent_instance;

  const ChbPicture *picture;
  ChbBout *bout; /* owned */
  GArray *lines, *rivals, *are_players;
  GPtrArray *men;
  gboolean is_asking;
  ChbLine question;
  const ChbMapView *map_view;
};

G_DEFINE_FINAL_TYPE (ChbPictureView, chb_picture_view, GTK_TYPE_DRAWING_AREA)

static gboolean
has_subject (const ChbPictureView *self)
{
  return self->picture && self->lines && chb_campaign_of (self->bout);
}

static ChbPictureInput
subject_of (ChbPictureView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (self->bout), self->bout);
  ChbPictureInput subject = { self->lines,
                              self->is_asking ? &self->question : NULL,
                              { wording.names[CHB_SIDE_A], wording.names[CHB_SIDE_B] },
                              self->rivals,
                              self->men,
                              chb_tables_of (self->bout),
                              chb_palette_of (widget),
                              gtk_widget_get_width (widget),
                              gtk_widget_get_height (widget),
                              chb_picture_count_rows (self->picture, self->men->len),
                              self->map_view,
                              self->are_players };

  chb_picture_input_name_pair (&subject, chb_screen_viewer (self->bout), self->bout);
  return subject;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  ChbPictureView *self = CHB_PICTURE_VIEW (area);

  if (has_subject (self))
    {
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
      ChbPictureInput subject = subject_of (self);

      self->picture->draw (&subject, cr, layout);
    }
}

static void
on_pressed (ChbPictureView *self, int presses, double x, double y)
{
  ChbPictureInput subject;
  int option;

  if (!has_subject (self) || !self->picture->pick)
    return;
  subject = subject_of (self);
  option = self->picture->pick (&subject, x, y);
  if (option >= 0)
    chb_picture_view_choose (self, option);
}

static GtkSizeRequestMode
chb_picture_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A map keeps its shape above its key. */
static void
chb_picture_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  const ChbPicture *picture = CHB_PICTURE_VIEW (widget)->picture;

  GTK_WIDGET_CLASS (chb_picture_view_parent_class)
      ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0 && picture && picture->map)
    {
      double most = MAP_SHARE * MAX (700, gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))));

      *minimum += (int) MIN (most, for_size * picture->map->height / picture->map->width);
      *natural = *minimum;
    }
}

static void
chb_picture_view_finalize (GObject *object)
{
  ChbPictureView *self = CHB_PICTURE_VIEW (object);

  g_clear_object (&self->bout);
  g_clear_pointer (&self->lines, g_array_unref);
  g_array_unref (self->rivals);
  g_array_unref (self->are_players);
  g_ptr_array_unref (self->men);
  G_OBJECT_CLASS (chb_picture_view_parent_class)->finalize (object);
}

static void
chb_picture_view_class_init (ChbPictureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_picture_view_finalize;
  GTK_WIDGET_CLASS (klass)->get_request_mode = chb_picture_view_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = chb_picture_view_measure;
}

static void
chb_picture_view_init (ChbPictureView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->rivals = g_array_new (FALSE, FALSE, sizeof (int));
  self->are_players = g_array_new (FALSE, FALSE, sizeof (gboolean));
  self->men = g_ptr_array_new_with_free_func (g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
chb_picture_view_show (ChbPictureView *self, ChbBout *bout)
{
  chb_picture_view_show_until (self, bout, G_MAXUINT);
}

void
chb_picture_view_show_until (ChbPictureView *self, ChbBout *bout, guint n_lines)
{
  const ChbEvent *event = chb_parent (bout);
  g_autoptr (ChbLiveBout) live = NULL;

  if (self->picture != chb_bout_picture (bout))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->picture = chb_bout_picture (bout);
  if (self->picture && self->picture->motion)
    self->picture = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), self->picture != NULL);
  if (!self->picture)
    return;

  g_set_object (&self->bout, bout);
  live = chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;
  self->is_asking = live && live->waiting;
  self->question = live ? live->question : (ChbLine){ 0 };
  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = live ? chb_live_bout_lines (live)
                     : chb_transcript_parse (chb_bout_rules (bout)->phrases, bout->transcript, NULL);
  if (self->lines && n_lines < self->lines->len)
    {
      g_array_set_size (self->lines, n_lines);
      self->is_asking = FALSE;
    }
  g_ptr_array_set_size (self->men, 0);
  g_array_set_size (self->are_players, 0);
  if (chb_bout_is_between_teams (bout))
    CHB_FOREACH_OF (ChbEntrant, entrant, event)
      {
        gboolean is_player =
            chb_viewer_knows_as_player (chb_screen_viewer (bout), chb_entrant_person (entrant));

        g_ptr_array_add (self->men, g_strdup (chb_shown_name (chb_entrant_person (entrant))));
        g_array_append_val (self->are_players, is_player);
      }
  g_array_set_size (self->rivals, 0);
  CHB_FOREACH_OF (ChbBout, other, event)
    if (other != bout && other->round == bout->round && chb_bout_was_fought (other))
      g_array_append_val (self->rivals, other->score);

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       (int) (chb_picture_count_rows (self->picture, self->men->len)
                                              * chb_palette_of (GTK_WIDGET (self)).row_height));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
chb_picture_view_set_map_view (ChbPictureView *self, const ChbMapView *map_view)
{
  self->map_view = map_view;
}

ChbBout *
chb_picture_view_get_bout (ChbPictureView *self)
{
  return self->bout;
}

const ChbPicture *
chb_picture_view_get_subject (ChbPictureView *self, ChbPictureInput *subject)
{
  if (!has_subject (self))
    return NULL;
  *subject = subject_of (self);
  return self->picture;
}

void
chb_picture_view_choose (ChbPictureView *self, int option)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *number = g_strdup_printf (
      "%d", self->question.kind == CHB_LINE_CHOICE ? chb_option_number (&self->question, option) : option);

  chb_table_answer (self->bout, number, &error);
  chb_went_well (self, error);
}
