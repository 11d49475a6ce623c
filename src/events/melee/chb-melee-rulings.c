#include "events/melee/chb-melee-rulings.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-honours.h"
#include "events/melee/chb-melee-teams.h"
#include "model/records/chb-effect.h"
#include "play/bouts/chb-live-bout.h"
#include "play/chb-rivals.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-wagers.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-registration.h"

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

/* NULL if it is refused. */
static ChbBout *
find_day (const ChbEntrant *entrant, GError **error)
{
  ChbBout *day_bout = chb_event_team_bout (chb_parent (entrant));

  if (!chb_tournament_check_open (chb_parent (chb_parent (entrant)), error))
    return NULL;
  if (!day_bout)
    chb_refuse (error, _ ("The teams have not been dealt"));
  return day_bout;
}

static gboolean
check_not_over (const ChbBout *day_bout, GError **error)
{
  return !chb_bout_has_ended (day_bout) || chb_refuse (error, _ ("The day is over"));
}

/* The entrant of @other, who must ride, with @entrant or else against him. NULL if it is refused. */
static ChbEntrant *
find_other (const ChbEntrant *entrant, const ChbKnight *other, gboolean is_friend, GError **error)
{
  ChbEntrant *found = chb_entrant_find (chb_parent (entrant), other);

  if (!other || (is_friend && found == entrant))
    chb_refuse (error, _ ("Choose another knight"));
  else if (!found || (found->team == entrant->team) != is_friend)
    chb_refuse (error, is_friend ? _ ("%s is not on the same team") : _ ("%s is not on the other team"),
                chb_shown_name (other));
  else if (chb_melee_check_rides (found, error))
    return found;
  return NULL;
}

static gboolean
check_on_the_field (const ChbLiveBout *live, const ChbEntrant *entrant, gboolean may_be_captive,
                    GError **error)
{
  int where = ((const ChbMelee *) chb_live_bout_state_now (live))->where[chb_entrant_index (entrant)];

  if (where == CHB_ABSENT)
    return chb_refuse (error, _ ("%s is not riding in the Melee"),
                       chb_shown_name (chb_entrant_person (entrant)));
  return may_be_captive || where != CHB_CAPTIVE
         || chb_refuse (error, _ ("%s is a prisoner"), chb_shown_name (chb_entrant_person (entrant)));
}

/* Adds it to the present turn, and plays on with the questions of those who are @asked. */
static gboolean
give_order (ChbLiveBout *live, ChbOrderKind kind, const ChbEntrant *entrant, const ChbEntrant *other,
            guint asked, GError **error)
{
  ChbMelee *day;
  int vacant = 0;

  if (!check_on_the_field (live, entrant, kind != CHB_ORDER_ENCOUNTER, error)
      || !check_on_the_field (live, other, kind == CHB_ORDER_CAPTURE || other == entrant, error))
    return FALSE;
  day = (ChbMelee *) chb_live_bout_reopen_step (live);
  while (vacant < CHB_N_ORDERS && day->orders[vacant].kind != CHB_ORDER_NONE)
    vacant++;
  if (vacant == CHB_N_ORDERS)
    return chb_refuse (error, _ ("One turn takes at most %d rulings"), CHB_N_ORDERS);
  day->orders[vacant] =
      (ChbMeleeOrder){ kind, chb_entrant_index (entrant), chb_entrant_index (other), entrant->aim };
  chb_live_bout_set_asked (live, asked);
  chb_live_bout_store (live);
  return TRUE;
}

static gboolean
order_in_the_day (ChbBout *day_bout, ChbOrderKind kind, const ChbEntrant *entrant, const ChbEntrant *other,
                  GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (day_bout, error);

  return live && give_order (live, kind, entrant, other, live->asked, error);
}

/* NULL if that day left him none that stands. */
static ChbRansom *
find_ransom (const ChbEntrant *captive, const ChbBout *day_bout)
{
  CHB_FOREACH_NEWEST_OF (ChbRansom, ransom, chb_entrant_person (captive))
    if (captive->captor && ransom->captive == captive->person && ransom->cause == chb_id (day_bout))
      return ransom;
  return NULL;
}

static gboolean
hand_on (ChbRansom *ransom, const ChbBout *day_bout, ChbKnight *captor, GError **error)
{
  ChbKnight *before = chb_ransom_captor (ransom);
  int renown = chb_tables_of (ransom)->melee.captor_renown;

  if (ransom->paid > 0 || ransom->across)
    return chb_refuse (error, _ ("The ransom of %s has been paid or traded, in whole or in part"),
                       chb_shown_name (chb_ransom_captive (ransom)));
  CHB_CAUSE (day_bout, before, renown, before->renown - renown);
  CHB_CAUSE (day_bout, captor, renown, captor->renown + renown);
  chb_ties_withdraw (ransom);
  CHB_SET (ransom, captor, chb_id (captor));
  /* The automatic trade at the horns did not have the new captor's word. */
  CHB_SET (ransom, traded, ransom->traded && !captor->player);
  chb_rivals_note_capture (ransom);
  return TRUE;
}

static gboolean
capture_after_the_day (ChbEntrant *entrant, const ChbBout *day_bout, ChbKnight *captor, GError **error)
{
  ChbRansom *ransom = find_ransom (entrant, day_bout);
  const ChbEvent *event = chb_parent (entrant);

  if (entrant->place == 1)
    return chb_refuse (error, _ ("%s is Grand Champion: name another first"),
                       chb_shown_name (chb_entrant_person (entrant)));
  if (entrant->captor == chb_id (captor))
    return TRUE;
  if (ransom && !hand_on (ransom, day_bout, captor, error))
    return FALSE;
  if (!ransom)
    chb_melee_take_prisoner (day_bout, chb_entrant_person (entrant), captor);
  CHB_CAUSE (day_bout, entrant, captor, chb_id (captor));
  if (event->stage == CHB_STAGE_FINISHED)
    chb_melee_place_again (event);
  return TRUE;
}

gboolean
chb_melee_set_aim (ChbEntrant *entrant, ChbMeleeAim aim, const ChbKnight *mark, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Choose an Aim"));
  gboolean has_mark = aim == CHB_MELEE_AIM_FOE || aim == CHB_MELEE_AIM_GUARD;
  ChbBout *day_bout = find_day (entrant, error);
  const ChbEntrant *other = entrant;

  if (!day_bout || !check_not_over (day_bout, error) || !chb_melee_check_rides (entrant, error))
    return FALSE;
  if (has_mark)
    other = find_other (entrant, mark, aim == CHB_MELEE_AIM_GUARD, error);
  if (!other)
    return FALSE;
  CHB_SET (entrant, aim, aim);
  CHB_SET (entrant, mark, has_mark ? other->person : 0);
  return (!chb_bout_is_under_way (day_bout)
          || order_in_the_day (day_bout, CHB_ORDER_AIM, entrant, other, error))
         && chb_change_commit (change);
}

gboolean
chb_melee_arrange (ChbEntrant *entrant, const ChbKnight *foe, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Arrange an Encounter"));
  g_autoptr (ChbLiveBout) live = NULL;
  ChbBout *day_bout = find_day (entrant, error);
  const ChbEntrant *other;

  if (!day_bout || !check_not_over (day_bout, error) || !chb_melee_check_rides (entrant, error))
    return FALSE;
  other = find_other (entrant, foe, FALSE, error);
  if (!other)
    return FALSE;
  if (chb_bout_is_under_way (day_bout))
    return order_in_the_day (day_bout, CHB_ORDER_ENCOUNTER, entrant, other, error)
           && chb_change_commit (change);
  /* With both teams asked it stops at the first roll, so they meet in the first turn. */
  live = chb_live_bout_begin (day_bout, CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B) | CHB_ASK_PLAYERS);
  return give_order (live, CHB_ORDER_ENCOUNTER, entrant, other,
                     chb_player_sides (day_bout) | CHB_ASK_BY_SETTING, error)
         && chb_change_commit (change);
}

gboolean
chb_melee_name_captor (ChbEntrant *entrant, ChbKnight *captor, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Name the Captor"));
  ChbBout *day_bout = find_day (entrant, error);
  const ChbEntrant *other =
      day_bout && chb_melee_check_rides (entrant, error) ? find_other (entrant, captor, FALSE, error) : NULL;

  if (!other)
    return FALSE;
  if (chb_bout_has_ended (day_bout))
    return capture_after_the_day (entrant, day_bout, captor, error) && chb_change_commit (change);
  if (chb_bout_is_under_way (day_bout))
    return order_in_the_day (day_bout, CHB_ORDER_CAPTURE, entrant, other, error)
           && chb_change_commit (change);
  return chb_melee_record_fate (entrant, captor, entrant->breaks, error) && chb_change_commit (change);
}

ChbMeleeAim
chb_melee_read_aim (const ChbEntrant *entrant, const ChbMelee *day, const ChbKnight **mark)
{
  const ChbEntrant *other = chb_melee_mark (entrant);
  ChbMeleeAim aim = entrant->aim;
  int man = chb_entrant_index (entrant);
  gboolean is_ordered = FALSE;

  for (int i = 0; day && i < CHB_N_ORDERS; i++)
    is_ordered |= day->orders[i].kind == CHB_ORDER_AIM && day->orders[i].man == man;
  if (day && !is_ordered)
    {
      aim = day->aim[man];
      other = chb_entrant_at (chb_parent (entrant), day->mark[man] - 1);
    }
  *mark = other && aim >= CHB_MELEE_AIM_FOE ? chb_entrant_person (other) : NULL;
  return aim >= CHB_MELEE_AIM_FOE && !other ? CHB_MELEE_AIM_UNSAID : aim;
}

gboolean
chb_melee_send_off (const ChbEntrant *entrant, GError **error)
{
  return order_the_marshals (entrant, CHB_MARSHALS_SEND_OFF, error);
}

gboolean
chb_melee_record_fate (ChbEntrant *entrant, const ChbKnight *captor, int breaks, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Record a Fate"));
  const ChbEntrant *taker = chb_entrant_find (chb_parent (entrant), captor);

  if (!chb_melee_check_unfought (chb_parent (entrant), error))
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
