/* A bout being played, held in memory. Automatic play and play at the table are the same thing, and differ
 * only in whose questions stop the dice. Nothing changes in the campaign until it is stored or accepted. */
#pragma once

#include "model/records/chb-bout.h"
#include "rules/contest/chb-contest.h"

typedef struct
{
  ChbBout *bout;
  const ChbRules *rules;
  guint asked;
  gboolean waiting; /* for an answer to the question; otherwise the contest is over */
  ChbLine question;
  guint n_dropped; /* answers that no longer fitted their questions */

  /*< private >*/
  GArray *steps;
  ChbContest *at_question;
  gboolean is_current; /* its answers have been checked against the rules as they are now */
} ChbSitting;

/* From today's figures, played as far as it goes unasked. */
ChbSitting *chb_sitting_begin (ChbBout *bout, guint asked);
/* From the bout's stored turns. Only the last is played again. */
ChbSitting *chb_sitting_resume (ChbBout *bout, GError **error);
void chb_sitting_free (ChbSitting *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbSitting, chb_sitting_free)

/* As the present step began. */
const ChbContest *chb_sitting_state (const ChbSitting *self);
/* With what the present step has done so far. It is for showing, and cannot be played on from. */
const ChbContest *chb_sitting_state_now (const ChbSitting *self);
/* The whole transcript so far. */
GArray *chb_sitting_lines (const ChbSitting *self);
/* The rolls and choices that the present step has had. */
GArray *chb_sitting_step_answers (const ChbSitting *self);
/* Of ChbKnight: those whom the completed steps have killed. */
GPtrArray *chb_sitting_list_dead (const ChbSitting *self);
gboolean chb_sitting_is_in_first_step (const ChbSitting *self);
/* The last line that the table gave; -1 if there is none. */
int chb_sitting_last_given (const ChbSitting *self);

/* After each of these it plays on as far as it can. Later answers stay for as long as they still fit. */
gboolean chb_sitting_answer (ChbSitting *self, int value, ChbSource source, GError **error);
gboolean chb_sitting_overrule (ChbSitting *self, guint line, int value, GError **error);
gboolean chb_sitting_take_back (ChbSitting *self, GError **error);
void chb_sitting_set_asked (ChbSitting *self, guint asked);
/* Reads the contestants' fatigue and special modifiers again; in the first step, all their figures. */
void chb_sitting_refresh (ChbSitting *self);

/* The state as the last step that was played began, to be changed. Follow with chb_sitting_set_asked(). */
ChbContest *chb_sitting_reopen_step (ChbSitting *self);

/* These work within an open change. */
void chb_sitting_store (const ChbSitting *self);
/* Sends the completed steps to the ledgers, without ending the bout. */
void chb_sitting_record (const ChbSitting *self);
void chb_sitting_accept (const ChbSitting *self);
