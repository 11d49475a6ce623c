/* The one search, and its matcher. */
#include "campaign/chb-sample.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/journal/chb-mention.h"
#include "campaign/search/chb-search.h"
#include "play/money/chb-ransoms.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-play.h"
#include "support/chb-test-secrets.h"

#define NOT_FOUND (-1)

static const ChbViewer players = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };

static int
grade (const char *typed, const char *text)
{
  g_autoptr (ChbQuery) query = chb_query_new (typed);
  int found = CHB_FOUND_WHOLE;

  while (found != NOT_FOUND && !chb_query_is_met (query, chb_query_match (query, text), (ChbFound) found))
    found--;
  return found;
}

/* A line for each hit. */
static char *
find (const ChbCampaign *campaign, const char *text, guint most)
{
  static const char *const commands[] = { "Advance a Tenday", "Save", NULL };
  g_autoptr (GArray) hits = chb_search (&(ChbSearch){ campaign, &chb_gm_viewer, most, commands }, text, NULL);
  GString *out = g_string_new (NULL);

  for (const ChbHit *hit = (ChbHit *) hits->data; hit && hit < (ChbHit *) hits->data + hits->len; hit++)
    g_string_append_printf (out, "%s: %s\n", chb_hit_kinds[hit->kind].key, hit->title);
  return g_string_free (out, FALSE);
}

static void
assert_first (const ChbCampaign *campaign, const char *text, const char *lines)
{
  g_autofree char *found = find (campaign, text, 0);

  CHB_ASSERT_GIVES (g_strndup (found, strlen (lines)), lines);
}

static ChbNote *
write_note (ChbCampaign *campaign, const char *words, gboolean is_public)
{
  ChbNote *note;

  CHB_ASSERT_OK (note = chb_journal_write, campaign, &(ChbNoteDraft){ words, campaign->today, is_public });
  return note;
}

static void
case_accents_order_and_one_letter_do_not_count (void)
{
  static const struct
  {
    const char *typed, *text;
    int found;
  } cases[] = {
    { "HARN", "Hârn", CHB_FOUND_WHOLE },
    { "êlm", "Orsin d’Elm", CHB_FOUND_WHOLE },
    { "d'elm", "Orsin d’Elm", CHB_FOUND_WHOLE },
    { "  marel,   odo ", "Odo Marel", CHB_FOUND_WHOLE },
    { "mar", "Odo Marel", CHB_FOUND_AT_START },
    { "a", "Add a Person", CHB_FOUND_AT_START },
    { "sword", "Broadsword", CHB_FOUND_INSIDE },
    { "&", "Ash & Ember", CHB_FOUND_AT_START },
    { "morel", "Odo Marel", CHB_FOUND_NEARLY },
    { "mrel", "Odo Marel", CHB_FOUND_NEARLY },
    { "marrel", "Odo Marel", CHB_FOUND_NEARLY },
    { "amrel", "Odo Marel", CHB_FOUND_NEARLY },
    { "oda marle", "Odo Marel", CHB_FOUND_NEARLY },
    { "odomarel", "Odo Marel", CHB_FOUND_NEARLY },
    { "brods", "Broadsword", CHB_FOUND_NEARLY },
    { "ивна", "Иван", CHB_FOUND_NEARLY },
    { "bjorn", "Bjørn", CHB_FOUND_NEARLY },
    { "morrel", "Odo Marel", NOT_FOUND },
    { "odo bren", "Odo Marel", NOT_FOUND },
    { "ad", "Od", NOT_FOUND },
    { "721", "The Joust 720", NOT_FOUND },
    { "odo\xFF", "", NOT_FOUND },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (grade (cases[i].typed, cases[i].text) != cases[i].found)
      g_test_fail_printf ("“%s” in “%s”: %d", cases[i].typed, cases[i].text,
                          grade (cases[i].typed, cases[i].text));
}

/* The textbook's edit distance, with a swap of neighbours as one edit. */
static int
distance (const gunichar *a, int m, const gunichar *b, int n)
{
  int d[8][8] = { 0 };

  for (int i = 0; i <= m; i++)
    for (int j = 0; j <= n; j++)
      {
        d[i][j] = i == 0 || j == 0
                      ? i + j
                      : MIN (MIN (d[i - 1][j], d[i][j - 1]) + 1, d[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          d[i][j] = MIN (d[i][j], d[i - 2][j - 2] + 1);
      }
  return d[m][n];
}

static void
exactly_one_edit_is_forgiven (void)
{
  /* The last two share their first byte. */
  static const gunichar letters[] = { 'a', 'b', 0x3B1, 0x3B2 };
  ChbRng rng = chb_rng_new (1, "search");
  int forgiven = 0;

  for (int run = 0; run < 20000; run++)
    {
      int m = 2 + chb_rng_die (&rng, 4), n = 1 + chb_rng_die (&rng, 6);
      g_autofree char *typed = NULL, *text = NULL;
      gboolean is_near = FALSE;
      gunichar a[7], b[7];

      for (int i = 0; i < 7; i++)
        {
          a[i] = letters[chb_rng_die (&rng, 4) - 1];
          b[i] = letters[chb_rng_die (&rng, 4) - 1];
        }
      typed = g_ucs4_to_utf8 (a, m, NULL, NULL, NULL);
      text = g_ucs4_to_utf8 (b, n, NULL, NULL, NULL);
      /* From five letters on, the word may be unfinished. */
      for (int length = m >= 5 ? 1 : n; length <= n; length++)
        is_near |= distance (a, m, b, length) <= 1;
      g_assert_cmpint (grade (typed, text) != NOT_FOUND, ==, is_near || strstr (text, typed));
      forgiven += grade (typed, text) == CHB_FOUND_NEARLY;
    }
  g_assert_cmpint (forgiven, >, 300);
}

static void
a_long_text_is_quoted_where_it_matches (void)
{
  g_autoptr (ChbQuery) query = chb_query_new ("poison");
  g_autofree char *filler = g_strnfill (200, 'x');
  g_autofree char *text =
      g_strconcat ("The prison one two three four five six\n\nseven Poison ", filler, NULL);
  g_autofree char *quote = chb_query_quote (query, text);

  CHB_ASSERT_GIVES (chb_query_quote (query, "He has\npoison."), "He has poison.");
  CHB_ASSERT_HAS (quote, "seven Poison xx");
  CHB_ASSERT_LACKS (quote, "prison");
  g_assert_true (g_str_has_prefix (quote, "…") && g_str_has_suffix (quote, "x…"));
}

static void
every_kind_is_found (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *odo = CHB_FIRST (ChbKnight, campaign), *bren = chb_campaign_next (campaign, chb_id (odo));
  g_autofree char *mention = NULL, *words = NULL, *found = NULL;

  chb_test_edit (odo, "name", "Odo Marel");
  chb_test_edit (bren, "name", "Bren Vâl");
  chb_test_edit (odo, "secret", "He poisoned the well");
  chb_test_edit (bren, "notes", "Limps on a wooden leg");
  chb_test_edit (CHB_FIRST_OF (ChbHorse, odo), "name", "Thunderclap");
  chb_test_edit (CHB_FIRST_OF (ChbWeapon, bren), "name", "Widowmaker");
  CHB_ASSERT_OK (chb_realm_found_house, odo, "Ottervane");
  CHB_ASSERT_OK (chb_realm_add_fief, campaign, "Quillmere", CHB_RANK_LANDED);
  CHB_ASSERT_OK (chb_lend, campaign, CHB_ACCOUNT_WORLD, chb_id (odo), 48, 10, "For a falcon");
  CHB_ASSERT_OK (chb_ransom_enter, bren, odo, 960, campaign->today + 9, "");
  words = g_strconcat ("A **raven** follows ", mention = chb_mention_write (odo), NULL);
  write_note (campaign, words, FALSE);

  assert_first (campaign, "val bren", "person: Sir Bren Vâl\n");
  assert_first (campaign, "wooden leg", "person: Sir Bren Vâl\n");
  assert_first (campaign, "thunderclpa", "horse: Thunderclap\n");
  assert_first (campaign, "widowmaker", "gear: Widowmaker\n");
  assert_first (campaign, "house ottervane", "house: House Ottervane\n");
  assert_first (campaign, "quillmere", "fief: Manor of Quillmere\n");
  assert_first (campaign, "raven", "note: A raven follows ");
  assert_first (campaign, "poisoned", "secret: He poisoned the well\n");
  assert_first (campaign, "falcon", "debt: Debt of Sir Odo Marel to ");
  assert_first (campaign, "bren debt", "ransom: Ransom of Sir Bren Vâl to Sir Odo Marel\n");
  assert_first (campaign, "joust 720", "event: The Joust 720\n");
  assert_first (campaign, "joust final", "bout: ");
  assert_first (campaign, "fee earl entry", "rule: Fees and Purses, Earl, Entry fee\n");
  assert_first (campaign, "tenday advnace", "command: Advance a Tenday\n");
  CHB_ASSERT_GIVES (find (campaign, "odo widowmaker", 0), "");
  CHB_ASSERT_GIVES (find (campaign, "  ", 0), "");

  /* A name brings what is his, but for his baggage. */
  found = find (campaign, "marel", 0);
  for (const char *const *kind = CHB_ARGV ("horse:", "note:", "secret:", "debt:", "ransom:", "bout:"); *kind;
       kind++)
    CHB_ASSERT_HAS (found, *kind);
  CHB_ASSERT_LACKS (found, "gear:");
  assert_first (campaign, "odo lance", "gear: ");

  chb_test_edit (odo, "name", "Hugo Zell");
  assert_first (campaign, "zell raven", "note: A raven follows ");
  CHB_ASSERT_GIVES (find (campaign, "marel raven", 0), "");
}

static void
exact_names_and_player_characters_come_first (void)
{
  static const char *const names[] = { "Zudo Aa", "Kazodo",   "Zodovar", "Zodo Marel",
                                       "Zodowin", "Zodo Yew", "Zodo" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    chb_test_edit (chb_test_plain (campaign, names[i]), "player", i == 0 || i == 4 || i == 5 ? "yes" : "no");
  CHB_ASSERT_GIVES (find (campaign, "zodo person", 0),
                    "person: Sir Zodo Yew\nperson: Sir Zodowin\nperson: Sir Zodo\nperson: Sir Zodo Marel\n"
                    "person: Sir Zodovar\nperson: Sir Kazodo\nperson: Sir Zudo Aa\n");
  assert_first (campaign, "zodo",
                "person: Sir Zodo\nperson: Sir Zodo Yew\nperson: Sir Zodowin\nperson: Sir Zodo Marel\n"
                "person: Sir Zodovar\nhorse: ");
}

static void
a_short_list_has_the_best_and_no_kind_fills_it (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GArray) hits = NULL;
  guint count;

  for (int i = 0; i < 20; i++)
    {
      g_autofree char *name = g_strdup_printf ("Zodo %c", 'A' + i * 7 % 20);

      chb_test_edit (chb_test_plain (campaign, name), "secret", i == 0 ? "Hidden" : "");
    }
  CHB_ASSERT_GIVES (find (campaign, "zodo person", 3),
                    "person: Sir Zodo A\nperson: Sir Zodo B\nperson: Sir Zodo C\n");
  hits = chb_search (&(ChbSearch){ campaign, &chb_gm_viewer, 10 }, "zodo", &count);
  g_assert_cmpuint (hits->len, ==, 10);
  g_assert_cmpuint (count, ==, 20 + chb_campaign_count (campaign, CHB_KIND_HORSE) + 1);
  g_assert_cmpint (g_array_index (hits, ChbHit, 0).kind, ==, CHB_HIT_PERSON);
  g_assert_cmpint (g_array_index (hits, ChbHit, 9).kind, ==, CHB_HIT_SECRET);
}

/* All that a viewer is told, with the counts. The secrets of the test support are like "Kq10". */
static char *
search_widely (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  static const char *const texts[] = { "q",        "e",     "zanthe", "zanhte", "grey",     "earl", "dame",
                                       "secret",   "note",  "debt",   "ransom", "horse",    "gear", "house",
                                       "grey sir", "lance", "fief",   "mist",   "grey debt" };
  GString *out = g_string_new (NULL);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      guint count;
      g_autoptr (GArray) hits =
          chb_search (&(ChbSearch){ campaign, viewer, i % 2 * 12 }, texts[i / 2], &count);

      g_string_append_printf (out, "%u\n", count);
      for (const ChbHit *hit = (ChbHit *) hits->data; hit && hit < (ChbHit *) hits->data + hits->len; hit++)
        g_string_append_printf (out, "%d %u %s | %s\n", hit->kind, chb_id (hit->record), hit->title,
                                hit->detail);
    }
  return g_string_free (out, FALSE);
}

static void
the_players_find_the_same_with_and_without_the_secrets (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (3, 6);
  ChbKnight *masked = CHB_FIRST (ChbKnight, campaign), *other = chb_campaign_next (campaign, chb_id (masked));
  g_autofree char *before = NULL, *for_the_gm = NULL, *mention = NULL, *words = NULL;
  ChbRng rng = chb_rng_new (3, "secrets");
  ChbRansom *ransom;

  chb_test_edit (masked, "name", "Zanthe");
  chb_test_edit (masked, "alias", "The Grey Knight");
  chb_test_run (campaign);
  CHB_ASSERT_OK (chb_realm_found_house, other, "Ottervane");
  CHB_ASSERT_OK (ransom = chb_ransom_enter, masked, other, 960, campaign->today + 9, "");
  words = g_strconcat ("Out of the mist rides ", mention = chb_mention_write (masked), NULL);
  write_note (campaign, words, TRUE);

  before = search_widely (campaign, &players);
  for_the_gm = search_widely (campaign, &chb_gm_viewer);
  CHB_ASSERT_HAS (before, "mist rides The Grey Knight");
  CHB_ASSERT_HAS (before, "Ransom of The Grey Knight");
  CHB_ASSERT_LACKS (before, "Zanthe");
  CHB_ASSERT_HAS (for_the_gm, "Zanthe (as The Grey Knight)");

  chb_test_edit (masked, "player", "yes");
  chb_test_edit (masked, "title", "Squire");
  chb_test_edit (CHB_FIRST_OF (ChbHorse, other), "notes", "Queer in the mist");
  chb_test_edit (CHB_FIRST_OF (ChbWeapon, other), "name", "Quickgrey");
  chb_test_edit (chb_house_of (other), "notes", "Quietly shelters Zanthe");
  CHB_ASSERT_OK (chb_realm_found_house, masked, "Zanthe");
  CHB_ASSERT_OK (chb_ransom_renegotiate, ransom, 4800, ransom->due, "Zanthe’s quarrel");
  CHB_ASSERT_OK (chb_ransom_pardon, ransom, 4800);
  write_note (campaign, "Zanthe is the Grey Knight", FALSE);
  chb_test_assert_same_lines (search_widely (campaign, &players), before);
  for (int which = 0; which < CHB_TEST_N_SECRETS; which++)
    {
      chb_test_change_secret (masked, which, &rng);
      chb_test_assert_same_lines (search_widely (campaign, &players), before);
    }
}

static void
every_hit_in_the_sample_has_words (void)
{
  g_autoptr (ChbCampaign) campaign = chb_sample_new (chb_test_tables (), NULL);

  for (const char *const *text = CHB_ARGV ("e", "a e", "o i", "bout"); *text; text++)
    {
      g_autoptr (GArray) hits = chb_search (&(ChbSearch){ campaign, &chb_gm_viewer }, *text, NULL);

      g_assert_cmpuint (hits->len, >, 50);
      for (guint i = 0; i < hits->len; i++)
        {
          g_autofree char *id = chb_hit_dup_id (&g_array_index (hits, ChbHit, i), campaign);

          g_assert_cmpstr (g_array_index (hits, ChbHit, i).title, >, "");
          g_assert_cmpstr (id, >, "");
        }
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (case_accents_order_and_one_letter_do_not_count);
  CHB_ADD_TEST (exactly_one_edit_is_forgiven);
  CHB_ADD_TEST (a_long_text_is_quoted_where_it_matches);
  CHB_ADD_TEST (every_kind_is_found);
  CHB_ADD_TEST (exact_names_and_player_characters_come_first);
  CHB_ADD_TEST (a_short_list_has_the_best_and_no_kind_fills_it);
  CHB_ADD_TEST (the_players_find_the_same_with_and_without_the_secrets);
  CHB_ADD_TEST (every_hit_in_the_sample_has_words);
  return g_test_run ();
}
