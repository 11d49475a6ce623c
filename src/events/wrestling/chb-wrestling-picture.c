/* The wrestling ring, with a key to the two wrestlers beside it or beneath it. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "drawing/chb-picture.h"
#include "events/wrestling/chb-wrestling-event.h"
#include "events/wrestling/rules/chb-wrestling.h"
#include "rules/contest/chb-answer.h"

#define ROOT_3 1.7320508

/* Of the ring, in hexes */
#define RING_WIDTH 5.6
#define RING_HEIGHT 4.7

/* Of the key, in rows */
#define KEY_WIDTH 9
#define KEY_HEIGHT 5.4

/* The figures of CHB_WRESTLING_POSITIONS come in pairs, a figure for each side. */
enum
{
  HEXES = 0,
  PRONE = 2,
  HOLDS = 4
};

typedef struct
{
  double spacing; /* between the centres of neighbours */
  double x, y;    /* the middle of the ring */
  double key_x, key_y;
} Plan;

/* The key goes wherever it leaves the ring larger. */
static Plan
plan_of (const ChbPictureInput *subject)
{
  double row = subject->palette.row_height, width = subject->width, height = subject->height;
  double beside = MIN ((width - KEY_WIDTH * row) / (RING_WIDTH + 1), (height - row / 2) / RING_HEIGHT);
  double above = MIN (width / RING_WIDTH, (height - (KEY_HEIGHT + 1) * row) / RING_HEIGHT);
  double ring_y = (height - KEY_HEIGHT * row) / 2;

  if (above > beside)
    return (Plan){ above, width / 2, ring_y, MAX (row, width / 2 - 2 * above),
                   ring_y + above * RING_HEIGHT / 2 + KEY_HEIGHT * row / 2 };
  beside = MAX (1, beside);
  return (Plan){ beside, beside * RING_WIDTH / 2, height / 2, beside * (RING_WIDTH + 1), height / 2 };
}

static double
spacing (const ChbPictureInput *subject)
{
  return plan_of (subject).spacing;
}

static void
centre_of (const ChbPictureInput *subject, int hex, double *x, double *y)
{
  ChbAxial axial = chb_hex_axial (hex);
  Plan plan = plan_of (subject);

  *x = plan.x + plan.spacing * (axial.q + axial.r / 2.0);
  *y = plan.y + plan.spacing * axial.r * ROOT_3 / 2;
}

static gboolean
is_offered (const ChbPictureInput *subject, int hex)
{
  const ChbLine *question = subject->question;

  return question && chb_phrase_for_code (chb_wrestling_phrases, question->code)->options == chb_hexes
         && ((guint) question->target & CHB_BIT (hex));
}

static void
draw_hex (const ChbPictureInput *subject, int hex, cairo_t *cr)
{
  ChbInk tint = subject->palette.accent;
  double x, y;

  centre_of (subject, hex, &x, &y);
  cairo_new_path (cr);
  for (int corner = 0; corner < 6; corner++)
    cairo_line_to (cr, x + spacing (subject) / ROOT_3 * sin (corner * G_PI / 3),
                   y + spacing (subject) / ROOT_3 * cos (corner * G_PI / 3));
  cairo_close_path (cr);
  tint.alpha = 0.22;
  chb_ink_fill_and_stroke (cr, is_offered (subject, hex) ? tint : (ChbInk){ 0.8, 0.68, 0.42, 0.25 },
                           subject->palette.lines, 1);
}

/* The first is a disc and the second a square, so that colour is not all that tells them apart. One who is
 * prone is drawn flat. */
static void
draw_token (cairo_t *cr, ChbSide side, double x, double y, double radius, gboolean prone)
{
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, prone ? 0.4 * radius : radius);
  if (side == CHB_SIDE_A)
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, -0.9, -0.9, 1.8, 1.8);
  cairo_restore (cr);
  chb_ink_fill_and_stroke (cr, chb_side_inks[side], chb_white, 1.2);
}

static void
draw_key (const ChbPictureInput *subject, ChbSide side, const int *positions, int falls, cairo_t *cr,
          PangoLayout *layout)
{
  const ChbPalette *palette = &subject->palette;
  double row = palette->row_height, x = plan_of (subject).key_x,
         y = plan_of (subject).key_y + (side == CHB_SIDE_A ? -2.4 : 0.4) * row;
  g_autofree char *count = g_strdup_printf (ngettext ("%d fall", "%d falls", (gulong) falls), falls);
  const char *state = positions[HEXES + side] == CHB_HEX_OUTSIDE ? _ ("Out")
                      : positions[PRONE + side]                  ? _ ("Prone")
                      : positions[HOLDS + side]                  ? _ ("Has a hold")
                                                                 : C_ ("wrestler", "Standing");
  g_autofree char *line = g_strdup_printf ("%s · %s", state, count);

  draw_token (cr, side, x, y + row / 2, 0.3 * row, FALSE);
  x += 0.6 * row;
  chb_ink_use (cr, palette->text);
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 1);
  chb_ink_show_text (cr, layout, subject->names[side],
                     (cairo_rectangle_t){ x, y, MAX (row, subject->width - x - 6), row }, PANGO_ALIGN_LEFT);
  chb_ink_use (cr, palette->faint);
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.9);
  chb_ink_show_text (cr, layout, line,
                     (cairo_rectangle_t){ x, y + 0.9 * row, MAX (row, subject->width - x - 6), row },
                     PANGO_ALIGN_LEFT);
}

static void
draw_numbers (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  chb_ink_use (cr, subject->palette.text);
  chb_ink_set_font (layout, subject->palette.font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0.9);
  for (int hex = 0; hex <= CHB_HEX_OUTSIDE; hex++)
    if (is_offered (subject, hex))
      {
        g_autofree char *number = g_strdup_printf ("%d", chb_option_number (subject->question, hex));
        double x, y, size = spacing (subject);

        centre_of (subject, hex, &x, &y);
        chb_ink_show_text (cr, layout, number, (cairo_rectangle_t){ x - size / 2, y - size / 2, size, size },
                           PANGO_ALIGN_CENTER);
      }
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbFigures positions = { { CHB_HEX_INNER_WEST, CHB_HEX_INNER_EAST } };
  int falls[CHB_N_SIDES] = { 0, 0 };

  for (guint i = 0; i < subject->lines->len; i++)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, i);

      positions = line->code == CHB_WRESTLING_POSITIONS ? line->figures : positions;
      falls[line->who] += line->code == CHB_WRESTLING_FALLS ? 1 : 0;
    }

  for (int hex = 0; hex <= CHB_HEX_OUTSIDE; hex++)
    if (hex < CHB_N_HEXES || is_offered (subject, hex))
      draw_hex (subject, hex, cr);
  CHB_FOREACH_SIDE (side)
    {
      gboolean shared = positions.n[HEXES + CHB_SIDE_A] == positions.n[HEXES + CHB_SIDE_B];
      double x, y, radius = spacing (subject) * (shared ? 0.23 : 0.32);

      centre_of (subject, positions.n[HEXES + side], &x, &y);
      draw_token (cr, side, x + (shared ? (side == CHB_SIDE_A ? -radius : radius) : 0), y, radius,
                  positions.n[PRONE + side]);
      draw_key (subject, side, positions.n, falls[side], cr, layout);
    }
  draw_numbers (subject, cr, layout);
}

static int
pick (const ChbPictureInput *subject, double x, double y)
{
  for (int hex = 0; hex <= CHB_HEX_OUTSIDE; hex++)
    {
      double hex_x, hex_y;

      centre_of (subject, hex, &hex_x, &hex_y);
      if (is_offered (subject, hex) && hypot (x - hex_x, y - hex_y) <= spacing (subject) / 2)
        return hex;
    }
  return -1;
}

const ChbPicture chb_wrestling_picture = { draw, 9, chb_hexes, pick };
