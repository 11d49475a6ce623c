#include "app/ledgers/chb-ledgers-page.h"

#include <glib/gi18n.h>

#include "app/ledgers/chb-exchequer-ledger.h"
#include "app/ledgers/chb-injury-ledger.h"
#include "app/ledgers/chb-ledger-columns.h"
#include "app/ledgers/chb-ransom-ledger.h"
#include "app/ledgers/chb-statement-ledger.h"
#include "model/chb-debt.h"
#include "model/chb-injury.h"
#include "model/chb-knight.h"
#include "play/chb-care.h"
#include "play/chb-screen.h"

typedef enum
{
  PURSES,
  JOURNAL,
  DEBTS,
  N_LEDGERS
} Ledger;

struct _ChbLedgersPage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkLabel *total;

  ChbRecordView *views[N_LEDGERS];
  GtkWidget *statements, *ransoms, *injuries;
  GtkWidget *statement_button, *repay_button, *edit_button;
};

static const struct
{
  const char *title, *empty_title, *empty_description;
  ChbKind kind;
  ChbViewSpec spec;
} ledgers[N_LEDGERS] = {
  { N_ ("Purses"),
    N_ ("No Purses"),
    N_ ("Everyone on the roster has one"),
    CHB_KIND_KNIGHT,
    { chb_purse_columns, .sort_column = 1, .report = "purses" } },
  { N_ ("Journal"),
    N_ ("No Money Has Moved"),
    N_ ("Every fee, purchase and prize is entered here"),
    CHB_KIND_TRANSFER,
    { chb_journal_columns, .sort_column = -1 } },
  { N_ ("Debts"),
    N_ ("No Debts"),
    N_ ("Someone who cannot pay a fee can borrow"),
    CHB_KIND_DEBT,
    { chb_debt_columns, .sort_column = 1 } },
};

G_DEFINE_FINAL_TYPE (ChbLedgersPage, chb_ledgers_page, CHB_TYPE_PAGE)

static gpointer
purse_of (gpointer person, gpointer campaign)
{
  g_autoptr (GObject) given = person;

  return g_object_ref (chb_campaign_purse (campaign, chb_id (person)));
}

/* The institutions, then the people. */
static GListModel *
list_purses (ChbCampaign *campaign)
{
  g_autoptr (GListStore) institutions = g_list_store_new (CHB_TYPE_PURSE);
  g_autoptr (GtkMapListModel) people = gtk_map_list_model_new (
      g_object_ref (chb_campaign_list (campaign, CHB_KIND_KNIGHT)), purse_of, campaign, NULL);
  GListStore *both = g_list_store_new (G_TYPE_LIST_MODEL);

  for (ChbId account = CHB_ACCOUNT_EXCHEQUER; account <= CHB_ACCOUNT_PEONI; account++)
    g_list_store_append (institutions, chb_campaign_purse (campaign, account));
  g_list_store_append (both, institutions);
  g_list_store_append (both, people);
  return G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (both)));
}

static char *
sum_up (const ChbCampaign *campaign, Ledger ledger)
{
  g_autofree char *money = NULL;
  gint64 total = 0;
  guint entries = chb_campaign_count (campaign, CHB_KIND_TRANSFER);

  switch (ledger)
    {
    case PURSES:
      CHB_FOREACH (ChbKnight, person, campaign)
        total += chb_screen_hides_purse (campaign, chb_id (person)) ? 0 : chb_knight_balance (person);
      return g_strdup_printf (_ ("People hold %s in all"), money = chb_money_describe (total));
    case DEBTS:
      CHB_FOREACH (ChbDebt, debt, campaign)
        total += chb_debt_outstanding (debt);
      return g_strdup_printf (_ ("%s is still owed"), money = chb_money_describe (total));
    default:
      return g_strdup_printf (ngettext ("%u entry", "%u entries", entries), entries);
    }
}

static char *
count_open_wounds (const ChbCampaign *campaign)
{
  int count = 0;

  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    count += chb_wound_state (injury) < CHB_WOUND_CLOSED ? 1 : 0;
  return g_strdup_printf (ngettext ("%d open wound", "%d open wounds", (gulong) count), count);
}

static void
on_selected (ChbLedgersPage *self)
{
  const ChbDebt *debt = chb_record_view_get_selected (self->views[DEBTS]);

  chb_act_button_offer (self->repay_button, "act.repay", debt, debt && chb_debt_outstanding (debt) > 0);
  chb_act_button_offer (self->edit_button, "act.edit", debt, debt != NULL);
  gtk_widget_set_sensitive (self->statement_button,
                            chb_record_view_get_selected (self->views[PURSES]) != NULL);
}

static void
on_statement (ChbLedgersPage *self)
{
  chb_statement_ledger_set_account (
      CHB_STATEMENT_LEDGER (self->statements),
      chb_purse_get_account (chb_record_view_get_selected (self->views[PURSES])));
  gtk_stack_set_visible_child (self->stack, self->statements);
}

static GtkWidget *
add_tab (ChbLedgersPage *self, gpointer widget, const char *title)
{
  gtk_stack_add_titled (self->stack, widget, NULL, title);
  return widget;
}

static void
on_ledger_changed (ChbLedgersPage *self)
{
  chb_page_invalidate (self);
}

static void
chb_ledgers_page_start (ChbPage *page)
{
  ChbLedgersPage *self = CHB_LEDGERS_PAGE (page);
  ChbCampaign *campaign = chb_page_campaign (page);

  for (Ledger i = 0; i < N_LEDGERS; i++)
    {
      g_autoptr (GListModel) model =
          i == PURSES ? list_purses (campaign) : g_object_ref (chb_campaign_list (campaign, ledgers[i].kind));

      self->views[i] = chb_record_view_new (model, &ledgers[i].spec, campaign);
      chb_record_view_set_empty (self->views[i], _ (ledgers[i].empty_title),
                                 _ (ledgers[i].empty_description));

      g_signal_connect_object (self->views[i], "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
    }
  add_tab (self, self->views[PURSES], _ (ledgers[PURSES].title));
  self->statements = add_tab (self, chb_page_new (CHB_TYPE_STATEMENT_LEDGER, campaign), _ ("Statements"));
  self->ransoms = add_tab (self, chb_page_new (CHB_TYPE_RANSOM_LEDGER, campaign), _ ("Ransoms"));
  add_tab (self, self->views[DEBTS], _ (ledgers[DEBTS].title));
  self->injuries = add_tab (self, chb_page_new (CHB_TYPE_INJURY_LEDGER, campaign), _ ("Injuries"));
  add_tab (self, chb_page_new (CHB_TYPE_EXCHEQUER_LEDGER, campaign), _ ("Exchequer"));
  add_tab (self, self->views[JOURNAL], _ (ledgers[JOURNAL].title));

  chb_record_view_add_tool (self->views[PURSES],
                            self->statement_button = gtk_button_new_with_label (_ ("Statement")));
  g_signal_connect_swapped (self->statement_button, "clicked", G_CALLBACK (on_statement), self);
  chb_record_view_add_tool (self->views[PURSES], chb_act_button_new (_ ("Payment…"), "act.pay", campaign));
  chb_record_view_add_tool (self->views[JOURNAL], chb_act_button_new (_ ("Payment…"), "act.pay", campaign));
  chb_record_view_add_tool (self->views[DEBTS], chb_act_button_new (_ ("Loan…"), "act.borrow", campaign));
  chb_record_view_add_tool (self->views[DEBTS],
                            self->repay_button = gtk_button_new_with_label (_ ("Repay…")));
  chb_record_view_add_tool (self->views[DEBTS], self->edit_button = gtk_button_new_with_label (_ ("Edit…")));
}

static void
chb_ledgers_page_refresh (ChbPage *page)
{
  ChbLedgersPage *self = CHB_LEDGERS_PAGE (page);

  chb_label_take_text (self->total, gtk_stack_get_visible_child (self->stack) == self->injuries
                                        ? count_open_wounds (chb_page_campaign (page))
                                        : g_strdup (""));
  for (Ledger i = 0; i < N_LEDGERS; i++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->views[i]))
      {
        chb_record_view_refresh (self->views[i]);
        chb_label_take_text (self->total, sum_up (chb_page_campaign (page), i));
      }
  on_selected (self);
}

static gboolean
chb_ledgers_page_show (ChbPage *page, gpointer record)
{
  ChbLedgersPage *self = CHB_LEDGERS_PAGE (page);

  GtkWidget *own = chb_kind (record) == CHB_KIND_INJURY ? self->injuries : self->ransoms;

  if (chb_page_show (CHB_PAGE (own), record))
    {
      gtk_stack_set_visible_child (self->stack, own);
      return TRUE;
    }
  for (Ledger i = JOURNAL; i < N_LEDGERS; i++)
    if (ledgers[i].kind == chb_kind (record))
      {
        gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->views[i]));
        chb_record_view_select (self->views[i], record);
        return TRUE;
      }
  return FALSE;
}

static void
chb_ledgers_page_class_init (ChbLedgersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_ledgers_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_ledgers_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_ledgers_page_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("ledgers-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbLedgersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbLedgersPage, total);
  gtk_widget_class_bind_template_callback (widget_class, on_ledger_changed);
}

static void
chb_ledgers_page_init (ChbLedgersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
