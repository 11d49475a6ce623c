#include "campaign/journal/chb-mention-names.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "campaign/journal/chb-mention.h"
#include "model/realm/chb-house.h"
#include "model/records/chb-horse.h"
#include "play/chb-names.h"
#include "play/chb-titles.h"

#define MOST_WORDS 7     /* in a name that is typed without brackets */
#define MOST_NAMESAKES 5 /* that an error lists */

/* The likeliest to be meant come first. */
typedef enum
{
  PLAYER,
  PLAYERS_HORSE,
  PERSON,
  HOUSE_OR_TOURNAMENT,
  HORSE,
  GONE
} Standing;

/* A record has one for each thing that it may be called. */
typedef struct
{
  gpointer record;
  char *key; /* folded */
  Standing standing;
  gboolean is_styled; /* its title alone is no name */
} Name;

struct _ChbMentionNames
{
  ChbViewer viewer;
  GArray *names; /* by standing */
};

static void
clear_name (gpointer name)
{
  g_free (((Name *) name)->key);
}

static void
add (ChbMentionNames *self, gpointer record, const char *name, Standing standing, gboolean is_styled)
{
  g_array_append_vals (self->names, &(Name){ record, chb_text_fold (name), standing, is_styled }, 1);
}

static void
add_person (ChbMentionNames *self, ChbKnight *person)
{
  const char *name = chb_viewer_name (&self->viewer, person);
  const char *title = chb_viewer_title (&self->viewer, person);
  Standing standing = person->state == CHB_STATE_DEAD                      ? GONE
                      : chb_viewer_knows_as_player (&self->viewer, person) ? PLAYER
                                                                           : PERSON;

  add (self, person, chb_name_without_title (name), standing, FALSE);
  if (*title || chb_name_without_title (name) != name)
    add (self, person, chb_viewer_styled_name (&self->viewer, person), standing, TRUE);
  if (*person->alias && chb_viewer_knows (&self->viewer, person))
    add (self, person, person->alias, standing, FALSE);
}

static void
add_horse (ChbMentionNames *self, ChbHorse *horse)
{
  const ChbKnight *master = chb_parent (horse);

  if (*horse->possession.name && chb_mention_may_lead_to (&self->viewer, horse))
    add (self, horse, horse->possession.name,
         horse->dead || !master ? GONE
         : master->player       ? PLAYERS_HORSE
                                : HORSE,
         FALSE);
}

static void
add_with_bare_name (ChbMentionNames *self, gpointer record, const char *bare, Standing standing)
{
  g_autofree char *name = chb_mention_name (&self->viewer, record);

  add (self, record, bare, standing, FALSE);
  add (self, record, name, standing, TRUE);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return (int) ((const Name *) a)->standing - (int) ((const Name *) b)->standing;
}

ChbMentionNames *
chb_mention_names_new (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  ChbMentionNames *self = g_new (ChbMentionNames, 1);

  *self = (ChbMentionNames){ *viewer, g_array_new (FALSE, FALSE, sizeof (Name)) };
  g_array_set_clear_func (self->names, clear_name);
  CHB_FOREACH (ChbKnight, person, campaign)
    add_person (self, person);
  CHB_FOREACH (ChbHorse, horse, campaign)
    add_horse (self, horse);
  CHB_FOREACH (ChbHouse, house, campaign)
    add_with_bare_name (self, house, house->name, HOUSE_OR_TOURNAMENT);
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->is_apart)
      add_with_bare_name (self, tournament, chb_tournament_title (tournament),
                          tournament->closed ? GONE : HOUSE_OR_TOURNAMENT);
  g_array_sort (self->names, compare_names);
  return self;
}

void
chb_mention_names_free (ChbMentionNames *self)
{
  g_array_unref (self->names);
  g_free (self);
}

static gboolean
has_word (const char *key, const char *word, gboolean is_whole)
{
  for (const char *p = strstr (key, word); p && *word; p = strstr (p + 1, word))
    if ((p == key || strchr (" -'", p[-1])) && (!is_whole || strchr (" ,", p[strlen (word)])))
      return TRUE;
  return *word == '\0';
}

static gboolean
has_words (const char *key, char **beginnings)
{
  while (*beginnings && has_word (key, *beginnings, FALSE))
    beginnings++;
  return !*beginnings;
}

static void
add_once (GPtrArray *records, gpointer record)
{
  if (!g_ptr_array_find (records, record, NULL))
    g_ptr_array_add (records, record);
}

GPtrArray *
chb_mention_names_complete (const ChbMentionNames *self, const char *typed, guint limit)
{
  enum
  {
    IS_IT,
    IS_A_PLAYERS,
    BEGINS_SO,
    HAS_THE_WORDS,
    N_FITS
  };
  g_autofree char *wanted = chb_text_fold (typed);
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);
  GPtrArray *found = g_ptr_array_new ();

  for (int fit = IS_IT; fit < N_FITS; fit++)
    for (guint i = 0; i < self->names->len && found->len < limit; i++)
      {
        const Name *name = &g_array_index (self->names, Name, i);

        if (fit == IS_IT       ? g_str_equal (name->key, wanted)
            : fit == BEGINS_SO ? !name->is_styled && g_str_has_prefix (name->key, wanted)
                               : (fit == HAS_THE_WORDS || (name->standing < PERSON && !name->is_styled))
                                     && has_words (name->key, words))
          add_once (found, name->record);
      }
  return found;
}

static char *
describe_person (const ChbViewer *viewer, const ChbKnight *person)
{
  int age = chb_knight_age (person, chb_campaign_of (person)->today);
  const char *lordship = chb_viewer_lordship (viewer, person);
  g_autofree char *alias = g_strdup_printf (_ ("disguised as %s"), chb_text_isolate (person->alias));
  g_autofree char *aged = g_strdup_printf (_ ("aged %d"), age);
  const char *parts[] = {
    *lordship ? lordship : chb_viewer_rank (viewer, person),
    *person->alias ? alias : "",
    person->player ? _ ("Player character") : "",
    chb_viewer_home (viewer, person),
    person->state == CHB_STATE_DEAD || age < 0 ? "" : aged,
    person->state != CHB_STATE_ACTIVE ? chb_terms_label (chb_states, person->state) : "",
  };
  GString *out = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts) && chb_viewer_knows (viewer, person); i++)
    if (*parts[i])
      g_string_append (chb_text_separate (out, " · "), parts[i]);
  return g_string_free (out, FALSE);
}

char *
chb_mention_detail (const ChbViewer *viewer, gconstpointer record)
{
  const ChbKnight *head;
  g_autofree char *horse = NULL;

  switch (chb_kind (record))
    {
    case CHB_KIND_KNIGHT:
      return describe_person (viewer, record);
    case CHB_KIND_HORSE:
      horse = chb_horse_describe (record);
      return chb_text_join (*horse ? horse : _ ("Horse"),
                            chb_parent (record) ? chb_viewer_name (viewer, chb_parent (record)) : "");
    case CHB_KIND_HOUSE:
      head = CHB_FIND (ChbKnight, chb_campaign_of (record), ((const ChbHouse *) record)->head);
      return g_strdup (head && chb_viewer_knows (viewer, head) ? chb_viewer_formal_name (viewer, head) : "");
    default:
      return chb_text_join (_ ("Tournament"), chb_text_isolate (((const ChbTournament *) record)->town));
    }
}

static gboolean
is_of_a_word (const char *p)
{
  return g_unichar_isalnum (g_utf8_get_char (p)) || g_unichar_ismark (g_utf8_get_char (p));
}

gboolean
chb_mention_can_begin (const char *text, const char *at)
{
  return at == text || (at[-1] != '\\' && !is_of_a_word (g_utf8_prev_char (at)));
}

/* Those that go by all of a name or else, if @in_part, that have it as one word of theirs. People and horses
 * are taken before anything else. It stops at one more than an error lists. */
static GPtrArray *
find (const ChbMentionNames *self, const char *typed, gboolean in_part)
{
  g_autofree char *wanted = chb_text_fold (typed);
  GPtrArray *found = g_ptr_array_new ();

  for (int turn = 0; turn < (in_part ? 3 : 2) && found->len == 0 && *wanted; turn++)
    for (guint i = 0; i < self->names->len && found->len <= MOST_NAMESAKES; i++)
      {
        const Name *name = &g_array_index (self->names, Name, i);
        gboolean is_living_thing =
            chb_kind (name->record) == CHB_KIND_KNIGHT || chb_kind (name->record) == CHB_KIND_HORSE;

        if (turn == 2 ? is_living_thing && !name->is_styled && has_word (name->key, wanted, TRUE)
                      : is_living_thing == (turn == 0) && g_str_equal (name->key, wanted))
          add_once (found, name->record);
      }
  for (guint i = 0; i < self->names->len && found->len == 0 && chb_id_parse (typed); i++)
    if (chb_id (g_array_index (self->names, Name, i).record) == chb_id_parse (typed))
      g_ptr_array_add (found, g_array_index (self->names, Name, i).record);
  return found;
}

/* Where each of the first few words of @text ends. */
static guint
find_word_ends (const char *text, const char **ends)
{
  guint count = 0;

  for (const char *p = text; count < MOST_WORDS && is_of_a_word (p); p = g_utf8_next_char (p))
    {
      while (is_of_a_word (p))
        p = g_utf8_next_char (p);
      ends[count++] = p;
      if (*p != ' ' && *p != '-' && *p != '\'' && g_utf8_get_char (p) != 0x2019)
        break;
    }
  return count;
}

/* What the name that follows an "@" fits; NULL if no name follows. The longest name that fits is meant. */
static GPtrArray *
read_name (const ChbMentionNames *self, const char *text, char **name, const char **end)
{
  const char *ends[MOST_WORDS];
  gsize inside = *text == '[' ? strcspn (text + 1, "[]\n") : 0;

  if (inside > 0 && text[1 + inside] == ']')
    {
      *name = g_strndup (text + 1, inside);
      *end = text + inside + 2;
      return find (self, *name, TRUE);
    }
  for (guint i = find_word_ends (text, ends); i-- > 0;)
    {
      g_autofree char *words = g_strndup (text, (gsize) (ends[i] - text));
      g_autoptr (GPtrArray) found = find (self, words, i == 0);

      if (found->len == 0 && i > 0)
        continue;
      *name = g_steal_pointer (&words);
      *end = ends[i];
      return g_steal_pointer (&found);
    }
  return NULL;
}

static void
refuse_name (const ChbViewer *viewer, const char *typed, const GPtrArray *found, GError **error)
{
  g_autofree char *name = chb_text_excerpt (typed);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (found->len, MOST_NAMESAKES); i++)
    {
      g_autofree char *id = chb_id_to_string (chb_id (found->pdata[i]));
      g_autofree char *full = chb_mention_name (viewer, found->pdata[i]);
      g_autofree char *detail = chb_mention_detail (viewer, found->pdata[i]);
      g_autofree char *both = chb_text_join (full, detail);

      g_string_append_printf (list, "\n  @%s  %s", id, both);
    }
  g_string_append (list, found->len > MOST_NAMESAKES ? "\n  …" : "");
  if (found->len == 0)
    chb_refuse (error, _ ("No person, horse, house or tournament is called “%s”. For a plain @, write \\@"),
                chb_text_isolate (name));
  else
    chb_refuse (error, _ ("“%s” could mean several. Give the whole name in brackets, or one of these:%s"),
                chb_text_isolate (name), list->str);
}

char *
chb_mentions_resolve (const ChbCampaign *campaign, const ChbViewer *viewer, const char *typed,
                      gboolean is_strict, GError **error)
{
  g_autofree char *text = chb_text_clean (typed, TRUE);
  g_autoptr (ChbMentionNames) names = NULL;
  g_autoptr (GString) out = g_string_new (NULL);

  for (const char *p = text, *end; *p; p = end)
    {
      g_auto (ChbMention) stored = { 0 };
      g_autoptr (GPtrArray) found = NULL;
      g_autofree char *name = NULL, *link = NULL;
      gsize kept = chb_escape_length (p) + chb_mention_read (&stored, p);

      end = p + MAX (kept, 1);
      if (kept == 0 && *p == '@' && chb_mention_can_begin (text, p))
        {
          names = names ? names : chb_mention_names_new (campaign, viewer);
          found = read_name (names, p + 1, &name, &end);
        }
      if (found && found->len != 1 && is_strict)
        {
          refuse_name (viewer, name, found, error);
          return NULL;
        }
      if (found && found->len == 1)
        g_string_append (out, link = chb_mention_write (found->pdata[0]));
      else
        g_string_append_len (out, p, end - p);
    }
  return g_string_free (g_steal_pointer (&out), FALSE);
}
