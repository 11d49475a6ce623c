#include "app/bout/chb-answer-box.h"

#include <glib/gi18n.h>

#include "app/bout/chb-declaration-view.h"
#include "app/bout/chb-option-button.h"
#include "app/odds/chb-choice-odds.h"
#include "app/screen/chb-screen-forms.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-page.h"
#include "drawing/chb-picture.h"
#include "events/melee/rules/chb-melee.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-table-play.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-answer.h"

struct _ChbAnswerBox
{
  GtkBox parent_instance;

  GtkLabel *who, *question, *sum, *refusal;
  GtkWidget *take_back, *levels, *declare;
  ChbDeclarationView *form;
  GtkFlowBox *options;
  GtkEntry *answer;

  ChbCampaign *campaign;
  ChbId bout;
  guint n_lines; /* before the question, which tells it from the next */
  gboolean is_form, has_roll;
};

G_DEFINE_FINAL_TYPE (ChbAnswerBox, chb_answer_box, GTK_TYPE_BOX)

static ChbBout *
bout_of (ChbAnswerBox *self)
{
  return self->campaign ? CHB_FIND (ChbBout, self->campaign, self->bout) : NULL;
}

static void
give_answer (ChbAnswerBox *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (bout_of (self)
      && chb_table_declare (bout_of (self), chb_declaration_view_wishes (self->form), text, &error))
    {
      self->is_form = FALSE;
      chb_answer_box_clear (self);
    }
  else
    gtk_editable_select_region (GTK_EDITABLE (self->answer), 0, -1);
  chb_label_set_line (self->refusal, error ? error->message : NULL);
  chb_set_class (self->answer, "error", error != NULL);
  if (!error)
    g_signal_emit_by_name (self, "answered");
}

static void
on_answer (ChbAnswerBox *self)
{
  give_answer (self, gtk_editable_get_text (GTK_EDITABLE (self->answer)));
}

static void
on_answer_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  give_answer (CHB_ANSWER_BOX (widget), g_variant_get_string (parameter, NULL));
}

static void
show_options (ChbAnswerBox *self, const ChbTranscriptText *wording, const ChbLine *question)
{
  const ChbPicture *picture = chb_bout_picture (bout_of (self));
  const ChbTerm *options = chb_phrase_for_code (wording->phrases, question->code)->options;
  /* A unit that can only turn on the spot has nowhere to show it. */
  gboolean is_in_picture =
      options
      && ((picture && picture->options == options)
          || (options == chb_melee_moves && !((guint) question->target & CHB_BIT (CHB_MOVE_TURN_LEFT))));
  gboolean has_buttons = question->kind == CHB_LINE_CHOICE && !is_in_picture;

  if (is_in_picture)
    chb_label_set_line (self->sum,
                        options == chb_melee_moves && (question->target & 1)
                            ? _ ("Press a hex, or type its number. To stand, press the unit or type 1.")
                            : _ ("Press it in the picture, or type the number that it has there."));
  chb_keep_focus (self->options);
  while (gtk_flow_box_get_child_at_index (self->options, 0))
    gtk_flow_box_remove (self->options, GTK_WIDGET (gtk_flow_box_get_child_at_index (self->options, 0)));
  gtk_widget_set_visible (GTK_WIDGET (self->options), has_buttons);
  for (int option = -1; has_buttons && (option = g_bit_nth_lsf ((guint) question->target, option)) >= 0;)
    {
      g_autofree char *number = g_strdup_printf ("%d", chb_option_number (question, option));
      GtkWidget *button =
          chb_option_button_add (self->options, GTK_TYPE_BUTTON, bout_of (self), question, option, TRUE);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", number);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "bout.answer");
    }
}

static void
show_question (ChbAnswerBox *self, const ChbLiveBout *live)
{
  const ChbLine *question = &live->question;
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (live->bout), live->bout);
  g_autofree char *what = chb_line_describe (&wording, question);
  const ChbKnight *person = live->person;
  gboolean is_hidden = person && !chb_viewer_sees_roll (chb_screen_viewer (person), person);
  g_autofree char *dice =
      is_hidden ? chb_line_describe_bare_dice (question) : chb_line_describe_dice (question);
  g_autofree char *sum = is_hidden ? NULL : chb_line_describe_sum (&wording, question);
  const ChbNotation *notation = chb_phrase_for_code (wording.phrases, question->code)->notation;
  g_autofree char *usual = chb_line_describe_answer (&wording, question);
  g_autofree char *hint =
      *dice
              || (chb_bout_is_between_teams (live->bout) && question->kind == CHB_LINE_NUMBER
                  && !chb_phrase_for_code (wording.phrases, question->code)->measured)
          ? g_strdup (question->count > 1 ? _ ("The total or each die; Enter alone rolls")
                                          : _ ("Type the roll; Enter alone rolls"))
          : g_strdup_printf (_ ("Enter alone: %s"), usual);

  chb_label_set_line (self->who,
                      person ? chb_shown_name (person) : chb_line_describe_who (&wording, question));
  gtk_widget_set_visible (GTK_WIDGET (self->question), TRUE);
  chb_label_take_text (self->question, *dice ? g_strdup_printf (_ ("%s: %s"), what, dice) : g_strdup (what));
  chb_label_set_line (self->sum, sum);
  show_options (self, &wording, question);
  if (chb_choice_odds_simulate (self->options, live) && !gtk_widget_get_visible (GTK_WIDGET (self->sum)))
    chb_label_set_line (self->sum, _ ("Beside each is the chance of winning the bout."));
  gtk_entry_set_placeholder_text (self->answer, notation ? _ (notation->hint) : hint);
  gtk_entry_set_input_purpose (self->answer, notation || question->count > 1 ? GTK_INPUT_PURPOSE_FREE_FORM
                                                                             : GTK_INPUT_PURPOSE_DIGITS);
  chb_set_accessible_name (self->answer, gtk_label_get_text (self->question));
  gtk_widget_set_visible (self->levels, question->kind == CHB_LINE_TEST
                                            && chb_viewer_sees_secrets (chb_screen_viewer (live->bout)));
}

static void
show_choices_only (ChbAnswerBox *self, const ChbDeclaration *form)
{
  const ChbLine *first = &g_array_index (form->choices, ChbLine, 0);
  gboolean is_for_both = first->who != g_array_index (form->choices, ChbLine, form->choices->len - 1).who;
  g_autofree char *title =
      is_for_both
          ? g_strdup (_ ("Both declare"))
          : g_strdup_printf (_ ("%s declares"), chb_shown_name (chb_bout_person_asked (form->bout, first)));

  chb_label_set_line (self->who, is_for_both ? NULL : title);
  chb_label_set_line (self->question, NULL);
  chb_label_set_line (self->sum, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->options), FALSE);
  gtk_widget_set_visible (self->levels, FALSE);
  gtk_entry_set_placeholder_text (self->answer, _ ("↑ ↓ or a number, then Enter"));
  chb_set_accessible_name (self->answer, title);
}

/* Text that cannot be read yet leaves the form as it is. */
static void
show_form (ChbAnswerBox *self, const char *text)
{
  g_autoptr (ChbDeclaration) form =
      bout_of (self)
          ? chb_declaration_draft (bout_of (self), chb_declaration_view_wishes (self->form), text, NULL)
          : NULL;
  g_autoptr (ChbLiveBout) live = NULL;

  if (!form || form->choices->len == 0)
    return;
  self->has_roll = form->has_roll;
  chb_declaration_view_show (self->form, form);
  chb_show_wishes_to_players (self, form->bout, chb_declaration_view_wishes (self->form));
  gtk_widget_set_visible (self->declare, !form->has_roll);
  live = form->has_roll ? chb_declaration_play (form, form->choices->len, NULL) : NULL;
  if (live)
    show_question (self, live);
  else
    show_choices_only (self, form);
}

static void
on_typed (ChbAnswerBox *self)
{
  if (self->is_form && !self->has_roll)
    show_form (self, gtk_editable_get_text (GTK_EDITABLE (self->answer)));
}

static void
on_wished (ChbAnswerBox *self)
{
  if (!self->has_roll)
    gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
  show_form (self, "");
}

static gboolean
on_key (ChbAnswerBox *self, guint key)
{
  return self->is_form && (key == GDK_KEY_Up || key == GDK_KEY_Down)
         && chb_declaration_view_step (self->form, key == GDK_KEY_Down);
}

static gboolean
chb_answer_box_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (CHB_ANSWER_BOX (widget)->answer);
}

static void
chb_answer_box_class_init (ChbAnswerBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = chb_answer_box_grab_focus;
  g_signal_new ("answered", CHB_TYPE_ANSWER_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "bout.answer", "s", on_answer_action);
  g_type_ensure (CHB_TYPE_DECLARATION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("answer-box"));
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, who);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, question);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, sum);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, refusal);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, take_back);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, levels);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, options);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, answer);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, form);
  gtk_widget_class_bind_template_child (widget_class, ChbAnswerBox, declare);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_wished);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
chb_answer_box_init (ChbAnswerBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chb_answer_box_ask (ChbAnswerBox *self, const ChbLiveBout *live)
{
  gboolean can_take_back = chb_live_bout_last_given (live) >= 0;
  g_autoptr (GArray) lines = chb_live_bout_lines (live);

  if (self->n_lines != lines->len)
    g_array_set_size (chb_declaration_view_wishes (self->form), 0);
  self->n_lines = lines->len;
  self->is_form = chb_declaration_is_asked (live);
  self->campaign = chb_campaign_of (live->bout);
  self->bout = chb_id (live->bout);
  chb_act_button_set (self->take_back, can_take_back ? "act.take-back" : NULL, live->bout);
  gtk_widget_set_sensitive (self->take_back, can_take_back);
  chb_label_set_line (self->refusal, NULL);
  chb_set_class (self->answer, "error", FALSE);
  chb_declaration_view_show (self->form, NULL);
  gtk_widget_set_visible (self->declare, FALSE);
  if (self->is_form)
    show_form (self, "");
  else
    show_question (self, live);
  if (*gtk_editable_get_text (GTK_EDITABLE (self->answer)))
    on_typed (self);
}

void
chb_answer_box_clear (ChbAnswerBox *self)
{
  g_array_set_size (chb_declaration_view_wishes (self->form), 0);
  gtk_editable_set_text (GTK_EDITABLE (self->answer), "");
}
