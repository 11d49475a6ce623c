#include "play/text/chb-connections.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "play/chb-titles.h"
#include "play/text/chb-tie-text.h"

typedef struct
{
  const ChbViewer *viewer;
  const ChbKnight *person;
  GArray *list;
} Connections;

static gconstpointer
find (const Connections *self, ChbValue id)
{
  return chb_campaign_find (chb_campaign_of (self->person), (ChbId) id.number);
}

static void
add_person (const Connections *self, ChbConnectionKind kind, const ChbKnight *other, const char *label,
            const ChbTie *tie)
{
  if (other && chb_viewer_knows (self->viewer, other))
    g_array_append_vals (
        self->list, &(ChbConnection){ kind, other, chb_viewer_formal_name (self->viewer, other), label, tie },
        1);
}

static void
add_kin (const Connections *self, ChbConnectionKind kind, ChbKinship kinship, const GPtrArray *people)
{
  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *other = people->pdata[i];

      if (chb_viewer_kinship (self->viewer, self->person, other) == kinship)
        add_person (self, kind, other,
                    chb_kinship_name (kinship, (ChbSex) CHB_VIEWED (self->viewer, other, sex).number), NULL);
    }
}

static void
add_household (const Connections *self)
{
  g_autoptr (GPtrArray) kin = g_ptr_array_new (), squires = g_ptr_array_new ();
  const ChbTournament *closed = chb_viewer_closed (self->viewer, self->person);
  const ChbField *child_of = chb_record_field (self->person, &self->person->child_of);
  const ChbField *master = chb_record_field (self->person, &self->person->master);
  gint64 parent = chb_value_as_of (self->person, child_of, closed).number;

  /* In a closed year they may be people who no longer refer to him. */
  CHB_FOREACH (ChbKnight, other, chb_campaign_of (self->person))
    {
      gint64 their_parent = chb_value_as_of (other, child_of, closed).number;

      if (parent == chb_id (other) || their_parent == chb_id (self->person)
          || (parent && parent == their_parent))
        g_ptr_array_add (kin, other);
      if (chb_value_as_of (other, master, closed).number == chb_id (self->person)
          && chb_viewer_reaches (self->viewer, other)
          && (self->viewer->closed || other->state != CHB_STATE_DEAD))
        g_ptr_array_add (squires, other);
    }
  g_ptr_array_sort (kin, chb_compare_seniority);
  add_kin (self, CHB_CONNECTION_PARENT, CHB_KIN_PARENT, kin);
  add_kin (self, CHB_CONNECTION_SIBLING, CHB_KIN_SIBLING, kin);
  add_kin (self, CHB_CONNECTION_CHILD, CHB_KIN_CHILD, kin);
  for (guint i = 0; i < squires->len; i++)
    add_person (self, CHB_CONNECTION_SQUIRE, squires->pdata[i], _ ("Squire"), NULL);
}

static void
add_ties (const Connections *self)
{
  g_autoptr (GPtrArray) ties = chb_viewer_ties (self->viewer, self->person);

  for (guint i = 0; i < ties->len; i++)
    {
      const ChbTie *tie = ties->pdata[i];
      const ChbKnight *other = find (self, (ChbValue){ .number = chb_tie_partner (tie, self->person) });

      if (tie->what == CHB_TIE_NAMED)
        add_person (self, CHB_CONNECTION_TIE, other, chb_text_isolate (tie->name), tie);
      else if (tie == chb_viewer_rivalry (self->viewer, self->person, other))
        add_person (self, CHB_CONNECTION_TIE, other, _ ("Rival"), tie);
    }
}

GArray *
chb_connections (const ChbViewer *viewer, const ChbKnight *person)
{
  Connections self = { viewer, person, g_array_new (FALSE, FALSE, sizeof (ChbConnection)) };
  const ChbHouse *house = find (&self, CHB_VIEWED (viewer, person, house));
  const ChbFief *fief = find (&self, CHB_VIEWED (viewer, person, fief));

  if (!chb_viewer_knows (viewer, person))
    return self.list;
  if (house)
    g_array_append_vals (
        self.list,
        &(ChbConnection){ CHB_CONNECTION_HOUSE, house, chb_text_isolate (house->name), _ ("House") }, 1);
  if (fief)
    g_array_append_vals (self.list,
                         &(ChbConnection){ CHB_CONNECTION_FIEF, fief, chb_fief_title (fief), _ ("Fief") }, 1);
  add_person (&self, CHB_CONNECTION_LIEGE, find (&self, CHB_VIEWED (viewer, person, liege)), _ ("Liege"),
              NULL);
  add_person (&self, CHB_CONNECTION_MASTER, find (&self, CHB_VIEWED (viewer, person, master)), _ ("Master"),
              NULL);
  add_person (&self, CHB_CONNECTION_HEIR, find (&self, CHB_VIEWED (viewer, person, heir)), _ ("Heir"), NULL);
  add_household (&self);
  add_ties (&self);
  return self.list;
}

static gboolean
is_dead (const ChbViewer *viewer, const ChbKnight *person)
{
  return CHB_VIEWED (viewer, person, state).number == CHB_STATE_DEAD;
}

/* 0 if he lives, or nobody wrote it down. */
static ChbDate
find_death (const ChbViewer *viewer, const ChbKnight *person)
{
  ChbDate died = 0;

  if (is_dead (viewer, person))
    CHB_FOREACH_NEWEST_OF (ChbDeed, deed, person)
      if (deed->what == CHB_DEED_DEATH && deed->subject == chb_id (person))
        {
          if (chb_viewer_reaches (viewer, deed))
            return deed->date;
          died = CHB_LAST_DATE;
        }
  return died;
}

char *
chb_describe_age (const ChbViewer *viewer, const ChbKnight *person, ChbDate day)
{
  ChbDate born = (ChbDate) CHB_VIEWED (viewer, person, born).number, died = find_death (viewer, person);

  if (!chb_viewer_knows (viewer, person))
    return g_strdup ("");
  if (died && died <= day)
    return born ? g_strdup_printf ("%d–%d", chb_date_year (born), chb_date_year (died))
                : g_strdup_printf (_ ("Died %d"), chb_date_year (died));
  if (!born)
    return g_strdup ("");
  if (!died && is_dead (viewer, person))
    return g_strdup_printf (_ ("Born %d"), chb_date_year (born));
  return g_strdup_printf (_ ("Aged %d"), MAX (0, day - born) / CHB_DAYS_IN_YEAR);
}

const char *
chb_house_title (const ChbHouse *house)
{
  return chb_text_intern_take (g_strdup_printf (_ ("House %s"), chb_text_isolate (house->name)));
}

const char *
chb_fief_title (const ChbFief *fief)
{
  const char *name = chb_text_isolate (fief->name);

  return chb_text_intern_take (fief->rank == CHB_RANK_KING    ? g_strdup_printf (_ ("Kingdom of %s"), name)
                               : fief->rank == CHB_RANK_EARL  ? g_strdup_printf (_ ("Earldom of %s"), name)
                               : fief->rank == CHB_RANK_BARON ? g_strdup_printf (_ ("Barony of %s"), name)
                                                              : g_strdup_printf (_ ("Manor of %s"), name));
}
