/* How a person is styled: Sir or Dame, a lord's title, and the right pronoun. Of someone in disguise, a
 * viewer gets the bare alias and "he". */
#pragma once

#include "model/realm/chb-fief.h"
#include "play/chb-viewer.h"

/* What stands before his name: "Sir", "Dame", "Lady", "King", the GM's own word, or "". A name that was typed
 * with its title has none. */
const char *chb_viewer_title (const ChbViewer *self, const ChbKnight *person);
/* The one that rank and post give, for files and scripts. */
const char *chb_title_in_english (ChbRank rank, ChbSex sex, ChbPost post);
/* "Earl of Balim", "Baroness of Getha", or "" for anyone less. Interned. */
const char *chb_viewer_lordship (const ChbViewer *self, const ChbKnight *person);
/* What @fief makes him, whether or not he holds it now. */
const char *chb_viewer_lordship_of (const ChbViewer *self, const ChbKnight *person, const ChbFief *fief);
/* For a sentence: "Sir Odo Marel", "Earl Troda Dariune". Interned. Lists and tables keep to the bare name. */
const char *chb_viewer_styled_name (const ChbViewer *self, const ChbKnight *person);
/* The same for an account or a possession, as chb_viewer_name_of(). */
const char *chb_viewer_styled_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id);
/* For a heading, or where he is first announced: "Troda Dariune, Earl of Balim". Otherwise styled. */
const char *chb_viewer_formal_name (const ChbViewer *self, const ChbKnight *person);
/* The same, with "(as the Grey Knight)" for a viewer who knows both. */
char *chb_viewer_formal_full_name (const ChbViewer *self, const ChbKnight *person);

/* A translated sentence about him, with each "{he|she}" settled: see chb_text_choose(). @person may be NULL.
 */
const char *chb_viewer_pronouns (const ChbViewer *self, const ChbKnight *person, const char *text)
    G_GNUC_FORMAT (3);
/* The same, for the window's viewer. */
const char *chb_shown_pronouns (const ChbKnight *person, const char *text) G_GNUC_FORMAT (2);
