#include "chb-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  chb_fuzz_import ("a.db", data, size);
  return 0;
}
