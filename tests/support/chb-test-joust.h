/* A joust between two like knights with round figures, for scripted dice.
 *
 * Each has attributes of 13, skills of 70, no load, 10 points of blunt armour everywhere and none against a
 * point, a lance (WQ 8, impact 4), a knight shield (WQ 13), a mace (impact 6) and a war saddle. A attacks.
 */
#pragma once

#include "events/joust/rules/chb-joust.h"
#include "support/chb-test-common.h"

/* Rolls that give each result against any EML from 31 up. */
enum
{
  CS = 30,
  MS = 31,
  MF = 97,
  CF = 100
};

/* Location rolls on the Body zone, and side rolls. */
enum
{
  SKULL = 3,
  SHOULDER = 20,
  THORAX = 50,
  ABDOMEN = 65,
  GROIN = 72,
  HIP = 78,
  THIGH = 85,
  LEFT = 1,
  RIGHT = 100
};

typedef struct
{
  ChbJoust joust;
  ChbTables tables;
  ChbFighter *a, *b;
  GArray *lines; /* of the latest step */
} ChbTestJoust;

ChbTestJoust *chb_test_joust_new (void);
void chb_test_joust_free (ChbTestJoust *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbTestJoust, chb_test_joust_free)

void chb_test_joust_play (ChbTestJoust *self, const ChbCue *script);
/* It must be there. */
const ChbLine *chb_test_joust_line (const ChbTestJoust *self, int code, int nth);
int chb_test_joust_count (const ChbTestJoust *self, int code);

#define PLAY(t, ...) chb_test_joust_play (t, CHB_SCRIPT (__VA_ARGS__))
#define LINE chb_test_joust_line
#define COUNT chb_test_joust_count

#define CUE(code, value) ((ChbCue){ code, value })
#define CLASH(attack, counter) CUE (CHB_JOUST_ATTACK, attack), CUE (CHB_JOUST_COUNTER, counter)
#define SPOT(location, flank) CUE (CHB_CODE_LOCATION, location), CUE (CHB_CODE_FLANK, flank)
#define LANCE(check, impact) CUE (CHB_JOUST_LANCE_CHECK, check), CUE (CHB_JOUST_IMPACT, impact)
#define KEEPS_GRIP CUE (CHB_CODE_FUMBLE, 4)
#define KEEPS_SEAT CUE (CHB_JOUST_SEAT, CS), CUE (CHB_CODE_STUMBLE, 3)
#define FALLS_UNHURT                                                                                         \
  CUE (CHB_CODE_FALL_RIDING, CS), CUE (CHB_CODE_FALL_PLACES, 1), CUE (CHB_CODE_LOCATION, GROIN),             \
      CUE (CHB_CODE_FALL_IMPACT, 5)

#define ASSERT_ROLL(line, side, dice, against)                                                               \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_cmpint ((line)->who, ==, side);                                                                 \
    g_assert_cmpint ((line)->count, ==, dice);                                                               \
    g_assert_cmpint ((line)->target, ==, against);                                                           \
  }                                                                                                          \
  G_STMT_END

#define ASSERT_ENDING(t, how, side)                                                                          \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_cmpint ((t)->joust.contest.ending, ==, how);                                                    \
    g_assert_cmpint ((t)->joust.contest.winner, ==, side);                                                   \
  }                                                                                                          \
  G_STMT_END
