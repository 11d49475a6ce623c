#include "model/records/chb-former.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "model/store/chb-kinds.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_KNIGHT, CHB_KIND_DEBT, CHB_KIND_INJURY, CHB_KIND_RANSOM, CHB_KIND_ABILITY,
                    CHB_KIND_MASTERY, CHB_KIND_HOUSE, CHB_KIND_FIEF),
  { CHB_FIELD (ChbFormer, closing, "closing", INT, NULL), .min = 1, .max = CHB_LAST_SERIAL, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbFormer, field, "field", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbFormer, value, "value", TEXT, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbFormer, chb_former, .element = "former")

/* The first that was made since the tournament closed. */
static const ChbFormer *
find (gconstpointer record, const ChbField *field, const ChbTournament *closed)
{
  if (closed && field->is_kept)
    CHB_FOREACH_OF (ChbFormer, former, record)
      if (former->closing >= closed->closing && g_str_equal (former->field, field->name))
        return former;
  return NULL;
}

void
chb_former_add (gconstpointer record, const ChbField *field, ChbValue value, const ChbTournament *closed)
{
  g_autofree char *text = NULL;
  ChbFormer *self;

  if (!closed || !chb_existed_at (record, closed) || find (record, field, closed))
    return;
  text = chb_field_to_string (field, value);
  self = CHB_ADD (ChbFormer, chb_campaign_of (record), record);
  CHB_SET (self, closing, closed->closing);
  CHB_SET_TEXT (self, field, field->name);
  CHB_SET_TEXT (self, value, text);
}

void
chb_keep_former_value (gconstpointer record, const ChbField *field)
{
  chb_former_add (record, field, chb_field_get (field, record),
                  chb_tournament_last_closed (chb_campaign_of (record)));
}

const ChbField *
chb_former_read (const ChbFormer *self, ChbValue *value, GError **error)
{
  const ChbField *field = chb_fields_find (chb_record_info (chb_parent (self))->fields, self->field);

  if (!field || !field->is_kept)
    {
      chb_invalid (error, _ ("No former value is kept for “%s”"), self->field);
      return NULL;
    }
  return chb_field_parse (field, self->value, value, error) ? field : NULL;
}

ChbValue
chb_value_as_of (gconstpointer record, const ChbField *field, const ChbTournament *closed)
{
  const ChbFormer *former = find (record, field, closed);
  ChbValue value;

  return former && chb_former_read (former, &value, NULL) ? value : chb_field_get (field, record);
}

gpointer
chb_record_as_of (gconstpointer record, const ChbTournament *closed)
{
  GTypeQuery type;
  gpointer copy;

  g_type_query (G_OBJECT_TYPE (record), &type);
  copy = g_memdup2 (record, type.instance_size);
  if (closed && CHB_FIRST_OF (ChbFormer, record))
    for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
      chb_field_put (field, copy, chb_value_as_of (record, field, closed));
  return copy;
}
