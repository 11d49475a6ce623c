#include "io/foundry/chb-foundry-writer.h"

#include "io/import/chb-roster-actors.h"

static const char *const skill_names[CHB_N_SKILLS] = {
  [CHB_SKILL_LANCE] = "Lance (Polearm)",
  [CHB_SKILL_BROADSWORD] = "Broadsword (Sword)",
  [CHB_SKILL_MACE] = "Mace (Club)",
  [CHB_SKILL_LONGBOW] = "Longbow (Bow)",
};

char *
chb_foundry_skill_name (const ChbSkillInfo *skill)
{
  int fixed = chb_terms_find (chb_skills, skill->key);

  if (fixed >= 0 && skill_names[fixed])
    return g_strdup (skill_names[fixed]);
  return skill->own ? g_strdup (skill->name) : chb_foundry_name_for (skill->key);
}

/* The same from one export to the next. */
static void
give_id (ChbFoundryWriter *self, json_object *item)
{
  for (int n = 0;; n++)
    {
      g_autofree char *id = chb_actor_make_id ("%s %s %s %d", chb_json_text (self->document, "_id"),
                                               chb_json_text (item, "type"), chb_json_text (item, "name"), n);

      if (g_hash_table_add (self->ids, g_strdup (id)))
        {
          chb_foundry_set_text (item, "_id", id);
          return;
        }
    }
}

json_object *
chb_foundry_add_item (ChbFoundryWriter *self, const char *type, const char *name)
{
  json_object *item = json_object_new_object ();
  /* In the layout of the actor, which Foundry then migrates as a whole. */
  const char *member = chb_json_object (self->document, "system") ? "system" : "data";

  chb_foundry_set_text (item, "name", name);
  chb_foundry_set_text (item, "type", type);
  give_id (self, item);
  chb_foundry_set_text (item, "img", "icons/svg/item-bag.svg");
  json_object_object_add (item, "effects", json_object_new_array ());
  chb_foundry_set_object (item, "flags");
  json_object_array_add (chb_json_array (self->document, "items"), item);
  return chb_foundry_set_object (item, member);
}

json_object *
chb_foundry_add_gear (ChbFoundryWriter *self, const char *type, const char *name, double weight, double value)
{
  json_object *data = chb_foundry_add_item (self, type, name);

  chb_foundry_set_number (data, "quantity", 1);
  chb_foundry_set_number (data, "value", value);
  chb_foundry_set_number (data, "weight", weight);
  json_object_object_add (data, "isCarried", json_object_new_boolean (TRUE));
  json_object_object_add (data, "isEquipped", json_object_new_boolean (TRUE));
  chb_foundry_set_text (data, "container", "on-person");
  return data;
}

void
chb_foundry_add_skill (ChbFoundryWriter *self, const char *name, const char *type, int mastery)
{
  json_object *data = chb_foundry_add_item (self, "skill", name);

  chb_foundry_set_text (data, "type", type);
  chb_foundry_set_number (data, "masteryLevel", mastery);
}

void
chb_foundry_add_his_skill (ChbFoundryWriter *self, const ChbSkillInfo *skill)
{
  g_autofree char *name = chb_foundry_skill_name (skill);
  int fixed = chb_terms_find (chb_skills, skill->key);
  const char *type = !skill->is_physical || fixed == CHB_SKILL_PHYSICIAN ? "Craft"
                     : skill->own || fixed == CHB_SKILL_THROWING         ? "Physical"
                                                                         : "Combat";

  chb_foundry_add_skill (self, name, fixed == CHB_SKILL_INITIATIVE ? "Combat" : type,
                         chb_skill_level (self->person, skill->key));
}

static void
name_items (ChbFoundryWriter *self)
{
  json_object *items = chb_json_array (self->document, "items");

  for (gsize i = 0; i < chb_json_length (items); i++)
    g_hash_table_add (self->ids, g_strdup (chb_json_text (json_object_array_get_idx (items, i), "_id")));
  for (gsize i = 0; i < chb_json_length (items); i++)
    {
      json_object *item = json_object_array_get_idx (items, i);

      if (json_object_is_type (item, json_type_object) && !*chb_json_text (item, "_id"))
        give_id (self, item);
    }
}

json_object *
chb_foundry_write_actor (const ChbKnight *person, gboolean *is_new)
{
  json_object *source = chb_foundry_source_unpack (person->actor_source);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChbFoundryWriter self = { person, source ? source : json_object_new_object (), ids };
  g_autofree char *id = chb_actor_id_for (person);
  g_autoptr (ChbRoster) scratch = chb_roster_new ();
  ChbFoundryActor actor = { scratch, { "" } };

  if (!*chb_json_text (self.document, "_id"))
    chb_foundry_set_text (self.document, "_id", id);
  if (!chb_json_array (self.document, "items"))
    json_object_object_add (self.document, "items", json_object_new_array ());
  if (!source)
    chb_foundry_write_stranger (&self);

  /* Reading it as an import does tells which item each of his figures came from. */
  actor.row.values[CHB_COLUMN_NAME].text = person->name;
  chb_foundry_actor_begin (&actor, self.document);
  chb_foundry_convert_figures (&actor);
  chb_foundry_convert_other_figures (&actor);
  chb_foundry_convert_wounds (&actor);
  name_items (&self);
  chb_foundry_write_skills (&self, &actor);
  chb_foundry_write_coins (&self, &actor);
  chb_foundry_write_wounds (&self, &actor);
  chb_foundry_actor_end (&actor);
  if (is_new)
    *is_new = !source;
  return self.document;
}

/* Foundry stamps a document whenever it is exported or packed. */
static gboolean
is_alike (json_object *first, json_object *second)
{
  if (!first || !second)
    return FALSE;
  json_object_object_del (first, "_stats");
  json_object_object_del (second, "_stats");
  return json_object_equal (first, second);
}

ChbActorNews
chb_foundry_compare (const char *source, const ChbKnight *person)
{
  g_autoptr (json_object) now = chb_foundry_source_unpack (source);
  g_autoptr (json_object) before = chb_foundry_source_unpack (person->actor_source);
  g_autoptr (json_object) exported = NULL;

  if (is_alike (now, before))
    return CHB_ACTOR_IS_AS_IMPORTED;
  exported = chb_foundry_write_actor (person, NULL);
  return is_alike (now, exported) ? CHB_ACTOR_IS_AS_EXPORTED : CHB_ACTOR_HAS_CHANGED;
}
