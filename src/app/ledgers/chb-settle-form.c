#include "app/ledgers/chb-settle-form.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-weapon.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-ransoms.h"
#include "play/text/chb-ransom-text.h"

/* The row of one of his things. It is hidden until the thing is offered. */
typedef struct
{
  ChbId thing;
  GtkWidget *row;
  ChbEditor *quantity; /* NULL unless he has several */
  ChbEditor *value;
} Offer;

typedef struct
{
  ChbRansom *ransom; /* the form keeps it alive */
  ChbEditor *coin;
  GtkLabel *remainder;
  GArray *offers;
} Bargain;

static const ChbField coin_field = { CHB_ASK ("coin", MONEY, N_ ("Coin")) };
static const ChbField due_field = { CHB_ASK ("due", DATE, N_ ("The rest is due on")) };
static const ChbField value_field = { CHB_ASK ("value", MONEY, N_ ("Agreed value")) };
static const ChbField quantity_field = { CHB_ASK ("quantity", INT, N_ ("How many")), .min = 1,
                                         .max = CHB_MAX_BUNDLE, .initial = 1 };

static void
free_bargain (gpointer bargain)
{
  g_array_unref (((Bargain *) bargain)->offers);
  g_free (bargain);
}

static Bargain *
bargain_of (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "bargain");
}

static gpointer
thing_of (const Bargain *bargain, const Offer *offer)
{
  return chb_campaign_of (bargain->ransom)
             ? chb_campaign_find (chb_campaign_of (bargain->ransom), offer->thing)
             : NULL;
}

static gboolean
read_number (ChbEditor *editor, ChbValue *value, GError **error)
{
  g_autofree char *text = g_strstrip (chb_editor_dup_text (editor));

  return chb_field_parse (chb_editor_get_field (editor), text, value, error);
}

/* Of ChbGoods; NULL if a figure cannot be read. */
static GArray *
read_goods (const Bargain *bargain, GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (ChbGoods));

  for (guint i = 0; i < bargain->offers->len; i++)
    {
      const Offer *offer = &g_array_index (bargain->offers, Offer, i);
      ChbValue quantity = { .number = 1 }, value;

      if (!gtk_widget_get_visible (offer->row) || !thing_of (bargain, offer))
        continue;
      if (!read_number (offer->value, &value, error)
          || (offer->quantity && !read_number (offer->quantity, &quantity, error)))
        {
          g_prefix_error (error, "%s: ", chb_possession_title (thing_of (bargain, offer)));
          return NULL;
        }
      g_array_append_vals (all, &(ChbGoods){ thing_of (bargain, offer), (int) quantity.number, value.number },
                           1);
    }
  return g_steal_pointer (&all);
}

static void
show_remainder (gpointer widget)
{
  const Bargain *bargain = bargain_of (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) goods = read_goods (bargain, &error);
  g_autofree char *money = NULL;
  ChbValue coin;
  ChbMoney rest;

  if (!goods || !read_number (bargain->coin, &coin, &error))
    {
      gtk_label_set_text (bargain->remainder, error ? error->message : "");
      chb_set_class (bargain->remainder, "error", TRUE);
      return;
    }
  rest = chb_ransom_remainder (bargain->ransom,
                               &(ChbSettlement){ coin.number, (gpointer) goods->data, goods->len, 0 });
  money = chb_money_describe (ABS (rest));
  chb_label_take_text (
      bargain->remainder,
      rest == 0
          ? g_strdup (_ ("That settles it in full"))
          : g_strdup_printf (rest > 0 ? _ ("%s will remain as a debt") : _ ("That is %s too much"), money));
  chb_set_class (bargain->remainder, "error", rest < 0);
}

static void
on_quantity_edited (ChbEditor *editor)
{
  const Bargain *bargain = bargain_of (editor);
  ChbValue quantity;

  for (guint i = 0; i < bargain->offers->len; i++)
    {
      const Offer *offer = &g_array_index (bargain->offers, Offer, i);

      if (offer->quantity == editor && thing_of (bargain, offer) && read_number (editor, &quantity, NULL))
        chb_editor_set_value (
            offer->value,
            (ChbValue){ .number = quantity.number * chb_possession_price (thing_of (bargain, offer)) });
    }
  show_remainder (editor);
}

static void
on_withdrawn (GtkWidget *row)
{
  gtk_widget_set_visible (row, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (bargain_of (row)->coin));
  show_remainder (row);
}

/* The picker's values count the offers from 1. */
static void
on_picked (ChbPicker *picker)
{
  const Offer *offer;

  if (chb_picker_get_value (picker) == 0)
    return;
  offer = &g_array_index (bargain_of (picker)->offers, Offer, chb_picker_get_value (picker) - 1);
  chb_picker_set_value (picker, 0);
  gtk_widget_set_visible (offer->row, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (offer->value));
  show_remainder (picker);
}

static char *
describe_worth (gconstpointer thing)
{
  const ChbHorse *horse = chb_kind (thing) == CHB_KIND_HORSE ? thing : NULL;
  g_autofree char *price = chb_money_describe (chb_possession_price (thing));
  GString *text = g_string_new (NULL);

  if (horse && chb_open_wounds (horse).points > 0)
    g_string_printf (text, _ ("Usually %s, but has %d IP"), price, chb_open_wounds (horse).points);
  else
    g_string_printf (text, _ ("Usually %s"), price);
  if (horse && horse->lame_until > chb_campaign_of (horse)->today)
    {
      g_autofree char *day = chb_date_describe_day (horse->lame_until);

      g_string_append_printf (text, _ (" · lame until %s"), day);
    }
  return g_string_free (text, FALSE);
}

static void
add_offer (Bargain *bargain, GtkListBox *list, ChbPicker *picker, gpointer thing)
{
  g_autofree char *title = chb_describe_goods (thing, 1);
  g_autofree char *label = chb_describe_goods (thing, chb_possession_count (thing));
  g_autofree char *detail = describe_worth (thing);
  AdwActionRow *row = chb_row_new (title, detail, NULL);
  GtkWidget *withdraw = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "tooltip-text",
                                      _ ("Take Back"), "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
  GtkBox *controls = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  Offer offer = { chb_id (thing), GTK_WIDGET (row), NULL, chb_editor_new (&value_field) };

  if (chb_possession_count (thing) > 1)
    {
      offer.quantity = chb_editor_new (&quantity_field);
      gtk_box_append (controls, GTK_WIDGET (offer.quantity));
      g_signal_connect (offer.quantity, "edited", G_CALLBACK (on_quantity_edited), NULL);
    }
  chb_editor_set_value (offer.value, (ChbValue){ .number = chb_possession_price (thing) });
  chb_set_accessible_name (withdraw, _ ("Take Back"));
  g_signal_connect (offer.value, "edited", G_CALLBACK (show_remainder), NULL);
  g_signal_connect_swapped (withdraw, "clicked", G_CALLBACK (on_withdrawn), row);
  gtk_box_append (controls, GTK_WIDGET (offer.value));
  gtk_box_append (controls, withdraw);
  adw_action_row_add_suffix (row, GTK_WIDGET (controls));
  g_object_set (row, "visible", FALSE, "focusable", FALSE, NULL);
  gtk_list_box_append (list, offer.row);
  g_array_append_val (bargain->offers, offer);
  chb_picker_add (picker, bargain->offers->len, label);
}

static GtkWidget *
make_goods (Bargain *bargain)
{
  static const ChbShelf order[CHB_N_SHELVES] = { CHB_SHELF_HORSES, CHB_SHELF_ARMOUR, CHB_SHELF_WEAPONS,
                                                 CHB_SHELF_ITEMS };
  g_autoptr (GPtrArray) things = chb_possessions_of (chb_ransom_captive (bargain->ransom));
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  AdwActionRow *row = chb_row_new (_ ("Horses, armour and weapons"), NULL, NULL);
  ChbPicker *picker = chb_picker_new (_ ("Add Goods"));

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  chb_picker_add (picker, 0, _ ("Add Goods"));
  chb_row_add_suffix (row, GTK_WIDGET (picker));
  gtk_list_box_append (list, GTK_WIDGET (row));
  for (int i = 0; i < CHB_N_SHELVES; i++)
    for (guint j = 0; j < things->len; j++)
      if (chb_possession_owner (things->pdata[j]) == chb_parent (things->pdata[j])
          && chb_kind (things->pdata[j]) == chb_shelf_kind (order[i]))
        add_offer (bargain, list, picker, things->pdata[j]);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  return GTK_WIDGET (list);
}

static gboolean
apply (ChbForm *form, gpointer ransom, const ChbValue *values, GError **error)
{
  g_autoptr (GArray) goods = read_goods (bargain_of (form), error);

  if (!goods
      || !chb_ransom_settle (ransom,
                             &(ChbSettlement){ values[0].number, (gpointer) goods->data, goods->len,
                                               (ChbDate) values[1].number },
                             error))
    return FALSE;
  chb_toast_done (form, chb_ransom_outstanding (ransom) > 0 ? _ ("Ransom paid in part")
                                                            : _ ("Ransom paid in full"));
  return TRUE;
}

void
chb_settle_form_present (GtkWidget *window, gpointer record)
{
  ChbRansom *ransom = record;
  ChbForm *form = chb_form_new (window, _ ("Settle Ransom"), _ ("_Settle"), apply, ransom);
  Bargain *bargain = g_new0 (Bargain, 1);
  g_autofree char *owed = chb_money_describe (chb_ransom_outstanding (ransom));
  g_autofree char *purse = chb_money_describe (chb_knight_balance (chb_ransom_captive (ransom)));
  g_autofree char *description = g_strdup_printf (_ ("%s owes %s to %s, and has %s in coin."),
                                                  chb_shown_name (chb_ransom_captive (ransom)), owed,
                                                  chb_shown_name (chb_ransom_captor (ransom)), purse);

  g_object_set_data_full (G_OBJECT (form), "bargain", bargain, free_bargain);
  bargain->ransom = ransom;
  bargain->offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  bargain->remainder = GTK_LABEL (chb_label_new ("", "heading"));
  g_object_set (bargain->remainder, "xalign", 0.5, "max-width-chars", 40, "margin-bottom", 6, NULL);
  chb_form_set_description (form, description);
  bargain->coin = chb_form_add (form, &coin_field, chb_field_initial (&coin_field));
  chb_form_add (form, &due_field, (ChbValue){ .number = ransom->due });
  chb_form_add_widget (form, GTK_WIDGET (bargain->remainder));
  chb_form_add_widget (form, make_goods (bargain));
  g_signal_connect (bargain->coin, "edited", G_CALLBACK (show_remainder), NULL);
  show_remainder (form);
  chb_form_present (form);
}
