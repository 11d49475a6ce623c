/* The players' book. */
#include "campaign/chb-calendar.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/journal/chb-mention-names.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-heraldry.h"
#include "play/realm/chb-realm.h"
#include "support/chb-test-report.h"

static char *
book (const ChbCampaign *campaign)
{
  return chb_test_html ("book", chb_test_request (campaign, CHB_AUDIENCE_PLAYERS, NULL));
}

/* From its <section> to its end; NULL if no page has that title. */
static char *
page_of (const char *html, const char *title)
{
  g_autofree char *heading = g_strdup_printf ("<h1>%s</h1>", title);
  const char *at = strstr (html, heading), *start = at ? g_strrstr_len (html, at - html, "<section") : NULL;

  return at ? g_strndup (start, (gsize) (strstr (at, "</section>") - start)) : NULL;
}

static void
assert_page_has (const char *html, const char *title, const char *words)
{
  g_autoptr (GRegex) tags = g_regex_new ("<[^>]*>", 0, 0, NULL);
  g_autofree char *page = page_of (html, title), *text = NULL;

  g_assert_nonnull (page);
  CHB_ASSERT_HAS (text = g_regex_replace_literal (tags, page, -1, 0, "", 0, NULL), words);
}

/* Each reference finds one id in the file, and each page has a link to it. */
static void
assert_links_hold (const char *html)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *at = html; (at = strstr (at, " id=\""));)
    {
      gboolean is_page = strncmp (at - strlen ("<section"), "<section", strlen ("<section")) == 0;
      char *id = g_strndup (at + 5, strcspn (at + 5, "\""));
      g_autofree char *link = g_strdup_printf ("<a href=\"#%s\">", id);

      g_assert_true (g_hash_table_add (ids, id));
      if (is_page)
        CHB_ASSERT_HAS (html, link);
      at++;
    }
  for (const char *at = html; (at = strstr (at, " href=\"")); at++)
    {
      g_autofree char *id = g_strndup (at + 8, strcspn (at + 8, "\""));

      g_assert_cmpint (at[7], ==, '#');
      g_assert_true (g_hash_table_contains (ids, id));
    }
  CHB_ASSERT_LACKS (html, "<script");
}

static void
write_entry (ChbCampaign *campaign, const char *typed, gboolean is_public)
{
  g_autofree char *words = NULL;

  CHB_ASSERT_OK (words = chb_mentions_resolve, campaign, &chb_gm_viewer, typed, TRUE);
  CHB_ASSERT_OK (chb_journal_write, campaign, &(ChbNoteDraft){ words, campaign->today, is_public });
}

static void
whoever_the_players_have_met_has_a_page (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_drawn (1, 2);
  ChbKnight *player = CHB_FIRST (ChbKnight, campaign);
  g_autofree char *html = NULL, *story = NULL;

  chb_test_edit (player, "player", "yes");
  CHB_ASSERT_OK (chb_enter_outcome, chb_test_bout (campaign, 1, 0), player, CHB_ENDING_UNHORSED);
  CHB_ASSERT_OK (chb_ransom_enter, chb_test_plain (campaign, "Captive"), player, CHB_POUND,
                 campaign->today + 9, "");
  CHB_ASSERT_OK (chb_lend, campaign, chb_id (chb_test_plain (campaign, "Lender")), chb_id (player),
                 CHB_SHILLING, 9, "");
  CHB_ASSERT_OK (chb_realm_set_liege, player, chb_test_veteran (campaign, "Lord"));
  chb_test_plain (campaign, "Rumoured");
  chb_test_plain (campaign, "Plotter");
  chb_test_plain (campaign, "Rider 22");
  chb_test_edit (chb_test_plain (campaign, "Masked"), "alias", "Greycloak");
  write_entry (campaign, "They hear of @Rumoured and @Masked, and not of Rider 22 <script>.", TRUE);
  write_entry (campaign, "@Plotter plots.", FALSE);
  assert_links_hold (html = book (campaign));
  assert_page_has (html, "Sir Rider 1", "The Joust 720 champion");
  assert_page_has (html, "Sir Rider 2", "The Joust: Rider 1 unhorses Rider 2");
  assert_page_has (html, "Sir Captive", "Sir Captive is held to ransom by Sir Rider 1");
  assert_page_has (html, "Sir Lender", "a debt of 1s to Sir Lender");
  assert_page_has (html, "Who Is Who", "Lord Liege of Sir Rider 1");
  assert_page_has (html, "Sir Rumoured", "They hear of Rumoured and Greycloak");
  assert_page_has (html, "Greycloak", "True name unknown");
  g_assert_null (page_of (html, "Sir Plotter"));
  CHB_ASSERT_LACKS (html, "plots");
  CHB_ASSERT_LACKS (html, "Masked");
  CHB_ASSERT_HAS (story = page_of (html, "The Year 720"), ">Rumoured</a> and <a href");
  CHB_ASSERT_HAS (story, "not of Rider 22 &lt;script");
}

/* Two alike, in either order of making. The player meets the one in disguise. */
static char *
book_with_a_disguise (gboolean is_the_first)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *first = chb_test_plain (campaign, "A"), *player = chb_test_plain (campaign, "Player"),
            *last = chb_test_plain (campaign, "Z");
  ChbKnight *masked = is_the_first ? first : last, *other = is_the_first ? last : first;

  chb_test_edit (player, "player", "yes");
  chb_test_edit (masked, "alias", "Greycloak");
  chb_test_edit (masked, "player", is_the_first ? "yes" : "no");
  chb_test_edit (other, "name", "Open");
  CHB_ASSERT_OK (chb_heraldry_assume, other, "Vert");
  CHB_ASSERT_OK (chb_ransom_enter, masked, player, CHB_POUND, campaign->today + 9, "");
  CHB_ASSERT_OK (chb_ransom_enter, other, player, CHB_POUND, campaign->today + 9, "");
  return book (campaign);
}

static void
no_anchor_and_no_order_follows_from_who_is_disguised (void)
{
  g_autofree char *one = book_with_a_disguise (TRUE);

  assert_page_has (one, "Greycloak", "Greycloak is taken prisoner by Sir Player");
  chb_test_assert_same_lines (book_with_a_disguise (FALSE), one);
}

static void
a_name_and_an_alias_have_pages_that_share_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *foe = chb_test_veteran (campaign, "Foe");

  chb_test_stop_ageing (campaign);
  chb_test_edit (chb_test_veteran (campaign, "Player"), "player", "yes");
  for (int year = 720; year <= 722; year++)
    {
      chb_test_edit (foe, "alias", year == 721 ? "Greycloak" : "");
      CHB_ASSERT_OK (chb_calendar_play_year, campaign);
    }
  for (int is_masked = FALSE; is_masked <= TRUE; is_masked++)
    {
      g_autofree char *html = NULL, *open = NULL, *masked = NULL, *for_the_gm = NULL;

      chb_test_edit (foe, "alias", is_masked ? "Greycloak" : "");
      assert_links_hold (html = book (campaign));
      CHB_ASSERT_HAS (open = page_of (html, "Baron Foe"), " 722");
      CHB_ASSERT_LACKS (open, " 721");
      CHB_ASSERT_LACKS (open, "Greycloak");
      CHB_ASSERT_HAS (masked = page_of (html, "Greycloak"), " 721");
      CHB_ASSERT_LACKS (masked, " 720");
      CHB_ASSERT_LACKS (masked, "Foe");
      g_assert_cmpstr (for_the_gm = chb_test_html ("book", chb_test_request (campaign, CHB_AUDIENCE_GM, foe)),
                       ==, html);
    }
}

static void
without_players_it_is_a_book_of_the_champions (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *empty = book (campaign), *html = NULL, *name = NULL;

  assert_links_hold (empty);
  assert_page_has (empty, "The Players’ Book", "Nothing has happened yet.");
  CHB_ASSERT_OK (chb_generate_people, campaign, 200, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  assert_links_hold (html = book (campaign));
  name = g_strdup (chb_event_champion (chb_test_event (campaign))->name);
  assert_page_has (html, "Who Is Who", name);
  assert_page_has (html, "The Roll of Arms", name);
  assert_page_has (html, "The Year 720", name);
  CHB_ASSERT_LACKS (html, "ompany</h");
  g_assert_cmpuint (strlen (html), <, 150000);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (whoever_the_players_have_met_has_a_page);
  CHB_ADD_TEST (no_anchor_and_no_order_follows_from_who_is_disguised);
  CHB_ADD_TEST (a_name_and_an_alias_have_pages_that_share_nothing);
  CHB_ADD_TEST (without_players_it_is_a_book_of_the_champions);
  return g_test_run ();
}
