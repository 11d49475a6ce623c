#include "base/chb-text.h"
#include "drawing/chb-map.h"
#include "report/screen/chb-slide-layouts.h"

#define FULL_WIDTH (CHB_SLIDE_WIDTH - 2 * CHB_SLIDE_MARGIN)
#define BAND_TOP 628.0
#define BAND_HEIGHT 72.0
#define MAP_TOP 96.0
#define MAP_WIDTH 850.0

/* Pictures are made for a window's type, and are enlarged to be read across a room. */
#define PICTURE_TYPE 15.0
#define PICTURE_ROW 21.0
#define PICTURE_ZOOM 2.2
#define MAP_ZOOM 1.6
#define CLOSEST 3.0 /* that the view comes to the action on a map */

typedef enum
{
  PART_BACKDROP = 1 << 0,
  PART_SUBJECT = 1 << 1,
} Parts;

/* On the pieces and the choices of a measured table, with some ground around them. */
static ChbMapView
close_in_on_marks (const ChbMapKind *kind, const ChbPictureInput *subject)
{
  const double margin = 0.12 * kind->width;
  ChbMap map = chb_map_lay_out (kind, subject);
  g_autoptr (GArray) marks = chb_map_list_marks (&map);
  ChbMapPoint least = { kind->width, kind->height }, most = { 0, 0 };
  ChbMapView view = CHB_MAP_WHOLE;

  if (marks->len == 0)
    return view;
  for (guint i = 0; i < marks->len; i++)
    {
      ChbMapPoint at = g_array_index (marks, ChbMapMark, i).at;

      least = (ChbMapPoint){ MIN (least.x, at.x), MIN (least.y, at.y) };
      most = (ChbMapPoint){ MAX (most.x, at.x), MAX (most.y, at.y) };
    }
  view.centre = (ChbMapPoint){ (least.x + most.x) / 2, (least.y + most.y) / 2 };
  view.zoom =
      MIN (kind->width / (most.x - least.x + 2 * margin), kind->height / (most.y - least.y + 2 * margin));
  view.zoom = CLAMP (view.zoom, 1, CLOSEST);
  return view;
}

static void
close_in_on_action (const ChbPicture *picture, const ChbPictureInput *subject, cairo_t *cr)
{
  cairo_rectangle_t action = picture->find_action (subject);
  double zoom = MIN (subject->width / MAX (1, action.width), subject->height / MAX (1, action.height));
  double half_height;

  zoom = CLAMP (zoom, 1, CLOSEST);
  half_height = subject->height / zoom / 2;
  cairo_translate (cr, subject->width / 2, subject->height / 2);
  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, -action.x - action.width / 2,
                   -CLAMP (action.y + action.height / 2, half_height, subject->height - half_height));
}

static void
draw_picture (const ChbSlideCanvas *canvas, const ChbSlide *slide, Parts parts, double time)
{
  const ChbPicture *picture = slide->picture;
  cairo_rectangle_t room = chb_slide_picture_room (slide);
  g_autoptr (PangoLayout) layout = pango_layout_new (canvas->typesetter.context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, Sans");
  ChbPictureInput subject = slide->subject;
  ChbMapView view;
  double rows = chb_picture_count_rows (picture, subject.men->len);
  double zoom = slide->kind == CHB_SLIDE_FIELD ? MAP_ZOOM : PICTURE_ZOOM;

  if (rows > 0 && !picture->motion)
    zoom = MIN (zoom, room.height * (picture->map ? 0.35 : 1) / (rows * PICTURE_ROW));
  pango_font_description_set_size (font, pango_units_from_double (PICTURE_TYPE));
  pango_layout_set_font_description (layout, font);
  subject.palette = (ChbPalette){ font,       PICTURE_ROW,       chb_ivory,
                                  chb_pewter, { 1, 1, 1, 0.25 }, { 1, 1, 1, 0.08 },
                                  chb_gilt };
  subject.width = room.width / zoom;
  subject.height = room.height / zoom;
  subject.key_rows = rows;
  if (picture->map)
    {
      view = close_in_on_marks (picture->map, &subject);
      subject.view = &view;
    }

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, room.x, room.y, room.width, room.height);
  cairo_clip (canvas->cr);
  cairo_translate (canvas->cr, room.x, room.y);
  cairo_scale (canvas->cr, zoom, zoom);
  if (picture->find_action)
    close_in_on_action (picture, &subject, canvas->cr);
  cairo_save (canvas->cr);
  if (slide->drawing && (parts & PART_BACKDROP))
    chb_bout_drawing_draw_backdrop (slide->drawing, canvas->cr, &subject.palette, subject.width,
                                    subject.height);
  cairo_restore (canvas->cr);
  if (slide->drawing && (parts & PART_SUBJECT))
    chb_bout_drawing_draw (slide->drawing, slide->step, time, canvas->cr, layout, &subject.palette,
                           subject.width, subject.height);
  else if (!slide->drawing)
    picture->draw (&subject, canvas->cr, layout);
  cairo_restore (canvas->cr);
  cairo_new_path (canvas->cr);
}

static void
draw_band (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  cairo_rectangle_t band = { CHB_SLIDE_MARGIN, BAND_TOP, FULL_WIDTH, BAND_HEIGHT };
  cairo_rectangle_t words = { band.x + 22, band.y, band.width - 44, band.height };
  g_autofree char *asking = NULL;

  if (slide->verdict)
    {
      chb_slide_fill (canvas, (ChbInk){ 0.5, 0.09, 0.13, 1 }, band);
      chb_slide_write (canvas, slide->verdict, (ChbTextStyle){ 44, &chb_ivory, PANGO_ALIGN_CENTER, TRUE },
                       words);
    }
  else if (slide->who)
    {
      asking = slide->question && g_str_has_prefix (slide->question, slide->who)
                   ? g_strdup (slide->question)
                   : chb_text_join (slide->who, slide->question ? slide->question : "");
      chb_slide_fill (canvas, chb_gilt, band);
      words.width -=
          24
          + chb_slide_write (
              canvas, slide->options ? slide->options : slide->dice,
              (ChbTextStyle){ slide->options ? 34 : 52, &chb_night, PANGO_ALIGN_RIGHT, !slide->options },
              (cairo_rectangle_t){ words.x + 0.4 * words.width, words.y, 0.6 * words.width, words.height });
      chb_slide_write (canvas, asking, (ChbTextStyle){ 40, &chb_night }, words);
    }
}

/* The herald's line, and what he remembers. */
static void
draw_words (const ChbSlideCanvas *canvas, const ChbSlide *slide, cairo_rectangle_t box)
{
  cairo_rectangle_t below = box;

  if (slide->headline && *slide->headline && slide->text && *slide->text)
    {
      box.height *= 0.6;
      below.y += box.height;
      below.height -= box.height;
    }
  chb_slide_write (canvas, slide->headline,
                   (ChbTextStyle){ box.width > MAP_WIDTH ? 38 : 32, &chb_ivory, PANGO_ALIGN_CENTER }, box);
  chb_slide_write (canvas, slide->text, (ChbTextStyle){ 32, &chb_gilt, PANGO_ALIGN_CENTER, .italic = TRUE },
                   below);
}

/* In a corner above the picture. */
static void
draw_contestant (const ChbSlideCanvas *canvas, const ChbSlideItem *item, gboolean is_right)
{
  const double top = 94, height = 80, indent = 88, width = FULL_WIDTH / 2 - indent - 16;
  PangoAlignment alignment = is_right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
  double x = is_right ? CHB_SLIDE_WIDTH - CHB_SLIDE_MARGIN - indent - width : CHB_SLIDE_MARGIN + indent;
  gboolean has_detail = item->detail && *item->detail;

  chb_slide_draw_likeness (
      canvas, item, is_right ? CHB_SLIDE_WIDTH - CHB_SLIDE_MARGIN - 34 : CHB_SLIDE_MARGIN + 34, top, height);
  chb_slide_write (canvas, item->name, (ChbTextStyle){ 40, chb_slide_ink_of (item), alignment, TRUE },
                   (cairo_rectangle_t){ x, top - 2, width, has_detail ? 50 : height });
  chb_slide_write (canvas, item->detail,
                   (ChbTextStyle){ CHB_SLIDE_LEAST_TYPE, &chb_pewter, alignment, .italic = TRUE },
                   (cairo_rectangle_t){ x, top + 46, width, 34 });
}

static void
draw_face_to_face (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  double y = slide->who || slide->verdict ? 120 : 150;

  for (guint i = 0; i < slide->items->len; i++)
    chb_slide_draw_figure (canvas, chb_slide_item (slide, i),
                           (cairo_rectangle_t){ slide->items->len == 1 ? 360 : 50 + 620.0 * i, y, 560, 400 });
  if (slide->items->len == 2)
    chb_slide_draw_lances (canvas, CHB_SLIDE_WIDTH / 2, y + 140, 200);
}

cairo_rectangle_t
chb_slide_picture_room (const ChbSlide *slide)
{
  if (slide->kind == CHB_SLIDE_FIELD)
    return (cairo_rectangle_t){ CHB_SLIDE_MARGIN, MAP_TOP, MAP_WIDTH, BAND_TOP - 12 - MAP_TOP };
  if (!slide->picture->motion)
    return (cairo_rectangle_t){ 190, 184, CHB_SLIDE_WIDTH - 380, 348 };
  return (cairo_rectangle_t){ 0, 80, CHB_SLIDE_WIDTH, 452 };
}

void
chb_paint_motion (const ChbSlideCanvas *canvas, const ChbSlide *slide, double time)
{
  draw_picture (canvas, slide, PART_SUBJECT, time);
}

void
chb_paint_bout (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  gboolean has_band = slide->who || slide->verdict;

  chb_slide_draw_heading (canvas, slide);
  if (!slide->picture)
    draw_face_to_face (canvas, slide);
  else
    {
      /* A picture that moves names its own. */
      for (guint i = 0; i < slide->items->len && !slide->picture->motion; i++)
        draw_contestant (canvas, chb_slide_item (slide, i), i > 0);
      draw_picture (canvas, slide, canvas->is_in_suspense ? PART_BACKDROP : PART_BACKDROP | PART_SUBJECT,
                    slide->seconds);
    }
  if (canvas->is_in_suspense)
    return;
  draw_words (canvas, slide, (cairo_rectangle_t){ CHB_SLIDE_MARGIN, 535, FULL_WIDTH, has_band ? 90 : 150 });
  draw_band (canvas, slide);
}

void
chb_paint_field (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  double x = slide->picture ? CHB_SLIDE_MARGIN + MAP_WIDTH + 24 : 340;
  double width = slide->picture ? CHB_SLIDE_WIDTH - CHB_SLIDE_MARGIN - x : 600;

  chb_slide_draw_heading (canvas, slide);
  if (slide->picture)
    draw_picture (canvas, slide, canvas->is_in_suspense ? PART_BACKDROP : PART_BACKDROP | PART_SUBJECT,
                  slide->seconds);
  CHB_FOREACH_SIDE (side)
    {
      gboolean is_measured = slide->picture && slide->picture->map;
      ChbInk lettering = is_measured ? chb_map_side_lettering (side) : chb_white;
      cairo_rectangle_t box = { x, MAP_TOP + 68.0 * side, width, 60 };

      chb_slide_fill (canvas, is_measured ? chb_map_side_ink (side) : chb_side_inks[side], box);
      chb_slide_write (canvas, chb_slide_item (slide, side)->name,
                       (ChbTextStyle){ 34, &lettering, PANGO_ALIGN_CENTER, TRUE },
                       (cairo_rectangle_t){ box.x + 8, box.y, box.width - 16, box.height });
    }
  if (canvas->is_in_suspense)
    return;
  draw_words (canvas, slide, (cairo_rectangle_t){ x, MAP_TOP + 144, width, BAND_TOP - MAP_TOP - 160 });
  draw_band (canvas, slide);
}
