#include <glib/gi18n-lib.h>

#include "events/chase/chb-chase-event.h"
#include "events/chase/rules/chb-chase.h"
#include "model/records/chb-armour.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"

enum
{
  POST_LEADS,
  POST_FOLLOWS
};

static const ChbSlot setup_slots[] = {
  CHB_SLOT (ChbChaseSetup, asks_for_cards, "real-pack", 0, 1),
  CHB_SLOT (ChbChaseSetup, retinue, "retinues", 0, CHB_SIDE_RIDERS),
  CHB_SLOT (ChbChaseSetup, start, "starts", 0, CHB_N_SQUARES),
  CHB_SLOT (ChbChaseSetup, landmarks, "landmarks", 0, CHB_N_SQUARES),
  { 0 },
};

static const ChbTerm posts[] = {
  [POST_LEADS] = { "leads", N_ ("May lead") },
  [POST_FOLLOWS] = { "follows", N_ ("Follows") },
  { NULL, NULL },
};

static const ChbTerm outcomes[] = {
  [CHB_CHASE_UNDECIDED] = { "undecided", NULL },
  [CHB_CHASE_ESCAPED] = { "escaped", N_ ("{who} got away") },
  [CHB_CHASE_CAUGHT] = { "caught", N_ ("{other} ran the quarry down") },
  [CHB_CHASE_PERISHED] = { "perished", N_ ("The quarry died in the flight") },
  { NULL, NULL },
};

static void
stock (gpointer setup, const ChbTables *tables)
{
  chb_chase_stock (setup, tables);
}

static gboolean
check_setup (gconstpointer setup, GError **error)
{
  return chb_chase_check (setup, error);
}

static char *
describe_setup (gconstpointer data)
{
  const ChbChaseSetup *setup = data;
  int counts[CHB_N_SIDES] = { 0, 0 };
  g_autofree char *quarry = NULL, *pursuers = NULL;

  for (ChbRetinue retinue = 0; retinue < CHB_N_RETINUES; retinue++)
    counts[chb_retinue_side (retinue)] += setup->retinue[retinue];
  quarry = g_strdup_printf (ngettext ("The quarry starts at %04d with %d attendant.",
                                      "The quarry starts at %04d with %d attendants.",
                                      (gulong) counts[CHB_SIDE_A]),
                            setup->start[CHB_SIDE_A], counts[CHB_SIDE_A]);
  pursuers =
      g_strdup_printf (ngettext ("The lord starts at %04d with %d follower.",
                                 "The lord starts at %04d with %d followers.", (gulong) counts[CHB_SIDE_B]),
                       setup->start[CHB_SIDE_B], counts[CHB_SIDE_B]);
  return g_strjoin (" ", quarry, pursuers,
                    _ ("A knight who leads a side takes the place of the Lady or the Lord."), NULL);
}

static ChbGait
fastest_gait (const ChbHorse *horse)
{
  if (!horse)
    return CHB_GAIT_HALT;
  return chb_possession_role (horse) == CHB_ROLE_BAGGAGE_HORSE ? CHB_GAIT_CANTER : CHB_GAIT_GALLOP;
}

static ChbContest *
muster (const ChbEvent *event)
{
  g_autofree ChbChaseSetup *setup = chb_battle_read_setup (event, NULL);
  ChbChase *chase = g_new0 (ChbChase, 1);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);
      const ChbChaseKnight knight = { chb_entrant_side (entrant),
                                      entrant->post == POST_LEADS,
                                      person->player,
                                      chb_knight_torso_armour (person) >= CHB_MATERIAL_MAIL,
                                      chb_possessions_find_role (person, CHB_ROLE_BOW) != NULL,
                                      fastest_gait (chb_knight_horse (person)) };
      ChbFighter fighter;

      chb_build_rider (person, &fighter);
      chb_chase_enlist (chase, &knight, chb_battle_takes_part (entrant) ? &fighter : NULL,
                        chb_tables_of (event));
    }
  chb_chase_set_out (chase, setup, chb_tables_of (event));
  return &chase->contest;
}

static void
settle_harm (const ChbBout *bout, const ChbChase *chase)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      int man = line->figures.subject;

      if (line->code == CHB_CHASE_WOUND)
        chb_battle_outcome_wound (bout, &line->figures.wound);
      if ((guint) man >= CHB_CHASE_KNIGHTS)
        continue;
      if (line->code == CHB_CHASE_HORSE_LOST)
        chb_battle_outcome_kill_horse (bout, (ChbId) chase->horse[man]);
      else if (line->code == CHB_CHASE_HORSE_LAMED)
        chb_battle_outcome_lame_horse (bout, (ChbId) chase->horse[man],
                                       chb_tables_of (bout)->chase.campaign.lame_days);
    }
}

/* The knight who brought him down, if that one lives. */
static int
captor_of (const ChbChaseGround *ground, const ChbRider *captive)
{
  const ChbRider *felled_by = captive->felled_by > 0 ? &ground->riders[captive->felled_by - 1] : NULL;

  return felled_by && CHB_BADGE_IS_KNIGHT (felled_by->badge) && felled_by->state != CHB_RIDER_DEAD
             ? felled_by->badge
             : CHB_THE_COMMANDER;
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  const ChbChase *chase = (const ChbChase *) after;
  ChbChaseGround ground = chase->ground;

  chb_chase_ground_clamp (&ground);
  settle_harm (bout, chase);
  /* The dead come first, since a commander who has fallen holds no prisoners. */
  CHB_FOREACH_RIDER (rider, &ground)
    if (rider->state == CHB_RIDER_DEAD)
      chb_battle_outcome_kill (bout, rider->badge);
  CHB_FOREACH_RIDER (rider, &ground)
    {
      if (rider->state == CHB_RIDER_ABSENT)
        chb_battle_outcome_absent (bout, rider->badge);
      else if (rider->state == CHB_RIDER_CAPTIVE && CHB_BADGE_IS_KNIGHT (rider->badge))
        chb_battle_outcome_capture (bout, rider->badge, captor_of (&ground, rider));
      else if (rider->state == CHB_RIDER_CAPTIVE)
        chb_battle_outcome_take_stranger (bout, captor_of (&ground, rider), CHB_RANK_LANDED);
      if (rider->badge < CHB_CHASE_KNIGHTS)
        chb_battle_outcome_renown (bout, rider->badge, chase->renown[rider->badge]);
    }
}

static gboolean
is_slain (const ChbContest *contest, int man)
{
  return ((const ChbChase *) contest)->ground.riders[man].state == CHB_RIDER_DEAD;
}

static char *
remark (const ChbContest *contest, int man)
{
  const ChbRider *rider = &((const ChbChase *) contest)->ground.riders[man];
  int dice = MAX (0, rider->prowess.dice - rider->serious);
  g_autofree char *standing = chb_rider_describe (rider);
  g_autofree char *prowess =
      g_strdup_printf (ngettext ("%d fight die, ride +%d", "%d fight dice, ride +%d", (gulong) dice), dice,
                       rider->prowess.ride);

  return g_strjoin (" · ", standing, rider->state == CHB_RIDER_UP ? prowess : NULL,
                    rider->prowess.is_poor ? _ ("poor rider") : NULL, NULL);
}

static const ChbBattleSystem chase = {
  .title = N_ ("Mounted Chase"),
  .summary =
      N_ ("A quarry rides for the far edge of the table, over hedges and through woods, as the cards allow."),
  .sides = { { N_ ("The Quarry"), N_ ("Ride the _Quarry") },
             { N_ ("The Pursuers"), N_ ("Ride the _Pursuers") } },
  .most_men = CHB_CHASE_KNIGHTS,
  .posts = posts,
  .setup = { sizeof (ChbChaseSetup), setup_slots, stock, check_setup, describe_setup },
  .is_slain = is_slain,
  .remark = remark,
};

const ChbEventKind chb_chase_event = {
  .key = "chase",
  .skill = CHB_SKILL_RIDING,
  .format = &chb_battle_format,
  .teams = { &chb_chase_rules, muster, outcomes, &chb_chase_picture },
  .system = &chase,
  .describe_figure = chb_chase_describe_figure,
  .settle = settle,
};
