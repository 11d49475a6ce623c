/* How an event's entrants meet: a knock-out, rounds in which each contestant goes alone, or a battle. The
 * functions that change anything work within an open change. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-event.h"

typedef struct
{
  /* Makes the first bouts for the entrants, who come in the order of the draw. */
  void (*lay_out) (ChbEvent *event, const GPtrArray *people);
  /* Finds a place in a draw that has been made for a new entrant. */
  gboolean (*admit_late) (ChbEvent *event, const ChbKnight *person, GError **error);
  /* Whether a bout that has not ended can be played now. NULL if it always can. */
  gboolean (*is_ready) (const ChbBout *bout);
  /* Follows a bout's end: gives places, sends people on, and crowns the champion. */
  void (*advance) (ChbBout *bout);
  /* Takes that back. Nothing that hangs on the bout may have been played. */
  void (*retreat) (ChbBout *bout);
  /* The later bouts that hang on a finished one, the earliest first. */
  GPtrArray *(*dependents) (const ChbBout *bout);
  char *(*round_name) (const ChbEvent *event, int round);
  /* Whether the bouts of a loaded event fit together. */
  gboolean (*audit) (const ChbEvent *event, GError **error);
  gboolean is_knockout;
  /* Optional: as a bout is about to be played, settles who stands in it. */
  void (*seat) (ChbBout *bout);
} ChbEventFormat;

const ChbEventFormat *chb_event_format (const ChbEvent *event);
gboolean chb_event_is_knockout (const ChbEvent *event);
/* Each of its bouts is between two people. */
gboolean chb_event_is_paired (const ChbEvent *event);
/* Not ended, and waiting for no other. */
gboolean chb_bout_is_ready (const ChbBout *bout);
