/* What the GM can do to a record, as the window's "act." actions. Each takes the record's id, so any button
 * or menu on any page can offer it. An act gathers what it needs, calls the play layer and reports; it holds
 * no rule. */
#pragma once

#include "app/widgets/chb-ui.h"

typedef struct
{
  const char *name;  /* NULL ends a list */
  const char *kinds; /* the letters of the ids that it takes */
  void (*run) (GtkWidget *window, gpointer record);
  gboolean is_public; /* it shows no secret, and so works under Hide Secrets */
} ChbAct;

extern const ChbAct chb_calendar_acts[];
extern const ChbAct chb_programme_acts[];
extern const ChbAct chb_matter_acts[];
extern const ChbAct chb_chronicle_acts[];
extern const ChbAct chb_journal_acts[];
extern const ChbAct chb_injury_acts[];
extern const ChbAct chb_handout_acts[];
extern const ChbAct chb_people_acts[];
extern const ChbAct chb_kin_acts[];
extern const ChbAct chb_house_and_fief_acts[];
extern const ChbAct chb_roster_acts[];
extern const ChbAct chb_skill_acts[];
extern const ChbAct chb_roll_acts[];
extern const ChbAct chb_month_acts[];
extern const ChbAct chb_recurring_acts[];
extern const ChbAct chb_heraldry_acts[];
extern const ChbAct chb_portrait_acts[];
extern const ChbAct chb_import_acts[];
extern const ChbAct chb_foundry_acts[];
extern const ChbAct chb_gear_acts[];
extern const ChbAct chb_fair_acts[];
extern const ChbAct chb_rules_acts[];
extern const ChbAct chb_screen_acts[];
extern const ChbAct chb_money_acts[];
extern const ChbAct chb_debt_acts[];
extern const ChbAct chb_wager_acts[];
extern const ChbAct chb_ransom_acts[];
extern const ChbAct chb_entry_acts[];
extern const ChbAct chb_melee_acts[];
extern const ChbAct chb_battle_acts[];
extern const ChbAct chb_challenge_acts[];
extern const ChbAct chb_tourney_acts[];
extern const ChbAct chb_guest_acts[];
extern const ChbAct chb_bout_acts[];
