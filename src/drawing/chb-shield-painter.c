#include "drawing/chb-shield-painter.h"

#include "drawing/chb-device.h"

#define RIM 2 /* room for the edge, around a shield of 100 by 120 */
#define LINE 0.9
#define EDGE 2.0
#define MOST_CHARGES 8

#define BLACK 0x1A1714U
#define PALE_LINE 0xB8B2A8U
#define BLANK 0xB4B4B4U
#define UNFILLED G_MAXUINT32

/* Where a device goes. The size is a percentage. */
typedef struct
{
  int x, y, size, degrees;
} Place;

typedef struct
{
  const ChbStroke *strokes;
  char letter; /* with the number, its id in SVG */
  int number;
} Device;

typedef struct
{
  guint32 fill, detail;
  double line;
} Paint;

/* One of the two is set. */
typedef struct
{
  cairo_t *cr;
  GString *svg;
} Canvas;

static const guint32 hues[] = { 0xF2C53D, 0xFBFAF6, 0xB8232B, 0x1F4E9E, 0x1E7540, 0x2A2725, 0x6E2C80 };

static const Device shield = { chb_shield_device, 's', 0 };
static const Place whole = { 0, 0, 100 };

static const Place free_places[CHB_MOST_FREE_CHARGES][MOST_CHARGES] = {
  { { 50, 53, 76 } },
  { { 27, 50, 42 }, { 73, 50, 42 } },
  { { 27, 28, 39 }, { 73, 28, 39 }, { 50, 82, 42 } },
};

/* Around each ordinary, and on it. */
static const Place ordinary_places[CHB_N_ORDINARIES][2][MOST_CHARGES] = {
  [CHB_ORDINARY_CHIEF] = { { { 50, 71, 58 } }, { { 19, 17, 26 }, { 50, 17, 26 }, { 81, 17, 26 } } },
  [CHB_ORDINARY_FESS] = { { { 27, 20, 31 }, { 73, 20, 31 }, { 50, 91, 33 } },
                          { { 20, 55, 25 }, { 50, 55, 25 }, { 80, 55, 25 } } },
  [CHB_ORDINARY_PALE] = { { { 17, 46, 28 }, { 83, 46, 28 } },
                          { { 50, 21, 27 }, { 50, 56, 27 }, { 50, 91, 27 } } },
  [CHB_ORDINARY_BEND] = { { { 75, 24, 34 }, { 30, 83, 28 } },
                          { { 21, 24, 24, -41 }, { 46, 53, 24, -41 }, { 71, 82, 24, -41 } } },
  [CHB_ORDINARY_CHEVRON] = { { { 21, 22, 31 }, { 79, 22, 31 }, { 50, 94, 29 } },
                             { { 23, 71, 19 }, { 50, 46, 21 }, { 77, 71, 19 } } },
  [CHB_ORDINARY_CROSS] = { { { 19, 20, 28 }, { 81, 20, 28 }, { 24, 79, 21 }, { 76, 79, 21 } },
                           { { 50, 19, 20 },
                             { 19, 52, 20 },
                             { 50, 52, 20 },
                             { 81, 52, 20 },
                             { 50, 88, 20 } } },
  [CHB_ORDINARY_SALTIRE] = { { { 50, 14, 22 }, { 14, 54, 22 }, { 86, 54, 22 }, { 50, 97, 23 } },
                             { { 22, 24, 18 },
                               { 78, 24, 18 },
                               { 50, 54, 21 },
                               { 25, 81, 18 },
                               { 75, 81, 18 } } },
  [CHB_ORDINARY_PILE] = { { { 19, 67, 25 }, { 81, 67, 25 } }, { { 50, 25, 38 } } },
  [CHB_ORDINARY_BORDURE] = { { { 50, 54, 56 } },
                             { { 8, 8, 12 },
                               { 50, 8, 12 },
                               { 92, 8, 12 },
                               { 8, 48, 12 },
                               { 92, 48, 12 },
                               { 19, 89, 12 },
                               { 81, 89, 12 },
                               { 50, 111, 12 } } },
};

static Device
division_device (ChbDivision division)
{
  return (Device){ chb_division_devices[division], 'd', (int) division };
}

static Device
ordinary_device (ChbOrdinary ordinary)
{
  return (Device){ chb_ordinary_devices[ordinary], 'o', (int) ordinary };
}

static Device
charge_device (ChbCharge charge)
{
  return (Device){ chb_charge_devices[charge], 'c', (int) charge };
}

static void
use_hue (cairo_t *cr, guint32 hue)
{
  cairo_set_source_rgb (cr, (hue >> 16) / 255.0, (hue >> 8 & 0xFF) / 255.0, (hue & 0xFF) / 255.0);
}

static void
paint_with_cairo (cairo_t *cr, const ChbStroke *strokes, Place place, Paint paint)
{
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_rotate (cr, place.degrees * G_PI / 180);
  cairo_scale (cr, place.size / 100.0, place.size / 100.0);
  cairo_set_line_width (cr, paint.line * 100 / place.size);
  for (const ChbStroke *stroke = strokes; stroke->path; stroke++)
    {
      chb_stroke_trace (stroke, cr);
      if (stroke->role == CHB_STROKE_BODY && paint.fill != UNFILLED)
        {
          use_hue (cr, paint.fill);
          cairo_fill_preserve (cr);
        }
      use_hue (cr, stroke->role == CHB_STROKE_BODY ? BLACK : paint.detail);
      (stroke->role == CHB_STROKE_SPOT ? cairo_fill : cairo_stroke) (cr);
    }
  cairo_restore (cr);
}

static void
paint_with_svg (GString *out, Device device, Place place, Paint paint)
{
  char line[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, "<use href=\"#%c%d\" stroke-width=\"%s\"", device.letter, device.number,
                          g_ascii_formatd (line, sizeof line, "%.2g", paint.line * 100 / place.size));
  if (place.size != whole.size)
    g_string_append_printf (out, " transform=\"translate(%d %d) rotate(%d) scale(.%02d)\" color=\"#%06x\"",
                            place.x, place.y, place.degrees, place.size, paint.detail);
  if (paint.fill == UNFILLED)
    g_string_append (out, " fill=\"none\"/>");
  else
    g_string_append_printf (out, " fill=\"#%06x\"/>", paint.fill);
}

static void
put (const Canvas *canvas, Device device, Place place, Paint paint)
{
  if (canvas->cr)
    paint_with_cairo (canvas->cr, device.strokes, place, paint);
  else
    paint_with_svg (canvas->svg, device, place, paint);
}

static void
begin_clip (const Canvas *canvas, Device device)
{
  if (canvas->cr)
    {
      cairo_save (canvas->cr);
      chb_stroke_trace (device.strokes, canvas->cr);
      cairo_clip (canvas->cr);
    }
  else
    g_string_append_printf (canvas->svg, "<g clip-path=\"url(#in-%c%d)\">", device.letter, device.number);
}

static void
end_clip (const Canvas *canvas)
{
  if (canvas->cr)
    cairo_restore (canvas->cr);
  else
    g_string_append (canvas->svg, "</g>");
}

static Paint
paint_for (ChbTincture tincture, ChbTincture counter, double line)
{
  ChbTincture shown = tincture == CHB_TINCTURE_COUNTERCHANGED ? counter : tincture;

  return (Paint){ hues[shown], shown == CHB_TINCTURE_SABLE ? PALE_LINE : BLACK, line };
}

/* What is counterchanged takes @counter. */
static void
put_bearings (const Canvas *canvas, const ChbCoat *coat, ChbTincture counter)
{
  const Place *places = coat->ordinary ? ordinary_places[coat->ordinary][coat->on_ordinary ? 1 : 0] : NULL;

  if (coat->ordinary)
    put (canvas, ordinary_device (coat->ordinary), whole, paint_for (coat->ordinary_tincture, counter, LINE));
  for (int i = 0; i < chb_coat_count_charges (coat); i++)
    {
      Place place = places ? places[i] : free_places[coat->count - 1][i];

      put (canvas, charge_device (coat->charge), place,
           paint_for (coat->charge_tincture, counter, MIN (LINE, place.size / 50.0)));
    }
}

static void
put_coat (const Canvas *canvas, const ChbCoat *coat)
{
  put (canvas, shield, whole, paint_for (coat->field, coat->field, LINE));
  begin_clip (canvas, shield);
  if (coat->division)
    put (canvas, division_device (coat->division), whole, paint_for (coat->second, coat->second, LINE / 2));
  put_bearings (canvas, coat, coat->second);
  if (coat->division
      && ((coat->ordinary && coat->ordinary_tincture == CHB_TINCTURE_COUNTERCHANGED)
          || (coat->charge && coat->charge_tincture == CHB_TINCTURE_COUNTERCHANGED)))
    {
      begin_clip (canvas, division_device (coat->division));
      put_bearings (canvas, coat, coat->field);
      end_clip (canvas);
    }
  end_clip (canvas);
}

static void
put_shield (const Canvas *canvas, const ChbBearing *bearing)
{
  if (bearing->kind == CHB_BEARING_COAT)
    put_coat (canvas, &bearing->coat);
  put (canvas, shield, whole, (Paint){ bearing->kind == CHB_BEARING_COAT ? UNFILLED : BLANK, BLACK, EDGE });
}

static void
define (GString *out, Device device, gboolean clips)
{
  static const char *const looks[] = {
    [CHB_STROKE_BODY] = "",
    [CHB_STROKE_LINE] = " fill=\"none\" stroke=\"currentColor\"",
    [CHB_STROKE_SPOT] = " fill=\"currentColor\" stroke=\"none\"",
  };
  g_autofree char *outline = chb_stroke_to_svg (device.strokes);

  g_string_append_printf (out,
                          "<g id=\"%c%d\" stroke=\"#%06x\" stroke-linejoin=\"round\" fill-rule=\"evenodd\">",
                          device.letter, device.number, BLACK);
  for (const ChbStroke *stroke = device.strokes; stroke->path; stroke++)
    {
      g_autofree char *path = chb_stroke_to_svg (stroke);

      g_string_append_printf (out, "<path d=\"%s\"%s/>", path, looks[stroke->role]);
    }
  g_string_append (out, "</g>\n");
  if (clips)
    g_string_append_printf (out,
                            "<clipPath id=\"in-%c%d\"><path clip-rule=\"evenodd\" d=\"%s\"/></clipPath>\n",
                            device.letter, device.number, outline);
}

static void
fit (cairo_t *cr, double x, double y, double height)
{
  double scale = height / (120 + 2 * RIM);

  cairo_new_path (cr);
  cairo_translate (cr, x + RIM * scale, y + RIM * scale);
  cairo_scale (cr, scale, scale);
}

void
chb_shield_trace (cairo_t *cr, double x, double y, double height)
{
  cairo_save (cr);
  fit (cr, x, y, height);
  chb_stroke_trace (shield.strokes, cr);
  cairo_restore (cr);
}

void
chb_shield_paint (const ChbBearing *bearing, cairo_t *cr, double x, double y, double height)
{
  if (bearing->kind == CHB_BEARING_NONE || height <= 0)
    return;
  cairo_save (cr);
  fit (cr, x, y, height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  put_shield (&(Canvas){ .cr = cr }, bearing);
  cairo_restore (cr);
}

void
chb_shield_append_svg (const ChbBearing *bearing, GString *out)
{
  g_autofree char *blazon = chb_bearing_describe (bearing);
  g_autofree char *title = g_markup_escape_text (blazon, -1);

  if (bearing->kind == CHB_BEARING_NONE)
    return;
  g_string_append_printf (out, "<svg class=\"arms\" role=\"img\" viewBox=\"%d %d %d %d\"><title>%s</title>",
                          -RIM, -RIM, 100 + 2 * RIM, 120 + 2 * RIM, title);
  put_shield (&(Canvas){ .svg = out }, bearing);
  g_string_append (out, "</svg>");
}

void
chb_shield_append_svg_outlines (GString *out)
{
  g_string_append (out, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\n");
  define (out, shield, TRUE);
  for (ChbDivision division = CHB_DIVISION_NONE + 1; division < CHB_N_DIVISIONS; division++)
    define (out, division_device (division), TRUE);
  for (ChbOrdinary ordinary = CHB_ORDINARY_NONE + 1; ordinary < CHB_N_ORDINARIES; ordinary++)
    define (out, ordinary_device (ordinary), FALSE);
  for (ChbCharge charge = CHB_CHARGE_NONE + 1; charge < CHB_N_CHARGE_KINDS; charge++)
    define (out, charge_device (charge), FALSE);
  g_string_append (out, "</defs></svg>\n");
}
