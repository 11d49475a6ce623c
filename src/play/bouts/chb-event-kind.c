#include "play/bouts/chb-event-kind.h"
#include "rules/contest/chb-all-play-all.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-battle-system.h"
#include "play/money/chb-payments.h"
#include "rules/contest/chb-transcript.h"

static void
clear_stat (gpointer stat)
{
  g_free (((ChbCardStat *) stat)->sum);
}

static const ChbEventKind *
find_kind (const ChbEventKind *const *kinds, const char *key)
{
  while (*kinds && !g_str_equal ((*kinds)->key, key))
    kinds++;
  return *kinds;
}

const ChbEventKind *
chb_event_kind_find (const char *key)
{
  return find_kind (chb_event_kinds, key);
}

const ChbEventKind *
chb_battle_kind_find (const char *key)
{
  return find_kind (chb_battle_kinds, key);
}

const ChbEventKind *
chb_event_kind (const ChbEvent *event)
{
  if (chb_belongs_to_challenge (event))
    return find_kind (chb_challenge_kinds, event->kind);
  return chb_belongs_to_battle (event) ? chb_battle_kind_find (event->kind)
                                       : chb_event_kind_find (event->kind);
}

const ChbProgrammeRow *
chb_event_row (const ChbEvent *event)
{
  return chb_programme_rows_find (chb_tables_of (event)->events, event->kind);
}

const char *
chb_event_title (const ChbEvent *event)
{
  return chb_is_held_apart (event) ? chb_tournament_title (chb_parent (event))
                                   : _ (chb_event_row (event)->row.name);
}

ChbEvent *
chb_event_find (const ChbTournament *tournament, const char *key)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (g_str_equal (event->kind, key))
      return event;
  return NULL;
}

const ChbEventFormat *
chb_event_format (const ChbEvent *event)
{
  const ChbEventKind *kind = chb_event_kind (event);
  int field = event->all_play_all && kind->all_play_all ? chb_entrants_count (event) : G_MAXINT;

  return field <= CHB_MOST_TO_PLAY_ALL && (field >= CHB_FEWEST_TO_PLAY_ALL || event->stage == CHB_STAGE_OPEN)
             ? kind->all_play_all
             : kind->format;
}

gboolean
chb_event_is_paired (const ChbEvent *event)
{
  return !chb_event_kind (event)->teams.rules && !chb_event_kind (event)->rules->solo;
}

gboolean
chb_event_is_knockout (const ChbEvent *event)
{
  return chb_event_format (event)->is_knockout;
}

gboolean
chb_bout_is_ready (const ChbBout *bout)
{
  const ChbEventFormat *format = chb_event_format (chb_parent (bout));

  return !chb_bout_has_ended (bout) && (!format->is_ready || format->is_ready (bout));
}

ChbConditions
chb_event_conditions (const ChbEvent *event)
{
  int of_the_day = chb_windforce_of_day (chb_campaign_of (event), chb_event_date (event));

  return (ChbConditions){ event->wind == CHB_WIND_OF_THE_DAY ? of_the_day : (int) event->wind - CHB_WIND_CALM,
                          event->armoured, event };
}

int
chb_event_eml (const ChbEvent *event, const ChbKnight *person)
{
  g_autofree ChbContest *contest =
      chb_event_kind_set_up (chb_event_kind (event), chb_event_conditions (event), person, NULL);
  g_autoptr (GArray) stats =
      chb_event_kind_list_stats (chb_event_kind (event), contest, CHB_SIDE_A, chb_tables_of (event));

  return g_array_index (stats, ChbCardStat, 0).value;
}

ChbContest *
chb_event_kind_set_up (const ChbEventKind *self, ChbConditions conditions, const ChbKnight *a,
                       const ChbKnight *b)
{
  ChbContest *contest = g_malloc0 (self->rules->size);

  if (a)
    self->arm (a, &conditions, contest, CHB_SIDE_A);
  if (b)
    self->arm (b, &conditions, contest, CHB_SIDE_B);
  return contest;
}

GArray *
chb_event_kind_list_stats (const ChbEventKind *self, const ChbContest *contest, ChbSide side,
                           const ChbTables *tables)
{
  GArray *stats = g_array_new (FALSE, FALSE, sizeof (ChbCardStat));

  g_array_set_clear_func (stats, clear_stat);
  self->list_stats (contest, side, tables, stats);
  return stats;
}

gboolean
chb_bout_is_between_teams (const ChbBout *bout)
{
  return bout->round == 1 && chb_event_kind (chb_parent (bout))->teams.rules;
}

ChbBout *
chb_event_team_bout (const ChbEvent *event)
{
  return CHB_FIRST_OF (ChbBout, event);
}

const char *
chb_event_team_name (const ChbEvent *event, ChbSide team)
{
  const ChbBattleSystem *system = chb_event_kind (event)->system;

  if (!system)
    return chb_terms_label (chb_teams, CHB_TEAM_NORTH + (int) team);
  return *event->side_names[team] ? chb_text_isolate (event->side_names[team]) : _ (system->sides[team].name);
}

const ChbRules *
chb_bout_rules (const ChbBout *bout)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));

  return chb_bout_is_between_teams (bout) ? kind->teams.rules : kind->rules;
}

const ChbPicture *
chb_bout_picture (const ChbBout *bout)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));

  return chb_bout_is_between_teams (bout) ? kind->teams.picture : kind->picture;
}

gboolean
chb_viewer_sees_score (const ChbViewer *viewer, const ChbBout *bout)
{
  return !chb_event_kind (chb_parent (bout))->score_is_secret || chb_bout_is_between_teams (bout)
         || (chb_viewer_sees_figures (viewer, chb_bout_person (bout, CHB_SIDE_A))
             && (bout->score > 0 || !chb_bout_has_ended (bout)));
}

ChbContest *
chb_bout_set_up (const ChbBout *bout)
{
  const ChbEvent *event = chb_parent (bout);

  if (chb_bout_is_between_teams (bout))
    return chb_event_kind (event)->teams.muster (event);
  return chb_event_kind_set_up (chb_event_kind (event), chb_event_conditions (event),
                                chb_bout_person (bout, CHB_SIDE_A), chb_bout_person (bout, CHB_SIDE_B));
}

const ChbTerm *
chb_bout_score_terms (const ChbBout *bout)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));

  return chb_bout_is_between_teams (bout) ? kind->teams.score_terms : kind->score_terms;
}

ChbMoney
chb_event_prize_worth (const ChbEvent *event)
{
  if (event->prize.kind != CHB_PRIZE_USUAL || chb_is_held_apart (event))
    return event->prize.worth;
  return chb_tournament_scale (chb_parent (event), chb_event_row (event)->prize);
}

const ChbGear *
chb_event_prize_gear (const ChbEvent *event)
{
  if (event->prize.kind == CHB_PRIZE_GEAR)
    return chb_tables_find_gear (chb_tables_of (event), event->prize.gear, NULL);
  if (event->prize.kind == CHB_PRIZE_USUAL && chb_event_kind (event)->awards_a_brooch
      && chb_event_prize_worth (event) > 0)
    return chb_tables_first_with_role (chb_tables_of (event), CHB_ROLE_PRIZE);
  return NULL;
}

ChbTransfer *
chb_event_prize (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    CHB_FOREACH_OF (ChbTransfer, transfer, bout)
      if (transfer->reason == CHB_REASON_PRIZE && !chb_transfer_is_reversed (transfer))
        return transfer;
  return NULL;
}

ChbBout *
chb_event_main_bout (const ChbEvent *event)
{
  ChbBout *open = chb_bouts_first_open (event);
  const ChbKnight *champion = chb_event_champion (event);

  if (!open && chb_event_kind (event)->teams.rules)
    return CHB_FIRST_OF (ChbBout, event);
  return open ? open : champion ? chb_bouts_latest_of (event, champion) : chb_bouts_last (event);
}

GArray *
chb_bout_lines (const ChbBout *bout)
{
  GArray *lines = chb_transcript_parse (chb_bout_rules (bout)->phrases, bout->transcript, NULL);

  return lines ? lines : chb_transcript_new ();
}

ChbDate
chb_event_date (const ChbEvent *event)
{
  return CHB_FIRST_OF (ChbOccasion, event)->date;
}

ChbRng
chb_event_stream (const ChbEvent *event, const char *purpose)
{
  ChbRng year = chb_rng_branch (chb_rng_new (chb_campaign_of (event)->seed, purpose),
                                ((const ChbTournament *) chb_parent (event))->year);

  if (((const ChbTournament *) chb_parent (event))->lesser)
    year = chb_rng_branch (year, event->record.parent);
  return chb_rng_branch_named (year, event->kind);
}

int
chb_windforce_of_day (const ChbCampaign *campaign, ChbDate date)
{
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "wind"), date);

  /* On a d10, 1-4 is none, 5-8 one and 9-10 two. */
  return (chb_rng_die (&rng, 10) - 1) / 4;
}
