/* A pack of 52 playing cards and two jokers. A card is its suit * 13 + its pips − 1, or one of the jokers. */
#pragma once

#include "rules/contest/chb-dice.h"
#include "rules/contest/chb-phrases.h"

#define CHB_SUIT_CARDS 13
#define CHB_CARD(pips, suit) ((suit) *CHB_SUIT_CARDS + (pips) -1)

enum
{
  CHB_CLUBS,
  CHB_SPADES,
  CHB_DIAMONDS,
  CHB_HEARTS,
  CHB_N_SUITS
};

enum
{
  CHB_BLACK_JOKER = CHB_N_SUITS * CHB_SUIT_CARDS,
  CHB_RED_JOKER,
  CHB_N_CARDS
};

/* All zeros is a whole pack. The jokers never leave it. */
typedef struct
{
  int discards[CHB_N_SUITS]; /* a bit for each card, from the ace */
} ChbPack;

/* "7c", "10h", "ks", "ad"; "rj" and "bj" for the jokers. */
extern const ChbNotation chb_card_notation;

gboolean chb_card_is_red (int card);
/* An ace has 1, a king 13, and a joker none. */
int chb_card_pips (int card);
/* "Seven of clubs" */
char *chb_card_describe (int card);

/* Leaves the card in the pack. The table may name any card, since a real pack is shuffled apart from this. */
int chb_pack_draw (const ChbPack *self, ChbDice *dice, ChbSide who, int code, const ChbFigures *figures);
void chb_pack_discard (ChbPack *self, int card);
