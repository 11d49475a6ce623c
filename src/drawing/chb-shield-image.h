/* A picture of the GM's that stands for arms, on a shield of 100 by 120. Its code is interned. */
#pragma once

#include "drawing/chb-shield-canvas.h"

/* Whether its lower corners are clear, as on a picture of a whole shield. Such a one is shown as it is, and
 * any other is cut to the shield's shape. */
gboolean chb_shield_image_has_own_shape (const char *code);

/* @height is that of the shield on the screen or the page, which decides how finely it is painted. */
void chb_shield_image_put (const char *code, const ChbCanvas *canvas, double height);
