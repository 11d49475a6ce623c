/* What the GM may say about a file: which of its sheets to take, and what each column means. A choice holds
 * for what is read afterwards, so to change one is to read the files again into a new roster. */
#pragma once

#include "io/import/chb-roster.h"

/* A column's meaning is the key of a ChbColumn, CHB_SKILL_PREFIX and a skill's key, or one of these. */
#define CHB_MEANING_AUTO "auto"
#define CHB_MEANING_NEW_SKILL "new-skill"

typedef struct
{
  char *text;         /* as the file has it */
  char *key;          /* what the GM's choice is filed under */
  char *example;      /* the first cell below it that is filled, or NULL */
  ChbColumn column;   /* CHB_COLUMN_UNKNOWN for a skill that is not fixed */
  ChbSkillInfo skill; /* its key is NULL for any other column */
  gboolean is_new_skill;
  gboolean is_chosen, is_recalled; /* by the GM; and that for an earlier file */
} ChbHeading;

/* How a table was understood. One that could not be read is listed too. */
typedef struct
{
  const char *file;
  GArray *headings; /* of ChbHeading */
} ChbRosterTable;

/* A workbook in which several sheets have something. */
typedef struct
{
  const char *file;
  GPtrArray *sheets; /* of their names */
  int taken;         /* the index of the first that was read, or -1 */
  guint rosters;     /* how many of them might have been taken */
} ChbRosterBook;

/* @file is that of a table or a workbook, or NULL for any. The latest choice counts. */
void chb_roster_choose_column (ChbRoster *self, const char *file, const char *key, const char *meaning);
/* Without a @file, each call adds a sheet. A NULL @name takes every sheet that has a roster. */
void chb_roster_choose_sheet (ChbRoster *self, const char *file, const char *name);
void chb_roster_copy_choices (ChbRoster *self, const ChbRoster *from);
/* Once everything is read: adds a fault for each choice of a column that no table has. */
void chb_roster_check_choices (ChbRoster *self);
/* Whether any table that was read has a column of names. */
gboolean chb_roster_has_name_column (const ChbRoster *self);

/* For the readers. NULL if the GM has not said. */
const char *chb_roster_chosen_meaning (const ChbRoster *self, const char *file, const char *key);
/* The names, of which "" stands for every sheet that has a roster. */
GPtrArray *chb_roster_chosen_sheets (const ChbRoster *self, const char *file);

/* Before reading: lets what was chosen for earlier files hold for those whose headings are much the same. */
void chb_roster_recall_columns (ChbRoster *self);
/* After an import. The choices are kept among the user's settings, and so serve every campaign. */
void chb_roster_remember_columns (const ChbRoster *self);
/* From the keys of the earlier table that is most like @headings to their meanings or "". NULL if none is. */
GHashTable *chb_roster_recalled_layout (const ChbRoster *self, const GArray *headings);

char *chb_heading_meaning (const ChbHeading *self);
