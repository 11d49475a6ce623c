#include "support/chb-test-packs.h"

#include "io/chb-files.h"
#include "io/chb-json.h"

leveldb_t *
chb_test_pack_open (const char *folder)
{
  leveldb_options_t *options = leveldb_options_create ();
  char *message = NULL;
  leveldb_t *pack;

  g_mkdir_with_parents (folder, 0700);
  leveldb_options_set_create_if_missing (options, TRUE);
  pack = leveldb_open (options, folder, &message);
  leveldb_options_destroy (options);
  g_assert_cmpstr (message, ==, NULL);
  return pack;
}

void
chb_test_pack_put (leveldb_t *pack, const char *key, const char *value)
{
  leveldb_writeoptions_t *options = leveldb_writeoptions_create ();
  char *message = NULL;

  if (value)
    leveldb_put (pack, options, key, strlen (key), value, strlen (value), &message);
  else
    leveldb_delete (pack, options, key, strlen (key), &message);
  leveldb_writeoptions_destroy (options);
  g_assert_cmpstr (message, ==, NULL);
}

void
chb_test_pack_put_actor (leveldb_t *pack, const char *id, const char *json)
{
  g_autoptr (json_object) actor = json_tokener_parse (json);
  g_autofree char *actor_key = g_strconcat ("!actors!", id, NULL);
  json_object *items = chb_json_array (actor, "items");

  g_assert_nonnull (actor);
  json_object_object_add (actor, "_id", json_object_new_string (id));
  for (gsize i = 0; i < chb_json_length (items); i++)
    {
      json_object *item = json_object_array_get_idx (items, i);
      g_autofree char *own = *chb_json_text (item, "_id") ? g_strdup (chb_json_text (item, "_id"))
                                                          : g_strdup_printf ("item%012u", (guint) i);
      g_autofree char *key = g_strconcat ("!actors.items!", id, ".", own, NULL);

      json_object_object_add (item, "_id", json_object_new_string (own));
      chb_test_pack_put (pack, key, chb_json_to_string (item));
      json_object_array_put_idx (items, i, json_object_new_string (own));
    }
  chb_test_pack_put (pack, actor_key, chb_json_to_string (actor));
}

void
chb_test_pack_compact (leveldb_t *pack)
{
  leveldb_compact_range (pack, NULL, 0, NULL, 0);
  leveldb_close (pack);
}

void
chb_test_pack_write_filler (const char *folder, int count, gsize size, gboolean is_compacted)
{
  g_autofree char *filler = g_strnfill (size, ' ');
  leveldb_t *pack = chb_test_pack_open (folder);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *key = g_strdup_printf ("!actors!%016d", i);

      chb_test_pack_put (pack, key, filler);
    }
  if (is_compacted)
    chb_test_pack_compact (pack);
  else
    leveldb_close (pack);
}

char *
chb_test_pack_find (const char *folder, const char *part)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *found = NULL;
  const char *name;

  while ((name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (strstr (name, part) && (!found || chb_file_stamp (path).size > chb_file_stamp (found).size))
        {
          g_free (found);
          found = g_steal_pointer (&path);
        }
    }
  g_assert_nonnull (found);
  return found;
}
