/* Testing and improving one person's skills and attributes. */
#include <glib/gi18n.h>

#include "app/roster/chb-skill-forms.h"
#include "app/widgets/chb-acts.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-skill-text.h"

/* The values of a test's form. The others have only the first, or the first two. */
enum
{
  SKILL,
  ROLL,
  MODIFIER,
  MULTIPLE,
  BURDEN
};

static const ChbField roll_field = { CHB_ASK ("roll", LINE, N_ ("d100, if rolled by hand")) };

static const char *
picked_key (ChbForm *form)
{
  return chb_skill_picker_get_key (chb_form_get_control (form, SKILL));
}

static const ChbKnight *
person_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "person");
}

GArray *
chb_skill_choices (const ChbKnight *person)
{
  g_autoptr (GArray) all = chb_skills_all (chb_campaign_of (person));
  GArray *choices = chb_skills_of (person, NULL);

  for (guint i = 0; i < all->len; i++)
    {
      ChbSkillInfo *skill = &g_array_index (all, ChbSkillInfo, i);
      const ChbMastery *mastery = chb_skill_mastery (person, skill->key);

      if (!skill->is_common && !(mastery && mastery->level > 0))
        g_array_append_val (choices, *skill);
    }
  return choices;
}

/* The form shows the question and its sum, which @describe keeps up to date. */
static ChbForm *
new_roll_form (gpointer parent, const char *title, ChbFormApply apply, ChbKnight *person,
               void (*describe) (ChbForm *form))
{
  ChbForm *form = chb_form_new (parent, title, _ ("_Roll"), apply, person);
  ChbPicker *picker = chb_form_add_skill_picker (form, _ ("Skill or attribute"), chb_skill_choices (person));
  GtkWidget *question = chb_label_new ("", "heading"), *sum = chb_label_new ("", "dim-label");

  chb_skill_picker_set_key (picker, chb_skills[0].key);
  chb_form_add (form, &roll_field, chb_field_initial (&roll_field));
  chb_form_add_widget (form, question);
  chb_form_add_widget (form, sum);
  g_object_set_data (G_OBJECT (form), "person", person);
  g_object_set_data (G_OBJECT (form), "question", question);
  g_object_set_data (G_OBJECT (form), "sum", sum);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (describe), form);
  return form;
}

/* Takes both texts. */
static void
show_question (ChbForm *form, char *question, char *sum)
{
  chb_label_take_text (g_object_get_data (G_OBJECT (form), "question"), question);
  chb_label_take_text (g_object_get_data (G_OBJECT (form), "sum"), sum);
}

/* Takes the outcome. */
static gboolean
announce (ChbForm *form, const ChbKnight *person, char *outcome)
{
  g_autofree char *text = g_strdup_printf (_ ("%s — %s"), chb_shown_name (person), outcome);

  chb_toast_done (form, text);
  g_free (outcome);
  return TRUE;
}

/* What cannot be read yet counts as it began. */
static int
read_number (ChbForm *form, guint index)
{
  ChbEditor *editor = chb_form_get_control (form, index);
  g_autofree char *text = g_strstrip (chb_editor_dup_text (editor));
  ChbValue value;

  return chb_field_parse (chb_editor_get_field (editor), text, &value, NULL)
             ? (int) value.number
             : chb_editor_get_field (editor)->initial;
}

static ChbTestTerms
read_terms (ChbForm *form)
{
  return (ChbTestTerms){ (ChbBurden) read_number (form, BURDEN), read_number (form, MODIFIER),
                         read_number (form, MULTIPLE) };
}

static void
describe_test (ChbForm *form)
{
  ChbTestTerms terms = read_terms (form);
  ChbLine test = chb_skill_test_question (person_of (form), picked_key (form), &terms);
  ChbSkillInfo skill;

  chb_skill_find (chb_campaign_of (person_of (form)), picked_key (form), &skill);
  chb_form_show_row (form, MULTIPLE, skill.is_attribute);
  chb_form_show_row (form, BURDEN, skill.is_physical);
  show_question (form, g_strdup_printf (_ ("d100 against %d"), chb_test_target (test.target)),
                 chb_describe_test_sum (&test));
}

static gboolean
apply_test (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  ChbTestTerms terms = read_terms (form);
  ChbLine result;

  return chb_skill_test (person, picked_key (form), &terms, values[ROLL].text, &result, error)
         && announce (form, person, chb_describe_test (person, picked_key (form), &result));
}

void
chb_skill_test_present (gpointer parent, ChbKnight *person, const char *key)
{
  static const ChbField fields[] = {
    { CHB_ASK ("modifier", INT, N_ ("Modifier")), .min = -100, .max = 100 },
    { CHB_ASK ("multiple", INT, N_ ("Multiple of the attribute")), .min = 1, .max = 10,
      .initial = CHB_USUAL_ATTRIBUTE_MULTIPLE },
    { CHB_ASK ("burden", ENUM, N_ ("Carrying")), .terms = chb_burdens },
    { 0 },
  };
  ChbForm *form = new_roll_form (parent, _ ("Test a Skill or Attribute"), apply_test, person, describe_test);

  chb_form_add_all (form, fields);
  for (guint i = MODIFIER; i <= BURDEN; i++)
    g_signal_connect_swapped (chb_form_get_control (form, i), "edited", G_CALLBACK (describe_test), form);
  if (key)
    chb_skill_picker_set_key (chb_form_get_control (form, SKILL), key);
  describe_test (form);
  chb_form_present (form);
  if (key)
    gtk_widget_grab_focus (chb_form_get_control (form, ROLL));
}

static void
test_skill (GtkWidget *window, gpointer person)
{
  chb_skill_test_present (window, person, NULL);
}

static void
describe_improvement (ChbForm *form)
{
  ChbLine question = chb_skill_improvement_question (person_of (form), picked_key (form));

  show_question (form, chb_describe_improvement_question (&question),
                 chb_describe_improvement_sum (person_of (form), picked_key (form), &question));
}

static gboolean
apply_improvement (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  ChbLine result;

  return chb_skill_improve (person, picked_key (form), values[ROLL].text, &result, error)
         && announce (form, person, chb_describe_improvement (person, picked_key (form), &result));
}

static void
improve_skill (GtkWidget *window, gpointer person)
{
  ChbForm *form =
      new_roll_form (window, _ ("Improvement Roll"), apply_improvement, person, describe_improvement);

  describe_improvement (form);
  chb_form_present (form);
}

const ChbAct chb_roll_acts[] = {
  { "test-skill", CHB_KINDS (CHB_KIND_KNIGHT), test_skill },
  { "improve-skill", CHB_KINDS (CHB_KIND_KNIGHT), improve_skill },
  { 0 },
};
