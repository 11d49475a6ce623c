#include "app/bout/chb-declaration-view.h"

#include <glib/gi18n.h>

#include "app/bout/chb-aim-figure.h"
#include "app/bout/chb-option-button.h"
#include "app/odds/chb-choice-odds.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-answer.h"
#include "rules/contest/chb-transcript.h"

#define FIGURE_HEIGHT 104
#define SMALL_FIGURE_HEIGHT 76 /* where there are two */

/* One player's part. */
typedef struct
{
  GtkWidget *box, *figure, *name;
  GtkBox *column;
  GtkFlowBox *details;
} Block;

typedef struct
{
  ChbLine choice;
  gboolean has_buttons;
  GtkWidget *box;
  GtkWidget *control; /* a flow box of buttons, a drop-down or a spin button */
} Cell;

struct _ChbDeclarationView
{
  GtkBox parent_instance;

  Block blocks[CHB_N_SIDES];
  GArray *cells;
  GArray *wishes;
  int main; /* the cell that the arrow keys move, or -1 */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (ChbDeclarationView, chb_declaration_view, GTK_TYPE_BOX)

static Cell *
cell_at (ChbDeclarationView *self, guint index)
{
  return &g_array_index (self->cells, Cell, index);
}

static const ChbLine *
choice_at (const ChbDeclaration *form, guint index)
{
  return &g_array_index (form->choices, ChbLine, index);
}

static int
nth_option (const ChbLine *choice, int nth)
{
  int option = g_bit_nth_lsf ((guint) choice->target, -1);

  for (; nth > 0; nth--)
    option = g_bit_nth_lsf ((guint) choice->target, option);
  return option;
}

/* Whatever was typed for the other choices becomes a wish too. */
static void
wish (ChbDeclarationView *self, guint index, int value)
{
  if (self->is_showing)
    return;
  cell_at (self, index)->choice.value = value;
  cell_at (self, index)->choice.source = CHB_SOURCE_TYPED;
  for (guint i = 0; i < self->cells->len; i++)
    if (cell_at (self, i)->choice.source == CHB_SOURCE_TYPED)
      g_array_append_val (self->wishes, cell_at (self, i)->choice);
  g_signal_emit_by_name (self, "wished");
}

static void
on_changed (ChbDeclarationView *self, GParamSpec *spec, GtkWidget *control)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (cell_at (self, i)->control == control)
      wish (self, i,
            GTK_IS_SPIN_BUTTON (control)
                ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                : nth_option (&cell_at (self, i)->choice,
                              (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control))));
}

static void
on_option_clicked (ChbDeclarationView *self, GtkWidget *button)
{
  int nth = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));

  wish (self, (guint) self->main, nth_option (&cell_at (self, (guint) self->main)->choice, nth));
}

static void
on_aimed (ChbDeclarationView *self, int zone, GtkWidget *figure)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (cell_at (self, i)->choice.code == CHB_CODE_AIM
        && self->blocks[cell_at (self, i)->choice.who].figure == figure)
      wish (self, i, zone);
}

static GtkFlowBox *
flow_box_new (int least, int most)
{
  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "min-children-per-line", least, "max-children-per-line", most, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "options");
  return box;
}

static GtkWidget *
buttons_new (ChbDeclarationView *self, const ChbDeclaration *form, guint index, const char **remark)
{
  const ChbLine *choice = choice_at (form, index);
  g_autoptr (ChbLiveBout) live = chb_declaration_play (form, index, NULL);
  int count = __builtin_popcount ((guint) choice->target);
  GtkFlowBox *options = count > 4 ? flow_box_new (3, 5) : flow_box_new (2, 2);

  gtk_flow_box_set_homogeneous (options, TRUE);
  for (int nth = 0; nth < count; nth++)
    g_signal_connect_swapped (chb_option_button_add (options, GTK_TYPE_TOGGLE_BUTTON, form->bout, choice,
                                                     nth_option (choice, nth), !form->has_roll && index == 0),
                              "clicked", G_CALLBACK (on_option_clicked), self);
  if (chb_choice_odds_simulate (options, live))
    *remark = _ ("beside each is the chance of winning the bout");
  return GTK_WIDGET (options);
}

static GtkWidget *
detail_new (ChbDeclarationView *self, const ChbTranscriptText *wording, const ChbLine *choice)
{
  GtkStringList *labels;
  GtkWidget *control;

  if (choice->kind == CHB_LINE_NUMBER)
    {
      control = gtk_spin_button_new_with_range (0, choice->target, 1);
      g_signal_connect_swapped (control, "notify::value", G_CALLBACK (on_changed), self);
      return control;
    }
  labels = gtk_string_list_new (NULL);
  for (int option = -1; (option = g_bit_nth_lsf ((guint) choice->target, option)) >= 0;)
    gtk_string_list_take (labels, chb_line_describe_option (wording, choice, option));
  control = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_widget_set_focus_on_click (gtk_widget_get_first_child (control), FALSE);
  g_signal_connect_swapped (control, "notify::selected", G_CALLBACK (on_changed), self);
  return control;
}

static void
add_cell (ChbDeclarationView *self, const ChbDeclaration *form, guint index, gboolean has_buttons)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (form->bout), form->bout);
  Cell cell = { *choice_at (form, index), has_buttons, gtk_box_new (GTK_ORIENTATION_VERTICAL, 1) };
  const Block *block = &self->blocks[cell.choice.who];
  g_autofree char *what = chb_line_describe (&wording, &cell.choice);
  g_autofree char *sum = chb_line_describe_sum (&wording, &cell.choice);
  /* In a battle, the roll below has the same sum as the dice that are risked on it. */
  const char *remark = has_buttons
                               && !(index + 1 == form->choices->len && chb_bout_is_between_teams (form->bout)
                                    && form->has_roll)
                           ? sum
                           : "";
  g_autofree char *caption = NULL;
  GtkWidget *label;

  cell.control =
      has_buttons ? buttons_new (self, form, index, &remark) : detail_new (self, &wording, &cell.choice);
  caption = *remark ? g_strdup_printf (_ ("%s: %s"), what, remark) : g_strdup (what);
  label = chb_label_new (caption, "caption dim-label");
  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                has_buttons ? -1 : 22, "margin-start", has_buttons ? 2 : 0, NULL);
  chb_set_accessible_name (cell.control, what);
  gtk_box_append (GTK_BOX (cell.box), label);
  gtk_box_append (GTK_BOX (cell.box), cell.control);
  if (has_buttons)
    gtk_box_insert_child_after (block->column, cell.box, block->name);
  else
    {
      gtk_widget_set_tooltip_text (cell.box, *sum ? sum : NULL);
      gtk_flow_box_append (block->details, cell.box);
      gtk_widget_set_focusable (gtk_widget_get_parent (cell.box), FALSE);
    }
  g_array_append_val (self->cells, cell);
}

static void
remove_cells_from (ChbDeclarationView *self, guint first)
{
  for (guint i = first; i < self->cells->len; i++)
    if (cell_at (self, i)->has_buttons)
      gtk_box_remove (self->blocks[cell_at (self, i)->choice.who].column, cell_at (self, i)->box);
    else
      gtk_flow_box_remove (self->blocks[cell_at (self, i)->choice.who].details,
                           gtk_widget_get_parent (cell_at (self, i)->box));
  g_array_set_size (self->cells, MIN (first, self->cells->len));
}

static void
show_value (ChbDeclarationView *self, const Cell *cell)
{
  int nth =
      cell->choice.kind == CHB_LINE_CHOICE ? chb_option_number (&cell->choice, cell->choice.value) - 1 : 0;
  GtkFlowBoxChild *child;

  if (cell->has_buttons)
    for (int i = 0; (child = gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (cell->control), i)); i++)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (child)), i == nth);
  else if (cell->choice.kind == CHB_LINE_CHOICE)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (cell->control), (guint) nth);
  else if (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (cell->control)) != cell->choice.value)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (cell->control), cell->choice.value);
  if (cell->choice.code == CHB_CODE_AIM)
    chb_aim_figure_set_zone (CHB_AIM_FIGURE (self->blocks[cell->choice.who].figure),
                             (ChbZone) cell->choice.value);
}

/* Returns whether the form is for both sides. */
static gboolean
show_blocks (ChbDeclarationView *self, const ChbDeclaration *form)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (form->bout), form->bout);
  guint declaring = 0, aiming = 0;

  for (guint i = 0; i < form->choices->len; i++)
    {
      declaring |= CHB_BIT (choice_at (form, i)->who);
      aiming |= choice_at (form, i)->code == CHB_CODE_AIM ? CHB_BIT (choice_at (form, i)->who) : 0;
    }
  CHB_FOREACH_SIDE (side)
    {
      gtk_widget_set_visible (self->blocks[side].box, (declaring & CHB_BIT (side)) != 0);
      gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->blocks[side].figure),
                                           declaring == CHB_BIT (side) ? FIGURE_HEIGHT : SMALL_FIGURE_HEIGHT);
      gtk_widget_set_visible (self->blocks[side].figure, (aiming & CHB_BIT (side)) != 0);
      chb_label_set_line (GTK_LABEL (self->blocks[side].name),
                          declaring == CHB_BIT (side) ? NULL : wording.names[side]);
    }
  gtk_box_reorder_child_after (GTK_BOX (self), self->blocks[choice_at (form, 0)->who].box, NULL);
  return declaring != CHB_BIT (choice_at (form, 0)->who);
}

static int
find_main (const ChbDeclaration *form)
{
  for (guint i = 0; i < form->choices->len; i++)
    if (chb_phrase_for_code (chb_bout_rules (form->bout)->phrases, choice_at (form, i)->code)->prompt
        == CHB_PROMPT_DECLARED)
      return (int) i;
  return choice_at (form, 0)->kind == CHB_LINE_CHOICE ? 0 : -1;
}

static void
chb_declaration_view_finalize (GObject *object)
{
  g_array_unref (CHB_DECLARATION_VIEW (object)->cells);
  g_array_unref (CHB_DECLARATION_VIEW (object)->wishes);
  G_OBJECT_CLASS (chb_declaration_view_parent_class)->finalize (object);
}

static void
chb_declaration_view_class_init (ChbDeclarationViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_declaration_view_finalize;
  g_signal_new ("wished", CHB_TYPE_DECLARATION_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
chb_declaration_view_init (ChbDeclarationView *self)
{
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->wishes = chb_transcript_new ();
  self->main = -1;
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "declaration");
  CHB_FOREACH_SIDE (side)
    {
      Block *block = &self->blocks[side];

      *block = (Block){ gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8),
                        g_object_new (CHB_TYPE_AIM_FIGURE, "valign", GTK_ALIGN_CENTER, NULL),
                        chb_label_new ("", "heading accent"),
                        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                      "valign", GTK_ALIGN_CENTER, NULL),
                        flow_box_new (3, 4) };
      gtk_box_append (block->column, block->name);
      gtk_box_append (block->column, GTK_WIDGET (block->details));
      gtk_box_append (GTK_BOX (block->box), block->figure);
      gtk_box_append (GTK_BOX (block->box), GTK_WIDGET (block->column));
      gtk_box_append (GTK_BOX (self), block->box);
      g_signal_connect_swapped (block->figure, "aimed", G_CALLBACK (on_aimed), self);
    }
}

void
chb_declaration_view_show (ChbDeclarationView *self, const ChbDeclaration *form)
{
  guint count = form ? form->choices->len : 0;
  gboolean is_for_both = count > 0 && show_blocks (self, form);

  self->is_showing = TRUE;
  self->main = count > 0 ? find_main (form) : -1;
  for (guint i = 0; i < count; i++)
    {
      gboolean has_buttons = (int) i == self->main && !is_for_both;

      if (i < self->cells->len
          && (cell_at (self, i)->has_buttons != has_buttons
              || !chb_line_asks_the_same (&cell_at (self, i)->choice, choice_at (form, i))
              || memcmp (cell_at (self, i)->choice.figures.n, choice_at (form, i)->figures.n,
                         sizeof (ChbFigures))
                     != 0))
        remove_cells_from (self, i);
      if (i == self->cells->len)
        add_cell (self, form, i, has_buttons);
      cell_at (self, i)->choice = *choice_at (form, i);
      show_value (self, cell_at (self, i));
    }
  remove_cells_from (self, count);
  self->is_showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

GArray *
chb_declaration_view_wishes (ChbDeclarationView *self)
{
  return self->wishes;
}

gboolean
chb_declaration_view_step (ChbDeclarationView *self, gboolean is_forward)
{
  const ChbLine *choice = self->main >= 0 ? &cell_at (self, (guint) self->main)->choice : NULL;
  int count = choice ? __builtin_popcount ((guint) choice->target) : 0;

  if (count > 0)
    wish (self, (guint) self->main,
          nth_option (choice, (chb_option_number (choice, choice->value) - 1 + (is_forward ? 1 : count - 1))
                                  % count));
  return count > 0;
}
