/* Who rides with whom in the Grand Melee. A knight in disguise belongs to no following there, and a lord in
 * disguise gives his name to no unit. */
#pragma once

#include "model/records/chb-entrant.h"

/* The lord of his following; NULL if he has none. */
ChbKnight *chb_melee_following (const ChbEntrant *entrant);
/* The lord whom a unit of men like him would be named for; may be NULL. */
ChbKnight *chb_melee_banner (const ChbEntrant *entrant);
/* The entrants of his following who are on his team, or just himself. */
GPtrArray *chb_melee_list_following (ChbEntrant *entrant);
gboolean chb_melee_is_heavy (const ChbKnight *knight);
/* For each entrant, the letter from 1 of the unit that he would start in; 0 if he does not ride. */
int *chb_melee_plan_units (const ChbEvent *event);

/* The GM's choice, or else the highest in rank and then in renown. NULL for a team with nobody in it. */
ChbKnight *chb_melee_commander (const ChbEvent *event, ChbTeam team);
int chb_melee_count_prisoners (const ChbEvent *event, ChbTeam captors);
/* As the captive or the captor. That ties him to his team. */
gboolean chb_melee_is_in_a_capture (const ChbEntrant *entrant);

/* These two work within an open change. @people are the entrants' persons, shuffled. */
void chb_melee_deal (ChbEvent *event, const GPtrArray *people);
void chb_melee_deal_latecomer (ChbEntrant *latecomer);

/* The GM's acts, between the deal and the day. Each is one change. */
gboolean chb_melee_check_unfought (const ChbEvent *event, GError **error);
gboolean chb_melee_move (const GPtrArray *entrants, ChbTeam team, GError **error);
gboolean chb_melee_change_team (ChbEntrant *entrant, GError **error);
/* @letter counts from 1, and 0 leaves it to the commander. */
gboolean chb_melee_post (const GPtrArray *entrants, int letter, GError **error);
gboolean chb_melee_appoint (const ChbEntrant *commander, GError **error);
