/* One attack and its defence: what each declares, the table that they meet on, and what comes of it. */
#include "events/wrestling/rules/chb-wrestling-private.h"

#define AT_ARMS_LENGTH (CHB_BIT (CHB_STRIKE_PUNCH) | CHB_BIT (CHB_STRIKE_KICK) | CHB_BIT (CHB_STRIKE_SWEEP))
#define IN_SAME_HEX (CHB_BIT (CHB_STRIKE_ELBOW) | CHB_BIT (CHB_STRIKE_KNEE) | CHB_BIT (CHB_STRIKE_HEAD_BUTT))

/* One wrestler's half of an exchange. If a GM's table gives a blow or a hold to one who declared neither, the
 * defaults make it a punch at the body or a hold on it. */
typedef struct
{
  ChbSide who;
  ChbSkill skill;
  gboolean grapples;
  ChbStrike strike;
  ChbZone zone;
  ChbGrip grip;
  int bonus, cost;
  gboolean hit;
} Stance;

static Stance
stance_of (ChbSide who)
{
  return (Stance){ .who = who,
                   .skill = CHB_SKILL_UNARMED,
                   .strike = CHB_STRIKE_PUNCH,
                   .zone = CHB_ZONE_BODY,
                   .grip = CHB_GRIP_BODY };
}

static int
choose (const ChbMat *mat, const Stance *stance, int code, guint options, int automatic,
        const ChbFigures *costs)
{
  return chb_dice_choose (mat->scene.dice, stance->who, code, options, automatic, costs);
}

static gboolean
is_up (const ChbMat *mat, ChbSide who)
{
  return !mat->state->prone[who] && !chb_fighter_is_senseless (chb_mat_wrestler (mat, who));
}

static void
declare_strike (const ChbMat *mat, Stance *stance, ChbStrike strike)
{
  const int *cost = mat->scene.tables->strikes[strike].aim_costs;

  stance->strike = strike;
  if (strike == CHB_STRIKE_BITE)
    return;
  if (strike == CHB_STRIKE_SWEEP)
    stance->zone = CHB_ZONE_LEGS;
  else
    stance->zone = (ChbZone) choose (mat, stance, CHB_CODE_AIM, CHB_BIT (CHB_N_ZONES) - 1, CHB_ZONE_BODY,
                                     CHB_FIGURES (cost[0], cost[1], cost[2], cost[3]));
  stance->cost = cost[stance->zone];
}

static void
declare_grapple (const ChbMat *mat, Stance *stance)
{
  ChbFigures two_handed;
  const int *cost;

  G_STATIC_ASSERT (CHB_N_GRIPS == CHB_N_FIGURES);
  for (ChbGrip grip = 0; grip < CHB_N_GRIPS; grip++)
    two_handed.n[grip] = mat->scene.tables->grapple_costs[chb_grip_zone (grip)][CHB_HANDS_TWO];
  stance->grapples = TRUE;
  stance->grip = (ChbGrip) choose (mat, stance, CHB_WRESTLING_GRIP, CHB_BIT (CHB_N_GRIPS) - 1, CHB_GRIP_BODY,
                                   &two_handed);
  cost = mat->scene.tables->grapple_costs[chb_grip_zone (stance->grip)];
  stance->cost = cost[choose (mat, stance, CHB_WRESTLING_HANDS, CHB_BIT (CHB_N_HANDS) - 1, CHB_HANDS_TWO,
                              CHB_FIGURES (cost[0], cost[1]))];
}

/* Returns whether there is an attack. An automatic wrestler grapples, unless he is the weaker. */
static gboolean
declare_attack (const ChbMat *mat, Stance *stance, gboolean has_run_up)
{
  guint options = AT_ARMS_LENGTH | IN_SAME_HEX | (has_run_up ? CHB_BIT (CHB_STRIKE_BARGE) : 0)
                  | CHB_BIT (CHB_ATTACK_GRAPPLE) | CHB_BIT (CHB_ATTACK_NONE);
  gboolean weaker = chb_fighter_effective (chb_mat_wrestler (mat, stance->who), CHB_STRENGTH)
                    < chb_fighter_effective (chb_mat_wrestler (mat, chb_other (stance->who)), CHB_STRENGTH);
  int attack = choose (mat, stance, CHB_WRESTLING_ATTACK, options,
                       weaker ? CHB_STRIKE_PUNCH : CHB_ATTACK_GRAPPLE, NULL);

  if (attack == CHB_ATTACK_NONE)
    return FALSE;
  if (attack == CHB_ATTACK_GRAPPLE)
    declare_grapple (mat, stance);
  else
    declare_strike (mat, stance, (ChbStrike) attack);
  if (stance->grapples || (IN_SAME_HEX & CHB_BIT (attack))
      || choose (mat, stance, CHB_WRESTLING_STEP_IN, CHB_NO_OR_YES, FALSE, NULL))
    chb_mat_step_in (mat, stance->who);
  return TRUE;
}

/* By how many classes a strike leads a defence. A grapple has no class, nor has a Dodge. */
static int
class_lead (const ChbMat *mat, const Stance *attack, const Stance *defence, ChbParry parry)
{
  const struct ChbStrikeRow *strikes = mat->scene.tables->strikes;

  if (attack->grapples || parry == CHB_PARRY_DODGE || parry == CHB_PARRY_GRAPPLE)
    return 0;
  return strikes[attack->strike].attack_class
         - (parry == CHB_PARRY_BLOCK ? strikes[CHB_STRIKE_PUNCH].defence_class
                                     : strikes[defence->strike].attack_class);
}

/* An automatic wrestler Dodges a grapple, and meets a strike with the better of Dodge and Block. */
static ChbParry
choose_parry (const ChbMat *mat, const Stance *attack, const Stance *defence)
{
  const int *skill = chb_mat_wrestler (mat, defence->who)->skill;
  int block =
      skill[CHB_SKILL_UNARMED] + chb_class_bonus (-class_lead (mat, attack, defence, CHB_PARRY_BLOCK));
  guint options = CHB_BIT (CHB_N_PARRIES) - 1;

  if (attack->grapples)
    options &= ~CHB_BIT (CHB_PARRY_BLOCK);
  return (ChbParry) choose (
      mat, defence, CHB_WRESTLING_PARRY, options,
      !attack->grapples && block > skill[CHB_SKILL_DODGE] ? CHB_PARRY_BLOCK : CHB_PARRY_DODGE, NULL);
}

static ChbParry
declare_defence (const ChbMat *mat, Stance *attack, Stance *defence)
{
  gboolean same_hex = chb_mat_gap (mat) == 0;
  ChbParry parry = choose_parry (mat, attack, defence);
  int lead;

  if (parry == CHB_PARRY_DODGE)
    defence->skill = CHB_SKILL_DODGE;
  else if (parry == CHB_PARRY_GRAPPLE)
    declare_grapple (mat, defence);
  else if (parry == CHB_PARRY_COUNTERSTRIKE)
    declare_strike (mat, defence,
                    (ChbStrike) choose (mat, defence, CHB_WRESTLING_STRIKE_WITH,
                                        AT_ARMS_LENGTH | (same_hex ? IN_SAME_HEX : 0), CHB_STRIKE_PUNCH,
                                        NULL));

  lead = class_lead (mat, attack, defence, parry);
  attack->bonus = chb_class_bonus (lead);
  defence->bonus = chb_class_bonus (-lead);
  if (defence->grapples && !attack->grapples && same_hex)
    defence->bonus += mat->scene.tables->wrestling.step_in_bonus;
  return parry;
}

static ChbLevel
test (const ChbMat *mat, const Stance *stance, int code)
{
  return chb_test_skill (&mat->scene, stance->who, code, stance->skill, stance->bonus, stance->cost);
}

static ChbResult
look_up (const ChbTables *tables, gboolean grapples, ChbParry parry, ChbLevel attack, ChbLevel defence)
{
  switch (parry)
    {
    case CHB_PARRY_BLOCK:
      return tables->attacks[CHB_DEFENCE_BLOCK][attack][defence];
    case CHB_PARRY_COUNTERSTRIKE:
      return (grapples ? tables->grapple_v_counterstrike
                       : tables->attacks[CHB_DEFENCE_COUNTERSTRIKE])[attack][defence];
    case CHB_PARRY_DODGE:
      return (grapples ? tables->grapple_v_dodge : tables->attacks[CHB_DEFENCE_DODGE])[attack][defence];
    default:
      return (grapples ? tables->grapple_v_grapple : tables->strike_v_grapple)[attack][defence];
    }
}

static void
barge (const ChbMat *mat, ChbSide barger)
{
  ChbSide barged = chb_other (barger);

  if (!is_up (mat, barged))
    return;
  if (!chb_mat_overpowers (mat, barger))
    {
      chb_mat_note (mat, barged, CHB_WRESTLING_STANDS_FIRM, NULL);
      return;
    }
  chb_mat_push (mat, barger);
  if (mat->state->hex[barged] != CHB_HEX_OUTSIDE)
    chb_mat_stumble (mat, barged, mat->scene.tables->wrestling.barge_dice);
}

static void
land_strike (ChbMat *mat, Stance *stance, int dice)
{
  ChbSide who = stance->who;
  int impact = mat->scene.tables->strikes[stance->strike].impact;

  stance->hit = TRUE;
  if (stance->strike == CHB_STRIKE_SWEEP)
    {
      chb_mat_note (mat, who, CHB_WRESTLING_SWEEPS, NULL);
      chb_mat_stumble (mat, chb_other (who), mat->scene.tables->wrestling.sweep_dice + dice);
    }
  else if (stance->strike == CHB_STRIKE_BITE)
    chb_mat_hurt (mat, who, CHB_WRESTLING_BITES, chb_wrestling_part_held (mat, who), CHB_ASPECT_EDGE, dice,
                  impact);
  else
    chb_mat_hurt (mat, who, CHB_WRESTLING_STRIKES, chb_roll_spot (&mat->scene, who, stance->zone),
                  CHB_ASPECT_BLUNT, dice, impact);
  if (stance->strike == CHB_STRIKE_BARGE)
    barge (mat, who);
}

static void
strike_blocking_arm (ChbMat *mat, const Stance *attack)
{
  chb_mat_hurt (mat, attack->who, CHB_WRESTLING_BLOCKS,
                chb_roll_flank (&mat->scene, attack->who, CHB_PLACE_FOREARM, 50), CHB_ASPECT_BLUNT,
                mat->scene.tables->wrestling.block_dice, mat->scene.tables->strikes[attack->strike].impact);
}

static void
apply_to (ChbMat *mat, Stance *stance, ChbResult result)
{
  switch (chb_result_kind (result))
    {
    case CHB_RESULT_STRIKE:
      land_strike (mat, stance, chb_result_dice (result));
      break;
    case CHB_RESULT_STUMBLE:
      chb_mat_stumble (mat, stance->who, chb_result_dice (result));
      break;
    case CHB_RESULT_HOLD:
      chb_wrestling_take_hold (mat, stance->who, stance->grip);
      break;
    case CHB_RESULT_FUMBLE: /* a wrestler has nothing to drop */
    case CHB_RESULT_NOTHING:
    case CHB_RESULT_ADVANTAGE:
      break;
    }
}

static void
apply_result (ChbMat *mat, Stance *attack, Stance *defence, ChbResult result)
{
  ChbResultKind kind = chb_result_kind (result);

  /* A hold is always in the defender's hex, so it drags in a striker who had kept out. */
  if (kind == CHB_RESULT_HOLD)
    chb_mat_step_in (mat, attack->who);
  else if (kind != CHB_RESULT_STRIKE)
    chb_mat_note (mat, attack->who, attack->grapples ? CHB_WRESTLING_NOTHING : CHB_CODE_MISS, NULL);
  if (chb_result_names (result, CHB_ATTACKER))
    apply_to (mat, attack, result);
  if (chb_result_names (result, CHB_DEFENDER))
    apply_to (mat, defence, result);
}

/* When both hit, the attacker's is the first, and so the one that counts. */
static ChbAdvantage
find_advantage (const ChbMat *mat, const Stance *attack, const Stance *defence, ChbResult result)
{
  const gboolean *holds = mat->state->holds;

  if (chb_mat_has_hold (mat))
    return (ChbAdvantage){ holds[CHB_SIDE_A] != holds[CHB_SIDE_B],
                           holds[attack->who] ? attack->who : defence->who };
  if (attack->hit)
    return (ChbAdvantage){ TRUE, attack->who };
  return (ChbAdvantage){ defence->hit || chb_result_kind (result) == CHB_RESULT_ADVANTAGE, defence->who };
}

static void
disengage (const ChbMat *mat, const Stance *attack)
{
  if (attack->hit && chb_mat_gap (mat) == 0 && is_up (mat, CHB_SIDE_A) && is_up (mat, CHB_SIDE_B)
      && choose (mat, attack, CHB_WRESTLING_PUSH, CHB_NO_OR_YES, TRUE, NULL))
    chb_mat_push (mat, attack->who);
  else
    chb_mat_separate (mat, !attack->grapples);
}

ChbAdvantage
chb_wrestling_attack (ChbMat *mat, ChbSide attacker, gboolean has_run_up)
{
  Stance attack = stance_of (attacker), defence = stance_of (chb_other (attacker));
  ChbLevel attack_level, defence_level;
  ChbParry parry;
  ChbResult result;

  if (!declare_attack (mat, &attack, has_run_up))
    return CHB_NO_ADVANTAGE;
  parry = declare_defence (mat, &attack, &defence);
  attack_level = test (mat, &attack, CHB_WRESTLING_ATTACK_ROLL);
  defence_level = test (mat, &defence, CHB_WRESTLING_DEFENCE_ROLL);
  result = look_up (mat->scene.tables, attack.grapples, parry, attack_level, defence_level);
  chb_mat_note (mat, attacker, CHB_CODE_RESULT, CHB_FIGURES (attack_level, defence_level, result));

  if (parry == CHB_PARRY_BLOCK && attack_level >= CHB_MS && chb_result_kind (result) == CHB_RESULT_NOTHING
      && attack.strike != CHB_STRIKE_SWEEP)
    strike_blocking_arm (mat, &attack);
  else
    apply_result (mat, &attack, &defence, result);
  disengage (mat, &attack);
  return find_advantage (mat, &attack, &defence, result);
}

ChbAdvantage
chb_wrestling_strike_held (ChbMat *mat, ChbSide holder)
{
  Stance attack = stance_of (holder), defence = stance_of (chb_other (holder));
  ChbLevel level;
  ChbResult result;

  declare_strike (mat, &attack,
                  (ChbStrike) choose (mat, &attack, CHB_WRESTLING_STRIKE_WITH,
                                      IN_SAME_HEX | CHB_BIT (CHB_STRIKE_BITE), CHB_STRIKE_KNEE, NULL));
  level = test (mat, &attack, CHB_WRESTLING_ATTACK_ROLL);
  result = mat->scene.tables->ignore[level];
  chb_mat_note (mat, holder, CHB_WRESTLING_IGNORED, CHB_FIGURES (level, result));
  chb_wrestling_let_go (mat, holder);
  apply_result (mat, &attack, &defence, result);
  chb_mat_separate (mat, TRUE);
  return find_advantage (mat, &attack, &defence, result);
}
