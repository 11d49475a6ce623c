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
  CHB_DEED_RETIREMENT,
  CHB_DEED_RETURN,
  CHB_DEED_INFECTION,
  CHB_DEED_HARM,        /* the attribute, and what it fell to */
  CHB_DEED_IMPROVEMENT, /* the skill, and what it rose to */
  CHB_DEED_NEW_OWNER,   /* of a horse, from one person to the other; either may be the outside world */
  CHB_DEED_AMENDMENT,   /* of the wound that is its cause: its IP before and after */
  CHB_DEED_REFUSAL,     /* of a player character, for the event whose occasion is its cause */
  CHB_N_DEED_KINDS
} ChbDeedKind;

CHB_DECLARE_RECORD (ChbDeed, chb_deed, DEED)

struct _ChbDeed
{
  ChbRecord record;

  ChbDate date;
  ChbDeedKind what;
  ChbId subject; /* a person or a horse */
  ChbId cause;
  ChbId from, to;
  int figure, value;
  const char *skill; /* the key of an improved skill; if it is empty, the figure is a ChbSkill */
  guint refusals;    /* a bit for each ChbRefusal */
};

/* Dated today, within an open change. @subject and @cause may be NULL. */
ChbDeed *chb_deed_add (ChbCampaign *campaign, ChbDeedKind what, gconstpointer subject, gconstpointer cause);
void chb_deed_set_figures (ChbDeed *self, int figure, int value);
