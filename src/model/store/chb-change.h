/* The one road for every change to a campaign.
 *
 *   g_autoptr (ChbChange) change = chb_change_begin (campaign, _("Retire"));
 *   CHB_SET (knight, state, CHB_STATE_RETIRED);
 *   return chb_change_commit (change);
 *
 * A change that goes out of scope uncommitted is rolled back, so returning an error undoes the work so far.
 * Changes nest: the outermost gives its name to the whole, and only it is announced and can be undone. */
#pragma once

#include "model/store/chb-campaign.h"

typedef struct _ChbChange ChbChange;

/* Records are added and removed blank: sets fill them and empty them. */
typedef enum
{
  CHB_STEP_COUNT,
  CHB_STEP_ADD,
  CHB_STEP_REMOVE,
  CHB_STEP_SET
} ChbStepOp;

typedef struct
{
  ChbStepOp op;
  ChbId id;              /* for a count, only its kind matters */
  const ChbField *field; /* sets only */
  ChbValue old, new;     /* a set's values, or a count's last serial numbers */
} ChbStep;

/* Sees the steps of each change, undo and redo, as they were applied. */
typedef void (*ChbStepObserver) (const ChbStep *steps, guint n_steps, gpointer data);

ChbChange *chb_change_begin (ChbCampaign *campaign, const char *name);
/* Returns TRUE. */
gboolean chb_change_commit (ChbChange *self);
/* The same, but a run of changes that each set just the same field, as typing does, is undone as one. */
gboolean chb_change_commit_merging (ChbChange *self);
void chb_change_free (ChbChange *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbChange, chb_change_free)

/* The steps. Each needs an open change. @parent may be NULL. */
gpointer chb_add (ChbCampaign *campaign, ChbKind kind, gconstpointer parent);
/* Takes its children with it. Nothing else may refer to any of them. */
void chb_remove (gpointer record);
/* Text is cleaned of what a file cannot hold. */
void chb_set_field (gpointer record, const ChbField *field, ChbValue value);
void chb_set_parent (gpointer record, gconstpointer parent);

#define CHB_ADD(Type, campaign, parent) ((Type *) chb_add ((campaign), (ChbKind) Type##Letter, (parent)))
#define CHB_SET(record, member, value)                                                                       \
  chb_set_field ((record), chb_record_field ((record), &(record)->member), (ChbValue){ .number = (value) })
#define CHB_SET_TEXT(record, member, value)                                                                  \
  chb_set_field ((record), chb_record_field ((record), &(record)->member), (ChbValue){ .text = (value) })

/* The names are NULL when there is nothing to undo or redo. */
const char *chb_history_undo_name (const ChbCampaign *campaign);
const char *chb_history_redo_name (const ChbCampaign *campaign);
void chb_history_undo (ChbCampaign *campaign);
void chb_history_redo (ChbCampaign *campaign);
/* Forgets what could be undone. Unless @keep, later changes are not remembered either. */
void chb_history_reset (ChbCampaign *campaign, gboolean keep);
/* Names the campaign's present state: undo and redo come back to the same number, and no other state has it.
 */
guint64 chb_history_revision (const ChbCampaign *campaign);
/* Whether a change has begun and not yet ended. */
gboolean chb_history_is_changing (const ChbCampaign *campaign);
void chb_history_observe (ChbCampaign *campaign, ChbStepObserver observer, gpointer data);
/* Applies a step from outside, such as a recovery log's, if it makes sense here. Only its new value is read.
 */
gboolean chb_history_replay (ChbCampaign *campaign, const ChbStep *step);
