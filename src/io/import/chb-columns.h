/* What a roster can say of a person, and the words in which people say it. */
#pragma once

#include "model/records/chb-horse.h"

/* The attributes and the skills follow in the order of their enums. */
typedef enum
{
  CHB_COLUMN_NAME,
  CHB_COLUMN_RANK,
  CHB_COLUMN_WEIGHT,
  CHB_COLUMN_KIT,
  CHB_COLUMN_PURSE,
  CHB_COLUMN_PLAYER,
  CHB_COLUMN_WEALTHY,
  CHB_COLUMN_STATE,
  CHB_COLUMN_RENOWN,
  CHB_COLUMN_ALIAS,
  CHB_COLUMN_HOME,
  CHB_COLUMN_ARMS,
  CHB_COLUMN_TITLE,
  CHB_COLUMN_SEX,
  CHB_COLUMN_AGE,
  CHB_COLUMN_BORN,
  CHB_COLUMN_HOUSE,
  CHB_COLUMN_LIEGE,
  CHB_COLUMN_HORSE,
  CHB_COLUMN_NOTES,
  CHB_COLUMN_SECRET,
  CHB_COLUMN_ATTRIBUTES,
  CHB_COLUMN_SKILLS = CHB_COLUMN_ATTRIBUTES + CHB_N_ATTRIBUTES,
  CHB_N_COLUMNS = CHB_COLUMN_SKILLS + CHB_N_SKILLS,

  /* These have no field or value of their own. */
  CHB_COLUMN_ID = CHB_N_COLUMNS,
  CHB_COLUMN_GIVEN_NAME,
  CHB_COLUMN_FAMILY_NAME,

  CHB_COLUMN_UNKNOWN,
  CHB_COLUMN_IGNORED, /* at the GM's word */
  CHB_COLUMN_DERIVED, /* the list "people" has it, but the campaign works it out */
} ChbColumn;

typedef guint64 ChbColumnSet;

#define CHB_COLUMN_BIT(column) ((ChbColumnSet) 1 << (column))
#define CHB_NAME_COLUMNS                                                                                     \
  (CHB_COLUMN_BIT (CHB_COLUMN_NAME) | CHB_COLUMN_BIT (CHB_COLUMN_GIVEN_NAME)                                 \
   | CHB_COLUMN_BIT (CHB_COLUMN_FAMILY_NAME))

/* With a skill's key after it, a heading that nothing else can be taken for. */
#define CHB_SKILL_PREFIX "skill:"

/* The person's field that a column fills. Those of the purse, age, house, liege and horse stand for the
 * column only.
 */
const ChbField *chb_column_field (ChbColumn column);
/* The one that the column names: his own that he rides, or else any of his own. NULL if he has none. */
ChbHorse *chb_column_horse (const ChbKnight *person);
/* What he has now, as the column would say it. */
ChbValue chb_column_value (ChbColumn column, const ChbKnight *person);
/* Its usual heading. Any from CHB_COLUMN_UNKNOWN on is "ignore". */
const char *chb_column_key (ChbColumn column);
ChbColumn chb_column_for_heading (const char *heading);
/* What the heading stands for only in a table that lacks it, as Stamina does for Endurance. */
ChbColumn chb_column_for_want_of (const char *heading, ChbColumnSet present);
/* Above a list of names. "Knight" is one only if it @is_first. */
gboolean chb_heading_is_of_names (const char *heading, gboolean is_first);
/* Whether it heads an attribute or a skill, and is not what somebody might be called, as Will and Lance are.
 */
gboolean chb_heading_is_no_name (const char *heading);
/* As "NPCs" and "Squires" do. */
gboolean chb_cell_names_a_group (const char *cell);
/* What the spellings of one heading share. */
char *chb_heading_word (const char *heading);
/* "strength, riding" */
char *chb_columns_join (ChbColumnSet columns);

/* A cell without what a spreadsheet leaves around its value. It is empty if the cell says nothing. */
char *chb_column_tidy (ChbColumn column, const char *cell);
/* Reads tidy @text, into which a text value points. @thousands_mark is as for chb_money_parse_grouped(). */
gboolean chb_column_parse (ChbColumn column, const char *text, char thousands_mark, ChbValue *value,
                           GError **error);
/* Whether tidy @text is a yes or a no. */
gboolean chb_cell_is_answer (const char *text, gboolean *answer);
/* Sets the error if the cell is a spreadsheet's own, such as "#REF!". */
gboolean chb_cell_check_calculated (const char *cell, GError **error);
