#include "report/layout/chb-pages.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>

#include "base/chb-error.h"
#include "report/layout/chb-block-layout.h"

#define MARGIN 54.0
#define MOST_PAGES_OF_CURVES 12 /* in a longer PDF, the small shields of a draw are images */
#define FOOTER 20.0
#define OPENING_STRIPS 2 /* that a block must have room for, to begin on a page */

typedef struct
{
  const ChbBlockLayout *block_layout;
  int strip;
  int page;
  double y, height;
} Piece;

struct _ChbPages
{
  ChbDocument *document;
  ChbPaper paper;
  double width, height;
  ChbTypesetter typesetter;
  GPtrArray *layouts;
  GArray *pieces;
  guint next_block;
  int next_strip;
  double head; /* the height of that block's head, once it is begun */
  int page;    /* where the next piece goes */
  double y;
};

const ChbTerm chb_papers[] = {
  { "a4", N_ ("A4") },
  { "letter", N_ ("US Letter") },
  { NULL, NULL },
};

/* Turns the page unless there is so much room left. */
static gboolean
make_room (ChbPages *self, double height)
{
  if (self->y + height <= self->typesetter.height || self->y <= 0)
    return FALSE;
  self->page++;
  self->y = 0;
  return TRUE;
}

static void
place (ChbPages *self, const ChbBlockLayout *block_layout, int strip, double height)
{
  Piece piece = { block_layout, strip, self->page, self->y, height };

  g_array_append_val (self->pieces, piece);
  self->y += height;
}

/* A block is set in type when it is first needed. */
static const ChbBlockLayout *
layout_at (const ChbPages *self, guint index)
{
  while (self->layouts->len <= index)
    g_ptr_array_add (self->layouts, chb_block_layout_new (&self->typesetter,
                                                          self->document->blocks->pdata[self->layouts->len]));
  return self->layouts->pdata[index];
}

/* The least of a block that may stand on a page, with that of the block which it leads. */
static double
opening_height (const ChbPages *self, guint index)
{
  const ChbBlockLayout *block_layout = layout_at (self, index);
  double height = block_layout->kind->space_above;
  int strips = block_layout->block->is_unbroken ? G_MAXINT : OPENING_STRIPS;

  for (int strip = CHB_STRIP_HEAD; strip < MIN (block_layout->n_strips, strips); strip++)
    height += chb_block_layout_draw (block_layout, strip, NULL);
  if ((block_layout->kind->leads || block_layout->block->is_unbroken)
      && index + 1 < self->document->blocks->len)
    height += block_layout->kind->space_below + opening_height (self, index + 1);
  return height;
}

static void
place_strip (ChbPages *self, const ChbBlockLayout *block_layout, int strip)
{
  double height = chb_block_layout_draw (block_layout, strip, NULL);
  /* The last is not left alone on a page, since it may be a total. */
  double last = strip + 2 == block_layout->n_strips && self->head > 0
                    ? chb_block_layout_draw (block_layout, strip + 1, NULL)
                    : 0;

  if (strip == 0 || make_room (self, height + last))
    place (self, block_layout, CHB_STRIP_HEAD, self->head);
  place (self, block_layout, strip, height);
}

/* Not a whole block at a time, since one table can fill fifty pages. */
static void
place_next_strip (ChbPages *self)
{
  const ChbBlockLayout *block_layout = layout_at (self, self->next_block);

  if (block_layout->block->type == CHB_BLOCK_NEW_PAGE)
    make_room (self, self->height);
  else if (block_layout->n_strips > 0)
    {
      if (self->next_strip == 0)
        {
          make_room (self, opening_height (self, self->next_block));
          self->head = chb_block_layout_draw (block_layout, CHB_STRIP_HEAD, NULL);
          self->y += self->y > 0 ? block_layout->kind->space_above : 0;
        }
      place_strip (self, block_layout, self->next_strip++);
      if (self->next_strip < block_layout->n_strips)
        return;
      self->y += block_layout->kind->space_below;
    }
  self->next_strip = 0;
  self->next_block++;
}

/* A draw or a map is made for paper, and may be taller than a wide page. */
static void
shrink_to_fit (const ChbPages *self, const Piece *piece, cairo_t *cr)
{
  double room = self->typesetter.height - piece->y;

  if (self->width > self->height && room > 0 && piece->height > room)
    {
      cairo_translate (cr, self->typesetter.width * (1 - room / piece->height) / 2, 0);
      cairo_scale (cr, room / piece->height, room / piece->height);
    }
}

static void
draw_margins (ChbPages *self, int page, cairo_t *cr)
{
  const ChbTypesetter *typesetter = &self->typesetter;
  g_autofree char *number = chb_pages_describe_page (self, page);
  g_autoptr (PangoLayout) title = chb_typesetter_compose (
      typesetter, self->document->title, (ChbTextStyle){ 8.5, .italic = TRUE }, typesetter->width - 80);
  double y = typesetter->height + FOOTER - 10;

  chb_typesetter_draw (typesetter, cr, chb_document_warning (self->document),
                       (ChbTextStyle){ 9, &chb_rubric, PANGO_ALIGN_CENTER, .bold = TRUE }, 0, -16,
                       typesetter->width);
  chb_typesetter_fill (cr, &chb_grey, 0, y - 3, typesetter->width, 0.3);
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_MIDDLE);
  cairo_move_to (cr, 0, y);
  pango_cairo_show_layout (cr, title);
  chb_typesetter_draw (typesetter, cr, number, (ChbTextStyle){ 8.5, &chb_grey, PANGO_ALIGN_RIGHT }, 0, y,
                       typesetter->width);
}

static cairo_status_t
append_pdf (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

ChbPaper
chb_paper_usual (void)
{
#ifdef __GLIBC__
  /* glibc returns the width in millimetres in place of a pointer. */
  if ((GPOINTER_TO_UINT (nl_langinfo (_NL_PAPER_WIDTH)) & 0xFFFF) == 216)
    return CHB_PAPER_LETTER;
#endif
  return CHB_PAPER_A4;
}

void
chb_paper_size (ChbPaper paper, double *width, double *height)
{
  *width = paper == CHB_PAPER_A4 ? 595.276 : 612;
  *height = paper == CHB_PAPER_A4 ? 841.89 : 792;
}

ChbPages *
chb_pages_begin (ChbDocument *document, ChbPaper paper)
{
  ChbPages *self = g_new0 (ChbPages, 1);

  self->document = document;
  self->paper = paper;
  self->layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) chb_block_layout_free);
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  chb_paper_size (paper, &self->width, &self->height);
  self->typesetter = (ChbTypesetter){ chb_typesetter_new_context (), self->width - 2 * MARGIN,
                                      self->height - 2 * MARGIN - FOOTER };
  return self;
}

ChbPages *
chb_pages_begin_wide (ChbDocument *document)
{
  ChbPages *self = chb_pages_begin (document, CHB_PAPER_A4);

  self->width = CHB_WIDE_PAGE_WIDTH;
  self->height = CHB_WIDE_PAGE_HEIGHT;
  self->typesetter.width = self->width - 2 * MARGIN;
  self->typesetter.height = self->height - 2 * MARGIN - FOOTER;
  return self;
}

void
chb_pages_fill (ChbPages *self, int page)
{
  while (!chb_pages_are_whole (self) && self->page <= page)
    place_next_strip (self);
}

gboolean
chb_pages_are_whole (const ChbPages *self)
{
  return self->next_block == self->document->blocks->len;
}

ChbPages *
chb_pages_new (ChbDocument *document, ChbPaper paper)
{
  ChbPages *self = chb_pages_begin (document, paper);

  chb_pages_fill (self, G_MAXINT);
  return self;
}

char *
chb_pages_describe_page (const ChbPages *self, int page)
{
  return chb_pages_are_whole (self) ? g_strdup_printf (_ ("Page %d of %d"), page + 1, chb_pages_count (self))
                                    : g_strdup_printf (_ ("Page %d"), page + 1);
}

void
chb_pages_free (ChbPages *self)
{
  g_ptr_array_unref (self->layouts);
  chb_document_free (self->document);
  g_object_unref (self->typesetter.context);
  g_array_unref (self->pieces);
  g_free (self);
}

const ChbDocument *
chb_pages_get_document (const ChbPages *self)
{
  return self->document;
}

ChbPaper
chb_pages_get_paper (const ChbPages *self)
{
  return self->paper;
}

int
chb_pages_count (const ChbPages *self)
{
  return self->page + 1;
}

void
chb_pages_draw (ChbPages *self, int page, cairo_t *cr)
{
  gboolean is_handout = FALSE;

  cairo_save (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (self->pieces, Piece, i);

      if (piece->page != page)
        continue;
      cairo_save (cr);
      cairo_translate (cr, 0, piece->y);
      shrink_to_fit (self, piece, cr);
      is_handout |= piece->block_layout->block->type == CHB_BLOCK_HANDOUT;
      chb_block_layout_draw (piece->block_layout, piece->strip, cr);
      cairo_restore (cr);
    }
  if (!is_handout)
    draw_margins (self, page, cr);
  cairo_restore (cr);
}

GBytes *
chb_pages_to_pdf (ChbPages *self, GError **error)
{
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_pdf, pdf, self->width, self->height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GHashTable) shields =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  cairo_status_t status;

  self->typesetter.shields = chb_pages_count (self) > MOST_PAGES_OF_CURVES ? shields : NULL;
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->document->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Chelebin");
  for (int page = 0; page < chb_pages_count (self); page++)
    {
      chb_pages_draw (self, page, cr);
      cairo_show_page (cr);
    }
  self->typesetter.shields = NULL;
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status (surface) : status;
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&pdf));
  chb_refuse (error, _ ("The PDF could not be made: %s"), cairo_status_to_string (status));
  return NULL;
}
