/* Wounds as the days pass: treatment in the evening, healing at dawn, and the GM's own hand. */
#pragma once

#include "model/records/chb-injury.h"
#include "play/chb-attendance.h"
#include "rules/combat/chb-healing.h"

typedef enum
{
  CHB_WOUND_UNTREATED,
  CHB_WOUND_HEALING,
  CHB_WOUND_INFECTED,
  CHB_WOUND_CLOSED,
  CHB_WOUND_DIED, /* the patient did, while it was open */
} ChbWoundState;

extern const ChbTerm chb_wound_states[];

ChbWoundState chb_wound_state (const ChbInjury *injury);
ChbWoundState chb_wound_state_if (const ChbInjury *injury, gboolean patient_is_dead);

/* Within an open change. @patient is a person or a horse; @cause may be NULL. Peoni's church tends it. An
 * illness takes no notice of @place and @flank. */
ChbInjury *chb_add_injury (gpointer patient, ChbPlace place, ChbFlank flank, ChbAspect aspect,
                           ChbSeverity severity, int points, gconstpointer cause);

/* Within an open change: removes it, and takes back the harm or the death that it led to. */
void chb_erase_injury (ChbInjury *injury);

ChbHealingWound chb_wound_for_healing (const ChbInjury *injury);

/* Within an open change: makes the rolls that are due at dawn or in the evening, but for those that wait for
 * the table. */
void chb_wounds_heal_at_dawn (ChbCampaign *campaign, ChbAttendance attendance);
void chb_wounds_treat_in_the_evening (ChbCampaign *campaign);

/* Whether a roll is due that belongs to a player, or would kill someone starred. */
gboolean chb_wound_waits_for_the_table (const ChbInjury *injury);

/* The roll that is due, with what the dice would give. FALSE if there is none. */
gboolean chb_wound_question (const ChbInjury *injury, ChbLine *question);

/* Whether what the dice would give kills him. */
gboolean chb_wound_would_kill (const ChbInjury *injury);

/* Within an open change. With no @answer the dice decide. */
void chb_wound_roll (ChbInjury *injury, const ChbLine *answer);

typedef struct
{
  ChbDate date;
  ChbAspect aspect;
  ChbPlace place;
  ChbFlank flank;
  ChbSeverity severity;
  int points;
  const char *cause; /* optional */
  ChbId physician;
  gboolean catches_up; /* the dice make its rolls from its date to today */
} ChbNewWound;

/* One change. The rolls of a wound from an earlier day count their days from its date. Unless it catches up,
 * it has its points today; if it does, none of those rolls can kill, since the patient has lived. NULL if it
 * is refused. */
ChbInjury *chb_wound_enter (gpointer patient, const ChbNewWound *wound, GError **error);

/* The GM's acts. With @again the physician treats it now, which replaces its rate; @roll is as
 * chb_read_answer() reads it. A wound that is closed by hand leaves no lasting harm. */
gboolean chb_wound_treat (ChbInjury *injury, ChbId physician, gboolean again, const char *roll,
                          GError **error);
gboolean chb_wound_close (ChbInjury *injury, GError **error);

/* Within an open change, after its fields have been edited: checks them, and opens or closes it to suit. */
gboolean chb_wound_reconcile (ChbInjury *injury, GError **error);
