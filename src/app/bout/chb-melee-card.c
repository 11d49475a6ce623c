#include "app/bout/chb-melee-card.h"

#include <glib/gi18n.h>

#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-teams.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"

/* More would crowd out the story. The rest are on Entries. */
#define MOST_PLAYERS 5

static char *
describe_aim (const ChbEntrant *entrant, const ChbMelee *day)
{
  const char *name = chb_shown_name (chb_entrant_person (entrant));
  const ChbKnight *mark;
  ChbMeleeAim aim = chb_melee_read_aim (entrant, day, &mark);

  if (mark)
    return g_strdup_printf (aim == CHB_MELEE_AIM_FOE ? _ ("%s seeks %s") : _ ("%s guards %s"), name,
                            chb_shown_name (mark));
  return g_strdup_printf (aim == CHB_MELEE_AIM_GLORY ? _ ("%s seeks glory") : _ ("%s keeps with the unit"),
                          name);
}

static GtkWidget *
line_button_new (const char *text, const char *act, gconstpointer record)
{
  GtkWidget *button = chb_act_button_new (text, act, record);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  gtk_label_set_xalign (label, 0);
  chb_label_tell_when_cut (label);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "caption");
  gtk_widget_add_css_class (button, "line");
  return button;
}

static void
add_aim (GtkBox *card, const ChbEntrant *entrant, const ChbLiveBout *live)
{
  const ChbMelee *day = live ? (const ChbMelee *) chb_live_bout_state_now (live) : NULL;
  int man = chb_entrant_index (entrant);
  const ChbEntrant *captor = day ? chb_entrant_at (chb_parent (entrant), day->captor[man] - 1) : NULL;
  g_autofree char *text =
      captor ? g_strdup_printf (_ ("%s is held by %s"), chb_shown_name (chb_entrant_person (entrant)),
                                chb_shown_name (chb_entrant_person (captor)))
             : describe_aim (entrant, day);

  gtk_box_append (card, line_button_new (text, captor ? "act.name-captor" : "act.choose-aim", entrant));
}

static void
add_ransoms (GtkBox *card, const ChbKnight *player, const ChbBout *day_bout)
{
  CHB_FOREACH_OF (ChbRansom, ransom, player)
    if (ransom->cause == chb_id (day_bout))
      {
        g_autofree char *text =
            g_strdup_printf (_ ("%s took %s"), chb_shown_name (chb_ransom_captor (ransom)),
                             chb_shown_name (chb_ransom_captive (ransom)));

        gtk_box_append (card, line_button_new (text, "act.show", ransom));
      }
}

static void
list_players (GtkBox *card, const ChbBout *day_bout, ChbTeam team, const ChbLiveBout *live)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (day_bout))
    {
      const ChbKnight *person = chb_entrant_person (entrant);

      if (entrant->team != team || !chb_viewer_knows_as_player (chb_screen_viewer (person), person)
          || !chb_melee_takes_part (entrant) || count++ >= MOST_PLAYERS)
        continue;
      if (chb_bout_has_ended (day_bout))
        add_ransoms (card, person, day_bout);
      else
        add_aim (card, entrant, live);
    }
}

/* A player decides for himself whether he rides, so the GM is told of one whom the marshals would stop. */
static void
warn_of_players (GtkBox *card, const ChbEvent *event, ChbTeam team)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);
      guint refusals = entrant->team == team
                               && chb_viewer_knows_as_player (chb_screen_viewer (person), person)
                               && chb_melee_takes_part (entrant)
                           ? chb_melee_hindrances (entrant)
                           : 0;

      if (refusals)
        {
          g_autofree char *reasons = chb_terms_join_labels (chb_refusals, refusals, ". ");
          g_autofree char *text = g_strdup_printf (_ ("%s: %s"), chb_shown_name (person), reasons);

          gtk_box_append (card, chb_label_new (text, "warning"));
          gtk_box_append (card, chb_act_button_new (_ ("Withdraw"), "act.withdraw", entrant));
        }
    }
}

GtkWidget *
chb_team_card_new (const ChbBout *day_bout, ChbSide team, const ChbLiveBout *live)
{
  ChbTeam own = team == CHB_SIDE_A ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH;
  const ChbKnight *commander = chb_melee_commander (chb_parent (day_bout), own);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  g_autofree char *counts = NULL;
  int knights = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (day_bout))
    knights += entrant->team == own && chb_melee_takes_part (entrant) ? 1 : 0;
  counts = chb_bout_has_ended (day_bout)
               ? g_strdup_printf (_ ("Knights %d · prisoners taken %d"), knights,
                                  chb_melee_count_prisoners (chb_parent (day_bout), own))
               : g_strdup_printf (day_bout->asked & CHB_BIT (team) ? _ ("Knights %d · you command")
                                                                   : _ ("Knights %d · automatic"),
                                  knights);
  gtk_widget_set_css_classes (
      GTK_WIDGET (card),
      (const char *[]){ "card", "contestant", team == CHB_SIDE_A ? "north" : "south", NULL });
  chb_set_class (card, "asked", live && live->waiting && live->question.who == team);
  gtk_box_append (card, chb_label_new (chb_terms_label (chb_teams, own), "heading"));
  if (commander)
    gtk_box_append (card, chb_markup_label_new (
                              chb_link (chb_id (commander),
                                        chb_viewer_styled_name (chb_screen_viewer (commander), commander)),
                              NULL));
  gtk_box_append (card, chb_label_new (counts, "caption dim-label"));
  list_players (card, day_bout, own, live);
  if (!chb_bout_has_begun (day_bout))
    warn_of_players (card, chb_parent (day_bout), own);
  return GTK_WIDGET (card);
}
