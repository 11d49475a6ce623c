#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbTournamentPage, chb_tournament_page, CHB, TOURNAMENT_PAGE, ChbPage)
