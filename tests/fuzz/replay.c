/* Runs a fuzz target without libFuzzer, as a test of each file in the folder that it is given. */
#include "chb-fuzz.h"
#include "support/chb-test-common.h"

static void
replay (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  CHB_ASSERT_OK (g_file_get_contents, path, &data, &size);
  LLVMFuzzerTestOneInput ((const uint8_t *) data, size);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  CHB_ASSERT_OK (dir = g_dir_open, argv[1], 0);
  while ((name = g_dir_read_name (dir)))
    {
      g_autofree char *test = g_strconcat ("/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), replay, g_free);
    }
  return g_test_run ();
}
