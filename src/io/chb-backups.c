#include "io/chb-backups.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "io/chb-files.h"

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

/* A link costs nothing, since a save replaces the file rather than writing into it. Memory sticks have none.
 */
static gboolean
link_or_copy (const char *from, const char *to)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  return link (from, to) == 0 || g_file_copy (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
}

char *
chb_backups_add (const char *path)
{
  g_autofree char *real = chb_file_resolve (path);
  g_autofree char *folder = folder_for (path);
  g_autoptr (GArray) numbers = list_numbers (folder);
  g_autofree char *backup =
      backup_path (folder, numbers->len > 0 ? g_array_index (numbers, guint, 0) + 1 : 1);

  if (!g_file_test (real, G_FILE_TEST_IS_REGULAR) || g_mkdir_with_parents (folder, 0777) != 0)
    return NULL;
  return link_or_copy (real, backup) ? g_steal_pointer (&backup) : NULL;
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
