/* A report as content: plain text and shields in blocks, with no layout. It holds no record, so it outlives
 * changes to the campaign. Builders ask its viewer about every person, which is how it keeps secrets. */
#pragma once

#include "campaign/lists/chb-list.h"
#include "drawing/chb-ink.h"
#include "drawing/chb-tree.h"
#include "play/chb-viewer.h"
#include "play/people/chb-heraldry.h"

typedef enum
{
  CHB_BLOCK_TITLE,  /* text and a line beneath, perhaps between a shield and a portrait */
  CHB_BLOCK_HONOUR, /* a framed name, shield and portrait, with a line above and one beneath */
  CHB_BLOCK_HEADING,
  CHB_BLOCK_SUBHEADING,
  CHB_BLOCK_PARAGRAPH,
  CHB_BLOCK_NOTE, /* a paragraph in small italics */
  CHB_BLOCK_ITEM, /* a paragraph of a list, and then its number, which is "" for a bullet */
  CHB_BLOCK_TABLE,
  CHB_BLOCK_NAMES,   /* many to a line, each with a remark, under a caption that is the first item */
  CHB_BLOCK_ROLL,    /* shields, each with a name and two lines beneath */
  CHB_BLOCK_FIGURES, /* a row of boxes, each with a caption, a large figure and a remark */
  CHB_BLOCK_TREE,
  CHB_BLOCK_MAP,     /* a map or a bout's picture, with a line beneath */
  CHB_BLOCK_HANDOUT, /* a sealed paper that fills a page, with two parties' shields */
  CHB_BLOCK_NEW_PAGE,
} ChbBlockType;

/* The texts of such a paper. With one party, the second's name is "". */
typedef enum
{
  CHB_HANDOUT_TITLE,
  CHB_HANDOUT_FIRST_PART,
  CHB_HANDOUT_SECOND_PART,
  CHB_HANDOUT_FIRST_NAME,
  CHB_HANDOUT_SECOND_NAME,
  CHB_HANDOUT_WORDING,
  CHB_HANDOUT_DATING,
  CHB_HANDOUT_LEGEND, /* of the first party's seal */
} ChbHandoutText;

typedef enum
{
  CHB_CELLS_TEXT,
  CHB_CELLS_NUMBER,
  CHB_CELLS_MONEY,      /* pounds, shillings and pence each stand under their like */
  CHB_CELLS_BEARER,     /* after the row's shield */
  CHB_CELLS_PORTRAYED,  /* after the row's portrait */
  CHB_CELLS_KEY_NUMBER, /* the one that is looked for, in bold */
} ChbCells;

typedef struct
{
  const char *title; /* untranslated; NULL ends the list */
  int share;         /* of the width that is left; 0 for just as much as it needs */
  ChbCells cells;
} ChbDocumentColumn;

typedef enum
{
  CHB_EMPHASIS_ITALIC = 1 << 0,
  CHB_EMPHASIS_BOLD = 1 << 1,
} ChbTextEmphasis;

/* Some bytes of one of a block's texts. Spans may overlap. Paper shows those of paragraphs only. */
typedef struct
{
  guint text, start, end;
  guint emphasis;
  const char *link; /* the anchor that it leads to on a web page, or NULL. It lasts as long as the document */
} ChbTextSpan;

typedef struct
{
  ChbBlockType type;
  GPtrArray *texts;     /* in a table, a list of names or a roll, row after row */
  GArray *bearings;     /* of ChbBearing: one for each row, or none */
  GPtrArray *portraits; /* likewise, as the codes of drawing/chb-image.h */
  guint n_columns;
  GArray *spans; /* of ChbTextSpan; NULL if there are none */
  int depth;     /* of an item: the lists around its own */

  /* A title with an anchor opens a page of a book. Both last as long as the document. */
  const char *anchor;
  const char *tab; /* its name in the book's menu, if it is there */

  /* Tables */
  ChbDocumentColumn *columns;
  gboolean has_total;   /* as its last row */
  gboolean is_form;     /* ruled, with room to write */
  gboolean is_unbroken; /* it is short, and keeps to one page with the note after it */

  ChbTree *tree;
  cairo_surface_t *map;
  ChbInk wax; /* of a paper's seal and border */
} ChbBlock;

typedef struct
{
  ChbViewer viewer;
  char *title;
  GPtrArray *blocks;

  /*< private >*/
  GPtrArray *kept;
} ChbDocument;

/* It opens with a title block, unless @subtitle is NULL. */
ChbDocument *chb_document_new (const ChbViewer *viewer, const char *title, const char *subtitle);
void chb_document_free (ChbDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbDocument, chb_document_free)

/* Its texts follow, and end with NULL. */
ChbBlock *chb_document_add (ChbDocument *self, ChbBlockType type, ...) G_GNUC_NULL_TERMINATED;
ChbBlock *chb_document_add_table (ChbDocument *self, const ChbDocumentColumn *columns);
/* A table of @items, in those of the list's columns that @keys names. */
ChbBlock *chb_document_add_list (ChbDocument *self, const ChbListContext *context, const ChbList *list,
                                 const char *keys, const GPtrArray *items);
/* One text for each column; any more are ignored. */
void chb_block_add_row (ChbBlock *self, ...);
/* They end with NULL, and go on from the last. */
void chb_block_add_cells (ChbBlock *self, ...) G_GNUC_NULL_TERMINATED;
void chb_block_add_bearing (ChbBlock *self, ChbBearing bearing);
void chb_block_add_portrait (ChbBlock *self, const char *code);
void chb_block_add_span (ChbBlock *self, ChbTextSpan span);
/* Makes a link of the whole of a text in the last row. A NULL @anchor does nothing. */
void chb_block_link_cell (ChbBlock *self, guint column, const char *anchor);
/* Of ChbTextSpan: the whole of a text, cut wherever its emphasis or its link changes. */
GArray *chb_block_list_runs (const ChbBlock *self, guint text);
guint chb_block_count_rows (const ChbBlock *self);
const char *chb_block_text (const ChbBlock *self, guint row, guint column);
/* Of kind CHB_BEARING_NONE where there is none. */
const ChbBearing *chb_block_bearing (const ChbBlock *self, guint row);
/* "" where there is none. */
const char *chb_block_portrait (const ChbBlock *self, guint row);

gboolean chb_cells_are_figures (ChbCells cells);

/* Texts for builders, which last as long as the document. The first takes @text. */
const char *chb_document_keep (ChbDocument *self, char *text);
#define CHB_PRINTF(document, ...) chb_document_keep ((document), g_strdup_printf (__VA_ARGS__))
const char *chb_document_money (ChbDocument *self, ChbMoney amount);
/* Without its year, if that is @year. */
const char *chb_document_date (ChbDocument *self, ChbDate date, int year);
/* As chb_text_join(). */
const char *chb_document_join (ChbDocument *self, const char *first, const char *second);
/* "—" for nobody. */
const char *chb_document_name (ChbDocument *self, const ChbKnight *person);
/* An account or a person, as he was known when @record came about. */
const char *chb_document_name_in (ChbDocument *self, gconstpointer record, ChbId account);

/* By the text that is printed: the place of a true name would give a disguise away. Equals keep their order.
 */
void chb_document_sort (ChbDocument *self, GPtrArray *items,
                        const char *(*text_of) (ChbDocument *self, gconstpointer item));
void chb_document_sort_people (ChbDocument *self, GPtrArray *people);

/* What each page of it says about who may read it; "" for the players. */
const char *chb_document_warning (const ChbDocument *self);

GBytes *chb_document_to_html (const ChbDocument *self);
/* CommonMark, with GitHub's tables. It has no pictures and no links. */
GBytes *chb_document_to_markdown (const ChbDocument *self);
