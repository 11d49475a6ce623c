#include "campaign/chb-agenda.h"
#include "campaign/lists/chb-lists.h"
#include "model/records/chb-occasion.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"

gint64
chb_event_year_cell (gconstpointer item, const ChbListContext *context)
{
  return ((const ChbTournament *) chb_parent (chb_parent (item)))->year;
}

char *
chb_event_tournament_cell (gconstpointer item, const ChbListContext *context)
{
  return g_strdup (chb_tournament_title (chb_parent (chb_parent (item))));
}

char *
chb_event_kind_cell (gconstpointer item, const ChbListContext *context)
{
  return g_strdup (((const ChbEvent *) chb_parent (item))->kind);
}

CHB_NUMBER_CELL (ending, const ChbBout *bout, bout->ending)
CHB_NUMBER_CELL (date, const ChbNewsItem *fixture, fixture->date)
CHB_TEXT_CELL (title, const ChbNewsItem *fixture, g_strdup (fixture->text))

static gint64
is_done (gconstpointer item, const ChbListContext *context)
{
  const ChbNewsItem *fixture = item;
  const ChbOccasion *occasion = CHB_FIND (ChbOccasion, context->campaign, fixture->about);

  return occasion ? chb_occasion_is_done (occasion) : fixture->date < context->campaign->today;
}

static GPtrArray *
gather_duels (const ChbCampaign *campaign)
{
  GPtrArray *bouts = g_ptr_array_new ();

  CHB_FOREACH (ChbBout, bout, campaign)
    if (chb_bout_has_ended (bout) && bout->ending != CHB_ENDING_BYE && bout->ending != CHB_ENDING_REFUSED
        && !bout->voided && chb_event_is_paired (chb_parent (bout)))
      g_ptr_array_add (bouts, bout);
  return bouts;
}

static GPtrArray *
gather_placed (const ChbCampaign *campaign)
{
  GPtrArray *entrants = g_ptr_array_new ();

  CHB_FOREACH (ChbEvent, event, campaign)
    g_ptr_array_extend_and_steal (entrants, chb_entrants_by_place (event));
  return entrants;
}

static GPtrArray *
gather_teams (const ChbCampaign *campaign)
{
  GPtrArray *entrants = g_ptr_array_new ();

  CHB_FOREACH (ChbEvent, event, campaign)
    if (!chb_belongs_to_battle (event))
      CHB_FOREACH_OF (ChbEntrant, entrant, event)
        if (entrant->team != CHB_TEAM_NONE)
          g_ptr_array_add (entrants, entrant);
  return entrants;
}

static void
free_fixture (gpointer fixture)
{
  g_free (((ChbNewsItem *) fixture)->text);
  g_free (fixture);
}

static GPtrArray *
gather_fixtures (const ChbCampaign *campaign)
{
  g_autoptr (GArray) agenda = chb_agenda_of_fixtures (campaign);
  GPtrArray *fixtures = g_ptr_array_new_with_free_func (free_fixture);

  g_array_set_clear_func (agenda, NULL);
  for (guint i = 0; i < agenda->len; i++)
    g_ptr_array_add (fixtures, g_memdup2 (&g_array_index (agenda, ChbNewsItem, i), sizeof (ChbNewsItem)));
  return fixtures;
}

static const ChbListColumn event_columns[] = {
  CHB_EVENT_COLUMNS,
  { .key = "how", ending, CHB_FIELD_ENUM, chb_endings },
  { 0 },
};

static const ChbListColumn calendar_columns[] = {
  { .key = "date", date, CHB_FIELD_DATE },
  { .text = title, "title" },
  { .key = "done", is_done, CHB_FIELD_BOOL },
  { 0 },
};

const ChbList chb_bout_list = { CHB_KIND_BOUT, event_columns, gather_duels };
const ChbList chb_result_list = { CHB_KIND_ENTRANT, event_columns, gather_placed };
const ChbList chb_team_list = { CHB_KIND_ENTRANT, event_columns, gather_teams };
const ChbList chb_calendar_list = { .columns = calendar_columns, gather_fixtures };
