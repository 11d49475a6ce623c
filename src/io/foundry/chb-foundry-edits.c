/* What a tournament changes in an actor: its skills, its coins and its wounds. */
#include <math.h>

#include "io/foundry/chb-foundry-writer.h"
#include "io/import/chb-roster-actors.h"
#include "io/import/chb-roster-skills.h"

#define PENNY_WEIGHT 0.004 /* pounds */

static void
raise_to (ChbFoundryItem *item, int level)
{
  if (level <= item->mastery || !item->data)
    return;
  item->mastery = level;
  chb_foundry_set_number (item->data, "masteryLevel", level);
}

/* The actor may have the skill without having opened it. */
static void
open_skill (ChbFoundryWriter *self, ChbFoundryActor *actor, const ChbSkillInfo *skill)
{
  g_autofree char *name = chb_foundry_skill_name (skill), *brief = chb_foundry_name_for (skill->key);

  CHB_FOREACH_ITEM (item, actor, "skill")
    if (item->data
        && (g_ascii_strcasecmp (item->name, name) == 0 || g_ascii_strcasecmp (item->name, brief) == 0))
      {
        raise_to (item, skill->level);
        return;
      }
  chb_foundry_add_his_skill (self, skill);
}

/* The best of those that were imported as the campaign's skill @key, or NULL. */
static ChbFoundryItem *
find_own_skill (ChbFoundryWriter *self, ChbFoundryActor *actor, const char *key)
{
  const ChbCampaign *campaign = chb_campaign_of (self->person);
  ChbFoundryItem *found = NULL;

  CHB_FOREACH_ITEM (item, actor, "skill")
    if (item->skill && g_strcmp0 (chb_roster_skill_key (campaign, &actor->row, item->skill), key) == 0
        && (!found || item->mastery > found->mastery))
      found = item;
  return found;
}

void
chb_foundry_write_skills (ChbFoundryWriter *self, ChbFoundryActor *actor)
{
  g_autoptr (GArray) skills = chb_skills_of (self->person, NULL);

  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);
      int fixed = chb_terms_find (chb_skills, skill->key);
      ChbFoundryItem *item;

      if (skill->is_attribute
          || (fixed >= 0 && skill->level <= actor->row.values[CHB_COLUMN_SKILLS + fixed].number))
        continue;
      item = fixed >= 0 ? actor->skills[fixed] : find_own_skill (self, actor, skill->key);
      if (item)
        raise_to (item, skill->level);
      else
        open_skill (self, actor, skill);
    }
}

/* In farthings. */
static double
worth_of (const ChbFoundryItem *coin)
{
  return chb_json_number (coin->data, "value", 0) * CHB_PENNY;
}

static double
quantity_of (const ChbFoundryItem *coin)
{
  return chb_json_number (coin->data, "quantity", 1);
}

static void
add_coins (ChbFoundryWriter *self, ChbFoundryActor *actor, const char *name, int worth, double count)
{
  double pence = (double) worth / CHB_PENNY;

  if (count < 1)
    return;
  CHB_FOREACH_ITEM (item, actor, "miscgear")
    if (chb_foundry_is_coin (item) && worth_of (item) == worth)
      {
        chb_foundry_set_number (item->data, "quantity", quantity_of (item) + count);
        return;
      }
  chb_foundry_set_number (chb_foundry_add_gear (self, "miscgear", name, PENNY_WEIGHT * pence, pence),
                          "quantity", count);
}

/* He spends his pence before he breaks a larger coin, and what he has gained is in pence. */
void
chb_foundry_write_coins (ChbFoundryWriter *self, ChbFoundryActor *actor)
{
  double left = (double) MAX (chb_knight_balance (self->person), 0), held = 0;

  CHB_FOREACH_ITEM (item, actor, "miscgear")
    held += chb_foundry_is_coin (item) ? quantity_of (item) * worth_of (item) : 0;
  if (round (held) == left)
    return;
  for (int is_small = FALSE; is_small <= TRUE; is_small++)
    CHB_FOREACH_ITEM (item, actor, "miscgear")
      if (chb_foundry_is_coin (item) && worth_of (item) > 0 && (worth_of (item) <= CHB_PENNY) == is_small)
        {
          double kept = MIN (quantity_of (item), floor (left / worth_of (item)));

          if (kept != quantity_of (item))
            chb_foundry_set_number (item->data, "quantity", kept);
          left -= kept * worth_of (item);
        }
  left = round (left);
  add_coins (self, actor, "Pence", CHB_PENNY, floor (left / CHB_PENNY));
  add_coins (self, actor, "Farthings", 1, fmod (left, CHB_PENNY));
}

static void
set_wound (json_object *data, const ChbInjury *injury)
{
  int level = chb_injury_level (injury);
  g_autofree char *severity =
      g_strdup_printf ("%c%d", g_ascii_toupper (*chb_severities[chb_foundry_severity (level)].key), level);

  if (chb_json_number (data, "injuryLevel", 0) != level)
    {
      chb_foundry_set_number (data, "injuryLevel", level);
      chb_foundry_set_text (data, "severity", severity);
    }
  if (chb_json_number (data, "healRate", -1) != injury->rate
      && (injury->rate > 0 || !chb_json_member (data, "healRate")))
    chb_foundry_set_number (data, "healRate", injury->rate);
}

/* Its cause and the GM's note stay here. */
static void
add_wound (ChbFoundryWriter *self, const ChbInjury *injury)
{
  g_autofree char *name = chb_foundry_wound_name (injury), *notes = chb_foundry_wound_notes (injury);
  g_autofree char *id = chb_actor_wound_id (injury);
  json_object *data = chb_foundry_add_item (self, "injury", name);
  json_object *items = chb_json_array (self->document, "items");

  if (chb_actor_is_id (id) && g_hash_table_add (self->ids, g_strdup (id)))
    chb_foundry_set_text (json_object_array_get_idx (items, chb_json_length (items) - 1), "_id", id);
  chb_foundry_set_text (data, "notes", notes);
  set_wound (data, injury);
}

static void
remove_item (ChbFoundryWriter *self, const ChbFoundryItem *item)
{
  json_object *items = chb_json_array (self->document, "items");

  for (gsize i = chb_json_length (items); i > 0; i--)
    if (json_object_array_get_idx (items, i - 1) == item->document)
      {
        json_object_array_del_idx (items, i - 1, 1);
        return;
      }
}

/* It comes last, since the items that it removes are gone from under @actor. */
void
chb_foundry_write_wounds (ChbFoundryWriter *self, ChbFoundryActor *actor)
{
  g_autoptr (GHashTable) items = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) healed = NULL;

  CHB_FOREACH_ITEM (item, actor, "injury")
    if (item->wound_id)
      g_hash_table_insert (items, (gpointer) item->wound_id, item);
  CHB_FOREACH_WOUND (injury, self->person)
    if (injury->points_left > 0)
      {
        g_autofree char *id = chb_actor_wound_id (injury);
        const ChbFoundryItem *item = g_hash_table_lookup (items, id);

        if (item)
          set_wound (item->data, injury);
        else
          add_wound (self, injury);
        g_hash_table_remove (items, id);
      }
  healed = g_hash_table_get_values (items);
  for (const GList *each = healed; each; each = each->next)
    remove_item (self, each->data);
}
