#include "drawing/chb-outline.h"

#include <math.h>

#define NEAR 0.05
#define SPACES " \n"
#define CIRCLE_HANDLE 0.5523

typedef ChbOutlinePoint Point;

/* Every piece of a path is kept as a cubic, which is easy to turn and to reverse. */
typedef struct
{
  Point at[4];
} Curve;

static double
read_number (const char **text)
{
  char *end;
  double number = g_ascii_strtod (*text, &end);

  *text = end + strspn (end, SPACES);
  return number;
}

static Point
read_point (const char **text)
{
  double x = read_number (text);

  return (Point){ x, read_number (text) };
}

static gboolean
meet (Point a, Point b)
{
  return fabs (a.x - b.x) < NEAR && fabs (a.y - b.y) < NEAR;
}

static Point
two_thirds (Point from, Point to)
{
  return (Point){ (from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3 };
}

static void
add_circle (GArray *curves, Point centre, double radius)
{
  Point out = { radius, 0 };

  for (int quarter = 0; quarter < 4; quarter++)
    {
      Point next = { -out.y, out.x };
      Point from = { centre.x + out.x, centre.y + out.y }, to = { centre.x + next.x, centre.y + next.y };
      Curve curve = { { from,
                        { from.x + CIRCLE_HANDLE * next.x, from.y + CIRCLE_HANDLE * next.y },
                        { to.x + CIRCLE_HANDLE * out.x, to.y + CIRCLE_HANDLE * out.y },
                        to } };

      g_array_append_val (curves, curve);
      out = next;
    }
}

static GArray *
parse (const char *text)
{
  GArray *curves = g_array_new (FALSE, FALSE, sizeof (Curve));
  Point start = { 0, 0 }, pen = start;
  char command = 'M';

  while (*text)
    {
      Point next;
      Curve curve;

      if (g_ascii_isalpha (*text))
        command = *text++;
      next = command == 'Z' ? start : read_point (&text);
      text += strspn (text, SPACES);
      curve = (Curve){ { pen, pen, next, next } };
      if (command == 'C')
        {
          curve.at[1] = next;
          curve.at[2] = read_point (&text);
          curve.at[3] = read_point (&text);
        }
      else if (command == 'Q')
        {
          curve.at[3] = read_point (&text);
          curve.at[1] = two_thirds (pen, next);
          curve.at[2] = two_thirds (curve.at[3], next);
        }
      pen = curve.at[3];
      if (command == 'M')
        start = next;
      else if (command == 'O')
        add_circle (curves, next, read_number (&text));
      else
        g_array_append_val (curves, curve);
    }
  return curves;
}

static void
add_copies (GArray *curves, int copies)
{
  guint count = curves->len;

  for (guint i = count; copies == CHB_MIRRORED && i > 0; i--)
    {
      Curve curve = g_array_index (curves, Curve, i - 1), mirrored;

      for (int j = 0; j < 4; j++)
        mirrored.at[3 - j] = (Point){ -curve.at[j].x, curve.at[j].y };
      g_array_append_val (curves, mirrored);
    }
  for (int copy = 1; copy < copies; copy++)
    for (guint i = 0; i < count; i++)
      {
        Curve curve = g_array_index (curves, Curve, i);
        cairo_matrix_t turn;

        cairo_matrix_init_rotate (&turn, 2 * G_PI * copy / copies);
        for (int j = 0; j < 4; j++)
          cairo_matrix_transform_point (&turn, &curve.at[j].x, &curve.at[j].y);
        g_array_append_val (curves, curve);
      }
}

static void
add_line (ChbOutline *self, Point from, Point to)
{
  Curve line = { { from, from, to, to } };

  if (!meet (from, to))
    g_array_append_val (self, line);
}

static Point
end_of (const ChbOutline *self)
{
  return g_array_index (self, Curve, self->len - 1).at[3];
}

ChbOutline *
chb_outline_new (const char *path, int copies)
{
  ChbOutline *self = parse (path);

  add_copies (self, copies);
  return self;
}

void
chb_outline_transform (ChbOutline *self, const cairo_matrix_t *matrix)
{
  for (guint i = 0; i < self->len; i++)
    for (Point *at = g_array_index (self, Curve, i).at, *end = at + 4; at < end; at++)
      cairo_matrix_transform_point (matrix, &at->x, &at->y);
}

void
chb_outline_add (ChbOutline *self, const ChbOutline *other, const cairo_matrix_t *matrix)
{
  g_autoptr (ChbOutline) copy = g_array_copy ((GArray *) other);

  if (matrix)
    chb_outline_transform (copy, matrix);
  g_array_append_vals (self, copy->data, copy->len);
}

void
chb_outline_continue (ChbOutline *self, const ChbOutline *other, const cairo_matrix_t *matrix)
{
  Point start = g_array_index (other, Curve, 0).at[0];

  cairo_matrix_transform_point (matrix, &start.x, &start.y);
  if (self->len > 0)
    add_line (self, end_of (self), start);
  chb_outline_add (self, other, matrix);
}

void
chb_outline_close (ChbOutline *self)
{
  add_line (self, end_of (self), g_array_index (self, Curve, 0).at[0]);
}

cairo_rectangle_t
chb_outline_bounds (const ChbOutline *self)
{
  Point low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  for (guint i = 0; i < self->len; i++)
    for (const Point *at = g_array_index (self, Curve, i).at, *end = at + 4; at < end; at++)
      {
        low = (Point){ MIN (low.x, at->x), MIN (low.y, at->y) };
        high = (Point){ MAX (high.x, at->x), MAX (high.y, at->y) };
      }
  return (cairo_rectangle_t){ low.x, low.y, high.x - low.x, high.y - low.y };
}

/* @step gets each of SVG's commands, with its points. */
static void
walk (const ChbOutline *self, void (*step) (char command, const Point *at, gpointer data), gpointer data)
{
  Point start = { 0, 0 }, pen = start;
  gboolean is_open = FALSE;

  for (guint i = 0; i < self->len; i++)
    {
      const Point *at = g_array_index (self, Curve, i).at;

      if (!is_open || !meet (pen, at[0]))
        {
          start = at[0];
          step ('M', at, data);
        }
      pen = at[3];
      if (meet (at[0], at[1]) && meet (at[2], pen))
        step ('L', &pen, data);
      else
        step ('C', at + 1, data);
      is_open = !meet (pen, start);
      if (!is_open)
        step ('Z', NULL, data);
    }
}

static void
step_with_cairo (char command, const Point *at, gpointer cr)
{
  if (command == 'Z')
    cairo_close_path (cr);
  else if (command == 'C')
    cairo_curve_to (cr, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
  else
    (command == 'M' ? cairo_move_to : cairo_line_to) (cr, at->x, at->y);
}

static void
step_with_svg (char command, const Point *at, gpointer out)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
  int count = command == 'C' ? 3 : command != 'Z';

  g_string_append_c ((GString *) out, command);
  for (int i = 0; i < count; i++)
    g_string_append_printf (out, "%s%s %s", i > 0 ? " " : "",
                            g_ascii_formatd (x, sizeof x, "%g", round (at[i].x * 10) / 10),
                            g_ascii_formatd (y, sizeof y, "%g", round (at[i].y * 10) / 10));
}

void
chb_outline_trace (const ChbOutline *self, cairo_t *cr)
{
  walk (self, step_with_cairo, cr);
}

void
chb_outline_append_svg (const ChbOutline *self, GString *out)
{
  walk (self, step_with_svg, out);
}
