/* A pas d'armes. On each of its days every comer meets whichever holder stands, and only the next meeting has
 * a bout. A bout's round is its day. Each act here is one change. */
#pragma once

#include "play/challenge/chb-challenge.h"

#define CHB_PAS_HOLDERS CHB_TEAM_NORTH
#define CHB_PAS_COMERS CHB_TEAM_SOUTH

extern const ChbEventFormat chb_pas_format;

typedef struct
{
  const char *name; /* empty for the usual one */
  ChbChallengeTerms terms;
  int days;
  ChbMoney prize; /* from the first holder's purse */
  const ChbKnight *holder;
  int comers; /* by lot, from the knights who could fight on those terms */
  gboolean players_come;
} ChbPasPlan;

/* NULL if it is refused. */
ChbEvent *chb_pas_plan (ChbCampaign *campaign, const ChbPasPlan *plan, GError **error);
/* Behind the other holders or comers, at any time until it is over. */
gboolean chb_pas_add (ChbEvent *pas, const ChbKnight *person, ChbTeam team, GError **error);
/* Before it has begun, and never the last of either. */
gboolean chb_pas_remove (ChbEntrant *entrant, GError **error);

/* Of the bouts between two that an entrant has fought, in any event. */
typedef struct
{
  int meetings, wins, lances;
} ChbPasTally;

ChbPasTally chb_pas_tally (const ChbEntrant *entrant);
/* Of ChbEntrant. Comers stand by wins, then by lances broken, then as they came. */
GPtrArray *chb_pas_list (const ChbEvent *pas, ChbTeam team);
/* The day of the first meeting. The calendar has the day of the next. */
ChbDate chb_pas_first_day (const ChbEvent *pas);
