#include "drawing/figures/chb-bout-drawing.h"

#include "drawing/figures/chb-cast.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-herald-line.h"
#include "play/text/chb-transcript-text.h"

typedef struct
{
  guint end; /* how many lines there are up to its end */
  char *call, *herald;
} Step;

struct _ChbBoutDrawing
{
  const ChbPicture *picture;
  GArray *lines;
  GArray *steps; /* of Step; never empty */
  char *names[CHB_N_SIDES];
  ChbCast *cast;
};

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->call);
  g_free (((Step *) step)->herald);
}

static const Step *
step_at (const ChbBoutDrawing *self, int step)
{
  return &g_array_index (self->steps, Step, CLAMP (step, 0, (int) self->steps->len - 1));
}

/* @lines is filled in to stand for the lines up to the end of the step. */
static ChbPictureInput
subject_at (const ChbBoutDrawing *self, int step, GArray *lines)
{
  *lines = (GArray){ self->lines->data, step_at (self, step)->end };
  return (ChbPictureInput){ lines, .names = { self->names[CHB_SIDE_A], self->names[CHB_SIDE_B] },
                            .cast = self->cast };
}

gboolean
chb_bout_has_motion (const ChbBout *bout)
{
  return chb_bout_picture (bout) && chb_bout_picture (bout)->motion && bout->side[CHB_SIDE_A]
         && (bout->side[CHB_SIDE_B] || chb_bout_rules (bout)->solo);
}

ChbBoutDrawing *
chb_bout_drawing_new (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines)
{
  ChbBoutDrawing *self;
  int n_steps = 1;

  g_return_val_if_fail (chb_bout_has_motion (bout), NULL);

  self = g_new0 (ChbBoutDrawing, 1);
  self->picture = chb_bout_picture (bout);
  self->lines = g_array_copy ((GArray *) lines);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->cast = chb_cast_new (viewer, bout, lines);
  g_array_set_clear_func (self->steps, clear_step);
  for (int step = 0; step < n_steps; step++)
    {
      guint first, end;

      n_steps = chb_transcript_find_step (chb_bout_rules (bout)->phrases, lines, step, &first, &end);
      g_array_append_vals (self->steps,
                           &(Step){ end, chb_herald_call (viewer, bout, lines, first),
                                    chb_herald_line (viewer, bout, lines, first, end) },
                           1);
    }
  CHB_FOREACH_SIDE (side)
    self->names[side] =
        g_strdup (bout->side[side] ? chb_viewer_styled_name (viewer, chb_bout_person (bout, side)) : "");
  return self;
}

void
chb_bout_drawing_free (ChbBoutDrawing *self)
{
  g_array_unref (self->lines);
  g_array_unref (self->steps);
  CHB_FOREACH_SIDE (side)
    g_free (self->names[side]);
  chb_cast_free (self->cast);
  g_free (self);
}

int
chb_bout_drawing_last_step (const ChbBoutDrawing *self)
{
  int step = (int) self->steps->len - 1;

  while (step > 0 && chb_bout_drawing_duration (self, step) <= 0)
    step--;
  return step;
}

double
chb_bout_drawing_duration (const ChbBoutDrawing *self, int step)
{
  GArray lines;
  ChbPictureInput subject = subject_at (self, step, &lines);

  return self->picture->motion->measure (&subject);
}

double
chb_bout_drawing_climax (const ChbBoutDrawing *self, int step)
{
  GArray lines;
  ChbPictureInput subject = subject_at (self, step, &lines);

  return self->picture->motion->find_climax (&subject);
}

const char *
chb_bout_drawing_call (const ChbBoutDrawing *self, int step)
{
  return step_at (self, step)->call;
}

const char *
chb_bout_drawing_herald (const ChbBoutDrawing *self, int step)
{
  return step_at (self, step)->herald;
}

void
chb_bout_drawing_draw_backdrop (const ChbBoutDrawing *self, cairo_t *cr, const ChbPalette *palette,
                                double width, double height)
{
  cairo_save (cr);
  self->picture->motion->draw_backdrop (
      &(ChbPictureInput){ .palette = *palette, .width = width, .height = height }, cr);
  cairo_restore (cr);
}

void
chb_bout_drawing_draw (const ChbBoutDrawing *self, int step, double time, cairo_t *cr, PangoLayout *layout,
                       const ChbPalette *palette, double width, double height)
{
  GArray lines;
  ChbPictureInput subject = subject_at (self, step, &lines);
  double duration = self->picture->motion->measure (&subject);

  subject.palette = *palette;
  subject.width = width;
  subject.height = height;
  subject.time = CLAMP (time, 0, duration);
  cairo_save (cr);
  self->picture->draw (&subject, cr, layout);
  cairo_restore (cr);
}
