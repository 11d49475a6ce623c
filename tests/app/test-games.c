/* Each general event through the real window: typed dice, undo, save and reopen. */
#include "chb-driver.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/tournament/chb-registration.h"

/* In the poor kit, so that neither enters the Joust. */
static const char roster[] =
    "name,kit,strength,endurance,dexterity,agility,eyesight,initiative,riding,lance,dodge,unarmed,longbow,spear,throwing\n"
    "Dunn,poor,15,14,14,13,12,90,70,70,60,65,70,60,70\n"
    "Rival,poor,10,14,10,10,12,40,50,50,50,50,50,50,50\n";

typedef struct
{
  const char *event;
  const char *choices; /* the keys that lead to the first roll */
  const char *question, *roll, *told;
} Game;

static const Game games[] = {
  { "archery", "", "The shot: d100 against 69", "37", "37, marginal success" },
  { "wrestling", NULL, "Attack roll: d100 against", "35", "35, critical success" },
  /* PP 9 in the poor kit leaves Riding 66 and Lance 61. */
  { "quintain", "", "The lance at the shield: d100 against 64", "35", "Dunn strikes the shield perfectly" },
  { "foot-quintain", "", "The spear at the shield: d100 against 59", "37",
    "Dunn strikes the shield solidly" },
  { "ring", "", "The lance at the ring: d100 against 24", "21", "Dunn carries off the ring" },
  { "log", "", "The throw: d100 against 68", "00", "Dunn fumbles the log" },
};

static ChbEvent *
event_of (ChbWindow *window, const Game *game)
{
  return chb_event_find (CHB_FIRST (ChbTournament, chb_drive_campaign (window)), game->event);
}

static void
enter_both (ChbWindow *window, const Game *game)
{
  ChbEvent *event = event_of (window, game);

  chb_drive_act (window, "act.edit", event);
  chb_drive_fill ("wind", "0");
  chb_drive_press ("Apply");
  chb_drive_keys ("ctrl+r");
  /* Strike-offs keep the two out of every other event. */
  CHB_FOREACH (ChbKnight, person, chb_drive_campaign (window))
    {
      chb_enter (event, person, NULL);
      CHB_FOREACH_OF (ChbEvent, other, chb_parent (event))
        chb_strike_off (other, person, NULL);
    }
  g_assert_true (chb_enter (event, chb_drive_person (window, "Rival"), NULL));

  chb_drive_act (window, "act.show", chb_drive_person (window, "Dunn"));
  chb_drive_press ("About");
  chb_drive_fill ("player", "yes");
  chb_drive_act (window, "act.show", event);
  chb_drive_press ("Enter");
  g_assert_cmpint (chb_entrants_count (event), ==, 2);
}

static void
test_game (gconstpointer data)
{
  const Game *game = data;
  g_autofree char *name = g_strconcat (game->event, ".chelebin", NULL);
  g_autofree char *path = chb_drive_make_campaign (name, roster, 0);
  ChbWindow *window = chb_drive_open (path);

  enter_both (window, game);
  chb_drive_keys ("ctrl+r");
  chb_drive_press ("Go On");
  while (!chb_drive_shows ("A player is up"))
    chb_drive_keys ("ctrl+r");
  chb_drive_see ("15 Larane 720");
  chb_drive_keys ("ctrl+r Return");
  for (int i = 0; !game->choices && i < 20 && !chb_drive_shows (game->question); i++)
    chb_drive_keys ("Return");
  if (game->choices && *game->choices)
    chb_drive_keys (game->choices);

  chb_drive_answer (game->question, "99");
  chb_drive_see ("99, marginal failure");
  chb_drive_keys ("ctrl+z");
  g_assert_false (chb_drive_shows ("99, marginal failure at the table"));
  chb_drive_answer (game->question, game->roll);
  chb_drive_keys ("ctrl+s");
  chb_drive_wait_until_saved (window);
  chb_drive_close (window);

  window = chb_drive_open (path);
  chb_drive_see (game->told);
  while (chb_bouts_first_open (event_of (window, game)))
    {
      chb_drive_act (window, "act.run-round", event_of (window, game));
      chb_drive_finish_bout (
          chb_bouts_latest_of (event_of (window, game), chb_drive_person (window, "Dunn")));
    }
  g_assert_nonnull (chb_event_champion (event_of (window, game)));
  chb_drive_see ("won by");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strconcat ("/app/games/", games[i].event, NULL);

      g_test_add_data_func (path, &games[i], test_game);
    }
  return chb_drive_run ();
}
