#include "model/store/chb-store-private.h"

G_DEFINE_ABSTRACT_TYPE (ChbRecord, chb_record, G_TYPE_OBJECT)

static GParamSpec *
describe_property (const ChbField *field)
{
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  if (chb_field_is_text (field))
    return g_param_spec_string (field->name, NULL, NULL, "", flags);
  if (field->type == CHB_FIELD_BOOL)
    return g_param_spec_boolean (field->name, NULL, NULL, field->initial, flags);
  return g_param_spec_int64 (field->name, NULL, NULL, G_MININT64, G_MAXINT64, field->initial, flags);
}

static void
chb_record_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const ChbField *field = &chb_record_info (object)->fields[id - 1];
  ChbValue held = chb_field_get (field, object);

  if (chb_field_is_text (field))
    g_value_set_string (value, held.text);
  else if (field->type == CHB_FIELD_BOOL)
    g_value_set_boolean (value, held.number != 0);
  else
    g_value_set_int64 (value, held.number);
}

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
chb_record_class_describe (ChbRecordClass *klass, const ChbRecordInfo *info)
{
  guint count = 0;

  while (info->fields[count].name)
    count++;
  g_assert (count <= 64); /* the width of "unannounced" */
  klass->info = info;
  klass->properties = g_new0 (GParamSpec *, count + 1);
  for (guint i = 0; i < count; i++)
    klass->properties[i + 1] = describe_property (&info->fields[i]);
  G_OBJECT_CLASS (klass)->get_property = chb_record_get_property;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), count + 1, klass->properties);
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
  chb_value_clear (field, &old);
}

void
chb_record_announce (ChbRecord *self)
{
  const ChbRecordClass *klass = (const ChbRecordClass *) G_OBJECT_GET_CLASS (self);
  guint64 fields = self->unannounced;

  self->unannounced = 0;
  for (int i = 1; fields != 0 && self->campaign; i++, fields >>= 1)
    if (fields & 1)
      g_object_notify_by_pspec (G_OBJECT (self), klass->properties[i]);
}

gpointer
chb_parent (gconstpointer record)
{
  return chb_campaign_find (chb_campaign_of (record), ((const ChbRecord *) record)->parent);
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
