#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-bracket.h"
#include "play/odds/chb-betting.h"
#include "play/odds/chb-forecast.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"
#include "report/screen/chb-slides.h"

#define ITEMS_TO_A_PAGE 14
#define ROUNDS_IN_A_TREE 3
#define MOST_CHAMPIONS 4
#define MOST_SCORES 5

typedef struct
{
  const ChbEntrant *entrant;
  gboolean is_player;
  int score;
  char *key;
} Standing;

static void
add_champions (ChbSlide *slide, const ChbTournament *tournament)
{
  /* One who rides in disguise today is not to be known by last year's title. */
  ChbViewer then = { CHB_AUDIENCE_PLAYERS, .tournament = chb_id (tournament), .closed = chb_id (tournament) };

  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (chb_event_champion (event) && !chb_is_held_apart (event) && slide->items->len < MOST_CHAMPIONS
        && chb_viewer_bearing (&then, chb_event_champion (event)).kind != CHB_BEARING_NONE)
      chb_slide_add_person (slide, &then, chb_event_champion (event))->detail = chb_event_full_title (event);
}

ChbSlide *
chb_banner_slide (const ChbCampaign *campaign)
{
  const ChbTournament *coming = chb_tournament_coming (campaign);
  const ChbTournament *last = chb_tournament_last_closed (campaign);
  const ChbOccasion *opening = coming ? chb_calendar_find (coming, CHB_BUSINESS_REGISTRATION, NULL) : NULL;
  g_autofree char *today = chb_date_describe (campaign->today);
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_BANNER, NULL);
  int days = opening ? opening->date - campaign->today : 0;
  g_autofree char *wait =
      days > 0 ? g_strdup_printf (ngettext ("%d day to go", "%d days to go", (gulong) days), days) : NULL;

  slide->headline = g_strdup (coming ? chb_tournament_title (coming) : "");
  slide->text = chb_text_join (today, wait ? wait : "");
  if (last)
    add_champions (slide, last);
  return slide;
}

static void
add_occasion (ChbSlide *slide, const ChbOccasion *occasion)
{
  const ChbEvent *event = chb_occasion_event (occasion);
  const ChbKnight *champion = event ? chb_event_champion (event) : NULL;
  ChbSlideItem *item = chb_slide_add (slide, chb_occasion_title (occasion));
  gboolean is_today = occasion->date == chb_campaign_of (occasion)->today;

  item->figure = is_today ? g_strdup (_ ("Today")) : chb_date_describe_day (occasion->date);
  item->emphasis = chb_occasion_is_done (occasion) ? CHB_EMPHASIS_FADED
                   : is_today                      ? CHB_EMPHASIS_LIT
                                                   : CHB_EMPHASIS_NONE;
  if (champion)
    {
      item->emphasis = CHB_EMPHASIS_NONE;
      item->bearing = chb_viewer_bearing (&chb_table_viewer, champion);
      item->detail = g_strdup_printf (_ ("Won by %s"), chb_viewer_name (&chb_table_viewer, champion));
    }
}

ChbSlide *
chb_programme_slide (const ChbTournament *tournament, int page)
{
  g_autoptr (GPtrArray) occasions = chb_programme_list (chb_campaign_of (tournament), tournament);
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_LIST, chb_tournament_title (tournament));
  guint end;

  for (guint i = occasions->len; i-- > 0;)
    if (((const ChbOccasion *) occasions->pdata[i])->dropped
        || ((const ChbOccasion *) occasions->pdata[i])->business == CHB_BUSINESS_INVITATIONS)
      g_ptr_array_remove_index (occasions, i);
  slide->corner = chb_date_describe (chb_campaign_of (tournament)->today);
  for (guint i = chb_slide_turn_to (slide, page, occasions->len, ITEMS_TO_A_PAGE, &end); i < end; i++)
    add_occasion (slide, occasions->pdata[i]);
  return slide;
}

static void
add_pair (ChbSlide *slide, const ChbBout *bout)
{
  CHB_FOREACH_SIDE (side)
    {
      ChbSlideItem *item = chb_slide_add_person (slide, &chb_table_viewer, chb_bout_person (bout, side));

      if (chb_bout_has_ended (bout))
        item->emphasis = bout->side[side] == bout->winner ? CHB_EMPHASIS_LIT : CHB_EMPHASIS_FADED;
    }
}

static gboolean
has_known_player (const ChbBout *bout)
{
  return chb_viewer_knows_as_player (&chb_table_viewer, chb_bout_person (bout, CHB_SIDE_A))
         || chb_viewer_knows_as_player (&chb_table_viewer, chb_bout_person (bout, CHB_SIDE_B));
}

/* The players' bouts come first, and byes are left out but for theirs. */
static void
add_round (ChbSlide *slide, const ChbBracket *bracket, int round, int page)
{
  g_autoptr (GPtrArray) bouts = g_ptr_array_new ();
  guint end;

  for (int players = TRUE; players >= FALSE; players--)
    for (int slot = 0; slot < chb_bracket_slots (bracket, round); slot++)
      {
        ChbBout *bout = chb_bracket_at (bracket, round, slot);

        if (has_known_player (bout) == players && (players || bout->ending != CHB_ENDING_BYE))
          g_ptr_array_add (bouts, bout);
      }
  for (guint i = chb_slide_turn_to (slide, page, bouts->len, ITEMS_TO_A_PAGE / 2, &end); i < end; i++)
    {
      add_pair (slide, bouts->pdata[i]);
      if (((const ChbBout *) bouts->pdata[i])->ending == CHB_ENDING_BYE)
        for (guint j = slide->items->len - 2; j < slide->items->len; j++)
          if (!chb_slide_item (slide, j)->name)
            g_array_index (slide->items, ChbSlideItem, j).name = g_strdup (_ ("A bye"));
    }
}

static ChbSlide *
draw_slide (const ChbEvent *event, const char *title, int page)
{
  ChbBracket bracket = chb_bracket_of (event);
  const ChbBout *open = chb_bouts_first_open (event);
  int round = open ? open->round : bracket.rounds;
  int first = MAX (1, bracket.rounds - ROUNDS_IN_A_TREE + 1);
  ChbSlide *slide = chb_slide_new (round >= first ? CHB_SLIDE_TREE : CHB_SLIDE_PAIRS, title);

  slide->corner = chb_event_format (event)->round_name (event, round);
  if (slide->kind == CHB_SLIDE_PAIRS)
    add_round (slide, &bracket, round, page);
  else
    for (round = first; round <= bracket.rounds; round++)
      for (int slot = 0; slot < chb_bracket_slots (&bracket, round); slot++)
        add_pair (slide, chb_bracket_at (&bracket, round, slot));
  return slide;
}

static gboolean
has_open_score (const ChbBout *bout, const ChbEntrant *entrant)
{
  return chb_parent (bout) == chb_parent (entrant) && chb_bout_was_fought (bout)
         && chb_viewer_sees_score (&chb_table_viewer, bout);
}

static char *
describe_wins (const ChbEntrant *entrant)
{
  ChbPasTally tally = chb_pas_tally (entrant);

  return tally.meetings > 0 ? g_strdup_printf (_ ("%d of %d"), tally.wins, tally.meetings) : g_strdup ("");
}

/* His latest: marks where the scores are words, and otherwise the very last. */
static char *
describe_scores (const ChbEntrant *entrant)
{
  static const char *const marks[] = { "✗", "○", "✓" };
  GString *text = g_string_new (NULL);
  int count = 0;

  CHB_FOREACH_NEWEST_OF (ChbBout, bout, chb_entrant_person (entrant))
    if (has_open_score (bout, entrant) && count++ < MOST_SCORES)
      {
        if (!chb_bout_score_terms (bout) || (gsize) bout->score >= G_N_ELEMENTS (marks))
          {
            g_string_free (text, TRUE);
            return chb_bout_describe_score (bout, bout->score);
          }
        g_string_prepend (text, marks[bout->score]);
      }
  return g_string_free (text, FALSE);
}

static Standing
standing_of (const ChbEntrant *entrant)
{
  const ChbKnight *person = chb_entrant_person (entrant);
  const ChbBout *bout = chb_bouts_latest_of (chb_parent (entrant), person);

  return (Standing){ entrant, chb_viewer_knows_as_player (&chb_table_viewer, person),
                     bout && has_open_score (bout, entrant) ? bout->score : -1,
                     chb_text_sort_key (chb_viewer_name (&chb_table_viewer, person)) };
}

static void
clear_standing (gpointer standing)
{
  g_free (((Standing *) standing)->key);
}

/* Those who are still in come first: the players' own, and then by their latest scores. */
static int
compare_standings (gconstpointer first, gconstpointer second)
{
  const Standing *a = first, *b = second;

  if (a->entrant->place != b->entrant->place)
    return a->entrant->place - b->entrant->place;
  if (a->is_player != b->is_player)
    return b->is_player - a->is_player;
  return a->score != b->score ? b->score - a->score : strcmp (a->key, b->key);
}

static void
add_entrant (ChbSlide *slide, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  ChbSlideItem *item = chb_slide_add_person (slide, &chb_table_viewer, chb_entrant_person (entrant));

  item->place = entrant->place;
  if (chb_event_is_paired (event) && !chb_event_is_knockout (event))
    item->figure = describe_wins (entrant);
  else if (entrant->team != CHB_TEAM_NONE)
    item->figure = g_strdup (chb_event_team_name (event, chb_entrant_side (entrant)));
  else if (!chb_event_is_knockout (event))
    item->figure = describe_scores (entrant);
  if (entrant->place == 1)
    item->emphasis = CHB_EMPHASIS_LIT;
  else if (entrant->place > 0 && event->stage != CHB_STAGE_FINISHED)
    item->emphasis = CHB_EMPHASIS_FADED;
}

static ChbSlide *
entrants_slide (const ChbEvent *event, const char *title, int page)
{
  g_autoptr (GArray) standings = g_array_new (FALSE, FALSE, sizeof (Standing));
  const ChbBout *open = chb_bouts_first_open (event);
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_LIST, title);
  guint end;

  g_array_set_clear_func (standings, clear_standing);
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->standing == CHB_STANDING_ENTERED
        && (entrant->place > 0 || !chb_event_champion (event) || chb_is_held_apart (event)))
      {
        Standing standing = standing_of (entrant);

        g_array_append_val (standings, standing);
      }
  g_array_sort (standings, compare_standings);
  slide->corner =
      open ? chb_event_format (event)->round_name (event, open->round)
           : g_strdup_printf (ngettext ("%d entrant", "%d entrants", standings->len), (int) standings->len);
  for (guint i = chb_slide_turn_to (slide, page, standings->len, ITEMS_TO_A_PAGE, &end); i < end; i++)
    add_entrant (slide, g_array_index (standings, Standing, i).entrant);
  return slide;
}

ChbSlide *
chb_standings_slide (const ChbEvent *event, int page)
{
  g_autofree char *title = chb_event_full_title (event);

  return chb_event_is_knockout (event) && chb_bracket_of (event).rounds > 0
             ? draw_slide (event, title, page)
             : entrants_slide (event, title, page);
}

ChbSlide *
chb_odds_slide (const ChbEvent *event, const ChbSimulation *forecast)
{
  g_autofree char *title = event ? chb_event_full_title (event) : NULL;
  g_autoptr (GPtrArray) people = NULL;
  ChbSlide *slide = chb_slide_new (CHB_SLIDE_LIST, title);

  slide->corner = g_strdup (_ ("The Odds"));
  if (!event || !chb_simulation_is_done (forecast))
    {
      slide->text =
          g_strdup (event ? _ ("The bookmaker is still working out his odds.")
                          : _ ("There are odds only on an event that has entrants, and is not over."));
      return slide;
    }
  people = chb_forecast_list_entrants (forecast, event);
  /* The players' own keep their room among the favourites. */
  for (guint i = people->len; i-- > 0;)
    if (chb_forecast_winning (forecast, people->pdata[i]).hits == 0
        || (people->len > ITEMS_TO_A_PAGE
            && !chb_viewer_knows_as_player (&chb_table_viewer, people->pdata[i])))
      g_ptr_array_remove_index (people, i);
  for (guint i = 0; i < MIN (people->len, ITEMS_TO_A_PAGE); i++)
    chb_slide_add_person (slide, &chb_table_viewer, people->pdata[i])->figure =
        chb_price_describe (chb_bookmakers_price (forecast, NULL, people->pdata[i]));
  return slide;
}
