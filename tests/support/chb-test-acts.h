/* A GM who acts at random. */
#pragma once

#include "support/chb-test-play.h"

/* Does one thing, which is at most one change and may be refused. The campaign must have somebody in it. */
void chb_test_act (ChbCampaign *campaign, ChbRng *rng);
/* One that makes a debt or a ransom, or does something about one. */
void chb_test_deal_at_random (ChbCampaign *campaign, ChbRng *rng);
