#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"
#include "play/bouts/chb-live-bout.h"

/* One side of a bout: who, his figures, what is amiss, and what the GM can do with him. @live may be NULL.
 */
GtkWidget *chb_bout_card_new (const ChbBout *bout, ChbSide side, const ChbLiveBout *live);
