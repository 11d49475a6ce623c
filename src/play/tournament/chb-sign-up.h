/* What keeps a player character out of a tournament's events, and what can be done about it. */
#pragma once

#include "model/records/chb-entry.h"
#include "model/records/chb-event.h"

typedef enum
{
  CHB_REMEDY_NONE,   /* the advice is all that there is, besides a waiver */
  CHB_REMEDY_MEND,   /* chb_sign_up_mend() does it */
  CHB_REMEDY_BORROW, /* he has too little money */
  CHB_REMEDY_SHOP,   /* something must be chosen and bought */
} ChbRemedy;

typedef struct
{
  ChbRefusal refusal;
  ChbRemedy remedy;
  ChbMoney cost; /* of the purchase that mends it, if one does */
  char *events;  /* the titles of those that it keeps him out of */
  char *advice;  /* a sentence */
} ChbObstacle;

/* Of ChbObstacle: each reason once, over the events that take entries and that he is not in. */
GArray *chb_sign_up_obstacles (const ChbTournament *tournament, const ChbKnight *person);
/* Buys what the @refusals ask for, stows his solid lances, or takes his proof of knighthood. */
gboolean chb_sign_up_mend (ChbKnight *person, guint refusals, GError **error);
/* For a player who cannot be asked without giving a disguise away, as @next is about to be drawn. He buys
 * what he lacks for the main events if he can, and enters all that he then passes for, since he can still
 * withdraw. It is refused if that would leave him out of @next, and @next is a main event. */
gboolean chb_sign_up_unasked (ChbEvent *next, ChbKnight *person, GError **error);
