/* Asks the GM what becomes of an estate, and the players whether they take what is offered. */
#include "app/today/chb-matter-acts.h"

#include <glib/gi18n.h>

#include "app/today/chb-happening-acts.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "base/chb-text.h"
#include "campaign/lives/chb-life-text.h"
#include "campaign/lives/chb-matters.h"
#include "campaign/months/chb-happenings.h"
#include "play/chb-titles.h"
#include "play/money/chb-bequests.h"
#include "play/realm/chb-succession.h"

static ChbKnight *
person_of (const ChbDeed *deed)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);
}

/* Of the first deed after @last that has anything to say. */
static void
toast_outcome (gpointer widget, const ChbCampaign *campaign, guint last, const char *otherwise)
{
  g_autofree char *text = NULL;

  for (const ChbDeed *deed = chb_campaign_next (campaign, CHB_ID (CHB_KIND_DEED, last)); deed && !text;
       deed = chb_campaign_next (campaign, chb_id (deed)))
    if (chb_deed_is_of_a_life (deed) && chb_deed_has_happened (deed))
      text = chb_describe_life (chb_screen_viewer (deed), deed);
  chb_toast_done (widget, text ? text : otherwise);
}

static gboolean
apply_heir (ChbForm *form, gpointer dead, const ChbValue *values, GError **error)
{
  const ChbCampaign *campaign = chb_campaign_of (dead);
  guint last = chb_campaign_last_serial (campaign, CHB_KIND_DEED);

  if (!chb_estate_settle (dead, CHB_FIND (ChbKnight, campaign, (ChbId) values[0].number), error))
    return FALSE;
  toast_outcome (form, campaign, last, _ ("The estate is settled"));
  return TRUE;
}

static char *
describe_estate (const ChbKnight *dead)
{
  ChbBequest bequest = chb_bequest_of (dead);
  g_autofree char *purse = chb_money_describe (bequest.purse), *goods = chb_money_describe (bequest.goods);
  g_autofree char *claims = chb_money_describe (bequest.claims), *debts = chb_money_describe (bequest.debts);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s leaves %s in coin."), chb_viewer_styled_name (chb_screen_viewer (dead), dead),
                   purse);
  if (bequest.goods > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("The horses and gear are worth %s."), goods);
  if (bequest.claims > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Others owe the estate %s."), claims);
  if (bequest.debts > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("It owes %s, of which the heir bears no more than it is worth."), debts);
  if (dead->fief)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("%s goes with it, and all who follow."),
                            chb_text_isolate (chb_fief_of (dead)->name));
  return g_string_free (text, FALSE);
}

static void
ask_for_heir (GtkWidget *window, ChbKnight *dead)
{
  const ChbKnight *heir = chb_heir_of (dead);
  ChbForm *form =
      chb_form_new (window, dead->rank == CHB_RANK_KING ? _ ("Who Takes the Crown?") : _ ("Who Inherits?"),
                    _ ("_Settle"), apply_heir, dead);
  ChbPicker *picker = chb_form_add_picker (form, _ ("Heir"));
  g_autofree char *description = describe_estate (dead);

  chb_form_set_description (form, description);
  if (!heir)
    chb_picker_add (picker, 0,
                    dead->fief    ? _ ("A kinsman who is still to be found")
                    : dead->liege ? _ ("The liege")
                                  : _ ("Nobody"));
  chb_picker_add_people (picker, chb_campaign_of (dead), NULL);
  chb_picker_set_value (picker, chb_id (heir));
  chb_form_present (form);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, ChbDeed *proposal)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  const ChbCampaign *campaign = chb_campaign_of (proposal);
  const char *put_off = chb_deed_is_of_a_default (proposal) ? _ ("The creditor waits")
                                                            : _ ("The knighting is put off until next year");
  g_autoptr (GError) error = NULL;
  guint last;

  if (!campaign || g_str_equal (response, "later"))
    return;
  if (g_str_equal (response, "pay"))
    {
      gtk_widget_activate_action (GTK_WIDGET (window),
                                  CHB_ID_LETTER (proposal->cause) == CHB_KIND_RANSOM ? "act.settle-ransom"
                                                                                     : "act.repay",
                                  "u", proposal->cause);
      return;
    }
  last = chb_campaign_last_serial (campaign, CHB_KIND_DEED);
  chb_matter_answer (proposal, g_str_equal (response, "accept"), &error);
  if (chb_went_well (window, error))
    toast_outcome (window, campaign, last, put_off);
}

static void
present_question (AdwMessageDialog *dialog, const char *decline, const char *accept, ChbDeed *proposal)
{
  adw_message_dialog_add_responses (dialog, "later", _ ("_Later"), "decline", decline, "accept", accept,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_close_response (dialog, "later");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), proposal, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
ask_about_default (GtkWidget *window, ChbDeed *offer)
{
  g_autofree char *matter = chb_describe_matter (chb_screen_viewer (offer), offer);
  const ChbKnight *debtor = person_of (offer);
  g_autofree char *purse = chb_money_describe (chb_knight_balance (debtor));
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (window), _ ("Press the Debt?"), matter));

  if (chb_knight_balance (debtor) > 0)
    {
      g_autofree char *means = g_strdup_printf (
          chb_viewer_pronouns (chb_screen_viewer (offer), debtor, _ ("{He|She} has %s in {his|her} purse.")),
          purse);

      adw_message_dialog_format_body (dialog, "%s\n\n%s", matter, means);
    }
  present_question (dialog, _ ("_Give More Time"),
                    offer->what == CHB_DEED_FORECLOSURE ? _ ("_Take the Pledge")
                    : offer->what == CHB_DEED_SURETY    ? _ ("_Call on the Surety")
                                                        : _ ("_Denounce"),
                    offer);
  if (chb_knight_balance (debtor) > 0)
    adw_message_dialog_add_response (dialog, "pay", _ ("_Pay…"));
}

static void
ask_for_answer (GtkWidget *window, ChbDeed *proposal)
{
  gboolean is_knighting = proposal->what == CHB_DEED_KNIGHTING;
  g_autofree char *matter = chb_describe_matter (chb_screen_viewer (proposal), proposal);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (window), is_knighting ? _ ("Time for a Knighting?") : _ ("Take the Offer?"), matter));

  present_question (dialog, is_knighting ? _ ("_Not This Year") : _ ("_Decline"),
                    is_knighting ? C_ ("verb", "_Knight") : _ ("_Accept"), proposal);
}

void
chb_ask_about_matter (GtkWidget *window, ChbDeed *deed)
{
  if (!chb_matter_is_for_the_gm (deed))
    chb_toast (window, _ ("That no longer waits for an answer"));
  else if (chb_deed_is_happening (deed))
    chb_ask_about_happening (window, deed);
  else if (deed->what == CHB_DEED_DEATH)
    ask_for_heir (window, person_of (deed));
  else if (chb_deed_is_of_a_default (deed))
    ask_about_default (window, deed);
  else
    ask_for_answer (window, deed);
}

static void
decide (GtkWidget *window, gpointer deed)
{
  chb_ask_about_matter (window, deed);
}

const ChbAct chb_matter_acts[] = {
  { "decide", CHB_KINDS (CHB_KIND_DEED), decide },
  { 0 },
};
