#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-roster-choices.h"
#include "io/import/chb-roster-private.h"

static void add_line (GPtrArray *lines, const char *file, int line, const char *format, va_list args)
    G_GNUC_PRINTF (4, 0);

static void
add_line (GPtrArray *lines, const char *file, int line, const char *format, va_list args)
{
  g_autofree char *message = g_strdup_vprintf (format, args);

  g_ptr_array_add (lines, line > 0 ? g_strdup_printf ("%s:%d: %s", chb_text_isolate (file), line, message)
                                   : g_strdup_printf ("%s: %s", chb_text_isolate (file), message));
}

static void
free_actor (ChbRosterActor *actor)
{
  g_array_unref (actor->gear);
  g_array_unref (actor->wounds);
  g_ptr_array_unref (actor->conversions);
  g_free (actor);
}

static void
clear_row (ChbRosterRow *row)
{
  g_clear_pointer (&row->actor, free_actor);
  g_clear_pointer (&row->skills, g_array_unref);
}

static void
free_row (gpointer row)
{
  clear_row (row);
  g_free (row);
}

static void
free_table (gpointer table)
{
  g_array_unref (((ChbRosterTable *) table)->headings);
  g_free (table);
}

static void
free_book (gpointer book)
{
  g_ptr_array_unref (((ChbRosterBook *) book)->sheets);
  g_free (book);
}

ChbRoster *
chb_roster_new (void)
{
  ChbRoster *self = g_new0 (ChbRoster, 1);

  self->rows = g_ptr_array_new_with_free_func (free_row);
  self->remarks = g_ptr_array_new_with_free_func (g_free);
  self->faults = g_ptr_array_new_with_free_func (g_free);
  self->tables = g_ptr_array_new_with_free_func (free_table);
  self->books = g_ptr_array_new_with_free_func (free_book);
  self->choices = g_ptr_array_new_with_free_func (g_free);
  self->layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  self->strings = g_string_chunk_new (4096);
  self->actors = g_hash_table_new (g_str_hash, g_str_equal);
  self->names = g_hash_table_new (g_str_hash, g_str_equal);
  self->paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->known_skills = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
chb_roster_free (ChbRoster *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->remarks);
  g_ptr_array_unref (self->faults);
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->books);
  g_ptr_array_unref (self->choices);
  g_ptr_array_unref (self->layouts);
  g_string_chunk_free (self->strings);
  g_hash_table_unref (self->actors);
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->paths);
  g_clear_pointer (&self->wanted_actors, g_hash_table_unref);
  g_hash_table_unref (self->known_skills);
  g_free (self);
}

ChbRosterActor *
chb_roster_actor_new (void)
{
  ChbRosterActor *actor = g_new0 (ChbRosterActor, 1);

  actor->id = actor->source = actor->defaults = actor->portrait = "";
  actor->gear = g_array_new (FALSE, FALSE, sizeof (ChbRosterGear));
  actor->wounds = g_array_new (FALSE, FALSE, sizeof (ChbRosterWound));
  actor->conversions = g_ptr_array_new_with_free_func (g_free);
  return actor;
}

void
chb_roster_fault (ChbRoster *self, const char *file, int line, const char *format, ...)
{
  va_list args;

  if (self->has_given_up)
    return;
  va_start (args, format);
  add_line (self->faults, file, line, format, args);
  va_end (args);
  self->has_given_up = self->faults->len >= CHB_MOST_FAULTS;
}

void
chb_roster_remark (ChbRoster *self, const char *file, int line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (self->remarks->len < CHB_MOST_FAULTS)
    add_line (self->remarks, file, line, format, args);
  else if (self->remarks->len == CHB_MOST_FAULTS)
    g_ptr_array_add (self->remarks, g_strdup (_ ("Yet more is ignored, which is not listed")));
  va_end (args);
}

const char *
chb_roster_keep (ChbRoster *self, const char *text)
{
  return g_string_chunk_insert (self->strings, text);
}

gboolean
chb_roster_fill (ChbRoster *self, ChbRosterRow *row, ChbColumn column, const char *cell, char thousands_mark,
                 GError **error)
{
  g_autofree char *text = chb_column_tidy (column, cell);
  ChbValue value;

  if (*text == '\0' && column != CHB_COLUMN_NAME)
    return TRUE;
  if (!chb_column_parse (column, text, thousands_mark, &value, error))
    return FALSE;
  if (chb_field_is_text (chb_column_field (column)))
    value.text = chb_roster_keep (self, text);
  row->values[column] = value;
  row->given |= CHB_COLUMN_BIT (column);
  return TRUE;
}

void
chb_roster_learn_skills (ChbRoster *self, const ChbCampaign *campaign)
{
  g_autoptr (GArray) skills = chb_skills_all (campaign);

  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);
      ChbSkillInfo copy = { chb_roster_keep (self, skill->key), chb_roster_keep (self, skill->name),
                            skill->is_attribute };

      if (skill->is_fixed)
        continue;
      g_hash_table_insert (self->known_skills, chb_heading_word (skill->name),
                           g_memdup2 (&copy, sizeof copy));
      g_hash_table_insert (self->known_skills, g_strconcat (CHB_SKILL_PREFIX, skill->key, NULL),
                           g_memdup2 (&copy, sizeof copy));
      /* A stock key is its English name. */
      if (!skill->own)
        g_hash_table_insert (self->known_skills, chb_heading_word (skill->key),
                             g_memdup2 (&copy, sizeof copy));
    }
}

const ChbSkillInfo *
chb_roster_skill_for_heading (const ChbRoster *self, const char *heading)
{
  g_autofree char *word =
      g_utf8_strlen (heading, -1) > CHB_LINE_LIMIT ? g_strdup ("") : chb_heading_word (heading);

  if (g_str_has_prefix (heading, CHB_SKILL_PREFIX) && g_hash_table_contains (self->known_skills, heading))
    return g_hash_table_lookup (self->known_skills, heading);
  /* As in "Heraldry ML". */
  if (!g_hash_table_contains (self->known_skills, word) && g_str_has_suffix (word, "ml"))
    word[strlen (word) - 2] = '\0';
  return *word ? g_hash_table_lookup (self->known_skills, word) : NULL;
}

void
chb_roster_row_add_skill (ChbRosterRow *row, const ChbSkillInfo *skill)
{
  if (!row->skills)
    row->skills = g_array_new (FALSE, FALSE, sizeof (ChbSkillInfo));
  for (guint i = 0; i < row->skills->len; i++)
    {
      ChbSkillInfo *earlier = &g_array_index (row->skills, ChbSkillInfo, i);

      if (g_str_equal (earlier->key, skill->key) && earlier->is_attribute == skill->is_attribute)
        {
          earlier->level = MAX (earlier->level, skill->level);
          return;
        }
    }
  g_array_append_vals (row->skills, skill, 1);
}

static gboolean
is_newer (const ChbRosterActor *a, const ChbRosterActor *b)
{
  if (a->modified > 0 && b->modified > 0 && a->modified != b->modified)
    return a->modified > b->modified;
  return a->file_modified > b->file_modified;
}

/* Two actors whose names differ only in what was cleaned from them keep their full names. */
static void
tell_apart (ChbRoster *self, ChbRosterRow *row)
{
  ChbRosterRow *first = g_hash_table_lookup (self->names, chb_roster_row_name (row));

  if (!first)
    g_hash_table_insert (self->names, (gpointer) chb_roster_row_name (row), row);
  else if (first != row)
    {
      first->values[CHB_COLUMN_NAME].text = first->actor->full_name;
      row->values[CHB_COLUMN_NAME].text = row->actor->full_name;
    }
}

void
chb_roster_add (ChbRoster *self, ChbRosterRow *row)
{
  gboolean has_name = chb_roster_row_has (row, CHB_COLUMN_NAME);
  const char *id = row->actor ? row->actor->id : "";
  ChbRosterRow *place = *id ? g_hash_table_lookup (self->actors, id) : NULL;
  gboolean is_outdated = place && place->file != row->file && is_newer (place->actor, row->actor);

  if (has_name && !place && self->rows->len >= CHB_MAX_PEOPLE)
    {
      chb_roster_fault (self, row->file, row->line, _ ("A campaign holds at most 100,000 people"));
      self->has_given_up = TRUE;
    }
  if (is_outdated)
    chb_roster_remark (self, row->file, row->line, _ ("%s is read from %s instead"),
                       chb_text_isolate (chb_roster_row_name (row)), chb_text_isolate (place->file));
  if (!has_name || is_outdated || self->has_given_up)
    {
      clear_row (row);
      return;
    }

  if (!place)
    g_ptr_array_add (self->rows, place = g_new0 (ChbRosterRow, 1));
  else
    {
      /* A pack keeps each earlier state of an actor, which is no news to the GM. */
      if (place->file != row->file)
        chb_roster_remark (self, place->file, place->line, _ ("%s is read from %s instead"),
                           chb_text_isolate (chb_roster_row_name (place)), row->file);
      clear_row (place);
    }
  *place = *row;
  row->actor = NULL;
  row->skills = NULL;
  if (place->actor)
    tell_apart (self, place);
  if (*id)
    g_hash_table_insert (self->actors, (gpointer) id, place);
}

static gboolean
is_row (gpointer name, gpointer bearer, gpointer row)
{
  return bearer == row;
}

void
chb_roster_drop_actor (ChbRoster *self, const char *file, const char *id)
{
  ChbRosterRow *row = g_hash_table_lookup (self->actors, id);

  if (!row || row->file != file)
    return;
  row->given = 0;
  g_hash_table_foreach_remove (self->names, is_row, row);
  g_hash_table_remove (self->actors, id);
}

void
chb_roster_sweep (ChbRoster *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      ChbRosterRow *row = self->rows->pdata[i];

      if (row->given == 0)
        continue;
      self->rows->pdata[i] = self->rows->pdata[kept];
      self->rows->pdata[kept++] = row;
    }
  g_ptr_array_set_size (self->rows, (int) kept);
}

const char *
chb_roster_row_name (const ChbRosterRow *row)
{
  return row->values[CHB_COLUMN_NAME].text;
}

gboolean
chb_roster_row_is_creature (const ChbRosterRow *row)
{
  return row->actor && row->actor->horse_kind;
}

gboolean
chb_roster_row_has (const ChbRosterRow *row, ChbColumn column)
{
  return ((row->given | row->assumed) & CHB_COLUMN_BIT (column)) != 0;
}

void
chb_roster_row_give (ChbRosterRow *row, ChbColumn column, gint64 number)
{
  row->values[column].number = number;
  row->given |= CHB_COLUMN_BIT (column);
  row->assumed &= ~CHB_COLUMN_BIT (column);
}
