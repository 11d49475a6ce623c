/* Tables on paper. */
#include <glib/gi18n-lib.h>

#include "drawing/chb-shield-painter.h"
#include "report/layout/chb-block-layout.h"

#define PADDING 4.0
#define SIZE 9.5
#define SHIELD 13.0
#define PORTRAIT_WIDTH 40.0
#define PORTRAIT_HEIGHT 29.0
#define FORM_ROW 19.0
#define COIN_GAP 2.5

typedef enum
{
  POUNDS,
  SHILLINGS,
  PENCE,
  N_COINS
} Coin;

typedef struct
{
  double width;
  double coins[N_COINS]; /* in a column of money, the widest of each */
} Measure;

static ChbTextStyle
type_for (const ChbBlock *table, int row, guint column)
{
  ChbCells cells = table->columns[column].cells;

  return (ChbTextStyle){ row == CHB_STRIP_HEAD ? 9 : SIZE, &chb_black,
                         chb_cells_are_figures (cells) ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT,
                         row == CHB_STRIP_HEAD || cells == CHB_CELLS_KEY_NUMBER
                             || (table->has_total && (guint) row + 1 == chb_block_count_rows (table)) };
}

static const char *
text_at (const ChbBlock *table, int row, guint column)
{
  const char *title = table->columns[column].title;

  return row != CHB_STRIP_HEAD ? chb_block_text (table, (guint) row, column) : *title ? _ (title) : "";
}

/* The parts of an amount that chb_money_describe() wrote; NULL for any other cell. */
static GStrv
split_money (const ChbBlock *table, int row, guint column)
{
  const char *text = text_at (table, row, column);

  return row != CHB_STRIP_HEAD && table->columns[column].cells == CHB_CELLS_MONEY
                 && strspn (text, "−£0123456789¼½¾sd ") == strlen (text)
             ? g_strsplit (text, " ", N_COINS)
             : NULL;
}

static Coin
coin_of (const char *part)
{
  return strstr (part, "£") ? POUNDS : g_str_has_suffix (part, "s") ? SHILLINGS : PENCE;
}

/* Text keeps its distance from the figures before it. */
static double
indent_of (const ChbBlock *table, guint column)
{
  ChbCells before = column > 0 ? table->columns[column - 1].cells : CHB_CELLS_TEXT;

  if (table->columns[column].cells == CHB_CELLS_BEARER)
    return SHIELD + 2;
  return chb_cells_are_figures (before) ? 1.5 * PADDING : 0;
}

static void
measure_column (const ChbBlockLayout *self, guint column, Measure *measure)
{
  for (int row = CHB_STRIP_HEAD; row < self->n_strips; row++)
    {
      g_auto (GStrv) parts = split_money (self->block, row, column);
      ChbTextStyle type = type_for (self->block, row, column);
      double width =
          parts ? 0 : chb_typesetter_measure (self->typesetter, text_at (self->block, row, column), type);

      measure->width = MAX (measure->width, width);
      for (int i = 0; parts && parts[i]; i++)
        {
          width = chb_typesetter_measure (self->typesetter, parts[i], type) + COIN_GAP;
          measure->coins[coin_of (parts[i])] = MAX (measure->coins[coin_of (parts[i])], width);
        }
    }
  measure->width =
      2 * PADDING + 1 + indent_of (self->block, column)
      + MAX (measure->width, measure->coins[POUNDS] + measure->coins[SHILLINGS] + measure->coins[PENCE]);
}

static void
prepare (ChbBlockLayout *self)
{
  const ChbBlock *table = self->block;
  Measure *measures = g_new0 (Measure, table->n_columns);
  double needed = 0, most = self->typesetter->width, squeeze;
  int shares = 0;

  self->n_strips = (int) chb_block_count_rows (table);
  self->plan = measures;
  self->free_plan = g_free;
  for (guint i = 0; i < table->n_columns; i++)
    {
      if (table->columns[i].share == 0)
        measure_column (self, i, &measures[i]);
      needed += measures[i].width;
      shares += table->columns[i].share;
      most -= table->columns[i].share > 0 ? self->typesetter->width / 9 : 0;
    }

  squeeze = needed > most ? most / needed : 1;
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].share > 0)
      measures[i].width = (self->typesetter->width - squeeze * needed) * table->columns[i].share / shares;
    else if (squeeze < 1)
      measures[i] = (Measure){ squeeze * measures[i].width };
}

static double
set_cell (const ChbBlockLayout *self, int row, guint column, double x, double y, cairo_t *cr)
{
  const Measure *measure = &((const Measure *) self->plan)[column];
  gboolean in_coins = measure->coins[POUNDS] + measure->coins[SHILLINGS] + measure->coins[PENCE] > 0;
  g_auto (GStrv) parts = cr && in_coins ? split_money (self->block, row, column) : NULL;
  ChbTextStyle type = type_for (self->block, row, column);
  double width = measure->width - 2 * PADDING, indent = indent_of (self->block, column);

  for (int i = 0; parts && parts[i]; i++)
    {
      double end = width;

      for (Coin coin = PENCE; coin > coin_of (parts[i]); coin--)
        end -= measure->coins[coin];
      chb_typesetter_draw (self->typesetter, cr, parts[i], type, x, y, end);
    }
  if (parts)
    return 0;

  if (self->block->columns[column].cells == CHB_CELLS_PORTRAYED && row != CHB_STRIP_HEAD
      && *chb_block_portrait (self->block, (guint) row))
    {
      double height = chb_typesetter_draw (self->typesetter, cr, text_at (self->block, row, column), type,
                                           x + PORTRAIT_WIDTH + PADDING, y, width - PORTRAIT_WIDTH - PADDING);

      chb_typesetter_draw_portrait (cr, chb_block_portrait (self->block, (guint) row),
                                    (cairo_rectangle_t){ x, y, PORTRAIT_WIDTH, PORTRAIT_HEIGHT },
                                    PANGO_ALIGN_CENTER);
      return MAX (height, PORTRAIT_HEIGHT);
    }
  if (cr && self->block->columns[column].cells == CHB_CELLS_BEARER && row != CHB_STRIP_HEAD)
    chb_shield_paint (chb_block_bearing (self->block, (guint) row), cr, x, y - 1, SHIELD);
  return chb_typesetter_draw (self->typesetter, cr, text_at (self->block, row, column), type, x + indent, y,
                              width - indent);
}

static double
set_cells (const ChbBlockLayout *self, int row, cairo_t *cr)
{
  gboolean has_room = self->block->is_form && row != CHB_STRIP_HEAD;
  double x = 0, tallest = 0, top = has_room ? 4 : 1.8;

  for (guint i = 0; i < self->block->n_columns; i++)
    {
      double height = set_cell (self, row, i, x + PADDING, top, cr);

      tallest = MAX (tallest, height);
      x += ((const Measure *) self->plan)[i].width;
    }
  return MAX (tallest + 2 * top, has_room ? FORM_ROW : 0);
}

static void
rule_form (const ChbBlockLayout *self, double height, cairo_t *cr)
{
  double x = 0;

  chb_typesetter_fill (cr, &chb_grey, 0, height - 0.4, self->typesetter->width, 0.4);
  chb_typesetter_fill (cr, &chb_grey, 0, 0, 0.4, height);
  for (guint i = 0; i < self->block->n_columns; i++)
    {
      x += ((const Measure *) self->plan)[i].width;
      chb_typesetter_fill (cr, &chb_grey, x - 0.4, 0, 0.4, height);
    }
}

static double
set_row (const ChbBlockLayout *self, int row, cairo_t *cr)
{
  double height = set_cells (self, row, NULL), width = self->typesetter->width;

  if (!cr)
    return height;
  if (row == CHB_STRIP_HEAD)
    chb_typesetter_fill (cr, &chb_black, 0, height - 0.5, width, 0.5);
  else if (self->block->is_form)
    rule_form (self, height, cr);
  else if (self->block->has_total && row + 1 == self->n_strips)
    chb_typesetter_fill (cr, &chb_black, 0, 0, width, 0.5);
  else if (row % 2 == 1)
    chb_typesetter_fill (cr, &chb_band, 0, 0, width, height);
  set_cells (self, row, cr);
  return height;
}

const ChbLayoutKind chb_table_layout = { prepare, set_row, 0, 9, .has_head = TRUE };
