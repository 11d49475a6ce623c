#include "drawing/chb-design-painter.h"

#include <math.h>

#include "drawing/chb-shield-layout.h"
#include "drawing/chb-shield-shapes.h"
#include "rules/heraldry/chb-blazon-words.h"

#define LINE 0.9
#define REARING_DEGREES 50
#define PALE_LINE 0xB8B2A8U
#define FINE_PATTERN 0.56 /* the scale of a fur or of checks on anything but the field */

static const guint32 hues[] = {
  [CHB_TINCTURE_OR] = 0xF2C53D,      [CHB_TINCTURE_ARGENT] = 0xFBFAF6,    [CHB_TINCTURE_GULES] = 0xB8232B,
  [CHB_TINCTURE_AZURE] = 0x1F4E9E,   [CHB_TINCTURE_VERT] = 0x1E7540,      [CHB_TINCTURE_SABLE] = 0x2A2725,
  [CHB_TINCTURE_PURPURE] = 0x6E2C80, [CHB_TINCTURE_TENNE] = 0xC8641B,     [CHB_TINCTURE_MURREY] = 0x7A1735,
  [CHB_TINCTURE_BROWN] = 0x80542F,   [CHB_TINCTURE_CARNATION] = 0xEDBC9C,
};

/* The ground and the spots of each kind of ermine. */
static const ChbTincture ermines[][2] = {
  { CHB_TINCTURE_ARGENT, CHB_TINCTURE_SABLE },
  { CHB_TINCTURE_SABLE, CHB_TINCTURE_ARGENT },
  { CHB_TINCTURE_OR, CHB_TINCTURE_SABLE },
  { CHB_TINCTURE_SABLE, CHB_TINCTURE_OR },
};

typedef struct
{
  const ChbCanvas *canvas;
  const ChbPanel *panel;
  cairo_matrix_t frame; /* from the panel to the shield */
} Painter;

/* Where a fur or a division lies, and how heavy the lines are. */
typedef struct
{
  cairo_matrix_t matrix;
  double fur, line;
} Pattern;

static cairo_matrix_t
then (cairo_matrix_t first, cairo_matrix_t second)
{
  cairo_matrix_multiply (&first, &first, &second);
  return first;
}

static double
scale_of (const cairo_matrix_t *matrix)
{
  return sqrt (fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx));
}

static gboolean
is_plain (const ChbFill *fill)
{
  return !fill->division && fill->first < CHB_TINCTURE_ERMINE;
}

static guint32
detail_on (ChbTincture tincture)
{
  return tincture == CHB_TINCTURE_SABLE ? PALE_LINE : CHB_OUTLINE_HUE;
}

/* The pattern is laid around the shield's middle, and goes on as far as @outline does. */
static void
put_ermine_spots (const Painter *self, const ChbOutline *outline, ChbTincture tincture,
                  const Pattern *pattern)
{
  double size = 17 * pattern->fur, pitch = 25 * pattern->fur;
  cairo_rectangle_t box = chb_outline_bounds (outline);
  int spot = chb_blazon_look_up ("ermine spot").value;

  for (int row = 0; row * pitch * 0.8 < 120 + size; row++)
    for (int i = (int) (-50 / pitch) - 1; i * pitch <= 50; i++)
      {
        double x = 50 + pitch * (i + (row % 2 ? 0 : 0.5)), y = pitch * 0.8 * (row + 0.6);

        if (x > box.x - size / 4 && x < box.x + box.width + size / 4 && y > box.y - size / 3
            && y < box.y + box.height + size / 3
            && fabs (x - 50) < chb_shield_half_width (y - size) + size / 4)
          chb_canvas_stamp (self->canvas, spot, &(cairo_matrix_t){ size / 100, 0, 0, size / 100, x, y },
                            hues[tincture], hues[tincture], 0);
      }
}

/* Vair is laid upright, from the top of the shield. */
static void
put_vair (const Painter *self, const ChbOutline *outline, guint32 hue, const Pattern *pattern)
{
  g_autoptr (ChbOutline) bell = chb_shape_vair_bell (), bells = chb_outline_new ("", 1);
  cairo_rectangle_t box = chb_outline_bounds (outline);
  double width = 25 * pattern->fur, height = 24 * pattern->fur;

  for (int row = MAX (0, (int) (box.y / height)); row * height < MIN (120, box.y + box.height); row++)
    for (int i = (int) (-50 / width) - 1; (i - 1) * width <= 50; i++)
      {
        double x = 50 + width * (i + (row % 2 ? 0.5 : 0));

        if (x > box.x - width && x < box.x + box.width + width)
          chb_outline_add (bells, bell, &(cairo_matrix_t){ width, 0, 0, height, x, row * height });
      }
  chb_canvas_paint (self->canvas, bells, hue, CHB_OUTLINE_HUE, pattern->line / 3);
}

static void
put_tincture (const Painter *self, const ChbOutline *outline, ChbTincture tincture, const Pattern *pattern,
              double line)
{
  const ChbTincture *ermine = tincture >= CHB_TINCTURE_ERMINE && tincture <= CHB_TINCTURE_PEAN
                                  ? ermines[tincture - CHB_TINCTURE_ERMINE]
                                  : NULL;

  if (tincture < CHB_TINCTURE_ERMINE)
    {
      chb_canvas_paint (self->canvas, outline, hues[tincture], CHB_OUTLINE_HUE, line);
      return;
    }
  chb_canvas_paint (self->canvas, outline, hues[ermine ? ermine[0] : CHB_TINCTURE_ARGENT], CHB_OUTLINE_HUE,
                    0);
  chb_canvas_begin_clip (self->canvas, outline);
  if (ermine)
    put_ermine_spots (self, outline, ermine[1], pattern);
  else
    put_vair (self, outline, hues[CHB_TINCTURE_AZURE], pattern);
  chb_canvas_end_clip (self->canvas);
  if (line > 0)
    chb_canvas_paint (self->canvas, outline, CHB_UNFILLED, CHB_OUTLINE_HUE, line);
}

static ChbOutline *
trace_division (const ChbFill *fill, const Pattern *pattern)
{
  ChbOutline *part = chb_shape_division (fill);

  chb_outline_transform (part, &pattern->matrix);
  return part;
}

static void
put_fill (const Painter *self, const ChbOutline *outline, const ChbFill *fill, const Pattern *pattern)
{
  g_autoptr (ChbOutline) part = NULL;

  put_tincture (self, outline, fill->first, pattern, fill->division ? 0 : pattern->line);
  if (!fill->division)
    return;
  chb_canvas_begin_clip (self->canvas, outline);
  if (fill->division == CHB_DIVISION_VAIRY && fill->second < CHB_TINCTURE_ERMINE)
    put_vair (self, outline, hues[fill->second], pattern);
  else
    {
      part = trace_division (fill, pattern);
      put_tincture (self, part, fill->second, pattern, pattern->line / 2);
    }
  chb_canvas_end_clip (self->canvas);
  chb_canvas_paint (self->canvas, outline, CHB_UNFILLED, CHB_OUTLINE_HUE, pattern->line);
}

static Pattern
pattern_of_field (const Painter *self)
{
  double scale = scale_of (&self->frame);

  return (Pattern){ self->frame, MAX (scale, FINE_PATTERN), scale < 1 ? LINE * 0.7 : LINE };
}

static cairo_matrix_t
frame_of (const Painter *self, const ChbChargeGroup *group)
{
  return then (chb_layout_frame (self->panel, group), self->frame);
}

/* Checks and panes follow the band that they are on. */
static Pattern
pattern_of_ordinary (const Painter *self, const ChbChargeGroup *group)
{
  Pattern pattern = pattern_of_field (self);
  ChbDivision division = group->fill.division;
  double width = chb_stripe_of (self->panel, group, 0).width, cell = width / 60;
  cairo_matrix_t laid = { 1, 0, 0, 1, 0, 0 };

  if (division == CHB_DIVISION_CHEQUY || division == CHB_DIVISION_COMPONY || division == CHB_DIVISION_LOZENGY)
    {
      if (group->count > 1 || group->ordinary < CHB_ORDINARY_FESS || group->ordinary > CHB_ORDINARY_BEND)
        cell = FINE_PATTERN;
      cairo_matrix_translate (&laid, 50, group->ordinary == CHB_ORDINARY_BEND ? 57.5 : 54.5);
      if (group->ordinary == CHB_ORDINARY_BEND)
        cairo_matrix_rotate (&laid,
                             (group->manners & CHB_MANNER_SINISTER ? -1 : 1) * CHB_BEND_DEGREES * G_PI / 180);
      else if (group->ordinary == CHB_ORDINARY_PALE)
        cairo_matrix_rotate (&laid, G_PI / 2);
      if (division == CHB_DIVISION_COMPONY)
        cairo_matrix_scale (&laid, group->ordinary == CHB_ORDINARY_BEND ? 1.3 : 1, 1);
      else
        cairo_matrix_scale (&laid, MAX (cell, 0.4), MAX (cell, 0.4));
      cairo_matrix_translate (&laid, -50, -50);
    }
  else if (group->ordinary == CHB_ORDINARY_CHIEF)
    cairo_matrix_scale (&laid, 1, 0.31);
  else if (group->ordinary == CHB_ORDINARY_CANTON)
    cairo_matrix_scale (&laid, 0.37, 0.35);
  pattern.matrix = then (laid, frame_of (self, group));
  pattern.fur *= group->ordinary == CHB_ORDINARY_BORDURE ? FINE_PATTERN : 0.64;
  return pattern;
}

static ChbOutline *
trace_ordinary (const Painter *self, const ChbChargeGroup *group, int index, double margin)
{
  ChbOutline *outline = chb_shape_ordinary (self->panel, group, index, margin);
  cairo_matrix_t frame = frame_of (self, group);

  chb_outline_transform (outline, &frame);
  return outline;
}

static void
hollow (const Painter *self, ChbOutline *outline, const ChbChargeGroup *group, int index, double margin)
{
  g_autoptr (ChbOutline) inner = trace_ordinary (self, group, index, margin);

  chb_outline_add (outline, inner, NULL);
}

static void
put_ordinary (const Painter *self, const ChbChargeGroup *group, ChbFill fill, int index)
{
  Pattern pattern = pattern_of_ordinary (self, group);
  ChbFill trim = group->trim == CHB_TINCTURE_UNNAMED ? fill : chb_fill_plain (group->trim);
  g_autoptr (ChbOutline) outline = trace_ordinary (self, group, index, 0), outer = NULL;

  if (group->ordinary == CHB_ORDINARY_BORDURE && fill.division == CHB_DIVISION_COMPONY)
    {
      fill = (ChbFill){ fill.first, fill.second, CHB_DIVISION_GYRONNY, 16 };
      pattern.matrix = self->frame;
    }
  if (group->ordinary == CHB_ORDINARY_FRETTY || group->ordinary == CHB_ORDINARY_TRESSURE)
    pattern.line *= 0.6;
  if (group->manners & (CHB_MANNER_COTISED | CHB_MANNER_FIMBRIATED))
    {
      outer = trace_ordinary (self, group, index, group->manners & CHB_MANNER_COTISED ? 7.5 : 3);
      if (group->manners & CHB_MANNER_COTISED)
        hollow (self, outer, group, index, 3.3);
      put_fill (self, outer, &trim, &pattern);
    }
  if (group->manners & CHB_MANNER_VOIDED)
    {
      if (group->trim != CHB_TINCTURE_UNNAMED)
        put_fill (self, outline, &trim, &pattern);
      hollow (self, outline, group, index, -5.5);
    }
  put_fill (self, outline, &fill, &pattern);
}

/* From the charge's own drawing to the shield. */
static cairo_matrix_t
fit_charge (const ChbChargeGroup *group, ChbChargePlace place, guint index, const cairo_matrix_t *frame)
{
  const ChbCharge *charge = chb_charge_get (group->charge);
  gboolean is_long = charge->width >= 2 * charge->height, lies = (group->manners & CHB_MANNER_FESSWISE) != 0;
  gboolean is_turned = (group->manners & CHB_MANNER_SINISTER) != 0;
  double width = place.width * frame->xx, height = place.height * frame->yy, degrees = place.degrees;
  double across, down;
  cairo_matrix_t matrix;

  /* Along a bend, a beast walks up it. */
  if (is_long && degrees != 0)
    {
      degrees += degrees < 0 ? 90 : -90;
      lies = TRUE;
    }
  else if (lies)
    degrees -= is_turned ? -90 : 90;
  across = (lies ? height : width) / charge->width;
  down = (lies ? width : height) / charge->height;
  if (!(group->manners & CHB_MANNER_CONJOINED) || group->arrangement > CHB_ARRANGED_IN_BEND
      || !group->arrangement)
    {
      /* A lion passant is drawn out to fill its row. */
      double stretch = is_long && !lies ? CLAMP (across / down, 1, 1.3) : 1;

      down = MIN (across, down);
      across = down * stretch;
    }
  if (group->manners & (index % 2 ? CHB_MANNER_ADDORSED : CHB_MANNER_FACING))
    is_turned = !is_turned;
  if (place.degrees > 0 && group->arrangement == CHB_ARRANGED_IN_SALTIRE)
    is_turned = !is_turned;
  if (group->manners & CHB_MANNER_BENDWISE && place.degrees == 0)
    degrees = group->manners & CHB_MANNER_SINISTER ? 45 : -45;
  if (group->manners & CHB_MANNER_REARING)
    degrees += is_turned ? -REARING_DEGREES : REARING_DEGREES;
  cairo_matrix_transform_point (frame, &place.x, &place.y);
  cairo_matrix_init_translate (&matrix, place.x, place.y);
  cairo_matrix_rotate (&matrix, degrees * G_PI / 180);
  cairo_matrix_scale (&matrix, is_turned ? -across : across,
                      group->manners & CHB_MANNER_INVERTED ? -down : down);
  return matrix;
}

static void
put_charge (const Painter *self, const ChbChargeGroup *group, const ChbFill *fill,
            const cairo_matrix_t *matrix)
{
  const GArray *strokes = chb_charge_get (group->charge)->strokes;
  double scale = scale_of (matrix);
  Pattern pattern = { then ((cairo_matrix_t){ 1, 0, 0, 0.95, -50, -52 }, *matrix), CLAMP (scale, 0.36, 0.64),
                      MIN (LINE, 2 * scale) };
  guint32 detail = detail_on (fill->first);

  if (is_plain (fill) && group->accent == CHB_TINCTURE_UNNAMED && !(group->manners & CHB_MANNER_CROWNED))
    {
      chb_canvas_stamp (self->canvas, group->charge, matrix, hues[fill->first], detail, pattern.line);
      return;
    }
  for (guint i = 0; i < strokes->len; i++)
    {
      const ChbStroke *stroke = &g_array_index (strokes, ChbStroke, i);
      g_autoptr (ChbOutline) outline = chb_outline_new (stroke->path, stroke->copies);
      ChbTincture own = stroke->role == CHB_STROKE_ACCENT  ? group->accent
                        : stroke->role == CHB_STROKE_CROWN ? group->crown
                                                           : CHB_TINCTURE_UNNAMED;

      chb_outline_transform (outline, matrix);
      if (stroke->role == CHB_STROKE_LINE)
        chb_canvas_paint (self->canvas, outline, CHB_UNFILLED, detail, pattern.line);
      else if (stroke->role == CHB_STROKE_SPOT)
        chb_canvas_paint (self->canvas, outline, detail, CHB_OUTLINE_HUE, 0);
      else if (stroke->role == CHB_STROKE_CROWN && !(group->manners & CHB_MANNER_CROWNED))
        continue;
      else if (own != CHB_TINCTURE_UNNAMED)
        put_tincture (self, outline, own, &pattern, pattern.line * 0.6);
      else
        put_fill (self, outline, fill, &pattern);
    }
}

static void
put_charges (const Painter *self, const ChbChargeGroup *group, const ChbFill *fill, const GArray *places,
             const cairo_matrix_t *frame)
{
  for (guint i = 0; i < places->len; i++)
    {
      cairo_matrix_t matrix = fit_charge (group, g_array_index (places, ChbChargePlace, i), i, frame);

      put_charge (self, group, fill, &matrix);
    }
}

/* The lilies of a tressure, whose heads point out and in by turns. */
static void
put_flowers (const Painter *self, const ChbChargeGroup *tressure, const ChbFill *fill)
{
  g_autoptr (GArray) places = chb_layout_orle (12, 11.8, 19);
  cairo_matrix_t frame = frame_of (self, tressure);
  ChbChargeGroup lilies = { .charge = chb_blazon_look_up ("fleur-de-lis").value,
                            .accent = CHB_TINCTURE_UNNAMED };

  for (guint i = 0; i < places->len; i++)
    g_array_index (places, ChbChargePlace, i).degrees += (i + 1) / 2 % 2 ? 0 : 180;
  put_charges (self, &lilies, fill, places, &frame);
}

static void
put_group_in (const Painter *self, const ChbChargeGroup *group, ChbFill fill)
{
  g_autoptr (GArray) places = group->charge ? chb_layout_places (self->panel, group) : NULL;
  cairo_matrix_t frame = frame_of (self, group);

  if (places)
    put_charges (self, group, &fill, places, &frame);
  if (group->manners & CHB_MANNER_FLORY)
    put_flowers (self, group, &fill);
  for (int i = 0; i < group->count && group->ordinary; i++)
    put_ordinary (self, group, fill, i);
}

static void
put_counterchanged (const Painter *self, const ChbChargeGroup *group, const ChbChargeGroup *host)
{
  gboolean follows_host = host && host->ordinary && host->fill.division;
  gboolean is_twice = host && host->fill.first == CHB_TINCTURE_COUNTERCHANGED;
  const ChbFill *ground =
      follows_host || (host && !self->panel->field.division) ? &host->fill : &self->panel->field;
  Pattern pattern = follows_host ? pattern_of_ordinary (self, host) : pattern_of_field (self);
  g_autoptr (ChbOutline) part = trace_division (ground, &pattern);

  put_group_in (self, group, chb_fill_plain (is_twice ? ground->first : ground->second));
  chb_canvas_begin_clip (self->canvas, part);
  put_group_in (self, group, chb_fill_plain (is_twice ? ground->second : ground->first));
  chb_canvas_end_clip (self->canvas);
}

static void
put_in_own_tinctures (const Painter *self, const ChbChargeGroup *group, const ChbChargeGroup *host)
{
  if (group->fill.first == CHB_TINCTURE_COUNTERCHANGED)
    put_counterchanged (self, group, host);
  else
    put_group_in (self, group, group->fill);
}

/* Each escutcheon, or whatever it is, bears the ordinary as a small shield would. */
static void
put_ordinary_on_charges (const Painter *self, const ChbChargeGroup *group, const ChbChargeGroup *host)
{
  const GArray *strokes = chb_charge_get (host->charge)->strokes;
  g_autoptr (GArray) places = chb_layout_places (self->panel, host);
  cairo_matrix_t frame = frame_of (self, host);
  ChbPanel small = { host->fill, 1, { *group } };

  small.groups[0].relation = CHB_RELATION_FREE;
  if (group->fill.first == CHB_TINCTURE_COUNTERCHANGED && !host->fill.division)
    small.field = self->panel->field;
  for (guint i = 0; i < places->len; i++)
    {
      cairo_matrix_t matrix = fit_charge (host, g_array_index (places, ChbChargePlace, i), i, &frame);
      Painter painter = { self->canvas, &small,
                          then ((cairo_matrix_t){ 0.76, 0, 0, 0.77, -38, -44 }, matrix) };

      for (guint j = 0; j < strokes->len; j++)
        {
          const ChbStroke *stroke = &g_array_index (strokes, ChbStroke, j);
          g_autoptr (ChbOutline) body = chb_outline_new (stroke->path, stroke->copies);

          if (stroke->role != CHB_STROKE_BODY)
            continue;
          chb_outline_transform (body, &matrix);
          chb_canvas_begin_clip (self->canvas, body);
          put_in_own_tinctures (&painter, small.groups, NULL);
          chb_canvas_end_clip (self->canvas);
        }
    }
}

/* It ends where its host does. */
static void
put_ordinary_on_ordinary (const Painter *self, const ChbChargeGroup *group, const ChbChargeGroup *host)
{
  g_autoptr (ChbOutline) within = chb_outline_new ("", 1);

  for (int i = 0; i < host->count; i++)
    hollow (self, within, host, i, 0);
  chb_canvas_begin_clip (self->canvas, within);
  put_in_own_tinctures (self, group, host);
  chb_canvas_end_clip (self->canvas);
}

static void
put_group (const Painter *self, const ChbChargeGroup *group)
{
  const ChbChargeGroup *host = group->relation == CHB_RELATION_ON ? &self->panel->groups[group->host] : NULL;

  if (!host || !group->ordinary)
    put_in_own_tinctures (self, group, host);
  else if (host->charge)
    put_ordinary_on_charges (self, group, host);
  else if (host->ordinary)
    put_ordinary_on_ordinary (self, group, host);
}

/* The order of painting. What lies on something goes with it. */
static int
layer_of (const ChbPanel *panel, const ChbChargeGroup *group)
{
  while (group->relation == CHB_RELATION_ON)
    group = &panel->groups[group->host];
  if (group->arrangement == CHB_ARRANGED_SEMY || group->ordinary == CHB_ORDINARY_FRETTY)
    return 0;
  if (group->ordinary && group->relation == CHB_RELATION_AROUND)
    return 1;
  if (group->manners & (CHB_MANNER_OVERALL | CHB_MANNER_DIFFERENCE) || group->ordinary == CHB_ORDINARY_LABEL)
    return 4;
  return group->ordinary == CHB_ORDINARY_CHIEF || group->ordinary == CHB_ORDINARY_BORDURE
                 || group->ordinary == CHB_ORDINARY_CANTON || group->ordinary == CHB_ORDINARY_QUARTER
             ? 3
             : 2;
}

static void
put_groups (const Painter *self)
{
  const ChbPanel *panel = self->panel;

  for (int layer = 0; layer <= 4; layer++)
    for (const ChbChargeGroup *group = panel->groups; group < panel->groups + panel->n_groups; group++)
      if (layer_of (panel, group) == layer)
        put_group (self, group);
}

static void
put_panel (const Painter *self, const ChbOutline *outline)
{
  Pattern pattern = pattern_of_field (self);

  chb_canvas_begin_clip (self->canvas, outline);
  put_fill (self, outline, &self->panel->field, &pattern);
  put_groups (self);
  chb_canvas_end_clip (self->canvas);
}

static void
put_design (const ChbDesign *design, const ChbCanvas *canvas, const ChbOutline *shield)
{
  /* The lower quarters are drawn in from the shield's curve. */
  static const struct
  {
    const char *path;
    cairo_matrix_t frame;
  } halves[] = { { "M0 0 L50 0 50 120 0 120 Z", { 0.49, 0, 0, 0.9, 1.5, 0 } },
                 { "M50 0 L100 0 100 120 50 120 Z", { 0.49, 0, 0, 0.9, 49.5, 0 } } },
    quarters[] = { { "M0 0 L50 0 50 55 0 55 Z", { 0.5, 0, 0, 0.48, 0, 0 } },
                   { "M50 0 L100 0 100 55 50 55 Z", { 0.5, 0, 0, 0.48, 50, 0 } },
                   { "M0 55 L50 55 50 120 0 120 Z", { 0.45, 0, 0, 0.44, 5.5, 55 } },
                   { "M50 55 L100 55 100 120 50 120 Z", { 0.45, 0, 0, 0.44, 49.5, 55 } } };
  Painter whole = { canvas, &design->whole, { 1, 0, 0, 1, 0, 0 } };
  gboolean is_impaled = design->marshalling == CHB_MARSHALLING_IMPALED;

  if (!design->marshalling)
    {
      put_panel (&whole, shield);
      return;
    }
  chb_canvas_begin_clip (canvas, shield);
  for (int i = 0; i < (is_impaled ? 2 : CHB_N_QUARTERS); i++)
    {
      g_autoptr (ChbOutline) outline = chb_outline_new ((is_impaled ? halves : quarters)[i].path, 1);

      put_panel (&(Painter){ canvas, &design->quarters[i], (is_impaled ? halves : quarters)[i].frame },
                 outline);
    }
  put_groups (&whole);
  chb_canvas_end_clip (canvas);
}

void
chb_design_paint (const ChbDesign *design, const ChbCanvas *canvas)
{
  g_autoptr (ChbOutline) shield = chb_shape_shield ();

  put_design (design, canvas, shield);
}

void
chb_design_paint_banner (const ChbDesign *design, const ChbCanvas *canvas)
{
  g_autoptr (ChbOutline) banner = chb_outline_new ("M-2 -2 L102 -2 102 122 -2 122 Z", 1);

  put_design (design, canvas, banner);
}
