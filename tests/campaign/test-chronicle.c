/* Chronicles, recaps, loose ends and amendments. */
#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/chb-recap.h"
#include "campaign/story/chb-story.h"
#include "model/records/chb-horse.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-wound-care.h"
#include "support/chb-test-play.h"

#define ASSERT_TELLS(news, words) assert_told (G_STRLOC, news, words, TRUE)
#define ASSERT_OMITS(news, words) assert_told (G_STRLOC, news, words, FALSE)

static void
assert_told (const char *where, GArray *news, const char *words, gboolean wanted)
{
  g_autofree char *text = chb_test_news (news);

  chb_test_assert_words (where, text, words, wanted);
}

static ChbKnight *
rider (const ChbCampaign *campaign, int number)
{
  return CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, number));
}

/* Rider 1 unhorses Rider 2 in the final, and gives him a serious wound of 14 IP. */
static ChbBout *
win_the_joust (ChbCampaign *campaign)
{
  ChbBout *final = chb_test_bout (campaign, 1, 0);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Joust");

  chb_add_injury (rider (campaign, 2), CHB_PLACE_NECK, CHB_FLANK_NONE, CHB_ASPECT_BLUNT, CHB_SEVERITY_SERIOUS,
                  14, final);
  CHB_ASSERT_OK (chb_enter_outcome, final, rider (campaign, 1), CHB_ENDING_UNHORSED);
  chb_change_commit (change);
  return final;
}

static void
a_title_enters_the_chronicles_and_leaves_with_its_bout (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *final = win_the_joust (campaign);
  g_autoptr (GPtrArray) roll = chb_roll_of_champions (campaign);
  g_autoptr (GArray) rivals = chb_rivalries (rider (campaign, 2));
  g_autoptr (GArray) none = NULL;

  ASSERT_TELLS (chb_chronicle (rider (campaign, 1), &chb_gm_viewer),
                "The Joust 720: champion, in a field of 2");
  ASSERT_TELLS (chb_chronicle (rider (campaign, 2), &chb_gm_viewer), "Serious wound to the neck, 14 IP");
  ASSERT_TELLS (chb_recap_of_night (campaign, 0, &chb_gm_viewer), "Champion of the Joust: Sir Rider 1");
  g_assert_cmpuint (roll->len, ==, 1);
  g_assert_cmpuint (rivals->len, ==, 1);
  g_assert_true (g_array_index (rivals, ChbRivalry, 0).rival == rider (campaign, 1));
  g_assert_cmpint (g_array_index (rivals, ChbRivalry, 0).won, ==, 0);
  g_assert_cmpint (g_array_index (rivals, ChbRivalry, 0).lost, ==, 1);

  CHB_ASSERT_OK (chb_correct, final, CHB_CORRECTION_REPLAY);
  ASSERT_OMITS (chb_recap_of_night (campaign, 0, &chb_gm_viewer), "Champion");
  none = chb_rivalries (rider (campaign, 2));
  g_assert_cmpuint (none->len, ==, 0);
}

static void
a_horse_remembers_its_riders_and_its_owners (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, rider (campaign, 1));

  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_hand_over, horse, 1, rider (campaign, 2), 0);
  ASSERT_TELLS (chb_chronicle (horse, &chb_gm_viewer), "The Joust 720: carries Rider 1 in 1 bout");
  ASSERT_TELLS (chb_chronicle (horse, &chb_gm_viewer), "passes from Sir Rider 1 to Sir Rider 2");
}

static void
two_game_nights_can_share_a_day (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  chb_test_edit (rider (campaign, 2), "player", "yes");
  chb_end_game_night (campaign);
  g_assert_cmpuint (chb_recap_latest_night (campaign), ==, 0);
  win_the_joust (campaign);
  g_assert_cmpuint (chb_recap_latest_night (campaign), ==, 1);
  ASSERT_TELLS (chb_recap_of_night (campaign, 0, &chb_gm_viewer),
                "2 knights are admitted, and the fees come to 4s");
  ASSERT_OMITS (chb_recap_of_night (campaign, 0, &chb_gm_viewer), "in fees");
  ASSERT_TELLS (chb_recap_since (campaign, &(ChbMark){ 0 }, &chb_gm_viewer), "Rider 2 pays 2s in fees");
  ASSERT_OMITS (chb_recap_of_night (campaign, 0, &chb_gm_viewer), "unhorses");
  ASSERT_OMITS (chb_recap_of_night (campaign, 0, &chb_gm_viewer), "wound");
  ASSERT_TELLS (chb_recap_of_night (campaign, 1, &chb_gm_viewer), "Final — Rider 1 unhorses Rider 2");
  ASSERT_TELLS (chb_recap_of_night (campaign, 1, &chb_gm_viewer), "Rider 2: Serious wound to the neck");
  ASSERT_OMITS (chb_recap_of_night (campaign, 1, &chb_gm_viewer), "fees");
}

static void
a_players_only_bout_is_told_once (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  chb_test_edit (rider (campaign, 1), "player", "yes");
  win_the_joust (campaign);
  ASSERT_TELLS (chb_story_with_details (campaign, 0, &chb_gm_viewer), "wins the final against Sir Rider 2");
  ASSERT_OMITS (chb_story_with_details (campaign, 0, &chb_gm_viewer), "Final —");
}

static void
a_players_many_bouts_go_behind_a_count (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 4);

  chb_test_run (campaign);
  chb_test_edit (chb_event_champion (CHB_FIRST (ChbEvent, campaign)), "player", "yes");
  ASSERT_TELLS (chb_story_with_details (campaign, 0, &chb_gm_viewer), "2 bouts, one by one");
  ASSERT_OMITS (chb_story_with_details (campaign, 0, &chb_gm_viewer), "Final —");
}

static void
loose_ends_name_the_players_and_count_the_crowd (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 4);
  ChbDate due = campaign->today + 20;

  chb_test_edit (rider (campaign, 1), "player", "yes");
  CHB_ASSERT_OK (chb_ransom_enter, rider (campaign, 1), rider (campaign, 2), CHB_POUND, due, "");
  CHB_ASSERT_OK (chb_ransom_enter, rider (campaign, 3), rider (campaign, 2), CHB_POUND, due, "");
  CHB_ASSERT_OK (chb_ransom_enter, rider (campaign, 4), rider (campaign, 2), CHB_POUND, due, "");
  chb_test_wound (rider (campaign, 3), CHB_SEVERITY_GRIEVOUS, 25);
  ASSERT_OMITS (chb_loose_ends (campaign, due - 1, &chb_gm_viewer), "ransom");
  ASSERT_TELLS (
      chb_loose_ends (campaign, due, &chb_gm_viewer),
      "Sir Rider 1 owes £1 of a ransom to Sir Rider 2\n2 ransoms in the field are unpaid, with £2 owing\n1 of the field is too badly hurt to ride\n");
  chb_add_note (campaign, "The fair", due, FALSE, NULL);
  CHB_ASSERT_GIVES (chb_test_news (chb_agenda (campaign, due, due, &chb_gm_viewer)),
                    "Sir Rider 1 owes £1 of a ransom to Sir Rider 2\n2 ransoms fall due\nThe fair\n");
}

static void
an_old_bout_is_amended_by_dated_entries (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbBout *final = win_the_joust (campaign);
  ChbInjury *wound = CHB_FIRST_OF (ChbInjury, final);
  ChbAmendment amendment = { "The wrong shield", &(ChbWoundAmendment){ wound, 6 }, 1,
                             chb_id (rider (campaign, 1)), chb_id (rider (campaign, 2)) };
  ChbMoney held;

  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_ASSERT_REFUSED ("has closed", chb_correct, final, CHB_CORRECTION_REPLAY);
  ASSERT_TELLS (chb_bout_consequences (final), "Champion of the Joust: Sir Rider 1");
  ASSERT_TELLS (chb_bout_consequences (final), "Prize: Brooch — £2 10s");
  CHB_ASSERT_REFUSED ("needs a note", chb_amend, final, &(ChbAmendment){ "" });

  held = chb_knight_balance (rider (campaign, 1));
  amendment.amount = held + 10;
  CHB_ASSERT_OK (chb_amend, final, &amendment);
  g_assert_true (chb_bout_winner (final) == rider (campaign, 1));
  g_assert_cmpint (wound->points, ==, 14);
  g_assert_cmpint (wound->points_left, ==, 6);
  g_assert_cmpint (chb_knight_balance (rider (campaign, 1)), ==, 0);
  g_assert_cmpint (chb_debt_outstanding (CHB_FIRST (ChbDebt, campaign)), ==, 10);
  g_assert_cmpint (CHB_FIRST_OF (ChbNote, final)->date, ==, chb_date (720, 5, 17));
  ASSERT_TELLS (chb_bout_consequences (final), "amended from 14 to 6 IP");

  CHB_ASSERT_OK (chb_amend, final,
                 (&(ChbAmendment){ "No wound at all", &(ChbWoundAmendment){ wound, 0 }, 1 }));
  g_assert_cmpint (chb_wound_state (wound), ==, CHB_WOUND_CLOSED);
  chb_test_assert_sound (campaign);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_title_enters_the_chronicles_and_leaves_with_its_bout);
  CHB_ADD_TEST (a_horse_remembers_its_riders_and_its_owners);
  CHB_ADD_TEST (two_game_nights_can_share_a_day);
  CHB_ADD_TEST (a_players_only_bout_is_told_once);
  CHB_ADD_TEST (a_players_many_bouts_go_behind_a_count);
  CHB_ADD_TEST (loose_ends_name_the_players_and_count_the_crowd);
  CHB_ADD_TEST (an_old_bout_is_amended_by_dated_entries);
  return g_test_run ();
}
