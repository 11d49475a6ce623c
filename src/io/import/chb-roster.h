/* People read from rosters and from Foundry VTT, checked but not yet in any campaign. Any thread may read
 * one.
 *
 * chb-roster-files.c tells the kinds of input apart, for chb-roster-sheets.c, chb-roster-table.c,
 * chb-roster-names.c or io/foundry to read. chb-roster-plan.h says what importing would do, and
 * chb-roster-import.c does it. */
#pragma once

#include "io/import/chb-columns.h"
#include "play/chb-skills.h"

#define CHB_IMPORT_SIZE_LIMIT ((gsize) 64 << 20)
#define CHB_MOST_FAULTS 10000

/* An actor's piece of armour or weapon. */
typedef struct
{
  const char *name;
  int quantity;
  ChbShelf shelf;
  gboolean is_stowed;
  ChbGear figures; /* the nearest row of the catalogue, under its own figures, quality and skill */
} ChbRosterGear;

typedef struct
{
  const char *id; /* its item's, or else its name; no other of the actor's has it */
  const char *name;
  ChbPlace place;
  ChbFlank flank;
  ChbAspect aspect;
  ChbSeverity severity;
  int points;
  int rate; /* of healing; 0 if it is untreated */
} ChbRosterWound;

/* How an actor stands to the person whom it updates. */
typedef enum
{
  CHB_ACTOR_HAS_CHANGED,
  CHB_ACTOR_IS_AS_IMPORTED,
  CHB_ACTOR_IS_AS_EXPORTED /* it is what an export of him would be */
} ChbActorNews;

/* What a Foundry actor has beyond a roster's columns. */
typedef struct
{
  const char *id;              /* empty if it has none */
  double modified;             /* in Foundry, in milliseconds; 0 if it does not say */
  gint64 file_modified;        /* in nanoseconds */
  GArray *gear;                /* of ChbRosterGear */
  GArray *wounds;              /* of ChbRosterWound */
  GPtrArray *conversions;      /* of sentences */
  const char *defaults;        /* "Mace 26, Longbow 24": the figures that it lacks, as they are assumed */
  const char *full_name;       /* with any catalogue number or "(Copy)" */
  const char *portrait;        /* as a campaign holds one; empty if none was found */
  const char *why_no_portrait; /* a sentence, if it names a picture that cannot be had */
  const char *horse_kind;      /* a creature's, should the GM take it as a horse; NULL for a person */
  const char *source;          /* as a person's actor_source; empty if it is too large, and for a creature */
  gboolean is_from_here;       /* an export made it */

  /*< private >*/
  const ChbKnight *compared;
  guint64 compared_at;
  ChbActorNews news;
} ChbRosterActor;

typedef struct _ChbRosterRow ChbRosterRow;

struct _ChbRosterRow
{
  const char *file;
  int line;
  ChbColumnSet given;
  ChbColumnSet assumed; /* these have values too, which do for a newcomer but update nobody */
  ChbValue values[CHB_N_COLUMNS];
  gboolean is_in_sheet;
  guint64 digest;                /* of its cells, if it is a table's; or 0 */
  const char *label;             /* its id as the file has it, which may be the GM's own; or NULL */
  ChbId id;                      /* that it had in the campaign that it was exported from, or 0 */
  ChbId same_as;                 /* whom the GM takes it for, though the name differs; or 0 */
  const ChbRosterRow *liege_row; /* if the liege is given by the id of another row */
  GArray *skills;                /* of ChbSkillInfo with their levels, beyond the columns' own; may be NULL */
  ChbRosterActor *actor;         /* NULL for a row of a roster */

  /* A creature becomes a horse if the GM sets one of these: someone in the campaign, or someone imported with
   * it. */
  ChbId owner;
  const ChbRosterRow *owner_row;
};

typedef struct
{
  GPtrArray *rows;           /* of ChbRosterRow */
  GPtrArray *remarks;        /* of strings: what was ignored */
  GPtrArray *faults;         /* of strings, each beginning "FILE:LINE: " */
  GPtrArray *tables, *books; /* see chb-roster-choices.h */
  gboolean short_paths;      /* set it for messages to name a file without its folder */

  /*< private >*/
  GStringChunk *strings;
  GHashTable *actors, *names, *paths;
  GPtrArray *choices, *layouts;
  GHashTable *known_skills;                   /* by the words of their headings */
  const char *path;                           /* of the file that is being read, or NULL */
  gint64 file_modified;                       /* of the file that is being read */
  GHashTable *wanted_actors, *offered_actors; /* see chb-foundry-choice.h; both may be NULL */
  gboolean has_given_up;
} ChbRoster;

ChbRoster *chb_roster_new (void);
void chb_roster_free (ChbRoster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbRoster, chb_roster_free)

/* Before reading, on the campaign's thread: lets a column be named for one of its skills or attributes. */
void chb_roster_learn_skills (ChbRoster *self, const ChbCampaign *campaign);

/* These add rows and faults; they do not stop at the first. @path may be a folder. */
void chb_roster_read_path (ChbRoster *self, const char *path);
void chb_roster_read_bytes (ChbRoster *self, const char *file, GBytes *bytes);
void chb_roster_read_text (ChbRoster *self, const char *file, const char *text);

const char *chb_roster_row_name (const ChbRosterRow *row);
gboolean chb_roster_row_is_creature (const ChbRosterRow *row);
/* Given or assumed. */
gboolean chb_roster_row_has (const ChbRosterRow *row, ChbColumn column);
/* Gives a column that is not text its value. */
void chb_roster_row_give (ChbRosterRow *row, ChbColumn column, gint64 number);

/* Adds the new people and updates the known, as one change; nothing, if the roster has a fault. @report,
 * which may be NULL, gets a line for each thing done or assumed. A @dry_run reports the same, and changes
 * nothing. */
gboolean chb_roster_import (const ChbRoster *self, ChbCampaign *campaign, gboolean dry_run, GString *report,
                            GError **error);
