/* The fight on foot that settles a joust: the first man on the ground loses. */
#include "events/joust/rules/chb-joust.h"
#include "rules/combat/chb-duel-judge.h"

#define STRUCK_STUMBLE_DICE 4

typedef struct
{
  ChbScene scene;
  ChbJoust *joust;
  gboolean down[CHB_N_SIDES];
  gboolean wounded[CHB_N_SIDES];
} Exchange;

/* One man's half of an exchange. */
typedef struct
{
  int skill; /* as a transcript names it */
  int mastery;
  int weapon_class;
  ChbZone zone;
  int aim_cost;
} Stance;

static ChbFighter *
fighter (const Exchange *exchange, ChbSide side)
{
  return chb_scene_fighter (&exchange->scene, side);
}

static const ChbArms *
weapon (const Exchange *exchange, ChbSide side)
{
  return &fighter (exchange, side)->sidearm[exchange->joust->in_hand[side]];
}

static Stance
armed_stance (const Exchange *exchange, ChbSide side, int weapon_class)
{
  Stance stance = { .weapon_class = weapon_class, .zone = CHB_ZONE_BODY };

  stance.mastery =
      chb_fighter_sidearm_skill (fighter (exchange, side), exchange->joust->in_hand[side], &stance.skill);
  return stance;
}

static void
choose_weapon (const ChbScene *scene, ChbJoust *joust, ChbSide who)
{
  const ChbFighter *man = chb_scene_fighter (scene, who);
  const ChbFigures *other = CHB_FIGURES (man->sidearm[CHB_SIDEARM_OTHER].tag);
  ChbSidearm *in_hand = &joust->in_hand[who];
  gboolean held_other = *in_hand == CHB_SIDEARM_OTHER;
  guint carried = 0;

  for (ChbSidearm sidearm = 0; sidearm < CHB_N_SIDEARMS; sidearm++)
    if (man->sidearm[sidearm].quality > 0)
      carried |= CHB_BIT (sidearm);
  if (carried == 0)
    return;
  if (joust->rounds == 1)
    *in_hand = man->favourite;
  if (!(carried & CHB_BIT (*in_hand)))
    *in_hand = (ChbSidearm) g_bit_nth_lsf (carried, -1);
  *in_hand = (ChbSidearm) chb_dice_choose (scene->dice, who, CHB_FOOT_WEAPON, carried, *in_hand, other);
  if (*in_hand == CHB_SIDEARM_OTHER && !held_other)
    chb_dice_note (scene->dice, who, CHB_FOOT_DRAWS, other);
}

static ChbGuard
choose_guard (const Exchange *exchange, ChbSide who)
{
  guint guards = CHB_BIT (CHB_N_GUARDS) - 1;
  gboolean has_shield = fighter (exchange, who)->shield.quality > 0;

  return (ChbGuard) chb_dice_choose (exchange->scene.dice, who, CHB_FOOT_GUARD,
                                     has_shield ? guards : guards & ~CHB_BIT (CHB_GUARD_SHIELD),
                                     has_shield ? CHB_GUARD_SHIELD : CHB_GUARD_WEAPON, NULL);
}

static Stance
attacking_stance (const Exchange *exchange, ChbSide who)
{
  Stance stance = armed_stance (exchange, who, weapon (exchange, who)->attack_class);

  stance.zone = chb_choose_zone (&exchange->scene, who, CHB_ZONE_BODY);
  stance.aim_cost = exchange->scene.tables->aim_costs[stance.zone];
  return stance;
}

static Stance
defending_stance (const Exchange *exchange, ChbSide who, ChbGuard guard)
{
  const ChbFighter *man = fighter (exchange, who);
  const ChbArms *arms = weapon (exchange, who);

  if (guard == CHB_GUARD_SHIELD)
    return (Stance){ CHB_SKILL_SHIELD, man->skill[CHB_SKILL_SHIELD], man->shield.defence_class,
                     CHB_ZONE_BODY };
  if (guard == CHB_GUARD_DODGE)
    return (Stance){ CHB_SKILL_DODGE, man->skill[CHB_SKILL_DODGE], 0, CHB_ZONE_BODY };
  return armed_stance (exchange, who,
                       guard == CHB_GUARD_COUNTERSTRIKE ? arms->attack_class : arms->defence_class);
}

static ChbLevel
test (const Exchange *exchange, ChbSide who, int code, const Stance *stance, int classes_ahead)
{
  const ChbFighter *man = fighter (exchange, who);
  int penalty = chb_fighter_penalty (man), bonus = chb_class_bonus (classes_ahead);
  int special = man->special - man->helm;

  return chb_dice_test (
      exchange->scene.dice, who, code, stance->mastery - penalty + bonus + special - stance->aim_cost,
      CHB_FIGURES (stance->skill, stance->mastery, penalty, bonus, special, stance->aim_cost));
}

static void
stumble (Exchange *exchange, ChbSide who, int dice)
{
  if (chb_stumbles (&exchange->scene, who, dice, 0))
    {
      exchange->down[who] = TRUE;
      chb_dice_note (exchange->scene.dice, who, CHB_FOOT_DOWN, NULL);
    }
}

static void
strike (Exchange *exchange, ChbSide striker, ChbZone zone, int dice)
{
  ChbSide struck = chb_other (striker);
  const ChbArms *arms = weapon (exchange, striker);
  ChbSpot spot = chb_roll_spot (&exchange->scene, striker, zone);
  int impact =
      arms->impact
      + chb_dice_roll (exchange->scene.dice, striker, CHB_FOOT_IMPACT, dice, 6, CHB_FIGURES (arms->impact));

  chb_dice_note (exchange->scene.dice, striker, CHB_FOOT_STRIKE,
                 CHB_FIGURES (spot.place, spot.flank, impact));
  if (chb_terms_are_a_duels (&exchange->joust->contest.terms))
    exchange->joust->blows[striker]++;
  exchange->wounded[struck] = chb_suffer_blow (&exchange->scene, struck, spot, arms->aspect, impact, 0);
  if (chb_fighter_is_senseless (fighter (exchange, struck)))
    exchange->down[struck] = TRUE;
  else if (impact > chb_fighter_effective (fighter (exchange, struck), CHB_STRENGTH)
           || (exchange->wounded[struck] && spot.place >= CHB_PLACE_HIP))
    stumble (exchange, struck, STRUCK_STUMBLE_DICE);
}

static void
apply_result (Exchange *exchange, ChbSide who, ChbZone zone, ChbResult result)
{
  switch (chb_result_kind (result))
    {
    case CHB_RESULT_STRIKE:
      strike (exchange, who, zone, chb_result_dice (result));
      break;
    case CHB_RESULT_STUMBLE:
      stumble (exchange, who, chb_result_dice (result));
      break;
    case CHB_RESULT_FUMBLE:
      if (chb_fumbles (&exchange->scene, who, chb_result_dice (result)))
        {
          exchange->joust->fumbled[who] = TRUE;
          chb_dice_note (exchange->scene.dice, who, CHB_FOOT_FUMBLED, NULL);
        }
      break;
    case CHB_RESULT_NOTHING:
    case CHB_RESULT_ADVANTAGE:
    case CHB_RESULT_HOLD:
      break;
    }
}

static void
judge (Exchange *exchange)
{
  if (chb_terms_are_a_duels (&exchange->joust->contest.terms))
    {
      if (!chb_duel_judge (&exchange->scene, exchange->wounded, exchange->down, CHB_ENDING_ON_FOOT))
        CHB_FOREACH_SIDE (side)
          exchange->joust->grounded[side] |= exchange->down[side];
      return;
    }
  if (!exchange->down[CHB_SIDE_A] && !exchange->down[CHB_SIDE_B])
    CHB_FOREACH_SIDE (side)
      exchange->down[side] = exchange->wounded[side] && chb_gives_up (&exchange->scene, side);
  chb_contest_finish_if_out (exchange->scene.contest, exchange->down, CHB_ENDING_ON_FOOT);
}

/* Returns whether it left the defender an opening. */
static gboolean
attack (const ChbScene *scene, ChbSide attacker)
{
  static const ChbDefence defences[CHB_N_GUARDS] = { CHB_DEFENCE_BLOCK, CHB_DEFENCE_BLOCK,
                                                     CHB_DEFENCE_COUNTERSTRIKE, CHB_DEFENCE_DODGE };
  Exchange exchange = { .scene = *scene, .joust = (ChbJoust *) scene->contest };
  ChbSide defender = chb_other (attacker);
  Stance attacking, defending;
  ChbLevel attack_level, defence_level;
  ChbGuard guard;
  ChbResult result;
  int lead;

  if (exchange.joust->grounded[attacker])
    {
      exchange.joust->grounded[attacker] = FALSE;
      chb_dice_note (scene->dice, attacker, CHB_FOOT_RISES, NULL);
      return FALSE;
    }
  if (exchange.joust->fumbled[attacker])
    {
      exchange.joust->fumbled[attacker] = FALSE;
      chb_dice_note (scene->dice, attacker, CHB_FOOT_RECOVERS, NULL);
      return FALSE;
    }

  attacking = attacking_stance (&exchange, attacker);
  guard = choose_guard (&exchange, defender);
  defending = defending_stance (&exchange, defender, guard);
  lead = guard == CHB_GUARD_DODGE ? 0 : attacking.weapon_class - defending.weapon_class;
  attack_level = test (&exchange, attacker, CHB_FOOT_ATTACK, &attacking, lead);
  defence_level = test (&exchange, defender, CHB_FOOT_DEFENCE, &defending, -lead);
  result = scene->tables->attacks[defences[guard]][attack_level][defence_level];

  chb_dice_note (scene->dice, attacker, CHB_CODE_RESULT, CHB_FIGURES (attack_level, defence_level, result));
  if (chb_result_kind (result) != CHB_RESULT_STRIKE)
    chb_dice_note (scene->dice, attacker, CHB_CODE_MISS, NULL);
  if (chb_result_names (result, CHB_ATTACKER))
    apply_result (&exchange, attacker, attacking.zone, result);
  if (chb_result_names (result, CHB_DEFENDER))
    apply_result (&exchange, defender, defending.zone, result);
  judge (&exchange);
  return chb_result_kind (result) == CHB_RESULT_ADVANTAGE;
}

static void
take_turn (const ChbScene *scene, ChbSide attacker)
{
  if (scene->contest->ending == CHB_ENDING_NONE && attack (scene, attacker))
    {
      chb_dice_note (scene->dice, chb_other (attacker), CHB_FOOT_OPENING, NULL);
      attack (scene, chb_other (attacker));
    }
}

static void
ask_the_marshals (const ChbScene *scene)
{
  int lead = chb_scene_fighter (scene, CHB_SIDE_B)->points_taken
             - chb_scene_fighter (scene, CHB_SIDE_A)->points_taken;
  gboolean first_wins =
      lead != 0 ? lead > 0 : chb_dice_roll (scene->dice, CHB_SIDE_A, CHB_CODE_LOT, 1, 2, NULL) == 1;

  chb_contest_finish (scene->contest, first_wins ? CHB_SIDE_A : CHB_SIDE_B, CHB_ENDING_ON_FOOT);
  chb_dice_note (scene->dice, scene->contest->winner, CHB_FOOT_MARSHALS, NULL);
}

/* A lance that was broken before they dismounted counts as a blow. */
static void
close_round_of_duel (const ChbScene *scene)
{
  const ChbJoust *joust = (ChbJoust *) scene->contest;
  int first = joust->blows[CHB_SIDE_A] + joust->lances_broken[CHB_SIDE_A];
  int second = joust->blows[CHB_SIDE_B] + joust->lances_broken[CHB_SIDE_B];

  if (joust->contest.terms.until != CHB_UNTIL_COURSES)
    chb_duel_part_if_spent (scene, joust->rounds);
  else if (joust->rounds >= joust->contest.terms.courses)
    {
      chb_dice_note (scene->dice, CHB_SIDE_A, CHB_FOOT_TALLY, CHB_FIGURES (first, second));
      chb_duel_decide (scene->contest, first, second, CHB_ENDING_DECISION);
    }
}

void
chb_joust_fight_round_on_foot (const ChbScene *scene)
{
  ChbJoust *joust = (ChbJoust *) scene->contest;

  if (joust->rounds++ == 0)
    joust->first_on_foot = chb_quicker (scene->contest);
  chb_dice_note (scene->dice, joust->first_on_foot, CHB_FOOT_ROUND, CHB_FIGURES (joust->rounds));
  CHB_FOREACH_SIDE (side)
    choose_weapon (scene, joust, side);
  take_turn (scene, joust->first_on_foot);
  take_turn (scene, chb_other (joust->first_on_foot));
  if (joust->contest.ending != CHB_ENDING_NONE)
    return;
  if (chb_terms_are_a_duels (&joust->contest.terms))
    close_round_of_duel (scene);
  else if (joust->rounds >= scene->tables->joust.foot_rounds)
    ask_the_marshals (scene);
}
