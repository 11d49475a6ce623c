#include "events/joust/rules/chb-joust.h"
#include "rules/combat/chb-duel-judge.h"

#define FALL_DICE 5

typedef struct
{
  ChbZone zone;
  int left_chance;
  int call; /* the points of a called shot */
  ChbPlace called;
  int spent; /* on all of these */
} Aim;

typedef struct
{
  ChbScene scene;
  ChbJoust *joust;
  Aim aim[CHB_N_SIDES];
  gboolean unhorsed[CHB_N_SIDES];
} Pass;

static ChbFighter *
jouster (const Pass *pass, ChbSide side)
{
  return chb_scene_fighter (&pass->scene, side);
}

static void
note (const Pass *pass, ChbSide who, int code, const ChbFigures *figures)
{
  chb_dice_note (pass->scene.dice, who, code, figures);
}

static ChbSide
find_attacker (const Pass *pass)
{
  const ChbFighter *a = jouster (pass, CHB_SIDE_A), *b = jouster (pass, CHB_SIDE_B);
  int lead = chb_joust_initiative (a) - chb_joust_initiative (b);

  if (lead == 0)
    lead = a->skill[CHB_SKILL_RIDING] - b->skill[CHB_SKILL_RIDING];
  return lead >= 0 ? CHB_SIDE_A : CHB_SIDE_B;
}

static void
declare_lean (const Pass *pass, ChbSide who, Aim *aim)
{
  const struct ChbJoustFigures *figures = &pass->scene.tables->joust;
  ChbLean near = pass->scene.tables->switches.pass_on_right ? CHB_LEAN_RIGHT : CHB_LEAN_LEFT;
  ChbFigures costs = { { 0, figures->far_side_cost, figures->far_side_cost } };
  ChbLean lean;
  int near_chance;

  costs.n[near] = figures->near_side_cost;
  lean = (ChbLean) chb_dice_choose (pass->scene.dice, who, CHB_JOUST_LEAN, CHB_BIT (CHB_N_LEANS) - 1,
                                    CHB_LEAN_NONE, &costs);
  if (lean == CHB_LEAN_NONE)
    near_chance = figures->near_side_chance;
  else
    near_chance = lean == near ? 100 : 100 - figures->near_side_chance;
  aim->left_chance = near == CHB_LEAN_LEFT ? near_chance : 100 - near_chance;
  aim->spent += costs.n[lean];
}

static void
declare_called_shot (const Pass *pass, ChbSide who, Aim *aim)
{
  ChbPlace highest = aim->zone == CHB_ZONE_HEAD ? 0 : CHB_PLACE_SHOULDER + 1;
  guint places = 0;
  int first, last;

  if (chb_tables_locate (pass->scene.tables, aim->zone, 100) < highest)
    return;
  aim->call = chb_dice_ask_number (pass->scene.dice, who, CHB_JOUST_CALL, 99, 0, NULL);
  aim->spent += aim->call;
  if (aim->call == 0)
    return;

  for (ChbPlace place = highest; place < CHB_N_PLACES; place++)
    if (chb_tables_place_range (pass->scene.tables, aim->zone, place, &first, &last))
      places |= CHB_BIT (place);
  aim->called = (ChbPlace) chb_dice_choose (pass->scene.dice, who, CHB_JOUST_CALLED_PLACE, places,
                                            g_bit_nth_lsf (places, -1), NULL);
}

static void
declare_aim (Pass *pass, ChbSide who)
{
  const ChbTables *tables = pass->scene.tables;
  Aim *aim = &pass->aim[who];

  aim->zone = chb_choose_zone (
      &pass->scene, who,
      chb_joust_eml (jouster (pass, who)) >= tables->joust.head_aim_from ? CHB_ZONE_HEAD : CHB_ZONE_BODY);
  aim->spent = tables->aim_costs[aim->zone];
  declare_lean (pass, who, aim);
  if (tables->switches.called_shots)
    declare_called_shot (pass, who, aim);
}

static ChbLevel
test_lance (const Pass *pass, ChbSide who, int code)
{
  const ChbFighter *rider = jouster (pass, who);
  ChbFigures sum = chb_joust_eml_sum (rider, pass->aim[who].spent);

  return chb_dice_test (pass->scene.dice, who, code, chb_joust_eml (rider) - pass->aim[who].spent, &sum);
}

static void
unhorse (Pass *pass, ChbSide who)
{
  if (!pass->unhorsed[who])
    note (pass, who, CHB_JOUST_UNHORSED, NULL);
  pass->unhorsed[who] = TRUE;
}

static void
stumble_in_saddle (Pass *pass, ChbSide who, int dice)
{
  if (dice == 0 || chb_stumbles_in_saddle (&pass->scene, who, dice))
    unhorse (pass, who);
  else
    note (pass, who, CHB_JOUST_SEATED, NULL);
}

static void
knock_back (Pass *pass, ChbSide who)
{
  stumble_in_saddle (
      pass, who, pass->scene.tables->seat[chb_test_riding (&pass->scene, who, CHB_JOUST_SEAT)].stumble_dice);
}

static void
fumble_lance (const Pass *pass, ChbSide who, int dice)
{
  if (!chb_fighter_is_senseless (jouster (pass, who)) && chb_fumbles (&pass->scene, who, dice))
    note (pass, who, CHB_JOUST_LANCE_DROPPED, NULL);
}

static ChbSpot
locate_strike (const Pass *pass, ChbSide striker)
{
  const Aim *aim = &pass->aim[striker];
  int roll = chb_dice_roll (pass->scene.dice, striker, CHB_CODE_LOCATION, 1, 100, CHB_FIGURES (aim->call));
  int first, last;

  if (aim->call > 0 && chb_tables_place_range (pass->scene.tables, aim->zone, aim->called, &first, &last))
    {
      int nearest = CLAMP (roll, first, last);

      roll = CLAMP (nearest, roll - aim->call, roll + aim->call);
    }
  return chb_roll_flank (&pass->scene, striker, chb_tables_locate (pass->scene.tables, aim->zone, roll),
                         aim->left_chance);
}

/* Returns whether the shield broke. */
static gboolean
batter_shield (const Pass *pass, ChbSide who)
{
  ChbArms *shield = &jouster (pass, who)->shield;

  shield->quality--;
  note (pass, who, CHB_JOUST_SHIELD_WORN, CHB_FIGURES (shield->quality));
  if (!chb_dice_exceed (pass->scene.dice, who, CHB_JOUST_SHIELD_CHECK, 2, shield->quality, NULL))
    return FALSE;
  shield->quality = 0;
  note (pass, who, CHB_JOUST_SHIELD_BROKEN, NULL);
  return TRUE;
}

static void
throw_splinter (const Pass *pass, ChbSide striker)
{
  ChbSpot spot = chb_roll_spot (&pass->scene, striker, CHB_ZONE_HEAD);
  int impact = chb_dice_roll (pass->scene.dice, striker, CHB_JOUST_SPLINTER_IMPACT, 2, 6, NULL);

  note (pass, chb_other (striker), CHB_JOUST_SPLINTER, CHB_FIGURES (spot.place, spot.flank, impact));
  chb_suffer_blow (&pass->scene, chb_other (striker), spot, CHB_ASPECT_POINT, impact, 0);
}

static void
test_knockback (Pass *pass, ChbSide who, ChbPlace place, int impact, gboolean shield_broke)
{
  int strength = chb_fighter_effective (jouster (pass, who), CHB_STRENGTH);

  if (place > CHB_PLACE_ABDOMEN)
    return;
  if (place <= CHB_PLACE_NECK || shield_broke)
    strength -= chb_dice_roll (pass->scene.dice, who, CHB_JOUST_STAGGER, 1, 6, CHB_FIGURES (strength));
  if (impact > strength)
    {
      note (pass, who, CHB_JOUST_KNOCKBACK, CHB_FIGURES (impact, strength));
      knock_back (pass, who);
    }
}

static void
strike (Pass *pass, ChbSide striker, int strike_dice)
{
  const ChbTables *tables = pass->scene.tables;
  ChbSide struck = chb_other (striker);
  const ChbArms *lance = &jouster (pass, striker)->lance;
  const ChbFighter *target = jouster (pass, struck);
  ChbSpot spot = locate_strike (pass, striker);
  int check =
      chb_dice_roll_against (pass->scene.dice, striker, CHB_JOUST_LANCE_CHECK, 3, 6, lance->quality, NULL);
  int impact = lance->impact
               + chb_dice_roll (pass->scene.dice, striker, CHB_JOUST_IMPACT, strike_dice + 1, 6,
                                CHB_FIGURES (lance->impact));
  int shield = spot.flank == CHB_FLANK_LEFT && (target->shield_covers & CHB_BIT (spot.place))
                   ? target->shield.quality
                   : 0;
  gboolean lance_broke = check > lance->quality;
  gboolean shield_broke;

  note (pass, striker, shield > 0 ? CHB_JOUST_STRIKE_SHIELD : CHB_JOUST_STRIKE,
        CHB_FIGURES (spot.place, spot.flank, impact));
  if (lance_broke)
    {
      pass->joust->lances_broken[striker]++;
      note (pass, striker, CHB_JOUST_LANCE_BROKEN, NULL);
    }
  shield_broke = shield > 0 && impact > shield && batter_shield (pass, struck);
  chb_suffer_blow (&pass->scene, struck, spot, lance->aspect, impact, shield);
  if (tables->switches.splinters && pass->joust->contest.terms.arms == CHB_ARMS_OF_PEACE && lance_broke
      && check >= tables->joust.splinter_from)
    throw_splinter (pass, striker);

  if (chb_fighter_is_senseless (target))
    unhorse (pass, struck);
  else
    test_knockback (pass, struck, spot.place, impact, shield_broke);

  /* Nobody drops a lance that is in pieces, but the roll is the rule's. */
  if (!chb_fighter_is_senseless (jouster (pass, striker))
      && chb_fumbles (&pass->scene, striker, lance_broke || pass->unhorsed[struck] ? 2 : 3) && !lance_broke)
    note (pass, striker, CHB_JOUST_LANCE_DROPPED, NULL);
}

static void
collide_knees (Pass *pass)
{
  note (pass, CHB_SIDE_A, CHB_JOUST_KNEES, NULL);
  CHB_FOREACH_SIDE (side)
    {
      ChbSpot knee = { CHB_PLACE_KNEE,
                       pass->scene.tables->switches.pass_on_right ? CHB_FLANK_RIGHT : CHB_FLANK_LEFT };

      chb_suffer_blow (&pass->scene, side, knee, CHB_ASPECT_BLUNT,
                       1 + chb_dice_roll (pass->scene.dice, side, CHB_JOUST_KNEE_IMPACT, 2, 6, NULL), 0);
      if (chb_fighter_is_senseless (jouster (pass, side)))
        unhorse (pass, side);
    }
}

static void
crash_horses (Pass *pass)
{
  note (pass, CHB_SIDE_A, CHB_JOUST_CRASH, NULL);
  CHB_FOREACH_SIDE (side)
    {
      ChbSpot spot = chb_roll_spot (&pass->scene, side, CHB_ZONE_HEAD);

      chb_horse_suffer_blow (&pass->scene, side, spot,
                             6 + chb_dice_roll (pass->scene.dice, side, CHB_JOUST_CRASH_IMPACT, 2, 6, NULL));
      if (jouster (pass, side)->horse.dead)
        unhorse (pass, side);
      else
        knock_back (pass, side);
    }
}

static void
apply_result (Pass *pass, ChbSide who, ChbResult result)
{
  switch (chb_result_kind (result))
    {
    case CHB_RESULT_STRIKE:
      strike (pass, who, chb_result_dice (result));
      break;
    case CHB_RESULT_FUMBLE:
      fumble_lance (pass, who, chb_result_dice (result));
      break;
    case CHB_RESULT_STUMBLE:
      stumble_in_saddle (pass, who, chb_result_dice (result));
      break;
    case CHB_RESULT_NOTHING:
    case CHB_RESULT_ADVANTAGE:
    case CHB_RESULT_HOLD:
      break;
    }
}

static void
clash (Pass *pass, ChbSide attacker)
{
  ChbLevel attack = test_lance (pass, attacker, CHB_JOUST_ATTACK);
  ChbLevel counter = test_lance (pass, chb_other (attacker), CHB_JOUST_COUNTER);
  ChbResult result = pass->scene.tables->attacks[CHB_DEFENCE_COUNTERSTRIKE][attack][counter];

  if (attack == CHB_CF && counter == CHB_MF)
    collide_knees (pass);
  else if (attack == CHB_CF && counter == CHB_CF)
    crash_horses (pass);
  else
    {
      note (pass, attacker, CHB_CODE_RESULT, CHB_FIGURES (attack, counter, result));
      if (chb_result_kind (result) != CHB_RESULT_STRIKE)
        note (pass, attacker, CHB_CODE_MISS, NULL);
      if (chb_result_names (result, CHB_ATTACKER))
        apply_result (pass, attacker, result);
      if (chb_result_names (result, CHB_DEFENDER))
        apply_result (pass, chb_other (attacker), result);
    }
}

static gboolean
riding_is_over (const Pass *pass)
{
  const ChbTables *tables = pass->scene.tables;

  CHB_FOREACH_SIDE (side)
    if (pass->unhorsed[side] || pass->joust->lances_broken[side] >= tables->joust.lances_to_break
        || chb_mount_is_unfit (&jouster (pass, side)->horse, tables))
      return TRUE;
  return pass->joust->passes >= tables->joust.passes;
}

static void
judge (const Pass *pass)
{
  gboolean gives_up[CHB_N_SIDES];

  if (pass->unhorsed[CHB_SIDE_A] != pass->unhorsed[CHB_SIDE_B])
    {
      chb_contest_finish_if_out (pass->scene.contest, pass->unhorsed, CHB_ENDING_UNHORSED);
      return;
    }
  CHB_FOREACH_SIDE (side)
    gives_up[side] = chb_gives_up (&pass->scene, side);
  if (!chb_contest_finish_if_out (pass->scene.contest, gives_up, CHB_ENDING_WITHDRAWN)
      && riding_is_over (pass))
    {
      pass->joust->on_foot = TRUE;
      note (pass, CHB_SIDE_A, CHB_JOUST_DISMOUNT, NULL);
    }
}

/* Whether a duel that this pass has not ended leaves the saddle. */
static gboolean
duellists_dismount (const Pass *pass)
{
  const ChbDuelTerms *terms = &pass->joust->contest.terms;

  CHB_FOREACH_SIDE (side)
    if (chb_mount_is_unfit (&jouster (pass, side)->horse, pass->scene.tables)
        || (terms->form == CHB_FORM_BOTH && pass->unhorsed[side]))
      return TRUE;
  return (terms->form == CHB_FORM_BOTH || terms->until == CHB_UNTIL_COURSES)
         && pass->joust->passes >= terms->courses;
}

static void
judge_duel (const Pass *pass, const int points_before[CHB_N_SIDES])
{
  ChbJoust *joust = pass->joust;
  const ChbDuelTerms *terms = &joust->contest.terms;
  const int *lances = joust->lances_broken;
  gboolean wounded[CHB_N_SIDES];

  CHB_FOREACH_SIDE (side)
    wounded[side] = jouster (pass, side)->points_taken > points_before[side];
  if (chb_duel_judge (&pass->scene, wounded, pass->unhorsed, CHB_ENDING_UNHORSED))
    return;
  if (!duellists_dismount (pass))
    {
      CHB_FOREACH_SIDE (side)
        if (pass->unhorsed[side])
          note (pass, side, CHB_JOUST_REMOUNTS, NULL);
      if (terms->until != CHB_UNTIL_COURSES)
        chb_duel_part_if_spent (&pass->scene, joust->passes);
    }
  else if (terms->form == CHB_FORM_JOUST && terms->until == CHB_UNTIL_COURSES)
    {
      note (pass, CHB_SIDE_A, CHB_JOUST_TALLY, CHB_FIGURES (lances[CHB_SIDE_A], lances[CHB_SIDE_B]));
      chb_duel_decide (&joust->contest, lances[CHB_SIDE_A], lances[CHB_SIDE_B], CHB_ENDING_LANCES);
    }
  else
    {
      joust->on_foot = TRUE;
      note (pass, CHB_SIDE_A, CHB_JOUST_DISMOUNT, NULL);
    }
}

static void
run_pass (const ChbScene *scene)
{
  Pass pass = { .scene = *scene, .joust = (ChbJoust *) scene->contest };
  ChbSide attacker = find_attacker (&pass);
  const int points_before[] = { jouster (&pass, CHB_SIDE_A)->points_taken,
                                jouster (&pass, CHB_SIDE_B)->points_taken };

  pass.joust->passes++;
  note (&pass, attacker, CHB_JOUST_PASS, CHB_FIGURES (pass.joust->passes));
  if (scene->dice->transcript)
    CHB_FOREACH_SIDE (side)
      {
        ChbFigures sum = chb_joust_initiative_sum (jouster (&pass, side));

        note (&pass, side, CHB_JOUST_INITIATIVE, &sum);
      }
  declare_aim (&pass, attacker);
  declare_aim (&pass, chb_other (attacker));
  clash (&pass, attacker);
  CHB_FOREACH_SIDE (side)
    if (pass.unhorsed[side])
      chb_fall_from_horse (scene, side, FALL_DICE);
  if (chb_terms_are_a_duels (&scene->contest->terms))
    judge_duel (&pass, points_before);
  else
    judge (&pass);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbScene scene = { contest, tables, dice };

  if (((ChbJoust *) contest)->on_foot)
    chb_joust_fight_round_on_foot (&scene);
  else
    run_pass (&scene);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbJoust, passes, "passes", 0, 999),
  CHB_SLOT (ChbJoust, lances_broken, "lances-broken", 0, 999),
  CHB_SLOT (ChbJoust, on_foot, "on-foot", 0, 1),
  CHB_SLOT (ChbJoust, rounds, "rounds", 0, 999),
  CHB_SLOT (ChbJoust, first_on_foot, "first-on-foot", 0, 1),
  CHB_SLOT (ChbJoust, in_hand, "in-hand", 0, CHB_N_SIDEARMS - 1),
  CHB_SLOT (ChbJoust, fumbled, "fumbled", 0, 1),
  CHB_OPTIONAL_SLOT (ChbJoust, grounded[CHB_SIDE_A], "a-grounded", 1),
  CHB_OPTIONAL_SLOT (ChbJoust, grounded[CHB_SIDE_B], "b-grounded", 1),
  CHB_OPTIONAL_SLOT (ChbJoust, blows[CHB_SIDE_A], "a-blows", 9999),
  CHB_OPTIONAL_SLOT (ChbJoust, blows[CHB_SIDE_B], "b-blows", 9999),
  { 0 },
};

const ChbRules chb_joust_rules = { sizeof (ChbJoust), slots, chb_joust_phrases, step };

ChbFigures
chb_joust_initiative_sum (const ChbFighter *knight)
{
  int own = knight->skill[CHB_SKILL_INITIATIVE];
  int penalty = chb_fighter_penalty (knight);
  int horse_penalty = chb_mount_penalty (&knight->horse);
  int indices =
      chb_skill_index (knight->skill[CHB_SKILL_RIDING]) + chb_skill_index (knight->skill[CHB_SKILL_LANCE]);

  return (ChbFigures){ { own - penalty + knight->horse.initiative - horse_penalty + indices, own, penalty,
                         knight->horse.initiative, horse_penalty, indices } };
}

CHB_NAME_FIGURES (InitiativeSum, total, own, penalty, horse, horse_penalty, indices);

int
chb_joust_initiative (const ChbFighter *knight)
{
  return CHB_FIGURES_AS (InitiativeSum, chb_joust_initiative_sum (knight)).total;
}
