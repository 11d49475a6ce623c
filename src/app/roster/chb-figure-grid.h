/* A person's attributes or his skills, as editors in a grid. Edits take effect as they are typed. */
#pragma once

#include "app/widgets/chb-editor.h"
#include "model/records/chb-knight.h"

#define CHB_TYPE_FIGURE_GRID (chb_figure_grid_get_type ())
G_DECLARE_FINAL_TYPE (ChbFigureGrid, chb_figure_grid, CHB, FIGURE_GRID, GtkGrid)

void chb_figure_grid_show (ChbFigureGrid *self, ChbKnight *person, gboolean attributes);
/* Ends an edit that is under way. */
void chb_figure_grid_settle (ChbFigureGrid *self);

/* Puts an editor under its caption, after those that @grid has. Returns the caption. */
GtkWidget *chb_grid_add_figure (GtkGrid *grid, const char *caption, ChbEditor *editor);
