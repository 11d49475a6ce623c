/* Which of the actors in some Foundry files to take. The others are not converted. */
#pragma once

#include "io/import/chb-roster.h"

typedef struct
{
  char *id;    /* its name, if it has none */
  char *name;  /* as it stands in Foundry */
  char *place; /* its folder in Foundry, or else its file */
  char *occupation;
  gboolean is_creature;
} ChbActorOffer;

/* Whether @path is a pack, or holds some. */
gboolean chb_foundry_has_packs (const char *path);
/* Of ChbActorOffer, by name. NULL if a file has a fault. Any thread may call it. */
GPtrArray *chb_foundry_list_actors (const char *const *paths, GError **error);

/* Before reading: takes only the actors with these names or ids. With NULL it takes all. */
void chb_roster_choose_actors (ChbRoster *self, const char *const *wanted);
/* After reading: adds a fault for each of those that no actor had. */
void chb_roster_check_chosen (ChbRoster *self);
