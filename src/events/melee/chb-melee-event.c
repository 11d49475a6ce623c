#include "events/melee/chb-melee-event.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/joust/chb-joust-event.h"
#include "events/melee/chb-melee-honours.h"
#include "events/melee/rules/chb-dusk.h"
#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-effect.h"
#include "play/bouts/chb-live-bout.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-wagers.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-registration.h"

#define ONLY_FOR_THE_JOUST                                                                                   \
  (CHB_BIT (CHB_REFUSAL_SOLID_LANCE) | CHB_BIT (CHB_REFUSAL_SURCOAT) | CHB_BIT (CHB_REFUSAL_SHIELD))
#define NEEDED_ON_THE_DAY                                                                                    \
  (CHB_BIT (CHB_REFUSAL_GONE) | CHB_BIT (CHB_REFUSAL_UNFIT) | CHB_BIT (CHB_REFUSAL_HORSE))

static guint
inspect (const ChbKnight *knight)
{
  return chb_joust_event.inspect (knight) & ~ONLY_FOR_THE_JOUST;
}

static gboolean
appeals_to (const ChbEvent *event, const ChbKnight *knight)
{
  return chb_knight_is_knighted (knight);
}

static int
weight_of (gconstpointer possession)
{
  return possession ? chb_weapon_figures (possession).weight : 0;
}

static void
build_fighter (const ChbKnight *knight, ChbFighter *fighter)
{
  chb_build_footman (knight, TRUE, fighter);
  fighter->load += weight_of (chb_knight_shield (knight))
                   + weight_of (chb_possessions_find_role (knight, CHB_ROLE_BLUNTED_SWORD));
}

static gboolean
is_heavy (const ChbKnight *knight)
{
  const ChbHorse *horse = chb_knight_horse (knight);

  return horse && chb_possession_role (horse) == CHB_ROLE_WAR_HORSE && chb_knight_has_full_mail (knight);
}

guint
chb_melee_hindrances (const ChbEntrant *entrant)
{
  return chb_refusals_for_event (chb_parent (entrant), chb_entrant_person (entrant)) & NEEDED_ON_THE_DAY;
}

gboolean
chb_melee_takes_part (const ChbEntrant *entrant)
{
  const ChbKnight *knight = chb_entrant_person (entrant);
  const ChbBout *day_bout = chb_event_team_bout (chb_parent (entrant));
  gboolean has_a_fate = entrant->captor || entrant->breaks > 0;

  if (entrant->standing != CHB_STANDING_ENTERED)
    return FALSE;
  return (day_bout && chb_bout_has_ended (day_bout))
         || !(chb_melee_hindrances (entrant)
              & (knight->player || has_a_fate ? CHB_BIT (CHB_REFUSAL_GONE) : NEEDED_ON_THE_DAY));
}

static ChbContest *
muster (const ChbEvent *event)
{
  ChbMelee *melee = g_new0 (ChbMelee, 1);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      const ChbKnight *knight = chb_entrant_person (entrant);
      const ChbEntrant *captor =
          chb_entrant_find (event, CHB_FIND (ChbKnight, chb_campaign_of (event), entrant->captor));
      int man = melee->n_men++;
      ChbFighter fighter;

      build_fighter (knight, &fighter);
      melee->traits[man] =
          (entrant->team == CHB_TEAM_SOUTH ? CHB_TRAIT_SOUTH : 0) | (is_heavy (knight) ? CHB_TRAIT_HEAVY : 0)
          | (knight->player ? CHB_TRAIT_PLAYER : 0)
          | (fighter.injury_points >= chb_tables_of (event)->melee.hurt_from ? CHB_TRAIT_HURT : 0);
      melee->eml[man] = CLAMP (chb_fighter_mounted_eml (&fighter, CHB_SKILL_BROADSWORD) + fighter.special
                                   - chb_knight_helm_penalty (knight),
                               1, 999);
      melee->worth[man] = chb_captive_worth (knight);
      melee->breaks[man] = entrant->breaks;
      melee->where[man] = !chb_melee_takes_part (entrant) ? CHB_ABSENT : captor ? CHB_CAPTIVE : CHB_MUSTERED;
      melee->captor[man] = melee->where[man] == CHB_CAPTIVE ? chb_entrant_index (captor) + 1 : 0;
    }
  return &melee->contest;
}

static void
arm (const ChbKnight *knight, const ChbConditions *conditions, ChbContest *contest, ChbSide side)
{
  const ChbEntrant *entrant = conditions->event ? chb_entrant_find (conditions->event, knight) : NULL;
  ChbDusk *dusk = (ChbDusk *) contest;

  build_fighter (knight, &contest->side[side]);
  dusk->player = knight->player;
  dusk->breaks = entrant ? entrant->breaks : 0;
  dusk->captive = entrant && entrant->captor;
}

static void
list_stats (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats)
{
  chb_stats_add (stats, _ ("Prowess"), chb_dusk_eml (&contest->side[side]), &chb_dusk_rules, CHB_DUSK_PROWESS,
                 chb_dusk_eml_sum (&contest->side[side]));
  chb_stats_add_penalty (stats, &contest->side[side]);
}

/* Stores the commanders, since the renown and rank that choose them will change. */
static void
keep_commanders (const ChbBout *day_bout)
{
  ChbEvent *event = chb_parent (day_bout);

  CHB_FOREACH_SIDE (side)
    CHB_CAUSE (day_bout, event, commanders[side],
               chb_id (chb_melee_commander (event, side == CHB_SIDE_A ? CHB_TEAM_NORTH : CHB_TEAM_SOUTH)));
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  const ChbMelee *melee = (const ChbMelee *) after;
  ChbEvent *event = chb_parent (bout);

  for (int man = 0; chb_bout_is_between_teams (bout) && man < melee->n_men && chb_entrant_at (event, man);
       man++)
    {
      ChbEntrant *entrant = chb_entrant_at (event, man);
      const ChbEntrant *captor =
          melee->where[man] == CHB_CAPTIVE ? chb_entrant_at (event, melee->captor[man] - 1) : NULL;

      CHB_CAUSE (bout, entrant, captor, captor ? captor->person : 0);
      CHB_CAUSE (bout, entrant, breaks, melee->breaks[man]);
      if (melee->where[man] == CHB_ABSENT && entrant->standing == CHB_STANDING_ENTERED)
        CHB_CAUSE (bout, entrant, standing, CHB_STANDING_WITHDRAWN);
    }
  if (chb_bout_is_between_teams (bout))
    keep_commanders (bout);
}

static gboolean
order_the_marshals (const ChbEntrant *entrant, ChbMarshals order, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (chb_event_team_bout (chb_parent (entrant)), error);
  g_autoptr (GArray) lines = live ? chb_live_bout_lines (live) : NULL;
  int man = chb_entrant_index (entrant);
  ChbMeleeMap map;

  if (!lines)
    return FALSE;
  chb_melee_map_read (&map, lines, lines->len);
  if (order == CHB_MARSHALS_FREE && map.where[man] != CHB_CAPTIVE)
    return chb_refuse (error, _ ("%s is not a prisoner"), chb_shown_name (chb_entrant_person (entrant)));
  ((ChbMelee *) chb_live_bout_reopen_step (live))->marshals[man] = (int) order;
  chb_live_bout_set_asked (live, live->asked);
  chb_live_bout_store (live);
  return TRUE;
}

static gboolean
send_off (const ChbEntrant *entrant, GError **error)
{
  return order_the_marshals (entrant, CHB_MARSHALS_SEND_OFF, error);
}

/* Withdraws whoever could not ride, unless the GM has recorded a fate for him. */
static void
withdraw_absent (const ChbBout *day_bout)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (day_bout))
    if (entrant->standing == CHB_STANDING_ENTERED && !entrant->captor && entrant->breaks == 0
        && !chb_melee_takes_part (entrant))
      CHB_CAUSE (day_bout, entrant, standing, CHB_STANDING_WITHDRAWN);
  keep_commanders (day_bout);
}

static char *
describe_figure (const char *form, int figure)
{
  return g_str_has_prefix (form, ":unit") ? chb_unit_name (figure) : NULL;
}

const ChbEventKind chb_melee_event = {
  .key = "melee",
  .champion = N_ ("Grand Champion"),
  .skill = CHB_SKILL_BROADSWORD,
  .rules = &chb_dusk_rules,
  .teams = { &chb_melee_rules, muster, chb_days, &chb_melee_picture, withdraw_absent, send_off },
  .format = &chb_melee_format,
  .forecaster = &chb_melee_forecaster,
  .is_main = TRUE,
  .inspect = inspect,
  .appeals_to = appeals_to,
  .arm = arm,
  .list_stats = list_stats,
  .settle = settle,
  .score_unit = N_ ("a claim of %d in 1000"),
  .score_is_secret = TRUE,
  .describe_figure = describe_figure,
};

static gboolean
check_unfought (const ChbEntrant *entrant, GError **error)
{
  const ChbBout *day_bout = chb_event_team_bout (chb_parent (entrant));

  if (!day_bout)
    return chb_refuse (error, _ ("The teams have not been dealt"));
  return !chb_bout_has_begun (day_bout) || chb_refuse (error, _ ("The day has begun"));
}

ChbKnight *
chb_melee_commander (const ChbEvent *event, ChbTeam team)
{
  ChbKnight *best = CHB_FIND (ChbKnight, chb_campaign_of (event),
                              event->commanders[team == CHB_TEAM_NORTH ? CHB_SIDE_A : CHB_SIDE_B]);

  if (best)
    return best;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      ChbKnight *knight = chb_entrant_person (entrant);

      if (entrant->team == team
          && (!best || chb_knight_seeming_rank (knight) < chb_knight_seeming_rank (best)
              || (chb_knight_seeming_rank (knight) == chb_knight_seeming_rank (best)
                  && knight->renown > best->renown))
          && chb_melee_takes_part (entrant))
        best = knight;
    }
  return best;
}

gboolean
chb_melee_is_in_a_capture (const ChbEntrant *entrant)
{
  CHB_FOREACH_OF (ChbEntrant, captive, chb_entrant_person (entrant))
    if (chb_parent (captive) == chb_parent (entrant) && captive->captor)
      return TRUE;
  return FALSE;
}

gboolean
chb_melee_change_team (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Change Team"));

  if (!check_unfought (entrant, error))
    return FALSE;
  if (chb_melee_is_in_a_capture (entrant))
    return chb_refuse (error, _ ("A capture is recorded for %s. Change that fate first."),
                       chb_shown_name (chb_entrant_person (entrant)));
  CHB_SET (entrant, team, entrant->team == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH);
  return chb_change_commit (change);
}

gboolean
chb_melee_record_fate (ChbEntrant *entrant, const ChbKnight *captor, int breaks, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Record a Fate"));
  const ChbEntrant *taker = chb_entrant_find (chb_parent (entrant), captor);

  if (!check_unfought (entrant, error))
    return FALSE;
  if (captor && (!taker || taker->team == entrant->team))
    return chb_refuse (error, _ ("%s is not on the other team"), chb_shown_name (captor));
  CHB_SET (entrant, captor, chb_id (captor));
  CHB_SET (entrant, breaks, breaks);
  return chb_change_commit (change);
}

gboolean
chb_melee_free_prisoner (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Free a Prisoner"));
  const ChbBout *day_bout = chb_event_team_bout (chb_parent (entrant));

  if (day_bout && chb_bout_is_under_way (day_bout))
    return order_the_marshals (entrant, CHB_MARSHALS_FREE, error) && chb_change_commit (change);
  if (!chb_tournament_check_open (chb_parent (chb_parent (entrant)), error))
    return FALSE;
  if (!day_bout || !entrant->captor)
    return chb_refuse (error, _ ("%s is not a prisoner"), chb_shown_name (chb_entrant_person (entrant)));
  chb_captures_release (chb_entrant_person (entrant), day_bout);
  CHB_SET (entrant, captor, 0);
  if (((const ChbEvent *) chb_parent (entrant))->stage == CHB_STAGE_FINISHED)
    chb_melee_place_again (chb_parent (entrant));
  return chb_change_commit (change);
}

gboolean
chb_melee_name_champion (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Name the Grand Champion"));
  const ChbEvent *event = chb_parent (entrant);
  const ChbTournament *tournament = chb_parent (event);

  if (!chb_tournament_check_open (tournament, error))
    return FALSE;
  if (event->stage != CHB_STAGE_FINISHED)
    return chb_refuse (error, _ ("The event is not over yet."));
  if (entrant->captor || entrant->standing != CHB_STANDING_ENTERED
      || chb_entrant_person (entrant)->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("Only a knight who ended the day free can be Grand Champion"));
  chb_melee_crown (event, chb_entrant_person (entrant));
  chb_wagers_settle (event);
  return chb_change_commit (change);
}

int
chb_melee_count_prisoners (const ChbEvent *event, ChbTeam captors)
{
  int count = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    count += entrant->team != captors && entrant->captor ? 1 : 0;
  return count;
}
