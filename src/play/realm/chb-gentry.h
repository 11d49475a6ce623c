/* Makes one person of a house, or one manor, under a name that nothing in the campaign has. All of it is done
 * within an open change. */
#pragma once

#include "base/chb-rng.h"
#include "play/realm/chb-realm.h"

typedef struct
{
  const char *name; /* NULL: a given name and that of his house */
  ChbRank rank;
  ChbSex sex;
  int days_old;
  ChbHouse *house; /* NULL: he founds one */
  const ChbKnight *parent, *liege;
  const char *home; /* NULL: his liege's seat */
} ChbGentryDraft;

/* The dice for the next person to be made. */
ChbRng chb_gentry_stream (const ChbCampaign *campaign);
ChbKnight *chb_gentry_add (ChbCampaign *campaign, ChbRng *rng, const ChbGentryDraft *draft, GError **error);
/* For a landed knight who has none. It becomes his home, if he has none. */
void chb_gentry_give_manor (ChbKnight *knight, ChbRng *rng);
/* A name for a fief. */
char *chb_gentry_name_place (const ChbCampaign *campaign, ChbRng *rng);
