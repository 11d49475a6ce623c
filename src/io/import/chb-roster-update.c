#include "io/import/chb-roster-update.h"

#include "base/chb-text.h"
#include "io/import/chb-roster-actors.h"
#include "io/import/chb-roster-gear.h"
#include "io/import/chb-roster-horse.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-skills.h"
#include "io/import/chb-roster-wounds.h"
#include "play/realm/chb-realm.h"

/* Of the seven. So many do not agree by chance. */
#define TELLING_ATTRIBUTES 5

static gboolean
is_given (const ChbRosterRow *row, ChbColumn column)
{
  return (row->given & CHB_COLUMN_BIT (column)) != 0;
}

/* A roster cannot keep the spaces around a line, so they are no difference. */
static gboolean
differs (ChbColumn column, ChbValue value, const ChbKnight *person)
{
  const ChbField *field = chb_column_field (column);
  ChbValue held = chb_column_value (column, person);
  g_autofree char *tidy = NULL;

  if (column == CHB_COLUMN_LIEGE)
    return !chb_roster_text_means (value.text, chb_liege_of (person));
  if (column == CHB_COLUMN_HORSE)
    return !chb_roster_has_horse (person, value.text);
  if (column == CHB_COLUMN_HOUSE)
    return g_ascii_strcasecmp (chb_roster_house_name (value.text), chb_roster_house_name (held.text)) != 0;
  if (chb_field_is_text (field) && !chb_field_is_multiline (field) && !g_str_equal (held.text, value.text))
    held.text = tidy = chb_text_tidy (held.text);
  return !chb_field_equal (field, held, value);
}

static const char *
text_of (const ChbRosterRow *row, ChbColumn column)
{
  return is_given (row, column) ? row->values[column].text : "";
}

static json_object *
levels_to_json (const ChbRosterRow *row)
{
  json_object *levels = json_object_new_object ();

  for (guint i = 0; row->skills && i < row->skills->len; i++)
    json_object_object_add (levels, g_array_index (row->skills, ChbSkillInfo, i).key,
                            json_object_new_int (g_array_index (row->skills, ChbSkillInfo, i).level));
  return levels;
}

static char *
digest_of (const char *portrait)
{
  return *portrait ? g_compute_checksum_for_string (G_CHECKSUM_MD5, portrait, -1) : g_strdup ("");
}

static json_object *
make_record (const ChbRosterRow *row, json_object *last)
{
  static const ChbColumn texts[] = { CHB_COLUMN_NAME, CHB_COLUMN_NOTES, CHB_COLUMN_SECRET };
  static const ChbColumn optional[] = { CHB_COLUMN_WEIGHT, CHB_COLUMN_SEX, CHB_COLUMN_AGE, CHB_COLUMN_BORN };
  g_autofree char *portrait = digest_of (row->actor->portrait);
  json_object *record = json_object_new_object ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    json_object_object_add (record, chb_column_field (texts[i])->name,
                            json_object_new_string (text_of (row, texts[i])));
  for (ChbColumn column = CHB_COLUMN_ATTRIBUTES; column < CHB_N_COLUMNS; column++)
    json_object_object_add (record, chb_column_field (column)->name,
                            json_object_new_int64 (row->values[column].number));
  for (gsize i = 0; i < G_N_ELEMENTS (optional); i++)
    if (is_given (row, optional[i]))
      json_object_object_add (record, chb_column_field (optional[i])->name,
                              json_object_new_int64 (row->values[optional[i]].number));
  json_object_object_add (record, "levels", levels_to_json (row));
  /* A picture that is not found this time has not changed. */
  json_object_object_add (record, "portrait",
                          json_object_new_string (*portrait ? portrait : chb_json_text (last, "portrait")));
  json_object_object_add (record, "gear", chb_gear_to_json (row->actor));
  json_object_object_add (record, "wounds", chb_wounds_to_json (row->actor));
  return record;
}

/* NULL if he has none that can be read. */
static json_object *
read_record (const ChbKnight *person)
{
  ChbJsonReader reader = CHB_JSON_READER_INIT (person->last_import);
  int line;

  return chb_json_read (&reader, &line, NULL);
}

/* In a file of format 1, someone from Export Data has no actor's id. */
static gboolean
came_from_foundry (const ChbRosterRow *row, const ChbKnight *person)
{
  int agreeing = 0;

  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    agreeing += row->values[CHB_COLUMN_ATTRIBUTES + i].number == person->attribute[i] ? 1 : 0;
  return *person->actor_id || agreeing >= TELLING_ATTRIBUTES;
}

/* The set of them, without the empty one. */
static GHashTable *
lines_of (const char *text)
{
  g_autofree char **lines = g_strsplit (text, "\n", -1);
  GHashTable *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **line = lines; *line; line++)
    g_hash_table_add (set, *line);
  g_hash_table_remove (set, "");
  return set;
}

/* Takes from @held the lines of @withdrawn that @now lacks. The lines of @now that are neither in @held nor
 * in
 * @seen take the place of the first of those, or else go last. */
static char *
merge_lines (const char *held, const char *withdrawn, const char *seen, const char *now)
{
  g_autoptr (GHashTable) in_held = lines_of (held);
  g_autoptr (GHashTable) in_withdrawn = lines_of (withdrawn);
  g_autoptr (GHashTable) in_seen = lines_of (seen);
  g_autoptr (GHashTable) in_now = lines_of (now);
  g_auto (GStrv) held_lines = g_strsplit (held, "\n", -1);
  g_auto (GStrv) new_lines = g_strsplit (now, "\n", -1);
  g_autoptr (GString) added = g_string_new (NULL);
  GString *out = g_string_new (NULL);

  for (char **line = new_lines; *line; line++)
    if (**line && !g_hash_table_contains (in_held, *line) && !g_hash_table_contains (in_seen, *line))
      g_string_append_c (g_string_append (added, *line), '\n');
  for (char **line = held_lines; *line; line++)
    if (g_hash_table_contains (in_withdrawn, *line) && !g_hash_table_contains (in_now, *line))
      {
        g_string_append (out, added->str);
        g_string_truncate (added, 0);
      }
    else
      g_string_append_c (g_string_append (out, *line), '\n');
  g_string_append (out, added->str);
  return g_string_free (g_string_truncate (out, out->len > 0 ? out->len - 1 : 0), FALSE);
}

static char *
merge_text (const ChbRosterRow *row, const ChbKnight *person, json_object *last, ChbColumn column)
{
  const ChbField *field = chb_column_field (column);
  const char *held = chb_field_get (field, person).text, *before = chb_json_text (last, field->name);
  const char *now = text_of (row, column);

  /* Without a record, what either side keeps secret may once have been public, and must not be so again. */
  if (!last && column == CHB_COLUMN_NOTES && (*held || *person->secret))
    return merge_lines (held, text_of (row, CHB_COLUMN_SECRET), person->secret, now);
  return g_str_equal (held, before) ? g_strdup (now) : merge_lines (held, before, before, now);
}

/* A figure that has been improved here does not fall. Without a record, any may have been. */
static gint64
merge_figure (gint64 held, double before, gint64 now)
{
  if ((double) now == before)
    return held;
  return (double) held > before ? MAX (held, now) : now;
}

/* What an actor did not say before has not changed. */
static gboolean
has_changed (const ChbRosterRow *row, json_object *last, ChbColumn column)
{
  double now = (double) row->values[column].number;

  return is_given (row, column) && chb_json_number (last, chb_column_field (column)->name, now) != now;
}

/* The value that the row asks for. An age is taken as a date of birth. */
static ChbValue
value_in (const ChbRosterRow *row, const ChbKnight *person, ChbColumn column)
{
  if (column == CHB_COLUMN_BORN)
    return (ChbValue){ .number = chb_roster_row_birth (row, chb_campaign_of (person), person->born) };
  return column == CHB_COLUMN_TITLE ? (ChbValue){ .text = chb_roster_row_title (row, person) }
                                    : row->values[column];
}

static ChbValue
merge (const ChbRosterUpdate *self, const ChbRosterRow *row, const ChbKnight *person, json_object *last,
       ChbColumn column)
{
  const ChbField *field = chb_column_field (column);
  ChbValue value = value_in (row, person, column);

  if (column == CHB_COLUMN_NOTES || column == CHB_COLUMN_SECRET)
    value.text = column == CHB_COLUMN_NOTES ? self->notes : self->secret;
  else if (column == CHB_COLUMN_NAME
           && (g_str_equal (value.text, chb_json_text (last, field->name))
               || (row->actor->is_from_here && g_str_equal (value.text, person->alias))))
    value.text = person->name;
  else if (column == CHB_COLUMN_WEIGHT
           && (self->lacks_record || chb_json_number (last, "weight", -1) == (double) value.number))
    value.number = person->weight;
  else if (column == CHB_COLUMN_SEX && chb_json_number (last, "sex", -1) == (double) value.number)
    value.number = person->sex;
  else if (column == CHB_COLUMN_BORN && person->born && !has_changed (row, last, CHB_COLUMN_BORN)
           && !has_changed (row, last, CHB_COLUMN_AGE))
    value.number = person->born;
  else if (column >= CHB_COLUMN_ATTRIBUTES && (last || self->lacks_record))
    value.number = merge_figure (chb_field_get (field, person).number,
                                 chb_json_number (last, field->name, -1), value.number);
  return value;
}

static void
compare_gear (ChbRosterUpdate *self, const ChbKnight *person, json_object *last)
{
  json_object *now = chb_json_array (self->record, "gear");
  json_object *before =
      self->lacks_record || !chb_gear_follows_actor (person) ? now : chb_json_array (last, "gear");

  self->gear_gained = chb_gear_subtract (now, before);
  self->gear_lost = chb_gear_subtract (before, now);
}

static void
compare_level (ChbRosterUpdate *self, const ChbSkillInfo *skill, const ChbKnight *person, json_object *last)
{
  ChbLevelUpdate level = { skill, CHB_LEVEL_IS_REFUSED, 0, skill->level };
  ChbSkillInfo found;

  if (chb_roster_skill_match (chb_campaign_of (person), skill, &found))
    {
      const ChbMastery *mastery = found.key ? chb_skill_mastery (person, found.key) : NULL;

      level.from = mastery ? mastery->level : 0;
      if (last || self->lacks_record)
        level.to = (int) merge_figure (
            level.from, chb_json_number (chb_json_object (last, "levels"), skill->key, -1), skill->level);
      level.fate = level.to == level.from ? CHB_LEVEL_IS_KEPT : CHB_LEVEL_CHANGES;
    }
  if (level.from != skill->level)
    g_array_append_val (self->levels, level);
}

/* One that the GM has chosen, or taken away, stays so. */
static gboolean
takes_portrait (const ChbRosterUpdate *self, const ChbKnight *person, json_object *last)
{
  const char *before = chb_json_text (last, "portrait");
  g_autofree char *held = digest_of (person->portrait);

  return !g_str_equal (before, chb_json_text (self->record, "portrait")) && g_str_equal (before, held);
}

/* Only an id renames someone. Without one, a row can change no more than the case of his name. */
static gboolean
keeps_name (const ChbRosterRow *row, const ChbKnight *person)
{
  g_autofree char *given = NULL, *held = NULL;

  if (row->same_as == chb_id (person))
    return TRUE;
  if (row->actor || row->id == chb_id (person) || g_str_equal (chb_roster_row_name (row), person->name))
    return FALSE;
  given = chb_text_name_key (chb_roster_row_name (row));
  held = chb_text_name_key (person->name);
  return !g_str_equal (given, held);
}

ChbRosterUpdate *
chb_roster_update_new (const ChbRosterRow *row, const ChbKnight *person, gboolean is_new)
{
  ChbRosterUpdate *self = g_new0 (ChbRosterUpdate, 1);
  g_autoptr (json_object) last = row->actor ? read_record (person) : NULL;
  ChbColumnSet columns = row->given & ~(CHB_COLUMN_BIT (CHB_COLUMN_PURSE) | CHB_COLUMN_BIT (CHB_COLUMN_AGE));
  ChbActorNews news = row->actor && !is_new ? chb_actor_news (row->actor, person) : CHB_ACTOR_HAS_CHANGED;

  self->levels = g_array_new (FALSE, FALSE, sizeof (ChbLevelUpdate));
  if (news == CHB_ACTOR_IS_AS_EXPORTED)
    return self;
  if (is_given (row, CHB_COLUMN_AGE))
    columns |= CHB_COLUMN_BIT (CHB_COLUMN_BORN);
  if (keeps_name (row, person))
    columns &= ~CHB_COLUMN_BIT (CHB_COLUMN_NAME);
  if (!chb_roster_row_names_liege (row, person) || chb_roster_row_keeps_liege (row, person))
    columns &= ~CHB_COLUMN_BIT (CHB_COLUMN_LIEGE);
  if (row->actor)
    {
      self->record = make_record (row, last);
      self->lacks_record = !is_new && !last && came_from_foundry (row, person);
      self->notes = merge_text (row, person, last, CHB_COLUMN_NOTES);
      self->secret = merge_text (row, person, last, CHB_COLUMN_SECRET);
      columns |= CHB_COLUMN_BIT (CHB_COLUMN_NOTES) | CHB_COLUMN_BIT (CHB_COLUMN_SECRET);
      compare_gear (self, person, last);
      self->takes_portrait = takes_portrait (self, person, last);
      self->wounds = chb_wounds_compare (row->actor, person, chb_json_object (last, "wounds"),
                                         is_new || row->actor->is_from_here);
      self->source = news == CHB_ACTOR_HAS_CHANGED ? row->actor->source : NULL;
    }
  for (guint i = 0; row->skills && i < row->skills->len; i++)
    compare_level (self, &g_array_index (row->skills, ChbSkillInfo, i), person, last);
  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    {
      if (!(columns & CHB_COLUMN_BIT (column)))
        continue;
      self->values[column] =
          row->actor ? merge (self, row, person, last, column) : value_in (row, person, column);
      if (differs (column, self->values[column], person))
        self->changes |= CHB_COLUMN_BIT (column);
      else if (row->actor && is_given (row, column)
               && differs (column, value_in (row, person, column), person))
        self->kept |= CHB_COLUMN_BIT (column);
    }
  return self;
}

void
chb_roster_update_free (ChbRosterUpdate *self)
{
  json_object_put (self->record);
  json_object_put (self->gear_gained);
  json_object_put (self->gear_lost);
  g_array_unref (self->levels);
  g_clear_pointer (&self->wounds, g_array_unref);
  g_free (self->notes);
  g_free (self->secret);
  g_free (self);
}

ChbValue
chb_roster_update_value (const ChbRosterUpdate *self, const ChbKnight *person, ChbColumn column)
{
  return self->changes & CHB_COLUMN_BIT (column) ? self->values[column] : chb_column_value (column, person);
}

gboolean
chb_roster_update_changes_him (const ChbRosterUpdate *self)
{
  for (guint i = 0; i < self->levels->len; i++)
    if (g_array_index (self->levels, ChbLevelUpdate, i).fate == CHB_LEVEL_CHANGES)
      return TRUE;
  return self->changes != 0 || self->takes_portrait || (self->wounds && self->wounds->len > 0);
}

gboolean
chb_roster_update_renews_record (const ChbRosterUpdate *self, const ChbKnight *person)
{
  return self->source
         || (self->record && !g_str_equal (chb_json_to_string (self->record), person->last_import));
}
