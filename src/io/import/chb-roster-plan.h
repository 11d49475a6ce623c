/* What importing a roster would do to a campaign, found without changing it. */
#pragma once

#include "io/import/chb-roster.h"

typedef enum
{
  CHB_FATE_NEW,
  CHB_FATE_UPDATED,
  CHB_FATE_UNCHANGED,
  CHB_FATE_HORSE,
  CHB_FATE_SKIPPED,
  CHB_N_FATES
} ChbFate;

extern const ChbTerm chb_fates[];

/* Whose name a newcomer's is nearly the same as. At most one is set. */
typedef struct
{
  const ChbKnight *person;
  const ChbRosterRow *row;
} ChbLikeness;

/* It holds until the campaign changes. */
typedef struct
{
  GPtrArray *known;   /* for each row, the person that it updates, or NULL */
  GPtrArray *faults;  /* of strings: the roster's own, and those that only the whole import shows */
  GPtrArray *remarks; /* of strings, beyond the roster's own */
  GArray *likenesses; /* a ChbLikeness for each row */
} ChbRosterPlan;

ChbRosterPlan *chb_roster_plan_new (const ChbRoster *roster, const ChbCampaign *campaign);
void chb_roster_plan_free (ChbRosterPlan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbRosterPlan, chb_roster_plan_free)
void chb_roster_plan_fault (ChbRosterPlan *self, const ChbRosterRow *row, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* A sentence; NULL if that row is like nobody. */
char *chb_roster_plan_describe_likeness (const ChbRosterPlan *self, guint index);

/* In these, @known is the row's person in the plan. */
ChbFate chb_roster_row_fate (const ChbRosterRow *row, const ChbKnight *known);
/* The name that the person will have. @known may be NULL. */
const char *chb_roster_row_final_name (const ChbRosterRow *row, const ChbKnight *known);
/* "New: Sir Aldo" */
char *chb_roster_row_headline (const ChbRosterRow *row, const ChbKnight *known);
/* Of sentences: what is changed, converted, assumed or left alone. */
GPtrArray *chb_roster_row_explain (const ChbRosterRow *row, const ChbKnight *known);
