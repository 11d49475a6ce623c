/* Who holds of whom, and who is kin to whom, as things stand today. A list is a new array of people, and
 * whatever returns one record returns NULL if there is none. */
#pragma once

#include "model/realm/chb-fief.h"
#include "model/realm/chb-house.h"
#include "model/records/chb-knight.h"

#define CHB_AGE_OF_KNIGHTHOOD 21

/* Whether the campaign has any house or fief. */
gboolean chb_realm_exists (const ChbCampaign *campaign);
ChbFief *chb_realm_crown (const ChbCampaign *campaign);
ChbKnight *chb_realm_king (const ChbCampaign *campaign);
/* The living holders of the crown, the earldoms and the baronies, in the order of their fiefs. */
GPtrArray *chb_realm_lords (const ChbCampaign *campaign);

/* Living. */
ChbKnight *chb_fief_holder (const ChbFief *fief);
/* Its seat, or else its name. */
const char *chb_fief_seat (const ChbFief *fief);

ChbHouse *chb_house_of (const ChbKnight *person);
ChbFief *chb_fief_of (const ChbKnight *person);
ChbKnight *chb_liege_of (const ChbKnight *person);
ChbKnight *chb_parent_of (const ChbKnight *person);
ChbKnight *chb_master_of (const ChbKnight *squire);

/* The King, an earl or a baron. */
gboolean chb_is_lord (const ChbKnight *person);
/* The lord in whose following he rides: an earl, a baron who holds of the King, or the King. Those are their
 * own. A foreigner has none. */
ChbKnight *chb_following_lord (const ChbKnight *person);
/* The living whose liege he is. */
GPtrArray *chb_vassals_of (const ChbKnight *lord);
/* The living who serve him as squires. */
GPtrArray *chb_squires_of (const ChbKnight *master);

/* These two have the dead as well, and the eldest first. Anyone without a date of birth comes last. */
GPtrArray *chb_house_members (const ChbHouse *house);
GPtrArray *chb_children_of (const ChbKnight *parent);
/* The order of those lists, for g_ptr_array_sort(). */
int chb_compare_seniority (gconstpointer a, gconstpointer b);

typedef enum
{
  CHB_KIN_NONE,
  CHB_KIN_PARENT,
  CHB_KIN_CHILD,
  CHB_KIN_SIBLING,
  CHB_KIN_GRANDPARENT,
  CHB_KIN_GRANDCHILD,
  CHB_KIN_UNCLE,
  CHB_KIN_NEPHEW,
  CHB_KIN_COUSIN, /* with a grandparent in common, or of one house */
} ChbKinship;

/* What @other is to @person. Nobody is his own kin. */
ChbKinship chb_kinship (const ChbKnight *person, const ChbKnight *other);
/* "Brother", "Aunt"; "" for no kin. */
const char *chb_kinship_name (ChbKinship kinship, ChbSex sex);

/* What he would bear in that house: its plain arms if he is its head, or else those with a mark of difference
 * that no other living member has. NULL if the house has no arms, or they have no room for a mark. */
char *chb_house_arms_for (const ChbHouse *house, const ChbKnight *member);

/* The edits. Each is one change, and refuses a loop or what makes no sense. A NULL second record clears. */

gboolean chb_realm_set_liege (ChbKnight *person, const ChbKnight *liege, GError **error);
/* A child without a house joins his parent's. */
gboolean chb_realm_set_parent (ChbKnight *child, const ChbKnight *parent, GError **error);
gboolean chb_realm_set_heir (ChbKnight *person, const ChbKnight *heir, GError **error);
gboolean chb_realm_set_master (ChbKnight *squire, const ChbKnight *master, GError **error);

/* He keeps his arms. The first member becomes the head, and a head who leaves is followed by the eldest. */
gboolean chb_realm_set_house (ChbKnight *person, ChbHouse *house, GError **error);
/* With him as its head, and his arms as its own. */
ChbHouse *chb_realm_found_house (ChbKnight *founder, const char *name, GError **error);
/* A new head who bore the house's arms with a difference drops it, and a living old head takes one. */
gboolean chb_realm_set_head (ChbHouse *house, ChbKnight *head, GError **error);
/* Gives him what chb_house_arms_for() says. */
gboolean chb_realm_take_house_arms (ChbKnight *member, GError **error);

/* The fief must have no other holder, and gives him its rank. One that he gives up goes into his liege's
 * hand, and without another he is landless. */
gboolean chb_realm_set_fief (ChbKnight *person, ChbFief *fief, GError **error);
/* @to takes the fief of @from, with its rank, its liege and its followers. If @from lives, he is left
 * landless. */
gboolean chb_realm_pass_fief (ChbKnight *from, ChbKnight *to, GError **error);
/* One that nobody holds yet. @rank is from the King's to a landed knight's. */
ChbFief *chb_realm_add_fief (ChbCampaign *campaign, const char *name, ChbRank rank, GError **error);
