/* A LevelDB, read from a temporary copy: opening one writes to it, and a running Foundry holds its lock. */
#pragma once

#include <glib.h>

#define CHB_PACK_SIZE_LIMIT ((gsize) 256 << 20)

typedef struct _ChbLevelDb ChbLevelDb;

/* Whether a LevelDB has files so named. */
gboolean chb_leveldb_is_file_name (const char *name);
/* Whether it holds one, or what is left of one. */
gboolean chb_leveldb_is_folder (const char *folder);

/* Refuses one that is damaged anywhere, or over the limit. */
ChbLevelDb *chb_leveldb_open (const char *folder, GError **error);
/* Removes the copy. */
void chb_leveldb_close (ChbLevelDb *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbLevelDb, chb_leveldb_close)

/* Of its newest file, in nanoseconds. */
gint64 chb_leveldb_modified (const ChbLevelDb *self);
/* The first key that begins with @prefix and comes after @after, which may be NULL; NULL if there is none. */
char *chb_leveldb_next_key (ChbLevelDb *self, const char *prefix, const char *after);
/* As valid UTF-8; NULL if there is no such key. */
char *chb_leveldb_get (ChbLevelDb *self, const char *key);
