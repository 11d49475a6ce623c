/* An id is the surest sign of who is meant, then a name with a home, then a name alone. A title makes no
 * difference, and two homes do. */
#include "io/import/chb-roster-match.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/chb-names.h"

#define MOST_NAMESAKES 1000
/* Of the seven attributes, enough to tell one person from another. */
#define TELLING_ATTRIBUTES 5

/* A row, or someone in the campaign. */
typedef struct
{
  char *name, *home; /* as keys */
  const char *bare;  /* the name without its title */
  const ChbRosterRow *row;
  ChbKnight *person;
} Party;

typedef struct
{
  ChbRosterPlan *plan;
  const ChbRoster *roster;
  const ChbCampaign *campaign;
  GHashTable *bearers; /* from a bare name to an array of those in the campaign who have it */
  GPtrArray *rows;     /* a Party for each, or NULL for one that is no person */
  GHashTable *claims;  /* from a person to the row that he is */
} Match;

static Party *
party_new (const char *name, const char *home)
{
  Party *party = g_new0 (Party, 1);

  party->name = chb_text_name_key (name);
  party->bare = chb_name_without_title (party->name);
  party->home = chb_text_fold (home);
  return party;
}

static void
party_free (gpointer data)
{
  Party *party = data;

  if (!party)
    return;
  g_free (party->name);
  g_free (party->home);
  g_free (party);
}

static GHashTable *
new_index (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
}

static GPtrArray *
namesakes_of (GHashTable *index, const Party *party)
{
  GPtrArray *namesakes = g_hash_table_lookup (index, party->bare);

  if (!namesakes)
    g_hash_table_insert (index, (gpointer) party->bare, namesakes = g_ptr_array_new ());
  return namesakes;
}

/* "Lord Marel" is not "Lady Marel". */
static gboolean
are_man_and_woman (const Party *a, const Party *b)
{
  return a->bare != a->name && b->bare != b->name && !strchr (a->bare, ' ')
         && chb_name_is_womans (a->name) != chb_name_is_womans (b->name);
}

/* Of two with one bare name. */
static gboolean
are_two (const Party *a, const Party *b)
{
  return (*a->home && *b->home && !g_str_equal (a->home, b->home)) || are_man_and_woman (a, b);
}

static const char *
home_in (const ChbRosterRow *row, const ChbKnight *known)
{
  if (chb_roster_row_has (row, CHB_COLUMN_HOME))
    return row->values[CHB_COLUMN_HOME].text;
  return known ? known->home : "";
}

static gboolean
is_person (const ChbRosterRow *row)
{
  return !chb_roster_row_is_creature (row);
}

static void
claim (Match *self, guint index, ChbKnight *person)
{
  self->plan->known->pdata[index] = person;
  g_hash_table_insert (self->claims, person, self->roster->rows->pdata[index]);
}

static gboolean
has_other_figures (const ChbRosterRow *row, const ChbKnight *person)
{
  int given = 0, agreeing = 0;

  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    if (chb_roster_row_has (row, CHB_COLUMN_ATTRIBUTES + i))
      {
        given++;
        agreeing += row->values[CHB_COLUMN_ATTRIBUTES + i].number == person->attribute[i] ? 1 : 0;
      }
  return given >= TELLING_ATTRIBUTES && 2 * agreeing < given;
}

/* Its name is not that of the person with its id, and it is not just he renamed. */
static gboolean
is_stranger (const Match *self, const ChbRosterRow *row, const ChbKnight *person)
{
  g_autofree char *name = chb_text_name_key (chb_name_without_title (chb_roster_row_name (row)));
  g_autofree char *his = chb_text_name_key (chb_name_without_title (person->name));

  return !g_str_equal (name, his)
         && (has_other_figures (row, person) || g_hash_table_contains (self->bearers, name));
}

/* Every campaign numbers its people from p1, so another's export must not overwrite this one's people. */
static gboolean
has_foreign_ids (const Match *self, guint first, guint end)
{
  guint strangers = 0, unknown = 0;

  for (guint i = first; i < end; i++)
    {
      const ChbRosterRow *row = self->roster->rows->pdata[i];
      const ChbKnight *person = CHB_FIND (ChbKnight, self->campaign, row->id);

      strangers += person && is_stranger (self, row, person) ? 1 : 0;
      unknown += row->id && !person ? 1 : 0;
    }
  return strangers > (unknown > 0 ? 0 : 1);
}

static void
match_ids (Match *self, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      const ChbRosterRow *row = self->roster->rows->pdata[i];
      ChbKnight *person = CHB_FIND (ChbKnight, self->campaign, row->id);
      const ChbRosterRow *earlier = person ? g_hash_table_lookup (self->claims, person) : NULL;

      if (earlier)
        chb_roster_plan_fault (
            self->plan, row,
            _ ("The id %s stands twice: on line %d, and on line %d of %s. A newcomer needs none."),
            chb_text_isolate (row->label), row->line, earlier->line, earlier->file);
      else if (person)
        claim (self, i, person);
    }
}

static void
match_certainties (Match *self)
{
  const GPtrArray *rows = self->roster->rows;

  for (guint i = 0; i < rows->len; i++)
    if (self->plan->known->pdata[i])
      claim (self, i, self->plan->known->pdata[i]);
  for (guint first = 0, end = 0; first < rows->len; first = end)
    {
      const char *file = ((const ChbRosterRow *) rows->pdata[first])->file;

      while (end < rows->len && ((const ChbRosterRow *) rows->pdata[end])->file == file)
        end++;
      if (has_foreign_ids (self, first, end))
        g_ptr_array_add (
            self->plan->remarks,
            g_strdup_printf (_ ("%s: The ids are another campaign’s, so people are matched by their names"),
                             chb_text_isolate (file)));
      else
        match_ids (self, first, end);
    }
  for (guint i = 0; i < rows->len; i++)
    {
      ChbKnight *person =
          CHB_FIND (ChbKnight, self->campaign, ((const ChbRosterRow *) rows->pdata[i])->same_as);

      if (person && !self->plan->known->pdata[i] && !g_hash_table_contains (self->claims, person))
        claim (self, i, person);
    }
}

/* Namesakes who have ids of the GM's own are taken in the order in which they were added. */
static void
match_name (Match *self, guint index, gboolean by_home, gboolean by_title)
{
  const Party *party = self->rows->pdata[index];
  const GPtrArray *bearers = g_hash_table_lookup (self->bearers, party->bare);
  ChbKnight *found = NULL;
  guint count = 0;

  for (guint i = 0; bearers && i < bearers->len; i++)
    {
      const Party *bearer = bearers->pdata[i];

      if (g_hash_table_contains (self->claims, bearer->person) || are_two (party, bearer)
          || (by_home && !g_str_equal (party->home, bearer->home))
          || (by_title && !g_str_equal (party->name, bearer->name)))
        continue;
      found = found ? found : bearer->person;
      count++;
    }
  if (count > 1 && !party->row->label)
    chb_roster_plan_fault (self->plan, party->row,
                           _ ("More than one person is called “%s”: give the id or the home"),
                           chb_text_isolate (chb_roster_row_name (party->row)));
  if (found)
    claim (self, index, found);
}

static gboolean
have_two_ids (const Party *a, const Party *b)
{
  /* Two actors of one name would be hard to tell apart afterwards. */
  if (a->row->actor || b->row->actor)
    return a->row->actor && b->row->actor && !g_str_equal (a->name, b->name);
  return (a->person && b->person)
         || (a->row->label && b->row->label && !g_str_equal (a->row->label, b->row->label));
}

static void
check_twice (Match *self, GHashTable *seen, Party *party)
{
  GPtrArray *namesakes = namesakes_of (seen, party);
  const ChbRosterRow *row = party->row;
  const char *name = chb_roster_row_name (row);

  for (guint i = 0; i < namesakes->len; i++)
    {
      const Party *other = namesakes->pdata[i];

      if (are_two (party, other) || have_two_ids (party, other))
        continue;
      chb_roster_plan_fault (
          self->plan, row,
          row->actor
              ? _ ("%s stands twice: on line %d, and on line %d of %s")
              : _ (
                  "%s stands twice: on line %d, and on line %d of %s. Namesakes need different homes or ids."),
          chb_text_isolate (name), row->line, other->row->line, other->row->file);
      return;
    }
  if (namesakes->len < MOST_NAMESAKES)
    g_ptr_array_add (namesakes, party);
  else
    chb_roster_plan_fault (self->plan, row, _ ("At most 1,000 people can be called %s"),
                           chb_text_isolate (name));
}

/* Someone who has a row of his own says there whether he keeps his name. */
static void
check_renaming (Match *self, const Party *party)
{
  const GPtrArray *bearers = g_hash_table_lookup (self->bearers, party->bare);
  g_autofree char *before = chb_text_name_key (party->person->name);

  for (guint i = 0;
       bearers && i < bearers->len && !g_str_equal (chb_name_without_title (before), party->bare); i++)
    {
      const Party *bearer = bearers->pdata[i];

      if (g_hash_table_contains (self->claims, bearer->person) || are_two (party, bearer))
        continue;
      chb_roster_plan_fault (self->plan, party->row,
                             _ ("%s would be renamed, but somebody is already called %s"),
                             chb_text_isolate (party->person->name), chb_text_isolate (bearer->person->name));
      return;
    }
}

static void
list_parties (Match *self)
{
  for (guint i = 0; i < self->roster->rows->len; i++)
    {
      const ChbRosterRow *row = self->roster->rows->pdata[i];
      const ChbKnight *known = self->plan->known->pdata[i];
      Party *party =
          is_person (row) ? party_new (chb_roster_row_final_name (row, known), home_in (row, known)) : NULL;

      if (party)
        party->row = row;
      g_ptr_array_add (self->rows, party);
    }
}

static void
check_rows (Match *self)
{
  g_autoptr (GHashTable) seen = new_index ();
  guint people = chb_campaign_count (self->campaign, CHB_KIND_KNIGHT);

  for (guint i = 0; i < self->rows->len; i++)
    {
      Party *party = self->rows->pdata[i];

      if (!party)
        continue;
      party->person = self->plan->known->pdata[i];
      check_twice (self, seen, party);
      if (party->person)
        check_renaming (self, party);
      else if (++people == CHB_MAX_PEOPLE + 1)
        chb_roster_plan_fault (self->plan, party->row, _ ("A campaign holds at most 100,000 people"));
    }
}

void
chb_roster_match (ChbRosterPlan *plan, const ChbRoster *roster, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) parties = g_ptr_array_new_with_free_func (party_free);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (party_free);
  g_autoptr (GHashTable) bearers = new_index ();
  g_autoptr (GHashTable) claims = g_hash_table_new (NULL, NULL);
  Match self = { plan, roster, campaign, bearers, rows, claims };

  CHB_FOREACH (ChbKnight, person, campaign)
    {
      Party *party = party_new (person->name, person->home);

      party->person = person;
      g_ptr_array_add (parties, party);
      g_ptr_array_add (namesakes_of (bearers, party), party);
    }
  match_certainties (&self);
  list_parties (&self);
  for (int by_home = TRUE; by_home >= FALSE; by_home--)
    for (int by_title = TRUE; by_title >= FALSE; by_title--)
      for (guint i = 0; i < rows->len; i++)
        {
          const Party *party = rows->pdata[i];

          if (party && !plan->known->pdata[i] && (*party->home || !by_home))
            match_name (&self, i, by_home, by_title);
        }
  check_rows (&self);
}
