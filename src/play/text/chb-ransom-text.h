/* Ransoms in words. Nothing here names a person or quotes the GM's note, so the players may read it. */
#pragma once

#include "model/records/chb-ransom.h"

/* "Grand Melee", or "Capture" for one that the GM entered. */
const char *chb_describe_ransom_cause (const ChbRansom *ransom);
/* "Ash (War-horse)", "3 × Jousting lance" */
char *chb_describe_goods (gconstpointer thing, int quantity);

/* "Ash (War-horse) at £3, 15s in coin", up to the end of @day; empty if nothing was paid or pardoned. */
char *chb_describe_ransom_payments (const ChbRansom *ransom, ChbDate day);
