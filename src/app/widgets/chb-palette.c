#include "app/widgets/chb-palette.h"

static ChbInk
theme_ink (GtkWidget *widget, const char *name, double opacity)
{
  GdkRGBA colour = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  return (ChbInk){ colour.red, colour.green, colour.blue, (double) colour.alpha * opacity };
}

ChbPalette
chb_palette_of (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  PangoFontMetrics *metrics = pango_context_get_metrics (context, NULL, NULL);
  int line = PANGO_PIXELS (pango_font_metrics_get_height (metrics));

  pango_font_metrics_unref (metrics);
  return (
      ChbPalette){ pango_context_get_font_description (context), line + 4,
                   theme_ink (widget, "window_fg_color", 1),     theme_ink (widget, "window_fg_color", 0.7),
                   theme_ink (widget, "window_fg_color", 0.25),  theme_ink (widget, "card_bg_color", 1),
                   theme_ink (widget, "accent_color", 1) };
}
