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
  const ChbKnight *person; /* whose question it is; NULL for a commander's */
  guint n_dropped;         /* answers that no longer fitted their questions */

  /*< private >*/
  GArray *steps;
  ChbContest *at_question;
  gboolean is_current; /* its answers have been checked against the rules as they are now */
} ChbLiveBout;

/* Whose own roll or choice a line is; NULL for a commander's. */
const ChbKnight *chb_bout_person_asked (const ChbBout *bout, const ChbLine *line);
/* Whether a line is a roll that the program made for a player. */
gboolean chb_bout_rolled_for_player (const ChbBout *bout, const ChbLine *line);

/* From today's figures, played as far as it goes unasked. */
ChbLiveBout *chb_live_bout_begin (ChbBout *bout, guint asked);
/* From the bout's stored turns. Only the last is played again. */
ChbLiveBout *chb_live_bout_resume (ChbBout *bout, GError **error);
void chb_live_bout_free (ChbLiveBout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbLiveBout, chb_live_bout_free)

/* As the present step began. */
const ChbContest *chb_live_bout_state (const ChbLiveBout *self);
/* With what the present step has done so far. It is for showing, and cannot be played on from. */
const ChbContest *chb_live_bout_state_now (const ChbLiveBout *self);
/* The whole transcript so far. */
GArray *chb_live_bout_lines (const ChbLiveBout *self);
/* The rolls and choices that the present step has had. */
GArray *chb_live_bout_step_answers (const ChbLiveBout *self);
/* Whether @person, who may be NULL, declares in forms and not one question at a time. */
gboolean chb_live_bout_uses_forms (const ChbLiveBout *self, const ChbKnight *person);
/* Whether the question belongs to the same form as the last answer. */
gboolean chb_live_bout_form_goes_on (const ChbLiveBout *self);
/* Of ChbKnight: those whom the completed steps have killed. */
GPtrArray *chb_live_bout_list_dead (const ChbLiveBout *self);
gboolean chb_live_bout_is_in_first_step (const ChbLiveBout *self);
/* The last line that the table gave; -1 if there is none. */
int chb_live_bout_last_given (const ChbLiveBout *self);

/* After each of these it plays on as far as it can. Later answers stay for as long as they still fit. */
gboolean chb_live_bout_answer (ChbLiveBout *self, int value, ChbSource source, GError **error);
gboolean chb_live_bout_overrule (ChbLiveBout *self, guint line, int value, ChbSource source, GError **error);
/* The last answer, or the whole of the last form. */
gboolean chb_live_bout_take_back (ChbLiveBout *self, GError **error);
void chb_live_bout_set_asked (ChbLiveBout *self, guint asked);
/* Reads the contestants' fatigue and special modifiers again; in the first step, all their figures. */
void chb_live_bout_refresh (ChbLiveBout *self);

/* The state as the last step that was played began, to be changed. Follow with chb_live_bout_set_asked(). */
ChbContest *chb_live_bout_reopen_step (ChbLiveBout *self);

/* These work within an open change. */
void chb_live_bout_store (const ChbLiveBout *self);
/* Sends the completed steps to the ledgers, without ending the bout. */
void chb_live_bout_record (const ChbLiveBout *self);
void chb_live_bout_accept (const ChbLiveBout *self);
