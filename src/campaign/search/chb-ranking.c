#include "campaign/search/chb-ranking.h"

#include "play/chb-names.h"

/* While other kinds have hits, one takes no more than this part of the list. */
#define SHARES 5

/* The bits of a rank, from the least weighty. */
enum
{
  PRESENT = 1 << 0,
  PLAYERS = 1 << 1,
  KIND = 1 << 2, /* four bits */
  WHOLE_WORDS = 1 << 6,
  PLAYER_CHARACTER = 1 << 7,
  BY_OWN_NAME = 1 << 8,
  AT_STARTS = 1 << 9,
  EXACT = 1 << 10,
  NAMED_PLAYER_CHARACTER = 1 << 11,
  EXACT_PERSON = 1 << 12,
  SPELT_RIGHT = 1 << 13,
};

typedef struct
{
  ChbHit hit;
  gboolean is_extra; /* beyond its kind's share */
} Candidate;

static gboolean
is_exact (const ChbQuery *query, const char *name)
{
  guint words = 1;

  for (const char *p = name; *p; p++)
    words += *p == ' ';
  return words <= chb_query_count_words (query)
         && chb_match_at_least (chb_query_match (query, name), CHB_FOUND_WHOLE) != 0;
}

static guint
rank_of (const ChbQuery *query, ChbHitKind kind, const ChbFinding *finding)
{
  ChbMatch match = finding->own | finding->context;
  gboolean is_named = chb_query_is_met (query, finding->own, CHB_FOUND_WHOLE);
  gboolean is_spelt = chb_query_is_met (query, match, CHB_FOUND_INSIDE);
  gboolean is_at_starts = chb_query_is_met (query, match, CHB_FOUND_AT_START);
  ChbFound grade = is_at_starts ? CHB_FOUND_AT_START : is_spelt ? CHB_FOUND_INSIDE : CHB_FOUND_NEARLY;
  guint rank = (CHB_N_HIT_KINDS - kind) * KIND | (finding->is_past ? 0 : PRESENT)
               | (finding->is_players ? PLAYERS : 0) | (is_spelt ? SPELT_RIGHT : 0)
               | (is_at_starts ? AT_STARTS : 0)
               | (chb_query_is_met (query, match, CHB_FOUND_WHOLE) ? WHOLE_WORDS : 0)
               | (chb_query_is_met (query, finding->own, grade) ? BY_OWN_NAME : 0);

  if (is_named && finding->name && is_exact (query, finding->name))
    rank |= EXACT | (kind == CHB_HIT_PERSON ? EXACT_PERSON : 0);
  if (kind == CHB_HIT_PERSON && finding->is_players)
    rank |= PLAYER_CHARACTER | (is_named ? NAMED_PLAYER_CHARACTER : 0);
  return rank;
}

/* Equals are of one kind. People go by the name that is shown, and other records from the newest. */
static int
compare_hits (gconstpointer first, gconstpointer second, gpointer viewer)
{
  const ChbHit *a = first, *b = second;
  int order = (int) b->rank - (int) a->rank;

  if (order == 0 && a->kind == CHB_HIT_PERSON)
    order = g_utf8_collate (chb_name_without_title (chb_viewer_name (viewer, a->record)),
                            chb_name_without_title (chb_viewer_name (viewer, b->record)));
  if (order == 0)
    order =
        a->record ? (int) chb_id (b->record) - (int) chb_id (a->record) : (int) a->number - (int) b->number;
  return order;
}

static int
compare_claims (gconstpointer first, gconstpointer second, gpointer viewer)
{
  const Candidate *a = first, *b = second;

  if ((a->hit.rank & SPELT_RIGHT) == (b->hit.rank & SPELT_RIGHT) && a->is_extra != b->is_extra)
    return a->is_extra - b->is_extra;
  return compare_hits (a, b, viewer);
}

static void
keep_best (const ChbRanking *self, GArray *hits, GCompareDataFunc compare)
{
  g_array_sort_with_data (hits, compare, (gpointer) self->viewer);
  if (self->most > 0 && hits->len > self->most)
    g_array_set_size (hits, self->most);
}

static void
clear_hit (gpointer hit)
{
  g_free (((ChbHit *) hit)->title);
  g_free (((ChbHit *) hit)->detail);
}

/* Its place among the best so far, which are in order. Most hits are worse than all of them. */
static guint
find_place (const ChbRanking *self, const GArray *hits, const ChbHit *hit)
{
  guint low = 0, high = hits->len;

  for (guint probe = high - 1; low < high; probe = (low + high) / 2)
    if (compare_hits (hit, &g_array_index (hits, ChbHit, probe), (gpointer) self->viewer) < 0)
      high = probe;
    else
      low = probe + 1;
  return low;
}

void
chb_ranking_add (ChbRanking *self, ChbHit hit, const ChbFinding *finding)
{
  GArray *hits = self->hits[hit.kind];
  guint place;

  if (!hits)
    hits = self->hits[hit.kind] = g_array_new (FALSE, FALSE, sizeof (ChbHit));
  self->count++;
  hit.rank = rank_of (self->query, hit.kind, finding);
  place = self->most > 0 ? find_place (self, hits, &hit) : hits->len;
  if (self->most > 0 && place == self->most)
    return;
  if (self->most > 0 && hits->len == self->most)
    g_array_set_size (hits, self->most - 1);
  g_array_insert_val (hits, place, hit);
}

GArray *
chb_ranking_finish (ChbRanking *self, guint *count)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GArray *best = g_array_new (FALSE, FALSE, sizeof (ChbHit));

  for (ChbHitKind kind = 0; kind < CHB_N_HIT_KINDS; kind++)
    {
      g_autoptr (GArray) hits = g_steal_pointer (&self->hits[kind]);

      for (guint i = 0; hits && i < hits->len; i++)
        g_array_append_vals (candidates,
                             &(Candidate){ g_array_index (hits, ChbHit, i), i * SHARES >= self->most }, 1);
    }
  keep_best (self, candidates, compare_claims);
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val (best, g_array_index (candidates, Candidate, i).hit);
  keep_best (self, best, compare_hits);
  g_array_set_clear_func (best, clear_hit);
  if (count)
    *count = self->count;
  return best;
}
