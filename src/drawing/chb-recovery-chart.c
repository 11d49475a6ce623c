#include "drawing/chb-recovery-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TEXT_SCALE 0.8
#define GAP 6.0

static const ChbInk blood = { 0.84, 0.2, 0.22, 1 }, healed = { 0.15, 0.6, 0.36, 1 };
static const double dashes[] = { 4, 3 };

typedef struct
{
  const ChbRecoveryCourse *course;
  cairo_t *cr;
  PangoLayout *layout;
  const ChbPalette *palette;
  cairo_rectangle_t plot;
  double row;
  int most; /* the points at its top */
} Chart;

static double
x_of (const Chart *self, ChbDate day)
{
  const ChbRecoveryCourse *course = self->course;

  return round (self->plot.x
                + self->plot.width * (MIN (day, course->last) - course->first)
                      / (course->last - course->first));
}

static double
y_of (const Chart *self, int points)
{
  return round (self->plot.y + self->plot.height * (1 - (double) points / self->most));
}

static double
measure (const Chart *self, const char *text)
{
  int width;

  pango_layout_set_width (self->layout, -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, NULL);
  return width + 1;
}

static void
write_at (const Chart *self, ChbInk ink, const char *text, double x, double y, double width)
{
  chb_ink_use (self->cr, ink);
  chb_ink_show_text (self->cr, self->layout, text, (cairo_rectangle_t){ x, y, width, self->row },
                     PANGO_ALIGN_LEFT);
}

/* About @x, and within the chart. Returns the room that it took. */
static cairo_rectangle_t
write_near (const Chart *self, ChbInk ink, const char *text, double x, double y)
{
  double width = MIN (measure (self, text), self->plot.width);
  double left = CLAMP (x - width / 2, self->plot.x, self->plot.x + self->plot.width - width);

  write_at (self, ink, text, left, y, width);
  return (cairo_rectangle_t){ left, y, width, self->row };
}

static void
trace_steps (const Chart *self, ChbDate from, ChbDate to)
{
  const int *points = self->course->points;
  ChbDate first = self->course->first;

  cairo_move_to (self->cr, x_of (self, from), y_of (self, points[from - first]));
  for (ChbDate day = from + 1; day <= to; day++)
    {
      cairo_line_to (self->cr, x_of (self, day), y_of (self, points[day - 1 - first]));
      cairo_line_to (self->cr, x_of (self, day), y_of (self, points[day - first]));
    }
}

static void
draw_steps (const Chart *self, ChbDate from, ChbDate to, gboolean is_expected)
{
  trace_steps (self, from, to);
  cairo_line_to (self->cr, x_of (self, to), y_of (self, 0));
  cairo_line_to (self->cr, x_of (self, from), y_of (self, 0));
  chb_ink_use (self->cr, (ChbInk){ blood.red, blood.green, blood.blue, is_expected ? 0.1 : 0.3 });
  cairo_fill (self->cr);

  trace_steps (self, from, to);
  chb_ink_use (self->cr, blood);
  cairo_set_line_width (self->cr, 2);
  cairo_set_dash (self->cr, dashes, is_expected ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
draw_level (const Chart *self, int points, const char *label)
{
  g_autofree char *number = g_strdup_printf ("%d", points);
  double y = y_of (self, points), width = measure (self, number);

  chb_ink_fill (self->cr, self->palette->lines, (cairo_rectangle_t){ self->plot.x, y, self->plot.width, 1 });
  write_at (self, self->palette->faint, number, self->plot.x - GAP - width, y - self->row / 2, width);
  if (label)
    {
      width = measure (self, label);
      write_at (self, self->palette->faint, label, self->plot.x + self->plot.width - width - GAP,
                y - self->row, width);
    }
}

static void
draw_day (const Chart *self, ChbInk ink, ChbDate day, double top, double bottom)
{
  chb_ink_fill (self->cr, ink, (cairo_rectangle_t){ x_of (self, day) - 1, top, 2, bottom - top });
}

/* Above the plot. */
static void
draw_engagement (const Chart *self)
{
  const ChbEngagement *engagement = &self->course->engagement;
  gboolean is_beyond = engagement->date > self->course->last;
  g_autofree char *day = chb_date_describe_in (engagement->date, chb_date_year (self->course->today));
  g_autofree char *label = g_strdup_printf ("%s · %s%s", engagement->title, day, is_beyond ? " →" : "");

  write_near (self, self->palette->accent, label, x_of (self, engagement->date), 0);
  if (!is_beyond)
    draw_day (self, self->palette->accent, engagement->date, self->row, y_of (self, 0));
}

/* Below the plot. "Today" gives way to the day on which he is fit. */
static void
draw_dates (const Chart *self)
{
  const ChbRecoveryCourse *course = self->course;
  double base = y_of (self, 0), today = x_of (self, course->today), width = measure (self, _ ("Today"));
  double left = MAX (0, today - width / 2);

  if (course->fit > course->today)
    {
      g_autofree char *day = chb_date_describe_day (course->fit);
      g_autofree char *label = g_strdup_printf (_ ("Fit %s"), day);
      double x = MAX (x_of (self, course->fit), left + width + GAP + measure (self, label) / 2);

      draw_day (self, healed, course->fit, self->plot.y, base + 3);
      left = MIN (left, write_near (self, healed, label, x, base + 3).x - GAP - width);
    }
  draw_day (self, self->palette->faint, course->today,
            y_of (self, course->points[course->today - course->first]), base + 3);
  write_at (self, self->palette->text, _ ("Today"), left, base + 3, width);
}

void
chb_recovery_chart_draw (const ChbRecoveryCourse *course, cairo_t *cr, PangoLayout *layout,
                         const ChbPalette *palette, double width, double height)
{
  Chart self = { course, cr, layout, palette, .row = palette->row_height * TEXT_SCALE, .most = 1 };

  chb_ink_set_font (layout, palette->font, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, TEXT_SCALE);
  for (ChbDate day = course->first; day <= course->last; day++)
    self.most = MAX (self.most, course->points[day - course->first]);
  self.plot.x = measure (&self, "000") + GAP;
  self.plot.y = self.row + GAP;
  self.plot.width = width - self.plot.x - 2;
  self.plot.height = height - self.plot.y - self.row - 3;
  if (self.plot.width <= 0 || self.plot.height <= 0)
    return;

  draw_level (&self, 0, NULL);
  draw_level (&self, self.most, NULL);
  if (y_of (&self, course->unfit_from) - self.plot.y >= self.row * 0.8
      && y_of (&self, 0) - y_of (&self, course->unfit_from) >= self.row * 0.7)
    draw_level (&self, course->unfit_from, _ ("unfit"));
  draw_steps (&self, course->first, course->today, FALSE);
  draw_steps (&self, course->today, course->last, TRUE);
  if (course->engagement.date)
    draw_engagement (&self);
  draw_dates (&self);
}
