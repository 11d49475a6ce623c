#include "app/ledgers/chb-statement-ledger.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-picker.h"
#include "model/records/chb-knight.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-statement.h"

struct _ChbStatementLedger
{
  ChbPage parent_instance;

  ChbRecordView *view;
  AdwBin *picker_slot;
  ChbId account;
  GArray *statement;
  GHashTable *lines; /* from a transfer's id to its line of the statement */
};

G_DEFINE_FINAL_TYPE (ChbStatementLedger, chb_statement_ledger, CHB_TYPE_PAGE)

/* A transfer that has only just been made has none yet. */
static ChbStatementLine
line_of (gconstpointer transfer, const ChbStatementLedger *self)
{
  const ChbStatementLine *line = g_hash_table_lookup (self->lines, GUINT_TO_POINTER (chb_id (transfer)));

  return line ? *line : (ChbStatementLine){ .other = CHB_ACCOUNT_WORLD };
}

static gboolean
shows (gpointer transfer, gpointer self)
{
  return line_of (transfer, self).transfer == transfer;
}

/* The steps of a running balance would give away the lines that are left out. */
static gboolean
sees_balance (gconstpointer transfer, const ChbListContext *context)
{
  const ChbKnight *person =
      CHB_FIND (ChbKnight, context->campaign, ((const ChbStatementLedger *) context->data)->account);

  return person && chb_viewer_sees_purse (context->viewer, person);
}

CHB_LINK_CELL (other_link, const ChbTransfer *transfer, line_of (transfer, context->data).other)
CHB_TEXT_CELL (other, const ChbTransfer *transfer,
               g_strdup (chb_shown_name_of (chb_page_campaign (context->data),
                                            other_link (transfer, context))))
CHB_NUMBER_CELL (amount, const ChbTransfer *transfer, line_of (transfer, context->data).amount)
CHB_NUMBER_CELL (balance, const ChbTransfer *transfer, line_of (transfer, context->data).balance)

static const ChbListColumn columns[] = {
  { N_ ("With"), 19, other, .link = other_link, CHB_PUBLIC },
  { N_ ("Amount"), 12, .number = amount, .type = CHB_FIELD_MONEY, CHB_PUBLIC },
  { N_ ("Balance"), 12, .number = balance, .type = CHB_FIELD_MONEY, .is_seen = sees_balance },
  { 0 },
};

static const ChbViewSpec spec = { columns, shows, .list = &chb_transfer_list, .keys = "date memo",
                                  .sort_column = -1 };

static void
read_statement (ChbStatementLedger *self)
{
  g_hash_table_remove_all (self->lines);
  g_clear_pointer (&self->statement, g_array_unref);
  self->statement = chb_statement (chb_page_campaign (self), self->account);
  for (guint i = 0; i < self->statement->len; i++)
    {
      ChbStatementLine *line = &g_array_index (self->statement, ChbStatementLine, i);

      g_hash_table_insert (self->lines, GUINT_TO_POINTER (chb_id (line->transfer)), line);
    }
  chb_record_view_refresh (self->view);
}

static void
on_picked (ChbStatementLedger *self, ChbPicker *picker)
{
  self->account = (ChbId) chb_picker_get_value (picker);
  read_statement (self);
}

static void
chb_statement_ledger_start (ChbPage *page)
{
  ChbStatementLedger *self = CHB_STATEMENT_LEDGER (page);

  self->picker_slot = ADW_BIN (adw_bin_new ());
  self->view = chb_record_view_new (
      chb_page_campaign (self), chb_campaign_list (chb_page_campaign (page), CHB_KIND_TRANSFER), &spec, self);
  chb_record_view_set_empty (self->view, _ ("No Money Has Moved"), _ ("Choose another purse"));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->picker_slot));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
}

static void
chb_statement_ledger_refresh (ChbPage *page)
{
  ChbStatementLedger *self = CHB_STATEMENT_LEDGER (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  ChbPicker *picker = chb_picker_new (_ ("Whose Statement"));

  chb_picker_add_accounts (picker, campaign, self->account);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->picker_slot, GTK_WIDGET (picker));
  on_picked (self, picker);
}

static void
chb_statement_ledger_finalize (GObject *object)
{
  ChbStatementLedger *self = CHB_STATEMENT_LEDGER (object);

  g_clear_pointer (&self->statement, g_array_unref);
  g_hash_table_unref (self->lines);
  G_OBJECT_CLASS (chb_statement_ledger_parent_class)->finalize (object);
}

static void
chb_statement_ledger_class_init (ChbStatementLedgerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_statement_ledger_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_statement_ledger_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_statement_ledger_refresh;
}

static void
chb_statement_ledger_init (ChbStatementLedger *self)
{
  self->account = CHB_ACCOUNT_EXCHEQUER;
  self->lines = g_hash_table_new (NULL, NULL);
}

void
chb_statement_ledger_set_account (ChbStatementLedger *self, ChbId account)
{
  self->account = account;
  chb_page_invalidate (self);
}
