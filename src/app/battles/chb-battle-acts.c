#include "app/battles/chb-battle-acts.h"

#include <glib/gi18n.h>

#include "app/today/chb-advance-dialog.h"
#include "app/widgets/chb-form.h"
#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-battle-system.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-battle.h"

extern const ChbSetupForm chb_heroes_form, chb_contingents_form, chb_chainmail_form, chb_chase_form;

static const ChbSetupForm *const setup_forms[] = { &chb_heroes_form, &chb_contingents_form,
                                                   &chb_chainmail_form, &chb_chase_form };

static const ChbField name_field = { CHB_ASK ("name", LINE, N_ ("Name")) };

static gboolean
check_can_change (GtkWidget *window, const ChbEvent *battle)
{
  g_autoptr (GError) error = NULL;

  chb_battle_can_change (battle, &error);
  return chb_went_well (window, error);
}

static gboolean
apply_plan (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Battle"));
  ChbEvent *battle = chb_battle_plan (campaign, chb_battle_kinds[values[1].number], values[0].text,
                                      (ChbDate) values[2].number, error);

  if (!battle || (values[3].number && !chb_battle_place_players (battle, error)))
    return FALSE;
  chb_change_commit (change);
  chb_show (form, battle);
  return TRUE;
}

static void
plan (GtkWidget *window, gpointer campaign)
{
  chb_ask_for_battle (window, campaign, chb_battle_kinds[0]);
}

static gboolean
apply_names (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  ChbBattleNames names = { values[0].text };

  CHB_FOREACH_SIDE (side)
    {
      names.sides[side] = values[1 + 2 * side].text;
      names.commanders[side] =
          CHB_FIND (ChbKnight, chb_campaign_of (battle), (ChbId) values[2 + 2 * side].number);
    }
  return chb_battle_name (battle, &names, error);
}

static void
name (GtkWidget *window, gpointer record)
{
  static const ChbField sides[CHB_N_SIDES] = { { CHB_ASK ("a-name", LINE, N_ ("First side")) },
                                               { CHB_ASK ("b-name", LINE, N_ ("Second side")) } };
  const ChbEvent *battle = record;
  g_autofree char *title = chb_text_bare (chb_event_title (battle));
  ChbForm *form = chb_form_new (window, _ ("Names and Commanders"), _ ("_Apply"), apply_names, record);

  chb_form_set_description (
      form,
      _ ("A commander holds the prisoners whom no knight of the roster took. A stranger joins the roster if one is needed."));
  chb_form_add (form, &name_field, (ChbValue){ .text = title });
  CHB_FOREACH_SIDE (side)
    {
      g_autofree char *team = chb_text_bare (chb_event_team_name (battle, side));
      const ChbKnight *present = CHB_FIND (ChbKnight, chb_campaign_of (battle), battle->commanders[side]);
      ChbPicker *commander;

      chb_form_add (form, &sides[side], (ChbValue){ .text = team });
      commander = chb_form_add_picker (form, _ ("Its commander"));
      if (present)
        chb_picker_add (commander, chb_id (present), chb_shown_name (present));
      chb_picker_add (commander, 0, _ ("A stranger"));
      chb_picker_add_people (commander, chb_campaign_of (battle), present);
    }
  chb_form_present (form);
}

static void
set_up (GtkWidget *window, gpointer battle)
{
  for (gsize i = 0; i < G_N_ELEMENTS (setup_forms); i++)
    if (setup_forms[i]->kind == chb_event_kind (battle) && check_can_change (window, battle))
      setup_forms[i]->ask (window, battle);
}

static gboolean
apply_place (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  const ChbBattleSystem *system = chb_battle_system (battle);
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (battle), (ChbId) (values++)->number);
  ChbSide side = system->is_one_sided ? CHB_SIDE_A : (ChbSide) (values++)->number;

  if (!person)
    return chb_refuse (error, _ ("Choose a knight"));
  return chb_battle_place (battle, person, side, system->posts ? (int) values->number : 0, error);
}

/* Takes the battle, or an entrant who is to move. */
static void
place (GtkWidget *window, gpointer record)
{
  const ChbEntrant *entrant = chb_kind (record) == CHB_KIND_ENTRANT ? record : NULL;
  ChbEvent *battle = entrant ? chb_parent (entrant) : record;
  const ChbBattleSystem *system = chb_battle_system (battle);
  ChbPicker *picker;
  ChbForm *form;

  if (!system || !check_can_change (window, battle))
    return;
  form = chb_form_new (window, _ ("Place a Knight"), _ ("_Place"), apply_place, battle);
  picker = chb_form_add_picker (form, _ ("Knight"));
  chb_picker_add (picker, entrant ? entrant->person : 0,
                  entrant ? chb_shown_name (chb_entrant_person (entrant)) : _ ("Choose…"));
  if (!entrant)
    chb_picker_add_people (picker, chb_campaign_of (battle), NULL);
  if (!system->is_one_sided)
    {
      picker = chb_form_add_picker (form, _ ("Side"));
      CHB_FOREACH_SIDE (side)
        chb_picker_add (picker, side, chb_event_team_name (battle, side));
      chb_picker_set_value (picker, entrant ? chb_entrant_side (entrant) : CHB_SIDE_A);
    }
  if (system->posts)
    {
      picker = chb_form_add_picker (form, _ ("Post"));
      for (int post = 0; system->posts[post].key; post++)
        chb_picker_add (picker, post, chb_terms_label (system->posts, post));
      chb_picker_set_value (picker, entrant ? entrant->post : 0);
    }
  chb_form_present (form);
}

static void
leave_behind (GtkWidget *window, gpointer entrant)
{
  g_autofree char *done =
      g_strdup_printf (_ ("%s stays behind"), chb_shown_name (chb_entrant_person (entrant)));
  g_autoptr (GError) error = NULL;

  chb_battle_remove (entrant, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

static void
go_to_its_day (GtkWidget *window, gpointer battle)
{
  chb_pass_time (window, chb_campaign_of (battle), chb_event_date (battle));
}

static void
print (GtkWidget *window, gpointer battle)
{
  g_autoptr (GListStore) rows = g_list_store_new (CHB_TYPE_RECORD);

  g_list_store_append (rows, battle);
  chb_show_report (window, chb_belongs_to_challenge (battle) ? "duels" : "field", G_LIST_MODEL (rows));
}

const ChbAct chb_battle_acts[] = {
  { "plan-battle", CHB_KINDS (CHB_KIND_CAMPAIGN), plan, TRUE },
  { "name-battle", CHB_KINDS (CHB_KIND_EVENT), name, TRUE },
  { "set-up-battle", CHB_KINDS (CHB_KIND_EVENT), set_up, TRUE },
  { "place-knight", CHB_KINDS (CHB_KIND_ENTRANT, CHB_KIND_EVENT), place, TRUE },
  { "leave-behind", CHB_KINDS (CHB_KIND_ENTRANT), leave_behind, TRUE },
  { "go-to-battle", CHB_KINDS (CHB_KIND_EVENT), go_to_its_day, TRUE },
  { "print-battle", CHB_KINDS (CHB_KIND_EVENT), print, TRUE },
  { "referee", CHB_KINDS (CHB_KIND_CAMPAIGN), chb_open_referee_panel, TRUE },
  { 0 },
};

void
chb_ask_for_battle (gpointer widget, ChbCampaign *campaign, const ChbEventKind *kind)
{
  static const ChbField date = { CHB_ASK ("date", DATE, N_ ("Date")), .required = TRUE };
  static const ChbField players = { CHB_ASK ("players", BOOL, N_ ("The player characters take part")) };
  ChbForm *form = chb_form_new (widget, _ ("New Battle"), _ ("_Plan"), apply_plan, campaign);
  ChbPicker *systems;

  chb_form_set_description (
      form, _ ("It goes on the calendar with stock forces, which you can change until it begins."));
  chb_form_add (form, &name_field, (ChbValue){ .text = _ ("Battle") });
  systems = chb_form_add_picker (form, _ ("Rules"));
  for (int i = 0; chb_battle_kinds[i]; i++)
    {
      chb_picker_add (systems, i, _ (chb_battle_kinds[i]->system->title));
      if (chb_battle_kinds[i] == kind)
        chb_picker_set_value (systems, i);
    }
  chb_form_add (form, &date, (ChbValue){ .number = campaign->today });
  chb_form_add (form, &players, (ChbValue){ .number = TRUE });
  chb_form_present (form);
}
