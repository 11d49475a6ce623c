#include "drawing/chb-picture.h"

double
chb_picture_count_rows (const ChbPicture *self, guint n_men)
{
  return self->rows + self->rows_to_a_man * n_men;
}
