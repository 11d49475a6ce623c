#include "io/import/chb-roster-plan.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-actors.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-update.h"

const ChbTerm chb_fates[] = {
  { "new", N_ ("New") },     { "updated", N_ ("Updated") }, { "unchanged", N_ ("Unchanged") },
  { "horse", N_ ("Horse") }, { "skipped", N_ ("Skipped") }, { NULL, NULL },
};

static void add_fault (ChbRosterPlan *self, const ChbRosterRow *row, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add_fault (ChbRosterPlan *self, const ChbRosterRow *row, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  if (self->faults->len < CHB_MOST_FAULTS)
    g_ptr_array_add (self->faults,
                     g_strdup_printf ("%s:%d: %s", chb_text_isolate (row->file), row->line, message));
}

/* Fills in those that an actor's id finds, and returns the set of them. */
static GHashTable *
match_actors (ChbRosterPlan *self, const ChbRoster *roster, const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTable *found = g_hash_table_new (NULL, NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (g_hash_table_size (roster->actors) > 0)
      g_hash_table_insert (by_id, chb_actor_id_for (person), person);
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];

      if (row->actor && !chb_roster_row_is_creature (row))
        g_hash_table_add (found, self->known->pdata[i] = g_hash_table_lookup (by_id, row->actor->id));
    }
  return found;
}

const char *
chb_roster_row_final_name (const ChbRosterRow *row, const ChbKnight *known)
{
  g_autoptr (ChbRosterUpdate) update = known ? chb_roster_update_new (row, known, FALSE) : NULL;

  return known && !(update->changes & CHB_COLUMN_BIT (CHB_COLUMN_NAME)) ? known->name
                                                                        : chb_roster_row_name (row);
}

static void
match_names (ChbRosterPlan *self, const ChbRoster *roster, const ChbCampaign *campaign, GHashTable *found)
{
  g_autoptr (GHashTable) bearers = chb_knights_by_name (campaign);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint people = chb_campaign_count (campaign, CHB_KIND_KNIGHT);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];
      const ChbKnight *known = self->known->pdata[i];
      const char *name = chb_roster_row_final_name (row, known);
      g_autofree char *key = chb_text_name_key (name);
      const ChbRosterRow *first = g_hash_table_lookup (seen, key);
      ChbKnight *bearer = g_hash_table_lookup (bearers, key);

      if (chb_roster_row_is_creature (row))
        continue;
      if (first)
        {
          add_fault (self, row, _ ("%s stands twice: on line %d, and on line %d of %s"),
                     chb_text_isolate (name), row->line, first->line, first->file);
          continue;
        }
      g_hash_table_insert (seen, g_steal_pointer (&key), (gpointer) row);
      /* Someone found by his id has a row of his own, which says whether he keeps his name. */
      if (g_hash_table_contains (found, bearer) || (known && name == known->name))
        bearer = NULL;
      if (known && bearer)
        add_fault (self, row, _ ("%s would be renamed, but somebody is already called %s"),
                   chb_text_isolate (known->name), chb_text_isolate (bearer->name));
      else if (bearer)
        self->known->pdata[i] = bearer;
      else if (!known && ++people == CHB_MAX_PEOPLE + 1)
        add_fault (self, row, _ ("A campaign holds at most 100,000 people"));
    }
}

/* The GM's notes and an actor's may each be within the limit, and not both together. */
static void
check_merged_notes (ChbRosterPlan *self, const ChbRoster *roster)
{
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];
      const ChbKnight *known = self->known->pdata[i];
      g_autoptr (ChbRosterUpdate) update =
          known && row->actor ? chb_roster_update_new (row, known, FALSE) : NULL;

      for (ChbColumn column = CHB_COLUMN_NOTES; update && column <= CHB_COLUMN_SECRET; column++)
        if (strlen (chb_roster_update_value (update, known, column).text) > CHB_TEXT_LIMIT)
          add_fault (self, row, "%s, %s: %s", chb_text_isolate (known->name), chb_column_field (column)->name,
                     _ ("The text is over the limit of 1 MB"));
    }
}

/* An actor's birthday is only prose, so one that is still to come is passed over. */
static void
check_births_and_lieges (ChbRosterPlan *self, const ChbRoster *roster, const ChbCampaign *campaign)
{
  g_autoptr (ChbLiegeFinder) finder = chb_liege_finder_new (roster, campaign, self->known);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];
      g_autoptr (GError) error = NULL;

      if (!row->actor && row->values[CHB_COLUMN_BORN].number > campaign->today)
        add_fault (self, row, _ ("line %d, column %s: %s"), row->line, "born",
                   _ ("That day is still to come"));
      if (!chb_liege_finder_check (finder, i, &error))
        add_fault (self, row, _ ("line %d, column %s: %s"), row->line, "liege", error->message);
    }
}

ChbRosterPlan *
chb_roster_plan_new (const ChbRoster *roster, const ChbCampaign *campaign)
{
  ChbRosterPlan *self = g_new0 (ChbRosterPlan, 1);
  g_autoptr (GHashTable) found = NULL;

  self->faults = g_ptr_array_new_with_free_func (g_free);
  self->known = g_ptr_array_new ();
  g_ptr_array_set_size (self->known, (int) roster->rows->len);
  for (guint i = 0; i < roster->faults->len; i++)
    g_ptr_array_add (self->faults, g_strdup (roster->faults->pdata[i]));
  if (!roster->has_given_up)
    {
      found = match_actors (self, roster, campaign);
      match_names (self, roster, campaign, found);
      check_merged_notes (self, roster);
      check_births_and_lieges (self, roster, campaign);
    }
  if (self->faults->len >= CHB_MOST_FAULTS)
    g_ptr_array_add (self->faults, g_strdup (_ ("Only the first 10,000 faults are listed.")));
  return self;
}

void
chb_roster_plan_free (ChbRosterPlan *self)
{
  g_ptr_array_unref (self->known);
  g_ptr_array_unref (self->faults);
  g_free (self);
}

ChbFate
chb_roster_row_fate (const ChbRosterRow *row, const ChbKnight *known)
{
  g_autoptr (ChbRosterUpdate) update = NULL;

  if (chb_roster_row_is_creature (row))
    return row->owner || row->owner_row ? CHB_FATE_HORSE : CHB_FATE_SKIPPED;
  if (!known)
    return CHB_FATE_NEW;
  update = chb_roster_update_new (row, known, FALSE);
  return chb_roster_update_changes_him (update) || chb_roster_update_renews_record (update, known)
                 || (update->record && *row->actor->id && !g_str_equal (row->actor->id, known->actor_id))
             ? CHB_FATE_UPDATED
             : CHB_FATE_UNCHANGED;
}
