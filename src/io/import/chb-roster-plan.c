#include "io/import/chb-roster-plan.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-actors.h"
#include "io/import/chb-roster-match.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-update.h"

const ChbTerm chb_fates[] = {
  { "new", N_ ("New") },     { "updated", N_ ("Updated") }, { "unchanged", N_ ("Unchanged") },
  { "horse", N_ ("Horse") }, { "skipped", N_ ("Skipped") }, { NULL, NULL },
};

void
chb_roster_plan_fault (ChbRosterPlan *self, const ChbRosterRow *row, const char *format, ...)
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

/* Fills in those that an actor's id finds. */
static void
match_actors (ChbRosterPlan *self, const ChbRoster *roster, const ChbCampaign *campaign)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (g_hash_table_size (roster->actors) > 0)
      g_hash_table_insert (by_id, chb_actor_id_for (person), person);
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const ChbRosterRow *row = roster->rows->pdata[i];

      if (row->actor && !chb_roster_row_is_creature (row))
        self->known->pdata[i] = g_hash_table_lookup (by_id, row->actor->id);
    }
}

const char *
chb_roster_row_final_name (const ChbRosterRow *row, const ChbKnight *known)
{
  g_autoptr (ChbRosterUpdate) update = known ? chb_roster_update_new (row, known, FALSE) : NULL;

  return known && !(update->changes & CHB_COLUMN_BIT (CHB_COLUMN_NAME)) ? known->name
                                                                        : chb_roster_row_name (row);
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
          chb_roster_plan_fault (self, row, "%s, %s: %s", chb_text_isolate (known->name),
                                 chb_column_field (column)->name, _ ("The text is over the limit of 1 MB"));
    }
}

static void
fault_column (ChbRosterPlan *self, const ChbRosterRow *row, ChbColumn column, const char *message)
{
  chb_roster_plan_fault (self, row,
                         row->is_in_sheet ? _ ("row %d, column %s: %s") : _ ("line %d, column %s: %s"),
                         row->line, chb_column_key (column), message);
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
        fault_column (self, row, CHB_COLUMN_BORN, _ ("That day is still to come"));
      if (!chb_liege_finder_check (finder, i, &error))
        fault_column (self, row, CHB_COLUMN_LIEGE, error->message);
    }
}

ChbRosterPlan *
chb_roster_plan_new (const ChbRoster *roster, const ChbCampaign *campaign)
{
  ChbRosterPlan *self = g_new0 (ChbRosterPlan, 1);

  self->faults = g_ptr_array_new_with_free_func (g_free);
  self->remarks = g_ptr_array_new_with_free_func (g_free);
  self->likenesses = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (ChbLikeness)), roster->rows->len);
  self->known = g_ptr_array_new ();
  g_ptr_array_set_size (self->known, (int) roster->rows->len);
  for (guint i = 0; i < roster->faults->len; i++)
    g_ptr_array_add (self->faults, g_strdup (roster->faults->pdata[i]));
  if (!roster->has_given_up)
    {
      match_actors (self, roster, campaign);
      chb_roster_match (self, roster, campaign);
      check_merged_notes (self, roster);
      check_births_and_lieges (self, roster, campaign);
    }
  if (self->faults->len == 0)
    chb_roster_find_likenesses (self, roster, campaign);
  if (self->faults->len >= CHB_MOST_FAULTS)
    g_ptr_array_add (self->faults, g_strdup (_ ("Only the first 10,000 faults are listed.")));
  return self;
}

void
chb_roster_plan_free (ChbRosterPlan *self)
{
  g_ptr_array_unref (self->known);
  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->remarks);
  g_array_unref (self->likenesses);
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
