/* A knight seen from the front, to aim at. Pressing a part of him emits "aimed" with its ChbZone. */
#pragma once

#include <gtk/gtk.h>

#include "rules/chb-game.h"

#define CHB_TYPE_AIM_FIGURE (chb_aim_figure_get_type ())
G_DECLARE_FINAL_TYPE (ChbAimFigure, chb_aim_figure, CHB, AIM_FIGURE, GtkDrawingArea)

void chb_aim_figure_set_zone (ChbAimFigure *self, ChbZone zone);
