#include "report/screen/chb-slide-painter.h"

#include <math.h>

#include "report/screen/chb-slide-layouts.h"

static double
scale_of (double width, double height)
{
  return MIN (width / CHB_SLIDE_WIDTH, height / CHB_SLIDE_HEIGHT);
}

static ChbSlideCanvas
begin (cairo_t *cr, double width, double height)
{
  double scale = scale_of (width, height);

  cairo_save (cr);
  cairo_translate (cr, (width - scale * CHB_SLIDE_WIDTH) / 2, (height - scale * CHB_SLIDE_HEIGHT) / 2);
  cairo_scale (cr, scale, scale);
  return (ChbSlideCanvas){ cr, { chb_typesetter_new_context () } };
}

static void
end (const ChbSlideCanvas *canvas)
{
  g_object_unref (canvas->typesetter.context);
  cairo_restore (canvas->cr);
}

static void
paint_ground (ChbSlideKind kind, cairo_t *cr)
{
  chb_ink_use (cr, kind == CHB_SLIDE_BLANK || kind == CHB_SLIDE_DEATHS ? (ChbInk){ 0, 0, 0, 1 }
                   : kind == CHB_SLIDE_REPORT                          ? (ChbInk){ 0.99, 0.975, 0.94, 1 }
                                                                       : chb_dusk);
  cairo_paint (cr);
}

static void
paint_report (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  const double scale = 2.85;

  cairo_translate (canvas->cr, CHB_SLIDE_WIDTH / 2, CHB_SLIDE_HEIGHT / 2);
  cairo_scale (canvas->cr, scale, scale);
  cairo_translate (canvas->cr, -CHB_WIDE_PAGE_WIDTH / 2, -CHB_WIDE_PAGE_HEIGHT / 2);
  chb_pages_draw (slide->pages, slide->page, canvas->cr);
}

static void
paint (const ChbSlide *slide, cairo_t *cr, double width, double height, gboolean is_in_suspense)
{
  static void (*const layouts[]) (const ChbSlideCanvas *, const ChbSlide *) = {
    [CHB_SLIDE_BANNER] = chb_paint_banner,     [CHB_SLIDE_LIST] = chb_paint_list,
    [CHB_SLIDE_PAIRS] = chb_paint_pairs,       [CHB_SLIDE_TREE] = chb_paint_tree,
    [CHB_SLIDE_BOUT] = chb_paint_bout,         [CHB_SLIDE_FIELD] = chb_paint_field,
    [CHB_SLIDE_CHAMPION] = chb_paint_champion, [CHB_SLIDE_DEATHS] = chb_paint_deaths,
    [CHB_SLIDE_PERSON] = chb_paint_person,     [CHB_SLIDE_REPORT] = paint_report,
  };
  ChbSlideCanvas canvas;

  paint_ground (slide->kind, cr);
  canvas = begin (cr, width, height);
  canvas.is_in_suspense = is_in_suspense;
  if (layouts[slide->kind])
    layouts[slide->kind](&canvas, slide);
  end (&canvas);
}

void
chb_slide_paint (const ChbSlide *slide, cairo_t *cr, double width, double height)
{
  paint (slide, cr, width, height, FALSE);
}

void
chb_slide_paint_in_suspense (const ChbSlide *slide, cairo_t *cr, double width, double height)
{
  paint (slide, cr, width, height, TRUE);
}

cairo_rectangle_int_t
chb_slide_find_motion (const ChbSlide *slide, double width, double height)
{
  cairo_rectangle_t room = chb_slide_picture_room (slide);
  double scale = scale_of (width, height);

  return (cairo_rectangle_int_t){ (int) floor (width / 2 + scale * (room.x - CHB_SLIDE_WIDTH / 2)),
                                  (int) floor (height / 2 + scale * (room.y - CHB_SLIDE_HEIGHT / 2)),
                                  (int) ceil (scale * room.width) + 1, (int) ceil (scale * room.height) + 1 };
}

void
chb_slide_paint_frame (const ChbSlide *slide, cairo_t *cr, double width, double height, double time)
{
  ChbSlideCanvas canvas = begin (cr, width, height);

  chb_paint_motion (&canvas, slide, time);
  end (&canvas);
}
