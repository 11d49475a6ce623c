#include "model/store/chb-record-private.h"

G_DEFINE_ABSTRACT_TYPE (ChbRecord, chb_record, G_TYPE_OBJECT)

static void
chb_record_dispose (GObject *object)
{
  if (chb_record_info (object)->dispose)
    chb_record_info (object)->dispose (CHB_RECORD (object));
  G_OBJECT_CLASS (chb_record_parent_class)->dispose (object);
}

static void
chb_record_finalize (GObject *object)
{
  ChbRecord *self = CHB_RECORD (object);

  for (const ChbField *field = chb_record_info (self)->fields; field->name; field++)
    if (chb_field_is_text (field))
      chb_record_store (self, field, chb_field_initial (field));
  g_free (self->referrers);
  G_OBJECT_CLASS (chb_record_parent_class)->finalize (object);
}

static void
chb_record_class_init (ChbRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chb_record_dispose;
  G_OBJECT_CLASS (klass)->finalize = chb_record_finalize;
}

static void
chb_record_init (ChbRecord *self)
{
}

void
chb_record_reset (ChbRecord *self, const ChbRecordInfo *info)
{
  for (const ChbField *field = info->fields; field->name; field++)
    chb_field_put (field, self, chb_field_initial (field));
}

/* Empty text is never allocated. */
ChbValue
chb_value_copy (const ChbField *field, ChbValue value)
{
  if (chb_field_is_text (field))
    value.text = *value.text ? g_strdup (value.text) : "";
  return value;
}

void
chb_value_clear (const ChbField *field, ChbValue *value)
{
  if (chb_field_is_text (field) && *value->text)
    g_free ((char *) value->text);
  *value = chb_field_initial (field);
}

void
chb_record_store (ChbRecord *self, const ChbField *field, ChbValue value)
{
  ChbValue old = chb_field_get (field, self);

  chb_field_put (field, self, chb_value_copy (field, value));
  if (chb_field_is_text (field))
    chb_value_clear (field, &old);
}

const ChbField *
chb_record_field (gconstpointer record, gconstpointer member)
{
  gsize offset = (gsize) ((const char *) member - (const char *) record);
  const ChbField *field = chb_record_info (record)->fields;

  while (field->name && field->offset != offset)
    field++;
  g_assert (field->name != NULL);
  return field;
}
