/* The one filter between a campaign and whoever looks at it. Whatever is shown to the players, on paper or on
 * the screen, asks it about every person, and sorts and searches by the name that it gives.
 *
 * The players never learn secret notes or rulings. Of a disguised person they learn the alias, and nothing
 * that could give him away: his arms, rank, home, notes, horses and money. A reader also knows all that his
 * own character would. */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-former.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-transfer.h"
#include "model/records/chb-wager.h"

extern const ChbViewer chb_gm_viewer;

/* The same viewer, at the tournament that a record is part of or was caused by, or else that of its year. */
ChbViewer chb_viewer_at (const ChbViewer *self, gconstpointer record);

/* The tournament at whose close it looks; NULL for now. */
const ChbTournament *chb_viewer_closed (const ChbViewer *self, gconstpointer record);
/* A kept field of a record, as it stands for the viewer. */
#define CHB_VIEWED(viewer, record, member) CHB_AS_OF (record, member, chb_viewer_closed ((viewer), (record)))
/* Whether a person or an entry of a ledger had been made by then. */
gboolean chb_viewer_reaches (const ChbViewer *self, gconstpointer record);

/* Secret notes, rulings, and the GM's notes on wounds, payments and ransoms. */
gboolean chb_viewer_sees_secrets (const ChbViewer *self);
/* One of those notes, or "". */
const char *chb_viewer_note (const ChbViewer *self, const char *note);
/* Attributes, skills, and all that is worked out from them, such as an EML or a transcript's sums. */
gboolean chb_viewer_sees_figures (const ChbViewer *self, const ChbKnight *person);
/* FALSE if he is disguised from this viewer. @person may be NULL. */
gboolean chb_viewer_knows (const ChbViewer *self, const ChbKnight *person);
/* Among a handful of player characters, being marked as one would give a disguise away. */
gboolean chb_viewer_knows_as_player (const ChbViewer *self, const ChbKnight *person);
/* The figures of a roll that he is asked for, which his own player sees too. */
gboolean chb_viewer_sees_roll (const ChbViewer *self, const ChbKnight *person);
/* Whether it is known of at all. */
gboolean chb_viewer_sees_transfer (const ChbViewer *self, const ChbTransfer *transfer);
gboolean chb_viewer_sees_wager (const ChbViewer *self, const ChbWager *wager);
gboolean chb_viewer_sees_debt (const ChbViewer *self, const ChbDebt *debt);
/* Its amount and what was given for it, which follow the captive's rank. */
gboolean chb_viewer_sees_terms (const ChbViewer *self, const ChbRansom *ransom);

/* His balance, unless it would give away a hidden dealing of the viewer's year. */
gboolean chb_viewer_sees_purse (const ChbViewer *self, const ChbKnight *person);
/* The same for a person's id or a ChbAccount. */
gboolean chb_viewer_sees_account (const ChbViewer *self, const ChbCampaign *campaign, ChbId account);

/* His name or his alias. Names and homes come as chb_text_isolate() leaves them. */
const char *chb_viewer_name (const ChbViewer *self, const ChbKnight *person);
/* The same, but "Cerys (as the Grey Knight)" for a viewer who knows both. */
char *chb_viewer_full_name (const ChbViewer *self, const ChbKnight *person);
/* The same two for the id of a person, a horse or a ChbAccount. */
const char *chb_viewer_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id);
char *chb_viewer_full_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id);
/* As he entered the viewer's tournament. It is no secret only where chb_viewer_knows(). */
ChbRank chb_viewer_rank_of (const ChbViewer *self, const ChbKnight *person);
/* These three are "" for a disguise. */
const char *chb_viewer_rank (const ChbViewer *self, const ChbKnight *person);
const char *chb_viewer_home (const ChbViewer *self, const ChbKnight *person);
const char *chb_viewer_notes (const ChbViewer *self, const ChbKnight *person);
