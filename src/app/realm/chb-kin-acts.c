/* What the GM does to a person's place in the realm, his kin and his ties. */
#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "model/store/chb-kinds.h"
#include "play/chb-rivals.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"
#include "play/text/chb-connections.h"

static gpointer
chosen (gconstpointer person, ChbValue value)
{
  return value.number ? chb_campaign_find (chb_campaign_of (person), (ChbId) value.number) : NULL;
}

static ChbForm *
make_form (GtkWidget *window, ChbKnight *person, const char *confirm, ChbFormApply apply)
{
  return chb_form_new (window, chb_viewer_styled_name (chb_screen_viewer (person), person), confirm, apply,
                       person);
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  const ChbKnight *first = *(const ChbKnight *const *) a, *second = *(const ChbKnight *const *) b;

  return (first->state == CHB_STATE_DEAD) - (second->state == CHB_STATE_DEAD);
}

static int
compare_lords (gconstpointer a, gconstpointer b)
{
  return (int) MIN ((*(const ChbKnight *const *) a)->rank, CHB_RANK_LANDED)
         - (int) MIN ((*(const ChbKnight *const *) b)->rank, CHB_RANK_LANDED);
}

/* Everyone else, in @order and then by name, after the choice of nobody. The dead come only if
 * @with_the_dead. */
static void
ask_for_person (ChbForm *form, const ChbKnight *person, const char *label, ChbId now, GCompareFunc order,
                gboolean with_the_dead)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbPicker *picker = chb_form_add_picker (form, label);

  CHB_FOREACH (ChbKnight, other, chb_campaign_of (person))
    if (other != person && (with_the_dead || other->state != CHB_STATE_DEAD || chb_id (other) == now))
      g_ptr_array_add (people, other);
  chb_knights_sort_by_name (people);
  g_ptr_array_sort (people, order);
  chb_picker_add (picker, 0, _ ("Nobody"));
  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *other = people->pdata[i];
      g_autofree char *name = g_strconcat (chb_viewer_formal_name (chb_screen_viewer (other), other),
                                           other->state == CHB_STATE_DEAD ? " †" : "", NULL);

      chb_picker_add (picker, chb_id (other), name);
    }
  chb_picker_set_value (picker, now);
}

static gboolean
apply_liege (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_realm_set_liege (person, chosen (person, values[0]), error);
}

static void
change_liege (GtkWidget *window, gpointer person)
{
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_liege);

  ask_for_person (form, person, _ ("Liege"), ((ChbKnight *) person)->liege, compare_lords, FALSE);
  chb_form_present (form);
}

static gboolean
apply_parent (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_realm_set_parent (person, chosen (person, values[0]), error);
}

static void
change_parent (GtkWidget *window, gpointer person)
{
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_parent);

  chb_form_set_description (form, _ ("Children of one parent are brothers and sisters."));
  ask_for_person (form, person, _ ("Parent"), ((ChbKnight *) person)->child_of, compare_choices, TRUE);
  chb_form_present (form);
}

static gboolean
apply_child (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return !values[0].number || chb_realm_set_parent (chosen (person, values[0]), person, error);
}

static void
add_child (GtkWidget *window, gpointer person)
{
  ChbForm *form = make_form (window, person, _ ("_Add"), apply_child);

  ask_for_person (form, person, _ ("Child"), 0, compare_choices, TRUE);
  chb_form_present (form);
}

static gboolean
apply_heir (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_realm_set_heir (person, chosen (person, values[0]), error);
}

static void
change_heir (GtkWidget *window, gpointer person)
{
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_heir);

  chb_form_set_description (
      form, _ ("If nobody is named, the eldest child inherits, or else the eldest of the house."));
  ask_for_person (form, person, _ ("Named heir"), ((ChbKnight *) person)->heir, compare_choices, FALSE);
  chb_form_present (form);
}

static gboolean
apply_master (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_realm_set_master (person, chosen (person, values[0]), error);
}

static void
change_master (GtkWidget *window, gpointer person)
{
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_master);

  ask_for_person (form, person, _ ("Master"), ((ChbKnight *) person)->master, compare_choices, FALSE);
  chb_form_present (form);
}

static gboolean
apply_squire (ChbForm *form, gpointer master, const ChbValue *values, GError **error)
{
  return chb_realm_add_squire (master, values[0].text, error) != NULL;
}

static void
add_squire (GtkWidget *window, gpointer master)
{
  static const ChbField name = { CHB_ASK ("name", LINE, N_ ("Name of the squire")) };
  ChbForm *form = make_form (window, master, _ ("_Add"), apply_squire);

  chb_form_set_description (
      form, _ ("A squire of 14 to 20 is generated, and so is the name if you leave it empty."));
  chb_form_add (form, &name, (ChbValue){ .text = "" });
  chb_form_present (form);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer field)
{
  return g_utf8_collate (chb_field_get (field, *(gconstpointer *) a).text,
                         chb_field_get (field, *(gconstpointer *) b).text);
}

/* Houses or fiefs, by name. */
static GPtrArray *
list_by_name (const ChbCampaign *campaign, ChbKind kind)
{
  GPtrArray *records = g_ptr_array_new ();

  for (gpointer each = chb_campaign_next (campaign, CHB_ID (kind, 0)); each;
       each = chb_campaign_next (campaign, chb_id (each)))
    g_ptr_array_add (records, each);
  g_ptr_array_sort_with_data (records, compare_names,
                              (gpointer) chb_fields_find (chb_kind_info (kind)->fields, "name"));
  return records;
}

static gboolean
apply_house (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of House"));
  ChbHouse *house = chosen (person, values[0]);

  if (*values[2].text)
    return chb_realm_found_house (person, values[2].text, error) && chb_change_commit (change);
  return chb_realm_set_house (person, house, error)
         && (!house || !values[1].number || chb_realm_take_house_arms (person, error))
         && chb_change_commit (change);
}

static void
change_house (GtkWidget *window, gpointer person)
{
  static const ChbField fields[] = {
    { CHB_ASK ("takes-arms", BOOL, N_ ("Takes the arms of the house")) },
    { CHB_ASK ("name", LINE, N_ ("Or founds a house called")) },
    { 0 },
  };
  g_autoptr (GPtrArray) houses = list_by_name (chb_campaign_of (person), CHB_KIND_HOUSE);
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_house);
  ChbPicker *picker = chb_form_add_picker (form, _ ("House"));

  chb_picker_add (picker, 0, _ ("No house"));
  for (guint i = 0; i < houses->len; i++)
    chb_picker_add (picker, chb_id (houses->pdata[i]),
                    chb_text_isolate (((ChbHouse *) houses->pdata[i])->name));
  chb_picker_set_value (picker, ((ChbKnight *) person)->house);
  chb_form_add_all (form, fields);
  chb_form_present (form);
}

static gboolean
apply_fief (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of Fief"));
  ChbFief *fief = *values[1].text
                      ? chb_realm_add_fief (chb_campaign_of (person), values[1].text, CHB_RANK_LANDED, error)
                      : chosen (person, values[0]);

  return (fief || !*values[1].text) && chb_realm_set_fief (person, fief, error) && chb_change_commit (change);
}

static void
change_fief (GtkWidget *window, gpointer person)
{
  static const ChbField manor = { CHB_ASK ("name", LINE, N_ ("Or a new manor called")) };
  g_autoptr (GPtrArray) fiefs = list_by_name (chb_campaign_of (person), CHB_KIND_FIEF);
  ChbForm *form = make_form (window, person, _ ("_Apply"), apply_fief);
  ChbPicker *picker = chb_form_add_picker (form, _ ("Fief"));

  chb_form_set_description (
      form,
      _ ("A fief gives its holder his rank. To hand over one that is held, use Grant on the fief’s own sheet."));
  chb_picker_add (picker, 0, _ ("No fief"));
  for (guint i = 0; i < fiefs->len; i++)
    if (!chb_fief_holder (fiefs->pdata[i]) || fiefs->pdata[i] == chb_fief_of (person))
      chb_picker_add (picker, chb_id (fiefs->pdata[i]), chb_fief_title (fiefs->pdata[i]));
  chb_picker_set_value (picker, ((ChbKnight *) person)->fief);
  chb_form_add (form, &manor, (ChbValue){ .text = "" });
  chb_form_present (form);
}

static gboolean
apply_tie (ChbForm *form, gpointer person, const ChbValue *values, GError **error)
{
  return chb_tie_make (values[1].number ? CHB_TIE_NAMED : CHB_TIE_RIVALS, person, chosen (person, values[0]),
                       values[2].text, values[3].number != 0, error)
         != NULL;
}

static void
add_tie (GtkWidget *window, gpointer person)
{
  static const ChbTerm kinds[] = { { "rivals", N_ ("Rivalry") },
                                   { "named", N_ ("Another tie") },
                                   { NULL, NULL } };
  static const ChbField fields[] = {
    { CHB_ASK ("kind", ENUM, N_ ("Kind")), .terms = kinds },
    { CHB_ASK ("name", LINE, N_ ("In your words")) },
    { CHB_ASK ("secret", BOOL, N_ ("Secret from the players")) },
    { 0 },
  };
  ChbForm *form = make_form (window, person, _ ("_Add"), apply_tie);

  chb_form_set_description (
      form,
      _ ("Rivals seek each other in the Melee. Say what they quarrel over, or name another tie, such as “Sworn brothers”."));
  ask_for_person (form, person, _ ("With"), 0, compare_choices, FALSE);
  chb_form_add_all (form, fields);
  chb_form_present (form);
}

static void
end_tie (GtkWidget *window, gpointer tie)
{
  chb_tie_end (tie);
  chb_toast_done (window, ((ChbTie *) tie)->what == CHB_TIE_NAMED ? _ ("The tie has ended")
                                                                  : _ ("The rivalry has ended"));
}

const ChbAct chb_kin_acts[] = {
  { "change-house", CHB_KINDS (CHB_KIND_KNIGHT), change_house },
  { "change-fief", CHB_KINDS (CHB_KIND_KNIGHT), change_fief },
  { "change-liege", CHB_KINDS (CHB_KIND_KNIGHT), change_liege },
  { "change-master", CHB_KINDS (CHB_KIND_KNIGHT), change_master },
  { "change-heir", CHB_KINDS (CHB_KIND_KNIGHT), change_heir },
  { "change-parent", CHB_KINDS (CHB_KIND_KNIGHT), change_parent },
  { "add-child", CHB_KINDS (CHB_KIND_KNIGHT), add_child },
  { "add-squire", CHB_KINDS (CHB_KIND_KNIGHT), add_squire },
  { "add-tie", CHB_KINDS (CHB_KIND_KNIGHT), add_tie },
  { "end-tie", CHB_KINDS (CHB_KIND_TIE), end_tie },
  { 0 },
};
