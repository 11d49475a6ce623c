#include "io/import/chb-roster-realm.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-realm.h"

#define LONGEST_LINE 64 /* of lieges */

struct _ChbLiegeFinder
{
  const ChbRoster *roster;
  const ChbCampaign *campaign;
  GPtrArray *people;     /* for each row, its person or itself */
  GHashTable *newcomers; /* the rows that stand for themselves */
  GHashTable *lieges;    /* from those whose liege changes to the new one, or NULL if he was not found */
};

static gboolean
is_given (const ChbRosterRow *row, ChbColumn column)
{
  return (row->given & CHB_COLUMN_BIT (column)) != 0;
}

static void
assume (ChbRosterRow *row, ChbColumn column, gint64 number)
{
  if (chb_roster_row_has (row, column))
    return;
  row->values[column].number = number;
  row->assumed |= CHB_COLUMN_BIT (column);
}

static void
learn_from_title (ChbRosterRow *row)
{
  const char *title = row->values[CHB_COLUMN_TITLE].text;
  ChbValue rank;

  if (chb_column_parse (CHB_COLUMN_RANK, title, ',', &rank, NULL))
    assume (row, CHB_COLUMN_RANK, rank.number);
  chb_roster_row_learn_sex (row, title);
}

/* The other titles leave him a landless knight, or may be a given name. */
static void
learn_from_name (ChbRosterRow *row)
{
  if (g_str_has_prefix (chb_roster_row_name (row), "Lord "))
    assume (row, CHB_COLUMN_RANK, CHB_RANK_LANDED);
  else if (g_str_has_prefix (chb_roster_row_name (row), "Squire "))
    assume (row, CHB_COLUMN_RANK, CHB_RANK_SQUIRE);
}

void
chb_roster_link_rows (ChbRoster *roster, guint first)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = first; i < roster->rows->len; i++)
    if (((ChbRosterRow *) roster->rows->pdata[i])->label)
      g_hash_table_insert (by_id, (gpointer) ((ChbRosterRow *) roster->rows->pdata[i])->label,
                           roster->rows->pdata[i]);
  for (guint i = first; i < roster->rows->len; i++)
    {
      ChbRosterRow *row = roster->rows->pdata[i];
      ChbValue *liege = &row->values[CHB_COLUMN_LIEGE];

      row->liege_row = is_given (row, CHB_COLUMN_LIEGE) ? g_hash_table_lookup (by_id, liege->text) : NULL;
      if (row->liege_row)
        liege->text = chb_roster_row_name (row->liege_row);
      if (is_given (row, CHB_COLUMN_TITLE))
        learn_from_title (row);
      learn_from_name (row);
    }
}

void
chb_roster_row_learn_sex (ChbRosterRow *row, const char *title)
{
  g_autofree char *styled = g_strconcat (title, " ", NULL);

  if (chb_name_is_womans (styled))
    assume (row, CHB_COLUMN_SEX, CHB_SEX_FEMALE);
}

ChbDate
chb_roster_row_birth (const ChbRosterRow *row, const ChbCampaign *campaign, ChbDate held)
{
  ChbRng rng = chb_rng_branch_named (chb_rng_new (campaign->seed, "birth"), chb_roster_row_name (row));
  int age = (int) row->values[CHB_COLUMN_AGE].number;

  if (is_given (row, CHB_COLUMN_BORN) && row->values[CHB_COLUMN_BORN].number <= campaign->today)
    return (ChbDate) row->values[CHB_COLUMN_BORN].number;
  if (!is_given (row, CHB_COLUMN_AGE) || (held && (campaign->today - held) / CHB_DAYS_IN_YEAR == age))
    return held;
  return chb_birth_date (campaign->today, chb_roll_days_between (campaign, &rng, age, age));
}

static gboolean
is_usual (const char *title, ChbRank rank, ChbSex sex, ChbPost post)
{
  return g_ascii_strcasecmp (title, chb_title_in_english (rank, sex, post)) == 0;
}

const char *
chb_roster_row_title (const ChbRosterRow *row, const ChbKnight *person)
{
  const char *title = row->values[CHB_COLUMN_TITLE].text;
  ChbRank rank =
      is_given (row, CHB_COLUMN_RANK) ? (ChbRank) row->values[CHB_COLUMN_RANK].number : person->rank;
  ChbSex sex = is_given (row, CHB_COLUMN_SEX) ? (ChbSex) row->values[CHB_COLUMN_SEX].number : person->sex;

  if (g_str_equal (title, person->title))
    return title;
  return is_usual (title, rank, sex, person->post)
                 || (!*person->title && is_usual (title, person->rank, person->sex, person->post))
             ? ""
             : title;
}

gboolean
chb_roster_row_names_liege (const ChbRosterRow *row, const ChbKnight *known)
{
  return is_given (row, CHB_COLUMN_LIEGE)
         && (!row->id || row->id == chb_id (known) || !chb_id_parse (row->values[CHB_COLUMN_LIEGE].text));
}

gboolean
chb_roster_row_keeps_liege (const ChbRosterRow *row, const ChbKnight *known)
{
  if (row->liege_row && row->id == chb_id (known) && row->liege_row->id && row->liege_row->id == known->liege)
    return TRUE;
  return chb_roster_text_means (row->values[CHB_COLUMN_LIEGE].text, chb_liege_of (known));
}

/* "Earl of Balim" is Balim's, and "the King" a king's. */
static char *
key_of (const char *text)
{
  const char *rest = chb_name_without_title (g_ascii_strncasecmp (text, "the ", 4) == 0 ? text + 4 : text);

  return chb_text_name_key (g_ascii_strncasecmp (rest, "of ", 3) == 0 ? rest + 3 : rest);
}

/* The words that may stand for him, the surest first. */
static const char *
nth_name (const ChbKnight *person, int n)
{
  const ChbFief *fief = person->state != CHB_STATE_DEAD ? chb_fief_of (person) : NULL;

  if (n == 0)
    return person->name;
  if (n == 1)
    return fief ? fief->name : NULL;
  return fief && fief->rank == CHB_RANK_KING
             ? chb_title_in_english (CHB_RANK_KING, person->sex, CHB_POST_NONE)
             : NULL;
}

#define N_NAMES 3

gboolean
chb_roster_text_means (const char *text, const ChbKnight *liege)
{
  g_autofree char *key = key_of (text);

  for (int n = 0; liege && n < N_NAMES; n++)
    {
      g_autofree char *theirs = nth_name (liege, n) ? key_of (nth_name (liege, n)) : NULL;

      if (g_strcmp0 (key, theirs) == 0 || chb_id_parse (text) == chb_id (liege))
        return TRUE;
    }
  return FALSE;
}

static GHashTable *
index_names (const ChbLiegeFinder *self)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int n = N_NAMES - 1; n >= 0; n--)
    CHB_FOREACH (ChbKnight, person, self->campaign)
      if (nth_name (person, n))
        g_hash_table_insert (names, key_of (nth_name (person, n)), person);
  for (guint i = 0; i < self->people->len; i++)
    if (!chb_roster_row_is_creature (self->roster->rows->pdata[i]))
      g_hash_table_insert (names, key_of (chb_roster_row_name (self->roster->rows->pdata[i])),
                           self->people->pdata[i]);
  return names;
}

ChbLiegeFinder *
chb_liege_finder_new (const ChbRoster *roster, const ChbCampaign *campaign, const GPtrArray *known)
{
  ChbLiegeFinder *self = g_new (ChbLiegeFinder, 1);
  g_autoptr (GHashTable) names = NULL;
  g_autoptr (GHashTable) of_row = g_hash_table_new (NULL, NULL);

  *self = (ChbLiegeFinder){ roster, campaign, g_ptr_array_new (), g_hash_table_new (NULL, NULL),
                            g_hash_table_new (NULL, NULL) };
  for (guint i = 0; i < known->len; i++)
    {
      g_ptr_array_add (self->people, known->pdata[i] ? known->pdata[i] : roster->rows->pdata[i]);
      g_hash_table_insert (of_row, roster->rows->pdata[i], self->people->pdata[i]);
      if (!known->pdata[i])
        g_hash_table_add (self->newcomers, roster->rows->pdata[i]);
    }
  for (guint i = 0; i < known->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];
      const char *text = row->values[CHB_COLUMN_LIEGE].text;
      g_autofree char *key = NULL;
      gpointer liege;

      if (!chb_roster_row_names_liege (row, known->pdata[i])
          || (known->pdata[i] && chb_roster_row_keeps_liege (row, known->pdata[i])))
        continue;
      names = names ? names : index_names (self);
      key = key_of (text);
      liege =
          row->liege_row ? g_hash_table_lookup (of_row, row->liege_row) : g_hash_table_lookup (names, key);
      g_hash_table_insert (self->lieges, self->people->pdata[i],
                           liege ? liege : CHB_FIND (ChbKnight, campaign, chb_id_parse (text)));
    }
  return self;
}

void
chb_liege_finder_free (ChbLiegeFinder *self)
{
  g_ptr_array_unref (self->people);
  g_hash_table_unref (self->newcomers);
  g_hash_table_unref (self->lieges);
  g_free (self);
}

static gconstpointer
liege_afterwards (const ChbLiegeFinder *self, gconstpointer someone)
{
  gpointer liege = NULL;

  if (g_hash_table_lookup_extended (self->lieges, someone, NULL, &liege)
      || g_hash_table_contains (self->newcomers, someone))
    return liege;
  return chb_liege_of (someone);
}

gboolean
chb_liege_finder_check (ChbLiegeFinder *self, guint row, GError **error)
{
  const ChbRosterRow *source = self->roster->rows->pdata[row];
  gconstpointer person = self->people->pdata[row], above = liege_afterwards (self, person);
  const char *text = source->values[CHB_COLUMN_LIEGE].text;

  if (!g_hash_table_contains (self->lieges, person))
    return TRUE;
  if (!above)
    return chb_refuse (error, _ ("Nobody is called “%s”"), chb_text_isolate (text));
  for (int step = 0; above && above != person && step < LONGEST_LINE; step++)
    above = liege_afterwards (self, above);
  if (above == person)
    return chb_refuse (error, _ ("That would make a loop: %s already owes service to %s"),
                       chb_text_isolate (text), chb_text_isolate (chb_roster_row_name (source)));
  return !above || chb_refuse (error, _ ("The line of lieges from here never reaches its end"));
}

void
chb_liege_finder_apply (const ChbLiegeFinder *self, GHashTable *people)
{
  for (guint i = 0; i < self->people->len; i++)
    {
      ChbKnight *person = g_hash_table_lookup (people, self->roster->rows->pdata[i]);
      gconstpointer liege = g_hash_table_lookup (self->lieges, self->people->pdata[i]);

      if (liege)
        CHB_SET (person, liege,
                 chb_id (g_hash_table_contains (self->newcomers, liege) ? g_hash_table_lookup (people, liege)
                                                                        : liege));
    }
}

const char *
chb_roster_house_name (const char *text)
{
  static const char *const heads[] = { "the house of ", "house of ", "house ", "clan " };

  for (gsize i = 0; i < G_N_ELEMENTS (heads); i++)
    if (g_ascii_strncasecmp (text, heads[i], strlen (heads[i])) == 0 && text[strlen (heads[i])])
      return text + strlen (heads[i]);
  return text;
}

GHashTable *
chb_roster_index_houses (const ChbCampaign *campaign)
{
  GHashTable *houses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH (ChbHouse, house, campaign)
    g_hash_table_insert (houses, chb_text_name_key (house->name), house);
  return houses;
}

void
chb_roster_join_house (ChbKnight *person, const char *text, gboolean takes_arms, GHashTable *houses)
{
  const char *name = chb_roster_house_name (text);
  g_autofree char *key = chb_text_name_key (name);
  ChbHouse *house = g_hash_table_lookup (houses, key);

  if (!house)
    g_hash_table_insert (houses, g_steal_pointer (&key), chb_realm_found_house (person, name, NULL));
  else if (chb_realm_set_house (person, house, NULL) && takes_arms)
    chb_realm_take_house_arms (person, NULL);
}
