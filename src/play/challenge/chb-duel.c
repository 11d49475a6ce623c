#include "play/challenge/chb-duel.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-effect.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-outcome.h"
#include "play/bouts/chb-table-play.h"
#include "play/challenge/chb-stakes.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-event-runner.h"

const ChbTerm chb_strangers[] = {
  { "bandit", N_ ("Someone new: a bandit") },
  { "knight", N_ ("Someone new: a knight errant") },
  { "champion", N_ ("Someone new: a champion") },
  { NULL, NULL },
};

static gboolean
admit_late (ChbEvent *event, const ChbKnight *person, GError **error)
{
  return chb_refuse (error, _ ("A duel is between two"));
}

static void
advance (ChbBout *bout)
{
  const struct ChbDuelFigures *figures = &chb_tables_of (bout)->duels;
  ChbKnight *winner = chb_bout_winner (bout), *loser = chb_bout_loser (bout);

  if (bout->ending == CHB_ENDING_REFUSED)
    CHB_CAUSE (bout, loser, renown, loser->renown - figures->refusal_cost);
  else if (winner && chb_bout_was_fought (bout))
    CHB_CAUSE (bout, winner, renown,
               winner->renown + (loser->renown > winner->renown ? figures->upset_renown : figures->renown));
  chb_stake_settle (bout);
  chb_challenge_finish (bout);
}

static GPtrArray *
dependents (const ChbBout *bout)
{
  return g_ptr_array_new ();
}

static char *
round_name (const ChbEvent *event, int round)
{
  return chb_date_describe_day (chb_event_date (event));
}

static gboolean
audit (const ChbEvent *event, GError **error)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (bout->voided == (bout == CHB_FIRST_OF (ChbBout, event)) || chb_entrants_count (event) != CHB_N_SIDES)
      return chb_invalid (error, _ ("A duel is between two"));
  return chb_challenge_audit (event, error);
}

const ChbEventFormat chb_duel_format = {
  NULL, admit_late, chb_challenge_day_has_come, advance, chb_challenge_reopen, dependents, round_name, audit
};

gboolean
chb_event_is_duel (const ChbEvent *event)
{
  return chb_event_format (event) == &chb_duel_format;
}

ChbBout *
chb_duel_issue (const ChbKnight *challenger, const ChbKnight *challenged, const ChbChallengeTerms *terms,
                GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (challenger), _ ("Challenge"));
  ChbEvent *duel;
  ChbBout *bout;

  if (challenger == challenged)
    {
      chb_refuse (error, _ ("A duel needs two different people, and %s is named twice"),
                  chb_shown_name (challenger));
      return NULL;
    }
  duel = chb_challenge_add (chb_campaign_of (challenger), &chb_duel_format, _ ("Duel"), terms, error);
  if (!duel || !chb_challenge_check_fighter (duel, challenger, error)
      || !chb_challenge_check_fighter (duel, challenged, error))
    return NULL;
  chb_challenge_enter (duel, challenger, CHB_TEAM_NONE);
  chb_challenge_enter (duel, challenged, CHB_TEAM_NONE);
  bout = chb_challenge_add_bout (duel, 1, 0, chb_id (challenger), chb_id (challenged));
  chb_change_commit (change);
  return bout;
}

gboolean
chb_duel_refuse (ChbBout *bout, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Refuse the Challenge"));
  ChbEvent *duel = chb_parent (bout);
  ChbTournament *holder = chb_parent (duel);

  if (!chb_event_is_duel (duel) || bout->voided)
    return chb_refuse (error, _ ("Only a duel can be refused"));
  if (!chb_challenge_can_change (duel, error))
    return FALSE;
  chb_challenge_set_day (duel, chb_campaign_of (bout)->today);
  CHB_SET (holder, year, chb_date_year (chb_campaign_of (bout)->today));
  chb_outcome_conclude (bout, chb_bout_person (bout, CHB_SIDE_A), CHB_ENDING_REFUSED);
  return chb_change_commit (change);
}

ChbBout *
chb_duel_fight_today (const ChbKnight *challenger, const ChbKnight *challenged,
                      const ChbChallengeTerms *terms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (challenger), _ ("Challenge"));
  ChbChallengeTerms today = { terms->terms, terms->stake, chb_campaign_of (challenger)->today };
  ChbBout *bout = chb_duel_issue (challenger, challenged, &today, error);

  if (!bout || !chb_begin_bout (bout, 0, error) || !chb_table_accept (bout, error))
    return NULL;
  chb_change_commit (change);
  return bout;
}

ChbKnight *
chb_duel_make_stranger (ChbCampaign *campaign, ChbStranger kind, const char *name, GError **error)
{
  static const ChbRank ranks[CHB_N_STRANGERS] = { CHB_RANK_COMMONER, CHB_RANK_LANDLESS, CHB_RANK_LANDLESS };
  static const ChbKit kits[CHB_N_STRANGERS] = { CHB_KIT_POOR, CHB_KIT_BACHELOR, CHB_KIT_WEALTHY };
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Person"));
  ChbKnight *stranger = chb_add_person (campaign, name, ranks[kind], FALSE, error);

  if (!stranger)
    return NULL;
  chb_equip (stranger, kits[kind]);
  CHB_SET (stranger, state, CHB_STATE_RETIRED);
  for (ChbSkill skill = 0; kind == CHB_STRANGER_CHAMPION && skill <= CHB_SKILL_UNARMED; skill++)
    CHB_SET (stranger, skill[skill],
             stranger->skill[skill] + chb_campaign_tables (campaign)->duels.champion_bonus);
  chb_change_commit (change);
  return stranger;
}
