/* From a path or from bytes to the reader for that kind of input. */
#include <glib/gi18n-lib.h>

#include "io/chb-files.h"
#include "io/import/chb-decode.h"
#include "io/import/chb-roster-private.h"
#include "io/workbook/chb-workbook.h"

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
name_to_show (const ChbRoster *self, const char *path)
{
  return self->short_paths ? g_filename_display_basename (path) : g_filename_display_name (path);
}

static void
read_file (ChbRoster *self, const char *path)
{
  g_autofree char *file = name_to_show (self, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  /* A file may be named both by itself and by its folder. */
  if (self->has_given_up || !g_hash_table_add (self->paths, chb_file_resolve (path)))
    return;
  bytes = chb_file_read (path, CHB_IMPORT_SIZE_LIMIT, &error);
  self->file_modified = chb_file_stamp (path).modified;
  self->path = path;
  if (bytes)
    chb_roster_read_bytes (self, file, bytes);
  else
    g_ptr_array_add (self->faults, g_strdup (error->message));
  self->file_modified = 0;
  self->path = NULL;
}

/* Returns whether it is an input. */
static gboolean
read_in_folder (ChbRoster *self, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *file = name_to_show (self, path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    chb_roster_remark (self, file, 0, _ ("A folder within the folder is not read"));
  else if (!matches ("\\.(csv|tsv|txt|json|db|xls[xm]?|ods)$", name)
           || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    chb_roster_remark (self, file, 0, _ ("This is no roster or Foundry file, and is ignored"));
  else
    {
      read_file (self, path);
      return TRUE;
    }
  return FALSE;
}

static void
read_folder (ChbRoster *self, const char *path, GDir *dir)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *shown = name_to_show (self, path);
  gboolean found = FALSE;
  const char *name;

  while ((name = g_dir_read_name (dir)))
    {
      /* Hidden files, and those that office programs keep beside an open one. */
      if (name[0] != '.' && name[0] != '~')
        g_ptr_array_add (names, g_strdup (name));
    }
  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len; i++)
    found |= read_in_folder (self, path, names->pdata[i]);

  if (!found)
    chb_roster_fault (
        self, shown, 0,
        _ ("The folder holds no roster (.csv, .tsv, .txt, .xlsx, .ods) or Foundry file (.json, .db)"));
}

void
chb_roster_read_path (ChbRoster *self, const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  if (chb_roster_read_packs (self, path))
    return;
  if (dir)
    read_folder (self, path, dir);
  else
    read_file (self, path);
}

void
chb_roster_read_bytes (ChbRoster *self, const char *file, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const char *guess;
  int line;

  if (g_bytes_get_size (bytes) > CHB_IMPORT_SIZE_LIMIT)
    {
      chb_roster_fault (self, file, 0, _ ("The text is over the limit of 64 MB"));
      return;
    }
  if (chb_is_workbook (bytes))
    {
      chb_roster_read_workbook (self, file, bytes);
      return;
    }
  text = chb_decode_text (bytes, &guess, &line, &error);
  if (!text)
    {
      chb_roster_fault (self, file, line, "%s", error->message);
      return;
    }
  if (guess)
    chb_roster_remark (self, file, 0, _ ("Read as %s. If the accents look wrong, save it as UTF-8."), guess);

  file = chb_roster_keep (self, file);
  /* A roster's title may be in brackets too. */
  if (matches ("^[\\s\\[]*+(\\{\\s*([\"'}/]|$)|\\]\\s*$)", text) || matches ("\\.(json|db)$", file))
    chb_roster_read_foundry (self, file, text);
  else if (matches ("^\\s*<([?!]|(html|table|campaign)\\b)", text))
    chb_roster_fault (
        self, file, 0,
        _ ("This is XML or a web page, not a roster. A roster is saved as CSV, .xlsx or .ods."));
  else
    chb_roster_read_delimited (self, file, text);
}

void
chb_roster_read_text (ChbRoster *self, const char *file, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  chb_roster_read_bytes (self, file, bytes);
}
