#include "support/chb-test-secrets.h"

#include "campaign/chb-agenda.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/odds/chb-betting.h"
#include "play/people/chb-heraldry.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"

static ChbKnight *
pick_anyone (const ChbCampaign *campaign, ChbRng *rng)
{
  return CHB_FIND (
      ChbKnight, campaign,
      CHB_ID (CHB_KIND_KNIGHT, chb_rng_die (rng, (int) chb_campaign_count (campaign, CHB_KIND_KNIGHT))));
}

static void
wager (ChbKnight *masked, ChbMoney stake)
{
  ChbEvent *event = chb_event_find (chb_tournament_coming (chb_campaign_of (masked)), "melee");

  CHB_ASSERT_OK (chb_pay_by_hand, chb_campaign_of (masked), CHB_ACCOUNT_WORLD, chb_id (masked), stake, "");
  CHB_ASSERT_OK (chb_wager_place, &(ChbWagerTerms){ event, NULL, masked, masked, NULL, stake, { 3, 1 } });
}

/* What would be a loop is refused, and stays as it was. */
static void
entangle (ChbKnight *masked, ChbKnight *other, const char *word)
{
  chb_realm_set_house (masked, chb_house_of (other), NULL);
  chb_realm_set_liege (masked, other, NULL);
  chb_realm_set_parent (masked, other, NULL);
  chb_tie_make (CHB_TIE_NAMED, masked, other, word, FALSE, NULL);
  CHB_FOREACH (ChbKnight, person, chb_campaign_of (masked))
    chb_tie_make (CHB_TIE_RIVALS, masked, person, "", FALSE, NULL);
}

void
chb_test_change_secret (ChbKnight *masked, int which, ChbRng *rng)
{
  ChbCampaign *campaign = chb_campaign_of (masked);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Secret");
  int number = chb_rng_die (rng, 99);
  g_autofree char *word = g_strdup_printf ("%cq%d", 'A' + number % 26, number);
  ChbKnight *anyone = pick_anyone (campaign, rng);
  ChbPossession *horse = (ChbPossession *) CHB_FIRST_OF (ChbHorse, masked);

  switch (which)
    {
    case 0:
      CHB_SET_TEXT (masked, name, word);
      break;
    case 1:
      CHB_SET_TEXT (masked, home, word);
      CHB_SET_TEXT (masked, notes, word);
      break;
    case 2:
      CHB_SET (masked, rank, masked->rank == CHB_RANK_EARL ? CHB_RANK_LANDED : CHB_RANK_EARL);
      CHB_SET (masked, wealthy, !masked->wealthy);
      break;
    case 3:
      CHB_SET_TEXT (horse, name, word);
      break;
    case 4:
      chb_equip (masked, masked->kit == CHB_KIT_WEALTHY ? CHB_KIT_BACHELOR : CHB_KIT_WEALTHY);
      break;
    case 5:
      CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (masked), number, number % 3, word);
      break;
    case 6:
      wager (masked, number);
      break;
    case 7:
      CHB_ASSERT_OK (chb_heraldry_assume, masked, number % 2 ? "Purpure" : "Vert");
      break;
    case 8:
      CHB_SET_TEXT (anyone, secret, word);
      CHB_SET (anyone, starred, !anyone->starred);
      break;
    case 9:
      CHB_SET (anyone, skill[CHB_SKILL_PHYSICIAN], number);
      CHB_SET (masked, skill[CHB_SKILL_LANCE], number);
      break;
    case 10:
      chb_add_note (campaign, word, campaign->today + number % 2, TRUE, NULL);
      break;
    case 11:
      entangle (masked, anyone, word);
      CHB_SET (masked, sex, masked->sex == CHB_SEX_MALE ? CHB_SEX_FEMALE : CHB_SEX_MALE);
      CHB_SET (masked, born, campaign->today - (21 + number % 4) * CHB_DAYS_IN_YEAR);
      break;
    default:
      CHB_FOREACH (ChbInjury, injury, campaign)
        CHB_SET_TEXT (injury, note, word);
    }
  chb_change_commit (change);
}
