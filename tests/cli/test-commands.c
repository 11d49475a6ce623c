#include "io/campaign/chb-lock.h"
#include "io/chb-json.h"
#include "support/chb-test-common.h"

static const char program[] = CHB_BUILD_DIR "/src/chelebin-cli";

#define OUTPUT(...) chb_test_output (CHB_ARGV (program, __VA_ARGS__))
#define RUN(...) g_free (OUTPUT (__VA_ARGS__))

#define FOREACH_ROW(row, rows) for (GList *link = (rows); link && ((row) = link->data); link = link->next)

typedef struct
{
  json_object *root;
  GList *rows;
} Listing;

static void
clear_listing (Listing *listing)
{
  g_list_free (listing->rows);
  json_object_put (listing->root);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, clear_listing)

static Listing
list (const char *what)
{
  g_autofree char *json = OUTPUT ("list", "c.chelebin", what, "--format", "json");
  Listing listing = { json_tokener_parse (json) };

  g_assert_true (json_object_is_type (listing.root, json_type_array));
  for (gsize i = chb_json_length (listing.root); i > 0; i--)
    listing.rows = g_list_prepend (listing.rows, json_object_array_get_idx (listing.root, i - 1));
  return listing;
}

static gboolean
is (json_object *row, const char *key, const char *value)
{
  return g_strcmp0 (chb_json_text (row, key), value) == 0;
}

static char *
campaign_text (void)
{
  return chb_test_read (chb_test_path ("c.chelebin"));
}

static void
assert_fails (int status, const char *words, const char *const *argv)
{
  g_autofree char *before = campaign_text ();
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpint (chb_test_spawn (argv, NULL, &out, &err), ==, status);
  CHB_ASSERT_HAS (err, words);
  g_assert_cmpstr (out, ==, "");
  CHB_ASSERT_GIVES (campaign_text (), before);
}

#define ASSERT_FAILS(status, words, ...) assert_fails (status, words, CHB_ARGV (program, __VA_ARGS__))

static void
assert_books_and_fees (void)
{
  const char *const ranks[] = { "earl", "baron", "landed", "landless" };
  const gint64 pence[] = { 240, 120, 48, 24 };
  g_auto (Listing) people = list ("people");
  g_auto (Listing) journal = list ("journal");
  g_autoptr (GHashTable) fees = g_hash_table_new (g_str_hash, g_str_equal);
  json_object *row;
  gint64 total = 0;

  FOREACH_ROW (row, journal.rows)
  {
    total += json_object_get_int64 (chb_json_member (row, "amount"));
    if (is (row, "kind", "fee") && !is (row, "account", "exchequer"))
      g_assert_true (g_hash_table_insert (fees, (char *) chb_json_text (row, "account"), row));
  }
  g_assert_cmpint (total, ==, 0);
  g_assert_cmpint (g_hash_table_size (fees), ==, 300);
  FOREACH_ROW (row, people.rows)
  {
    json_object *fee = g_hash_table_lookup (fees, chb_json_text (row, "id"));

    for (gsize rank = 0; rank < G_N_ELEMENTS (ranks); rank++)
      g_assert_cmpint (json_object_get_int64 (chb_json_member (fee, "amount")) == -4 * pence[rank], ==,
                       is (row, "rank", ranks[rank]));
  }
}

static void
assert_one_champion (const char *report)
{
  g_auto (Listing) results = list ("results");
  g_auto (Listing) people = list ("people");
  g_auto (Listing) bouts = list ("bouts");
  const char *champion = NULL;
  guint jousters = 0, jousts = 0;
  json_object *row;

  FOREACH_ROW (row, results.rows) jousters += is (row, "event", "joust") ? 1 : 0;
  FOREACH_ROW (row, results.rows)
  if (is (row, "event", "joust") && json_object_get_int64 (chb_json_member (row, "place")) == 1)
    {
      g_assert_null (champion);
      champion = chb_json_text (row, "person");
    }
  g_assert_nonnull (champion);
  FOREACH_ROW (row, bouts.rows) jousts += is (row, "event", "joust") ? 1 : 0;
  g_assert_cmpint (jousts, ==, jousters - 1);
  FOREACH_ROW (row, people.rows)
  if (is (row, "id", champion))
    CHB_ASSERT_HAS (report, chb_json_text (row, "name"));
}

static void
from_nothing_to_a_printed_joust (void)
{
  g_autofree char *first_page = NULL;
  g_autofree char *again = NULL;

  RUN ("new", "c.chelebin", "--seed", "1", "--knights", "300");
  RUN ("play", "c.chelebin");
  RUN ("report", "c.chelebin", "results", "-o", "r.pdf");
  RUN ("check", "c.chelebin");
  first_page = chb_test_output (CHB_ARGV ("pdftotext", "-l", "1", "r.pdf", "-"));
  assert_one_champion (first_page);
  assert_books_and_fees ();

  RUN ("new", "again.chelebin", "--seed", "1", "--knights", "300");
  RUN ("play", "again.chelebin");
  again = chb_test_read (chb_test_path ("again.chelebin"));
  CHB_ASSERT_GIVES (campaign_text (), again);
}

static void
lists_have_their_promised_keys_in_json_and_csv (void)
{
  const char *const promised[][2] = {
    { "people",
      "id name rank player state strength endurance dexterity agility eyesight intelligence will "
      "initiative riding lance broadsword mace shield dodge unarmed longbow spear throwing physician "
      "purse injury_points physical_penalty jousting_eml joust_initiative blazon" },
    { "horses", "id name kind owner" },
    { "journal", "entry date kind account amount memo" },
    { "injuries", "id person date location severity points points_left cause where" },
    { "bouts", "year event round a b winner how" },
    { "results", "year event place person" },
    { "calendar", "date title" },
  };

  RUN ("new", "c.chelebin", "--seed", "1", "--knights", "12");
  RUN ("play", "c.chelebin");
  for (gsize i = 0; i < G_N_ELEMENTS (promised); i++)
    {
      g_auto (Listing) listing = list (promised[i][0]);
      g_auto (GStrv) keys = g_strsplit (promised[i][1], " ", -1);
      g_autofree char *csv = OUTPUT ("list", "c.chelebin", promised[i][0], "--format", "csv");
      g_autofree char *text = OUTPUT ("list", "c.chelebin", promised[i][0]);
      g_auto (GStrv) columns = NULL;

      csv[strcspn (csv, "\r\n")] = '\0';
      columns = g_strsplit (g_str_has_prefix (csv, "\uFEFF") ? csv + 3 : csv, ",", -1);
      g_assert_nonnull (listing.rows);
      CHB_ASSERT_HAS (text, keys[0]);
      for (char **key = keys; *key; key++)
        {
          g_assert_true (json_object_object_get_ex (listing.rows->data, *key, NULL));
          g_assert_true (g_strv_contains ((const char *const *) columns, *key));
        }
    }
}

static void
json_has_a_row_to_a_line_and_escapes_only_what_it_must (void)
{
  g_autofree char *json = NULL;

  RUN ("new", "c.chelebin", "--seed", "1");
  RUN ("import", "c.chelebin", chb_test_write ("r.csv", "name,notes\nMaële,\"a/b\\ \"\"c\"\"\td\ne\"\n", -1));
  json = OUTPUT ("list", "c.chelebin", "people", "--format", "json");
  CHB_ASSERT_HAS (json, "[\n{\"id\":\"p1\",\"name\":\"Maële\",\"rank\":\"landless\",\"player\":false,");
  CHB_ASSERT_HAS (json, ",\"notes\":\"a/b\\\\ \\\"c\\\"\\td\\ne\",");
  g_assert_true (g_str_has_suffix (json, "}\n]\n"));
}

static void
money_is_farthings_in_json_and_pence_in_csv (void)
{
  g_autofree char *csv = NULL;
  g_autofree char *json = NULL;

  RUN ("new", "c.chelebin", "--year", "733");
  RUN ("import", "c.chelebin", chb_test_write ("r.csv", "name,purse\nOrsin,12.25\n", -1));
  csv = OUTPUT ("list", "c.chelebin", "journal", "--format", "csv");
  json = OUTPUT ("list", "c.chelebin", "journal", "--format", "json");
  CHB_ASSERT_HAS (csv, ",world,-12.25,");
  CHB_ASSERT_HAS (csv, ",733-04-23,");
  g_assert_true (g_regex_match_simple ("\"amount\" *: *49\\b", json, 0, 0));
}

static void
a_dry_run_reports_and_changes_nothing (void)
{
  g_autofree char *before = NULL;
  g_autofree char *out = NULL;

  RUN ("new", "c.chelebin");
  before = campaign_text ();
  out = OUTPUT ("import", "c.chelebin", chb_test_write ("r.csv", "Orsin\n", -1), "--dry-run");
  CHB_ASSERT_HAS (out, "Orsin");
  CHB_ASSERT_GIVES (campaign_text (), before);
}

static void
odds_prints_one_object_and_changes_nothing (void)
{
  g_autofree char *before = NULL;
  g_autofree char *json = NULL;
  g_autoptr (json_object) root = NULL;

  RUN ("new", "c.chelebin", "--seed", "1");
  RUN ("import", "c.chelebin",
       chb_test_write ("r.csv",
                       "name,kit,STR,END,DEX,AGL,weight,init,riding,lance,mace,shield\n"
                       "Plain,bachelor,13,13,13,13,165,75,75,75,65,75\n"
                       "Vétéran,wealthy,15,15,13,14,180,90,95,100,80,85\n",
                       -1));
  before = campaign_text ();
  json = OUTPUT ("odds", "c.chelebin", "joust", "Vétéran", "p1", "--runs", "50000", "--format", "json");
  root = json_tokener_parse (json);
  g_assert_cmpfloat_with_epsilon (chb_json_number (root, "win", -1), 0.851, 0.01);
  g_assert_cmpfloat_with_epsilon (chb_json_number (root, "unhorsed", -1), 0.809, 0.01);
  g_assert_cmpfloat_with_epsilon (chb_json_number (root, "on_foot", -1), 0.187, 0.01);
  g_assert_cmpfloat_with_epsilon (chb_json_number (root, "withdrawn", -1), 0.005, 0.01);
  CHB_ASSERT_GIVES (campaign_text (), before);
}

static void
odds_give_the_figures_of_the_games (void)
{
  static const struct
  {
    const char *event, *name, *key;
    double expected, margin;
  } figures[] = {
    { "ring", "Plain", "success", 0.26, 0.006 },
    { "quintain", "Plain", "success", 0.61396, 0.006 },
    { "foot-quintain", "Yeoman", "success", 0.486, 0.006 },
    { "archery", "Yeoman", "mean", 13.492, 0.07 },
    { "log", "Yeoman", "mean", 24.27, 0.05 },
  };

  RUN ("new", "c.chelebin", "--seed", "1");
  RUN ("import", "c.chelebin",
       chb_test_write ("r.csv",
                       "name,rank,kit,STR,END,DEX,AGL,EYE,weight,riding,lance,dodge,bow,spear,throwing\n"
                       "Plain,landless,bachelor,13,13,13,13,12,165,75,75,60,20,40,50\n"
                       "Yeoman,commoner,none,15,14,14,13,12,165,20,10,60,70,60,70\n",
                       -1));
  /* The margins are about four standard errors of 100,000 runs. */
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *json =
          OUTPUT ("odds", "c.chelebin", figures[i].event, figures[i].name, "--format", "json");
      g_autoptr (json_object) root = NULL;

      root = json_tokener_parse (json);
      g_assert_cmpfloat_with_epsilon (chb_json_number (root, figures[i].key, -1), figures[i].expected,
                                      figures[i].margin);
    }
  ASSERT_FAILS (2, "two names", "odds", "c.chelebin", "wrestling", "Plain");
  ASSERT_FAILS (2, "one name", "odds", "c.chelebin", "ring", "Plain", "Yeoman");
  RUN ("odds", "c.chelebin", "wrestling", "Plain", "Yeoman", "--runs", "100");
}

static void
bad_usage_exits_with_2 (void)
{
  RUN ("new", "c.chelebin");
  ASSERT_FAILS (2, "Usage", NULL);
  ASSERT_FAILS (2, "dance", "dance", "c.chelebin");
  ASSERT_FAILS (2, "Usage", "play");
  ASSERT_FAILS (2, "--fast", "play", "c.chelebin", "--fast");
  ASSERT_FAILS (2, "--years", "play", "c.chelebin", "--years", "0");
  ASSERT_FAILS (2, "dragons", "list", "c.chelebin", "dragons");
  ASSERT_FAILS (2, "yaml", "list", "c.chelebin", "people", "--format", "yaml");
  ASSERT_FAILS (2, "-o", "report", "c.chelebin", "results", "-o", "c.chelebin");
}

static void
a_refusal_exits_with_1_and_leaves_the_file (void)
{
  RUN ("new", "c.chelebin", "--year", "9999", "--knights", "2");
  ASSERT_FAILS (1, "c.chelebin", "new", "c.chelebin");
  ASSERT_FAILS (1, "absent.chelebin", "play", "absent.chelebin");
  ASSERT_FAILS (1, "9999", "play", "c.chelebin", "--years", "2");
  ASSERT_FAILS (1, "Stranger", "odds", "c.chelebin", "joust", "p1", "Stranger");
  ASSERT_FAILS (1, "nowhere/r.pdf", "report", "c.chelebin", "results", "-o", "nowhere/r.pdf");
  ASSERT_FAILS (1, "100,000", "new", "vast.chelebin", "--knights", "100001");
  ASSERT_FAILS (1, "bad.csv:2", "import", "c.chelebin", chb_test_write ("good.csv", "Orsin\n", -1),
                chb_test_write ("bad.csv", "name,STR\nTam,99\n", -1));
}

static void
check_names_the_file_the_line_and_the_cause (void)
{
  chb_test_write ("c.chelebin", "<campaign version=\"1\" seed=\"1\" today=\"720-01-01\">\n\n<dragon/>", -1);
  ASSERT_FAILS (1, "c.chelebin:3: ", "check", "c.chelebin");
  ASSERT_FAILS (1, "dragon", "play", "c.chelebin");
}

static void
a_damaged_file_is_refused_with_its_last_good_backup (void)
{
  const char *backup = "c.chelebin.backups/000002.chelebin\n";

  RUN ("new", "c.chelebin", "--knights", "2");
  for (int i = 0; i < 3; i++)
    RUN ("advance", "c.chelebin", "--days", "1");
  chb_test_write ("c.chelebin", "<camp", -1);
  chb_test_write ("c.chelebin.backups/000003.chelebin", "<camp", -1);
  ASSERT_FAILS (1, backup, "check", "c.chelebin");
  ASSERT_FAILS (1, backup, "play", "c.chelebin");
  ASSERT_FAILS (1, backup, "list", "c.chelebin", "people");
  ASSERT_FAILS (1, backup, "odds", "c.chelebin", "joust", "p1", "p2");
  ASSERT_FAILS (1, backup, "report", "c.chelebin", "ransoms", "-o", "r.html");
}

static void
a_save_says_where_its_backup_had_to_go (void)
{
  g_autofree char *out = NULL, *err = NULL;

  RUN ("new", "c.chelebin", "--knights", "2");
  chb_test_write ("c.chelebin.backups", "", -1);
  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (program, "advance", "c.chelebin", "--days", "1"), NULL, &out, &err), ==, 0);
  CHB_ASSERT_HAS (err, chb_test_state_path ("backups"));
}

static void
an_open_campaign_can_be_read_but_not_changed (void)
{
  g_autoptr (ChbLock) lock = NULL;

  RUN ("new", "c.chelebin", "--knights", "2");
  CHB_ASSERT_OK (lock = chb_lock_take, chb_test_path ("c.chelebin"));
  ASSERT_FAILS (1, "open in another", "play", "c.chelebin");
  ASSERT_FAILS (1, "open in another", "import", "c.chelebin", chb_test_write ("r.csv", "Orsin\n", -1));
  RUN ("list", "c.chelebin", "people");
}

static void
it_needs_no_environment (void)
{
  const char *const nothing[] = { NULL };
  g_autofree char *out = NULL;

  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (program, "new", "c.chelebin", "--knights", "2"), nothing, NULL, NULL), ==, 0);
  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (program, "import", "c.chelebin", chb_test_write ("r.csv", "Hârn\n", -1)),
                      nothing, NULL, NULL),
      ==, 0);
  g_assert_cmpint (
      chb_test_spawn (CHB_ARGV (program, "odds", "c.chelebin", "joust", "Hârn", "p1", "--runs", "10"),
                      nothing, &out, NULL),
      ==, 0);
  CHB_ASSERT_HAS (out, "Hârn");
}

static void
ransoms_are_listed_and_printed_under_aliases (void)
{
  g_autofree char *text = NULL, *players = NULL, *gm = NULL, *csv = NULL, *with_ransom = NULL;

  chb_test_write ("r.csv", "name,alias\nCerys,The Grey Knight\nBren,\n", -1);
  RUN ("new", "c.chelebin", "--knights", "0", "--commoners", "0");
  RUN ("import", "c.chelebin", "r.csv");
  text = campaign_text ();
  with_ransom = chb_test_replace (text, "<journal>",
                                  "<ransoms><ransom id=\"s1\" date=\"720-01-01\" captive=\"p2\" "
                                  "captor=\"p1\" amount=\"480d\" due=\"720-03-01\"/></ransoms><journal>");
  chb_test_write ("c.chelebin", with_ransom, -1);
  csv = OUTPUT ("list", "c.chelebin", "ransoms", "--format", "csv");
  CHB_ASSERT_HAS (csv, "id,date,captive,captor,amount,paid,due,state");
  CHB_ASSERT_HAS (csv, "s1,720-01-01,p2,p1,480,0,720-03-01,open");

  RUN ("report", "c.chelebin", "ransoms", "-o", "players.html");
  RUN ("report", "c.chelebin", "ransoms", "-o", "gm.html", "--gm");
  players = chb_test_read (chb_test_path ("players.html"));
  gm = chb_test_read (chb_test_path ("gm.html"));
  CHB_ASSERT_HAS (players, "The Grey Knight");
  CHB_ASSERT_LACKS (players, "Cerys");
  CHB_ASSERT_HAS (gm, "Cerys (as The Grey Knight)");
}

static void
play_and_advance_end_with_what_befell_the_players (void)
{
  g_autofree char *played = NULL, *advanced = NULL;

  RUN ("new", "c.chelebin", "--seed", "1", "--knights", "4");
  RUN ("import", "c.chelebin", chb_test_write ("r.csv", "name,player,kit\nBren,yes,none\n", -1));
  advanced = chb_test_output (CHB_ARGV (program, "advance", "c.chelebin", "--days", "22"));
  CHB_ASSERT_HAS (strstr (advanced, "It is now"),
                  "Bren is refused an entry (The Joust): No horse fit to ride");
  played = chb_test_output (CHB_ARGV (program, "play", "c.chelebin"));
  CHB_ASSERT_HAS (strstr (played, "Grand Champion"), "Bren is refused an entry (The Grand Melee): No horse");
}

static void
import_takes_a_sheet_and_the_meaning_of_a_column (void)
{
  const char *book = CHB_SOURCE_DIR "/tests/fuzz/inputs/workbook/company.xlsx";
  g_autofree char *refusal = NULL, *misuse = NULL, *first = NULL, *second = NULL;

  RUN ("new", "c.chelebin");
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (program, "import", "c.chelebin", book), NULL, NULL, &refusal),
                   ==, 1);
  CHB_ASSERT_HAS (refusal, "--sheet NAME");
  g_assert_cmpint (chb_test_spawn (CHB_ARGV (program, "import", "c.chelebin", book, "--column", "STR=brawn"),
                                   NULL, NULL, &misuse),
                   ==, 2);
  CHB_ASSERT_HAS (misuse, "STR=brawn");
  first = OUTPUT ("import", "c.chelebin", book, "--sheet", "Knights", "--column", "Falconry=new-skill");
  CHB_ASSERT_HAS (first, "Other skills: Falconry 61");
  second = OUTPUT ("import", "c.chelebin", book, "--all-sheets");
  CHB_ASSERT_HAS (second, "Unchanged: Odo Marrel");
  CHB_ASSERT_HAS (second, "New: Perrin Vask");
}

static void
columns_are_remembered_only_if_asked (void)
{
  g_autofree char *plain = NULL, *recalled = NULL;

  g_assert_true (g_file_set_contents (chb_test_path ("kraft.csv"), "name,Kraft\nTam,29\n", -1, NULL));
  g_free (OUTPUT ("new", "kraft.chelebin"));
  g_free (
      OUTPUT ("import", "kraft.chelebin", "kraft.csv", "--column", "Kraft=strength", "--remember-columns"));
  plain = OUTPUT ("import", "kraft.chelebin", "kraft.csv");
  CHB_ASSERT_HAS (plain, "“Kraft” is unknown");
  recalled = OUTPUT ("import", "kraft.chelebin", "kraft.csv", "--remember-columns");
  CHB_ASSERT_HAS (recalled, "Kraft → strength");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (from_nothing_to_a_printed_joust);
  CHB_ADD_TEST (lists_have_their_promised_keys_in_json_and_csv);
  CHB_ADD_TEST (json_has_a_row_to_a_line_and_escapes_only_what_it_must);
  CHB_ADD_TEST (money_is_farthings_in_json_and_pence_in_csv);
  CHB_ADD_TEST (a_dry_run_reports_and_changes_nothing);
  CHB_ADD_TEST (odds_prints_one_object_and_changes_nothing);
  CHB_ADD_TEST (odds_give_the_figures_of_the_games);
  CHB_ADD_TEST (ransoms_are_listed_and_printed_under_aliases);
  CHB_ADD_TEST (bad_usage_exits_with_2);
  CHB_ADD_TEST (a_refusal_exits_with_1_and_leaves_the_file);
  CHB_ADD_TEST (check_names_the_file_the_line_and_the_cause);
  CHB_ADD_TEST (a_damaged_file_is_refused_with_its_last_good_backup);
  CHB_ADD_TEST (a_save_says_where_its_backup_had_to_go);
  CHB_ADD_TEST (an_open_campaign_can_be_read_but_not_changed);
  CHB_ADD_TEST (it_needs_no_environment);
  CHB_ADD_TEST (play_and_advance_end_with_what_befell_the_players);
  CHB_ADD_TEST (import_takes_a_sheet_and_the_meaning_of_a_column);
  CHB_ADD_TEST (columns_are_remembered_only_if_asked);
  return g_test_run ();
}
