#include "model/records/chb-effect.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-store-private.h"

static const char targets[] = { CHB_KIND_ARMOUR, CHB_KIND_ENTRANT, CHB_KIND_HORSE,  CHB_KIND_ITEM,
                                CHB_KIND_KNIGHT, CHB_KIND_EVENT,   CHB_KIND_WEAPON, CHB_KIND_DEBT,
                                CHB_KIND_RANSOM, CHB_KIND_FIEF,    CHB_KIND_HOUSE,  0 };

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_BOUT, CHB_KIND_DEED),
  { CHB_FIELD (ChbEffect, target, "target", ID, NULL), .refers = targets, .required = TRUE },
  { CHB_FIELD (ChbEffect, field, "field", KEY, NULL), .required = TRUE },
  { CHB_FIELD (ChbEffect, from, "from", KEY, NULL) },
  { CHB_FIELD (ChbEffect, to, "to", KEY, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbEffect, chb_effect, .element = "effect")

static void
add (gconstpointer cause, const ChbStep *step)
{
  g_autofree char *from = chb_field_to_string (step->field, step->old);
  g_autofree char *to = chb_field_to_string (step->field, step->new);
  ChbEffect *self = CHB_ADD (ChbEffect, chb_campaign_of (cause), cause);

  CHB_SET (self, target, step->id);
  CHB_SET_TEXT (self, field, step->field->name);
  CHB_SET_TEXT (self, from, from);
  CHB_SET_TEXT (self, to, to);
}

void
chb_effect_set (const ChbBout *cause, gpointer record, const ChbField *field, gint64 value)
{
  ChbValue old = chb_field_get (field, record);

  chb_set_field (record, field, (ChbValue){ .number = value });
  if (cause && !chb_field_equal (field, old, chb_field_get (field, record)))
    add (cause, &(ChbStep){ CHB_STEP_SET, chb_id (record), field, old, chb_field_get (field, record) });
}

void
chb_effects_commit (ChbChange *change, gconstpointer cause)
{
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);
  guint n_steps = cause ? chb_change_count_steps (change) : 0;

  for (guint i = 0; i < n_steps; i++)
    {
      ChbStep step = chb_change_get_step (change, i);

      if (step.op == CHB_STEP_ADD)
        g_hash_table_add (added, GUINT_TO_POINTER (step.id));
      else if (step.op == CHB_STEP_SET && strchr (targets, CHB_ID_LETTER (step.id))
               && !g_hash_table_contains (added, GUINT_TO_POINTER (step.id)))
        add (cause, &step);
    }
  chb_change_commit (change);
}

const ChbField *
chb_effect_read (const ChbEffect *self, ChbValue *from, ChbValue *to, GError **error)
{
  const ChbField *field = chb_fields_find (
      chb_record_info (chb_campaign_find (chb_campaign_of (self), self->target))->fields, self->field);

  if (!field || (chb_field_is_text (field) && CHB_ID_LETTER (self->record.parent) == CHB_KIND_BOUT))
    {
      chb_invalid (error, _ ("A bout cannot change “%s”"), self->field);
      return NULL;
    }
  return chb_field_parse (field, self->from, from, error) && chb_field_parse (field, self->to, to, error)
             ? field
             : NULL;
}

void
chb_effect_revert (const ChbEffect *self)
{
  gpointer target = chb_campaign_find (chb_campaign_of (self), self->target);
  ChbValue from, to, now;
  const ChbField *field = chb_effect_read (self, &from, &to, NULL);

  g_return_if_fail (field != NULL);

  now = chb_field_get (field, target);
  if (field->type == CHB_FIELD_INT)
    chb_set_field (target, field, (ChbValue){ .number = now.number + from.number - to.number });
  else if (chb_field_equal (field, now, to)
           && (field->type != CHB_FIELD_ID || CHB_ID_LETTER (from.number) == 0
               || chb_campaign_find (chb_campaign_of (self), (ChbId) from.number)))
    chb_set_field (target, field, from);
}

static gboolean
is_a_death (const ChbEffect *effect)
{
  return g_str_equal (effect->field, "state") || g_str_equal (effect->field, "dead");
}

gboolean
chb_effects_killed (const ChbBout *bout, gconstpointer victim)
{
  CHB_FOREACH_OF (ChbEffect, effect, bout)
    if (effect->target == chb_id (victim) && is_a_death (effect))
      return TRUE;
  return FALSE;
}

void
chb_effects_forget (const ChbBout *bout)
{
  for (ChbEffect *effect = CHB_FIRST_OF (ChbEffect, bout), *next; effect; effect = next)
    {
      next = chb_record_next_referrer (bout, chb_id (effect));
      if (!is_a_death (effect) && !g_str_equal (effect->field, "renown"))
        chb_remove (effect);
    }
}
