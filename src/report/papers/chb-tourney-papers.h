/* The papers of the lists: a challenge, an invitation and a champion's certificate. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-tournament.h"
#include "play/challenge/chb-challenge.h"
#include "report/papers/chb-handout.h"

/* Of a duel, or of a pas d'armes to all comers. */
ChbHandout *chb_word_challenge (const ChbEvent *challenge);
/* Of one that is only proposed. @record gives its day. */
ChbHandout *chb_word_proposed_challenge (gconstpointer record, ChbId challenger, ChbId challenged,
                                         const ChbChallengeTerms *terms);

/* With no @guest it is to all knights. */
ChbHandout *chb_word_invitation (const ChbTournament *tournament, const ChbKnight *guest);
/* To a tourney that is not yet on the calendar. @reason is a sentence, and may be "". */
ChbHandout *chb_word_proposed_invitation (gconstpointer record, ChbId host, ChbId guest, const char *place,
                                          ChbDate day, const char *reason);

/* The event has a champion. */
ChbHandout *chb_word_certificate (const ChbEvent *event);
