#include "play/bouts/chb-live-bout.h"

#include <glib/gi18n.h>

#include "app/challenges/chb-terms-rows.h"
#include "app/widgets/chb-acts.h"
#include "base/chb-error.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-event-runner.h"

#define USUAL_COMERS 6

/* The rows of the duel's form after the two people. A picker gives a person's id, or a ChbStranger + 1. */
enum
{
  STRANGERS_NAME = CHB_N_SIDES,
  DUELS_TERMS
};

enum
{
  PAS_NAME,
  PAS_HOLDER,
  PAS_COMERS,
  PAS_PLAYERS,
  PAS_DAYS,
  PAS_PRIZE,
  PAS_TERMS
};

static gboolean
is_stranger (gint64 choice)
{
  return choice > 0 && choice <= CHB_N_STRANGERS;
}

static gboolean
apply_duel (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Challenge"));
  ChbChallengeTerms terms = chb_terms_rows_read (values + DUELS_TERMS);
  const char *name = values[STRANGERS_NAME].text;
  const ChbKnight *people[CHB_N_SIDES];
  ChbBout *bout;

  CHB_FOREACH_SIDE (side)
    {
      gint64 choice = values[side].number;

      if (choice == 0)
        return chb_refuse (error, "%s",
                           side == CHB_SIDE_A ? _ ("Choose the challenger") : _ ("Choose who is challenged"));
      people[side] = is_stranger (choice)
                         ? chb_duel_make_stranger (campaign, (ChbStranger) (choice - 1), name, error)
                         : CHB_FIND (ChbKnight, campaign, (ChbId) choice);
      if (!people[side])
        return FALSE;
      name = is_stranger (choice) ? "" : name;
    }
  bout = chb_duel_issue (people[CHB_SIDE_A], people[CHB_SIDE_B], &terms, error);
  if (!bout
      || (chb_bout_is_ready (bout) && chb_player_sides (bout)
          && !chb_begin_bout (bout, chb_player_sides (bout) | CHB_ASK_BY_SETTING, error)))
    return FALSE;
  chb_change_commit (change);
  chb_show (form, bout);
  return TRUE;
}

static void
show_name_row (ChbForm *form)
{
  chb_form_show_row (form, STRANGERS_NAME,
                     is_stranger (chb_picker_get_value (chb_form_get_control (form, CHB_SIDE_A)))
                         || is_stranger (chb_picker_get_value (chb_form_get_control (form, CHB_SIDE_B))));
}

/* Either person may be NULL. */
static ChbForm *
new_duel_form (gpointer widget, ChbCampaign *campaign, const ChbKnight *const people[CHB_N_SIDES],
               const ChbChallengeTerms *terms)
{
  static const ChbField name = { CHB_ASK ("name", LINE, N_ ("The newcomer’s name, if you have one")) };
  ChbForm *form = chb_form_new (widget, _ ("Duel"), _ ("C_hallenge"), apply_duel, campaign);

  CHB_FOREACH_SIDE (side)
    {
      ChbPicker *picker =
          chb_form_add_picker (form, side == CHB_SIDE_A ? _ ("Challenger") : _ ("Challenged"));

      chb_picker_add (picker, 0, _ ("Choose…"));
      for (ChbStranger kind = 0; kind < CHB_N_STRANGERS; kind++)
        chb_picker_add (picker, kind + 1, chb_terms_label (chb_strangers, (int) kind));
      chb_picker_add_people (picker, campaign, NULL);
      chb_picker_set_value (picker, chb_id (people[side]));
      g_signal_connect_swapped (picker, "picked", G_CALLBACK (show_name_row), form);
    }
  chb_form_add (form, &name, (ChbValue){ .text = "" });
  chb_terms_rows_add (form, DUELS_TERMS, campaign, terms);
  show_name_row (form);
  return form;
}

/* Takes the challenger, or the campaign. */
static void
challenge (GtkWidget *window, gpointer record)
{
  const ChbKnight *people[CHB_N_SIDES] = { chb_kind (record) == CHB_KIND_KNIGHT ? record : NULL };
  ChbForm *form = new_duel_form (window, chb_campaign_of (record), people, &(ChbChallengeTerms){ 0 });

  chb_form_present (form);
  if (people[CHB_SIDE_A])
    gtk_widget_grab_focus (chb_form_get_control (form, CHB_SIDE_B));
}

static void
refuse (GtkWidget *window, gpointer bout)
{
  g_autoptr (GError) error = NULL;

  chb_duel_refuse (bout, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, _ ("The challenge is refused"));
}

static gboolean
apply_terms (ChbForm *form, gpointer challenge, const ChbValue *values, GError **error)
{
  ChbChallengeTerms terms = chb_terms_rows_read (values);

  return chb_challenge_change_terms (challenge, &terms, error);
}

static void
change_terms (GtkWidget *window, gpointer record)
{
  const ChbEvent *event = record;
  ChbForm *form;

  if (!chb_belongs_to_challenge (event))
    return;
  form = chb_form_new (window, _ ("Change the Terms"), _ ("_Apply"), apply_terms, record);
  chb_terms_rows_add (form, 0, chb_campaign_of (event),
                      &(ChbChallengeTerms){ event->terms, event->stake, chb_event_date (event) });
  chb_form_present (form);
}

static gboolean
apply_weapon (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{
  ChbWeapon *weapon = CHB_FIND (ChbWeapon, chb_campaign_of (entrant), (ChbId) values[0].number);

  if (!weapon)
    return chb_refuse (error, _ ("Choose a weapon"));
  return chb_challenge_choose_weapon (entrant, weapon, error);
}

static void
choose_weapon (GtkWidget *window, gpointer entrant)
{
  const ChbEvent *challenge = chb_parent (entrant);
  const ChbKnight *person = chb_entrant_person (entrant);
  const ChbWeapon *tourney_sword = chb_possessions_find_role (person, CHB_ROLE_BLUNTED_SWORD);
  ChbForm *form = chb_form_new (window, chb_shown_name (person), _ ("_Apply"), apply_weapon, entrant);
  ChbPicker *picker = chb_form_add_picker (form, _ ("Weapon on foot"));

  CHB_FOREACH_OF (ChbWeapon, weapon, person)
    if (chb_possession_count (weapon) > 0 && chb_weapon_serves_on_foot (weapon))
      {
        g_autofree char *label =
            g_strdup_printf (_ ("%s, skill %d"), chb_possession_title (weapon), chb_weapon_mastery (weapon));

        chb_picker_add (picker, chb_id (weapon), label);
      }
  if (tourney_sword)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s, skill %d"),
                           challenge->terms.arms == CHB_ARMS_OF_WAR ? _ ("A sharp sword")
                                                                    : chb_possession_title (tourney_sword),
                           person->skill[CHB_SKILL_BROADSWORD]);

      chb_picker_add (picker, chb_id (tourney_sword), label);
    }
  chb_picker_set_value (picker, chb_id (chb_challenge_weapon (challenge, person)));
  chb_form_present (form);
}

static gboolean
apply_pas (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  ChbPasPlan plan = { values[PAS_NAME].text,
                      chb_terms_rows_read (values + PAS_TERMS),
                      (int) values[PAS_DAYS].number,
                      values[PAS_PRIZE].number,
                      CHB_FIND (ChbKnight, campaign, (ChbId) values[PAS_HOLDER].number),
                      (int) values[PAS_COMERS].number,
                      values[PAS_PLAYERS].number != 0 };
  const ChbEvent *pas = chb_pas_plan (campaign, &plan, error);

  if (pas)
    chb_show (form, pas);
  return pas != NULL;
}

static ChbPicker *
add_person_picker (ChbForm *form, const char *label, const ChbCampaign *campaign)
{
  ChbPicker *picker = chb_form_add_picker (form, label);

  chb_picker_add (picker, 0, _ ("Choose…"));
  chb_picker_add_people (picker, campaign, NULL);
  return picker;
}

static void
plan_pas (GtkWidget *window, gpointer campaign)
{
  static const ChbField name = { CHB_ASK ("name", LINE, N_ ("Name")) };
  static const ChbField figures[] = {
    { CHB_ASK ("comers", INT, N_ ("Comers, by lot")), .max = 999, .initial = USUAL_COMERS },
    { CHB_ASK ("players", BOOL, N_ ("The player characters come")), .initial = TRUE },
    { CHB_ASK ("days", INT, N_ ("Days")), .min = 1, .max = CHB_LONGEST_PAS, .initial = 1 },
    { CHB_ASK ("prize", MONEY, N_ ("Prize, from the holder’s purse")) },
    { 0 },
  };
  ChbForm *form = chb_form_new (window, _ ("New Pas d’Armes"), _ ("_Proclaim"), apply_pas, campaign);

  chb_form_add (form, &name, (ChbValue){ .text = _ ("Pas d’Armes") });
  add_person_picker (form, _ ("Holder"), campaign);
  chb_form_add_all (form, figures);
  chb_terms_rows_add (form, PAS_TERMS, campaign, &(ChbChallengeTerms){ 0 });
  chb_form_present (form);
}

static gboolean
apply_holder (ChbForm *form, gpointer pas, const ChbValue *values, GError **error)
{
  return chb_pas_add (pas, chb_picked_person (pas, values[0]), CHB_PAS_HOLDERS, error);
}

static gboolean
apply_comer (ChbForm *form, gpointer pas, const ChbValue *values, GError **error)
{
  return chb_pas_add (pas, chb_picked_person (pas, values[0]), CHB_PAS_COMERS, error);
}

static void
ask_for_one_more (GtkWidget *window, ChbEvent *pas, const char *title, ChbFormApply apply)
{
  ChbForm *form;

  if (chb_event_format (pas) != &chb_pas_format)
    return;
  form = chb_form_new (window, title, _ ("_Add"), apply, pas);
  add_person_picker (form, _ ("Knight"), chb_campaign_of (pas));
  chb_form_present (form);
}

static void
add_holder (GtkWidget *window, gpointer pas)
{
  ask_for_one_more (window, pas, _ ("Add a Holder"), apply_holder);
}

static void
add_comer (GtkWidget *window, gpointer pas)
{
  ask_for_one_more (window, pas, _ ("Add a Comer"), apply_comer);
}

static void
strike_off (GtkWidget *window, gpointer entrant)
{
  g_autofree char *done =
      g_strdup_printf (_ ("%s stays behind"), chb_shown_name (chb_entrant_person (entrant)));
  g_autoptr (GError) error = NULL;

  if (chb_event_format (chb_parent (entrant)) != &chb_pas_format)
    return;
  chb_pas_remove (entrant, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

const ChbAct chb_challenge_acts[] = {
  { "challenge", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_KNIGHT), challenge, TRUE },
  { "refuse-challenge", CHB_KINDS (CHB_KIND_BOUT), refuse, TRUE },
  { "change-terms", CHB_KINDS (CHB_KIND_EVENT), change_terms },
  { "choose-weapon", CHB_KINDS (CHB_KIND_ENTRANT), choose_weapon },
  { "plan-pas", CHB_KINDS (CHB_KIND_CAMPAIGN), plan_pas },
  { "add-holder", CHB_KINDS (CHB_KIND_EVENT), add_holder, TRUE },
  { "add-comer", CHB_KINDS (CHB_KIND_EVENT), add_comer, TRUE },
  { "leave-pas", CHB_KINDS (CHB_KIND_ENTRANT), strike_off, TRUE },
  { 0 },
};
