/* A tree of people that grows from left to right: a column for each generation or degree, with lines between.
 * Several roots hang on one dotted line. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-knight.h"

#define CHB_TYPE_LINEAGE (chb_lineage_get_type ())
G_DECLARE_FINAL_TYPE (ChbLineage, chb_lineage, CHB, LINEAGE, GtkGrid)

ChbLineage *chb_lineage_new (void);
/* Each comes after the one above him, and before that one's next branch. @depth is 0 for a root. */
void chb_lineage_add (ChbLineage *self, int depth, GtkWidget *card);
guint chb_lineage_count (ChbLineage *self);

/* His shield and name, over a line or two. It is a link to his sheet. */
GtkWidget *chb_person_card_new (const ChbKnight *person, const char *caption, gboolean stands_out);
