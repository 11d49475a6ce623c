/* Where the contingents are, and what they hold. */
#include "events/contingents/rules/chb-contingents-private.h"

#define PACKING (CHB_STANDS_OF_A_KIND + 1)

int
chb_ground_count_stands (const ChbGround *self, int contingent)
{
  int count = 0;

  CHB_FOREACH_STAND_KIND (kind)
    count += self->stands[contingent][kind];
  return count;
}

int
chb_ground_points (const ChbGround *self, int contingent, const ChbTables *tables)
{
  int points = 0;

  CHB_FOREACH_STAND_KIND (kind)
    points += self->stands[contingent][kind] * tables->contingents.points[kind];
  return points;
}

int
chb_ground_side_points (const ChbGround *self, ChbSide side, const ChbTables *tables)
{
  int points = 0;

  CHB_FOREACH_CONTINGENT (contingent, side)
    points += chb_ground_points (self, contingent, tables);
  return points;
}

int
chb_ground_at (const ChbGround *self, int column, int row)
{
  for (int contingent = 0; contingent < CHB_N_CONTINGENTS; contingent++)
    if (self->column[contingent] == column && self->row[contingent] == row
        && chb_ground_count_stands (self, contingent) > 0)
      return contingent;
  return -1;
}

gboolean
chb_ground_is_free (const ChbGround *self, int column, int row)
{
  return (guint) column < CHB_GROUND_COLUMNS && (guint) row < CHB_GROUND_ROWS
         && chb_ground_at (self, column, row) < 0;
}

void
chb_ground_march (const ChbGround *self, int contingent, ChbMarch march, int *column, int *row)
{
  static const int across[CHB_N_MARCHES] = { [CHB_MARCH_UP] = -1, [CHB_MARCH_DOWN] = 1 };
  static const int ahead[CHB_N_MARCHES] = { [CHB_MARCH_FORWARD] = 1, [CHB_MARCH_BACK] = -1 };

  *column = self->column[contingent] + across[march];
  *row = self->row[contingent] + (chb_contingent_side (contingent) == CHB_SIDE_A ? 1 : -1) * ahead[march];
}

int
chb_ground_distance (const ChbGround *self, int contingent, int other)
{
  return ABS (self->column[contingent] - self->column[other])
         + ABS (self->row[contingent] - self->row[other]);
}

guint
chb_ground_enemies_within (const ChbGround *self, int contingent, int reach)
{
  guint enemies = 0;

  CHB_FOREACH_CONTINGENT (enemy, chb_other (chb_contingent_side (contingent)))
    if (chb_ground_count_stands (self, enemy) > 0 && chb_ground_distance (self, contingent, enemy) <= reach)
      enemies |= CHB_BIT (enemy);
  return enemies;
}

int
chb_ground_leader (const ChbGround *self, int contingent, ChbStandKind kind, int nth)
{
  for (int leader = 0; leader < self->n_leaders; leader++)
    if (self->state[leader] == CHB_LEADER_LEADING && self->contingent[leader] == contingent
        && self->kind[leader] == (int) kind && nth-- == 0)
      return leader;
  return CHB_NO_LEADER;
}

int
chb_ground_count_leaders (const ChbGround *self, int contingent, ChbStandKind kind)
{
  int count = 0;

  while (count < self->stands[contingent][kind]
         && chb_ground_leader (self, contingent, kind, count) != CHB_NO_LEADER)
    count++;
  return count;
}

int
chb_stands_pack (const int stands[CHB_N_STAND_KINDS])
{
  int packed = 0;

  for (int kind = CHB_N_STAND_KINDS - 1; kind >= 0; kind--)
    packed = packed * PACKING + stands[kind];
  return packed;
}

void
chb_stands_unpack (int packed, int stands[CHB_N_STAND_KINDS])
{
  CHB_FOREACH_STAND_KIND (kind)
    {
      stands[kind] = MAX (0, packed) % PACKING;
      packed /= PACKING;
    }
}

CHB_NAME_FIGURES (ContingentNote, contingent, column, row, casualties, stands);
CHB_NAME_FIGURES (LeaderNote, leader, contingent, kind, state, traits);

static void
read_contingent (ChbGround *self, ContingentNote note)
{
  if ((guint) note.contingent >= CHB_N_CONTINGENTS || (guint) note.column >= CHB_GROUND_COLUMNS
      || (guint) note.row >= CHB_GROUND_ROWS)
    return;
  self->column[note.contingent] = note.column;
  self->row[note.contingent] = note.row;
  self->casualties[note.contingent] = note.casualties;
  chb_stands_unpack (note.stands, self->stands[note.contingent]);
}

static void
read_leader (ChbGround *self, LeaderNote note)
{
  if ((guint) note.leader >= CHB_MAX_LEADERS || (guint) note.contingent >= CHB_N_CONTINGENTS
      || (guint) note.kind > CHB_STAND_MA || (guint) note.state > CHB_LEADER_DEAD)
    return;
  self->n_leaders = MAX (self->n_leaders, note.leader + 1);
  self->contingent[note.leader] = note.contingent;
  self->kind[note.leader] = note.kind;
  self->state[note.leader] = note.state;
  self->traits[note.leader] = note.traits;
}

void
chb_ground_read (ChbGround *self, const GArray *lines, guint n_lines)
{
  *self = (ChbGround){ 0 };
  for (guint i = 0; i < n_lines; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (line->code == CHB_CONTINGENTS_SHOW)
        read_contingent (self, CHB_FIGURES_AS (ContingentNote, line->figures));
      else if (line->code == CHB_CONTINGENTS_SHOW_LEADER)
        read_leader (self, CHB_FIGURES_AS (LeaderNote, line->figures));
    }
}
