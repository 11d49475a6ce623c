/* A duel or a pas d'armes beside its bout: the terms, the odds or the result, and who holds and who comes. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_CHALLENGE_PANEL (chb_challenge_panel_get_type ())
G_DECLARE_FINAL_TYPE (ChbChallengePanel, chb_challenge_panel, CHB, CHALLENGE_PANEL, ChbPage)

/* The bout that is in view. */
void chb_challenge_panel_set_bout (ChbChallengePanel *self, gconstpointer bout);
