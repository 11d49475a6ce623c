/* A checksum keeps most changes to an archive from the readers within, so any other input is packed as XML.
 * Up to three texts between NULs are a sheet, its strings and its styles; the first is tried as an .ods file
 * too. */
#include "chb-fuzz.h"
#include "io/chb-test-workbooks.h"
#include "io/workbook/chb-workbook.h"

static void
import (GBytes *bytes)
{
  chb_fuzz_import ("r.xlsx", g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_bytes_unref (bytes);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  const char *parts[3] = { text->str }, *end = text->str + size;

  if (chb_is_workbook (bytes))
    {
      import (g_steal_pointer (&bytes));
      return 0;
    }
  for (gsize i = 1; i < G_N_ELEMENTS (parts) && strchr (parts[i - 1], '\0') < end; i++)
    parts[i] = strchr (parts[i - 1], '\0') + 1;
  import (chb_test_xlsx (parts[0], parts[1], parts[2]));
  import (chb_test_zip (CHB_ARGV ("content.xml", parts[0]), "", NULL, 0));
  return 0;
}
