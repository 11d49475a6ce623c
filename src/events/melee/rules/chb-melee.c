/* The muster, the turn and the end of the day. */
#include "events/melee/rules/chb-melee-private.h"

#define WINS_THAT_FORFEIT 3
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

/* Forms it from @size of the men who are waiting, the heavily armed first. */
static void
form_unit (const ChbMeleeScene *scene, int index, int size, int column)
{
  ChbMelee *melee = scene->melee;
  ChbSide team = chb_unit_team (index);
  ChbUnit unit = { 0 };
  int heavy = 0;

  if (!find_ground (melee, team, column, &unit.stand))
    return;
  for (int wanted = CHB_TRAIT_HEAVY; wanted >= 0; wanted -= CHB_TRAIT_HEAVY)
    for (int man = 0; man < melee->n_men && unit.men < size; man++)
      if (is_waiting (melee, man, team) && (melee->traits[man] & CHB_TRAIT_HEAVY) == wanted)
        {
          chb_melee_put_man (scene, man, CHB_IN_UNIT + index);
          unit.men++;
          heavy += wanted ? 1 : 0;
        }
  unit.heavy = 2 * heavy > unit.men;
  unit.in_reserve = melee->turn == 0 && index % UNITS_TO_A_RESERVE == UNITS_TO_A_RESERVE - 1;
  melee->units[index] = unit;
  chb_dice_note (scene->dice, team, CHB_MELEE_FORMS,
                 CHB_FIGURES (index, unit.men, chb_unit_dice (&unit, scene->tables),
                              chb_unit_breakpoint (&unit, scene->tables)));
  chb_melee_show_unit (scene, index);
}

static void
muster (const ChbMeleeScene *scene, ChbSide team)
{
  const struct ChbMeleeFigures *figures = &scene->tables->melee;
  int men = count_waiting (scene->melee, team);
  int wanted = (men + figures->unit_size / 2) / figures->unit_size;
  int count = MIN (men, CLAMP (wanted, 2, figures->most_units));
  int gap = count <= 6 ? 3 : 2;

  for (int man = 0; man < scene->melee->n_men; man++)
    if (scene->melee->where[man] == CHB_CAPTIVE && chb_man_team (scene->melee->traits[man]) == team)
      {
        chb_dice_note (scene->dice, team, CHB_MELEE_TAKEN, CHB_FIGURES (man, scene->melee->captor[man] - 1));
        chb_melee_put_man (scene, man, CHB_CAPTIVE);
      }
  for (int i = 0; i < count; i++)
    form_unit (scene, (int) team * CHB_TEAM_UNITS + i, men / count + (i < men % count ? 1 : 0),
               CHB_MELEE_COLUMNS / 2 + gap * i - gap * (count - 1) / 2);
}

static void
regroup (const ChbMeleeScene *scene, ChbSide team)
{
  int rested = count_waiting (scene->melee, team), standing = 0, vacant = -1;

  for (int unit = ((int) team + 1) * CHB_TEAM_UNITS - 1; unit >= (int) team * CHB_TEAM_UNITS; unit--)
    if (scene->melee->units[unit].men > 0)
      standing++;
    else
      vacant = unit;
  if (vacant >= 0 && rested > 0 && (rested >= scene->tables->melee.regroup_from || standing == 0))
    form_unit (scene, vacant, rested, CHB_MELEE_COLUMNS / 2);
}

static void
obey_the_marshals (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;

  for (int man = 0; man < melee->n_men; man++)
    {
      int where = melee->where[man];
      gboolean freed = melee->marshals[man] == CHB_MARSHALS_FREE && where == CHB_CAPTIVE;

      if (!freed && (melee->marshals[man] != CHB_MARSHALS_SEND_OFF || where == CHB_ABSENT))
        continue;
      melee->marshals[man] = CHB_MARSHALS_SILENT;
      melee->captor[man] = 0;
      melee->rested_at[man] = melee->turn;
      chb_dice_note (scene->dice, chb_man_team (melee->traits[man]),
                     freed ? CHB_MELEE_FREED : CHB_MELEE_SENT_OFF, CHB_FIGURES (man));
      chb_melee_put_man (scene, man, freed ? CHB_RESTING : CHB_ABSENT);
      if (where >= CHB_IN_UNIT && melee->units[where - CHB_IN_UNIT].men > 0)
        {
          ChbUnit *unit = &melee->units[where - CHB_IN_UNIT];

          unit->men--;
          /* Only an enemy can break it, and take its prisoners. */
          unit->casualties = CLAMP (chb_unit_breakpoint (unit, scene->tables) - 1, 0, unit->casualties);
          chb_melee_show_unit (scene, where - CHB_IN_UNIT);
        }
    }
}

static ChbSide
roll_initiative (const ChbMeleeScene *scene)
{
  const ChbMelee *melee = scene->melee;
  int totals[CHB_N_SIDES] = { 0, 0 };

  if (melee->wins_running >= WINS_THAT_FORFEIT)
    return chb_other (melee->last_winner);
  while (totals[CHB_SIDE_A] == totals[CHB_SIDE_B])
    CHB_FOREACH_SIDE (team)
      {
        int handicap = team == melee->last_winner ? 2 * melee->wins_running : 0;

        totals[team] =
            chb_dice_roll (scene->dice, team, CHB_MELEE_INITIATIVE, 1, 6, CHB_FIGURES (handicap)) - handicap;
      }
  return totals[CHB_SIDE_A] > totals[CHB_SIDE_B] ? CHB_SIDE_A : CHB_SIDE_B;
}

static void
move_unit (const ChbMeleeScene *scene, int index, int code, guint moves)
{
  ChbUnit *unit = &scene->melee->units[index];
  int move = chb_dice_choose (scene->dice, chb_unit_team (index), code, moves,
                              chb_melee_choose_move (scene, index, moves), CHB_FIGURES (index));

  if (move == CHB_MOVE_STAND)
    return;
  unit->stand = chb_stand_after (unit->stand, move);
  unit->has_moved |= move < CHB_MOVE_TURN_LEFT;
  chb_melee_show_unit (scene, index);
}

static void
move_team (const ChbMeleeScene *scene, ChbSide team)
{
  const ChbUnit *units = scene->melee->units;
  guint to_move = 0;

  CHB_FOREACH_UNIT (unit, units, team)
    to_move |= chb_units_legal_moves (units, unit, scene->tables) ? CHB_BIT (unit % CHB_TEAM_UNITS) : 0;
  while (to_move != 0)
    {
      int letter =
          chb_dice_choose (scene->dice, team, CHB_MELEE_WHICH, to_move, g_bit_nth_lsf (to_move, -1), NULL);
      int unit = (int) team * CHB_TEAM_UNITS + letter;

      to_move &= ~CHB_BIT (letter);
      move_unit (scene, unit, CHB_MELEE_MOVE, chb_units_legal_moves (units, unit, scene->tables));
    }
}

static void
play_turn (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;
  gboolean victors[CHB_N_UNITS] = { FALSE };
  ChbSide winner = roll_initiative (scene), first;

  melee->wins_running = winner == melee->last_winner ? melee->wins_running + 1 : 1;
  melee->last_winner = winner;
  chb_dice_note (scene->dice, winner, CHB_MELEE_LEADS, NULL);
  first = chb_dice_choose (scene->dice, winner, CHB_MELEE_ORDER, CHB_NO_OR_YES, FALSE, NULL)
              ? chb_other (winner)
              : winner;
  move_team (scene, first);
  move_team (scene, chb_other (first));
  chb_melee_fight (scene, victors);
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (victors[unit] && melee->units[unit].men > 0)
      move_unit (scene, unit, CHB_MELEE_BREAKTHROUGH, chb_units_breakthrough_moves (melee->units, unit));
  CHB_FOREACH_SIDE (team)
    regroup (scene, team);
}

/* The team with the greater worth in prisoners wins, or else the one that has broken more units. */
static void
end_the_day (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;
  int taken[CHB_N_SIDES] = { 0, 0 }, lead;
  ChbSide team;

  obey_the_marshals (scene);
  for (int man = 0; man < melee->n_men; man++)
    taken[chb_other (chb_man_team (melee->traits[man]))] +=
        melee->where[man] == CHB_CAPTIVE ? melee->worth[man] : 0;
  lead = taken[CHB_SIDE_A] - taken[CHB_SIDE_B];
  if (lead == 0)
    lead = melee->units_lost[CHB_SIDE_B] - melee->units_lost[CHB_SIDE_A];
  melee->contest.score = lead == 0 ? CHB_DAY_DRAWN : lead > 0 ? CHB_DAY_NORTH : CHB_DAY_SOUTH;
  team = lead < 0 ? CHB_SIDE_B : CHB_SIDE_A;
  chb_dice_note (scene->dice, team, lead == 0 ? CHB_MELEE_DRAWN : CHB_MELEE_WON,
                 CHB_FIGURES (taken[team], taken[chb_other (team)], melee->units_lost[chb_other (team)],
                              melee->units_lost[team]));
  chb_contest_finish (&melee->contest, team, CHB_ENDING_SCORED);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbMeleeScene scene = { (ChbMelee *) contest, tables, dice };
  ChbMelee *melee = scene.melee;

  chb_dice_note (dice, CHB_SIDE_A, melee->turn == 0 ? CHB_MELEE_MUSTER : CHB_MELEE_TURN,
                 CHB_FIGURES (melee->turn, tables->melee.turns));
  obey_the_marshals (&scene);
  if (melee->turn > 0)
    play_turn (&scene);
  else
    CHB_FOREACH_SIDE (team)
      muster (&scene, team);
  if (melee->turn++ >= tables->melee.turns)
    end_the_day (&scene);
}

static const ChbSlot slots[] = {
  CHB_SLOT (ChbMelee, turn, "turn", 0, 999),
  CHB_SLOT (ChbMelee, last_winner, "last-winner", 0, 1),
  CHB_SLOT (ChbMelee, wins_running, "wins-running", 0, WINS_THAT_FORFEIT),
  CHB_SLOT (ChbMelee, units_lost, "units-lost", 0, 99999),
  CHB_SLOT (ChbMelee, units, "units", 0, 99999),
  CHB_SLOT (ChbMelee, n_men, "men", 0, CHB_MAX_ENTRANTS),
  CHB_SLOT (ChbMelee, traits, "traits", 0, 15),
  CHB_SLOT (ChbMelee, eml, "eml", 0, 999),
  CHB_SLOT (ChbMelee, worth, "worth", 0, 99),
  CHB_SLOT (ChbMelee, where, "where", 0, CHB_IN_UNIT + CHB_N_UNITS - 1),
  CHB_SLOT (ChbMelee, captor, "captor", 0, CHB_MAX_ENTRANTS),
  CHB_SLOT (ChbMelee, breaks, "breaks", 0, 999),
  CHB_SLOT (ChbMelee, rested_at, "rested-at", 0, CHB_NEVER_RESTED),
  CHB_SLOT (ChbMelee, marshals, "marshals", 0, CHB_MARSHALS_FREE),
  { 0 },
};

const ChbRules chb_melee_rules = { sizeof (ChbMelee), slots, chb_melee_phrases, step, .massed = TRUE };

void
chb_melee_show_unit (const ChbMeleeScene *scene, int unit)
{
  const ChbUnit *shown = &scene->melee->units[unit];

  chb_dice_note (scene->dice, chb_unit_team (unit), CHB_MELEE_UNIT,
                 CHB_FIGURES (unit, shown->stand.column, shown->stand.row, shown->stand.facing,
                              shown->heavy ? -shown->men : shown->men, shown->casualties));
}

void
chb_melee_put_man (const ChbMeleeScene *scene, int man, int where)
{
  scene->melee->where[man] = where;
  chb_dice_note (scene->dice, chb_man_team (scene->melee->traits[man]), CHB_MELEE_PLACE,
                 CHB_FIGURES (man, where, scene->melee->traits[man]));
}
