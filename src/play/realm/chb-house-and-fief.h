/* The names and arms of houses and fiefs, and what a viewer knows of their people today. */
#pragma once

#include "play/people/chb-heraldry.h"
#include "play/realm/chb-realm.h"

/* With no members yet, and arms that nobody bears. */
ChbHouse *chb_house_add (ChbCampaign *campaign, const char *name, GError **error);
/* Of a house or a fief. @detail is the house's notes, or the fief's seat. */
gboolean chb_realm_rename (gpointer record, const char *name, const char *detail, GError **error);
/* To a house or a fief. The living members of a house who bore its old arms take the new, each with the mark
 * of difference that he had. */
gboolean chb_realm_grant_arms (gpointer record, const char *arms, GError **error);

/* Of a person, a house or a fief. A fief with no arms of its own shows its holder's. */
ChbBearing chb_viewer_bearing_of (const ChbViewer *self, gconstpointer record);
/* @person, or NULL if he is NULL or in disguise. */
const ChbKnight *chb_viewer_if_known (const ChbViewer *self, const ChbKnight *person);
/* Drops those in disguise from @people, and returns it. */
GPtrArray *chb_viewer_keep_known (const ChbViewer *self, GPtrArray *people);
/* The players know of a house through its members. */
gboolean chb_viewer_knows_house (const ChbViewer *self, const ChbHouse *house);
/* As chb_following_lord(), unless he or anyone between him and that lord is in disguise. */
const ChbKnight *chb_viewer_following_lord (const ChbViewer *self, const ChbKnight *person);
