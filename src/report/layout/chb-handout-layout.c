#include "report/layout/chb-handout-layout.h"

#include <math.h>

#include "drawing/chb-seal.h"
#include "drawing/chb-shield-painter.h"

/* It is set on a sheet of this size, which is then scaled to the page. */
#define WIDTH 540.0
#define HEIGHT 770.0
#define BLEED 27.0 /* into the page's margins, and as far again over its footer */

#define BORDER 24.0
#define INSET 62.0
#define TEXT_WIDTH (WIDTH - 2 * INSET)
#define TITLE_TOP 46.0
#define TITLE_HEIGHT 52.0
#define ARMS_TOP 124.0
#define ARMS_HEIGHT 92.0
#define PARTY_WIDTH 176.0
#define NAME_HEIGHT 36.0
#define WORDING_TOP 296.0
#define WORDING_HEIGHT 300.0
#define SEAL_RADIUS 50.0
#define SEAL_Y 656.0
#define SEAL_PIXELS 150.0 /* its radius on a web page */
#define LEAST_SIZE 1.0

static const ChbInk parchment = { 0.988, 0.965, 0.9, 1 }, gilt = { 0.74, 0.57, 0.2, 1 };
static const ChbInk sepia = { 0.2, 0.13, 0.08, 1 }, vine = { 0.27, 0.42, 0.24, 1 };

static const char *
text_of (const ChbBlock *block, ChbHandoutText text)
{
  return chb_block_text (block, text, 0);
}

static double
height_of (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

/* A large first letter in red, and even margins. */
static void
illuminate (PangoLayout *layout, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_copy (pango_layout_get_attributes (layout));
  PangoAttribute *marks[] = { pango_attr_scale_new (2.3), pango_attr_line_height_new (0.6),
                              pango_attr_foreground_new ((guint16) (chb_rubric.red * G_MAXUINT16),
                                                         (guint16) (chb_rubric.green * G_MAXUINT16),
                                                         (guint16) (chb_rubric.blue * G_MAXUINT16)) };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      marks[i]->end_index =
          g_unichar_isupper (g_utf8_get_char (text)) ? (guint) (g_utf8_next_char (text) - text) : 0;
      pango_attr_list_insert (attributes, marks[i]);
    }
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_justify (layout, TRUE);
}

/* Blank lines between paragraphs are half as tall. */
static void
narrow_blank_lines (PangoLayout *layout, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_copy (pango_layout_get_attributes (layout));

  for (const char *blank = strstr (text, "\n\n"); blank; blank = strstr (blank + 1, "\n\n"))
    {
      PangoAttribute *small = pango_attr_scale_new (0.5);

      small->start_index = (guint) (blank + 1 - text);
      small->end_index = small->start_index + 1;
      pango_attr_list_insert (attributes, small);
    }
  pango_layout_set_attributes (layout, attributes);
}

/* At the style's size, or as much smaller as it takes to fit. It stands a share of the spare room @down. */
static void
draw_fitted (const ChbTypesetter *typesetter, cairo_t *cr, const char *text, ChbTextStyle style,
             cairo_rectangle_t room, double down, gboolean is_wording)
{
  g_autoptr (PangoLayout) layout = NULL;

  for (;;)
    {
      g_clear_object (&layout);
      layout = chb_typesetter_compose (typesetter, text, style, room.width);
      if (is_wording)
        {
          illuminate (layout, text);
          narrow_blank_lines (layout, text);
          pango_layout_set_spacing (layout, pango_units_from_double (style.size * 0.14));
        }
      if (height_of (layout) <= room.height || style.size <= LEAST_SIZE)
        break;
      style.size = MAX (LEAST_SIZE, style.size * MIN (0.97, pow (room.height / height_of (layout), 0.4)));
    }
  cairo_save (cr);
  if (height_of (layout) > room.height)
    {
      cairo_rectangle (cr, room.x, room.y, room.width, room.height);
      cairo_clip (cr);
    }
  chb_ink_use (cr, *style.ink);
  cairo_move_to (cr, room.x, room.y + MAX (0, room.height - height_of (layout)) * down);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
stroke (cairo_t *cr, ChbInk ink, double width)
{
  chb_ink_use (cr, ink);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_leaf (cairo_t *cr, ChbInk ink, double x, double y, double angle, double length)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, length, length);
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.2, -0.42, 0.7, -0.3, 1, 0);
  cairo_curve_to (cr, 0.7, 0.3, 0.2, 0.42, 0, 0);
  chb_ink_use (cr, ink);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_dot (cairo_t *cr, ChbInk ink, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  chb_ink_use (cr, ink);
  cairo_fill (cr);
}

static void
draw_flower (cairo_t *cr, ChbInk petals, ChbInk heart, double x, double y, double radius)
{
  for (int i = 0; i < 4; i++)
    draw_leaf (cr, heart, x, y, (i + 0.5) * G_PI / 2, radius * 0.85);
  for (int i = 0; i < 4; i++)
    draw_leaf (cr, petals, x, y, i * G_PI / 2, radius);
  draw_dot (cr, heart, x, y, radius * 0.22);
}

/* Along the x axis: a stem in waves, with a leaf and a berry in each. */
static void
draw_vine (cairo_t *cr, ChbInk berries, double length)
{
  int waves = (int) round (length / 22);
  double step = length / waves;

  cairo_move_to (cr, 0, 0);
  for (int i = 0; i < waves; i++)
    cairo_rel_curve_to (cr, step * 0.36, i % 2 ? 7 : -7, step * 0.64, i % 2 ? 7 : -7, step, 0);
  stroke (cr, vine, 0.9);
  for (int i = 0; i < waves; i++)
    {
      double side = i % 2 ? -1 : 1;

      draw_leaf (cr, i % 2 ? vine : gilt, step * (i + 0.1), -side * 1.6, side * 0.62, 11);
      draw_dot (cr, berries, step * (i + 0.7), side * 1.8, 1.7);
    }
}

static void
draw_border (cairo_t *cr, ChbInk colour)
{
  static const double corners[4][2] = { { 0, 0 }, { WIDTH, 0 }, { WIDTH, HEIGHT }, { 0, HEIGHT } };

  chb_ink_fill (cr, parchment, (cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  cairo_rectangle (cr, 1, 1, WIDTH - 2, HEIGHT - 2);
  stroke (cr, colour, 2);
  cairo_rectangle (cr, BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER);
  stroke (cr, colour, 1);
  cairo_rectangle (cr, BORDER + 3, BORDER + 3, WIDTH - 2 * BORDER - 6, HEIGHT - 2 * BORDER - 6);
  stroke (cr, gilt, 0.7);
  for (int i = 0; i < 4; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, corners[i][0], corners[i][1]);
      cairo_rotate (cr, i * G_PI / 2);
      chb_ink_fill (cr, colour, (cairo_rectangle_t){ 0, 0, BORDER + 4, BORDER + 4 });
      draw_flower (cr, parchment, gilt, BORDER / 2 + 2, BORDER / 2 + 2, 11.5);
      cairo_translate (cr, BORDER + 4, BORDER / 2 + 0.75);
      draw_vine (cr, colour, (i % 2 ? HEIGHT : WIDTH) - 2 * BORDER - 8);
      cairo_restore (cr);
    }
}

/* A flower between two rules that taper. */
static void
draw_divider (cairo_t *cr, ChbInk colour, double y, double reach)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, WIDTH / 2 + side * 12, y - 1);
      cairo_line_to (cr, WIDTH / 2 + side * reach, y);
      cairo_line_to (cr, WIDTH / 2 + side * 12, y + 1);
      chb_ink_use (cr, gilt);
      cairo_fill (cr);
    }
  draw_flower (cr, colour, gilt, WIDTH / 2, y, 7.5);
}

static void
draw_party (const ChbBlockLayout *self, cairo_t *cr, guint party, double middle)
{
  const ChbBearing *bearing = chb_block_bearing (self->block, party);
  cairo_rectangle_t room = { middle - PARTY_WIDTH / 2, ARMS_TOP + ARMS_HEIGHT + 5, PARTY_WIDTH, 14 };

  if (bearing->kind != CHB_BEARING_NONE)
    chb_shield_paint (bearing, cr, middle - ARMS_HEIGHT * CHB_SHIELD_ASPECT / 2, ARMS_TOP, ARMS_HEIGHT);
  else
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, middle, ARMS_TOP + ARMS_HEIGHT / 2, 38, 0, 2 * G_PI);
      stroke (cr, gilt, 1.5);
      draw_flower (cr, self->block->wax, gilt, middle, ARMS_TOP + ARMS_HEIGHT / 2, 32);
    }
  draw_fitted (self->typesetter, cr, text_of (self->block, CHB_HANDOUT_FIRST_PART + party),
               (ChbTextStyle){ 10.5, &chb_rubric, PANGO_ALIGN_CENTER, .italic = TRUE }, room, 0, FALSE);
  room.y += room.height;
  room.height = NAME_HEIGHT;
  draw_fitted (self->typesetter, cr, text_of (self->block, CHB_HANDOUT_FIRST_NAME + party),
               (ChbTextStyle){ 13, &sepia, PANGO_ALIGN_CENTER, .bold = TRUE }, room, 0, FALSE);
}

static void
draw_seal (const ChbTypesetter *typesetter, const ChbBlock *block, cairo_t *cr, double x, double y,
           double radius)
{
  g_autoptr (PangoLayout) layout = chb_typesetter_compose (typesetter, "", (ChbTextStyle){ 10 }, -1);

  chb_seal_draw (&(ChbSeal){ chb_block_bearing (block, 0), text_of (block, CHB_HANDOUT_LEGEND), block->wax },
                 cr, layout, x, y, radius);
}

static void
draw_sheet (const ChbBlockLayout *self, cairo_t *cr)
{
  const ChbBlock *block = self->block;
  const double seal_x = WIDTH - INSET - SEAL_RADIUS, foot_width = TEXT_WIDTH - 2 * SEAL_RADIUS - 36;

  draw_border (cr, block->wax);
  draw_fitted (self->typesetter, cr, text_of (block, CHB_HANDOUT_TITLE),
               (ChbTextStyle){ 36, &chb_rubric, PANGO_ALIGN_CENTER },
               (cairo_rectangle_t){ INSET, TITLE_TOP, TEXT_WIDTH, TITLE_HEIGHT }, 0.5, FALSE);
  draw_divider (cr, block->wax, TITLE_TOP + TITLE_HEIGHT + 8, 150);
  if (*text_of (block, CHB_HANDOUT_SECOND_NAME))
    {
      draw_party (self, cr, 0, WIDTH / 2 - PARTY_WIDTH / 2 - 14);
      draw_party (self, cr, 1, WIDTH / 2 + PARTY_WIDTH / 2 + 14);
    }
  else
    draw_party (self, cr, 0, WIDTH / 2);
  draw_divider (cr, block->wax, WORDING_TOP - 20, 90);
  draw_fitted (self->typesetter, cr, text_of (block, CHB_HANDOUT_WORDING), (ChbTextStyle){ 19, &sepia },
               (cairo_rectangle_t){ INSET, WORDING_TOP, TEXT_WIDTH, WORDING_HEIGHT }, 0.3, TRUE);

  draw_fitted (self->typesetter, cr, text_of (block, CHB_HANDOUT_DATING),
               (ChbTextStyle){ 13, &sepia, .italic = TRUE },
               (cairo_rectangle_t){ INSET, SEAL_Y - 42, foot_width, 36 }, 0, FALSE);
  chb_ink_fill (cr, gilt, (cairo_rectangle_t){ INSET, SEAL_Y + 38, foot_width, 0.7 });
  draw_fitted (self->typesetter, cr, text_of (block, CHB_HANDOUT_FIRST_NAME), (ChbTextStyle){ 10.5, &sepia },
               (cairo_rectangle_t){ INSET, SEAL_Y + 42, foot_width, 26 }, 0, FALSE);
  draw_seal (self->typesetter, block, cr, seal_x, SEAL_Y, SEAL_RADIUS);
}

static double
set_handout (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  double width = self->typesetter->width + 2 * BLEED, height = self->typesetter->height + 2.7 * BLEED;
  double scale = MIN (width / WIDTH, height / HEIGHT);

  if (cr)
    {
      cairo_save (cr);
      cairo_translate (cr, (width - WIDTH * scale) / 2 - BLEED, (height - HEIGHT * scale) / 2 - BLEED);
      cairo_scale (cr, scale, scale);
      draw_sheet (self, cr);
      cairo_restore (cr);
    }
  return self->typesetter->height;
}

const ChbLayoutKind chb_handout_layout = { NULL, set_handout };

cairo_surface_t *
chb_handout_draw_seal (const ChbBlock *block)
{
  PangoContext *context = chb_typesetter_new_context ();
  const double reach = SEAL_PIXELS * CHB_SEAL_REACH;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (2 * reach),
                                                       (int) (reach + SEAL_PIXELS * CHB_SEAL_DROP));
  cairo_t *cr = cairo_create (image);

  draw_seal (&(ChbTypesetter){ context }, block, cr, reach, reach, SEAL_PIXELS);
  cairo_destroy (cr);
  g_object_unref (context);
  return image;
}
