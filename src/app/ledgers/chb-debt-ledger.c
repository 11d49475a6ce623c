#include "app/ledgers/chb-debt-ledger.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-person-filter.h"
#include "base/chb-text.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-debt-text.h"
#include "report/papers/chb-handouts.h"

enum
{
  RELENT,
  SERVE,
  FORGIVE,
  TERMS,
  REPAY,
  N_BUTTONS
};

typedef enum
{
  ALL,
  OPEN,
  DUE,
  DENOUNCED
} Choice;

struct _ChbDebtLedger
{
  ChbPage parent_instance;

  ChbRecordView *view;
  ChbPersonFilter *person;
  GtkDropDown *choice;
  GtkLabel *totals, *summary, *details;
  GtkWidget *card, *papers_button, *buttons[N_BUTTONS];
};

static const ChbTerm choices[] = {
  { "open", N_ ("Owing") },
  { "due", N_ ("Fallen due") },
  { "denounced", N_ ("Denounced") },
  { NULL, NULL },
};

static const struct
{
  const char *label, *act;
} buttons[N_BUTTONS] = {
  { N_ ("Relent…"), "act.relent" },     { N_ ("Service…"), "act.serve" }, { N_ ("Forgive…"), "act.forgive" },
  { N_ ("Terms…"), "act.agree-terms" }, { N_ ("Repay…"), "act.repay" },
};

G_DEFINE_FINAL_TYPE (ChbDebtLedger, chb_debt_ledger, CHB_TYPE_PAGE)

static gboolean
shows (gpointer item, gpointer ledger)
{
  const ChbDebtLedger *self = ledger;
  Choice choice = gtk_drop_down_get_selected (self->choice);

  if ((choice != ALL && chb_obligation_read (item).owed == 0)
      || (choice == DUE && !chb_obligation_is_due (item))
      || (choice == DENOUNCED && !chb_credit_of (item)->denounced))
    return FALSE;
  return chb_person_filter_passes (self->person, chb_obligation_debtor (item))
         || chb_person_filter_passes (self->person, chb_obligation_creditor (item));
}

static const ChbViewSpec spec = { .list = &chb_owing_list,
                                  .keys = "standing debtor creditor for amount owed",
                                  .shows = shows,
                                  .sort_column = 1,
                                  .report = "debts" };

static GListModel *
list_debts_and_ransoms (const ChbCampaign *campaign)
{
  GListStore *both = g_list_store_new (G_TYPE_LIST_MODEL);

  g_list_store_append (both, chb_campaign_list (campaign, CHB_KIND_DEBT));
  g_list_store_append (both, chb_campaign_list (campaign, CHB_KIND_RANSOM));
  return G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (both)));
}

static void
show_totals (ChbDebtLedger *self)
{
  const ChbCampaign *campaign = chb_page_campaign (self);
  g_autofree char *owing = NULL, *owed = NULL;
  ChbMoney debts = 0, claims = 0;

  CHB_FOREACH_OBLIGATION (record, campaign)
  if (shows (record, self) && chb_viewer_sees_obligation (chb_screen_viewer (campaign), record))
    {
      ChbMoney sum = chb_obligation_read (record).owed;

      debts += chb_person_filter_passes (self->person, chb_obligation_debtor (record)) ? sum : 0;
      claims += chb_person_filter_passes (self->person, chb_obligation_creditor (record)) ? sum : 0;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->totals), debts + claims > 0);
  owing = chb_money_describe (debts);
  owed = chb_money_describe (claims);
  chb_label_take_text (self->totals, chb_person_filter_passes (self->person, NULL)
                                         ? g_strdup_printf (_ ("%s is still owed"), owing)
                                         : g_strdup_printf (_ ("%s to pay, and %s to receive"), owing, owed));
}

static void
add_part (GString *text, const char *part)
{
  if (part && *part)
    g_string_append (chb_text_separate (text, " · "), part);
}

static void
add_sum (GString *text, const char *format, ChbMoney amount)
{
  g_autofree char *sum = chb_money_describe (amount);

  if (amount > 0)
    g_string_append_printf (chb_text_separate (text, " · "), format, sum);
}

static void
add_date (GString *text, const char *format, ChbDate date)
{
  g_autofree char *day = date ? chb_date_describe (date) : NULL;

  if (day)
    g_string_append_printf (chb_text_separate (text, " · "), format, day);
}

static char *
describe (gconstpointer record)
{
  const ChbViewer *viewer = chb_screen_viewer (record);
  ChbObligation now = chb_obligation_read (record);
  g_autofree char *terms = chb_describe_terms (viewer, record), *amount = chb_money_describe (now.amount);
  g_autofree char *date = chb_date_describe (now.date), *due = chb_describe_next_due (record);
  g_autofree char *to_come = chb_describe_default_to_come (record);
  g_autoptr (GString) future = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s: %s on %s"), chb_describe_obligation_kind (record), amount, date);
  add_part (text, terms);
  add_date (text, _ ("terms of %s"), now.credit->agreed);
  add_sum (text, _ ("%s of interest"), now.credit->accrued);
  add_sum (text, _ ("%s paid"), now.paid);
  add_sum (text, _ ("%s in service"), now.credit->served);
  add_sum (text, _ ("%s forgiven"), now.pardoned);
  add_part (text, chb_text_isolate (chb_viewer_note (viewer, now.note)));
  if (now.owed > 0)
    {
      add_part (future, due);
      add_part (future, to_come);
      add_date (future, _ ("Denounced on %s, and refused at the lists"), now.credit->denounced);
      g_string_append_printf (text, "\n%s", future->str);
    }
  return g_string_free (text, FALSE);
}

static char *
summarise (gconstpointer record)
{
  ChbObligation now = chb_obligation_read (record);
  g_autofree char *debtor = chb_link (now.debtor, chb_shown_name_of (chb_campaign_of (record), now.debtor));
  g_autofree char *creditor =
      chb_link (now.creditor, chb_shown_name_of (chb_campaign_of (record), now.creditor));
  g_autofree char *owed = chb_money_describe (now.owed);

  return now.owed > 0 ? g_strdup_printf (_ ("%s owes %s to %s"), debtor, owed, creditor)
                      : g_strdup_printf (_ ("%s owes nothing more to %s"), debtor, creditor);
}

static void
show_selected (ChbDebtLedger *self)
{
  gconstpointer record = chb_record_view_get_selected (self->view);
  g_autofree char *summary = NULL;
  ChbObligation now;

  if (record
      && (!chb_campaign_of (record) || !chb_viewer_sees_obligation (chb_screen_viewer (record), record)))
    record = NULL;
  gtk_widget_set_visible (self->card, record != NULL);
  if (!record)
    return;
  now = chb_obligation_read (record);
  for (int i = 0; i < N_BUTTONS; i++)
    chb_act_button_offer (self->buttons[i],
                          i == REPAY && chb_kind (record) == CHB_KIND_RANSOM ? "act.settle-ransom"
                                                                             : buttons[i].act,
                          record, now.owed > 0);
  chb_act_button_offer (self->papers_button, "act.paper", record, chb_handouts_of (record) != 0);
  gtk_widget_set_visible (self->buttons[RELENT], now.owed > 0 && now.credit->denounced);
  gtk_widget_set_visible (self->buttons[SERVE], now.owed > 0 && now.credit->terms.service > 0);
  gtk_label_set_markup (self->summary, summary = summarise (record));
  chb_label_take_text (self->details, describe (record));
}

static GtkWidget *
make_card (ChbDebtLedger *self)
{
  GtkBox *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-start", 12,
                    "margin-end", 12, "margin-top", 10, "margin-bottom", 10, NULL);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

  self->summary = GTK_LABEL (chb_markup_label_new (g_strdup (""), "heading"));
  self->details = GTK_LABEL (chb_label_new ("", NULL));
  for (int i = 0; i < N_BUTTONS; i++)
    gtk_box_append (row, self->buttons[i] = gtk_button_new_with_label (_ (buttons[i].label)));
  gtk_box_prepend (row, self->papers_button = gtk_button_new_with_label (_ ("Papers…")));
  gtk_widget_add_css_class (self->buttons[REPAY], "suggested-action");
  gtk_box_append (card, GTK_WIDGET (self->summary));
  gtk_box_append (card, GTK_WIDGET (self->details));
  gtk_box_append (card, GTK_WIDGET (row));
  return GTK_WIDGET (card);
}

static void
chb_debt_ledger_start (ChbPage *page)
{
  ChbDebtLedger *self = CHB_DEBT_LEDGER (page);
  ChbCampaign *campaign = chb_page_campaign (page);
  g_autoptr (GListModel) model = list_debts_and_ransoms (campaign);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->choice = chb_term_filter_new (_ ("State"), _ ("All"), choices);
  self->person = chb_person_filter_new (_ ("Whose Debts"));
  self->view = chb_record_view_new (campaign, model, &spec, self);
  self->totals = GTK_LABEL (chb_label_new ("", "numeric"));
  self->card = make_card (self);
  g_object_set (self->totals, "xalign", 1.0, "margin-start", 12, "margin-end", 12, "margin-top", 6,
                "margin-bottom", 6, NULL);
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->person));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->choice));
  chb_record_view_add_tool (self->view, chb_act_button_new (_ ("Loan…"), "act.borrow", campaign));
  gtk_widget_set_vexpand (GTK_WIDGET (self->view), TRUE);
  gtk_box_append (box, GTK_WIDGET (self->view));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, GTK_WIDGET (self->totals));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, self->card);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_object (self->choice, "notify::selected", G_CALLBACK (chb_page_invalidate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->person, "changed", G_CALLBACK (chb_record_view_refresh), self->view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->person, "changed", G_CALLBACK (show_totals), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "selected", G_CALLBACK (show_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_debt_ledger_refresh (ChbPage *page)
{
  ChbDebtLedger *self = CHB_DEBT_LEDGER (page);

  chb_person_filter_update (self->person, chb_page_campaign (page), CHB_KIND_DEBT);
  if (gtk_drop_down_get_selected (self->choice) != ALL || !chb_person_filter_passes (self->person, NULL))
    chb_record_view_set_empty (self->view, _ ("No Such Debts"), _ ("Choose another person or state"));
  else
    chb_record_view_set_empty (self->view, _ ("No Debts"),
                               _ ("Press Loan to make one. Unpaid ransoms stand here too."));
  chb_record_view_refresh (self->view);
  show_totals (self);
  show_selected (self);
}

static gboolean
chb_debt_ledger_show (ChbPage *page, gpointer record)
{
  ChbDebtLedger *self = CHB_DEBT_LEDGER (page);

  if (!chb_is_obligation (record))
    return FALSE;
  if (!shows (record, self))
    {
      chb_person_filter_reset (self->person);
      gtk_drop_down_set_selected (self->choice, ALL);
      chb_page_invalidate (self);
    }
  chb_record_view_select (self->view, record);
  return TRUE;
}

static void
chb_debt_ledger_class_init (ChbDebtLedgerClass *klass)
{
  CHB_PAGE_CLASS (klass)->start = chb_debt_ledger_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_debt_ledger_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_debt_ledger_show;
}

static void
chb_debt_ledger_init (ChbDebtLedger *self)
{
}
