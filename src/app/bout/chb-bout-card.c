#include "app/bout/chb-bout-card.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-card-stats.h"
#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-heraldry.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

static GtkWidget *
make_menu (const ChbBout *bout, ChbSide side)
{
  const ChbKnight *person = chb_bout_person (bout, side);
  const ChbEntrant *entrant = chb_entrant_find (chb_parent (bout), person);
  GMenu *menu = g_menu_new ();

  if (!chb_bout_has_ended (bout))
    chb_menu_add_act (menu, _ ("_Modifiers and Gear…"),
                      side == CHB_SIDE_A ? "act.adjust-first" : "act.adjust-second", bout);
  if (chb_draw_can_move (chb_parent (bout), person))
    chb_menu_add_act (menu, _ ("_Swap Places…"), "act.swap", entrant);
  if (entrant->standing == CHB_STANDING_ENTERED)
    {
      if (entrant->place == 0)
        chb_menu_add_act (menu, _ ("_Withdraw"), "act.withdraw", entrant);
      chb_menu_add_act (menu, _ ("_Disqualify"), "act.disqualify", entrant);
    }
  else
    chb_menu_add_act (menu, _ ("_Reinstate"), "act.reinstate", entrant);
  return chb_menu_button_new (menu, chb_shown_name (person));
}

static GtkWidget *
make_shield (const ChbKnight *person)
{
  GtkWidget *shield = chb_shield_new (30);

  chb_shield_show_on_screen (CHB_SHIELD (shield), person);
  g_object_set (shield, "margin-end", 8, "valign", GTK_ALIGN_CENTER, NULL);
  return shield;
}

static void
add_warnings (GtkBox *card, const ChbEvent *event, const ChbKnight *person)
{
  const ChbEntrant *entrant = chb_entrant_find (event, person);
  guint refusals =
      chb_viewer_knows (chb_screen_viewer (person), person) ? chb_refusals_for_bout (event, person) : 0;
  g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");

  if (entrant->standing != CHB_STANDING_ENTERED)
    gtk_box_append (card, chb_label_new (chb_terms_label (chb_standings, entrant->standing), "warning"));
  if (refusals)
    gtk_box_append (card, chb_label_new (reasons, "warning"));
  if (chb_refusals_for_sale (refusals))
    {
      g_autofree char *cost = chb_money_describe (chb_cost_of_mending (person, refusals));
      g_autofree char *label = g_strdup_printf (_ ("Buy for %s"), cost);

      gtk_box_append (card, chb_act_button_new (label, "act.make-good", entrant));
    }
}

static void
add_state (GtkBox *card, const ChbEventKind *kind, const ChbContest *contest, ChbSide side)
{
  g_autofree char *remark = kind->remark ? kind->remark (contest, side) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (contest->side[side].injury_points > 0)
    g_string_printf (text, _ ("%d IP"), contest->side[side].injury_points);
  if (remark)
    g_string_append (chb_text_separate (text, " · "), remark);
  if (text->len > 0)
    gtk_box_append (card, chb_label_new (text->str, "caption dim-label"));
}

GtkWidget *
chb_bout_card_new (const ChbBout *bout, ChbSide side, const ChbLiveBout *live)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));
  const ChbKnight *person = chb_bout_person (bout, side);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkBox *head = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *name =
      chb_markup_label_new (chb_link (chb_id (person), person                      ? chb_shown_name (person)
                                                       : chb_bout_has_ended (bout) ? _ ("Nobody")
                                                                                   : _ ("To be decided")),
                            person ? "heading" : "dim-label");
  gboolean is_asked = live && live->waiting && live->question.who == side;
  g_autofree ChbContest *today = NULL;
  const ChbContest *contest;

  gtk_widget_set_css_classes (GTK_WIDGET (card), (const char *[]){ "card", "contestant", NULL });
  chb_set_class (card, "asked", is_asked);
  gtk_label_set_lines (GTK_LABEL (name), 2);
  gtk_label_set_ellipsize (GTK_LABEL (name), PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (name, TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (head), -1, 34);
  if (person && chb_viewer_bearing (chb_screen_viewer (person), person).kind != CHB_BEARING_NONE)
    gtk_box_append (head, make_shield (person));
  gtk_box_append (head, name);
  gtk_box_append (card, GTK_WIDGET (head));
  if (!person)
    return GTK_WIDGET (card);

  if (!bout->voided && !((const ChbTournament *) chb_parent (chb_parent (bout)))->closed)
    gtk_box_append (head, make_menu (bout, side));
  /* Today's figures would say nothing true of a bout that is over. */
  if (chb_bout_has_ended (bout))
    return GTK_WIDGET (card);

  if (!live)
    today = chb_bout_set_up (bout);
  contest = live ? chb_live_bout_state_now (live) : today;
  if ((is_asked ? chb_viewer_sees_roll : chb_viewer_sees_figures) (chb_screen_viewer (person), person))
    gtk_box_append (card, chb_card_stats_new (kind, contest, side, chb_tables_of (bout)));
  add_state (card, kind, contest, side);
  if (!live)
    add_warnings (card, chb_parent (bout), person);
  else if (chb_fighter_is_unfit (&contest->side[side], chb_tables_of (bout)))
    gtk_box_append (card, chb_label_new (contest->side[side].dead
                                             ? _ ("Dead")
                                             : chb_terms_label (chb_refusals, CHB_REFUSAL_UNFIT),
                                         "warning"));
  return GTK_WIDGET (card);
}
