/* The places that the GM has been to, for Back and Forward. */
#pragma once

#include "model/store/chb-campaign.h"

typedef struct
{
  int page;
  ChbId record; /* 0 for the page as it is */
} ChbPlaceSeen;

typedef enum
{
  CHB_BACK,
  CHB_FORWARD
} ChbWay;

typedef struct _ChbTrail ChbTrail;

ChbTrail *chb_trail_new (void);
void chb_trail_free (ChbTrail *self);
void chb_trail_clear (ChbTrail *self);

/* He has gone from one place to another, so there is no longer a way forward. */
void chb_trail_add (ChbTrail *self, ChbPlaceSeen from, ChbPlaceSeen to);
gboolean chb_trail_leads (const ChbTrail *self, ChbWay way);
/* Moves @place one step, past any whose record has gone. Returns whether there was one. */
gboolean chb_trail_follow (ChbTrail *self, ChbWay way, const ChbCampaign *campaign, ChbPlaceSeen *place);
