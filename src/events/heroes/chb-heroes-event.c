#include <glib/gi18n-lib.h>

#include "events/heroes/chb-heroes-event.h"
#include "events/heroes/rules/chb-heroes.h"
#include "play/people/chb-fighter-builder.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"

static const ChbSlot setup_slots[] = {
  CHB_SLOT (ChbHeroesSetup, turns, "turns", 1, CHB_MOST_HERO_TURNS),
  CHB_SLOT (ChbHeroesSetup, breakpoint, "breakpoints", 1, 100),
  CHB_SLOT (ChbHeroesSetup, veterans, "veterans", 0, 6),
  CHB_SLOT (ChbHeroesSetup, armour, "armour", 0, 20),
  { 0 },
};

/* The usual one comes first. */
static const ChbTerm posts[] = {
  { "vanguard", N_ ("Vanguard") },
  { "heroic", N_ ("Heroic") },
  { "main-body", N_ ("Main body") },
  { "protected", N_ ("Protected") },
  { NULL, NULL },
};

static void
stock (gpointer setup, const ChbTables *tables)
{
  const struct ChbHeroBattleFigures *figures = &tables->heroes.battle;

  *(ChbHeroesSetup *) setup = (ChbHeroesSetup){
    figures->turns, { figures->breakpoint, figures->breakpoint }, figures->veterans, figures->armour
  };
}

static char *
describe_setup (gconstpointer data)
{
  const ChbHeroesSetup *setup = data;

  return g_strdup_printf (
      ngettext (
          "%d turn. The heroes’ unit has armour %d and breaks at %d%% losses. The enemy breaks at %d%%, and %d in 6 of its units are veterans.",
          "Up to %d turns. The heroes’ unit has armour %d and breaks at %d%% losses. The enemy breaks at %d%%, and %d in 6 of its units are veterans.",
          (gulong) setup->turns),
      setup->turns, setup->armour, setup->breakpoint[CHB_SIDE_A], setup->breakpoint[CHB_SIDE_B],
      setup->veterans);
}

/* A fine weapon is one above the catalogue's quality. With none he is worse armed than his unit. */
static int
judge_weapon (const ChbKnight *knight)
{
  int best = -1;

  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (chb_possession_is_at_hand (weapon) && chb_role_is_sidearm (chb_possession_role (weapon)))
      best = MAX (best, weapon->quality > chb_possession_gear (weapon)->quality ? 1 : 0);
  return best;
}

static ChbContest *
muster (const ChbEvent *event)
{
  g_autofree ChbHeroesSetup *setup = chb_battle_read_setup (event, NULL);
  ChbHeroes *battle = g_new0 (ChbHeroes, 1);

  battle->setup = *setup;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *knight = chb_entrant_person (entrant);
      const ChbHorse *horse = chb_knight_horse (knight);
      int man = battle->n_men++;
      ChbFighter fighter;

      chb_build_rider (knight, &fighter);
      chb_heroes_enlist (battle, man, &fighter, judge_weapon (knight),
                         horse && chb_possession_role (horse) == CHB_ROLE_WAR_HORSE, chb_tables_of (event));
      battle->player[man] = knight->player;
      battle->position[man] = chb_terms_find (chb_positions, posts[entrant->post].key);
      battle->state[man] = chb_battle_takes_part (entrant) ? CHB_HERO_FIGHTING : CHB_HERO_ABSENT;
    }
  return &battle->contest;
}

static ChbSeverity
severity_of (int grade)
{
  return grade >= CHB_GRADE_CRITICAL  ? CHB_SEVERITY_GRIEVOUS
         : grade == CHB_GRADE_SERIOUS ? CHB_SEVERITY_SERIOUS
                                      : CHB_SEVERITY_MINOR;
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  const ChbHeroes *start = (const ChbHeroes *) before, *battle = (const ChbHeroes *) after;
  g_autoptr (GArray) lines = chb_bout_lines (bout);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      ChbWoundFigures wound = line->figures.wound;

      wound.severity = severity_of ((int) wound.severity);
      wound.aspect = CHB_ASPECT_EDGE;
      if (chb_heroes_code_is_wound (line->code))
        chb_battle_outcome_wound (bout, &wound);
      else if (line->code == CHB_HEROES_TAKES_PRISONER)
        chb_battle_outcome_take_stranger (bout, line->figures.subject, CHB_RANK_LANDLESS);
    }
  for (int man = 0; man < battle->n_men; man++)
    {
      if (battle->horse[man] == 0)
        chb_battle_outcome_kill_horse (bout, (ChbId) start->horse[man]);
      if (battle->state[man] == CHB_HERO_ABSENT)
        chb_battle_outcome_absent (bout, man);
      else if (battle->state[man] == CHB_HERO_DEAD)
        chb_battle_outcome_kill (bout, man);
      else if (battle->state[man] == CHB_HERO_CAPTIVE)
        chb_battle_outcome_capture (bout, man, CHB_THE_COMMANDER);
      chb_battle_outcome_renown (bout, man, battle->renown[man]);
      chb_battle_outcome_improve (bout, man, battle->experience[man] / 2);
    }
}

static gboolean
is_slain (const ChbContest *contest, int man)
{
  return ((const ChbHeroes *) contest)->state[man] == CHB_HERO_DEAD;
}

static char *
remark (const ChbContest *contest, int man)
{
  static const char *const states[] = { [CHB_HERO_ABSENT] = N_ ("absent"),
                                        [CHB_HERO_DOWN] = N_ ("down"),
                                        [CHB_HERO_SAFE] = N_ ("carried from the field"),
                                        [CHB_HERO_CAPTIVE] = N_ ("taken prisoner"),
                                        [CHB_HERO_DEAD] = N_ ("slain") };
  const ChbHeroes *battle = (const ChbHeroes *) contest;
  g_autofree char *tactics = chb_describe_halves (battle->tactics[man], FALSE);
  g_autofree char *glory =
      chb_describe_halves (battle->horse[man] ? battle->glory_mounted[man] : battle->glory[man], FALSE);
  g_autofree char *survival =
      chb_describe_halves (battle->combat[man] + battle->armour[man] - 2 * battle->setup.armour, FALSE);
  g_autofree char *wound = battle->worst[man] > CHB_GRADE_SCRATCH
                               ? chb_heroes_describe_figure (":grade", battle->worst[man])
                               : NULL;
  g_autofree char *values =
      g_strdup_printf (_ ("tactics %s, glory %s, survival %s"), tactics, glory, survival);

  if (battle->state[man] != CHB_HERO_FIGHTING)
    return g_strdup (_ (states[battle->state[man]]));
  return g_strjoin (" · ", values, wound, NULL);
}

static const ChbBattleSystem heroes = {
  .title = N_ ("Heroes in a Battle"),
  .summary = N_ ("A few knights in a great battle risk dice for glory, turn by turn."),
  .sides = { { N_ ("The Company"), N_ ("Play Every _Knight") },
             { N_ ("The Enemy"), N_ ("Set Each Turn’s _Situation") } },
  .most_men = CHB_MAX_HEROES,
  .is_one_sided = TRUE,
  .posts = posts,
  .setup = { sizeof (ChbHeroesSetup), setup_slots, stock, .describe = describe_setup },
  .is_slain = is_slain,
  .remark = remark,
};

const ChbEventKind chb_heroes_event = {
  .key = "heroes",
  .skill = CHB_SKILL_BROADSWORD,
  .format = &chb_battle_format,
  .teams = { &chb_heroes_rules, muster, chb_battle_days, &chb_heroes_picture },
  .system = &heroes,
  .describe_figure = chb_heroes_describe_figure,
  .settle = settle,
};
