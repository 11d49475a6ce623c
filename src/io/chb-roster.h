/* People read from rosters, checked but not yet in any campaign. */
#pragma once

#include "model/chb-knight.h"

#define CHB_IMPORT_SIZE_LIMIT ((gsize) 64 << 20)

/* The columns. The attributes and the skills follow in the order of their enums. */
typedef enum
{
  CHB_COLUMN_NAME,
  CHB_COLUMN_RANK,
  CHB_COLUMN_WEIGHT,
  CHB_COLUMN_KIT,
  CHB_COLUMN_PURSE,
  CHB_COLUMN_PLAYER,
  CHB_COLUMN_ALIAS,
  CHB_COLUMN_HOME,
  CHB_COLUMN_NOTES,
  CHB_COLUMN_SECRET,
  CHB_COLUMN_ATTRIBUTES,
  CHB_COLUMN_SKILLS = CHB_COLUMN_ATTRIBUTES + CHB_N_ATTRIBUTES,
  CHB_N_COLUMNS = CHB_COLUMN_SKILLS + CHB_N_SKILLS
} ChbColumn;

typedef struct
{
  const char *file;
  int line;
  guint given; /* a bit for each column that has a value */
  ChbValue values[CHB_N_COLUMNS];
} ChbRosterRow;

typedef struct
{
  GArray *rows;       /* of ChbRosterRow */
  GPtrArray *remarks; /* of strings: what was ignored */
  GPtrArray *faults;  /* of strings, each beginning "FILE:LINE: " */

  /*< private >*/
  GStringChunk *strings;
  GHashTable *names;
} ChbRoster;

ChbRoster *chb_roster_new (void);
void chb_roster_free (ChbRoster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbRoster, chb_roster_free)

/* These add rows and faults; they do not stop at the first. @path may be a folder of rosters. */
void chb_roster_read_path (ChbRoster *self, const char *path);
void chb_roster_read_text (ChbRoster *self, const char *file, const char *text);

/* The person's field that a column fills. The purse's stands for the column only. */
const ChbField *chb_column_field (ChbColumn column);

/* Adds the new people and updates the known, as one change; nothing, if the roster has a fault. @report gets
 * a line for each thing done or assumed. A @dry_run reports the same, and changes nothing. */
gboolean chb_roster_import (const ChbRoster *self, ChbCampaign *campaign, gboolean dry_run, GString *report,
                            GError **error);
