/* Who bears which arms. A commoner is granted a coat like anyone, and bears it once he is knighted. */
#pragma once

#include "model/records/chb-entry.h"
#include "play/chb-viewer.h"
#include "rules/heraldry/chb-arms.h"

/* As chb-arms.h reads them, and interned. Where a file has none for him, or none that can be read, the seed
 * and his id give him a coat. */
const char *chb_heraldry_of (const ChbKnight *person);

/* Within an open change: gives the newest person a coat that nobody else has. */
void chb_heraldry_grant (ChbKnight *newcomer);
/* A coat by the rule of tincture that nobody has. */
ChbCoat chb_heraldry_devise (const ChbCampaign *campaign, ChbRng *rng);
/* Another knight with those arms, however they are worded; NULL if there is none. */
ChbKnight *chb_heraldry_find_rival (const ChbKnight *person, const char *arms);
/* @arms are a code or a blazon, which is kept even if some of it is not understood. They also become his arms
 * in any tournament that has not closed, and take the place of a picture. */
gboolean chb_heraldry_assume (ChbKnight *person, const char *arms, GError **error);
/* The same, with the code of a picture to draw in their place, or "" for none. Beside a picture, @arms only
 * describe it, and may be empty. */
gboolean chb_heraldry_assume_picture (ChbKnight *person, const char *arms, const char *picture,
                                      GError **error);

typedef enum
{
  CHB_BEARING_NONE,  /* a commoner's */
  CHB_BEARING_BLANK, /* a disguise's plain shield */
  CHB_BEARING_COAT,
} ChbBearingKind;

/* What is seen on someone's shield. */
typedef struct
{
  ChbBearingKind kind;
  const char *arms;    /* interned; "" beside a picture that has no blazon */
  const char *picture; /* the interned code of one that stands for them, or NULL */
} ChbBearing;

ChbBearing chb_viewer_bearing (const ChbViewer *self, const ChbKnight *person);
/* "" for a commoner. */
char *chb_bearing_describe (const ChbBearing *self);
