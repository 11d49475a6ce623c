/* A report as content: plain text in blocks, with no layout. It holds no record, so it outlives changes to
 * the campaign. Builders ask it for every name, which is how it keeps secrets from its audience. */
#pragma once

#include "model/chb-entry.h"
#include "report/chb-tree.h"

typedef enum
{
  CHB_AUDIENCE_PLAYERS,
  CHB_AUDIENCE_GM
} ChbAudience;

typedef enum
{
  CHB_BLOCK_TITLE,  /* text and a line beneath */
  CHB_BLOCK_HONOUR, /* a framed name, with a line above and one beneath */
  CHB_BLOCK_HEADING,
  CHB_BLOCK_SUBHEADING,
  CHB_BLOCK_PARAGRAPH,
  CHB_BLOCK_TABLE,
  CHB_BLOCK_TREE,
} ChbBlockType;

typedef struct
{
  const char *title; /* untranslated; NULL ends the list */
  int share;         /* of the page's width */
  gboolean on_right;
} ChbDocumentColumn;

typedef struct
{
  ChbBlockType type;
  GPtrArray *texts; /* a table's are its cells, row after row */
  ChbDocumentColumn *columns;
  guint n_columns;
  ChbTree *tree;
} ChbBlock;

typedef struct
{
  ChbAudience audience;
  char *title;
  GPtrArray *blocks;
} ChbDocument;

ChbDocument *chb_document_new (ChbAudience audience, const char *title, const char *subtitle);
void chb_document_free (ChbDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbDocument, chb_document_free)

/* Its texts follow, and end with NULL. */
ChbBlock *chb_document_add (ChbDocument *self, ChbBlockType type, ...) G_GNUC_NULL_TERMINATED;
ChbBlock *chb_document_add_table (ChbDocument *self, const ChbDocumentColumn *columns);
/* One text for each column. */
void chb_block_add_row (ChbBlock *table, ...);

/* The players get an alias in place of a name; the GM gets both. */
char *chb_document_name (const ChbDocument *self, const ChbTournament *tournament, const ChbKnight *person);
/* Whether the audience must not learn what could give him away, such as his rank and home. */
gboolean chb_document_is_disguised (const ChbDocument *self, const ChbTournament *tournament,
                                    const ChbKnight *person);
/* What each page of it says about who may read it; "" for the players. */
const char *chb_document_warning (const ChbDocument *self);

GBytes *chb_document_to_html (const ChbDocument *self);
