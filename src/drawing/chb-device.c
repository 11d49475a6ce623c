#include "drawing/chb-device.h"

#include <math.h>

#define NEAR 0.3
#define CIRCLE_HANDLE 0.5523

typedef struct
{
  double x, y;
} Point;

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

  *text = end + strspn (end, " ");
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
      text += strspn (text, " ");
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

void
chb_stroke_trace (const ChbStroke *self, cairo_t *cr)
{
  g_autoptr (GArray) curves = parse (self->path);
  Point start = { 0, 0 }, pen = start;
  gboolean is_open = FALSE;

  add_copies (curves, self->copies);
  for (guint i = 0; i < curves->len; i++)
    {
      const Point *at = g_array_index (curves, Curve, i).at;

      if (!is_open || !meet (pen, at[0]))
        {
          start = at[0];
          cairo_move_to (cr, start.x, start.y);
        }
      pen = at[3];
      if (meet (at[0], at[1]) && meet (at[2], pen))
        cairo_line_to (cr, pen.x, pen.y);
      else
        cairo_curve_to (cr, at[1].x, at[1].y, at[2].x, at[2].y, pen.x, pen.y);
      is_open = !meet (pen, start);
      if (!is_open)
        cairo_close_path (cr);
    }
}

char *
chb_stroke_to_svg (const ChbStroke *self)
{
  static const char commands[] = { [CAIRO_PATH_MOVE_TO] = 'M',
                                   [CAIRO_PATH_LINE_TO] = 'L',
                                   [CAIRO_PATH_CURVE_TO] = 'C',
                                   [CAIRO_PATH_CLOSE_PATH] = 'Z' };
  cairo_surface_t *nowhere = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (nowhere);
  GString *out = g_string_new (NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  cairo_path_t *path;

  chb_stroke_trace (self, cr);
  path = cairo_copy_path (cr);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      g_string_append_c (out, commands[path->data[i].header.type]);
      for (int j = i + 1; j < i + path->data[i].header.length; j++)
        {
          g_string_append_printf (out, "%s ",
                                  g_ascii_formatd (number, sizeof number, "%.3g", path->data[j].point.x));
          g_string_append_printf (out, "%s ",
                                  g_ascii_formatd (number, sizeof number, "%.3g", path->data[j].point.y));
        }
    }
  cairo_path_destroy (path);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return g_string_free (out, FALSE);
}
