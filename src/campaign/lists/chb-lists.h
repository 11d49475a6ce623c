/* The lists, and the few cells that other tables borrow from them. */

#pragma once

#include "campaign/lists/chb-list.h"
#include "model/records/chb-deed.h"

extern const ChbList chb_people_list, chb_horse_list;
extern const ChbList chb_gear_list;
extern const ChbList chb_note_list;
/* A purse's item is a ChbPurse. A transfer is two postings: one out and one in. */
extern const ChbList chb_purse_list, chb_transfer_list, chb_posting_list, chb_debt_list, chb_wager_list;
extern const ChbList chb_ransom_list, chb_owing_list, chb_injury_list;
/* Of ChbDeed: the lasting harm that stands today. */
extern const ChbList chb_harm_list;
extern const ChbList chb_bout_list, chb_result_list, chb_team_list, chb_calendar_list;
extern const ChbList chb_skill_list, chb_attribute_list;

/* With a mark for a player character, a star, and a cross for the dead. */
char *chb_person_name_cell (gconstpointer item, const ChbListContext *context);
char *chb_person_rank_cell (gconstpointer person, const ChbListContext *context);
gboolean chb_person_is_known (gconstpointer person, const ChbListContext *context);
/* For the screen: player characters first, and then by name. */
int chb_person_compare (gconstpointer a, gconstpointer b);

/* Those of the event that the item is part of. */
gint64 chb_event_year_cell (gconstpointer item, const ChbListContext *context);
char *chb_event_tournament_cell (gconstpointer item, const ChbListContext *context);
char *chb_event_kind_cell (gconstpointer item, const ChbListContext *context);
#define CHB_EVENT_COLUMNS                                                                                    \
  { .key = "year", .number = chb_event_year_cell },                                                          \
      { .key = "tournament", .text = chb_event_tournament_cell },                                            \
  {                                                                                                          \
    .key = "event", .text = chb_event_kind_cell                                                              \
  }

/* The patient, or whoever rode or owned the horse when it was hurt; may be NULL. */
const ChbKnight *chb_injury_person (const ChbInjury *injury);
char *chb_injury_patient_cell (gconstpointer injury, const ChbListContext *context);
char *chb_injury_event_cell (gconstpointer item, const ChbListContext *context);
/* The same for lasting harm. */
const ChbKnight *chb_harm_person (const ChbDeed *harm);
