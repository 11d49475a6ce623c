/* The forms in which spreadsheets and people save a roster: each gives the same people, or names its fault.
 */
#include "io/import/chb-roster.h"
#include "support/chb-test-io.h"

#define BYTES(literal) literal, sizeof (literal) - 1

static ChbRoster *
read_bytes (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  ChbRoster *roster = chb_roster_new ();

  chb_roster_read_bytes (roster, "r.csv", bytes);
  return roster;
}

static char *
joined (const GPtrArray *lines)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (all, "%s\n", (const char *) lines->pdata[i]);
  return g_string_free (all, FALSE);
}

/* Each person as "NAME/STRENGTH/FARTHINGS;", without what is not given. */
static char *
summary (const char *data, gsize size)
{
  g_autoptr (ChbRoster) roster = read_bytes (data, size);
  GString *out = g_string_new (NULL);

  CHB_ASSERT_GIVES (joined (roster->faults), "");
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];

      g_string_append (out, chb_roster_row_name (row));
      if (chb_roster_row_has (row, CHB_COLUMN_ATTRIBUTES + CHB_STRENGTH))
        g_string_append_printf (out, "/%d", (int) row->values[CHB_COLUMN_ATTRIBUTES + CHB_STRENGTH].number);
      if (chb_roster_row_has (row, CHB_COLUMN_PURSE))
        g_string_append_printf (out, "/%d", (int) row->values[CHB_COLUMN_PURSE].number);
      g_string_append_c (out, ';');
    }
  return g_string_free (out, FALSE);
}

static void
assert_fault (const char *data, gsize size, const char *words)
{
  g_autoptr (ChbRoster) roster = read_bytes (data, size);
  g_autofree char *faults = joined (roster->faults);

  CHB_ASSERT_HAS (faults, words);
}

static void
every_encoding_and_line_end_gives_the_same (void)
{
  const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "WINDOWS-1252" };
  const char *const ends[] = { "\n", "\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (ends); j++)
      for (int marked = g_str_equal (encodings[i], "UTF-32LE");
           marked <= g_str_has_prefix (encodings[i], "UTF"); marked++)
        {
          g_autofree char *text = g_strconcat (marked ? "\uFEFF" : "", "name,STR,purse", ends[j],
                                               "d’Êlm,14,£1", ends[j], "Maële,9,3", NULL);
          gsize size = 0;
          g_autofree char *data = g_convert (text, -1, encodings[i], "UTF-8", NULL, &size, NULL);

          CHB_ASSERT_GIVES (summary (data, size), "d’Êlm/14/960;Maële/9/12;");
        }
}

/* uchardet takes each of these for another Latin code page. */
static void
a_few_western_names_are_windows_1252 (void)
{
  CHB_ASSERT_GIVES (summary (BYTES ("Ma\xEBle\n")), "Maële;");
  CHB_ASSERT_GIVES (summary (BYTES ("name\n\xD0rengr \xDE\xF3rsson\n")), "Ðrengr Þórsson;");
  CHB_ASSERT_GIVES (summary (BYTES ("name\n\xC8ve\nNiccol\xF2\n")), "Ève;Niccolò;");
}

static void
another_script_is_recognised (void)
{
  gsize size = 0;
  g_autofree char *data = g_convert ("name,notes\nИван Грозный,славный рыцарь\nПётр,храбрый\n", -1,
                                     "WINDOWS-1251", "UTF-8", NULL, &size, NULL);

  CHB_ASSERT_GIVES (summary (data, size), "Иван Грозный;Пётр;");
}

static void
every_layout_gives_the_same (void)
{
  const char *const forms[] = {
    "name,STR,purse\nMaële,14,1200.5\nTam,9,0\n",
    "sep=;\nname;STR;purse\nMaële;14,00;1.200,50\nTam;9;0\n",
    "name;STR;purse\nMaële;14;1\u202f200,5 d\nTam;9;0\n",
    "name;STR;purse\nMaële;14;1'200.50\nTam;9;0\n",
    "\"name\", \"STR\", \"purse\"\n\"Maële\", \"14\", \"1,200.50\"\n\"Tam\", 9, 0\n",
    "Name,My campaign\nSaved,today\n\n,Figures,\nFull Name,Str.,Purse (d)\nMaële,1.40E+01,£5 ½d\nTam,+9,0d\n",
    ",name,STR,purse,\n,Mae\u0308le\u00a0,14.0,1200d 2f,\n,,,,\n,\u200bTam,9,0,\n",
    "name,STR,purse\nMaële,14,1200.5\n\uFEFFname,STR,purse\nTam,9,0\nTotal,23,1200.5\n",
    "#,name,STR,purse,PC\n1,Maële,14,1200.5,TRUE\n2,Tam,9,0,FALSE\n3,,,,FALSE\n",
    "```\n| Name | STR | Purse |\n|:---|--:|---|\n| Maële | 14 | 1200.5 |\n| Tam | 9 | 0 |\n```\n",
    "[Draft]\nname,STR,purse,height\nMaële,14,1200.5,5'6\"\n# to check\nTam,9,0\n\x1A",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    CHB_ASSERT_GIVES (summary (forms[i], strlen (forms[i])), "Maële/14/4802;Tam/9/0;");
}

static void
every_list_of_names_gives_the_same (void)
{
  const char *const forms[] = {
    "Orsin, the Bold\nTam, the Red\n",
    "Our company\nName\nOrsin, the Bold\n\"Tam, the Red\"\n",
    "Knights:\n1. Orsin, the Bold\n2)\tTam, the Red",
    "• Orsin, the Bold\n\n- Tam, the Red,\n",
    "\"Orsin, the Bold\",,\n,,\n\"Tam, the Red\",,\n",
    "\tOrsin,\u00a0the Bold\t\n\u00a0\n\tTam, the Red\t\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    CHB_ASSERT_GIVES (summary (forms[i], strlen (forms[i])), "Orsin, the Bold;Tam, the Red;");
  CHB_ASSERT_GIVES (summary (BYTES ("\"Red\" Tam\nOrsin \"the Bold\"\n")), "\"Red\" Tam;Orsin \"the Bold\";");
}

static void
a_dash_leaves_a_figure_to_be_generated (void)
{
  CHB_ASSERT_GIVES (summary (BYTES ("name,STR,purse\nTam,-,N/A\nOrsin,?\n")), "Tam;Orsin;");
}

static void
weights_are_pounds (void)
{
  g_autoptr (ChbRoster) roster = read_bytes (BYTES ("name,Weight (lb),Riding ML\nTam,165.6 lbs,78%\n"));
  const ChbRosterRow *row = roster->rows->pdata[0];

  g_assert_cmpint (row->values[CHB_COLUMN_WEIGHT].number, ==, 166);
  g_assert_cmpint (row->values[CHB_COLUMN_SKILLS + CHB_SKILL_RIDING].number, ==, 78);
  assert_fault (BYTES ("name,weight\nTam,75 kg\n"), "line 2, column weight");
}

static void
three_digits_after_a_mark_are_thousands_unless_in_doubt (void)
{
  CHB_ASSERT_GIVES (summary (BYTES ("name,purse\nA,\"1,250\"\nB,2.400\nC,0.250\nD,1200.250\n")),
                    "A/5000;B/9600;C/1;D/4801;");
  CHB_ASSERT_GIVES (summary (BYTES ("name;purse\nA;1.250\nB;2,400\n")), "A/5000;B/9600;");
  assert_fault (BYTES ("name,purse\nA,12.250\n"), "“12.250” could mean 12.25d or 12250d");
  assert_fault (BYTES ("name;purse\nA;12,250\n"), "“12,250” could mean 12.25d or 12250d");
}

static void
whatever_is_passed_over_is_reported (void)
{
  g_autoptr (ChbRoster) roster =
      read_bytes (BYTES ("Title\nname,,Purse (\xA3),STR\nTam,note,2,9\nSum,,2,9\n"));
  g_autofree char *remarks = joined (roster->remarks);

  CHB_ASSERT_HAS (remarks, "r.csv: Read as Windows-1252");
  CHB_ASSERT_HAS (remarks, "r.csv:1: The line stands above the header");
  CHB_ASSERT_HAS (remarks, "r.csv:2: The column “Purse (£)” is unknown");
  CHB_ASSERT_HAS (remarks, "r.csv:3: Column 2 has no heading");
  CHB_ASSERT_HAS (remarks, "r.csv:4: The row of totals");
}

static void
a_doubtful_form_is_refused_with_its_cause (void)
{
  const char *const forms[][2] = {
    { "Orsin,earl,14\nTam,baron,9\n", "r.csv:1: No column is headed “name”" },
    { "Orsin\t14\n", "r.csv:1: No column is headed “name”" },
    { "Orsin\nTam, baron\n", "r.csv:2: No column is headed “name”" },
    { "Orsin, Tam, Maële", "one name to a line" },
    { "Title\nRider;Rank;STR\nTam;earl;9\n", "r.csv:2: No column is headed “name”" },
    { "name,purse\nTam,2,400d\n", "r.csv:2: The row has more cells" },
    { "name,notes\nTam,\"Onward\nOrsin,\"a, b\"\n", "r.csv:2: A quotation mark" },
    { "name,STR,Strength\nTam,9,9\n", "“Strength” repeats" },
    { "name,STR\n,9\n", "line 2, column name" },
    { "name,STR\nTam,#REF!\n", "#REF!" },
    { "name,STR\nTam,12.5\n", "12.5" },
    { "name,renown\nTam,\"1,000\"\n", "1,000" },
    { "name,player\nTam,perhaps\n", "perhaps" },
    { "Maële\nd'\xCAlm\n", "r.csv:2: The file is partly UTF-8" },
    { "d'\xCAlm\nMaële\n", "r.csv:1: The file is partly UTF-8" },
    { "Tam\r\n\x81\r\n", "r.csv:2: This is not text in UTF-8" },
    { "\xFF\xFETam", "cut short" },
    { "PK\3\4mimetype", "damaged or cut short" },
    { "\xD0\xCF\x11\xE0\xA1\xB1", "old .xls" },
    { "<?xml version=\"1.0\"?>\n<Workbook/>", "saved as CSV" },
    { "{\\rtf1\\ansi Tam}", "plain text" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_fault (forms[i][0], strlen (forms[i][0]), forms[i][1]);
  assert_fault (BYTES ("Tam\nOr\0sin\n"), "r.csv:2: This is not text");
}

static void
quotes_that_could_be_read_two_ways_are_refused (void)
{
  const char *const forms[] = {
    "name\tSTR\tnotes\nTam\t9\t\"Red to his friends\nMaële\t14\tkeen\nOrsin\t12\tstands 6'2\"\n",
    "name\tnotes\tSTR\nTam\t\"Red\t9\nOrsin\t6'2\"\t12\n",
    "name\tSTR\n\"Red Tam\t9\nOrsin the Tall\"\t12\n",
    "name\tSTR\tnotes\nTam\t9\t\"Red\" to some\nOrsin\t12\t\"Bold\" to \"all\"\n",
    "name\tSTR\tpurse\tnotes\nTam\t9\t1\t\"Red\nOrsin\t12\nMaële\"\n",
    "name\talias\theight\tSTR\tpurse\nTam\t\"Red\t6'2\"\t9\t12\n",
    "name\talias\theight\tSTR\tpurse\nTam\t\"Red\" Tam\t6'2\"\t9\t12\n",
    "Title\nname\tSTR\t\"notes\nTam\t9\t6'2\"\nOrsin\t12\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    for (const char *delimiter = "\t|,;"; *delimiter; delimiter++)
      {
        g_autofree char *text = g_strdelimit (g_strdup (forms[i]), "\t", *delimiter);

        /* With commas, this one is a sound row that stops short. */
        if (i != 5 || !strchr (",;", *delimiter))
          assert_fault (text, strlen (text),
                        i == 3 ? "r.csv:2: A quotation mark" : "r.csv:2: The quotation marks");
      }
  assert_fault (BYTES ("name,STR,notes\nTam, 9, \"Red\nOrsin, 12, 6'2\"\n"), "r.csv:2: The quotation marks");
  assert_fault (BYTES ("name, home, notes\nTam, Elm, \"Red\nOrsin, Ash, 6'2\"\n"),
                "r.csv:2: The quotation marks");
}

static void
a_quoted_cell_may_have_lines_and_commas (void)
{
  const char *const forms[] = {
    "name,notes,STR\nTam,\"Red, they say,\nbold, rash, and \"\"tall\"\"\nOrsin\",9\nOrsin,,12\n",
    "name,STR,notes\nTam,9,\"Debts:\nOrsin 2,400d\n\"\nOrsin,12,\"a,b\"\n",
    "name\tnotes\tSTR\nTam\t\"Red\nOrsin,12\"\t9\nOrsin\t\"\"\"Bold\"\"\"\t12\n",
    "name,notes,STR\nTam,\"Red\nbold, rash\",9\nOrsin,\"Owes\n2,400d\",12\n",
    "id,name,STR,notes,secret,wealthy\np1,Tam,9,\"Red, bold\nred,green\nowes 2,400d\",,no\np2,Orsin,12,\"a,b\nc\",,no\n",
    "name,STR,notes,home\nTam,9,\"2,400d\"\nOrsin,12,\"the \"Bold\" one\"\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    CHB_ASSERT_GIVES (summary (forms[i], strlen (forms[i])), "Tam/9;Orsin/12;");
}

static void
a_dash_for_a_name_is_no_markdown_rule (void)
{
  CHB_ASSERT_GIVES (summary (BYTES ("|name|STR|\n|-|-|\n|-|9|\n")), "-/9;");
}

static void
what_is_no_table_or_list_is_refused (void)
{
  assert_fault (BYTES ("---\nname: Tam\nrank: earl\n"),
                "r.csv:2: This is not a table or a list of names: it has a key");
  assert_fault (BYTES ("knights:\n  - name: Tam\n"),
                "r.csv:2: This is not a table or a list of names: it has a key");
  assert_fault (BYTES ("[\n  \"Tam\",\n  \"Orsin\"\n]\n"),
                "r.csv:1: This is not a table or a list of names: it is JSON");
  assert_fault (BYTES ("Tam\nThe knights rode out at dawn.\n"),
                "r.csv:2: This is not a table or a list of names: it is a sentence");
  CHB_ASSERT_GIVES (
      summary (BYTES ("Sir Tam of Elm, Warden of the March Jr.\nOrsin: the Bold\n\"de: Maële\"\n")),
      "Sir Tam of Elm, Warden of the March Jr.;Orsin: the Bold;de: Maële;");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (every_encoding_and_line_end_gives_the_same);
  CHB_ADD_TEST (a_few_western_names_are_windows_1252);
  CHB_ADD_TEST (another_script_is_recognised);
  CHB_ADD_TEST (every_layout_gives_the_same);
  CHB_ADD_TEST (every_list_of_names_gives_the_same);
  CHB_ADD_TEST (a_dash_leaves_a_figure_to_be_generated);
  CHB_ADD_TEST (weights_are_pounds);
  CHB_ADD_TEST (three_digits_after_a_mark_are_thousands_unless_in_doubt);
  CHB_ADD_TEST (whatever_is_passed_over_is_reported);
  CHB_ADD_TEST (a_doubtful_form_is_refused_with_its_cause);
  CHB_ADD_TEST (quotes_that_could_be_read_two_ways_are_refused);
  CHB_ADD_TEST (a_quoted_cell_may_have_lines_and_commas);
  CHB_ADD_TEST (a_dash_for_a_name_is_no_markdown_rule);
  CHB_ADD_TEST (what_is_no_table_or_list_is_refused);
  return g_test_run ();
}
