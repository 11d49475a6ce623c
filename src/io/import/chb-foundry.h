/* HârnMaster 3 actors from Foundry VTT. That edition differs from ours, so each part of the conversion says
 * what it did. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster-private.h"

typedef struct
{
  const char *type;
  char *name;        /* tidy, and within a line's limit */
  char *words;       /* the name in lower case, with a space around each word */
  json_object *data; /* may be NULL */
} ChbFoundryItem;

/* One actor on its way to a row. */
typedef struct
{
  ChbRoster *roster;
  ChbRosterRow row;
  json_object *data;
  GArray *items; /* of ChbFoundryItem */
} ChbFoundryActor;

#define CHB_FOREACH_ITEM(item, actor, type)                                                                  \
  for (const ChbFoundryItem *item = chb_foundry_next_item ((actor), NULL, (type)); item;                     \
       item = chb_foundry_next_item ((actor), item, (type)))

const ChbFoundryItem *chb_foundry_next_item (const ChbFoundryActor *self, const ChbFoundryItem *after,
                                             const char *type);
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

/* Attributes and skills. */
void chb_foundry_convert_figures (ChbFoundryActor *self);
/* Armour, weapons and coins. */
void chb_foundry_convert_gear (ChbFoundryActor *self);
void chb_foundry_convert_wounds (ChbFoundryActor *self);
/* The ChbPlace that @words name, or -1. */
int chb_foundry_find_place (const char *words);
