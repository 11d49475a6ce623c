/* Packs of Foundry 11 and later, written through LevelDB. */
#pragma once

#include <leveldb/c.h>

#include "support/chb-test-common.h"

/* Makes it if need be, and holds its lock until leveldb_close(). What is put stays in the log. */
leveldb_t *chb_test_pack_open (const char *folder);
/* A NULL @value deletes it. */
void chb_test_pack_put (leveldb_t *pack, const char *key, const char *value);
/* Splits an actor into its records. An item that has no id is given one. */
void chb_test_pack_put_actor (leveldb_t *pack, const char *id, const char *json);
/* Moves all into Snappy tables, and closes it. */
void chb_test_pack_compact (leveldb_t *pack);
/* With @count records of @size bytes, which pack twenty to one. */
void chb_test_pack_write_filler (const char *folder, int count, gsize size, gboolean is_compacted);
/* The path of its largest file whose name has @part. */
char *chb_test_pack_find (const char *folder, const char *part);
