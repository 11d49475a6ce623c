#include "app/roster/chb-horse-sheet.h"

#include <glib/gi18n-lib.h>

#include "app/images/chb-portrait.h"
#include "app/journal/chb-entry-rows.h"
#include "app/roster/chb-sheet-lists.h"
#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-ui.h"
#include "app/widgets/chb-wrapping.h"
#include "base/chb-text.h"
#include "campaign/chb-horse-history.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-fighter-builder.h"

struct _ChbHorseSheet
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkLabel *name, *summary, *notes;
  GtkMenuButton *portrait, *menu;
  GtkBox *figures, *lists;
  GtkScrolledWindow *scroller;

  ChbId horse;
};

G_DEFINE_FINAL_TYPE (ChbHorseSheet, chb_horse_sheet, CHB_TYPE_PAGE)

/* As markup. */
static char *
summarise (const ChbHorse *horse)
{
  const ChbKnight *owner = chb_possession_owner (horse),
                  *borrower = chb_parent (horse) != owner ? chb_parent (horse) : NULL;
  g_autofree char *kind = g_markup_escape_text (_ (chb_possession_gear (horse)->row.name), -1);
  g_autofree char *link = owner ? chb_link (chb_id (owner), chb_shown_name (owner)) : NULL;
  g_autofree char *borrower_link = borrower ? chb_link (chb_id (borrower), chb_shown_name (borrower)) : NULL;
  g_autofree char *state = chb_horse_describe_state (horse);
  g_autofree char *looks = chb_horse_describe (horse);
  GString *text = g_string_new (kind);

  if (*looks)
    g_string_append (chb_text_separate (text, " · "), looks);
  if (owner)
    g_string_append_printf (chb_text_separate (text, " · "), _ ("owned by %s"), link);
  if (borrower)
    g_string_append_printf (chb_text_separate (text, " · "), _ ("lent to %s"), borrower_link);
  if (*state)
    g_string_append (chb_text_separate (text, " · "), state);
  return g_string_free (text, FALSE);
}

/* Takes the value. */
static void
add_figure (GtkBox *figures, const char *caption, char *value)
{
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", value, "css-classes",
                                      (const char *[]){ "figure", NULL }, NULL));
  gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "css-classes", (const char *[]){ "caption", NULL }, NULL));
  gtk_box_append (figures, GTK_WIDGET (face));
  g_free (value);
}

static void
show_figures (ChbHorseSheet *self, const ChbHorse *horse)
{
  gboolean are_seen = chb_viewer_sees_secrets (chb_screen_viewer (horse));

  chb_box_clear (self->figures);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), are_seen);
  chb_label_set_line (self->notes, chb_viewer_note (chb_screen_viewer (horse), horse->notes));
  if (!are_seen)
    return;
  add_figure (self->figures, _ ("Initiative"), g_strdup_printf ("%d", horse->initiative));
  add_figure (self->figures, _ ("Endurance"), g_strdup_printf ("%d", horse->endurance));
  add_figure (self->figures, _ ("Dodge"), g_strdup_printf ("%d", horse->dodge));
  add_figure (self->figures, _ ("Load (lb)"), g_strdup_printf ("%d", horse->load));
  add_figure (self->figures, _ ("Worth"), chb_money_describe (chb_horse_worth (horse)));
}

static void
offer_acts (ChbHorseSheet *self, const ChbHorse *horse)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  gboolean is_kept = chb_parent (horse) && !horse->dead;

  chb_menu_add_act (menu, _ ("_Edit…"), "act.edit", horse);
  chb_menu_add_act (menu, _ ("C_hronicle"), "act.chronicle", horse);
  chb_menu_add_act (menu, _ ("Write in the _Journal…"), "act.write-entry", horse);
  if (is_kept && horse != chb_knight_horse (chb_parent (horse)))
    chb_menu_add_act (menu, _ ("_Use in the Lists"), "act.prefer", horse);
  if (is_kept && !horse->possession.lender)
    {
      chb_menu_add_act (menu, _ ("Pay for Its _Keep…"), "act.add-recurring", horse);
      chb_menu_add_act (menu, _ ("_Sell…"), "act.sell", horse);
      chb_menu_add_act (menu, _ ("_Give…"), "act.give", horse);
      chb_menu_add_act (menu, _ ("_Lend…"), "act.lend-gear", horse);
    }
  else if (is_kept)
    chb_menu_add_act (menu, _ ("Give _Back"), "act.call-back", horse);
  chb_menu_button_offer (self->menu, menu);
}

static void
list_owners (GtkBox *box, const ChbHorse *horse)
{
  g_autoptr (GArray) tenures = chb_horse_owners (horse, chb_screen_viewer (horse));
  GtkListBox *list = chb_sheet_add_list (box, _ ("Owners"), NULL, _ ("None"));

  for (guint i = 0; i < tenures->len; i++)
    {
      const ChbTenure *tenure = &g_array_index (tenures, ChbTenure, i);
      g_autofree char *detail = chb_tenure_describe (tenure);
      const char *name = chb_shown_name_of (chb_campaign_of (horse),
                                            tenure->owner ? chb_id (tenure->owner) : CHB_ACCOUNT_WORLD);

      gtk_list_box_prepend (list, GTK_WIDGET (chb_row_new (name, detail, tenure->owner)));
    }
}

static void
list_bouts (GtkBox *box, const ChbHorse *horse)
{
  g_autoptr (GArray) bouts = chb_horse_bouts (horse, chb_screen_viewer (horse));

  chb_news_list_backwards (chb_sheet_add_list (box, _ ("Bouts"), NULL, _ ("None yet")),
                           chb_campaign_of (horse), bouts);
}

static void
chb_horse_sheet_refresh (ChbPage *page)
{
  ChbHorseSheet *self = CHB_HORSE_SHEET (page);
  const ChbHorse *horse = CHB_FIND (ChbHorse, chb_page_campaign (page), self->horse);
  gboolean is_shown = horse && chb_viewer_knows_horse (chb_screen_viewer (horse), horse);
  g_autofree char *summary = is_shown ? summarise (horse) : NULL;

  gtk_stack_set_visible_child_name (self->stack, is_shown ? "horse" : "none");
  if (!is_shown)
    return;
  gtk_label_set_text (self->name, chb_possession_title (horse));
  gtk_label_set_markup (self->summary, summary);
  chb_portrait_button_show (self->portrait, horse);
  offer_acts (self, horse);
  show_figures (self, horse);
  chb_box_clear (self->lists);
  chb_list_entries_about (self->lists, horse);
  list_owners (self->lists, horse);
  chb_sheet_list_horse_wounds (self->lists, horse);
  list_bouts (self->lists, horse);
}

static void
chb_horse_sheet_class_init (ChbHorseSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_horse_sheet_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("horse-sheet"));
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, name);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, notes);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, figures);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, lists);
  gtk_widget_class_bind_template_child (widget_class, ChbHorseSheet, scroller);
}

static void
chb_horse_sheet_init (ChbHorseSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_follow_links (self->summary);
  chb_box_ignore_height (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->summary))));
}

void
chb_horse_sheet_set_horse (ChbHorseSheet *self, gconstpointer horse)
{
  if (self->horse == chb_id (horse))
    return;
  self->horse = chb_id (horse);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  chb_page_invalidate (self);
}
