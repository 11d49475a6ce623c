/* The actors of a pack of Foundry 11 or later. An actor lists the ids of its items and effects, and each of
 * those is a record of its own, under a key such as "!actors.items!ACTOR.ITEM". */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/chb-files.h"
#include "io/foundry/chb-foundry-folders.h"
#include "io/foundry/chb-foundry.h"
#include "io/foundry/chb-leveldb.h"

typedef struct
{
  ChbRoster *roster;
  const char *file;
  ChbLevelDb *db;
  int count;           /* of the documents so far; it stands for a line in messages */
  gsize read;          /* bytes, in all */
  gsize bytes, values; /* of the actor in hand, which is held to the limits of a file of its own */
} Pack;

static json_object *
read_record (Pack *self, const char *key, GError **error)
{
  g_autofree char *text = chb_leveldb_get (self->db, key), *shown = NULL;
  ChbJsonReader reader = CHB_JSON_READER_INIT (text ? text : "");
  g_autoptr (json_object) record = NULL;
  g_autoptr (GError) fault = NULL;
  gsize length = strlen (reader.rest);
  int line;

  for (const char *p = reader.rest; *p; p++)
    self->values += *p == ',' || *p == '{' || *p == '[' ? 1 : 0;
  self->bytes += length;
  self->read += length;
  if (self->read > CHB_PACK_SIZE_LIMIT)
    chb_invalid (&fault, _ ("The pack is over the limit of 256 MB, unpacked"));
  else if (self->bytes > CHB_IMPORT_SIZE_LIMIT)
    chb_invalid (&fault, _ ("The text is over the limit of 64 MB"));
  else if (self->values > CHB_MOST_JSON_VALUES)
    chb_invalid (&fault, _ ("The document is over the limit of 1,000,000 values"));
  else if ((record = chb_json_read (&reader, &line, &fault)) && *reader.rest == '\0')
    return g_steal_pointer (&record);
  shown = chb_text_excerpt (key);
  chb_invalid (error, "%s: %s", chb_text_isolate (shown),
               fault  ? fault->message
               : text ? _ ("The record is not one JSON document")
                      : _ ("The pack lacks this record, which the actor lists"));
  return NULL;
}

/* Puts the records in place of their ids. @level and @ids are such as "actors.items" and "ACTOR.ITEM". */
static gboolean
embed (Pack *self, json_object *document, const char *level, const char *ids, GError **error)
{
  for (const char *const *member = chb_foundry_embedded (level); *member; member++)
    {
      json_object *array = chb_json_array (document, *member);
      g_autofree char *inner_level = g_strconcat (level, ".", *member, NULL);

      for (gsize i = 0; i < chb_json_length (array); i++)
        {
          const char *id = chb_json_as_text (json_object_array_get_idx (array, i));
          g_autofree char *inner_ids = g_strconcat (ids, ".", id, NULL);
          g_autofree char *key = g_strconcat ("!", inner_level, "!", inner_ids, NULL);
          json_object *record;

          if (*id == '\0')
            continue;
          if (!(record = read_record (self, key, error)))
            return FALSE;
          json_object_array_put_idx (array, i, record);
          if (!embed (self, record, inner_level, inner_ids, error))
            return FALSE;
        }
    }
  return TRUE;
}

static char *
folder_of (Pack *self, json_object *document)
{
  g_autofree char *key = g_strconcat ("!folders!", chb_json_text (document, "folder"), NULL);
  g_autoptr (json_object) folder = *chb_json_text (document, "folder") ? read_record (self, key, NULL) : NULL;

  return chb_text_excerpt (chb_json_text (folder, "name"));
}

/* An actor that is not chosen is not put together, so its faults keep nobody else out. */
static void
read_entry (Pack *self, const char *level, const char *key)
{
  const char *id = strchr (key + 1, '!') + 1;
  g_autoptr (GError) error = NULL;
  g_autoptr (json_object) document = NULL;
  g_autofree char *folder = NULL, *name = NULL;

  self->count++;
  self->bytes = self->values = 0;
  if (!(document = read_record (self, key, &error)))
    {
      chb_roster_fault (self->roster, self->file, self->count, "%s", error->message);
      return;
    }
  if (!*chb_json_text (document, "_id"))
    chb_foundry_set_text (document, "_id", id);
  folder = folder_of (self, document);
  name = chb_text_excerpt (chb_json_text (document, "name"));
  if (g_str_equal (level, "actors")
      && !chb_foundry_is_chosen (self->roster, document, chb_json_text (document, "_id"),
                                 *folder ? folder : self->file))
    return;
  if (embed (self, document, level, id, &error))
    chb_foundry_read_document (self->roster, self->file, self->count, document, NULL);
  else
    chb_roster_fault (self->roster, self->file, self->count, "%s, %s", chb_text_isolate (name),
                      error->message);
}

static void
read_level (Pack *self, const char *level)
{
  g_autofree char *prefix = g_strconcat ("!", level, "!", NULL);
  g_autofree char *key = chb_leveldb_next_key (self->db, prefix, NULL);

  while (key && !self->roster->has_given_up && self->read <= CHB_PACK_SIZE_LIMIT)
    {
      g_autofree char *done = key;

      read_entry (self, level, done);
      key = chb_leveldb_next_key (self->db, prefix, done);
    }
}

static const char *
name_to_show (ChbRoster *roster, const char *path)
{
  g_autofree char *name =
      roster->short_paths ? g_filename_display_basename (path) : g_filename_display_name (path);

  return chb_roster_keep (roster, name);
}

static void
read_pack (ChbRoster *roster, const char *folder)
{
  g_autofree char *within = g_build_filename (folder, "CURRENT", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChbLevelDb) db = chb_leveldb_open (folder, &error);
  Pack self = { roster, name_to_show (roster, folder), db };

  if (!db)
    {
      chb_roster_fault (roster, self.file, 0, "%s", error->message);
      return;
    }
  roster->path = within;
  roster->file_modified = chb_leveldb_modified (db);
  read_level (&self, "actors");
  read_level (&self, "adventures");
  roster->path = NULL;
  roster->file_modified = 0;
  if (self.count == 0)
    chb_roster_remark (roster, self.file, 0, _ ("There is nobody in it"));
}

gboolean
chb_roster_read_packs (ChbRoster *self, const char *path)
{
  g_autoptr (GPtrArray) packs = chb_foundry_find_packs (path);

  if (packs && packs->len == 0)
    chb_roster_fault (self, name_to_show (self, path), 0, _ ("It has no pack of actors"));
  for (guint i = 0; packs && i < packs->len && !self->has_given_up; i++)
    if (!g_file_test (packs->pdata[i], G_FILE_TEST_IS_DIR))
      chb_roster_read_path (self, packs->pdata[i]);
    /* A pack may be named by each of its files. */
    else if (g_hash_table_add (self->paths, chb_file_resolve (packs->pdata[i])))
      read_pack (self, packs->pdata[i]);
  return packs != NULL;
}
