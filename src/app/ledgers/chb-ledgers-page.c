#include "app/ledgers/chb-ledgers-page.h"

#include <glib/gi18n.h>

#include "app/ledgers/chb-debt-ledger.h"
#include "app/ledgers/chb-exchequer-ledger.h"
#include "app/ledgers/chb-injury-ledger.h"
#include "app/ledgers/chb-ransom-ledger.h"
#include "app/ledgers/chb-statement-ledger.h"
#include "app/tables/chb-record-view.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-wager.h"
#include "play/chb-viewer.h"
#include "play/people/chb-wound-care.h"
#include "report/papers/chb-handouts.h"

typedef enum
{
  PURSES,
  STATEMENTS,
  RANSOMS,
  DEBTS,
  WAGERS,
  INJURIES,
  EXCHEQUER,
  PAYMENTS,
  N_LEDGERS
} Ledger;

struct _ChbLedgersPage
{
  ChbPage parent_instance;

  GtkStack *stack;
  GtkLabel *total;

  AdwBin *tabs[N_LEDGERS];
  GtkWidget *statement_button, *call_off_button;
  GtkWidget *receipt_button;
};

/* A ledger is a page of its own type, or else a plain table. */
static const struct
{
  const char *title;
  ChbKind kind; /* the records that it is the place for */
  GType (*get_type) (void);
  ChbViewSpec spec;
  const char *empty_title, *empty_description;
} ledgers[N_LEDGERS] = {
  [PURSES] = { N_ ("Purses"),
               .spec = { .list = &chb_purse_list,
                         .keys = "purse rank in out balance owes",
                         .sort_column = 1,
                         .report = "purses" },
               N_ ("No Purses"), N_ ("Everyone on the roster has one") },
  [STATEMENTS] = { N_ ("Statements"), .get_type = chb_statement_ledger_get_type },
  [RANSOMS] = { N_ ("Ransoms"), CHB_KIND_RANSOM, chb_ransom_ledger_get_type },
  [DEBTS] = { N_ ("Debts"), CHB_KIND_DEBT, chb_debt_ledger_get_type },
  [WAGERS] = { N_ ("Wagers"), CHB_KIND_WAGER,
               .spec = { .list = &chb_wager_list,
                         .keys = "date backer subject layer stake odds state",
                         .sort_column = -1 },
               N_ ("No Wagers"), N_ ("Make one from an event’s Odds, or from a bout’s menu") },
  [INJURIES] = { N_ ("Injuries"), CHB_KIND_INJURY, chb_injury_ledger_get_type },
  [EXCHEQUER] = { N_ ("Exchequer"), .get_type = chb_exchequer_ledger_get_type },
  [PAYMENTS] = { N_ ("Payments"), CHB_KIND_TRANSFER,
                 .spec = { .list = &chb_transfer_list,
                           .keys = "date from to memo amount",
                           .sort_column = -1 },
                 N_ ("No Money Has Moved"), N_ ("Every fee, purchase and prize is entered here") },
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

  for (ChbId account = CHB_ACCOUNT_EXCHEQUER; account <= CHB_ACCOUNT_BOOKMAKER; account++)
    g_list_store_append (institutions, chb_campaign_purse (campaign, account));
  g_list_store_append (both, institutions);
  g_list_store_append (both, people);
  return G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (both)));
}

static char *
sum_up (const ChbCampaign *campaign, Ledger ledger, gpointer table)
{
  const ChbViewer *viewer = chb_screen_viewer (campaign);
  g_autofree char *money = NULL;
  gint64 total = 0;
  guint count = 0;

  switch (ledger)
    {
    case PURSES:
      CHB_FOREACH (ChbKnight, person, campaign)
        total += chb_viewer_sees_purse (viewer, person) ? chb_knight_balance (person) : 0;
      return g_strdup_printf (_ ("People hold %s in all"), money = chb_money_describe (total));
    case WAGERS:
      CHB_FOREACH (ChbWager, wager, campaign)
        total += wager->state == CHB_WAGER_OPEN && chb_viewer_sees_wager (viewer, wager)
                     ? chb_wager_held (wager)
                     : 0;
      return g_strdup_printf (_ ("%s is held in stakes"), money = chb_money_describe (total));
    case INJURIES:
      CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
        count += chb_wound_state (injury) < CHB_WOUND_CLOSED ? 1 : 0;
      return g_strdup_printf (ngettext ("%u open wound", "%u open wounds", count), count);
    case PAYMENTS:
      count = chb_record_view_count (table);
      return g_strdup_printf (ngettext ("%u payment", "%u payments", count), count);
    default:
      return g_strdup ("");
    }
}

static gpointer
selected_in (ChbLedgersPage *self, Ledger ledger)
{
  return chb_record_view_get_selected (CHB_RECORD_VIEW (adw_bin_get_child (self->tabs[ledger])));
}

static void
on_selected (ChbLedgersPage *self)
{
  const ChbWager *wager = self->call_off_button ? selected_in (self, WAGERS) : NULL;

  if (self->call_off_button)
    chb_act_button_offer (self->call_off_button, "act.call-off-wager", wager,
                          wager && wager->state != CHB_WAGER_RETURNED);
  if (self->receipt_button)
    chb_act_button_offer (self->receipt_button, "act.paper", selected_in (self, PAYMENTS),
                          chb_handouts_of (selected_in (self, PAYMENTS)) != 0);
  if (self->statement_button)
    gtk_widget_set_sensitive (self->statement_button, selected_in (self, PURSES) != NULL);
}

static gpointer open_ledger (ChbLedgersPage *self, Ledger ledger);

static void
on_statement (ChbLedgersPage *self)
{
  chb_statement_ledger_set_account (open_ledger (self, STATEMENTS),
                                    chb_purse_get_account (selected_in (self, PURSES)));
}

static GtkWidget *
add_button (ChbRecordView *view, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  chb_record_view_add_tool (view, button);
  return button;
}

static GtkWidget *
make_table (ChbLedgersPage *self, Ledger ledger)
{
  ChbCampaign *campaign = chb_page_campaign (self);
  g_autoptr (GListModel) model = ledger == PURSES
                                     ? list_purses (campaign)
                                     : g_object_ref (chb_campaign_list (campaign, ledgers[ledger].kind));
  ChbRecordView *view = chb_record_view_new (campaign, model, &ledgers[ledger].spec, campaign);

  chb_record_view_set_empty (view, _ (ledgers[ledger].empty_title), _ (ledgers[ledger].empty_description));
  g_signal_connect_object (view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  if (ledger == PURSES)
    g_signal_connect_swapped (self->statement_button = add_button (view, _ ("Statement")), "clicked",
                              G_CALLBACK (on_statement), self);
  if (ledger == PAYMENTS)
    self->receipt_button = add_button (view, _ ("Receipt…"));
  if (ledger == PURSES || ledger == PAYMENTS)
    chb_act_button_set (add_button (view, _ ("Payment…")), "act.pay", campaign);
  else if (ledger == WAGERS)
    self->call_off_button = add_button (view, _ ("Return the Stakes"));
  return GTK_WIDGET (view);
}

/* A ledger is made when it is first wanted. */
static gpointer
open_ledger (ChbLedgersPage *self, Ledger ledger)
{
  if (!adw_bin_get_child (self->tabs[ledger]))
    adw_bin_set_child (self->tabs[ledger], ledgers[ledger].get_type ? chb_page_new (
                                               ledgers[ledger].get_type (), chb_page_campaign (self))
                                                                    : make_table (self, ledger));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->tabs[ledger]));
  return adw_bin_get_child (self->tabs[ledger]);
}

static void
chb_ledgers_page_refresh (ChbPage *page)
{
  ChbLedgersPage *self = CHB_LEDGERS_PAGE (page);

  for (Ledger i = 0; i < N_LEDGERS; i++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->tabs[i]))
      {
        gpointer ledger = open_ledger (self, i);

        if (!ledgers[i].get_type)
          chb_record_view_refresh (ledger);
        chb_label_take_text (self->total, sum_up (chb_page_campaign (page), i, ledger));
      }
  on_selected (self);
}

static gboolean
chb_ledgers_page_show (ChbPage *page, gpointer record)
{
  for (Ledger i = 0; i < N_LEDGERS; i++)
    if (ledgers[i].kind == chb_kind (record))
      {
        gpointer ledger = open_ledger (CHB_LEDGERS_PAGE (page), i);

        if (ledgers[i].get_type)
          return chb_page_show (ledger, record);
        chb_record_view_select (ledger, record);
        return TRUE;
      }
  return FALSE;
}

static void
chb_ledgers_page_class_init (ChbLedgersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_ledgers_page_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_ledgers_page_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("ledgers-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbLedgersPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbLedgersPage, total);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

static void
chb_ledgers_page_init (ChbLedgersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_label_tell_when_cut (self->total);
  for (Ledger i = 0; i < N_LEDGERS; i++)
    gtk_stack_add_titled (self->stack, GTK_WIDGET (self->tabs[i] = ADW_BIN (adw_bin_new ())), NULL,
                          _ (ledgers[i].title));
}
