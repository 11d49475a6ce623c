/* Delimited text as spreadsheets save it. */
#pragma once

#include <glib.h>

/* As many as a spreadsheet has. */
#define CHB_CSV_MAX_CELLS 16384

typedef enum
{
  CHB_CSV_SOUND,
  CHB_CSV_OPEN_QUOTE, /* a quotation mark without its fellow has swallowed the lines after it */
  CHB_CSV_TOO_WIDE,
} ChbCsvDefect;

typedef struct
{
  int line;         /* on which the row begins */
  GPtrArray *cells; /* of strings */
  ChbCsvDefect defect;
  gboolean has_stray_quote; /* one that is not as RFC 4180 has it, and is taken for text */
  const char *source;       /* where the row begins in the text */
} ChbCsvRow;

/* Holds one row at a time. */
typedef struct _ChbCsvReader ChbCsvReader;

/* @text has "\n" line ends, and must outlive the reader. */
ChbCsvReader *chb_csv_reader_new (const char *text, char delimiter);
/* The next row that is not empty, until the next call; NULL at the end. */
const ChbCsvRow *chb_csv_reader_next (ChbCsvReader *self);
void chb_csv_reader_free (ChbCsvReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbCsvReader, chb_csv_reader_free)

/* Text that a spreadsheet would take for a formula gets an apostrophe, which reading takes off. */
void chb_csv_append_text (GString *out, const char *text);
/* Past that apostrophe, if it has one. */
const char *chb_csv_unguard (const char *text);
