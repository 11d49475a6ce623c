/* The files in fuzz/inputs/workbook were saved by spreadsheet programs. The rest have what only some write.
 */
#include "io/chb-test-workbooks.h"
#include "io/import/chb-roster-choices.h"
#include "io/workbook/chb-shown-number.h"
#include "io/workbook/chb-workbook.h"
#include "support/chb-test-io.h"

#define INPUTS CHB_SOURCE_DIR "/tests/fuzz/inputs/workbook/"

/* Takes @bytes. Each row of the first sheet as "NUMBER:CELL|CELL;". */
static char *
cells_of (GBytes *bytes)
{
  g_autoptr (ChbWorkbook) workbook = NULL;
  GString *out = g_string_new (NULL);
  const ChbSheet *sheet;

  CHB_ASSERT_OK (workbook = chb_workbook_read, bytes);
  g_bytes_unref (bytes);
  sheet = workbook->sheets->pdata[0];
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const ChbSheetRow *row = &g_array_index (sheet->rows, ChbSheetRow, i);

      g_string_append_printf (out, "%d:", row->number);
      for (guint j = 0; j < row->cells->len; j++)
        g_string_append_printf (out, "%s%c", (char *) row->cells->pdata[j],
                                j + 1 < row->cells->len ? '|' : ';');
    }
  return g_string_free (out, FALSE);
}

static void
assert_refused (GBytes *bytes, const char *words)
{
  CHB_ASSERT_INVALID (words, chb_workbook_read, bytes);
  g_bytes_unref (bytes);
}

/* @sheet is NULL for no choice, and "" for every roster. */
static gboolean
import (ChbCampaign *campaign, const char *path, const char *sheet, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  if (sheet)
    chb_roster_choose_sheet (roster, NULL, sheet);
  chb_roster_read_path (roster, path);
  return chb_roster_import (roster, campaign, FALSE, NULL, error);
}

static void
saved_workbooks_give_the_same_people (void)
{
  const char *const files[] = { INPUTS "clean.xlsx", INPUTS "clean.ods", INPUTS "two-sheets.xlsx" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      GString *all = g_string_new (NULL);

      CHB_ASSERT_OK (import, campaign, files[i], NULL);
      CHB_FOREACH (ChbKnight, person, campaign)
        g_string_append_printf (all, "%s/%s/%d/%d/%d;", person->name, chb_ranks[person->rank].key,
                                person->attribute[CHB_STRENGTH], person->skill[CHB_SKILL_RIDING],
                                (int) chb_knight_balance (person));
      CHB_ASSERT_GIVES (g_string_free (all, FALSE),
                        "Sir Aldo d'Hârn/landed/14/78/2400;Dame Cérys Fiôrfohd/landless/12/90/9600;"
                        "Bren, the Younger/baron/15/66/49;");
    }
}

static void
the_gm_chooses_among_sheets_with_a_roster (void)
{
  const char *const files[] = { INPUTS "company.xlsx", INPUTS "company.ods" };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      const ChbKnight *odo, *ysolde;

      CHB_ASSERT_INVALID ("take: “Knights”, “Squires & pages”\n", import, campaign, files[i], NULL);
      CHB_ASSERT_INVALID ("No sheet called “Horses”", import, campaign, files[i], "Horses");
      CHB_ASSERT_INVALID ("[Faulty]:2: row 2, column Name (cell A2): The formula gives the error #N/A",
                          import, campaign, files[i], "faulty");
      CHB_ASSERT_OK (import, campaign, files[i], "");
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 4);
      odo = chb_knight_lookup (campaign, "Odo Marrel", NULL);
      ysolde = chb_knight_lookup (campaign, "Ysolde Marrel", NULL);
      g_assert_cmpint (odo->skill[CHB_SKILL_RIDING], ==, 78);
      g_assert_cmpint (chb_knight_balance (odo), ==, 600 * CHB_PENNY);
      g_assert_cmpint (odo->born, ==, chb_date (690, 5, 16));
      g_assert_cmpstr (odo->notes, ==, "Red  & bold\nKeen");
      g_assert_true (odo->player && odo->house && ysolde->house == odo->house);
      g_assert_cmpint (ysolde->attribute[CHB_STRENGTH], ==, 12);
      g_assert_cmpstr (ysolde->notes, ==, "");
      CHB_ASSERT_OK (import, campaign, files[i], "Old");
      g_assert_nonnull (chb_knight_lookup (campaign, "Gone", NULL));
    }
}

static void
every_kind_of_xlsx_cell_is_its_text (void)
{
  CHB_ASSERT_GIVES (
      cells_of (chb_test_xlsx (
          "<w xmlns:x='urn:x'><x:row><x:c t='s'><x:v>0</x:v></x:c><c/><c t='inlineStr'><is><r><t>a</t></r>"
          "<r><t> b</t></r></is></c></x:row><row r='4'><c r='B4' t='b'><v>1</v></c><c t='e'><f>1/0</f>"
          "<v>#DIV/0!</v></c><c t='str'><f>A1</f><v/></c><c><f>2*2</f><v/></c><c t='s'><v>1</v></c></row>"
          "<row><c s='1'><v>0.78</v></c><c s='2'><v>45000</v></c><c><v>77.99999999999999</v></c>"
          "<c t='d'><v>2023-03-15T00:00:00</v></c></row></w>",
          "<sst><si><r><t>O</t></r><r><t>do</t></r><rPh><t>oh</t></rPh></si>"
          "<si><t>a_x000D_b_x005F_x0041__xD83D__xDC0E_</t></si></sst>",
          "<s><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='9'/>"
          "<xf numFmtId='15'/></cellXfs></s>")),
      "1:Odo||a b;4:|TRUE|#DIV/0!||#UNCALCULATED!|a\rb_x0041_🐎;5:78%|15-Mar-23|78|2023-03-15;");
}

static void
ods_runs_are_expanded_unless_empty (void)
{
  CHB_ASSERT_GIVES (
      cells_of (chb_test_zip (
          CHB_ARGV (
              "content.xml", CHB_TEST_ODS_HEAD
              "<table-row t:number-rows-repeated='2'><table-cell t:number-columns-repeated='2'/>"
              "<table-cell t:number-columns-repeated='2' t:value='2400'><p>2.400 d</p></table-cell>"
              "<table-cell t:number-columns-repeated='16000'/></table-row>"
              "<table-row t:number-rows-repeated='1000000'><table-cell t:number-columns-repeated='16384'/>"
              "</table-row><table-row><covered-table-cell><p>x</p></covered-table-cell>"
              "<table-cell t:value='12.25'><p>12,25</p></table-cell></table-row>" CHB_TEST_ODS_TAIL),
          "", NULL, 0)),
      "1:||2400 d|2400 d;2:||2400 d|2400 d;1000003:|12.25;");
}

#define ROW(cells) "<table-row>" cells "</table-row>"
#define CELL(text) "<table-cell><p>" text "</p></table-cell>"

static void
a_sheet_may_be_a_list_or_have_titles_within (void)
{
  const char *const sheets[] = {
    CHB_TEST_ODS_HEAD ROW ("<table-cell/>" CELL ("Odo")) ROW ("") ROW ("<table-cell/>" CELL ("Tam"))
        CHB_TEST_ODS_TAIL,
    CHB_TEST_ODS_HEAD ROW (CELL ("Name") CELL ("STR")) ROW (CELL ("Odo") CELL ("9") CELL ("a stray note"))
        ROW ("<table-cell t:number-columns-spanned='2'><p>Of Vemion</p></table-cell>") ROW (CELL ("Tam"))
            CHB_TEST_ODS_TAIL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
      g_autoptr (GBytes) bytes = chb_test_zip (CHB_ARGV ("content.xml", sheets[i]), "", NULL, 0);

      CHB_ASSERT_OK (import, campaign, chb_test_write_bytes ("r.ods", bytes), NULL);
      g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 2);
      g_assert_nonnull (chb_knight_lookup (campaign, "Tam", NULL));
    }
}

static void
a_number_is_as_its_format_shows_it (void)
{
  CHB_ASSERT_GIVES (chb_number_by_format (2400, "#,##0\"d\";[Red]-0", FALSE), "2400d");
  CHB_ASSERT_GIVES (chb_number_by_format (2.5, "_-[$£-809]* #,##0.00_-", FALSE), "£2.5");
  CHB_ASSERT_GIVES (chb_number_by_format (12.25, "# ?/?", FALSE), "12.25");
  CHB_ASSERT_GIVES (chb_number_by_format (1.125, "General", FALSE), "1.1250");
  CHB_ASSERT_GIVES (chb_number_by_format (0.5, "dd/mm/yyyy h:mm AM/PM", TRUE), "01/01/1904 12:00 PM");
  CHB_ASSERT_GIVES (chb_number_by_format (1e300, "yyyy", FALSE), "1e+300");
  CHB_ASSERT_GIVES (chb_number_by_example (77.6, "78"), "78");
  CHB_ASSERT_GIVES (chb_number_by_example (14, "###"), "14");
}

static void
what_cannot_be_read_is_refused_with_its_cause (void)
{
  static const char ole[] = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
                            "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0";
  g_autoptr (GBytes) whole = chb_file_read (INPUTS "clean.xlsx", CHB_ANY_SIZE, NULL);

  assert_refused (g_bytes_new_static (ole, 8), "old .xls");
  assert_refused (g_bytes_new_static (ole, sizeof ole), "is encrypted");
  assert_refused (chb_test_zip (CHB_ARGV ("META-INF/manifest.xml", "<m><f><encryption-data/></f></m>",
                                          "content.xml", "?"),
                                "", NULL, 0),
                  "is encrypted");
  assert_refused (chb_test_zip (CHB_ARGV ("content.xml", "<a/>"), "encryption=zipcrypt", NULL, 0),
                  "is encrypted");
  assert_refused (chb_test_zip (CHB_ARGV ("content.xml", "<d><text><table/></text></d>"), "", NULL, 0),
                  "no .xlsx or .ods");
  assert_refused (chb_test_xlsx ("<w><row><c t='s'><v>7</v></c></row></w>", NULL, NULL), "damaged");
  assert_refused (chb_test_xlsx ("<w><row><c><v>7</v></c></row>", NULL, NULL), "damaged");
  for (gsize size = 4; size < g_bytes_get_size (whole); size += 97)
    assert_refused (g_bytes_new_from_bytes (whole, 0, size), "damaged");
}

static void
each_limit_refuses (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (chb_test_book_limits); i++)
    CHB_ASSERT_INVALID (chb_test_book_limits[i].refusal, import, campaign,
                        chb_test_book_limit_write (&chb_test_book_limits[i]), NULL);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (saved_workbooks_give_the_same_people);
  CHB_ADD_TEST (the_gm_chooses_among_sheets_with_a_roster);
  CHB_ADD_TEST (every_kind_of_xlsx_cell_is_its_text);
  CHB_ADD_TEST (ods_runs_are_expanded_unless_empty);
  CHB_ADD_TEST (a_sheet_may_be_a_list_or_have_titles_within);
  CHB_ADD_TEST (a_number_is_as_its_format_shows_it);
  CHB_ADD_TEST (what_cannot_be_read_is_refused_with_its_cause);
  CHB_ADD_TEST (each_limit_refuses);
  return g_test_run ();
}
