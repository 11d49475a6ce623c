#include "app/ledgers/chb-harm-ledger.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-person-filter.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-lasting-harm.h"

struct _ChbHarmLedger
{
  ChbPage parent_instance;

  ChbRecordView *view;
  ChbPersonFilter *person;
  GtkDropDown *attributes;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (ChbHarmLedger, chb_harm_ledger, CHB_TYPE_PAGE)

static gboolean
shows (gpointer item, gpointer ledger)
{
  const ChbHarmLedger *self = ledger;
  const ChbDeed *harm = item;
  guint wanted = gtk_drop_down_get_selected (self->attributes);

  return (wanted == 0 || harm->figure == (int) wanted - 1)
         && chb_harm_list.is_seen (harm, &CHB_LIST_CONTEXT (chb_campaign_of (harm), chb_screen_viewer (harm)))
         && chb_person_filter_passes (self->person, chb_harm_person (harm));
}

static GPtrArray *
narrow (gpointer ledger)
{
  return chb_list_gather (&chb_harm_list, chb_page_campaign (ledger));
}

static const ChbViewSpec spec = { .list = &chb_harm_list,
                                  .keys = "date patient loss source",
                                  .shows = shows,
                                  .narrow = narrow,
                                  .sort_column = -1 };

static void
on_selected (ChbHarmLedger *self)
{
  gconstpointer harm = chb_record_view_get_selected (self->view);

  chb_act_button_offer (self->remove_button, "act.remove-harm", harm, harm != NULL);
}

static void
chb_harm_ledger_start (ChbPage *page)
{
  ChbHarmLedger *self = CHB_HARM_LEDGER (page);
  ChbCampaign *campaign = chb_page_campaign (page);

  self->person = chb_person_filter_new (_ ("Whose Harm"));
  self->attributes = chb_term_filter_new (_ ("Attribute"), _ ("Any attribute"), chb_attributes);
  self->remove_button = gtk_button_new_with_label (_ ("Remove"));
  self->view = chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_DEED), &spec, self);
  chb_record_view_set_empty (self->view, _ ("No Lasting Harm"),
                             _ ("A grievous wound may leave some when it closes"));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->person));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->attributes));
  chb_record_view_add_tool (self->view, self->remove_button);
  chb_record_view_add_tool (self->view, chb_act_button_new (_ ("Add…"), "act.harm", campaign));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
  g_signal_connect_object (self->person, "changed", G_CALLBACK (chb_record_view_refresh), self->view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attributes, "notify::selected", G_CALLBACK (chb_record_view_refresh),
                           self->view, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_harm_ledger_refresh (ChbPage *page)
{
  ChbHarmLedger *self = CHB_HARM_LEDGER (page);

  chb_person_filter_update (self->person, chb_page_campaign (page), CHB_KIND_DEED);
  chb_record_view_refresh (self->view);
  on_selected (self);
}

static void
chb_harm_ledger_class_init (ChbHarmLedgerClass *klass)
{
  CHB_PAGE_CLASS (klass)->start = chb_harm_ledger_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_harm_ledger_refresh;
}

static void
chb_harm_ledger_init (ChbHarmLedger *self)
{
}
