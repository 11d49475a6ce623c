/* The worked cases of the Chainmail charts, as a referee would put them. */
#include "events/chainmail/chb-chainmail-referee.h"
#include "support/chb-test-play.h"

#define CASE(...) (&(ChbRefereeCase){ __VA_ARGS__ })

static ChbChainmailTables charts;
static GString *ruling;

static gboolean
resolve (const ChbRefereeCall *call, const ChbRefereeCase *facts, GError **error)
{
  ChbRng rng = chb_rng_new (1, "referee");

  return call->resolve (facts, &charts, &rng, g_string_truncate (ruling, 0), error);
}

static void
assert_ruled (const ChbRefereeCall *call, const ChbRefereeCase *facts, const char *words)
{
  CHB_ASSERT_OK (resolve, call, facts);
  CHB_ASSERT_HAS (ruling->str, words);
}

static void
two_heavy_horse_meet_ten_heavy_foot (void)
{
  assert_ruled (&chb_referee_melee,
                CASE (.sides = { { CHB_TROOP_HH, 2, "6, 5, 4, 3, 2, 1" }, { CHB_TROOP_HF, 10, "65" } }),
                "The attackers throw 6d6, and kill on 5 or more.\nRolled 6, 5, 4, 3, 2, 1: 2 kills.\n"
                "The defenders throw 2d6, and kill on 6 or more.\nRolled 6, 5: 1 kill.");
  assert_ruled (&chb_referee_melee,
                CASE (.sides = { { CHB_TROOP_HH, 2 }, { CHB_TROOP_HF, 10 } }, .flanked = CHB_SIDE_B + 1),
                "The attackers throw 6d6, and kill on 4 or more.");
  CHB_ASSERT_HAS (ruling->str, "The defenders throw 1d6");
}

static void
a_short_bow_shoots_at_mail_and_at_plate (void)
{
  assert_ruled (&chb_referee_volley, CASE (.shooters = 1, .inches = 10, .armour = 5 - 1, .shots = "9"),
                "1 kill.");
  assert_ruled (&chb_referee_volley, CASE (.shooters = 1, .inches = 10, .armour = 5 - 1, .shots = "8"),
                "0 kills.");
  assert_ruled (&chb_referee_volley, CASE (.shooters = 1, .inches = 11, .armour = 7 - 1), "No shot can hurt");
  assert_ruled (&chb_referee_volley, CASE (.shooters = 1, .inches = 6, .armour = 4 - 1, .is_indirect = TRUE),
                "killing on 9 or more");
  assert_ruled (&chb_referee_volley,
                CASE (.shooters = 3, .inches = 5, .armour = 6 - 1, .mount = 1, .shots = "9 12 9"),
                "Rolled 9, 12: 2 kills.\nAt the mounts: 1 × 2d6, killing on 10 or more.\nRolled 9: 0 kills.");
}

static void
twelve_militia_have_lost_three (void)
{
  assert_ruled (&chb_referee_morale, CASE (.quality = CHB_QUALITY_MILITIA, 12, 3, .roll = "7"), "is removed");
  assert_ruled (&chb_referee_morale, CASE (.quality = CHB_QUALITY_MILITIA, 12, 3, .roll = "8"),
                "the unit stays");
  assert_ruled (&chb_referee_morale, CASE (.quality = CHB_QUALITY_MILITIA, 12, 2),
                "until its losses reach 3");
  assert_ruled (&chb_referee_morale, CASE (.quality = CHB_QUALITY_MILITIA, 12, 5, TRUE),
                "when its losses reach 6");
  assert_ruled (&chb_referee_morale, CASE (.quality = CHB_QUALITY_MOB, 12, 3), "without a roll");
}

/* 2 × (2 × 9 + 2 × 3) against 2 × (8 × 5 + 6). */
static void
the_optional_morale_follows_the_melee (void)
{
  charts.battle.post_melee = TRUE;
  assert_ruled (&chb_referee_melee,
                CASE (.sides = { { CHB_TROOP_HH, 2, "654321", 2 }, { CHB_TROOP_HF, 10, "11", 10 } },
                      .post_melee_die = "3"),
                "48 for the attackers and 92 for the defenders. The lower side backs a move.");
  charts.battle.post_melee = FALSE;
}

static void
dice_that_cannot_be_are_refused (void)
{
  CHB_ASSERT_INVALID ("Defenders’ dice: This needs 2 rolls, not 3", resolve, &chb_referee_melee,
                      CASE (.sides = { { CHB_TROOP_HH, 2 }, { CHB_TROOP_HF, 10, "6 5 4" } }));
  CHB_ASSERT_INVALID ("1d6 cannot roll “7”", resolve, &chb_referee_melee,
                      CASE (.sides = { { 0, 1, "7" }, { 0, 1 } }));
  CHB_ASSERT_INVALID ("2d6 cannot roll “é”", resolve, &chb_referee_volley,
                      CASE (.shooters = 1, .shots = "é"));
  CHB_ASSERT_INVALID ("2d6 cannot roll “1”", resolve, &chb_referee_morale,
                      CASE (.quality = 1, 12, 3, .roll = "1"));
  CHB_ASSERT_INVALID ("Only bows", resolve, &chb_referee_volley,
                      CASE (.weapon = 1, .shooters = 1, .is_indirect = TRUE));
  CHB_ASSERT_INVALID ("more figures than it had", resolve, &chb_referee_morale,
                      CASE (.figures = 3, .lost = 4));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  charts = chb_test_tables ()->chainmail;
  ruling = g_string_new (NULL);
  CHB_ADD_TEST (two_heavy_horse_meet_ten_heavy_foot);
  CHB_ADD_TEST (a_short_bow_shoots_at_mail_and_at_plate);
  CHB_ADD_TEST (twelve_militia_have_lost_three);
  CHB_ADD_TEST (the_optional_morale_follows_the_melee);
  CHB_ADD_TEST (dice_that_cannot_be_are_refused);
  return g_test_run ();
}
