#include "app/today/chb-happening-acts.h"

#include <glib/gi18n.h>

#include "app/challenges/chb-terms-rows.h"
#include "app/reports/chb-handout-dialog.h"
#include "app/widgets/chb-form.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-months-text.h"
#include "report/papers/chb-handouts.h"

static gboolean
apply_challenge (ChbForm *form, gpointer deed, const ChbValue *values, GError **error)
{
  ChbChallengeTerms terms = chb_terms_rows_read (values);
  gconstpointer bout = chb_happening_take (deed, &terms, error);

  if (bout)
    chb_show (form, bout);
  return bout != NULL;
}

static void
ask_for_terms (GtkWidget *window, ChbDeed *deed)
{
  ChbForm *form = chb_form_new (window, _ ("A Rival’s Challenge"), _ ("C_hallenge"), apply_challenge, deed);
  g_autofree char *description = chb_describe_deed_of_the_months (chb_screen_viewer (deed), deed);
  ChbChallengeTerms terms = chb_challenge_proposed (deed);

  chb_form_set_description (form, description);
  chb_terms_rows_add (form, 0, chb_campaign_of (deed), &terms);
  chb_form_present (form);
}

static void
take (GtkWidget *window, ChbDeed *deed)
{
  g_autoptr (GError) error = NULL;
  gconstpointer result = chb_happening_take (deed, NULL, &error);
  g_autofree char *text = NULL;

  if (!chb_went_well (window, error))
    return;
  if (chb_kind (result) == CHB_KIND_DEED)
    text = chb_describe_deed_of_the_months (chb_screen_viewer (result), result);
  else if (chb_kind (result) == CHB_KIND_HORSE)
    text = g_strdup_printf (_ ("%s is sold"), chb_possession_title (result));
  else
    text = g_strdup_printf (_ ("%s is on the calendar"), chb_tournament_title (result));
  chb_toast_done (window, text);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, ChbDeed *deed)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog)));

  if (!chb_campaign_of (deed) || g_str_equal (response, "later"))
    return;
  if (g_str_equal (response, "drop"))
    {
      chb_happening_drop (deed);
      chb_toast_done (window, _ ("Nothing comes of it"));
    }
  else if (deed->what == CHB_DEED_CHALLENGE)
    ask_for_terms (window, deed);
  else
    take (window, deed);
}

static void
on_write (GtkWidget *button, ChbDeed *deed)
{
  chb_show_papers (GTK_WIDGET (gtk_widget_get_root (button)), deed);
}

static void
on_turn_off (GtkWidget *button, ChbDeed *deed)
{
  GtkWidget *window = chb_main_window_of (button);

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
  gtk_widget_activate_action (window, "act.switch-happenings", "u", chb_id (chb_campaign_of (deed)));
}

static void
add_button (GtkBox *box, const char *label, GCallback on_clicked, ChbDeed *deed)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect_object (button, "clicked", on_clicked, deed, 0);
  gtk_box_append (box, button);
}

/* The letter is no answer, so the question stays open while it is written. */
static GtkWidget *
make_other_choices (ChbDeed *deed)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  if (chb_handouts_of (deed))
    add_button (box, _ ("_Write the Letter…"), G_CALLBACK (on_write), deed);
  add_button (box, _ ("Turn _Happenings Off"), G_CALLBACK (on_turn_off), deed);
  return GTK_WIDGET (box);
}

void
chb_ask_about_happening (GtkWidget *window, ChbDeed *deed)
{
  static const struct
  {
    const char *title, *take;
  } words[] = {
    { N_ ("An Invitation"), N_ ("_Accept") },
    { N_ ("A Creditor’s Demand"), N_ ("_Make the Demand") },
    { N_ ("A Rival’s Challenge"), N_ ("_Set the Terms…") },
    { N_ ("An Offer for a Horse"), N_ ("_Sell") },
  };
  gsize kind = deed->what - CHB_DEED_INVITATION;
  g_autofree char *matter = chb_describe_deed_of_the_months (chb_screen_viewer (deed), deed);
  g_autofree char *effect = chb_explain_happening (chb_screen_viewer (deed), deed);
  g_autofree char *day = chb_date_describe_day (chb_happening_last_day (deed));
  g_autofree char *body = g_strdup_printf (
      _ ("%s.\n\n%s\n\nThe players know nothing of it yet. It waits until %s."), matter, effect, day);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (window), _ (words[kind].title), body));

  adw_message_dialog_add_responses (dialog, "later", _ ("_Later"), "drop", _ ("_Drop"), "take",
                                    _ (words[kind].take), NULL);
  adw_message_dialog_set_extra_child (dialog, make_other_choices (deed));
  adw_message_dialog_set_response_appearance (dialog, "take", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "take");
  adw_message_dialog_set_close_response (dialog, "later");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), deed, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
