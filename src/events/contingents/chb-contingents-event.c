#include "events/contingents/chb-contingents-event.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-armour.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-battle-outcome.h"

static const ChbSlot setup_slots[] = {
  CHB_SLOT (ChbContingentsSetup, asks_every_roll, "every-roll", 0, 1),
  CHB_SLOT (ChbContingentsSetup, is_own, "own", 0, 1),
  CHB_SLOT (ChbContingentsSetup, stands, "stands", 0, CHB_STANDS_OF_A_KIND),
  { 0 },
};

/* A post is the number that chb_contingents_enlist() takes. */
static const ChbTerm posts[] = {
  { "any", N_ ("Any contingent") },       { "first", N_ ("Contingent A or E") },
  { "second", N_ ("Contingent B or F") }, { "third", N_ ("Contingent C or G") },
  { "fourth", N_ ("Contingent D or H") }, { NULL, NULL },
};

/* Both sides muster by the dice. The stands are only where a GM's own forces start from. */
static void
stock (gpointer data, const ChbTables *tables)
{
  ChbContingentsSetup *setup = data;

  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    CHB_FOREACH_STAND_KIND (kind)
      setup->stands[contingent][kind] = 2;
}

static int
count_stands (const ChbContingentsSetup *setup, ChbSide side)
{
  int count = 0;

  CHB_FOREACH_CONTINGENT (contingent, side)
    CHB_FOREACH_STAND_KIND (kind)
      count += setup->stands[contingent][kind];
  return count;
}

static gboolean
check_setup (gconstpointer data, GError **error)
{
  const ChbContingentsSetup *setup = data;

  CHB_FOREACH_SIDE (side)
    if (setup->is_own[side] && count_stands (setup, side) == 0)
      return chb_invalid (error, _ ("A side that does not muster by the dice needs at least one stand"));
  return TRUE;
}

static char *
describe_side (const ChbContingentsSetup *setup, ChbSide side)
{
  int count = count_stands (setup, side), first = (int) side * CHB_SIDE_CONTINGENTS;
  const char *from = chb_contingent_letters[first].label,
             *to = chb_contingent_letters[first + CHB_SIDE_CONTINGENTS - 1].label;

  if (!setup->is_own[side])
    return g_strdup_printf (_ ("Contingents %s to %s muster by the dice."), from, to);
  return g_strdup_printf (ngettext ("Contingents %s to %s have %d stand.",
                                    "Contingents %s to %s have %d stands.", (gulong) count),
                          from, to, count);
}

static char *
describe_setup (gconstpointer data)
{
  const ChbContingentsSetup *setup = data;
  g_autofree char *first = describe_side (setup, CHB_SIDE_A), *second = describe_side (setup, CHB_SIDE_B);

  return g_strjoin (" ", first, second,
                    setup->asks_every_roll ? _ ("A commander rolls for every stand.") : NULL, NULL);
}

static guint
traits_of (const ChbKnight *knight)
{
  guint traits =
      (knight->player ? CHB_LEADER_PLAYER : 0) | (chb_knight_horse (knight) ? CHB_LEADER_HORSED : 0);

  CHB_FOREACH_OF (ChbArmour, piece, knight)
    {
      ChbGear gear = chb_armour_figures (piece);
      ChbMaterial grade = chb_armour_grade (piece);

      if (piece->worn && (gear.covers & CHB_BIT (CHB_PLACE_THORAX)) && grade >= CHB_MATERIAL_MAIL)
        traits |= grade == CHB_MATERIAL_PLATE ? CHB_LEADER_PLATE : CHB_LEADER_MAIL;
    }
  return traits;
}

static ChbContest *
muster (const ChbEvent *event)
{
  g_autofree ChbContingentsSetup *setup = chb_battle_read_setup (event, NULL);
  ChbContingents *battle = g_new0 (ChbContingents, 1);

  battle->asks_every_roll = setup->asks_every_roll;
  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    if (setup->is_own[chb_contingent_side (contingent)])
      memcpy (battle->ground.stands[contingent], setup->stands[contingent], sizeof setup->stands[contingent]);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *knight = chb_entrant_person (entrant);
      ChbFighter fighter;

      chb_build_rider (knight, &fighter);
      chb_contingents_enlist (battle, chb_entrant_side (entrant), entrant->post,
                              chb_battle_takes_part (entrant) ? &fighter : NULL, traits_of (knight),
                              chb_tables_of (event));
    }
  return &battle->contest;
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  const ChbContingents *battle = (const ChbContingents *) after;
  const ChbBattleOutcome outcome = { .wound = CHB_CONTINGENTS_WOUND,
                                     .horse_killed = CHB_CONTINGENTS_HORSE_KILLED,
                                     .renown = CHB_CONTINGENTS_RENOWN,
                                     .absent = CHB_LEADER_ABSENT,
                                     .captive = CHB_LEADER_CAPTIVE,
                                     .dead = CHB_LEADER_DEAD,
                                     .n_men = battle->ground.n_leaders,
                                     .state = battle->ground.state,
                                     .horse = battle->horse,
                                     .captor = battle->captor };

  chb_battle_outcome_settle (bout, &outcome);
}

static gboolean
is_slain (const ChbContest *contest, int man)
{
  return ((const ChbContingents *) contest)->ground.state[man] == CHB_LEADER_DEAD;
}

static char *
remark (const ChbContest *contest, int man)
{
  static const char *const states[] = { [CHB_LEADER_ABSENT] = N_ ("absent"),
                                        [CHB_LEADER_FALLEN] = N_ ("out of the fight"),
                                        [CHB_LEADER_CAPTIVE] = N_ ("taken prisoner"),
                                        [CHB_LEADER_DEAD] = N_ ("slain") };
  const ChbContingents *battle = (const ChbContingents *) contest;
  const ChbGround *ground = &battle->ground;
  g_autofree char *stand = chb_contingents_describe_figure (":stand", ground->kind[man]);
  int skill = chb_leader_skill (&battle->figures[man], (ChbStandKind) ground->kind[man]);

  if (ground->state[man] == CHB_LEADER_WAITING)
    return g_strdup_printf (_ ("for %s · skill %d"), stand, skill);
  if (ground->state[man] == CHB_LEADER_LEADING)
    return g_strdup_printf (_ ("leads %s in %s · skill %d"), stand,
                            chb_contingent_letters[ground->contingent[man]].label, skill);
  return g_strdup (_ (states[ground->state[man]]));
}

static const ChbBattleSystem contingents = {
  .title = N_ ("Battle of Contingents"),
  .summary = N_ (
      "Four contingents a side trade challenges, arrows and blows on a drawn field, until one side has lost half."),
  .sides = { { N_ ("The Red Host"), N_ ("Command the _Red Side") },
             { N_ ("The Blue Host"), N_ ("Command the B_lue Side") } },
  .most_men = CHB_MAX_LEADERS,
  .posts = posts,
  .setup = { sizeof (ChbContingentsSetup), setup_slots, stock, check_setup, describe_setup },
  .is_slain = is_slain,
  .remark = remark,
};

const ChbEventKind chb_contingents_event = {
  .key = "contingents",
  .skill = CHB_SKILL_BROADSWORD,
  .format = &chb_battle_format,
  .teams = { &chb_contingents_rules, muster, chb_battle_days, &chb_contingents_picture },
  .system = &contingents,
  .describe_figure = chb_contingents_describe_figure,
  .settle = settle,
};
