#include "report/chb-pages.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>
#include <langinfo.h>

#include "rules/chb-error.h"

#define FACE "Linux Libertine O, Libertinus Serif, DejaVu Serif, serif"
#define MARGIN 54.0
#define FOOTER 24.0
#define CELL_PADDING 4.0
#define HEADER_ROW (-1)

static const ChbInk black = { 0.1, 0.09, 0.08, 1 };
static const ChbInk grey = { 0.36, 0.34, 0.32, 1 };
static const ChbInk rubric = { 0.48, 0.11, 0.11, 1 };
static const ChbInk band = { 0.955, 0.945, 0.925, 1 };

/* The smallest thing that is never split: a block, or one row of a table. */
typedef struct
{
  const ChbBlock *block;
  int row;
  int page;
  double y;
} Piece;

struct _ChbPages
{
  ChbDocument *document;
  double width, height;
  PangoContext *context;
  GArray *pieces;
  int page; /* where the next piece goes */
  double y;
};

typedef struct
{
  const char *font;
  const ChbInk *ink;
  PangoAlignment alignment;
} Type;

const ChbTerm chb_papers[] = {
  { "a4", N_ ("A4") },
  { "letter", N_ ("US Letter") },
  { NULL, NULL },
};

static double
column_width (const ChbPages *self)
{
  return self->width - 2 * MARGIN;
}

/* The set_ functions return the height that something takes, and draw it too unless @cr is NULL. */

static double
set_text (ChbPages *self, cairo_t *cr, const char *text, Type type, double x, double y, double width)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (type.font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  pango_font_description_set_family_static (font, FACE);
  /* Ligatures would come out of a PDF as characters that no search finds. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_alignment (layout, type.alignment);
  pango_layout_set_text (layout, text, -1);
  if (cr)
    {
      chb_ink_use (cr, *type.ink);
      cairo_move_to (cr, x, y);
      pango_cairo_show_layout (cr, layout);
    }
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static double
set_line (ChbPages *self, cairo_t *cr, const ChbBlock *block, guint index, Type type, double y)
{
  double inset = type.alignment == PANGO_ALIGN_CENTER ? 18 : 0;

  return set_text (self, cr, block->texts->pdata[index], type, MARGIN + inset, y,
                   column_width (self) - 2 * inset);
}

static void
fill (cairo_t *cr, ChbInk ink, double x, double y, double width, double height)
{
  if (!cr)
    return;
  chb_ink_use (cr, ink);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

/* A rule broken by a lozenge. */
static void
draw_ornament (const ChbPages *self, cairo_t *cr, double y)
{
  double middle = self->width / 2;

  fill (cr, rubric, middle - 110, y - 0.3, 100, 0.6);
  fill (cr, rubric, middle + 10, y - 0.3, 100, 0.6);
  cairo_move_to (cr, middle - 5, y);
  cairo_line_to (cr, middle, y - 3.5);
  cairo_line_to (cr, middle + 5, y);
  cairo_line_to (cr, middle, y + 3.5);
  cairo_fill (cr);
}

static double
set_title (ChbPages *self, cairo_t *cr, const ChbBlock *block, double top)
{
  double y = top + set_line (self, cr, block, 0, (Type){ "26", &rubric, PANGO_ALIGN_CENTER }, top) + 4;

  y += set_line (self, cr, block, 1, (Type){ "Italic 13", &grey, PANGO_ALIGN_CENTER }, y) + 14;
  if (cr)
    draw_ornament (self, cr, y);
  return y + 18 - top;
}

static double
set_honour (ChbPages *self, cairo_t *cr, const ChbBlock *block, double top)
{
  double y = top + 16;

  y += set_line (self, cr, block, 0, (Type){ "13", &rubric, PANGO_ALIGN_CENTER }, y) + 3;
  y += set_line (self, cr, block, 1, (Type){ "Bold 22", &black, PANGO_ALIGN_CENTER }, y) + 3;
  y += set_line (self, cr, block, 2, (Type){ "Italic 11", &grey, PANGO_ALIGN_CENTER }, y) + 16;
  for (int frame = 0; cr && frame < 2; frame++)
    {
      double inset = 3.0 * frame;

      chb_ink_use (cr, rubric);
      cairo_set_line_width (cr, frame == 0 ? 1.2 : 0.4);
      cairo_rectangle (cr, MARGIN + 1 + inset, top + inset, column_width (self) - 2 - 2 * inset,
                       y - top - 2 * inset);
      cairo_stroke (cr);
    }
  return y + 14 - top;
}

static double
set_cells (ChbPages *self, cairo_t *cr, const ChbBlock *table, int row, double y)
{
  double x = MARGIN, tallest = 0;
  int shares = 0;

  for (guint i = 0; i < table->n_columns; i++)
    shares += table->columns[i].share;
  for (guint i = 0; i < table->n_columns; i++)
    {
      const ChbDocumentColumn *column = &table->columns[i];
      double width = column_width (self) * column->share / shares;
      Type type = { row == HEADER_ROW ? "Bold 9.5" : "10", &black,
                    column->on_right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT };
      const char *text =
          row == HEADER_ROW ? _ (column->title) : table->texts->pdata[(guint) row * table->n_columns + i];
      double height = set_text (self, cr, text, type, x + CELL_PADDING, y + 1.5, width - 2 * CELL_PADDING);

      tallest = MAX (tallest, height);
      x += width;
    }
  return tallest + 3;
}

static double
set_row (ChbPages *self, cairo_t *cr, const ChbBlock *table, int row, double y)
{
  double height = set_cells (self, NULL, table, row, y);

  if (row == HEADER_ROW)
    fill (cr, black, MARGIN, y + height, column_width (self), 0.5);
  else if (row % 2 == 1)
    fill (cr, band, MARGIN, y, column_width (self), height);
  if (cr)
    set_cells (self, cr, table, row, y);
  return height + (row == HEADER_ROW ? 2 : 0);
}

static double
set_tree (ChbPages *self, cairo_t *cr, const ChbTree *tree, double y)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FACE " 9.5");
  g_autoptr (PangoLayout) layout = pango_layout_new (self->context);
  int columns = chb_tree_columns (tree);
  ChbTreeStyle style = { { font, 15, black, grey, grey, band, rubric },
                         MIN (200, (column_width (self) - 2 - 14.0 * (columns - 1)) / columns),
                         14,
                         9 };
  double width, height;

  chb_tree_measure (tree, &style, &width, &height);
  if (cr)
    {
      cairo_save (cr);
      cairo_translate (cr, (self->width - width) / 2, y);
      chb_tree_draw_headings (tree, &style, cr, layout);
      cairo_translate (cr, 0, style.palette.row_height);
      chb_tree_draw (tree, &style, cr, layout);
      cairo_restore (cr);
    }
  return style.palette.row_height + height + 4;
}

static double
set_piece (ChbPages *self, cairo_t *cr, const ChbBlock *block, int row, double y)
{
  switch (block->type)
    {
    case CHB_BLOCK_TITLE:
      return set_title (self, cr, block, y);
    case CHB_BLOCK_HONOUR:
      return set_honour (self, cr, block, y);
    case CHB_BLOCK_HEADING:
      return 25 + set_line (self, cr, block, 0, (Type){ "18", &rubric, PANGO_ALIGN_LEFT }, y + 20);
    case CHB_BLOCK_SUBHEADING:
      return 14 + set_line (self, cr, block, 0, (Type){ "Italic 13", &rubric, PANGO_ALIGN_LEFT }, y + 11);
    case CHB_BLOCK_PARAGRAPH:
      return 10 + set_line (self, cr, block, 0, (Type){ "11", &black, PANGO_ALIGN_LEFT }, y);
    case CHB_BLOCK_TABLE:
      return set_row (self, cr, block, row, y);
    case CHB_BLOCK_TREE:
      return set_tree (self, cr, block->tree, y);
    }
  g_return_val_if_reached (0);
}

/* Turns the page unless there is so much room left. */
static gboolean
make_room (ChbPages *self, double height)
{
  if (self->y + height <= self->height - MARGIN - FOOTER || self->y <= MARGIN)
    return FALSE;
  self->page++;
  self->y = MARGIN;
  return TRUE;
}

static void
place (ChbPages *self, const ChbBlock *block, int row, double height)
{
  Piece piece = { block, row, self->page, self->y };

  g_array_append_val (self->pieces, piece);
  self->y += height;
}

static void
place_table (ChbPages *self, const ChbBlock *table)
{
  double header = set_row (self, NULL, table, HEADER_ROW, 0);

  for (int row = 0; (guint) row * table->n_columns < table->texts->len; row++)
    {
      double height = set_row (self, NULL, table, row, 0);

      if (make_room (self, height + (row == 0 ? header : 0)) || row == 0)
        place (self, table, HEADER_ROW, header);
      place (self, table, row, height);
    }
}

/* The least of a block that can stand on a page, which a heading must not be parted from. */
static double
opening_height (ChbPages *self, const ChbBlock *block)
{
  if (block->type != CHB_BLOCK_TABLE)
    return set_piece (self, NULL, block, 0, 0);
  return set_row (self, NULL, block, HEADER_ROW, 0)
         + (block->texts->len > 0 ? set_row (self, NULL, block, 0, 0) : 0);
}

static void
lay_out (ChbPages *self)
{
  const GPtrArray *blocks = self->document->blocks;

  self->y = MARGIN;
  for (guint i = 0; i < blocks->len; i++)
    {
      const ChbBlock *block = blocks->pdata[i];
      double height = opening_height (self, block);

      make_room (self, height
                           + ((block->type == CHB_BLOCK_HEADING || block->type == CHB_BLOCK_SUBHEADING)
                                      && i + 1 < blocks->len
                                  ? opening_height (self, blocks->pdata[i + 1])
                                  : 0));
      if (block->type == CHB_BLOCK_TABLE)
        place_table (self, block);
      else
        place (self, block, 0, height);
    }
}

static void
draw_margins (ChbPages *self, int page, cairo_t *cr)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %d of %d"), page + 1, chb_pages_count (self));
  double y = self->height - MARGIN - 10;

  set_text (self, cr, chb_document_warning (self->document), (Type){ "Bold 9", &rubric, PANGO_ALIGN_CENTER },
            MARGIN, MARGIN - 18, column_width (self));
  fill (cr, grey, MARGIN, y - 4, column_width (self), 0.3);
  set_text (self, cr, self->document->title, (Type){ "Italic 8.5", &grey, PANGO_ALIGN_LEFT }, MARGIN, y,
            column_width (self) - 90);
  set_text (self, cr, number, (Type){ "8.5", &grey, PANGO_ALIGN_RIGHT }, MARGIN, y, column_width (self));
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
chb_pages_new (ChbDocument *document, ChbPaper paper)
{
  ChbPages *self = g_new0 (ChbPages, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->document = document;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  chb_paper_size (paper, &self->width, &self->height);

  /* Unhinted and in points, so that lines break alike on every device. */
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (self->context, options);
  pango_cairo_context_set_resolution (self->context, 72);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);

  lay_out (self);
  return self;
}

void
chb_pages_free (ChbPages *self)
{
  chb_document_free (self->document);
  g_object_unref (self->context);
  g_array_unref (self->pieces);
  g_free (self);
}

const ChbDocument *
chb_pages_get_document (const ChbPages *self)
{
  return self->document;
}

int
chb_pages_count (const ChbPages *self)
{
  return self->page + 1;
}

void
chb_pages_draw (ChbPages *self, int page, cairo_t *cr)
{
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (self->pieces, Piece, i);

      if (piece->page == page)
        set_piece (self, cr, piece->block, piece->row, piece->y);
    }
  draw_margins (self, page, cr);
}

GBytes *
chb_pages_to_pdf (ChbPages *self, GError **error)
{
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_pdf, pdf, self->width, self->height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->document->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Chelebin");
  for (int page = 0; page < chb_pages_count (self); page++)
    {
      chb_pages_draw (self, page, cr);
      cairo_show_page (cr);
    }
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
