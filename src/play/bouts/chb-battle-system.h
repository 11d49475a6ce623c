/* What a kind of event has besides, if it is a battle or a chase held away from any tournament. The rules
 * know the roster's knights in it by the index of their entrants. */

#pragma once

#include "play/bouts/chb-event-kind.h"

struct _ChbBattleSystem
{
  const char *title;
  const char *summary; /* a sentence, for a GM who is choosing a system */
  struct
  {
    const char *name;    /* until the GM gives another */
    const char *command; /* the menu item that brings its questions to the table */
  } sides[CHB_N_SIDES];

  int most_men;
  gboolean is_one_sided; /* every knight is on side A */
  const ChbTerm *posts;  /* optional: where a knight may be placed; the first is the usual one */

  /* What the GM arranges beforehand: a plain struct of ints, which its slots describe. */
  struct
  {
    gsize size;
    const ChbSlot *slots;
    void (*stock) (gpointer setup, const ChbTables *tables);
    /* Optional: what the slots' ranges cannot say. */
    gboolean (*check) (gconstpointer setup, GError **error);
    char *(*describe) (gconstpointer setup);
  } setup;

  gboolean (*is_slain) (const ChbContest *contest, int man);
  /* Optional: a few words on how a knight stands in a contest that is not over. They may hold his figures. */
  char *(*remark) (const ChbContest *contest, int man);
};

const ChbBattleSystem *chb_battle_system (const ChbEvent *battle);
/* FALSE for one who has died or retired since he was placed. A muster leaves him out, but keeps his index. */
gboolean chb_battle_takes_part (const ChbEntrant *entrant);
