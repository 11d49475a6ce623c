#include "app/odds/chb-chart.h"

#include "app/widgets/chb-palette.h"

typedef struct
{
  ChbChance chance;
  gboolean is_strong;
} Bar;

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Bar *bar = data;
  ChbPalette palette = chb_palette_of (GTK_WIDGET (area));
  double end = width * chb_chance_share (bar->chance), reach = width * chb_chance_margin (bar->chance);

  palette.lines.alpha /= 3;
  chb_ink_use (cr, palette.lines);
  cairo_paint (cr);
  palette.accent.alpha = bar->is_strong ? 1 : 0.55;
  chb_ink_use (cr, palette.accent);
  cairo_rectangle (cr, 0, 0, end, height);
  cairo_fill (cr);
  if (reach == 0)
    return;
  chb_ink_use (cr, palette.text);
  cairo_set_line_width (cr, 1);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      cairo_move_to (cr, end, height / 2.0);
      cairo_rel_line_to (cr, sign * reach, 0);
      cairo_rel_move_to (cr, 0, -height / 4.0);
      cairo_rel_line_to (cr, 0, height / 2.0);
    }
  cairo_stroke (cr);
}

void
chb_chart_clear (GtkGrid *chart)
{
  while (gtk_grid_get_child_at (chart, 0, 0))
    gtk_grid_remove_row (chart, 0);
}

void
chb_chart_add (GtkGrid *chart, const char *label, ChbChance chance, gboolean is_strong)
{
  g_autofree char *text = chb_chance_describe (chance);
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "width-chars", 12, "max-width-chars", 12,
                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "width-chars", 11, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, "content-width", 80, "content-height", 16, NULL);
  int row = 0;

  while (gtk_grid_get_child_at (chart, 0, row))
    row++;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bar), draw_bar,
                                  g_memdup2 (&(Bar){ chance, is_strong }, sizeof (Bar)), g_free);
  chb_set_class (name, "heading", is_strong);
  chb_set_class (figure, "heading", is_strong);
  gtk_grid_attach (chart, name, 0, row, 1, 1);
  gtk_grid_attach (chart, bar, 1, row, 1, 1);
  gtk_grid_attach (chart, figure, 2, row, 1, 1);
}
