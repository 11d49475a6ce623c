/* The terms on which two people fight a duel. */
#pragma once

#include <glib.h>

#include "base/chb-terms.h"

#define CHB_MOST_COURSES 50

typedef enum
{
  CHB_FORM_JOUST,
  CHB_FORM_FOOT,
  CHB_FORM_BOTH,
  CHB_FORM_WRESTLING,
  CHB_N_FORMS
} ChbDuelForm;

typedef enum
{
  CHB_ARMS_OF_PEACE,
  CHB_ARMS_OF_WAR
} ChbDuelArms;

typedef enum
{
  CHB_UNTIL_COURSES,
  CHB_UNTIL_FALL,
  CHB_UNTIL_BLOOD,
  CHB_UNTIL_YIELD,
  CHB_UNTIL_DEATH,
  CHB_N_UNTILS
} ChbDuelEnd;

/* All zeros is a bout of a tournament, which ends by its event's own rules. */
typedef struct
{
  ChbDuelForm form;
  ChbDuelArms arms;
  ChbDuelEnd until;
  int courses; /* on foot and in wrestling, rounds */
} ChbDuelTerms;

extern const ChbTerm chb_duel_forms[], chb_duel_arms[], chb_duel_ends[];

static inline gboolean
chb_terms_are_a_duels (const ChbDuelTerms *self)
{
  return self->courses > 0;
}

static inline gboolean
chb_duel_is_mounted (const ChbDuelTerms *self)
{
  return self->form == CHB_FORM_JOUST || self->form == CHB_FORM_BOTH;
}

/* Otherwise one who is down gets up again. */
static inline gboolean
chb_duel_ends_with_a_fall (const ChbDuelTerms *self)
{
  return self->until <= CHB_UNTIL_FALL;
}
