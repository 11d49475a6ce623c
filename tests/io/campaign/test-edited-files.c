/* Campaigns that an editor or another program has written again. */
#include "io/campaign/chb-campaign-file.h"
#include "support/chb-test-io.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"

static char *
good_xml (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);

  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "name", "Orsin d'Êlm");
  chb_test_edit (CHB_FIRST (ChbKnight, campaign), "notes", "Owes £2\n<soon>");
  chb_test_run (campaign);
  return chb_test_xml (campaign);
}

/* It loads, passes `check`, and saves as @good. */
static void
assert_opens_as (const char *data, gssize size, const char *good)
{
  const char *path = chb_test_write ("c.chelebin", data, size);
  g_autoptr (ChbCampaign) campaign = NULL;

  CHB_ASSERT_OK (campaign = chb_campaign_load, path, CHB_READ_THOROUGHLY, NULL);
  chb_test_assert_fits_schema (path);
  CHB_ASSERT_GIVES (chb_test_xml (campaign), good);
}

static void
another_encoding_opens (void)
{
  /* What it is in, how it begins, and what it says it is in. Notepad converts a file without touching that.
   */
  const char *const forms[][3] = {
    { "UTF-8", "\uFEFF", "UTF-8" },     { "UTF-16LE", "\uFEFF", "UTF-16" },
    { "UTF-16BE", "\uFEFF", "UTF-16" }, { "UTF-16LE", "\uFEFF", "UTF-8" },
    { "ISO-8859-1", "", "ISO-8859-1" }, { "WINDOWS-1252", "", "windows-1252" },
  };
  g_autofree char *good = good_xml ();

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *declared = chb_test_replace (good, "UTF-8", forms[i][2]);
      g_autofree char *text = g_strconcat (forms[i][1], declared, NULL);
      gsize size = 0;
      g_autofree char *data = g_convert (text, -1, forms[i][0], "UTF-8", NULL, &size, NULL);

      assert_opens_as (data, (gssize) size, good);
    }
}

static void
an_encoding_that_is_not_declared_is_named_with_its_line (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *data = g_convert (good, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);
  g_autofree char *mislabelled = chb_test_replace (good, "UTF-8", "UTF-16");

  CHB_ASSERT_INVALID ("c.chelebin:1: The XML is malformed: it is not in the encoding", chb_test_load_xml,
                      mislabelled);
  CHB_ASSERT_INVALID ("c.chelebin:5: The XML is malformed: it is not UTF-8", chb_test_load_xml, data);
}

static void
another_spelling_of_the_same_xml_opens (void)
{
  const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\t\t<", "    <" },
    { DECLARATION "\n", "" },
    { "<?xml version=\"1.0\"", "<?xml version=\"1.1\"" }, /* libxml2 warns of it */
    { "<people>", "<!-- the field --><people><?editor fold?>" },
    { "Owes £2", "Owes <!-- really? -->&#163;<![CDATA[2]]>" },
    { "strength=\"13\" endurance=\"13\"", "endurance = '13'\n strength=\" 13 \"" },
    { "<campaign ",
      "<campaign xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" xsi:noNamespaceSchemaLocation=\"c.xsd\" " },
    { "amount=\"360d\"", "amount=\"£1 10s\"" },
  };
  g_autofree char *good = good_xml ();

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) edited = g_string_new (good);

      g_assert_cmpuint (g_string_replace (edited, edits[i][0], edits[i][1], 0), >, 0);
      assert_opens_as (edited->str, -1, good);
    }
}

static void
what_xmllint_writes_opens (void)
{
  g_autofree char *good = good_xml ();
  const char *path = chb_test_write ("good.xml", good, -1);
  const char *const options[] = { "--c14n", "--noblanks", "--format" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *written = chb_test_output (CHB_ARGV ("xmllint", options[i], path));

      assert_opens_as (written, -1, good);
    }
}

static void
sections_may_come_in_any_order (void)
{
  g_autofree char *good = good_xml ();
  const char *start = strstr (good, "<journal>"), *end = strstr (good, "</journal>") + strlen ("</journal>");
  const char *people = strstr (good, "<people>");
  g_autofree char *moved = g_strdup_printf ("%.*s%.*s%.*s%s", (int) (people - good), good,
                                            (int) (end - start), start, (int) (start - people), people, end);

  assert_opens_as (moved, -1, good);
}

static void
a_note_may_follow_the_gear (void)
{
  g_autofree char *good = good_xml ();
  g_autofree char *last = chb_test_replace (good, "</person>", "<secret>Bribed</secret></person>");
  g_autofree char *usual = chb_test_replace (good, "</notes>", "</notes>\n\t\t\t<secret>Bribed</secret>");

  assert_opens_as (last, -1, usual);
}

static void
a_slip_of_the_hand_is_refused (void)
{
  const char *const slips[][3] = {
    { "<person id=\"p2\"", "<person id=\"p1\"", "is used twice: here, and on line 5" },
    { " weight=", " xml:weight=", "xml:weight" },
    { "amount=\"360d\"", "amount=\"360.000d\"", "could mean 360d or 360000d" },
    { "last-ids=\"", "last-ids=\"p16777215 ", "10,000,000" },
    { "<armour id=\"a1\"", "<armour id=\"a16777215\"", "10,000,000" },
  };
  g_autofree char *good = good_xml ();

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *xml = chb_test_replace (good, slips[i][0], slips[i][1]);

      CHB_ASSERT_INVALID (slips[i][2], chb_test_load_xml, xml);
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (another_encoding_opens);
  CHB_ADD_TEST (an_encoding_that_is_not_declared_is_named_with_its_line);
  CHB_ADD_TEST (another_spelling_of_the_same_xml_opens);
  CHB_ADD_TEST (what_xmllint_writes_opens);
  CHB_ADD_TEST (sections_may_come_in_any_order);
  CHB_ADD_TEST (a_note_may_follow_the_gear);
  CHB_ADD_TEST (a_slip_of_the_hand_is_refused);
  return g_test_run ();
}
