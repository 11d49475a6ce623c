/* The recovery log: a campaign as it was last saved or opened, then each change since. Every record has a
 * checksum, so one that a crash cut short is simply the end. The log holds its own starting point, so it is
 * good whatever has become of the campaign's file. A running program keeps its logs locked. */
#pragma once

#include "io/campaign/chb-campaign-file.h"
#include "model/store/chb-change.h"

typedef struct _ChbRecoveryLog ChbRecoveryLog;

/* Where a campaign came from. */
typedef struct
{
  char *path; /* NULL if it has never been saved */
  ChbStamp stamp;
  gboolean is_sample;
} ChbLogOrigin;

/* On the main thread: a change as plain bytes. */
GBytes *chb_log_encode (const ChbStep *steps, guint n_steps);

/* On the worker. */
ChbRecoveryLog *chb_log_create (const ChbLogOrigin *origin, GBytes *xml, GError **error);
gboolean chb_log_append (ChbRecoveryLog *self, GBytes *change, GError **error);
/* Also fails if something has removed the log. */
gboolean chb_log_sync (ChbRecoveryLog *self, GError **error);
/* Closes and removes it. */
void chb_log_discard (ChbRecoveryLog *self);

/* Unsaved work that a program which is no longer running left behind. */
typedef struct
{
  ChbCampaign *campaign;
  ChbLogOrigin origin;
  gint64 time;         /* of the last change, in Unix seconds */
  ChbRecoveryLog *log; /* ready for the next change, unless it is partial */
  gboolean is_partial; /* the log goes on with a change that this version cannot make */
} ChbRemains;

/* Of ChbRemains, each locked for this process. Logs that hold nothing new are removed. */
GPtrArray *chb_remains_find (void);
/* Leaves its log, if it still has one, for another time. */
void chb_remains_free (ChbRemains *self);
