/* Foundry's documents, and which of them are people. */
#include "io/foundry/chb-foundry.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/import/chb-html-text.h"

#define POUNDS_TO_A_KILOGRAM 2.2046

static json_object *
object_at (json_object *array, gsize index)
{
  json_object *element = json_object_array_get_idx (array, index);

  return json_object_is_type (element, json_type_object) ? element : NULL;
}

static void
fill_text (ChbFoundryActor *self, ChbColumn column, const char *member, GString *text)
{
  g_autoptr (GError) error = NULL;

  if (!chb_roster_fill (self->roster, &self->row, column, g_strchomp (text->str), ',', &error))
    chb_foundry_fault (self, member, error->message);
}

static void
read_html (ChbFoundryActor *self, const char *member, GString *text, GString *secret)
{
  const char *html = chb_json_text (self->data, member);
  g_autoptr (GError) error = NULL;

  if (*html && !g_str_equal (html, "***INIT***") && !chb_html_append_text (html, text, secret, &error))
    chb_foundry_fault (self, member, error->message);
}

/* From a line such as "Weight: 188", or a table's row. */
static void
read_weight (ChbFoundryActor *self, const GString *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^(?:body )?weight *(?::|·)(?: |·)*(\\d{1,3})(?:\\.\\d+)? *(lbs?|pounds|kg)?\\.?$",
                   G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL, *unit = NULL;
  double pounds;

  if (!g_regex_match (regex, text->str, 0, &match))
    return;
  digits = g_match_info_fetch (match, 1);
  unit = g_match_info_fetch (match, 2);
  pounds = g_ascii_strtod (digits, NULL)
           * (unit && g_ascii_strcasecmp (unit, "kg") == 0 ? POUNDS_TO_A_KILOGRAM : 1);
  if (pounds >= 1 && pounds <= chb_column_field (CHB_COLUMN_WEIGHT)->max)
    chb_roster_row_give (&self->row, CHB_COLUMN_WEIGHT, (gint64) (pounds + 0.5));
}

/* From a line such as "Age: 20", or a table's row. What cannot be read is only prose. */
static void
read_labelled (ChbFoundryActor *self, ChbColumn column, const char *labels, const GString *text)
{
  g_autofree char *pattern =
      g_strdup_printf ("^(?:%s) *(?::|·)(?: |·)*(.{1,40}?)(?: years(?: old)?| TR)?\\.?$", labels);
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *value = NULL;

  if (chb_roster_row_has (&self->row, column) || !g_regex_match (regex, text->str, 0, &match))
    return;
  value = g_match_info_fetch (match, 1);
  chb_roster_fill (self->roster, &self->row, column, value, ',', NULL);
}

static void
read_life (ChbFoundryActor *self, const GString *text)
{
  if (text->len == 0)
    return;
  if (!chb_roster_row_has (&self->row, CHB_COLUMN_WEIGHT))
    read_weight (self, text);
  read_labelled (self, CHB_COLUMN_SEX, "sex|gender", text);
  read_labelled (self, CHB_COLUMN_AGE, "age", text);
  read_labelled (self, CHB_COLUMN_BORN, "born|birth ?day|birth ?date|date of birth", text);
}

static void
convert_notes (ChbFoundryActor *self)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GString) secret = g_string_new (NULL);
  g_autoptr (GString) made_up = g_string_new (NULL);
  /* The one that an export wrote has only figures, and is no note. */
  GString *biography = self->assumed
                               && g_str_equal (chb_json_text (self->data, "biography"),
                                               chb_json_text (self->assumed, "biography"))
                           ? made_up
                           : secret;

  read_html (self, "biography", biography, secret);
  read_html (self, "description", notes, secret);
  fill_text (self, CHB_COLUMN_NOTES, "description", notes);
  fill_text (self, CHB_COLUMN_SECRET, "biography", secret);
  chb_roster_fill (self->roster, &self->row, CHB_COLUMN_SEX, chb_json_text (self->data, "gender"), ',', NULL);
  read_life (self, notes);
  read_life (self, biography);
  if (secret->len > 0 && !chb_roster_row_is_creature (&self->row))
    chb_foundry_tell (self, _ ("The biography goes into the secret notes"));
}

/* A baron's steward is no baron. */
static ChbRank
rank_for (const char *occupation)
{
  g_auto (GStrv) words = g_strsplit (occupation + 1, " ", 3);
  gboolean is_own = words[0] && words[1] && (!*words[1] || g_str_equal (words[1], "of"));

  if (is_own && (g_str_equal (words[0], "earl") || g_str_equal (words[0], "countess")))
    return CHB_RANK_EARL;
  if (is_own && (g_str_equal (words[0], "baron") || g_str_equal (words[0], "baroness")))
    return CHB_RANK_BARON;
  return chb_foundry_says (occupation, "knight") ? CHB_RANK_LANDLESS : CHB_RANK_COMMONER;
}

static void
convert_person (ChbFoundryActor *self)
{
  g_autofree char *occupation = chb_foundry_words (chb_json_text (self->data, "occupation"));

  self->row.values[CHB_COLUMN_RANK].number = rank_for (occupation);
  self->row.values[CHB_COLUMN_KIT].number = CHB_KIT_NONE;
  self->row.assumed |= CHB_COLUMN_BIT (CHB_COLUMN_RANK) | CHB_COLUMN_BIT (CHB_COLUMN_KIT);
  chb_foundry_convert_other_figures (self);
  chb_foundry_convert_gear (self);
  chb_foundry_convert_weapons (self);
  chb_foundry_convert_wounds (self);
}

static const char *
horse_kind_of (const ChbFoundryActor *self)
{
  g_autofree char *name = chb_foundry_words (chb_roster_row_name (&self->row));
  g_autofree char *species = chb_foundry_words (chb_json_text (self->data, "species"));
  g_autofree char *words = g_strconcat (name, species, NULL);
  ChbRole role = chb_foundry_says (words, "war|warhorse|destrier|charger")         ? CHB_ROLE_WAR_HORSE
                 : chb_foundry_says (words, "pack|packhorse|baggage|sumpter|mule") ? CHB_ROLE_BAGGAGE_HORSE
                                                                                   : CHB_ROLE_RIDING_HORSE;

  return chb_tables_first_with_role (chb_stock_tables (), role)->row.key;
}

/* Export Data names a file "fvtt-Actor-wystan-orle-ID.json", to which a browser may add " (1)". A long word
 * of a name has no capital or digit within it. NULL if there is none. */
static char *
id_in_file_name (const char *file)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "[^A-Za-z0-9](?=.[a-z]*[A-Z0-9])([A-Za-z0-9]{16}) ?(\\(\\d+\\))?\\.json$", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, file, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static const char *
id_of (json_object *document, const char *file_id)
{
  const char *uuid =
      chb_json_text (chb_json_object (chb_json_object (document, "_stats"), "exportSource"), "uuid");
  const char *end = strrchr (uuid, '.') ? strrchr (uuid, '.') + 1 : uuid;

  if (*chb_json_text (document, "_id"))
    return chb_json_text (document, "_id");
  return *end || !file_id ? end : file_id;
}

/* The same from a pack as from a file. */
static void
keep_source (ChbFoundryActor *self, json_object *document)
{
  g_autofree char *source = NULL;

  if (*self->row.actor->id && !*chb_json_text (document, "_id"))
    chb_foundry_set_text (document, "_id", self->row.actor->id);
  chb_foundry_set_keys (document, FALSE);
  source = chb_foundry_source_pack (document);
  self->row.actor->source = chb_roster_keep (self->roster, source);
  if (*source == '\0')
    chb_foundry_tell (self, _ ("The actor is too large to keep: an export will make a new one"));
}

static void
read_actor (ChbRoster *roster, const char *file, int line, json_object *document, const char *file_id,
            gboolean is_creature)
{
  g_autofree char *id = chb_text_excerpt (id_of (document, file_id));
  ChbFoundryActor self = { roster, { file, line } };
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;

  if (!chb_roster_fill (roster, &self.row, CHB_COLUMN_NAME, chb_json_text (document, "name"), ',', &error))
    {
      chb_roster_fault (roster, file, line, "name: %s", error->message);
      return;
    }
  chb_foundry_actor_begin (&self, document);
  name = chb_foundry_clean_name (self.row.actor->full_name);
  self.row.values[CHB_COLUMN_NAME].text = chb_roster_keep (roster, name);
  self.row.actor->id = chb_roster_keep (roster, id);
  self.row.actor->modified = chb_json_number (chb_json_object (document, "_stats"), "modifiedTime", 0);
  self.row.actor->file_modified = roster->file_modified;
  self.row.actor->horse_kind = is_creature ? horse_kind_of (&self) : NULL;
  chb_foundry_convert_figures (&self);
  if (!is_creature)
    convert_person (&self);
  convert_notes (&self);
  if (!chb_foundry_convert_portrait (&self, chb_json_text (document, "img")))
    chb_foundry_convert_portrait (&self, chb_json_text (self.data, "bioImage"));
  if (!is_creature && roster->faults->len == 0)
    keep_source (&self, document);
  chb_foundry_actor_end (&self);
}

static void
drop_actor (ChbRoster *self, const char *file, const char *id)
{
  chb_roster_drop_actor (self, file, id);
  if (self->offered_actors)
    g_hash_table_remove (self->offered_actors, id);
}

void
chb_foundry_read_document (ChbRoster *self, const char *file, int line, json_object *document,
                           const char *file_id)
{
  g_autofree char *name = chb_text_excerpt (chb_json_text (document, "name"));
  g_autofree char *type = chb_text_excerpt (chb_json_text (document, "type"));
  gboolean is_creature = g_str_equal (type, "creature");
  json_object *actors = chb_json_array (document, "actors");

  /* A pack is a log, in which a later line replaces or deletes an earlier one. */
  if (chb_json_flag (document, "$$deleted", FALSE))
    drop_actor (self, file, chb_json_text (document, "_id"));
  /* An adventure holds its actors. */
  else if (chb_json_length (actors) > 0)
    for (gsize i = 0; i < chb_json_length (actors) && !self->has_given_up; i++)
      chb_foundry_read_document (self, file, line, object_at (actors, i), NULL);
  else if (!chb_foundry_is_chosen (self, document, id_of (document, file_id), file))
    return;
  else if (*type == '\0' || !chb_foundry_data_of (document))
    chb_roster_remark (self, file, line, _ ("Skipped: the document is no Foundry actor"));
  else if (!is_creature && !g_str_equal (type, "character"))
    chb_roster_remark (self, file, line, _ ("Skipped: %s is of the type “%s”, and no character"),
                       chb_text_isolate (name), type);
  else if (!chb_json_member (chb_json_object (chb_foundry_data_of (document), "abilities"), "strength"))
    chb_roster_remark (self, file, line, _ ("Skipped: %s is not an actor of HârnMaster 3"),
                       chb_text_isolate (name));
  else
    read_actor (self, file, line, document, file_id, is_creature);
}

void
chb_roster_read_foundry (ChbRoster *self, const char *file, const char *text)
{
  ChbJsonReader reader = CHB_JSON_READER_INIT (text);
  g_autoptr (GError) error = NULL;
  gboolean is_empty = TRUE;
  json_object *document;
  int line = 0;

  while (!self->has_given_up && (document = chb_json_read (&reader, &line, &error)))
    {
      g_autofree char *file_id = is_empty && *reader.rest == '\0' ? id_in_file_name (file) : NULL;

      chb_foundry_read_document (self, file, line, document, file_id);
      json_object_put (document);
      is_empty = FALSE;
    }
  if (error)
    chb_roster_fault (self, file, line, "%s", error->message);
  /* A world has a pack for every kind of document, whether or not it has any. */
  else if (is_empty && !g_str_has_suffix (file, ".db"))
    chb_roster_fault (self, file, 0, _ ("There is nobody in it"));
  else if (is_empty)
    chb_roster_remark (self, file, 0, _ ("There is nobody in it"));
  chb_roster_sweep (self);
}
