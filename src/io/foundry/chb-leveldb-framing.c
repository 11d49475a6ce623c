#include "io/foundry/chb-leveldb-framing.h"

#include <snappy-c.h>
#include <string.h>

#define LOG_BLOCK 32768
#define FRAGMENT_HEADER 7 /* a checksum of four bytes, a length of two and a type */

#define FOOTER 48
#define MAGIC "\x57\xfb\x80\x8b\x24\x75\x47\xdb"
#define BLOCK_TRAILER 5 /* how it is packed, and a checksum */
/* Snappy's longest copy, of 64 bytes, takes three. */
#define GREATEST_EXPANSION 22
/* An index has some 50 bytes for each 4 kB of its table. */
#define LARGEST_INDEX ((gsize) 32 << 20)

enum
{
  FRAGMENT_FULL = 1,
  FRAGMENT_FIRST,
  FRAGMENT_MIDDLE,
  FRAGMENT_LAST
};

enum
{
  PACKED_NOT,
  PACKED_BY_SNAPPY
};

typedef struct
{
  const guint8 *at, *end;
} Span;

typedef struct
{
  const char *data;
  gsize size, unpacked;
  gboolean is_packed;
} Block;

static void
count (ChbLevelDbFraming *framing, guint64 size)
{
  framing->unpacked += size;
  framing->largest = MAX (framing->largest, size);
}

ChbLevelDbFraming
chb_leveldb_check_log (GBytes *log)
{
  gsize size, at = 0, record = 0;
  const guint8 *data = g_bytes_get_data (log, &size);
  gboolean is_within = FALSE;
  ChbLevelDbFraming framing = { 0 };

  while (at < size)
    {
      gsize room = LOG_BLOCK - at % LOG_BLOCK, length;
      int type;

      if (room < FRAGMENT_HEADER)
        {
          at += room;
          continue;
        }
      if (size - at < FRAGMENT_HEADER)
        return framing;
      length = data[at + 4] + (gsize) data[at + 5] * 256;
      type = data[at + 6];
      if (FRAGMENT_HEADER + length > MIN (room, size - at) || type < FRAGMENT_FULL || type > FRAGMENT_LAST
          || is_within != (type >= FRAGMENT_MIDDLE))
        return framing;
      record = length + (is_within ? record : 0);
      is_within = type == FRAGMENT_FIRST || type == FRAGMENT_MIDDLE;
      if (!is_within)
        count (&framing, record);
      at += FRAGMENT_HEADER + length;
    }
  framing.is_whole = !is_within;
  return framing;
}

/* Seven bits to a byte, the lowest first. */
static gboolean
read_number (Span *span, guint64 *number)
{
  *number = 0;
  for (int shift = 0; shift < 64 && span->at < span->end; shift += 7)
    {
      *number |= (guint64) (*span->at & 0x7F) << shift;
      if (*span->at++ < 0x80)
        return TRUE;
    }
  return FALSE;
}

static gboolean
take (Span *span, guint64 size, Span *part)
{
  if (size > (guint64) (span->end - span->at))
    return FALSE;
  *part = (Span){ span->at, span->at + size };
  span->at += size;
  return TRUE;
}

/* A handle is a block's offset and its size. */
static gboolean
find_block (Span table, Span *handle, Block *block)
{
  guint64 offset, size;
  Span before, body, trailer;

  if (!read_number (handle, &offset) || !read_number (handle, &size) || !take (&table, offset, &before)
      || !take (&table, size, &body) || !take (&table, BLOCK_TRAILER, &trailer))
    return FALSE;
  *block = (Block){ (const char *) body.at, size, size, *trailer.at == PACKED_BY_SNAPPY };
  if (!block->is_packed)
    return *trailer.at == PACKED_NOT;
  return snappy_uncompressed_length (block->data, block->size, &block->unpacked) == SNAPPY_OK
         && block->unpacked <= GREATEST_EXPANSION * block->size;
}

/* Each entry is three lengths, the end of a key and a handle. Offsets into them follow, and their count. */
static gboolean
check_index (ChbLevelDbFraming *framing, Span table, const guint8 *index, gsize size)
{
  guint32 offsets;
  Span entries;

  memcpy (&offsets, index + size - sizeof offsets, sizeof offsets);
  offsets = GUINT32_FROM_LE (offsets);
  if (offsets >= size / sizeof offsets)
    return FALSE;
  entries = (Span){ index, index + size - (offsets + 1) * sizeof offsets };
  while (entries.at < entries.end)
    {
      guint64 shared, key_size, handle_size;
      Span key, handle;
      Block block;

      if (!read_number (&entries, &shared) || !read_number (&entries, &key_size)
          || !read_number (&entries, &handle_size) || !take (&entries, key_size, &key)
          || !take (&entries, handle_size, &handle) || !find_block (table, &handle, &block))
        return FALSE;
      count (framing, block.unpacked);
    }
  return TRUE;
}

ChbLevelDbFraming
chb_leveldb_check_table (GBytes *table)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (table, &size);
  g_autofree char *unpacked = NULL;
  ChbLevelDbFraming framing = { 0 };
  Block filters, index;
  Span body, footer;

  if (size < FOOTER || memcmp (data + size - strlen (MAGIC), MAGIC, strlen (MAGIC)) != 0)
    return framing;
  body = (Span){ data, data + size - FOOTER };
  footer = (Span){ body.end, data + size };
  if (!find_block (body, &footer, &filters) || !find_block (body, &footer, &index)
      || index.unpacked < sizeof (guint32) || index.unpacked > LARGEST_INDEX)
    return framing;
  if (index.is_packed)
    {
      unpacked = g_malloc (index.unpacked);
      if (snappy_uncompress (index.data, index.size, unpacked, &index.unpacked) != SNAPPY_OK)
        return framing;
      index.data = unpacked;
    }
  framing.is_whole = check_index (&framing, body, (const guint8 *) index.data, index.unpacked);
  return framing;
}
