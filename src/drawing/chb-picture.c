#include "drawing/chb-picture.h"

#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/money/chb-captures.h"

void
chb_picture_input_name_pair (ChbPictureInput *self, const ChbViewer *viewer, const ChbBout *bout)
{
  if (!self->question || !chb_bout_is_between_teams (bout)
      || !chb_phrase_for_code (chb_bout_rules (bout)->phrases, self->question->code)->personal)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (self->pair); i++)
    {
      const ChbEntrant *entrant = chb_entrant_at (chb_parent (bout), self->question->figures.n[i]);
      const ChbKnight *man = entrant ? chb_entrant_person (entrant) : NULL;

      if (man)
        self->pair[i] =
            (ChbPictureMan){ chb_viewer_styled_name (viewer, man), chb_viewer_bearing (viewer, man),
                             chb_ransom_by_the_scale (man), chb_entrant_side (entrant) };
    }
}
