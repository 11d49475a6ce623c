#include "play/tournament/chb-event-runner.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-injury.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-outcome.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"
#include "rules/contest/chb-knockout.h"

static ChbStanding
standing_of (const ChbBout *bout, ChbSide side)
{
  return chb_entrant_find (chb_parent (bout), chb_bout_person (bout, side))->standing;
}

static gboolean
is_absent (const ChbBout *bout, ChbSide side)
{
  return bout->side[side] == 0 || standing_of (bout, side) != CHB_STANDING_ENTERED
         || chb_is_gone_from (chb_parent (bout), chb_bout_person (bout, side));
}

static gboolean
is_last_pairing (const ChbBout *bout)
{
  CHB_FOREACH_OF (ChbBout, other, chb_parent (bout))
    if (other != bout && !chb_bout_has_ended (other) && (other->side[CHB_SIDE_A] || other->side[CHB_SIDE_B]))
      return FALSE;
  return TRUE;
}

/* From his liege, unless that is a player character or has too little; and then from the host. */
static void
borrow (const ChbKnight *person, ChbMoney amount)
{
  ChbCampaign *campaign = chb_campaign_of (person);
  const ChbKnight *liege = CHB_FIND (ChbKnight, campaign, person->liege);
  /* A debt to his liege would tell who a disguised knight is. */
  gboolean liege_lends = liege && liege->state == CHB_STATE_ACTIVE && !liege->player && !*person->alias
                         && chb_knight_balance (liege) >= amount;

  if (amount > 0)
    chb_lend (campaign, liege_lends ? chb_id (liege) : CHB_ACCOUNT_EXCHEQUER, chb_id (person), amount,
              CHB_USUAL_CREDIT_DAYS, "", NULL);
}

/* An automatic contestant buys what he lacks, if that is all he needs. Returns whether he takes part,
 * and notes why not. Whoever @decides for himself does. */
static gboolean
make_ready (ChbBout *bout, ChbSide side, gboolean decides, gboolean has_opponent)
{
  ChbKnight *person = chb_bout_person (bout, side);
  gboolean presses_on = chb_event_kind (chb_parent (bout))->presses_on;
  guint refusals;

  if (!person)
    return FALSE;
  if (standing_of (bout, side) != CHB_STANDING_ENTERED)
    {
      chb_outcome_note (
          bout, side,
          standing_of (bout, side) == CHB_STANDING_WITHDRAWN ? CHB_CODE_WITHDREW : CHB_CODE_DISQUALIFIED, 0);
      return FALSE;
    }

  refusals = chb_refusals_for_bout (chb_parent (bout), person);
  if (presses_on && !chb_open_wounds (person).grievous && (refusals & CHB_BIT (CHB_REFUSAL_UNFIT))
      && is_last_pairing (bout))
    refusals &= ~CHB_BIT (CHB_REFUSAL_UNFIT);
  if (refusals == 0 || (decides && !(refusals & CHB_NEVER_WAIVED)))
    return TRUE;
  if (presses_on && chb_refusals_for_sale (refusals) == refusals)
    {
      if (!has_opponent)
        return TRUE;
      borrow (person, chb_cost_of_mending (person, refusals) - chb_knight_balance (person));
    }
  if (chb_can_mend (person, refusals)
      && (!has_opponent || chb_buy_what_is_missing (person, refusals, bout, NULL)))
    return TRUE;
  chb_outcome_note (bout, side, CHB_CODE_UNREADY, (int) refusals);
  return FALSE;
}

static ChbKnight *
walkover_winner (const ChbBout *bout, const gboolean ready[CHB_N_SIDES])
{
  ChbWalkoverSide sides[CHB_N_SIDES] = { 0 };
  int winner;

  CHB_FOREACH_SIDE (side)
    if (bout->side[side])
      sides[side] = (ChbWalkoverSide){ ready[side], standing_of (bout, side) != CHB_STANDING_DISQUALIFIED,
                                       chb_bout_person (bout, side)->state == CHB_STATE_DEAD,
                                       chb_open_wounds (chb_bout_person (bout, side)).points };
  winner = chb_knockout_walkover (sides, chb_event_is_knockout (chb_parent (bout)) && is_last_pairing (bout));
  return winner >= 0 ? chb_bout_person (bout, (ChbSide) winner) : NULL;
}

static void
seat (ChbBout *bout)
{
  const ChbEventFormat *format = chb_event_format (chb_parent (bout));

  if (format->seat && !chb_bout_is_under_way (bout))
    format->seat (bout);
}

/* Returns whether the bout can be played. If not, it has ended as a walkover. */
static gboolean
muster (ChbBout *bout, guint deciding)
{
  gboolean solo = chb_bout_rules (bout)->solo;
  gboolean ready[CHB_N_SIDES];

  if (chb_bout_is_between_teams (bout))
    return TRUE;
  seat (bout);
  CHB_FOREACH_SIDE (side)
    ready[side] = make_ready (bout, side, (deciding & CHB_BIT (side)) != 0,
                              solo || !is_absent (bout, chb_other (side)));
  if (ready[CHB_SIDE_A] && (solo || ready[CHB_SIDE_B]))
    return TRUE;

  chb_outcome_conclude (bout, solo ? NULL : walkover_winner (bout, ready), CHB_ENDING_WALKOVER);
  return FALSE;
}

static gboolean
kills_someone_starred (const ChbLiveBout *live)
{
  g_autoptr (GPtrArray) dead = chb_live_bout_list_dead (live);

  for (guint i = 0; i < dead->len; i++)
    if (((const ChbKnight *) dead->pdata[i])->starred)
      return TRUE;
  return FALSE;
}

static gboolean
play_out (ChbBout *bout, ChbAttendance attendance, GError **error)
{
  g_autoptr (ChbLiveBout) live = NULL;

  if (chb_bout_is_under_way (bout))
    {
      live = chb_live_bout_resume (bout, error);
      if (!live)
        return FALSE;
      chb_live_bout_set_asked (live, 0);
    }
  else if (muster (bout, 0))
    live = chb_live_bout_begin (bout, 0);
  else
    return TRUE;

  if (attendance == CHB_TABLE_PRESENT && kills_someone_starred (live))
    chb_live_bout_store (live);
  else
    chb_live_bout_accept (live);
  return TRUE;
}

static gboolean
run_bout (ChbBout *bout, ChbAttendance attendance, GError **error)
{
  gboolean asks = attendance == CHB_TABLE_PRESENT && !((const ChbEvent *) chb_parent (bout))->automatic;
  guint players;

  if (chb_bout_has_ended (bout) || (asks && chb_bout_is_under_way (bout)))
    return TRUE;
  seat (bout);
  players = asks ? chb_player_sides (bout) : 0;
  if (players == 0)
    return play_out (bout, attendance, error);
  muster (bout, players);
  return TRUE;
}

static gboolean
check_ready (const ChbBout *bout, GError **error)
{
  if (chb_bout_has_ended (bout))
    return chb_refuse (error, _ ("The bout has ended"));
  return chb_bout_is_ready (bout)
         || chb_refuse (error, "%s",
                        chb_is_held_apart (bout) ? _ ("Its day has not come")
                                                 : _ ("The bout waits for an earlier one"));
}

guint
chb_player_sides (const ChbBout *bout)
{
  guint sides = 0;

  if (chb_bout_is_between_teams (bout))
    CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (bout))
      sides |= entrant->standing == CHB_STANDING_ENTERED && chb_entrant_person (entrant)->player
                       && chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE
                   ? CHB_ASK_PLAYERS
                   : 0;

  CHB_FOREACH_SIDE (side)
    if (bout->side[side] && chb_bout_person (bout, side)->player)
      sides |= CHB_BIT (side);
  return sides;
}

gboolean
chb_run_event (ChbEvent *event, ChbAttendance attendance, ChbRunLength length, ChbBout **waiting,
               GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Run the Event"));
  int round = 0;

  *waiting = NULL;
  if (event->stage == CHB_STAGE_OPEN && !chb_draw (event, CHB_DRAW_RANDOM, error))
    return FALSE;
  /* Bouts stand in the order of their rounds, and those of a new round are added at the end. */
  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      if (chb_bout_has_ended (bout))
        continue;
      if (round != 0 && bout->round != round && (*waiting || length == CHB_RUN_ROUND))
        break;
      /* A pas d'armes goes on another day. */
      if (round != 0 && chb_is_held_apart (event) && !chb_bout_is_ready (bout))
        break;
      round = bout->round;
      if (chb_is_held_apart (event) && !check_ready (bout, error))
        return FALSE;
      if (!run_bout (bout, attendance, error))
        return FALSE;
      if (!chb_bout_has_ended (bout) && !*waiting)
        *waiting = bout;
    }
  return chb_change_commit (change);
}

gboolean
chb_begin_bout (ChbBout *bout, guint asked, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Begin the Bout"));

  if (!check_ready (bout, error))
    return FALSE;
  if (chb_bout_is_under_way (bout))
    return chb_refuse (error, _ ("The bout has already begun"));
  if (muster (bout, chb_player_sides (bout)))
    {
      g_autoptr (ChbLiveBout) live = chb_live_bout_begin (bout, asked);

      chb_live_bout_store (live);
    }
  return chb_change_commit (change);
}

gboolean
chb_play_bout (ChbBout *bout, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Play the Bout"));

  return check_ready (bout, error) && play_out (bout, CHB_TABLE_PRESENT, error) && chb_change_commit (change);
}

gboolean
chb_enter_outcome (ChbBout *bout, ChbKnight *winner, ChbEnding ending, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Enter the Outcome"));

  g_return_val_if_fail (chb_event_is_paired (chb_parent (bout)), FALSE);

  if (!check_ready (bout, error))
    return FALSE;
  if (winner && chb_id (winner) != bout->side[CHB_SIDE_A] && chb_id (winner) != bout->side[CHB_SIDE_B])
    return chb_refuse (error, _ ("%s is not in this bout"), chb_shown_name (winner));
  CHB_SET (bout, ruled, TRUE);
  if (ending == CHB_ENDING_DRAWN && (chb_event_kind (chb_parent (bout))->endings & CHB_BIT (ending)))
    chb_outcome_conclude (bout, NULL, ending);
  else
    chb_outcome_conclude (bout, winner,
                          winner && bout->side[CHB_SIDE_A] && bout->side[CHB_SIDE_B] ? ending
                                                                                     : CHB_ENDING_WALKOVER);
  return chb_change_commit (change);
}

gboolean
chb_enter_score (ChbBout *bout, int score, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Enter the Outcome"));
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));
  const ChbTerm *terms = chb_bout_score_terms (bout);
  int most = terms ? chb_terms_count (terms) - 1 : CHB_MAX_SCORE;

  g_return_val_if_fail (!chb_event_is_paired (chb_parent (bout)), FALSE);

  if (!check_ready (bout, error))
    return FALSE;
  if (score < 0 || score > most)
    return chb_refuse (error, _ ("Choose from 0 to %d"), most);
  CHB_SET (bout, ruled, TRUE);
  CHB_SET (bout, score, score);
  if (chb_bout_is_between_teams (bout) && kind->teams.call_the_roll)
    kind->teams.call_the_roll (bout);
  chb_outcome_conclude (bout, NULL, CHB_ENDING_SCORED);
  return chb_change_commit (change);
}

/* Leaving a challenge after a pass or a round loses it, with whatever is at stake. */
static void
give_up (ChbBout *bout, ChbSide side)
{
  gboolean yields = standing_of (bout, side) == CHB_STANDING_WITHDRAWN;

  chb_outcome_note (bout, side, yields ? CHB_CODE_YIELDED : CHB_CODE_DISQUALIFIED, 0);
  chb_outcome_conclude (bout, chb_bout_person (bout, chb_other (side)),
                        yields ? CHB_ENDING_YIELDED : CHB_ENDING_DECISION);
}

gboolean
chb_set_standing (ChbEvent *event, ChbKnight *person, ChbStanding standing, GError **error)
{
  static const char *const names[] = { N_ ("Reinstatement"), N_ ("Withdrawal"), N_ ("Disqualification") };
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ (names[standing]));
  ChbEntrant *entrant = chb_entrant_find (event, person);
  ChbBout *bout = chb_bouts_latest_of (event, person);
  ChbBout *day_bout = chb_event_kind (event)->teams.send_off ? chb_event_team_bout (event) : NULL;

  if (!chb_tournament_check_open (chb_parent (event), error))
    return FALSE;
  if (!entrant || !(bout || day_bout))
    return chb_refuse (error, _ ("%s is not in the draw"), chb_shown_name (person));
  if (standing != CHB_STANDING_ENTERED && entrant->place == 1)
    return chb_refuse (error, _ ("%s has won the event: set the last bout aside first"),
                       chb_shown_name (person));

  CHB_SET (entrant, standing, standing);
  if (standing != CHB_STANDING_ENTERED && day_bout && chb_bout_is_under_way (day_bout)
      && !chb_event_kind (event)->teams.send_off (entrant, error))
    return FALSE;
  if (standing != CHB_STANDING_ENTERED && bout && chb_bout_is_ready (bout))
    {
      gboolean is_lost = FALSE;

      /* The wounds of the passes that were run are real, though the bout is not finished. */
      if (chb_bout_is_under_way (bout))
        {
          g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);

          if (!live)
            return FALSE;
          is_lost = chb_belongs_to_challenge (event) && !chb_live_bout_is_in_first_step (live);
          chb_live_bout_record (live);
        }
      if (is_lost)
        give_up (bout, bout->side[CHB_SIDE_A] == chb_id (person) ? CHB_SIDE_A : CHB_SIDE_B);
      else
        muster (bout, CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B));
    }
  return chb_change_commit (change);
}
