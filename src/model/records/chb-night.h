/* The end of a game night. */
#pragma once

#include "model/store/chb-campaign.h"

/* A moment in a campaign, finer than its date: the last serial number that each ledger had given. */
typedef struct
{
  ChbDate date;
  int deeds, injuries, ransoms, transfers;
} ChbMark;

CHB_DECLARE_RECORD (ChbNight, chb_night, NIGHT)

struct _ChbNight
{
  ChbRecord record;

  ChbMark mark;
};

ChbMark chb_mark_now (const ChbCampaign *campaign);
