#include "io/foundry/chb-leveldb.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <leveldb/c.h>
#include <string.h>

#include "base/chb-error.h"
#include "io/chb-files.h"
#include "io/foundry/chb-leveldb-framing.h"

/* The library holds several copies of a write or a block at once. */
#define LARGEST_PIECE ((gsize) 100 << 20)
/* To copy a database while Foundry is writing to it. */
#define ATTEMPTS 3

#define CONTENTS "CURRENT|MANIFEST-\\d+|\\d{6,}\\.(log|ldb|sst)"

struct _ChbLevelDb
{
  char *copy;
  gint64 modified;
  leveldb_t *db;
  leveldb_readoptions_t *reading;
  leveldb_iterator_t *iterator;
};

static gboolean
matches (const char *pattern, const char *name)
{
  return g_regex_match_simple (pattern, name, G_REGEX_RAW, 0);
}

gboolean
chb_leveldb_is_file_name (const char *name)
{
  return matches ("^(" CONTENTS "|LOCK|LOG|LOG\\.old)$", name);
}

static GPtrArray *
list_files (const char *folder, const char *pattern)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (g_regex_match (regex, name, 0, NULL))
      g_ptr_array_add (names, g_strdup (name));
  return names;
}

gboolean
chb_leveldb_is_folder (const char *folder)
{
  g_autoptr (GPtrArray) telling = list_files (folder, "^(MANIFEST-\\d+|\\d{6,}\\.ldb)$");
  g_autoptr (GPtrArray) all = list_files (folder, "^(" CONTENTS ")$");

  return telling->len > 0
         || (all->len > 1 && g_ptr_array_find_with_equal_func (all, "CURRENT", g_str_equal, NULL));
}

static gboolean
refuse_damage (const char *cause, GError **error)
{
  return chb_invalid (error, _ ("The pack is damaged (%s). Use a backup, or Foundry’s Export Data."), cause);
}

static gboolean
refuse_size (GError **error)
{
  return chb_invalid (error, _ ("The pack is over the limit of 256 MB, unpacked"));
}

/* Takes the library's @message, which may be NULL. */
static gboolean
check (ChbLevelDb *self, char *message, GError **error)
{
  g_autofree char *folder = g_strconcat (self->copy, "/", NULL), *valid = NULL;
  g_autoptr (GString) cause = g_string_new (message);

  if (!message)
    return TRUE;
  leveldb_free (message);
  g_string_replace (cause, folder, "", 0);
  valid = g_utf8_make_valid (cause->str, -1);
  return refuse_damage (valid, error);
}

/* Changes whenever one of its files does. @size gets theirs. */
static char *
take_stock (ChbLevelDb *self, const char *folder, guint64 *size)
{
  g_autoptr (GPtrArray) names = list_files (folder, "^(" CONTENTS ")$");
  GString *stock = g_string_new (NULL);

  *size = 0;
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, names->pdata[i], NULL);
      ChbStamp stamp = chb_file_stamp (path);

      g_string_append_printf (stock, "%s %" G_GUINT64_FORMAT " %" G_GINT64_FORMAT "\n", path, stamp.size,
                              stamp.modified);
      self->modified = MAX (self->modified, stamp.modified);
      *size += stamp.size;
    }
  return g_string_free (stock, FALSE);
}

static gboolean
copy_file (ChbLevelDb *self, const char *folder, const char *name, guint64 *unpacked, GError **error)
{
  g_autofree char *from = g_build_filename (folder, name, NULL);
  g_autofree char *to = g_build_filename (self->copy, name, NULL);
  g_autofree char *cut = g_strdup_printf (_ ("%s is cut short or garbled"), name);
  gboolean is_table = matches ("\\.(ldb|sst)$", name);
  g_autoptr (GBytes) bytes = NULL;
  ChbLevelDbFraming framing = { .is_whole = TRUE };

  if (!g_file_test (from, G_FILE_TEST_IS_REGULAR))
    return refuse_damage (cut, error);
  if (!(bytes = chb_file_read (from, CHB_PACK_SIZE_LIMIT, error)))
    return FALSE;
  if (!g_str_equal (name, "CURRENT"))
    framing = is_table ? chb_leveldb_check_table (bytes) : chb_leveldb_check_log (bytes);
  /* Foundry may have left a table half written. If it is in use, the library will miss it. */
  if (!framing.is_whole)
    return is_table || refuse_damage (cut, error);
  *unpacked += framing.unpacked;
  if (*unpacked > CHB_PACK_SIZE_LIMIT)
    return refuse_size (error);
  if (framing.largest > LARGEST_PIECE)
    return chb_invalid (error, _ ("A single entry of the pack is over the limit of 100 MB"));
  return g_file_set_contents_full (to, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static void
empty_copy (ChbLevelDb *self)
{
  g_autoptr (GPtrArray) names = list_files (self->copy, "");

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (self->copy, names->pdata[i], NULL);

      g_unlink (path);
    }
}

static gboolean
copy_files (ChbLevelDb *self, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) names = list_files (folder, "^(" CONTENTS ")$");
  guint64 unpacked = 0;

  empty_copy (self);
  if (!g_ptr_array_find_with_equal_func (names, "CURRENT", g_str_equal, NULL))
    return chb_invalid (error, _ ("The pack lacks its file CURRENT. All of a pack’s folder is needed."));
  for (guint i = 0; i < names->len; i++)
    if (!copy_file (self, folder, names->pdata[i], &unpacked, error))
      return FALSE;
  return TRUE;
}

static gboolean
copy_at_rest (ChbLevelDb *self, const char *folder, GError **error)
{
  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      guint64 size;
      g_autofree char *before = take_stock (self, folder, &size), *after = NULL;
      gboolean is_copied =
          size > CHB_PACK_SIZE_LIMIT ? refuse_size (error) : copy_files (self, folder, error);

      after = take_stock (self, folder, &size);
      if (g_str_equal (before, after))
        return is_copied;
      g_clear_error (error);
    }
  return chb_invalid (error, _ ("Foundry is writing to the pack. Try again in a moment."));
}

/* Unless it is paranoid, the library passes over a record whose checksum is wrong. */
static gboolean
open_copy (ChbLevelDb *self, GError **error)
{
  leveldb_options_t *options = leveldb_options_create ();
  char *message = NULL;

  leveldb_options_set_paranoid_checks (options, TRUE);
  leveldb_options_set_compression (options, leveldb_no_compression);
  self->db = leveldb_open (options, self->copy, &message);
  leveldb_options_destroy (options);
  return check (self, message, error);
}

static gboolean
verify (ChbLevelDb *self, GError **error)
{
  char *message = NULL;

  self->iterator = leveldb_create_iterator (self->db, self->reading);
  leveldb_iter_seek_to_first (self->iterator);
  while (leveldb_iter_valid (self->iterator))
    leveldb_iter_next (self->iterator);
  leveldb_iter_get_error (self->iterator, &message);
  return check (self, message, error);
}

ChbLevelDb *
chb_leveldb_open (const char *folder, GError **error)
{
  g_autoptr (ChbLevelDb) self = g_new0 (ChbLevelDb, 1);

  self->reading = leveldb_readoptions_create ();
  leveldb_readoptions_set_verify_checksums (self->reading, TRUE);
  self->copy = g_dir_make_tmp ("chelebin-pack-XXXXXX", error);
  if (!self->copy || !copy_at_rest (self, folder, error) || !open_copy (self, error) || !verify (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
chb_leveldb_close (ChbLevelDb *self)
{
  g_clear_pointer (&self->iterator, leveldb_iter_destroy);
  g_clear_pointer (&self->db, leveldb_close);
  leveldb_readoptions_destroy (self->reading);
  if (self->copy)
    {
      empty_copy (self);
      g_rmdir (self->copy);
    }
  g_free (self->copy);
  g_free (self);
}

gint64
chb_leveldb_modified (const ChbLevelDb *self)
{
  return self->modified;
}

char *
chb_leveldb_next_key (ChbLevelDb *self, const char *prefix, const char *after)
{
  /* The key that follows another is the same with a NUL. */
  leveldb_iter_seek (self->iterator, after ? after : prefix, after ? strlen (after) + 1 : strlen (prefix));
  for (; leveldb_iter_valid (self->iterator); leveldb_iter_next (self->iterator))
    {
      gsize length;
      const char *key = leveldb_iter_key (self->iterator, &length);

      if (length < strlen (prefix) || memcmp (key, prefix, strlen (prefix)) != 0)
        break;
      if (!memchr (key, '\0', length))
        return g_strndup (key, length);
    }
  return NULL;
}

char *
chb_leveldb_get (ChbLevelDb *self, const char *key)
{
  char *message = NULL, *text;
  gsize length;
  char *value = leveldb_get (self->db, self->reading, key, strlen (key), &length, &message);

  /* Every block has been verified, so an error is as good as no value. */
  leveldb_free (message);
  text = value ? g_utf8_make_valid (value, (gssize) length) : NULL;
  leveldb_free (value);
  return text;
}
