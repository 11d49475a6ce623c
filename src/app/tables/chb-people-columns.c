#include "app/tables/chb-people-columns.h"
#include "model/records/chb-veil.h"

#include <glib/gi18n.h>

/* Among a handful of players, the mark alone would tell who is behind an alias. */
static gboolean
is_marked_as_player (const ChbKnight *person)
{
  return person->player && !chb_is_masked (person);
}

gboolean
chb_person_is_masked (gpointer person, gpointer data)
{
  return chb_is_masked (person);
}

char *
chb_person_name_cell (gpointer person, gpointer data)
{
  const ChbKnight *self = person;

  return g_strconcat (is_marked_as_player (self) ? "◆ " : "", chb_shown_name (self),
                      self->starred && !chb_is_veiled (self) ? " ★" : "",
                      self->state == CHB_STATE_DEAD ? " †" : "", NULL);
}

char *
chb_person_rank_cell (gpointer person, gpointer data)
{
  static const char *const short_ranks[CHB_N_RANKS] = { N_ ("Earl"), N_ ("Baron"), N_ ("Landed"),
                                                        N_ ("Landless"), N_ ("Commoner") };
  const ChbKnight *self = person;

  return g_strdup (self->state == CHB_STATE_ACTIVE ? _ (short_ranks[self->rank])
                                                   : chb_terms_label (chb_states, self->state));
}

gint64
chb_person_rank_order (gpointer person, gpointer data)
{
  const ChbKnight *self = person;

  return self->state == CHB_STATE_ACTIVE ? self->rank : CHB_N_RANKS + self->state;
}

int
chb_person_compare (gconstpointer a, gconstpointer b)
{
  ChbKnight *first = (ChbKnight *) a, *second = (ChbKnight *) b;

  return is_marked_as_player (first) != is_marked_as_player (second)
             ? is_marked_as_player (second) - is_marked_as_player (first)
             : chb_knight_compare_names (first, second);
}

const char *
chb_person_search_text (gpointer person)
{
  return chb_knight_search_text (person);
}
