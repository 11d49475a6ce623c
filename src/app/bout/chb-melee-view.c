#include "app/bout/chb-melee-view.h"

#include <glib/gi18n.h>

#include "app/bout/chb-picture-view.h"
#include "app/widgets/chb-page.h"
#include "base/chb-text.h"
#include "drawing/chb-map.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/rules/chb-melee.h"
#include "play/bouts/chb-live-bout.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-transcript.h"

#define LATEST (-1)

struct _ChbMeleeView
{
  AdwBin parent_instance;

  ChbPictureView *area;
  GtkLabel *turn, *unit, *men;
  GtkWidget *men_button;

  ChbBout *day_bout; /* owned */
  ChbMeleeMap *map;
  int step, n_steps;
  ChbMapView map_view; /* its piece is the selected unit */
  guint n_lines;
};

static guint turned_signal;

G_DEFINE_FINAL_TYPE (ChbMeleeView, chb_melee_view, ADW_TYPE_BIN)

static gboolean
has_battle (const ChbMeleeView *self)
{
  return self->map && chb_campaign_of (self->day_bout);
}

static char *
name_selection (const ChbMeleeView *self)
{
  /* Translators: a unit of the Melee, and whose men it is named for */
  return chb_line_fill (
      &(ChbTranscriptText){
          chb_melee_phrases, { "", "" }, chb_parent (self->day_bout), chb_screen_viewer (self->day_bout) },
      &(ChbLine){ .code = CHB_MELEE_UNIT,
                  .figures = { { self->map_view.piece, self->map->lords[self->map_view.piece] } } },
      N_ ("{0:unit}[ ({1:lord})]"));
}

static void
describe_selection (ChbMeleeView *self)
{
  static const char *const facings[CHB_N_FACINGS] = { N_ ("north"), N_ ("north-east"), N_ ("south-east"),
                                                      N_ ("south"), N_ ("south-west"), N_ ("north-west") };
  const ChbUnit *unit = self->map_view.piece >= 0 ? &self->map->units[self->map_view.piece] : NULL;
  g_autoptr (GString) men = g_string_new (NULL);
  g_autofree char *name = NULL;

  gtk_widget_set_sensitive (self->men_button, unit != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  if (!unit)
    {
      gtk_label_set_text (
          self->unit,
          self->day_bout && !chb_bout_has_begun (self->day_bout)
              ? _ ("The units form when the day begins.")
              : _ ("Press a unit to see it. A thick rim is Heavy Horse, and a gold dot a player character."));
      return;
    }

  name = name_selection (self);
  chb_label_take_text (
      self->unit,
      g_strdup_printf (_ ("%s, %s, faces %s. Men %d · dice %d · Casualties %d of %d"), name,
                       unit->heavy ? _ ("Heavy Horse") : _ ("Medium Horse"), _ (facings[unit->stand.facing]),
                       unit->men, chb_unit_dice (unit, chb_tables_of (self->day_bout)), unit->casualties,
                       chb_unit_breakpoint (unit, chb_tables_of (self->day_bout))));
  for (int players = TRUE; players >= FALSE; players--)
    for (int man = 0; chb_entrant_at (chb_parent (self->day_bout), man); man++)
      {
        const ChbKnight *knight = chb_entrant_person (chb_entrant_at (chb_parent (self->day_bout), man));
        g_autofree char *link =
            self->map->where[man] == CHB_IN_UNIT + self->map_view.piece
                    && (chb_viewer_knows_as_player (chb_screen_viewer (knight), knight)) == players
                ? chb_link (chb_id (knight), chb_shown_name (knight))
                : NULL;

        if (link)
          g_string_append_printf (chb_text_separate (men, "\n"), "%s%s", players ? "◆ " : "", link);
      }
  gtk_label_set_markup (self->men, men->str);
}

/* A press that answers the question is the picture view's. */
static void
on_pressed (ChbMeleeView *self, int presses, double x, double y)
{
  ChbPictureInput subject;
  const ChbPicture *picture = chb_picture_view_get_subject (self->area, &subject);

  if (!picture || picture->pick (&subject, x, y) >= 0)
    return;
  self->map_view.piece = picture->find_piece (&subject, x, y);
  describe_selection (self);
}

/* For the keyboard. */
static void
on_next_unit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbMeleeView *self = CHB_MELEE_VIEW (widget);

  for (int i = 1; has_battle (self) && i <= CHB_N_UNITS; i++)
    if (self->map->units[(self->map_view.piece + i) % CHB_N_UNITS].men > 0)
      {
        self->map_view.piece = (self->map_view.piece + i) % CHB_N_UNITS;
        describe_selection (self);
        return;
      }
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbMeleeView *self = CHB_MELEE_VIEW (widget);
  int step = (self->step == LATEST ? self->n_steps - 1 : self->step) + g_variant_get_int32 (parameter);

  if (!has_battle (self))
    return;
  self->step = step >= self->n_steps - 1 ? LATEST : MAX (0, step);
  chb_melee_view_show (self, self->day_bout);
}

static void
chb_melee_view_finalize (GObject *object)
{
  g_clear_object (&CHB_MELEE_VIEW (object)->day_bout);
  g_free (CHB_MELEE_VIEW (object)->map);
  G_OBJECT_CLASS (chb_melee_view_parent_class)->finalize (object);
}

static void
chb_melee_view_class_init (ChbMeleeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CHB_TYPE_PICTURE_VIEW);
  G_OBJECT_CLASS (klass)->finalize = chb_melee_view_finalize;
  turned_signal = g_signal_new ("turned", CHB_TYPE_MELEE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_install_action (widget_class, "melee.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "melee.next-unit", NULL, on_next_unit);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("melee-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeView, area);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeView, turn);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeView, unit);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeView, men);
  gtk_widget_class_bind_template_child (widget_class, ChbMeleeView, men_button);
}

static void
chb_melee_view_init (ChbMeleeView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->unit);
  self->step = self->map_view.piece = LATEST;
  chb_label_follow_links (self->men);
  chb_picture_view_set_map_view (self->area, &self->map_view);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->area), GTK_EVENT_CONTROLLER (click));
}

void
chb_melee_view_show (ChbMeleeView *self, ChbBout *day_bout)
{
  g_autoptr (ChbLiveBout) live =
      chb_bout_is_under_way (day_bout) ? chb_live_bout_resume (day_bout, NULL) : NULL;
  g_autoptr (GArray) lines = live ? chb_live_bout_lines (live)
                                  : chb_transcript_parse (chb_melee_phrases, day_bout->transcript, NULL);
  guint first, end;

  lines = lines ? lines : chb_transcript_new ();
  /* Anything new brings the view back to the present. */
  if (g_set_object (&self->day_bout, day_bout) || lines->len != self->n_lines)
    self->step = LATEST;
  self->n_lines = lines->len;
  self->n_steps = chb_transcript_find_step (chb_melee_phrases, lines, self->step, &first, &end);
  g_free (self->map);
  self->map = g_new (ChbMeleeMap, 1);
  chb_melee_map_read (self->map, lines, end);
  chb_picture_view_show_until (self->area, day_bout, end);
  if (live && live->waiting && self->step == LATEST
      && (live->question.code == CHB_MELEE_MOVE || live->question.code == CHB_MELEE_BREAKTHROUGH
          || live->question.code == CHB_MELEE_HITS))
    self->map_view.piece = live->question.figures.subject;
  if (self->map_view.piece >= 0 && self->map->units[self->map_view.piece].men == 0)
    self->map_view.piece = -1;

  chb_label_take_text (self->turn,
                       first < end ? chb_line_describe (&(ChbTranscriptText){ chb_melee_phrases, { "", "" } },
                                                        &g_array_index (lines, ChbLine, first))
                                   : g_strdup (_ ("The field is empty")));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "melee.step", self->n_steps > 1);
  describe_selection (self);
  g_signal_emit (self, turned_signal, 0, self->step);
}
