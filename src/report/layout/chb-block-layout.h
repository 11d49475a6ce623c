/* One block, set in type as a run of slugs: the strips that a page never splits, such as a table's rows. */
#pragma once

#include "report/chb-document.h"
#include "report/layout/chb-typesetter.h"

/* The strip that opens the block, and again each page that it runs on to. Most blocks have none. */
#define CHB_STRIP_HEAD (-1)

typedef struct _ChbBlockLayout ChbBlockLayout;

typedef struct
{
  /* Optional: counts the slugs, of which there is otherwise one. */
  void (*prepare) (ChbBlockLayout *self);
  /* Returns the strip's height, and draws it at the origin unless @cr is NULL. */
  double (*set) (const ChbBlockLayout *self, int strip, cairo_t *cr);
  double space_above, space_below;
  gboolean has_head;
  gboolean leads; /* it is not parted from the next block */
} ChbLayoutKind;

struct _ChbBlockLayout
{
  const ChbTypesetter *typesetter;
  const ChbBlock *block;
  const ChbLayoutKind *kind;
  int n_strips;
  gpointer plan; /* the layout kind's own */
  GDestroyNotify free_plan;
};

extern const ChbLayoutKind chb_table_layout, chb_tree_layout, chb_handout_layout;

ChbBlockLayout *chb_block_layout_new (const ChbTypesetter *typesetter, const ChbBlock *block);
void chb_block_layout_free (ChbBlockLayout *self);
double chb_block_layout_draw (const ChbBlockLayout *self, int strip, cairo_t *cr);
