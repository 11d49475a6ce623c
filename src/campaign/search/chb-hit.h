/* One thing that a search has found, and its words. It lasts until the campaign changes. */
#pragma once

#include "campaign/search/chb-query.h"
#include "play/chb-viewer.h"
#include "rules/tables/chb-cells.h"

/* Of hits that are otherwise as good, the earlier kind comes first. */
typedef enum
{
  CHB_HIT_PERSON,
  CHB_HIT_COMMAND,
  CHB_HIT_HOUSE,
  CHB_HIT_FIEF,
  CHB_HIT_HORSE,
  CHB_HIT_NOTE,
  CHB_HIT_SECRET, /* its record is the person */
  CHB_HIT_DEBT,
  CHB_HIT_RANSOM,
  CHB_HIT_EVENT,
  CHB_HIT_RULE,
  CHB_HIT_GEAR,
  CHB_HIT_BOUT,
  CHB_N_HIT_KINDS
} ChbHitKind;

extern const ChbTerm chb_hit_kinds[];

typedef struct
{
  ChbHitKind kind;
  gconstpointer record; /* NULL for a rule or a command */
  ChbCell cell;         /* of a rule. A row of -1 or no column stands for all of them */
  guint number;         /* of a command, among those that were offered; of a rule, in the tables' order */
  guint rank;           /* the higher the better */
  char *title, *detail;
} ChbHit;

/* Gives any hit but a command its title and its detail. */
void chb_hit_describe (ChbHit *self, const ChbCampaign *campaign, const ChbViewer *viewer,
                       const ChbQuery *query);
/* Its record's id, or a rule's key. NULL for a command. */
char *chb_hit_dup_id (const ChbHit *self, const ChbCampaign *campaign);
/* What a rule is called within its table: "Earl Entry fee". */
char *chb_hit_dup_cell_name (const ChbHit *self, const ChbCampaign *campaign);
