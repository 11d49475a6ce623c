#include "drawing/chb-picture.h"

const ChbPicture *
chb_picture_find (const char *event)
{
  static const ChbPicture *const pictures[] = { &chb_target_picture,      &chb_throws_picture,
                                                &chb_mat_picture,         &chb_heroes_picture,
                                                &chb_contingents_picture, &chb_chainmail_picture,
                                                &chb_chase_picture };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (g_str_equal (pictures[i]->event, event))
      return pictures[i];
  return NULL;
}

double
chb_picture_count_rows (const ChbPicture *self, guint n_men)
{
  return self->rows + self->rows_to_a_man * n_men;
}
