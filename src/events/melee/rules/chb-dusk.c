#include "events/melee/rules/chb-dusk.h"

#include <glib/gi18n-lib.h>

#include "rules/combat/chb-blows.h"

#define KNIGHT CHB_SIDE_A

static int
shock_dice (const ChbScene *scene, ChbPlace place, ChbSeverity severity)
{
  return scene->tables->wounds[chb_place_region (place)].shock_dice[severity];
}

static gboolean
could_stun (const ChbScene *scene, int dice)
{
  const ChbFighter *knight = chb_scene_fighter (scene, KNIGHT);

  return dice > 0 && 6 * dice + chb_fighter_endurance_index (knight) > knight->attribute[CHB_ENDURANCE];
}

/* Armour comes off the points, down to @least. A blow that may be turned altogether is minor when no more is
 * left of it than a minor wound could have. Returns the wound's shock dice. */
static int
suffer (const ChbScene *scene, ChbSpot aimed, ChbSeverity severity, int least)
{
  ChbFighter *knight = chb_scene_fighter (scene, KNIGHT);
  ChbSpot spot = chb_spot_struck (knight, aimed, CHB_ASPECT_BLUNT);
  int added = scene->tables->harm.points[severity], armour = knight->armour[CHB_ASPECT_BLUNT][spot.place];
  int points = chb_dice_roll (scene->dice, KNIGHT, CHB_DUSK_POINTS, 1, 10, CHB_FIGURES (added, armour))
               + added - armour;

  points = MAX (points, least);
  if (least == 0 && points <= scene->tables->harm.points[CHB_SEVERITY_MINOR] + 10)
    severity = CHB_SEVERITY_MINOR;
  knight->injury_points += points;
  chb_dice_note (scene->dice, KNIGHT, points > 0 ? CHB_CODE_WOUND : CHB_DUSK_TURNED,
                 &(ChbFigures){ .wound = { spot.place, spot.flank, severity, points, CHB_ASPECT_BLUNT } });
  return points > 0 ? shock_dice (scene, spot.place, severity) : 0;
}

static void
count_the_wounds (const ChbScene *scene, const ChbDusk *dusk)
{
  int blows = chb_dice_roll (scene->dice, KNIGHT, CHB_DUSK_COUNT, 2, 6, NULL) - 2;
  int worst_shock = 0;
  ChbSeverity stunning = CHB_SEVERITY_MINOR;

  blows += chb_dice_roll (scene->dice, KNIGHT, CHB_DUSK_MORE, dusk->breaks, 6, NULL);
  while (blows-- > 0)
    {
      ChbSeverity severity = chb_dice_roll (scene->dice, KNIGHT, CHB_DUSK_SEVERITY, 1, 6, NULL) == 6
                                 ? CHB_SEVERITY_SERIOUS
                                 : CHB_SEVERITY_MINOR;
      ChbZone zone =
          chb_dice_roll (scene->dice, KNIGHT, CHB_DUSK_ZONE, 1, 6, NULL) <= 3 ? CHB_ZONE_HEAD : CHB_ZONE_BODY;
      int shock = suffer (scene, chb_roll_spot (scene, KNIGHT, zone), severity, 0);

      worst_shock = MAX (worst_shock, shock);
    }

  if (!dusk->captive || could_stun (scene, worst_shock))
    return;
  while (stunning < CHB_SEVERITY_GRIEVOUS
         && !could_stun (scene, shock_dice (scene, CHB_PLACE_SKULL, stunning)))
    stunning++;
  chb_dice_note (scene->dice, KNIGHT, CHB_DUSK_STUNNED, NULL);
  suffer (scene, (ChbSpot){ CHB_PLACE_SKULL, CHB_FLANK_NONE }, stunning, 1);
}

static int
roll_claim (const ChbScene *scene, const ChbDusk *dusk)
{
  const ChbFighter *knight = chb_scene_fighter (scene, KNIGHT);
  ChbFigures sum = chb_dusk_eml_sum (knight);
  int eml = chb_dusk_eml (knight);
  int index = CLAMP (chb_skill_index (eml), 0, CHB_N_ACCLAIM_ROWS - 1);
  int chance =
      scene->tables->acclaim[index].chance[chb_dice_test (scene->dice, KNIGHT, CHB_DUSK_PROWESS, eml, &sum)];

  chb_dice_note (scene->dice, KNIGHT, CHB_DUSK_CLAIM, CHB_FIGURES (chance, index));
  if (chance == 0
      || chb_dice_roll_against (scene->dice, KNIGHT, CHB_DUSK_ACCLAIM, 1, 1000, chance, NULL) > chance)
    return chance;
  chb_dice_note (scene->dice, KNIGHT, CHB_DUSK_ACCLAIMED, NULL);
  return CHB_ACCLAIMED;
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbScene scene = { contest, tables, dice };
  const ChbDusk *dusk = (const ChbDusk *) contest;

  count_the_wounds (&scene, dusk);
  contest->score = dusk->captive || !dusk->player ? 0 : roll_claim (&scene, dusk);
  chb_contest_finish (contest, KNIGHT, CHB_ENDING_SCORED);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbDusk, breaks, "breaks", 0, 99),
  CHB_SLOT (ChbDusk, captive, "captive", 0, 1),
  CHB_SLOT (ChbDusk, player, "player", 0, 1),
  { 0 },
};

static const ChbPhrase phrases[] = {
  CHB_OWN (CHB_DUSK_COUNT) = { "blows", N_ ("Blows taken in the day"), N_ ("2 less than the dice"),
                               .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_DUSK_MORE) = { "more", N_ ("More blows"), N_ ("a die for each Broken unit") },
  CHB_OWN (CHB_DUSK_SEVERITY) = { "sev", N_ ("Severity"), N_ ("serious on a 6") },
  CHB_OWN (CHB_DUSK_ZONE) = { "zone", N_ ("Zone"), N_ ("the head on 1 to 3, else the body") },
  CHB_OWN (CHB_DUSK_POINTS) = { "pts", N_ ("Injury Points"),
                                N_ ("[{0} are added, and ]armour takes off {1}") },
  CHB_OWN (CHB_DUSK_TURNED) = { "turned", N_ ("The armour turned a blow to the {0:place}.") },
  CHB_OWN (CHB_DUSK_STUNNED) = { "stunned", N_ ("{who} was taken senseless, from a blow to the skull.") },
  CHB_OWN (
      CHB_DUSK_PROWESS) = { "prowess", N_ ("Prowess in the day"),
                            N_ ("the mean of Broadsword {0} and Riding {1}, without injuries[, special {2:signed}]"),
                            .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_DUSK_CLAIM) = { "claim", N_ ("{who} has a claim of {0} in 1000 to be Grand Champion."),
                               N_ ("Skill Index {1}") },
  CHB_OWN (CHB_DUSK_ACCLAIM) = { "acclaim", N_ ("Acclaim"), .prompt = CHB_PROMPT_MATTERS },
  CHB_OWN (CHB_DUSK_ACCLAIMED) = { "acclaimed", N_ ("The field acclaims {who}."), .tone = CHB_TONE_GRAVE },
  { 0 },
};

const ChbRules chb_dusk_rules = { sizeof (ChbDusk), slots, phrases, step, .solo = TRUE, .most_prompts = 3 };

ChbFigures
chb_dusk_eml_sum (const ChbFighter *knight)
{
  ChbFighter unhurt = *knight;

  unhurt.injury_points = 0;
  return (ChbFigures){ { chb_fighter_eml (&unhurt, CHB_SKILL_BROADSWORD),
                         chb_fighter_eml (&unhurt, CHB_SKILL_RIDING), knight->special,
                         chb_fighter_mounted_eml (&unhurt, CHB_SKILL_BROADSWORD) } };
}

CHB_NAME_FIGURES (EmlSum, broadsword, riding, special, mean);

int
chb_dusk_eml (const ChbFighter *knight)
{
  return CHB_FIGURES_AS (EmlSum, chb_dusk_eml_sum (knight)).mean + knight->special;
}
