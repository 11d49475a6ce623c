#include "app/roster/chb-figure-grid.h"

#include <glib/gi18n.h>

#include "app/roster/chb-skill-forms.h"
#include "app/widgets/chb-page.h"
#include "base/chb-text.h"
#include "play/people/chb-skill-edits.h"

#define FIGURES_ACROSS 4

struct _ChbFigureGrid
{
  GtkGrid parent_instance;

  ChbId person;
  GPtrArray *editors;
};

G_DEFINE_FINAL_TYPE (ChbFigureGrid, chb_figure_grid, GTK_TYPE_GRID)

static ChbPage *
page_of (gpointer widget)
{
  return CHB_PAGE (gtk_widget_get_ancestor (widget, CHB_TYPE_PAGE));
}

static const char *
key_of (gpointer editor)
{
  return chb_editor_get_field (editor)->name;
}

/* NULL if an undo has taken him or the skill away. */
static ChbKnight *
person_of (ChbEditor *editor)
{
  const ChbFigureGrid *self =
      CHB_FIGURE_GRID (gtk_widget_get_ancestor (GTK_WIDGET (editor), CHB_TYPE_FIGURE_GRID));
  const ChbCampaign *campaign = chb_page_campaign (page_of (editor));

  return chb_skill_find (campaign, key_of (editor), NULL) ? CHB_FIND (ChbKnight, campaign, self->person)
                                                          : NULL;
}

/* A 0 takes a skill off the sheet, so it waits for the end of the edit. */
static void
apply (ChbEditor *editor, gboolean is_final, GError **error)
{
  g_autofree char *text = g_strstrip (chb_editor_dup_text (editor));
  ChbValue level;

  if (chb_field_parse (chb_editor_get_field (editor), text, &level, error) && person_of (editor)
      && (level.number > 0 || is_final))
    chb_skill_set_level (person_of (editor), key_of (editor), (int) level.number);
}

static void
on_edited (ChbEditor *editor)
{
  g_autoptr (GError) error = NULL;

  apply (editor, FALSE, &error);
  chb_editor_set_error (editor, error);
}

static void
on_settled (ChbEditor *editor)
{
  g_autoptr (GError) error = NULL;

  apply (editor, TRUE, &error);
  chb_went_well (editor, error);
  chb_page_invalidate (page_of (editor));
}

static void
test (ChbEditor *editor)
{
  chb_editor_settle (editor);
  if (person_of (editor))
    chb_skill_test_present (editor, person_of (editor), key_of (editor));
}

static gboolean
on_test_key (GtkWidget *editor, GVariant *arguments, gpointer data)
{
  test (CHB_EDITOR (editor));
  return TRUE;
}

static void
offer_test (ChbEditor *editor, GtkWidget *caption, const char *name)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Test %s"), chb_text_isolate (name));
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_t, GDK_CONTROL_MASK),
                                                        gtk_callback_action_new (on_test_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (editor), keys);
  g_signal_connect_object (click, "released", G_CALLBACK (test), editor, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (caption, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_cursor_from_name (caption, "pointer");
  gtk_widget_set_tooltip_text (caption, tooltip);
}

static void
free_field (gpointer data)
{
  ChbField *field = data;

  g_free ((char *) field->name);
  g_free ((char *) field->label);
  g_free (field);
}

static void
add_editor (ChbFigureGrid *self, const ChbSkillInfo *skill)
{
  ChbField *field = g_new (ChbField, 1);
  ChbEditor *editor;

  *field = (ChbField){ g_strdup (skill->key), g_strdup (skill->name), CHB_FIELD_INT,
                       .min = skill->is_attribute && skill->is_fixed ? 1 : 0,
                       .max = chb_skill_greatest_level (skill) };
  editor = chb_editor_new (field);
  g_object_set_data_full (G_OBJECT (editor), "field", field, free_field);
  g_signal_connect (editor, "edited", G_CALLBACK (on_edited), NULL);
  g_signal_connect (editor, "settled", G_CALLBACK (on_settled), NULL);
  offer_test (editor, chb_grid_add_figure (GTK_GRID (self), skill->name, editor), skill->name);
  g_ptr_array_add (self->editors, editor);
}

static void
keep_first (ChbFigureGrid *self, guint count)
{
  while (self->editors->len > count)
    {
      GtkWidget *editor = g_ptr_array_steal_index (self->editors, self->editors->len - 1);

      g_signal_handlers_disconnect_by_func (editor, on_settled, NULL);
      if (gtk_widget_get_focus_child (editor))
        gtk_widget_grab_focus (self->editors->pdata[count - 1]);
      gtk_grid_remove (GTK_GRID (self), gtk_widget_get_parent (editor));
    }
}

static gboolean
is_for (gpointer editor, const ChbSkillInfo *skill)
{
  return g_str_equal (key_of (editor), skill->key)
         && g_str_equal (chb_editor_get_field (editor)->label, skill->name);
}

static void
chb_figure_grid_finalize (GObject *object)
{
  g_ptr_array_unref (CHB_FIGURE_GRID (object)->editors);
  G_OBJECT_CLASS (chb_figure_grid_parent_class)->finalize (object);
}

static void
chb_figure_grid_class_init (ChbFigureGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_figure_grid_finalize;
}

static void
chb_figure_grid_init (ChbFigureGrid *self)
{
  self->editors = g_ptr_array_new ();
}

void
chb_figure_grid_show (ChbFigureGrid *self, ChbKnight *person, gboolean attributes)
{
  g_autoptr (GArray) skills = chb_skills_of (person, NULL);
  guint count = 0;

  self->person = chb_id (person);
  for (guint i = 0; i < skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (skills, ChbSkillInfo, i);

      if (skill->is_attribute != attributes)
        continue;
      if (count == self->editors->len || !is_for (self->editors->pdata[count], skill))
        {
          keep_first (self, count);
          add_editor (self, skill);
        }
      chb_editor_set_value (self->editors->pdata[count++], (ChbValue){ .number = skill->level });
    }
  keep_first (self, count);
}

void
chb_figure_grid_settle (ChbFigureGrid *self)
{
  for (guint i = 0; i < self->editors->len; i++)
    chb_editor_settle (self->editors->pdata[i]);
}

GtkWidget *
chb_grid_add_figure (GtkGrid *grid, const char *caption, ChbEditor *editor)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = chb_label_new (caption, "caption dim-label");
  int index = 0;

  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (grid)); each;
       each = gtk_widget_get_next_sibling (each))
    index++;
  gtk_label_set_lines (GTK_LABEL (label), 2);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_widget_set_valign (cell, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (cell), label);
  gtk_box_append (GTK_BOX (cell), GTK_WIDGET (editor));
  gtk_grid_attach (grid, cell, index % FIGURES_ACROSS, index / FIGURES_ACROSS, 1, 1);
  return label;
}
