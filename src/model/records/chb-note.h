/* The GM's own words, on a day of the calendar or about a bout. The players never see them. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbNote, chb_note, NOTE)

struct _ChbNote
{
  ChbRecord record;

  ChbDate date;
  const char *text;
  gboolean reminds; /* time stops on its day */
  ChbId bout;
};
