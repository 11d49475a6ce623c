/* The framing of a LevelDB's files, looked over before the library sees them. The library allocates whatever
 * a length asks for, and aborts if it cannot; and it takes a log that is cut short for a whole one. The
 * checksums are left to it. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_whole;
  guint64 unpacked; /* in bytes */
  guint64 largest;  /* of the pieces that are read at once */
} ChbLevelDbFraming;

/* A manifest is a log too. */
ChbLevelDbFraming chb_leveldb_check_log (GBytes *log);
ChbLevelDbFraming chb_leveldb_check_table (GBytes *table);
