#include "io/campaign/chb-rules-file.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "campaign/chb-house-rules.h"
#include "io/chb-file-replace.h"
#include "model/store/chb-change.h"
#include "model/store/chb-house-rule.h"
#include "model/store/chb-kinds.h"
#include "play/people/chb-skill-edits.h"

#define ROOT "chelebin-rules"
#define VERSION 1
#define LARGEST_FILE ((gsize) 4 << 20)
#define MOST_ABILITIES 1000
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* It is filled through a record's fields, but is no record. */
typedef struct
{
  ChbAbility ability;
  int line;
} Ability;

typedef struct
{
  GArray *abilities;
  GArray *rules, *rule_lines;
  GStringChunk *texts;
  gboolean has_root;
  int line; /* of the fault; 0 if it has none */
} Reader;

static void
write_records (const ChbCampaign *campaign, ChbKind kind, GString *out)
{
  for (gpointer record = chb_campaign_next (campaign, CHB_ID (kind, 0)); record;
       record = chb_campaign_next (campaign, chb_id (record)))
    {
      g_string_append_printf (out, "  <%s", chb_record_info (record)->element);
      for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
        {
          g_autofree char *text = chb_field_to_string (field, chb_field_get (field, record));
          g_autofree char *attribute = g_markup_printf_escaped (" %s=\"%s\"", field->name, text);

          if (field->required
              || !chb_field_equal (field, chb_field_get (field, record), chb_field_initial (field)))
            g_string_append (out, attribute);
        }
      g_string_append (out, "/>\n");
    }
}

static gboolean
read_fields (Reader *self, ChbKind kind, gpointer base, const char **names, const char **values,
             GError **error)
{
  const ChbRecordInfo *info = chb_kind_info (kind);

  for (const ChbField *field = info->fields; field->name; field++)
    {
      if (field->required && !g_strv_contains (names, field->name))
        return chb_invalid (error, _ ("<%s> lacks “%s”"), info->element, field->name);
      chb_field_put (field, base, chb_field_initial (field));
    }
  for (int i = 0; names[i]; i++)
    {
      const ChbField *field = chb_fields_find (info->fields, names[i]);
      g_autofree char *text = chb_text_tidy (values[i]);
      ChbValue value;

      if (!field)
        return chb_invalid (error, _ ("<%s> cannot have the attribute “%s”"), info->element, names[i]);
      if (g_strv_contains (names + i + 1, names[i]))
        return chb_invalid (error, _ ("“%s” is given twice"), names[i]);
      if (!chb_field_parse (field, g_string_chunk_insert (self->texts, text), &value, error))
        {
          g_prefix_error (error, "%s: ", field->name);
          return FALSE;
        }
      chb_field_put (field, base, value);
    }
  return TRUE;
}

static gboolean
read_root (Reader *self, const char *element, const char **names, const char **values, GError **error)
{
  guint64 version;

  if (self->has_root)
    return chb_invalid (error, _ ("The element <%s> does not belong here"), element);
  if (!g_str_equal (element, ROOT))
    return chb_invalid (error, _ ("This is not a file of house rules: it begins with <%s>"), element);
  if (g_strcmp0 (names[0], "version") != 0
      || !g_ascii_string_to_unsigned (values[0], 10, 1, G_MAXUINT64, &version, NULL))
    return chb_invalid (error, _ ("<%s> lacks “%s”"), element, "version");
  self->has_root = TRUE;
  return version <= VERSION
         || chb_invalid (error, _ ("A newer Chelebin wrote these rules, and this one cannot read them"));
}

static gboolean
read_ability (Reader *self, const char **names, const char **values, GError **error)
{
  Ability read = { .ability.key = "", .line = self->line };

  if (self->abilities->len >= MOST_ABILITIES)
    return chb_invalid (error, _ ("A file of house rules holds at most 1,000 skills"));
  if (!read_fields (self, CHB_KIND_ABILITY, &read.ability, names, values, error))
    return FALSE;
  for (guint i = 0; i < self->abilities->len; i++)
    if (g_str_equal (g_array_index (self->abilities, Ability, i).ability.key, read.ability.key))
      return chb_invalid (error, _ ("The skill “%s” is given twice"), read.ability.key);
  g_array_append_val (self->abilities, read);
  return TRUE;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names, const char **values,
          gpointer data, GError **error)
{
  Reader *self = data;
  guint depth = g_slist_length ((GSList *) g_markup_parse_context_get_element_stack (context));
  ChbHouseRule rule = { 0 };

  if (depth == 1)
    read_root (self, element, names, values, error);
  else if (depth == 2 && g_str_equal (element, chb_kind_info (CHB_KIND_ABILITY)->element))
    read_ability (self, names, values, error);
  else if (depth > 2 || !g_str_equal (element, chb_kind_info (CHB_KIND_HOUSE_RULE)->element))
    chb_invalid (error, _ ("The element <%s> does not belong here"), element);
  else if (read_fields (self, CHB_KIND_HOUSE_RULE, &rule, names, values, error))
    {
      chb_rule_texts_add (self->rules, rule.cell, rule.value);
      g_array_append_val (self->rule_lines, self->line);
    }
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  if (strspn (text, " \t\r\n") < length)
    chb_invalid (error, _ ("There is text where only elements belong"));
}

/* A line at a time, since GMarkup's own count is one ahead at the end of a line. */
static gboolean
feed (Reader *self, GMarkupParseContext *context, const char *text, GError **error)
{
  for (gsize length; *text; text += length)
    {
      length = strcspn (text, "\n");
      length += text[length] ? 1 : 0;
      self->line++;
      if (!g_markup_parse_context_parse (context, text, (gssize) length, error))
        return FALSE;
    }
  return (self->has_root && g_markup_parse_context_end_parse (context, NULL))
         || chb_invalid (error, _ ("The file is cut short: it ends before the rules do"));
}

static gboolean
parse (Reader *self, GBytes *bytes, GError **error)
{
  static const GMarkupParser callbacks = { .start_element = on_start, .text = on_text };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&callbacks, 0, self, NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;
  g_autoptr (GError) fault = NULL;

  if (size == 0)
    return chb_invalid (error, _ ("The file is empty"));
  if (!g_utf8_validate_len (data, size, NULL))
    return chb_invalid (error, _ ("This is not a file of house rules: it is not text in UTF-8"));
  text = g_strndup (data, size);
  if (feed (self, context, g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text,
            &fault))
    return TRUE;
  if (fault->domain != G_MARKUP_ERROR)
    return chb_invalid (error, "%s", fault->message);
  return self->has_root ? chb_invalid (error, _ ("The XML is malformed: %s"), fault->message)
                        : chb_invalid (error, _ ("This is not a file of house rules: it is not XML"));
}

/* Skills rest on attributes, which therefore come first. */
static gboolean
define_abilities (Reader *self, ChbCampaign *campaign, GError **error)
{
  for (int is_attribute = TRUE; is_attribute >= FALSE; is_attribute--)
    for (guint i = 0; i < self->abilities->len; i++)
      {
        const ChbAbility *read = &g_array_index (self->abilities, Ability, i).ability;
        ChbSkillInfo design = { .key = read->key,
                                .name = read->name,
                                .is_attribute = read->is_attribute,
                                .is_physical = read->is_physical,
                                .is_common = read->is_common,
                                .base = { read->base[0], read->base[1], read->base[2] },
                                .multiple = read->multiple };

        self->line = g_array_index (self->abilities, Ability, i).line;
        if (read->is_attribute == is_attribute && !chb_skill_define (campaign, &design, error))
          return FALSE;
      }
  return TRUE;
}

static gboolean
adopt (Reader *self, ChbCampaign *campaign, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Import House Rules"));
  int culprit;

  if (!define_abilities (self, campaign, error))
    return FALSE;
  if (chb_set_house_rules (campaign, self->rules, &culprit, error))
    return chb_change_commit (change);
  self->line = culprit < 0 ? 0 : g_array_index (self->rule_lines, int, culprit);
  return FALSE;
}

static char *
sum_up (const Reader *self)
{
  g_autoptr (GString) parts = g_string_new (NULL);
  guint figures = 0, rows = 0, skills = self->abilities->len;

  for (guint i = 0; i < self->rules->len; i++)
    {
      figures += chb_rule_is_own (g_array_index (self->rules, ChbRuleText, i).cell) ? 0 : 1;
      rows += chb_rule_makes_row (g_array_index (self->rules, ChbRuleText, i).cell) ? 1 : 0;
    }
  if (figures > 0)
    g_string_printf (parts, ngettext ("%u changed figure", "%u changed figures", figures), figures);
  if (rows > 0)
    g_string_append_printf (chb_text_separate (parts, ", "),
                            ngettext ("%u row of the catalogue", "%u rows of the catalogue", rows), rows);
  if (skills > 0)
    g_string_append_printf (chb_text_separate (parts, ", "),
                            ngettext ("%u skill or attribute", "%u skills and attributes", skills), skills);
  return parts->len > 0 ? g_strdup_printf (_ ("House rules imported: %s"), parts->str)
                        : g_strdup (_ ("The file has no house rules in it"));
}

static gboolean
begins_with_tag (const char *path, const char *tag)
{
  g_autoptr (GInputStream) stream = NULL;
  char head[256] = "";

  /* What is read from a pipe cannot be read again. */
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    stream = chb_file_open (path, CHB_ANY_SIZE, NULL);
  return stream && g_input_stream_read_all (stream, head, sizeof head - 1, NULL, NULL, NULL)
         && strstr (head, tag);
}

GBytes *
chb_rules_write (const ChbCampaign *campaign)
{
  GString *out = g_string_new (NULL);

  g_string_printf (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" ROOT " version=\"%d\">\n", VERSION);
  write_records (campaign, CHB_KIND_ABILITY, out);
  write_records (campaign, CHB_KIND_HOUSE_RULE, out);
  return g_string_free_to_bytes (g_string_append (out, "</" ROOT ">\n"));
}

gboolean
chb_rules_export (const ChbCampaign *campaign, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = chb_rules_write (campaign);
  g_autofree char *name = chb_path_describe_last (path);

  if (begins_with_tag (path, "<campaign"))
    return chb_refuse (error, _ ("%s is a campaign. Give the rules a file of their own."), name);
  return chb_file_replace (path, bytes, error);
}

gboolean
chb_is_rules_file (const char *path)
{
  g_auto (GStrv) suffixes = g_strsplit (CHB_RULES_SUFFIXES, " ", -1);
  const char *dot = strrchr (path, '.');

  return (dot && g_strv_contains ((const char *const *) suffixes, dot + 1)
          && !g_file_test (path, G_FILE_TEST_IS_DIR))
         || begins_with_tag (path, "<" ROOT);
}

char *
chb_rules_import_bytes (ChbCampaign *campaign, GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (GArray) abilities = g_array_new (FALSE, FALSE, sizeof (Ability));
  g_autoptr (GArray) rules = chb_rule_texts_new ();
  g_autoptr (GArray) rule_lines = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GStringChunk) texts = g_string_chunk_new (1024);
  Reader self = { abilities, rules, rule_lines, texts };

  if (parse (&self, bytes, error) && adopt (&self, campaign, error))
    return sum_up (&self);
  if (self.line > 0)
    g_prefix_error (error, "%s:%d: ", name, self.line);
  else
    g_prefix_error (error, "%s: ", name);
  return NULL;
}

char *
chb_rules_import (ChbCampaign *campaign, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = chb_file_read (path, LARGEST_FILE, error);
  g_autofree char *name = chb_path_describe_last (path);

  return bytes ? chb_rules_import_bytes (campaign, bytes, name, error) : NULL;
}
