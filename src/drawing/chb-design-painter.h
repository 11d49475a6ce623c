/* Paints what a blazon describes on a shield of 100 by 120, without the shield's edge. */
#pragma once

#include "drawing/chb-shield-canvas.h"
#include "rules/heraldry/chb-design.h"

void chb_design_paint (const ChbDesign *design, const ChbCanvas *canvas);
/* The same, out to the corners. */
void chb_design_paint_banner (const ChbDesign *design, const ChbCanvas *canvas);
