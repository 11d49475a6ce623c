/* Dealing the teams: whole followings first, and then those who have none. */
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-teams.h"
#include "model/store/chb-change.h"
#include "rules/contest/chb-knockout.h"

/* Followings that leave one team stronger by more than one part in so many of the field are divided. */
#define UNEVEN 10

typedef struct
{
  const ChbKnight *lord;
  int riders;
  ChbTeam team;
} Following;

typedef struct
{
  GPtrArray *ranked;     /* the entrants, from the best down */
  GPtrArray *followings; /* of Following */
  int riders, lead;      /* of those dealt so far; the North's */
} Deal;

static int
compare_rank_and_skill (gconstpointer first, gconstpointer second)
{
  const ChbKnight *a = chb_entrant_person (*(const ChbEntrant *const *) first);
  const ChbKnight *b = chb_entrant_person (*(const ChbEntrant *const *) second);

  if (chb_knight_seeming_rank (a) != chb_knight_seeming_rank (b))
    return (int) chb_knight_seeming_rank (a) - (int) chb_knight_seeming_rank (b);
  return b->skill[CHB_SKILL_BROADSWORD] + b->skill[CHB_SKILL_RIDING] - a->skill[CHB_SKILL_BROADSWORD]
         - a->skill[CHB_SKILL_RIDING];
}

/* It is added if it is new. NULL for one who has none. */
static Following *
following_of (const Deal *deal, const ChbEntrant *entrant)
{
  Following wanted = { chb_melee_following (entrant), 0, CHB_TEAM_SOUTH };
  Following *added;

  if (!wanted.lord)
    return NULL;
  for (guint i = 0; i < deal->followings->len; i++)
    if (((const Following *) deal->followings->pdata[i])->lord == wanted.lord)
      return deal->followings->pdata[i];
  added = g_memdup2 (&wanted, sizeof wanted);
  g_ptr_array_add (deal->followings, added);
  return added;
}

/* Gives the North the followings that come nearest to half of them all. */
static void
divide_followings (const GPtrArray *followings)
{
  g_autofree int *last =
      g_new0 (int, CHB_MAX_ENTRANTS + 1); /* the following, from 1, that first made a sum */
  int total = 0, best = 0;

  for (guint i = 0; i < followings->len; i++)
    {
      int riders = ((Following *) followings->pdata[i])->riders;

      for (int sum = total; sum >= 0 && riders > 0; sum--)
        if ((sum == 0 || last[sum] > 0) && last[sum + riders] == 0)
          last[sum + riders] = (int) i + 1;
      total += riders;
    }
  /* The first of the shuffle goes north where there is a choice, so a new deal can differ. */
  for (int sum = 1; sum <= total; sum++)
    if (last[sum] > 0
        && (ABS (total - 2 * sum) < ABS (total - 2 * best)
            || (ABS (total - 2 * sum) == ABS (total - 2 * best) && last[sum] < last[best])))
      best = sum;
  for (; best > 0; best -= ((Following *) followings->pdata[last[best] - 1])->riders)
    ((Following *) followings->pdata[last[best] - 1])->team = CHB_TEAM_NORTH;
}

static int
sign_of (ChbTeam team)
{
  return team == CHB_TEAM_NORTH ? 1 : team == CHB_TEAM_SOUTH ? -1 : 0;
}

static void
put (Deal *deal, ChbEntrant *entrant, ChbTeam team)
{
  CHB_SET (entrant, team, team);
  if (chb_melee_takes_part (entrant))
    {
      deal->riders++;
      deal->lead += sign_of (team);
    }
}

/* From the best down, each to the weaker team. Between even teams the first pick alternates. */
static void
deal_the_rest (Deal *deal)
{
  int resting = 0;

  for (guint i = 0; i < deal->ranked->len; i++)
    {
      ChbEntrant *entrant = deal->ranked->pdata[i];
      gboolean is_north = deal->lead != 0 ? deal->lead < 0 : deal->riders / 2 % 2 == 0;

      if (chb_melee_is_in_a_capture (entrant) || chb_melee_following (entrant))
        continue;
      if (!chb_melee_takes_part (entrant))
        is_north = resting++ % 2 == 0;
      put (deal, entrant, is_north ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH);
    }
}

/* The least men of the stronger team's largest following cross over. */
static void
make_even (Deal *deal)
{
  ChbTeam stronger = deal->lead > 0 ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH;
  const Following *largest = NULL;

  for (guint i = 0; i < deal->followings->len; i++)
    {
      const Following *each = deal->followings->pdata[i];

      if (each->team == stronger && (!largest || each->riders > largest->riders))
        largest = each;
    }
  for (guint i = deal->ranked->len; largest && i > 0 && ABS (deal->lead) > 1; i--)
    {
      ChbEntrant *entrant = deal->ranked->pdata[i - 1];

      if (chb_melee_following (entrant) == largest->lord && chb_melee_takes_part (entrant)
          && !chb_melee_is_in_a_capture (entrant))
        {
          CHB_SET (entrant, team, stronger == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH);
          deal->lead -= 2 * sign_of (stronger);
        }
    }
}

void
chb_melee_deal (ChbEvent *event, const GPtrArray *people)
{
  g_autoptr (GPtrArray) ranked = g_ptr_array_new ();
  g_autoptr (GPtrArray) followings = g_ptr_array_new_with_free_func (g_free);
  Deal deal = { ranked, followings };

  for (guint i = 0; i < people->len; i++)
    {
      ChbEntrant *entrant = chb_entrant_find (event, people->pdata[i]);
      Following *following = following_of (&deal, entrant);

      g_ptr_array_add (ranked, entrant);
      CHB_SET (entrant, unit, 0);
      if (following && chb_melee_takes_part (entrant))
        following->riders++;
    }
  g_ptr_array_sort (ranked, compare_rank_and_skill);
  divide_followings (followings);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (chb_melee_is_in_a_capture (entrant))
      put (&deal, entrant, entrant->team);
    else if (following_of (&deal, entrant))
      put (&deal, entrant, following_of (&deal, entrant)->team);
  deal_the_rest (&deal);
  if (UNEVEN * ABS (deal.lead) > deal.riders)
    make_even (&deal);
}

void
chb_melee_deal_latecomer (ChbEntrant *latecomer)
{
  const ChbKnight *lord = chb_melee_following (latecomer);
  int lead = 0, followers = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (latecomer))
    {
      lead += sign_of (entrant->team);
      followers += lord && chb_melee_following (entrant) == lord ? sign_of (entrant->team) : 0;
    }
  CHB_SET (latecomer, team, (followers != 0 ? followers < 0 : lead > 0) ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH);
}
