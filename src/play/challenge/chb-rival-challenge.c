#include "play/challenge/chb-rival-challenge.h"

#include "model/realm/chb-tie.h"
#include "play/challenge/chb-duel.h"
#include "play/people/chb-fighter-builder.h"

static gboolean
has_challenged_this_year (const ChbKnight *knight)
{
  int year = chb_date_year (chb_campaign_of (knight)->today);

  CHB_FOREACH_OF (ChbBout, bout, knight)
    if (bout->side[CHB_SIDE_A] == chb_id (knight) && chb_event_is_duel (chb_parent (bout))
        && chb_date_year (chb_event_date (chb_parent (bout))) >= year)
      return TRUE;
  return FALSE;
}

static gboolean
is_fit (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && !chb_knight_is_unfit (person);
}

static int
count_rivals (const ChbKnight *player)
{
  int count = 0;

  CHB_FOREACH (ChbKnight, knight, chb_campaign_of (player))
    if (!knight->player && knight->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (knight)
        && chb_are_rivals (knight, player))
      count++;
  return count;
}

ChbKnight *
chb_rival_would_challenge (const ChbKnight *knight)
{
  const ChbCampaign *campaign = chb_campaign_of (knight);
  g_autoptr (GPtrArray) players = NULL;
  ChbKnight *player;
  ChbRng rng;

  if (!CHB_FIRST_OF (ChbTie, knight) || knight->player || !chb_knight_is_knighted (knight))
    return NULL;
  rng =
      chb_rng_branch (chb_rng_branch (chb_rng_new (campaign->seed, "rival"), chb_date_year (campaign->today)),
                      chb_id (knight));
  if (chb_rng_die (&rng, CHB_DAYS_IN_YEAR) != campaign->today % CHB_DAYS_IN_YEAR + 1
      || chb_rng_die (&rng, 100) > chb_campaign_tables (campaign)->duels.rival_chance || !is_fit (knight)
      || has_challenged_this_year (knight))
    return NULL;
  players = g_ptr_array_new ();
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && chb_are_rivals (knight, person) && is_fit (person))
      g_ptr_array_add (players, person);
  if (players->len == 0)
    return NULL;
  player = players->pdata[chb_rng_die (&rng, (int) players->len) - 1];
  /* Duels breed rivals, so a player's rivals share the one chance. */
  return chb_rng_die (&rng, count_rivals (player)) == 1 ? player : NULL;
}

static gboolean
can_ride (const ChbKnight *person)
{
  return chb_knight_horse (person) && chb_knight_lance (person);
}

ChbChallengeTerms
chb_rival_terms (const ChbKnight *knight, const ChbKnight *player)
{
  ChbChallengeTerms wish = { .date = chb_campaign_of (knight)->today };

  wish.terms.form = can_ride (knight) && can_ride (player) ? CHB_FORM_JOUST : CHB_FORM_FOOT;
  CHB_FOREACH_OF (ChbTie, tie, knight)
    if (chb_tie_joins (tie, knight, player) && !tie->ended
        && (tie->what == CHB_TIE_MAIMED || tie->what == CHB_TIE_KIN_KILLED))
      {
        wish.terms.arms = CHB_ARMS_OF_WAR;
        wish.terms.until =
            MAX (wish.terms.until, tie->what == CHB_TIE_MAIMED ? CHB_UNTIL_BLOOD : CHB_UNTIL_YIELD);
      }
  return wish;
}
