#include <glib/gi18n-lib.h>

#include "io/chb-roster.h"
#include "model/chb-change.h"
#include "play/chb-edits.h"
#include "play/chb-generator.h"
#include "play/chb-trade.h"
#include "rules/chb-error.h"
#include "rules/chb-text.h"

static gboolean
has (const ChbRosterRow *row, ChbColumn column)
{
  return (row->given & CHB_BIT (column)) != 0;
}

static int
number_or (const ChbRosterRow *row, ChbColumn column, int otherwise)
{
  return has (row, column) ? (int) row->values[column].number : otherwise;
}

static guint
generated_columns (void)
{
  return CHB_BIT (CHB_COLUMN_WEIGHT) | CHB_BIT (CHB_COLUMN_KIT) | CHB_BIT (CHB_COLUMN_PURSE)
         | (CHB_BIT (CHB_N_COLUMNS) - CHB_BIT (CHB_COLUMN_ATTRIBUTES));
}

static void
report_assumed (const ChbRosterRow *row, GString *report)
{
  g_autoptr (GString) columns = g_string_new (NULL);

  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if ((generated_columns () & CHB_BIT (column)) && !has (row, column))
      g_string_append_printf (columns, "%s%s", columns->len ? ", " : "", chb_column_field (column)->name);
  if (!has (row, CHB_COLUMN_RANK))
    g_string_append_printf (report, "  %s\n", _ ("No rank is given: taken as a landless knight"));
  if (columns->len > 0)
    {
      g_autofree char *line = g_strdup_printf (_ ("Generated: %s"), columns->str);

      g_string_append_printf (report, "  %s\n", line);
    }
}

static ChbKnight *
add_person (const ChbRosterRow *row, ChbCampaign *campaign, GError **error)
{
  ChbSketch sketch;

  chb_sketch_init (&sketch, row->values[CHB_COLUMN_NAME].text,
                   (ChbRank) number_or (row, CHB_COLUMN_RANK, CHB_RANK_LANDLESS));
  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    sketch.attribute[i] = number_or (row, CHB_COLUMN_ATTRIBUTES + i, CHB_UNKNOWN);
  for (int i = 0; i < CHB_N_SKILLS; i++)
    sketch.skill[i] = number_or (row, CHB_COLUMN_SKILLS + i, CHB_UNKNOWN);
  sketch.weight = number_or (row, CHB_COLUMN_WEIGHT, CHB_UNKNOWN);
  sketch.kit = number_or (row, CHB_COLUMN_KIT, CHB_UNKNOWN);
  if (has (row, CHB_COLUMN_PURSE))
    sketch.purse = row->values[CHB_COLUMN_PURSE].number;
  return chb_generate_person (campaign, &sketch, error);
}

/* A known person keeps his money. His gear changes only if the row names another kit than he last had. */
static void
update_person (const ChbRosterRow *row, ChbKnight *person, GString *report)
{
  if (has (row, CHB_COLUMN_KIT) && row->values[CHB_COLUMN_KIT].number != person->kit)
    chb_equip (person, (ChbKit) row->values[CHB_COLUMN_KIT].number);
  if (has (row, CHB_COLUMN_PURSE) && row->values[CHB_COLUMN_PURSE].number != chb_knight_balance (person))
    g_string_append_printf (
        report, "  %s\n",
        _ ("The purse is ignored: the journal keeps the money of someone who is already here"));
  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if (has (row, column) && column == CHB_COLUMN_ALIAS)
      chb_edit (person, chb_column_field (column), row->values[column].text, NULL);
    else if (has (row, column) && column != CHB_COLUMN_PURSE)
      chb_set_field (person, chb_column_field (column), row->values[column]);
}

static gboolean
refuse_faults (const GPtrArray *faults, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    g_string_append_printf (all, "%s\n", (const char *) faults->pdata[i]);
  return chb_invalid (error, "%s%s", all->str, _ ("Nothing was imported."));
}

gboolean
chb_roster_import (const ChbRoster *self, ChbCampaign *campaign, gboolean dry_run, GString *report,
                   GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Import"));
  g_autoptr (GHashTable) known = chb_knights_by_name (campaign);

  guint last_new = 0;

  if (self->faults->len > 0)
    return refuse_faults (self->faults, error);
  for (guint i = 0; i < self->remarks->len; i++)
    g_string_append_printf (report, "%s\n", (const char *) self->remarks->pdata[i]);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const ChbRosterRow *row = &g_array_index (self->rows, ChbRosterRow, i);
      g_autofree char *key = chb_text_name_key (row->values[CHB_COLUMN_NAME].text);
      ChbKnight *person = g_hash_table_lookup (known, key);

      g_string_append_printf (report, person ? _ ("Updated: %s") : _ ("New: %s"),
                              row->values[CHB_COLUMN_NAME].text);
      g_string_append_c (report, '\n');
      if (!person)
        {
          person = add_person (row, campaign, error);
          if (!person)
            return FALSE;
          /* A table leaves out the same for everyone, and once is enough to say so. */
          if (row->given == last_new && (~row->given & (CHB_BIT (CHB_COLUMN_RANK) | generated_columns ())))
            g_string_append_printf (report, "  %s\n", _ ("Generated: as above"));
          else
            report_assumed (row, report);
          last_new = row->given;
        }
      update_person (row, person, report);
    }
  return dry_run || chb_change_commit (change);
}
