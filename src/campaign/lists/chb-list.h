/* The one description of a list's columns. The command line, the window and the reports each pick the columns
 * that they show by their keys. */

#pragma once

#include "play/chb-viewer.h"

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  ChbDate first; /* of the days that it covers */
  int year;      /* dates are written without this one */
  gboolean is_printed;
  gpointer data; /* for a page's own columns */
} ChbListContext;

/* Of all days, as the rows stand now. */
#define CHB_LIST_CONTEXT(campaign, viewer) ((ChbListContext){ (campaign), (viewer) })
/* The tournament at whose close the rows stand; NULL for now. Such rows are copies: see chb-ledger-as-of.h.
 */
#define CHB_LIST_CLOSED(context) chb_viewer_closed ((context)->viewer, (context)->campaign)

typedef struct
{
  const char *title; /* untranslated; a column that is only for scripts has none */
  int width;         /* natural, in characters on the screen; 0 is for a name or a sentence */

  /* The cell is the text, or else the number as a value of its type, or else the record's field that has the
   * key as its name. Beside a text, the number gives only the order. */
  char *(*text) (gconstpointer item, const ChbListContext *context);
  const char *key;
  gint64 (*number) (gconstpointer item, const ChbListContext *context);
  ChbFieldType type;
  const ChbTerm *terms;

  gboolean may_be_null; /* for scripts: an empty text, no date or a negative number does not apply */
  gboolean is_array;    /* for scripts: the text is words with spaces between, and in JSON an array */

  /* Without this, only the GM sees the cell, or sorts or searches by it. */
  gboolean (*is_seen) (gconstpointer item, const ChbListContext *context);

  /* Optional, on the screen. An id is a link by itself. */
  ChbId (*link) (gconstpointer item, const ChbListContext *context);
  GCompareFunc compare;
  gboolean is_markup;
  gboolean with_arms; /* the item is a person, a house or a fief, whose shield goes before the text */

  /* Optional, on paper. */
  int share;             /* of the width that the other columns leave; 0 takes just what it needs */
  gboolean says_private; /* where it is not seen */
  gboolean omits_zero;

  const ChbField *field; /* chb_list_pick() fills this in */
} ChbListColumn;

/* Each defines a column's function that is one expression of the item, which @declaration names, and of
 * "context". */
#define CHB_CELL(Type, name, declaration, value)                                                             \
  static Type name (gconstpointer item_, const ChbListContext *context)                                      \
  {                                                                                                          \
    declaration = item_;                                                                                     \
    return (value);                                                                                          \
  }
#define CHB_TEXT_CELL(...) CHB_CELL (char *, __VA_ARGS__)
#define CHB_NUMBER_CELL(...) CHB_CELL (gint64, __VA_ARGS__)
#define CHB_LINK_CELL(...) CHB_CELL (ChbId, __VA_ARGS__)
#define CHB_SEEN_IF(...) CHB_CELL (gboolean, __VA_ARGS__)

gboolean chb_list_is_public (gconstpointer item, const ChbListContext *context);
#define CHB_PUBLIC .is_seen = chb_list_is_public

typedef struct
{
  ChbKind kind;                 /* of the items, if they are records */
  const ChbListColumn *columns; /* ends with a NULL key */
  /* Optional: the items, if they are not just all the records of the kind. */
  GPtrArray *(*gather) (const ChbCampaign *campaign);
  /* Optional: whether the viewer may know of a row at all. */
  gboolean (*is_seen) (gconstpointer item, const ChbListContext *context);
} ChbList;

GPtrArray *chb_list_gather (const ChbList *self, const ChbCampaign *campaign);
/* A zero-terminated array of ChbListColumn. @keys are separated by spaces, and "id" and any field's name are
 * keys too. */
GArray *chb_list_pick (const ChbList *self, const char *keys);

gboolean chb_list_column_is_seen (const ChbListColumn *self, gconstpointer item,
                                  const ChbListContext *context);
/* Whether it is an amount or a count, which stands to the right. */
gboolean chb_list_column_is_figure (const ChbListColumn *self);
/* Its number or its field, whoever is looking. */
ChbValue chb_list_column_value (const ChbListColumn *self, gconstpointer item, const ChbListContext *context);
/* The cell in words; empty if the viewer may not see it. */
char *chb_list_column_text (const ChbListColumn *self, gconstpointer item, const ChbListContext *context);

/* For text functions: a name, with a cross for the dead. On paper, a person goes by the one that he had when
 * @record, which may be NULL, came about. */
char *chb_list_name (const ChbListContext *context, gconstpointer record, ChbId id);
