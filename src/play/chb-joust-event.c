#include <glib/gi18n-lib.h>

#include "model/chb-armour.h"
#include "model/chb-effect.h"
#include "play/chb-event-kind.h"
#include "play/chb-harness.h"
#include "play/chb-story.h"
#include "rules/chb-joust.h"

static guint
refusal_if (gboolean holds, ChbRefusal refusal)
{
  return holds ? CHB_BIT (refusal) : 0;
}

static gboolean
lacks (const ChbKnight *knight, ChbRole role)
{
  return !chb_possessions_find_role (knight, role);
}

static gboolean
wears_armour (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->worn && (chb_possession_gear (piece)->covers & CHB_BIT (CHB_PLACE_THORAX))
        && chb_possession_role (piece) != CHB_ROLE_SURCOAT)
      return TRUE;
  return FALSE;
}

static gboolean
has_solid_lance (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (weapon->quantity > 0 && chb_possession_role (weapon) == CHB_ROLE_LANCE
        && weapon->quality > chb_tables_of (knight)->joust.lance_quality_limit)
      return TRUE;
  return FALSE;
}

static guint
inspect (const ChbKnight *knight)
{
  if (!chb_knight_is_gentle (knight))
    return CHB_BIT (CHB_REFUSAL_COMMONER);

  return refusal_if (knight->unproven, CHB_REFUSAL_PROOF)
         | refusal_if (chb_knight_is_unfit (knight), CHB_REFUSAL_UNFIT)
         | refusal_if (!chb_harness_horse (knight), CHB_REFUSAL_HORSE)
         | refusal_if (!wears_armour (knight), CHB_REFUSAL_ARMOUR)
         | refusal_if (chb_possessions_count_role (knight, CHB_ROLE_LANCE)
                           < chb_tables_of (knight)->joust.lances_needed,
                       CHB_REFUSAL_LANCES)
         | refusal_if (has_solid_lance (knight), CHB_REFUSAL_SOLID_LANCE)
         | refusal_if (lacks (knight, CHB_ROLE_BLUNTED_SWORD), CHB_REFUSAL_BLUNTED_SWORD)
         | refusal_if (lacks (knight, CHB_ROLE_MACE) && lacks (knight, CHB_ROLE_SWORD), CHB_REFUSAL_WEAPON)
         | refusal_if (lacks (knight, CHB_ROLE_SURCOAT), CHB_REFUSAL_SURCOAT)
         | refusal_if (lacks (knight, CHB_ROLE_SHIELD), CHB_REFUSAL_SHIELD);
}

/* Poor knights save themselves for the Melee. */
static gboolean
appeals_to (const ChbKnight *knight)
{
  return chb_knight_is_gentle (knight) && !lacks (knight, CHB_ROLE_WAR_HORSE)
         && !lacks (knight, CHB_ROLE_GREAT_HELM);
}

static void
read_card (const ChbFighter *knight, GArray *readings)
{
  ChbFigures initiative = chb_joust_initiative_sum (knight);
  ChbFigures eml = chb_joust_eml_sum (knight);
  ChbReading card[] = {
    { _ ("Jousting EML"), chb_joust_eml (knight),
      chb_story_fill (chb_phrase_for_code (chb_joust_phrases, CHB_JOUST_ATTACK)->sum, &eml, "", "") },
    { _ ("Initiative"), initiative.n[0],
      chb_story_fill (chb_phrase_for_code (chb_joust_phrases, CHB_JOUST_INITIATIVE)->sum, &initiative, "",
                      "") },
    { _ ("Penalty"), chb_fighter_penalty (knight), chb_story_penalty_sum (knight) },
  };

  g_array_append_vals (readings, card, G_N_ELEMENTS (card));
}

/* They come from the bundle that he rode with, and then from any other. */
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

static int
renown_for_a_bout (const ChbTables *tables)
{
  return tables->joust.renown;
}

const ChbEventKind chb_joust_event = {
  .key = "joust",
  .champion = N_ ("Champion of the Joust"),
  .rules = &chb_joust_rules,
  .endings = CHB_BIT (CHB_ENDING_UNHORSED) | CHB_BIT (CHB_ENDING_WITHDRAWN) | CHB_BIT (CHB_ENDING_ON_FOOT),
  .inspect = inspect,
  .rechecked = CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_HORSE) | CHB_BIT (CHB_REFUSAL_LANCES)
               | CHB_BIT (CHB_REFUSAL_SHIELD),
  .appeals_to = appeals_to,
  .arm = chb_harness_for_the_lists,
  .lend = chb_harness_lend,
  .read = read_card,
  .settle = settle,
  .renown_for_a_bout = renown_for_a_bout,
};
