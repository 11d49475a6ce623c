/* A person as an actor. Foundry's names are English in every language, and so are those written here. */
#pragma once

#include "io/foundry/chb-foundry.h"

typedef struct
{
  const ChbKnight *person;
  json_object *document;
  GHashTable *ids; /* of its items */
} ChbFoundryWriter;

/* The actor as it was imported, or else a new one, with his wounds, improved skills and coins. It has no
 * keys. @is_new, which may be NULL, gets which. */
json_object *chb_foundry_write_actor (const ChbKnight *person, gboolean *is_new);

/* Appends an item, and returns its data. */
json_object *chb_foundry_add_item (ChbFoundryWriter *self, const char *type, const char *name);
/* The same for something that he carries. @weight is in pounds and @value in pence. */
json_object *chb_foundry_add_gear (ChbFoundryWriter *self, const char *type, const char *name, double weight,
                                   double value);
void chb_foundry_add_skill (ChbFoundryWriter *self, const char *name, const char *type, int mastery);
/* The same for one of the campaign's, at his level. */
void chb_foundry_add_his_skill (ChbFoundryWriter *self, const ChbSkillInfo *skill);
char *chb_foundry_skill_name (const ChbSkillInfo *skill);

/* Fills an empty document with all that a new actor has but wounds, coins and the GM's own skills. */
void chb_foundry_write_stranger (ChbFoundryWriter *self);
/* These edit the document that @actor was read from. */
void chb_foundry_write_skills (ChbFoundryWriter *self, ChbFoundryActor *actor);
void chb_foundry_write_coins (ChbFoundryWriter *self, ChbFoundryActor *actor);
void chb_foundry_write_wounds (ChbFoundryWriter *self, ChbFoundryActor *actor);
