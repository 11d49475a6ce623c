#include "report/layout/chb-block-layout.h"

#include <math.h>

#include "drawing/chb-shield-painter.h"
#include "report/layout/chb-printed-map.h"

#define LONG_TITLE 40 /* characters, beyond which it is set smaller */
#define NAMES_ACROSS 5
#define NAME_GAP 8.0
#define SHIELDS_ACROSS 5
#define ROLL_SHIELD 54.0
#define TITLE_PORTRAIT 96.0
#define MOST_FIGURES_ACROSS 8
#define FIGURE_GAP 4.0
#define ITEM_INDENT 18.0
#define DEEPEST_INDENT 6

typedef struct
{
  int across;
  double *widths; /* of each item, as a share of the line */
  GArray *starts; /* the first item of each strip, and then the end */
} NameGrid;

static const ChbTextStyle name_type = { 8.75, &chb_black };
static const ChbTextStyle remark_type = { 7.5, &chb_grey, .italic = TRUE };

static const char *
line_of (const ChbBlockLayout *self, guint index)
{
  return chb_block_text (self->block, index, 0);
}

static double
display_size (const char *text, double size)
{
  return g_utf8_strlen (text, -1) > LONG_TITLE ? 0.7 * size : size;
}

/* A rule broken by a lozenge. */
static void
draw_ornament (cairo_t *cr, double middle, double y)
{
  chb_typesetter_fill (cr, &chb_rubric, middle - 110, y - 0.3, 100, 0.6);
  chb_typesetter_fill (cr, &chb_rubric, middle + 10, y - 0.3, 100, 0.6);
  cairo_move_to (cr, middle - 5, y);
  cairo_line_to (cr, middle, y - 3.5);
  cairo_line_to (cr, middle + 5, y);
  cairo_line_to (cr, middle, y + 3.5);
  cairo_fill (cr);
}

static double
set_title (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  const ChbBearing *bearing = chb_block_bearing (self->block, 0);
  double shield = bearing->kind == CHB_BEARING_NONE ? 0 : 78;
  double portrait = *chb_block_portrait (self->block, 0) ? TITLE_PORTRAIT : 0, side = MAX (shield, portrait);
  PangoAlignment alignment = side > 0 ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER;
  double width = self->typesetter->width - shield - 1.1 * portrait, y = side / 12;

  y += 3
       + chb_typesetter_draw (self->typesetter, cr, line_of (self, 0),
                              (ChbTextStyle){ display_size (line_of (self, 0), 26), &chb_rubric, alignment },
                              shield, y, width);
  y += chb_typesetter_draw (self->typesetter, cr, line_of (self, 1),
                            (ChbTextStyle){ 12.5, &chb_grey, alignment, .italic = TRUE }, shield, y, width);
  chb_typesetter_draw_portrait (
      cr, chb_block_portrait (self->block, 0),
      (cairo_rectangle_t){ self->typesetter->width - portrait, 0, portrait, portrait }, PANGO_ALIGN_RIGHT);
  if (cr && shield > 0)
    chb_shield_paint (bearing, cr, 0, (side - shield) / 2, shield);
  else if (cr && side <= 0)
    draw_ornament (cr, width / 2, y + 11);
  return side > 0 ? MAX (y, side) : y + 15;
}

static double
set_honour (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  const double shield = 60, inset = 76;
  const ChbTextStyle types[] = {
    { 12.5, &chb_rubric, PANGO_ALIGN_CENTER },
    { display_size (line_of (self, 1), 21), &chb_black, PANGO_ALIGN_CENTER, .bold = TRUE },
    { 10.5, &chb_grey, PANGO_ALIGN_CENTER, .italic = TRUE },
  };
  double width = self->typesetter->width, y = 13;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    y += 2
         + chb_typesetter_draw (self->typesetter, cr, line_of (self, i), types[i], inset, y,
                                width - 2 * inset);
  y = MAX (y + 11, shield + 20);
  for (int i = 0; cr && i < 2; i++)
    {
      if (i == 1 && *chb_block_portrait (self->block, 0))
        chb_typesetter_draw_portrait (
            cr, chb_block_portrait (self->block, 0),
            (cairo_rectangle_t){ width - 12 - shield, (y - shield) / 2, shield, shield }, PANGO_ALIGN_CENTER);
      else
        chb_shield_paint (chb_block_bearing (self->block, 0), cr,
                          i == 0 ? 16 : width - 16 - shield * CHB_SHIELD_ASPECT, (y - shield) / 2, shield);
      chb_ink_use (cr, chb_rubric);
      cairo_set_line_width (cr, i == 0 ? 1.2 : 0.4);
      cairo_rectangle (cr, 1 + 3.0 * i, 3.0 * i, width - 2 - 6.0 * i, y - 6.0 * i);
      cairo_stroke (cr);
    }
  return y;
}

static double
set_heading (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  double width = self->typesetter->width;
  double y = chb_typesetter_draw (self->typesetter, cr, line_of (self, 0), (ChbTextStyle){ 17, &chb_rubric },
                                  0, 0, width);

  chb_typesetter_fill (cr, &chb_rubric, 0, y + 1, width, 0.5);
  return y + 2;
}

static double
set_subheading (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  return chb_typesetter_draw (self->typesetter, cr, line_of (self, 0),
                              (ChbTextStyle){ 13, &chb_rubric, .italic = TRUE }, 0, 0,
                              self->typesetter->width);
}

static ChbTextStyle
paragraph_type (const ChbBlockLayout *self)
{
  return self->block->type == CHB_BLOCK_NOTE ? (ChbTextStyle){ 9.5, &chb_grey, .italic = TRUE }
                                             : (ChbTextStyle){ 11, &chb_black };
}

static double
indent_of (const ChbBlockLayout *self)
{
  return self->block->type == CHB_BLOCK_ITEM ? ITEM_INDENT * MIN (self->block->depth + 1, DEEPEST_INDENT) : 0;
}

static void
add_attribute (PangoAttrList *attributes, const ChbTextSpan *span, PangoAttribute *attribute)
{
  attribute->start_index = span->start;
  attribute->end_index = span->end;
  pango_attr_list_insert (attributes, attribute);
}

static void
emphasise (PangoLayout *layout, const GArray *spans)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_copy (pango_layout_get_attributes (layout));

  for (guint i = 0; i < spans->len; i++)
    {
      const ChbTextSpan *span = &g_array_index (spans, ChbTextSpan, i);

      if (span->emphasis & CHB_EMPHASIS_ITALIC)
        add_attribute (attributes, span, pango_attr_style_new (PANGO_STYLE_ITALIC));
      if (span->emphasis & CHB_EMPHASIS_BOLD)
        add_attribute (attributes, span, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
    }
  pango_layout_set_attributes (layout, attributes);
}

static void
prepare_paragraph (ChbBlockLayout *self)
{
  self->plan = chb_typesetter_compose (self->typesetter, line_of (self, 0), paragraph_type (self),
                                       self->typesetter->width - indent_of (self));
  self->free_plan = g_object_unref;
  if (self->block->spans)
    emphasise (self->plan, self->block->spans);
  self->n_strips = pango_layout_get_line_count (self->plan);
}

static double
set_paragraph_line (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  ChbTextStyle type = paragraph_type (self);

  if (cr)
    {
      chb_ink_use (cr, *type.ink);
      cairo_move_to (cr, indent_of (self), type.size);
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (self->plan, strip));
      cairo_new_path (cr);
    }
  return 1.27 * type.size;
}

static double
set_item_line (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  ChbTextStyle type = paragraph_type (self);

  if (cr && strip == 0)
    {
      g_autofree char *marker =
          *line_of (self, 1) ? g_strconcat (line_of (self, 1), ".", NULL) : g_strdup ("•");
      g_autoptr (PangoLayout) layout = chb_typesetter_compose (self->typesetter, marker, type, -1);

      chb_ink_use (cr, chb_rubric);
      cairo_move_to (cr, indent_of (self) - 4 - chb_typesetter_measure (self->typesetter, marker, type),
                     type.size);
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
    }
  return set_paragraph_line (self, strip, cr);
}

static void
free_name_grid (gpointer data)
{
  g_array_unref (((NameGrid *) data)->starts);
  g_free (((NameGrid *) data)->widths);
  g_free (data);
}

/* The columns that a name and its remark take: a long one has several, rather than being broken. */
static int
name_span (const NameGrid *grid, guint item)
{
  return (int) MIN (grid->across, ceil (grid->across * grid->widths[item]));
}

/* Whether all but one in ten keep to a column. */
static gboolean
is_tidy (const NameGrid *grid, guint count)
{
  guint wide = 0;

  for (guint item = 1; item < count; item++)
    wide += name_span (grid, item) > 1 ? 1 : 0;
  return 10 * wide < count;
}

static void
prepare_names (ChbBlockLayout *self)
{
  guint count = chb_block_count_rows (self->block);
  NameGrid *grid = g_new (NameGrid, 1);
  int taken = NAMES_ACROSS;

  *grid = (NameGrid){ NAMES_ACROSS, g_new0 (double, count), g_array_new (FALSE, FALSE, sizeof (guint)) };
  for (guint item = 1; item < count; item++)
    grid->widths[item] =
        (chb_typesetter_measure (self->typesetter, line_of (self, item), name_type) + NAME_GAP
         + chb_typesetter_measure (self->typesetter, chb_block_text (self->block, item, 1), remark_type))
        / self->typesetter->width;
  while (grid->across > 2 && !is_tidy (grid, count))
    grid->across--;
  for (guint item = 1; item < count; item++)
    {
      taken += name_span (grid, item);
      if (taken > grid->across)
        {
          g_array_append_val (grid->starts, item);
          taken = name_span (grid, item);
        }
    }
  self->n_strips = (int) grid->starts->len;
  g_array_append_val (grid->starts, count);
  self->plan = grid;
  self->free_plan = free_name_grid;
}

static double
set_name (const ChbBlockLayout *self, guint item, ChbTextStyle type, double x, cairo_t *cr)
{
  const char *name = line_of (self, item), *remark = chb_block_text (self->block, item, 1);
  double room = self->typesetter->width - x;
  double height = chb_typesetter_draw (self->typesetter, cr, name, type, x, 0, room), end;

  if (*remark == '\0')
    return height;
  end = chb_typesetter_measure (self->typesetter, name, type) + 3;
  if (end + chb_typesetter_measure (self->typesetter, remark, remark_type) > room)
    return height + chb_typesetter_draw (self->typesetter, cr, remark, remark_type, x, height, room);
  chb_typesetter_draw (self->typesetter, cr, remark, remark_type, x + end,
                       0.9 * (type.size - remark_type.size), -1);
  return height;
}

static double
set_names (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  const NameGrid *grid = self->plan;
  const GArray *starts = grid->starts;
  double height = 0, x = 0;

  if (strip == CHB_STRIP_HEAD)
    return 2 + set_name (self, 0, (ChbTextStyle){ 9.5, &chb_rubric, .bold = TRUE }, 0, cr);
  for (guint item = g_array_index (starts, guint, strip); item < g_array_index (starts, guint, strip + 1);
       item++)
    {
      double own = set_name (self, item, name_type, x, cr);

      height = MAX (height, own);
      x += name_span (grid, item) * self->typesetter->width / grid->across;
    }
  return height + 0.6;
}

static void
prepare_roll (ChbBlockLayout *self)
{
  self->n_strips = (int) (chb_block_count_rows (self->block) + SHIELDS_ACROSS - 1) / SHIELDS_ACROSS;
}

static double
set_shields (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  static const ChbTextStyle types[] = {
    { 9, &chb_black, PANGO_ALIGN_CENTER, .bold = TRUE },
    { 7.5, &chb_black, PANGO_ALIGN_CENTER },
    { 7.5, &chb_grey, PANGO_ALIGN_CENTER, .italic = TRUE },
  };
  double width = self->typesetter->width / SHIELDS_ACROSS, height = 0;
  guint first = (guint) strip * SHIELDS_ACROSS;

  for (guint i = 0; i < SHIELDS_ACROSS && first + i < chb_block_count_rows (self->block); i++)
    {
      double y = ROLL_SHIELD + 3;

      if (cr)
        chb_shield_paint (chb_block_bearing (self->block, first + i), cr,
                          (i + 0.5) * width - ROLL_SHIELD * CHB_SHIELD_ASPECT / 2, 0, ROLL_SHIELD);
      for (guint line = 0; line < G_N_ELEMENTS (types); line++)
        y += chb_typesetter_draw (self->typesetter, cr, chb_block_text (self->block, first + i, line),
                                  types[line], i * width + 2, y, width - 4);
      height = MAX (height, y);
    }
  return height + 7;
}

static void
prepare_figures (ChbBlockLayout *self)
{
  self->n_strips = (int) (chb_block_count_rows (self->block) + MOST_FIGURES_ACROSS - 1) / MOST_FIGURES_ACROSS;
}

/* Smaller, if a word would otherwise be broken. */
static ChbTextStyle
fit_words (const ChbBlockLayout *self, const char *text, ChbTextStyle type, double width)
{
  g_auto (GStrv) words = g_strsplit (text, " ", type.bold ? 1 : -1);
  double widest = 1;

  for (char **word = words; *word; word++)
    widest = MAX (widest, chb_typesetter_measure (self->typesetter, *word, type));
  type.size *= CLAMP ((width - 1) / widest, 0.6, 1);
  return type;
}

/* The captions, the figures and the remarks each make a line across all the boxes. */
static double
set_figure_lines (const ChbBlockLayout *self, guint first, guint end, double pitch, cairo_t *cr)
{
  static const ChbTextStyle types[] = {
    { 8, &chb_rubric, PANGO_ALIGN_CENTER },
    { 15, &chb_black, PANGO_ALIGN_CENTER, .bold = TRUE },
    { 7.5, &chb_grey, PANGO_ALIGN_CENTER, .italic = TRUE },
  };
  double y = 3, width = pitch - FIGURE_GAP - 4;

  for (guint line = 0; line < G_N_ELEMENTS (types); line++)
    {
      double tallest = 0;

      for (guint i = first; i < end; i++)
        {
          const char *text = chb_block_text (self->block, i, line);
          ChbTextStyle type = fit_words (self, text, types[line], width);
          double drop = 0.8 * (types[line].size - type.size);
          double height = chb_typesetter_draw (self->typesetter, cr, text, type, (i - first) * pitch + 2,
                                               y + drop, width);

          tallest = MAX (tallest, height + drop);
        }
      y += tallest;
    }
  return y + 3;
}

static double
set_figures (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  guint count = chb_block_count_rows (self->block), strips = (guint) self->n_strips;
  guint across = (count + strips - 1) / strips, first = (guint) strip * across,
        end = MIN (count, first + across);
  double pitch = (self->typesetter->width + FIGURE_GAP) / across;
  double height = set_figure_lines (self, first, end, pitch, NULL);

  for (guint i = first; cr && i < end; i++)
    {
      chb_ink_trace_rounded (cr, (cairo_rectangle_t){ (i - first) * pitch, 0, pitch - FIGURE_GAP, height },
                             3);
      chb_ink_fill_and_stroke (cr, chb_band, chb_grey, 0.3);
    }
  if (cr)
    set_figure_lines (self, first, end, pitch, cr);
  return height + FIGURE_GAP;
}

static double
set_map (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  double y = 2 + chb_printed_map_draw (self->block->map, cr, self->typesetter->width);

  return y
         + chb_typesetter_draw (self->typesetter, cr, line_of (self, 0),
                                (ChbTextStyle){ 9.5, &chb_grey, PANGO_ALIGN_CENTER, .italic = TRUE }, 0, y,
                                self->typesetter->width);
}

static void
prepare_nothing (ChbBlockLayout *self)
{
  self->n_strips = 0;
}

static const ChbLayoutKind *
kind_for (ChbBlockType type)
{
  static const ChbLayoutKind compositors[] = {
    [CHB_BLOCK_TITLE] = { NULL, set_title, 0, 12 },
    [CHB_BLOCK_HONOUR] = { NULL, set_honour, 0, 10 },
    [CHB_BLOCK_HEADING] = { NULL, set_heading, 12, 6, .leads = TRUE },
    [CHB_BLOCK_SUBHEADING] = { NULL, set_subheading, 4, 3, .leads = TRUE },
    [CHB_BLOCK_PARAGRAPH] = { prepare_paragraph, set_paragraph_line, 0, 6 },
    [CHB_BLOCK_NOTE] = { prepare_paragraph, set_paragraph_line, 0, 6 },
    [CHB_BLOCK_ITEM] = { prepare_paragraph, set_item_line, 0, 3 },
    [CHB_BLOCK_NAMES] = { prepare_names, set_names, 0, 6, .has_head = TRUE },
    [CHB_BLOCK_ROLL] = { prepare_roll, set_shields, 4, 0 },
    [CHB_BLOCK_FIGURES] = { prepare_figures, set_figures, 0, 2 },
    [CHB_BLOCK_MAP] = { NULL, set_map, 4, 8 },
    [CHB_BLOCK_NEW_PAGE] = { prepare_nothing },
  };

  if (type == CHB_BLOCK_TABLE)
    return &chb_table_layout;
  if (type == CHB_BLOCK_HANDOUT)
    return &chb_handout_layout;
  return type == CHB_BLOCK_TREE ? &chb_tree_layout : &compositors[type];
}

ChbBlockLayout *
chb_block_layout_new (const ChbTypesetter *typesetter, const ChbBlock *block)
{
  ChbBlockLayout *self = g_new (ChbBlockLayout, 1);

  *self = (ChbBlockLayout){ typesetter, block, kind_for (block->type), 1 };
  if (self->kind->prepare)
    self->kind->prepare (self);
  return self;
}

void
chb_block_layout_free (ChbBlockLayout *self)
{
  if (self->free_plan)
    self->free_plan (self->plan);
  g_free (self);
}

double
chb_block_layout_draw (const ChbBlockLayout *self, int strip, cairo_t *cr)
{
  return strip != CHB_STRIP_HEAD || self->kind->has_head ? self->kind->set (self, strip, cr) : 0;
}
