/* The horse fair: the horses side by side, and who buys which. */

#include <glib/gi18n-lib.h>

#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-ui.h"
#include "base/chb-error.h"
#include "campaign/chb-horse-fair.h"
#include "campaign/chb-horse-history.h"
#include "campaign/lists/chb-lists.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-fighter-builder.h"

enum
{
  BUYER,
  PRICE
};

static const ChbField price_field = { CHB_ASK ("price", MONEY, N_ ("Price")) };

static const ChbViewSpec spec = {
  .list = &chb_horse_list,
  .keys = "horse breed looks initiative endurance dodge worth",
  .sort_column = -7,
  .hides_export = TRUE,
};

static ChbHorse *
chosen_horse (ChbForm *form)
{
  return chb_record_view_get_selected (g_object_get_data (G_OBJECT (form), "horses"));
}

static gboolean
apply (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  ChbKnight *buyer = CHB_FIND (ChbKnight, campaign, (ChbId) values[BUYER].number);
  ChbHorse *horse = chosen_horse (form);
  g_autofree char *done = NULL;

  if (!horse)
    return chb_refuse (error, _ ("Choose a horse"));
  if (!chb_fair_buy (horse, buyer, values[PRICE].number, error))
    return FALSE;
  done = g_strdup_printf (_ ("%s buys %s"), chb_shown_name (buyer), chb_possession_title (horse));
  chb_toast_done (form, done);
  return TRUE;
}

static void
on_horse_selected (ChbForm *form)
{
  if (chosen_horse (form))
    chb_editor_set_value (chb_form_get_control (form, PRICE),
                          (ChbValue){ .number = chb_horse_worth (chosen_horse (form)) });
}

static void
on_buyer_picked (ChbPicker *picker, const ChbCampaign *campaign)
{
  const ChbKnight *buyer = CHB_FIND (ChbKnight, campaign, (ChbId) chb_picker_get_value (picker));
  const ChbHorse *own = buyer ? chb_knight_horse (buyer) : NULL;
  g_autofree char *purse = NULL, *text = NULL;

  if (!buyer)
    return;
  purse = chb_money_describe (chb_knight_balance (buyer));
  text = own ? g_strdup_printf (_ ("%s has %s, and rides %s: Initiative %d, Endurance %d, Dodge %d."),
                                chb_shown_name (buyer), purse, chb_possession_title (own), own->initiative,
                                own->endurance, own->dodge)
             : g_strdup_printf (_ ("%s has %s, and no horse to ride."), chb_shown_name (buyer), purse);
  chb_form_set_description (CHB_FORM (gtk_widget_get_root (GTK_WIDGET (picker))), text);
}

static void
add_horses (ChbForm *form, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) horses = chb_fair_horses (campaign);
  g_autoptr (GListStore) store = g_list_store_new (CHB_TYPE_RECORD);
  ChbRecordView *view;

  g_list_store_splice (store, 0, 0, horses->pdata, horses->len);
  view = chb_record_view_new (campaign, G_LIST_MODEL (store), &spec, NULL);
  chb_record_view_set_empty (view, _ ("Sold Out"),
                             _ ("A horse that anyone sells before the close comes here"));
  g_object_set (view, "height-request", 425, "vexpand", TRUE, NULL);
  g_object_set_data (G_OBJECT (form), "horses", view);
  chb_form_add_widget (form, GTK_WIDGET (view));
  g_signal_connect_object (view, "selected", G_CALLBACK (on_horse_selected), form, G_CONNECT_SWAPPED);
  chb_record_view_refresh (view);
  on_horse_selected (form);
}

static gconstpointer
first_player (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE)
      return person;
  return NULL;
}

/* @record is the buyer or the campaign. */
static void
visit_fair (GtkWidget *window, gpointer record)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  gconstpointer buyer = chb_kind (record) == CHB_KIND_KNIGHT ? record : first_player (campaign);
  ChbPicker *picker;
  ChbForm *form;

  if (!chb_fair_open_since (campaign))
    {
      chb_toast (window, _ ("The horse fair opens with the Royal tournament’s registration"));
      return;
    }
  form = chb_form_new (window, _ ("The Horse Fair"), _ ("_Buy"), apply, campaign);
  picker = chb_form_add_picker (form, _ ("Buyer"));
  chb_picker_add_people (picker, campaign, NULL);
  if (buyer)
    chb_picker_set_value (picker, chb_id (buyer));
  chb_form_add (form, &price_field, chb_field_initial (&price_field));
  add_horses (form, campaign);
  g_signal_connect (picker, "picked", G_CALLBACK (on_buyer_picked), campaign);
  on_buyer_picked (picker, campaign);
  gtk_window_set_default_size (GTK_WINDOW (form), 900, -1);
  chb_form_present (form);
}

const ChbAct chb_fair_acts[] = {
  { "horse-fair", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), visit_fair },
  { 0 },
};
