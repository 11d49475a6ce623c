#include "events/chase/rules/chb-cards.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

/* A key is what is typed. */
static const ChbTerm ranks[] = {
  { "a", N_ ("Ace") },  { "2", N_ ("Two") },  { "3", N_ ("Three") }, { "4", N_ ("Four") },
  { "5", N_ ("Five") }, { "6", N_ ("Six") },  { "7", N_ ("Seven") }, { "8", N_ ("Eight") },
  { "9", N_ ("Nine") }, { "10", N_ ("Ten") }, { "j", N_ ("Jack") },  { "q", N_ ("Queen") },
  { "k", N_ ("King") }, { NULL, NULL },
};

static const ChbTerm suits[] = {
  { "c", N_ ("%s of clubs") },
  { "s", N_ ("%s of spades") },
  { "d", N_ ("%s of diamonds") },
  { "h", N_ ("%s of hearts") },
  { NULL, NULL },
};

static const ChbTerm jokers[] = {
  { "bj", N_ ("Black joker") },
  { "rj", N_ ("Red joker") },
  { NULL, NULL },
};

static gboolean
read_card (const char *text, int *card, GError **error)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  int joker = chb_terms_find (jokers, word), suit = -1, rank = -1;

  /* A ruling offers the card under its full name. */
  for (*card = 0; *card < CHB_N_CARDS; (*card)++)
    {
      g_autofree char *name = chb_card_describe (*card);

      if (g_ascii_strcasecmp (name, word) == 0)
        return TRUE;
    }
  if (*word)
    {
      suit = chb_terms_find (suits, word + strlen (word) - 1);
      word[strlen (word) - 1] = '\0';
      rank = g_str_equal (g_strchomp (word), "1") ? 0 : chb_terms_find (ranks, word);
    }
  if (joker < 0 && (suit < 0 || rank < 0))
    return chb_invalid (
        error,
        _ ("“%s” is not a card. Type A, 2 to 10, J, Q or K and then C, D, H or S. The jokers are RJ and BJ."),
        text);
  *card = joker >= 0 ? CHB_BLACK_JOKER + joker : CHB_CARD (rank + 1, suit);
  return TRUE;
}

const ChbNotation chb_card_notation = { N_ ("Type it, as 7C; Enter alone draws"), read_card,
                                        chb_card_describe };

static gboolean
holds (const ChbPack *self, int card)
{
  return card >= CHB_BLACK_JOKER
         || !((guint) self->discards[card / CHB_SUIT_CARDS] & CHB_BIT (card % CHB_SUIT_CARDS));
}

gboolean
chb_card_is_red (int card)
{
  return card >= CHB_CARD (1, CHB_DIAMONDS) && card != CHB_BLACK_JOKER;
}

int
chb_card_pips (int card)
{
  return card >= CHB_BLACK_JOKER ? 0 : card % CHB_SUIT_CARDS + 1;
}

char *
chb_card_describe (int card)
{
  if (card < 0 || card >= CHB_BLACK_JOKER)
    return g_strdup (chb_terms_label (jokers, card - CHB_BLACK_JOKER));
  return g_strdup_printf (chb_terms_label (suits, card / CHB_SUIT_CARDS),
                          chb_terms_label (ranks, card % CHB_SUIT_CARDS));
}

int
chb_pack_draw (const ChbPack *self, ChbDice *dice, ChbSide who, int code, const ChbFigures *figures)
{
  int cards[CHB_N_CARDS], count = 0;

  for (int card = 0; card < CHB_N_CARDS; card++)
    if (holds (self, card))
      cards[count++] = card;
  return chb_dice_ask_number (dice, who, code, CHB_N_CARDS - 1, cards[chb_dice_roll_unseen (dice, count) - 1],
                              figures);
}

void
chb_pack_discard (ChbPack *self, int card)
{
  self->discards[card / CHB_SUIT_CARDS] |= (int) CHB_BIT (card % CHB_SUIT_CARDS);
}
