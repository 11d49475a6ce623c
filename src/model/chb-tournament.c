#include "model/chb-tournament.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbTournament, year, "year", INT, NULL), .min = 1, .max = CHB_LAST_YEAR, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbTournament, closed, "closed", BOOL, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbTournament, chb_tournament, .element = "tournament", .section = "tournaments")

ChbTournament *
chb_tournament_for_year (const ChbCampaign *campaign, int year)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (tournament->year == year)
      return tournament;
  return NULL;
}

ChbTournament *
chb_tournament_coming (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->closed)
      return tournament;
  return NULL;
}
