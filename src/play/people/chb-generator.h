/* Knights and commoners made by the dice. A person's figures come from the campaign's seed and his name. */
#pragma once

#include "base/chb-rng.h"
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
  ChbSex sex;       /* a woman's, if the name has a woman's title */
  ChbDate born;     /* 0 if it is not known; the young are less skilled */
  const char *arms; /* NULL for a coat that nobody has */
  guint namesakes;  /* how many have the name already, so that he is not their twin */
} ChbPersonDraft;

void chb_person_draft_init (ChbPersonDraft *self, const char *name, ChbRank rank);
/* Within an open change. The caller sees that the name is free. */
ChbKnight *chb_generate_person (ChbCampaign *campaign, const ChbPersonDraft *draft, GError **error);

gboolean chb_check_room (const ChbCampaign *campaign, int newcomers, GError **error);

/* Of a knight or a squire. */
ChbSex chb_roll_sex (const ChbCampaign *campaign, ChbRng *rng);
/* An age in days for that rank. Among knights, the young are more common. */
int chb_roll_days_old (const ChbCampaign *campaign, ChbRng *rng, ChbRank rank);
/* @youngest years or more today, and no more than @oldest for the rest of this year. */
int chb_roll_days_between (const ChbCampaign *campaign, ChbRng *rng, int youngest, int oldest);

/* Within an open change: a knight of no house, of whatever rank the dice give. */
ChbKnight *chb_generate_stranger (ChbCampaign *campaign, int days_old, GError **error);
/* Adds so many more, who are of no house and have no liege. */
gboolean chb_generate_people (ChbCampaign *campaign, int knights, int commoners, GError **error);
/* An empty @name is generated too. A knight gets a kit that is good enough for the Joust. */
ChbKnight *chb_add_person (ChbCampaign *campaign, const char *name, ChbRank rank, gboolean player,
                           GError **error);
/* The same, with a ChbSex and an age in years, or CHB_UNKNOWN for either. A woman's title outweighs @sex. */
ChbKnight *chb_add_person_of (ChbCampaign *campaign, const char *name, ChbRank rank, int sex, int age,
                              gboolean player, GError **error);
