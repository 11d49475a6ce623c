#include "app/rules/chb-cell-field.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-editor.h"
#include "play/chb-skills.h"

static void
add_term (GArray *terms, const char *key, const char *label)
{
  g_array_append_vals (terms, &(ChbTerm){ key, label }, 1);
}

static void
add_materials (const ChbCampaign *campaign, GArray *terms)
{
  for (const struct ChbMaterialRow *material = chb_campaign_tables (campaign)->materials; *material->row.key;
       material++)
    add_term (terms, material->row.key, material->row.name);
}

static void
add_skills (const ChbCampaign *campaign, GArray *terms)
{
  g_autoptr (GArray) skills = chb_skills_all (campaign);

  for (guint i = 0; i < skills->len; i++)
    if (!g_array_index (skills, ChbSkillInfo, i).is_attribute)
      add_term (terms, g_array_index (skills, ChbSkillInfo, i).key,
                g_array_index (skills, ChbSkillInfo, i).name);
}

ChbField *
chb_cell_field_new (const ChbCampaign *campaign, const ChbTableSpec *table, const ChbField *column)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (ChbTerm));
  const ChbCell cell = { table, 0, column };
  const char *label = column->label;

  if (chb_cell_names_material (&cell))
    add_materials (campaign, terms);
  else if (chb_cell_names_skill (&cell))
    add_skills (campaign, terms);
  else if (label)
    return g_memdup2 (column, sizeof *column);
  else
    {
      label = table->roles ? N_ ("Serves as") : N_ ("In a battle it counts as");
      for (int i = 0; column->terms[i].key; i++)
        if (!table->roles || (table->roles & CHB_BIT (i)))
          add_term (terms, column->terms[i].key, column->terms[i].label);
    }
  return chb_choice_field_new (column->name, label, terms);
}

char *
chb_cell_choices_describe (const ChbCampaign *campaign)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (ChbTerm));
  GString *out = g_string_new (NULL);

  add_materials (campaign, terms);
  add_skills (campaign, terms);
  for (guint i = 0; i < terms->len; i++)
    g_string_append_printf (out, "%s %s\n", g_array_index (terms, ChbTerm, i).key,
                            g_array_index (terms, ChbTerm, i).label);
  return g_string_free (out, FALSE);
}
