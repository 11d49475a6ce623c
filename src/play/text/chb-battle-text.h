/* Battles in words. */
#pragma once

#include "model/records/chb-entrant.h"
#include "model/records/chb-ransom.h"
#include "play/chb-viewer.h"
#include "rules/contest/chb-line.h"
#include "rules/contest/chb-phrases.h"

/* What a finished battle brought one knight, read off the ledgers. */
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
/* The same after the battle's title and result, for his chronicle. */
char *chb_battle_describe_part (const ChbViewer *viewer, const ChbEntrant *entrant);

/* Whether a line belongs in an account, which has no rolls and no sums. */
gboolean chb_battle_line_is_told (const ChbPhrase *phrases, const ChbLine *line);
