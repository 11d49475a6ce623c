/* For each limit, a file that crosses it. */
#pragma once

#include <unistd.h>

#include "support/chb-test-io.h"

#define MB ((gsize) 1 << 20)
#define ROOT "<campaign version=\"1\" seed=\"1\" today=\"720-01-01\">"
#define ACTOR "{\"name\":\"A\",\"type\":\"character\",\"system\":{\"abilities\":{\"strength\":9},"
#define FIGURES                                                                                              \
  "<attributes strength=\"9\" endurance=\"9\" dexterity=\"9\" agility=\"9\" eyesight=\"9\" "                 \
  "intelligence=\"9\" will=\"9\"/><skills initiative=\"9\" riding=\"9\" lance=\"9\" broadsword=\"9\" "       \
  "mace=\"9\" shield=\"9\" dodge=\"9\" unarmed=\"9\" longbow=\"9\" spear=\"9\" throwing=\"9\" physician=\"9\"/>"

typedef struct
{
  const char *file;
  const char *refusal;
  /* The piece is repeated, with its number in place of an "@". Without one the file is so many empty bytes.
   */
  const char *head, *piece, *tail;
  gsize count;                    /* the least that crosses the limit, or a little more */
  const char *refusal_far_beyond; /* if another limit is then crossed first */
} ChbTestLimit;

static const ChbTestLimit chb_test_limits[] = {
  { "size.chelebin", "larger than this computer’s memory", .count = MB * MB },
  { "zeros.chelebin", "not a Chelebin campaign", .count = 900 * MB },
  { "people.chelebin", "100,000 people", ROOT "<people>",
    "<person id=\"p@\" name=\"A\" rank=\"earl\" kit=\"none\" weight=\"9\">" FIGURES "</person>", "", 100001 },
  { "entrants.chelebin", "4,096 entrants",
    ROOT "<tournaments><tournament id=\"t1\" year=\"720\"><event id=\"v1\" kind=\"joust\">",
    "<entrant id=\"e@\" person=\"p@\"/>", "", 4097 },
  { "nesting.chelebin", "<people> does not belong", ROOT, "<people>", "", 65 },
  { "name.chelebin", "200 characters", ROOT "<people><person id=\"p1\" name=\"", "é", "\">", 201,
    "limit of 4 MB" },
  { "tag.chelebin", "limit of 4 MB", ROOT "<people><person id=\"p1\" name=\"", "n", "\">", 5 * MB },
  { "note.chelebin", "limit of 1 MB", ROOT "<people><person id=\"p1\"><notes>", "n", "</notes>", MB + 1 },
  { "size.csv", "64 MB", .count = 64 * MB + 1 },
  { "people.csv", "100,000 people", "name,STR\n", "@,9\n", "", 100001 },
  { "people.txt", "100,000 people", "", "A@\n", "", 100001 },
  { "name.csv", "200 characters", "name,STR\n", "é", ",9\n", 201 },
  { "note.csv", "limit of 1 MB", "name,notes\nA,", "n", "\n", MB + 1 },
  { "cells.csv", "16,384 cells", "name,STR\nA", ",9", "\n", 16384 },
  { "faults.csv", "first 10,000 faults", "name,STR\n", "@,x\n", "", 10001 },
  { "people.db", "100,000 people", "", ACTOR "\"id\":@}}\n", "", 100001 },
  { "nesting.json", "64 levels", "{\"a\":", "[", "0", 64 },
  { "values.json", "1,000,000 values", "{\"a\":[", "0,", "0]}", 1000000 },
  { "name.json", "200 characters", ACTOR "\"a\":0},\"name\":\"", "é", "\"}", 201 },
  { "note.json", "limit of 1 MB", ACTOR "\"biography\":\"", "n", "\"}}", MB + 1 },
  { "html.json", "64 levels", ACTOR "\"biography\":\"", "<div>", "\"}}", 65, "limit of 1 MB" },
};

static inline gboolean
chb_test_limit_is_campaign (const ChbTestLimit *limit)
{
  return g_str_has_suffix (limit->file, ".chelebin");
}

/* Writes it with @count pieces, or as many as fit in @most bytes. Returns its path. */
static inline const char *
chb_test_limit_write (const ChbTestLimit *limit, gsize count, gsize most)
{
  g_autoptr (GString) text = g_string_new (limit->head);
  g_auto (GStrv) parts = g_strsplit (limit->piece ? limit->piece : "", "@", -1);
  const char *path;

  for (gsize i = 1; limit->piece && i <= count && text->len < most; i++)
    for (char **part = parts; *part; part++)
      {
        g_string_append (text, *part);
        if (part[1])
          g_string_append_printf (text, "%" G_GSIZE_FORMAT, i);
      }
  path = chb_test_write (limit->file, g_string_append (text, limit->piece ? limit->tail : "")->str, -1);
  if (!limit->piece)
    g_assert_no_errno (truncate (path, (off_t) limit->count));
  return path;
}
