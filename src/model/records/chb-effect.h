/* What its parent did to one field of another record, kept so that it can be taken back. The parent is a
 * bout, or the deed of an estate. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/store/chb-change.h"

CHB_DECLARE_RECORD (ChbEffect, chb_effect, EFFECT)

struct _ChbEffect
{
  ChbRecord record;

  ChbId target;
  const char *field;
  const char *from, *to;
};

/* Sets the field, and records that @cause did. With a NULL @cause it only sets. */
void chb_effect_set (const ChbBout *cause, gpointer record, const ChbField *field, gint64 value);
/* Commits a change, and records that @cause, which may be NULL, did all that it has done to the people,
 * houses, fiefs, possessions, debts and ransoms that there were before it. */
void chb_effects_commit (ChbChange *change, gconstpointer cause);
/* A number moves back by what it moved. Anything else goes back unless it has been changed since. */
void chb_effect_revert (const ChbEffect *self);
/* NULL if a file has spoilt it. */
const ChbField *chb_effect_read (const ChbEffect *self, ChbValue *from, ChbValue *to, GError **error);

/* Whether the bout killed that person or horse, which may be NULL. */
gboolean chb_effects_killed (const ChbBout *bout, gconstpointer victim);

/* For a bout that can no longer be taken back. Its deaths and its renown stay, since reports tell of them. */
void chb_effects_forget (const ChbBout *bout);

#define CHB_CAUSE(cause, record, member, value)                                                              \
  chb_effect_set ((cause), (record), chb_record_field ((record), &(record)->member), (value))
