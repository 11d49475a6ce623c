/* The results of a tournament, or of one event with all its bouts. */
#include <glib/gi18n-lib.h>

#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-transcript-text.h"
#include "report/documents/chb-builders.h"
#include "report/layout/chb-printed-map.h"
#include "rules/contest/chb-knockout.h"

#define ROUNDS_DRAWN 3

static void
write_champion (ChbDocument *document, const ChbEvent *event, const ChbKnight *champion)
{
  ChbBearing bearing = chb_viewer_bearing (&document->viewer, champion);
  int wins = chb_report_count_wins (event, champion);
  const char *line = "";
  ChbBlock *honour;

  if (chb_event_is_paired (event))
    line = wins > 0 ? CHB_PRINTF (document,
                                  ngettext ("Victor in %d bout", "Victor in %d bouts", (gulong) wins), wins)
                    : _ ("Unopposed");
  if (chb_event_prize (event))
    line = chb_document_join (
        document, line, CHB_PRINTF (document, _ ("The prize is %s"), chb_report_prize (document, event)));
  honour = chb_document_add (document, CHB_BLOCK_HONOUR, _ (chb_event_kind (event)->champion),
                             chb_viewer_formal_name (&document->viewer, champion), line, NULL);
  chb_block_add_bearing (honour, bearing);
  chb_block_add_portrait (honour, chb_viewer_portrait (&document->viewer, champion));
}

/* The main events' champions are framed, and the rest follow in a table. */
static void
write_champions (ChbDocument *document, const ChbReportRequest *request)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Event"), 2 },
    { N_ ("Champion"), 3, CHB_CELLS_BEARER },
    { N_ ("Prize"), 0, CHB_CELLS_MONEY },
    { 0 },
  };
  ChbBlock *table;

  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (chb_event_champion (event)
        && (request->event ? request->event == event : chb_event_kind (event)->is_main))
      write_champion (document, event, chb_event_champion (event));
  table = chb_document_add_table (document, columns);
  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (chb_event_champion (event) && !request->event && !chb_event_kind (event)->is_main)
      {
        chb_block_add_row (table, chb_event_title (event),
                           chb_document_name (document, chb_event_champion (event)),
                           chb_report_prize (document, event));
        chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, chb_event_champion (event)));
      }
}

static void
write_round (ChbDocument *document, const ChbBracket *bracket, int round)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Victor"), 5, CHB_CELLS_BEARER },
    { N_ ("Vanquished"), 5 },
    { N_ ("How"), 3 },
    { 0 },
  };
  ChbBlock *table = NULL;

  for (int slot = 0; slot < chb_bracket_slots (bracket, round); slot++)
    {
      const ChbBout *bout = chb_bracket_at (bracket, round, slot);

      if (!bout->winner || bout->ending == CHB_ENDING_BYE)
        continue;
      if (!table)
        {
          chb_document_add (document, CHB_BLOCK_SUBHEADING,
                            chb_document_keep (document, chb_knockout_round_name (bracket->rounds, round)),
                            NULL);
          table = chb_document_add_table (document, columns);
        }
      chb_block_add_row (table, chb_document_name (document, chb_bout_winner (bout)),
                         chb_document_name (document, chb_bout_loser (bout)),
                         chb_effects_killed (bout, chb_bout_loser (bout))
                             ? _ ("Slain")
                             : chb_terms_label (chb_endings, bout->ending));
      chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, chb_bout_winner (bout)));
    }
}

static void
write_captures (ChbDocument *document, const ChbEvent *event)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Captive"), 1, CHB_CELLS_BEARER },
    { N_ ("Rank") },
    { N_ ("Taken by"), 1 },
    { 0 },
  };
  g_autoptr (GPtrArray) captives = g_ptr_array_new ();
  ChbBlock *table;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->captor)
      g_ptr_array_add (captives, chb_entrant_person (entrant));
  if (captives->len == 0)
    return;
  chb_document_sort_people (document, captives);
  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Captures"), NULL);
  table = chb_document_add_table (document, columns);
  for (guint i = 0; i < captives->len; i++)
    {
      const ChbKnight *captive = captives->pdata[i];

      chb_block_add_row (table, chb_document_name (document, captive),
                         chb_viewer_rank (&document->viewer, captive),
                         chb_document_name_in (document, event, chb_entrant_find (event, captive)->captor));
      chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, captive));
    }
}

static void
write_rulings (ChbDocument *document, const ChbEvent *event)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Round") }, { N_ ("Bout"), 1 }, { N_ ("The GM’s ruling"), 1 }, { 0 }
  };
  ChbBlock *table = chb_document_add_table (document, columns);

  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      g_autoptr (GArray) lines = chb_bout_lines (bout);
      g_autofree char *round = chb_event_format (event)->round_name (event, bout->round);
      g_autofree char *story = chb_describe_bout (&document->viewer, bout);
      ChbTranscriptText wording = chb_transcript_text_for_bout (&document->viewer, bout);

      if (bout->ruled && !bout->voided)
        chb_block_add_row (table, round, story, _ ("The result"));
      for (guint i = 0; i < lines->len && !bout->voided; i++)
        {
          const ChbLine *line = &g_array_index (lines, ChbLine, i);

          if (line->source == CHB_SOURCE_RULING)
            chb_block_add_row (
                table, round, story,
                chb_document_join (document, chb_document_keep (document, chb_line_describe (&wording, line)),
                                   chb_document_keep (document, chb_line_describe_answer (&wording, line))));
        }
    }
}

/* The champion's last bout, if it was played here and has a picture that moves. */
static void
write_final (ChbDocument *document, const ChbEvent *event)
{
  const ChbKnight *champion = chb_event_champion (event);
  const ChbBout *bout = champion ? chb_bouts_latest_of (event, champion) : NULL;
  g_autoptr (GArray) lines = NULL;
  g_autoptr (ChbBoutDrawing) drawing = NULL;
  int step;

  if (!bout || bout->ruled || !chb_bout_has_motion (bout))
    return;
  lines = chb_bout_lines (bout);
  drawing = chb_bout_drawing_new (&document->viewer, bout, lines);
  step = chb_bout_drawing_last_step (drawing);
  if (chb_bout_drawing_duration (drawing, step) > 0)
    chb_document_add (document, CHB_BLOCK_MAP,
                      CHB_PRINTF (document, _ ("The final. %s"), chb_bout_drawing_herald (drawing, step)),
                      NULL)
        ->map = chb_printed_map_new_for_bout (drawing, step);
}

static void
write_event (ChbDocument *document, const ChbEvent *event, gboolean in_full)
{
  ChbBracket bracket = chb_event_is_knockout (event) ? chb_bracket_of (event) : (ChbBracket){ 0 };
  const ChbBout *open = chb_bouts_first_open (event);

  if (!in_full)
    chb_document_add (document, CHB_BLOCK_HEADING, chb_event_title (event), NULL);
  if (in_full || chb_event_kind (event)->is_main)
    write_final (document, event);
  chb_write_account (document, event);
  if (!CHB_FIRST_OF (ChbBout, event))
    return;

  if (bracket.rounds > 0 && (in_full || chb_event_kind (event)->is_main)
      && (!open || open->round > bracket.rounds - ROUNDS_DRAWN))
    chb_document_add (document, CHB_BLOCK_TREE, NULL)->tree = chb_tree_new (
        chb_bracket_at (&bracket, bracket.rounds, 0), bracket.rounds - ROUNDS_DRAWN + 1, &document->viewer);
  chb_write_placings (document, event);
  if (in_full)
    write_captures (document, event);
  if (in_full && chb_event_is_paired (event) && !chb_event_is_knockout (event))
    chb_write_meetings (document, event);
  for (int round = bracket.rounds; in_full && round >= 1; round--)
    write_round (document, &bracket, round);
  if (chb_viewer_sees_secrets (&document->viewer))
    write_rulings (document, event);
}

ChbDocument *
chb_report_results (const ChbReportRequest *request)
{
  ChbDocument *document =
      chb_report_begin (request, request->event ? chb_event_title (request->event) : _ ("The Results"));

  chb_write_players_results (document, request);
  if (request->players_only)
    return document;
  write_champions (document, request);
  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (request->event
            ? request->event == event
            : event == CHB_FIRST_OF (ChbEvent, request->tournament) || CHB_FIRST_OF (ChbBout, event))
      write_event (document, event, request->event != NULL);
  return document;
}
