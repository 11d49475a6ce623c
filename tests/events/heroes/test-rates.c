/* A thousand automatic battles of four generated knights each. With --verbose it prints the manual's rates.
 */
#include "campaign/chb-calendar.h"
#include "events/heroes/chb-heroes-event.h"
#include "events/heroes/rules/chb-heroes.h"
#include "events/melee/rules/chb-melee.h"
#include "play/bouts/chb-battle-system.h"
#include "play/money/chb-ransoms.h"
#include "play/text/chb-battle-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-play.h"

#define BATTLES 1000
#define KNIGHTS 4

typedef struct
{
  int won, hurt, badly_hurt, down, captured, slain, horses, prisoners, feats, points, renown;
} Toll;

/* Nobody acts after he has fallen, and what the transcript says of him is what the ledgers say. */
static void
check_knight (const ChbEntrant *entrant, const GArray *lines, Toll *toll)
{
  static const int renown_for[CHB_HEROES_EXPERIENCE + 1] = { [CHB_HEROES_FEAT] = 3,
                                                             [CHB_HEROES_IMPRESSIVE] = 1,
                                                             [CHB_HEROES_POOR] = -1,
                                                             [CHB_HEROES_RESCUES] = 2,
                                                             [CHB_HEROES_CAPTURED] = -1 };
  ChbFortune fortune = chb_battle_fortune (entrant);
  int told[CHB_HEROES_EXPERIENCE + 1] = { 0 }, points = 0, renown = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (line->kind != CHB_LINE_NOTE
          || (chb_heroes_code_is_wound (line->code) ? line->figures.wound.man : line->figures.subject)
                 != chb_entrant_index (entrant))
        continue;
      if (line->code == CHB_HEROES_STANDS || line->code == CHB_HEROES_RESCUES)
        g_assert_cmpint (told[CHB_HEROES_DOWN] + told[CHB_HEROES_KILLED], ==, 0);
      told[line->code]++;
      points += chb_heroes_code_is_wound (line->code) ? line->figures.wound.points : 0;
      renown += renown_for[line->code];
    }
  g_assert_cmpint (fortune.points, ==, points);
  g_assert_cmpint (fortune.renown, ==, renown);
  g_assert_cmpint (chb_entrant_person (entrant)->renown, ==, renown);
  g_assert_cmpint (chb_entrant_person (entrant)->state == CHB_STATE_DEAD, ==, told[CHB_HEROES_KILLED]);
  g_assert_cmpint (fortune.captor != NULL, ==, told[CHB_HEROES_CAPTURED]);
  g_assert_cmpint (fortune.lost_horse, ==, told[CHB_HEROES_HORSE_KILLED]);
  g_assert_cmpint (fortune.prisoners, ==, told[CHB_HEROES_TAKES_PRISONER]);
  g_assert_cmpint (fortune.prisoners + told[CHB_HEROES_RESCUES], <=, told[CHB_HEROES_FEAT]);

  toll->hurt += points > 0 ? 1 : 0;
  toll->badly_hurt += told[CHB_HEROES_GRAVE_WOUND] > 0 ? 1 : 0;
  toll->down += told[CHB_HEROES_DOWN];
  toll->captured += told[CHB_HEROES_CAPTURED];
  toll->slain += told[CHB_HEROES_KILLED];
  toll->horses += told[CHB_HEROES_HORSE_KILLED];
  toll->prisoners += fortune.prisoners;
  toll->feats += told[CHB_HEROES_FEAT];
  toll->points += points;
  toll->renown += renown;
}

/* It goes on until a side has lost half, or for eight turns, and the lower losses win. */
static void
check_course (const ChbBout *bout, const GArray *lines)
{
  int turns = 0, own = 0, enemy = 0;

  for (const ChbLine *line; (line = chb_test_find_line (lines, CHB_HEROES_LOSSES, turns)); turns++)
    {
      g_assert_cmpint (MAX (own, enemy), <, 50);
      g_assert_cmpint (line->figures.n[0], <=, 10 + 3);
      g_assert_cmpint (line->figures.n[2], <=, 10 + 3 + KNIGHTS);
      own += line->figures.n[0];
      enemy += line->figures.n[2];
    }
  g_assert_true (turns == 8 || (turns < 8 && MAX (own, enemy) >= 50));
  g_assert_cmpint (bout->score, ==,
                   own < enemy   ? CHB_DAY_NORTH
                   : own > enemy ? CHB_DAY_SOUTH
                                 : CHB_DAY_DRAWN);
}

static void
fight (gint64 seed, Toll *toll)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();
  g_autoptr (GArray) lines = NULL;
  const ChbEvent *battle = NULL;

  CHB_ASSERT_OK (chb_generate_people, campaign, KNIGHTS, 0);
  CHB_FOREACH (ChbKnight, knight, campaign)
    g_ptr_array_add (knights, knight);
  CHB_ASSERT_OK (battle = chb_battle_play_today, campaign, &chb_heroes_event, knights);
  lines = chb_bout_lines (chb_event_team_bout (battle));
  check_course (chb_event_team_bout (battle), lines);
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    check_knight (entrant, lines, toll);
  toll->won += chb_event_team_bout (battle)->score == CHB_DAY_NORTH ? 1 : 0;
  chb_ransoms_settle_automatically (campaign, CHB_TABLE_ABSENT);
  chb_test_assert_sound (campaign);
}

static void
a_thousand_battles_are_legal_and_their_toll_is_bearable (void)
{
  const double men = BATTLES * KNIGHTS;
  Toll toll = { 0 };

  for (gint64 seed = 1; seed <= BATTLES; seed++)
    fight (seed, &toll);
  g_test_message (
      "won %.3f; for each knight: hurt %.3f, seriously %.3f, down %.3f, captured %.3f, slain %.3f, "
      "horse killed %.3f, feats %.2f, prisoners %.2f, IP %.1f, renown %.1f",
      toll.won / (double) BATTLES, toll.hurt / men, toll.badly_hurt / men, toll.down / men,
      toll.captured / men, toll.slain / men, toll.horses / men, toll.feats / men, toll.prisoners / men,
      toll.points / men, toll.renown / men);

  /* War is worse than the lists, but a knight should expect to come home from it. */
  g_assert_cmpfloat (toll.hurt / men, >, 0.5);
  g_assert_cmpfloat_with_epsilon (toll.slain / men, 0.03, 0.025);
  g_assert_cmpfloat_with_epsilon (toll.captured / men, 0.03, 0.025);
  g_assert_cmpfloat (toll.points / men, <, 45);
  g_assert_cmpfloat (toll.prisoners / men, <, 0.5);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_thousand_battles_are_legal_and_their_toll_is_bearable);
  return g_test_run ();
}
