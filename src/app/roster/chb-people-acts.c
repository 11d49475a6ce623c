#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "campaign/chb-calendar.h"
#include "model/records/chb-possession.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-realm.h"
#include "play/realm/chb-settling.h"
#include "play/realm/chb-succession.h"
#include "play/text/chb-transcript-text.h"

#define OLDEST_ADDED 120

static void
tell_of_missed_events (gpointer widget, const ChbKnight *person)
{
  const ChbTournament *tournament = chb_calendar_current_tournament (chb_campaign_of (person));

  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (event->stage == CHB_STAGE_DRAWN && chb_event_kind (event)->is_main && chb_knight_is_knighted (person))
      {
        g_autofree char *text =
            g_strdup_printf (_ ("%s: the draw has been made. To ride in it, %s must be entered on Entries."),
                             chb_event_title (event), chb_shown_name (person));

        chb_toast (widget, text);
        return;
      }
}

static gboolean
apply_add (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  const ChbKnight *person = chb_add_person_of (
      campaign, values[0].text, (ChbRank) values[1].number, (int) values[3].number,
      values[4].number > 0 ? (int) values[4].number : CHB_UNKNOWN, values[2].number != 0, error);

  if (!person)
    return FALSE;
  chb_show (form, person);
  tell_of_missed_events (form, person);
  return TRUE;
}

static void
add_person (GtkWidget *window, gpointer campaign)
{
  static const ChbField fields[] = {
    { CHB_ASK ("name", LINE, N_ ("Name")) },
    { CHB_ASK ("rank", ENUM, N_ ("Rank")), .terms = chb_ranks, .initial = CHB_RANK_LANDLESS },
    { CHB_ASK ("player", BOOL, N_ ("Player character")) },
    { CHB_ASK ("sex", ENUM, N_ ("Sex")), .terms = chb_sexes },
    { CHB_ASK ("age", INT, N_ ("Age (0 leaves it to the dice)")), .max = OLDEST_ADDED },
    { 0 },
  };
  ChbForm *form = chb_form_new (window, _ ("Add a Person"), _ ("_Add"), apply_add, campaign);

  chb_form_set_description (
      form,
      _ ("Figures, kit and purse are generated to suit the rank, and so is the name if you leave it empty. You can change them all on the sheet."));
  chb_form_add_all (form, fields);
  chb_form_present (form);
}

static gboolean
apply_generate (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  int count = (int) (values[0].number + values[1].number);
  g_autofree char *done =
      g_strdup_printf (ngettext ("Generated %d person", "Generated %d people", (gulong) count), count);

  if (!chb_generate_field (campaign, (ChbRealmKind) values[2].number, (int) values[0].number,
                           (int) values[1].number, error))
    return FALSE;
  if (count > 0)
    chb_toast_done (form, done);
  return TRUE;
}

/* Once there is a crown, there is nothing to choose. */
static void
add_realm_row (ChbForm *form, const ChbCampaign *campaign, guint index, const ChbTerm *offered,
               ChbRealmKind kind)
{
  static const ChbField realm = { CHB_ASK ("realm", ENUM, N_ ("Realm")), .terms = chb_realm_kinds };

  chb_editor_set_terms (chb_form_add (form, &realm, (ChbValue){ .number = kind }), offered);
  chb_form_show_row (form, index, !chb_realm_crown (campaign));
}

static void
generate (GtkWidget *window, gpointer campaign)
{
  static const ChbField knights = { CHB_ASK ("knights", INT, N_ ("More knights")), .max = CHB_MAX_PEOPLE };
  static const ChbField commoners = { CHB_ASK ("commoners", INT, N_ ("More commoners")),
                                      .max = CHB_MAX_PEOPLE };
  ChbForm *form = chb_form_new (window, _ ("Generate People"), _ ("_Generate"), apply_generate, campaign);
  int n_knights = chb_count_knights_in_play (campaign), n_commoners = chb_count_commoners_in_play (campaign);
  gboolean has_chosen_none =
      !chb_realm_exists (campaign) && n_knights >= chb_campaign_tables (campaign)->realm.lords_from;

  chb_form_set_description (
      form, _ ("Those who are already here stay as they are. A usual field has 250 to 500 knights."));
  chb_form_add (form, &knights, (ChbValue){ .number = MAX (0, CHB_USUAL_KNIGHTS - n_knights) });
  chb_form_add (form, &commoners,
                (ChbValue){ .number = MAX (0, CHB_USUAL_KNIGHTS / CHB_KNIGHTS_TO_A_COMMONER - n_commoners) });
  add_realm_row (form, campaign, 2, chb_realm_kinds, has_chosen_none ? CHB_REALM_NONE : CHB_REALM_KALDOR);
  chb_form_present (form);
}

static gboolean
apply_settle (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  if (!chb_realm_settle_people (campaign, (ChbRealmKind) values[0].number, error))
    return FALSE;
  chb_toast_done (form, _ ("Everyone has a place in the realm"));
  return TRUE;
}

static void
settle (GtkWidget *window, gpointer campaign)
{
  static const ChbTerm realms[] = { { "kaldor", N_ ("Kaldor") },
                                    { "invented", N_ ("An invented realm") },
                                    { NULL, NULL } };
  ChbForm *form = chb_form_new (window, _ ("Give Houses and Lieges"), _ ("_Give"), apply_settle, campaign);

  chb_form_set_description (
      form,
      _ ("The living get whatever they lack of an age, a house, a fief and a liege. People of one family name become one house. Nobody is renamed, and no arms change."));
  add_realm_row (form, campaign, 0, realms, CHB_REALM_KALDOR);
  chb_form_present (form);
}

static gboolean
apply_edit (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  return chb_edit_all (record, values, error);
}

static char *
title_of (gconstpointer record)
{
  switch (chb_kind (record))
    {
    case CHB_KIND_INJURY:
      return chb_describe_injury (record);
    case CHB_KIND_EVENT:
      return g_strdup (chb_event_title (record));
    case CHB_KIND_ENTRY:
      return g_strdup (chb_shown_name_of (chb_campaign_of (record), ((const ChbEntry *) record)->person));
    case CHB_KIND_TOURNAMENT:
      return g_strdup (_ ("Officials"));
    default:
      return g_strdup (chb_is_possession (record) ? chb_possession_title (record) : _ ("Debt"));
    }
}

static void
edit (GtkWidget *window, gpointer record)
{
  g_autofree char *title = title_of (record);
  ChbForm *form = chb_form_new (window, title, _ ("_Apply"), apply_edit, record);

  for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
    if (field->label)
      {
        ChbEditor *editor = chb_form_add (form, field, chb_field_get (field, record));

        if (chb_kind (record) == CHB_KIND_INJURY && field->terms == chb_places)
          chb_editor_set_terms (editor, chb_patient_places (chb_parent (record)));
      }
  chb_form_present (form);
}

static void
retire (GtkWidget *window, gpointer record)
{
  ChbKnight *person = record;
  g_autofree char *done =
      g_strdup_printf (person->state == CHB_STATE_ACTIVE ? _ ("%s has retired") : _ ("%s is back in play"),
                       chb_shown_name (person));

  if (person->state == CHB_STATE_ACTIVE && !person->player)
    chb_give_up_the_lists (person);
  else
    chb_set_state (person, person->state == CHB_STATE_ACTIVE ? CHB_STATE_RETIRED : CHB_STATE_ACTIVE);
  chb_toast_done (window, done);
}

static void
print_character (GtkWidget *window, gpointer person)
{
  g_autoptr (GListStore) rows = g_list_store_new (G_TYPE_OBJECT);

  g_list_store_append (rows, person);
  chb_show_report (window, "character", G_LIST_MODEL (rows));
}

const ChbAct chb_people_acts[] = {
  { "add-person", CHB_KINDS (CHB_KIND_CAMPAIGN), add_person },
  { "generate", CHB_KINDS (CHB_KIND_CAMPAIGN), generate },
  { "settle-people", CHB_KINDS (CHB_KIND_CAMPAIGN), settle },
  { "edit",
    CHB_KINDS (CHB_KIND_ARMOUR, CHB_KIND_DEBT, CHB_KIND_HORSE, CHB_KIND_INJURY, CHB_KIND_ITEM, CHB_KIND_ENTRY,
               CHB_KIND_TOURNAMENT, CHB_KIND_EVENT, CHB_KIND_WEAPON),
    edit },
  { "print-character", CHB_KINDS (CHB_KIND_KNIGHT), print_character },
  { "retire", CHB_KINDS (CHB_KIND_KNIGHT), retire },
  { 0 },
};
