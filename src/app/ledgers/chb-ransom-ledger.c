#include "app/ledgers/chb-ransom-ledger.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-person-filter.h"
#include "base/chb-text.h"
#include "model/records/chb-ransom.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-haggling.h"
#include "play/text/chb-debt-text.h"
#include "play/text/chb-ransom-text.h"
#include "report/papers/chb-handouts.h"

struct _ChbRansomLedger
{
  ChbPage parent_instance;

  ChbRecordView *view;
  ChbPersonFilter *person;
  GtkDropDown *states; /* all, and then each ChbRansomState */
  GtkLabel *totals, *summary, *payments;
  GtkWidget *card, *papers_button, *haggle_button, *settle_button;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (ChbRansomLedger, chb_ransom_ledger, CHB_TYPE_PAGE)

static gboolean
shows (gpointer item, gpointer ledger)
{
  const ChbRansomLedger *self = ledger;
  const ChbRansom *ransom = item;
  guint state = gtk_drop_down_get_selected (self->states);

  if (state > 0 && chb_ransom_state (ransom) != state - 1)
    return FALSE;
  return chb_person_filter_passes (self->person, chb_ransom_captive (ransom))
         || chb_person_filter_passes (self->person, chb_ransom_captor (ransom));
}

static const ChbViewSpec spec = { .list = &chb_ransom_list,
                                  .keys = "captive captor for amount paid owed standing",
                                  .shows = shows,
                                  .sort_column = 7,
                                  .report = "ransoms" };

static void
show_totals (ChbRansomLedger *self)
{
  GListModel *rows = chb_record_view_get_rows (self->view);
  ChbRansomTotals totals = { 0 };
  g_autofree char *count = NULL, *all = NULL, *given = NULL, *traded = NULL, *pardoned = NULL, *rest = NULL;
  g_autofree char *ended = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (rows); i++)
    {
      g_autoptr (GObject) ransom = g_list_model_get_item (rows, i);

      if (chb_campaign_of (ransom)
          && chb_viewer_sees_terms (chb_screen_viewer ((const ChbRansom *) ransom),
                                    (const ChbRansom *) ransom))
        chb_ransom_totals_add (&totals, (const ChbRansom *) ransom);
    }
  all = chb_money_describe (totals.amount);
  count = g_strdup_printf (ngettext ("%d ransom of %s", "%d ransoms of %s in all", (gulong) totals.count),
                           totals.count, all);
  given = chb_money_describe (totals.paid);
  traded = chb_money_describe (totals.traded);
  pardoned = chb_money_describe (totals.pardoned);
  rest = chb_money_describe (totals.outstanding);
  ended = chb_money_describe (totals.ended);
  chb_label_take_text (
      self->totals,
      totals.ended > 0
          ? g_strdup_printf (_ ("%s: %s paid, %s traded, %s pardoned, %s closed by deaths, %s still owed"),
                             count, given, traded, pardoned, ended, rest)
          : g_strdup_printf (_ ("%s: %s paid, %s traded, %s pardoned, %s still owed"), count, given, traded,
                             pardoned, rest));
  gtk_widget_set_visible (GTK_WIDGET (self->totals), totals.count > 0);
}

static char *
summarise (const ChbRansom *ransom)
{
  g_autofree char *debtor = chb_link (ransom->captive, chb_shown_name (chb_ransom_captive (ransom)));
  g_autofree char *creditor = chb_link (ransom->captor, chb_shown_name (chb_ransom_captor (ransom)));
  g_autofree char *rest = chb_money_describe (chb_ransom_outstanding (ransom));
  g_autofree char *date = chb_date_describe (ransom->due);

  if (chb_ransom_state (ransom) == CHB_RANSOM_OPEN)
    return g_strdup_printf (chb_ransom_is_due (ransom) ? _ ("%s owes %s to %s, due since %s")
                                                       : _ ("%s owes %s to %s by %s"),
                            debtor, rest, creditor, date);
  return g_strdup_printf (ransom->traded ? _ ("%s was traded by %s") : _ ("%s owes nothing more to %s"),
                          debtor, creditor);
}

static void
offer_acts (ChbRansomLedger *self, const ChbRansom *ransom)
{
  gboolean is_open = ransom && chb_ransom_state (ransom) == CHB_RANSOM_OPEN;
  g_autoptr (GMenu) menu = g_menu_new ();

  chb_act_button_offer (self->papers_button, "act.paper", ransom, chb_handouts_of (ransom) != 0);
  chb_act_button_offer (self->haggle_button, "act.haggle", ransom, ransom && chb_can_haggle (ransom));
  chb_act_button_offer (self->settle_button, "act.settle-ransom", ransom, is_open);
  if (is_open)
    {
      chb_menu_add_act (menu, _ ("Terms…"), "act.agree-terms", ransom);
      chb_menu_add_act (menu, _ ("Renegotiate…"), "act.renegotiate-ransom", ransom);
      if (chb_ransom_can_be_traded (ransom))
        chb_menu_add_act (menu, _ ("Trade…"), "act.trade-ransom", ransom);
      chb_menu_add_act (menu, _ ("Pardon…"), "act.pardon-ransom", ransom);
    }
  chb_menu_button_offer (self->more, menu);
}

static void
show_selected (ChbRansomLedger *self)
{
  const ChbRansom *ransom = chb_record_view_get_selected (self->view);
  g_autofree char *summary = NULL, *date = NULL, *payments = NULL, *note = NULL, *cause = NULL,
                  *markup = NULL, *terms = NULL, *remarks = NULL;

  if (ransom && !chb_viewer_sees_terms (chb_screen_viewer (ransom), ransom))
    ransom = NULL;
  gtk_widget_set_visible (self->card, ransom != NULL);
  offer_acts (self, ransom);
  if (!ransom)
    return;
  terms = chb_describe_terms (chb_screen_viewer (ransom), ransom);
  remarks =
      chb_text_join (terms, chb_text_isolate (chb_viewer_note (chb_screen_viewer (ransom), ransom->note)));
  note = g_markup_escape_text (remarks, -1);
  cause = g_markup_escape_text (chb_describe_ransom_cause (ransom), -1);
  summary = summarise (ransom);
  date = chb_date_describe (ransom->date);
  payments = chb_link_ransom_payments (chb_screen_viewer (ransom), ransom, chb_link);
  gtk_label_set_markup (self->summary, summary);
  markup = g_strdup_printf ("%s, %s · %s%s%s", cause, date, *payments ? payments : _ ("Nothing paid"),
                            *note ? " · " : "", note);
  gtk_label_set_markup (self->payments, markup);
}

static GtkWidget *
make_card (ChbRansomLedger *self)
{
  GtkBox *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-start", 12,
                    "margin-end", 12, "margin-top", 10, "margin-bottom", 10, NULL);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

  self->summary = GTK_LABEL (chb_markup_label_new (g_strdup (""), "heading"));
  self->payments = GTK_LABEL (chb_markup_label_new (g_strdup (""), NULL));
  g_object_set (self->payments, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("More"), "direction", GTK_ARROW_UP, NULL);
  chb_set_accessible_name (self->more, _ ("More"));
  gtk_box_append (row, self->papers_button = gtk_button_new_with_label (_ ("Papers…")));
  gtk_box_append (row, self->haggle_button = gtk_button_new_with_label (_ ("Haggle…")));
  gtk_box_append (row, GTK_WIDGET (self->more));
  gtk_box_append (row, self->settle_button = gtk_button_new_with_label (_ ("Settle…")));
  gtk_widget_add_css_class (self->settle_button, "suggested-action");
  gtk_box_append (card, GTK_WIDGET (self->summary));
  gtk_box_append (card, GTK_WIDGET (self->payments));
  gtk_box_append (card, GTK_WIDGET (row));
  return GTK_WIDGET (card);
}

static void
chb_ransom_ledger_start (ChbPage *page)
{
  ChbRansomLedger *self = CHB_RANSOM_LEDGER (page);
  ChbCampaign *campaign = chb_page_campaign (page);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *rest = chb_act_button_new (_ ("Settle the Rest"), "act.settle-ransoms", campaign);

  self->states = chb_term_filter_new (_ ("State"), _ ("All"), chb_ransom_states);
  self->person = chb_person_filter_new (_ ("Whose Ransoms"));
  self->view = chb_record_view_new (chb_page_campaign (self), chb_campaign_list (campaign, CHB_KIND_RANSOM),
                                    &spec, self);
  self->totals = GTK_LABEL (chb_label_new ("", "numeric"));
  self->card = make_card (self);
  g_object_set (self->totals, "xalign", 1.0, "margin-start", 12, "margin-end", 12, "margin-top", 6,
                "margin-bottom", 6, NULL);
  gtk_widget_set_tooltip_text (rest, _ ("Settle every ransom that involves no player character"));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->person));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->states));
  chb_record_view_add_tool (self->view, chb_act_button_new (_ ("New Ransom…"), "act.new-ransom", campaign));
  chb_record_view_add_tool (self->view, rest);
  gtk_widget_set_vexpand (GTK_WIDGET (self->view), TRUE);
  gtk_box_append (box, GTK_WIDGET (self->view));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, GTK_WIDGET (self->totals));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, self->card);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_object (self->states, "notify::selected", G_CALLBACK (chb_page_invalidate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->person, "changed", G_CALLBACK (chb_record_view_refresh), self->view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "selected", G_CALLBACK (show_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chb_record_view_get_rows (self->view), "items-changed", G_CALLBACK (show_totals),
                           self, G_CONNECT_SWAPPED);
}

static void
chb_ransom_ledger_refresh (ChbPage *page)
{
  ChbRansomLedger *self = CHB_RANSOM_LEDGER (page);

  chb_person_filter_update (self->person, chb_page_campaign (page), CHB_KIND_RANSOM);
  if (CHB_FIRST (ChbRansom, chb_page_campaign (page)))
    chb_record_view_set_empty (self->view, _ ("No Such Ransoms"), _ ("Choose another person or state"));
  else
    chb_record_view_set_empty (self->view, _ ("No Ransoms"),
                               _ ("Prisoners of the Grand Melee are entered here"));
  chb_record_view_refresh (self->view);
  show_totals (self);
  show_selected (self);
}

static gboolean
chb_ransom_ledger_show (ChbPage *page, gpointer record)
{
  ChbRansomLedger *self = CHB_RANSOM_LEDGER (page);

  if (chb_kind (record) != CHB_KIND_RANSOM)
    return FALSE;
  if (!shows (record, self))
    {
      chb_person_filter_reset (self->person);
      gtk_drop_down_set_selected (self->states, 0);
      chb_page_invalidate (self);
    }
  chb_record_view_select (self->view, record);
  return TRUE;
}

static void
chb_ransom_ledger_class_init (ChbRansomLedgerClass *klass)
{
  CHB_PAGE_CLASS (klass)->start = chb_ransom_ledger_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_ransom_ledger_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_ransom_ledger_show;
}

static void
chb_ransom_ledger_init (ChbRansomLedger *self)
{
}
