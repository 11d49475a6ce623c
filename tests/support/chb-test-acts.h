/* A GM who acts at random. */
#pragma once

#include "support/chb-test-play.h"

/* Does one thing, which is at most one change and may be refused. The campaign must have somebody in it. */
void chb_test_act (ChbCampaign *campaign, ChbRng *rng);
