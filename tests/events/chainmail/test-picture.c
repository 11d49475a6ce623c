/* What can be pressed on the table of a Chainmail battle. */
#include "events/chainmail/chb-chainmail-event.h"
#include "events/chainmail/chb-chainmail-marks.h"
#include "report/layout/chb-printed-map.h"
#include "rules/contest/chb-transcript.h"
#include "support/chb-test-common.h"

/* Heavy Horse A face south from 20, 10, and Light Foot J north from 30, 30. */
#define TABLE                                                                                                \
  "raised a 80 8 4; u a 80 2000 1000 180 7 3; joins a 0 80; raised b 8 12 1 1; u b 8 3000 3000 0 12;"

static ChbPictureInput
subject_for (const char *transcript, const ChbLine *question)
{
  GArray *lines = chb_transcript_parse (chb_chainmail_phrases, transcript, NULL);
  GPtrArray *men = g_ptr_array_new ();

  g_ptr_array_add (men, (gpointer) CHB_AWKWARD_TEXT);
  g_test_queue_destroy ((GDestroyNotify) g_array_unref, lines);
  g_test_queue_destroy ((GDestroyNotify) g_ptr_array_unref, men);
  return (ChbPictureInput){ lines,
                            question,
                            { "Red", "Blue" },
                            .men = men,
                            .tables = chb_test_tables (),
                            .palette.row_height = 20,
                            .width = 1448,
                            .height = 968 };
}

static ChbMapMark
press (const ChbLine *question, double x, double y)
{
  ChbPictureInput subject = subject_for (TABLE, question);
  ChbMap map = chb_map_lay_out (&chb_chainmail_map, &subject);

  return chb_map_find_mark (&map, chb_map_to_pixels (&map, (ChbMapPoint){ x, y }));
}

static void
a_band_is_selected_and_described (void)
{
  ChbPictureInput subject = subject_for (TABLE, NULL), later = subject_for (TABLE "felled a 0;", NULL);

  g_assert_cmpint (press (NULL, 23, 9).piece, ==, 0);
  g_assert_cmpint (press (NULL, 50, 9).piece, ==, -1);
  CHB_ASSERT_GIVES (chb_chainmail_map.describe (&subject, 0),
                    "Heavy Horse A: 7 of 8 · Elite · in line · at a canter · " CHB_AWKWARD_TEXT);
  CHB_ASSERT_GIVES (chb_chainmail_map.describe (&later, 0),
                    "Heavy Horse A: 7 of 8 · Elite · in line · at a canter");
  CHB_ASSERT_GIVES (chb_chainmail_map.describe (&subject, 8),
                    "Light Foot J: 12 of 12 · Militia · Short bows · in line");
}

static void
targets_orders_and_distances_lie_where_they_lead (void)
{
  const ChbLine charge = { CHB_LINE_CHOICE, CHB_CHAINMAIL_CHARGE, .target = CHB_BIT (8),
                           .figures = { { 80 } } };
  const ChbLine order = { CHB_LINE_CHOICE, CHB_CHAINMAIL_ORDER, .target = 7, .figures = { { 80, 18, 40 } } };
  const ChbLine inches = { CHB_LINE_NUMBER, CHB_CHAINMAIL_INCHES, .target = 18,
                           .figures = { { 80, 7, 18 } } };

  g_assert_cmpint (press (&charge, 30, 30).option, ==, 8);
  g_assert_cmpint (press (&charge, 20, 9).option, ==, -1);
  g_assert_cmpint (press (&order, 20, 28).option, ==, CHB_BAND_ADVANCE);
  g_assert_cmpint (press (&order, 23.5, 12).option, ==, CHB_BAND_WHEEL_LEFT);
  g_assert_cmpint (press (&order, 16.5, 12).option, ==, -1);
  g_assert_cmpint (press (&inches, 20, 22).option, ==, 12);
  g_assert_cmpint (press (&inches, 20, 16).option, ==, -1);
}

static void
a_transcript_with_wild_numbers_is_still_drawn (void)
{
  cairo_surface_t *plate = chb_printed_map_new (
      &chb_chainmail_picture,
      subject_for ("patch a 0 99 -5 9999 9999 1; patch a 7 3; raised a 3 999 99 99; first a;"
                   "u a 3 9999999 -9999999 999 999 -9999999; u a 999; u a 5 100 100 0 1 2;"
                   "joins a 47 3; volley a 3 -1; volley a 3 12;",
                   NULL));
  g_autofree char *uri = chb_printed_map_to_uri (plate);

  g_assert_cmpint (cairo_surface_status (plate), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpuint (strlen (uri), >, 1000);
  cairo_surface_destroy (plate);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_band_is_selected_and_described);
  CHB_ADD_TEST (targets_orders_and_distances_lie_where_they_lead);
  CHB_ADD_TEST (a_transcript_with_wild_numbers_is_still_drawn);
  return g_test_run ();
}
