/* The cells that every table of people has. */
#pragma once

#include "app/tables/chb-record-view.h"
#include "model/records/chb-knight.h"

/* With a mark for a player character, a star, and a cross for the dead. */
char *chb_person_name_cell (gpointer person, gpointer data);
char *chb_person_rank_cell (gpointer person, gpointer data);
gint64 chb_person_rank_order (gpointer person, gpointer data);
/* Player characters first. */
int chb_person_compare (gconstpointer a, gconstpointer b);
const char *chb_person_search_text (gpointer person);

gboolean chb_person_is_masked (gpointer person, gpointer data);
