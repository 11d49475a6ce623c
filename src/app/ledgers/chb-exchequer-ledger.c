#include "app/ledgers/chb-exchequer-ledger.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-wrapping.h"
#include "app/widgets/chb-years.h"
#include "play/chb-viewer.h"
#include "play/tournament/chb-exchequer-account.h"

struct _ChbExchequerLedger
{
  ChbPage parent_instance;

  GtkLabel *title, *result;
  GtkDropDown *years;
  GtkBox *left, *right;
};

G_DEFINE_FINAL_TYPE (ChbExchequerLedger, chb_exchequer_ledger, CHB_TYPE_PAGE)

static GtkWidget *
make_row (const ChbAccountLine *line)
{
  g_autofree char *title =
      line->count > 0 ? g_strdup_printf ("%s (%d)", line->label, line->count) : g_strdup (line->label);
  g_autofree char *amount = chb_money_describe (line->amount);
  AdwActionRow *row = chb_row_new (title, NULL, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "news");
  chb_row_add_suffix (row, chb_label_new (amount, "numeric"));
  return GTK_WIDGET (row);
}

static void
show_head (GtkBox *box, const ChbExchequerAccount *account, ChbHead head, gboolean is_summed)
{
  g_autofree char *total = chb_money_describe (account->totals[head]);
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "margin-end", 12, "margin-top", 6, NULL);
  GtkWidget *title = chb_label_new (chb_terms_label (chb_heads, head), "heading");
  GtkListBox *list = chb_boxed_list_new (_ ("None"));

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_LABEL, "label", total, "css-classes",
                                                   (const char *const[]){ "heading", NULL }, NULL));
  if (is_summed)
    gtk_list_box_append (list,
                         make_row (&(ChbAccountLine){ head, _ ("Everyone"), 0, account->totals[head] }));
  for (guint i = 0; i < account->lines->len && !is_summed; i++)
    if (g_array_index (account->lines, ChbAccountLine, i).head == head)
      gtk_list_box_append (list, make_row (&g_array_index (account->lines, ChbAccountLine, i)));
  gtk_box_append (box, heading);
  gtk_box_append (box, GTK_WIDGET (list));
}

static void
chb_exchequer_ledger_refresh (ChbPage *page)
{
  static const char *const results[2][2] = { { N_ ("A gain of %s"), N_ ("A loss of %s") },
                                             { N_ ("If it closed now, a gain of %s"),
                                               N_ ("If it closed now, a loss of %s") } };
  ChbExchequerLedger *self = CHB_EXCHEQUER_LEDGER (page);
  const ChbTournament *tournament = chb_years_update (self->years, chb_page_campaign (page));
  g_auto (ChbExchequerAccount) account = chb_exchequer_account (tournament);
  g_autofree char *result = chb_money_describe (ABS (account.result));

  chb_label_take_text (self->title,
                       g_strdup_printf (_ (results[account.is_forecast][account.result < 0]), result));
  chb_label_take_text (self->result, g_strdup_printf (C_ ("tourney", "%s, %d"),
                                                      chb_tournament_title (tournament), tournament->year));
  chb_box_clear (self->left);
  chb_box_clear (self->right);
  /* A count of each rank would tell that of a disguised knight. */
  for (ChbHead head = 0; head < CHB_N_HEADS; head++)
    show_head (head <= CHB_HEAD_SHARES ? self->left : self->right, &account, head,
               head == CHB_HEAD_FEES && !chb_viewer_sees_secrets (chb_screen_viewer (tournament)));
}

static void
chb_exchequer_ledger_class_init (ChbExchequerLedgerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_exchequer_ledger_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("exchequer-ledger"));
  gtk_widget_class_bind_template_child (widget_class, ChbExchequerLedger, title);
  gtk_widget_class_bind_template_child (widget_class, ChbExchequerLedger, result);
  gtk_widget_class_bind_template_child (widget_class, ChbExchequerLedger, years);
  gtk_widget_class_bind_template_child (widget_class, ChbExchequerLedger, left);
  gtk_widget_class_bind_template_child (widget_class, ChbExchequerLedger, right);
  gtk_widget_class_bind_template_callback (widget_class, chb_page_invalidate);
}

static void
chb_exchequer_ledger_init (ChbExchequerLedger *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_box_ignore_height (self->left);
  chb_box_ignore_height (self->right);
}
