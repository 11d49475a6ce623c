#include "app/bout/chb-melee-acts.h"

#include <glib/gi18n.h>

#include "app/bout/chb-melee-teams-dialog.h"
#include "app/bout/chb-melee-terms.h"
#include "app/widgets/chb-form.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/chb-melee-rulings.h"
#include "events/melee/chb-melee-teams.h"
#include "play/bouts/chb-live-bout.h"
#include "play/chb-shown-names.h"

static void
run (GtkWidget *window, gpointer entrant, gboolean (*act) (ChbEntrant *, GError **), const char *format)
{
  g_autofree char *done = g_strdup_printf (format, chb_shown_name (chb_entrant_person (entrant)));
  g_autoptr (GError) error = NULL;

  act (entrant, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

static void
change_team (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_change_team, _ ("%s has changed teams"));
}

static void
free_prisoner (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_free_prisoner, _ ("The marshals free %s"));
}

static void
name_champion (GtkWidget *window, gpointer entrant)
{
  run (window, entrant, chb_melee_name_champion, _ ("%s is Grand Champion"));
}

static gboolean
apply_fate (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  return chb_melee_record_fate (entrant, chb_picked_person (entrant, values[0]), (int) values[1].number,
                                error);
}

/* Those of one team who ride, the player characters first. */
static ChbPicker *
add_knights (ChbForm *form, const char *label, const ChbEntrant *entrant, gboolean are_friends)
{
  ChbPicker *picker = chb_form_add_picker (form, label);
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();

  chb_picker_add (picker, 0, _ ("Nobody"));
  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (entrant))
    if (other != entrant && (other->team == entrant->team) == are_friends && chb_melee_takes_part (other))
      g_ptr_array_add (knights, chb_entrant_person (other));
  chb_knights_sort_by_name (knights);
  for (int players = TRUE; players >= FALSE; players--)
    for (guint i = 0; i < knights->len; i++)
      if (chb_viewer_knows_as_player (chb_screen_viewer (entrant), knights->pdata[i]) == players)
        chb_picker_add (picker, chb_id (knights->pdata[i]), chb_shown_name (knights->pdata[i]));
  return picker;
}

static ChbForm *
form_for (GtkWidget *window, gpointer entrant, const char *confirm, ChbFormApply apply,
          const char *description)
{
  ChbForm *form =
      chb_form_new (window, chb_shown_name (chb_entrant_person (entrant)), confirm, apply, entrant);

  chb_form_set_description (form, description);
  return form;
}

static void
record_fate (GtkWidget *window, gpointer record)
{
  static const ChbField breaks = { CHB_ASK ("breaks", INT, N_ ("Broken units ridden with")), .max = 99 };
  const ChbEntrant *entrant = record;
  ChbForm *form = form_for (
      window, record, _ ("_Record"), apply_fate,
      _ ("For a Melee fought on a real table. When every fate is recorded, enter the day’s outcome from its menu."));

  chb_picker_set_value (add_knights (form, _ ("Taken by"), entrant, FALSE), entrant->captor);
  chb_form_add (form, &breaks, (ChbValue){ .number = entrant->breaks });
  chb_form_present (form);
}

static gboolean
apply_aim (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  ChbMeleeAim aim = (ChbMeleeAim) values[0].number;

  return chb_melee_set_aim (entrant, aim,
                            chb_picked_person (entrant, values[aim == CHB_MELEE_AIM_GUARD ? 2 : 1]), error);
}

static void
on_aim_picked (ChbForm *form)
{
  gint64 aim = chb_picker_get_value (chb_form_get_control (form, 0));

  chb_form_show_row (form, 1, aim == CHB_MELEE_AIM_FOE);
  chb_form_show_row (form, 2, aim == CHB_MELEE_AIM_GUARD);
}

static void
choose_aim (GtkWidget *window, gpointer entrant)
{
  ChbBout *day_bout = chb_event_team_bout (chb_parent (entrant));
  g_autoptr (ChbLiveBout) live = day_bout ? chb_live_bout_resume (day_bout, NULL) : NULL;
  const ChbKnight *mark;
  ChbMeleeAim aim =
      chb_melee_read_aim (entrant, live ? (const ChbMelee *) chb_live_bout_state_now (live) : NULL, &mark);
  ChbForm *form = form_for (
      window, entrant, _ ("_Choose"), apply_aim,
      _ ("A seeker meets a knight of a unit that his own is fighting, and may take him or be taken. A guard can ride to his friend’s rescue."));
  ChbPicker *aims = chb_form_add_picker (form, _ ("Aim in the Melee"));

  for (ChbMeleeAim each = CHB_MELEE_AIM_KEEP; each < CHB_N_MELEE_AIMS; each++)
    chb_picker_add (aims, each, chb_terms_label (chb_melee_aims, each));
  chb_picker_set_value (aims, MAX (aim, CHB_MELEE_AIM_KEEP));
  chb_picker_set_value (add_knights (form, _ ("Foe"), entrant, FALSE),
                        aim == CHB_MELEE_AIM_FOE ? chb_id (mark) : 0);
  chb_picker_set_value (add_knights (form, _ ("Friend"), entrant, TRUE),
                        aim == CHB_MELEE_AIM_GUARD ? chb_id (mark) : 0);
  g_signal_connect_swapped (aims, "picked", G_CALLBACK (on_aim_picked), form);
  on_aim_picked (form);
  chb_form_present (form);
}

static gboolean
apply_encounter (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  if (!chb_melee_arrange (entrant, chb_picked_person (entrant, values[0]), error))
    return FALSE;
  chb_show (form, chb_event_team_bout (chb_parent (entrant)));
  chb_toast_done (form, _ ("The encounter is arranged"));
  return TRUE;
}

static void
arrange_encounter (GtkWidget *window, gpointer entrant)
{
  ChbForm *form = form_for (
      window, entrant, _ ("_Arrange"), apply_encounter,
      _ ("They meet as the present turn ends, wherever their units are. A day that has not begun begins."));

  add_knights (form, _ ("Rides at"), entrant, FALSE);
  chb_form_present (form);
}

static gboolean
apply_captor (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  if (!chb_melee_name_captor (entrant, chb_picked_person (entrant, values[0]), error))
    return FALSE;
  chb_toast_done (form, _ ("The captor is named"));
  chb_melee_terms_present_for (chb_main_window_of (form), entrant);
  return TRUE;
}

static void
name_captor (GtkWidget *window, gpointer record)
{
  const ChbEntrant *entrant = record;
  ChbForm *form = form_for (
      window, record, _ ("_Name"), apply_captor,
      _ ("During the day this holds from the end of the present turn. After it, the ransom and the renown go to the new captor."));

  chb_picker_set_value (add_knights (form, _ ("Taken by"), entrant, FALSE), entrant->captor);
  chb_form_present (form);
}

static void
move_following (GtkWidget *window, gpointer record)
{
  ChbEntrant *entrant = record;
  g_autoptr (GPtrArray) following = chb_melee_list_following (entrant);
  g_autofree char *done = g_strdup_printf (
      ngettext ("%u knight has changed teams", "%u knights have changed teams", following->len),
      following->len);
  g_autoptr (GError) error = NULL;

  chb_melee_move (following, entrant->team == CHB_TEAM_NORTH ? CHB_TEAM_SOUTH : CHB_TEAM_NORTH, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

const ChbAct chb_melee_acts[] = {
  { "change-team", CHB_KINDS (CHB_KIND_ENTRANT), change_team },
  { "free-prisoner", CHB_KINDS (CHB_KIND_ENTRANT), free_prisoner },
  { "name-champion", CHB_KINDS (CHB_KIND_ENTRANT), name_champion },
  { "record-fate", CHB_KINDS (CHB_KIND_ENTRANT), record_fate },
  { "move-following", CHB_KINDS (CHB_KIND_ENTRANT), move_following },
  { "edit-teams", CHB_KINDS (CHB_KIND_EVENT), chb_melee_teams_present },
  { "choose-aim", CHB_KINDS (CHB_KIND_ENTRANT), choose_aim, TRUE },
  { "arrange-encounter", CHB_KINDS (CHB_KIND_ENTRANT), arrange_encounter },
  { "name-captor", CHB_KINDS (CHB_KIND_ENTRANT), name_captor },
  { 0 },
};

void
chb_melee_offer_acts (GtkBox *box, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  const ChbBout *day_bout = chb_event_team_bout (event);
  gboolean has_begun = day_bout && chb_bout_has_begun (day_bout), rides = chb_melee_takes_part (entrant);
  gboolean is_over = day_bout && chb_bout_has_ended (day_bout);
  const struct
  {
    const char *label, *act;
    gboolean is_offered;
  } offers[] = {
    { _ ("Move to the Other Team"), "act.change-team", !has_begun },
    { _ ("Move the Whole Following"), "act.move-following", !has_begun && chb_melee_following (entrant) },
    { _ ("Choose an Aim…"), "act.choose-aim", rides && !is_over },
    { _ ("Arrange an Encounter…"), "act.arrange-encounter", rides && !is_over },
    { _ ("Record a Fate…"), "act.record-fate", !has_begun },
    { _ ("Name the Captor…"), "act.name-captor", rides && has_begun && entrant->place != 1 },
    { _ ("Free from the Compound"), "act.free-prisoner", has_begun && (entrant->captor || !is_over) },
    { _ ("Name Grand Champion"), "act.name-champion",
      event->stage == CHB_STAGE_FINISHED && !entrant->captor && entrant->place != 1 },
  };

  for (gsize i = 0; day_bout && i < G_N_ELEMENTS (offers); i++)
    if (offers[i].is_offered)
      gtk_box_append (box, chb_act_button_new (offers[i].label, offers[i].act, entrant));
}
