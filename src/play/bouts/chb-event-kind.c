#include "play/bouts/chb-event-kind.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-calendar.h"
#include "model/records/chb-entrant.h"
#include "play/money/chb-payments.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle.h"
#include "rules/contest/chb-transcript.h"

const ChbEventKind *const chb_event_kinds[] = {
  &chb_joust_event,    &chb_archery_event,       &chb_wrestling_event,
  &chb_quintain_event, &chb_foot_quintain_event, &chb_ring_event,
  &chb_log_event,      &chb_melee_event,         NULL,
};

static void
clear_stat (gpointer stat)
{
  g_free (((ChbCardStat *) stat)->sum);
}

const ChbEventKind *
chb_event_kind_find (const char *key)
{
  const ChbEventKind *const *kind = chb_event_kinds;

  while (*kind && !g_str_equal ((*kind)->key, key))
    kind++;
  return *kind;
}

const ChbEventKind *
chb_event_kind (const ChbEvent *event)
{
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
  return chb_belongs_to_battle (event) ? chb_tournament_title (chb_parent (event))
                                       : _ (chb_event_row (event)->row.name);
}

ChbKnight *
chb_event_champion (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    if (entrant->place == 1)
      return chb_entrant_person (entrant);
  return NULL;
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
  return chb_event_kind (event)->format;
}

gboolean
chb_event_is_knockout (const ChbEvent *event)
{
  return chb_event_format (event) == &chb_knockout_format;
}

gboolean
chb_bout_is_ready (const ChbBout *bout)
{
  return !chb_bout_has_ended (bout) && chb_event_format (chb_parent (bout))->is_ready (bout);
}

ChbConditions
chb_event_conditions (const ChbEvent *event)
{
  int of_the_day = chb_calendar_windforce (chb_campaign_of (event), chb_event_date (event));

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

const char *
chb_event_team_name (const ChbEvent *event, ChbSide team)
{
  const ChbBattleSystem *system = chb_event_kind (event)->system;

  if (!system)
    return chb_terms_label (chb_teams, CHB_TEAM_NORTH + (int) team);
  return *event->side_names[team] ? event->side_names[team] : _ (system->sides[team].name);
}

const ChbRules *
chb_bout_rules (const ChbBout *bout)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));

  return chb_bout_is_between_teams (bout) ? kind->teams.rules : kind->rules;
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

char *
chb_bout_describe_score (const ChbBout *bout, int score)
{
  const ChbTerm *terms = chb_bout_score_terms (bout);

  if (terms && chb_belongs_to_battle (bout))
    return chb_fill_phrase (chb_terms_label (terms, score), CHB_FIGURES (0),
                            chb_event_team_name (chb_parent (bout), CHB_SIDE_A),
                            chb_event_team_name (chb_parent (bout), CHB_SIDE_B));
  return terms ? g_strdup (chb_terms_label (terms, score))
               : g_strdup_printf (_ (chb_event_kind (chb_parent (bout))->score_unit), score);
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
