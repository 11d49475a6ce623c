/* The papers that are handed across the table, the printed debts, and the players' place in every ledger. */
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-rivals.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-heraldry.h"
#include "report/papers/chb-rewording.h"
#include "support/chb-test-report.h"

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *aldo, *bren, *cerys;
} Scene;

static void
clear_scene (Scene *scene)
{
  g_object_unref (scene->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

/* Cerys, whose name sorts last, is the one player character. */
static Scene
set_the_scene (void)
{
  ChbCampaign *campaign = chb_test_campaign (1);
  Scene scene = { campaign, chb_test_plain (campaign, "Aldo Tarn"), chb_test_veteran (campaign, "Bren Hale"),
                  chb_test_plain (campaign, "Cerys Wyn") };

  chb_test_edit (scene.cerys, "sex", "female");
  chb_test_edit (scene.cerys, "player", "yes");
  return scene;
}

static ChbRansom *
capture (ChbKnight *captive, ChbKnight *captor)
{
  ChbRansom *ransom;

  CHB_ASSERT_OK (ransom = chb_ransom_enter, captive, captor, 12 * CHB_POUND, chb_date (720, 8, 1),
                 "A secret");
  return ransom;
}

/* Takes the paper, sees that it has one page with no word outside its border, and gives its text. With
 * CHB_SCREENSHOTS, the PDF is left there to be looked at. */
static char *
print (ChbHandout *handout, const char *name, ChbPaper paper)
{
  g_autoptr (ChbHandout) owned = handout;
  g_autoptr (ChbPages) pages = chb_pages_new (chb_handout_to_document (handout), paper);
  g_autoptr (GBytes) pdf = chb_pages_to_pdf (pages, NULL);
  const char *path =
      chb_test_write ("paper.pdf", g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf));
  g_autofree char *inside = chb_test_output (CHB_ARGV ("pdftotext", "-raw", "-x", "70", "-y", "60", "-W",
                                                       paper == CHB_PAPER_A4 ? "455" : "472", "-H",
                                                       paper == CHB_PAPER_A4 ? "720" : "675", path, "-"));
  char *text = chb_test_read_pdf (path);

  g_assert_cmpint (chb_pages_count (pages), ==, 1);
  g_assert_cmpstr (g_strdelimit (inside, "\n", ' '), ==, text);
  if (g_getenv ("CHB_SCREENSHOTS"))
    {
      g_autofree char *kept = g_strdup_printf ("%s/%s.pdf", g_getenv ("CHB_SCREENSHOTS"), name);

      g_file_set_contents (kept, g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf), NULL);
    }
  return text;
}

/* Each of the phrases, which end with NULL, is in its wording. */
static void
assert_says (const char *name, ChbHandout *handout, ...)
{
  const char *phrase;
  va_list args;

  va_start (args, handout);
  while ((phrase = va_arg (args, const char *)))
    CHB_ASSERT_HAS (handout->wording, phrase);
  va_end (args);
  CHB_ASSERT_LACKS (handout->wording, "{");
  CHB_ASSERT_LACKS (handout->wording, "A secret");
  g_free (print (handout, name, CHB_PAPER_A4));
}

static void
the_gms_wording_is_kept_and_knows_when_the_facts_change (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbRansom *ransom = capture (scene.aldo, scene.bren);
  g_autoptr (ChbHandout) stock = chb_word_handout (CHB_HANDOUT_BOND, ransom, NULL);
  g_autoptr (ChbHandout) demand = chb_word_handout (CHB_HANDOUT_DEMAND, ransom, NULL);
  g_autoptr (ChbHandout) later = NULL;

  CHB_ASSERT_OK (chb_rewording_keep, &((ChbHandout){ stock->title, (char *) "Eels", (char *) "" }),
                 CHB_HANDOUT_BOND, ransom, NULL);
  g_assert_false (chb_rewording_is_stale (stock, CHB_HANDOUT_BOND, ransom, NULL));
  chb_rewording_apply (demand, CHB_HANDOUT_DEMAND, ransom, NULL);
  CHB_ASSERT_LACKS (demand->wording, "Eels");

  CHB_ASSERT_OK (chb_obligation_forgive, ransom, CHB_POUND);
  later = chb_word_handout (CHB_HANDOUT_BOND, ransom, NULL);
  g_assert_true (chb_rewording_is_stale (later, CHB_HANDOUT_BOND, ransom, NULL));
  chb_rewording_apply (later, CHB_HANDOUT_BOND, ransom, NULL);
  g_assert_cmpstr (later->title, ==, stock->title);
  g_assert_cmpstr (later->wording, ==, "Eels");
  g_assert_cmpstr (later->dating, ==, "");

  chb_history_undo (scene.campaign);
  CHB_ASSERT_OK (chb_rewording_keep, stock, CHB_HANDOUT_BOND, ransom, NULL);
  g_assert_cmpuint (chb_campaign_count (scene.campaign, CHB_KIND_WORDING), ==, 0);
}

static void
a_bond_has_its_terms_and_a_demand_names_what_comes_next (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbRansom *ransom = capture (scene.aldo, scene.bren);
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, scene.aldo);
  ChbDebtTerms terms = {
    .instalments = 3, .interval = 30, .pledge = chb_id (horse), .surety = chb_id (scene.cerys)
  };
  ChbDebt *loan;

  chb_test_edit (horse, "name", "Ash");
  CHB_ASSERT_OK (chb_obligation_agree, ransom, ransom->due, &terms, "A secret");
  assert_says ("bond", chb_word_handout (CHB_HANDOUT_BOND, ransom, NULL), "I, Sir Aldo Tarn,",
               "ransom at £12", "3 parts: first £4 on 1 Agrazhar 720, and last £4 on 1 Halane 720",
               "I pledge Ash", "Dame Cerys Wyn stands surety for me, and what I do not pay, she will", NULL);
  assert_says ("reminder", chb_word_handout (CHB_HANDOUT_DEMAND, ransom, NULL),
               "I look for £4 by 1 Agrazhar 720", "take what you pledged: Ash", NULL);

  /* Two months at 2% on £5 are 4s. */
  CHB_ASSERT_OK (
      loan = chb_loan_make, scene.campaign,
      &((ChbLoan){ CHB_ACCOUNT_WORLD, chb_id (scene.cerys), 5 * CHB_POUND, 60, { 2 * CHB_PERCENT } }));
  assert_says ("loan", chb_word_handout (CHB_HANDOUT_BOND, loan, NULL), "the loan of £5", "to pay £5 4s by",
               "2 in the hundred", NULL);
  CHB_ASSERT_OK (chb_obligation_agree, ransom, scene.campaign->today + 1, &((ChbDebtTerms){ 0 }), "");
  chb_test_edit (scene.aldo, "player", "yes");
  while (scene.campaign->today < ransom->due + 3)
    chb_test_advance (scene.campaign, 1);
  assert_says ("demand", chb_word_handout (CHB_HANDOUT_DEMAND, ransom, NULL), "I have waited 3 days",
               "denounced", NULL);
}

static void
a_receipt_says_what_remains_or_releases (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbRansom *ransom = capture (scene.cerys, scene.bren);

  g_assert_null (chb_word_handout (CHB_HANDOUT_RECEIPT, ransom, NULL));
  CHB_ASSERT_OK (chb_ransom_settle, ransom, &(ChbSettlement){ CHB_POUND });
  assert_says ("receipt-in-part", chb_word_handout (CHB_HANDOUT_RECEIPT, ransom, NULL),
               "I have had £1 of her", "There remains £11", NULL);
  assert_says ("payment", chb_word_handout (CHB_HANDOUT_RECEIPT, CHB_FIRST_OF (ChbTransfer, ransom), NULL),
               "from Dame Cerys Wyn the sum of £1", NULL);
  CHB_ASSERT_OK (chb_ransom_pardon, ransom, 11 * CHB_POUND);
  assert_says ("receipt", chb_word_handout (CHB_HANDOUT_RECEIPT, ransom, NULL), "I forgive her £11",
               "I release her from her word", NULL);
  g_assert_cmpuint (chb_handouts_of (ransom), ==, CHB_BIT (CHB_HANDOUT_RECEIPT));
}

static void
the_papers_of_the_lists_are_worded_for_their_case (void)
{
  g_auto (Scene) scene = set_the_scene ();
  const ChbTournament *royal = chb_tournament_coming (scene.campaign);
  ChbChallengeTerms terms = { { .until = CHB_UNTIL_FALL },
                              { CHB_STAKE_COIN, CHB_POUND },
                              scene.campaign->today + 2 };
  g_autoptr (ChbHandout) certificate = NULL;
  ChbEvent *pas;
  ChbBout *duel;

  CHB_ASSERT_OK (duel = chb_duel_issue, scene.cerys, scene.aldo, &terms);
  assert_says ("challenge", chb_word_handout (CHB_HANDOUT_CHALLENGE, chb_parent (duel), NULL),
               "To Sir Aldo Tarn, from Dame Cerys Wyn, greeting", "to the first fall", "The loser pays £1",
               NULL);
  CHB_ASSERT_OK (pas = chb_pas_plan, scene.campaign, &((ChbPasPlan){ "", terms, 1, 0, scene.bren, 1 }));
  assert_says ("pas", chb_word_handout (CHB_HANDOUT_CHALLENGE, pas, NULL), "against all comers", NULL);
  assert_says ("invitation", chb_word_handout (CHB_HANDOUT_INVITATION, royal, scene.cerys),
               "To Dame Cerys Wyn", "The Joust", "fee", NULL);
  g_assert_cmpuint (chb_handouts_of (chb_test_event (scene.campaign)), ==, 0);

  CHB_ASSERT_OK (chb_generate_people, scene.campaign, 8, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  g_assert_cmpuint (chb_handouts_of (royal), ==, 0);
  CHB_FOREACH_OF (ChbEvent, event, royal)
    if (chb_event_champion (event))
      assert_says (event->kind, chb_word_handout (CHB_HANDOUT_CERTIFICATE, event, NULL),
                   chb_event_champion (event)->name, chb_event_kind (event)->champion, NULL);
  certificate = chb_word_handout (CHB_HANDOUT_CERTIFICATE, chb_test_event (scene.campaign), NULL);
  g_assert_cmpstr (certificate->parties[1].bearing.arms, ==,
                   chb_heraldry_of (chb_event_champion (chb_test_event (scene.campaign))));
}

static ChbDeed *
happen (const Scene *scene, ChbDeedKind what)
{
  g_autoptr (ChbChange) change = chb_change_begin (scene->campaign, "Happening");
  ChbDeed *deed = chb_deed_add (scene->campaign, what, scene->cerys, NULL);

  CHB_SET (deed, from, chb_id (scene->bren));
  CHB_SET (deed, waits, TRUE);
  chb_change_commit (change);
  return deed;
}

static void
a_happening_has_its_letter_while_it_stands (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbDeed *demand;

  g_assert_cmpuint (chb_handouts_of (happen (&scene, CHB_DEED_DEMAND)), ==, 0);
  CHB_ASSERT_OK (chb_ransom_enter, scene.cerys, scene.bren, 3 * CHB_POUND, scene.campaign->today + 1, "");
  chb_test_advance (scene.campaign, 1);
  chb_test_advance (scene.campaign, 1);
  demand = happen (&scene, CHB_DEED_DEMAND);
  assert_says ("demand-arisen", chb_word_handout (CHB_HANDOUT_DEMAND, demand, NULL),
               "To Dame Cerys Wyn, from Baron Bren Hale", "£3 past its day", NULL);
  CHB_ASSERT_OK (chb_tie_make, CHB_TIE_RIVALS, scene.bren, scene.cerys, "", FALSE);
  assert_says ("challenge-arisen",
               chb_word_handout (CHB_HANDOUT_CHALLENGE, happen (&scene, CHB_DEED_CHALLENGE), NULL),
               "To Dame Cerys Wyn, from Baron Bren Hale", "a score to settle", "for 3 courses", NULL);
  assert_says ("invitation-arisen",
               chb_word_handout (CHB_HANDOUT_INVITATION, happen (&scene, CHB_DEED_INVITATION), NULL),
               "To Dame Cerys Wyn", "I shall hold a joust", NULL);
}

static void
a_disguise_has_its_alias_and_a_plain_shield_even_for_its_own_reader (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, scene.cerys);
  g_autofree char *rows = NULL;
  ChbHandout *bond;
  ChbRansom *ransom;

  chb_test_edit (scene.cerys, "alias", "The Grey Knight");
  chb_test_edit (horse, "name", "Ash");
  ransom = capture (scene.cerys, scene.bren);
  CHB_ASSERT_OK (chb_obligation_agree, ransom, ransom->due, &((ChbDebtTerms){ .pledge = chb_id (horse) }),
                 "");
  rows = chb_test_rows ("bond", chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.cerys));
  CHB_ASSERT_HAS (rows, "The Grey Knight");
  CHB_ASSERT_LACKS (rows, "Cerys");
  CHB_ASSERT_LACKS (rows, "Dame");
  CHB_ASSERT_LACKS (rows, "Ash");
  bond = chb_word_handout (CHB_HANDOUT_BOND, ransom, NULL);
  g_assert_cmpint (bond->parties[0].bearing.kind, ==, CHB_BEARING_BLANK);
  assert_says ("disguised", bond, "I pledge a horse", NULL);
}

static void
long_names_and_long_wording_keep_to_the_page (void)
{
  g_auto (Scene) scene = set_the_scene ();
  g_autofree char *wide = g_strnfill (CHB_LINE_LIMIT, 'W');
  ChbRansom *ransom = capture (scene.aldo, scene.bren);

  chb_test_edit (scene.aldo, "name", wide);
  chb_test_edit (scene.bren, "name", CHB_AWKWARD_TEXT " %s {he|she}");
  for (ChbPaper paper = CHB_PAPER_A4; paper <= CHB_PAPER_LETTER; paper++)
    {
      ChbHandout *bond = chb_word_handout (CHB_HANDOUT_BOND, ransom, NULL);
      GString *wording = g_string_new (bond->wording);
      g_autofree char *text = NULL;

      CHB_ASSERT_HAS (bond->wording, CHB_AWKWARD_TEXT " %s {he|she}");
      for (int i = 0; i < 500; i++)
        g_string_append_printf (wording, i % 50 ? " word%d" : "\n\nword%d", i);
      g_free (bond->wording);
      bond->wording = g_string_free (wording, FALSE);
      g_free (bond->title);
      bond->title = g_strdup (wide);
      CHB_ASSERT_HAS (text = print (bond, "long", paper), "word499");
    }
}

static void
each_bond_has_a_page_and_its_words_in_every_format (void)
{
  g_auto (Scene) scene = set_the_scene ();
  ChbReportRequest request = chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, scene.cerys);
  g_autoptr (ChbPages) pages = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *html = NULL, *markdown = NULL;

  chb_test_edit (scene.bren, "name", "Bren <b>");
  capture (scene.aldo, scene.cerys);
  capture (scene.aldo, scene.bren);
  capture (scene.cerys, scene.bren);
  pages = chb_pages_new (chb_report_find ("bond")->build (&request), CHB_PAPER_A4);
  g_assert_cmpint (chb_pages_count (pages), ==, 2);
  html = chb_test_html ("bond", request);
  CHB_ASSERT_HAS (html, "Bren &lt;b&gt;");
  CHB_ASSERT_HAS (html, "alt=\"Seal\"");
  bytes = chb_document_to_markdown (chb_pages_get_document (pages));
  markdown = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_true (g_str_has_prefix (markdown, "# Bond of Ransom\n\n- The captive: **Dame Cerys Wyn**\n"));
  CHB_ASSERT_HAS (markdown, "ransom at £12");
}

static void
every_ledger_leads_with_the_players_and_can_keep_to_them (void)
{
  static const char *const keys[] = { "ransoms", "debts", "injuries", "purses", "results" };
  g_auto (Scene) scene = set_the_scene ();

  CHB_ASSERT_OK (chb_calendar_play_year, scene.campaign);
  capture (scene.aldo, scene.bren);
  capture (scene.cerys, scene.bren);
  chb_test_wound (scene.aldo, CHB_SEVERITY_GRIEVOUS, 30);
  chb_test_wound (scene.cerys, CHB_SEVERITY_GRIEVOUS, 30);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      ChbReportRequest request = chb_test_request (scene.campaign, CHB_AUDIENCE_PLAYERS, NULL);
      g_autofree char *all = NULL, *theirs = NULL;

      request.runs_to_today = TRUE;
      all = chb_test_rows (keys[i], request);
      request.players_only = TRUE;
      theirs = chb_test_rows (keys[i], request);
      CHB_ASSERT_HAS (all, "\nCerys Wyn");
      CHB_ASSERT_HAS (all, "\nAldo Tarn");
      g_assert_true (strstr (all, "\nCerys Wyn") < strstr (all, "\nAldo Tarn"));
      CHB_ASSERT_HAS (theirs, "\nCerys Wyn");
      g_assert_cmpuint (strlen (theirs), <, strlen (all));
      /* He may be her opponent, or her prisoner. */
      if (g_strv_contains (CHB_ARGV ("injuries", "purses"), keys[i]))
        CHB_ASSERT_LACKS (theirs, "Aldo Tarn");
      else if (!g_str_equal (keys[i], "results"))
        CHB_ASSERT_LACKS (theirs, "\nAldo Tarn|Bren Hale");
    }
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_gms_wording_is_kept_and_knows_when_the_facts_change);
  CHB_ADD_TEST (a_bond_has_its_terms_and_a_demand_names_what_comes_next);
  CHB_ADD_TEST (a_receipt_says_what_remains_or_releases);
  CHB_ADD_TEST (the_papers_of_the_lists_are_worded_for_their_case);
  CHB_ADD_TEST (a_happening_has_its_letter_while_it_stands);
  CHB_ADD_TEST (a_disguise_has_its_alias_and_a_plain_shield_even_for_its_own_reader);
  CHB_ADD_TEST (long_names_and_long_wording_keep_to_the_page);
  CHB_ADD_TEST (each_bond_has_a_page_and_its_words_in_every_format);
  CHB_ADD_TEST (every_ledger_leads_with_the_players_and_can_keep_to_them);
  return g_test_run ();
}
