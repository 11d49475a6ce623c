/* An event's placings: a table of the best, and then the rest in close columns. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "events/melee/chb-melee-event.h"
#include "model/store/chb-campaign.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-all-play-all-format.h"
#include "play/tournament/chb-rounds-format.h"
#include "report/documents/chb-builders.h"

#define MOST_IN_TABLE 4

static const ChbEntrant *
entrant_at (const GPtrArray *entrants, guint index)
{
  return entrants->pdata[index];
}

static const char *
name_of (ChbDocument *document, gconstpointer entrant)
{
  return chb_document_name (document, chb_entrant_person (entrant));
}

/* Past the last who shares the place of the one at @index. */
static guint
end_of_tie (const GPtrArray *entrants, guint index)
{
  guint end = index;

  while (end < entrants->len && entrant_at (entrants, end)->place == entrant_at (entrants, index)->place)
    end++;
  return end;
}

static const char *
describe_place (ChbDocument *document, const GPtrArray *entrants, guint index)
{
  int place = entrant_at (entrants, index)->place;
  gboolean tied = (index > 0 && entrant_at (entrants, index - 1)->place == place)
                  || (index + 1 < entrants->len && entrant_at (entrants, index + 1)->place == place);

  /* Translators: a place that is shared */
  return place == 0 ? "" : CHB_PRINTF (document, tied ? _ ("%d=") : "%d", place);
}

static const char *
round_reached (ChbDocument *document, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbBout *last = chb_bouts_latest_of (event, chb_entrant_person (entrant));

  if (last && last->round == 1 && chb_bout_has_ended (last) && !chb_bout_was_fought (last)
      && !chb_event_is_knockout (event))
    return _ ("Did not take part");
  return chb_document_keep (document, chb_event_format (event)->round_name (event, last ? last->round : 1));
}

static const char *
list_scores (ChbDocument *document, const ChbEntrant *entrant)
{
  GString *scores = g_string_new (NULL);

  CHB_FOREACH_OF (ChbBout, bout, chb_entrant_person (entrant))
    if (chb_parent (bout) == chb_parent (entrant) && chb_bout_was_fought (bout))
      g_string_append (chb_text_separate (scores, ", "),
                       chb_document_keep (document, chb_bout_describe_score (bout, bout->score)));
  return chb_document_keep (document, g_string_free (scores, FALSE));
}

static const char *
standing_of (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED ? "" : chb_terms_label (chb_standings, entrant->standing);
}

static ChbBlock *
add_names (ChbDocument *document, const char *caption, const char *remark)
{
  return chb_document_add (document, CHB_BLOCK_NAMES, caption, remark, NULL);
}

/* Returns how many it took. Those who tie are not parted. */
static guint
write_the_best (ChbDocument *document, const ChbEvent *event, const GPtrArray *entrants)
{
  gboolean by_scores = chb_event_format (event) == &chb_scores_format;
  const ChbDocumentColumn columns[] = {
    { N_ ("Place"), 0, CHB_CELLS_NUMBER },
    { N_ ("Name"), 3, CHB_CELLS_BEARER },
    { N_ ("Rank") },
    { N_ ("Home"), 1 },
    { by_scores ? N_ ("Score") : N_ ("Reached"), 1 },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, columns);
  guint count = 0;

  while (count < entrants->len && entrant_at (entrants, count)->place > 0
         && end_of_tie (entrants, count) <= MOST_IN_TABLE)
    {
      const ChbEntrant *entrant = entrant_at (entrants, count);
      const ChbKnight *person = chb_entrant_person (entrant);

      chb_block_add_row (
          table, describe_place (document, entrants, count++), name_of (document, entrant),
          chb_viewer_rank (&document->viewer, person), chb_viewer_home (&document->viewer, person),
          chb_document_join (document, (by_scores ? list_scores : round_reached) (document, entrant),
                             standing_of (entrant)));
      chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, person));
    }
  return count;
}

static void
write_by_rounds (ChbDocument *document, const GPtrArray *entrants, guint first)
{
  while (first < entrants->len)
    {
      const ChbEntrant *leader = entrant_at (entrants, first);
      guint end = end_of_tie (entrants, first);
      ChbBlock *names = leader->place == 0
                            ? add_names (document, _ ("Still in"), "")
                            : add_names (document, round_reached (document, leader),
                                         CHB_PRINTF (document, _ ("out, in place %s"),
                                                     describe_place (document, entrants, first)));

      for (; first < end; first++)
        chb_block_add_row (names, name_of (document, entrant_at (entrants, first)),
                           standing_of (entrant_at (entrants, first)));
    }
}

static void
write_by_scores (ChbDocument *document, const GPtrArray *entrants, guint first)
{
  ChbBlock *names =
      add_names (document, first > 0 ? _ ("The rest") : _ ("The field"), _ ("from the best score down"));

  for (guint i = first; i < entrants->len; i++)
    chb_block_add_row (names, name_of (document, entrant_at (entrants, i)),
                       chb_document_join (document, list_scores (document, entrant_at (entrants, i)),
                                          standing_of (entrant_at (entrants, i))));
}

static void
write_by_wins (ChbDocument *document, const ChbEvent *event, const GPtrArray *entrants)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Place"), 0, CHB_CELLS_NUMBER },
    { N_ ("Name"), 3, CHB_CELLS_BEARER },
    { N_ ("Rank"), 2 },
    { N_ ("Wins"), 0, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, columns);
  ChbScoreTable scores = chb_all_play_all_table (event);

  for (guint i = 0; i < entrants->len; i++)
    {
      const ChbEntrant *entrant = entrant_at (entrants, i);
      const ChbKnight *person = chb_entrant_person (entrant);

      chb_block_add_row (
          table, describe_place (document, entrants, i), name_of (document, entrant),
          chb_document_join (document, chb_viewer_rank (&document->viewer, person), standing_of (entrant)),
          CHB_PRINTF (document, "%d", chb_score_table_wins (&scores, chb_entrant_index (entrant))));
      chb_block_add_bearing (table, chb_viewer_bearing (&document->viewer, person));
    }
}

static void
write_teams (ChbDocument *document, const GPtrArray *entrants)
{
  for (ChbTeam team = CHB_TEAM_NONE; team <= CHB_TEAM_SOUTH; team++)
    {
      const char *title = team == CHB_TEAM_NONE ? _ ("In neither team") : chb_terms_label (chb_teams, team);
      ChbBlock *at_large = add_names (document, title, "");
      ChbBlock *taken = add_names (document, title, _ ("taken prisoner"));
      ChbBlock *absent = add_names (document, title, _ ("withdrawn or disqualified"));

      for (guint i = 0; i < entrants->len; i++)
        if (entrant_at (entrants, i)->team == team)
          chb_block_add_row (entrant_at (entrants, i)->captor                             ? taken
                             : entrant_at (entrants, i)->standing == CHB_STANDING_ENTERED ? at_large
                                                                                          : absent,
                             name_of (document, entrant_at (entrants, i)), "");
    }
}

void
chb_write_placings (ChbDocument *document, const ChbEvent *event)
{
  g_autoptr (GPtrArray) entrants = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    g_ptr_array_add (entrants, entrant);
  chb_document_sort (document, entrants, name_of);
  if (chb_event_format (event) == &chb_melee_format)
    {
      write_teams (document, entrants);
      return;
    }
  chb_entrants_sort_by_place (entrants);
  if (chb_event_format (event) == &chb_all_play_all_format)
    {
      write_by_wins (document, event, entrants);
      return;
    }
  (chb_event_format (event) == &chb_scores_format ? write_by_scores : write_by_rounds) (
      document, entrants, write_the_best (document, event, entrants));
}
