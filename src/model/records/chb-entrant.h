/* A person's place in one event. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-knight.h"

typedef enum
{
  CHB_STANDING_ENTERED,
  CHB_STANDING_WITHDRAWN,
  CHB_STANDING_DISQUALIFIED
} ChbStanding;

typedef enum
{
  CHB_TEAM_NONE,
  CHB_TEAM_NORTH,
  CHB_TEAM_SOUTH
} ChbTeam;

extern const ChbTerm chb_standings[], chb_teams[];

CHB_DECLARE_RECORD (ChbEntrant, chb_entrant, ENTRANT)

struct _ChbEntrant
{
  ChbRecord record;

  ChbId person;
  ChbStanding standing;
  int place;          /* 0 until he is out or has won; those who tie share one */
  gboolean owes_roll; /* his improvement roll waits for the table */
  int more_rolls;     /* those that he has earned besides */

  /* In a battle */
  ChbTeam team;
  ChbId captor;
  int breaks; /* the Broken units that he was in */
  int post;   /* in a battle: one of the system's posts */

  /* In the Melee */
  int unit; /* the letter, from 1, that the GM has put him in; 0 leaves him with his following */
  ChbMeleeAim aim;
  ChbId mark; /* the foe whom he seeks, or the friend whom he guards */
};

/* NULL if he is not entered, or @person is NULL. */
ChbEntrant *chb_entrant_find (const ChbEvent *event, const ChbKnight *person);
int chb_entrants_count (const ChbEvent *event);
/* Equals keep their order, and those without a place come first. */
void chb_entrants_sort_by_place (GPtrArray *entrants);
/* Those who have a place, the best first. */
GPtrArray *chb_entrants_by_place (const ChbEvent *event);

ChbKnight *chb_entrant_person (const ChbEntrant *self);
/* In a battle, the north is side A. */
ChbSide chb_entrant_side (const ChbEntrant *self);
/* His number in a battle's transcript. */
int chb_entrant_index (const ChbEntrant *self);
/* The entrant with that number; NULL if there is none. */
ChbEntrant *chb_entrant_at (const ChbEvent *event, int man);
/* His person; NULL likewise. */
ChbKnight *chb_entrant_person_at (const ChbEvent *event, int man);

/* NULL until there is one. */
ChbKnight *chb_event_champion (const ChbEvent *event);
