/* One melee, volley or morale test by the Chainmail charts, for a GM whose figures are on a real table. It
 * needs no battle, and changes nothing in the campaign. */
#pragma once

#include "base/chb-rng.h"
#include "events/chainmail/rules/chb-chainmail-charts.h"
#include "rules/chb-game.h"

/* What the GM says. Dice are as he typed them: where there are none, the program rolls. */
typedef struct
{
  struct
  {
    int troop, men;
    const char *dice;
    int figures; /* in the whole unit */
  } sides[CHB_N_SIDES];
  int flanked; /* 0, or a ChbSide + 1 */
  const char *post_melee_die;

  int weapon; /* a ChbMissile - 1 */
  int shooters, inches;
  int armour; /* its class - 1 */
  int mount;  /* none, a horse or a barded one */
  gboolean is_indirect;
  const char *shots;

  int quality, figures, lost;
  gboolean was_tested;
  const char *roll;
} ChbRefereeCase;

typedef struct
{
  const char *key, *title;
  const ChbField *fields;     /* of a ChbRefereeCase */
  const ChbField *post_melee; /* or NULL: more of them, for when that rule is on */
  /* Appends its lines. Without an @rng it says only which dice are needed. */
  gboolean (*resolve) (const ChbRefereeCase *self, const ChbChainmailTables *charts, ChbRng *rng,
                       GString *out, GError **error);
} ChbRefereeCall;

extern const ChbRefereeCall chb_referee_melee, chb_referee_volley, chb_referee_morale;
