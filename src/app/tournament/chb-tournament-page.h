#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_TOURNAMENT_PAGE (chb_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbTournamentPage, chb_tournament_page, CHB, TOURNAMENT_PAGE, ChbPage)
