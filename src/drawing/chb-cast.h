/* How the people in a picture that moves look to one viewer. */
#pragma once

#include "model/records/chb-bout.h"
#include "play/people/chb-heraldry.h"

typedef struct _ChbCast ChbCast;

struct _ChbCast
{
  ChbBearing bearing[CHB_N_SIDES];
};

ChbCast *chb_cast_new (const ChbViewer *viewer, const ChbBout *bout);
void chb_cast_free (ChbCast *self);
