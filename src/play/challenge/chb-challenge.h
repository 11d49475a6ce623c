/* What duels and pas d'armes share. Each is the only event of a tournament that is held apart, and has a day
 * on the calendar. Side A of a bout is the challenger or the comer. */
#pragma once

#include "model/records/chb-entrant.h"
#include "model/records/chb-weapon.h"
#include "play/bouts/chb-event-kind.h"

typedef struct
{
  ChbDuelTerms terms; /* 0 courses are the rules' usual number */
  ChbStake stake;     /* the matter may be NULL */
  ChbDate date;
} ChbChallengeTerms;

/* Whether he could fight on its terms, as far as can be told today. */
gboolean chb_challenge_check_fighter (const ChbEvent *challenge, const ChbKnight *person, GError **error);
/* What he draws on foot, or NULL. His tourney sword stands for a broadsword, which is sharp with arms of war;
 * he then takes it before a mace that he has not chosen and uses less well. */
ChbWeapon *chb_challenge_weapon (const ChbEvent *challenge, const ChbKnight *person);
/* Until the first pass or round of its first bout is over. */
gboolean chb_challenge_can_change (const ChbEvent *challenge, GError **error);
/* One change. The wagers on it are returned. */
gboolean chb_challenge_change_terms (ChbEvent *challenge, const ChbChallengeTerms *terms, GError **error);

/* One change, until its first pass or round is over: what he takes for a fight on foot. */
gboolean chb_challenge_choose_weapon (const ChbEntrant *entrant, gpointer weapon, GError **error);

/* For the formats, within an open change. */

/* With nobody in it yet. NULL if it is refused. */
ChbEvent *chb_challenge_add (ChbCampaign *campaign, const ChbEventFormat *format, const char *name,
                             const ChbChallengeTerms *terms, GError **error);
ChbEntrant *chb_challenge_enter (ChbEvent *challenge, const ChbKnight *person, ChbTeam team);
ChbBout *chb_challenge_add_bout (ChbEvent *challenge, int round, int slot, ChbId challenger, ChbId defender);
void chb_challenge_set_day (const ChbEvent *challenge, ChbDate day);
void chb_challenge_finish (const ChbBout *last);
void chb_challenge_reopen (ChbBout *bout);
gboolean chb_challenge_day_has_come (const ChbBout *bout);
gboolean chb_challenge_audit (const ChbEvent *challenge, GError **error);
