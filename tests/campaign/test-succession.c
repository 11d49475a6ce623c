/* Heirs, estates, and giving them back. */
#include "campaign/chb-annals.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/chb-loose-ends.h"
#include "campaign/chb-recap.h"
#include "events/melee/chb-melee-teams.h"
#include "model/records/chb-effect.h"
#include "play/bouts/chb-outcome.h"
#include "play/money/chb-bequests.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-wound-care.h"
#include "play/realm/chb-succession.h"
#include "support/chb-test-play.h"

#define PENCE(count) ((ChbMoney) (count) *CHB_PENNY)

/* An earl of 60, with sons of 30 and 25, a brother of 55 and a follower, under a King. */
typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *king, *earl, *elder, *younger, *brother, *follower;
  ChbFief *earldom;
  ChbHouse *house;
} Scene;

static void
clear_scene (Scene *self)
{
  chb_test_assert_sound (self->campaign);
  g_object_unref (self->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

static ChbFief *
enfeoff (ChbKnight *person, const char *name, ChbRank rank)
{
  ChbFief *fief = NULL;

  CHB_ASSERT_OK (fief = chb_realm_add_fief, chb_campaign_of (person), name, rank);
  CHB_ASSERT_OK (chb_realm_set_fief, person, fief);
  return fief;
}

static ChbKnight *
add (const Scene *scene, const char *name, int age, const ChbKnight *liege, ChbHouse *house)
{
  ChbKnight *person = chb_test_plain (scene->campaign, name);

  chb_test_set_age (person, age);
  CHB_ASSERT_OK (chb_realm_set_liege, person, liege);
  CHB_ASSERT_OK (chb_realm_set_house, person, house);
  if (house)
    CHB_ASSERT_OK (chb_realm_take_house_arms, person);
  return person;
}

static Scene
new_scene (void)
{
  Scene scene = { chb_test_campaign (1) };

  chb_test_stop_ageing (scene.campaign);
  scene.king = add (&scene, "Aran Elend", 68, NULL, NULL);
  enfeoff (scene.king, "Kaldor", CHB_RANK_KING);
  scene.earl = add (&scene, "Odo Marel", 60, scene.king, NULL);
  scene.earldom = enfeoff (scene.earl, "Balim", CHB_RANK_EARL);
  CHB_ASSERT_OK (scene.house = chb_realm_found_house, scene.earl, "Marel");
  scene.younger = add (&scene, "Ilvan Marel", 25, scene.earl, scene.house);
  scene.elder = add (&scene, "Aldo Marel", 30, scene.earl, scene.house);
  scene.brother = add (&scene, "Bern Marel", 55, scene.earl, scene.house);
  scene.follower = add (&scene, "Cadoc Tesk", 28, scene.earl, NULL);
  CHB_ASSERT_OK (chb_realm_set_parent, scene.younger, scene.earl);
  CHB_ASSERT_OK (chb_realm_set_parent, scene.elder, scene.earl);
  return scene;
}

static char *
news_of (const Scene *scene, const ChbViewer *viewer)
{
  return chb_test_news (chb_recap_of_night (scene->campaign, 0, viewer));
}

static ChbMoney
owed_to (const ChbKnight *person)
{
  return chb_bequest_of (person).claims;
}

/* All that an estate may change, of everyone. */
static char *
describe_standing (const ChbCampaign *campaign, guint people)
{
  GString *text = g_string_new (NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (CHB_ID_SERIAL (chb_id (person)) <= people)
      {
        ChbBequest has = chb_bequest_of (person);

        g_string_append_printf (text, "%s %d %d %u %u %s %d %d %d %d %u\n", person->name, person->state,
                                person->rank, person->fief, person->liege, person->arms, (int) has.purse,
                                (int) has.goods, (int) has.claims, (int) has.debts,
                                person->house ? chb_house_of (person)->head : 0);
      }
  return g_string_free (text, FALSE);
}

static void
the_heir_is_the_named_then_the_eldest_child_then_the_eldest_of_the_house (void)
{
  g_auto (Scene) scene = new_scene ();

  g_assert_true (chb_heir_of (scene.earl) == scene.elder);
  CHB_ASSERT_OK (chb_realm_set_heir, scene.earl, scene.follower);
  g_assert_true (chb_heir_of (scene.earl) == scene.follower);
  chb_set_state (scene.follower, CHB_STATE_DEAD);
  chb_set_state (scene.elder, CHB_STATE_DEAD);
  g_assert_true (chb_heir_of (scene.earl) == scene.younger);
  chb_set_state (scene.younger, CHB_STATE_DEAD);
  g_assert_true (chb_heir_of (scene.earl) == scene.brother);
}

static void
the_heir_takes_it_all_in_one_entry (void)
{
  g_auto (Scene) scene = new_scene ();
  g_autofree char *before = NULL, *news = NULL;
  const ChbHorse *horse = CHB_FIRST_OF (ChbHorse, scene.earl);

  CHB_ASSERT_OK (chb_ransom_enter, scene.follower, scene.earl, PENCE (480), scene.campaign->today, "");
  CHB_ASSERT_OK (chb_lend, scene.campaign, chb_id (scene.brother), chb_id (scene.earl), PENCE (100), 60, "");
  before = describe_standing (scene.campaign, 6);
  chb_test_edit (scene.earl, "state", "dead");

  g_assert_true (chb_fief_holder (scene.earldom) == scene.elder);
  g_assert_cmpint (scene.elder->rank, ==, CHB_RANK_EARL);
  g_assert_true (chb_liege_of (scene.elder) == scene.king);
  g_assert_true (chb_liege_of (scene.follower) == scene.elder);
  g_assert_cmpuint (scene.house->head, ==, chb_id (scene.elder));
  g_assert_cmpstr (scene.elder->arms, ==, scene.house->arms);
  g_assert_true (chb_parent (horse) == scene.elder);
  g_assert_cmpint (chb_knight_balance (scene.elder), ==, PENCE (360 + 460));
  g_assert_cmpint (owed_to (scene.elder), ==, PENCE (480));
  g_assert_cmpint (chb_debts_as_of (scene.elder, NULL), ==, PENCE (100));
  g_assert_cmpint (chb_debts_as_of (scene.follower, NULL), ==, PENCE (480));
  g_assert_false (chb_estate_remains (scene.earl));
  news = news_of (&scene, &chb_gm_viewer);
  CHB_ASSERT_HAS (news, "Earl Odo Marel of Balim dies");
  CHB_ASSERT_HAS (news, "Aldo Marel succeeds his father Odo Marel as Earl of Balim");
  chb_test_assert_sound (scene.campaign);

  chb_history_undo (scene.campaign);
  chb_test_assert_same_lines (describe_standing (scene.campaign, 6), before);
  chb_history_redo (scene.campaign);
  chb_set_state (scene.earl, CHB_STATE_ACTIVE);
  chb_test_assert_same_lines (describe_standing (scene.campaign, 6), before);
}

static void
he_owes_no_more_than_he_inherited (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbBequest left = chb_bequest_of (scene.earl);
  g_autofree char *news = NULL;

  chb_test_edit (scene.follower, "player", "yes");
  CHB_ASSERT_OK (chb_ransom_enter, scene.earl, scene.follower, left.purse + left.goods + PENCE (240),
                 scene.campaign->today, "");
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  g_assert_cmpint (chb_debts_as_of (scene.elder, NULL), ==, left.purse + left.goods);
  g_assert_cmpint (owed_to (scene.follower), ==, left.purse + left.goods);
  news = news_of (&scene, &chb_gm_viewer);
  CHB_ASSERT_HAS (news, "Sir Cadoc Tesk loses £1 that the estate of Earl Odo Marel cannot pay");
}

static void
with_no_heir_the_liege_takes_it_and_with_no_liege_the_creditors_are_paid (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbKnight *stranger = add (&scene, "Stranger", 30, NULL, NULL);

  chb_set_state (scene.follower, CHB_STATE_DEAD);
  g_assert_cmpint (chb_knight_balance (scene.earl), ==, PENCE (720));
  CHB_ASSERT_OK (chb_lend, scene.campaign, chb_id (scene.brother), chb_id (stranger), PENCE (100), 60, "");
  chb_set_state (stranger, CHB_STATE_DEAD);
  g_assert_cmpint (chb_knight_balance (scene.brother), ==, PENCE (360));
  g_assert_false (chb_estate_remains (stranger));
}

static void
a_loan_of_gear_outlives_neither_party (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbHorse *lent = CHB_FIRST_OF (ChbHorse, scene.earl), *borrowed = CHB_FIRST_OF (ChbHorse, scene.brother);

  CHB_ASSERT_OK (chb_lend_gear, lent, 1, scene.follower);
  CHB_ASSERT_OK (chb_lend_gear, borrowed, 1, scene.earl);
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  g_assert_true (chb_parent (lent) == scene.follower && chb_possession_owner (lent) == scene.elder);
  g_assert_true (chb_parent (borrowed) == scene.brother && !borrowed->possession.lender);
}

static void
nobody_holds_two_fiefs (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbFief *manor = enfeoff (scene.elder, "Ubley", CHB_RANK_LANDED);
  g_autofree char *before = describe_standing (scene.campaign, 6);

  chb_set_state (scene.earl, CHB_STATE_DEAD);
  g_assert_true (chb_fief_holder (scene.earldom) == scene.elder);
  g_assert_true (chb_fief_holder (manor) == scene.brother);
  g_assert_true (chb_liege_of (scene.brother) == scene.elder);
  chb_set_state (scene.earl, CHB_STATE_ACTIVE);
  chb_test_assert_same_lines (describe_standing (scene.campaign, 6), before);
}

static void
nine_manors_in_ten_find_an_heir (void)
{
  g_auto (Scene) scene = new_scene ();
  int reverted = 0;

  chb_history_reset (scene.campaign, FALSE);
  for (int i = 0; i < 200; i++)
    {
      g_autofree char *name = g_strdup_printf ("Holder %d", i);
      ChbKnight *holder = add (&scene, name, 50, scene.earl, NULL);
      ChbFief *manor = enfeoff (holder, name, CHB_RANK_LANDED);

      chb_set_state (holder, CHB_STATE_DEAD);
      if (chb_fief_holder (manor))
        g_assert_true (chb_parent_of (chb_fief_holder (manor)) == holder);
      else
        g_assert_cmpuint (manor->keeper, ==, chb_id (scene.earl));
      reverted += manor->keeper ? 1 : 0;
    }
  g_assert_cmpint (ABS (reverted - 20), <=, 12);
}

static void
an_heir_under_21_holds_but_does_not_ride (void)
{
  g_auto (Scene) scene = new_scene ();

  chb_test_set_age (scene.elder, 20);
  CHB_ASSERT_OK (chb_realm_set_heir, scene.earl, scene.elder);
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  CHB_ASSERT_OK (chb_pay_by_hand, scene.campaign, CHB_ACCOUNT_WORLD, chb_id (scene.elder), PENCE (2400), "");
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  g_assert_cmpint (scene.elder->rank, ==, CHB_RANK_EARL);
  g_assert_null (chb_entrant_find (chb_test_event (scene.campaign), scene.elder));
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  g_assert_nonnull (chb_deed_latest (scene.elder, CHB_DEED_KNIGHTING));
  g_assert_nonnull (chb_entrant_find (chb_event_find (chb_tournament_for_year (scene.campaign, 721), "joust"),
                                      scene.elder));
}

static void
a_manor_is_handed_on_but_a_lordship_is_for_life (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbFief *manor = enfeoff (scene.brother, "Ubley", CHB_RANK_LANDED);
  g_autofree char *news = NULL;

  chb_give_up_the_lists (scene.earl);
  chb_give_up_the_lists (scene.brother);
  g_assert_true (chb_fief_holder (scene.earldom) == scene.earl);
  g_assert_true (chb_following_leader (scene.earl) == scene.elder);
  g_assert_true (chb_fief_holder (manor) == scene.elder);
  g_assert_cmpint (chb_knight_balance (scene.brother), ==, PENCE (360));
  news = news_of (&scene, &chb_gm_viewer);
  CHB_ASSERT_HAS (news, "retires at 60, and leaves his following to his son Aldo Marel");
}

static void
the_heir_of_a_retired_lord_commands_in_the_melee (void)
{
  g_auto (Scene) scene = new_scene ();
  ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, scene.campaign), "melee");

  chb_give_up_the_lists (scene.earl);
  chb_test_edit (scene.follower, "renown", "50");
  chb_test_edit (scene.brother, "renown", "50");
  chb_test_edit (scene.younger, "renown", "50");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (melee));
  CHB_ASSERT_OK (chb_draw, melee, CHB_DRAW_RANDOM);
  g_assert_true (chb_melee_commander (melee, chb_entrant_find (melee, scene.elder)->team) == scene.elder);
}

static void
the_crown_and_a_players_estate_wait_for_the_gm (void)
{
  g_auto (Scene) scene = new_scene ();
  g_autofree char *loose = NULL, *public = NULL;

  chb_test_edit (scene.brother, "player", "yes");
  chb_set_state (scene.brother, CHB_STATE_DEAD);
  chb_set_state (scene.king, CHB_STATE_DEAD);
  g_assert_null (chb_test_advance (scene.campaign, 3));
  loose = chb_test_news (chb_loose_ends (scene.campaign, 0, &chb_gm_viewer));
  public = chb_test_news (chb_loose_ends (scene.campaign, 0, &(ChbViewer){ 0 }));
  CHB_ASSERT_HAS (loose, "The estate of Sir Bern Marel waits");
  CHB_ASSERT_HAS (loose, "The crown of King Aran Elend waits");
  CHB_ASSERT_LACKS (public, "waits");
  g_assert_cmpint (chb_knight_balance (scene.brother), ==, PENCE (360));

  CHB_ASSERT_REFUSED ("is dead", chb_estate_settle, scene.king, scene.brother);
  CHB_ASSERT_REFUSED ("not dead", chb_estate_settle, scene.earl, NULL);
  CHB_ASSERT_OK (chb_estate_settle, scene.king, scene.earl);
  g_assert_true (chb_realm_king (scene.campaign) == scene.earl);
  g_assert_true (chb_fief_holder (scene.earldom) == scene.elder);
  g_assert_true (chb_liege_of (scene.elder) == scene.earl);
  g_assert_true (chb_liege_of (scene.follower) == scene.elder);

  /* With nobody to ask, the eldest of the house. */
  CHB_ASSERT_OK (chb_calendar_advance, scene.campaign, 1, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  g_assert_cmpuint (chb_estate_of (scene.brother)->to, ==, chb_id (scene.earl));
}

static void
an_estate_gives_no_disguise_away (void)
{
  g_auto (Scene) scene = new_scene ();
  const ChbViewer players = { 0 };
  g_autofree char *news = NULL, *house = NULL;

  chb_test_edit (scene.earl, "alias", "Greycloak");
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  news = news_of (&scene, &players);
  house = chb_test_news (chb_annals_of_house (scene.house, &players));
  CHB_ASSERT_HAS (news, "Greycloak dies");
  CHB_ASSERT_LACKS (news, "Marel");
  CHB_ASSERT_LACKS (news, "Balim");
  CHB_ASSERT_LACKS (house, "Greycloak");
  CHB_ASSERT_LACKS (house, "Odo");
}

static ChbKnight *
rider (const ChbCampaign *campaign, int number)
{
  return CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, number));
}

/* Rider 2 is killed in the final, or dies of its wound. His son then pays some of his debt, and dies too. */
static void
replay_a_death (gboolean is_by_infection)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *dead = rider (campaign, 2), *son = chb_test_plain (campaign, "Son");
  ChbBout *final = chb_test_bout (campaign, 1, 0);
  ChbFief *manor = enfeoff (dead, "Ubley", CHB_RANK_LANDED);
  g_autoptr (ChbChange) change = NULL;
  g_autofree char *before = NULL;

  CHB_ASSERT_OK (chb_realm_found_house, dead, "Rider");
  CHB_ASSERT_OK (chb_realm_set_parent, son, dead);
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (rider (campaign, 1)), chb_id (dead), PENCE (100), 60, "");
  before = describe_standing (campaign, 3);

  change = chb_change_begin (campaign, "Joust");
  if (is_by_infection)
    {
      CHB_SET (dead, state, CHB_STATE_DEAD);
      chb_deed_add (campaign, CHB_DEED_DEATH, dead,
                    chb_add_injury (dead, CHB_PLACE_NECK, CHB_FLANK_NONE, CHB_ASPECT_EDGE,
                                    CHB_SEVERITY_SERIOUS, 14, final));
    }
  else
    chb_outcome_kill (final, dead);
  CHB_ASSERT_OK (chb_enter_outcome, final, rider (campaign, 1), CHB_ENDING_UNHORSED);
  CHB_FOREACH (ChbEvent, event, campaign)
    if (event != chb_parent (final))
      CHB_ASSERT_OK (chb_occasion_drop, CHB_FIRST_OF (ChbOccasion, event));
  chb_change_commit (change);
  g_assert_null (chb_test_advance (campaign, 1));
  g_assert_true (chb_fief_holder (manor) == son);

  CHB_ASSERT_OK (chb_repay, CHB_FIRST_OF (ChbDebt, son), PENCE (40));
  if (is_by_infection)
    chb_set_state (son, CHB_STATE_DEAD);
  CHB_ASSERT_OK (chb_correct, final, CHB_CORRECTION_REPLAY);
  chb_set_state (son, CHB_STATE_ACTIVE);
  g_assert_true (chb_fief_holder (manor) == dead);
  g_assert_null (chb_estate_of (dead));
  chb_test_assert_same_lines (describe_standing (campaign, 3), before);
  chb_test_assert_sound (campaign);
}

static void
replaying_the_bout_gives_the_estate_back (void)
{
  replay_a_death (FALSE);
  replay_a_death (TRUE);
}

static void
a_closed_year_keeps_its_debts_and_its_lord (void)
{
  g_auto (Scene) scene = new_scene ();
  const ChbTournament *closed = CHB_FIRST (ChbTournament, scene.campaign);
  ChbMoney owed;

  CHB_ASSERT_OK (chb_lend, scene.campaign, CHB_ACCOUNT_WORLD, chb_id (scene.earl), PENCE (100), 999, "");
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  owed = chb_debts_as_of (scene.earl, closed);
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  g_assert_cmpint (owed, >=, PENCE (100));
  g_assert_cmpint (chb_debts_as_of (scene.earl, closed), ==, owed);
  g_assert_cmpint (chb_debts_as_of (scene.earl, NULL), ==, 0);
  g_assert_cmpint (CHB_AS_OF (scene.elder, rank, closed).number, ==, CHB_RANK_LANDLESS);
}

static void
what_comes_late_follows_at_the_turn_of_the_year (void)
{
  g_auto (Scene) scene = new_scene ();

  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  chb_set_state (scene.earl, CHB_STATE_DEAD);
  CHB_ASSERT_OK (chb_pay_by_hand, scene.campaign, CHB_ACCOUNT_WORLD, chb_id (scene.earl), PENCE (7), "");
  CHB_ASSERT_OK (chb_calendar_hold, chb_calendar_next (scene.campaign), CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  g_assert_cmpint (chb_knight_balance (scene.earl), ==, 0);
  g_assert_cmpuint (CHB_FIRST_OF (ChbTransfer, chb_estate_of (scene.earl))->to, ==, chb_id (scene.elder));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_heir_is_the_named_then_the_eldest_child_then_the_eldest_of_the_house);
  CHB_ADD_TEST (the_heir_takes_it_all_in_one_entry);
  CHB_ADD_TEST (he_owes_no_more_than_he_inherited);
  CHB_ADD_TEST (with_no_heir_the_liege_takes_it_and_with_no_liege_the_creditors_are_paid);
  CHB_ADD_TEST (a_loan_of_gear_outlives_neither_party);
  CHB_ADD_TEST (nobody_holds_two_fiefs);
  CHB_ADD_TEST (nine_manors_in_ten_find_an_heir);
  CHB_ADD_TEST (an_heir_under_21_holds_but_does_not_ride);
  CHB_ADD_TEST (a_manor_is_handed_on_but_a_lordship_is_for_life);
  CHB_ADD_TEST (the_heir_of_a_retired_lord_commands_in_the_melee);
  CHB_ADD_TEST (the_crown_and_a_players_estate_wait_for_the_gm);
  CHB_ADD_TEST (an_estate_gives_no_disguise_away);
  CHB_ADD_TEST (replaying_the_bout_gives_the_estate_back);
  CHB_ADD_TEST (a_closed_year_keeps_its_debts_and_its_lord);
  CHB_ADD_TEST (what_comes_late_follows_at_the_turn_of_the_year);
  return g_test_run ();
}
