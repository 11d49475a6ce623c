#include "io/foundry/chb-foundry-folders.h"

#include <string.h>

#include "io/chb-files.h"
#include "io/chb-json.h"
#include "io/foundry/chb-leveldb.h"

#define LARGEST_MANIFEST ((gsize) 4 << 20)

static const char *const manifests[] = { "world.json", "module.json", "system.json", NULL };

/* Foundry 11 turns "actors.db" into "actors", and leaves the old file to go stale beside it. */
static gboolean
add_pack (GPtrArray *packs, const char *folder, const char *relative)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  g_autofree char *stem = g_strndup (path, strlen (path) - (g_str_has_suffix (path, ".db") ? 3 : 0));
  g_autofree char *old = g_strconcat (stem, ".db", NULL);
  const char *pack = chb_leveldb_is_folder (stem)                ? stem
                     : g_file_test (old, G_FILE_TEST_IS_REGULAR) ? old
                                                                 : NULL;

  if (pack && !g_ptr_array_find_with_equal_func (packs, pack, g_str_equal, NULL))
    g_ptr_array_add (packs, g_strdup (pack));
  return pack != NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
add_all_packs (GPtrArray *packs, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (name[0] != '.')
      add_pack (packs, folder, name);
  g_ptr_array_sort (packs, compare_paths);
}

static json_object *
read_manifest (const char *folder)
{
  for (const char *const *name = manifests; *name; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (GBytes) bytes =
          g_file_test (path, G_FILE_TEST_IS_REGULAR) ? chb_file_read (path, LARGEST_MANIFEST, NULL) : NULL;
      ChbJsonReader reader = CHB_JSON_READER_INIT (bytes ? g_bytes_get_data (bytes, NULL) : "");
      int line;

      if (bytes && g_bytes_get_size (bytes) > 0)
        return chb_json_read (&reader, &line, NULL);
    }
  return NULL;
}

/* Returns whether the manifest lists any pack, of whatever kind. */
static gboolean
add_listed_packs (GPtrArray *packs, const char *folder)
{
  static const char *const with_actors[] = { "Actor", "Adventure", NULL };
  g_autoptr (json_object) manifest = read_manifest (folder);
  json_object *listed = chb_json_array (manifest, "packs");

  for (gsize i = 0; i < chb_json_length (listed); i++)
    {
      json_object *pack = json_object_array_get_idx (listed, i);
      const char *path = chb_json_text (pack, "path");
      g_autofree char *usual = g_build_filename ("packs", chb_json_text (pack, "name"), NULL);

      path = *path ? path : usual;
      if (!strstr (path, "..")
          && (g_strv_contains (with_actors, chb_json_text (pack, "type"))
              || g_strv_contains (with_actors, chb_json_text (pack, "entity"))))
        add_pack (packs, folder, path);
    }
  return chb_json_length (listed) > 0;
}

/* A world's compendia are left out, since its own actors are mostly copies of theirs. */
static GPtrArray *
find_in_folder (const char *folder)
{
  g_autoptr (GPtrArray) packs = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *resolved = chb_file_resolve (folder), *name = g_path_get_basename (resolved);
  g_autofree char *within = g_build_filename (folder, "packs", NULL);

  if (chb_leveldb_is_folder (folder))
    g_ptr_array_add (packs, g_strdup (folder));
  else if (g_str_equal (name, "packs"))
    add_all_packs (packs, folder);
  else if (add_pack (packs, folder, g_str_equal (name, "data") ? "actors" : "data/actors")
           || add_listed_packs (packs, folder))
    return g_steal_pointer (&packs);
  else
    add_all_packs (packs, within);
  return packs->len > 0 ? g_steal_pointer (&packs) : NULL;
}

GPtrArray *
chb_foundry_find_packs (const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *folder = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return find_in_folder (path);
  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && (chb_leveldb_is_file_name (name) ? chb_leveldb_is_folder (folder)
                                          : g_strv_contains (manifests, name)))
    return find_in_folder (folder);
  return NULL;
}
