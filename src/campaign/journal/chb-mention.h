/* A link from an entry's words to a person, a horse, a house or a tournament.
 *
 * It is stored as "@[Odo Marel](p12)", or "@[The Grey Knight](p12 disguised)". The id finds the record under
 * whatever name it has now. The label is what the players called it when the link was made, and is all that
 * is left of a record that has gone. */
#pragma once

#include "play/chb-viewer.h"

typedef struct
{
  ChbId id;
  char *label;
  gboolean was_disguised;
} ChbMention;

void chb_mention_clear (ChbMention *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbMention, chb_mention_clear)

/* The stored form of a link to @record, made now. */
char *chb_mention_write (gconstpointer record);
/* The length of the stored link with which @text begins, which fills @self; 0 if there is none. */
gsize chb_mention_read (ChbMention *self, const char *text);
/* The length of the backslash and the mark that it makes literal, if @text begins with them; otherwise 0. */
gsize chb_escape_length (const char *text);

/* What @viewer calls a record that can be mentioned. */
char *chb_mention_name (const ChbViewer *viewer, gconstpointer record);
/* FALSE if to follow a link to it could give a disguise away. */
gboolean chb_mention_may_lead_to (const ChbViewer *viewer, gconstpointer record);
/* How it reads in @context, which is its entry or else the campaign. @link is 0 if it is to be plain text. */
char *chb_mention_describe (const ChbMention *self, const ChbViewer *viewer, gconstpointer context,
                            ChbId *link);
