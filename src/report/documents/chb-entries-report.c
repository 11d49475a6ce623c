/* The programme, and those who have entered as a roll of arms. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"
#include "report/documents/chb-builders.h"

static void
write_programme (ChbDocument *document, const ChbTournament *tournament)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Day") },
    { N_ ("Business"), 1 },
    { N_ ("Entrants"), 0, CHB_CELLS_NUMBER },
    { N_ ("Prize"), 0, CHB_CELLS_MONEY },
    { 0 },
  };
  g_autoptr (GPtrArray) occasions = chb_programme_list (chb_campaign_of (tournament), tournament);
  ChbBlock *table = chb_document_add_table (document, columns);

  for (guint i = 0; i < occasions->len; i++)
    {
      const ChbOccasion *occasion = occasions->pdata[i];
      const ChbEvent *event = chb_occasion_event (occasion);
      const ChbTransfer *paid = event ? chb_event_prize (event) : NULL;
      ChbMoney prize = paid                                          ? paid->amount
                       : event && event->stage != CHB_STAGE_FINISHED ? chb_event_prize_worth (event)
                                                                     : 0;

      if (!occasion->dropped)
        chb_block_add_row (table, chb_document_date (document, occasion->date, tournament->year),
                           chb_occasion_title (occasion),
                           event && chb_entrants_count (event) > 0
                               ? CHB_PRINTF (document, "%d", chb_entrants_count (event))
                               : "",
                           prize > 0 ? chb_document_money (document, prize) : "");
    }
}

/* The programme gives only what each is worth. */
static void
write_prizes (ChbDocument *document, const ChbTournament *tournament)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (event->prize.kind == CHB_PRIZE_GEAR && !CHB_FIRST_OF (ChbOccasion, event)->dropped)
      chb_document_add (
          document, CHB_BLOCK_NOTE,
          CHB_PRINTF (document, _ ("%s: the prize is %s."), chb_event_title (event),
                      chb_document_keep (document, chb_describe_prize (event, event->prize.worth))),
          NULL);
}

static void
write_officials (ChbDocument *document, const ChbTournament *tournament)
{
  const char *const posts[][2] = {
    { _ ("The host: %s."), chb_tournament_host (tournament) },
    { _ ("The heralds: %s."), chb_text_isolate (tournament->heralds) },
    { _ ("The Marshals of the List: %s."), chb_text_isolate (tournament->marshals) },
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (posts); i++)
    if (*posts[i][1])
      g_string_append_printf (chb_text_separate (text, " "), posts[i][0], posts[i][1]);
  if (text->len > 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, text->str, NULL);
}

/* A lodging follows rank, so a disguised knight's is not told. */
static void
write_welcome (ChbDocument *document, const ChbTournament *tournament, const GPtrArray *people)
{
  ChbBlock *favours =
      chb_document_add (document, CHB_BLOCK_NAMES, _ ("Favours"), _ ("and the ladies who gave them"), NULL);
  ChbBlock *lodgings[CHB_N_LODGINGS] = { NULL };

  for (ChbLodging lodging = CHB_LODGING_CAER; lodging < CHB_N_LODGINGS; lodging++)
    lodgings[lodging] = chb_document_add (document, CHB_BLOCK_NAMES, chb_terms_label (chb_lodgings, lodging),
                                          _ ("is the lodging of"), NULL);
  for (guint i = 0; i < people->len; i++)
    {
      const ChbEntry *entry = chb_entry_find (tournament, people->pdata[i]);
      const char *name = chb_document_name (document, people->pdata[i]);

      if (*entry->favour)
        chb_block_add_row (favours, name, entry->favour);
      if (lodgings[entry->lodging] && chb_viewer_knows (&document->viewer, people->pdata[i]))
        chb_block_add_row (lodgings[entry->lodging], name, "");
    }
}

static GPtrArray *
gather (const ChbReportRequest *request)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntry, entry, request->tournament)
    {
      ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person);

      if (request->event ? chb_entrant_find (request->event, person) != NULL : entry->admitted)
        g_ptr_array_add (people, person);
    }
  return people;
}

static void
write_roll (ChbDocument *document, const GPtrArray *people)
{
  const ChbViewer *viewer = &document->viewer;
  ChbBlock *roll = NULL;

  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *person = people->pdata[i];
      ChbBearing bearing = chb_viewer_bearing (viewer, person);
      g_autofree char *blazon = chb_bearing_describe (&bearing);

      if (bearing.kind == CHB_BEARING_NONE)
        continue;
      if (!roll)
        {
          chb_document_add (document, CHB_BLOCK_HEADING, _ ("The Roll of Arms"), NULL);
          roll = chb_document_add (document, CHB_BLOCK_ROLL, NULL);
        }
      chb_block_add_row (
          roll, chb_document_name (document, person),
          chb_document_join (document, chb_viewer_rank (viewer, person), chb_viewer_home (viewer, person)),
          blazon);
      chb_block_add_bearing (roll, bearing);
    }
}

static void
write_commoners (ChbDocument *document, const GPtrArray *people)
{
  ChbBlock *names = chb_document_add (document, CHB_BLOCK_NAMES, _ ("Commoners"), "", NULL);

  for (guint i = 0; i < people->len; i++)
    if (chb_viewer_bearing (&document->viewer, people->pdata[i]).kind == CHB_BEARING_NONE)
      chb_block_add_row (names, chb_document_name (document, people->pdata[i]), "");
}

ChbDocument *
chb_report_entries (const ChbReportRequest *request)
{
  g_autofree char *title = request->event
                               ? g_strdup_printf (_ ("%s: the Entrants"), chb_event_title (request->event))
                               : g_strdup (_ ("The Programme"));
  ChbDocument *document = chb_report_begin (request, title);
  g_autoptr (GPtrArray) people = gather (request);

  if (!request->event)
    {
      write_officials (document, request->tournament);
      write_programme (document, request->tournament);
      write_prizes (document, request->tournament);
    }
  chb_document_sort_people (document, people);
  if (people->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nobody has entered yet."), NULL);
  write_roll (document, people);
  write_commoners (document, people);
  if (!request->event)
    write_welcome (document, request->tournament, people);
  return document;
}
