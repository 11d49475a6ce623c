/* Ties and kinship in words. */
#pragma once

#include "play/chb-rivals.h"
#include "play/realm/chb-realm.h"

/* Why two are rivals, as a clause: "Sir Odo maimed Sir Bren in 721". Otherwise it is the GM's own words,
 * which for a rivalry may be none. */
char *chb_describe_tie (const ChbViewer *viewer, const ChbTie *tie);
/* The newest rivalry between the two that the viewer sees; NULL if there is none. Either may be NULL. */
const ChbTie *chb_viewer_rivalry (const ChbViewer *self, const ChbKnight *a, const ChbKnight *b);

/* What @other is to @person: a parent, a child, a sibling, or else a cousin if he is of the same house.
 * Nobody is kin to a disguise. */
ChbKinship chb_viewer_kinship (const ChbViewer *self, const ChbKnight *person, const ChbKnight *other);
