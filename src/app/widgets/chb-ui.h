/* Small things that every page needs. */
#pragma once

#include <adwaita.h>

#include "model/store/chb-campaign.h"

/* @classes are CSS classes separated by spaces, or NULL. The text wraps, and is never markup. */
GtkWidget *chb_label_new (const char *text, const char *classes);
/* Takes the markup. Its links open the record that they name. */
GtkWidget *chb_markup_label_new (char *markup, const char *classes);
void chb_label_follow_links (GtkLabel *label);
/* While it is ellipsized, its tooltip is its whole text. */
void chb_label_tell_when_cut (GtkLabel *label);
/* Markup for @text as a link to a record; plain text if @id names none. */
char *chb_link (ChbId id, const char *text);
/* Takes the text. */
void chb_label_take_text (GtkLabel *label, char *text);

/* Hides the label while it has no text. */
void chb_label_set_line (GtkLabel *label, const char *text);

void chb_set_class (gpointer widget, const char *css_class, gboolean on);
void chb_set_accessible_name (gpointer widget, const char *name);
/* For a refresh: GTK asks the display where the pointer is each time that a tooltip is set. */
void chb_set_tooltip (gpointer widget, const char *text);

/* Both keep the focus's place, as chb_keep_focus() does. */
void chb_box_clear (GtkBox *box);
void chb_list_clear (GtkListBox *list);

/* A button or a menu item for one of the acts of chb-acts.h, on @record. */
GtkWidget *chb_act_button_new (const char *label, const char *act, gconstpointer record);
void chb_act_button_set (gpointer button, const char *act, gconstpointer record);

/* The same, and insensitive unless it @can be done. */
void chb_act_button_offer (gpointer button, const char *act, gconstpointer record, gboolean can);
void chb_menu_add_act (GMenu *menu, const char *label, const char *act, gconstpointer record);
/* The popover is made when it is opened. With no items, or no @menu, the button is insensitive. */
void chb_menu_button_offer (GtkMenuButton *button, GMenu *menu);
/* Takes the menu. */
GtkWidget *chb_menu_button_new (GMenu *menu, const char *name);

/* A drop-down whose first choice is @all, and whose others are the @terms. */
GtkDropDown *chb_term_filter_new (const char *name, const char *all, const ChbTerm *terms);

/* Gives it the @labels, unless it has the same already. Returns whether it did. */
gboolean chb_drop_down_offer (GtkDropDown *drop_down, GtkStringList *labels);

/* A list row of plain text. @subtitle may be NULL. With a @target, activating it shows that record. */
AdwActionRow *chb_row_new (const char *title, const char *subtitle, gconstpointer target);
void chb_row_add_suffix (AdwActionRow *row, GtkWidget *suffix);

/* The window that @widget is in, or that its dialog belongs to. The functions below reach it. */
GtkWidget *chb_main_window_of (gpointer widget);
void chb_toast (gpointer widget, const char *text);
/* With an Undo button. */
void chb_toast_done (gpointer widget, const char *text);
/* Shows the error, if there is one, and returns whether there was none. */
gboolean chb_went_well (gpointer widget, const GError *error);
/* Says why not, if secrets are hidden, and returns whether they are shown. */
gboolean chb_check_secrets_shown (gpointer widget, gconstpointer record);
void chb_show (gpointer widget, gconstpointer record);

/* Turns @widget's window to the preview of a ledger with just these @rows, which are records or ChbPurses.
 * With NULL it is the whole report. A report by event takes the event as its one row, and one that needs a
 * reader takes him. */
void chb_show_report (gpointer widget, const char *key, GListModel *rows);
