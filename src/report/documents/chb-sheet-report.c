/* One character's page: the reader's, or else one for each player character. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-chronicle.h"
#include "events/melee/chb-melee-event.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-skills.h"
#include "play/text/chb-transcript-text.h"
#include "report/documents/chb-builders.h"

static void
write_title (ChbDocument *document, const ChbKnight *person)
{
  const ChbViewer *viewer = &document->viewer;
  const char *secret = CHB_VIEWED (viewer, person, secret).text;

  chb_write_personal_title (document, person);
  if (*chb_viewer_notes (viewer, person))
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, chb_viewer_notes (viewer, person), NULL);
  if (*chb_viewer_note (viewer, secret))
    chb_document_add (document, CHB_BLOCK_NOTE, CHB_PRINTF (document, _ ("In secret: %s"), secret), NULL);
}

static void
write_figures (ChbDocument *document, const char *title, const GArray *figures, gboolean attributes)
{
  ChbBlock *list = chb_document_add (document, CHB_BLOCK_NAMES, title, "", NULL);

  for (guint i = 0; i < figures->len; i++)
    {
      const ChbSkillInfo *each = &g_array_index (figures, ChbSkillInfo, i);

      if (each->is_attribute == attributes)
        chb_block_add_row (
            list, CHB_PRINTF (document, C_ ("figure", "%s %d"), chb_text_isolate (each->name), each->level),
            "");
    }
}

static void
add_step (GString *path, const char *step)
{
  g_string_append (chb_text_separate (path, "; "), step);
}

static const char *
describe_duel (ChbDocument *document, const ChbBout *bout, const ChbKnight *person)
{
  const ChbKnight *other =
      chb_bout_person (bout, bout->side[CHB_SIDE_A] == chb_id (person) ? CHB_SIDE_B : CHB_SIDE_A);
  const char *name = chb_document_name (document, other);
  g_autofree char *how = chb_terms_label_within (chb_endings, bout->ending);

  if (!chb_bout_has_ended (bout))
    return other ? CHB_PRINTF (document, _ ("to meet %s"), name) : _ ("awaits an opponent");
  if (!other)
    return CHB_PRINTF (document, "%s", how);
  return CHB_PRINTF (document, bout->winner == chb_id (person) ? _ ("beat %s (%s)") : _ ("lost to %s (%s)"),
                     name, how);
}

static const char *
describe_day (const ChbEntrant *entrant)
{
  const ChbBout *day = chb_event_team_bout (chb_parent (entrant));
  gboolean is_north = entrant->team == CHB_TEAM_NORTH;

  if (!day || !chb_bout_has_ended (day))
    return is_north ? _ ("Rides for the North") : _ ("Rides for the South");
  if (day->score == CHB_DAY_DRAWN)
    return is_north ? _ ("Rode for the North on a drawn day") : _ ("Rode for the South on a drawn day");
  if ((day->score == CHB_DAY_NORTH) == is_north)
    return is_north ? _ ("Rode for the North, which won the day")
                    : _ ("Rode for the South, which won the day");
  return is_north ? _ ("Rode for the North, which lost the day")
                  : _ ("Rode for the South, which lost the day");
}

static void
describe_battle (ChbDocument *document, const ChbEntrant *entrant, GString *path)
{
  g_autoptr (GPtrArray) captives = g_ptr_array_new ();

  if (entrant->team != CHB_TEAM_NONE && entrant->standing == CHB_STANDING_ENTERED)
    add_step (path, describe_day (entrant));
  CHB_FOREACH_OF (ChbEntrant, captive, chb_entrant_person (entrant))
    if (chb_parent (captive) == chb_parent (entrant) && captive->captor == entrant->person)
      g_ptr_array_add (captives, chb_entrant_person (captive));
  chb_document_sort_people (document, captives);
  for (guint i = 0; i < captives->len; i++)
    add_step (path, CHB_PRINTF (document, _ ("took %s"), chb_document_name (document, captives->pdata[i])));
  if (entrant->captor)
    add_step (path, CHB_PRINTF (document, _ ("taken by %s"),
                                chb_document_name_in (document, entrant, entrant->captor)));
}

static const char *
describe_path (ChbDocument *document, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbKnight *person = chb_entrant_person (entrant);
  GString *path = g_string_new (NULL);

  CHB_FOREACH_OF (ChbBout, bout, person)
    if (chb_parent (bout) != event || bout->voided || chb_event_format (event) == &chb_melee_format)
      continue;
    else if (chb_event_is_paired (event))
      g_string_append (
          chb_text_separate (path, "\n"),
          CHB_PRINTF (document, _ ("%s: %s"),
                      chb_document_keep (document, chb_event_format (event)->round_name (event, bout->round)),
                      describe_duel (document, bout, person)));
    else if (chb_bout_was_fought (bout))
      add_step (path, chb_document_keep (document, chb_bout_describe_score (bout, bout->score)));
  if (chb_event_format (event) == &chb_melee_format)
    describe_battle (document, entrant, path);
  if (entrant->standing != CHB_STANDING_ENTERED)
    add_step (path, chb_terms_label (chb_standings, entrant->standing));
  return chb_document_keep (document, g_string_free (path, FALSE));
}

static void
write_events (ChbDocument *document, const ChbTournament *tournament, const ChbKnight *person)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Event") }, { N_ ("How It Went"), 1 }, { N_ ("Place"), 0, CHB_CELLS_NUMBER }, { 0 }
  };
  ChbBlock *table;

  chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_report_tournament_name (document, tournament), NULL);
  table = chb_document_add_table (document, columns);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    {
      const ChbEntrant *entrant = chb_entrant_find (event, person);

      if (entrant)
        chb_block_add_row (
            table, chb_event_title (event), describe_path (document, entrant),
            entrant->place == 1 ? _ ("Champion")
            : entrant->place == 0 || chb_event_format (event) == &chb_melee_format
                ? ""
                : CHB_PRINTF (document, _ ("%d of %d"), entrant->place, chb_entrants_count (event)));
    }
  if (chb_block_count_rows (table) == 0)
    chb_document_add (document, CHB_BLOCK_NOTE, _ ("Entered in no event."), NULL);
}

/* A wound that was taken under another name would tie the two together. */
static gboolean
may_tell (ChbDocument *document, const ChbKnight *person, const ChbInjury *injury)
{
  ChbViewer then = chb_viewer_at (&document->viewer, injury);

  return g_str_equal (chb_viewer_name (&then, person), chb_viewer_name (&document->viewer, person));
}

static void
write_wounds (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person)
{
  g_autoptr (GPtrArray) wounds = g_ptr_array_new_with_free_func (g_free);

  CHB_FOREACH_WOUND (injury, person)
    if (may_tell (document, person, injury))
      chb_report_gather_wound (request, chb_report_closed (request), injury, wounds);
  if (wounds->len == 0)
    return;
  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Wounds"), NULL);
  chb_write_wounds (document, request, wounds, FALSE);
}

/* The chronicle, less this tournament's events and the wounds, which the page has already given. */
static void
write_deeds (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person)
{
  static const ChbDocumentColumn columns[] = { { N_ ("Date") }, { N_ ("Deeds"), 1 }, { 0 } };
  const ChbCampaign *campaign = chb_campaign_of (person);
  g_autoptr (GArray) news = chb_chronicle (person, &document->viewer);
  ChbBlock *table = chb_document_add_table (document, columns);
  ChbDate first = chb_report_first_day (request), day = chb_report_day (request);

  chb_news_sort_by_date (news);
  for (guint i = 0; i < news->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);
      gconstpointer about = chb_campaign_find (campaign, item->about);
      const ChbInjury *injury = chb_kind (about) == CHB_KIND_INJURY ? about : NULL;
      gboolean is_of_an_event = item->topic == CHB_TOPIC_TOURNAMENT
                                && (chb_kind (about) == CHB_KIND_BOUT || chb_kind (about) == CHB_KIND_EVENT);
      gboolean is_told =
          (injury && injury->date == item->date)
          || (is_of_an_event
              && chb_viewer_at (&document->viewer, about).tournament == chb_id (request->tournament));
      gboolean is_title =
          is_of_an_event
          && chb_event_champion (chb_kind (about) == CHB_KIND_BOUT ? chb_parent (about) : about) == person;

      if (item->date <= day && !is_told && (item->date >= first || is_title))
        chb_block_add_row (table, chb_document_date (document, item->date, request->tournament->year),
                           item->text);
    }
}

static void
write_page (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person)
{
  g_autoptr (GArray) figures = chb_skills_of (person, chb_report_closed (request));
  gboolean is_own = chb_viewer_sees_figures (&document->viewer, person);

  write_title (document, person);
  chb_write_connections (document, person, chb_report_day (request));
  if (is_own)
    {
      write_figures (document, _ ("Attributes"), figures, TRUE);
      write_figures (document, _ ("Skills"), figures, FALSE);
    }
  write_events (document, request->tournament, person);
  write_wounds (document, request, person);
  if (!is_own)
    return;
  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Purse and Debts"), NULL);
  chb_write_statement (document, request, chb_id (person));
  chb_write_debts (document, request, person);
  write_deeds (document, request, person);
}

ChbDocument *
chb_report_sheet (const ChbReportRequest *request)
{
  ChbViewer viewer = chb_report_viewer (request);
  g_autofree char *day = chb_date_describe (chb_report_day (request));
  g_autofree char *title = g_strdup_printf ("%s · %s", _ ("A Player’s Page"), day);
  ChbDocument *document = chb_document_new (&viewer, title, NULL);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (request->tournament))
    if (request->reader
            ? person == request->reader
            : chb_viewer_knows_as_player (&viewer, person) && chb_viewer_reaches (&viewer, person))
      g_ptr_array_add (people, person);
  chb_document_sort_people (document, people);
  for (guint i = 0; i < people->len; i++)
    write_page (document, request, people->pdata[i]);
  if (people->len == 0)
    {
      chb_document_add (document, CHB_BLOCK_TITLE, _ ("A Player’s Page"), day, NULL);
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Choose the reader whose page to print."), NULL);
    }
  return document;
}
