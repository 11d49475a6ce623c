#include "io/campaign/chb-backups.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "io/campaign/chb-campaign-file.h"
#include "io/chb-file-replace.h"

static char *
usual_folder (const char *path)
{
  g_autofree char *real = chb_file_resolve (path);

  return g_strconcat (real, ".backups", NULL);
}

static char *
spare_folder (const char *path)
{
  g_autofree char *real = chb_file_resolve (path);
  g_autofree char *digest = g_compute_checksum_for_string (CHB_DIGEST, real, -1);

  return g_build_filename (g_get_user_state_dir (), "chelebin", "backups", digest, NULL);
}

static char *
backup_path (const char *folder, guint number)
{
  return g_strdup_printf ("%s/%06u.chelebin", folder, number);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) b - (int) *(const guint *) a;
}

/* Whatever else the GM keeps in the folder is left alone. */
static GArray *
list_numbers (const char *folder)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (g_regex_match_simple ("^[0-9]{6,9}\\.chelebin$", name, 0, 0))
      {
        guint number = (guint) g_ascii_strtoull (name, NULL, 10);

        g_array_append_val (numbers, number);
      }
  g_array_sort (numbers, compare_newest_first);
  return numbers;
}

static gboolean
is_newest (const char *folder, const GArray *numbers, const char *path)
{
  g_autofree char *newest = numbers->len > 0 ? backup_path (folder, g_array_index (numbers, guint, 0)) : NULL;

  return newest && chb_files_are_equal (newest, path);
}

/* Sets @backup if it had to make one. */
static gboolean
add_to (const char *folder, int folder_mode, const char *path, char **backup, GError **error)
{
  g_autoptr (GArray) numbers = list_numbers (folder);
  g_autofree char *next = backup_path (folder, numbers->len > 0 ? g_array_index (numbers, guint, 0) + 1 : 1);
  GStatBuf status;

  if (is_newest (folder, numbers, path))
    return TRUE;
  if (g_mkdir_with_parents (folder, folder_mode) != 0 || g_access (folder, R_OK | W_OK | X_OK) != 0)
    return chb_file_fail (folder, errno, error);
  if (!chb_file_create_like (next, path, chb_contents_of_file (path), error))
    return FALSE;
  if (g_stat (path, &status) == 0)
    utimensat (AT_FDCWD, next, (struct timespec[]){ status.st_atim, status.st_mtim }, 0);
  *backup = g_steal_pointer (&next);
  return TRUE;
}

char *
chb_backups_add (const char *path, char **notice)
{
  g_autofree char *usual = usual_folder (path), *spare = spare_folder (path);
  g_autofree char *spare_name = g_filename_display_name (spare);
  g_autoptr (GError) error = NULL;
  char *backup = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;
  if (add_to (usual, 0777, path, &backup, &error))
    return backup;
  g_free (*notice);
  if (add_to (spare, 0700, path, &backup, NULL))
    *notice = g_strdup_printf (_ ("The usual folder cannot be written, so backups are kept in %s\n\n%s"),
                               spare_name, error->message);
  else
    *notice = g_strdup_printf (_ ("No backup could be kept.\n\n%s"), error->message);
  return backup;
}

static void
prune (const char *folder)
{
  g_autoptr (GArray) numbers = list_numbers (folder);

  for (guint i = CHB_BACKUPS_KEPT; i < numbers->len; i++)
    {
      g_autofree char *backup = backup_path (folder, g_array_index (numbers, guint, i));

      g_unlink (backup);
    }
}

void
chb_backups_prune (const char *path)
{
  g_autofree char *usual = usual_folder (path), *spare = spare_folder (path);

  prune (usual);
  prune (spare);
}

static char *
find_good (const char *folder, ChbReadDepth depth)
{
  g_autoptr (GArray) numbers = list_numbers (folder);

  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *backup = backup_path (folder, g_array_index (numbers, guint, i));
      g_autoptr (ChbCampaign) campaign = chb_campaign_load (backup, depth, NULL, NULL);

      if (campaign)
        return g_steal_pointer (&backup);
    }
  return NULL;
}

char *
chb_backups_find_good (const char *path, ChbReadDepth depth)
{
  g_autofree char *usual = usual_folder (path), *spare = spare_folder (path);
  g_autofree char *in_usual = find_good (usual, depth), *in_spare = find_good (spare, depth);

  if (!in_usual || (in_spare && chb_file_stamp (in_spare).modified > chb_file_stamp (in_usual).modified))
    return g_steal_pointer (&in_spare);
  return g_steal_pointer (&in_usual);
}
