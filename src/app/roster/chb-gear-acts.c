#include "app/roster/chb-gear-acts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-trade.h"

/* The places of a trade form's controls. */
enum
{
  WHAT_OR_WHOM,
  QUANTITY,
  PRICE,
  CREDIT
};

static const ChbField quantity_field = { CHB_ASK ("quantity", INT, N_ ("How many")), .min = 1, .max = 9999,
                                         .initial = 1 };
static const ChbField price_field = { CHB_ASK ("price", MONEY, N_ ("Price of each")) };
static const ChbField credit_field = { CHB_ASK ("credit", INT, N_ ("Days of credit, or 0 to pay now")),
                                       .max = CHB_MOST_DAYS_OF_CREDIT };

static const ChbGear *
gear_numbered (const ChbTables *tables, gint64 number)
{
  return &tables->gear[number / CHB_SHELF_ROOM][number % CHB_SHELF_ROOM];
}

static gboolean
apply_equip (ChbForm *form, gpointer first, const ChbValue *values, GError **error)
{
  const GPtrArray *people = g_object_get_data (G_OBJECT (form), "people");
  g_autofree char *done =
      g_strdup_printf (ngettext ("Equipped %u person", "Equipped %u people", people->len), people->len);

  chb_outfit_all (people, (ChbKit) values[0].number);
  if (people->len > 1)
    chb_toast_done (form, done);
  return TRUE;
}

static ChbField *
make_kit_field (const ChbTables *tables)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (ChbTerm));

  for (const ChbRowName *kit = tables->kits; *kit->key; kit++)
    g_array_append_vals (terms, &(ChbTerm){ kit->key, kit->name }, 1);
  return chb_choice_field_new ("kit", N_ ("Kit"), terms);
}

void
chb_ask_to_equip (GtkWidget *widget, const GPtrArray *people)
{
  ChbKnight *first = people->pdata[0];
  ChbField *kit = make_kit_field (chb_tables_of (first));
  g_autofree char *title =
      g_strdup_printf (ngettext ("Equip %u Person As", "Equip %u People As", people->len), people->len);
  ChbForm *form =
      chb_form_new (widget, people->len > 1 ? title : _ ("Equip As"), _ ("_Equip"), apply_equip, first);
  GPtrArray *kept = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < people->len; i++)
    g_ptr_array_add (kept, g_object_ref (people->pdata[i]));
  g_object_set_data_full (G_OBJECT (form), "people", kept, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (G_OBJECT (form), "kit", kit, g_free);
  chb_form_set_description (
      form,
      _ ("Horses, armour and weapons become just those of the kit, and no money moves. Things that belong to no kit stay."));
  /* Nobody comes here to be given nothing. */
  chb_form_add (form, kit,
                (ChbValue){ .number = chb_knight_kit (first) == CHB_KIT_NONE ? CHB_KIT_BACHELOR
                                                                             : chb_knight_kit (first) });
  chb_form_present (form);
}

static void
equip (GtkWidget *window, gpointer person)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  g_ptr_array_add (people, person);
  chb_ask_to_equip (window, people);
}

static gboolean
apply_buy (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  const ChbGear *gear = gear_numbered (chb_tables_of (person), values[WHAT_OR_WHOM].number);
  int quantity = (int) values[QUANTITY].number, days = (int) values[CREDIT].number;
  ChbMoney price = values[PRICE].number * quantity;

  return days > 0 ? chb_buy_on_credit (person, gear, quantity, price, days, error)
                  : chb_buy (person, gear, quantity, price, NULL, error);
}

static void
on_gear_picked (ChbPicker *picker, const ChbTables *tables)
{
  ChbForm *form = CHB_FORM (gtk_widget_get_root (GTK_WIDGET (picker)));

  chb_editor_set_value (chb_form_get_control (form, PRICE),
                        (ChbValue){ .number = gear_numbered (tables, chb_picker_get_value (picker))->price });
}

static void
buy (GtkWidget *window, gpointer person)
{
  const ChbTables *tables = chb_tables_of (person);
  ChbForm *form = chb_form_new (window, _ ("Buy"), _ ("_Buy"), apply_buy, person);
  ChbPicker *picker = chb_form_add_picker (form, _ ("What"));
  g_autofree char *purse = chb_money_describe (chb_knight_balance (person));
  g_autofree char *description =
      g_strdup_printf (_ ("%s has %s. A price of 0 adds it for nothing."), chb_shown_name (person), purse);

  for (int i = 0; i < CHB_N_SHELVES * CHB_SHELF_ROOM; i++)
    if (*gear_numbered (tables, i)->row.key)
      chb_picker_add (picker, i, _ (gear_numbered (tables, i)->row.name));
  chb_picker_set_value (picker, (gint64) CHB_SHELF_WEAPONS * CHB_SHELF_ROOM);
  chb_form_set_description (form, description);
  chb_form_add (form, &quantity_field, chb_field_initial (&quantity_field));
  chb_form_add (form, &price_field, chb_field_initial (&price_field));
  chb_form_add (form, &credit_field, chb_field_initial (&credit_field));
  g_signal_connect (picker, "picked", G_CALLBACK (on_gear_picked), (gpointer) tables);
  on_gear_picked (picker, tables);
  chb_form_present (form);
}

static gboolean
hand_over (gpointer thing, const ChbValue *values, ChbMoney price, GError **error)
{
  return chb_hand_over (thing, (int) values[QUANTITY].number, chb_picked_person (thing, values[WHAT_OR_WHOM]),
                        price * values[QUANTITY].number, error);
}

static gboolean
apply_sell (ChbForm *form, gpointer thing, const ChbValue *values, GError **error)
{
  if (values[CREDIT].number > 0)
    return chb_sell_on_credit (
        thing, (int) values[QUANTITY].number, chb_picked_person (thing, values[WHAT_OR_WHOM]),
        values[PRICE].number * values[QUANTITY].number, (int) values[CREDIT].number, error);
  return hand_over (thing, values, values[PRICE].number, error);
}

static gboolean
apply_give (ChbForm *form, gpointer thing, const ChbValue *values, GError **error)
{
  return hand_over (thing, values, 0, error);
}

static gboolean
apply_lend (ChbForm *form, gpointer thing, const ChbValue *values, GError **error)
{
  return chb_lend_gear (thing, (int) values[QUANTITY].number, chb_picked_person (thing, values[WHAT_OR_WHOM]),
                        error);
}

static ChbForm *
make_parting_form (GtkWidget *window, gpointer thing, const char *confirm, ChbFormApply apply)
{
  ChbForm *form = chb_form_new (window, chb_possession_title (thing), confirm, apply, thing);
  ChbPicker *picker = chb_form_add_picker (form, _ ("To"));
  ChbEditor *quantity = chb_form_add (form, &quantity_field, chb_field_initial (&quantity_field));

  if (apply != apply_lend)
    chb_picker_add (picker, CHB_ACCOUNT_WORLD,
                    chb_shown_name_of (chb_campaign_of (thing), CHB_ACCOUNT_WORLD));
  chb_picker_add_people (picker, chb_campaign_of (thing), chb_parent (thing));
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (quantity), GTK_TYPE_LIST_BOX_ROW),
                          chb_possession_count (thing) > 1);
  return form;
}

static void
sell (GtkWidget *window, gpointer thing)
{
  ChbForm *form = make_parting_form (window, thing, _ ("_Sell"), apply_sell);

  chb_form_add (form, &price_field, (ChbValue){ .number = chb_possession_price (thing) });
  chb_form_add (form, &credit_field, chb_field_initial (&credit_field));
  chb_form_present (form);
}

static void
give (GtkWidget *window, gpointer thing)
{
  chb_form_present (make_parting_form (window, thing, _ ("_Give"), apply_give));
}

static void
lend (GtkWidget *window, gpointer thing)
{
  ChbForm *form = make_parting_form (window, thing, _ ("_Lend"), apply_lend);

  chb_form_set_description (
      form, _ ("The borrower uses it until it is called back, and cannot sell it or give it in ransom."));
  chb_form_present (form);
}

static void
call_back (GtkWidget *window, gpointer thing)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *done = NULL;

  chb_call_back (thing, &error);
  if (!chb_went_well (window, error))
    return;
  done = g_strdup_printf (_ ("%s is back with %s"), chb_possession_title (thing),
                          chb_shown_name (chb_possession_owner (thing)));
  chb_toast_done (window, done);
}

static void
wear (GtkWidget *window, gpointer thing)
{
  chb_stow (thing, chb_possession_is_worn (thing));
}

static void
prefer (GtkWidget *window, gpointer thing)
{
  if (chb_parent (thing))
    chb_prefer (thing);
}

const ChbAct chb_gear_acts[] = {
  { "equip", CHB_KINDS (CHB_KIND_KNIGHT), equip },
  { "buy", CHB_KINDS (CHB_KIND_KNIGHT), buy },
  { "sell", CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_HORSE, CHB_KIND_ITEM, CHB_KIND_WEAPON), sell },
  { "give", CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_HORSE, CHB_KIND_ITEM, CHB_KIND_WEAPON), give },
  { "lend-gear", CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_HORSE, CHB_KIND_ITEM, CHB_KIND_WEAPON), lend },
  { "call-back", CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_HORSE, CHB_KIND_ITEM, CHB_KIND_WEAPON), call_back },
  { "wear", CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_ITEM, CHB_KIND_WEAPON), wear },
  { "prefer", CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_WEAPON), prefer },
  { 0 },
};
