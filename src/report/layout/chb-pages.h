/* A document laid out on paper. The preview, the printer and the PDF all draw these same pages, in points. */
#pragma once

#include "report/chb-document.h"

typedef enum
{
  CHB_PAPER_A4,
  CHB_PAPER_LETTER
} ChbPaper;

#define CHB_WIDE_PAGE_WIDTH 528.0
#define CHB_WIDE_PAGE_HEIGHT 342.0

typedef struct _ChbPages ChbPages;

extern const ChbTerm chb_papers[];

/* The locale's. */
ChbPaper chb_paper_usual (void);
void chb_paper_size (ChbPaper paper, double *width, double *height);

/* Takes the document. */
ChbPages *chb_pages_new (ChbDocument *document, ChbPaper paper);
/* The same, with nothing laid out yet. Filling lays out at least as far as the end of @page, from 0. */
ChbPages *chb_pages_begin (ChbDocument *document, ChbPaper paper);
/* The same for a screen: pages of the size above, with their margins. */
ChbPages *chb_pages_begin_wide (ChbDocument *document);
void chb_pages_fill (ChbPages *self, int page);
gboolean chb_pages_are_whole (const ChbPages *self);
void chb_pages_free (ChbPages *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPages, chb_pages_free)

const ChbDocument *chb_pages_get_document (const ChbPages *self);
ChbPaper chb_pages_get_paper (const ChbPages *self);
/* So far. */
int chb_pages_count (const ChbPages *self);
/* "Page 2 of 7", or "Page 2" until they are whole. */
char *chb_pages_describe_page (const ChbPages *self, int page);
void chb_pages_draw (ChbPages *self, int page, cairo_t *cr);
GBytes *chb_pages_to_pdf (ChbPages *self, GError **error);
