#include "app/tourney/chb-tourney-acts.h"

#include <glib/gi18n.h>

#include "app/tourney/chb-guest-acts.h"
#include "app/widgets/chb-acts.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-pairings.h"
#include "play/tournament/chb-programme.h"
#include "play/tourney/chb-guests.h"
#include "play/tourney/chb-tourney-design.h"
#include "rules/contest/chb-all-play-all.h"
#include "rules/contest/chb-knockout.h"

#define USUAL_GUESTS 32
#define USUAL_SCALE 25

static const ChbField name_field = { CHB_ASK ("name", LINE, N_ ("Name")), .required = TRUE };
static const ChbField town_field = { CHB_ASK ("town", LINE, N_ ("Town")) };
static const ChbField date_field = { CHB_ASK ("date", DATE, N_ ("Date")), .required = TRUE };
static const ChbField scale_field = { CHB_ASK ("scale", INT,
                                               N_ ("Fees, prizes and costs, in percent of Olokand’s")),
                                      .max = 1000, .initial = USUAL_SCALE };

static const char *
name_of_kind (const ChbCampaign *campaign, const ChbEventKind *kind)
{
  return _ (chb_programme_rows_find (chb_campaign_tables (campaign)->events, kind->key)->row.name);
}

enum
{
  NEW_NAME,
  NEW_TOWN,
  NEW_DATE,
  NEW_DAYS,
  NEW_KNIGHTS,
  NEW_CIRCLE,
  NEW_SCALE
};

static gboolean
apply_tourney (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Tourney"));
  GtkGrid *events = g_object_get_data (G_OBJECT (form), "events");
  ChbTourneyPlan plan = { values[NEW_NAME].text,
                          (ChbDate) values[NEW_DATE].number,
                          0,
                          (int) values[NEW_KNIGHTS].number,
                          (int) values[NEW_SCALE].number,
                          values[NEW_TOWN].text,
                          (int) values[NEW_DAYS].number };
  ChbGuestRule rule = chb_guest_circle_read (values[NEW_CIRCLE].number);
  ChbTournament *tourney;

  for (int i = 0; chb_event_kinds[i]; i++)
    plan.events |=
        gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_grid_get_child_at (events, i % 2, i / 2)))
            ? CHB_BIT (i)
            : 0;
  tourney = chb_tourney_plan (campaign, &plan, error);
  if (!tourney
      || (values[NEW_CIRCLE].number && !chb_guests_invite (tourney, &rule, plan.knights, TRUE, error)))
    return FALSE;
  chb_change_commit (change);
  chb_show (form, tourney);
  return TRUE;
}

void
chb_ask_for_tourney (gpointer widget, ChbCampaign *campaign, ChbDate date)
{
  static const ChbField figures[] = {
    { CHB_ASK ("days", INT, N_ ("Days")), .min = 1, .max = CHB_DAYS_IN_MONTH, .initial = 1 },
    { CHB_ASK ("knights", INT, N_ ("Knights invited, besides the players’")), .max = CHB_MAX_ENTRANTS,
      .initial = USUAL_GUESTS },
    { 0 },
  };
  ChbForm *form = chb_form_new (widget, _ ("Lesser Tourney"), _ ("_Hold"), apply_tourney, campaign);
  GtkGrid *events = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  chb_form_add (form, &name_field, (ChbValue){ .text = _ ("Tourney") });
  chb_form_add (form, &town_field, (ChbValue){ .text = "" });
  chb_form_add (form, &date_field, (ChbValue){ .number = MAX (date, campaign->today) });
  chb_form_add_all (form, figures);
  chb_guest_circle_add (form, campaign, &(ChbGuestRule){ 0 });
  chb_form_add (form, &scale_field, chb_field_initial (&scale_field));
  for (int i = 0; chb_event_kinds[i]; i++)
    gtk_grid_attach (events,
                     g_object_new (GTK_TYPE_CHECK_BUTTON, "active", i == 0, "label",
                                   name_of_kind (campaign, chb_event_kinds[i]), NULL),
                     i % 2, i / 2, 1, 1);
  g_object_set_data (G_OBJECT (form), "events", events);
  chb_form_add_widget (form, chb_label_new (_ ("Events"), "heading"));
  chb_form_add_widget (form, GTK_WIDGET (events));
  chb_form_present (form);
}

static void
plan_tourney (GtkWidget *window, gpointer campaign)
{
  chb_ask_for_tourney (window, campaign, 0);
}

enum
{
  NAME,
  TOWN,
  HOST,
  RECURS,
  SCALE,
  OWN_FEES,
  FIRST_FEE
};

static const struct
{
  ChbRank rank;
  ChbField field;
} fees[] = {
  { CHB_RANK_EARL, { CHB_ASK ("earl", MONEY, N_ ("Earls")) } },
  { CHB_RANK_BARON, { CHB_ASK ("baron", MONEY, N_ ("Barons")) } },
  { CHB_RANK_LANDED, { CHB_ASK ("landed", MONEY, N_ ("Landed knights")) } },
  { CHB_RANK_LANDLESS, { CHB_ASK ("landless", MONEY, N_ ("Landless knights")) } },
  { CHB_RANK_COMMONER, { CHB_ASK ("others", MONEY, N_ ("Everyone else")) } },
};

static gboolean
apply_design (ChbForm *form, gpointer tourney, const ChbValue *values, GError **error)
{
  ChbTourneyDesign design = { values[NAME].text,          values[TOWN].text,
                              values[HOST].text,          values[RECURS].number != 0,
                              (int) values[SCALE].number, values[OWN_FEES].number != 0 };

  for (guint i = 0; i < G_N_ELEMENTS (fees); i++)
    design.fees[fees[i].rank] = values[FIRST_FEE + i].number;
  return chb_tourney_design (tourney, &design, error);
}

static void
show_fees (ChbForm *form)
{
  g_autofree char *own = chb_editor_dup_text (chb_form_get_control (form, OWN_FEES));

  for (guint i = 0; i < G_N_ELEMENTS (fees); i++)
    chb_form_show_row (form, FIRST_FEE + i, g_str_equal (own, "yes"));
}

static void
design (GtkWidget *window, gpointer record)
{
  static const ChbField recurs = { CHB_ASK ("recurs", BOOL, N_ ("It is held every year")) };
  static const ChbField own_fees = { CHB_ASK ("own-fees", BOOL, N_ ("It has fees of its own")) };
  const ChbTournament *tourney = record;
  ChbForm *form = chb_form_new (window, _ ("Design the Tourney"), _ ("_Apply"), apply_design, record);

  chb_form_add (form, &name_field, (ChbValue){ .text = tourney->name });
  chb_form_add (form, &town_field, (ChbValue){ .text = tourney->town });
  chb_form_add (form, chb_record_field (tourney, &tourney->host), (ChbValue){ .text = tourney->host });
  chb_form_add (form, &recurs, (ChbValue){ .number = tourney->recurs });
  chb_form_add (form, &scale_field, (ChbValue){ .number = tourney->scale });
  g_signal_connect_swapped (chb_form_add (form, &own_fees, (ChbValue){ .number = tourney->has_own_fees }),
                            "edited", G_CALLBACK (show_fees), form);
  for (guint i = 0; i < G_N_ELEMENTS (fees); i++)
    chb_form_add (form, &fees[i].field, (ChbValue){ .number = chb_tournament_fee (tourney, fees[i].rank) });
  show_fees (form);
  chb_form_present (form);
}

static gboolean
apply_event (ChbForm *form, gpointer tourney, const ChbValue *values, GError **error)
{
  return chb_tourney_add_event (tourney, chb_event_kinds[values[0].number], (ChbDate) values[1].number,
                                error);
}

static gboolean
lacks_an_event (const ChbTournament *tourney)
{
  for (const ChbEventKind *const *kind = chb_event_kinds; *kind; kind++)
    if (!chb_event_find (tourney, (*kind)->key))
      return TRUE;
  return FALSE;
}

static void
add_event (GtkWidget *window, gpointer tourney)
{
  const ChbOccasion *close = chb_calendar_find (tourney, CHB_BUSINESS_CLOSE, NULL);
  ChbPicker *kinds;
  ChbForm *form;

  if (!close)
    return;
  form = chb_form_new (window, _ ("Add an Event"), _ ("_Add"), apply_event, tourney);
  kinds = chb_form_add_picker (form, _ ("Event"));
  for (int i = 0; chb_event_kinds[i]; i++)
    if (!chb_event_find (tourney, chb_event_kinds[i]->key))
      chb_picker_add (kinds, i, name_of_kind (chb_campaign_of (tourney), chb_event_kinds[i]));
  chb_form_add (form, &date_field, (ChbValue){ .number = close->date });
  chb_form_present (form);
}

static gboolean
apply_copy (ChbForm *form, gpointer tourney, const ChbValue *values, GError **error)
{
  const ChbTournament *copy = chb_tourney_copy (tourney, values[0].text, (ChbDate) values[1].number, error);

  if (copy)
    chb_show (form, copy);
  return copy != NULL;
}

static void
copy (GtkWidget *window, gpointer record)
{
  const ChbTournament *tourney = record;
  ChbDate first = MAX (CHB_FIRST_OF (ChbOccasion, tourney)->date, chb_campaign_of (tourney)->today);
  ChbForm *form = chb_form_new (window, _ ("Copy the Tourney"), _ ("Cop_y"), apply_copy, record);

  chb_form_set_description (form, _ ("The copy has the same days, events, fees, prizes and guests."));
  chb_form_add (form, &name_field, (ChbValue){ .text = tourney->name });
  chb_form_add (form, &date_field, (ChbValue){ .number = MIN (first + CHB_DAYS_IN_MONTH, CHB_LAST_DATE) });
  chb_form_present (form);
}

enum
{
  PRIZE,
  PRIZE_NAME,
  PRIZE_WORTH,
  FORMAT
};

/* The prize's picker gives one of these, or else the place of a thing in the catalogue. */
enum
{
  USUAL_PRIZE = -3,
  COIN,
  VALUABLE
};

#define SHELF_STEP 65536

static gboolean
apply_prize (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Prize"));
  gint64 choice = values[PRIZE].number;
  ChbPrize prize = { choice == USUAL_PRIZE ? CHB_PRIZE_USUAL
                     : choice == COIN      ? CHB_PRIZE_COIN
                                           : CHB_PRIZE_GEAR,
                     values[PRIZE_WORTH].number,
                     choice >= 0
                         ? chb_tables_of (record)->gear[choice / SHELF_STEP][choice % SHELF_STEP].row.key
                         : "",
                     values[PRIZE_NAME].text };

  return chb_event_set_prize (record, &prize, error)
         && chb_event_set_all_play_all (record, values[FORMAT].number != 0, error)
         && chb_change_commit (change);
}

static void
show_prize_rows (ChbForm *form)
{
  gint64 choice = chb_picker_get_value (chb_form_get_control (form, PRIZE));

  chb_form_show_row (form, PRIZE_NAME, choice >= VALUABLE);
  chb_form_show_row (form, PRIZE_WORTH, choice != USUAL_PRIZE);
}

static void
offer_prizes (ChbPicker *picker, const ChbEvent *event)
{
  const ChbTables *tables = chb_tables_of (event);
  gint64 chosen = event->prize.kind == CHB_PRIZE_USUAL ? USUAL_PRIZE : COIN;

  chb_picker_add (picker, USUAL_PRIZE, _ ("The usual prize"));
  chb_picker_add (picker, COIN, _ ("Coin"));
  chb_picker_add (picker, VALUABLE, _ ("A thing that you name"));
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
      {
        gint64 choice = (gint64) shelf * SHELF_STEP + (gear - tables->gear[shelf]);

        chb_picker_add (picker, choice, _ (gear->row.name));
        if (event->prize.kind == CHB_PRIZE_GEAR && gear == chb_event_prize_gear (event))
          chosen = gear->role == CHB_ROLE_PRIZE && *event->prize.name ? VALUABLE : choice;
      }
  chb_picker_set_value (picker, chosen);
}

static void
set_prize (GtkWidget *window, gpointer record)
{
  static const ChbField name = { CHB_ASK ("prize-name", LINE, N_ ("Its name")) };
  static const ChbField worth = { CHB_ASK ("worth", MONEY, N_ ("Worth")) };
  const ChbEvent *event = record;
  g_autofree char *all =
      g_strdup_printf (_ ("All play all, if %d to %d enter"), CHB_FEWEST_TO_PLAY_ALL, CHB_MOST_TO_PLAY_ALL);
  ChbForm *form = chb_form_new (window, chb_event_title (event), _ ("_Apply"), apply_prize, record);
  ChbPicker *prize = chb_form_add_picker (form, _ ("Prize")), *format;

  chb_form_set_description (
      form,
      _ ("The Exchequer pays for the prize. A horse or a piece of gear that you give no worth has its usual price."));
  offer_prizes (prize, event);
  chb_form_add (form, &name, (ChbValue){ .text = event->prize.name });
  chb_form_add (form, &worth, (ChbValue){ .number = event->prize.worth });
  format = chb_form_add_picker (form, _ ("Format"));
  chb_picker_add (format, FALSE, _ ("A knock-out"));
  chb_picker_add (format, TRUE, all);
  chb_picker_set_value (format, event->all_play_all);
  chb_form_show_row (form, FORMAT, chb_event_kind (event)->all_play_all && event->stage == CHB_STAGE_OPEN);
  g_signal_connect_swapped (prize, "picked", G_CALLBACK (show_prize_rows), form);
  show_prize_rows (form);
  chb_form_present (form);
}

static gboolean
apply_pairing (ChbForm *form, gpointer event, const ChbValue *values, GError **error)
{
  const ChbKnight *a = chb_picked_person (event, values[CHB_SIDE_A]);
  const ChbKnight *b = chb_picked_person (event, values[CHB_SIDE_B]);
  ChbPairing *unwanted = CHB_FIND (ChbPairing, chb_campaign_of (event), (ChbId) values[CHB_N_SIDES].number);
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Fix a Pairing"));

  if (unwanted)
    chb_pairing_remove (unwanted);
  if ((a || b || !unwanted) && !chb_pairing_fix (event, a, b, error))
    return FALSE;
  chb_change_commit (change);
  chb_toast_done (form, a ? _ ("They will meet in the first round") : _ ("The pairing is left to the draw"));
  return TRUE;
}

static void
fix_pairing (GtkWidget *window, gpointer event)
{
  const ChbCampaign *campaign = chb_campaign_of (event);
  ChbForm *form = chb_form_new (window, _ ("Fix a Pairing"), _ ("_Apply"), apply_pairing, event);
  g_autoptr (GString) text =
      g_string_new (_ ("If both enter, they meet in the first round. The players are not told."));
  ChbPicker *picker;

  CHB_FOREACH_SIDE (side)
    {
      picker = chb_form_add_picker (form, side == CHB_SIDE_A ? _ ("Knight") : _ ("Against"));
      chb_picker_add (picker, 0, _ ("Choose…"));
      chb_picker_add_people (picker, campaign, NULL);
    }
  picker = chb_form_add_picker (form, _ ("Leave to the draw"));
  chb_picker_add (picker, 0, _ ("None"));
  CHB_FOREACH_OF (ChbPairing, pairing, event)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s against %s"), chb_shown_name_of (campaign, pairing->side[CHB_SIDE_A]),
                           chb_shown_name_of (campaign, pairing->side[CHB_SIDE_B]));

      chb_picker_add (picker, chb_id (pairing), label);
      g_string_append_printf (text, "\n• %s", label);
    }
  chb_form_show_row (form, CHB_N_SIDES, CHB_FIRST_OF (ChbPairing, event) != NULL);
  chb_form_set_description (form, text->str);
  chb_form_present (form);
}

void
chb_tourney_offer_design (GMenu *menu, const ChbTournament *tourney)
{
  if (!tourney->closed && !chb_is_held_apart (tourney))
    chb_menu_add_act (menu, _ ("_Write an Invitation…"), "act.paper", tourney);
  if (!tourney->lesser || chb_is_held_apart (tourney))
    return;
  if (!tourney->closed)
    {
      chb_menu_add_act (menu, _ ("Town, Host and _Fees…"), "act.design-tourney", tourney);
      chb_menu_add_act (menu, _ ("_Invite Guests…"), "act.invite-guests", tourney);
      chb_menu_add_act (menu, _ ("The _Guests…"), "act.list-guests", tourney);
      if (lacks_an_event (tourney))
        chb_menu_add_act (menu, _ ("Add an _Event…"), "act.add-event", tourney);
    }
  chb_menu_add_act (menu, _ ("Cop_y…"), "act.copy-tourney", tourney);
}

void
chb_event_offer_design (GMenu *menu, const ChbEvent *event)
{
  gboolean awaits_pairing = event && event->stage == CHB_STAGE_OPEN && chb_event_is_paired (event);

  if (!event || event->stage == CHB_STAGE_FINISHED || chb_is_held_apart (event))
    return;
  chb_menu_add_act (menu, awaits_pairing ? _ ("Pri_ze and Format…") : _ ("Pri_ze…"), "act.set-prize", event);
  if (awaits_pairing)
    chb_menu_add_act (menu, _ ("_Fix a Pairing…"), "act.fix-pairing", event);
}

const ChbAct chb_tourney_acts[] = {
  { "plan-tourney", CHB_KINDS (CHB_KIND_CAMPAIGN), plan_tourney, TRUE },
  { "design-tourney", CHB_KINDS (CHB_KIND_TOURNAMENT), design, TRUE },
  { "add-event", CHB_KINDS (CHB_KIND_TOURNAMENT), add_event, TRUE },
  { "copy-tourney", CHB_KINDS (CHB_KIND_TOURNAMENT), copy, TRUE },
  { "set-prize", CHB_KINDS (CHB_KIND_EVENT), set_prize, TRUE },
  { "fix-pairing", CHB_KINDS (CHB_KIND_EVENT), fix_pairing },
  { 0 },
};
