#include <glib/gi18n-lib.h>

#include "drawing/chb-shield-painter.h"
#include "report/screen/chb-slide-layouts.h"

#define TOP 104.0
#define BOTTOM 684.0
#define ROWS 7
#define GAP 8.0
#define INSET 14.0
#define FULL_WIDTH (CHB_SLIDE_WIDTH - 2 * CHB_SLIDE_MARGIN)

static gboolean
has_shields (const ChbSlide *slide)
{
  for (guint i = 0; i < slide->items->len; i++)
    if (chb_slide_item (slide, i)->bearing.kind != CHB_BEARING_NONE)
      return TRUE;
  return FALSE;
}

static gboolean
has_places (const ChbSlide *slide)
{
  return slide->items->len > 0 && chb_slide_item (slide, slide->items->len - 1)->place > 0;
}

/* A player character has a gilt edge. */
static void
draw_item (const ChbSlideCanvas *canvas, const ChbSlide *slide, guint index, cairo_rectangle_t box)
{
  const ChbSlideItem *item = chb_slide_item (slide, index);
  const ChbInk *ink = chb_slide_ink_of (item);
  double shield = MIN (58, box.height - 12);
  double number = has_places (slide) ? 62 : 0;
  double indent = number + (has_shields (slide) ? shield * CHB_SHIELD_ASPECT + INSET : 0);
  g_autofree char *place = item->place > 0 ? g_strdup_printf ("%d", item->place) : NULL;
  cairo_rectangle_t words = { box.x + INSET + indent, box.y, box.width - 2 * INSET - indent, box.height };
  double figure;

  chb_slide_fill (canvas, item->emphasis == CHB_EMPHASIS_LIT ? chb_glow : chb_panel, box);
  if (item->is_player)
    chb_slide_fill (canvas, chb_gilt, (cairo_rectangle_t){ box.x, box.y, 6, box.height });
  chb_slide_write (canvas, place, (ChbTextStyle){ 34, ink, PANGO_ALIGN_CENTER, TRUE },
                   (cairo_rectangle_t){ box.x + 8, box.y, number, box.height });
  chb_slide_draw_shield (canvas, item, box.x + INSET + number, box.y + (box.height - shield) / 2, shield);
  figure = chb_slide_write (
      canvas, item->figure,
      (ChbTextStyle){ box.width > 600 ? 38 : 30, item->emphasis == CHB_EMPHASIS_FADED ? ink : &chb_gilt,
                      PANGO_ALIGN_RIGHT },
      (cairo_rectangle_t){ words.x + words.width / 2, words.y, words.width / 2, words.height });
  words.width -= figure > 0 ? figure + INSET : 0;
  if (item->detail)
    {
      words.height = box.height * 0.56;
      chb_slide_write (
          canvas, item->detail, (ChbTextStyle){ CHB_SLIDE_LEAST_TYPE, &chb_pewter, .italic = TRUE },
          (cairo_rectangle_t){ words.x, box.y + box.height * 0.52, words.width, box.height * 0.44 });
    }
  chb_slide_write (canvas, item->name,
                   (ChbTextStyle){ item->detail      ? 31
                                   : box.width > 600 ? 40
                                                     : 34,
                                   ink },
                   words);
}

/* So many rows stand in the middle of the room that there is. */
static cairo_rectangle_t
row_of (guint row, guint n_rows, double x, double width)
{
  double pitch = (BOTTOM - TOP) / ROWS;

  return (cairo_rectangle_t){ x, TOP + pitch * (row + (ROWS - n_rows) / 2.0), width, pitch - GAP };
}

static void
draw_frame (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  g_autofree char *page =
      slide->n_pages > 1 ? g_strdup_printf (_ ("Page %d of %d"), slide->page + 1, slide->n_pages) : NULL;

  chb_slide_draw_heading (canvas, slide);
  chb_slide_write (canvas, page, (ChbTextStyle){ CHB_SLIDE_LEAST_TYPE, &chb_pewter, PANGO_ALIGN_CENTER },
                   (cairo_rectangle_t){ CHB_SLIDE_MARGIN, BOTTOM - 4, FULL_WIDTH, 32 });
  chb_slide_write (canvas, slide->text, (ChbTextStyle){ 44, &chb_ivory, PANGO_ALIGN_CENTER, .italic = TRUE },
                   (cairo_rectangle_t){ 200, TOP, CHB_SLIDE_WIDTH - 400, BOTTOM - TOP });
}

void
chb_paint_list (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  guint count = slide->items->len;
  guint n_columns = count > ROWS ? 2 : 1, n_rows = (count + n_columns - 1) / n_columns;
  double width = n_columns == 2 ? FULL_WIDTH / 2 - GAP : 0.7 * FULL_WIDTH;

  draw_frame (canvas, slide);
  for (guint i = 0; i < count; i++)
    draw_item (canvas, slide, i,
               row_of (i % n_rows, n_rows,
                       n_columns == 1 ? (CHB_SLIDE_WIDTH - width) / 2
                       : i < n_rows   ? CHB_SLIDE_MARGIN
                                      : CHB_SLIDE_WIDTH / 2 + GAP,
                       width));
}

void
chb_paint_pairs (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  const double between = 84, width = (FULL_WIDTH - between) / 2;
  guint n_rows = slide->items->len / 2;

  draw_frame (canvas, slide);
  for (guint row = 0; row < n_rows; row++)
    {
      cairo_rectangle_t middle = row_of (row, n_rows, CHB_SLIDE_MARGIN + width, between);

      draw_item (canvas, slide, 2 * row, row_of (row, n_rows, CHB_SLIDE_MARGIN, width));
      draw_item (canvas, slide, 2 * row + 1, row_of (row, n_rows, middle.x + between, width));
      chb_slide_draw_lances (canvas, middle.x + between / 2, middle.y + middle.height / 2, 46);
    }
}

void
chb_paint_tree (const ChbSlideCanvas *canvas, const ChbSlide *slide)
{
  const double between = 36, height = 64;
  guint n_first = slide->items->len / 2 + 1, n_columns = g_bit_storage (n_first) - 1, index = 0;
  double width = MIN (520, (FULL_WIDTH + between) / n_columns - between);
  double x = (CHB_SLIDE_WIDTH + between - n_columns * (width + between)) / 2;

  draw_frame (canvas, slide);
  for (guint count = n_first; count >= 2; count /= 2)
    {
      double pitch = (BOTTOM + 12 - TOP) / count;

      for (guint i = 0; i < count; i++)
        {
          double y = TOP + pitch * (i + 0.5), joint = y + (i % 2 ? -pitch : pitch) / 2;
          gboolean has_won = chb_slide_item (slide, index)->emphasis == CHB_EMPHASIS_LIT;

          draw_item (canvas, slide, index++, (cairo_rectangle_t){ x, y - height / 2, width, height });
          if (count == 2)
            continue;
          cairo_move_to (canvas->cr, x + width, y);
          cairo_rel_line_to (canvas->cr, between / 2, 0);
          cairo_line_to (canvas->cr, x + width + between / 2, joint);
          cairo_rel_line_to (canvas->cr, between / 2, 0);
          chb_ink_use (canvas->cr, has_won ? chb_gilt : (ChbInk){ 1, 1, 1, 0.25 });
          cairo_set_line_width (canvas->cr, has_won ? 3 : 2);
          cairo_stroke (canvas->cr);
        }
      if (count == 2)
        chb_slide_draw_lances (canvas, x + width / 2, TOP + pitch, 130);
      x += width + between;
    }
}
