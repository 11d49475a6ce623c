#include "events/chainmail/chb-chainmail-marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FAN (13 * CHB_INCH) /* how far ahead the markers of a wheel stand */
#define BESIDE (3 * CHB_INCH)

CHB_NAME_FIGURES (Order, band, most_inches, most_left, most_right);
CHB_NAME_FIGURES (Degrees, band, direction /* 1 to the right, or -1 */);
CHB_NAME_FIGURES (Inches, band, least, most, degrees);
CHB_NAME_FIGURES (JoinsNote, man, band);

/* One that lies beyond an edge is shown just within it. */
static void
add_option (GArray *marks, ChbPoint at, int option)
{
  at.x = CLAMP (at.x, CHB_INCH, (CHB_BOARD_WIDTH - 1) * CHB_INCH);
  at.y = CLAMP (at.y, CHB_INCH, (CHB_BOARD_HEIGHT - 1) * CHB_INCH);
  g_array_append_vals (marks, &(ChbMapMark){ chb_point_in_inches (at), 0, -1, option }, 1);
}

static void
add_orders (GArray *marks, const ChbLine *question, const ChbFootprint *now)
{
  add_option (marks, chb_footprint_centre (now), CHB_BAND_STAND);
  add_option (
      marks,
      chb_footprint_at (now, 0, MAX (2, CHB_FIGURES_AS (Order, question->figures).most_inches) * CHB_INCH),
      CHB_BAND_ADVANCE);
  add_option (marks, chb_footprint_at (now, -MAX (BESIDE, now->width / 2), 2 * CHB_INCH),
              CHB_BAND_WHEEL_LEFT);
  add_option (marks, chb_footprint_at (now, MAX (BESIDE, now->width / 2), 2 * CHB_INCH),
              CHB_BAND_WHEEL_RIGHT);
}

/* Markers for the degrees or inches, from the largest down, as many as fit at this zoom. */
static void
add_numbers (GArray *marks, const ChbPictureInput *subject, const ChbFootprint *now)
{
  const ChbLine *question = subject->question;
  gboolean is_wheel = question->code == CHB_CHAINMAIL_DEGREES;
  double inches = 0.85 * subject->palette.row_height / chb_map_lay_out (&chb_chainmail_map, subject).scale;
  int step = (int) CLAMP (ceil (is_wheel ? inches * CHB_INCH / FAN * 180 / G_PI : inches), 1, 90);
  ChbFootprint after;

  for (int number = question->target;
       number >= (is_wheel ? 1 : CHB_FIGURES_AS (Inches, question->figures).least); number -= step)
    if (chb_chainmail_predict (question, number, now, &after))
      add_option (marks, chb_footprint_at (&after, 0, is_wheel ? FAN : 0), number);
}

static void
list_marks (const ChbPictureInput *subject, GArray *marks)
{
  const ChbLine *question = subject->question;
  gboolean aims =
      question && chb_phrase_for_code (chb_chainmail_phrases, question->code)->options == chb_band_targets;
  ChbFootprint footprint;
  ChbBoard board;
  int asked;

  chb_board_read (&board, subject->lines, subject->lines->len);
  asked = chb_chainmail_band_asked (&board, question);
  CHB_FOREACH_BAND (band, chb_board_bands (&board))
    {
      footprint = chb_board_footprint (&board, &subject->tables->chainmail, band);
      g_array_append_vals (marks,
                           &(ChbMapMark){ chb_point_in_inches (chb_footprint_centre (&footprint)),
                                          MAX (footprint.width, footprint.depth) / 2.0 / CHB_INCH, band,
                                          aims ? band : -1, .is_asked = band == asked },
                           1);
    }
  if (!question || asked == CHB_NO_BAND)
    return;
  footprint = chb_board_footprint (&board, &subject->tables->chainmail, asked);
  if (question->code == CHB_CHAINMAIL_ORDER)
    add_orders (marks, question, &footprint);
  else if (question->code == CHB_CHAINMAIL_DEGREES || question->code == CHB_CHAINMAIL_INCHES)
    add_numbers (marks, subject, &footprint);
}

static char *
describe (const ChbPictureInput *subject, int band)
{
  g_autofree char *name = NULL;
  GString *text = g_string_new (NULL);
  int men[CHB_CHAINMAIL_MEN], n_men = chb_chainmail_list_knights (subject, band, men);
  ChbBoard board;

  chb_board_read (&board, subject->lines, subject->lines->len);
  name = chb_chainmail_describe_figure (":band", chb_board_badge (&board, band));
  g_string_printf (text, _ ("%s: %d of %d"), name, board.figures[band], board.raised.figures[band]);
  g_string_append_printf (text, " · %s", chb_terms_label (chb_qualities, board.raised.quality[band]));
  if (board.raised.missile[band] != CHB_MISSILE_NONE)
    g_string_append_printf (text, " · %s", chb_terms_label (chb_missiles, board.raised.missile[band]));
  g_string_append_printf (text, " · %s", chb_terms_label (chb_formations, board.formation[band]));
  if (board.foes[band] != 0)
    g_string_append_printf (text, " · %s", _ ("in melee"));
  else if (chb_board_is_horse (&board, band))
    g_string_append_printf (text, " · %s", chb_terms_label (chb_band_gaits, board.gait[band]));
  for (int i = 0; i < n_men; i++)
    g_string_append_printf (text, " · %s", (const char *) subject->men->pdata[men[i]]);
  return g_string_free (text, FALSE);
}

const ChbMapKind chb_chainmail_map = { CHB_BOARD_WIDTH, CHB_BOARD_HEIGHT, list_marks, describe };

ChbMapPoint
chb_point_in_inches (ChbPoint point)
{
  return (ChbMapPoint){ (double) point.x / CHB_INCH, (double) point.y / CHB_INCH };
}

int
chb_chainmail_band_asked (const ChbBoard *board, const ChbLine *question)
{
  int band;

  if (!question || question->code <= CHB_CHAINMAIL_WHO_FIRST || question->code == CHB_CHAINMAIL_AFTER_MELEE
      || chb_phrase_for_code (chb_chainmail_phrases, question->code)->manned)
    return CHB_NO_BAND;
  band = chb_badge_band (question->figures.subject);
  return band != CHB_NO_BAND && board->figures[band] > 0 ? band : CHB_NO_BAND;
}

gboolean
chb_chainmail_predict (const ChbLine *question, int answer, const ChbFootprint *now, ChbFootprint *after)
{
  Order order = CHB_FIGURES_AS (Order, question->figures);
  int degrees = 0, inches = 0;

  if (question->code == CHB_CHAINMAIL_DEGREES)
    degrees = CHB_FIGURES_AS (Degrees, question->figures).direction * answer;
  else if (question->code == CHB_CHAINMAIL_INCHES)
    {
      degrees = CHB_FIGURES_AS (Inches, question->figures).degrees;
      inches = answer;
    }
  else if (question->code == CHB_CHAINMAIL_ORDER && answer != CHB_BAND_STAND && answer != CHB_BAND_MANOEUVRE)
    {
      degrees = answer == CHB_BAND_WHEEL_LEFT    ? -order.most_left
                : answer == CHB_BAND_WHEEL_RIGHT ? order.most_right
                                                 : 0;
      inches = answer == CHB_BAND_ADVANCE ? order.most_inches : 0;
    }
  else
    return FALSE;
  *after = chb_footprint_wheeled (now, degrees);
  *after = chb_footprint_moved (after, 0, inches * CHB_INCH);
  return TRUE;
}

int
chb_chainmail_list_knights (const ChbPictureInput *subject, int band, int men[CHB_CHAINMAIL_MEN])
{
  gboolean is_there[CHB_CHAINMAIL_MEN] = { FALSE };
  int count = 0;

  for (guint i = 0; i < subject->lines->len; i++)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, i);
      JoinsNote note = CHB_FIGURES_AS (JoinsNote, line->figures);

      if ((line->code == CHB_CHAINMAIL_JOINS || line->code == CHB_CHAINMAIL_FELLED
           || line->code == CHB_CHAINMAIL_HORSE_KILLED)
          && (guint) note.man < MIN (CHB_CHAINMAIL_MEN, subject->men->len))
        is_there[note.man] = line->code == CHB_CHAINMAIL_JOINS && chb_badge_band (note.band) == band;
    }
  for (int man = 0; man < CHB_CHAINMAIL_MEN; man++)
    if (is_there[man])
      men[count++] = man;
  return count;
}
