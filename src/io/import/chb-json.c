/* json-glib 1.6 recurses without limit, aborts on half of a surrogate pair, and needs fifty times a
 * document's size. So each document is measured and mended before json-glib sees it. */
#include "io/import/chb-json.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-error.h"
#include "rules/tables/chb-field.h"

#define MOST_VALUES 1000000
#define ESCAPE_LENGTH 6

static void
skip_between_documents (ChbJsonReader *self)
{
  for (;; self->rest++)
    if (*self->rest == '\n')
      self->line++;
    else if (*self->rest == '[' && !self->in_array)
      self->in_array = TRUE;
    else if (*self->rest == ']' && self->in_array)
      self->in_array = FALSE;
    else if (!g_ascii_isspace (*self->rest) && !(*self->rest == ',' && self->in_array))
      return;
}

/* Of an escape such as \u00e2; -1 if @text begins with none. */
static int
code_of (const char *text)
{
  int code = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return -1;
      code = 16 * code + g_ascii_xdigit_value (text[i]);
    }
  return code;
}

/* JavaScript cuts an emoji in half when it shortens a text. FALSE if the escape is not JSON's. */
static gboolean
copy_escape (ChbJsonReader *self, GString *out)
{
  int code = code_of (self->rest);
  int length = code < 0 ? 2 : ESCAPE_LENGTH;

  if (code < 0 && (self->rest[1] == '\0' || !strchr ("\"\\/bfnrt", self->rest[1])))
    return FALSE;
  if (code >> 10 == 0xD800 >> 10 && code_of (self->rest + length) >> 10 == 0xDC00 >> 10)
    length *= 2;
  if (length == ESCAPE_LENGTH && (code == 0 || code >> 11 == 0xD800 >> 11))
    g_string_append (out, "\uFFFD");
  else
    g_string_append_len (out, self->rest, length);
  self->rest += length;
  return TRUE;
}

static gboolean
copy_string (ChbJsonReader *self, GString *out, GError **error)
{
  g_string_append_c (out, *self->rest++);
  for (;;)
    {
      gsize plain = strcspn (self->rest, "\"\\\n");

      g_string_append_len (out, self->rest, (gssize) plain);
      self->rest += plain;
      if (*self->rest == '\0' || (*self->rest == '\\' && self->rest[1] == '\0'))
        return chb_invalid (error, _ ("The JSON is cut short"));
      if (*self->rest == '"')
        break;
      if (*self->rest == '\n')
        return chb_invalid (error, _ ("The JSON is malformed: %s"), _ ("a string is not closed on its line"));
      if (!copy_escape (self, out))
        return chb_invalid (error, _ ("The JSON is malformed: %s"), _ ("a backslash begins no escape"));
    }
  g_string_append_c (out, *self->rest++);
  return TRUE;
}

static gboolean
copy_document (ChbJsonReader *self, GString *out, GError **error)
{
  int outside = self->in_array ? 1 : 0, depth = outside, values = 0;

  do
    {
      char c = *self->rest;

      if (c == '"' && !copy_string (self, out, error))
        return FALSE;
      if (c == '"')
        continue;
      if (c == '\0')
        return chb_invalid (error, _ ("The JSON is cut short"));
      /* json-glib would take these for strings and comments, and so see other brackets than are counted here.
       */
      if (!g_ascii_isalnum (c) && !strchr ("{}[],:+-. \t\n", c))
        return chb_invalid (error, _ ("The JSON is malformed: %s"),
                            _ ("there is a comment or a stray mark outside the double quotation marks"));
      depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
      values += strchr (",{[", c) ? 1 : 0;
      if (depth > CHB_DEEPEST_NESTING)
        return chb_invalid (error, _ ("The nesting is over the limit of 64 levels"));
      if (values > MOST_VALUES)
        return chb_invalid (error, _ ("The document is over the limit of 1,000,000 values"));
      self->line += c == '\n' ? 1 : 0;
      g_string_append_c (out, *self->rest++);
    }
  while (depth > outside);
  return TRUE;
}

static void
on_error (JsonParser *parser, gpointer error, int *line)
{
  *line += (int) MAX (json_parser_get_current_line (parser), 1) - 1;
}

static JsonObject *
parse (const GString *document, int *line, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) failure = NULL;
  g_autofree char *cause = NULL;
  const char *after_place;

  g_signal_connect (parser, "error", G_CALLBACK (on_error), line);
  if (json_parser_load_from_data (parser, document->str, (gssize) document->len, &failure))
    return json_node_dup_object (json_parser_get_root (parser));

  /* Its message begins with a place within the document, and may end with any amount of that. */
  after_place = failure ? strstr (failure->message, ": ") : NULL;
  cause = g_utf8_make_valid (after_place ? after_place + 2 : "?",
                             after_place ? (gssize) strnlen (after_place + 2, CHB_LINE_LIMIT) : -1);
  chb_invalid (error, _ ("The JSON is malformed: %s"), cause);
  return NULL;
}

JsonObject *
chb_json_read (ChbJsonReader *self, int *line, GError **error)
{
  g_autoptr (GString) document = g_string_new (NULL);

  skip_between_documents (self);
  *line = self->line;
  if (*self->rest == '\0')
    {
      if (self->in_array)
        chb_invalid (error, _ ("The JSON is cut short"));
      return NULL;
    }
  if (*self->rest != '{')
    chb_invalid (error, _ ("This is no Foundry document, which is JSON that begins with “{”"));
  else if (copy_document (self, document, error))
    return parse (document, line, error);
  *line = self->line;
  return NULL;
}

JsonNode *
chb_json_member (JsonObject *object, const char *name)
{
  JsonNode *node = object ? json_object_get_member (object, name) : NULL;

  return node && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

JsonObject *
chb_json_object (JsonObject *object, const char *name)
{
  JsonNode *node = chb_json_member (object, name);

  return node && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
chb_json_array (JsonObject *object, const char *name)
{
  JsonNode *node = chb_json_member (object, name);

  return node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

const char *
chb_json_text (JsonObject *object, const char *name)
{
  JsonNode *node = chb_json_member (object, name);

  return node && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
}

gboolean
chb_json_flag (JsonObject *object, const char *name, gboolean otherwise)
{
  JsonNode *node = chb_json_member (object, name);

  return node && json_node_get_value_type (node) == G_TYPE_BOOLEAN ? json_node_get_boolean (node) : otherwise;
}

double
chb_json_number (JsonObject *object, const char *name, double otherwise)
{
  JsonNode *node = chb_json_member (object, name);
  GType type = node ? json_node_get_value_type (node) : G_TYPE_NONE;
  const char *text = chb_json_text (object, name);
  double number;
  char *end;

  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    return json_node_get_double (node);
  if (node && type != G_TYPE_STRING)
    return (double) NAN;
  if (text[strspn (text, " ")] == '\0')
    return otherwise;
  number = g_ascii_strtod (text, &end);
  return end[strspn (end, " ")] == '\0' ? number : (double) NAN;
}
