#include "app/roster/chb-sheet-lists.h"

#include <glib/gi18n.h>

#include "app/journal/chb-entry-rows.h"
#include "app/today/chb-months-list.h"
#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-palette.h"
#include "app/widgets/chb-recovery-view.h"
#include "base/chb-text.h"
#include "campaign/chb-chronicle.h"
#include "campaign/chb-rule-text.h"
#include "campaign/lists/chb-list.h"
#include "campaign/lists/chb-lists.h"
#include "drawing/chb-body-picture.h"
#include "model/records/chb-armour.h"
#include "play/chb-shown-names.h"
#include "play/chb-skills.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-statement.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-treatment.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-debt-text.h"
#include "play/text/chb-ransom-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wound-text.h"

#define STATEMENT_LENGTH 40
#define BODY_HEIGHT 270

/* @tool may be NULL. The list shows @placeholder while it is empty. */
static GtkListBox *
add_list (GtkBox *box, const char *title, GtkWidget *tool, const char *placeholder)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "header-suffix", tool, NULL);
  GtkListBox *list = chb_boxed_list_new (placeholder);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (list));
  gtk_box_append (box, group);
  return list;
}

static GtkWidget *
make_tools (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  return box;
}

static char *
describe_horse (const ChbHorse *horse)
{
  int points = chb_open_wounds (horse).points;
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s · Initiative %d · carries %d lb"), _ (chb_possession_gear (horse)->row.name),
                   horse->initiative, horse->load);
  if (points > 0)
    g_string_append_printf (text, chb_horse_is_fit (horse) ? _ (" · %d IP") : _ (" · %d IP, unfit to ride"),
                            points);
  if (horse->lame_until > chb_campaign_of (horse)->today)
    {
      g_autofree char *day = chb_date_describe_day (horse->lame_until);

      g_string_append_printf (text, _ (" · lame until %s"), day);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_weapon (const ChbWeapon *weapon)
{
  ChbGear figures = chb_weapon_figures (weapon);
  g_autofree char *aspects = chb_describe_aspects (figures.blunt, figures.edge, figures.point);
  g_autofree char *head = g_strdup_printf (
      _ ("%s %d · WQ %d"),
      chb_text_isolate (chb_skill_name (chb_campaign_of (weapon), chb_weapon_skill (weapon), NULL)),
      chb_weapon_mastery (weapon), weapon->quality);

  return chb_text_join (head, aspects);
}

static char *
describe (gconstpointer thing)
{
  g_autofree char *detail = NULL;
  ChbGear figures;

  if (chb_kind (thing) == CHB_KIND_HORSE)
    return describe_horse (thing);
  if (chb_kind (thing) == CHB_KIND_WEAPON)
    return describe_weapon (thing);
  if (chb_kind (thing) == CHB_KIND_ITEM)
    return g_strdup_printf (_ ("Worth %s"), detail = chb_money_describe (chb_possession_price (thing)));

  figures = chb_armour_figures (thing);
  detail = chb_terms_join_labels (chb_places, figures.covers, ", ");
  if (((const ChbArmour *) thing)->quality != 0)
    return g_strdup_printf ("%s %+d · %s", chb_material_name (chb_tables_of (thing), figures.material),
                            ((const ChbArmour *) thing)->quality, detail);
  return g_strdup_printf ("%s · %s", chb_material_name (chb_tables_of (thing), figures.material), detail);
}

static char *
count_and_name (gconstpointer thing)
{
  int count = chb_possession_count (thing);

  return count > 1 ? g_strdup_printf (_ ("%d × %s"), count, chb_possession_title (thing))
                   : g_strdup (chb_possession_title (thing));
}

static gboolean
is_in_use (gconstpointer thing, const ChbKnight *holder)
{
  return thing == chb_knight_horse (holder) || thing == chb_knight_lance (holder)
         || thing == chb_knight_weapon (holder) || thing == chb_knight_shield (holder);
}

static GMenu *
make_possession_menu (gconstpointer thing, gboolean in_use)
{
  gboolean worn = chb_possession_is_worn (thing);
  GMenu *menu = g_menu_new ();

  if (!in_use && (chb_kind (thing) == CHB_KIND_HORSE || chb_possession_role (thing) == CHB_ROLE_LANCE))
    chb_menu_add_act (menu, _ ("_Use in the Lists"), "act.prefer", thing);
  else if (!in_use && chb_kind (thing) == CHB_KIND_WEAPON && chb_weapon_serves_on_foot (thing))
    chb_menu_add_act (menu, _ ("_Use on Foot"), "act.prefer", thing);
  if (chb_kind (thing) == CHB_KIND_ARMOUR)
    chb_menu_add_act (menu, worn ? _ ("Take _Off") : _ ("Put _On"), "act.wear", thing);
  else if (chb_kind (thing) != CHB_KIND_HORSE)
    chb_menu_add_act (menu, worn ? _ ("St_ow") : _ ("Take _Out"), "act.wear", thing);

  chb_menu_add_act (menu, _ ("_Edit…"), "act.edit", thing);
  if (chb_kind (thing) == CHB_KIND_HORSE)
    {
      chb_menu_add_act (menu, _ ("C_hronicle"), "act.chronicle", thing);
      chb_menu_add_act (menu, _ ("Add a _Wound…"), "act.wound", thing);
    }
  if (((const ChbPossession *) thing)->lender)
    chb_menu_add_act (menu, _ ("Give _Back"), "act.call-back", thing);
  else
    {
      chb_menu_add_act (menu, _ ("_Sell…"), "act.sell", thing);
      chb_menu_add_act (menu, _ ("_Give…"), "act.give", thing);
      chb_menu_add_act (menu, _ ("_Lend…"), "act.lend-gear", thing);
    }
  return menu;
}

static GtkWidget *
make_possession_row (gconstpointer thing, const ChbKnight *holder)
{
  const ChbKnight *owner = chb_possession_owner (thing);
  g_autofree char *title = count_and_name (thing);
  g_autofree char *figures = describe (thing);
  gconstpointer debt = chb_pledged_for (thing);
  g_autofree char *detail =
      debt && chb_viewer_sees_obligation (chb_screen_viewer (debt), debt)
          ? g_strdup_printf (_ ("%s\nPledged to %s"), figures,
                             chb_shown_name_of (chb_campaign_of (debt), chb_obligation_read (debt).creditor))
      : owner == holder ? g_strdup (figures)
                        : g_strdup_printf (_ ("%s\nLent by %s"), figures, chb_shown_name (owner));
  AdwActionRow *row = chb_row_new (title, detail, chb_kind (thing) == CHB_KIND_HORSE ? thing : NULL);
  gboolean in_use = is_in_use (thing, holder);

  if (!chb_possession_is_worn (thing))
    chb_row_add_suffix (row, chb_label_new (_ ("Stowed"), "dim-label caption"));
  else if (in_use)
    chb_row_add_suffix (row, chb_label_new (_ ("In use"), "accent caption"));
  chb_row_add_suffix (row, chb_menu_button_new (make_possession_menu (thing, in_use), title));
  return GTK_WIDGET (row);
}

static GtkWidget *
make_gear_tools (const ChbKnight *person)
{
  GtkWidget *tools = make_tools (chb_act_button_new (_ ("Equip As…"), "act.equip", person),
                                 chb_act_button_new (_ ("Buy…"), "act.buy", person));
  GMenu *menu = g_menu_new ();

  chb_menu_add_act (menu, _ ("New Kind of _Weapon…"), "act.design-weapon", person);
  chb_menu_add_act (menu, _ ("New Kind of _Armour…"), "act.design-armour", person);
  chb_menu_add_act (menu, _ ("New Kind of _Horse…"), "act.design-horse", person);
  chb_menu_add_act (menu, _ ("New Kind of _Saddle or Valuable…"), "act.design-item", person);
  gtk_box_append (GTK_BOX (tools), chb_menu_button_new (menu, _ ("Gear of Your Own Design")));
  return tools;
}

static void
list_lent_gear (GtkBox *box, const ChbKnight *lender)
{
  g_autoptr (GPtrArray) things = chb_possessions_lent_by (lender);
  GtkListBox *list = things->len > 0 ? add_list (box, _ ("Lent Out"), NULL, "") : NULL;

  for (guint i = 0; i < things->len; i++)
    {
      g_autofree char *title = count_and_name (things->pdata[i]);
      g_autofree char *detail =
          g_strdup_printf (_ ("Lent to %s"), chb_shown_name (chb_parent (things->pdata[i])));
      AdwActionRow *row = chb_row_new (
          title, detail, chb_kind (things->pdata[i]) == CHB_KIND_HORSE ? things->pdata[i] : NULL);

      chb_row_add_suffix (row, chb_act_button_new (_ ("Call Back"), "act.call-back", things->pdata[i]));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

static void
add_wounds (GtkListBox *open, GtkListBox *closed, gconstpointer patient, gboolean is_named)
{
  CHB_FOREACH_WOUND (injury, patient)
    {
      g_autofree char *wound = chb_describe_injury (injury);
      g_autofree char *title =
          is_named ? g_strdup_printf (
              _ ("%s: %s"), chb_shown_name_of (chb_campaign_of (injury), injury->record.parent), wound)
                   : g_strdup (wound);
      g_autofree char *date = chb_date_describe (injury->date);
      g_autofree char *cause = chb_describe_injury_cause (chb_screen_viewer (injury), injury);
      g_autofree char *prognosis = chb_describe_prognosis (injury);
      g_autofree char *detail = g_strdup_printf ("%s · %s\n%s", date, cause, prognosis);
      g_autofree char *points = injury->points_left > 0
                                    ? g_strdup_printf (_ ("%d of %d IP, level %d"), injury->points_left,
                                                       chb_injury_points (injury), chb_injury_level (injury))
                                    : g_strdup_printf (_ ("%d of %d IP"), 0, chb_injury_points (injury));
      AdwActionRow *row;
      GMenu *menu;

      if (chb_injury_is_of_horse (injury)
          && !chb_viewer_knows (chb_screen_viewer (injury), chb_injury_person (injury)))
        continue;
      row = chb_row_new (title, detail, is_named ? patient : NULL);
      menu = g_menu_new ();
      if (chb_wound_state (injury) < CHB_WOUND_CLOSED)
        {
          chb_menu_add_act (menu, _ ("_Treat…"), "act.treat", injury);
          chb_menu_add_act (menu, _ ("_Close It"), "act.close-wound", injury);
        }
      chb_menu_add_act (menu, _ ("_Edit…"), "act.edit", injury);
      chb_menu_add_act (menu, _ ("Add _Lasting Harm…"), "act.harm", injury);
      chb_menu_add_act (menu, _ ("Show Its _Rolls"), "act.show", injury);
      if (injury->cause)
        chb_menu_add_act (menu, _ ("Show the _Bout"), "act.show",
                          chb_campaign_find (chb_campaign_of (injury), injury->cause));
      chb_row_add_suffix (row, chb_label_new (points, "numeric"));
      chb_row_add_suffix (row, chb_menu_button_new (menu, title));
      gtk_list_box_prepend (injury->points_left > 0 ? open : closed, GTK_WIDGET (row));
    }
}

static GtkWidget *
make_wound_tools (gconstpointer patient)
{
  g_autoptr (GPtrArray) wounds = chb_wounds_to_treat (patient);
  GtkWidget *add = chb_act_button_new (_ ("Add a Wound…"), "act.wound", patient);

  return wounds->len > 1 ? make_tools (chb_act_button_new (_ ("Treat All…"), "act.treat", patient), add)
                         : add;
}

static void
add_recovery (GtkBox *box, gconstpointer patient)
{
  GtkWidget *view = chb_recovery_view_new (patient);

  if (view)
    gtk_box_append (box, view);
}

/* The list is left out while it would be empty. */
static void
add_lasting_harm (GtkBox *box, gconstpointer patient)
{
  g_autoptr (GPtrArray) harms = chb_harms_of (patient);
  GtkListBox *list = harms->len > 0 ? add_list (box, _ ("Lasting Harm"),
                                                chb_act_button_new (_ ("Add…"), "act.harm", patient), "")
                                    : NULL;

  for (guint i = 0; i < harms->len; i++)
    {
      const ChbDeed *harm = harms->pdata[i];
      const ChbInjury *wound = CHB_FIND (ChbInjury, chb_campaign_of (harm), harm->cause);
      g_autofree char *title = g_strdup_printf ("%s −1", chb_terms_label (chb_attributes, harm->figure));
      g_autofree char *date = chb_date_describe (harm->date);
      g_autofree char *source = wound ? chb_describe_injury (wound) : g_strdup ("");
      g_autofree char *detail = chb_text_join (date, source);
      AdwActionRow *row = chb_row_new (title, detail, NULL);

      chb_row_add_suffix (row, chb_act_button_new (_ ("Remove"), "act.remove-harm", harm));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

static void
draw_body (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer body)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  ChbPalette palette = chb_palette_of (GTK_WIDGET (area));

  chb_body_draw (body, cr, layout, &palette, width, height);
}

static void
add_body (GtkBox *box, const ChbKnight *person)
{
  ChbBody body = chb_body_of (chb_screen_viewer (person), person);
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BODY_HEIGHT,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  chb_set_accessible_name (area, _ ("Armour and wounds on the body"));
  gtk_drawing_area_set_draw_func (area, draw_body, g_memdup2 (&body, sizeof body), g_free);
  gtk_box_append (box, GTK_WIDGET (area));
}

static char *
name_party (gconstpointer record, ChbId account)
{
  return chb_list_name (&CHB_LIST_CONTEXT (chb_campaign_of (record), chb_screen_viewer (record)), record,
                        account);
}

static GtkWidget *
make_debt_row (gconstpointer record, const ChbKnight *person)
{
  ChbObligation now = chb_obligation_read (record);
  gboolean is_ransom = chb_kind (record) == CHB_KIND_RANSOM;
  g_autofree char *debtor = name_party (record, now.debtor), *creditor = name_party (record, now.creditor);
  g_autofree char *amount = chb_money_describe (now.owed), *due = chb_describe_next_due (record);
  g_autofree char *terms = chb_describe_terms (chb_screen_viewer (record), record);
  g_autofree char *payments =
      is_ransom ? chb_describe_ransom_payments (chb_screen_viewer (record), record) : NULL;
  g_autofree char *title =
      now.debtor == chb_id (person) ? g_strdup_printf (_ ("Owes %s to %s"), amount, creditor)
      : now.creditor == chb_id (person)
          ? g_strdup_printf (_ ("Is owed %s by %s"), amount, debtor)
          : g_strdup_printf (_ ("Stands surety for %s that %s owes to %s"), amount, debtor, creditor);
  const char *parts[] = { chb_describe_obligation_kind (record), due,
                          now.credit->denounced ? _ ("Denounced") : NULL, terms, payments };
  g_autoptr (GString) detail = g_string_new (NULL);
  AdwActionRow *row;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] && *parts[i])
      g_string_append (chb_text_separate (detail, " · "), parts[i]);
  row = chb_row_new (title, detail->str, record);
  chb_row_add_suffix (row, is_ransom ? chb_act_button_new (_ ("Settle…"), "act.settle-ransom", record)
                                     : chb_act_button_new (_ ("Repay…"), "act.repay", record));
  return GTK_WIDGET (row);
}

static void
list_debts (GtkBox *box, const ChbKnight *person)
{
  const ChbViewer *viewer = chb_screen_viewer (person);
  g_autoptr (GPtrArray) open = chb_open_obligations_of (person);
  g_autofree char *owing = NULL, *owed = NULL, *title = NULL;
  ChbMoney debts = 0, claims = 0;
  GtkListBox *list;

  for (guint i = open->len; i > 0; i--)
    {
      gconstpointer record = open->pdata[i - 1];
      ChbObligation each = chb_obligation_read (record);

      if (!chb_viewer_sees_obligation (viewer, record)
          || (chb_obligation_surety (record) == person && !chb_viewer_knows (viewer, person)))
        g_ptr_array_remove_index (open, i - 1);
      else if (chb_obligation_surety (record) != person)
        *(each.debtor == chb_id (person) ? &debts : &claims) += each.owed;
    }
  owing = chb_money_describe (debts);
  owed = chb_money_describe (claims);
  title = g_strdup_printf (_ ("Debts: %s to pay, %s to receive"), owing, owed);
  list = add_list (box, open->len > 1 ? title : _ ("Debts"),
                   chb_act_button_new (_ ("Borrow…"), "act.borrow", person), _ ("None"));
  for (guint i = 0; i < open->len; i++)
    gtk_list_box_append (list, make_debt_row (open->pdata[i], person));
}

static GtkWidget *
make_ransom_row (const ChbRansom *ransom, const ChbKnight *person)
{
  gboolean owed = ransom->captive == chb_id (person);
  g_autofree char *other = name_party (ransom, owed ? ransom->captor : ransom->captive);
  g_autofree char *amount = chb_money_describe (ransom->amount);
  g_autofree char *title =
      g_strdup_printf (owed ? _ ("Ransom of %s to %s") : _ ("Ransom of %s from %s"), amount, other);
  g_autofree char *payments = chb_describe_ransom_payments (chb_screen_viewer (ransom), ransom);
  g_autofree char *detail = g_strjoin (" · ", chb_describe_ransom_cause (ransom),
                                       chb_terms_label (chb_ransom_states, chb_ransom_state (ransom)),
                                       *payments ? payments : NULL, NULL);

  return GTK_WIDGET (chb_row_new (title, detail, ransom));
}

static void
list_settled_ransoms (GtkBox *box, const ChbKnight *person)
{
  GtkListBox *settled = NULL;

  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (chb_ransom_state (ransom) != CHB_RANSOM_OPEN
        && chb_viewer_sees_terms (chb_screen_viewer (ransom), ransom))
      {
        if (!settled)
          settled = add_list (box, _ ("Settled Ransoms"), NULL, "");
        gtk_list_box_append (settled, make_ransom_row (ransom, person));
      }
}

static void
list_recurring (GtkBox *box, const ChbKnight *person)
{
  GtkListBox *list;

  if (!CHB_FIRST_OF (ChbRecurring, person) || !chb_viewer_sees_secrets (chb_screen_viewer (person)))
    return;
  list = add_list (box, _ ("Recurring Payments"),
                   chb_act_button_new (_ ("Add…"), "act.add-recurring", person), "");
  CHB_FOREACH_OF (ChbRecurring, payment, person)
    gtk_list_box_append (list, GTK_WIDGET (chb_recurring_row_new (payment)));
}

static GtkWidget *
make_statement_row (const ChbStatementLine *line)
{
  g_autofree char *what = chb_transfer_describe (chb_screen_viewer (line->transfer), line->transfer);
  g_autofree char *date = chb_date_describe (line->transfer->date);
  g_autofree char *detail =
      g_strdup_printf ("%s · %s", date, chb_shown_name_of (chb_campaign_of (line->transfer), line->other));
  g_autofree char *amount = chb_money_describe (line->amount);
  AdwActionRow *row = chb_row_new (what, detail, NULL);

  chb_row_add_suffix (row, chb_label_new (amount, "numeric"));
  return GTK_WIDGET (row);
}

static void
list_rivals (GtkListBox *list, const ChbKnight *person)
{
  g_autoptr (GArray) rivalries = chb_rivalries (person);

  for (guint i = 0; i < rivalries->len; i++)
    {
      const ChbRivalry *each = &g_array_index (rivalries, ChbRivalry, i);
      g_autofree char *last = chb_bout_title (each->last);
      g_autofree char *record =
          g_strdup_printf (_ ("Won %d, lost %d · last in %s"), each->won, each->lost, last);

      gtk_list_box_append (list, GTK_WIDGET (chb_row_new (chb_shown_name (each->rival), record, each->last)));
    }
}

void
chb_sheet_list_gear (GtkBox *box, const ChbKnight *person)
{
  static const ChbShelf order[CHB_N_SHELVES] = { CHB_SHELF_HORSES, CHB_SHELF_WEAPONS, CHB_SHELF_ARMOUR,
                                                 CHB_SHELF_ITEMS };
  g_autoptr (GPtrArray) things = chb_possessions_of (person);

  for (int i = 0; i < CHB_N_SHELVES; i++)
    {
      GtkWidget *tools = i == 0 ? make_gear_tools (person) : NULL;
      GtkListBox *list = add_list (box, chb_terms_label (chb_shelves, order[i]), tools, _ ("None"));

      for (guint j = 0; j < things->len; j++)
        if (chb_kind (things->pdata[j]) == chb_shelf_kind (order[i]))
          gtk_list_box_append (list, make_possession_row (things->pdata[j], person));
    }
  list_lent_gear (box, person);
}

void
chb_sheet_list_wounds (GtkBox *box, const ChbKnight *person)
{
  GtkListBox *open, *closed;

  add_body (box, person);
  open = add_list (box, _ ("Open Wounds"), make_wound_tools (person), _ ("Unhurt"));
  add_recovery (box, person);
  add_lasting_harm (box, person);
  closed = add_list (box, _ ("Closed Wounds"), NULL, _ ("None"));

  add_wounds (open, closed, person, FALSE);
  CHB_FOREACH_OF (ChbHorse, horse, person)
    if (chb_viewer_knows (chb_screen_viewer (person), person))
      add_wounds (open, closed, horse, TRUE);
}

void
chb_sheet_list_money (GtkBox *box, const ChbKnight *person)
{
  g_autofree char *balance = chb_money_describe (chb_knight_balance (person));
  g_autofree char *title = g_strdup_printf (_ ("%s in the Purse"), balance);
  g_autoptr (GArray) lines = chb_statement (chb_campaign_of (person), chb_id (person));
  GtkListBox *statement;

  list_debts (box, person);
  list_settled_ransoms (box, person);
  list_recurring (box, person);
  statement = add_list (box, title,
                        make_tools (chb_act_button_new (_ ("Pay…"), "act.pay", person),
                                    chb_act_button_new (_ ("Receive…"), "act.receive", person)),
                        _ ("No money has moved"));
  for (guint i = 0; i < MIN (lines->len, STATEMENT_LENGTH); i++)
    {
      const ChbStatementLine *line = &g_array_index (lines, ChbStatementLine, lines->len - 1 - i);

      if (chb_viewer_sees_transfer (chb_screen_viewer (line->transfer), line->transfer))
        gtk_list_box_append (statement, make_statement_row (line));
    }
}

void
chb_sheet_list_bouts (GtkBox *box, const ChbKnight *person)
{
  g_autoptr (GArray) chronicle = chb_chronicle (person, chb_screen_viewer (person));
  GtkListBox *list;

  chb_list_entries_about (box, person);
  chb_news_list_backwards (add_list (box, _ ("Chronicle"), NULL, _ ("Nothing of note has happened")),
                           chb_campaign_of (person), chronicle);
  list_rivals (add_list (box, _ ("Head to Head"), NULL, _ ("None yet")), person);
  list = add_list (box, _ ("Bouts"), NULL, _ ("None yet"));

  CHB_FOREACH_OF (ChbBout, bout, person)
    {
      g_autofree char *outcome = chb_describe_bout (chb_screen_viewer (bout), bout);
      g_autofree char *title = chb_bout_title (bout);
      g_autofree char *detail = bout->voided ? g_strdup_printf (_ ("%s · void"), title) : g_strdup (title);

      gtk_list_box_prepend (list, GTK_WIDGET (chb_row_new (outcome, detail, bout)));
    }
}

void
chb_sheet_list_horse_wounds (GtkBox *box, const ChbHorse *horse)
{
  GtkWidget *add = horse->dead ? NULL : make_wound_tools (horse);
  GtkListBox *list = add_list (box, _ ("Wounds"), add, _ ("Unhurt"));

  add_wounds (list, list, horse, FALSE);
  if (!chb_viewer_knows (chb_screen_viewer (horse), chb_parent (horse)))
    return;
  add_recovery (box, horse);
  add_lasting_harm (box, horse);
}

GtkListBox *
chb_sheet_add_list (GtkBox *box, const char *title, GtkWidget *tool, const char *placeholder)
{
  return add_list (box, title, tool, placeholder);
}
