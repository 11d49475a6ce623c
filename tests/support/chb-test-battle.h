/* Battles of heroes to play in. */
#pragma once

#include "events/heroes/chb-heroes-event.h"
#include "events/heroes/rules/chb-heroes.h"
#include "play/tournament/chb-battle.h"
#include "support/chb-test-play.h"

/* “Kiban Ford”, so many days from now, with @knight in the vanguard. */
static inline ChbEvent *
chb_test_battle (ChbKnight *knight, int days)
{
  ChbCampaign *campaign = chb_campaign_of (knight);
  ChbEvent *battle = NULL;

  CHB_ASSERT_OK (battle = chb_battle_plan, campaign, &chb_heroes_event, "Kiban Ford", campaign->today + days);
  CHB_ASSERT_OK (chb_battle_place, battle, knight, CHB_SIDE_A, 0);
  return battle;
}

/* Types each cue's value when its question comes, and takes the program's answers in between. */
static inline void
chb_test_type (ChbBout *bout, const ChbCue *cues)
{
  for (; cues->code != CHB_END_OF_SCRIPT; cues++)
    {
      g_autofree char *text = g_strdup_printf ("%d", cues->value);

      chb_test_answer_until (bout, cues->code);
      CHB_ASSERT_OK (chb_table_answer, bout, text);
    }
}

/* One turn of a plain knight's, up to the end of the day, with every roll typed. He does a feat but falls to
 * a survival result of -2 (critical, serious, two medium wounds and a scratch), and his horse is killed. The
 * unit breaks, and @fate is his roll on the lost field. */
static inline void
chb_test_lose_the_day (ChbEvent *battle, int fate)
{
  ChbBout *bout = chb_event_team_bout (battle);

  CHB_ASSERT_OK (chb_begin_bout, bout, CHB_BOTH_SIDES | CHB_ASK_PLAYERS);
  /* Survival is 12½ + 1½ + 1 for his armour, -3 in the vanguard and -14 for 70% lost. */
  chb_test_type (
      bout, CHB_SCRIPT ({ CHB_HEROES_SITUATION, 2 }, { CHB_HEROES_OWN_LOSS, 70 },
                        { CHB_HEROES_TACTICS_RISK, 6 }, { CHB_HEROES_GLORY, 24 }, { CHB_HEROES_SURVIVAL, 6 },
                        { CHB_HEROES_LOCATION, 2 }, { CHB_HEROES_LOCATION, 8 }, { CHB_HEROES_LOCATION, 4 },
                        { CHB_HEROES_LOCATION, 10 }, { CHB_HEROES_LOCATION, 11 }, { CHB_HEROES_HORSE, 1 },
                        { CHB_HEROES_ENEMY_LOSS, 5 }, { CHB_HEROES_FATE, fate }));
}
