/* From what is typed after an "@" to the record that it means. */
#pragma once

#include "play/chb-viewer.h"

/* All that a viewer could mention. It holds until the campaign next changes. */
typedef struct _ChbMentionNames ChbMentionNames;

ChbMentionNames *chb_mention_names_new (const ChbCampaign *campaign, const ChbViewer *viewer);
void chb_mention_names_free (ChbMentionNames *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbMentionNames, chb_mention_names_free)

/* At most @limit records in whose names each typed word begins a word, in any case and without accents. The
 * best fits come first, and among equals the player characters and what is theirs. */
GPtrArray *chb_mention_names_complete (const ChbMentionNames *self, const char *typed, guint limit);

/* What tells it from a namesake: "Landed knight · Tashal · aged 34", "Bay mare, aged 7 · Odo Marel". */
char *chb_mention_detail (const ChbViewer *viewer, gconstpointer record);

/* Whether an "@" at @at in @text can begin a mention, as the one in an address cannot. */
gboolean chb_mention_can_begin (const char *text, const char *at);

/* @typed with each "@Name" and "@[Two Words]" as a stored link. An id will do for a name, and so will one
 * word of a name that nothing else has. If @is_strict, a name that fits nothing or several is an error;
 * otherwise it stays as it was typed. */
char *chb_mentions_resolve (const ChbCampaign *campaign, const ChbViewer *viewer, const char *typed,
                            gboolean is_strict, GError **error);
