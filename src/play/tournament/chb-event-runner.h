/* Running an event: who takes part, which bouts play themselves, and which wait for the table. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"
#include "play/chb-attendance.h"

typedef enum
{
  CHB_RUN_ROUND,
  CHB_RUN_TO_THE_END
} ChbRunLength;

/* Plays round by round, making the draw first if need be. A round's crowd is always finished. @waiting gets
 * the first bout that needs the table, or NULL. */
gboolean chb_run_event (ChbEvent *event, ChbAttendance attendance, ChbRunLength length, ChbBout **waiting,
                        GError **error);
/* A bit for each side of a bout that its player rolls for. */
guint chb_player_sides (const ChbBout *bout);

/* Begins one bout, with the @asked sides rolling at the table. It ends at once as a walkover
 * if an automatic contestant cannot ride; a player character who lacks something rides all the same. */
gboolean chb_begin_bout (ChbBout *bout, guint asked, GError **error);
/* Plays it for both sides and accepts the result, unless it would kill someone starred. */
gboolean chb_play_bout (ChbBout *bout, GError **error);
/* For a bout played away from the computer. With a NULL @winner both are out. */
gboolean chb_enter_outcome (ChbBout *bout, ChbKnight *winner, ChbEnding ending, GError **error);

/* The same in an event for one. */
gboolean chb_enter_score (ChbBout *bout, int score, GError **error);

/* Withdraws, disqualifies or reinstates someone who is still in the draw. */
gboolean chb_set_standing (ChbEvent *event, ChbKnight *person, ChbStanding standing, GError **error);
