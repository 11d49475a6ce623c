#include "app/realm/chb-realm-sheet.h"

#include <glib/gi18n.h>

#include "app/journal/chb-entry-rows.h"
#include "app/realm/chb-realm-trees.h"
#include "app/widgets/chb-shield.h"
#include "app/widgets/chb-wrapping.h"
#include "base/chb-text.h"
#include "play/chb-titles.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"

struct _ChbRealmSheet
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkWidget *arms_button;
  ChbShield *shield;
  GtkLabel *name, *blazon, *summary;
  GtkMenuButton *menu;
  GtkScrolledWindow *scroller;
  GtkBox *body;

  ChbId record;
};

G_DEFINE_FINAL_TYPE (ChbRealmSheet, chb_realm_sheet, CHB_TYPE_PAGE)

/* @format has one %s, for a link to him. It adds nothing if he is unknown. */
#define ADD_PERSON(text, format, about, id)                                                                  \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *link = link_to ((about), (id));                                                         \
                                                                                                             \
    if (link)                                                                                                \
      g_string_append_printf (chb_text_separate ((text), " · "), (format), link);                            \
  }                                                                                                          \
  G_STMT_END

static char *
link_to (gconstpointer about, ChbId id)
{
  const ChbViewer *viewer = chb_screen_viewer (about);
  const ChbKnight *person = chb_viewer_if_known (viewer, CHB_FIND (ChbKnight, chb_campaign_of (about), id));

  return person ? chb_link (id, chb_viewer_styled_name (viewer, person)) : NULL;
}

static void
show_house (ChbRealmSheet *self, const ChbHouse *house, GString *summary, GMenu *menu)
{
  const char *notes = chb_viewer_note (chb_screen_viewer (house), house->notes);

  gtk_label_set_text (self->name, chb_house_title (house));
  ADD_PERSON (summary, _ ("Headed by %s"), house, house->head);
  chb_draw_family (self->body, house);
  if (*notes)
    gtk_box_append (self->body, chb_label_new (notes, "later"));
  chb_list_entries_about (self->body, house);
  chb_menu_add_act (menu, _ ("_List Its People"), "act.list-people", house);
  chb_menu_add_act (menu, _ ("Write in the _Journal…"), "act.write-entry", house);
  chb_menu_add_act (menu, _ ("Change the _Head…"), "act.change-head", house);
  chb_menu_add_act (menu, _ ("Edit the _Name and Notes…"), "act.rename", house);
}

static void
show_fief (ChbRealmSheet *self, const ChbFief *fief, GString *summary, GMenu *menu)
{
  const ChbKnight *holder = chb_viewer_if_known (chb_screen_viewer (fief), chb_fief_holder (fief));
  g_autofree char *seat = g_markup_escape_text (chb_text_isolate (fief->seat), -1);

  gtk_label_set_text (self->name, chb_fief_title (fief));
  if (*seat)
    g_string_append_printf (summary, _ ("Seat at %s"), seat);
  ADD_PERSON (summary, _ ("Held by %s"), fief, chb_id (holder));
  ADD_PERSON (summary, _ ("In the hand of %s"), fief, chb_fief_holder (fief) ? 0 : fief->keeper);
  chb_draw_tenure (self->body, fief);
  chb_menu_add_act (menu, _ ("Edit the _Name and Seat…"), "act.rename", fief);
}

static void
chb_realm_sheet_refresh (ChbPage *page)
{
  ChbRealmSheet *self = CHB_REALM_SHEET (page);
  gconstpointer record = chb_campaign_find (chb_page_campaign (self), self->record);
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *blazon = NULL;
  ChbBearing bearing;

  chb_box_clear (self->body);
  if (!self->record || !record)
    {
      gtk_stack_set_visible_child_name (self->stack,
                                        chb_realm_exists (chb_page_campaign (self)) ? "nothing" : "empty");
      return;
    }
  gtk_stack_set_visible_child_name (self->stack, "record");
  if (chb_kind (record) == CHB_KIND_HOUSE)
    show_house (self, record, summary, menu);
  else
    show_fief (self, record, summary, menu);
  bearing = chb_viewer_bearing_of (chb_screen_viewer (record), record);
  blazon = chb_bearing_describe (&bearing);
  chb_shield_show (self->shield, &bearing);
  chb_label_set_line (self->blazon, bearing.kind == CHB_BEARING_COAT ? blazon : "");
  gtk_label_set_markup (self->summary, summary->str);
  chb_act_button_set (self->arms_button, "act.edit-arms", record);
  chb_menu_add_act (menu, _ ("Change the _Arms…"), "act.edit-arms", record);
  chb_menu_button_offer (self->menu, menu);
}

static void
chb_realm_sheet_class_init (ChbRealmSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_realm_sheet_refresh;
  g_type_ensure (CHB_TYPE_SHIELD);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("realm-sheet"));
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, arms_button);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, shield);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, name);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, blazon);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChbRealmSheet, body);
}

static void
chb_realm_sheet_init (ChbRealmSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_follow_links (self->summary);
  chb_box_ignore_height (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->summary))));
}

void
chb_realm_sheet_set_record (ChbRealmSheet *self, gconstpointer record)
{
  if (self->record == chb_id (record))
    return;
  self->record = chb_id (record);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  chb_page_invalidate (self);
}
