/* A document laid out on paper. The preview, the printer and the PDF all draw these same pages, in points. */
#pragma once

#include "report/chb-document.h"

typedef enum
{
  CHB_PAPER_A4,
  CHB_PAPER_LETTER
} ChbPaper;

typedef struct _ChbPages ChbPages;

extern const ChbTerm chb_papers[];

/* The locale's. */
ChbPaper chb_paper_usual (void);
void chb_paper_size (ChbPaper paper, double *width, double *height);

/* Takes the document. */
ChbPages *chb_pages_new (ChbDocument *document, ChbPaper paper);
void chb_pages_free (ChbPages *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPages, chb_pages_free)

const ChbDocument *chb_pages_get_document (const ChbPages *self);
ChbPaper chb_pages_get_paper (const ChbPages *self);
int chb_pages_count (const ChbPages *self);
void chb_pages_draw (ChbPages *self, int page, cairo_t *cr);
GBytes *chb_pages_to_pdf (ChbPages *self, GError **error);
