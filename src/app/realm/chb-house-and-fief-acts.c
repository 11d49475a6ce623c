/* What the GM does to a house or a fief. */
#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"

static const ChbField name_field = { CHB_ASK ("name", LINE, N_ ("Name")) };

static gboolean
show_made (ChbForm *form, gconstpointer record)
{
  if (record)
    chb_show (form, record);
  return record != NULL;
}

static gboolean
apply_add_house (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  ChbKnight *founder = chb_picked_person (campaign, values[1]);

  return show_made (form, founder ? chb_realm_found_house (founder, values[0].text, error)
                                  : chb_house_add (campaign, values[0].text, error));
}

static void
add_house (GtkWidget *window, gpointer campaign)
{
  ChbForm *form = chb_form_new (window, _ ("New House"), _ ("_Add"), apply_add_house, campaign);
  ChbPicker *founder;

  chb_form_set_description (form,
                            _ ("A house takes the arms of its founder. Without one, it is given new arms."));
  chb_form_add (form, &name_field, (ChbValue){ .text = "" });
  founder = chb_form_add_picker (form, _ ("Founder"));
  chb_picker_add (founder, 0, _ ("Nobody"));
  chb_picker_add_people (founder, campaign, NULL);
  chb_form_present (form);
}

static gboolean
apply_add_fief (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  return show_made (form, chb_realm_add_fief (campaign, values[0].text, (ChbRank) values[1].number, error));
}

static void
add_fief (GtkWidget *window, gpointer campaign)
{
  static const ChbTerm kinds[] = {
    { "kingdom", N_ ("Kingdom") },
    { "earldom", N_ ("Earldom") },
    { "barony", N_ ("Barony") },
    { "manor", N_ ("Manor") },
    { NULL, NULL },
  };
  static const ChbField kind = { CHB_ASK ("kind", ENUM, N_ ("Kind")), .terms = kinds };
  ChbForm *form = chb_form_new (window, _ ("New Fief"), _ ("_Add"), apply_add_fief, campaign);

  chb_form_add (form, &name_field, (ChbValue){ .text = "" });
  chb_form_add (form, &kind, (ChbValue){ .number = CHB_RANK_LANDED });
  chb_form_present (form);
}

static gboolean
apply_rename (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_realm_rename (record, values[0].text, values[1].text, error);
}

static void
rename_record (GtkWidget *window, gpointer record)
{
  gboolean is_house = chb_kind (record) == CHB_KIND_HOUSE;
  const ChbField *fields = chb_record_info (record)->fields;
  const ChbField *detail = chb_fields_find (fields, is_house ? "notes" : "seat");
  ChbForm *form = chb_form_new (window, is_house ? chb_house_title (record) : chb_fief_title (record),
                                _ ("_Apply"), apply_rename, record);

  if (is_house)
    chb_form_set_description (form, _ ("Its members keep the names that they have."));
  chb_form_add (form, &name_field, chb_field_get (chb_fields_find (fields, "name"), record));
  chb_form_add (form, detail, chb_field_get (detail, record));
  chb_form_present (form);
}

static gboolean
apply_change_head (ChbForm *form, gpointer house, const ChbValue *values, GError **error)
{
  return chb_realm_set_head (house, chb_picked_person (house, values[0]), error);
}

static void
change_head (GtkWidget *window, gpointer record)
{
  const ChbHouse *house = record;
  g_autoptr (GPtrArray) members = chb_house_members (house);
  ChbForm *form = chb_form_new (window, chb_house_title (house), _ ("_Apply"), apply_change_head, record);
  ChbPicker *head = chb_form_add_picker (form, _ ("Head"));

  chb_form_set_description (form, _ ("The head bears the plain arms, and the others a mark of difference."));
  chb_picker_add (head, 0, _ ("Nobody"));
  for (guint i = 0; i < members->len; i++)
    if (((const ChbKnight *) members->pdata[i])->state != CHB_STATE_DEAD)
      chb_picker_add (head, chb_id (members->pdata[i]), chb_shown_name (members->pdata[i]));
  chb_picker_set_value (head, house->head);
  chb_form_present (form);
}

static gboolean
apply_add_member (ChbForm *form, gpointer house, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (house), _ ("Change of House"));
  ChbKnight *member = chb_picked_person (house, values[0]), *parent = chb_picked_person (house, values[1]);

  return !member
         || (chb_realm_set_house (member, house, error)
             && (!parent || chb_realm_set_parent (member, parent, error))
             && (!values[2].number || chb_realm_take_house_arms (member, error))
             && chb_change_commit (change));
}

static void
add_member (GtkWidget *window, gpointer house)
{
  static const ChbField takes_arms = { CHB_ASK ("takes-arms", BOOL, N_ ("Takes the arms of the house")) };
  g_autoptr (GPtrArray) members = chb_house_members (house);
  ChbForm *form = chb_form_new (window, chb_house_title (house), _ ("_Add"), apply_add_member, house);
  ChbPicker *parent;

  chb_picker_add_people (chb_form_add_picker (form, _ ("New member")), chb_campaign_of (house), NULL);
  parent = chb_form_add_picker (form, _ ("Child of"));
  chb_picker_add (parent, 0, _ ("Nobody of this house"));
  for (guint i = 0; i < members->len; i++)
    chb_picker_add (parent, chb_id (members->pdata[i]), chb_shown_name (members->pdata[i]));
  chb_form_add (form, &takes_arms, (ChbValue){ .number = TRUE });
  chb_form_present (form);
}

static gboolean
apply_grant (ChbForm *form, gpointer fief, const ChbValue *values, GError **error)
{
  ChbKnight *from = chb_fief_holder (fief), *to = chb_picked_person (fief, values[0]);

  if (from == to)
    return TRUE;
  if (from && to)
    return chb_realm_pass_fief (from, to, error);
  return to ? chb_realm_set_fief (to, fief, error) : chb_realm_set_fief (from, NULL, error);
}

static void
grant_fief (GtkWidget *window, gpointer fief)
{
  ChbForm *form = chb_form_new (window, chb_fief_title (fief), _ ("_Grant"), apply_grant, fief);
  ChbPicker *holder = chb_form_add_picker (form, _ ("Holder"));

  chb_form_set_description (
      form,
      _ ("The new holder takes its rank, and the liege and followers of the last. Whoever loses it is left landless."));
  chb_picker_add (holder, 0, _ ("Nobody"));
  chb_picker_add_people (holder, chb_campaign_of (fief), NULL);
  chb_picker_set_value (holder, chb_id (chb_fief_holder (fief)));
  chb_form_present (form);
}

const ChbAct chb_house_and_fief_acts[] = {
  { "add-house", CHB_KINDS (CHB_KIND_CAMPAIGN), add_house },
  { "add-fief", CHB_KINDS (CHB_KIND_CAMPAIGN), add_fief },
  { "rename", CHB_KINDS (CHB_KIND_HOUSE, CHB_KIND_FIEF), rename_record },
  { "change-head", CHB_KINDS (CHB_KIND_HOUSE), change_head },
  { "add-member", CHB_KINDS (CHB_KIND_HOUSE), add_member },
  { "grant-fief", CHB_KINDS (CHB_KIND_FIEF), grant_fief },
  { 0 },
};
