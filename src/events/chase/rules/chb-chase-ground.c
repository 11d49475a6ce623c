#include "events/chase/rules/chb-chase-ground.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "events/chase/rules/chb-chase.h"

const int chb_heading_steps[CHB_N_HEADINGS] = { -1, 99, 100, 101, 1, -99, -100, -101 };

const ChbTerm chb_lands[] = {
  { "open", N_ ("Open ground") }, { "wood", N_ ("Wood") }, { "hedge", N_ ("Hedge") },
  { "wall", N_ ("Wall") },        { "gate", N_ ("Gate") }, { NULL, NULL },
};

static gboolean
read_square (const char *text, int *square, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_auto (GStrv) halves = g_strsplit_set (word, " ,", 2);
  guint64 first = 0, second = 0;

  if (halves[0] && g_ascii_string_to_unsigned (halves[0], 10, 0, 9999, &first, NULL)
      && (!halves[1] || g_ascii_string_to_unsigned (g_strchug (halves[1]), 10, 0, 99, &second, NULL)))
    {
      *square = (int) (halves[1] ? CHB_SQUARE (first, second) : first);
      if (chb_square_is_on_table (*square))
        return TRUE;
    }
  return chb_invalid (error,
                      _ ("“%s” is not a square. Type its column (01 to %d) and its row (01 to %d), as 2407."),
                      text, CHB_CHASE_COLUMNS, CHB_CHASE_ROWS);
}

static char *
write_square (int square)
{
  return g_strdup_printf ("%04d", square);
}

const ChbNotation chb_square_notation = { N_ ("Column and row, as 2407"), read_square, write_square };

gboolean
chb_square_is_on_table (int square)
{
  return square == chb_square_at (CHB_COLUMN (square), CHB_ROW (square));
}

int
chb_square_at (int column, int row)
{
  return CHB_SQUARE (CLAMP (column, 1, CHB_CHASE_COLUMNS), CLAMP (row, 1, CHB_CHASE_ROWS));
}

int
chb_squares_apart (int a, int b)
{
  int across = CHB_COLUMN (a) - CHB_COLUMN (b), down = CHB_ROW (a) - CHB_ROW (b);

  across = ABS (across);
  down = ABS (down);
  return 2 * MAX (across, down) + MIN (across, down);
}

gboolean
chb_squares_touch (int a, int b)
{
  return chb_squares_apart (a, b) <= CHB_STEP_LENGTH (1);
}

int
chb_headings_apart (int a, int b)
{
  int apart = ABS (a - b);

  return MIN (apart, CHB_N_HEADINGS - apart);
}

void
chb_country_survey (ChbCountry *self, const ChbLandmark landmarks[CHB_CHASE_FEATURES])
{
  memset (self->land, CHB_LAND_EDGE, sizeof self->land);
  for (int column = 1; column <= CHB_CHASE_COLUMNS; column++)
    memset (&self->land[CHB_SQUARE (column, 1)], CHB_LAND_OPEN, CHB_CHASE_ROWS);
  for (const ChbLandmark *mark = landmarks; mark < landmarks + CHB_CHASE_FEATURES; mark++)
    if (mark->land != CHB_LAND_OPEN)
      for (int column = CHB_COLUMN (mark->from); column <= CHB_COLUMN (mark->to); column++)
        memset (&self->land[CHB_SQUARE (column, CHB_ROW (mark->from))], (int) mark->land,
                (gsize) CHB_ROW (mark->to) - (gsize) CHB_ROW (mark->from) + 1);
}

gboolean
chb_country_has_sight (const ChbCountry *self, int from, int to, const ChbTables *tables)
{
  int apart = chb_squares_apart (from, to);
  int across = CHB_COLUMN (to) - CHB_COLUMN (from), down = CHB_ROW (to) - CHB_ROW (from);
  int steps = MAX (ABS (across), ABS (down));

  if (apart > CHB_INCHES (tables->chase.play.sight))
    return FALSE;
  if (apart <= CHB_INCHES (tables->chase.play.wood_sight))
    return TRUE;
  /* His own square does not count, so he sees out from the edge of a wood. */
  for (int i = 1; i <= steps; i++)
    if (self->land[CHB_SQUARE ((2 * (CHB_COLUMN (from) * steps + across * i) + steps) / (2 * steps),
                               (2 * (CHB_ROW (from) * steps + down * i) + steps) / (2 * steps))]
        == CHB_LAND_WOOD)
      return FALSE;
  return TRUE;
}

ChbRider *
chb_chase_ground_find (const ChbChaseGround *self, ChbRiderPart part)
{
  CHB_FOREACH_RIDER (rider, self)
    if (rider->part == part && rider->state != CHB_RIDER_ABSENT)
      return rider;
  return NULL;
}

static int
on_table (int square)
{
  return chb_square_at (CHB_COLUMN (square), CHB_ROW (square));
}

static void
clamp_rider (ChbRider *self, int n_riders)
{
  self->part = CLAMP ((int) self->part, 0, CHB_PART_PURSUER);
  self->state = CLAMP ((int) self->state, 0, CHB_RIDER_DEAD);
  self->pose = (ChbPose){ on_table (self->pose.square), CLAMP (self->pose.heading, 0, CHB_N_HEADINGS - 1),
                          CLAMP (self->pose.run, 0, CHB_INCHES (CHB_LONGEST_RUN)) };
  self->seat = CLAMP ((int) self->seat, 0, CHB_SEAT_MOUNTED);
  self->gait = CLAMP ((int) self->gait, 0, CHB_GAIT_GALLOP);
  self->declared = CLAMP ((int) self->declared, 0, CHB_GAIT_GALLOP);
  self->fastest = CLAMP ((int) self->fastest, 0, CHB_GAIT_GALLOP);
  self->prowess.dice = CLAMP (self->prowess.dice, 0, CHB_MOST_FIGHT_DICE);
  self->prowess.bow = CLAMP (self->prowess.bow, 0, 12);
  self->noise = self->noise ? on_table (self->noise) : 0;
  self->felled_by = CLAMP (self->felled_by, 0, n_riders);
}

void
chb_chase_ground_clamp (ChbChaseGround *self)
{
  for (ChbLandmark *mark = self->landmarks; mark < self->landmarks + CHB_CHASE_FEATURES; mark++)
    if (mark->land != CHB_LAND_OPEN
        && ((guint) mark->land >= CHB_LAND_EDGE || !chb_square_is_on_table (mark->from)
            || !chb_square_is_on_table (mark->to) || CHB_ROW (mark->from) > CHB_ROW (mark->to)))
      *mark = (ChbLandmark){ 0 };
  CHB_FOREACH_RIDER (rider, self)
    clamp_rider (rider, self->n_riders);
}

CHB_NAME_FIGURES (LandmarkNote, index, land, from, to);
CHB_NAME_FIGURES (RiderNote, index, badge, part, state, is_poor, bow);

static void
read_rider (ChbRider *rider, const ChbLine *line)
{
  RiderNote note = CHB_FIGURES_AS (RiderNote, line->figures);
  ChbPoseFigures pose = CHB_FIGURES_AS (ChbPoseFigures, line->figures);

  if (line->code == CHB_CHASE_SHOW_RIDER)
    {
      rider->badge = note.badge;
      rider->part = note.part;
      rider->state = note.state;
      rider->prowess.is_poor = note.is_poor;
      rider->prowess.bow = note.bow;
    }
  else
    {
      rider->pose = (ChbPose){ pose.square, pose.heading, pose.run };
      rider->gait = pose.gait;
      rider->seat = pose.seat;
    }
}

void
chb_chase_ground_read (ChbChaseGround *self, const GArray *lines)
{
  memset (self, 0, sizeof *self);
  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      LandmarkNote note = CHB_FIGURES_AS (LandmarkNote, line->figures);

      if (line->code == CHB_CHASE_SHOW_LANDMARK && (guint) note.index < CHB_CHASE_FEATURES)
        self->landmarks[note.index] = (ChbLandmark){ note.land, note.from, note.to };
      else if ((line->code == CHB_CHASE_SHOW_RIDER || line->code == CHB_CHASE_SHOW_POSE)
               && (guint) note.index < CHB_MAX_RIDERS)
        {
          self->n_riders = MAX (self->n_riders, note.index + 1);
          read_rider (&self->riders[note.index], line);
        }
    }
  chb_chase_ground_clamp (self);
}
