/* Ransoms in words. */
#pragma once

#include "model/records/chb-ransom.h"
#include "play/chb-viewer.h"

/* "Grand Melee", or "Capture" for one that the GM entered. */
const char *chb_describe_ransom_cause (const ChbRansom *ransom);
/* "Ash (War-horse)", "3 × Jousting lance" */
char *chb_describe_goods (gconstpointer thing, int quantity);

/* "Ash (War-horse) at £3, 15s in coin"; empty if nothing has been paid or pardoned. */
char *chb_describe_ransom_payments (const ChbViewer *viewer, const ChbRansom *ransom);

/* The same, with each thing as @link words it. Only a horse is given its id. */
char *chb_link_ransom_payments (const ChbViewer *viewer, const ChbRansom *ransom,
                                char *(*link) (ChbId id, const char *text));
