#include "chb-bench.h"
#include "io/chb-csv.h"
#include "io/chb-test-workbooks.h"

static void
ten_times_the_rows_take_at_most_twelve_times_as_long (void)
{
  ChbBenchPair time;

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      time.baseline[i] = chb_bench_import (1000).seconds;
      time.work[i] = chb_bench_import (10000).seconds;
    }
  chb_bench_judge ("Importing 10,000 rows against 1,000", &time, 12);
}

/* The roster that chb_bench_import() last wrote, as both kinds of workbook. */
static void
write_workbooks (void)
{
  g_autofree char *csv = chb_test_read (chb_test_path ("r.csv"));
  g_autoptr (ChbCsvReader) reader = chb_csv_reader_new (csv, ',');
  g_autoptr (GString) sheet = g_string_new ("<worksheet><sheetData>");
  g_autoptr (GString) strings = g_string_new ("<sst>");
  g_autoptr (GString) content = g_string_new (CHB_TEST_ODS_HEAD);
  g_autoptr (GBytes) xlsx = NULL, ods = NULL;
  const ChbCsvRow *row;
  int shared = 0;

  while ((row = chb_csv_reader_next (reader)))
    {
      g_string_append_printf (sheet, "<row r='%d'>", row->line);
      g_string_append (content, "<table-row>");
      for (guint i = 0; i < row->cells->len; i++)
        {
          const char *cell = row->cells->pdata[i];

          g_string_append_printf (sheet, "<c r='%c%d' s='0'", (char) ('A' + i), row->line);
          if (g_ascii_isdigit (*cell))
            {
              g_string_append_printf (sheet, "><v>%s</v></c>", cell);
              g_string_append_printf (content, "<table-cell t:value-type='float' t:value='%s'>", cell);
            }
          else
            {
              g_string_append_printf (sheet, " t='s'><v>%d</v></c>", shared++);
              g_string_append_printf (strings, "<si><t>%s</t></si>", cell);
              g_string_append (content, "<table-cell t:value-type='string'>");
            }
          g_string_append_printf (content, "<p>%s</p></table-cell>", cell);
        }
      g_string_append (sheet, "</row>");
      g_string_append (content, "</table-row>");
    }
  g_string_append (content, CHB_TEST_ODS_TAIL);
  xlsx = chb_test_xlsx (g_string_append (sheet, "</sheetData></worksheet>")->str,
                        g_string_append (strings, "</sst>")->str, NULL);
  ods = chb_test_zip (CHB_ARGV ("content.xml", content->str), "", NULL, 0);
  chb_test_write_bytes ("r.xlsx", xlsx);
  chb_test_write_bytes ("r.ods", ods);
}

static double
time_import (const char *file)
{
  chb_bench_campaign ("c.chelebin", 0, 0);
  return chb_bench_program (CHB_ARGV (CHB_BENCH_CLI, "import", "c.chelebin", file)).seconds;
}

static void
a_workbook_takes_at_most_twice_as_long_as_csv (void)
{
  ChbBenchPair xlsx, ods;

  for (int i = 0; i < CHB_BENCH_ROUNDS; i++)
    {
      xlsx.baseline[i] = ods.baseline[i] = chb_bench_import (10000).seconds;
      if (i == 0)
        write_workbooks ();
      xlsx.work[i] = time_import ("r.xlsx");
      ods.work[i] = time_import ("r.ods");
    }
  chb_bench_judge ("10,000 rows from .xlsx against CSV", &xlsx, 2);
  chb_bench_judge ("10,000 rows from .ods against CSV", &ods, 2);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (ten_times_the_rows_take_at_most_twelve_times_as_long);
  CHB_ADD_TEST (a_workbook_takes_at_most_twice_as_long_as_csv);
  return g_test_run ();
}
