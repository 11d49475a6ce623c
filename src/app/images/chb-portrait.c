#include "app/images/chb-portrait.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chb-ui.h"
#include "drawing/chb-image.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-portraits.h"

#define SHEET_HEIGHT 64
#define LARGE_HEIGHT 280

struct _ChbPortrait
{
  GtkWidget parent_instance;

  cairo_surface_t *image;
  int height;
};

G_DEFINE_FINAL_TYPE (ChbPortrait, chb_portrait, GTK_TYPE_WIDGET)

static const char *
code_of (gconstpointer subject)
{
  return chb_viewer_portrait (chb_screen_viewer (subject), subject);
}

static void
chb_portrait_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                      int *minimum_baseline, int *natural_baseline)
{
  const ChbPortrait *self = CHB_PORTRAIT (widget);
  double aspect =
      orientation == GTK_ORIENTATION_HORIZONTAL && self->image ? chb_image_frame_aspect (self->image) : 1;

  *minimum = *natural = (int) (self->height * aspect);
}

static void
chb_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (CHB_PORTRAIT (widget)->image)
    chb_image_paint (CHB_PORTRAIT (widget)->image, cr, (cairo_rectangle_t){ 0, 0, width, height });
  cairo_destroy (cr);
}

static void
chb_portrait_finalize (GObject *object)
{
  g_clear_pointer (&CHB_PORTRAIT (object)->image, cairo_surface_destroy);
  G_OBJECT_CLASS (chb_portrait_parent_class)->finalize (object);
}

static void
chb_portrait_class_init (ChbPortraitClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_portrait_finalize;
  GTK_WIDGET_CLASS (klass)->measure = chb_portrait_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = chb_portrait_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "portrait");
}

static void
chb_portrait_init (ChbPortrait *self)
{
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                NULL);
}

GtkWidget *
chb_portrait_new (gconstpointer subject, int height)
{
  ChbPortrait *self = g_object_new (CHB_TYPE_PORTRAIT, NULL);
  g_autofree char *name =
      g_strdup_printf (_ ("Portrait of %s"), chb_shown_name_of (chb_campaign_of (subject), chb_id (subject)));

  self->image = chb_image_decode (code_of (subject));
  self->height = height;
  chb_set_accessible_name (self, name);
  gtk_widget_set_visible (GTK_WIDGET (self), self->image != NULL);
  return GTK_WIDGET (self);
}

static void
make_popover (GtkMenuButton *button, gpointer subject)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuItem) picture = g_menu_item_new (NULL, NULL);
  GtkWidget *popover;

  if (!chb_campaign_of (subject) || gtk_menu_button_get_popover (button))
    return;
  g_menu_item_set_attribute (picture, "custom", "s", "picture");
  g_menu_append_item (menu, picture);
  if (chb_viewer_sees_secrets (chb_screen_viewer (subject)))
    {
      chb_menu_add_act (menu, _ ("_Choose a Portrait…"), "act.choose-portrait", subject);
      chb_menu_add_act (menu, _ ("_Paste a Portrait"), "act.paste-portrait", subject);
      if (*code_of (subject))
        chb_menu_add_act (menu, _ ("_Remove the Portrait"), "act.remove-portrait", subject);
    }
  popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_popover_menu_add_child (GTK_POPOVER_MENU (popover), chb_portrait_new (subject, LARGE_HEIGHT),
                              "picture");
  gtk_menu_button_set_popover (button, popover);
}

void
chb_portrait_button_show (GtkMenuButton *button, gconstpointer subject)
{
  gboolean has_one = *code_of (subject) != '\0';

  gtk_widget_set_visible (GTK_WIDGET (button),
                          has_one || chb_viewer_sees_secrets (chb_screen_viewer (subject)));
  gtk_widget_set_valign (GTK_WIDGET (button), has_one ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  chb_set_class (button, "portrayed", has_one);
  chb_set_tooltip (button, _ ("Portrait"));
  chb_set_accessible_name (button, _ ("Portrait"));
  gtk_menu_button_set_has_frame (button, FALSE);
  gtk_menu_button_set_child (button, has_one ? chb_portrait_new (subject, SHEET_HEIGHT)
                                             : gtk_image_new_from_icon_name ("camera-photo-symbolic"));
  gtk_menu_button_set_create_popup_func (button, make_popover, g_object_ref ((gpointer) subject),
                                         g_object_unref);
  gtk_menu_button_set_popover (button, NULL);
}
