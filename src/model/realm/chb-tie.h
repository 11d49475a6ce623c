/* What binds two people: a rivalry, with its cause, or a tie of the GM's naming. Two people may be rivals for
 * several causes. One that has ended is kept, for the years that closed while it held. */
#pragma once

#include "model/store/chb-campaign.h"

/* What the other did to the one. */
typedef enum
{
  CHB_TIE_RIVALS, /* because the GM says so */
  CHB_TIE_BEATEN,
  CHB_TIE_CAPTURED,
  CHB_TIE_BESTED, /* beaten once and captured once */
  CHB_TIE_MAIMED,
  CHB_TIE_KIN_KILLED,
  CHB_TIE_DEFAULTED,
  CHB_TIE_NAMED, /* no rivalry */
} ChbTieKind;

CHB_DECLARE_RECORD (ChbTie, chb_tie, TIE)

struct _ChbTie
{
  ChbRecord record;

  ChbTieKind what;
  ChbId one, other;
  const char *name;     /* the GM's words: what the tie is, or why they are rivals */
  gboolean secret;      /* from the players */
  ChbId cause, earlier; /* a bout, a ransom or a wound; and the first of two defeats */
  ChbId victim;         /* the kinsman who was killed */
  ChbDate date, ended;
  int made_after, ended_after; /* how many tournaments had closed by then */
};

/* The id of whichever of the two @person is not. */
ChbId chb_tie_partner (const ChbTie *self, gconstpointer person);
/* Whether it is between these two, either way round. */
gboolean chb_tie_joins (const ChbTie *self, gconstpointer a, gconstpointer b);

/* Today, whoever may know of it. Either person may be NULL. */
gboolean chb_are_rivals (gconstpointer a, gconstpointer b);

/* Within an open change: removes the ties that rest on a bout, a ransom or a wound. */
void chb_ties_withdraw (gconstpointer cause);
