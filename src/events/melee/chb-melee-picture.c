/* The ground of the Grand Melee: its hexes, the Lists at either end, and the units. */

#include <math.h>

#include "drawing/chb-map.h"
#include "events/melee/chb-encounter-picture.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/rules/chb-melee.h"
#include "rules/contest/chb-answer.h"

#define ROOT_3 1.7320508

typedef struct
{
  const ChbPictureInput *subject;
  ChbMeleeMap map;
  int selected;         /* a unit, or -1 */
  guint moves;          /* the selected unit's */
  gboolean is_ordering; /* the moves are being asked for, and are numbered */
} Drawing;

static Drawing
read_drawing (const ChbPictureInput *subject)
{
  const ChbLine *question = subject->question;
  Drawing self = { subject, .selected = subject->view ? subject->view->piece : -1 };

  chb_melee_map_read (&self.map, subject->lines, subject->lines->len);
  if (chb_encounter_is_asked (subject))
    {
      int unit = self.map.where[question->figures.subject] - CHB_IN_UNIT;

      self.selected = unit >= 0 && unit < CHB_N_UNITS ? unit : -1;
      return self;
    }
  self.is_ordering = question
                     && (question->code == CHB_MELEE_MOVE || question->code == CHB_MELEE_BREAKTHROUGH)
                     && question->figures.subject == self.selected;
  if (self.selected >= 0)
    self.moves = self.is_ordering ? (guint) question->target
                                  : chb_units_legal_moves (self.map.units, self.selected, subject->tables);
  return self;
}

/* From a hex's centre to a corner. */
static double
radius (const Drawing *self)
{
  return MIN ((self->subject->width - 8) / (1.5 * CHB_MELEE_COLUMNS + 0.5),
              (self->subject->height - 14) / (ROOT_3 * (CHB_MELEE_ROWS + 0.5)));
}

static void
centre_of (const Drawing *self, ChbStand stand, double *x, double *y)
{
  *x = self->subject->width / 2 + 1.5 * radius (self) * (stand.column - (CHB_MELEE_COLUMNS - 1) / 2.0);
  *y = self->subject->height / 2
       + ROOT_3 * radius (self) * (stand.row + 0.5 * (stand.column & 1) - (CHB_MELEE_ROWS - 0.5) / 2);
}

static gboolean
is_at (const Drawing *self, ChbStand stand, double x, double y)
{
  double hex_x, hex_y;

  centre_of (self, stand, &hex_x, &hex_y);
  return hypot (x - hex_x, y - hex_y) <= radius (self) * ROOT_3 / 2;
}

static void
trace_hex (const Drawing *self, ChbStand stand, cairo_t *cr)
{
  double x, y;

  centre_of (self, stand, &x, &y);
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 6; corner++)
    cairo_line_to (cr, x + radius (self) * cos (corner * G_PI / 3),
                   y + radius (self) * sin (corner * G_PI / 3));
  cairo_close_path (cr);
}

static void
show_on_hex (const Drawing *self, ChbStand stand, const char *text, cairo_t *cr, PangoLayout *layout)
{
  double x, y, size = 2 * radius (self);

  centre_of (self, stand, &x, &y);
  chb_ink_show_text (cr, layout, text, (cairo_rectangle_t){ x - size, y - size, 2 * size, 2 * size },
                     PANGO_ALIGN_CENTER);
}

static void
draw_ground (const Drawing *self, cairo_t *cr)
{
  double half_width = radius (self) * (0.75 * CHB_MELEE_COLUMNS + 0.25),
         half_height = radius (self) * ROOT_3 * (CHB_MELEE_ROWS + 0.5) / 2;

  for (int hex = 0; hex < CHB_MELEE_COLUMNS * CHB_MELEE_ROWS; hex++)
    trace_hex (self, (ChbStand){ hex % CHB_MELEE_COLUMNS, hex / CHB_MELEE_COLUMNS }, cr);
  chb_ink_fill_and_stroke (cr, chb_grass, self->subject->palette.lines, 0.5);
  CHB_FOREACH_SIDE (team)
    {
      chb_ink_fill (cr, chb_side_inks[team],
                    (cairo_rectangle_t){ self->subject->width / 2 - half_width,
                                         self->subject->height / 2
                                             + (team == CHB_SIDE_A ? -half_height - 5 : half_height + 1),
                                         2 * half_width, 4 });
    }
}

static void
draw_moves (const Drawing *self, cairo_t *cr, PangoLayout *layout)
{
  ChbLine question = { .target = (int) self->moves };
  ChbInk tint = self->subject->palette.accent;

  tint.alpha = 0.3;
  for (int move = CHB_MOVE_AHEAD; move < CHB_MOVE_TURN_LEFT; move++)
    if (self->moves & CHB_BIT (move))
      {
        ChbStand end = chb_stand_after (self->map.units[self->selected].stand, move);
        g_autofree char *number = g_strdup_printf ("%d", chb_option_number (&question, move));

        cairo_new_path (cr);
        trace_hex (self, end, cr);
        chb_ink_use (cr, tint);
        cairo_fill (cr);
        chb_ink_use (cr, self->subject->palette.text);
        if (self->is_ordering)
          show_on_hex (self, end, number, cr, layout);
      }
}

static gboolean
has_player (const Drawing *self, int unit)
{
  for (guint man = 0; man < self->subject->are_players->len; man++)
    if (self->map.where[man] == CHB_IN_UNIT + unit
        && g_array_index (self->subject->are_players, gboolean, man))
      return TRUE;
  return FALSE;
}

/* It points the way that it faces. The north's have round backs and the south's square, and Heavy Horse a
 * rim. */
static void
draw_unit (const Drawing *self, int index, cairo_t *cr, PangoLayout *layout)
{
  const ChbUnit *unit = &self->map.units[index];
  double x, y, size = 0.68 * radius (self);

  centre_of (self, unit->stand, &x, &y);
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, unit->stand.facing * G_PI / 3);
  cairo_move_to (cr, -size, -0.3 * size);
  cairo_line_to (cr, 0, -1.35 * size);
  cairo_line_to (cr, size, -0.3 * size);
  if (chb_unit_team (index) == CHB_SIDE_A)
    cairo_arc (cr, 0, 0, size, 0, G_PI);
  else
    {
      cairo_line_to (cr, size, 0.85 * size);
      cairo_line_to (cr, -size, 0.85 * size);
    }
  cairo_close_path (cr);
  cairo_restore (cr);
  chb_ink_fill_and_stroke (cr, chb_side_inks[chb_unit_team (index)],
                           unit->heavy ? self->subject->palette.text : chb_white, unit->heavy ? 2 : 0.8);

  chb_ink_use (cr, chb_white);
  show_on_hex (self, unit->stand, chb_unit_letters[index % CHB_TEAM_UNITS].label, cr, layout);
  if (has_player (self, index))
    {
      cairo_new_path (cr);
      cairo_arc (cr, x + size, y - size, 0.45 * size, 0, 2 * G_PI);
      chb_ink_fill_and_stroke (cr, chb_gold, (ChbInk){ 0, 0, 0, 1 }, 1);
    }
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  Drawing drawing = read_drawing (subject);
  const Drawing *self = &drawing;

  chb_ink_set_font (layout, self->subject->palette.font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL,
                    CLAMP (1.3 * radius (self) / self->subject->palette.row_height, 0.4, 1.3));
  draw_ground (self, cr);
  if (self->selected >= 0)
    {
      draw_moves (self, cr, layout);
      cairo_new_path (cr);
      trace_hex (self, self->map.units[self->selected].stand, cr);
      chb_ink_fill_and_stroke (cr, chb_gold, self->subject->palette.text, 1.5);
    }
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (self->map.units[unit].men > 0)
      draw_unit (self, unit, cr, layout);
  if (chb_encounter_is_asked (subject))
    chb_encounter_draw (
        subject, self->selected >= 0 && self->map.units[self->selected].stand.row >= CHB_MELEE_ROWS / 2, cr,
        layout);
}

static int
find_unit (const ChbPictureInput *subject, double x, double y)
{
  Drawing self = read_drawing (subject);

  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (self.map.units[unit].men > 0 && is_at (&self, self.map.units[unit].stand, x, y))
      return unit;
  return -1;
}

static cairo_rectangle_t
find_action (const ChbPictureInput *subject)
{
  Drawing self = read_drawing (subject);
  double left = subject->width, right = 0, top = subject->height, bottom = 0, margin = 4 * radius (&self);

  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (self.map.units[unit].men > 0)
      {
        double x, y;

        centre_of (&self, self.map.units[unit].stand, &x, &y);
        left = MIN (left, x - margin);
        right = MAX (right, x + margin);
        top = MIN (top, y - margin);
        bottom = MAX (bottom, y + margin);
      }
  return left < right && !chb_encounter_is_asked (subject)
             ? (cairo_rectangle_t){ left, top, right - left, bottom - top }
             : (cairo_rectangle_t){ 0, 0, subject->width, subject->height };
}

static int
pick (const ChbPictureInput *subject, double x, double y)
{
  Drawing self = read_drawing (subject);
  const ChbLine *question = subject->question;
  int unit = find_unit (subject, x, y);

  for (int move = 0; self.is_ordering && move < CHB_MOVE_TURN_LEFT; move++)
    if ((self.moves & CHB_BIT (move))
        && is_at (&self, chb_stand_after (self.map.units[self.selected].stand, move), x, y))
      return move;
  return question && question->code == CHB_MELEE_WHICH && unit >= 0 && chb_unit_team (unit) == question->who
                 && chb_line_allows (question, unit % CHB_TEAM_UNITS, NULL)
             ? unit % CHB_TEAM_UNITS
             : -1;
}

const ChbPicture chb_melee_picture = { draw, .pick = pick, .find_piece = find_unit,
                                       .find_action = find_action };
