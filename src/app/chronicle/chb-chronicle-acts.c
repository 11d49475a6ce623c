#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-news-dialog.h"
#include "app/widgets/chb-news-list.h"
#include "campaign/chb-amendment.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-recap.h"
#include "model/records/chb-possession.h"
#include "model/store/chb-purse.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"

enum
{
  NOTE,
  AMOUNT,
  FROM,
  TO,
  FIRST_WOUND
};

static void
show_recap (GtkWidget *window, gpointer campaign)
{
  chb_show (window, campaign);
}

static void
show_chronicle (GtkWidget *window, gpointer horse)
{
  ChbNewsDialog *news =
      chb_news_dialog_new (window, chb_possession_title (horse), _ (chb_possession_gear (horse)->row.name));
  GtkListBox *list = chb_boxed_list_new (_ ("Nothing of note has happened"));
  g_autoptr (GArray) chronicle = chb_chronicle (horse, chb_screen_viewer (horse));

  chb_news_list_backwards (list, chb_campaign_of (horse), chronicle);
  gtk_box_append (chb_news_dialog_get_lists (news), GTK_WIDGET (list));
  gtk_window_present (GTK_WINDOW (news));
}

static gboolean
apply_amendment (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  g_autoptr (GArray) wounds = g_array_new (FALSE, FALSE, sizeof (ChbWoundAmendment));

  CHB_FOREACH_OF (ChbInjury, injury, bout)
    g_array_append_vals (wounds,
                         &(ChbWoundAmendment){ injury, (int) values[FIRST_WOUND + wounds->len].number }, 1);
  if (!chb_amend (bout,
                  &(ChbAmendment){ values[NOTE].text, (ChbWoundAmendment *) wounds->data, wounds->len,
                                   (ChbId) values[FROM].number, (ChbId) values[TO].number,
                                   values[AMOUNT].number },
                  error))
    return FALSE;
  chb_toast_done (form, _ ("The amendment has been entered under today’s date"));
  return TRUE;
}

static void
add_wound (ChbForm *form, const ChbInjury *injury)
{
  static const ChbField points = { CHB_ASK ("points", INT, N_ ("Injury Points")), .max = 200 };
  ChbEditor *editor = chb_form_add (form, &points, (ChbValue){ .number = chb_injury_points (injury) });
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (editor), ADW_TYPE_ACTION_ROW);
  g_autofree char *wound = chb_describe_injury (injury);
  g_autofree char *title =
      g_strdup_printf (_ ("IP of %s"), chb_shown_name_of (chb_campaign_of (injury), injury->record.parent));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), wound);
}

static void
amend (GtkWidget *window, gpointer record)
{
  static const ChbField note = { CHB_ASK ("note", LINE, N_ ("Note")), .required = TRUE };
  static const ChbField amount = { CHB_ASK ("amount", MONEY, N_ ("Money to move")) };
  const ChbBout *bout = record;
  g_autofree char *title = chb_bout_title (bout);
  g_autofree char *outcome = chb_describe_bout (chb_screen_viewer (bout), bout);
  g_autofree char *description =
      g_strdup_printf (_ ("%s. The result stands. A note alone will do; 0 IP annuls a wound."), outcome);
  g_autoptr (GArray) consequences = chb_bout_consequences (bout);
  ChbForm *form = chb_form_new (window, title, _ ("_Enter"), apply_amendment, record);
  GtkBox *lists = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

  chb_form_set_description (form, description);
  chb_form_add (form, &note, chb_field_initial (&note));
  chb_form_add (form, &amount, chb_field_initial (&amount));
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("From")), chb_campaign_of (bout),
                           bout->winner ? bout->winner : CHB_ACCOUNT_EXCHEQUER);
  chb_picker_add_accounts (chb_form_add_picker (form, _ ("To")), chb_campaign_of (bout),
                           chb_bout_loser (bout) ? chb_id (chb_bout_loser (bout)) : bout->side[CHB_SIDE_A]);
  CHB_FOREACH_OF (ChbInjury, injury, bout)
    add_wound (form, injury);
  chb_news_show (lists, chb_campaign_of (bout), consequences, _ ("Nothing"));
  chb_form_add_widget (form, chb_label_new (_ ("What Hangs on It"), "title-4"));
  chb_form_add_widget (form, GTK_WIDGET (lists));
  chb_dialog_follow_rows (GTK_WINDOW (form));
  chb_form_present (form);
}

static void
print_recap (GtkWidget *window, gpointer campaign)
{
  chb_show_report (window, "recap", NULL);
}

const ChbAct chb_chronicle_acts[] = {
  { "print-recap", CHB_KINDS (CHB_KIND_CAMPAIGN), print_recap, TRUE },
  { "recap", CHB_KINDS (CHB_KIND_CAMPAIGN), show_recap, TRUE },
  { "chronicle", CHB_KINDS (CHB_KIND_HORSE), show_chronicle, TRUE },
  { "amend", CHB_KINDS (CHB_KIND_BOUT), amend },
  { 0 },
};
