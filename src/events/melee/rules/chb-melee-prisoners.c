/* What becomes of the men of a Broken unit, and of the loser of an encounter. */
#include "events/melee/rules/chb-melee-private.h"

/* Of the men of @unit, by their EML. -1 if it has none. */
static int
draw_captor (const ChbMeleeScene *scene, int unit)
{
  const ChbMelee *melee = scene->melee;
  int total = 0, roll;

  for (int man = 0; man < melee->n_men; man++)
    total += melee->where[man] == CHB_IN_UNIT + unit ? MAX (1, melee->eml[man]) : 0;
  roll = chb_dice_roll_unseen (scene->dice, MAX (1, total));
  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit && (roll -= MAX (1, melee->eml[man])) <= 0)
      return man;
  return -1;
}

static gboolean
is_caught (const ChbMeleeScene *scene, int man)
{
  int traits = scene->melee->traits[man], on = scene->tables->melee.capture_on, roll;
  guint asked;

  if (!(traits & CHB_TRAIT_PLAYER))
    return chb_dice_roll_unseen (scene->dice, 6) <= on;
  asked = chb_melee_hand_to (scene, man);
  roll = chb_dice_roll (scene->dice, chb_man_team (traits), CHB_MELEE_ESCAPE, 1, 6, CHB_FIGURES (man, on));
  scene->dice->asked = asked;
  return roll <= on;
}

/* A player character stays free unless he loses the fight for it. */
static gboolean
fights_free (const ChbMeleeScene *scene, int man, int captor)
{
  int winner;

  chb_melee_note_man (scene, CHB_MELEE_CORNERED, CHB_FIGURES (man, captor));
  if (!chb_melee_offer (scene, CHB_MELEE_RESIST, man, captor, 0))
    return FALSE;
  winner = chb_melee_encounter (scene, captor, man);
  if (winner == man)
    chb_melee_take_loser (scene, man, captor, FALSE);
  return winner != captor;
}

/* A player character who has had enough by the rule may still ride. */
static gboolean
rides_again (const ChbMeleeScene *scene, int man)
{
  const ChbMelee *melee = scene->melee;
  const struct ChbMeleeFigures *figures = &scene->tables->melee;
  ChbSide team = chb_man_team (melee->traits[man]);
  gboolean rides = melee->breaks[man] < figures->most_breaks && !(melee->traits[man] & CHB_TRAIT_HURT);
  guint asked;

  if (rides || !(melee->traits[man] & CHB_TRAIT_PLAYER) || melee->turn + figures->rest >= figures->turns)
    return rides;
  asked = chb_melee_hand_to (scene, man);
  rides = chb_dice_choose (scene->dice, team, CHB_MELEE_RIDES_AGAIN, CHB_NO_OR_YES, FALSE,
                           CHB_FIGURES (man, melee->turn + figures->rest));
  scene->dice->asked = asked;
  return rides;
}

void
chb_melee_take_prisoners (const ChbMeleeScene *scene, int broken, int breaker)
{
  ChbMelee *melee = scene->melee;

  chb_dice_note (scene->dice, chb_unit_team (broken), CHB_MELEE_BROKEN,
                 CHB_FIGURES (broken, melee->unit_lord[broken]));
  chb_melee_tell_unit (scene, breaker, CHB_MELEE_SEES_BREAK, broken);
  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + broken)
      {
        int captor = is_caught (scene, man) ? draw_captor (scene, breaker) : -1;

        melee->breaks[man]++;
        if (captor >= 0 && !((melee->traits[man] & CHB_TRAIT_PLAYER) && fights_free (scene, man, captor)))
          {
            melee->captor[man] = captor + 1;
            chb_melee_note_man (scene, CHB_MELEE_TAKEN, CHB_FIGURES (man, captor));
            chb_melee_alert_friends (scene, man);
          }
        else if (melee->traits[man] & CHB_TRAIT_TOLD)
          chb_melee_note_man (scene, CHB_MELEE_GETS_AWAY, CHB_FIGURES (man, broken));
      }
}

void
chb_melee_disband (const ChbMeleeScene *scene, int unit)
{
  ChbMelee *melee = scene->melee;

  CHB_FOREACH_UNIT (enemy, melee->units, chb_other (chb_unit_team (unit)))
    scene->victors[enemy] |= chb_stand_distance (melee->units[enemy].stand, melee->units[unit].stand) == 1;
  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit)
      {
        melee->rested_at[man] = melee->captor[man] == 0 && rides_again (scene, man)
                                    ? melee->turn + scene->tables->melee.rest
                                    : CHB_NEVER_RESTED;
        chb_melee_put_man (scene, man, melee->captor[man] > 0 ? CHB_CAPTIVE : CHB_RESTING);
      }
  melee->units[unit] = (ChbUnit){ 0 };
  melee->units_lost[chb_unit_team (unit)]++;
  chb_melee_show_unit (scene, unit);
}

void
chb_melee_take_loser (const ChbMeleeScene *scene, int winner, int loser, gboolean may_break)
{
  ChbMelee *melee = scene->melee;
  int index = chb_melee_unit_of (melee, loser), breaker = chb_melee_unit_of (melee, winner);
  gboolean breaks = FALSE;

  melee->captor[loser] = winner + 1;
  chb_melee_note_man (scene, CHB_MELEE_YIELDS, CHB_FIGURES (loser, winner));
  if (index >= 0)
    {
      ChbUnit *unit = &melee->units[index];

      chb_melee_alert_friends (scene, loser);
      breaks = ++unit->casualties >= chb_unit_breakpoint (&(ChbUnit){ .men = unit->men - 1 }, scene->tables);
    }
  chb_melee_remove_man (scene, loser, CHB_CAPTIVE);
  if (breaks && may_break && breaker >= 0)
    {
      chb_melee_take_prisoners (scene, index, breaker);
      chb_melee_disband (scene, index);
    }
}
