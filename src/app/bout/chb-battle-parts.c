#include "app/bout/chb-battle-parts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "play/bouts/chb-battle-system.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-battle-text.h"
#include "play/tournament/chb-battle.h"

static void
add_detail (GString *text, const char *detail)
{
  if (detail)
    g_string_append (chb_text_separate (text, " · "), detail);
}

/* @contest is NULL once the battle is over. */
static char *
describe_knight (const ChbEntrant *entrant, const ChbContest *contest, int man)
{
  const ChbEvent *battle = chb_parent (entrant);
  const ChbBattleSystem *system = chb_battle_system (battle);
  GString *text =
      g_string_new (system->is_one_sided ? "" : chb_event_team_name (battle, chb_entrant_side (entrant)));
  g_autofree char *state = NULL;

  if (!contest)
    state = chb_battle_describe_fortune (entrant);
  else if (system->remark
           && chb_viewer_sees_figures (chb_screen_viewer (chb_entrant_person (entrant)),
                                       chb_entrant_person (entrant)))
    state = system->remark (contest, man);
  if (system->posts && contest && !chb_bout_is_under_way (chb_event_team_bout (battle)))
    add_detail (text, chb_terms_label (system->posts, entrant->post));
  add_detail (text, state);
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_row (const ChbEntrant *entrant, const char *detail, gboolean can_change)
{
  const ChbKnight *person = chb_entrant_person (entrant);
  AdwActionRow *row = chb_row_new (chb_shown_name (person), detail, person);
  GtkWidget *shield = chb_shield_new (30);

  chb_shield_show_on_screen (CHB_SHIELD (shield), person);
  gtk_widget_set_valign (shield, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, shield);
  if (can_change)
    {
      GMenu *menu = g_menu_new ();

      chb_menu_add_act (menu, _ ("_Move…"), "act.place-knight", entrant);
      chb_menu_add_act (menu, _ ("_Leave Behind"), "act.leave-behind", entrant);
      chb_row_add_suffix (row, chb_menu_button_new (menu, chb_shown_name (person)));
    }
  return GTK_WIDGET (row);
}

void
chb_battle_list_knights (GtkListBox *list, const ChbEvent *battle, const ChbLiveBout *live)
{
  const ChbBout *bout = chb_event_team_bout (battle);
  g_autofree ChbContest *today = live || chb_bout_has_ended (bout) ? NULL : chb_bout_set_up (bout);
  gboolean can_change = chb_battle_can_change (battle, NULL);
  int man = 0;

  chb_list_clear (list);
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    {
      g_autofree char *detail = describe_knight (entrant, live ? chb_live_bout_state (live) : today, man++);

      gtk_list_box_append (list, make_row (entrant, detail, can_change));
    }
}

GtkWidget *
chb_battle_side_card_new (const ChbBout *bout, ChbSide side, gboolean is_asked)
{
  const ChbEvent *battle = chb_parent (bout);
  const ChbKnight *commander = CHB_FIND (ChbKnight, chb_campaign_of (bout), battle->commanders[side]);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *name = chb_label_new (chb_event_team_name (battle, side), "heading");
  gboolean has_players = FALSE;

  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    has_players |= chb_entrant_side (entrant) == side
                   && chb_viewer_knows_as_player (chb_screen_viewer (bout), chb_entrant_person (entrant));
  gtk_widget_set_css_classes (
      GTK_WIDGET (card),
      (const char *[]){ "card", "contestant", side == CHB_SIDE_A ? "north" : "south", NULL });
  chb_set_class (card, "asked", is_asked);
  g_object_set (name, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (card, name);
  if (commander)
    gtk_box_append (card,
                    chb_markup_label_new (chb_link (chb_id (commander), chb_shown_name (commander)), NULL));
  if (chb_bout_is_under_way (bout))
    gtk_box_append (card, chb_label_new (bout->asked & CHB_BIT (side) ? _ ("Played at the table")
                                         : has_players && (bout->asked & CHB_ASK_PLAYERS)
                                             ? _ ("The players roll for their own")
                                             : _ ("Automatic"),
                                         "caption dim-label"));
  return GTK_WIDGET (card);
}

void
chb_battle_offer_commands (GMenu *menu, const ChbBout *bout)
{
  const ChbBattleSystem *system = chb_battle_system (chb_parent (bout));

  chb_menu_add_act (menu, _ (system->sides[CHB_SIDE_A].command), "act.command-north", bout);
  chb_menu_add_act (menu, _ (system->sides[CHB_SIDE_B].command), "act.command-south", bout);
  chb_menu_add_act (menu, _ ("Do _Both"), "act.ask-both", bout);
  chb_menu_add_act (menu, _ ("_Hand Over All but the Players’ Rolls"), "act.ask-players", bout);
}
