/* A foray is a battle or a chase beyond the lists: an event whose kind has a field system, alone in a
 * tournament that is afield. Its one bout is a battle, and its entrants are the roster's knights in it, whom
 * the rules know by their index. Each act here is one change. */
#pragma once

#include "model/records/chb-entrant.h"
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
  /* Optional: the words for a figure in one of its own forms, such as ":grade}"; NULL for any other. */
  char *(*describe_figure) (const char *form, int figure);
};

/* The score of a battle that has a winner or is drawn: a ChbDay. {who} and {other} are sides A and B. */
extern const ChbTerm chb_battle_days[];

/* Ends with NULL. */
extern const ChbEventKind *const chb_battle_kinds[];
extern const ChbEventKind chb_chainmail_event;
extern const ChbEventKind chb_chase_event;
extern const ChbEventKind chb_heroes_event;
extern const ChbEventKind chb_contingents_event;

/* NULL for an unknown key. */
const ChbEventKind *chb_battle_kind_find (const char *key);

const ChbBattleSystem *chb_battle_system (const ChbEvent *battle);
ChbBout *chb_battle_bout (const ChbEvent *battle);
/* Of ChbEvent, in the order that they are held. */
GPtrArray *chb_battles_list (const ChbCampaign *campaign);

/* Whose question a line is, if its phrase is manned; otherwise NULL. */
ChbKnight *chb_battle_man_asked (const ChbBout *bout, const ChbLine *line);
/* FALSE for one who has died or retired since he was placed. A muster leaves him out, but keeps his index. */
gboolean chb_battle_takes_part (const ChbEntrant *entrant);

/* The system's struct; free it with g_free(). NULL only for a spoilt file, which the audit refuses. */
gpointer chb_battle_read_setup (const ChbEvent *battle, GError **error);

/* With stock forces and no knights. An empty @name gives the system's title. NULL if it is refused. */
ChbEvent *chb_battle_plan (ChbCampaign *campaign, const ChbEventKind *kind, const char *name, ChbDate date,
                           GError **error);

typedef struct
{
  const char *name;
  const char *sides[CHB_N_SIDES];
  const ChbKnight *commanders[CHB_N_SIDES]; /* NULL: a stranger, if one is ever needed */
} ChbBattleNames;

gboolean chb_battle_name (ChbEvent *battle, const ChbBattleNames *names, GError **error);

/* These are refused once it has begun. */
gboolean chb_battle_can_change (const ChbEvent *battle, GError **error);
gboolean chb_battle_set_up (ChbEvent *battle, gconstpointer setup, GError **error);
/* It moves someone who is already there. */
gboolean chb_battle_place (ChbEvent *battle, const ChbKnight *person, ChbSide side, int post, GError **error);
/* Places ChbKnights at the usual post, on alternate sides if there are two. */
gboolean chb_battle_place_all (ChbEvent *battle, const GPtrArray *people, GError **error);
/* All the player characters who are in play, side by side. */
gboolean chb_battle_place_players (ChbEvent *battle, GError **error);
gboolean chb_battle_remove (ChbEntrant *entrant, GError **error);

/* Plans one for today and plays it with nobody at the table. NULL if it is refused. */
ChbEvent *chb_battle_play_today (ChbCampaign *campaign, const ChbEventKind *kind, const GPtrArray *people,
                                 GError **error);
