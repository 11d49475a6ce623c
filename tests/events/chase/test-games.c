/* Whole chases, refereed from their transcripts alone. */
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-chase.h"

/* The rules' own figures, by gait. */
static const int bonuses[] = { 0, 0, 2, 3, 5 }, runs[] = { 0, 0, 1, 2, 3 };

typedef struct
{
  gboolean is_automatic;
  ChbChaseGround ground;
  ChbCountry country;
  gboolean is_placed[CHB_MAX_RIDERS], is_discarded[CHB_N_CARDS];
  int card;
  ChbRider *mover;
  int halves;
  gboolean may_jump, is_sliding;
} Referee;

typedef struct
{
  int scores[4], cards, fights, falls, crashes, jokers, outlasted;
} Tally;

static gboolean
has_foe (const Referee *self, const ChbRider *rider, int square, int within)
{
  CHB_FOREACH_RIDER (other, &self->ground)
    if (chb_rider_faces (rider, other) && chb_squares_apart (other->pose.square, square) <= within)
      return TRUE;
  return FALSE;
}

static void
check_wheel (Referee *self, ChbRider *rider, int heading)
{
  int turn = (heading - rider->pose.heading + CHB_N_HEADINGS) % CHB_N_HEADINGS;

  if (turn != 0 && rider->gait >= CHB_GAIT_TROT)
    {
      g_assert_true (turn == 1 || turn == 7);
      g_assert_cmpint (rider->pose.run, >=, CHB_INCHES (runs[rider->gait]));
    }
  rider->pose.run = turn == 0 ? rider->pose.run : 0;
  rider->pose.heading = heading;
}

static void
check_leg (Referee *self, ChbRider *rider, int to)
{
  int across = CHB_COLUMN (to) - CHB_COLUMN (rider->pose.square),
      down = CHB_ROW (to) - CHB_ROW (rider->pose.square);
  int step = CHB_SQUARE ((across > 0) - (across < 0), (down > 0) - (down < 0)), heading = 0;

  if (step == 0)
    return;
  g_assert_true (rider == self->mover && rider->state == CHB_RIDER_UP && chb_square_is_on_table (to));
  g_assert_true (across == 0 || down == 0 || ABS (across) == ABS (down));
  while (chb_heading_steps[heading] != step)
    heading++;
  check_wheel (self, rider, heading);
  while (rider->pose.square != to)
    {
      int square = rider->pose.square += step, length = CHB_STEP_LENGTH (heading);
      ChbLand land = self->country.land[square];

      g_assert_false (has_foe (self, rider, square, 0));
      if (CHB_LAND_IS_BARRIER (land))
        g_assert_true (square != to && (self->may_jump || rider->seat != CHB_SEAT_MOUNTED));
      self->may_jump = FALSE;
      rider->pose.run += length;
      if (!self->is_sliding)
        self->halves -=
            land == CHB_LAND_WOOD && rider->gait <= CHB_GAIT_WALK && rider->seat == CHB_SEAT_MOUNTED
                ? 2 * length
                : length;
    }
  g_assert_cmpint (self->halves, >=, 0);
}

/* From the trot up, less than a diagonal jump may be left. */
static void
end_move (Referee *self)
{
  if (self->mover && self->mover->state == CHB_RIDER_UP && self->mover->gait >= CHB_GAIT_TROT)
    g_assert_cmpint (self->halves, <, CHB_INCHES (3));
  self->mover = NULL;
}

static void
begin_move (Referee *self, const ChbLine *line)
{
  end_move (self);
  CHB_FOREACH_RIDER (rider, &self->ground)
    self->mover = rider->badge == line->figures.n[0] ? rider : self->mover;
  g_assert_nonnull (self->mover);
  g_assert_cmpint (chb_rider_side (self->mover), ==, chb_card_is_red (self->card) ? CHB_SIDE_B : CHB_SIDE_A);
  self->halves = CHB_INCHES (chb_card_pips (self->card) + bonuses[self->mover->gait]);
  g_assert_cmpint (CHB_INCHES (line->figures.n[1]), ==, self->halves);
}

static void
check_pose (Referee *self, const int *n, gboolean opens_a_move)
{
  ChbRider *rider = &self->ground.riders[n[0]];

  if (opens_a_move)
    {
      end_move (self);
      g_assert_cmpint (ABS (n[4] - (int) rider->gait), <=, 1);
    }
  if (self->is_placed[n[0]])
    check_leg (self, rider, n[1]);
  self->is_placed[n[0]] = TRUE;
  self->is_sliding = FALSE;
  rider->pose = (ChbPose){ n[1], n[2], n[4] == CHB_GAIT_HALT ? 99 : rider->pose.run };
  rider->gait = n[4];
  rider->seat = n[5];
}

static void
referee (Referee *self, const ChbLine *line, const ChbLine *next)
{
  const int *n = line->figures.n;

  switch (line->code)
    {
    case CODE (SHOW_LANDMARK):
      self->ground.landmarks[n[0]] = (ChbLandmark){ n[1], n[2], n[3] };
      chb_country_survey (&self->country, self->ground.landmarks);
      break;
    case CODE (SHOW_RIDER):
      self->ground.n_riders = MAX (self->ground.n_riders, n[0] + 1);
      self->ground.riders[n[0]].badge = n[1];
      self->ground.riders[n[0]].part = n[2];
      self->ground.riders[n[0]].state = n[3];
      self->ground.riders[n[0]].prowess.is_poor = n[4];
      break;
    case CODE (SHOW_POSE):
      check_pose (self, n, next && next->code == CODE (MOVE));
      break;
    case CODE (SHOW_WHEEL):
      check_leg (self, &self->ground.riders[n[0]], n[1]);
      break;
    case CODE (DRAWN):
      g_assert_false (self->is_automatic && self->is_discarded[n[0]]);
      self->is_discarded[self->card = n[0]] = TRUE;
      break;
    case CODE (JOKER):
      memset (self->is_discarded, 0, sizeof self->is_discarded);
      break;
    case CODE (MOVE):
      begin_move (self, line);
      break;
    case CODE (PULLS_UP):
    case CODE (CHANGES):
    case CODE (WRENCHES):
      g_assert_cmpint (CHB_INCHES (n[2]), <=, self->halves);
      self->halves += CHB_INCHES (n[3] - n[2]);
      self->is_sliding = line->code == CODE (PULLS_UP);
      break;
    case CODE (REMOUNTS):
      self->halves -= CHB_INCHES (3);
      break;
    case CODE (OPENS):
    case CODE (SHUTS):
    case CODE (BREAKS_OFF):
      self->halves -= CHB_INCHES (2);
      break;
    case CODE (JUMP):
      g_assert_true (self->mover && self->mover->gait >= CHB_GAIT_CANTER && !self->mover->prowess.is_poor);
      self->may_jump = line->value >= n[1];
      break;
    case CODE (FIGHTS):
      g_assert_true (self->mover && has_foe (self, self->mover, self->mover->pose.square, 3));
      g_assert_cmpint (self->mover->gait, ==, CHB_GAIT_HALT);
      break;
    default:
      break;
    }
}

/* Answers every question at random until the step is over. */
static void
play_at_random (ChbChase *chase, ChbRng stream, GArray *lines)
{
  g_autoptr (GArray) answers = chb_transcript_new ();
  const ChbChase start = *chase;
  ChbRng whim = chb_rng_branch (stream, 1);

  for (;;)
    {
      ChbDice dice = { stream, CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B), (const ChbLine *) answers->data,
                       answers->len, g_array_set_size (lines, 0) };
      ChbLine *asked = &dice.question;

      *chase = start;
      chb_chase_rules.step (&chase->contest, chb_test_tables (), &dice);
      g_assert_cmpuint (dice.n_dropped, ==, 0);
      if (!dice.stopped)
        return;
      if (asked->code == CODE (WHITHER))
        asked->value = chb_square_at (CHB_COLUMN (asked->value) + chb_rng_die (&whim, 13) - 6,
                                      CHB_ROW (asked->value) + chb_rng_die (&whim, 11) - 6);
      else if (asked->kind == CHB_LINE_CHOICE)
        do
          asked->value = chb_rng_die (&whim, 12) - 1;
        while (!chb_line_allows (asked, asked->value, NULL));
      asked->source = CHB_SOURCE_TYPED;
      g_array_append_vals (answers, asked, 1);
    }
}

static void
count_line (Tally *tally, const ChbLine *line)
{
  tally->fights += line->code == CODE (FIGHTS);
  tally->falls += line->code == CODE (FALL_HARM);
  tally->crashes += line->code == CODE (CRASHES);
  tally->jokers += line->code == CODE (JOKER);
  tally->outlasted += line->code == CODE (OUTLASTS);
}

static void
play (const ChbChaseSetup *setup, int seed, gboolean is_automatic, Tally *tally)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  Referee judge = { is_automatic };
  ChbChase chase = { 0 };

  chb_chase_set_out (&chase, setup, chb_test_tables ());
  chb_country_survey (&judge.country, judge.ground.landmarks);
  while (chase.contest.ending == CHB_ENDING_NONE && (is_automatic || chase.card < 20))
    {
      ChbDice dice = { chb_rng_branch (chb_rng_new (seed, "chase"), chase.card),
                       .transcript = g_array_set_size (lines, 0) };

      g_assert_cmpint (chase.card, <=, 162);
      if (is_automatic)
        chb_chase_rules.step (&chase.contest, chb_test_tables (), &dice);
      else
        play_at_random (&chase, dice.rng, lines);
      for (const ChbLine *line = (ChbLine *) lines->data, *end = line + lines->len; line < end; line++)
        {
          referee (&judge, line, line + 1 < end ? line + 1 : NULL);
          count_line (tally, line);
        }
      end_move (&judge);
    }
  tally->scores[chase.contest.score]++;
  tally->cards += chase.card - 1;
}

static void
the_stock_quarry_escapes_in_30_to_70_percent_of_a_thousand_legal_chases (void)
{
  ChbChaseSetup setup;
  Tally tally = { 0 };

  chb_chase_stock (&setup, chb_test_tables ());
  for (int seed = 1; seed <= 1000; seed++)
    play (&setup, seed, TRUE, &tally);
  g_test_message (
      "Escaped %d (%d at nightfall), caught %d, died %d; %d cards, %d jokers, %d exchanges, %d falls, %d crashes",
      tally.scores[CHB_CHASE_ESCAPED], tally.outlasted, tally.scores[CHB_CHASE_CAUGHT],
      tally.scores[CHB_CHASE_PERISHED], tally.cards, tally.jokers, tally.fights, tally.falls, tally.crashes);
  g_assert_cmpint (tally.scores[CHB_CHASE_ESCAPED], >=, 300);
  g_assert_cmpint (tally.scores[CHB_CHASE_ESCAPED], <=, 700);
}

static void
the_stock_table_is_a_fifth_woods (void)
{
  ChbChaseSetup setup;
  ChbCountry country;
  int woods = 0;

  chb_chase_stock (&setup, chb_test_tables ());
  CHB_ASSERT_OK (chb_chase_check, &setup);
  chb_country_survey (&country, setup.landmarks);
  for (int square = 0; square < CHB_N_SQUARES; square++)
    woods += country.land[square] == CHB_LAND_WOOD;
  g_assert_cmpint (ABS (woods - 48 * 36 / 5), <, 48 * 36 / 50);
}

static void
random_orders_are_legal_too (void)
{
  ChbChaseSetup setup;
  Tally tally = { 0 };

  chb_chase_stock (&setup, chb_test_tables ());
  for (int seed = 1; seed <= 4; seed++)
    play (&setup, seed, FALSE, &tally);
  g_assert_cmpint (tally.falls, >, 0);
}

static void
any_terrain_can_be_ridden (void)
{
  Tally tally = { 0 };

  for (int seed = 1; seed <= 12; seed++)
    {
      ChbRng rng = chb_rng_new (seed, "terrain");
      ChbChaseSetup setup = { FALSE, { 1, 2, 1, 2, 1, 1 }, { 118, 4801 } };

      for (ChbLandmark *mark = setup.landmarks; mark < setup.landmarks + 2 * (gsize) seed; mark++)
        {
          int column = chb_rng_die (&rng, 48), row = chb_rng_die (&rng, 36), length = chb_rng_die (&rng, 30);
          gboolean is_row = chb_rng_die (&rng, 2) == 1;

          *mark =
              (ChbLandmark){ chb_rng_die (&rng, CHB_LAND_GATE), CHB_SQUARE (column, row),
                             chb_square_at (column + (is_row ? length : 0), row + (is_row ? 0 : length)) };
        }
      CHB_ASSERT_OK (chb_chase_check, &setup);
      play (&setup, seed, TRUE, &tally);
    }
  g_assert_cmpint (tally.scores[CHB_CHASE_UNDECIDED], ==, 0);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_stock_quarry_escapes_in_30_to_70_percent_of_a_thousand_legal_chases);
  CHB_ADD_TEST (the_stock_table_is_a_fifth_woods);
  CHB_ADD_TEST (random_orders_are_legal_too);
  CHB_ADD_TEST (any_terrain_can_be_ridden);
  return g_test_run ();
}
