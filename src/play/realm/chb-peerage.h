/* The King and the lords that a realm starts with: Kaldor's, from data/kaldor.ini, or a GM's own. */
#pragma once

#include "base/chb-rng.h"
#include "rules/chb-game.h"

typedef struct
{
  char *fief, *seat, *holder;
  ChbRank rank;
  ChbSex sex;
  int age;     /* 0 if it is left to the dice */
  guint liege; /* an earlier peer */
} ChbPeer;

typedef struct
{
  GArray *peers; /* the King first */
  char *sheriff; /* or NULL */
} ChbPeerage;

#define CHB_PEER(peerage, index) (&g_array_index ((peerage)->peers, ChbPeer, index))

ChbPeerage *chb_peerage_of_kaldor (void);
/* As many earls and barons as Kaldor has, held in the same way, under other names. */
ChbPeerage *chb_peerage_invent (ChbRng rng);
/* From a text in the form of data/kaldor.ini. */
ChbPeerage *chb_peerage_parse (const char *text, gsize length, GError **error);
void chb_peerage_free (ChbPeerage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPeerage, chb_peerage_free)
