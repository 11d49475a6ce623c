#include <glib/gi18n-lib.h>

#include "events/joust/chb-joust-event.h"
#include "events/joust/rules/chb-joust.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-effect.h"
#include "play/people/chb-lodging.h"
#include "play/tournament/chb-all-play-all-format.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-knockout-format.h"

static gboolean
lacks (const ChbKnight *knight, ChbRole role)
{
  return !chb_possessions_find_role (knight, role);
}

static gboolean
wears_armour (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->worn && (chb_armour_figures (piece).covers & CHB_BIT (CHB_PLACE_THORAX))
        && chb_possession_role (piece) != CHB_ROLE_SURCOAT)
      return TRUE;
  return FALSE;
}

static gboolean
has_solid_lance (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (chb_possession_is_at_hand (weapon) && chb_possession_role (weapon) == CHB_ROLE_LANCE
        && weapon->quality > chb_tables_of (knight)->joust.lance_quality_limit)
      return TRUE;
  return FALSE;
}

static guint
inspect (const ChbKnight *knight)
{
  if (!chb_knight_is_knighted (knight))
    return CHB_BIT (CHB_REFUSAL_COMMONER);

  return chb_refusal_if (knight->unproven, CHB_REFUSAL_PROOF) | chb_inspect_fitness (knight)
         | chb_refusal_if (!chb_knight_horse (knight), CHB_REFUSAL_HORSE)
         | chb_refusal_if (!wears_armour (knight), CHB_REFUSAL_ARMOUR)
         | chb_refusal_if (chb_possessions_count_role (knight, CHB_ROLE_LANCE)
                               < chb_tables_of (knight)->joust.lances_needed,
                           CHB_REFUSAL_LANCES)
         | chb_refusal_if (has_solid_lance (knight), CHB_REFUSAL_SOLID_LANCE)
         | chb_refusal_if (lacks (knight, CHB_ROLE_BLUNTED_SWORD), CHB_REFUSAL_BLUNTED_SWORD)
         | chb_refusal_if (!chb_knight_weapon (knight), CHB_REFUSAL_WEAPON)
         | chb_refusal_if (lacks (knight, CHB_ROLE_SURCOAT), CHB_REFUSAL_SURCOAT)
         | chb_refusal_if (lacks (knight, CHB_ROLE_SHIELD), CHB_REFUSAL_SHIELD);
}

/* Poor knights save themselves for the Melee. */
static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *knight)
{
  return chb_knight_is_knighted (knight) && !lacks (knight, CHB_ROLE_WAR_HORSE)
         && !lacks (knight, CHB_ROLE_GREAT_HELM);
}

static void
arm (const ChbKnight *knight, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  chb_arm_rider (knight, conditions, contest, side);
  if (conditions->event)
    contest->side[side].special += chb_favour_bonus (conditions->event, knight);
}

static void
add_skill (GArray *stats, const ChbFighter *knight, ChbSkill skill)
{
  chb_stats_add_skill (stats, chb_terms_label (chb_skills, skill), knight, skill, &chb_joust_rules,
                       CHB_FOOT_ATTACK);
}

static void
add_weapon (GArray *stats, const ChbFighter *knight, ChbSidearm sidearm)
{
  int skill, mastery = chb_fighter_sidearm_skill (knight, sidearm, &skill);
  int penalty = chb_fighter_penalty (knight);

  chb_stats_add (stats, sidearm == CHB_SIDEARM_OTHER ? _ ("Weapon") : chb_terms_label (chb_skills, skill),
                 mastery - penalty + knight->special, &chb_joust_rules, CHB_FOOT_ATTACK,
                 *CHB_FIGURES (skill, mastery, penalty, 0, knight->special));
  g_array_index (stats, ChbCardStat, stats->len - 1).weapon = skill;
}

static char *
remark (const ChbContest *contest, ChbSide side)
{
  int broken = ((const ChbJoust *) contest)->lances_broken[side];

  return broken > 0
             ? g_strdup_printf (ngettext ("%d lance broken", "%d lances broken", (gulong) broken), broken)
             : NULL;
}

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  const ChbJoust *joust = (const ChbJoust *) contest;
  ChbFighter man = contest->side[side];
  const ChbFighter *knight = &man;

  if (joust->on_foot)
    {
      man.special -= man.helm;
      add_weapon (stats, knight, joust->rounds > 0 ? joust->in_hand[side] : knight->favourite);
      add_skill (stats, knight, CHB_SKILL_SHIELD);
      add_skill (stats, knight, CHB_SKILL_DODGE);
      return;
    }
  chb_stats_add (stats, _ ("Jousting EML"), chb_joust_eml (knight), &chb_joust_rules, CHB_JOUST_ATTACK,
                 chb_joust_eml_sum (knight, 0));
  chb_stats_add (stats, _ ("Initiative"), chb_joust_initiative (knight), &chb_joust_rules,
                 CHB_JOUST_INITIATIVE, chb_joust_initiative_sum (knight));
  chb_stats_add_penalty (stats, knight);
}

/* Broken lances come from the bundle that he rode with, and then from any other. */
static void
break_lances (const ChbBout *bout, const ChbKnight *knight, int tag, int broken)
{
  ChbWeapon *bundle = CHB_FIND (ChbWeapon, chb_campaign_of (bout), (ChbId) tag);

  for (; bundle && broken > 0; bundle = chb_possessions_find_role (knight, CHB_ROLE_LANCE))
    {
      int taken = MIN (broken, bundle->quantity);

      CHB_CAUSE (bout, bundle, quantity, bundle->quantity - taken);
      broken -= taken;
    }
}

static void
batter_shield (const ChbBout *bout, const ChbArms *before, const ChbArms *after)
{
  ChbWeapon *shield = CHB_FIND (ChbWeapon, chb_campaign_of (bout), (ChbId) before->tag);

  if (shield && after->quality == 0)
    CHB_CAUSE (bout, shield, quantity, shield->quantity - 1);
  else if (shield)
    CHB_CAUSE (bout, shield, quality, shield->quality - (before->quality - after->quality));
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  CHB_FOREACH_SIDE (side)
    {
      break_lances (bout, chb_bout_person (bout, side), before->side[side].lance.tag,
                    ((const ChbJoust *) after)->lances_broken[side]);
      batter_shield (bout, &before->side[side].shield, &after->side[side].shield);
    }
}

const ChbEventKind chb_joust_event = {
  .key = "joust",
  .champion = N_ ("Champion of the Joust"),
  .skill = CHB_SKILL_LANCE,
  .rules = &chb_joust_rules,
  .format = &chb_knockout_format,
  .all_play_all = &chb_all_play_all_format,
  .picture = &chb_joust_picture,
  .cries = chb_joust_cries,
  .endings = CHB_BIT (CHB_ENDING_UNHORSED) | CHB_BIT (CHB_ENDING_WITHDRAWN) | CHB_BIT (CHB_ENDING_ON_FOOT),
  .is_main = TRUE,
  .awards_a_brooch = TRUE,
  .inspect = inspect,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_HORSE) | CHB_BIT (CHB_REFUSAL_LANCES)
               | CHB_BIT (CHB_REFUSAL_SHIELD),
  .presses_on = TRUE,
  .appeals_to = appeals_to,
  .stays_out = N_ ("May enter, but stays out for want of a war-horse or a great helm"),
  .arm = arm,
  .list_stats = list_stats,
  .remark = remark,
  .settle = settle,
  .odds = { "win", N_ ("Share of wins"), chb_measure_first_wins, 1 },
};
