#include "model/store/chb-campaign.h"
#include "model/store/chb-purse.h"
#include "play/tournament/chb-exchequer-account.h"
#include "support/chb-test-play.h"

static void
lose (ChbKnight *knight, const char *kind)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (knight);

  for (guint i = 0; i < things->len; i++)
    if (g_str_equal (((ChbPossession *) things->pdata[i])->kind, kind))
      CHB_ASSERT_OK (chb_hand_over, things->pdata[i], chb_possession_count (things->pdata[i]), NULL, 0);
}

static void
each_fault_of_standing_has_its_refusal (void)
{
  const struct
  {
    const char *field, *value;
    ChbRefusal refusal;
  } cases[] = {
    { "state", "retired", CHB_REFUSAL_GONE },
    { "state", "dead", CHB_REFUSAL_GONE },
    { "rank", "commoner", CHB_REFUSAL_COMMONER },
    { "outlaw", "yes", CHB_REFUSAL_OUTLAW },
    { "excommunicated", "yes", CHB_REFUSAL_EXCOMMUNICATED },
    { "oath-breaker", "yes", CHB_REFUSAL_OATH_BREAKER },
    { "barred", "yes", CHB_REFUSAL_BARRED },
    { "unproven", "yes", CHB_REFUSAL_PROOF },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *knight = chb_test_plain (campaign, "Plain");

      chb_test_edit (knight, cases[i].field, cases[i].value);
      g_assert_cmpint (chb_refusals_for_event (chb_test_event (campaign), knight), ==,
                       CHB_BIT (cases[i].refusal));
      CHB_ASSERT_REFUSED (chb_refusals[cases[i].refusal].label, chb_enter, chb_test_event (campaign), knight);
    }
}

static void
a_refusal_gives_all_its_reasons_and_all_can_be_waived (void)
{
  const struct
  {
    const char *kind;
    ChbRefusal refusal;
  } losses[] = {
    { "war-horse", CHB_REFUSAL_HORSE },
    { "jousting-lance", CHB_REFUSAL_LANCES },
    { "whalebone-sword", CHB_REFUSAL_BLUNTED_SWORD },
    { "mace", CHB_REFUSAL_WEAPON },
    { "surcoat", CHB_REFUSAL_SURCOAT },
    { "knight-shield", CHB_REFUSAL_SHIELD },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");
  guint reasons = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (losses); i++)
    {
      lose (knight, losses[i].kind);
      reasons |= CHB_BIT (losses[i].refusal);
      g_assert_cmpint (chb_refusals_for_event (chb_test_event (campaign), knight), ==, reasons);
    }
  chb_equip (knight, CHB_KIT_NONE);
  chb_test_wound (knight, CHB_SEVERITY_GRIEVOUS, 21);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (knight), CHB_ACCOUNT_WORLD, 336 * CHB_PENNY + 1, "");
  reasons |= CHB_BIT (CHB_REFUSAL_ARMOUR) | CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_FEE);
  g_assert_cmpint (chb_refusals_for_event (chb_test_event (campaign), knight), ==, reasons);
  for (int i = 0; chb_refusals[i].key; i++)
    if (reasons & CHB_BIT (i))
      CHB_ASSERT_REFUSED (chb_refusals[i].label, chb_enter, chb_test_event (campaign), knight);

  CHB_ASSERT_OK (chb_waive, chb_parent (chb_test_event (campaign)), knight, reasons);
  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), knight);
  g_assert_cmpint (chb_knight_balance (knight), ==, 24 * CHB_PENNY - 1);
  g_assert_null (chb_test_run (campaign));
  g_assert_cmpint (chb_test_bout (campaign, 1, 0)->ending, !=, CHB_ENDING_WALKOVER);
}

static void
lances_must_be_hollow_and_the_horse_sound (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *knight = chb_test_plain (campaign, "Plain");

  chb_test_edit (chb_knight_lance (knight), "quality", "10");
  g_assert_cmpint (chb_refusals_for_event (chb_test_event (campaign), knight), ==, 0);
  chb_test_edit (chb_knight_lance (knight), "quality", "11");
  chb_test_wound (chb_knight_horse (knight), CHB_SEVERITY_SERIOUS, 20);
  g_assert_cmpint (chb_refusals_for_event (chb_test_event (campaign), knight), ==,
                   CHB_BIT (CHB_REFUSAL_SOLID_LANCE) | CHB_BIT (CHB_REFUSAL_HORSE));
}

static void
a_commoner_rides_only_once_he_is_knighted (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *man = chb_test_plain (campaign, "Plain");

  chb_test_edit (man, "rank", "commoner");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
  g_assert_cmpint (chb_knight_balance (man), ==, 360 * CHB_PENNY);
  CHB_ASSERT_REFUSED ("commoner", chb_waive, chb_parent (chb_test_event (campaign)), man,
                      CHB_BIT (CHB_REFUSAL_COMMONER));
  chb_test_edit (man, "rank", "landless");
  CHB_ASSERT_OK (chb_enter, chb_test_event (campaign), man);
  g_assert_cmpint (chb_knight_balance (man), ==, 336 * CHB_PENNY);
}

static void
each_rank_pays_its_fee_once (void)
{
  const int pence[CHB_N_RANKS] = { [CHB_RANK_EARL] = 240, 120, 48, 24 };

  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      ChbKnight *person = chb_test_plain (campaign, "Plain");

      chb_test_edit (person, "rank", chb_ranks[rank].key);
      CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
      CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
      g_assert_cmpint (chb_knight_balance (person), ==, (360 - pence[rank]) * CHB_PENNY);
      g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER), ==, pence[rank] * CHB_PENNY);
    }
}

static void
a_poor_knight_skips_the_joust_unless_he_is_a_player (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *automatic = chb_test_plain (campaign, "Automatic"),
            *player = chb_test_plain (campaign, "Player");

  chb_equip (automatic, CHB_KIT_POOR);
  chb_equip (player, CHB_KIT_POOR);
  chb_test_edit (player, "player", "yes");
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
  g_assert_null (chb_entrant_find (chb_test_event (campaign), automatic));
  g_assert_nonnull (chb_entrant_find (chb_test_event (campaign), player));
}

static void
someone_struck_off_stays_off (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_entered (1, 2);

  CHB_ASSERT_OK (chb_strike_off, chb_test_event (campaign), CHB_FIRST (ChbKnight, campaign));
  CHB_ASSERT_OK (chb_register_everyone, chb_parent (chb_test_event (campaign)));
  g_assert_cmpint (chb_entrants_count (chb_test_event (campaign)), ==, 1);
}

static void
the_churches_shares_round_down_to_the_farthing (void)
{
  const int counts[] = { 3, 15, 100, 182, 63 };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  /* The Joust, the Melee, Archery, the Ring and the mounted Quintain have entrants. */
  const int prizes = 600 + 600 + 300 + 240 + 60;
  g_auto (ChbExchequerAccount) account = { 0 };

  CHB_ASSERT_OK (chb_test_house_rule, campaign, "realm.wrestlers", "0");
  CHB_ASSERT_OK (chb_test_house_rule, campaign, "realm.log-hurlers", "0");
  for (ChbRank rank = CHB_RANK_EARL; rank <= CHB_RANK_LANDLESS; rank++)
    for (int i = 0; i < counts[rank - CHB_RANK_EARL]; i++)
      CHB_ASSERT_OK (chb_add_person, campaign, "", rank, FALSE);
  for (int i = 0; i < 63; i++)
    {
      ChbKnight *archer;

      CHB_ASSERT_OK (archer = chb_add_person, campaign, "", CHB_RANK_COMMONER, FALSE);
      chb_test_edit (archer, "longbow", "50");
      chb_test_edit (archer, "unarmed", "49");
      chb_test_edit (archer, "spear", "49");
      chb_test_edit (archer, "throwing", "49");
    }
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_LARANI), ==, 4700);
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_PEONI), ==, 2350);
  g_assert_cmpint (chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER), ==,
                   (11751 - 4800 - 1200 - 300 * 24 - prizes) * CHB_PENNY - 4700 - 2350);
  account = chb_exchequer_account (CHB_FIRST (ChbTournament, campaign));
  CHB_ASSERT_GIVES (chb_money_describe (account.totals[CHB_HEAD_FEES]), "£48 19s 3d");
  g_assert_cmpint (account.totals[CHB_HEAD_SHARES], ==, 4700 + 2350);
  g_assert_cmpint (account.result, ==, chb_account_balance (campaign, CHB_ACCOUNT_EXCHEQUER));
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpint (g_array_index (account.lines, ChbAccountLine, i).count, ==, counts[i]);
}

static void
the_calendar_keeps_the_programme (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbRecord *waiting;

  chb_test_plain (campaign, "One");
  chb_test_plain (campaign, "Two");
  g_assert_cmpint (campaign->today, ==, chb_date (720, 4, 23));
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 20, CHB_TABLE_PRESENT, &waiting);
  g_assert_cmpint (chb_entrants_count (chb_test_event (campaign)), ==, 0);
  CHB_ASSERT_OK (chb_calendar_advance, campaign, 1, CHB_TABLE_PRESENT, &waiting);
  g_assert_cmpint (chb_entrants_count (chb_test_event (campaign)), ==, 2);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_cmpint (chb_test_bout (campaign, 1, 0)->date, ==, chb_date (720, 5, 14));
  g_assert_cmpint (campaign->today, ==, chb_date (720, 5, 17));
  g_assert_cmpint (chb_tournament_coming (campaign)->year, ==, 721);
}

static void
a_penniless_commoner_is_short_of_the_archers_penny (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *man = chb_test_plain (campaign, "Plain");
  const ChbEvent *archery = chb_event_find (chb_parent (chb_test_event (campaign)), "archery");

  chb_test_edit (man, "rank", "commoner");
  g_assert_cmpint (chb_shortfall (archery, man), ==, 0);
  CHB_ASSERT_OK (chb_pay_by_hand, campaign, chb_id (man), CHB_ACCOUNT_WORLD, chb_knight_balance (man), "");
  g_assert_cmpint (chb_shortfall (archery, man), ==, CHB_PENNY);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (each_fault_of_standing_has_its_refusal);
  CHB_ADD_TEST (a_refusal_gives_all_its_reasons_and_all_can_be_waived);
  CHB_ADD_TEST (lances_must_be_hollow_and_the_horse_sound);
  CHB_ADD_TEST (a_commoner_rides_only_once_he_is_knighted);
  CHB_ADD_TEST (each_rank_pays_its_fee_once);
  CHB_ADD_TEST (a_poor_knight_skips_the_joust_unless_he_is_a_player);
  CHB_ADD_TEST (someone_struck_off_stays_off);
  CHB_ADD_TEST (the_churches_shares_round_down_to_the_farthing);
  CHB_ADD_TEST (the_calendar_keeps_the_programme);
  CHB_ADD_TEST (a_penniless_commoner_is_short_of_the_archers_penny);
  return g_test_run ();
}
