/* Hit rolls: shooting, and melees of whole contingents or of one stand against one. */
#include "events/contingents/rules/chb-contingents-private.h"

#define GROUP 3
#define NEAR_RANGE 2
#define FAR_RANGE 3

typedef struct
{
  int contingent;
  ChbFightingStand stands[CHB_N_STAND_KINDS * CHB_STANDS_OF_A_KIND];
  int n_stands;
  int hits; /* that it has scored */
} Party;

int
chb_contingents_hit_chance (int own_points, int enemy_points, int bonus)
{
  return CLAMP (50 + 5 * (own_points - enemy_points) + bonus, 10, 90);
}

int
chb_contingents_count_hits (int roll, int chance)
{
  return roll <= chance / 2 ? 2 : roll <= chance ? 1 : 0;
}

#define HITS_TWICE 2 /* which figure of a roll to hit is the most that hits twice */

static int
roll_to_hit (const ChbHalfBound *self, ChbSide side, int leader, int code, int chance, ChbAsks asks,
             ChbFigures figures)
{
  figures.n[HITS_TWICE] = chance / 2;
  return chb_contingents_count_hits (
      chb_half_bound_roll (self, side, leader, (ChbContingentRoll){ code, 1, 100, chance, asks }, &figures),
      chance);
}

static guint
targets_of (const ChbHalfBound *self, int archers)
{
  guint touching = chb_ground_enemies_within (self->ground, archers, 1);
  guint targets = chb_ground_enemies_within (self->ground, archers, FAR_RANGE);

  if (touching)
    return touching & self->moved;
  CHB_FOREACH_CONTINGENT (enemy, self->active)
    if (chb_ground_enemies_within (self->ground, enemy, 1))
      targets &= ~CHB_BIT (enemy);
  return targets;
}

static void
roll_volley (const ChbHalfBound *self, int archers, int target)
{
  ChbSide side = chb_contingent_side (archers);
  int chance = chb_ground_distance (self->ground, archers, target) <= NEAR_RANGE
                   ? self->tables->contingents.near_shot
                   : self->tables->contingents.far_shot;
  int hits = 0;

  for (int i = 0; i < self->ground->stands[archers][CHB_STAND_TA]; i++)
    hits += roll_to_hit (self, side, CHB_NO_LEADER, CHB_CONTINGENTS_ARROWS, chance, CHB_ASKS_IF_EVERY_ROLL,
                         *CHB_FIGURES (archers, target));
  self->ground->casualties[target] += hits;
  chb_dice_note (self->dice, side, hits > 0 ? CHB_CONTINGENTS_VOLLEY : CHB_CONTINGENTS_MISSES,
                 CHB_FIGURES (archers, target, hits));
  if (hits > 0)
    chb_half_bound_show (self, target);
}

void
chb_half_bound_shoot (const ChbHalfBound *self)
{
  CHB_FOREACH_CONTINGENT (archers, chb_other (self->active))
    if (self->ground->stands[archers][CHB_STAND_TA] > 0 && targets_of (self, archers))
      roll_volley (
          self, archers,
          chb_half_bound_choose_enemy (self, archers, CHB_CONTINGENTS_AIM, targets_of (self, archers)));
}

static Party
shuffled_party (const ChbHalfBound *self, int contingent)
{
  Party party = { contingent };

  CHB_FOREACH_STAND_KIND (kind)
    for (int i = 0; i < self->ground->stands[contingent][kind]; i++)
      {
        int place = chb_dice_roll_unseen (self->dice, party.n_stands + 1) - 1;

        party.stands[party.n_stands++] = party.stands[place];
        party.stands[place] =
            (ChbFightingStand){ kind, chb_ground_leader (self->ground, contingent, kind, i) };
      }
  return party;
}

static int
count_groups (const Party *party)
{
  return (party->n_stands + GROUP - 1) / GROUP;
}

static int
group_points (const ChbHalfBound *self, const Party *party, int group)
{
  int points = 0;

  for (int i = group * GROUP; i < MIN (party->n_stands, (group + 1) * GROUP); i++)
    points += self->tables->contingents.points[party->stands[i].kind];
  return points;
}

/* Unless they are to be asked for, the rolls of the stands without leaders share one line. */
static void
strike (const ChbHalfBound *self, Party *party, const Party *enemy, int group, ChbAsks asks)
{
  ChbSide side = chb_contingent_side (party->contingent);
  int own = group_points (self, party, group), other = group_points (self, enemy, group);
  int chance = chb_contingents_hit_chance (own, other, 0), rolls[GROUP] = { 0 }, n_rolls = 0;

  for (int i = group * GROUP; i < MIN (party->n_stands, (group + 1) * GROUP); i++)
    {
      ChbFightingStand stand = party->stands[i];

      if (stand.leader != CHB_NO_LEADER)
        {
          int bonus = chb_leader_bonus (&self->battle->figures[stand.leader], stand.kind, self->tables);

          party->hits += roll_to_hit (self, side, stand.leader, CHB_CONTINGENTS_OWN_HIT,
                                      chb_contingents_hit_chance (own, other, bonus), asks,
                                      *CHB_FIGURES (stand.leader, (int) stand.kind, 0, own, other, bonus));
        }
      else if (asks == CHB_ASKS_COMMANDER || self->battle->asks_every_roll)
        party->hits += roll_to_hit (self, side, CHB_NO_LEADER, CHB_CONTINGENTS_HIT, chance, asks,
                                    *CHB_FIGURES (party->contingent, (int) stand.kind, 0, own, other));
      else
        {
          rolls[n_rolls] = chb_dice_roll_unseen (self->dice, 100);
          party->hits += chb_contingents_count_hits (rolls[n_rolls++], chance);
        }
    }
  if (n_rolls > 0)
    chb_dice_note (self->dice, side, CHB_CONTINGENTS_GROUP,
                   CHB_FIGURES (party->contingent, own, chance, rolls[0], rolls[1], rolls[2]));
}

/* A leader whose stand fights alone throws its die. */
static int
roll_product (const ChbHalfBound *self, const Party *party)
{
  int leader = party->n_stands == 1 ? party->stands[0].leader : CHB_NO_LEADER;
  int code = leader == CHB_NO_LEADER ? CHB_CONTINGENTS_PRODUCT : CHB_CONTINGENTS_OWN_PRODUCT;
  int multiplier = party->n_stands + party->hits;

  return multiplier
         * chb_half_bound_roll (self, chb_contingent_side (party->contingent), leader,
                                (ChbContingentRoll){ code, 1, 10, CHB_NO_TARGET, CHB_ASKS_COMMANDER },
                                CHB_FIGURES (leader == CHB_NO_LEADER ? party->contingent : leader,
                                             party->n_stands, party->hits, multiplier));
}

static int
skill_of (const ChbHalfBound *self, int leader)
{
  return chb_leader_skill (&self->battle->figures[leader], (ChbStandKind) self->ground->kind[leader]);
}

static void
remember_defeat (ChbHalfBound *self, const Party *winner, const Party *loser)
{
  int *victor = &self->victor[loser->contingent];

  self->beaten |= CHB_BIT (loser->contingent);
  for (int i = 0; i < winner->n_stands; i++)
    if (winner->stands[i].leader != CHB_NO_LEADER
        && (*victor == 0 || skill_of (self, winner->stands[i].leader) > skill_of (self, *victor - 1)))
      *victor = winner->stands[i].leader + 1;
}

/* Returns which of the two won, or -1. */
static int
melee (ChbHalfBound *self, Party parties[2], ChbAsks asks)
{
  int products[2], taken[2], best;
  gboolean is_even;

  for (int group = 0; group < MAX (count_groups (&parties[0]), count_groups (&parties[1])); group++)
    for (int i = 0; i < 2; i++)
      strike (self, &parties[i], &parties[1 - i], group, asks);
  for (int i = 0; i < 2; i++)
    products[i] = roll_product (self, &parties[i]);
  for (int i = 0; i < 2; i++)
    {
      taken[i] = count_groups (&parties[i]) + parties[1 - i].hits
                 + (products[i] < products[1 - i] ? self->tables->contingents.for_losing : 0);
      self->ground->casualties[parties[i].contingent] += taken[i];
      chb_half_bound_show (self, parties[i].contingent);
    }

  is_even = products[0] == products[1];
  best = products[1] > products[0] ? 1 : 0;
  chb_dice_note (self->dice, chb_contingent_side (parties[best].contingent),
                 is_even ? CHB_CONTINGENTS_EVEN : CHB_CONTINGENTS_BEATS,
                 CHB_FIGURES (parties[best].contingent, parties[1 - best].contingent, products[best],
                              products[1 - best], taken[best], taken[1 - best]));
  if (is_even)
    return -1;
  remember_defeat (self, &parties[best], &parties[1 - best]);
  return best;
}

static void
judge_leader (const ChbHalfBound *self, int leader, gboolean has_won, ChbStandKind opponent)
{
  const struct ChbLeaderRules *renown = &self->tables->leaders;
  int for_winning = opponent == CHB_STAND_MK ? renown->beat_knights : renown->beat_others;
  int for_losing = opponent == CHB_STAND_MK ? renown->lost_to_knights : renown->lost_to_others;

  chb_dice_note (self->dice, chb_contingent_side (self->ground->contingent[leader]),
                 has_won ? CHB_CONTINGENTS_PREVAILS : CHB_CONTINGENTS_WORSTED, CHB_FIGURES (leader));
  chb_leader_gain_renown (self, leader, has_won ? for_winning : for_losing);
}

void
chb_half_bound_duel (ChbHalfBound *self, const int contingents[2], const ChbFightingStand stands[2])
{
  Party parties[2] = { { contingents[0], { stands[0] }, 1 }, { contingents[1], { stands[1] }, 1 } };
  int winner = melee (self, parties, CHB_ASKS_COMMANDER);

  for (int i = 0; i < 2; i++)
    {
      if (stands[i].leader == CHB_NO_LEADER)
        continue;
      if (winner >= 0)
        judge_leader (self, stands[i].leader, winner == i, stands[1 - i].kind);
      for (int hit = 0; hit < parties[1 - i].hits; hit++)
        chb_leader_take_hit (self, stands[i].leader);
    }
}

static void
fall_back (const ChbHalfBound *self, int loser, int winner)
{
  ChbGround *ground = self->ground;
  int column = 2 * ground->column[loser] - ground->column[winner];
  int row = 2 * ground->row[loser] - ground->row[winner];

  if (!chb_ground_is_free (ground, column, row))
    return;
  ground->column[loser] = column;
  ground->row[loser] = row;
  chb_dice_note (self->dice, chb_contingent_side (loser), CHB_CONTINGENTS_FALLS_BACK, CHB_FIGURES (loser));
  chb_half_bound_show (self, loser);
}

static void
attack (ChbHalfBound *self, int attacker, int defender)
{
  Party parties[2];
  int winner;

  chb_dice_note (self->dice, self->active, CHB_CONTINGENTS_ATTACKS, CHB_FIGURES (attacker, defender));
  parties[0] = shuffled_party (self, attacker);
  parties[1] = shuffled_party (self, defender);
  winner = melee (self, parties, CHB_ASKS_IF_EVERY_ROLL);
  if (winner >= 0)
    fall_back (self, parties[1 - winner].contingent, parties[winner].contingent);
}

void
chb_half_bound_fight (ChbHalfBound *self)
{
  CHB_FOREACH_CONTINGENT (attacker, self->active)
    {
      guint touching = chb_ground_enemies_within (self->ground, attacker, 1);

      if (touching && chb_ground_count_stands (self->ground, attacker) > 0)
        attack (self, attacker,
                chb_half_bound_choose_enemy (self, attacker, CHB_CONTINGENTS_ATTACK, touching));
    }
}
