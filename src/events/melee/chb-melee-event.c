#include "events/melee/chb-melee-event.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/joust/chb-joust-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-teams.h"
#include "events/melee/rules/chb-dusk.h"
#include "events/melee/rules/chb-melee.h"
#include "model/realm/chb-tie.h"
#include "model/records/chb-effect.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-event-parts.h"
#include "play/tournament/chb-registration.h"
#include "rules/contest/chb-transcript.h"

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

gboolean
chb_melee_check_rides (const ChbEntrant *entrant, GError **error)
{
  return chb_melee_takes_part (entrant)
         || chb_refuse (error, _ ("%s is not riding in the Melee"),
                        chb_shown_name (chb_entrant_person (entrant)));
}

gboolean
chb_melee_is_disguised (const ChbEntrant *entrant)
{
  const ChbEntry *entry = chb_entry_find (chb_parent (chb_parent (entrant)), chb_entrant_person (entrant));

  return *chb_entrant_person (entrant)->alias || (entry && *entry->alias);
}

ChbEntrant *
chb_melee_mark (const ChbEntrant *entrant)
{
  ChbEntrant *mark =
      chb_entrant_find (chb_parent (entrant), CHB_FIND (ChbKnight, chb_campaign_of (entrant), entrant->mark));

  return mark && mark != entrant && (mark->team == entrant->team) == (entrant->aim == CHB_MELEE_AIM_GUARD)
             ? mark
             : NULL;
}

/* On the other team. To be seen seeking him would give away a disguise, and to be offered it a secret. */
static const ChbEntrant *
find_rival (const ChbEntrant *entrant)
{
  const ChbKnight *knight = chb_entrant_person (entrant);

  CHB_FOREACH_NEWEST_OF (ChbTie, tie, knight)
    {
      const ChbKnight *other = CHB_FIND (ChbKnight, chb_campaign_of (tie), chb_tie_partner (tie, knight));
      const ChbEntrant *rival = chb_entrant_find (chb_parent (entrant), other);

      if (rival && rival->team != entrant->team && chb_are_rivals (knight, other)
          && chb_melee_takes_part (rival) && !chb_melee_is_disguised (rival)
          && !chb_melee_is_disguised (entrant) && !(tie->secret && knight->player))
        return rival;
    }
  return NULL;
}

/* Without an aim from the GM, an automatic knight seeks his rival, and a player is offered that. */
static void
muster_aim (ChbMelee *melee, int man, const ChbEntrant *entrant)
{
  const ChbEntrant *mark = chb_melee_mark (entrant);

  if (entrant->aim != CHB_MELEE_AIM_UNSAID && (entrant->aim < CHB_MELEE_AIM_FOE || mark))
    melee->aim[man] = entrant->aim;
  else
    {
      mark = find_rival (entrant);
      if (chb_entrant_person (entrant)->player)
        melee->traits[man] |= CHB_TRAIT_UNDECIDED;
      else if (mark)
        melee->aim[man] = CHB_MELEE_AIM_FOE;
    }
  melee->mark[man] = mark ? chb_entrant_index (mark) + 1 : 0;
}

/* Lines under his name would mark a disguised knight as a player character. */
static int
traits_of (const ChbEntrant *entrant, const ChbFighter *fighter)
{
  const ChbKnight *knight = chb_entrant_person (entrant);
  gboolean is_known = !chb_melee_is_disguised (entrant);

  return (entrant->team == CHB_TEAM_SOUTH ? CHB_TRAIT_SOUTH : 0)
         | (chb_melee_is_heavy (knight) ? CHB_TRAIT_HEAVY : 0) | (knight->player ? CHB_TRAIT_PLAYER : 0)
         | (knight->player && is_known ? CHB_TRAIT_TOLD : 0)
         | (is_known && knight->rank == CHB_RANK_EARL ? CHB_TRAIT_EARL : 0)
         | (is_known && knight->rank == CHB_RANK_BARON ? CHB_TRAIT_BARON : 0)
         | (fighter->injury_points >= chb_tables_of (knight)->melee.hurt_from ? CHB_TRAIT_HURT : 0);
}

static void
muster_man (ChbMelee *melee, int man, const ChbEntrant *entrant)
{
  const ChbKnight *knight = chb_entrant_person (entrant), *lord = chb_melee_banner (entrant);
  const ChbEntrant *captor = chb_entrant_find (
      chb_parent (entrant), CHB_FIND (ChbKnight, chb_campaign_of (entrant), entrant->captor));
  int modifier = knight->special - chb_knight_helm_penalty (knight);
  ChbFighter fighter;

  build_fighter (knight, &fighter);
  melee->traits[man] = traits_of (entrant, &fighter);
  melee->eml[man] = CLAMP (chb_fighter_mounted_eml (&fighter, CHB_SKILL_BROADSWORD) + modifier, 1, 999);
  melee->initiative[man] = CLAMP (chb_fighter_eml (&fighter, CHB_SKILL_INITIATIVE) + modifier, 0, 999);
  melee->worth[man] = chb_captive_worth (knight);
  melee->lord[man] = lord ? (int) CHB_ID_SERIAL (chb_id (lord)) : 0;
  melee->breaks[man] = entrant->breaks;
  melee->where[man] = !chb_melee_takes_part (entrant) ? CHB_ABSENT : captor ? CHB_CAPTIVE : CHB_MUSTERED;
  melee->captor[man] = melee->where[man] == CHB_CAPTIVE ? chb_entrant_index (captor) + 1 : 0;
  muster_aim (melee, man, entrant);
}

static ChbContest *
muster (const ChbEvent *event)
{
  ChbMelee *melee = g_new0 (ChbMelee, 1);
  g_autofree int *letters = chb_melee_plan_units (event);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      melee->posted[melee->n_men] = letters[melee->n_men];
      muster_man (melee, melee->n_men++, entrant);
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
honour_rescuers (const ChbBout *day_bout)
{
  g_autoptr (GArray) rescues =
      chb_transcript_pick (chb_melee_phrases, day_bout->transcript, CHB_MELEE_RESCUES);

  for (guint i = 0; i < rescues->len; i++)
    {
      ChbKnight *rescuer =
          chb_entrant_person_at (chb_parent (day_bout), g_array_index (rescues, ChbLine, i).figures.subject);

      if (rescuer)
        CHB_CAUSE (day_bout, rescuer, renown,
                   rescuer->renown + chb_tables_of (day_bout)->melee.rescue_renown);
    }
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
    {
      honour_rescuers (bout);
      keep_commanders (bout);
    }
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
  .teams = { &chb_melee_rules, muster, chb_days, &chb_melee_picture, withdraw_absent, chb_melee_send_off },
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
