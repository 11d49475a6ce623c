#include "drawing/chb-body-picture.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-deed.h"
#include "model/records/chb-injury.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-lasting-harm.h"

#define FIGURE_WIDTH 120.0
#define FIGURE_HEIGHT 204.0
#define HEAVIEST_ARMOUR 14.0
#define MARK_RADIUS 7.5

/* A rounded stroke: x is from the body's middle line, and y from the top of the head. It is drawn mirrored
 * too. */
typedef struct
{
  double x0, y0, x1, y1, thickness;
} Limb;

static const Limb limbs[CHB_N_PLACES] = {
  [CHB_PLACE_SKULL] = { 0, 12, 0, 13, 22 },        [CHB_PLACE_EYE] = { 4.5, 16, 4.5, 16, 3 },
  [CHB_PLACE_FACE] = { 0, 19, 0, 22, 17 },         [CHB_PLACE_NECK] = { 0, 31, 0, 36, 10 },
  [CHB_PLACE_SHOULDER] = { 15, 42, 22, 44, 13 },   [CHB_PLACE_UPPER_ARM] = { 26, 51, 30, 66, 11 },
  [CHB_PLACE_ELBOW] = { 32, 74, 32, 74, 10.5 },    [CHB_PLACE_FOREARM] = { 34, 81, 38, 97, 9 },
  [CHB_PLACE_HAND] = { 40, 105, 41, 110, 8.5 },    [CHB_PLACE_THORAX] = { 0, 55, 0, 60, 38 },
  [CHB_PLACE_ABDOMEN] = { 0, 76, 0, 83, 31 },      [CHB_PLACE_GROIN] = { 0, 103, 0, 105, 11 },
  [CHB_PLACE_HIP] = { 10, 98, 11, 103, 17 },       [CHB_PLACE_THIGH] = { 11, 113, 12, 137, 16 },
  [CHB_PLACE_KNEE] = { 12.5, 149, 12.5, 149, 13 }, [CHB_PLACE_CALF] = { 13, 159, 13, 185, 11.5 },
  [CHB_PLACE_FOOT] = { 13, 196, 20, 198, 8.5 },
};

/* From the back to the front. */
static const ChbPlace layers[CHB_N_PLACES] = {
  CHB_PLACE_NECK,  CHB_PLACE_SKULL,    CHB_PLACE_FACE, CHB_PLACE_EYE,     CHB_PLACE_FOOT,
  CHB_PLACE_CALF,  CHB_PLACE_THIGH,    CHB_PLACE_KNEE, CHB_PLACE_HIP,     CHB_PLACE_ABDOMEN,
  CHB_PLACE_GROIN, CHB_PLACE_THORAX,   CHB_PLACE_HAND, CHB_PLACE_FOREARM, CHB_PLACE_UPPER_ARM,
  CHB_PLACE_ELBOW, CHB_PLACE_SHOULDER,
};

static const ChbInk wound_inks[CHB_N_SEVERITIES] = { { 0.98, 0.84, 0.33, 1 },
                                                     { 0.98, 0.55, 0.16, 1 },
                                                     { 0.70, 0.09, 0.14, 1 } };

/* His right is on our left. */
static double
side_of (ChbFlank flank)
{
  return flank == CHB_FLANK_RIGHT ? -1 : 1;
}

static void
stroke_limb (cairo_t *cr, const Limb *limb, double thickness, ChbInk ink)
{
  chb_ink_use (cr, ink);
  cairo_set_line_width (cr, thickness);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * limb->x0, limb->y0);
      cairo_line_to (cr, side * limb->x1, limb->y1);
    }
  cairo_stroke (cr);
}

/* Opaque, since the limbs overlap. */
static ChbInk
steel (double share)
{
  return (ChbInk){ 0.96 - 0.56 * share, 0.93 - 0.47 * share, 0.88 - 0.34 * share, 1 };
}

/* A circle, a square or a diamond by its severity, so that colour is not needed. */
static void
draw_mark (cairo_t *cr, PangoLayout *layout, double x, double y, double radius,
           const struct ChbBodyWounds *wounds)
{
  g_autofree char *text = g_strdup_printf ("%.0d%s", wounds->points, wounds->infected ? "!" : "");

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, wounds->worst == CHB_SEVERITY_GRIEVOUS ? G_PI_4 : 0);
  cairo_new_path (cr);
  if (wounds->worst == CHB_SEVERITY_MINOR)
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, -radius * 0.92, -radius * 0.92, radius * 1.84, radius * 1.84);
  chb_ink_fill_and_stroke (cr, wound_inks[wounds->worst], (ChbInk){ 0.2, 0.1, 0.1, 1 },
                           wounds->infected ? 2.5 : 1);
  cairo_restore (cr);
  chb_ink_use (cr, wounds->worst == CHB_SEVERITY_GRIEVOUS ? chb_white : (ChbInk){ 0, 0, 0, 1 });
  chb_ink_show_text (cr, layout, text,
                     (cairo_rectangle_t){ x - 3 * radius, y - radius, 6 * radius, 2 * radius },
                     PANGO_ALIGN_CENTER);
}

static void
draw_scar (cairo_t *cr, double x, double y, double radius)
{
  chb_ink_use (cr, wound_inks[CHB_SEVERITY_GRIEVOUS]);
  cairo_set_line_width (cr, 2.5);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, x - side * radius * 0.6, y - radius * 0.6);
      cairo_line_to (cr, x + side * radius * 0.6, y + radius * 0.6);
    }
  cairo_stroke (cr);
}

static void
draw_wounds (const ChbBody *self, cairo_t *cr, PangoLayout *layout, double middle, double scale)
{
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    for (ChbFlank flank = 0; flank < CHB_N_FLANKS; flank++)
      {
        const Limb *limb = &limbs[place];
        /* Marks on the head would cover each other, so an eye's goes beside it and the skull's on top. */
        double x = middle
                   + side_of (flank) * scale
                         * (place == CHB_PLACE_EYE                     ? 17
                            : limb->x0 == 0 && flank != CHB_FLANK_NONE ? 9
                                                                       : (limb->x0 + limb->x1) / 2);
        double y =
            scale
            * (place == CHB_PLACE_SKULL  ? 8
               : place == CHB_PLACE_NECK ? 37
                                         : (limb->y0 + limb->y1) / 2 + (place == CHB_PLACE_FACE ? 2 : 0));

        if (self->wounds[place][flank].points > 0)
          draw_mark (cr, layout, x, y, MARK_RADIUS * scale, &self->wounds[place][flank]);
        else if (self->wounds[place][flank].harmed)
          draw_scar (cr, x, y, MARK_RADIUS * scale);
      }
}

static void
draw_key (const ChbBody *self, cairo_t *cr, PangoLayout *layout, const ChbPalette *palette,
          cairo_rectangle_t area)
{
  const char *const labels[] = { chb_terms_label (chb_severities, CHB_SEVERITY_MINOR),
                                 chb_terms_label (chb_severities, CHB_SEVERITY_SERIOUS),
                                 chb_terms_label (chb_severities, CHB_SEVERITY_GRIEVOUS),
                                 _ ("Infected"),
                                 _ ("Lasting harm"),
                                 _ ("Unarmoured"),
                                 _ ("Heavy armour") };
  double step = palette->row_height * 1.15, radius = palette->row_height * 0.3;

  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0.85);
  for (int i = 0; i < (int) G_N_ELEMENTS (labels) - (self->shows_armour ? 0 : 2); i++)
    {
      double x = area.x + radius, y = area.height / 2 + (i - 3) * step;

      if (i <= CHB_N_SEVERITIES)
        draw_mark (cr, layout, x, y, radius,
                   &(struct ChbBodyWounds){ .worst = (ChbSeverity) (i % CHB_N_SEVERITIES),
                                            .infected = i == CHB_N_SEVERITIES });
      else if (i == CHB_N_SEVERITIES + 1)
        draw_scar (cr, x, y, radius * 1.3);
      else
        {
          cairo_new_path (cr);
          cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
          chb_ink_fill_and_stroke (cr, steel (i - CHB_N_SEVERITIES - 2), palette->faint, 1);
        }
      chb_ink_use (cr, palette->faint);
      chb_ink_show_text (
          cr, layout, labels[i],
          (cairo_rectangle_t){ x + 2.5 * radius, y - step / 2, area.width - 3.5 * radius, step },
          PANGO_ALIGN_LEFT);
    }
}

ChbBody
chb_body_of (const ChbViewer *viewer, const ChbKnight *person)
{
  ChbBody self = { chb_viewer_sees_figures (viewer, person) };
  ChbFighter fighter;

  chb_build_footman (person, self.shows_armour, &fighter);
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    self.protection[place] = fighter.armour[CHB_ASPECT_BLUNT][place];
  CHB_FOREACH_WOUND (injury, person)
    {
      struct ChbBodyWounds *wounds = &self.wounds[injury->place][injury->flank];

      if (!chb_injury_has_place (injury))
        continue;
      CHB_FOREACH_OF (ChbDeed, deed, injury)
        wounds->harmed |= chb_harm_stands (deed, chb_viewer_closed (viewer, deed));
      if (injury->points_left == 0)
        continue;
      wounds->points += injury->points_left;
      wounds->worst = MAX (wounds->worst, injury->severity);
      wounds->infected |= injury->infection > 0;
    }
  return self;
}

void
chb_body_draw (const ChbBody *self, cairo_t *cr, PangoLayout *layout, const ChbPalette *palette, double width,
               double height)
{
  double scale = MIN (height / FIGURE_HEIGHT, width / 2 / FIGURE_WIDTH);
  double middle = width / 2 - scale * FIGURE_WIDTH * 0.4, key = middle + scale * FIGURE_WIDTH * 0.65;

  cairo_save (cr);
  cairo_translate (cr, middle, 0);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i < CHB_N_PLACES; i++)
    {
      const Limb *limb = &limbs[layers[i]];

      stroke_limb (cr, limb, limb->thickness + 1.2, (ChbInk){ 0.3, 0.32, 0.36, 1 });
      stroke_limb (cr, limb, limb->thickness, steel (MIN (1, self->protection[layers[i]] / HEAVIEST_ARMOUR)));
    }
  cairo_restore (cr);
  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0.75);
  draw_wounds (self, cr, layout, middle, scale);
  draw_key (self, cr, layout, palette, (cairo_rectangle_t){ key, 0, width - key, height });
}
