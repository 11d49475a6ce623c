/* Who has a page in the players' book, and what the players know that they have had to do with him.
 *
 * A page is for a name rather than for a person. Someone who has ridden both openly and in disguise has two
 * that share nothing, and all who have used one alias share one. Their order and their anchors follow from
 * those names alone. */
#pragma once

#include "model/records/chb-note.h"
#include "play/chb-viewer.h"

/* The first that holds is where the index lists him. */
typedef enum
{
  CHB_ROLE_IN_COMPANY,
  CHB_ROLE_CLOSE,
  CHB_ROLE_MET,
  CHB_ROLE_SPOKEN_OF,
  CHB_ROLE_FAMOUS,
  CHB_N_BOOK_ROLES
} ChbBookRole;

typedef struct
{
  const ChbKnight *person;
  ChbViewer viewer; /* to whom he is known by this name: today's, or else the latest tournament's */
  gboolean is_alias;
  const char *name;
  char *anchor;
  ChbBookRole role;
  char *remark; /* what he is to the company, for the index; may be NULL */
  GPtrArray
      *meetings; /* the bouts, ransoms and debts between him and the company, or the company and others */
  GPtrArray *entries; /* the ChbNotes that mention him */
  int won, lost;      /* of those bouts */
} ChbPersona;

typedef struct
{
  GPtrArray *all; /* by name */

  /*< private >*/
  GHashTable *by_person, *by_alias;
} ChbPersonas;

/* If no player character is known, it has the finalists and the champions. */
ChbPersonas *chb_personas_new (const ChbCampaign *campaign);
void chb_personas_free (ChbPersonas *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPersonas, chb_personas_free)

/* As he was known when @record came about, or today if that is NULL. NULL if that name has no page. */
ChbPersona *chb_personas_find (const ChbPersonas *self, const ChbKnight *person, gconstpointer record);

/* The players, looking at a record or, if it is NULL, at today. */
ChbViewer chb_players_at (gconstpointer record);
