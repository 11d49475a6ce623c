#include "campaign/chb-ledger-as-of.h"
#include "model/records/chb-knight.h"
#include "model/store/chb-campaign.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-ransoms.h"
#include "support/chb-test-play.h"

#define D(pence) ((pence) *CHB_PENNY)

static ChbKnight *
person (ChbCampaign *campaign, ChbRank rank, ChbKit kit, int pence)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  g_autofree char *name = g_strdup_printf ("Knight %u", chb_campaign_count (campaign, CHB_KIND_KNIGHT));
  ChbPersonDraft draft;
  ChbKnight *knight;

  chb_person_draft_init (&draft, name, rank);
  draft.kit = (int) kit;
  draft.purse = D (pence);
  CHB_ASSERT_OK (knight = chb_generate_person, campaign, &draft);
  chb_change_commit (change);
  return knight;
}

static ChbKnight *
bachelor (ChbCampaign *campaign, int pence)
{
  return person (campaign, CHB_RANK_LANDLESS, CHB_KIT_BACHELOR, pence);
}

static ChbRansom *
take (ChbKnight *captive, ChbKnight *captor)
{
  ChbRansom *ransom;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, captive, captor, chb_ransom_by_the_scale (captive),
                 chb_ransom_usual_due (chb_campaign_of (captive)), "");
  return ransom;
}

static gpointer
war_horse (const ChbKnight *knight)
{
  return chb_possessions_find_role (knight, CHB_ROLE_WAR_HORSE);
}

static gboolean
settle (ChbRansom *ransom, int coin, gpointer thing, int value, GError **error)
{
  return chb_ransom_settle (
      ransom, &(ChbSettlement){ D (coin), &(ChbGoods){ thing, 1, D (value) }, thing ? 1 : 0, 0 }, error);
}

static void
the_scale_follows_rank_and_wealth (void)
{
  static const struct
  {
    ChbRank rank;
    ChbKit kit;
    int pence, worth;
  } cases[] = {
    { CHB_RANK_LANDLESS, CHB_KIT_POOR, 480, 1 },   { CHB_RANK_LANDED, CHB_KIT_BACHELOR, 960, 1 },
    { CHB_RANK_LANDED, CHB_KIT_WEALTHY, 1440, 2 }, { CHB_RANK_BARON, CHB_KIT_BACHELOR, 1440, 2 },
    { CHB_RANK_BARON, CHB_KIT_WEALTHY, 1920, 3 },  { CHB_RANK_EARL, CHB_KIT_WEALTHY, 2400, 3 },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const ChbKnight *knight = person (campaign, cases[i].rank, cases[i].kit, 0);

      g_assert_cmpint (chb_ransom_by_the_scale (knight), ==, D (cases[i].pence));
      g_assert_cmpint (chb_captive_worth (knight), ==, cases[i].worth);
    }
  g_assert_cmpint (chb_ransom_usual_due (campaign), ==, campaign->today + 60);
}

static void
a_horse_and_coin_leave_a_debt (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *bren = bachelor (campaign, 200), *captor = bachelor (campaign, 0);
  ChbRansom *ransom = take (bren, captor);
  gpointer horse = war_horse (bren);

  chb_test_wound (horse, CHB_SEVERITY_SERIOUS, 12);
  CHB_ASSERT_OK (chb_ransom_renegotiate, ransom, D (1200), chb_date (720, 8, 1), "");
  CHB_ASSERT_OK (settle, ransom, 180, horse, 720);
  g_assert_cmpint (chb_debts_as_of (bren, NULL), ==, D (300));
  g_assert_cmpint (chb_knight_balance (captor), ==, D (180));
  g_assert_true (chb_parent (horse) == captor);
  g_assert_cmpint (chb_open_wounds (horse).points, ==, 12);
  CHB_ASSERT_OK (chb_ransom_pardon, ransom, D (280));
  CHB_ASSERT_OK (settle, ransom, 20, NULL, 0);
  g_assert_cmpint (chb_ransom_state (ransom), ==, CHB_RANSOM_PAID);
  chb_test_assert_sound (campaign);

  for (int i = 0; i < 3; i++)
    chb_history_undo (campaign);
  g_assert_true (chb_parent (horse) == bren);
  g_assert_cmpint (chb_debts_as_of (bren, NULL), ==, D (1200));
}

static void
refusals_give_the_reason_and_change_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *captive = bachelor (campaign, 100), *captor = bachelor (campaign, 0);
  ChbRansom *ransom = take (captive, captor);
  gpointer horse = war_horse (captive);

  CHB_ASSERT_REFUSED ("only £2 is still owed", settle, ransom, 1, horse, 480);
  CHB_ASSERT_REFUSED ("does not own", settle, ransom, 0, war_horse (captor), 480);
  CHB_ASSERT_REFUSED ("has only", settle, ransom, 101, horse, 100);
  CHB_ASSERT_REFUSED ("Agree on a value", settle, ransom, 1, horse, 0);
  CHB_ASSERT_REFUSED ("Give some coin", settle, ransom, 0, NULL, 0);
  CHB_ASSERT_REFUSED ("still owed", chb_ransom_pardon, ransom, D (481));
  CHB_ASSERT_REFUSED ("before the capture", chb_ransom_renegotiate, ransom, D (1), ransom->date - 1, "");
  CHB_ASSERT_REFUSED ("two different", chb_ransom_enter, captor, captor, D (1), ransom->due, "");
  g_assert_true (chb_parent (horse) == captive);
  g_assert_cmpint (chb_debts_as_of (captive, NULL), ==, D (480));

  CHB_ASSERT_OK (chb_ransom_pardon, ransom, D (400));
  CHB_ASSERT_REFUSED ("already", chb_ransom_renegotiate, ransom, D (399), ransom->due, "");
  CHB_ASSERT_OK (chb_ransom_pardon, ransom, D (80));
  g_assert_cmpint (chb_ransom_state (ransom), ==, CHB_RANSOM_PARDONED);
  CHB_ASSERT_REFUSED ("Nothing is owed", settle, ransom, 1, NULL, 0);
}

static void
an_earl_is_traded_for_three_knights (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GPtrArray) given = g_ptr_array_new (), received = g_ptr_array_new ();
  ChbKnight *ours = bachelor (campaign, 0), *theirs = bachelor (campaign, 0);

  g_ptr_array_add (given, take (person (campaign, CHB_RANK_EARL, CHB_KIT_WEALTHY, 0), ours));
  CHB_ASSERT_REFUSED ("each side", chb_ransoms_trade, given, received);
  CHB_ASSERT_REFUSED ("twice", chb_ransoms_trade, given, given);
  for (int i = 0; i < 2; i++)
    g_ptr_array_add (received, take (bachelor (campaign, 0), theirs));
  CHB_ASSERT_REFUSED ("worth 3 and the other 2", chb_ransoms_trade, given, received);
  g_ptr_array_add (received, take (bachelor (campaign, 1), theirs));
  CHB_ASSERT_OK (settle, received->pdata[2], 1, NULL, 0);
  CHB_ASSERT_REFUSED ("begun to pay", chb_ransoms_trade, given, received);
  chb_history_undo (campaign);
  CHB_ASSERT_OK (chb_ransoms_trade, given, received);
  CHB_FOREACH (ChbRansom, ransom, campaign)
    g_assert_cmpint (chb_ransom_state (ransom), ==, CHB_RANSOM_TRADED);
}

static void
automatic_captors_swap_equal_worth_from_half_their_prisoners (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (GHashTable) team = g_hash_table_new (NULL, NULL);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  ChbKnight *ours = bachelor (campaign, 0), *theirs = bachelor (campaign, 0),
            *player = bachelor (campaign, 0);
  const ChbBout *bout = CHB_FIRST (ChbBout, campaign);
  int earls = 0, knights = 0;

  CHB_SET (player, player, TRUE);
  g_hash_table_add (team, ours);
  for (int i = 0; i < 4; i++)
    chb_captures_add (person (campaign, CHB_RANK_EARL, CHB_KIT_WEALTHY, 0), ours, bout);
  for (int i = 0; i < 16; i++)
    chb_captures_add (bachelor (campaign, 0), i < 8 ? theirs : player, bout);
  chb_captures_trade (bout, team);
  CHB_FOREACH (ChbRansom, ransom, campaign)
    if (ransom->traded)
      {
        g_assert_cmpuint (ransom->captor, !=, chb_id (player));
        ++*(ransom->captor == chb_id (ours) ? &earls : &knights);
      }
  g_assert_cmpint (earls, ==, 1);
  g_assert_cmpint (knights, ==, 3);
  CHB_ASSERT_OK (chb_captures_can_withdraw, bout);
  chb_captures_withdraw (bout);
  g_assert_null (CHB_FIRST (ChbRansom, campaign));
}

static void
automatic_debtors_give_mounts_and_then_coin (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *captor = bachelor (campaign, 50), *knight = bachelor (campaign, 0),
            *player = bachelor (campaign, 0);
  ChbKnight *poor = person (campaign, CHB_RANK_LANDLESS, CHB_KIT_POOR, 80);

  chb_test_edit (player, "player", "yes");
  take (knight, captor);
  take (poor, captor);
  take (player, captor);
  g_assert_cmpint (chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT), ==, 2);
  /* The horse is worth 120d more than the ransom, and no change is given. */
  g_assert_null (war_horse (knight));
  g_assert_cmpint (chb_knight_balance (knight), ==, 0);
  g_assert_cmpint (chb_debts_as_of (knight, NULL), ==, 0);
  g_assert_nonnull (chb_possessions_find_role (poor, CHB_ROLE_RIDING_HORSE));
  /* A whalebone sword at 100d, a byrnie at 320d, and 60d of his coin. */
  g_assert_null (chb_possessions_find_role (poor, CHB_ROLE_BLUNTED_SWORD));
  g_assert_cmpint (chb_debts_as_of (poor, NULL), ==, 0);
  g_assert_cmpint (chb_knight_balance (poor), ==, D (20));
  g_assert_cmpint (chb_knight_torso_armour (poor), ==, CHB_MATERIAL_QUILT);
  g_assert_cmpint (chb_debts_as_of (player, NULL), ==, D (480));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (chb_debts_as_of (player, NULL), <, D (480));
  chb_test_assert_sound (campaign);
}

static void
goods_over_a_third_dearer_than_the_debt_are_passed_over (void)
{
  for (int owed = 449; owed <= 450; owed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *captor = bachelor (campaign, 500), *knight = bachelor (campaign, 0);
      ChbRansom *ransom = take (knight, captor);

      CHB_ASSERT_OK (chb_ransom_renegotiate, ransom, D (owed), ransom->due, "");
      for (int i = 0; i < 2; i++)
        chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT);
      /* Without the horse: his sword at 100d and his aketon at 228d, since the hauberk is too dear. */
      g_assert_cmpint (war_horse (knight) != NULL, ==, owed < 450);
      g_assert_cmpint (chb_ransom_outstanding (ransom), ==, owed < 450 ? D (121) : 0);
      g_assert_cmpint (chb_knight_balance (captor), ==, D (500));
    }
}

static void
what_a_ransom_took_is_bought_again (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *poor = person (campaign, CHB_RANK_LANDLESS, CHB_KIT_POOR, 60);
  g_autoptr (ChbChange) change = NULL;

  take (poor, bachelor (campaign, 0));
  chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, CHB_ACCOUNT_WORLD, chb_id (poor), D (430), "");
  change = chb_change_begin (campaign, "");
  chb_outfit_replace_forfeits (poor, D (12));
  g_assert_nonnull (chb_possessions_find_role (poor, CHB_ROLE_BLUNTED_SWORD));
  g_assert_cmpint (chb_knight_balance (poor), ==, D (330));
  chb_outfit_replace_forfeits (poor, 0);
  g_assert_cmpint (chb_knight_torso_armour (poor), ==, CHB_MATERIAL_RING);
  g_assert_cmpint (chb_knight_balance (poor), ==, D (10));
  chb_change_commit (change);
}

static void
one_in_three_who_can_pays_in_silver (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *captor = bachelor (campaign, 0);
  int mounted = 0;

  for (int i = 0; i < 300; i++)
    take (bachelor (campaign, 480), captor);
  chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT);
  CHB_FOREACH (ChbRansom, ransom, campaign)
    mounted += war_horse (chb_ransom_captive (ransom)) ? 1 : 0;
  g_assert_cmpint (ABS (mounted - 100), <, 30);
}

/* All the coin, and all the things of each shelf, that people hold. */
static char *
take_stock (const ChbCampaign *campaign)
{
  ChbMoney coin = 0;
  int count[CHB_N_SHELVES] = { 0 };

  CHB_FOREACH (ChbKnight, knight, campaign)
    {
      g_autoptr (GPtrArray) things = chb_possessions_of (knight);

      coin += chb_knight_balance (knight);
      for (guint i = 0; i < things->len; i++)
        for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
          count[shelf] += chb_kind (things->pdata[i]) == chb_shelf_kind (shelf)
                              ? chb_possession_count (things->pdata[i])
                              : 0;
    }
  return g_strdup_printf ("%" G_GINT64_FORMAT " %d %d %d %d", coin, count[0], count[1], count[2], count[3]);
}

static void
no_settlement_makes_or_loses_anything (void)
{
  for (int seed = 1; seed <= 20; seed++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (seed);
      g_autofree char *before = NULL;
      ChbRng rng = chb_rng_new (seed, "test");

      CHB_ASSERT_OK (chb_generate_people, campaign, 12, 0);
      before = take_stock (campaign);
      for (int i = 0; i < 40; i++)
        {
          int first = chb_rng_die (&rng, 12), second = (first + chb_rng_die (&rng, 11) - 1) % 12 + 1;
          ChbKnight *captive = CHB_FIND (ChbKnight, campaign, CHB_ID ('p', first));
          ChbRansom *ransom = take (captive, CHB_FIND (ChbKnight, campaign, CHB_ID ('p', second)));
          g_autoptr (GPtrArray) things = chb_possessions_of (captive);
          ChbGoods goods[3];

          for (gsize j = 0; j < G_N_ELEMENTS (goods); j++)
            {
              goods[j].thing = things->pdata[chb_rng_die (&rng, (int) things->len) - 1];
              goods[j].quantity = chb_rng_die (&rng, chb_possession_count (goods[j].thing));
              goods[j].value = chb_rng_die (&rng, 1000);
            }
          chb_ransom_settle (ransom, &(ChbSettlement){ chb_rng_die (&rng, 1000), goods, (guint) i % 4, 0 },
                             NULL);
          if (i % 10 == 9)
            chb_ransoms_settle_automatically (campaign, CHB_TABLE_PRESENT);
          CHB_ASSERT_GIVES (take_stock (campaign), before);
        }
      chb_test_assert_sound (campaign);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_scale_follows_rank_and_wealth);
  CHB_ADD_TEST (a_horse_and_coin_leave_a_debt);
  CHB_ADD_TEST (refusals_give_the_reason_and_change_nothing);
  CHB_ADD_TEST (an_earl_is_traded_for_three_knights);
  CHB_ADD_TEST (automatic_captors_swap_equal_worth_from_half_their_prisoners);
  CHB_ADD_TEST (automatic_debtors_give_mounts_and_then_coin);
  CHB_ADD_TEST (goods_over_a_third_dearer_than_the_debt_are_passed_over);
  CHB_ADD_TEST (what_a_ransom_took_is_bought_again);
  CHB_ADD_TEST (one_in_three_who_can_pays_in_silver);
  CHB_ADD_TEST (no_settlement_makes_or_loses_anything);
  return g_test_run ();
}
