/* Setting a finished bout aside. What hangs on it is the line of bouts that its winner's place led to, or in
 * an event for one the later rounds, and all that they caused. The results that are set aside stay in the
 * record, marked void. */
#pragma once

#include "model/records/chb-bout.h"

typedef enum
{
  CHB_CORRECTION_REPLAY,
  CHB_CORRECTION_AWARD, /* to the other side; the bout's own wounds and broken gear stand */
} ChbCorrection;

typedef enum
{
  CHB_CONSEQUENCE_BOUT,
  CHB_CONSEQUENCE_WOUND,
  CHB_CONSEQUENCE_PURCHASE,
  CHB_CONSEQUENCE_PRIZE,
  CHB_CONSEQUENCE_WAGER,
  CHB_CONSEQUENCE_RANSOM
} ChbConsequenceKind;

typedef struct
{
  ChbConsequenceKind kind;
  char *text;
} ChbConsequence;

gboolean chb_correction_is_possible (const ChbBout *bout, ChbCorrection correction, GError **error);
/* Of ChbConsequence: all that the correction would take back. */
GArray *chb_correction_preview (const ChbBout *bout, ChbCorrection correction);
gboolean chb_correct (ChbBout *bout, ChbCorrection correction, GError **error);
