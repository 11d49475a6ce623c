#include "rules/tables/chb-field.h"

#include <glib/gi18n-lib.h>

#include "base/chb-date.h"
#include "base/chb-error.h"
#include "base/chb-money.h"
#include "base/chb-text.h"
#include "rules/tables/chb-result.h"

G_STATIC_ASSERT (sizeof (ChbFieldType) == sizeof (int) && sizeof (ChbId) == sizeof (int));

static void
append_and_free (GString *out, char *text)
{
  g_string_append (out, text);
  g_free (text);
}

static void
append_id (const ChbField *field, ChbId id, GString *out)
{
  if (CHB_ID_LETTER (id) != 0)
    {
      g_string_append_c (out, (char) CHB_ID_LETTER (id));
      chb_text_append_number (out, CHB_ID_SERIAL (id));
    }
  else if (id != 0)
    g_string_append (out, field->terms[id - 1].key);
}

static gboolean
parse_number (const char *text, gint64 min, gint64 max, gint64 *number, GError **error)
{
  if (g_ascii_string_to_signed (text, 10, min, max, number, NULL))
    return TRUE;
  g_autofree char *least = g_strdup_printf ("%" G_GINT64_FORMAT, min);
  g_autofree char *most = g_strdup_printf ("%" G_GINT64_FORMAT, max);
  return chb_invalid (error, _ ("“%s” is not a whole number from %s to %s"), chb_text_isolate (text), least,
                      most);
}

static gboolean
parse_weight (const ChbField *field, const char *text, gint64 *tenths, GError **error)
{
  gsize digits = strspn (text, "0123456789");
  const char *rest = text + digits;
  gboolean decimal = (*rest == '.' || *rest == ',') && g_ascii_isdigit (rest[1]) && rest[2] == '\0';

  if (digits >= 1 && digits <= 6 && (decimal || *rest == '\0'))
    {
      *tenths = 10 * g_ascii_strtoll (text, NULL, 10) + (decimal ? rest[1] - '0' : 0);
      if (*tenths >= field->min && *tenths <= field->max)
        return TRUE;
    }
  return chb_invalid (error, _ ("“%s” is not a weight from %d to %d lb, in tenths at the finest"),
                      chb_text_isolate (text), field->min / 10, field->max / 10);
}

static gboolean
parse_term (const ChbTerm *terms, const char *text, gint64 *number, GError **error)
{
  g_autofree char *keys = NULL;

  *number = chb_terms_find (terms, text);
  if (*number >= 0)
    return TRUE;
  keys = chb_terms_join_keys (terms, G_MAXUINT, ", ");
  return chb_invalid (error, _ ("“%s” is not one of: %s"), chb_text_isolate (text), keys);
}

static gboolean
parse_flags (const ChbTerm *terms, const char *text, gint64 *bits, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,", -1);

  *bits = 0;
  for (int i = 0; words[i]; i++)
    {
      gint64 bit;

      if (*words[i] == '\0')
        continue;
      if (!parse_term (terms, words[i], &bit, error))
        return FALSE;
      *bits |= CHB_BIT (bit);
    }
  return TRUE;
}

static gboolean
parse_id (const ChbField *field, const char *text, gint64 *number, GError **error)
{
  ChbId id = chb_id_parse (text);

  if (id != 0 && strchr (field->refers, CHB_ID_LETTER (id)))
    *number = id;
  else
    *number = field->terms ? chb_terms_find (field->terms, text) + 1 : 0;
  return *number != 0 || (*text == '\0' && !field->required)
         || chb_invalid (error, _ ("“%s” is not the id of something that can stand here"), text);
}

static gboolean
check_text (const ChbField *field, const char *text, GError **error)
{
  gsize length = strlen (text);

  if (field->required && text[strspn (text, " ")] == '\0')
    return chb_invalid (error, _ ("This cannot be empty"));
  if (chb_field_is_multiline (field))
    return field->type == CHB_FIELD_CODES || length <= CHB_TEXT_LIMIT
           || chb_invalid (error, _ ("The text is over the limit of 1 MB"));
  return length <= CHB_LINE_LIMIT || g_utf8_strlen (text, -1) <= CHB_LINE_LIMIT
         || chb_invalid (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
}

const ChbField *
chb_fields_find (const ChbField *fields, const char *name)
{
  for (const ChbField *field = fields; field->name; field++)
    if (field->name[0] == name[0] && strcmp (field->name, name) == 0)
      return field;
  return NULL;
}

void
chb_field_append (const ChbField *field, ChbValue value, GString *out)
{
  switch (field->type)
    {
    case CHB_FIELD_INT:
    case CHB_FIELD_SEED:
      chb_text_append_number (out, value.number);
      break;
    case CHB_FIELD_BOOL:
      g_string_append (out, value.number ? "yes" : "no");
      break;
    case CHB_FIELD_ENUM:
      g_string_append (out, field->terms[value.number].key);
      break;
    case CHB_FIELD_FLAGS:
      append_and_free (out, chb_terms_join_keys (field->terms, (guint) value.number, " "));
      break;
    case CHB_FIELD_WEIGHT:
      chb_text_append_number (out, value.number / 10);
      if (value.number % 10 != 0)
        g_string_append_printf (out, ".%d", (int) (value.number % 10));
      break;
    case CHB_FIELD_RESULT:
      append_and_free (out, chb_result_to_string ((ChbResult) value.number));
      break;
    case CHB_FIELD_DATE:
      if (value.number != 0)
        append_and_free (out, chb_date_to_string ((ChbDate) value.number));
      break;
    case CHB_FIELD_ID:
      append_id (field, (ChbId) value.number, out);
      break;
    case CHB_FIELD_MONEY:
      append_and_free (out, chb_money_to_pence (value.number));
      g_string_append_c (out, 'd');
      break;
    case CHB_FIELD_KEY:
    case CHB_FIELD_LINE:
    case CHB_FIELD_TEXT:
    case CHB_FIELD_CODES:
      g_string_append (out, value.text);
      break;
    }
}

char *
chb_field_to_string (const ChbField *field, ChbValue value)
{
  GString *out = g_string_new (NULL);

  chb_field_append (field, value, out);
  return g_string_free (out, FALSE);
}

gboolean
chb_field_parse (const ChbField *field, const char *text, ChbValue *value, GError **error)
{
  static const ChbTerm booleans[] = { { "no", NULL }, { "yes", NULL }, { NULL, NULL } };
  int number = 0;
  gboolean ok;

  switch (field->type)
    {
    case CHB_FIELD_INT:
      return parse_number (text, field->min, field->max, &value->number, error);
    case CHB_FIELD_SEED:
      return parse_number (text, 0, G_MAXINT64, &value->number, error);
    case CHB_FIELD_BOOL:
      return parse_term (booleans, text, &value->number, error);
    case CHB_FIELD_ENUM:
      return parse_term (field->terms, text, &value->number, error);
    case CHB_FIELD_FLAGS:
      return parse_flags (field->terms, text, &value->number, error);
    case CHB_FIELD_WEIGHT:
      return parse_weight (field, text, &value->number, error);
    case CHB_FIELD_ID:
      return parse_id (field, text, &value->number, error);
    case CHB_FIELD_MONEY:
      return chb_money_parse (text, &value->number, error);
    case CHB_FIELD_RESULT:
      ok = chb_result_parse (text, &number, error);
      value->number = number;
      return ok;
    case CHB_FIELD_DATE:
      ok = (*text == '\0' && !field->required)
           || (field->is_birth ? chb_birth_date_parse : chb_date_parse) (text, &number, error);
      value->number = number;
      return ok;
    case CHB_FIELD_KEY:
    case CHB_FIELD_LINE:
    case CHB_FIELD_TEXT:
    case CHB_FIELD_CODES:
      break;
    }
  value->text = text;
  return check_text (field, text, error);
}

char *
chb_id_to_string (ChbId id)
{
  return g_strdup_printf ("%c%u", CHB_ID_LETTER (id), CHB_ID_SERIAL (id));
}

ChbId
chb_id_parse (const char *text)
{
  guint serial = 0;
  const char *p = text + 1;

  if (!g_ascii_isalpha (text[0]) || *p == '0')
    return 0;
  for (; g_ascii_isdigit (*p) && serial <= CHB_LAST_SERIAL; p++)
    serial = serial * 10 + (guint) (*p - '0');
  return *p == '\0' && serial >= 1 && serial <= CHB_LAST_SERIAL ? CHB_ID (text[0], serial) : 0;
}
