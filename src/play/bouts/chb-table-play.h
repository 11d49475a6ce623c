/* The acts of the GM on a bout that is under way. Each is one change. */
#pragma once

#include "model/records/chb-bout.h"
#include "rules/contest/chb-line.h"

/* Just the question that is waiting, even if it opens a form. */
gboolean chb_table_answer (ChbBout *bout, const char *text, GError **error);
/* The whole prompt that is waiting, as chb_declaration_draft() lays it out. @text is its roll, if it has one.
 */
gboolean chb_table_declare (ChbBout *bout, const GArray *wishes, const char *text, GError **error);
/* @texts ends with NULL. */
gboolean chb_table_answer_all (ChbBout *bout, const char *const *texts, GError **error);
gboolean chb_table_take_back (ChbBout *bout, GError **error);
/* @line counts through the whole transcript. @n_dropped gets how many later answers no longer fitted. */
gboolean chb_table_overrule (ChbBout *bout, guint line, const char *text, guint *n_dropped, GError **error);
gboolean chb_table_set_asked (ChbBout *bout, guint asked, GError **error);
gboolean chb_table_accept (ChbBout *bout, GError **error);

typedef struct
{
  int special, fatigue;
  gpointer horse, lance; /* NULL: as it is */
} ChbAdjustment;

/* Before or during the bout. Horse and lance can change until the first step is over. */
gboolean chb_table_adjust (ChbBout *bout, ChbSide side, const ChbAdjustment *adjustment, guint *n_dropped,
                           GError **error);
