#include "io/campaign/chb-backups.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "io/campaign/chb-campaign-file.h"

static char *
folder_for (const char *path)
{
  g_autofree char *real = chb_file_resolve (path);

  return g_strconcat (real, ".backups", NULL);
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
is_newest (const char *folder, const GArray *numbers, GBytes *contents)
{
  g_autofree char *path = numbers->len > 0 ? backup_path (folder, g_array_index (numbers, guint, 0)) : NULL;
  g_autoptr (GBytes) newest = path ? chb_file_read (path, g_bytes_get_size (contents), NULL) : NULL;

  return newest && g_bytes_equal (newest, contents);
}

char *
chb_backups_add (const char *path)
{
  g_autofree char *real = chb_file_resolve (path);
  g_autofree char *folder = folder_for (path);
  g_autoptr (GArray) numbers = list_numbers (folder);
  g_autofree char *backup =
      backup_path (folder, numbers->len > 0 ? g_array_index (numbers, guint, 0) + 1 : 1);

  g_autoptr (GBytes) contents =
      g_file_test (real, G_FILE_TEST_IS_REGULAR) ? chb_file_read (real, CHB_CAMPAIGN_SIZE_LIMIT, NULL) : NULL;
  GStatBuf status;

  if (!contents || is_newest (folder, numbers, contents) || g_stat (real, &status) != 0
      || g_mkdir_with_parents (folder, 0777) != 0
      || !g_file_set_contents_full (
          backup, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, (int) (status.st_mode & 0666), NULL))
    return NULL;
  g_utime (backup, &(struct utimbuf){ status.st_atime, status.st_mtime });
  return g_steal_pointer (&backup);
}

void
chb_backups_prune (const char *path)
{
  g_autofree char *folder = folder_for (path);
  g_autoptr (GArray) numbers = list_numbers (folder);

  for (guint i = CHB_BACKUPS_KEPT; i < numbers->len; i++)
    {
      g_autofree char *backup = backup_path (folder, g_array_index (numbers, guint, i));

      g_unlink (backup);
    }
}

char *
chb_backups_find_good (const char *path)
{
  g_autofree char *folder = folder_for (path);
  g_autoptr (GArray) numbers = list_numbers (folder);

  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *backup = backup_path (folder, g_array_index (numbers, guint, i));
      g_autoptr (ChbCampaign) campaign = chb_campaign_load (backup, CHB_READ_QUICKLY, NULL, NULL);

      if (campaign)
        return g_steal_pointer (&backup);
    }
  return NULL;
}
