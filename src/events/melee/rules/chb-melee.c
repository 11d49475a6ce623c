/* The turn and the end of the day. */
#include "events/melee/rules/chb-melee-private.h"
#include "rules/contest/chb-transcript.h"

#define WINS_THAT_FORFEIT 3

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
  CHB_FOREACH_UNIT (enemy, scene->melee->units, chb_other (chb_unit_team (index)))
    if (chb_stand_distance (unit->stand, scene->melee->units[enemy].stand) == 1)
      {
        chb_melee_tell_unit (scene, index, CHB_MELEE_CHARGES, enemy);
        chb_melee_tell_unit (scene, enemy, CHB_MELEE_IS_CHARGED, index);
      }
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
  ChbSide winner = roll_initiative (scene), first;

  melee->wins_running = winner == melee->last_winner ? melee->wins_running + 1 : 1;
  melee->last_winner = winner;
  chb_dice_note (scene->dice, winner, CHB_MELEE_LEADS, NULL);
  first = chb_dice_choose (scene->dice, winner, CHB_MELEE_ORDER, CHB_NO_OR_YES, FALSE, NULL)
              ? chb_other (winner)
              : winner;
  move_team (scene, first);
  move_team (scene, chb_other (first));
  chb_melee_seek (scene);
  chb_melee_fight (scene);
  for (int unit = 0; unit < CHB_N_UNITS; unit++)
    if (scene->victors[unit] && melee->units[unit].men > 0)
      move_unit (scene, unit, CHB_MELEE_BREAKTHROUGH, chb_units_breakthrough_moves (melee->units, unit));
  chb_melee_try_rescues (scene);
  CHB_FOREACH_SIDE (team)
    chb_melee_regroup (scene, team);
}

/* The team with the greater worth in prisoners wins, or else the one that has broken more units. */
static void
end_the_day (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;
  int taken[CHB_N_SIDES] = { 0, 0 }, lead;
  ChbSide team;

  chb_melee_obey_marshals (scene);
  for (int man = 0; man < melee->n_men; man++)
    taken[chb_other (chb_man_team (melee->traits[man]))] +=
        melee->where[man] == CHB_CAPTIVE ? melee->worth[man] : 0;
  for (int man = 0; man < melee->n_men; man++)
    if ((melee->traits[man] & CHB_TRAIT_TOLD) && chb_where_is_free (melee->where[man]))
      chb_melee_note_man (scene, CHB_MELEE_SEES_IT_OUT, CHB_FIGURES (man));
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
  gboolean victors[CHB_N_UNITS] = { FALSE };
  ChbMeleeScene scene = { (ChbMelee *) contest, tables, dice, victors };
  ChbMelee *melee = scene.melee;

  chb_dice_note (dice, CHB_SIDE_A, melee->turn == 0 ? CHB_MELEE_MUSTER : CHB_MELEE_TURN,
                 CHB_FIGURES (melee->turn, tables->melee.turns));
  chb_melee_obey_marshals (&scene);
  if (melee->turn > 0)
    play_turn (&scene);
  else
    CHB_FOREACH_SIDE (team)
      chb_melee_muster (&scene, team);
  chb_melee_ask_aims (&scene);
  chb_melee_carry_out_orders (&scene);
  if (melee->turn++ >= tables->melee.turns)
    end_the_day (&scene);
}

#define OPTIONAL(member, name, max)                                                                          \
  {                                                                                                          \
    name, offsetof (ChbMelee, member), sizeof ((ChbMelee *) NULL)->member, 0, max, TRUE                      \
  }

static const ChbSlot slots[] = {
  CHB_SLOT (ChbMelee, turn, "turn", 0, 999),
  CHB_SLOT (ChbMelee, last_winner, "last-winner", 0, 1),
  CHB_SLOT (ChbMelee, wins_running, "wins-running", 0, WINS_THAT_FORFEIT),
  CHB_SLOT (ChbMelee, units_lost, "units-lost", 0, 99999),
  CHB_SLOT (ChbMelee, units, "units", 0, 99999),
  CHB_SLOT (ChbMelee, n_men, "men", 0, CHB_MAX_ENTRANTS),
  CHB_SLOT (ChbMelee, traits, "traits", 0, 255),
  CHB_SLOT (ChbMelee, eml, "eml", 0, 999),
  CHB_SLOT (ChbMelee, worth, "worth", 0, 99),
  CHB_SLOT (ChbMelee, where, "where", 0, CHB_IN_UNIT + CHB_N_UNITS - 1),
  CHB_SLOT (ChbMelee, captor, "captor", 0, CHB_MAX_ENTRANTS),
  CHB_SLOT (ChbMelee, breaks, "breaks", 0, 999),
  CHB_SLOT (ChbMelee, rested_at, "rested-at", 0, CHB_NEVER_RESTED),
  CHB_SLOT (ChbMelee, marshals, "marshals", 0, CHB_MARSHALS_FREE),
  OPTIONAL (posted, "posted", CHB_MOST_MELEE_UNITS),
  OPTIONAL (lord, "lord", CHB_LARGEST_FIGURE),
  OPTIONAL (unit_lord, "unit-lord", CHB_LARGEST_FIGURE),
  OPTIONAL (initiative, "initiative", 999),
  OPTIONAL (aim, "aim", CHB_N_MELEE_AIMS - 1),
  OPTIONAL (mark, "mark", CHB_MAX_ENTRANTS),
  OPTIONAL (fresh_at, "fresh-at", 9999),
  OPTIONAL (rescues, "rescues", CHB_MAX_ENTRANTS - 1),
  OPTIONAL (orders, "orders", CHB_MAX_ENTRANTS - 1),
  { 0 },
};

const ChbRules chb_melee_rules = { sizeof (ChbMelee), slots, chb_melee_phrases, step, .massed = TRUE };
