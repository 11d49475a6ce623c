/* What a row changes in one person. A roster's cell replaces what he has. An actor is compared with its last
 * import, and only the difference is applied. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster.h"

typedef enum
{
  CHB_LEVEL_CHANGES,
  CHB_LEVEL_IS_KEPT,   /* the actor says otherwise, but what he has stays */
  CHB_LEVEL_IS_REFUSED /* something else in the campaign has the name */
} ChbLevelFate;

/* Of one of the row's skills. */
typedef struct
{
  const ChbSkillInfo *skill;
  ChbLevelFate fate;
  int from, to; /* 0 if he lacks it */
} ChbLevelUpdate;

typedef struct
{
  ChbColumnSet changes;
  ChbColumnSet kept;              /* the actor says otherwise, but what he has stays */
  ChbValue values[CHB_N_COLUMNS]; /* of the changes */
  json_object *record;            /* for his last_import; NULL for a row of a roster, or his own export */
  json_object *gear_gained, *gear_lost; /* arrays, as chb_gear_to_json() gives them; NULL likewise */
  GArray *levels;                       /* of ChbLevelUpdate, where the row and he differ */
  GArray *wounds;                       /* of ChbWoundUpdate; NULL for a row of a roster */
  const char *source;                   /* for his actor_source; NULL if that stays */
  gboolean takes_portrait;
  gboolean lacks_record; /* he came from Foundry, but what was imported is not known */

  /*< private >*/
  char *notes, *secret;
} ChbRosterUpdate;

/* @is_new if @person has only just been made from @row. It holds until he changes. */
ChbRosterUpdate *chb_roster_update_new (const ChbRosterRow *row, const ChbKnight *person, gboolean is_new);
void chb_roster_update_free (ChbRosterUpdate *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbRosterUpdate, chb_roster_update_free)

/* What @person will have. */
ChbValue chb_roster_update_value (const ChbRosterUpdate *self, const ChbKnight *person, ChbColumn column);
/* Whether any figure, text or picture of his changes. */
gboolean chb_roster_update_changes_him (const ChbRosterUpdate *self);
/* Whether the actor is not as it was at @person's last import. */
gboolean chb_roster_update_renews_record (const ChbRosterUpdate *self, const ChbKnight *person);
