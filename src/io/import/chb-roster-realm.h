/* The columns that give a person his place in the realm: title, sex, age, born, house and liege. */
#pragma once

#include "io/import/chb-roster.h"

/* Once the table whose rows begin at @first has been read. A liege who is given by the id of one of its rows
 * goes by that row's name, and a title says what it can of rank and sex. */
void chb_roster_link_rows (ChbRoster *roster, guint first);
/* From a title, or a rank that is given as one. */
void chb_roster_row_learn_sex (ChbRosterRow *row, const char *title);

/* The date of birth that the row gives or implies for someone who was born on @held, which may be 0. */
ChbDate chb_roster_row_birth (const ChbRosterRow *row, const ChbCampaign *campaign, ChbDate held);
/* What to keep as his own title: nothing, if the row's is what his rank gives him. */
const char *chb_roster_row_title (const ChbRosterRow *row, const ChbKnight *person);
/* FALSE if it names none, or gives an id from another campaign. @known may be NULL. */
gboolean chb_roster_row_names_liege (const ChbRosterRow *row, const ChbKnight *known);
/* Whether the liege that it names is the one that he has. */
gboolean chb_roster_row_keeps_liege (const ChbRosterRow *row, const ChbKnight *known);
/* Whether @text is the id, the name or the fief of @liege, who may be NULL. */
gboolean chb_roster_text_means (const char *text, const ChbKnight *liege);

/* Finds lieges for the rows of a roster. Whoever it gives is a person, or else the row of a newcomer. */
typedef struct _ChbLiegeFinder ChbLiegeFinder;

/* @known has each row's person, or NULL. */
ChbLiegeFinder *chb_liege_finder_new (const ChbRoster *roster, const ChbCampaign *campaign,
                                      const GPtrArray *known);
void chb_liege_finder_free (ChbLiegeFinder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbLiegeFinder, chb_liege_finder_free)

/* Whether the row's liege can be found, and makes no loop with the rest. */
gboolean chb_liege_finder_check (ChbLiegeFinder *self, guint row, GError **error);
/* Within an open change. @people has the person of each row that is no creature. */
void chb_liege_finder_apply (const ChbLiegeFinder *self, GHashTable *people);

/* From chb_text_name_key() of each house's name to the house. */
GHashTable *chb_roster_index_houses (const ChbCampaign *campaign);
/* Founds the house if @houses lacks it. One who @takes_arms gets those of a house that is there. */
void chb_roster_join_house (ChbKnight *person, const char *text, gboolean takes_arms, GHashTable *houses);
/* "House Marel" and "Clan Marel" are Marel. */
const char *chb_roster_house_name (const char *text);
