/* The end of a game night. */
#pragma once

#include "model/store/chb-campaign.h"

/* A moment in a campaign, finer than its date: the last serial number that each ledger had given. */
typedef struct
{
  ChbDate date;
  int deeds, injuries, ransoms, transfers;
} ChbMark;

/* For a struct with a ChbMark called "mark": all of it but the date. */
#define CHB_MARK_FIELDS(Struct)                                                                              \
  CHB_NUMBER (Struct, mark.deeds, "deeds", NULL, 0, CHB_LAST_SERIAL),                                        \
      CHB_NUMBER (Struct, mark.injuries, "injuries", NULL, 0, CHB_LAST_SERIAL),                              \
      CHB_NUMBER (Struct, mark.ransoms, "ransoms", NULL, 0, CHB_LAST_SERIAL),                                \
      CHB_NUMBER (Struct, mark.transfers, "transfers", NULL, 0, CHB_LAST_SERIAL)

CHB_DECLARE_RECORD (ChbNight, chb_night, NIGHT)

struct _ChbNight
{
  ChbRecord record;

  ChbMark mark;
  const char *title; /* optional, and never secret. Its few lines are the ChbNote that refers to it */
};

ChbMark chb_mark_now (const ChbCampaign *campaign);
/* Within an open change: sets @mark, which is a member of @record, to now. */
void chb_mark_set_to_now (gpointer record, const ChbMark *mark);
/* Negative if @a is the earlier. */
int chb_mark_compare (const ChbMark *a, const ChbMark *b);

/* From 0; NULL for the night that is being played. */
ChbNight *chb_night_nth (const ChbCampaign *campaign, guint number);
/* The number of the night that is being played if the one before it ended today, and otherwise 0. It places a
 * record that no mark counts, where the date alone would not. */
int chb_night_begun_today (const ChbCampaign *campaign);
