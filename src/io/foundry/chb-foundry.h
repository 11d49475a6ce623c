/* HârnMaster 3 actors from Foundry VTT. That edition differs from ours, so each part of the conversion says
 * what it did. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster-private.h"

#define CHB_FOUNDRY_HIGHEST_FIGURE 30 /* of quality, impact or protection */

typedef struct
{
  const char *type;
  char *name;        /* clean, and within a line's limit */
  char *words;       /* the name in lower case, with a space around each word */
  json_object *data; /* may be NULL */
  int mastery;       /* of a skill; 0 if it is not opened */
  const char *skill; /* its key, once it has been converted */
} ChbFoundryItem;

/* One actor on its way to a row. */
typedef struct
{
  ChbRoster *roster;
  ChbRosterRow row;
  json_object *data;
  GArray *items;                /* of ChbFoundryItem */
  const ChbFoundryItem *shield; /* from chb_foundry_shield() */
} ChbFoundryActor;

#define CHB_FOREACH_ITEM(item, actor, type)                                                                  \
  for (ChbFoundryItem *item = chb_foundry_next_item ((actor), NULL, (type)); item;                           \
       item = chb_foundry_next_item ((actor), item, (type)))

/* The members for each ChbAspect. */
extern const char *const chb_foundry_aspects[CHB_N_ASPECTS];

ChbFoundryItem *chb_foundry_next_item (const ChbFoundryActor *self, const ChbFoundryItem *after,
                                       const char *type);
/* Without a catalogue number or "(Copy)": "[12] Odo (Copy)" gives "Odo". */
char *chb_foundry_clean_name (const char *name);
/* "Plate 3/4 Helm" gives " plate 3 4 helm ". */
char *chb_foundry_words (const char *name);
/* @phrases is such as "great helm|greathelm". */
gboolean chb_foundry_says (const char *words, const char *phrases);

/* A member of @object, or @otherwise if it has none. One out of range is a fault of @what, and gives
 * @otherwise. */
double chb_foundry_number (ChbFoundryActor *self, const char *what, json_object *object, const char *member,
                           int min, int max, double otherwise);
/* The same, rounded. */
int chb_foundry_whole (ChbFoundryActor *self, const char *what, json_object *object, const char *member,
                       int min, int max, int otherwise);
void chb_foundry_tell (ChbFoundryActor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void chb_foundry_fault (ChbFoundryActor *self, const char *what, const char *cause);

/* The attributes and skills that the rules name, and then all the others. */
void chb_foundry_convert_figures (ChbFoundryActor *self);
void chb_foundry_convert_other_figures (ChbFoundryActor *self);
/* 0 if it has none. */
int chb_foundry_ability (ChbFoundryActor *self, const char *name);
/* The skill that a weapon is used with, if the actor has opened it; or NULL. */
ChbFoundryItem *chb_foundry_skill_for (const ChbFoundryActor *self, const ChbFoundryItem *weapon);

/* In a container, or not carried or not equipped. */
gboolean chb_foundry_is_stowed (const ChbFoundryItem *item);
/* The one that he would fight with, or NULL. */
const ChbFoundryItem *chb_foundry_shield (const ChbFoundryActor *self);
/* In tenths of a pound. */
int chb_foundry_weight (ChbFoundryActor *self, const ChbFoundryItem *item, int most);
/* How many records to make of a thing that is not kept in bundles. */
int chb_foundry_copies (ChbFoundryActor *self, const ChbFoundryItem *item);
void chb_foundry_convert_weapons (ChbFoundryActor *self);
/* @path is the actor's "img". Returns whether there was a picture. */
gboolean chb_foundry_convert_portrait (ChbFoundryActor *self, const char *path);
/* Armour and coins. */
void chb_foundry_convert_gear (ChbFoundryActor *self);
void chb_foundry_convert_wounds (ChbFoundryActor *self);
/* The ChbPlace that @words name, or -1. */
int chb_foundry_find_place (const char *words);
