/* How the player characters fared in a tournament. */
#include <glib/gi18n-lib.h>

#include "play/bouts/chb-event-format.h"
#include "play/bouts/chb-event-kind.h"
#include "play/text/chb-transcript-text.h"
#include "report/documents/chb-builders.h"

static const char *
describe_outcome (ChbDocument *document, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  int field = chb_entrants_count (event), sharing = 0;

  CHB_FOREACH_OF (ChbEntrant, other, event)
    sharing += other->place == entrant->place ? 1 : 0;
  if (chb_event_champion (event) == chb_entrant_person (entrant))
    return _ (chb_event_kind (event)->champion);
  if (entrant->standing != CHB_STANDING_ENTERED)
    return chb_terms_label (chb_standings, entrant->standing);
  if (entrant->captor)
    return CHB_PRINTF (document, _ ("Taken by %s"), chb_document_name_in (document, event, entrant->captor));
  if (entrant->team != CHB_TEAM_NONE)
    return chb_document_join (document, chb_terms_label (chb_teams, entrant->team),
                              event->stage == CHB_STAGE_FINISHED ? _ ("Not taken") : "");
  if (entrant->place == 0)
    return event->stage == CHB_STAGE_OPEN ? _ ("Entered") : _ ("Still in");
  return CHB_PRINTF (document, sharing > 1 ? _ ("Shares place %d of %d") : _ ("Place %d of %d"),
                     entrant->place, field);
}

static void
write_bouts (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Event"), 2 }, { N_ ("Round"), 2 }, { N_ ("Bout"), 5 }, { 0 }
  };
  ChbBlock *table = NULL;

  CHB_FOREACH_OF (ChbBout, bout, person)
    {
      const ChbEvent *event = chb_parent (bout);

      if (chb_parent (event) != request->tournament || !chb_report_covers (request, event) || bout->voided
          || !chb_bout_was_fought (bout)
          || (chb_event_kind (event)->teams.rules && !chb_bout_person (bout, CHB_SIDE_B)))
        continue;
      if (!table)
        {
          chb_document_add (document, CHB_BLOCK_SUBHEADING, chb_document_name (document, person), NULL);
          table = chb_document_add_table (document, columns);
        }
      chb_block_add_row (
          table, chb_event_title (event),
          chb_document_keep (document, chb_event_format (event)->round_name (event, bout->round)),
          chb_document_keep (document, chb_describe_bout (&document->viewer, bout)));
    }
}

void
chb_write_players_results (ChbDocument *document, const ChbReportRequest *request)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Player Character"), 3, CHB_CELLS_BEARER }, { N_ ("Event"), 3 }, { N_ ("Result"), 4 }, { 0 }
  };
  g_autoptr (GPtrArray) players = g_ptr_array_new ();
  ChbBlock *table = NULL;

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (request->tournament))
    if (chb_viewer_knows_as_player (&document->viewer, person))
      g_ptr_array_add (players, person);
  chb_document_sort_people (document, players);
  for (guint i = 0; i < players->len; i++)
    {
      gboolean is_named = FALSE;

      CHB_FOREACH_OF (ChbEvent, event, request->tournament)
        {
          const ChbEntrant *entrant = chb_entrant_find (event, players->pdata[i]);

          if (!entrant || !chb_report_covers (request, event))
            continue;
          table = table ? table : chb_document_add_table (document, columns);
          chb_block_add_row (table, is_named ? "" : chb_document_name (document, players->pdata[i]),
                             chb_event_title (event), describe_outcome (document, entrant));
          chb_block_add_bearing (table, is_named ? (ChbBearing){ CHB_BEARING_NONE }
                                                 : chb_viewer_bearing (&document->viewer, players->pdata[i]));
          is_named = TRUE;
        }
    }
  if (request->players_only && !table)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("No player character took part."), NULL);
  for (guint i = 0; request->players_only && i < players->len; i++)
    write_bouts (document, request, players->pdata[i]);
}
