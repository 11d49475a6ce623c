/* Forming units, as the day begins and from the men who have rested. */
#include "events/melee/rules/chb-melee-private.h"
#include "events/melee/rules/chb-unit-plan.h"

#define UNITS_TO_A_RESERVE 4

static gboolean
is_waiting (const ChbMelee *melee, int man, ChbSide team)
{
  return chb_man_team (melee->traits[man]) == team
         && (melee->where[man] == CHB_MUSTERED
             || (melee->where[man] == CHB_RESTING && melee->rested_at[man] <= melee->turn));
}

static int
count_waiting (const ChbMelee *melee, ChbSide team)
{
  int count = 0;

  for (int man = 0; man < melee->n_men; man++)
    count += is_waiting (melee, man, team) ? 1 : 0;
  return count;
}

/* A free hex in the two rows before a team's Lists, as near to @column as may be. */
static gboolean
find_ground (const ChbMelee *melee, ChbSide team, int column, ChbStand *stand)
{
  for (int i = 0; i < 4 * CHB_MELEE_COLUMNS; i++)
    {
      int from_lists = i < 2 * CHB_MELEE_COLUMNS ? 1 : 0, aside = i % (2 * CHB_MELEE_COLUMNS);

      *stand = (ChbStand){ column + (aside % 2 ? (aside + 1) / 2 : -aside / 2),
                           team == CHB_SIDE_A ? from_lists : CHB_MELEE_ROWS - 1 - from_lists,
                           team == CHB_SIDE_A ? CHB_FACING_SOUTH : CHB_FACING_NORTH };
      if (chb_stand_is_on_ground (*stand) && chb_units_at (melee->units, *stand) < 0)
        return TRUE;
    }
  return FALSE;
}

/* The greatest lord who rides in it, or else the one who has most men there. */
static int
find_lord (const ChbMelee *melee, int unit)
{
  g_autoptr (GHashTable) weights = g_hash_table_new (NULL, NULL);
  int best = 0, most = 0;

  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_IN_UNIT + unit && melee->lord[man] != 0)
      {
        gpointer lord = GINT_TO_POINTER (melee->lord[man]);
        int weight = GPOINTER_TO_INT (g_hash_table_lookup (weights, lord)) + 1
                     + (melee->traits[man] & (CHB_TRAIT_EARL | CHB_TRAIT_BARON)) * CHB_MAX_ENTRANTS;

        g_hash_table_insert (weights, lord, GINT_TO_POINTER (weight));
        best = weight > most ? melee->lord[man] : best;
        most = MAX (most, weight);
      }
  return best;
}

/* Forms it from the men who are waiting and are posted to @letter. */
static void
form_unit (const ChbMeleeScene *scene, int index, int letter, int column)
{
  ChbMelee *melee = scene->melee;
  ChbSide team = chb_unit_team (index);
  ChbUnit unit = { 0 };
  int heavy = 0;

  if (!find_ground (melee, team, column, &unit.stand))
    return;
  for (int man = 0; man < melee->n_men; man++)
    if (is_waiting (melee, man, team) && melee->posted[man] == letter)
      {
        chb_melee_put_man (scene, man, CHB_IN_UNIT + index);
        unit.men++;
        heavy += melee->traits[man] & CHB_TRAIT_HEAVY ? 1 : 0;
      }
  unit.heavy = 2 * heavy > unit.men;
  unit.in_reserve = melee->turn == 0 && index % UNITS_TO_A_RESERVE == UNITS_TO_A_RESERVE - 1;
  melee->units[index] = unit;
  melee->unit_lord[index] = find_lord (melee, index);
  chb_dice_note (scene->dice, team, CHB_MELEE_FORMS,
                 CHB_FIGURES (index, unit.men, chb_unit_dice (&unit, scene->tables),
                              chb_unit_breakpoint (&unit, scene->tables), melee->unit_lord[index]));
  chb_melee_show_unit (scene, index);
  chb_melee_tell_unit (scene, index, CHB_MELEE_RIDES_WITH, index);
}

/* Posts whoever the caller has not. Returns a bit for each letter, from 1, that has men. */
static guint
post_men (const ChbMeleeScene *scene, ChbSide team)
{
  ChbMelee *melee = scene->melee;
  g_autofree ChbPlannedMan *men = g_new (ChbPlannedMan, (gsize) melee->n_men);
  guint letters = 0;
  int count = 0;

  for (int man = 0; man < melee->n_men; man++)
    if (is_waiting (melee, man, team))
      men[count++] =
          (ChbPlannedMan){ .heavy = (melee->traits[man] & CHB_TRAIT_HEAVY) != 0, .unit = melee->posted[man] };
  chb_plan_units (men, count, scene->tables);
  for (int man = 0, i = 0; man < melee->n_men && i < count; man++)
    if (is_waiting (melee, man, team))
      {
        melee->posted[man] = men[i++].unit;
        letters |= CHB_BIT (melee->posted[man]);
      }
  return letters;
}

void
chb_melee_muster (const ChbMeleeScene *scene, ChbSide team)
{
  ChbMelee *melee = scene->melee;
  guint letters = post_men (scene, team);
  int count = __builtin_popcount (letters), gap = count <= 6 ? 3 : 2;

  for (int man = 0; man < melee->n_men; man++)
    if (melee->where[man] == CHB_CAPTIVE && chb_man_team (melee->traits[man]) == team)
      {
        chb_melee_note_man (scene, CHB_MELEE_TAKEN, CHB_FIGURES (man, melee->captor[man] - 1));
        chb_melee_put_man (scene, man, CHB_CAPTIVE);
      }
  for (int i = 0, letter = -1; (letter = g_bit_nth_lsf (letters, letter)) > 0; i++)
    form_unit (scene, (int) team * CHB_TEAM_UNITS + letter - 1, letter,
               CHB_MELEE_COLUMNS / 2 + gap * i - gap * (count - 1) / 2);
  for (int man = 0; man < melee->n_men; man++)
    if (chb_man_team (melee->traits[man]) == team)
      melee->posted[man] = 0;
}

void
chb_melee_regroup (const ChbMeleeScene *scene, ChbSide team)
{
  int rested = count_waiting (scene->melee, team), standing = 0, vacant = -1;

  for (int unit = ((int) team + 1) * CHB_TEAM_UNITS - 1; unit >= (int) team * CHB_TEAM_UNITS; unit--)
    if (scene->melee->units[unit].men > 0)
      standing++;
    else
      vacant = unit;
  if (vacant >= 0 && rested > 0 && (rested >= scene->tables->melee.regroup_from || standing == 0))
    form_unit (scene, vacant, 0, CHB_MELEE_COLUMNS / 2);
}
