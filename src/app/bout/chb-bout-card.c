#include "app/bout/chb-bout-card.h"

#include <glib/gi18n.h>

#include "app/images/chb-portrait.h"
#include "app/widgets/chb-card-stats.h"
#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "campaign/chb-horse-history.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-tie-text.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"

#define PORTRAIT_HEIGHT 48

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

static gboolean
is_portrayed (const ChbKnight *person)
{
  return person && *chb_viewer_portrait (chb_screen_viewer (person), person);
}

/* His portrait with a small shield at its corner, or else the shield alone. */
static void
add_likeness (GtkBox *head, const ChbKnight *person)
{
  gboolean has_arms = chb_viewer_bearing (chb_screen_viewer (person), person).kind != CHB_BEARING_NONE;
  GtkWidget *shield = has_arms ? chb_shield_new (is_portrayed (person) ? 22 : 30) : NULL;
  GtkOverlay *overlay;

  if (shield)
    chb_shield_show_on_screen (CHB_SHIELD (shield), person);
  if (is_portrayed (person))
    {
      overlay = g_object_new (GTK_TYPE_OVERLAY, "child", chb_portrait_new (person, PORTRAIT_HEIGHT),
                              "margin-end", 4, NULL);
      gtk_box_append (head, GTK_WIDGET (overlay));
      if (shield)
        {
          g_object_set (shield, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
          gtk_overlay_add_overlay (overlay, shield);
        }
    }
  else if (shield)
    {
      g_object_set (shield, "margin-end", 8, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (head, shield);
    }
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

/* As markup; "" if he is on foot, or would be known by it. */
static char *
name_mount (const ChbKnight *person, ChbId mount)
{
  const ChbHorse *horse = CHB_FIND (ChbHorse, chb_campaign_of (person), mount);
  g_autofree char *link = horse ? chb_link (mount, chb_possession_title (horse)) : NULL;

  if (!horse || !chb_viewer_knows (chb_screen_viewer (person), person)
      || !chb_viewer_knows_horse (chb_screen_viewer (person), horse))
    return g_strdup ("");
  /* Translators: the name of the horse that he rides. */
  return g_strdup_printf (_ ("Horse: %s"), link);
}

static gboolean
is_between_rivals (const ChbBout *bout)
{
  const ChbTie *tie = chb_viewer_rivalry (chb_screen_viewer (bout), chb_bout_person (bout, CHB_SIDE_A),
                                          chb_bout_person (bout, CHB_SIDE_B));

  return tie && (!chb_bout_has_ended (bout) || tie->date <= bout->date);
}

/* @contest is NULL for a bout that is over. */
static void
add_state (GtkBox *card, const ChbBout *bout, const ChbContest *contest, ChbSide side)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));
  g_autofree char *remark = contest && kind->remark ? kind->remark (contest, side) : NULL;
  g_autofree char *escaped = remark ? g_markup_escape_text (remark, -1) : NULL;
  g_autofree char *mount = name_mount (chb_bout_person (bout, side),
                                       contest ? (ChbId) contest->side[side].horse.tag : bout->mount[side]);
  g_autoptr (GString) text = g_string_new (mount);

  if (contest && contest->side[side].injury_points > 0)
    g_string_append_printf (chb_text_separate (text, " · "), _ ("%d IP"), contest->side[side].injury_points);
  if (escaped)
    g_string_append (chb_text_separate (text, " · "), escaped);
  if (is_between_rivals (bout))
    g_string_append_printf (chb_text_separate (text, " · "), "<b>%s</b>", _ ("Rival"));
  if (text->len > 0)
    gtk_box_append (card, chb_markup_label_new (g_strdup (text->str), "caption"));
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
  /* The two cards' figures stay in line. */
  gtk_widget_set_size_request (
      GTK_WIDGET (head), -1,
      is_portrayed (person) || is_portrayed (chb_bout_person (bout, chb_other (side))) ? PORTRAIT_HEIGHT + 4
                                                                                       : 34);
  if (person)
    add_likeness (head, person);
  gtk_box_append (head, name);
  gtk_box_append (card, GTK_WIDGET (head));
  if (!person)
    return GTK_WIDGET (card);

  if (!bout->voided && !((const ChbTournament *) chb_parent (chb_parent (bout)))->closed)
    gtk_box_append (head, make_menu (bout, side));
  /* Today's figures would say nothing true of a bout that is over. */
  if (chb_bout_has_ended (bout))
    {
      add_state (card, bout, NULL, side);
      return GTK_WIDGET (card);
    }

  if (!live)
    today = chb_bout_set_up (bout);
  contest = live ? chb_live_bout_state_now (live) : today;
  if ((is_asked ? chb_viewer_sees_roll : chb_viewer_sees_figures) (chb_screen_viewer (person), person))
    gtk_box_append (card, chb_card_stats_new (kind, contest, side, person));
  add_state (card, bout, contest, side);
  if (!live)
    add_warnings (card, chb_parent (bout), person);
  else if (chb_fighter_is_unfit (&contest->side[side], chb_tables_of (bout)))
    gtk_box_append (card, chb_label_new (contest->side[side].dead
                                             ? _ ("Dead")
                                             : chb_terms_label (chb_refusals, CHB_REFUSAL_UNFIT),
                                         "warning"));
  return GTK_WIDGET (card);
}
