#include "io/campaign/chb-campaign-file.h"
#include "support/chb-test-io.h"

static char *
good_xml (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  chb_test_run (campaign);
  return chb_test_xml (campaign);
}

static int
line_at (const char *text, const char *place)
{
  int line = 1;

  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

/* The message must give the line on which @to ends, and @cause. */
static void
assert_spoilt (const char *good, const char *from, const char *to, const char *cause)
{
  g_autofree char *xml = chb_test_replace (good, from, to);
  g_autofree char *where =
      g_strdup_printf ("c.chelebin:%d: ", line_at (xml, xml + (strstr (good, from) - good) + strlen (to)));

  CHB_ASSERT_INVALID (where, chb_test_load_xml, xml);
  CHB_ASSERT_INVALID (cause, chb_test_load_xml, xml);
}

static void
a_fault_is_named_with_its_line (void)
{
  const char *const faults[][3] = {
    { "</people>", "</peoples>", "malformed" },
    { "Rider 2", "Rider & 2", "malformed" },
    { "Rider 2", "Rider \xFF", "malformed" },
    { "<campaign ", "<!DOCTYPE campaign [<!ENTITY e \"x\">]><campaign ", "DTD" },
    { "<people>", "<people><dragon/>", "dragon" },
    { "strength=\"13\"", "strength=\"31\"", "strength" },
    { "strength=\"13\"", "luck=\"13\"", "luck" },
    { "rank=\"landless\"", "rank=\"duke\"", "duke" },
    { " name=\"Rider 2\"", "", "name" },
    { "kind=\"coif\"", "kind=\"cloak\"", "cloak" },
    { "person=\"p2\"", "person=\"p99\"", "p99" },
    { "<armour id=\"a2\"", "<armour id=\"a1\"", "a1" },
    { "amount=\"360d\"", "amount=\"-1d\"", "-1d" },
  };
  g_autofree char *good = good_xml ();

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_spoilt (good, faults[i][0], faults[i][1], faults[i][2]);
}

static void
lines_are_counted_beyond_65535 (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *gap = g_strnfill (70000, '\n');
  g_autofree char *tall = chb_test_replace (good, "\n", gap);

  assert_spoilt (tall, "strength=\"13\"", "strength=\"0\"", "strength");
  assert_spoilt (tall, "person=\"p2\"", "person=\"p99\"", "p99");
}

static void
a_file_cut_anywhere_is_said_to_be_cut_short (void)
{
  g_autofree char *good = good_xml ();

  for (gsize length = strlen (good) - 2; length > 200; length -= 37)
    {
      g_autofree char *xml = g_strndup (good, length);
      g_autofree char *where = g_strdup_printf ("c.chelebin:%d: ", line_at (xml, xml + length));

      CHB_ASSERT_INVALID ("cut short", chb_test_load_xml, xml);
      if (g_str_has_suffix (xml, ">"))
        CHB_ASSERT_INVALID (where, chb_test_load_xml, xml);
    }
  CHB_ASSERT_INVALID ("c.chelebin:1: ", chb_test_load_xml, "");
}

static void
a_newer_file_is_refused_whatever_it_holds (void)
{
  CHB_ASSERT_FAILS (CHB_ERROR_TOO_NEW, "c.chelebin:2: A newer", chb_test_load_xml,
                    "<?xml version=\"1.0\"?>\n<campaign era=\"x\" version=\"99\"><dragons/></campaign>");
}

static void
other_files_are_not_campaigns (void)
{
  CHB_ASSERT_INVALID ("not a Chelebin campaign", chb_test_load_xml, "<html/>");
  CHB_ASSERT_INVALID ("not a Chelebin campaign", chb_test_load_xml, "name,rank\nAldo,earl\n");
}

static void
books_that_do_not_balance_are_refused (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *xml = chb_test_replace (good, "amount=\"360d\"", "amount=\"1d\"");

  CHB_ASSERT_INVALID ("Rider 1", chb_test_load_xml, xml);
}

static void
limits_are_named (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *name = g_strnfill (201, 'n');
  g_autofree char *words = g_strnfill (CHB_TEXT_LIMIT + 1, 'n');
  g_autofree char *notes = g_strconcat ("<notes>", words, "</notes></person>", NULL);

  assert_spoilt (good, "Rider 2", name, "200");
  assert_spoilt (good, "</person>", notes, "1 MB");
}

static void
a_thorough_read_finds_a_spoilt_transcript (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *xml = chb_test_replace (good, "pass 1;", "waltz 1;");

  CHB_ASSERT_INVALID ("waltz", chb_campaign_load, chb_test_write ("c.chelebin", xml, -1), CHB_READ_THOROUGHLY,
                      NULL);
}

static void
a_file_with_any_line_lost_is_refused_or_playable (void)
{
  g_autofree char *good = good_xml ();

  for (const char *line = good; *line; line = strchr (line, '\n') + 1)
    {
      g_autofree char *xml = g_strdup_printf ("%.*s%s", (int) (line - good), good, strchr (line, '\n') + 1);
      g_autoptr (GError) error = NULL;
      g_autoptr (ChbCampaign) campaign = chb_test_load_xml (xml, &error);

      if (campaign)
        CHB_ASSERT_OK (chb_calendar_play_year, campaign);
      else
        g_assert_true (g_regex_match_simple ("^c\\.chelebin:[1-9][0-9]*: .", error->message, 0, 0));
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (a_fault_is_named_with_its_line);
  CHB_ADD_TEST (lines_are_counted_beyond_65535);
  CHB_ADD_TEST (a_newer_file_is_refused_whatever_it_holds);
  CHB_ADD_TEST (other_files_are_not_campaigns);
  CHB_ADD_TEST (books_that_do_not_balance_are_refused);
  CHB_ADD_TEST (limits_are_named);
  CHB_ADD_TEST (a_thorough_read_finds_a_spoilt_transcript);
  CHB_ADD_TEST (a_file_with_any_line_lost_is_refused_or_playable);
  CHB_ADD_TEST (a_file_cut_anywhere_is_said_to_be_cut_short);
  return g_test_run ();
}
