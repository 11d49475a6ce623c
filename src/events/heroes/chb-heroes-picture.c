/* The course of a battle: each side's losses against its breakpoint, and then a row for each hero with a cell
 * for each turn, which holds his glory above his wounds. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/chb-picture.h"
#include "events/heroes/chb-heroes-event.h"
#include "events/heroes/rules/chb-heroes.h"

#define ROWS_ABOVE 4.6
#define ROWS_TO_A_MAN 2.2

static const ChbInk gold = { 0.9, 0.65, 0.04, 1 }, blood = { 0.85, 0.13, 0.16, 1 };

typedef struct
{
  int showing; /* a code from CHB_HEROES_POOR to CHB_HEROES_FEAT; 0 without a glory roll */
  gboolean fought;
  int wounds[CHB_N_GRADES];
} Cell;

typedef struct
{
  int turns, turn;
  int breakpoint[CHB_N_SIDES], losses[CHB_N_SIDES];
  int situations[CHB_MOST_HERO_TURNS + 1]; /* their codes */
  Cell cells[CHB_MAX_HEROES][CHB_MOST_HERO_TURNS + 1];
  int fate[CHB_MAX_HEROES], fell_in[CHB_MAX_HEROES]; /* the last code that told of it, and the turn */
} History;

CHB_NAME_FIGURES (Muster, turns, breakpoint[CHB_N_SIDES]);
CHB_NAME_FIGURES (Rescue, rescuer, rescued);

CHB_NAME_FIGURES (Losses, own_this_turn, own, enemy_this_turn, enemy);

static void
read_action (History *history, int code, ChbFigures figures)
{
  int man = code == CHB_HEROES_RESCUES        ? CHB_FIGURES_AS (Rescue, figures).rescued
            : chb_heroes_code_is_wound (code) ? figures.wound.man
                                              : figures.subject;
  Cell *cell;

  if ((guint) man >= CHB_MAX_HEROES)
    return;
  cell = &history->cells[man][history->turn];
  if (code == CHB_HEROES_STANDS)
    cell->fought = TRUE;
  else if (code >= CHB_HEROES_POOR && code <= CHB_HEROES_FEAT)
    cell->showing = code;
  else if (chb_heroes_code_is_wound (code) && (guint) figures.wound.severity < CHB_N_GRADES)
    cell->wounds[figures.wound.severity]++;
  else if (code == CHB_HEROES_DOWN || code == CHB_HEROES_KILLED || code == CHB_HEROES_RESCUES
           || code == CHB_HEROES_RECOVERED || code == CHB_HEROES_CAPTURED)
    {
      history->fell_in[man] = history->fate[man] ? history->fell_in[man] : history->turn;
      history->fate[man] = code;
    }
}

static void
read_line (History *history, const ChbLine *line)
{
  Muster muster = CHB_FIGURES_AS (Muster, line->figures);
  Losses losses = CHB_FIGURES_AS (Losses, line->figures);

  if (line->code == CHB_HEROES_MUSTER)
    {
      history->turns = CLAMP (muster.turns, 1, CHB_MOST_HERO_TURNS);
      CHB_FOREACH_SIDE (side)
        history->breakpoint[side] = CLAMP (muster.breakpoint[side], 1, 100);
    }
  else if (line->code == CHB_HEROES_TURN)
    history->turn = CLAMP (line->figures.subject, 0, history->turns);
  else if (line->code >= CHB_HEROES_MISSILES && line->code <= CHB_HEROES_CHARGE)
    history->situations[history->turn] = line->code;
  else if (line->code == CHB_HEROES_LOSSES)
    CHB_FOREACH_SIDE (side)
      history->losses[side] = CLAMP (side == CHB_SIDE_A ? losses.own : losses.enemy, 0, 100);
  else
    read_action (history, line->code, line->figures);
}

static void
trace_star (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (int point = 0; point < 10; point++)
    {
      double reach = point % 2 == 0 ? radius : 0.45 * radius;

      cairo_line_to (cr, x + reach * sin (point * G_PI / 5), y - reach * cos (point * G_PI / 5));
    }
  cairo_close_path (cr);
}

static void
draw_showing (const ChbPalette *palette, cairo_t *cr, int showing, double x, double y, double size)
{
  chb_ink_use (cr, showing >= CHB_HEROES_IMPRESSIVE ? gold : palette->faint);
  cairo_set_line_width (cr, 1.3);
  cairo_new_path (cr);
  if (showing >= CHB_HEROES_IMPRESSIVE)
    trace_star (cr, x, y, showing == CHB_HEROES_FEAT ? size : 0.7 * size);
  else if (showing == CHB_HEROES_QUIET)
    cairo_arc (cr, x, y, 0.2 * size, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, x - 0.5 * size, y - 1, size, 2);
  if (showing == CHB_HEROES_IMPRESSIVE)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

/* A stroke for each wound but a scratch, taller as it is worse. They stand on @y. */
static void
draw_wounds (cairo_t *cr, const int *wounds, double middle, double y, double room, double height)
{
  int count = 0;
  double pitch, x;

  for (ChbGrade grade = CHB_GRADE_LIGHT; grade < CHB_N_GRADES; grade++)
    count += wounds[grade];
  pitch = MIN (0.35 * height, room / MAX (count, 1));
  x = middle - count * pitch / 2;
  for (ChbGrade grade = CHB_GRADE_FATAL; grade >= CHB_GRADE_LIGHT; grade--)
    for (int i = 0; i < wounds[grade]; i++)
      {
        double tall = height * MIN (grade, CHB_GRADE_CRITICAL) / CHB_GRADE_CRITICAL;

        chb_ink_fill (cr, blood, (cairo_rectangle_t){ x + 0.15 * pitch, y - tall, 0.7 * pitch, tall });
        x += pitch;
      }
}

static void
draw_losses (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout, const History *history,
             cairo_rectangle_t area)
{
  double row = subject->palette.row_height, length = area.width - 5.5 * row;
  int most = MAX (history->breakpoint[CHB_SIDE_A], history->breakpoint[CHB_SIDE_B]);

  CHB_FOREACH_SIDE (side)
    {
      g_autofree char *figure =
          g_strdup_printf (_ ("%d%%, breaks at %d"), history->losses[side], history->breakpoint[side]);
      cairo_rectangle_t bar = { area.x, area.y + (side + 0.2) * row,
                                length * history->breakpoint[side] / most, 0.6 * row };

      chb_ink_fill (cr, subject->palette.lines, bar);
      bar.width = MIN (bar.width, length * history->losses[side] / most);
      chb_ink_fill (cr, chb_side_inks[side], bar);
      chb_ink_use (cr, subject->palette.text);
      chb_ink_show_text (cr, layout, subject->names[side],
                         (cairo_rectangle_t){ 0.6 * row, area.y + side * row, area.x - row, row },
                         PANGO_ALIGN_LEFT);
      chb_ink_show_text (cr, layout, figure,
                         (cairo_rectangle_t){ area.x + length, area.y + side * row, 5.5 * row, row },
                         PANGO_ALIGN_RIGHT);
    }
}

static void
draw_turns (const ChbPalette *palette, cairo_t *cr, PangoLayout *layout, const History *history,
            cairo_rectangle_t cell)
{
  static const char *const situations[] = { N_ ("arrows"), N_ ("melee"), N_ ("charge") };

  for (int turn = 1; turn <= history->turns; turn++)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);

      chb_ink_use (cr, turn == history->turn ? palette->accent : palette->faint);
      chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL,
                        history->turns > 16 ? 0.6 : 0.85);
      chb_ink_show_text (cr, layout, number, cell, PANGO_ALIGN_CENTER);
      chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.7);
      if (history->situations[turn] && cell.width > 1.4 * cell.height)
        chb_ink_show_text (
            cr, layout, _ (situations[history->situations[turn] - CHB_HEROES_MISSILES]),
            (cairo_rectangle_t){ cell.x, cell.y + 0.75 * cell.height, cell.width, cell.height },
            PANGO_ALIGN_CENTER);
      cell.x += cell.width;
    }
}

static const char *
describe_fate (int code)
{
  if (code == CHB_HEROES_RESCUES || code == CHB_HEROES_RECOVERED)
    return code == CHB_HEROES_RESCUES ? _ ("rescued") : _ ("found alive");
  return code == CHB_HEROES_DOWN     ? _ ("down")
         : code == CHB_HEROES_KILLED ? _ ("slain")
                                     : _ ("taken prisoner");
}

static void
draw_hero (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout, const History *history, int man,
           cairo_rectangle_t box)
{
  const ChbPalette *palette = &subject->palette;
  double row = palette->row_height;
  cairo_rectangle_t label = { 0.6 * row, box.y + (history->fate[man] ? 0.15 : 0.55) * row, box.x - row, row };

  chb_ink_use (cr, palette->text);
  chb_ink_show_text (cr, layout, subject->men->pdata[man], label, PANGO_ALIGN_LEFT);
  label.y += 0.85 * row;
  chb_ink_use (cr, blood);
  if (history->fate[man])
    chb_ink_show_text (cr, layout, describe_fate (history->fate[man]), label, PANGO_ALIGN_LEFT);
  for (int turn = 1; turn <= history->turns && (!history->fate[man] || turn <= history->fell_in[man]); turn++)
    {
      const Cell *cell = &history->cells[man][turn];
      ChbInk ground = palette->lines;

      ground.alpha *= cell->fought ? 0.45 : 0.15;
      chb_ink_fill (cr, ground, (cairo_rectangle_t){ box.x + 1, box.y + 1, box.width - 2, box.height - 2 });
      if (cell->showing)
        draw_showing (palette, cr, cell->showing, box.x + box.width / 2, box.y + 0.62 * row,
                      MIN (0.45 * row, 0.45 * box.width));
      draw_wounds (cr, cell->wounds, box.x + box.width / 2, box.y + box.height - 4, box.width - 4,
                   0.85 * row);
      box.x += box.width;
    }
}

static void
draw_key (const ChbPalette *palette, cairo_t *cr, PangoLayout *layout, cairo_rectangle_t line)
{
  static const char *const showings[] = { N_ ("poor"), N_ ("quiet"), N_ ("impressive"), N_ ("major feat") };
  double row = line.height;

  for (int showing = CHB_HEROES_FEAT; showing >= CHB_HEROES_POOR; showing--)
    {
      draw_showing (palette, cr, showing, line.x + 0.4 * row, line.y + row / 2, 0.4 * row);
      line.x += 0.9 * row;
      chb_ink_use (cr, palette->faint);
      line.x +=
          0.4 * row
          + chb_ink_show_text (cr, layout, _ (showings[showing - CHB_HEROES_POOR]), line, PANGO_ALIGN_LEFT);
    }
  draw_wounds (cr, (const int[CHB_N_GRADES]){ 0, 1, 1, 1, 1 }, line.x + 0.6 * row, line.y + 0.85 * row, row,
               0.7 * row);
  line.x += 1.3 * row;
  chb_ink_use (cr, palette->faint);
  chb_ink_show_text (cr, layout, _ ("critical to light wounds"), line, PANGO_ALIGN_LEFT);
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  const ChbPalette *palette = &subject->palette;
  g_autofree History *history = g_new0 (History, 1);
  double row = palette->row_height, left = 0.28 * subject->width, width = subject->width - left - 0.6 * row;
  int men = MIN ((int) subject->men->len, CHB_MAX_HEROES);

  for (guint i = 0; i < subject->lines->len; i++)
    if (g_array_index (subject->lines, ChbLine, i).kind == CHB_LINE_NOTE)
      read_line (history, &g_array_index (subject->lines, ChbLine, i));
  if (history->turns == 0)
    return;
  draw_turns (palette, cr, layout, history,
              (cairo_rectangle_t){ left, 2.7 * row, width / history->turns, row });
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.85);
  draw_losses (subject, cr, layout, history, (cairo_rectangle_t){ left, 0.4 * row, width, 2 * row });
  for (int man = 0; man < men; man++)
    draw_hero (subject, cr, layout, history, man,
               (cairo_rectangle_t){ left, (ROWS_ABOVE + man * ROWS_TO_A_MAN) * row, width / history->turns,
                                    ROWS_TO_A_MAN * row });
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.75);
  draw_key (palette, cr, layout,
            (cairo_rectangle_t){ 0.6 * row, (ROWS_ABOVE + 0.2 + men * ROWS_TO_A_MAN) * row, width, row });
}

const ChbPicture chb_heroes_picture = { draw, .rows = 6, .rows_to_a_man = ROWS_TO_A_MAN };
