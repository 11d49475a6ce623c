#include "drawing/chb-cast.h"
#include "drawing/chb-picture.h"
#include "drawing/chb-shield-painter.h"
#include "events/joust/chb-joust-event.h"
#include "events/joust/rules/chb-joust.h"

#define SECONDS 2.0

static double
measure (const ChbPictureInput *subject)
{
  for (guint i = subject->lines->len; i-- > 0;)
    {
      int code = g_array_index (subject->lines, ChbLine, i).code;

      if (code == CHB_JOUST_PASS || code == CHB_FOOT_ROUND)
        break;
      if (code == CHB_CODE_RESULT || code == CHB_JOUST_KNEES || code == CHB_JOUST_CRASH)
        return SECONDS;
    }
  return 0;
}

static void
draw_backdrop (const ChbPictureInput *subject, cairo_t *cr)
{
  chb_ink_fill (cr, chb_grass, (cairo_rectangle_t){ 0, 0, subject->width, subject->height });
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  double size = subject->height / 3, run = (subject->width / 2 - size) * subject->time / SECONDS;

  chb_shield_paint (&subject->cast->bearing[CHB_SIDE_A], cr, run, size, size);
  chb_shield_paint (&subject->cast->bearing[CHB_SIDE_B], cr, subject->width - size - run, size, size);
}

static const ChbMotion motion = { measure, draw_backdrop };

const ChbPicture chb_joust_picture = { draw, .motion = &motion };
