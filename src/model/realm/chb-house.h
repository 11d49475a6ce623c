/* A family: its name and its arms. Its members are the people who refer to it. */
#pragma once

#include "model/store/chb-campaign.h"

CHB_DECLARE_RECORD (ChbHouse, chb_house, HOUSE)

struct _ChbHouse
{
  ChbRecord record;

  const char *name;
  const char *arms; /* as its head bears them, and as chb_arms_read() reads them */
  ChbId head;
  const char *notes;
};

/* For a GPtrArray of houses. */
int chb_house_compare_names (gconstpointer a, gconstpointer b);
