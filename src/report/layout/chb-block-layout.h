/* One block, set in type as a run of slugs: the strips that a page never splits, such as a table's rows. */
#pragma once

#include "report/chb-document.h"
#include "report/layout/chb-typesetter.h"

/* The slug that opens the block, and again each page that it runs on to. Most blocks have none. */
#define CHB_SLUG_HEAD (-1)

typedef struct _ChbGalley ChbGalley;

typedef struct
{
  /* Optional: counts the slugs, of which there is otherwise one. */
  void (*prepare) (ChbGalley *self);
  /* Returns the slug's height, and draws it at the origin unless @cr is NULL. */
  double (*set) (const ChbGalley *self, int slug, cairo_t *cr);
  double space_above, space_below;
  gboolean has_head;
  gboolean leads; /* it is not parted from the next block */
} ChbCompositor;

struct _ChbGalley
{
  const ChbPress *press;
  const ChbBlock *block;
  const ChbCompositor *compositor;
  int n_slugs;
  gpointer plan; /* the compositor's own */
  GDestroyNotify free_plan;
};

extern const ChbCompositor chb_table_compositor, chb_tree_compositor;

ChbGalley *chb_galley_new (const ChbPress *press, const ChbBlock *block);
void chb_galley_free (ChbGalley *self);
double chb_galley_set (const ChbGalley *self, int slug, cairo_t *cr);
