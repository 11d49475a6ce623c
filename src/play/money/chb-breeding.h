/* What makes one horse differ from the next. Each comes from the campaign's seed and the horse's id, and is
 * for an open change. */
#pragma once

#include "model/records/chb-horse.h"

/* A horse that belongs to nobody yet: young, and with just the figures of its kind. */
ChbHorse *chb_horse_breed (ChbCampaign *campaign, const ChbGear *kind);
/* Gives it a birth, a sex and a colour, where it has none. */
void chb_horse_fill_in (ChbHorse *self);
/* Moves its figures off those of its kind. */
void chb_horse_vary (ChbHorse *self);
/* The same for all of someone's horses, which become of any working age. */
void chb_stable_vary (const ChbKnight *owner);
