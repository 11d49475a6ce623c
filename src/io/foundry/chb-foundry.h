/* HârnMaster 3 actors from Foundry VTT. That edition differs from ours, so each part of the conversion says
 * what it did. */
#pragma once

#include "io/chb-json.h"
#include "io/import/chb-roster-private.h"
#include "model/records/chb-injury.h"

#define CHB_FOUNDRY_HIGHEST_FIGURE 30 /* of quality, impact or protection */
/* Foundry gives a weapon's class as what it adds to the EML. */
#define CHB_FOUNDRY_POINTS_TO_A_CLASS 5
/* The member of "flags" that marks an actor which an export made. */
#define CHB_FOUNDRY_FLAGS "chelebin"

typedef struct
{
  const char *type;
  char *name;           /* clean, and within a line's limit */
  char *words;          /* the name in lower case, with a space around each word */
  json_object *data;    /* may be NULL */
  int mastery;          /* of a skill; 0 if it is not opened */
  const char *skill;    /* its key, once it has been converted */
  const char *wound_id; /* of an injury, once it has been converted; NULL if it has healed */
  json_object *document;
} ChbFoundryItem;

/* One actor on its way to a row. */
typedef struct
{
  ChbRoster *roster;
  ChbRosterRow row;
  json_object *data;
  GArray *items;                /* of ChbFoundryItem */
  const ChbFoundryItem *shield; /* from chb_foundry_shield() */
  ChbFoundryItem
      *skills[CHB_N_SKILLS]; /* where each stands in Foundry; NULL if a sibling or nothing gave it */
  json_object *assumed;      /* what an export made up for a new actor; may be NULL */
} ChbFoundryActor;

#define CHB_FOREACH_ITEM(item, actor, type)                                                                  \
  for (ChbFoundryItem *item = chb_foundry_next_item ((actor), NULL, (type)); item;                           \
       item = chb_foundry_next_item ((actor), item, (type)))

/* The members for each ChbAspect. */
extern const char *const chb_foundry_aspects[CHB_N_ASPECTS];

/* @file_id is the id in the file's name, if the document is all that the file holds; or NULL. */
void chb_foundry_read_document (ChbRoster *self, const char *file, int line, json_object *document,
                                const char *file_id);
/* Or else notes it, if the roster only lists actors. @place is where the GM will know it from. */
gboolean chb_foundry_is_chosen (ChbRoster *roster, json_object *document, const char *id, const char *place);

/* Given its roster and its row's name, gathers its items. */
void chb_foundry_actor_begin (ChbFoundryActor *self, json_object *document);
/* Hands the row to the roster. */
void chb_foundry_actor_end (ChbFoundryActor *self);

/* Under "data" until Foundry 10. */
json_object *chb_foundry_data_of (json_object *document);
void chb_foundry_set_text (json_object *object, const char *member, const char *text);
void chb_foundry_set_number (json_object *object, const char *member, double number);
/* Returns the new, empty object. */
json_object *chb_foundry_set_object (json_object *object, const char *member);

/* Empty if it is too large to keep. */
char *chb_foundry_source_pack (json_object *document);
/* NULL if it is empty or cannot be read. */
json_object *chb_foundry_source_unpack (const char *source);
/* The members that hold the documents within one at a @level such as "actors.items". */
const char *const *chb_foundry_embedded (const char *level);
/* Gives the actor and all within it the "_key" that Foundry's packer needs, or takes them away. */
void chb_foundry_set_keys (json_object *document, gboolean has_keys);

ChbFoundryItem *chb_foundry_next_item (const ChbFoundryActor *self, const ChbFoundryItem *after,
                                       const char *type);
/* Without a catalogue number or "(Copy)": "[12] Odo (Copy)" gives "Odo". */
char *chb_foundry_clean_name (const char *name);
/* "Plate 3/4 Helm" gives " plate 3 4 helm ". */
char *chb_foundry_words (const char *name);
/* "upper-arm" gives "Upper Arm". */
char *chb_foundry_name_for (const char *key);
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
gboolean chb_foundry_is_coin (const ChbFoundryItem *item);

void chb_foundry_convert_wounds (ChbFoundryActor *self);
ChbSeverity chb_foundry_severity (int level);
/* "Left Forearm Slash" and "Aspect: Edged", which are read back as the same place and aspect. */
char *chb_foundry_wound_name (const ChbInjury *injury);
char *chb_foundry_wound_notes (const ChbInjury *injury);
/* The ChbPlace that @words name, or -1. */
int chb_foundry_find_place (const char *words);
