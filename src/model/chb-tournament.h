/* One year's tournament: the parent of its occasions, its entries and its events. */
#pragma once

#include "model/chb-campaign.h"

CHB_DECLARE_RECORD (ChbTournament, chb_tournament, TOURNAMENT)

struct _ChbTournament
{
  ChbRecord record;

  int year;
  gboolean closed;
};

/* Both may return NULL. */
ChbTournament *chb_tournament_for_year (const ChbCampaign *campaign, int year);
/* The first that has not closed. */
ChbTournament *chb_tournament_coming (const ChbCampaign *campaign);
