#include "events/duel/chb-duel-event.h"

#include <glib/gi18n-lib.h>

#include "events/joust/chb-joust-event.h"
#include "events/joust/rules/chb-joust.h"
#include "events/wrestling/chb-wrestling-event.h"
#include "events/wrestling/rules/chb-wrestling.h"
#include "model/records/chb-armour.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-weapon-figure.h"
#include "play/tournament/chb-event-parts.h"
#include "rules/contest/chb-transcript.h"

static gboolean
wears_great_helm (const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbArmour, piece, person)
    if (piece->worn && chb_possession_role (piece) == CHB_ROLE_GREAT_HELM)
      return TRUE;
  return FALSE;
}

/* One who has no broadsword takes his tourney sword, or with arms of war a sharp one in its place. */
static void
gird_sword (const ChbEvent *challenge, const ChbKnight *person, ChbFighter *fighter)
{
  const ChbWeapon *rebated = chb_possessions_find_role (person, CHB_ROLE_BLUNTED_SWORD);
  const ChbWeapon *usual = chb_knight_weapon (person);
  ChbArms *sword = &fighter->sidearm[CHB_SIDEARM_SWORD];
  ChbGear figures;

  if (!rebated)
    return;
  figures = chb_weapon_figures (rebated);
  if (sword->quality == 0 && challenge->terms.arms == CHB_ARMS_OF_WAR)
    chb_lend_arms (chb_tables_of (person), CHB_ROLE_SWORD, sword);
  else if (sword->quality == 0)
    *sword =
        (ChbArms){ (int) chb_id (rebated), figures.quality, figures.attack_class, figures.defence_class };
  if (chb_challenge_weapon (challenge, person) == rebated)
    {
      fighter->favourite = CHB_SIDEARM_SWORD;
      fighter->load += figures.weight - (usual ? chb_weapon_figures (usual).weight : 0);
    }
}

/* Each weapon strikes with the flat. */
static void
blunt_weapons (const ChbKnight *person, ChbFighter *fighter)
{
  const ChbCampaign *campaign = chb_campaign_of (person);

  for (ChbSidearm sidearm = 0; sidearm < CHB_N_SIDEARMS; sidearm++)
    {
      ChbArms *arms = &fighter->sidearm[sidearm];
      const ChbWeapon *weapon = sidearm == CHB_SIDEARM_OTHER
                                    ? chb_weapon_from_figure (campaign, arms->tag)
                                    : CHB_FIND (ChbWeapon, campaign, (ChbId) arms->tag);

      if (weapon)
        {
          arms->impact = chb_weapon_figures (weapon).blunt;
          arms->aspect = CHB_ASPECT_BLUNT;
        }
    }
}

static void
leave_horse_and_lance (const ChbKnight *person, ChbFighter *fighter)
{
  const ChbWeapon *lance = chb_knight_lance (person);

  fighter->load -= lance ? chb_weapon_figures (lance).weight : 0;
  fighter->lance = (ChbArms){ 0 };
  fighter->horse = (ChbMount){ .endurance = 1 };
}

static void
arm (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  const struct ChbDuelFigures *figures = &chb_tables_of (person)->duels;
  ChbFighter *fighter = &contest->side[side];

  contest->terms = conditions->event->terms;
  chb_build_rider (person, fighter);
  gird_sword (conditions->event, person, fighter);
  if (contest->terms.arms == CHB_ARMS_OF_PEACE)
    blunt_weapons (person, fighter);
  chb_lend_missing_gear (person, fighter);
  fighter->helm = wears_great_helm (person) ? figures->helm : 0;
  if (contest->terms.form == CHB_FORM_FOOT)
    {
      leave_horse_and_lance (person, fighter);
      ((ChbJoust *) contest)->on_foot = TRUE;
    }
  else if (contest->terms.arms == CHB_ARMS_OF_WAR)
    {
      fighter->lance.impact = figures->lance_point;
      fighter->lance.aspect = CHB_ASPECT_POINT;
      fighter->lance.quality = figures->lance_quality;
    }
}

static void
arm_wrestler (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  contest->terms = conditions->event->terms;
  chb_arm_on_foot (person, conditions, contest, side);
}

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  (contest->terms.form == CHB_FORM_WRESTLING ? &chb_wrestling_event : &chb_joust_event)
      ->list_stats (contest, side, tables, stats);
}

static char *
remark (const ChbContest *contest, ChbSide side)
{
  return chb_joust_event.remark (contest, side);
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  chb_joust_event.settle (bout, before, after);
}

static int
count_lances (const ChbBout *bout, ChbSide side)
{
  g_autoptr (GArray) lines =
      chb_transcript_pick (chb_joust_phrases, bout->transcript, CHB_JOUST_LANCE_BROKEN);
  int count = 0;

  for (guint i = 0; i < lines->len; i++)
    count += g_array_index (lines, ChbLine, i).who == side ? 1 : 0;
  return count;
}

#define ENDING(name) CHB_BIT (CHB_ENDING_##name)
#define ANY_ENDINGS                                                                                          \
  (ENDING (BLOOD) | ENDING (YIELDED) | ENDING (KNOCKED_OUT) | ENDING (DECISION) | ENDING (DRAWN))

#define ARMED                                                                                                \
  .champion = N_ ("Best comer"), .rules = &chb_joust_rules, .picture = &chb_joust_picture,                   \
  .cries = chb_joust_cries, .rechecked = G_MAXUINT, .arm = arm, .list_stats = list_stats, .remark = remark,  \
  .settle = settle

#define MOUNTED                                                                                              \
  ARMED, .forms = CHB_BIT (CHB_FORM_JOUST) | CHB_BIT (CHB_FORM_BOTH), .skill = CHB_SKILL_LANCE,              \
         .inspect = chb_inspect_rider, .count_lances = count_lances,                                         \
         .endings = ANY_ENDINGS | ENDING (UNHORSED) | ENDING (LANCES) | ENDING (ON_FOOT)

#define ON_FOOT                                                                                              \
  ARMED, .forms = CHB_BIT (CHB_FORM_FOOT), .skill = CHB_SKILL_MACE, .inspect = chb_inspect_fitness,          \
         .endings = ANY_ENDINGS | CHB_BIT (CHB_ENDING_ON_FOOT)

#define WRESTLED                                                                                             \
  .champion = N_ ("Best comer"), .forms = CHB_BIT (CHB_FORM_WRESTLING), .skill = CHB_SKILL_UNARMED,          \
  .rules = &chb_wrestling_rules, .picture = &chb_wrestling_picture, .cries = chb_wrestling_cries,            \
  .inspect = chb_inspect_fitness, .rechecked = G_MAXUINT, .arm = arm_wrestler, .list_stats = list_stats,     \
  .endings = ANY_ENDINGS | ENDING (THROWN) | ENDING (FALLS) | ENDING (OUT_OF_RING)

const ChbEventKind chb_mounted_duel_event = { .key = "duel", .format = &chb_duel_format, MOUNTED };
const ChbEventKind chb_foot_duel_event = { .key = "duel-foot", .format = &chb_duel_format, ON_FOOT };
const ChbEventKind chb_wrestling_duel_event = { .key = "duel-wrestling",
                                                .format = &chb_duel_format,
                                                WRESTLED };
const ChbEventKind chb_mounted_pas_event = { .key = "pas", .format = &chb_pas_format, MOUNTED };
const ChbEventKind chb_foot_pas_event = { .key = "pas-foot", .format = &chb_pas_format, ON_FOOT };
const ChbEventKind chb_wrestling_pas_event = { .key = "pas-wrestling", .format = &chb_pas_format, WRESTLED };
