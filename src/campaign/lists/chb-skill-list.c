/* A row for each skill that anyone has. */
#include "campaign/lists/chb-lists.h"
#include "play/chb-skills.h"

typedef struct
{
  ChbId person;
  const char *key, *name;
  int level;
} Row;

CHB_NUMBER_CELL (person, const Row *row, row->person)
CHB_TEXT_CELL (name, const Row *row, g_strdup (row->name))
CHB_NUMBER_CELL (level, const Row *row, row->level)
CHB_TEXT_CELL (key, const Row *row, g_strdup (row->key))

static GPtrArray *
gather (const ChbCampaign *campaign, gboolean attributes)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);

  CHB_FOREACH (ChbKnight, each, campaign)
    {
      g_autoptr (GArray) skills = chb_skills_of (each, NULL);

      for (guint i = 0; i < skills->len; i++)
        {
          const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);
          Row row = { chb_id (each), skill->key, skill->name, skill->level };

          if (skill->is_attribute == attributes)
            g_ptr_array_add (rows, g_memdup2 (&row, sizeof row));
        }
    }
  return rows;
}

static GPtrArray *
gather_skills (const ChbCampaign *campaign)
{
  return gather (campaign, FALSE);
}

static GPtrArray *
gather_attributes (const ChbCampaign *campaign)
{
  return gather (campaign, TRUE);
}

static const ChbListColumn columns[] = {
  { .key = "person", person, CHB_FIELD_ID, chb_accounts },
  { .text = name, "skill" },
  { .text = name, "attribute" },
  { .key = "level", level },
  { .text = key, "key" },
  { 0 },
};

const ChbList chb_skill_list = { .columns = columns, gather_skills };
const ChbList chb_attribute_list = { .columns = columns, gather_attributes };
