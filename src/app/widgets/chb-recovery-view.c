#include "app/widgets/chb-recovery-view.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-palette.h"
#include "app/widgets/chb-ui.h"
#include "campaign/chb-recovery-course.h"
#include "drawing/chb-recovery-chart.h"

#define CHART_HEIGHT 120

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer course)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  ChbPalette palette = chb_palette_of (GTK_WIDGET (area));

  chb_recovery_chart_draw (course, cr, layout, &palette, width, height);
}

GtkWidget *
chb_recovery_view_new (gconstpointer patient)
{
  ChbRecoveryCourse *course = chb_recovery_course_new (patient);
  g_autofree char *outlook = NULL, *line = NULL;
  GtkDrawingArea *area;
  GtkWidget *box;

  if (!course)
    return NULL;
  outlook = chb_recovery_course_describe (course);
  /* Translators: a patient's open Injury Points, their injury levels, and when he should be fit */
  line = g_strdup_printf (_ ("%d IP in all, level %d. %s"), course->points[course->today - course->first],
                          course->level, outlook);
  area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_IMG, NULL);
  chb_set_accessible_name (area, _ ("Injury Points by the day"));
  gtk_drawing_area_set_draw_func (area, draw, course, g_free);
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append (GTK_BOX (box), chb_label_new (line, "caption"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (area));
  return box;
}
