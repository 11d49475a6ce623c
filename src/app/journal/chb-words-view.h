/* Where an entry's words are typed. An "@" offers names, and the one that is chosen becomes a link, which
 * shows only as a name. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_WORDS_VIEW (chb_words_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbWordsView, chb_words_view, CHB, WORDS_VIEW, AdwBin)

/* For a modal dialog: the campaign must not change while it is typed in. @words are in their stored form. */
ChbWordsView *chb_words_view_new (const ChbCampaign *campaign, const char *words, const char *name);
/* In their stored form. An "@Name" that was typed out is a link too, if it can mean only one thing. */
char *chb_words_view_dup_words (ChbWordsView *self);
GtkTextBuffer *chb_words_view_get_buffer (ChbWordsView *self);
