/* The journal: its Markdown, its links, its secrets and its reminders. */
#include "campaign/chb-agenda.h"
#include "campaign/journal/chb-mention-names.h"
#include "campaign/journal/chb-mention.h"
#include "campaign/journal/chb-unmasking.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-programme.h"
#include "support/chb-test-play.h"

static const ChbViewer players = { 0 }, on_screen = { .stays_today = TRUE };

static ChbNote *
write_as (ChbCampaign *campaign, const char *typed, gboolean is_public)
{
  g_autofree char *words = NULL;
  ChbNote *entry;

  CHB_ASSERT_OK (words = chb_mentions_resolve, campaign, &chb_gm_viewer, typed, TRUE);
  CHB_ASSERT_OK (entry = chb_journal_write, campaign, &(ChbNoteDraft){ words, campaign->today, is_public });
  return entry;
}

/* Blocks end in "|", and spans are marked as {e:emphasis}, {s:strong} and {p1:link}. */
static char *
sketch (const ChbViewer *viewer, const ChbNote *entry)
{
  g_autoptr (GArray) blocks = chb_journal_read (viewer, entry);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    {
      const ChbRichTextBlock *block = &g_array_index (blocks, ChbRichTextBlock, i);
      g_autofree char *marker = chb_rich_text_marker (block);

      g_string_append_printf (out, "%.*s%s", block->depth, ">>>>>>>>", marker);
      for (guint j = 0; j < block->spans->len; j++)
        {
          const ChbRichTextSpan *span = &g_array_index (block->spans, ChbRichTextSpan, j);
          g_autofree char *id = span->link ? chb_id_to_string (span->link) : NULL;
          g_autofree char *marks =
              g_strconcat (span->is_emphasised ? "e" : "", span->is_strong ? "s" : "", id, NULL);

          g_string_append_printf (out, *marks ? "{%s:%s}" : "%s%s", marks, span->text);
        }
      g_string_append_c (out, '|');
    }
  return g_string_free (out, FALSE);
}

static guint
count (GPtrArray *owned)
{
  g_autoptr (GPtrArray) array = owned;

  return array->len;
}

static void
markdown_gives_emphasis_and_lists_and_all_else_stays_as_typed (void)
{
  static const char *const cases[][2] = {
    { "One\ntwo\n\nThree", "One\ntwo|Three|" },
    { "*a* **b** ***c*** snake_case_name", "{e:a} {s:b} {es:c} snake_case_name|" },
    { "Bought:\n- a\n  - b\n\n  more\n- c\n\n7. x\n7. y", "Bought:|>•a|>>•b|>more|>•c|>7.x|>8.y|" },
    { "# Feast\n#1 seed", "{s:Feast}|#1 seed|" },
    { "\tIndented *so*", "Indented {e:so}|" },
    { "    - a <b> @Odo", "- a <b> {p1:Odo}|" },
    { "**@Odo** and *@Odo*'s", "{sp1:Odo} and {ep1:Odo}'s|" },
    { "<div>\n@Odo\n</div>", "<div>\n{p1:Odo}\n</div>|" },
    { "```\n@Odo\n```", "```\n{p1:Odo}\n```|" },
    { "\\*2 \\@Odo odo@tashal 3 @ 4d", "*2 @Odo odo@tashal 3 @ 4d|" },
    { "<script>x</script> <!-- y --> &amp; &#65;" },
    { "![map](map.png) [a](b \"c\") <file:x>" },
    { "[a]: b" },
    { "2d6*10 or 3d6*5" },
    { "> said `so`\n===" },
    { "C:\\maps\\\nnext" },
  };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  chb_test_plain (campaign, "Odo");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *as_typed = g_strconcat (cases[i][0], "|", NULL);

      CHB_ASSERT_GIVES (sketch (&players, write_as (campaign, cases[i][0], TRUE)),
                        cases[i][1] ? cases[i][1] : as_typed);
    }
  CHB_ASSERT_GIVES (chb_journal_text (&players, write_as (campaign, cases[2][0], TRUE)),
                    "Bought:\n\n• a\n  • b\n  more\n• c\n7. x\n8. y");
  CHB_ASSERT_GIVES (chb_journal_line (&players, write_as (campaign, cases[0][0], TRUE)), "One two Three");
}

static char *
scramble (GRand *dice, const char *const *pieces, int n_pieces)
{
  GString *text = g_string_new (NULL);

  for (int left = g_rand_int_range (dice, 1, 12); left > 0; left--)
    g_string_append (text, pieces[g_rand_int_range (dice, 0, n_pieces)]);
  return g_string_free (text, FALSE);
}

static void
any_plain_line_reads_exactly_as_it_was (void)
{
  static const char *const pieces[] = { "*", "_", "\\",    "<b>", "@", "Odo", " ",         "#", "-",
                                        "+", "1", ".",     ")",   "`", "~~~", "[",         "]", "!",
                                        ">", "=", "&amp;", "â",   "(", "p1",  "@[Odo](p1)" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  chb_test_plain (campaign, "Odo");
  for (int i = 0; i < 5000; i++)
    {
      g_autofree char *line = g_strstrip (scramble (dice, pieces, G_N_ELEMENTS (pieces)));
      g_autofree char *expected = g_strconcat (line, "|", NULL);

      if (*line)
        CHB_ASSERT_GIVES (sketch (&chb_gm_viewer, chb_add_note (campaign, line, 1, FALSE, NULL)), expected);
    }
}

static void
no_markdown_round_a_link_shows_a_true_name_or_loses_the_link (void)
{
  static const char *const pieces[] = { "*",     "**",  "_",  "\n",  "\n\n", "    ", "\t",
                                        "- ",    "1. ", "# ", "---", "```",  "<a ",  ">",
                                        "[x]: ", "![",  "](", ")",   "\"",   "\\\\", "@[Cerys](p1)" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);

  chb_test_edit (chb_test_plain (campaign, "Cerys"), "alias", "Grey");
  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GString) words = g_string_new (NULL), read = g_string_new (NULL);
      g_autofree char *typed = scramble (dice, pieces, G_N_ELEMENTS (pieces));
      g_autoptr (GArray) blocks = chb_rich_text_read (typed, &players, campaign);
      g_autofree char *text = chb_rich_text_to_text (blocks);

      CHB_ASSERT_LACKS (text, "Cerys");
      g_assert_cmpuint (g_string_replace (g_string_assign (read, text), "Grey", "", 0), ==,
                        g_string_replace (g_string_assign (words, typed), "Cerys", "", 0));
    }
}

static void
a_link_follows_a_new_name_and_outlives_its_record (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo Marel");
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, odo);
  ChbHouse *house = chb_realm_found_house (odo, "Marel", NULL);
  g_autoptr (ChbChange) change = NULL;
  g_autofree char *link = NULL;
  ChbNote *entry;

  CHB_ASSERT_OK (chb_tourney_plan, campaign,
                 &(ChbTourneyPlan){ "Kiban [*Fair*]", campaign->today + 9, 1, 8, 25 });
  chb_test_edit (horse, "name", "Ârrow");
  entry = write_as (campaign, "@odo marel's @arrow, of @Marel, at @t2; @Odo, @[Sir Odo Marel]", TRUE);
  CHB_ASSERT_GIVES (sketch (&players, entry), "{p1:Odo Marel}'s {h1:Ârrow}, of {H1:House Marel}, at "
                                              "{t2:Kiban [*Fair*] of 720}; {p1:Odo Marel}, {p1:Odo Marel}|");
  g_assert_cmpuint (count (chb_journal_about (&players, odo)), ==, 1);
  g_assert_cmpuint (count (chb_journal_about (&players, horse)), ==, 1);
  g_assert_cmpuint (count (chb_journal_about (&players, house)), ==, 1);
  write_as (campaign, "p2 is no link", TRUE);
  g_assert_cmpuint (count (chb_journal_about (&players, chb_test_plain (campaign, "Bren"))), ==, 0);

  chb_test_edit (odo, "name", "*Odo* <b>");
  change = chb_change_begin (campaign, "");
  chb_remove (horse);
  chb_change_commit (change);
  CHB_ASSERT_GIVES (sketch (&players, entry), "{p1:*Odo* <b>}'s Ârrow, of {H1:House Marel}, at "
                                              "{t2:Kiban [*Fair*] of 720}; {p1:*Odo* <b>}, {p1:*Odo* <b>}|");
  link = chb_mention_write (
      chb_tourney_plan (campaign, &(ChbTourneyPlan){ "[*Undone*]", campaign->today + 5, 1, 8, 25 }, NULL));
  chb_history_undo (campaign);
  CHB_ASSERT_GIVES (sketch (&players, write_as (campaign, link, TRUE)), "[*Undone*] of 720|");
  chb_test_assert_sound (campaign);
}

static void
namesakes_are_told_apart_and_never_guessed_at (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *first = chb_test_plain (campaign, "Odo Marel"), *second = chb_test_plain (campaign, "Odo Tarn");
  g_autoptr (ChbMentionNames) names = NULL;
  g_autoptr (GPtrArray) offers = NULL;
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  g_autofree char *detail = NULL;

  CHB_SET_TEXT (second, name, first->name);
  CHB_SET_TEXT (second, home, "Tashal");
  CHB_SET (second, player, TRUE);
  chb_change_commit (change);
  names = chb_mention_names_new (campaign, &chb_gm_viewer);
  offers = chb_mention_names_complete (names, "mâr o", 6);
  g_assert_cmpuint (offers->len, ==, 2);
  g_assert_true (offers->pdata[0] == second && offers->pdata[1] == first);
  g_assert_cmpuint (count (chb_mention_names_complete (names, "arel", 6)), ==, 0);
  CHB_ASSERT_HAS (detail = chb_mention_detail (&chb_gm_viewer, second), "Tashal");

  CHB_ASSERT_REFUSED ("@p2  Odo Marel", chb_mentions_resolve, campaign, &chb_gm_viewer, "@[Odo Marel]", TRUE);
  CHB_ASSERT_REFUSED ("“Nobody”", chb_mentions_resolve, campaign, &chb_gm_viewer, "@Nobody came", TRUE);
  CHB_ASSERT_GIVES (chb_mentions_resolve (campaign, &chb_gm_viewer, "@Odo @Nobody @p2", FALSE, NULL),
                    "@Odo @Nobody @[Odo Marel](p2)");
}

static void
a_disguise_holds_in_the_words_the_links_and_the_sheets (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *cerys = chb_test_plain (campaign, "Cerys");
  ChbHorse *horse = CHB_FIRST_OF (ChbHorse, cerys);
  const ChbViewer *const viewers[] = { &players, &on_screen };
  ChbNote *before, *entry;

  chb_test_edit (horse, "name", "Arrow");
  before = write_as (campaign, "@Cerys comes", TRUE);
  chb_test_edit (cerys, "alias", "The Grey Knight");
  entry = write_as (campaign, "@Cerys rides @Arrow", TRUE);
  CHB_ASSERT_GIVES (sketch (&chb_gm_viewer, entry), "{p1:Cerys} rides {h1:Arrow}|");
  CHB_ASSERT_GIVES (sketch (&(ChbViewer){ .reader = chb_id (cerys) }, entry), "{p1:Cerys} rides {h1:Arrow}|");
  for (gsize i = 0; i < G_N_ELEMENTS (viewers); i++)
    {
      g_autoptr (ChbMentionNames) names = chb_mention_names_new (campaign, viewers[i]);

      CHB_ASSERT_GIVES (sketch (viewers[i], before), "The Grey Knight comes|");
      CHB_ASSERT_GIVES (sketch (viewers[i], entry), "The Grey Knight rides Arrow|");
      g_assert_cmpuint (count (chb_journal_about (viewers[i], cerys)), ==, 0);
      g_assert_cmpuint (count (chb_journal_about (viewers[i], horse)), ==, 0);
      g_assert_cmpuint (count (chb_mention_names_complete (names, "cer", 6)), ==, 0);
      g_assert_cmpuint (count (chb_mention_names_complete (names, "arrow", 6)), ==, 0);
      g_assert_cmpuint (count (chb_mention_names_complete (names, "grey", 6)), ==, 1);
      CHB_ASSERT_GIVES (chb_mention_detail (viewers[i], cerys), "");
    }

  /* Paper keeps what was done in disguise apart from her name. */
  chb_test_edit (cerys, "alias", "");
  CHB_ASSERT_GIVES (sketch (&players, entry), "The Grey Knight rides {h1:Arrow}|");
  g_assert_cmpuint (count (chb_journal_about (&players, cerys)), ==, 1);
  CHB_ASSERT_GIVES (sketch (&on_screen, entry), "{p1:Cerys} rides {h1:Arrow}|");
}

static void
a_secret_entry_is_nowhere_for_the_players (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbKnight *odo = chb_test_plain (campaign, "Odo");
  g_autofree char *agenda = chb_test_news (chb_agenda (campaign, campaign->today, campaign->today, &players));
  ChbNote *entry = write_as (campaign, "@Odo is a spy", FALSE);

  CHB_ASSERT_GIVES (chb_test_news (chb_agenda (campaign, campaign->today, campaign->today, &players)),
                    agenda);
  CHB_ASSERT_GIVES (chb_journal_text (&(ChbViewer){ .reader = chb_id (odo) }, entry), "");
  g_assert_cmpuint (count (chb_journal_entries (&players, campaign)), ==, 0);
  g_assert_cmpuint (count (chb_journal_of_night (&players, campaign, 0)), ==, 0);
  g_assert_cmpuint (count (chb_journal_about (&players, odo)), ==, 0);
  g_assert_cmpuint (count (chb_journal_about (&chb_gm_viewer, odo)), ==, 1);

  CHB_ASSERT_OK (chb_journal_rewrite, entry, &(ChbNoteDraft){ entry->words, entry->date, TRUE });
  g_free (agenda);
  agenda = chb_test_news (chb_agenda (campaign, campaign->today, campaign->today, &players));
  CHB_ASSERT_HAS (agenda, "Odo is a spy");
}

static void
a_reminder_that_repeats_stops_time_on_each_of_its_days (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbDate start = campaign->today;
  g_autoptr (GArray) agenda = NULL;
  ChbNote *entry;
  int days = 0;

  CHB_ASSERT_OK (entry = chb_journal_write, campaign,
                 &(ChbNoteDraft){ "Rent", start + 2, .reminds = TRUE, CHB_REPEAT_EACH_TENDAY });
  for (int due = 2; due <= 12; due += 10)
    {
      g_assert_true (chb_test_advance (campaign, 15) == entry);
      g_assert_cmpint (campaign->today, ==, start + due);
    }
  agenda = chb_agenda (campaign, start - 20, start + 42, &chb_gm_viewer);
  for (guint i = 0; i < agenda->len; i++)
    if (g_array_index (agenda, ChbNewsItem, i).about == chb_id (entry))
      g_assert_cmpint (g_array_index (agenda, ChbNewsItem, i).date, ==, start + 2 + 10 * days++);
  g_assert_cmpint (days, ==, 5);
  g_assert_cmpint (chb_note_next_day (entry, CHB_LAST_DATE), ==, 0);
}

static void
entries_belong_to_their_night_and_its_lines_come_first (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  ChbNote *early = write_as (campaign, "Early", TRUE), *late, *ahead;
  g_autoptr (GPtrArray) first = NULL, second = NULL;

  ahead = chb_add_note (campaign, "Ahead", campaign->today + 1, FALSE, NULL);
  CHB_ASSERT_OK (chb_journal_sum_up, campaign, NULL, " The  Ford ", "Rain", TRUE);
  late = write_as (campaign, "Late", TRUE);
  g_assert_cmpint (chb_journal_night_of (ahead), ==, -1);
  chb_test_advance (campaign, 1);
  first = chb_journal_of_night (&chb_gm_viewer, campaign, 0);
  second = chb_journal_of_night (&chb_gm_viewer, campaign, 1);
  g_assert_cmpuint (first->len, ==, 2);
  CHB_ASSERT_GIVES (chb_journal_text (&players, first->pdata[0]), "Rain");
  g_assert_true (first->pdata[1] == early);
  g_assert_true (second->len == 2 && second->pdata[0] == late && second->pdata[1] == ahead);

  CHB_ASSERT_OK (chb_journal_sum_up, campaign, chb_night_nth (campaign, 0), "Mud", " \n", TRUE);
  CHB_ASSERT_GIVES (chb_journal_night_title (campaign, 0), "Game night 1: Mud");
  g_assert_cmpuint (count (chb_journal_of_night (&players, campaign, 0)), ==, 1);
  chb_history_undo (campaign);
  g_assert_cmpuint (count (chb_journal_of_night (&players, campaign, 0)), ==, 2);
}

static void
what_is_empty_or_too_long_changes_nothing (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *tome = g_strnfill (CHB_TEXT_LIMIT + 1, 'a');
  guint64 revision = chb_history_revision (campaign);

  CHB_ASSERT_INVALID ("empty", chb_journal_write, campaign, &(ChbNoteDraft){ " \n\001", campaign->today });
  CHB_ASSERT_INVALID ("1 MB", chb_journal_write, campaign, &(ChbNoteDraft){ tome, campaign->today });
  CHB_ASSERT_INVALID ("200", chb_journal_sum_up, campaign, NULL, tome, "", TRUE);
  CHB_ASSERT_INVALID ("1 MB", chb_journal_sum_up, campaign, NULL, "", tome, TRUE);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
  g_assert_null (chb_night_nth (campaign, 0));
}

static void
a_true_name_that_is_typed_out_is_warned_of (void)
{
  static const char *const quiet[] = { "Odo and the Grey Knight", "Emerican", "Dunn",
                                       "@[The Grey Knight](p1 disguised) rides" };
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autofree char *given = NULL, *whole = NULL;

  chb_test_edit (chb_test_plain (campaign, "Émeric Dunn"), "alias", "The Grey Knight");
  chb_test_plain (campaign, "Odo");
  for (gsize i = 0; i < G_N_ELEMENTS (quiet); i++)
    g_assert_null (chb_unmasking_warning (campaign, quiet[i]));
  CHB_ASSERT_HAS (given = chb_unmasking_warning (campaign, "*emeric’s* horse"), "“The Grey Knight”");
  chb_test_plain (campaign, "Emeric Tarn");
  g_assert_null (chb_unmasking_warning (campaign, "Emeric waves"));
  CHB_ASSERT_HAS (whole = chb_unmasking_warning (campaign, "Emeric\nDunn waves"), "Émeric Dunn");
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (markdown_gives_emphasis_and_lists_and_all_else_stays_as_typed);
  CHB_ADD_TEST (any_plain_line_reads_exactly_as_it_was);
  CHB_ADD_TEST (no_markdown_round_a_link_shows_a_true_name_or_loses_the_link);
  CHB_ADD_TEST (a_link_follows_a_new_name_and_outlives_its_record);
  CHB_ADD_TEST (namesakes_are_told_apart_and_never_guessed_at);
  CHB_ADD_TEST (a_disguise_holds_in_the_words_the_links_and_the_sheets);
  CHB_ADD_TEST (a_secret_entry_is_nowhere_for_the_players);
  CHB_ADD_TEST (a_reminder_that_repeats_stops_time_on_each_of_its_days);
  CHB_ADD_TEST (entries_belong_to_their_night_and_its_lines_come_first);
  CHB_ADD_TEST (what_is_empty_or_too_long_changes_nothing);
  CHB_ADD_TEST (a_true_name_that_is_typed_out_is_warned_of);
  return g_test_run ();
}
