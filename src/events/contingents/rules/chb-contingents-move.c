/* The active side's movement. */
#include "events/contingents/rules/chb-contingents-private.h"

static gboolean
touches_enemy (const ChbGround *ground, ChbSide side, int column, int row)
{
  CHB_FOREACH_CONTINGENT (enemy, chb_other (side))
    if (chb_ground_count_stands (ground, enemy) > 0
        && ABS (ground->column[enemy] - column) + ABS (ground->row[enemy] - row) == 1)
      return TRUE;
  return FALSE;
}

static guint
legal_marches (const ChbGround *ground, int contingent)
{
  gboolean in_contact = chb_ground_enemies_within (ground, contingent, 1) != 0;
  guint marches = CHB_BIT (CHB_MARCH_STAY);

  for (ChbMarch march = CHB_MARCH_FORWARD; march < CHB_N_MARCHES; march++)
    {
      int column, row;

      chb_ground_march (ground, contingent, march, &column, &row);
      if (chb_ground_is_free (ground, column, row)
          && !(in_contact && touches_enemy (ground, chb_contingent_side (contingent), column, row)))
        marches |= CHB_BIT (march);
    }
  return marches;
}

/* The automatic opponent's step towards the nearest enemy. It tries rows before columns. */
static ChbMarch
closing_march (const ChbGround *ground, int contingent)
{
  guint marches = legal_marches (ground, contingent);
  int distance = 1, nearest;

  while (distance < CHB_GROUND_COLUMNS + CHB_GROUND_ROWS
         && !chb_ground_enemies_within (ground, contingent, distance))
    distance++;
  nearest = g_bit_nth_lsf (chb_ground_enemies_within (ground, contingent, distance), -1);
  for (ChbMarch march = CHB_MARCH_FORWARD; nearest >= 0 && march < CHB_N_MARCHES; march++)
    {
      int column, row;

      chb_ground_march (ground, contingent, march, &column, &row);
      if ((marches & CHB_BIT (march))
          && ABS (ground->column[nearest] - column) + ABS (ground->row[nearest] - row) < distance)
        return march;
    }
  return CHB_MARCH_STAY;
}

static void
take_march (ChbHalfBound *self, int contingent, ChbMarch march)
{
  ChbGround *ground = self->ground;

  if (march == CHB_MARCH_STAY)
    return;
  chb_ground_march (ground, contingent, march, &ground->column[contingent], &ground->row[contingent]);
  self->moved |= CHB_BIT (contingent);
  chb_half_bound_show (self, contingent);
}

static ChbMarch
choose_march (const ChbHalfBound *self, int contingent)
{
  return (ChbMarch) chb_dice_choose (
      self->dice, self->active, CHB_CONTINGENTS_MARCH, legal_marches (self->ground, contingent),
      (int) closing_march (self->ground, contingent), CHB_FIGURES (contingent));
}

/* Under an automatic commander, a player moves the contingent that his knight is in. */
static void
close_in (ChbHalfBound *self, int contingent)
{
  int players[CHB_MAX_LEADERS];
  guint asked = chb_half_bound_hand_over (self, CHB_BIT (contingent), FALSE, players);

  take_march (self, contingent,
              self->dice->n_men > 0 ? choose_march (self, contingent)
                                    : closing_march (self->ground, contingent));
  chb_dice_hand_back (self->dice, asked);
}

static void
tell_of_marches (const ChbHalfBound *self)
{
  guint closed = 0;

  CHB_FOREACH_CONTINGENT (contingent, self->active)
    if ((self->moved & CHB_BIT (contingent)) && chb_ground_enemies_within (self->ground, contingent, 1))
      closed |= CHB_BIT (contingent);
  if (self->moved != closed)
    chb_dice_note (self->dice, self->active, CHB_CONTINGENTS_MOVED,
                   CHB_FIGURES ((int) (self->moved & ~closed)));
  if (closed)
    chb_dice_note (self->dice, self->active, CHB_CONTINGENTS_CONTACT, CHB_FIGURES ((int) closed));
}

/* The commander moves single contingents in any order, and gives the rest one order together. */
void
chb_half_bound_move (ChbHalfBound *self)
{
  const guint for_all = CHB_BIT (CHB_OPTION_ALL_CLOSE) | CHB_BIT (CHB_OPTION_ALL_HOLD);
  const ChbGround *ground = self->ground;
  guint unmoved = 0;
  int order = 0;

  CHB_FOREACH_CONTINGENT (contingent, self->active)
    unmoved |= chb_ground_count_stands (ground, contingent) > 0 ? CHB_BIT (contingent) : 0;
  while (unmoved
         && (order = chb_dice_choose (self->dice, self->active, CHB_CONTINGENTS_ORDERS, unmoved | for_all,
                                      CHB_OPTION_ALL_CLOSE, NULL))
                < CHB_N_CONTINGENTS)
    {
      unmoved &= ~CHB_BIT (order);
      take_march (self, order, choose_march (self, order));
    }
  CHB_FOREACH_CONTINGENT (contingent, self->active)
    if (order == CHB_OPTION_ALL_CLOSE && (unmoved & CHB_BIT (contingent)))
      close_in (self, contingent);
  tell_of_marches (self);
}
