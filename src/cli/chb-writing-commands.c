/* new, realm, play and advance. Each saves once, at the end. */
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-recap.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/chb-files.h"
#include "io/chb-stock.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/realm/chb-settling.h"

static void
announce_champions (const ChbTournament *tournament, GString *out)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    {
      const ChbKnight *champion = chb_event_champion (event);

      if (!champion && chb_entrants_count (event) == 0 && event != CHB_FIRST_OF (ChbEvent, tournament))
        continue;

      g_string_append_printf (out, _ ("%s, %d: %s"), _ (chb_event_kind (event)->champion), tournament->year,
                              champion ? chb_text_isolate (champion->name) : _ ("nobody"));
      g_string_append_c (out, '\n');
    }
}

static gboolean
read_realm (const ChbArguments *arguments, ChbRealmKind *kind, GError **error)
{
  int found = arguments->realm ? chb_terms_find (chb_realm_kinds, arguments->realm) : CHB_REALM_KALDOR;

  if (found < 0)
    return chb_misuse (error, _ ("--realm is kaldor, invented or none"));
  if (arguments->realm && arguments->lords)
    return chb_misuse (error, _ ("Give either --realm or --lords"));
  *kind = (ChbRealmKind) found;
  return TRUE;
}

static ChbPeerage *
read_lords (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = chb_file_read (path, CHB_TEXT_LIMIT, error);
  ChbPeerage *peerage =
      bytes ? chb_peerage_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error) : NULL;

  if (bytes && !peerage)
    chb_blame_file (&(ChbArguments){ .file = path }, error);
  return peerage;
}

gboolean
chb_command_new (const ChbArguments *arguments, GError **error)
{
  gint64 seed = g_random_int (), year = CHB_USUAL_YEAR, knights = 0, commoners = 0;
  g_autoptr (ChbPeerage) peerage = NULL;
  g_auto (ChbWork) work = { 0 };
  ChbRealmKind kind = CHB_REALM_KALDOR;

  if (!read_realm (arguments, &kind, error)
      || !chb_number_option ("--seed", arguments->seed, 0, G_MAXINT64, &seed, error)
      || !chb_number_option ("--year", arguments->year, 1, CHB_LAST_YEAR, &year, error)
      || !chb_number_option ("--knights", arguments->knights, 0, G_MAXINT / 2, &knights, error)
      || !chb_number_option ("--commoners", arguments->commoners, 0, G_MAXINT / 2, &commoners, error))
    return FALSE;
  if (g_file_test (arguments->file, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return chb_file_fail (arguments->file, EEXIST, error);
  if (arguments->lords && !(peerage = read_lords (arguments->lords, error)))
    return FALSE;

  work.campaign = chb_campaign_start (chb_stock_tables (), seed, (int) year);
  chb_history_reset (work.campaign, FALSE);
  if (peerage ? !chb_generate_field_under (work.campaign, peerage, (int) knights, (int) commoners, error)
              : !chb_generate_field (work.campaign, kind, (int) knights, (int) commoners, error))
    return chb_blame_file (arguments, error);
  return chb_work_save (&work, arguments->file, error);
}

gboolean
chb_command_realm (const ChbArguments *arguments, GError **error)
{
  g_auto (ChbWork) work = { 0 };
  ChbRealmKind kind = CHB_REALM_KALDOR;

  if (!read_realm (arguments, &kind, error) || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  if (!chb_realm_settle_people (work.campaign, kind, error))
    return chb_blame_file (arguments, error);
  return chb_work_save (&work, arguments->file, error);
}

/* In place of the last, and only on a terminal. */
static void
show_progress (const char *text)
{
  if (isatty (STDERR_FILENO))
    fprintf (stderr, "\r\033[K%s", text);
}

static gboolean
has_item (const GArray *news, const ChbNewsItem *item)
{
  for (guint i = 0; news && i < news->len; i++)
    if (g_array_index (news, ChbNewsItem, i).about == item->about
        && g_str_equal (g_array_index (news, ChbNewsItem, i).text, item->text))
      return TRUE;
  return FALSE;
}

/* The lines behind a count follow it, indented. @told_later may be NULL. */
static void
print_news (const GArray *news, const GArray *told_later, int indent)
{
  for (guint i = 0; i < news->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);
      g_autofree char *date = item->date ? chb_date_to_string (item->date) : g_strdup ("");

      if (!has_item (told_later, item))
        printf ("%-10s %*s%s\n", date, indent, "", item->text);
      if (item->details)
        print_news (item->details, told_later, indent + 2);
    }
}

static void
print_what_must_be_known (const GArray *news)
{
  if (news->len > 0)
    printf ("\n%s\n", _ ("Deaths, refusals, and the players’ debts by the day that they are due:"));
  print_news (news, NULL, 0);
}

gboolean
chb_command_play (const ChbArguments *arguments, GError **error)
{
  g_autoptr (GString) champions = g_string_new (NULL);
  g_auto (ChbWork) work = { 0 };
  g_autoptr (GArray) must_know = NULL;
  gint64 years = 1;
  ChbMark start;

  if (!chb_number_option ("--years", arguments->years, 1, CHB_LAST_YEAR, &years, error)
      || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  start = chb_mark_now (work.campaign);
  for (gint64 i = 0; i < years; i++)
    {
      const ChbTournament *tournament = chb_tournament_coming (work.campaign);
      g_autofree char *progress = g_strdup_printf (_ ("Playing year %d of %d"), (int) i + 1, (int) years);
      gboolean ok;

      show_progress (progress);
      ok = chb_calendar_play_year (work.campaign, error);
      show_progress ("");
      if (!ok)
        return chb_blame_file (arguments, error);
      announce_champions (tournament, champions);
    }
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  fputs (champions->str, stdout);
  must_know = chb_must_know_since (work.campaign, &start);
  print_what_must_be_known (must_know);
  return TRUE;
}

gboolean
chb_command_advance (const ChbArguments *arguments, GError **error)
{
  g_autoptr (GArray) recap = NULL, must_know = NULL;
  g_autofree char *today = NULL;
  g_auto (ChbWork) work = { 0 };
  gint64 days = 0;
  ChbRecord *halt;
  ChbMark start;

  if (!arguments->days)
    return chb_misuse (error, _ ("Say how many days are to pass, with --days"));
  if (!chb_number_option ("--days", arguments->days, 0, CHB_LAST_DATE, &days, error)
      || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  start = chb_mark_now (work.campaign);
  if (!chb_calendar_advance (work.campaign, (int) days, CHB_TABLE_ABSENT, &halt, error))
    return chb_blame_file (arguments, error);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  recap = chb_recap_since (work.campaign, &start, &chb_gm_viewer);
  chb_news_sort_by_date (recap);
  must_know = chb_must_know_since (work.campaign, &start);
  print_news (recap, must_know, 0);
  today = chb_date_describe (work.campaign->today);
  printf (_ ("It is now %s"), today);
  putchar ('\n');
  print_what_must_be_known (must_know);
  return TRUE;
}
