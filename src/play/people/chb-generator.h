/* Knights and commoners made by the dice. A person's figures come from the campaign's seed and his name. */
#pragma once

#include "model/records/chb-knight.h"

#define CHB_USUAL_KNIGHTS 300
#define CHB_KNIGHTS_TO_A_COMMONER 5

/* What is known of a person beforehand. Whatever is CHB_UNKNOWN is generated to suit the rest. */
#define CHB_UNKNOWN (-1)

typedef struct
{
  const char *name;
  ChbRank rank;
  int attribute[CHB_N_ATTRIBUTES];
  int skill[CHB_N_SKILLS];
  int weight;
  int kit;
  ChbMoney purse;
} ChbPersonDraft;

void chb_person_draft_init (ChbPersonDraft *self, const char *name, ChbRank rank);
/* Within an open change. The caller sees that the name is free. */
ChbKnight *chb_generate_person (ChbCampaign *campaign, const ChbPersonDraft *draft, GError **error);

/* Adds so many more. */
gboolean chb_generate_people (ChbCampaign *campaign, int knights, int commoners, GError **error);
/* An empty @name is generated too. A knight gets a kit that is good enough for the Joust. */
ChbKnight *chb_add_person (ChbCampaign *campaign, const char *name, ChbRank rank, gboolean player,
                           GError **error);
