/* Who comes after whom: in a fief, at the head of a house, and in all that a dead man leaves. */
#pragma once

#include "model/records/chb-deed.h"
#include "play/realm/chb-realm.h"

/* Whom the GM has named; else his eldest child; else the eldest of his house. A fief passes over those who
 * have as great a one, and a manor over kin who do not ride. NULL if there is nobody yet. */
ChbKnight *chb_heir_of (const ChbKnight *person);

/* Who leads a lord's following in the lists: he himself; else his heir; else the first of his children, and
 * then of his house, who rides. NULL if none of them does. */
ChbKnight *chb_following_leader (const ChbKnight *lord);

/* A player character's, one that would go to a player character, and the crown. */
gboolean chb_estate_is_for_the_gm (const ChbKnight *dead);
/* As one change. With a NULL @heir the rules find one, or make one, or else it goes to his liege. */
gboolean chb_estate_settle (ChbKnight *dead, ChbKnight *heir, GError **error);
/* Whether anything at all is still a dead man's, or anyone still serves him. */
gboolean chb_estate_remains (const ChbKnight *dead);

/* He retires, as one change. A landed knight hands his manor on, and a lord leaves his following to
 * his heir. */
void chb_give_up_the_lists (ChbKnight *person);

/* Whether he came into his fief before he was a knight, and is not one yet. */
gboolean chb_holds_unknighted (const ChbKnight *person);
