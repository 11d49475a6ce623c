#include "app/bout/chb-option-button.h"

#include "app/odds/chb-choice-odds.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-answer.h"

GtkWidget *
chb_option_button_add (GtkFlowBox *options, GType type, const ChbBout *bout, const ChbLine *question,
                       int option, gboolean is_numbered)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (bout), bout);
  const ChbKnight *person = chb_bout_person_asked (bout, question);
  g_autofree char *text = chb_line_describe_option (&wording, question, option);
  g_autofree char *gloss = person && chb_viewer_sees_roll (wording.viewer, person)
                               ? chb_line_describe_gloss (&wording, question, option)
                               : g_strdup ("");
  g_autofree char *title =
      is_numbered ? g_markup_printf_escaped ("<b>%d</b>  %s", chb_option_number (question, option), text)
                  : g_markup_escape_text (text, -1);
  g_autofree char *small = *gloss ? g_markup_printf_escaped ("\n<small>%s</small>", gloss) : NULL;
  g_autofree char *markup = g_strconcat (title, small, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new (type, "child", chb_choice_odds_wrap (label, option), "focus-on-click", FALSE, NULL);

  chb_set_accessible_name (button, gtk_label_get_text (GTK_LABEL (label)));
  gtk_flow_box_append (options, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  return button;
}
