/* Each name is matched once. What belongs to a person takes his match by his id, and only the hits that are
 * kept are put into words. */
#include "campaign/search/chb-search.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-catalogue.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/search/chb-ranking.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-portraits.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"
#include "play/text/chb-debt-text.h"
#include "play/text/chb-transcript-text.h"

/* A person or an account, as the viewer knows him. */
typedef struct
{
  ChbMatch name;
  gboolean is_player;
} Party;

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  const ChbQuery *query;
  ChbRanking ranking;
  ChbMatch labels[CHB_N_HIT_KINDS]; /* so that "odo horse" finds his horses */
  ChbMatch ranks[CHB_N_RANKS];
  Party *people;         /* by serial number */
  GHashTable *catalogue; /* from a key to its ChbMatch, unless that is 0 */
  GHashTable *titles;    /* from what a person's usual title follows from, to its ChbMatch */
  GHashTable *shared;    /* from a text that many have to its ChbMatch */
} Finder;

static ChbMatch
match (const Finder *self, const char *text)
{
  return *text ? chb_query_match (self->query, text) : 0;
}

static void
keep_match (GHashTable *matches, gconstpointer key, ChbMatch found)
{
  g_hash_table_insert (matches, (gpointer) key, g_memdup2 (&found, sizeof found));
}

/* Of a text that lasts as long as the search. */
static ChbMatch
match_shared (const Finder *self, const char *text)
{
  const ChbMatch *kept = *text ? g_hash_table_lookup (self->shared, text) : &(ChbMatch){ 0 };
  ChbMatch found = kept ? *kept : match (self, text);

  if (!kept)
    keep_match (self->shared, text, found);
  return found;
}

static ChbMatch
match_taken (const Finder *self, char *text)
{
  g_autofree char *owned = text;

  return match (self, owned);
}

static gboolean
is_met (const Finder *self, ChbHitKind kind, ChbMatch found)
{
  return chb_query_is_met (self->query, found | self->labels[kind], CHB_FOUND_NEARLY);
}

static void
offer_hit (Finder *self, ChbHit hit, ChbFinding finding)
{
  if (!is_met (self, hit.kind, finding.own | finding.context))
    return;
  finding.context |= self->labels[hit.kind];
  chb_ranking_add (&self->ranking, hit, &finding);
}

static void
offer (Finder *self, ChbHitKind kind, gconstpointer record, ChbFinding finding)
{
  offer_hit (self, (ChbHit){ kind, record }, finding);
}

static Party
party_of (const Finder *self, ChbId id)
{
  if (CHB_ID_LETTER (id) == CHB_KIND_KNIGHT)
    return self->people[CHB_ID_SERIAL (id)];
  return (Party){ id != 0 ? match_shared (self, chb_viewer_name_of (self->viewer, self->campaign, id)) : 0 };
}

static Party
join_parties (const Finder *self, ChbId one, ChbId other)
{
  Party a = party_of (self, one), b = party_of (self, other);

  return (Party){ a.name | b.name, a.is_player || b.is_player };
}

static ChbMatch
match_background (const Finder *self, const ChbKnight *person)
{
  return match_shared (self, chb_viewer_home (self->viewer, person))
         | self->ranks[chb_viewer_rank_of (self->viewer, person)]
         | match (self, chb_viewer_notes (self->viewer, person))
         | (person->house ? match_shared (self, chb_house_of (person)->name) : 0)
         | (person->fief ? match_shared (self, chb_fief_of (person)->name) : 0);
}

/* Translating a title takes longer than all the rest, and most people have the one of their rank and sex. */
static ChbMatch
match_title (const Finder *self, const ChbKnight *person)
{
  gpointer key =
      GINT_TO_POINTER (2 * chb_viewer_rank_of (self->viewer, person) + (person->sex == CHB_SEX_FEMALE));
  gboolean is_usual = !self->viewer->closed && !*person->title && person->post == CHB_POST_NONE
                      && chb_name_without_title (person->name) == person->name;
  const ChbMatch *kept = is_usual ? g_hash_table_lookup (self->titles, key) : NULL;
  ChbMatch found = kept ? *kept : match (self, chb_viewer_title (self->viewer, person));

  if (is_usual && !kept)
    keep_match (self->titles, key, found);
  return found;
}

static void
find_person (Finder *self, const ChbKnight *person)
{
  gboolean is_known = chb_viewer_knows (self->viewer, person);
  const char *name = chb_viewer_name (self->viewer, person);
  ChbMatch secret = match (self, chb_viewer_note (self->viewer, person->secret));
  Party party = { match (self, name)
                      | (is_known ? match (self, person->alias) | match_title (self, person) : 0),
                  chb_viewer_knows_as_player (self->viewer, person) };
  ChbFinding finding = { party.name | match (self, chb_viewer_lordship (self->viewer, person)),
                         is_known ? match_background (self, person) : 0, chb_name_without_title (name),
                         party.is_player, person->state == CHB_STATE_DEAD };

  self->people[CHB_ID_SERIAL (chb_id (person))] = party;
  offer (self, CHB_HIT_PERSON, person, finding);
  if (*chb_viewer_note (self->viewer, person->secret))
    offer (self, CHB_HIT_SECRET, person,
           (ChbFinding){ secret, party.name, NULL, party.is_player, finding.is_past });
}

static void
find_houses_and_fiefs (Finder *self)
{
  CHB_FOREACH (ChbHouse, house, self->campaign)
    {
      ChbFinding finding = { match_shared (self, house->name),
                             match (self, chb_viewer_note (self->viewer, house->notes)), house->name };

      if (is_met (self, CHB_HIT_HOUSE, finding.own | finding.context)
          && chb_viewer_knows_house (self->viewer, house))
        {
          /* "House Marel" is what it is called. */
          finding.own |= finding.own != 0 ? self->labels[CHB_HIT_HOUSE] : 0;
          offer (self, CHB_HIT_HOUSE, house, finding);
        }
    }
  CHB_FOREACH (ChbFief, fief, self->campaign)
    {
      ChbMatch name = match_shared (self, fief->name), seat = match (self, fief->seat);

      if ((name | seat | self->labels[CHB_HIT_FIEF]) != 0)
        offer (self, CHB_HIT_FIEF, fief,
               (ChbFinding){ match (self, chb_fief_title (fief)), seat, fief->name });
    }
}

static void
match_catalogue (Finder *self)
{
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_campaign_tables (self->campaign)->gear[shelf]; *gear->row.key; gear++)
      if (match_shared (self, _ (gear->row.name)) != 0)
        keep_match (self->catalogue, gear->row.key, match_shared (self, _ (gear->row.name)));
}

static ChbMatch
match_possession (const Finder *self, const ChbPossession *thing)
{
  const ChbMatch *kind =
      g_hash_table_size (self->catalogue) > 0 ? g_hash_table_lookup (self->catalogue, thing->kind) : NULL;

  return (kind ? *kind : 0) | (*thing->name ? match_shared (self, thing->name) : 0);
}

/* One that has been sold may have been a disguised knight's. */
static void
find_horses (Finder *self)
{
  CHB_FOREACH (ChbHorse, horse, self->campaign)
    {
      const ChbPossession *thing = &horse->possession;
      Party party = join_parties (self, thing->record.parent, thing->lender);
      ChbFinding finding = { match_possession (self, thing),
                             party.name | match (self, chb_viewer_note (self->viewer, horse->notes)),
                             *thing->name ? thing->name : NULL, party.is_player,
                             horse->dead || !thing->record.parent };

      if (is_met (self, CHB_HIT_HORSE, finding.own | finding.context)
          && (thing->record.parent ? chb_viewer_knows_horse (self->viewer, horse)
                                   : chb_viewer_sees_secrets (self->viewer)))
        offer (self, CHB_HIT_HORSE, horse, finding);
    }
}

/* A person's name alone does not list all his baggage. */
static void
find_gear (Finder *self, ChbKind kind)
{
  for (const ChbPossession *thing = chb_campaign_next (self->campaign, CHB_ID (kind, 0)); thing;
       thing = chb_campaign_next (self->campaign, chb_id (thing)))
    {
      ChbMatch own = thing->record.parent ? match_possession (self, thing) : 0;
      Party party;

      if (!thing->record.parent || (own | self->labels[CHB_HIT_GEAR]) == 0)
        continue;
      party = join_parties (self, thing->record.parent, thing->lender);
      if (is_met (self, CHB_HIT_GEAR, own | party.name) && chb_possession_count (thing) > 0)
        offer (self, CHB_HIT_GEAR, thing,
               (ChbFinding){ own, party.name, *thing->name ? thing->name : NULL, party.is_player });
    }
}

static void
find_notes (Finder *self)
{
  CHB_FOREACH (ChbNote, note, self->campaign)
    if (chb_journal_sees (self->viewer, note))
      offer (self, CHB_HIT_NOTE, note,
             (ChbFinding){ match_taken (self, chb_journal_text (self->viewer, note)) });
}

/* Everyone knows who has taken whom. A ransom is also a debt, for those who know that it is unpaid. */
static void
find_obligation (Finder *self, ChbHitKind kind, gconstpointer record, Party party, const char *note)
{
  ChbMatch origin =
      kind == CHB_HIT_DEBT
          ? chb_match_at_least (match_shared (self, chb_describe_obligation_kind (record)), CHB_FOUND_WHOLE)
          : 0;
  ChbFinding finding = { match_shared (self, chb_viewer_note (self->viewer, note)), party.name | origin,
                         .is_players = party.is_player };
  gboolean is_seen;

  if (!is_met (self, kind, finding.own | finding.context | self->labels[CHB_HIT_DEBT]))
    return;
  is_seen = chb_viewer_sees_obligation (self->viewer, record);
  finding.is_past = !is_seen || chb_obligation_read (record).owed == 0;
  finding.context |= finding.is_past ? 0 : self->labels[CHB_HIT_DEBT];
  if (is_seen || kind == CHB_HIT_RANSOM)
    offer (self, kind, record, finding);
}

static void
find_obligations (Finder *self)
{
  CHB_FOREACH (ChbDebt, debt, self->campaign)
    find_obligation (self, CHB_HIT_DEBT, debt, join_parties (self, debt->debtor, debt->creditor), debt->note);
  CHB_FOREACH (ChbRansom, ransom, self->campaign)
    find_obligation (self, CHB_HIT_RANSOM, ransom, join_parties (self, ransom->captive, ransom->captor),
                     ransom->note);
}

/* An event's name alone does not list all its bouts. Those of one round are mostly neighbours. */
static void
find_bouts (Finder *self)
{
  ChbMatch title = 0, round_name = 0;
  const ChbBout *last = NULL;

  CHB_FOREACH (ChbBout, bout, self->campaign)
    {
      gboolean is_new_event = !last || last->record.parent != bout->record.parent;
      Party party = join_parties (self, bout->side[CHB_SIDE_A], bout->side[CHB_SIDE_B]);

      if (is_new_event)
        title = match_taken (self, chb_event_full_title (chb_parent (bout)));
      if (is_new_event || last->round != bout->round)
        round_name = match_taken (
            self, chb_event_format (chb_parent (bout))->round_name (chb_parent (bout), bout->round));
      last = bout;
      if ((party.name | round_name | self->labels[CHB_HIT_BOUT]) != 0
          && (chb_bout_has_ended (bout) ? chb_bout_was_fought (bout)
                                        : bout->side[CHB_SIDE_A] || bout->side[CHB_SIDE_B]))
        offer (self, CHB_HIT_BOUT, bout,
               (ChbFinding){ 0, party.name | round_name | title, NULL, party.is_player });
    }
}

static void
find_events (Finder *self)
{
  CHB_FOREACH (ChbEvent, event, self->campaign)
    {
      ChbFinding finding = { match_taken (self, chb_event_full_title (event)) };

      /* A battle is one bout, in which they all fight. */
      if (chb_belongs_to_battle (event))
        CHB_FOREACH_OF (ChbEntrant, entrant, event)
          finding.context |= party_of (self, entrant->person).name;
      offer (self, CHB_HIT_EVENT, event, finding);
    }
}

static gboolean
offer_rule (Finder *self, ChbCell cell, ChbMatch found, const char *name)
{
  if (!is_met (self, CHB_HIT_RULE, found))
    return FALSE;
  offer_hit (self, (ChbHit){ CHB_HIT_RULE, NULL, cell, self->ranking.count }, (ChbFinding){ found, 0, name });
  return TRUE;
}

/* The largest parts that have all the words: the table, or else its columns and rows, or else their cells. */
static void
find_rules (Finder *self, const ChbTableSpec *table)
{
  const ChbTables *tables = chb_campaign_tables (self->campaign);
  ChbMatch title = match (self, _ (table->title)), columns[CHB_MAX_COLUMNS] = { 0 };
  gboolean is_single = table->rows == CHB_ROWS_SINGLE;
  int stock_rows = chb_catalogue_first_own (self->campaign, table);

  if (offer_rule (self, (ChbCell){ table, -1 }, title, _ (table->title)))
    return;
  for (int i = 0; table->columns[i].name; i++)
    {
      ChbCell cell = { table, is_single ? 0 : -1, &table->columns[i] };
      ChbMatch label = cell.column->label ? match_shared (self, _ (cell.column->label)) : 0;

      if (label != 0 && !offer_rule (self, cell, title | label, NULL))
        columns[i] = label;
    }
  for (int row = 0; !is_single && row < chb_table_count_rows (tables, table); row++)
    {
      const char *name = chb_table_row_label (tables, table, row);
      ChbMatch label = match_shared (self, name);

      if (label == 0 || offer_rule (self, (ChbCell){ table, row }, title | label, name) || row >= stock_rows)
        continue;
      for (int i = 0; table->columns[i].name; i++)
        {
          ChbCell cell = { table, row, &table->columns[i] };

          if (columns[i] != 0 && chb_cell_origin (tables, &cell) != CHB_ORIGIN_NONE)
            offer_rule (self, cell, title | label | columns[i], NULL);
        }
    }
}

static void
find_everything (Finder *self, const char *const *commands)
{
  /* One letter would find nearly all of the gear and the bouts. */
  gboolean is_narrow = !chb_query_is_one_letter (self->query);

  for (ChbHitKind kind = 0; kind < CHB_N_HIT_KINDS; kind++)
    self->labels[kind] =
        chb_match_at_least (match (self, chb_terms_label (chb_hit_kinds, (int) kind)), CHB_FOUND_WHOLE);
  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    self->ranks[rank] = match (self, chb_terms_label (chb_ranks, (int) rank));
  match_catalogue (self);
  CHB_FOREACH (ChbKnight, person, self->campaign)
    find_person (self, person);
  find_houses_and_fiefs (self);
  find_horses (self);
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    if (is_narrow && shelf != CHB_SHELF_HORSES && chb_viewer_sees_secrets (self->viewer))
      find_gear (self, chb_shelf_kind (shelf));
  find_notes (self);
  find_obligations (self);
  find_events (self);
  if (is_narrow)
    find_bouts (self);
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    find_rules (self, table);
  for (guint i = 0; commands && commands[i]; i++)
    offer_hit (self, (ChbHit){ CHB_HIT_COMMAND, .number = i },
               (ChbFinding){ match (self, commands[i]), 0, commands[i] });
}

GArray *
chb_search (const ChbSearch *self, const char *text, guint *count)
{
  g_autoptr (ChbQuery) query = chb_query_new (text);
  g_autofree Party *people = g_new0 (Party, chb_campaign_last_serial (self->campaign, CHB_KIND_KNIGHT) + 1);
  g_autoptr (GHashTable) catalogue = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Finder finder = { self->campaign,   self->viewer, query,  { self->viewer, query, self->most },
                    .people = people, catalogue,    titles, shared };
  GArray *hits;

  if (chb_query_count_words (query) > 0)
    find_everything (&finder, self->commands);
  hits = chb_ranking_finish (&finder.ranking, count);
  for (guint i = 0; i < hits->len; i++)
    {
      ChbHit *hit = &g_array_index (hits, ChbHit, i);

      if (hit->kind == CHB_HIT_COMMAND)
        {
          hit->title = g_strdup (self->commands[hit->number]);
          hit->detail = g_strdup ("");
        }
      else
        chb_hit_describe (hit, self->campaign, self->viewer, query);
    }
  return hits;
}
