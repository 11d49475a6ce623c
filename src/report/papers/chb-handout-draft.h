/* A paper while it is being worded. Each sentence is translated whole, and is added to the paragraph in hand.
 */
#pragma once

#include "report/papers/chb-handout.h"

typedef enum
{
  CHB_WAX_RED,
  CHB_WAX_GREEN,
  CHB_WAX_BLUE,
  CHB_WAX_BLACK,
} ChbWax;

typedef struct
{
  const ChbCampaign *campaign;
  ChbViewer viewer;
  ChbHandout *handout;
  GString *wording;
  GPtrArray *kept;
} ChbHandoutDraft;

/* People are named as the players knew them when @record came about. */
ChbHandoutDraft chb_handout_draft_begin (gconstpointer record, const char *title, ChbWax wax);
/* @place may be "". */
ChbHandout *chb_handout_draft_finish (ChbHandoutDraft *self, const char *place, ChbDate date);

void chb_handout_draft_set_party (ChbHandoutDraft *self, guint index, const char *part, ChbId account);
/* For one who is only a name. */
void chb_handout_draft_set_named_party (ChbHandoutDraft *self, guint index, const char *part,
                                        const char *name);

void chb_handout_draft_say (ChbHandoutDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void chb_handout_draft_end_paragraph (ChbHandoutDraft *self);
/* A format, with each "{he|she}" settled for that account. */
const char *chb_handout_draft_about (const ChbHandoutDraft *self, ChbId account, const char *format)
    G_GNUC_FORMAT (3);

/* NULL for an institution. */
const ChbKnight *chb_handout_draft_person (const ChbHandoutDraft *self, ChbId account);
/* Whether he is under his own name, so that his goods may be named too. */
gboolean chb_handout_draft_knows (const ChbHandoutDraft *self, ChbId account);

/* These last as long as the draft. The first takes @text. */
const char *chb_handout_draft_keep (ChbHandoutDraft *self, char *text);
const char *chb_handout_draft_name (const ChbHandoutDraft *self, ChbId account);
/* With his lordship, where a comma can follow. */
const char *chb_handout_draft_formal_name (const ChbHandoutDraft *self, ChbId account);
const char *chb_handout_draft_money (ChbHandoutDraft *self, ChbMoney amount);
const char *chb_handout_draft_date (ChbHandoutDraft *self, ChbDate date);
