#include "app/widgets/chb-ui.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-wrapping.h"
#include "play/chb-viewer.h"

#define ROW_TITLE_CHARACTERS 12

GtkWidget *
chb_main_window_of (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);
  return GTK_WIDGET (window);
}

static gboolean
on_link (GtkLabel *label, const char *uri, gpointer data)
{
  gtk_widget_activate_action (chb_main_window_of (label), "act.show", "u", chb_id_parse (uri));
  return TRUE;
}

GtkWidget *
chb_label_new (const char *text, const char *classes)
{
  g_auto (GStrv) list = g_strsplit (classes ? classes : "", " ", -1);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", list, NULL);
}

GtkWidget *
chb_markup_label_new (char *markup, const char *classes)
{
  GtkWidget *label = chb_label_new ("", classes);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  chb_label_follow_links (GTK_LABEL (label));
  g_free (markup);
  return label;
}

void
chb_label_follow_links (GtkLabel *label)
{
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
}

static gboolean
on_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

void
chb_label_tell_when_cut (GtkLabel *label)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_tooltip), NULL);
}

char *
chb_link (ChbId id, const char *text)
{
  g_autofree char *target = CHB_ID_LETTER (id) != 0 ? chb_id_to_string (id) : NULL;

  return target ? g_markup_printf_escaped ("<a href=\"%s\">%s</a>", target, text)
                : g_markup_escape_text (text, -1);
}

void
chb_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

void
chb_label_set_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text && *text);
}

void
chb_set_class (gpointer widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
chb_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
chb_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
chb_box_clear (GtkBox *box)
{
  chb_keep_focus (box);
  while (gtk_widget_get_first_child (GTK_WIDGET (box)))
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

void
chb_list_clear (GtkListBox *list)
{
  chb_keep_focus (list);
  while (gtk_list_box_get_row_at_index (list, 0))
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

GtkWidget *
chb_act_button_new (const char *label, const char *act, gconstpointer record)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  chb_act_button_set (button, act, record);
  return button;
}

void
chb_act_button_set (gpointer button, const char *act, gconstpointer record)
{
  gtk_actionable_set_action_target (button, "u", chb_id (record));
  gtk_actionable_set_action_name (button, act);
}

void
chb_act_button_offer (gpointer button, const char *act, gconstpointer record, gboolean can)
{
  chb_act_button_set (button, can ? act : NULL, record);
  gtk_widget_set_sensitive (button, can);
}

void
chb_menu_add_act (GMenu *menu, const char *label, const char *act, gconstpointer record)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, act, "u", chb_id (record));
  g_menu_append_item (menu, item);
}

static void
make_menu (GtkMenuButton *button, gpointer menu)
{
  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_menu_model (button, menu);
}

void
chb_menu_button_offer (GtkMenuButton *button, GMenu *menu)
{
  if (menu && g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    gtk_menu_button_set_create_popup_func (button, make_menu, g_object_ref (menu), g_object_unref);
  else
    gtk_menu_button_set_create_popup_func (button, NULL, NULL, NULL);
  gtk_menu_button_set_popover (button, NULL);
}

GtkWidget *
chb_menu_button_new (GMenu *menu, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", name, "has-frame", FALSE, NULL);

  chb_set_accessible_name (button, name);
  chb_menu_button_offer (GTK_MENU_BUTTON (button), menu);
  g_object_unref (menu);
  return button;
}

GtkDropDown *
chb_term_filter_new (const char *name, const char *all, const ChbTerm *terms)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *const[]){ all, NULL });
  GtkDropDown *filter;

  for (const ChbTerm *term = terms; term->key; term++)
    gtk_string_list_append (labels, _ (term->label));
  filter = g_object_new (GTK_TYPE_DROP_DOWN, "model", labels, "tooltip-text", name, NULL);
  chb_set_accessible_name (filter, name);
  return filter;
}

gboolean
chb_drop_down_offer (GtkDropDown *drop_down, GtkStringList *labels)
{
  GListModel *listed = gtk_drop_down_get_model (drop_down);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (labels));
  gboolean differs = !listed || g_list_model_get_n_items (listed) != count;

  for (guint i = 0; i < count && !differs; i++)
    differs = !g_str_equal (gtk_string_list_get_string (labels, i),
                            gtk_string_list_get_string (GTK_STRING_LIST (listed), i));
  if (differs)
    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
  return differs;
}

AdwActionRow *
chb_row_new (const char *title, const char *subtitle, gconstpointer target)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  for (GtkWidget *part = gtk_widget_get_first_child (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));
       part; part = gtk_widget_get_next_sibling (part))
    if (GTK_IS_BOX (part) && gtk_widget_has_css_class (part, "title"))
      chb_box_wrap_quickly (GTK_BOX (part), ROW_TITLE_CHARACTERS);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle ? subtitle : "");
  if (target)
    {
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      chb_act_button_set (row, "act.show", target);
      adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
    }
  return row;
}

void
chb_row_add_suffix (AdwActionRow *row, GtkWidget *suffix)
{
  gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  if (GTK_IS_LABEL (suffix))
    gtk_label_set_wrap (GTK_LABEL (suffix), FALSE);
  adw_action_row_add_suffix (row, suffix);
  /* Words go before a link's arrow, which so stays in line with the others. */
  if (GTK_IS_LABEL (suffix) && GTK_IS_IMAGE (gtk_widget_get_prev_sibling (suffix)))
    gtk_widget_insert_before (suffix, gtk_widget_get_parent (suffix), gtk_widget_get_prev_sibling (suffix));
}

void
chb_toast (gpointer widget, const char *text)
{
  gtk_widget_activate_action (chb_main_window_of (widget), "win.toast", "(sb)", text, FALSE);
}

void
chb_toast_done (gpointer widget, const char *text)
{
  gtk_widget_activate_action (chb_main_window_of (widget), "win.toast", "(sb)", text, TRUE);
}

gboolean
chb_went_well (gpointer widget, const GError *error)
{
  if (error)
    chb_toast (widget, error->message);
  return error == NULL;
}

gboolean
chb_check_secrets_shown (gpointer widget, gconstpointer record)
{
  if (!chb_viewer_sees_secrets (chb_screen_viewer (record)))
    chb_toast (widget, _ ("That would show secrets. Turn off Hide Secrets first."));
  return chb_viewer_sees_secrets (chb_screen_viewer (record));
}

void
chb_show (gpointer widget, gconstpointer record)
{
  gtk_widget_activate_action (chb_main_window_of (widget), "act.show", "u", chb_id (record));
}

void
chb_show_report (gpointer widget, const char *key, GListModel *rows)
{
  g_autoptr (GVariantBuilder) ids = rows ? g_variant_builder_new (G_VARIANT_TYPE ("au")) : NULL;

  for (guint i = 0; rows && i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GObject) row = g_list_model_get_item (rows, i);

      g_variant_builder_add (ids, "u",
                             CHB_IS_PURSE (row) ? chb_purse_get_account (CHB_PURSE (row)) : chb_id (row));
    }
  gtk_widget_activate_action (widget, "win.report", "(smau)", key, ids);
}
