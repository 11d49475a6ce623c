/* A horse's life: who has owned it, and whom it has carried. A disguised knight could be known by his horse,
 * so whatever ties one to him is left out for a viewer who does not know him. */

#pragma once

#include "model/records/chb-horse.h"
#include "play/people/chb-portraits.h"

typedef struct
{
  const ChbKnight *owner; /* NULL for the outside world */
  ChbDate from, until;    /* 0 for from the first, and for still */
  gboolean is_ransom;     /* he had it towards one */
} ChbTenure;

/* Of ChbTenure, the first owner first. */
GArray *chb_horse_owners (const ChbHorse *horse, const ChbViewer *viewer);
char *chb_tenure_describe (const ChbTenure *self);

/* Of ChbNewsItem, one for each bout that it was ridden in, the oldest first. */
GArray *chb_horse_bouts (const ChbHorse *horse, const ChbViewer *viewer);

/* What keeps it from being ridden today, or ""; the program's own words. */
char *chb_horse_describe_state (const ChbHorse *horse);

ChbMoney chb_horse_worth (const ChbHorse *horse);
