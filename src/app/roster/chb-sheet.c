#include "app/roster/chb-sheet.h"

#include <glib/gi18n.h>

#include "app/images/chb-portrait.h"
#include "app/roster/chb-figure-grid.h"
#include "app/roster/chb-sheet-kin.h"
#include "app/roster/chb-sheet-lists.h"
#include "app/widgets/chb-card-stats.h"
#include "app/widgets/chb-deferred.h"
#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-shield.h"
#include "app/widgets/chb-wrapping.h"
#include "base/chb-text.h"
#include "campaign/chb-horse-fair.h"
#include "campaign/months/chb-months-text.h"
#include "events/joust/chb-joust-event.h"
#include "model/store/chb-kinds.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-heraldry.h"
#include "play/text/chb-connections.h"

struct _ChbSheet
{
  ChbPage parent_instance;

  GtkStack *stack, *tabs;
  GtkLabel *name, *summary;
  GtkMenuButton *portrait, *menu;
  GtkWidget *arms_button, *challenge;
  ChbShield *shield;
  AdwBin *stats;
  ChbFigureGrid *attributes, *skills;
  GtkWidget *test_skill, *add_skill;
  GtkMenuButton *skill_menu;
  GtkLabel *practice;
  GtkGrid *modifiers;
  GtkListBox *identity, *standing;
  GtkBox *notes;

  ChbId person;
  GPtrArray *editors;
};

static const struct
{
  const char *tab;
  void (*fill) (GtkBox *box, const ChbKnight *person);
} lists[] = {
  { "gear", chb_sheet_list_gear }, { "wounds", chb_sheet_list_wounds }, { "purse", chb_sheet_list_money },
  { "kin", chb_sheet_list_kin },   { "bouts", chb_sheet_list_bouts },
};

G_DEFINE_FINAL_TYPE (ChbSheet, chb_sheet, CHB_TYPE_PAGE)

static ChbKnight *
person_of (ChbSheet *self)
{
  return CHB_FIND (ChbKnight, chb_page_campaign (self), self->person);
}

static void
apply (ChbSheet *self, ChbEditor *editor, GError **error)
{
  g_autofree char *text = chb_editor_dup_text (editor);

  if (person_of (self))
    chb_edit (person_of (self), chb_editor_get_field (editor), text, error);
}

static void
on_edited (ChbSheet *self, ChbEditor *editor)
{
  g_autoptr (GError) error = NULL;

  apply (self, editor, &error);
  chb_editor_set_error (editor, error);
}

/* What is still wrong when the GM moves on is explained, and the last good value comes back. */
static void
on_settled (ChbSheet *self, ChbEditor *editor)
{
  g_autoptr (GError) error = NULL;

  apply (self, editor, &error);
  if (!chb_went_well (self, error))
    chb_page_invalidate (self);
}

static void
add_editor (ChbSheet *self, const ChbField *field)
{
  ChbEditor *editor = chb_editor_new (field);

  g_ptr_array_add (self->editors, editor);
  g_signal_connect_swapped (editor, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (editor, "settled", G_CALLBACK (on_settled), self);
  if (chb_field_is_multiline (field))
    {
      gtk_box_append (self->notes, chb_label_new (_ (field->label), "heading"));
      gtk_box_append (self->notes, GTK_WIDGET (editor));
    }
  else if (field->type == CHB_FIELD_INT)
    chb_grid_add_figure (self->modifiers, _ (field->label), editor);
  else
    gtk_list_box_append (field->group ? self->standing : self->identity, chb_editor_in_row (editor));
}

/* @record may be NULL. */
static void
add_part (GString *markup, const char *text, gconstpointer record)
{
  g_autofree char *part = chb_link (chb_id (record), text);

  if (*part)
    g_string_append (chb_text_separate (markup, " · "), part);
}

/* As markup. */
static char *
summarise (const ChbKnight *person)
{
  const ChbViewer *viewer = chb_screen_viewer (person);
  const ChbHouse *house = chb_viewer_knows (viewer, person) ? chb_house_of (person) : NULL;
  const char *lordship = chb_viewer_lordship (viewer, person);
  g_autofree char *age = chb_describe_age (viewer, person, chb_campaign_of (person)->today);
  g_autofree char *purse = chb_money_describe (chb_knight_balance (person));
  GString *text = g_string_new (NULL);

  add_part (text, *lordship ? lordship : chb_viewer_rank (viewer, person),
            *lordship ? chb_fief_of (person) : NULL);
  add_part (text, chb_viewer_home (viewer, person), NULL);
  if (house)
    add_part (text, chb_house_title (house), house);
  add_part (text, age, NULL);
  add_part (text, chb_viewer_knows_as_player (viewer, person) ? _ ("Player character") : "", NULL);
  add_part (text, person->state != CHB_STATE_ACTIVE ? chb_terms_label (chb_states, person->state) : "", NULL);
  add_part (text, chb_viewer_sees_purse (viewer, person) ? purse : "", NULL);
  return g_string_free (text, FALSE);
}

/* Under Hide Secrets, the wounds and the history are left, and kin and a purse that tell nothing. */
static void
offer_tabs (ChbSheet *self, const ChbKnight *person)
{
  GtkWidget *shown = gtk_stack_get_visible_child (self->tabs);

  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs)); tab;
       tab = gtk_widget_get_next_sibling (tab))
    {
      GtkStackPage *page = gtk_stack_get_page (self->tabs, tab);
      const char *name = gtk_stack_page_get_name (page);
      gboolean is_public =
          g_str_equal (name, "wounds") || g_str_equal (name, "bouts")
          || (g_str_equal (name, "kin") && chb_viewer_knows (chb_screen_viewer (person), person))
          || (g_str_equal (name, "purse") && chb_viewer_sees_purse (chb_screen_viewer (person), person));

      if (tab == shown && !chb_viewer_sees_secrets (chb_screen_viewer (person)) && !is_public)
        gtk_stack_set_visible_child_name (self->tabs, "wounds");
      gtk_stack_page_set_visible (page, is_public || chb_viewer_sees_secrets (chb_screen_viewer (person)));
    }
}

static void
offer_acts (ChbSheet *self, const ChbKnight *person, gboolean has_arms)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) showing = g_menu_new ();
  g_autoptr (GMenu) goods = g_menu_new ();
  g_autoptr (GMenu) fortunes = g_menu_new ();

  chb_menu_add_act (showing, _ ("_Print the Character Sheet"), "act.print-character", person);
  chb_menu_add_act (showing, _ ("Show on the Players’ Scree_n"), "act.show-to-players", person);
  chb_menu_add_act (showing, _ ("E_xport to Foundry…"), "act.export-actor", person);

  chb_menu_add_act (goods, _ ("_Equip As…"), "act.equip", person);
  chb_menu_add_act (goods, _ ("_Buy…"), "act.buy", person);
  if (chb_fair_open_since (chb_campaign_of (person)))
    chb_menu_add_act (goods, _ ("Go to the Horse _Fair…"), "act.horse-fair", person);
  chb_menu_add_act (goods, _ ("B_orrow…"), "act.borrow", person);
  chb_menu_add_act (goods, _ ("Add a Re_curring Payment…"), "act.add-recurring", person);

  chb_menu_add_act (fortunes, _ ("Write in the _Journal…"), "act.write-entry", person);
  chb_menu_add_act (fortunes, _ ("Awar_d…"), "act.award", person);
  chb_menu_add_act (fortunes, _ ("Add a _Wound…"), "act.wound", person);
  if (has_arms)
    chb_menu_add_act (fortunes, _ ("Change the _Arms…"), "act.edit-arms", person);
  chb_menu_add_act (fortunes, person->state == CHB_STATE_ACTIVE ? _ ("_Retire") : _ ("_Return to Play"),
                    "act.retire", person);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (showing));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (goods));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (fortunes));
  chb_menu_button_offer (self->menu, menu);
}

static void
show_head (ChbSheet *self, const ChbKnight *person)
{
  gboolean has_arms = chb_viewer_bearing (chb_screen_viewer (person), person).kind != CHB_BEARING_NONE;
  g_autofree char *summary = summarise (person);
  g_autofree ChbContest *armed = g_malloc0 (chb_joust_event.rules->size);

  gtk_label_set_text (self->name, chb_viewer_styled_name (chb_screen_viewer (person), person));
  chb_shield_show_on_screen (self->shield, person);
  chb_portrait_button_show (self->portrait, person);
  gtk_widget_set_visible (self->arms_button, has_arms);
  chb_act_button_set (self->arms_button, "act.edit-arms", person);
  gtk_widget_set_visible (GTK_WIDGET (self->stats),
                          chb_viewer_sees_figures (chb_screen_viewer (person), person));
  gtk_label_set_markup (self->summary, summary);
  chb_build_rider (person, &armed->side[CHB_SIDE_A]);
  chb_keep_focus (self->stats);
  adw_bin_set_child (self->stats, chb_card_stats_new (&chb_joust_event, armed, CHB_SIDE_A, person));

  chb_act_button_offer (self->challenge, "act.challenge", person, person->state != CHB_STATE_DEAD);
  offer_acts (self, person, has_arms);
}

static void
show_skills (ChbSheet *self, ChbKnight *person)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *practice = chb_describe_pastime (chb_screen_viewer (person), person);

  chb_figure_grid_show (self->attributes, person, TRUE);
  chb_figure_grid_show (self->skills, person, FALSE);
  chb_label_set_line (self->practice, practice);
  chb_act_button_set (self->test_skill, "act.test-skill", person);
  chb_act_button_set (self->add_skill, "act.add-skill", person);
  chb_menu_add_act (menu, _ ("_Improvement Roll…"), "act.improve-skill", person);
  chb_menu_add_act (menu, _ ("_Practise, Serve, Rest or Travel…"), "act.spend-months", person);
  chb_menu_add_act (menu, _ ("_Edit a Skill or Attribute…"), "act.edit-skills", chb_campaign_of (person));
  chb_menu_button_offer (self->skill_menu, menu);
}

/* Each tab is a box, in a clamp, in a scrolled window of its own. */
static GtkBox *
box_in_view (ChbSheet *self)
{
  GtkWidget *viewport =
      gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (gtk_stack_get_visible_child (self->tabs)));

  return GTK_BOX (adw_clamp_get_child (ADW_CLAMP (gtk_viewport_get_child (GTK_VIEWPORT (viewport)))));
}

static void
chb_sheet_refresh (ChbPage *page)
{
  ChbSheet *self = CHB_SHEET (page);
  ChbKnight *person = person_of (self);

  gtk_stack_set_visible_child_name (self->stack, person ? "person" : "nobody");
  if (!person)
    return;
  show_head (self, person);
  offer_tabs (self, person);
  show_skills (self, person);
  for (guint i = 0; i < self->editors->len; i++)
    {
      ChbEditor *editor = self->editors->pdata[i];

      chb_editor_set_value (editor, chb_field_get (chb_editor_get_field (editor), person));
      if (chb_editor_get_field (editor)->terms == chb_rollings)
        gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (editor), GTK_TYPE_LIST_BOX_ROW),
                                person->player);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (gtk_stack_get_visible_child_name (self->tabs), lists[i].tab))
      {
        chb_box_clear (box_in_view (self));
        lists[i].fill (box_in_view (self), person);
      }
}

static void
chb_sheet_finalize (GObject *object)
{
  g_ptr_array_unref (CHB_SHEET (object)->editors);
  G_OBJECT_CLASS (chb_sheet_parent_class)->finalize (object);
}

static void
chb_sheet_class_init (ChbSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_sheet_finalize;
  CHB_PAGE_CLASS (klass)->refresh = chb_sheet_refresh;
  g_type_ensure (CHB_TYPE_FIGURE_GRID);
  g_type_ensure (CHB_TYPE_SHIELD);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("sheet"));
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, tabs);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, name);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, portrait);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, menu);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, arms_button);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, challenge);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, shield);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, stats);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, attributes);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, skills);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, test_skill);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, add_skill);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, skill_menu);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, practice);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, modifiers);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, identity);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, standing);
  gtk_widget_class_bind_template_child (widget_class, ChbSheet, notes);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

static void
chb_sheet_init (ChbSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_defer_showing (self->tabs);
  chb_label_follow_links (self->summary);
  chb_box_ignore_height (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->summary))));
  self->editors = g_ptr_array_new ();
  for (const ChbField *field = chb_kind_info (CHB_KIND_KNIGHT)->fields; field->name; field++)
    if (field->label && g_strcmp0 (field->group, "attributes") != 0
        && g_strcmp0 (field->group, "skills") != 0)
      add_editor (self, field);
}

void
chb_sheet_set_person (ChbSheet *self, gconstpointer person)
{
  if (self->person == chb_id (person))
    return;
  /* Whatever is half typed belongs to the person who is leaving. */
  for (guint i = 0; i < self->editors->len; i++)
    chb_editor_settle (self->editors->pdata[i]);
  chb_figure_grid_settle (self->attributes);
  chb_figure_grid_settle (self->skills);
  self->person = chb_id (person);
  chb_page_invalidate (self);
}

void
chb_sheet_turn_to (ChbSheet *self, const char *tab)
{
  GtkWidget *child = gtk_stack_get_child_by_name (self->tabs, tab);

  if (!chb_viewer_sees_secrets (chb_screen_viewer (chb_page_campaign (self))))
    return;
  gtk_stack_page_set_visible (gtk_stack_get_page (self->tabs, child), TRUE);
  gtk_stack_set_visible_child (self->tabs, child);
}
