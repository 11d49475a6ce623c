/* A dated fact for the chronicles and the recaps, of a kind that leaves no other record of when it happened.
 */
#pragma once

#include "model/store/chb-campaign.h"

typedef enum
{
  CHB_DEED_HELD,  /* the occasion that is its cause */
  CHB_DEED_TITLE, /* the cause is a bout of the event */
  CHB_DEED_DEATH, /* the cause is a bout, a wound or nothing */
  CHB_DEED_ARRIVAL,
  CHB_DEED_RETIREMENT, /* a lord leaves his following to someone */
  CHB_DEED_RETURN,
  CHB_DEED_INFECTION,
  CHB_DEED_HARM,        /* the attribute, and what it fell to; the cause is a wound or nothing */
  CHB_DEED_MENDING,     /* of the harm that is its cause: the attribute, and what it rose to */
  CHB_DEED_IMPROVEMENT, /* the skill, and what it rose to; while it waits, an awarded roll */
  CHB_DEED_NEW_OWNER,   /* of a horse, from one person to the other; either may be the outside world */
  CHB_DEED_AMENDMENT,   /* of the wound that is its cause: its IP before and after */
  CHB_DEED_REFUSAL,     /* of a player character, for the event whose occasion is its cause */
  CHB_DEED_MONTH,       /* spent on the ChbPastime that is its figure */
  CHB_DEED_AWARD,       /* the GM's, of renown, an amount or a roll in the skill */
  CHB_DEED_RECURRING,   /* a payment falls short or ends: its ChbPayday and its ChbRecurringKind */
  CHB_DEED_INVITATION,  /* this and the next three are happenings: see chb-happenings.h */
  CHB_DEED_DEMAND,
  CHB_DEED_CHALLENGE,
  CHB_DEED_OFFER,
  CHB_DEED_ESTATE,      /* a dead man's goes to someone, or out of the realm */
  CHB_DEED_SUCCESSION,  /* to the fief, from its last holder */
  CHB_DEED_REVERSION,   /* of the subject's fief, to his liege */
  CHB_DEED_HEADSHIP,    /* of the house, from its last head */
  CHB_DEED_EXTINCTION,  /* of the house, with the subject */
  CHB_DEED_WRITE_OFF,   /* of an amount that the subject owed to someone */
  CHB_DEED_KNIGHTING,   /* from the knight whom he served */
  CHB_DEED_HOUSEHOLD,   /* a place in the King's */
  CHB_DEED_GRANT,       /* of the fief, from a lord */
  CHB_DEED_DECLINED,    /* either of the last two */
  CHB_DEED_AGEING,      /* the attribute, and what it fell to */
  CHB_DEED_DEATHBED,    /* it only ever waits */
  CHB_DEED_BIRTH_DATE,  /* one was given to him */
  CHB_DEED_APPOINTMENT, /* to a post at court */
  /* The cause of these is a debt or a ransom that the subject owes to someone. */
  CHB_DEED_NEW_TERMS,    /* for the amount */
  CHB_DEED_HAGGLING,     /* the amount is the ransom that came of it */
  CHB_DEED_FORGIVENESS,  /* of the amount */
  CHB_DEED_SERVICE,      /* the days, and the amount that they worked off */
  CHB_DEED_ARREARS,      /* the amount was paid for a player character, to stop a default */
  CHB_DEED_FORECLOSURE,  /* on a pledge that is worth the amount */
  CHB_DEED_SURETY,       /* the amount is paid, from the surety */
  CHB_DEED_DENUNCIATION, /* for the amount; the figure is the renown that it cost */
  CHB_DEED_RELENTING,
  CHB_N_DEED_KINDS
} ChbDeedKind;

/* The figures of a death from age or sickness, and of a succession by one who is not yet a knight. */
#define CHB_DIED_IN_BED 1
#define CHB_SUCCEEDED_UNKNIGHTED 1

CHB_DECLARE_RECORD (ChbDeed, chb_deed, DEED)

struct _ChbDeed
{
  ChbRecord record;

  ChbDate date;
  ChbDeedKind what;
  ChbId subject; /* a person or a horse */
  ChbId cause;
  ChbId from, to;
  ChbId fief, house;
  ChbMoney amount;
  /* It has not happened yet, and waits for the GM or for a roll. A death has, and it is the estate that
   * waits. Such a deed is open. */
  gboolean waits;
  int figure, value;
  int renown;         /* that the subject gained by it */
  const char *reason; /* the GM's words, which the players may read */
  const char *skill;  /* the key of an improved skill; if it is empty, the figure is a ChbSkill */
  guint refusals;     /* a bit for each ChbRefusal */
};

/* Dated today, within an open change. @subject and @cause may be NULL. */
ChbDeed *chb_deed_add (ChbCampaign *campaign, ChbDeedKind what, gconstpointer subject, gconstpointer cause);
void chb_deed_set_figures (ChbDeed *self, int figure, int value);
/* The same, for one that waits; and a copy of such a one, which has happened today. */
ChbDeed *chb_deed_propose (ChbDeedKind what, gconstpointer subject, gconstpointer from);
ChbDeed *chb_deed_fulfil (const ChbDeed *proposal);

/* FALSE while it waits to happen. */
gboolean chb_deed_has_happened (const ChbDeed *self);
gboolean chb_deed_is_death_in_bed (const ChbDeed *self);
gboolean chb_deed_is_of_a_debt (const ChbDeed *self);
/* A foreclosure, a call on a surety or a denunciation. */
gboolean chb_deed_is_of_a_default (const ChbDeed *self);
/* The latest of that kind whose subject he is, whether or not it waits; NULL if there is none. */
ChbDeed *chb_deed_latest (gconstpointer subject, ChbDeedKind what);
