/* Hide Secrets, on every page. */
#include "app/chb-tour.h"
#include "campaign/chb-agenda.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-calendar.h"
#include "chb-driver.h"
#include "events/heroes/chb-heroes-event.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-betting.h"
#include "play/people/chb-wound-care.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-registration.h"
#include "support/chb-test-common.h"
#include "support/chb-test-secrets.h"

#define MARKER "Zyx"

/* Her true name sorts last, and her alias first. */
static const char roster[] = "name,rank,kit,player,alias,notes,secret,lance\n"
                             "Dame Zyxa,baron,wealthy,yes,Aa the Grey,Zyx born,Zyx plots,\n"
                             "Bren,landed,bachelor,yes,,,Zyx cheats,187\n";

static void
plant_secrets (ChbWindow *window)
{
  ChbCampaign *campaign = chb_drive_campaign (window);
  ChbKnight *dame = chb_drive_person (window, "Dame Zyxa"), *bren = chb_drive_person (window, "Bren");
  g_autoptr (ChbChange) change = chb_change_begin (campaign, MARKER);
  ChbEvent *next;
  ChbInjury *wound;

  g_assert_true (chb_calendar_advance (campaign, 24, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL }, NULL));
  CHB_SET_TEXT (dame, home, MARKER "ham");
  CHB_SET (dame, state, CHB_STATE_ACTIVE);
  wound = chb_add_injury (bren, CHB_PLACE_NECK, CHB_FLANK_NONE, CHB_ASPECT_BLUNT, CHB_SEVERITY_GRIEVOUS, 99,
                          NULL);
  CHB_SET_TEXT (wound, note, MARKER " struck");
  CHB_SET (wound, physician, chb_id (dame));
  g_assert_nonnull (chb_ransom_enter (dame, bren, 777 * CHB_POUND, campaign->today, MARKER " taken", NULL));
  g_assert_true (chb_lend (campaign, CHB_ACCOUNT_WORLD, chb_id (bren), 4, 0, MARKER " lent", NULL));
  g_assert_true (chb_lend (campaign, CHB_ACCOUNT_WORLD, chb_id (dame), 4, 0, "", NULL));
  chb_add_note (campaign, MARKER " comes", campaign->today, TRUE, NULL);
  chb_add_note (campaign, MARKER " erred", campaign->today, FALSE, chb_drive_latest_bout (window, "Bren"));
  next = chb_event_find (chb_tournament_coming (campaign), "log");
  g_assert_true (chb_waive (chb_parent (next), dame, chb_refusals_for_event (next, dame), NULL));
  g_assert_true (chb_enter (next, dame, NULL));
  g_assert_nonnull (chb_wager_place (&(ChbWagerTerms){ next, NULL, dame, dame, NULL, 4, { 3, 1 } }, NULL));
  g_assert_true (chb_battle_place_players (
      chb_battle_plan (campaign, &chb_heroes_event, "", campaign->today, NULL), NULL));
  chb_change_commit (change);
}

static int
look (void)
{
  return chb_drive_betrays (MARKER) || chb_drive_betrays ("£777") || chb_drive_betrays ("187") ? 1 : 0;
}

static int
look_at_tabs (const char *const *tabs)
{
  int found = 0;

  for (; *tabs; tabs++)
    {
      chb_drive_press (*tabs);
      found += look ();
    }
  return found;
}

/* Returns on how many views a secret could be seen. */
static int
tour (ChbWindow *window)
{
  const char *const names[] = { "Dame Zyxa", "Bren" };
  int found = 0;

  chb_drive_keys ("alt+1");
  found += look ();
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      chb_drive_act (window, "act.show", chb_drive_person (window, names[i]));
      found += look () + look_at_tabs ((const char *const[]){ "Wounds", "History", NULL });
      chb_drive_act (window, "act.show", chb_drive_latest_bout (window, names[i]));
      found += look () + look_at_tabs ((const char *const[]){ "Entries", NULL });
    }
  chb_drive_act (window, "act.show", CHB_FIRST (ChbDebt, chb_drive_campaign (window)));
  found += look_at_tabs ((const char *const[]){ "Purses", "Statements", "Ransoms", "Debts", "Wagers",
                                                "Injuries", "Exchequer", "Payments", NULL });
  chb_drive_act (window, "act.show", chb_parent (CHB_FIRST (ChbWager, chb_drive_campaign (window))));
  found += look_at_tabs ((const char *const[]){ "Odds", NULL });
  chb_drive_keys ("alt+4");
  found += look ();
  chb_drive_act (window, "act.recap", NULL);
  return found + look_at_tabs ((const char *const[]){ "Game Nights", "Journal", "Champions", "Bouts", NULL });
}

static void
no_page_shows_a_secret_while_they_are_hidden (void)
{
  g_autofree char *path = chb_drive_make_campaign ("secrets.chelebin", roster, 6);
  ChbWindow *window = chb_drive_open (path);
  g_autoptr (GBytes) before = NULL, after = NULL;

  plant_secrets (window);
  before = chb_xml_write (chb_drive_campaign (window));
  /* The tour does find what is there. */
  g_assert_cmpint (tour (window), >, 12);
  chb_drive_act (window, "act.show", chb_drive_person (window, "Bren"));
  chb_drive_press ("About");
  gtk_editable_set_text (GTK_EDITABLE (chb_drive_find ("GtkSearchEntry")), MARKER);

  chb_drive_keys ("ctrl+h");
  chb_drive_see ("Aa the Grey");
  g_assert_cmpint (look (), ==, 0);
  g_assert_cmpint (tour (window), ==, 0);
  chb_drive_act (window, "act.edit", CHB_FIRST (ChbDebt, chb_drive_campaign (window)));
  chb_drive_see ("Turn off Hide Secrets first");

  chb_drive_keys ("alt+2 ctrl+f");
  chb_drive_type ("zyx");
  chb_drive_see ("Nothing Found");
  after = chb_xml_write (chb_drive_campaign (window));
  g_assert_true (g_bytes_equal (before, after));
  chb_drive_keys ("ctrl+h");
  chb_drive_see ("Dame Zyxa");
  chb_drive_close (window);
}

static GString *seen;

static void
read_words (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (seen, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    read_words (child);
}

/* The odds are public, though they follow skill and gear. They have a test of their own. */
static void
read_page (const char *place)
{
  chb_drive_settle ();
  g_string_append_printf (seen, "At %s\n", place);
  if (!chb_drive_shows ("Any Pairing"))
    read_words (chb_drive_topmost ());
}

static void
read_pages (ChbWindow *window)
{
  chb_tour_pages (window, read_page);
}

static gboolean
has_reckoned_the_odds (gconstpointer unused)
{
  return !chb_drive_shows ("Cancel");
}

static void
read_odds (ChbWindow *window)
{
  chb_drive_keys ("alt+3");
  chb_drive_press ("Odds");
  chb_drive_see ("The chance of getting so far");
  chb_drive_see ("Unhorsed");
  chb_drive_wait (has_reckoned_the_odds, NULL, "the odds");
  read_words (GTK_WIDGET (window));
}

/* What @look_through finds in the sample, with its masked knight's sheet open, after the @secrets that have
 * their bit set are changed. */
static char *
read_the_sample (void (*look_through) (ChbWindow *window), guint secrets)
{
  ChbWindow *window = chb_tour_open_sample ();
  ChbKnight *masked = chb_drive_person (window, "Dame Isaut Verrin");
  ChbRng rng = chb_rng_new (1, "secrets");

  for (int which = 0; which < CHB_TEST_N_SECRETS; which++)
    if (secrets & CHB_BIT (which))
      chb_test_change_secret (masked, which, &rng);
  /* Either way there are unsaved changes. */
  chb_test_change_secret (masked, 1, &rng);
  chb_drive_keys ("ctrl+h");
  chb_drive_act (window, "act.show", masked);
  seen = g_string_new (NULL);
  look_through (window);
  chb_drive_close (window);
  return g_string_free (seen, FALSE);
}

static void
no_change_to_a_secret_shows_on_any_page (void)
{
  g_autofree char *before = read_the_sample (read_pages, 0);

  CHB_ASSERT_HAS (before, "The Knight of the Heron");
  chb_test_assert_same_lines (read_the_sample (read_pages, G_MAXUINT), before);
}

static void
the_odds_follow_no_secret_but_prowess (void)
{
  g_autofree char *before = read_the_sample (read_odds, 0);

  CHB_ASSERT_HAS (before, "The Knight of the Heron");
  chb_test_assert_same_lines (read_the_sample (read_odds, ~CHB_TEST_SECRETS_OF_PROWESS), before);
}

static void
a_player_sees_only_his_own_figures_at_the_table (void)
{
  g_autofree char *path = chb_drive_make_campaign (
      "table.chelebin", "name,kit,player\nBren,bachelor,yes\nRival,bachelor,no\n", 0);
  ChbWindow *window = chb_drive_open (path);
  const ChbBout *bout;

  chb_drive_keys ("ctrl+h ctrl+r ctrl+r ctrl+r");
  chb_drive_see ("A player is up");
  g_assert_false (chb_drive_shows ("Jousting EML"));
  bout = chb_drive_latest_bout (window, "Bren");
  chb_drive_keys ("Return");
  chb_drive_see ("Jousting EML");
  g_assert_false (chb_drive_shows ("total Initiative"));
  chb_drive_finish_bout (bout);
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/secrets/no-page-shows-a-secret-while-they-are-hidden",
                   no_page_shows_a_secret_while_they_are_hidden);
  g_test_add_func ("/app/secrets/a-player-sees-only-his-own-figures-at-the-table",
                   a_player_sees_only_his_own_figures_at_the_table);
  g_test_add_func ("/app/secrets/no-change-to-a-secret-shows-on-any-page",
                   no_change_to_a_secret_shows_on_any_page);
  g_test_add_func ("/app/secrets/the-odds-follow-no-secret-but-prowess",
                   the_odds_follow_no_secret_but_prowess);
  return chb_drive_run ();
}
