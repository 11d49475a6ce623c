#include "app/roster/chb-people-columns.h"

#include <glib/gi18n.h>

char *
chb_person_name_cell (gpointer person, gpointer data)
{
  const ChbKnight *self = person;

  return g_strconcat (self->player ? "◆ " : "", self->name, self->starred ? " ★" : "",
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

  return first->player != second->player ? second->player - first->player
                                         : chb_knight_compare_names (first, second);
}

const char *
chb_person_search_text (gpointer person)
{
  return chb_knight_search_text (person);
}
