#include "events/melee/rules/chb-encounter.h"

#include "events/melee/rules/chb-melee-private.h"

/* A chance for each lead that the first may have, from the longest against him. */
typedef struct
{
  double of[2 * CHB_LONGEST_LEAD + 1];
} Leads;

/* To the attacker, or if negative to the defender. */
static int
score (ChbLevel attack, ChbLevel counter, const ChbTables *tables)
{
  ChbResult result = tables->attacks[CHB_DEFENCE_COUNTERSTRIKE][attack][counter];

  if (chb_result_kind (result) != CHB_RESULT_STRIKE)
    return 0;
  return (chb_result_names (result, CHB_ATTACKER) ? chb_result_dice (result) : 0)
         - (chb_result_names (result, CHB_DEFENDER) ? chb_result_dice (result) : 0);
}

static void
weigh_levels (int eml, double chances[CHB_N_LEVELS])
{
  for (int roll = 1; roll <= 100; roll++)
    chances[chb_test_level (roll, eml)] += 0.01;
}

ChbEncounterOdds
chb_encounter_odds (int first_eml, int second_eml, const ChbTables *tables)
{
  const int most = tables->melee.winning_lead, twice = 2 * most;
  double firsts[CHB_N_LEVELS] = { 0 }, seconds[CHB_N_LEVELS] = { 0 };
  Leads leads = { 0 };

  weigh_levels (first_eml, firsts);
  weigh_levels (second_eml, seconds);
  leads.of[most] = 1;
  for (int exchange = 0; exchange < tables->melee.exchanges; exchange++)
    {
      Leads next = { { leads.of[0] } };

      next.of[twice] = leads.of[twice];
      for (int lead = 1; lead < twice; lead++)
        for (ChbLevel first = 0; first < CHB_N_LEVELS; first++)
          for (ChbLevel second = 0; second < CHB_N_LEVELS; second++)
            {
              int gain = exchange % 2 == 0 ? score (first, second, tables) : -score (second, first, tables);

              next.of[CLAMP (lead + gain, 0, twice)] += leads.of[lead] * firsts[first] * seconds[second];
            }
      leads = next;
    }
  return (ChbEncounterOdds){ leads.of[twice], leads.of[0] };
}

static int
in_a_hundred (double chance)
{
  return (int) (100 * chance + 0.5);
}

gboolean
chb_melee_offer (const ChbMeleeScene *scene, int code, int man, int foe, int prisoner)
{
  const ChbMelee *melee = scene->melee;
  gboolean is_first = code != CHB_MELEE_RESIST, declines;
  ChbEncounterOdds odds;
  guint asked;

  if (!(melee->traits[man] & CHB_TRAIT_PLAYER))
    return TRUE;
  odds =
      chb_encounter_odds (melee->eml[is_first ? man : foe], melee->eml[is_first ? foe : man], scene->tables);
  asked = chb_melee_hand_to (scene, man);
  declines = chb_dice_choose (scene->dice, chb_man_team (melee->traits[man]), code, CHB_NO_OR_YES, FALSE,
                              CHB_FIGURES (man, foe, in_a_hundred (is_first ? odds.wins : odds.loses),
                                           in_a_hundred (is_first ? odds.loses : odds.wins), prisoner));
  scene->dice->asked = asked;
  if (declines && is_first)
    chb_melee_note_man (scene, CHB_MELEE_TURNS_ASIDE, CHB_FIGURES (man, foe));
  return !declines;
}

typedef struct
{
  const ChbMeleeScene *scene;
  int man[2], score[2];
  int exchange; /* from 1 */
} Encounter;

static ChbFigures
figures_for (const Encounter *self, int who)
{
  return (ChbFigures){ { self->man[who], self->man[1 - who], self->score[who], self->score[1 - who],
                         self->exchange, self->scene->tables->melee.exchanges } };
}

static ChbLevel
test (const Encounter *self, int who, int code)
{
  const ChbMelee *melee = self->scene->melee;
  int man = self->man[who];
  ChbFigures figures = figures_for (self, who);
  guint asked = chb_melee_hand_to (self->scene, man);
  ChbLevel level =
      chb_dice_test (self->scene->dice, chb_man_team (melee->traits[man]), code, melee->eml[man], &figures);

  self->scene->dice->asked = asked;
  return level;
}

static void
exchange_blows (Encounter *self, int attacker)
{
  ChbLevel attack = test (self, attacker, CHB_MELEE_ATTACK);
  int points = score (attack, test (self, 1 - attacker, CHB_MELEE_COUNTER), self->scene->tables);
  int scorer = points >= 0 ? attacker : 1 - attacker;
  ChbFigures figures;

  self->score[scorer] += ABS (points);
  figures = figures_for (self, scorer);
  chb_melee_note_man (self->scene, points != 0 ? CHB_MELEE_SCORES : CHB_MELEE_NO_SCORE, &figures);
}

int
chb_melee_encounter (const ChbMeleeScene *scene, int first, int second)
{
  const struct ChbMeleeFigures *figures = &scene->tables->melee;
  Encounter self = { scene, { first, second } };

  scene->melee->fresh_at[first] = scene->melee->fresh_at[second] = scene->melee->turn + figures->winded + 1;
  for (self.exchange = 1; self.exchange <= figures->exchanges; self.exchange++)
    {
      exchange_blows (&self, (self.exchange - 1) % 2);
      if (ABS (self.score[0] - self.score[1]) >= figures->winning_lead)
        return self.score[0] > self.score[1] ? first : second;
    }
  chb_melee_note_man (scene, CHB_MELEE_PARTED, CHB_FIGURES (first, second));
  return -1;
}
