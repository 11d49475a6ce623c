#include "io/chb-json.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-error.h"

/* json-c sets no limit on memory, so it is given a piece at a time, and the values are counted. */
#define PIECE_SIZE 4096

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

/* Moves past @length bytes. Returns the most values that can begin in them. */
static int
advance (ChbJsonReader *self, gsize length)
{
  int values = 0;

  for (; length > 0; length--, self->rest++)
    {
      self->line += *self->rest == '\n' ? 1 : 0;
      values += *self->rest == ',' || *self->rest == '{' || *self->rest == '[' ? 1 : 0;
    }
  return values;
}

static gboolean
is_ascii (char byte)
{
  return (guchar) byte < 0x80;
}

/* A piece is all ASCII, or has none. */
static int
measure_piece (const char *text)
{
  int length = 1;

  while (length < PIECE_SIZE && text[length] && is_ascii (text[length]) == is_ascii (text[0]))
    length++;
  return length;
}

static json_object *
parse (ChbJsonReader *self, GError **error)
{
  /* json-c counts the innermost value as a level. */
  json_tokener *tokener = json_tokener_new_ex (CHB_DEEPEST_NESTING + (self->in_array ? 0 : 1));
  enum json_tokener_error status = json_tokener_continue;
  g_autoptr (json_object) document = NULL;
  int values = 0;

  while (status == json_tokener_continue && *self->rest && values <= CHB_MOST_JSON_VALUES)
    {
      /* When it is strict, json-c 0.18 takes any byte beyond ASCII for a control character. */
      json_tokener_set_flags (
          tokener, is_ascii (*self->rest) ? JSON_TOKENER_STRICT | JSON_TOKENER_ALLOW_TRAILING_CHARS : 0);
      document = json_tokener_parse_ex (tokener, self->rest, measure_piece (self->rest));
      status = json_tokener_get_error (tokener);
      values += advance (self, json_tokener_get_parse_end (tokener));
    }
  json_tokener_free (tokener);

  if (values > CHB_MOST_JSON_VALUES)
    chb_invalid (error, _ ("The document is over the limit of 1,000,000 values"));
  else if (status == json_tokener_error_depth)
    chb_invalid (error, _ ("The nesting is over the limit of 64 levels"));
  else if (status == json_tokener_continue)
    chb_invalid (error, _ ("The JSON is cut short"));
  else if (status != json_tokener_success)
    chb_invalid (error, _ ("The JSON is malformed: %s"), json_tokener_error_desc (status));
  else
    return g_steal_pointer (&document);
  return NULL;
}

json_object *
chb_json_read (ChbJsonReader *self, int *line, GError **error)
{
  json_object *document = NULL;

  skip_between_documents (self);
  *line = self->line;
  if (*self->rest == '{')
    document = parse (self, error);
  else if (*self->rest != '\0')
    chb_invalid (error, _ ("This is no Foundry document, which is JSON that begins with “{”"));
  else if (self->in_array)
    chb_invalid (error, _ ("The JSON is cut short"));
  if (document)
    skip_between_documents (self);
  else
    *line = self->line;
  return document;
}

json_object *
chb_json_member (json_object *object, const char *name)
{
  return json_object_object_get (object, name);
}

static json_object *
member_of_type (json_object *object, const char *name, json_type type)
{
  json_object *member = chb_json_member (object, name);

  return json_object_is_type (member, type) ? member : NULL;
}

json_object *
chb_json_object (json_object *object, const char *name)
{
  return member_of_type (object, name, json_type_object);
}

json_object *
chb_json_array (json_object *object, const char *name)
{
  return member_of_type (object, name, json_type_array);
}

gsize
chb_json_length (json_object *array)
{
  return array ? json_object_array_length (array) : 0;
}

const char *
chb_json_as_text (json_object *value)
{
  int length = json_object_get_string_len (value);

  /* An escaped NUL would end the text early. */
  if (length > 0 && memchr (json_object_get_string (value), '\0', (gsize) length))
    {
      g_autofree char *whole = g_utf8_make_valid (json_object_get_string (value), length);

      json_object_set_string (value, whole);
    }
  return length > 0 ? json_object_get_string (value) : "";
}

const char *
chb_json_text (json_object *object, const char *name)
{
  return chb_json_as_text (chb_json_member (object, name));
}

gboolean
chb_json_flag (json_object *object, const char *name, gboolean otherwise)
{
  json_object *member = member_of_type (object, name, json_type_boolean);

  return member ? json_object_get_boolean (member) : otherwise;
}

double
chb_json_number (json_object *object, const char *name, double otherwise)
{
  json_object *member = chb_json_member (object, name);
  const char *text = chb_json_as_text (member);
  double number;
  char *end;

  if (json_object_is_type (member, json_type_int) || json_object_is_type (member, json_type_double))
    return json_object_get_double (member);
  if (member && !json_object_is_type (member, json_type_string))
    return (double) NAN;
  if (text[strspn (text, " ")] == '\0')
    return otherwise;
  number = g_ascii_strtod (text, &end);
  return end[strspn (end, " ")] == '\0' ? number : (double) NAN;
}

const char *
chb_json_to_string (json_object *value)
{
  return json_object_to_json_string_ext (value, JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE);
}
