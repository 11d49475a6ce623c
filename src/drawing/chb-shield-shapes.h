/* The shield, its divisions and the ordinaries. A shield is 100 wide and 120 high, from its top left corner.
 * The shapes run on well past its edge, which trims them. */
#pragma once

#include "drawing/chb-outline.h"
#include "rules/heraldry/chb-design.h"

#define CHB_BEND_DEGREES 49.1

/* Where one of a group's bars, pallets, bends or chevrons lies. */
typedef struct
{
  double offset; /* of its middle from where a single one's is: down, or to dexter */
  double width;
} ChbStripe;

ChbOutline *chb_shape_shield (void);
/* How far the shield reaches each way from its middle at that depth. */
double chb_shield_half_width (double y);
/* The part that has the second tincture. */
ChbOutline *chb_shape_division (const ChbFill *fill);

/* One of the upturned bells of vair, 1 by 1 below the middle of its top. */
ChbOutline *chb_shape_vair_bell (void);

ChbStripe chb_stripe_of (const ChbPanel *panel, const ChbChargeGroup *group, int index);
/* The middle of a label's point, across the shield. */
double chb_label_point_x (const ChbChargeGroup *label, int index);
/* The @index-th of a group's ordinaries, wider on each side by @margin. */
ChbOutline *chb_shape_ordinary (const ChbPanel *panel, const ChbChargeGroup *group, int index, double margin);
