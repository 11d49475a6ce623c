#include "events/melee/chb-encounter-picture.h"

#include <glib/gi18n-lib.h>

#include "drawing/chb-shield-painter.h"
#include "events/melee/rules/chb-melee.h"

#define HEIGHT_SHARE 0.36
#define ASPECT 2.6
/* The panel's height, in lines of its text. */
#define ROWS 8.0

typedef struct
{
  const ChbPictureInput *subject;
  cairo_t *cr;
  PangoLayout *layout;
  cairo_rectangle_t box;
  double row;
} Panel;

static void
show (const Panel *self, const char *text, double middle, double width, double top_row, double scale,
      PangoWeight weight)
{
  chb_ink_set_font (self->layout, self->subject->palette.font, weight, PANGO_STYLE_NORMAL,
                    scale * self->row / self->subject->palette.row_height);
  chb_ink_use (self->cr, chb_white);
  chb_ink_show_text (self->cr, self->layout, text,
                     (cairo_rectangle_t){ self->box.x + (middle - width / 2) * self->box.width,
                                          self->box.y + top_row * self->row, width * self->box.width,
                                          scale * self->row },
                     PANGO_ALIGN_CENTER);
}

/* @middle is a share of the panel's width. */
static void
draw_knight (const Panel *self, const ChbPictureMan *knight, double middle)
{
  g_autofree char *sum = chb_money_describe (knight->ransom);
  g_autofree char *ransom = g_strdup_printf (_ ("Ransom %s"), sum);
  double height = 4.6 * self->row, x = self->box.x + middle * self->box.width;

  if (chb_shield_has_outline (&knight->bearing))
    {
      chb_shield_trace (self->cr, x - height * CHB_SHIELD_ASPECT / 2, self->box.y + 0.5 * self->row, height);
      chb_ink_fill_and_stroke (self->cr, chb_white, chb_white, 0.25 * self->row);
    }
  chb_shield_paint (&knight->bearing, self->cr, x - height * CHB_SHIELD_ASPECT / 2,
                    self->box.y + 0.5 * self->row, height);
  show (self, knight->name, middle, 0.47, 5.2, 1.1, PANGO_WEIGHT_BOLD);
  show (self, ransom, middle, 0.47, 6.3, 1, PANGO_WEIGHT_NORMAL);
  chb_ink_fill (self->cr, chb_side_inks[knight->side],
                (cairo_rectangle_t){ x - 0.2 * self->box.width, self->box.y + 7.5 * self->row,
                                     0.4 * self->box.width, 0.22 * self->row });
}

/* The score, or the odds before it has begun. */
static void
draw_middle (const Panel *self, const ChbLine *question)
{
  ChbExchangeFigures exchange = CHB_FIGURES_AS (ChbExchangeFigures, question->figures);
  ChbOfferFigures offer = CHB_FIGURES_AS (ChbOfferFigures, question->figures);
  gboolean is_offer = question->kind == CHB_LINE_CHOICE;
  g_autofree char *figures = is_offer ? g_strdup_printf (_ ("%d%% – %d%%"), offer.wins, offer.loses)
                                      : g_strdup_printf (_ ("%d – %d"), exchange.score, exchange.foes_score);
  g_autofree char *caption =
      is_offer ? g_strdup (_ ("to take the other"))
               : g_strdup_printf (_ ("exchange %d of %d"), exchange.exchange, exchange.exchanges);

  if (question->code == CHB_MELEE_SEARCH)
    return;
  show (self, figures, 0.5, 0.34, 1.4, is_offer ? 1.3 : 2, PANGO_WEIGHT_BOLD);
  show (self, caption, 0.5, 0.34, is_offer ? 2.8 : 3.3, 0.9, PANGO_WEIGHT_NORMAL);
}

gboolean
chb_encounter_is_asked (const ChbPictureInput *subject)
{
  return subject->question && subject->question->code >= CHB_MELEE_SEARCH && subject->pair[0].name
         && subject->pair[1].name;
}

void
chb_encounter_draw (const ChbPictureInput *subject, gboolean at_the_top, cairo_t *cr, PangoLayout *layout)
{
  double height = MIN (HEIGHT_SHARE * subject->height, 0.98 * subject->width / ASPECT);
  double margin = 0.03 * subject->height;
  Panel self = { subject,
                 cr,
                 layout,
                 { (subject->width - ASPECT * height) / 2,
                   at_the_top ? margin : subject->height - height - margin, ASPECT * height, height },
                 height / ROWS };

  cairo_new_path (cr);
  chb_ink_trace_rounded (cr, self.box, self.row / 2);
  chb_ink_fill_and_stroke (cr, (ChbInk){ 0.20, 0.19, 0.17, 1 }, chb_gold, 1.5);
  draw_knight (&self, &subject->pair[0], 0.24);
  draw_knight (&self, &subject->pair[1], 0.76);
  draw_middle (&self, subject->question);
}
