/* One pairing of an event, or one contestant's go in it. Once it has ended it is a fact, which no later
 * change to the rules touches. */
#pragma once

#include "model/records/chb-event.h"
#include "model/records/chb-knight.h"

#define CHB_MAX_SCORE 9999

CHB_DECLARE_RECORD (ChbBout, chb_bout, BOUT)

struct _ChbBout
{
  ChbRecord record;

  int round, slot;
  int attempt; /* raised when it is played again, for other dice */
  ChbId side[CHB_N_SIDES];
  ChbEnding ending;
  ChbId winner; /* 0 if both are out, and in a draw */
  int score;    /* of a bout for one, which has side A only, or of a battle or a chase */
  ChbDate date;
  int night; /* the game nights that had ended before it did */
  ChbId mount[CHB_N_SIDES];
  ChbId debt;      /* what the loser of a duel could not pay of its stake */
  gboolean voided; /* a result that was set aside; another bout holds its slot */
  gboolean ruled;  /* the GM gave the result */
  guint asked;     /* while it is being played: a bit for each side that rolls at the table */
  const char *transcript;
};

/* NULL for an empty side. */
ChbKnight *chb_bout_person (const ChbBout *self, ChbSide side);
ChbKnight *chb_bout_winner (const ChbBout *self);
ChbKnight *chb_bout_loser (const ChbBout *self);
gboolean chb_bout_has_ended (const ChbBout *self);
/* Begun at the table, and not yet accepted. */
gboolean chb_bout_is_under_way (const ChbBout *self);

/* Either of those. */
gboolean chb_bout_has_begun (const ChbBout *self);
/* Fought to its end, and not set aside. */
gboolean chb_bout_was_fought (const ChbBout *self);

/* Of an event's live bouts; NULL if there is none. */
ChbBout *chb_bouts_first_open (const ChbEvent *event);
ChbBout *chb_bouts_last (const ChbEvent *event);
/* The first and the furthest that a person stands in. */
ChbBout *chb_bouts_first_of (const ChbEvent *event, const ChbKnight *person);
ChbBout *chb_bouts_latest_of (const ChbEvent *event, const ChbKnight *person);
