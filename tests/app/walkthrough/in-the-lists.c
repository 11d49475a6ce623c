/* The Joust, a crash, the games and the Grand Melee. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "campaign/chb-calendar.h"
#include "chb-walk.h"
#include "events/melee/chb-melee-event.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-event-runner.h"

#define UNITS_AT_FIRST 4

static gboolean
is_asking (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

  return live->waiting;
}

static const char *
key_of_question (ChbBout *bout)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

  return chb_phrase_for_code (live->rules->phrases, live->question.code)->key;
}

static ChbKnight *
opponent_of (const ChbBout *bout, const ChbKnight *person)
{
  return chb_bout_person (bout, chb_bout_person (bout, CHB_SIDE_A) == person ? CHB_SIDE_B : CHB_SIDE_A);
}

static void
run_until_a_player_is_up (const ChbWalk *self)
{
  chb_walk_turn_to (self, "tournament");
  chb_drive_press ("Run Until a Player Is Up");
  chb_drive_see ("A player is up");
}

static void
clear_the_crowd (const ChbWalk *self)
{
  run_until_a_player_is_up (self);
  CHB_FOREACH_OF (ChbBout, bout, chb_walk_event (self, "joust"))
    if (bout->round == 1 && bout->ending != CHB_ENDING_BYE)
      g_assert_cmpint (chb_bout_has_ended (bout), ==, chb_player_sides (bout) == 0);
  chb_drive_shoot ("a-player-is-up");
}

/* The heir rides without his helm, and the GM rolls for him in the open. */
static void
bren_meets_the_heir (const ChbWalk *self)
{
  const ChbKnight *bren = chb_walk_person (self, BREN), *heir = chb_walk_person (self, HEIR);
  ChbBout *bout = chb_walk_bout (self, "joust", BREN);

  chb_drive_act (self->window, "act.wear", chb_possessions_find_role (heir, CHB_ROLE_GREAT_HELM));
  chb_drive_act (self->window, "act.ask-both", bout);
  chb_drive_see ("Head (−10)");
  chb_drive_shoot ("aim");
  chb_walk_roll (bout, bren, "aim", "1");
  chb_walk_skip_to (bout, bren, "attack");
  chb_drive_see ("Attack: d100 against ");
  chb_drive_see (", aim −10");
  chb_drive_shoot ("target-number");
  chb_walk_roll (bout, bren, "attack", "37");
  chb_walk_roll (bout, heir, "counter", "9");
  chb_drive_see (": 9, marginal success");
  chb_drive_press ("Take Back One Roll");
  g_assert_false (chb_drive_shows (": 9, marginal success"));
  chb_drive_see ("37, marginal success");
  chb_walk_roll (bout, heir, "counter", "99");

  /* The lance shatters on his shoulder, and a splinter finds his eye. */
  chb_walk_roll (bout, bren, "where", "60");
  chb_walk_roll (bout, bren, "lance", "17");
  chb_walk_roll (bout, bren, "impact", "4");
  chb_walk_roll (bout, bren, "where", "18");
  chb_walk_roll (bout, bren, "splinter-impact", "12");
  chb_walk_roll (bout, heir, "mortal", "24");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_see ("Accepting this kills " HEIR);
  chb_drive_shoot ("a-death");
  g_assert_cmpint (heir->state, ==, CHB_STATE_ACTIVE);

  chb_drive_press ("Rolls");
  gtk_widget_activate (gtk_widget_get_parent (chb_drive_see ("Impact of the splinter")));
  chb_drive_fill ("roll", "5");
  chb_drive_shoot ("ruling");
  chb_walk_confirm ("Change");
  chb_walk_roll (bout, heir, "shock", "18");
  chb_walk_roll (bout, heir, "landings", "1");
  chb_walk_roll (bout, heir, "fall-impact", "5");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_press ("Accept the Result");
  g_assert_true (chb_bout_winner (bout) == bren);
  g_assert_cmpint (heir->state, ==, CHB_STATE_ACTIVE);

  chb_drive_see ("GM’s ruling");
  chb_drive_press ("Hide Secrets");
  chb_drive_see ("A splinter flies at the ");
  g_assert_false (chb_drive_betrays ("ruling"));
  chb_drive_shoot ("heralds-account");
  chb_drive_press ("Hide Secrets");
}

static void
dunn_backs_aldo (const ChbWalk *self)
{
  ChbBout *bout = chb_walk_bout (self, "joust", ALDO);
  ChbMoney purse = chb_knight_balance (chb_walk_person (self, DUNN));

  chb_walk_show (self, bout);
  chb_drive_act (self->window, "act.wager", bout);
  chb_drive_fill ("stake", "12d");
  chb_drive_pick (ALDO, DUNN);
  chb_drive_fill ("odds", "3 to 1");
  chb_drive_shoot ("wager");
  chb_walk_confirm ("Wager");
  chb_walk_enter_winner (self, bout, chb_walk_person (self, ALDO));
  chb_drive_see ("at 3 to 1, and won");
  g_assert_cmpint (chb_knight_balance (chb_walk_person (self, DUNN)), ==, purse + 36 * CHB_PENNY);
}

static char *
dice_of_the_others (const ChbBout *except)
{
  GString *all = g_string_new (NULL);

  CHB_FOREACH_OF (ChbBout, bout, chb_parent (except))
    if (bout->round == except->round && bout->slot != except->slot)
      g_string_append (all, bout->transcript);
  return g_string_free (all, FALSE);
}

static void
replay_a_wrong_result (const ChbWalk *self)
{
  const ChbKnight *cerys = chb_walk_person (self, CERYS);
  ChbBout *bout = chb_walk_bout (self, "joust", CERYS);
  g_autofree char *before = dice_of_the_others (bout), *after = NULL;

  chb_walk_enter_winner (self, bout, opponent_of (bout, cerys));
  chb_drive_act (self->window, "act.replay", bout);
  chb_drive_see ("Every other bout keeps its result");
  chb_walk_confirm ("Replay");
  bout = chb_walk_bout (self, "joust", CERYS);
  chb_walk_enter_winner (self, bout, cerys);
  after = dice_of_the_others (bout);
  g_assert_cmpstr (after, ==, before);
}

static void
aldo_breaks_his_arm (ChbWalk *self)
{
  const ChbKnight *aldo = chb_walk_person (self, ALDO);
  ChbBout *bout = chb_walk_bout (self, "joust", ALDO);
  const ChbKnight *other = opponent_of (bout, aldo);

  chb_drive_act (self->window, "act.ask-both", bout);
  chb_walk_roll (bout, other, "aim", "2");
  chb_walk_roll (bout, aldo, "attack", "00");
  chb_walk_roll (bout, other, "counter", "5");
  chb_walk_roll (bout, other, "where", "50");
  chb_walk_roll (bout, other, "flank", "99");
  chb_walk_roll (bout, other, "lance", "3");
  chb_walk_roll (bout, other, "impact", "20");
  chb_walk_roll (bout, aldo, "ip", "5");
  chb_walk_roll (bout, aldo, "shock", "3");
  chb_walk_roll (bout, aldo, "seat", "5");
  chb_walk_roll (bout, aldo, "stumble", "3");
  chb_walk_skip_to (bout, aldo, "yield");
  chb_drive_see (ALDO " is wounded in the right forearm");
  chb_drive_see ("Too badly hurt");
  chb_drive_shoot ("broken-arm");
  chb_drive_press ("2  Lift the helm");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_press ("Accept the Result");
  g_assert_cmpint (bout->ending, ==, CHB_ENDING_WITHDRAWN);
  g_assert_true (chb_bout_loser (bout) == aldo);
  g_assert_true (chb_open_wounds (aldo).grievous);
  self->broken_arm = chb_id (bout);
}

static char *
find_the_log (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "chelebin", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = dir ? g_dir_read_name (dir) : NULL;

  return name ? g_build_filename (folder, name, NULL) : NULL;
}

static gboolean
has_log (gconstpointer wanted)
{
  g_autofree char *log = find_the_log ();

  return (log != NULL) == GPOINTER_TO_INT (wanted);
}

/* A second name keeps the log that an orderly close removes, which leaves on the disk just what a crash does.
 * test-safety.c kills a real process. */
static void
crash_and_recover (ChbWalk *self)
{
  g_autoptr (GBytes) before = chb_xml_write (chb_walk_campaign (self)), after = NULL;
  g_autofree char *kept = chb_drive_path ("kept.log"), *log = NULL;

  chb_drive_wait (has_log, GINT_TO_POINTER (TRUE), "the recovery log");
  log = find_the_log ();
  g_assert_no_errno (link (log, kept));
  chb_drive_close (self->window);
  chb_drive_wait (has_log, GINT_TO_POINTER (FALSE), "the log to be closed");
  g_assert_no_errno (g_rename (kept, log));

  chb_walk_open_window (self);
  chb_window_begin (self->window, NULL);
  chb_drive_see ("Chelebin stopped before “Olokand.chelebin” was saved");
  chb_drive_shoot ("recovery");
  chb_walk_confirm ("Recover");
  after = chb_xml_write (chb_walk_campaign (self));
  g_assert_true (g_bytes_equal (before, after));
}

void
chb_walk_joust (ChbWalk *self)
{
  ChbBout *bout;

  clear_the_crowd (self);
  bren_meets_the_heir (self);
  dunn_backs_aldo (self);
  replay_a_wrong_result (self);
  run_until_a_player_is_up (self);
  aldo_breaks_his_arm (self);

  bout = chb_walk_bout (self, "joust", BREN);
  chb_drive_act (self->window, "act.ask-both", bout);
  chb_walk_roll (bout, NULL, "attack", "99");
  chb_walk_roll (bout, NULL, "counter", "99");
  chb_walk_skip_to (bout, NULL, "aim");
  chb_drive_see ("Pass 2");
  crash_and_recover (self);
}

static void
lose (const ChbWalk *self, const char *kind, const char *name)
{
  ChbBout *bout = chb_walk_bout (self, kind, name);

  chb_walk_enter_winner (self, bout, opponent_of (bout, chb_walk_person (self, name)));
}

static void
finish_the_joust (const ChbWalk *self)
{
  const ChbEvent *joust = chb_walk_event (self, "joust");
  const ChbKnight *bren = chb_walk_person (self, BREN);
  ChbBout *bout = chb_walk_bout (self, "joust", BREN);

  chb_drive_see ("Pass 2");
  chb_drive_see ("Head (−10)");
  chb_drive_shoot ("reopened");
  chb_walk_roll (bout, NULL, "attack", "99");
  chb_walk_roll (bout, NULL, "counter", "99");
  chb_walk_roll (bout, bren, "yield", "2");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_press ("Accept the Result");
  lose (self, "joust", CERYS);

  chb_drive_press ("Run to the End");
  chb_drive_see ("entrants · won by ");
  g_assert_nonnull (chb_possessions_find_role (chb_event_champion (joust), CHB_ROLE_PRIZE));
  chb_drive_shoot ("champion");
}

/* Until the event waits for Dunn. */
static ChbBout *
call_dunn (const ChbWalk *self, const char *kind)
{
  const ChbEvent *event = chb_walk_event (self, kind);

  for (int i = 0; i < 20; i++)
    {
      ChbBout *bout;

      chb_walk_next (self);
      bout = chb_bouts_latest_of (event, chb_walk_person (self, DUNN));
      if (bout && !chb_bout_has_ended (bout) && chb_bout_is_ready (bout)
          && chb_bouts_first_open (event) == bout)
        return bout;
    }
  g_error ("Dunn is never called to %s", kind);
}

static int
best_score (const ChbBout *own)
{
  int best = 0;

  CHB_FOREACH_OF (ChbBout, bout, chb_parent (own))
    if (bout->round == own->round)
      best = MAX (best, bout->score);
  return best;
}

static void
dunn_shoots_off (const ChbWalk *self)
{
  ChbBout *bout = call_dunn (self, "archery");

  chb_walk_enter_score (self, bout, best_score (bout));
  bout = call_dunn (self, "archery");
  chb_drive_see ("Tie-break 1");
  chb_drive_press ("Begin");
  chb_walk_roll (bout, NULL, "shot", "5");
  chb_drive_see ("5, critical success");
  chb_drive_shoot ("shoot-off");
  chb_walk_enter_score (self, bout, best_score (bout) + 1);
  g_assert_true (chb_event_champion (chb_parent (bout)) == chb_walk_person (self, DUNN));
}

static void
dunn_wrestles_and_throws (const ChbWalk *self)
{
  const ChbKnight *dunn = chb_walk_person (self, DUNN);
  int unhurt = chb_event_eml (chb_walk_event (self, "log"), dunn);
  g_autofree char *question = g_strdup_printf ("The throw: d100 against %d", unhurt - 6);
  ChbBout *bout = call_dunn (self, "wrestling");

  chb_drive_shoot ("wrestling");
  lose (self, "wrestling", DUNN);
  chb_drive_act (self->window, "act.wound", dunn);
  chb_drive_fill ("place", "shoulder");
  chb_drive_fill ("flank", "right");
  chb_drive_fill ("points", "6");
  chb_drive_fill ("how", "Wrestling");
  chb_walk_confirm ("Add");

  bout = call_dunn (self, "log");
  chb_drive_press ("Begin");
  chb_drive_see (question);
  chb_drive_shoot ("log");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_press ("Accept the Result");
  g_assert_true (chb_bout_was_fought (bout));
  if (chb_bouts_first_open (chb_parent (bout)))
    chb_drive_act (self->window, "act.toggle-automatic", chb_parent (bout));
}

static void
fight_the_melee (const ChbWalk *self)
{
  const ChbEvent *melee = chb_walk_event (self, "melee");
  ChbBout *battle, *dusk;

  for (int i = 0; i < 10 && !chb_event_team_bout (melee); i++)
    chb_walk_next (self);
  battle = chb_event_team_bout (melee);
  chb_drive_see ("16 Larane 720");
  chb_drive_shoot ("teams");
  g_assert_nonnull (chb_entrant_find (melee, chb_walk_person (self, CERYS)));
  chb_drive_see (ALDO ": Too badly hurt");
  chb_drive_press ("Withdraw");
  g_assert_false (chb_melee_takes_part (chb_entrant_find (melee, chb_walk_person (self, ALDO))));

  chb_drive_act (self->window, "act.command-north", battle);
  chb_walk_roll (battle, NULL, "which", "2");
  chb_walk_skip_to (battle, NULL, "move");
  chb_drive_see ("Move of North B");
  chb_drive_shoot ("melee-move");
  chb_walk_roll (battle, NULL, "move", "3");
  chb_drive_see ("Move of North B: Ahead 2");
  for (int moves = 1; moves < 2 * UNITS_AT_FIRST; moves++)
    chb_walk_roll (battle, NULL, "move", "");
  chb_walk_skip_to (battle, NULL, "move");
  chb_drive_see ("Turn 3 of ");

  /* Cerys and Bren get away whenever their units break. */
  chb_drive_act (self->window, "act.ask-players", battle);
  while (is_asking (battle))
    {
      const char *key = key_of_question (battle);

      chb_walk_roll (battle, NULL, key, g_str_equal (key, "escape") ? "6" : "");
    }
  chb_drive_see ("The horns blow");
  chb_drive_press ("Accept the Result");
  chb_drive_shoot ("horns");
  while (chb_drive_shows ("is the prisoner of"))
    {
      chb_drive_press ("Agree");
      chb_drive_wait_for_frame ();
    }
  chb_walk_next (self);
  while ((dusk = chb_bouts_first_open (melee)))
    chb_walk_enter_score (self, dusk, 0);
  g_assert_nonnull (chb_event_champion (melee));
  g_assert_cmpuint (chb_campaign_count (chb_walk_campaign (self), CHB_KIND_RANSOM), >, 3);
}

void
chb_walk_games_and_melee (ChbWalk *self)
{
  finish_the_joust (self);
  chb_drive_keys ("ctrl+r");
  chb_drive_see ("Sign-Up Sheet");
  chb_drive_shoot ("players-entries");
  chb_walk_confirm ("Go On");
  dunn_shoots_off (self);
  dunn_wrestles_and_throws (self);
  fight_the_melee (self);
  chb_walk_save (self);
}
