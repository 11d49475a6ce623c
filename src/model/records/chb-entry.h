/* A person's place in a tournament. It keeps the rank, the alias and the arms under which it was made. */
#pragma once

#include "model/records/chb-knight.h"
#include "model/records/chb-tournament.h"

/* Transcripts store these as bits: add new ones at the end. */
typedef enum
{
  CHB_REFUSAL_GONE,
  CHB_REFUSAL_COMMONER,
  CHB_REFUSAL_OUTLAW,
  CHB_REFUSAL_EXCOMMUNICATED,
  CHB_REFUSAL_OATH_BREAKER,
  CHB_REFUSAL_BARRED,
  CHB_REFUSAL_UNFIT,
  CHB_REFUSAL_FEE,
  CHB_REFUSAL_PROOF,
  CHB_REFUSAL_HORSE,
  CHB_REFUSAL_ARMOUR,
  CHB_REFUSAL_LANCES,
  CHB_REFUSAL_SOLID_LANCE,
  CHB_REFUSAL_BLUNTED_SWORD,
  CHB_REFUSAL_WEAPON,
  CHB_REFUSAL_SURCOAT,
  CHB_REFUSAL_SHIELD,
  CHB_REFUSAL_NOT_GENTLE,
  CHB_REFUSAL_NO_LANCE,
  CHB_REFUSAL_ONLOOKER,
  CHB_REFUSAL_DENOUNCED,
} ChbRefusal;

#define CHB_NEVER_WAIVED                                                                                     \
  (CHB_BIT (CHB_REFUSAL_GONE) | CHB_BIT (CHB_REFUSAL_ONLOOKER) | CHB_BIT (CHB_REFUSAL_COMMONER))

typedef enum
{
  CHB_LODGING_NONE,
  CHB_LODGING_CAER,
  CHB_LODGING_KALD_AND_CASTLE,
  CHB_LODGING_STANDING_BEAR,
  CHB_LODGING_PAVILION,
  CHB_N_LODGINGS
} ChbLodging;

extern const ChbTerm chb_refusals[], chb_lodgings[];

CHB_DECLARE_RECORD (ChbEntry, chb_entry, ENTRY)

struct _ChbEntry
{
  ChbRecord record;

  ChbId person;
  gboolean admitted;   /* until then it only holds waivers */
  gboolean struck_off; /* the GM has taken him off an event, so he is entered in no more unasked */
  gboolean asked;      /* his player has said which events he enters */
  ChbRank rank;
  gboolean as_landless; /* he was in disguise, and paid as he seemed */
  const char *alias;
  const char *arms;
  ChbMoney fee;
  guint waived; /* a bit for each ChbRefusal */
  ChbLodging lodging;
  const char *favour; /* the lady whose favour he wears */
  ChbId lady;         /* the same, if she is a person of the campaign: see chb_entry_lady() */
};

/* NULL if he has none. */
ChbEntry *chb_entry_find (const ChbTournament *tournament, const ChbKnight *person);
/* NULL if the GM has typed another name for her, or he wears no favour. */
ChbKnight *chb_entry_lady (const ChbEntry *self);
/* What the players know him by in that tournament. */
const char *chb_entry_public_name (const ChbTournament *tournament, const ChbKnight *person);
guint chb_entry_waivers (const ChbTournament *tournament, const ChbKnight *person);
