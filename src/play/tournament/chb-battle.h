/* Planning a battle or a chase. It is the only event of a tournament that is marked as a battle, and has one
 * bout. Each act here is one change. */
#pragma once

#include "model/records/chb-entrant.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"

/* The score of a battle that has a winner or is drawn: a ChbDay. {who} and {other} are sides A and B. */
extern const ChbTerm chb_battle_days[];

extern const ChbEventFormat chb_battle_format;

/* Of ChbEvent, in the order that they are held. */
GPtrArray *chb_battles_list (const ChbCampaign *campaign);

/* The system's struct; free it with g_free(). NULL only for a spoilt file, which the audit refuses. */
gpointer chb_battle_read_setup (const ChbEvent *battle, GError **error);

/* With stock forces and no knights. An empty @name gives the system's title. NULL if it is refused. */
ChbEvent *chb_battle_plan (ChbCampaign *campaign, const ChbEventKind *kind, const char *name, ChbDate date,
                           GError **error);

typedef struct
{
  const char *name;
  const char *sides[CHB_N_SIDES];
  const ChbKnight *commanders[CHB_N_SIDES]; /* NULL: a stranger, if one is ever needed */
} ChbBattleNames;

gboolean chb_battle_name (ChbEvent *battle, const ChbBattleNames *names, GError **error);

/* These are refused once it has begun. */
gboolean chb_battle_can_change (const ChbEvent *battle, GError **error);
gboolean chb_battle_set_up (ChbEvent *battle, gconstpointer setup, GError **error);
/* It moves someone who is already there. */
gboolean chb_battle_place (ChbEvent *battle, const ChbKnight *person, ChbSide side, int post, GError **error);
/* Places ChbKnights at the usual post, on alternate sides if there are two. */
gboolean chb_battle_place_all (ChbEvent *battle, const GPtrArray *people, GError **error);
/* All the player characters who are in play, side by side. */
gboolean chb_battle_place_players (ChbEvent *battle, GError **error);
gboolean chb_battle_remove (ChbEntrant *entrant, GError **error);
