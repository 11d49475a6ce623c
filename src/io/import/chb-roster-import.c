#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/import/chb-roster-gear.h"
#include "io/import/chb-roster-horse.h"
#include "io/import/chb-roster-plan.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-skills.h"
#include "io/import/chb-roster-update.h"
#include "io/import/chb-roster-wounds.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-portraits.h"

static int
number_or (const ChbRosterRow *row, ChbColumn column, int otherwise)
{
  return chb_roster_row_has (row, column) ? (int) row->values[column].number : otherwise;
}

/* Counts one more bearer of @name, and returns how many there were before. */
static guint
count_bearer (GHashTable *bearers, const char *name)
{
  guint before = GPOINTER_TO_UINT (g_hash_table_lookup (bearers, name));

  g_hash_table_insert (bearers, g_strdup (name), GUINT_TO_POINTER (before + 1));
  return before;
}

static ChbKnight *
add_person (const ChbRosterRow *row, ChbCampaign *campaign, GHashTable *bearers, GError **error)
{
  ChbPersonDraft draft;

  chb_person_draft_init (&draft, chb_roster_row_name (row),
                         (ChbRank) number_or (row, CHB_COLUMN_RANK, CHB_RANK_LANDLESS));
  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    draft.attribute[i] = number_or (row, CHB_COLUMN_ATTRIBUTES + i, CHB_UNKNOWN);
  for (int i = 0; i < CHB_N_SKILLS; i++)
    draft.skill[i] = number_or (row, CHB_COLUMN_SKILLS + i, CHB_UNKNOWN);
  draft.namesakes = count_bearer (bearers, draft.name);
  draft.sex = (ChbSex) number_or (row, CHB_COLUMN_SEX, (int) draft.sex);
  draft.born = chb_roster_row_birth (row, campaign, 0);
  draft.weight = number_or (row, CHB_COLUMN_WEIGHT, CHB_UNKNOWN);
  draft.kit = number_or (row, CHB_COLUMN_KIT, CHB_UNKNOWN);
  if (chb_roster_row_has (row, CHB_COLUMN_PURSE))
    draft.purse = row->values[CHB_COLUMN_PURSE].number;
  return chb_generate_person (campaign, &draft, error);
}

static void
update_person (const ChbRoster *roster, const ChbRosterRow *row, ChbKnight *person, gboolean is_known,
               GHashTable *houses)
{
  g_autoptr (ChbRosterUpdate) update = chb_roster_update_new (row, person, !is_known);

  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    {
      if (!(update->changes & CHB_COLUMN_BIT (column)) || column == CHB_COLUMN_LIEGE
          || column == CHB_COLUMN_HORSE)
        continue;
      if (column == CHB_COLUMN_KIT)
        chb_outfit (person, (ChbKit) update->values[column].number);
      else if (column == CHB_COLUMN_ARMS)
        chb_heraldry_assume (person, update->values[column].text, NULL);
      else if (column == CHB_COLUMN_HOUSE)
        chb_roster_join_house (person, update->values[column].text,
                               !is_known && !chb_roster_row_has (row, CHB_COLUMN_ARMS), houses);
      else if (column == CHB_COLUMN_ALIAS)
        chb_edit (person, chb_column_field (column), update->values[column].text, NULL);
      else if (column == CHB_COLUMN_STATE && is_known)
        chb_set_state (person, (ChbState) update->values[column].number);
      else
        chb_set_field (person, chb_column_field (column), update->values[column]);
    }
  /* A new kit may have changed his horses. */
  if (chb_roster_row_has (row, CHB_COLUMN_HORSE))
    chb_roster_give_horse (person, row->values[CHB_COLUMN_HORSE].text);
  for (guint i = 0; i < update->levels->len; i++)
    {
      const ChbLevelUpdate *level = &g_array_index (update->levels, ChbLevelUpdate, i);

      if (level->fate == CHB_LEVEL_CHANGES)
        chb_roster_skill_give (roster, person, level->skill, level->to);
    }
  if (!update->record)
    return;
  if (update->takes_portrait)
    chb_portrait_set (person, row->actor->portrait);
  if (*row->actor->id)
    CHB_SET_TEXT (person, actor_id, row->actor->id);
  if (update->source)
    CHB_SET_TEXT (person, actor_source, update->source);
  CHB_SET_TEXT (person, last_import, chb_json_to_string (update->record));
  chb_wounds_update (person, update->wounds);
  chb_gear_exchange (person, row, update->gear_lost, update->gear_gained);
}

static void
add_horse (const ChbRosterRow *row, ChbKnight *owner)
{
  ChbHorse *horse =
      chb_grant (owner, chb_tables_find_gear (chb_tables_of (owner), row->actor->horse_kind, NULL), 1, NULL);

  CHB_SET_TEXT (&horse->possession, name, chb_roster_row_name (row));
  CHB_SET (horse, endurance, row->values[CHB_COLUMN_ATTRIBUTES + CHB_ENDURANCE].number);
  CHB_SET (horse, dodge, row->values[CHB_COLUMN_SKILLS + CHB_SKILL_DODGE].number);
  if (row->given & CHB_COLUMN_BIT (CHB_COLUMN_SKILLS + CHB_SKILL_INITIATIVE))
    CHB_SET (horse, initiative, row->values[CHB_COLUMN_SKILLS + CHB_SKILL_INITIATIVE].number);
  chb_portrait_set (horse, row->actor->portrait);
  if (chb_roster_row_has (row, CHB_COLUMN_NOTES))
    CHB_SET_TEXT (horse, notes, row->values[CHB_COLUMN_NOTES].text);
}

static gboolean
apply (const ChbRoster *self, const ChbRosterPlan *plan, ChbCampaign *campaign, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Import"));
  g_autoptr (GHashTable) people = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) houses = chb_roster_index_houses (campaign);
  g_autoptr (ChbLiegeFinder) lieges = chb_liege_finder_new (self, campaign, plan->known);
  g_autoptr (GHashTable) bearers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    count_bearer (bearers, person->name);
  for (guint i = 0; i < self->rows->len; i++)
    if (!chb_roster_row_is_creature (self->rows->pdata[i]))
      {
        ChbKnight *person = plan->known->pdata[i]
                                ? plan->known->pdata[i]
                                : add_person (self->rows->pdata[i], campaign, bearers, error);

        if (!person)
          return FALSE;
        update_person (self, self->rows->pdata[i], person, plan->known->pdata[i] != NULL, houses);
        g_hash_table_insert (people, self->rows->pdata[i], person);
      }
  chb_liege_finder_apply (lieges, people);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const ChbRosterRow *row = self->rows->pdata[i];
      ChbKnight *owner = row->owner_row ? g_hash_table_lookup (people, row->owner_row)
                                        : CHB_FIND (ChbKnight, campaign, row->owner);

      if (owner)
        add_horse (row, owner);
    }
  return chb_change_commit (change);
}

static void
append_lines (GString *out, const char *indent, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (out, "%s%s\n", indent, (const char *) lines->pdata[i]);
}

static void
write_report (const ChbRoster *self, const ChbRosterPlan *plan, GString *report)
{
  const ChbRosterRow *last_new = NULL;

  append_lines (report, "", self->remarks);
  append_lines (report, "", plan->remarks);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const ChbRosterRow *row = self->rows->pdata[i];
      const ChbKnight *known = plan->known->pdata[i];
      g_autofree char *headline = chb_roster_row_headline (row, known);
      g_autoptr (GPtrArray) lines = chb_roster_row_explain (row, known);
      g_autofree char *likeness = chb_roster_plan_describe_likeness (plan, i);
      gboolean is_new_row = !known && !row->actor && !row->skills;

      g_string_append_printf (report, "%s\n", headline);
      if (likeness)
        g_string_append_printf (report, "  %s\n", likeness);
      /* A table leaves out the same for everyone, and once is enough to say so. */
      if (is_new_row && last_new && last_new->given == row->given && last_new->assumed == row->assumed
          && lines->len > 0)
        g_string_append_printf (report, "  %s\n", _ ("Generated: as above"));
      else
        append_lines (report, "  ", lines);
      last_new = is_new_row ? row : NULL;
    }
}

static gboolean
has_somebody (const ChbRoster *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (chb_roster_row_fate (self->rows->pdata[i], NULL) != CHB_FATE_SKIPPED)
      return TRUE;
  return FALSE;
}

gboolean
chb_roster_import (const ChbRoster *self, ChbCampaign *campaign, gboolean dry_run, GString *report,
                   GError **error)
{
  g_autoptr (ChbRosterPlan) plan = chb_roster_plan_new (self, campaign);
  g_autoptr (GString) refusal = g_string_new (NULL);

  if (plan->faults->len > 0)
    {
      append_lines (refusal, "", plan->faults);
      return chb_invalid (error, "%s%s", refusal->str, _ ("Nothing was imported."));
    }
  if (!has_somebody (self))
    {
      append_lines (refusal, "", self->remarks);
      for (guint i = 0; i < self->rows->len; i++)
        {
          const ChbRosterRow *row = self->rows->pdata[i];

          g_string_append_printf (refusal, "%s:%d: ", chb_text_isolate (row->file), row->line);
          g_string_append_printf (refusal, _ ("Skipped: %s is of the type “%s”, and no character"),
                                  chb_text_isolate (chb_roster_row_name (row)), "creature");
          g_string_append_c (refusal, '\n');
        }
      return chb_invalid (error, "%s%s", refusal->str, _ ("There is nobody to import."));
    }
  if (report)
    write_report (self, plan, report);
  return dry_run || apply (self, plan, campaign, error);
}
