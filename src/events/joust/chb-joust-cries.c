#include <glib/gi18n-lib.h>

#include "events/joust/chb-joust-event.h"
#include "events/joust/rules/chb-joust.h"

const ChbCry chb_joust_cries[] = {
  { CHB_JOUST_UNHORSED, 8, N_ ("{who} is borne from the saddle!") },
  { CHB_JOUST_CRASH, 7, N_ ("The horses crash together!") },
  { CHB_JOUST_STRIKE_SHIELD, 7, N_ ("{who} shatters a lance on the shield of {other}!"),
    CHB_JOUST_LANCE_BROKEN },
  { CHB_JOUST_STRIKE, 7, N_ ("{who} shatters a lance on the {0:place} of {other}!"), CHB_JOUST_LANCE_BROKEN },
  { CHB_JOUST_STRIKE_SHIELD, 7, N_ ("{who} strikes full on the shield of {other}!") },
  { CHB_JOUST_STRIKE, 7, N_ ("{who} strikes {other} on the {0:place}!") },
  { CHB_JOUST_KNEES, 5, N_ ("Both lances go wide, and the riders clash knee to knee!") },
  { CHB_JOUST_DISMOUNT, 6, N_ ("They will settle it on foot!") },
  { CHB_JOUST_SHIELD_BROKEN, 5, N_ ("The shield of {who} is split!") },
  { CHB_JOUST_SEATED, 4, N_ ("{who} reels, but keeps the saddle.") },
  { CHB_JOUST_LANCE_DROPPED, 3, N_ ("{who} lets the lance fall.") },
  { CHB_FOOT_DOWN, 8, N_ ("{who} is down!") },
  { CHB_FOOT_MARSHALS, 8 },
  { CHB_JOUST_TALLY, 8 },
  { CHB_FOOT_TALLY, 8 },
  { CHB_FOOT_RISES, 2, N_ ("{who} is up again.") },
  { CHB_FOOT_STRIKE, 5, N_ ("{who} smites {other} on the {0:place}!") },
  { CHB_FOOT_FUMBLED, 4, N_ ("The weapon flies from the hand of {who}!") },
  { CHB_JOUST_REMOUNTS, 2 },
  { CHB_FOOT_RISES, 2 },
  { CHB_FOOT_RECOVERS, 2, N_ ("{who} snatches up the weapon.") },
  { CHB_CODE_MISS, 1, N_ ("They trade blows, and none lands."), CHB_FOOT_ATTACK },
  { CHB_CODE_MISS, 2, N_ ("They thunder past, and neither lance finds its mark.") },
  { 0 },
};
