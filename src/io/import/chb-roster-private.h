/* What the readers of rosters share. Each stops once the roster has given up. */
#pragma once

#include "io/import/chb-roster.h"
#include "io/import/chb-row-source.h"

/* @line is 0 for the whole file. */
void chb_roster_fault (ChbRoster *self, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void chb_roster_remark (ChbRoster *self, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* A copy that lasts as long as the roster. */
const char *chb_roster_keep (ChbRoster *self, const char *text);

/* Gives @row the cell's value, unless the cell says nothing. */
gboolean chb_roster_fill (ChbRoster *self, ChbRosterRow *row, ChbColumn column, const char *cell,
                          char thousands_mark, GError **error);
/* The one that chb_roster_learn_skills() found under that heading, or NULL. */
const ChbSkillInfo *chb_roster_skill_for_heading (const ChbRoster *self, const char *heading);
/* The texts of @skill must last as long as the roster. Of two with one key, the higher level is kept. */
void chb_roster_row_add_skill (ChbRosterRow *row, const ChbSkillInfo *skill);
/* Copies the row and takes its actor and its skills. A row without a name is dropped; of two actors with one
 * id, the newer is kept. */
void chb_roster_add (ChbRoster *self, ChbRosterRow *row);
/* Only if it was read from @file. Its row stays until the sweep. */
void chb_roster_drop_actor (ChbRoster *self, const char *file, const char *id);
void chb_roster_sweep (ChbRoster *self);

ChbRosterActor *chb_roster_actor_new (void);

void chb_roster_read_workbook (ChbRoster *self, const char *file, GBytes *bytes);
/* In the rest, @file has been kept. This one reads a table, or else a list of names. */
void chb_roster_read_delimited (ChbRoster *self, const char *file, const char *text);
/* FALSE, having done nothing, if there is no row of several headings. */
gboolean chb_roster_read_table (ChbRoster *self, const char *file, ChbRowSource *rows);
/* For @rows that are no table. If their @text is no list of names either, the GM may yet name their columns.
 */
void chb_roster_read_list (ChbRoster *self, const char *file, ChbRowSource *rows, const char *text);
void chb_roster_read_names (ChbRoster *self, const char *file, const char *text);
void chb_roster_read_foundry (ChbRoster *self, const char *file, const char *text);
/* FALSE, having done nothing, if @path is no Foundry pack, world or module, nor a file of one. */
gboolean chb_roster_read_packs (ChbRoster *self, const char *path);
/* Of an actor's @source. */
ChbActorNews chb_foundry_compare (const char *source, const ChbKnight *person);
/* A comment, or the fence around text that was copied from a chat. */
gboolean chb_roster_is_aside (const char *line);
