/* A fuzz target feeds one input to a reader, and aborts if a promise is broken. libFuzzer or replay.c calls
 * it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "io/import/chb-roster.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* An input called @file is refused and changes nothing. Or else it gives a campaign that loads, and to which
 * importing it again, or importing the campaign's own exported roster, makes no difference. */
void chb_fuzz_import (const char *file, const uint8_t *data, size_t size);
/* The same for a roster that has been read from @file. */
void chb_fuzz_check_roster (ChbRoster *roster, const char *file);
