/* The horse fair, which is open from the registration of a Royal tournament until its close. */
#pragma once

#include "model/records/chb-horse.h"

/* These two are for an open change. The fair takes the horses that were last sold, and dealers bring the
 * rest. */
void chb_fair_open (ChbCampaign *campaign);
void chb_fair_close (ChbCampaign *campaign);

/* The day on which it opened; 0 if it is not open. */
ChbDate chb_fair_open_since (const ChbCampaign *campaign);
/* With any that has been sold since it opened. The array holds no references. */
GPtrArray *chb_fair_horses (const ChbCampaign *campaign);
gboolean chb_fair_buy (ChbHorse *horse, ChbKnight *buyer, ChbMoney price, GError **error);
