/* A frame of a pass on the players' screen at 1920x1080, against a repaint of that window while it stands
 * still. Both are in processor time, of all threads. */
#include "app/screen/chb-screen-window.h"
#include "chb-bench.h"
#include "play/text/chb-transcript-text.h"
#include "report/screen/chb-slides.h"
#include "support/chb-test-play.h"

#define WIDTH 1920
#define HEIGHT 1080
#define REPAINTS 12
#define ATTEMPTS 20
#define LEAST_COUNT 2

typedef struct
{
  int count;
  double first, last; /* the processor time at those two */
} Tally;

static Tally paints, frames;

static void
count (Tally *tally)
{
  tally->last = chb_bench_processor_time ();
  if (tally->count++ == 0)
    tally->first = tally->last;
}

static double
mean_of (const Tally *tally)
{
  g_assert_cmpint (tally->count, >=, LEAST_COUNT);
  return (tally->last - tally->first) / (tally->count - 1);
}

static void
wait_for_rest (ChbSlideView *view)
{
  while (!chb_slide_view_is_at_rest (view))
    g_main_context_iteration (NULL, TRUE);
}

/* A change of the window's background, unseen behind the slide, has all of it painted again. */
static double
time_repaint (GtkWidget *window)
{
  for (int i = 0; i < REPAINTS; i++)
    {
      (i % 2 ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (window, "other");
      /* The first may still be that of the new still. */
      if (i <= 2)
        paints.count = 0;
      for (int before = paints.count; paints.count == before;)
        g_main_context_iteration (NULL, TRUE);
    }
  return mean_of (&paints);
}

/* The clock ticks more often than there are new frames, so these are counted as the picture moves on. */
static void
count_frames (ChbSlideView *view, double seconds)
{
  for (double shown = 0; !chb_slide_view_is_at_rest (view); g_main_context_iteration (NULL, TRUE))
    if (chb_slide_view_get_time (view) > shown && chb_slide_view_get_time (view) < seconds)
      {
        shown = chb_slide_view_get_time (view);
        count (&frames);
      }
}

static double
time_frame (ChbSlideView *view, ChbBout *bout, guint n_lines)
{
  g_autoptr (ChbSlide) blank = chb_slide_new (CHB_SLIDE_BLANK, NULL),
                       slide = chb_bout_slide (bout, n_lines, NULL);

  /* A busy machine may show a pass in too few frames to time. */
  frames.count = 0;
  for (int attempt = 0; attempt < ATTEMPTS && frames.count < LEAST_COUNT; attempt++)
    {
      chb_slide_view_show (view, blank);
      wait_for_rest (view);
      frames.count = 0;
      chb_slide_view_show (view, slide);
      count_frames (view, slide->seconds);
    }
  return mean_of (&frames);
}

static void
a_frame_of_a_pass_costs_at_most_three_repaints (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  ChbScreenWindow *window = chb_screen_window_new ();
  ChbSlideView *view = chb_screen_window_get_view (window);
  ChbBout *bout = chb_test_bout (campaign, 1, 0);
  g_autoptr (GArray) lines = NULL;
  ChbBenchPair time;
  guint first, end;

  chb_test_run (campaign);
  lines = chb_bout_lines (bout);
  chb_transcript_find_step (chb_bout_rules (bout)->phrases, lines, 0, &first, &end);
  gtk_css_provider_load_from_data (style, "window.other { background: red; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_window_set_decorated (GTK_WINDOW (window), FALSE);
  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (count), &paints);
  for (int round = 0; round < CHB_BENCH_ROUNDS; round++)
    {
      time.work[round] = time_frame (view, bout, end);
      time.baseline[round] = time_repaint (GTK_WIDGET (window));
    }
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (view)), ==, WIDTH);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (view)), ==, HEIGHT);
  chb_bench_judge ("A frame of a pass at 1920x1080", &time, 3);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  gtk_init ();
  CHB_ADD_TEST (a_frame_of_a_pass_costs_at_most_three_repaints);
  return g_test_run ();
}
