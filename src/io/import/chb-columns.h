/* What a roster can say of a person, and the words in which people say it. */
#pragma once

#include "model/records/chb-knight.h"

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
  CHB_COLUMN_NOTES,
  CHB_COLUMN_SECRET,
  CHB_COLUMN_ATTRIBUTES,
  CHB_COLUMN_SKILLS = CHB_COLUMN_ATTRIBUTES + CHB_N_ATTRIBUTES,
  CHB_N_COLUMNS = CHB_COLUMN_SKILLS + CHB_N_SKILLS,

  CHB_COLUMN_UNKNOWN,
  CHB_COLUMN_DERIVED, /* the list "people" has it, but the campaign works it out */
} ChbColumn;

typedef guint64 ChbColumnSet;

#define CHB_COLUMN_BIT(column) ((ChbColumnSet) 1 << (column))

/* The person's field that a column fills. Those of the purse, age, house and liege stand for the column only.
 */
const ChbField *chb_column_field (ChbColumn column);
/* What he has now, as the column would say it. */
ChbValue chb_column_value (ChbColumn column, const ChbKnight *person);
ChbColumn chb_column_for_heading (const char *heading);
/* What the spellings of one heading share. */
char *chb_heading_word (const char *heading);
/* "strength, riding" */
char *chb_columns_join (ChbColumnSet columns);

/* A cell without what a spreadsheet leaves around its value. It is empty if the cell says nothing. */
char *chb_column_tidy (ChbColumn column, const char *cell);
/* Reads tidy @text, into which a text value points. @thousands_mark is as for chb_money_parse_grouped(). */
gboolean chb_column_parse (ChbColumn column, const char *text, char thousands_mark, ChbValue *value,
                           GError **error);
