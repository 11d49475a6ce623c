/* An input is a LevelDB's manifest, table and log, with a line of "====" after each of the first two.
 * Checksums keep a fuzzer from their records, so an input that begins with "!" is records: a key, a space and
 * a value to each line. */
#include "chb-fuzz.h"
#include "io/import/chb-roster.h"
#include "support/chb-test-packs.h"

#define DIVIDER "\n====\n"

static void
write_file (const char *folder, const char *name, const void *data, gsize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  CHB_ASSERT_OK (g_file_set_contents_full, path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600);
}

static void
write_files (const char *folder, const uint8_t *data, gsize size)
{
  static const char *const names[] = { "MANIFEST-000002", "000005.ldb", "000006.log" };
  gsize start = 0;

  write_file (folder, "CURRENT", "MANIFEST-000002\n", strlen ("MANIFEST-000002\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (names) && start < size; i++)
    {
      gsize end = start;

      while (end < size
             && (size - end < strlen (DIVIDER) || memcmp (data + end, DIVIDER, strlen (DIVIDER)) != 0))
        end++;
      write_file (folder, names[i], data + start, end - start);
      start = end + strlen (DIVIDER);
    }
}

static void
write_records (const char *folder, const uint8_t *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  leveldb_t *pack = chb_test_pack_open (folder);

  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) parts = g_strsplit (*line, " ", 2);

      if (parts[0])
        chb_test_pack_put (pack, parts[0], parts[1]);
    }
  leveldb_close (pack);
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (folder);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *folder = g_dir_make_tmp ("fuzz-pack-XXXXXX", NULL);
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  if (size > 0 && *data == '!')
    write_records (folder, data, size);
  else
    write_files (folder, data, size);
  chb_roster_read_path (roster, folder);
  remove_folder (folder);
  chb_fuzz_check_roster (roster, folder);
  return 0;
}
