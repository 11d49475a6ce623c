#include "drawing/chb-cast.h"

ChbCast *
chb_cast_new (const ChbViewer *viewer, const ChbBout *bout)
{
  ChbCast *self = g_new0 (ChbCast, 1);

  CHB_FOREACH_SIDE (side)
    if (chb_bout_person (bout, side))
      self->bearing[side] = chb_viewer_bearing (viewer, chb_bout_person (bout, side));
  return self;
}

void
chb_cast_free (ChbCast *self)
{
  g_free (self);
}
