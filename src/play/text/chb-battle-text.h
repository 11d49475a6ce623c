/* Battles in words.
 *
 * Their phrases have three more forms, for figures that are kept in half points: {1:halves} is "8½",
 * {1:bonus} is "+8½", and {1:total} adds up that figure and all that follow it. */
#pragma once

#include "campaign/chb-news.h"
#include "model/records/chb-entrant.h"
#include "rules/contest/chb-line.h"
#include "rules/contest/chb-phrases.h"

/* What a finished foray brought one knight, read off the ledgers. */
typedef struct
{
  gboolean slain, lost_horse;
  const ChbKnight *captor;
  int wounds, points;
  int prisoners, renown;
} ChbFortune;

ChbFortune chb_battle_fortune (const ChbEntrant *entrant);
/* "3 wounds, 21 IP · horse killed · renown +4". It names nobody. */
char *chb_battle_describe_fortune (const ChbEntrant *entrant);
/* The same after the foray's title and result, for his chronicle. */
char *chb_battle_describe_part (const ChbEntrant *entrant);
/* Its result, and the fortunes of the notable. */
void chb_tell_of_battle (GArray *news, const ChbListener *listener, const ChbEvent *battle);

/* Whether a line belongs in an account, which has no rolls and no sums. */
gboolean chb_battle_line_is_told (const ChbPhrase *phrases, const ChbLine *line);

/* "−1½". With @is_signed, "+1½" too. */
char *chb_describe_halves (int halves, gboolean is_signed);
/* NULL unless @form is one of those above, or one of the foray's system. */
char *chb_battle_describe_figure (const ChbEvent *battle, const ChbFigures *figures, int index,
                                  const char *form);
