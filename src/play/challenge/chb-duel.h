/* A duel between two people. Each act here is one change. */
#pragma once

#include "play/challenge/chb-challenge.h"

extern const ChbEventFormat chb_duel_format;

gboolean chb_event_is_duel (const ChbEvent *event);

/* Returns its bout, or NULL if those terms cannot be fought. */
ChbBout *chb_duel_issue (const ChbKnight *challenger, const ChbKnight *challenged,
                         const ChbChallengeTerms *terms, GError **error);
/* The challenged will not fight, which costs him renown. */
gboolean chb_duel_refuse (ChbBout *bout, GError **error);
/* Issues one and plays it out today, with nobody at the table. */
ChbBout *chb_duel_fight_today (const ChbKnight *challenger, const ChbKnight *challenged,
                               const ChbChallengeTerms *terms, GError **error);

typedef enum
{
  CHB_STRANGER_BANDIT,
  CHB_STRANGER_KNIGHT,
  CHB_STRANGER_CHAMPION,
  CHB_N_STRANGERS
} ChbStranger;

extern const ChbTerm chb_strangers[];

/* An opponent made on the spot, with a generated name if @name is empty. He joins the roster as retired, and
 * so enters no tournament. */
ChbKnight *chb_duel_make_stranger (ChbCampaign *campaign, ChbStranger kind, const char *name, GError **error);
