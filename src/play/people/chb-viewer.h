/* The one filter between a campaign and whoever looks at it. Whatever is shown to the players, on paper or on
 * the screen, asks it about every person, and sorts and searches by the name that it gives.
 *
 * The players never learn secret notes or rulings. Of a disguised person they learn the alias, and nothing
 * that could give him away: his arms, rank, home, notes, horses and money. A reader also knows all that his
 * own character would. */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-ransom.h"
#include "rules/heraldry/chb-coat.h"

typedef enum
{
  CHB_AUDIENCE_PLAYERS,
  CHB_AUDIENCE_GM
} ChbAudience;

/* All zeros is the players, today. */
typedef struct
{
  ChbAudience audience;
  ChbId reader;         /* one player's character; 0 for the whole table */
  ChbId tournament;     /* people appear as they entered it; 0 for as they are today */
  gboolean stays_today; /* even in the records of other tournaments */
} ChbViewer;

typedef enum
{
  CHB_BEARING_NONE,  /* a commoner's */
  CHB_BEARING_BLANK, /* a disguise's plain shield */
  CHB_BEARING_COAT,
} ChbBearingKind;

/* What is seen on someone's shield. */
typedef struct
{
  ChbBearingKind kind;
  ChbCoat coat;
} ChbBearing;

/* The same viewer, at the tournament that a record is part of or was caused by, or else that of its year. */
ChbViewer chb_viewer_at (const ChbViewer *self, gconstpointer record);

/* Secret notes, rulings, and the GM's notes on wounds, payments and ransoms. */
gboolean chb_viewer_sees_secrets (const ChbViewer *self);
/* One of those notes, or "". */
const char *chb_viewer_note (const ChbViewer *self, const char *note);
/* Attributes, skills, and all that is worked out from them, such as an EML or a transcript's sums. */
gboolean chb_viewer_sees_figures (const ChbViewer *self, const ChbKnight *person);
/* FALSE if he is disguised from this viewer. */
gboolean chb_viewer_knows (const ChbViewer *self, const ChbKnight *person);
/* Its amount and what was given for it, which follow the captive's rank. */
gboolean chb_viewer_sees_terms (const ChbViewer *self, const ChbRansom *ransom);
gboolean chb_viewer_sees_debt (const ChbViewer *self, const ChbDebt *debt);

/* His balance, unless it shows terms that are hidden. */
gboolean chb_viewer_sees_purse (const ChbViewer *self, const ChbKnight *person);

/* His name or his alias. */
const char *chb_viewer_name (const ChbViewer *self, const ChbKnight *person);
/* The same, but "Cerys (as the Grey Knight)" for a viewer who knows both. */
char *chb_viewer_full_name (const ChbViewer *self, const ChbKnight *person);
/* @account is a person's id or a ChbAccount. */
char *chb_viewer_account_name (const ChbViewer *self, const ChbCampaign *campaign, ChbId account);
/* These three are "" for a disguise. */
const char *chb_viewer_rank (const ChbViewer *self, const ChbKnight *person);
const char *chb_viewer_home (const ChbViewer *self, const ChbKnight *person);
const char *chb_viewer_notes (const ChbViewer *self, const ChbKnight *person);
ChbBearing chb_viewer_bearing (const ChbViewer *self, const ChbKnight *person);

/* "" for a commoner. */
char *chb_bearing_describe (const ChbBearing *self);
