/* What the loser of a duel gives up. Both work within an open change. */
#pragma once

#include "model/records/chb-bout.h"

/* Nothing passes unless the bout was fought and won. Coin that he has not got becomes a debt. */
void chb_stake_settle (ChbBout *bout);
/* After chb_outcome_revert(), which gives back the horse and armour. */
void chb_stake_take_back (ChbBout *bout);
