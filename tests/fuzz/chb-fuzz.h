/* A fuzz target feeds one input to a reader, and aborts if a promise is broken. libFuzzer or replay.c calls
 * it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
