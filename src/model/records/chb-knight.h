/* A person. A commoner is one whose rank says so, which lets the GM knight him with a single edit. */
#pragma once

#include "model/store/chb-campaign.h"

typedef enum
{
  CHB_STATE_ACTIVE,
  CHB_STATE_RETIRED,
  CHB_STATE_DEAD
} ChbState;

/* An office at the King's tournament. */
typedef enum
{
  CHB_POST_NONE,
  CHB_POST_SHERIFF,
  CHB_POST_HERALD,
  CHB_POST_MARSHAL,
  CHB_POST_USURER /* no office, but it too is held by one person at a time */
} ChbPost;

extern const ChbTerm chb_states[], chb_posts[];

/* What a player character's player is asked for. */
typedef enum
{
  CHB_ROLLS_WHAT_MATTERS,
  CHB_ROLLS_EVERYTHING,
  CHB_ROLLS_NOTHING
} ChbRolling;

extern const ChbTerm chb_rollings[];

/* What a person spends his months on. */
typedef enum
{
  CHB_PASTIME_NONE,
  CHB_PASTIME_PRACTICE,
  CHB_PASTIME_SERVICE,
  CHB_PASTIME_REST,
  CHB_PASTIME_TRAVEL,
  CHB_N_PASTIMES
} ChbPastime;

extern const ChbTerm chb_pastimes[];

CHB_DECLARE_RECORD (ChbKnight, chb_knight, KNIGHT)

/* Of a person's or a horse's open wounds. Read it through chb_open_wounds(). */
typedef struct
{
  int points, grievous;
} ChbWoundTally;

struct _ChbKnight
{
  ChbRecord record;

  const char *name;
  const char *alias; /* what the players know him by, if not his name */
  const char *home;
  const char *arms;         /* as chb_arms_read() reads them */
  const char *actor_id;     /* his _id in Foundry VTT, if he came from there */
  const char *last_import;  /* what that actor said when it was last imported, as JSON */
  const char *actor_source; /* all of that actor, packed, for an export to edit */
  ChbRank rank;
  ChbSex sex;
  const char *title; /* the GM's own; if it is empty, his rank gives him one: see chb-titles.h */
  ChbDate born;      /* 0 if nobody knows */
  ChbId house, fief;
  ChbId liege;
  ChbId child_of; /* the parent through whom he is of his house */
  ChbId heir;     /* if the GM has named one */
  ChbId master;   /* the knight whom a squire serves */
  ChbPost post;
  ChbState state;
  gboolean player;
  ChbRolling rolls;
  gboolean starred;         /* play stops before his death */
  ChbKit kit;               /* what he was last equipped as, if that was a stock kit */
  const char *own_kit;      /* or else the key of the GM's */
  gboolean pays_as_himself; /* even in disguise */
  gboolean wealthy;         /* for his rank, which raises his ransom */
  gboolean retained;        /* in the King's household */
  int weight;
  int renown;
  ChbId mount, lance, weapon; /* his choice, while he has them and they are fit for use */
  int attribute[CHB_N_ATTRIBUTES];
  int skill[CHB_N_SKILLS];
  const char *practice;              /* the key of the skill that he practises, or "" */
  int practice_days, practice_rolls; /* towards the next improvement roll; those that wait for the table */
  gboolean practises_unasked;        /* the program makes those rolls, whoever he is */
  ChbPastime pastime;                /* read it through chb_knight_pastime() */
  int pastime_days;                  /* of the month, unless he practises */
  int skill_rolls;                   /* tests and practice rolls so far, each of which has its own dice */
  int fatigue, special;
  gboolean outlaw, excommunicated, oath_breaker, barred, unproven;
  const char *notes;
  const char *secret;
  const char *portrait;     /* read it through chb_viewer_portrait() */
  const char *arms_picture; /* drawn in place of his arms: see chb_viewer_bearing() */

  /*< private >*/
  char *sort_key, *search_text;
  ChbWoundTally wounds;
};

/* A player character whose player rolls anything at all. */
gboolean chb_knight_rolls_his_own (const ChbKnight *self);
/* Practice while he has a skill to practise, and otherwise what he has chosen. */
ChbPastime chb_knight_pastime (const ChbKnight *self);
/* Anyone but a commoner. */
gboolean chb_knight_is_gentle (const ChbKnight *self);
/* From a landless knight to an earl. */
gboolean chb_knight_is_knighted (const ChbKnight *self);
/* The King, and gentlefolk who are neither knights nor squires. They enter nothing. */
gboolean chb_knight_is_onlooker (const ChbKnight *self);
/* In whole years; -1 without a date of birth. */
int chb_knight_age (const ChbKnight *self, ChbDate date);
/* A knight in disguise pays, lodges and is ransomed as the landless knight that he seems. */
ChbRank chb_knight_seeming_rank (const ChbKnight *self);
gboolean chb_knight_seems_wealthy (const ChbKnight *self);
/* What he was last equipped as: a row of the campaign's kits. */
ChbKit chb_knight_kit (const ChbKnight *self);
ChbMoney chb_knight_balance (const ChbKnight *self);
/* By id, or by name in any case. A name without its accents will do, if it fits one person only. */
ChbKnight *chb_knight_lookup (const ChbCampaign *campaign, const char *name, GError **error);
/* From chb_text_name_key() of each name to its bearer. */
GHashTable *chb_knights_by_name (const ChbCampaign *campaign);

/* What he counts for when prisoners are traded: 3, 2 or 1. */
int chb_captive_worth (const ChbKnight *captive);

/* For a GPtrArray of people: the most renowned first. */
int chb_knight_compare_renown (gconstpointer a, gconstpointer b);

int chb_count_knights_in_play (const ChbCampaign *campaign);
int chb_count_commoners_in_play (const ChbCampaign *campaign);
