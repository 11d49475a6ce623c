/* A lord's invitation to his tourney: see chb-happenings.h. These work within an open change. */
#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-tournament.h"

/* Why a lord holds a tourney. */
typedef enum
{
  CHB_FEAST_SEASON,
  CHB_FEAST_SUCCESSION,
  CHB_FEAST_CHILD, /* who has come to the lists */
  CHB_FEAST_TITLE, /* he has won one himself */
  CHB_N_FEASTS
} ChbFeast;

/* If there is a lord to give it, a player character to ask, and room in the calendar. */
void chb_invitation_arise (ChbCampaign *campaign, ChbRng *rng);
/* A Joust on @day, for the lord's following and the player characters. NULL if it is refused. */
ChbTournament *chb_invitation_take (const ChbDeed *invitation, ChbDate day, GError **error);
