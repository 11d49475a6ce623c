#include "app/widgets/chb-wrapping.h"

static GtkLayoutManager *
own_layout (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "own-layout");
}

static GtkSizeRequestMode
height_follows_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_layout_manager_measure (own_layout (widget), widget, orientation,
                              orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                              minimum_baseline, natural_baseline);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_layout_manager_allocate (own_layout (widget), widget, width, height, baseline);
}

void
chb_box_ignore_height (GtkBox *box)
{
  g_object_set_data_full (G_OBJECT (box), "own-layout",
                          g_object_ref (gtk_widget_get_layout_manager (GTK_WIDGET (box))), g_object_unref);
  gtk_widget_set_layout_manager (GTK_WIDGET (box),
                                 gtk_custom_layout_new (height_follows_width, measure, allocate));
}

void
chb_box_wrap_quickly (GtkBox *box, int characters)
{
  chb_box_ignore_height (box);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      gtk_label_set_width_chars (GTK_LABEL (child), characters);
}
