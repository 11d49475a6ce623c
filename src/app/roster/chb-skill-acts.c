/* Adding, changing and removing the GM's own skills and attributes. */
#include <glib/gi18n.h>

#include "app/roster/chb-skill-forms.h"
#include "app/widgets/chb-acts.h"
#include "base/chb-text.h"
#include "play/people/chb-skill-edits.h"

#define USUAL_MULTIPLE 2
#define HINT_WIDTH 50 /* characters */

/* The values of both forms. The first is a picker when editing, and the second a level when adding. */
enum
{
  FIRST_ROW,
  SECOND_ROW,
  KIND,
  BASES,
  MULTIPLE = BASES + CHB_N_BASES,
  PHYSICAL,
  COMMON,
  N_VALUES
};

static const ChbTerm kinds[] = { { "skill", N_ ("Skill") },
                                 { "attribute", N_ ("Attribute") },
                                 { NULL, NULL } };
static const ChbField name_field = { CHB_ASK ("name", LINE, N_ ("Name")) };

static ChbCampaign *
campaign_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "campaign");
}

static void
set_value (ChbForm *form, guint index, gint64 number)
{
  chb_editor_set_value (chb_form_get_control (form, index), (ChbValue){ .number = number });
}

static void
show_design_rows (ChbForm *form, gboolean is_shown, gboolean is_attribute)
{
  for (guint i = BASES; i < N_VALUES; i++)
    chb_form_show_row (form, i, is_shown && (!is_attribute || i > MULTIPLE));
}

static GArray *
list_skills_where (const ChbCampaign *campaign, gboolean (*is_wanted) (const ChbSkillInfo *skill))
{
  GArray *skills = chb_skills_all (campaign);

  for (guint i = skills->len; i-- > 0;)
    if (!is_wanted (&g_array_index (skills, ChbSkillInfo, i)))
      g_array_remove_index (skills, i);
  return skills;
}

static gboolean
is_an_attribute (const ChbSkillInfo *skill)
{
  return skill->is_attribute;
}

static gboolean
can_be_edited (const ChbSkillInfo *skill)
{
  return !skill->is_fixed;
}

static void
add_design_rows (ChbForm *form, ChbCampaign *campaign)
{
  static const ChbField kind = { CHB_ASK ("kind", ENUM, N_ ("Kind")), .terms = kinds };
  static const char *const bases[CHB_N_BASES] = { N_ ("First attribute"), N_ ("Second attribute"),
                                                  N_ ("Third attribute") };
  static const ChbField rest[] = {
    { CHB_ASK ("multiple", INT, N_ ("Opening level: their mean ×")), .max = 10, .initial = USUAL_MULTIPLE },
    { CHB_ASK ("physical", BOOL, N_ ("Wounds and load lower it")) },
    { CHB_ASK ("everyone", BOOL, N_ ("Everyone has it")) },
    { 0 },
  };

  g_object_set_data (G_OBJECT (form), "campaign", campaign);
  chb_form_add (form, &kind, chb_field_initial (&kind));
  for (int i = 0; i < CHB_N_BASES; i++)
    chb_skill_picker_set_key (
        chb_form_add_skill_picker (form, _ (bases[i]), list_skills_where (campaign, is_an_attribute)),
        chb_attributes[CHB_INTELLIGENCE].key);
  chb_form_add_all (form, rest);
}

static ChbSkillInfo
read_design (ChbForm *form, const char *name, const ChbValue *values)
{
  ChbSkillInfo design = { .name = name,
                          .is_attribute = values[KIND].number != 0,
                          .is_physical = values[PHYSICAL].number != 0,
                          .is_common = values[COMMON].number != 0,
                          .multiple = (int) values[MULTIPLE].number };

  for (guint i = 0; i < CHB_N_BASES; i++)
    design.base[i] = chb_skill_picker_get_key (chb_form_get_control (form, BASES + i));
  return design;
}

static gboolean
apply_add (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbSkillInfo design = read_design (form, values[FIRST_ROW].text, values);
  g_autofree char *done = g_strdup_printf (_ ("Added %s"), chb_text_isolate (design.name));

  if (!chb_skill_add (campaign_of (form), chb_kind (record) == CHB_KIND_KNIGHT ? record : NULL, &design,
                      (int) values[SECOND_ROW].number, error))
    return FALSE;
  chb_toast_done (form, done);
  return TRUE;
}

/* One that is known needs only its level. */
static void
on_naming (ChbForm *form)
{
  g_autofree char *name = chb_editor_dup_text (chb_form_get_control (form, FIRST_ROW));
  g_autofree char *kind = chb_editor_dup_text (chb_form_get_control (form, KIND));
  GtkWidget *hint = g_object_get_data (G_OBJECT (form), "hint");
  gboolean is_new = !hint || (*name && !chb_skill_find_by_name (campaign_of (form), name, NULL));

  if (hint)
    gtk_widget_set_visible (hint, !*name);
  chb_form_show_row (form, KIND, is_new);
  show_design_rows (form, is_new, g_str_equal (kind, "attribute"));
}

static char *
describe_known (const ChbKnight *person)
{
  g_autoptr (GArray) skills = list_skills_where (chb_campaign_of (person), can_be_edited);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);
      const ChbMastery *mastery = chb_skill_mastery (person, skill->key);

      if (!skill->is_common && !(mastery && mastery->level > 0))
        g_string_append (chb_text_separate (names, ", "), chb_text_isolate (skill->name));
    }
  return names->len > 0 ? g_strdup_printf (_ ("Type a new name, or one of these: %s."), names->str)
                        : g_strdup (_ ("Type a new name."));
}

static void
add_skill (GtkWidget *window, gpointer record)
{
  static const ChbField level = { CHB_ASK ("level", INT, N_ ("Level (0 for its opening level)")),
                                  .max = CHB_GREATEST_MASTERY };
  gboolean is_for_one = chb_kind (record) == CHB_KIND_KNIGHT;
  ChbForm *form = chb_form_new (window, _ ("Add a Skill or Attribute"), _ ("_Add"), apply_add, record);

  chb_form_add (form, &name_field, chb_field_initial (&name_field));
  chb_form_add (form, &level, chb_field_initial (&level));
  add_design_rows (form, chb_campaign_of (record));
  chb_form_show_row (form, SECOND_ROW, is_for_one);
  set_value (form, COMMON, !is_for_one);
  if (is_for_one)
    {
      g_autofree char *known = describe_known (record);
      GtkWidget *hint = chb_label_new (known, "dim-label");

      /* The form takes its height from the label's natural width. */
      gtk_label_set_max_width_chars (GTK_LABEL (hint), HINT_WIDTH);
      chb_form_add_widget (form, hint);
      g_object_set_data (G_OBJECT (form), "hint", hint);
    }
  on_naming (form);
  g_signal_connect_swapped (chb_form_get_control (form, FIRST_ROW), "edited", G_CALLBACK (on_naming), form);
  g_signal_connect_swapped (chb_form_get_control (form, KIND), "edited", G_CALLBACK (on_naming), form);
  chb_form_present (form);
}

static ChbSkillInfo
picked_skill (ChbForm *form)
{
  ChbSkillInfo skill;

  chb_skill_find (campaign_of (form), chb_skill_picker_get_key (chb_form_get_control (form, FIRST_ROW)),
                  &skill);
  return skill;
}

static gboolean
apply_edit (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  ChbSkillInfo design = read_design (form, values[SECOND_ROW].text, values);

  design.key = chb_skill_picker_get_key (chb_form_get_control (form, FIRST_ROW));
  return chb_skill_define (campaign, &design, error) != NULL;
}

static void
on_picked (ChbForm *form)
{
  ChbSkillInfo skill = picked_skill (form);

  chb_editor_set_value (chb_form_get_control (form, SECOND_ROW), (ChbValue){ .text = skill.name });
  set_value (form, KIND, skill.is_attribute);
  for (guint i = 0; i < CHB_N_BASES; i++)
    chb_skill_picker_set_key (chb_form_get_control (form, BASES + i), skill.base[i]);
  set_value (form, MULTIPLE, skill.multiple);
  set_value (form, PHYSICAL, skill.is_physical);
  set_value (form, COMMON, skill.is_common);
  show_design_rows (form, TRUE, skill.is_attribute);
  gtk_widget_set_sensitive (g_object_get_data (G_OBJECT (form), "remove"), skill.own != NULL);
}

static void
on_remove (ChbForm *form)
{
  ChbSkillInfo skill = picked_skill (form);
  g_autofree char *done = g_strdup_printf (_ ("Removed %s"), chb_text_isolate (skill.name));
  g_autoptr (GError) error = NULL;

  if (!chb_skill_remove (skill.own, &error))
    {
      chb_form_refuse (form, error);
      return;
    }
  chb_toast_done (form, done);
  gtk_window_close (GTK_WINDOW (form));
}

static void
edit_skills (GtkWidget *window, gpointer campaign)
{
  ChbForm *form = chb_form_new (window, _ ("Edit a Skill or Attribute"), _ ("_Apply"), apply_edit, campaign);
  ChbPicker *picker =
      chb_form_add_skill_picker (form, _ ("Skill or attribute"), list_skills_where (campaign, can_be_edited));
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Remove from the Campaign"),
                                    "use-underline", TRUE, "halign", GTK_ALIGN_START, NULL);

  chb_form_add (form, &name_field, chb_field_initial (&name_field));
  add_design_rows (form, campaign);
  chb_form_show_row (form, KIND, FALSE);
  chb_form_add_widget (form, remove);
  g_object_set_data (G_OBJECT (form), "remove", remove);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), form);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), form);
  on_picked (form);
  chb_form_present (form);
}

ChbPicker *
chb_form_add_skill_picker (ChbForm *form, const char *label, GArray *skills)
{
  ChbPicker *picker = chb_form_add_picker (form, label);
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);
      g_autofree char *option = skill->level > 0
                                    ? g_strdup_printf ("%s %d", chb_text_isolate (skill->name), skill->level)
                                    : g_strdup (skill->name);

      g_ptr_array_add (keys, g_strdup (skill->key));
      chb_picker_add (picker, i, option);
    }
  g_object_set_data_full (G_OBJECT (picker), "keys", keys, (GDestroyNotify) g_ptr_array_unref);
  g_array_unref (skills);
  return picker;
}

const char *
chb_skill_picker_get_key (ChbPicker *picker)
{
  const GPtrArray *keys = g_object_get_data (G_OBJECT (picker), "keys");

  return keys->pdata[chb_picker_get_value (picker)];
}

void
chb_skill_picker_set_key (ChbPicker *picker, const char *key)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (g_object_get_data (G_OBJECT (picker), "keys"), key, g_str_equal,
                                        &index))
    chb_picker_set_value (picker, index);
}

const ChbAct chb_skill_acts[] = {
  { "add-skill", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), add_skill },
  { "edit-skills", CHB_KINDS (CHB_KIND_CAMPAIGN), edit_skills },
  { 0 },
};
