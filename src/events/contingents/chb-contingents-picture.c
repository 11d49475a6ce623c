/* The ground of a battle of contingents, with side A on the left, above a muster roll of both sides. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/chb-picture.h"
#include "events/contingents/chb-contingents-event.h"
#include "rules/contest/chb-answer.h"

/* The roll has the sides' names, the headings and a row for each contingent. */
#define ROLL_ROWS (2 + CHB_SIDE_CONTINGENTS)
#define ROLL_COLUMNS (1 + CHB_N_STAND_KINDS + 2)
#define GAP 8

typedef struct
{
  const ChbPictureInput *subject;
  ChbGround ground;
  cairo_rectangle_t cell; /* the first */
  cairo_t *cr;
  PangoLayout *layout;
} Drawing;

static void
lay_out (Drawing *self, const ChbPictureInput *subject)
{
  double room = subject->height - ROLL_ROWS * subject->palette.row_height - GAP - 2;
  double height = MAX (1, room / CHB_GROUND_COLUMNS);
  double width = MIN ((subject->width - 2 * GAP) / CHB_GROUND_ROWS, 1.4 * height);

  self->subject = subject;
  self->cell = (cairo_rectangle_t){ (subject->width - CHB_GROUND_ROWS * width) / 2, 1, width,
                                    MIN (height, 1.5 * width) };
  chb_ground_read (&self->ground, subject->lines, subject->lines->len);
}

static cairo_rectangle_t
cell_at (const Drawing *self, int column, int row)
{
  return (cairo_rectangle_t){ self->cell.x + row * self->cell.width,
                              self->cell.y + column * self->cell.height, self->cell.width,
                              self->cell.height };
}

static cairo_rectangle_t
cell_of (const Drawing *self, int contingent)
{
  return cell_at (self, self->ground.column[contingent], self->ground.row[contingent]);
}

/* The contingent that the question is put to; -1 if it is put to none. */
static int
contingent_asked (const ChbLine *question)
{
  int contingent = -1;

  switch (question ? question->code : -1)
    {
    case CHB_CONTINGENTS_CHALLENGED:
    case CHB_CONTINGENTS_RIDE:
    case CHB_CONTINGENTS_ANSWER:
    case CHB_CONTINGENTS_MARCH:
    case CHB_CONTINGENTS_AIM:
    case CHB_CONTINGENTS_ARROWS:
    case CHB_CONTINGENTS_ATTACK:
    case CHB_CONTINGENTS_HIT:
    case CHB_CONTINGENTS_PRODUCT:
      contingent = question->figures.subject;
      break;
    case CHB_CONTINGENTS_REMOVE:
      contingent = question->figures.n[CHB_N_STAND_KINDS];
      break;
    default:
      break;
    }
  return (guint) contingent < CHB_N_CONTINGENTS ? contingent : -1;
}

/* Where an option of the question lies on the ground, if it does. */
static gboolean
find_option (const Drawing *self, int option, cairo_rectangle_t *cell)
{
  const ChbLine *question = self->subject->question;
  int column, row;

  if (!question || question->kind != CHB_LINE_CHOICE || !((guint) question->target & CHB_BIT (option)))
    return FALSE;
  if (question->code == CHB_CONTINGENTS_MARCH && option < CHB_N_MARCHES && contingent_asked (question) >= 0)
    {
      chb_ground_march (&self->ground, contingent_asked (question), (ChbMarch) option, &column, &row);
      *cell = cell_at (self, column, row);
      return TRUE;
    }
  *cell = cell_of (self, option);
  return chb_phrase_for_code (chb_contingents_phrases, question->code)->options == chb_contingent_options;
}

static void
trace_inset (cairo_t *cr, cairo_rectangle_t area, double inset)
{
  cairo_new_path (cr);
  chb_ink_trace_rounded (
      cr,
      (cairo_rectangle_t){ area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset },
      MIN (area.width, area.height) / 9);
}

static void
write_in (const Drawing *self, const char *text, cairo_rectangle_t area, PangoAlignment alignment, ChbInk ink,
          PangoWeight weight, double scale)
{
  chb_ink_set_font (self->layout, self->subject->palette.font, weight, PANGO_STYLE_NORMAL, scale);
  chb_ink_use (self->cr, ink);
  chb_ink_show_text (self->cr, self->layout, text, area, alignment);
}

/* Each kind has a shape of its own, which faces the enemy. */
static void
fill_stand (cairo_t *cr, ChbStandKind kind, ChbSide side, double x, double y, double size)
{
  static const double corners[CHB_STAND_UF][4][2] = {
    [CHB_STAND_MK] = { { -1, -1.15 }, { 1.25, 0 }, { -1, 1.15 }, { -1, 0 } },
    [CHB_STAND_FK] = { { -0.9, -0.9 }, { 0.9, -0.9 }, { 0.9, 0.9 }, { -0.9, 0.9 } },
    [CHB_STAND_MA] = { { 0, -1.1 }, { 1, 0 }, { 0, 1.1 }, { -1, 0 } },
    [CHB_STAND_TA] = { { -0.8, -1.1 }, { 0.9, 0 }, { -0.8, 1.1 }, { 0, 0 } },
  };
  double facing = side == CHB_SIDE_A ? 1 : -1;

  cairo_new_path (cr);
  if (kind == CHB_STAND_UF)
    cairo_arc (cr, x, y, 0.6 * size, 0, 2 * G_PI);
  else
    for (int i = 0; i < 4; i++)
      cairo_line_to (cr, x + facing * size * corners[kind][i][0], y + size * corners[kind][i][1]);
  cairo_fill (cr);
}

static void
draw_cells (const Drawing *self)
{
  cairo_new_path (self->cr);
  for (int i = 0; i < CHB_GROUND_COLUMNS * CHB_GROUND_ROWS; i++)
    {
      cairo_rectangle_t cell = cell_at (self, i % CHB_GROUND_COLUMNS, i / CHB_GROUND_COLUMNS);

      cairo_rectangle (self->cr, cell.x, cell.y, cell.width, cell.height);
    }
  chb_ink_fill_and_stroke (self->cr, chb_grass, self->subject->palette.lines, 0.5);
}

/* Its letter and its CP above its stands, the knights in front. A stand with a leader is gold. */
static void
draw_contingent (const Drawing *self, int contingent)
{
  ChbSide side = chb_contingent_side (contingent);
  cairo_rectangle_t cell = cell_of (self, contingent);
  cairo_rectangle_t head = { cell.x + 0.13 * cell.width, cell.y + 0.08 * cell.height, 0.74 * cell.width,
                             0.32 * cell.height };
  double scale = MIN (1, MIN (1.3 * head.height, 0.42 * cell.width) / self->subject->palette.row_height);
  double across = 0.155 * cell.width, down = 0.16 * cell.height;
  g_autofree char *casualties = g_strdup_printf ("%d", self->ground.casualties[contingent]);

  trace_inset (self->cr, cell, 0.05 * cell.width);
  chb_ink_use (self->cr, chb_side_inks[side]);
  cairo_fill (self->cr);
  write_in (self, chb_contingent_letters[contingent].label, head, PANGO_ALIGN_LEFT, chb_white,
            PANGO_WEIGHT_BOLD, scale);
  if (self->ground.casualties[contingent] > 0)
    write_in (self, casualties, head, PANGO_ALIGN_RIGHT, chb_white, PANGO_WEIGHT_NORMAL, 0.85 * scale);
  CHB_FOREACH_STAND_KIND (kind)
    for (int i = 0, count = self->ground.stands[contingent][kind]; i < count; i++)
      {
        chb_ink_use (self->cr,
                     i < chb_ground_count_leaders (&self->ground, contingent, kind) ? chb_gold : chb_white);
        fill_stand (self->cr, kind, side,
                    cell.x + cell.width / 2 + (side == CHB_SIDE_A ? 1 : -1) * (2 - (int) kind) * across,
                    cell.y + 0.66 * cell.height + (i - (count - 1) / 2.0) * down, 0.38 * MIN (across, down));
      }
}

/* From the edge of one contingent to that of the other. Within a cell's length, it is only the head. */
static void
draw_arrow (const Drawing *self, int from, int to, double dash)
{
  cairo_rectangle_t start, end;
  double length, size = self->cell.width / 8;

  if ((guint) from >= CHB_N_CONTINGENTS || (guint) to >= CHB_N_CONTINGENTS)
    return;
  start = cell_of (self, from);
  end = cell_of (self, to);
  length = hypot (end.x - start.x, end.y - start.y);
  cairo_save (self->cr);
  cairo_translate (self->cr, start.x + start.width / 2, start.y + start.height / 2);
  cairo_rotate (self->cr, atan2 (end.y - start.y, end.x - start.x));
  length -= (fabs (end.x - start.x) > 0 ? start.width : start.height) / 2;
  chb_ink_use (self->cr, self->subject->palette.text);
  cairo_new_path (self->cr);
  cairo_move_to (self->cr, MIN (length, start.width / 2), 0);
  cairo_line_to (self->cr, length, 0);
  cairo_set_line_width (self->cr, 1.5);
  cairo_set_dash (self->cr, &dash, dash > 0 ? 1 : 0, 0);
  cairo_stroke (self->cr);
  cairo_move_to (self->cr, length - 0.7 * size, -size);
  cairo_line_to (self->cr, length + 0.7 * size, 0);
  cairo_line_to (self->cr, length - 0.7 * size, size);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
}

CHB_NAME_FIGURES (ActionNote, contingent, target, challenger);
CHB_NAME_FIGURES (FormsNote, contingent, stands, points);

/* The half-bound's attacks; until there is one, its challenge and its volleys. */
static void
draw_actions (const Drawing *self)
{
  gboolean has_attack = FALSE;

  for (guint i = self->subject->lines->len; i > 0; i--)
    {
      const ChbLine *line = &g_array_index (self->subject->lines, ChbLine, i - 1);
      ActionNote action = CHB_FIGURES_AS (ActionNote, line->figures);

      has_attack |= line->code == CHB_CONTINGENTS_ATTACKS;
      if (line->code == CHB_CONTINGENTS_HALF_BOUND)
        return;
      if (line->code == CHB_CONTINGENTS_ATTACKS)
        draw_arrow (self, action.contingent, action.target, 0);
      else if (!has_attack && line->code == CHB_CONTINGENTS_VOLLEY)
        draw_arrow (self, action.contingent, action.target, 2);
      else if (!has_attack
               && (line->code == CHB_CONTINGENTS_RIDES_OUT || line->code == CHB_CONTINGENTS_OWN_RIDES_OUT))
        draw_arrow (self, action.challenger, action.target, 7);
    }
}

static void
outline (const Drawing *self, cairo_rectangle_t cell, ChbInk ink)
{
  trace_inset (self->cr, cell, 1);
  chb_ink_use (self->cr, ink);
  cairo_set_line_width (self->cr, 3);
  cairo_stroke (self->cr);
}

static void
draw_question (const Drawing *self)
{
  const ChbLine *question = self->subject->question;
  cairo_rectangle_t cell;

  for (int option = 0; option < CHB_N_CONTINGENTS; option++)
    if (find_option (self, option, &cell))
      {
        g_autofree char *number = g_strdup_printf ("%d", chb_option_number (question, option));

        outline (self, cell, chb_gold);
        if (question->code == CHB_CONTINGENTS_MARCH && option != CHB_MARCH_STAY)
          write_in (self, number, cell, PANGO_ALIGN_CENTER, self->subject->palette.text, PANGO_WEIGHT_BOLD,
                    1);
      }
  if (contingent_asked (question) >= 0)
    outline (self, cell_of (self, contingent_asked (question)), self->subject->palette.text);
}

static void
write_in_roll (const Drawing *self, cairo_rectangle_t row, int column, const char *text, ChbInk ink,
               PangoWeight weight)
{
  double width = row.width / ROLL_COLUMNS;

  write_in (self, text,
            (cairo_rectangle_t){ row.x + (column - 0.25) * width, row.y, 1.5 * width, row.height },
            PANGO_ALIGN_CENTER, ink, weight, MIN (0.85, 0.7 * width / row.height));
}

static void
draw_roll_row (const Drawing *self, cairo_rectangle_t row, int contingent)
{
  const ChbPalette *palette = &self->subject->palette;
  int points = chb_ground_points (&self->ground, contingent, self->subject->tables);
  int figures[ROLL_COLUMNS - 1] = { [CHB_N_STAND_KINDS] = points,
                                    points > 0 ? self->ground.casualties[contingent] : 0 };

  memcpy (figures, self->ground.stands[contingent], sizeof self->ground.stands[contingent]);
  write_in_roll (self, row, 0, chb_contingent_letters[contingent].label,
                 points > 0 ? palette->text : palette->faint, PANGO_WEIGHT_BOLD);
  for (int i = 0; i < ROLL_COLUMNS - 1; i++)
    {
      g_autofree char *text = figures[i] > 0 ? g_strdup_printf ("%d", figures[i]) : g_strdup ("·");

      write_in_roll (self, row, i + 1, text, figures[i] > 0 ? palette->text : palette->faint,
                     PANGO_WEIGHT_NORMAL);
    }
}

static int
starting_points (const GArray *lines, ChbSide side)
{
  int points = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      points += line->code == CHB_CONTINGENTS_FORMS && line->who == side
                    ? CHB_FIGURES_AS (FormsNote, line->figures).points
                    : 0;
    }
  return points;
}

/* The bar under a side's name is what it has left, with a notch where it is beaten. */
static void
draw_strength (const Drawing *self, cairo_rectangle_t row, ChbSide side)
{
  const ChbPictureInput *subject = self->subject;
  int left = chb_ground_side_points (&self->ground, side, subject->tables),
      start = starting_points (subject->lines, side);
  g_autofree char *share = g_strdup_printf (_ ("%d of %d"), left, start);
  cairo_rectangle_t words = { row.x, row.y - 3, 0.6 * row.width, row.height };
  double bar = row.y + row.height - 4;

  write_in (self, subject->names[side], words, PANGO_ALIGN_LEFT, subject->palette.text, PANGO_WEIGHT_BOLD,
            0.9);
  words.width = row.width;
  if (start <= 0)
    return;
  write_in (self, share, words, PANGO_ALIGN_RIGHT, subject->palette.text, PANGO_WEIGHT_NORMAL, 0.85);
  chb_ink_fill (self->cr, subject->palette.lines, (cairo_rectangle_t){ row.x, bar, row.width, 4 });
  chb_ink_fill (self->cr, chb_side_inks[side],
                (cairo_rectangle_t){ row.x, bar, row.width * MIN (left, start) / start, 4 });
  chb_ink_fill (self->cr, subject->palette.text,
                (cairo_rectangle_t){ row.x + row.width * subject->tables->contingents.beaten_at / 100,
                                     bar - 1, 1.5, 6 });
}

static void
draw_roll (const Drawing *self, ChbSide side)
{
  const ChbPalette *palette = &self->subject->palette;
  double width = CHB_GROUND_ROWS * self->cell.width / 2 - GAP;
  cairo_rectangle_t row = { self->cell.x + (side == CHB_SIDE_A ? 0 : width + 2 * GAP),
                            CHB_GROUND_COLUMNS * self->cell.height + GAP, width, palette->row_height };

  draw_strength (self, row, side);
  row.y += 1.2 * row.height;
  chb_ink_use (self->cr, palette->faint);
  CHB_FOREACH_STAND_KIND (kind)
    fill_stand (self->cr, kind, side, row.x + ((int) kind + 1.5) * width / ROLL_COLUMNS,
                row.y + 0.2 * row.height, 0.15 * row.height);
  row.y += 0.35 * row.height;
  row.height *= 0.85;
  CHB_FOREACH_STAND_KIND (kind)
    write_in_roll (self, row, (int) kind + 1, chb_terms_label (chb_stand_initials, (int) kind),
                   palette->faint, PANGO_WEIGHT_NORMAL);
  /* Translators: short for points, and for Casualty Points */
  write_in_roll (self, row, ROLL_COLUMNS - 2, _ ("Pts"), palette->faint, PANGO_WEIGHT_NORMAL);
  write_in_roll (self, row, ROLL_COLUMNS - 1, _ ("CP"), palette->faint, PANGO_WEIGHT_NORMAL);
  CHB_FOREACH_CONTINGENT (contingent, side)
    {
      row.y += row.height;
      draw_roll_row (self, row, contingent);
    }
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  Drawing drawing = { .cr = cr, .layout = layout };

  lay_out (&drawing, subject);
  draw_cells (&drawing);
  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    if (chb_ground_count_stands (&drawing.ground, contingent) > 0)
      draw_contingent (&drawing, contingent);
  draw_actions (&drawing);
  draw_question (&drawing);
  CHB_FOREACH_SIDE (side)
    draw_roll (&drawing, side);
}

static int
pick (const ChbPictureInput *subject, double x, double y)
{
  Drawing drawing = { 0 };
  cairo_rectangle_t cell;

  lay_out (&drawing, subject);
  for (int option = 0; option < CHB_N_CONTINGENTS; option++)
    if (find_option (&drawing, option, &cell) && x >= cell.x && x < cell.x + cell.width && y >= cell.y
        && y < cell.y + cell.height)
      return option;
  return -1;
}

const ChbPicture chb_contingents_picture = { draw, 18, .pick = pick };
