#include "drawing/chb-shield-layout.h"

#include <math.h>

#include "drawing/chb-shield-shapes.h"
#include "rules/heraldry/chb-blazon-words.h"

#define MOST_ROOMS 8
#define AIR 0.88 /* how much of its share of a row a charge fills */

/* A square place. */
typedef struct
{
  double x, y, size;
} Room;

/* The places of a simple coat's charges: alone, and then around each ordinary and on it. */
static const Room free_rooms[CHB_MOST_FREE_CHARGES][MOST_ROOMS] = {
  { { 50, 53, 76 } },
  { { 27, 50, 42 }, { 73, 50, 42 } },
  { { 27, 28, 39 }, { 73, 28, 39 }, { 50, 82, 42 } },
};

static const Room rooms_around[CHB_N_ORDINARIES][MOST_ROOMS] = {
  [CHB_ORDINARY_FESS] = { { 27, 20, 31 }, { 73, 20, 31 }, { 50, 91, 33 } },
  [CHB_ORDINARY_PALE] = { { 17, 46, 28 }, { 83, 46, 28 } },
  [CHB_ORDINARY_BEND] = { { 75, 24, 34 }, { 30, 83, 28 } },
  [CHB_ORDINARY_CHEVRON] = { { 21, 22, 31 }, { 79, 22, 31 }, { 50, 94, 29 } },
  [CHB_ORDINARY_CROSS] = { { 19, 20, 28 }, { 81, 20, 28 }, { 24, 79, 21 }, { 76, 79, 21 } },
  [CHB_ORDINARY_SALTIRE] = { { 50, 14, 22 }, { 14, 54, 22 }, { 86, 54, 22 }, { 50, 97, 23 } },
  [CHB_ORDINARY_PILE] = { { 19, 67, 25 }, { 81, 67, 25 } },
};

static const Room rooms_on[CHB_N_ORDINARIES][MOST_ROOMS] = {
  [CHB_ORDINARY_CHIEF] = { { 19, 17, 26 }, { 50, 17, 26 }, { 81, 17, 26 } },
  [CHB_ORDINARY_FESS] = { { 20, 55, 25 }, { 50, 55, 25 }, { 80, 55, 25 } },
  [CHB_ORDINARY_PALE] = { { 50, 21, 27 }, { 50, 56, 27 }, { 50, 91, 27 } },
  [CHB_ORDINARY_CHEVRON] = { { 23, 71, 19 }, { 50, 46, 21 }, { 77, 71, 19 } },
  [CHB_ORDINARY_CROSS] = { { 50, 19, 20 }, { 19, 52, 20 }, { 50, 52, 20 }, { 81, 52, 20 }, { 50, 88, 20 } },
  [CHB_ORDINARY_SALTIRE] = { { 22, 24, 18 }, { 78, 24, 18 }, { 50, 54, 21 }, { 25, 81, 18 }, { 75, 81, 18 } },
  [CHB_ORDINARY_PILE] = { { 50, 25, 38 } },
  [CHB_ORDINARY_BORDURE] = { { 8, 8, 12 },
                             { 50, 8, 12 },
                             { 92, 8, 12 },
                             { 8, 48, 12 },
                             { 92, 48, 12 },
                             { 19, 89, 12 },
                             { 81, 89, 12 },
                             { 50, 111, 12 } },
};

static const Room six_around_bend[MOST_ROOMS] = { { 52, 14, 23 }, { 82, 19, 25 }, { 86, 51, 23 },
                                                  { 12, 57, 20 }, { 25, 83, 21 }, { 47, 100, 19 } };
static const Room ten_around_chevron[2][MOST_ROOMS] = {
  { { 11, 11, 17 }, { 33, 11, 17 }, { 67, 11, 17 }, { 89, 11, 17 }, { 14, 36, 17 }, { 86, 36, 17 } },
  { { 50, 77, 14 }, { 36, 93, 14 }, { 64, 93, 14 }, { 50, 107, 14 } },
};
static const Room quarter_rooms[CHB_N_QUARTERS] = {
  { 25, 27, 38 }, { 75, 27, 38 }, { 29, 78, 32 }, { 71, 78, 32 }
};
static const Room corner_rooms[CHB_N_QUARTERS] = {
  { 18, 18, 26 }, { 82, 18, 26 }, { 27, 84, 22 }, { 73, 84, 22 }
};

static GArray *
new_places (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ChbChargePlace));
}

static void
add (GArray *places, ChbChargePlace place)
{
  g_array_append_val (places, place);
}

static int
count_rooms (const Room *rooms)
{
  int count = 0;

  while (count < MOST_ROOMS && rooms[count].size > 0)
    count++;
  return count;
}

static void
add_rooms (GArray *places, const Room *rooms, double scale)
{
  for (int i = 0; i < count_rooms (rooms); i++)
    add (places, (ChbChargePlace){ rooms[i].x, rooms[i].y, rooms[i].size * scale, rooms[i].size * scale });
}

/* Side by side from one point to another, which are the ends of the whole row. */
static void
add_line (GArray *places, int count, ChbOutlinePoint from, ChbOutlinePoint to, ChbChargePlace each)
{
  for (int i = 0; i < count; i++)
    {
      each.x = from.x + (to.x - from.x) * (i + 0.5) / count;
      each.y = from.y + (to.y - from.y) * (i + 0.5) / count;
      add (places, each);
    }
}

/* As wide as the shield is there. */
static void
add_row (GArray *places, int count, double y, double height)
{
  double half = chb_shield_half_width (y + height / 3) - 3, width = 2 * half / MAX (count, 1) * AIR;

  add_line (places, count, (ChbOutlinePoint){ 50 - half, y }, (ChbOutlinePoint){ 50 + half, y },
            (ChbChargePlace){ .width = width, .height = height });
}

/* Charges of one group look best alike, so the roomier give way to the most cramped. */
static void
equalise (GArray *places)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < places->len; i++)
    least = MIN (least, g_array_index (places, ChbChargePlace, i).width);
  for (guint i = 0; i < places->len; i++)
    g_array_index (places, ChbChargePlace, i).width =
        MIN (g_array_index (places, ChbChargePlace, i).width, least * 1.15);
}

/* The usual rows for that many on a shield: 2 and 1; 3, 2 and 1; 4, 3, 2 and 1. Returns how many rows. */
static int
choose_rows (int count, int rows[CHB_MOST_ROWS])
{
  static const int usual[][CHB_MOST_ROWS] = { { 0 },       { 1 },          { 2 },         { 2, 1 },
                                              { 2, 2 },    { 2, 2, 1 },    { 3, 2, 1 },   { 3, 3, 1 },
                                              { 3, 3, 2 }, { 3, 3, 2, 1 }, { 4, 3, 2, 1 } };
  int n_rows = 0, widest = (count + 12) / 6 + 1;

  for (int left = count; left > 0; n_rows++)
    {
      rows[n_rows] = count < (int) G_N_ELEMENTS (usual) ? usual[count][n_rows]
                                                        : MIN (left, widest - MAX (0, n_rows - 2));
      left -= rows[n_rows];
    }
  return n_rows;
}

static void
add_rows (GArray *places, const int *rows, int n_rows, double top, double bottom)
{
  double pitch = (bottom - top) / MAX (n_rows, 1);

  for (int row = 0; row < n_rows; row++)
    add_row (places, rows[row], top + pitch * (row + 0.5), pitch * AIR);
}

static void
add_in_usual_rows (GArray *places, int count, double top, double bottom)
{
  int rows[CHB_MOST_ROWS];
  int n_rows = choose_rows (count, rows);

  add_rows (places, rows, n_rows, top, bottom);
}

static void
add_cluster (GArray *places, int count, Room room)
{
  int rows[CHB_MOST_ROWS];
  int n_rows = choose_rows (count, rows);
  double pitch = count > 1 ? room.size * 1.15 / MAX (n_rows, rows[0]) : room.size;
  double size = count > 1 ? pitch * 0.92 : pitch;

  for (int row = 0; row < n_rows; row++)
    {
      double y = room.y + pitch * (row - (n_rows - 1) / 2.0), half = pitch * rows[row] / 2;

      add_line (places, rows[row], (ChbOutlinePoint){ room.x - half, y },
                (ChbOutlinePoint){ room.x + half, y }, (ChbChargePlace){ .width = size, .height = size });
    }
}

/* The first rooms take any that are left over. */
static void
share_rooms (GArray *places, int count, const Room *rooms)
{
  int n_rooms = count_rooms (rooms);

  for (int i = 0; i < n_rooms; i++)
    add_cluster (places, (count + n_rooms - 1 - i) / n_rooms, rooms[i]);
}

static void
add_column (GArray *places, int count, double x, double top, double bottom, double width)
{
  add_line (places, count, (ChbOutlinePoint){ x, top }, (ChbOutlinePoint){ x, bottom },
            (ChbChargePlace){ .width = width, .height = (bottom - top) / MAX (count, 1) * 0.94 });
}

static void
add_bend (GArray *places, int count, double offset, double width, double air)
{
  double angle = CHB_BEND_DEGREES * G_PI / 180, half = air < 1 ? 57.5 - fabs (offset) / 2 : 66;
  ChbOutlinePoint centre = { 46 - offset * sin (angle), 53 + offset * cos (angle) };

  add_line (places, count, (ChbOutlinePoint){ centre.x - half * cos (angle), centre.y - half * sin (angle) },
            (ChbOutlinePoint){ centre.x + half * cos (angle), centre.y + half * sin (angle) },
            (ChbChargePlace){ .width = width, .height = 2 * half / count * air, .degrees = -41 });
}

static void
add_chevron (GArray *places, int count, double y, double size)
{
  double step = count > 1 ? MIN (72.0 / (count - 1), 44) * (count > 3 ? 0.95 : 0.75) : 0;

  size = count > 1 ? MIN (size, step * 1.2) : size;
  for (int i = 0; i < count; i++)
    {
      double x = (i - (count - 1) / 2.0) * step;

      add (places, (ChbChargePlace){ 50 + x, y + MAX (fabs (x) * 0.98, 2), size, size });
    }
}

/* One in the middle if the count is odd, and the rest along four arms. */
static void
add_four_arms (GArray *places, int count, gboolean is_saltire, double size)
{
  int on_each = (count + 2) / 4, added = count % 2;
  double step = (is_saltire ? 50 : 46) / (on_each + 0.45);

  size = MIN (size, step);
  if (added)
    add (places, (ChbChargePlace){ 50, is_saltire ? 54 : 52, size, size });
  for (int i = 0; added < count; i++, added++)
    {
      int ring = i / 4 + 1;
      double angle = G_PI / 2 * (i % 4) + (is_saltire ? G_PI / 4 : 0), reach = step * ring;

      add (places, (ChbChargePlace){ 50 + reach * sin (angle),
                                     (is_saltire ? 54 : 52) - reach * cos (angle) * 1.07, size, size });
    }
}

static void
add_orle (GArray *places, int count, double inset, double size)
{
  g_autoptr (GArray) ring = chb_layout_orle (count, inset, size);

  for (guint i = 0; i < ring->len; i++)
    g_array_index (ring, ChbChargePlace, i).degrees = 0;
  g_array_append_vals (places, ring->data, ring->len);
}

static gboolean
is_in_field (const ChbChargeGroup *group)
{
  return group->relation != CHB_RELATION_ON && (group->ordinary || group->charge);
}

static gboolean
is_strewn (const ChbChargeGroup *group)
{
  return group->arrangement == CHB_ARRANGED_SEMY || group->ordinary == CHB_ORDINARY_FRETTY;
}

static gboolean
is_rim (const ChbChargeGroup *group)
{
  return group->ordinary == CHB_ORDINARY_BORDURE || group->ordinary == CHB_ORDINARY_ORLE
         || group->ordinary == CHB_ORDINARY_TRESSURE || group->arrangement == CHB_ARRANGED_IN_ORLE;
}

/* Whether it keeps its place at the top of the shield, whatever else is there. */
static gboolean
is_fixed (const ChbChargeGroup *group)
{
  return group->ordinary == CHB_ORDINARY_CHIEF || group->ordinary == CHB_ORDINARY_CANTON
         || group->ordinary == CHB_ORDINARY_QUARTER || group->ordinary == CHB_ORDINARY_LABEL
         || group->ordinary == CHB_ORDINARY_BORDURE || group->ordinary == CHB_ORDINARY_BASE
         || group->manners & (CHB_MANNER_DIFFERENCE | CHB_MANNER_OVERALL) || is_strewn (group);
}

/* What holds the middle of the field, if anything. */
static const ChbChargeGroup *
find_principal (const ChbPanel *panel)
{
  for (const ChbChargeGroup *group = panel->groups; group < panel->groups + panel->n_groups; group++)
    if (is_in_field (group) && !group->relation && !group->positions && !is_fixed (group) && !is_rim (group))
      return group;
  return NULL;
}

/* Whether bars or charges, which otherwise fill the field, must give way to what is in chief or in base. */
static gboolean
gives_way (const ChbChargeGroup *group)
{
  return !group->positions && !is_rim (group)
         && (group->charge || group->ordinary == CHB_ORDINARY_PALE || (group->ordinary && group->count > 1));
}

static void
squeeze (cairo_matrix_t *frame, double across, double top, double bottom)
{
  cairo_matrix_multiply (frame, frame,
                         &(cairo_matrix_t){ across, 0, 0, (bottom - top) / 120, 50 * (1 - across), top });
}

cairo_matrix_t
chb_layout_frame (const ChbPanel *panel, const ChbChargeGroup *group)
{
  const ChbChargeGroup *end = panel->groups + panel->n_groups, *member = group;
  cairo_matrix_t frame = { 1, 0, 0, 1, 0, 0 };
  gboolean top = FALSE, foot = FALSE, beset = FALSE, has_chief = FALSE;
  double inset = 1;

  while (group->relation)
    group = &panel->groups[group->host];
  if (group->manners & CHB_MANNER_OVERALL && group->charge == chb_blazon_look_up ("escutcheon").value)
    squeeze (&frame, 0.68, 19, 101);
  if (is_fixed (group))
    return frame;
  for (const ChbChargeGroup *other = panel->groups; other < end; other++)
    {
      if (other == group || !is_in_field (other) || other->manners & CHB_MANNER_DIFFERENCE)
        continue;
      has_chief |= other->ordinary == CHB_ORDINARY_CHIEF;
      top |= !other->relation && other->positions & CHB_AT_CHIEF;
      foot |= (!other->relation && other->positions & CHB_AT_BASE) || other->ordinary == CHB_ORDINARY_BASE;
      beset |=
          other->relation == CHB_RELATION_AROUND && &panel->groups[other->host] == group && other->charge;
      if (other->ordinary == CHB_ORDINARY_BORDURE)
        inset = MIN (inset, is_rim (group) ? 0.78 : 0.74);
      else if (is_rim (other) && !is_rim (group) && (!group->ordinary || other->ordinary))
        inset = MIN (inset, other->ordinary == CHB_ORDINARY_TRESSURE ? 0.72 : 0.56);
    }
  if (beset && group->charge && group->count == 1 && inset > 0.6
      && (member == group || member->relation == CHB_RELATION_ON))
    squeeze (&frame, 0.7, 16, 102);
  if ((top || foot) && gives_way (group))
    squeeze (&frame, group->charge ? 0.8 : 1, top ? 26 : 0, foot ? 96 : 122);
  if (inset < 1)
    squeeze (&frame, inset, 56 * (1 - inset), 56 + 64 * inset);
  if (has_chief)
    squeeze (&frame, group->charge && group->count == 1 ? 0.76 : 0.9, 31, 121.5);
  return frame;
}

static void
place_between_bars (GArray *places, const ChbPanel *panel, const ChbChargeGroup *group,
                    const ChbChargeGroup *bars)
{
  int gaps = bars->count + 1, left = group->count;
  double pitch = 106.0 / (2 * bars->count + 1);

  for (int gap = 0; gap < gaps && left > 0; gap++)
    {
      int share = group->rows[0] && gap < CHB_MOST_ROWS ? group->rows[gap]
                  : gap + 1 == gaps
                      ? left
                      : MIN (left, (left + gaps - gap - 1) / (gaps - gap) + (gap == 0 && left > gaps));

      add_row (places, share, 54.5 + pitch * (2 * gap - bars->count) - (gap + 1 == gaps), pitch * 0.8);
      left -= share;
    }
  equalise (places);
}

static void
place_around_fess (GArray *places, const ChbChargeGroup *group)
{
  int count = group->count;
  int above = group->rows[0] ? group->rows[0] : count == 4 ? 3 : count == 10 ? 4 : (count + 1) / 2;

  if (above <= 5)
    add_row (places, above, 20, 30);
  else
    add_rows (places, (int[]){ (above + 1) / 2, above / 2 }, 2, 3, 37);
  if (count - above == 1)
    add (places, (ChbChargePlace){ 50, 90, 50, 30 });
  else
    add_in_usual_rows (places, count - above, 73, count - above == 2 ? 103 : 114);
  if (count > 2)
    equalise (places);
}

static void
place_around (GArray *places, const ChbPanel *panel, const ChbChargeGroup *group)
{
  static const Room around_charge[][MOST_ROOMS] = {
    { { 14, 52, 23 }, { 86, 52, 23 } },
    { { 18, 17, 26 }, { 82, 17, 26 }, { 50, 101, 24 } },
    { { 16, 16, 24 }, { 84, 16, 24 }, { 24, 88, 19 }, { 76, 88, 19 } },
    { { 17, 19, 25 }, { 83, 19, 25 }, { 21, 80, 22 }, { 79, 80, 22 }, { 50, 103, 20 } },
  };
  static const Room around_pall[MOST_ROOMS] = { { 50, 16, 24 }, { 20, 64, 28 }, { 80, 64, 28 } };
  const ChbChargeGroup *host = &panel->groups[group->host];
  int count = group->count;

  if (host->ordinary == CHB_ORDINARY_FESS && host->count > 1)
    place_between_bars (places, panel, group, host);
  else if (host->ordinary == CHB_ORDINARY_PALE)
    {
      add_column (places, (count + 1) / 2, 17, count > 2 ? 5 : 31, count > 2 ? 84 : 61, count > 2 ? 23 : 28);
      add_column (places, count / 2, 83, count > 2 ? 5 : 31, count > 2 ? 84 : 61, count > 2 ? 23 : 28);
    }
  else if ((host->ordinary == CHB_ORDINARY_FESS || host->arrangement == CHB_ARRANGED_IN_FESS)
           && (count != 3 || group->rows[0] == 1))
    place_around_fess (places, group);
  else if (host->arrangement == CHB_ARRANGED_IN_FESS)
    add_rooms (places, rooms_around[CHB_ORDINARY_FESS], 0.9);
  else if ((host->ordinary == CHB_ORDINARY_BEND || host->arrangement == CHB_ARRANGED_IN_BEND) && count == 6)
    add_rooms (places, six_around_bend, host->manners & CHB_MANNER_COTISED ? 0.88 : 1);
  else if (host->arrangement == CHB_ARRANGED_IN_BEND)
    share_rooms (places, count, rooms_around[CHB_ORDINARY_BEND]);
  else if (host->ordinary == CHB_ORDINARY_CHEVRON && count == 10)
    {
      add_rooms (places, ten_around_chevron[0], 1);
      add_rooms (places, ten_around_chevron[1], 1);
    }
  else if (host->ordinary == CHB_ORDINARY_CHEVRON && host->count > 1)
    share_rooms (places, count, (Room[MOST_ROOMS]){ { 14, 13, 21 }, { 86, 13, 21 }, { 50, 101, 22 } });
  else if (host->ordinary < CHB_N_ORDINARIES && count_rooms (rooms_around[host->ordinary]) > 0)
    share_rooms (places, count, rooms_around[host->ordinary]);
  else if (host->ordinary == CHB_ORDINARY_PALL)
    share_rooms (places, count, around_pall);
  else if (count >= 2 && count <= 5)
    add_rooms (places, around_charge[count - 2], 1);
  else
    add_orle (places, count, 12, 18);
}

static void
place_on_band (GArray *places, int count, const ChbChargeGroup *host, ChbStripe band)
{
  double size = band.width * 0.8;

  if (host->ordinary == CHB_ORDINARY_FESS)
    add_row (places, count, 54.5 + band.offset, size);
  else if (host->ordinary == CHB_ORDINARY_PALE)
    add_column (places, count, 50 - band.offset, 4, host->count > 1 ? 92 : 108, size);
  else if (host->ordinary == CHB_ORDINARY_BEND)
    add_bend (places, count, band.offset, size, 0.9);
  else
    add_chevron (places, count, 44.5 + band.offset, band.width * 0.6);
}

/* On the @index-th of the host's ordinaries. */
static void
place_on_ordinary (GArray *places, const ChbPanel *panel, const ChbChargeGroup *host, int index, int count)
{
  ChbStripe band = chb_stripe_of (panel, host, index);
  ChbStripe usual = chb_stripe_of (panel, &(ChbChargeGroup){ host->ordinary, .count = 1 }, 0);

  if (host->ordinary < CHB_N_ORDINARIES && host->count == 1
      && count == count_rooms (rooms_on[host->ordinary]))
    {
      add_rooms (places, rooms_on[host->ordinary], band.width / usual.width);
      return;
    }
  switch (host->ordinary)
    {
    case CHB_ORDINARY_CHIEF:
      add_row (places, count, host->edge ? 15 : 17, host->edge ? 23 : 27);
      break;
    case CHB_ORDINARY_BASE:
      add_row (places, count, 101, 19);
      break;
    case CHB_ORDINARY_CROSS:
    case CHB_ORDINARY_SALTIRE:
    case CHB_ORDINARY_PALL:
      add_four_arms (places, count, host->ordinary != CHB_ORDINARY_CROSS,
                     band.width * (count == 1 ? 1 : 0.8));
      break;
    case CHB_ORDINARY_PILE:
      add_cluster (places, count,
                   host->count == 1 ? (Room){ 50, 24, 40 }
                                    : (Room){ 50 + (index - (host->count - 1) / 2.0) * 90 / host->count, 11,
                                              50.0 / host->count });
      break;
    case CHB_ORDINARY_BORDURE:
      add_orle (places, count, host->edge ? 6 : 7.5, host->edge ? 8.5 : 11);
      break;
    case CHB_ORDINARY_ORLE:
    case CHB_ORDINARY_TRESSURE:
      add_orle (places, count, 17.5, 8.5);
      break;
    case CHB_ORDINARY_CANTON:
    case CHB_ORDINARY_GYRON:
      add_cluster (places, count,
                   host->ordinary == CHB_ORDINARY_CANTON ? (Room){ 19, 19, 29 } : (Room){ 14, 39, 20 });
      break;
    case CHB_ORDINARY_QUARTER:
      add_cluster (places, count, (Room){ 24, 26, 38 });
      break;
    case CHB_ORDINARY_FLAUNCHES:
      share_rooms (places, count, (Room[MOST_ROOMS]){ { 13, 52, 21 }, { 87, 52, 21 } });
      break;
    case CHB_ORDINARY_LABEL:
      for (int i = 0; i < host->points; i++)
        add_column (
            places, count == 1 ? i == host->points / 2 : (count + host->points - 1 - i) / host->points,
            chb_label_point_x (host, i), count > host->points ? 9 : 17, 36, MIN (11, 44.0 / host->points));
      break;
    default:
      place_on_band (places, count, host, band);
    }
}

/* Places for @count charges on the host, whatever their groups. */
static void
place_all_on (GArray *places, const ChbPanel *panel, const ChbChargeGroup *host, int count)
{
  g_autoptr (GArray) bearers = host->ordinary ? NULL : chb_layout_places (panel, host);
  int n_bearers = bearers ? (int) bearers->len : host->count;

  for (int i = 0; i < n_bearers; i++)
    {
      int share = (count + n_bearers - 1 - i) / n_bearers;
      const ChbChargePlace *bearer = bearers ? &g_array_index (bearers, ChbChargePlace, i) : NULL;

      if (share > 0 && bearer)
        add_cluster (
            places, share,
            (Room){ bearer->x, bearer->y - bearer->height / 16, MIN (bearer->width, bearer->height) * 0.45 });
      else if (share > 0)
        place_on_ordinary (places, panel, host, i, share);
    }
}

/* Groups on one host share its places: those that flank take the outermost. */
static void
place_on (GArray *places, const ChbPanel *panel, const ChbChargeGroup *group)
{
  g_autoptr (GArray) all = new_places ();
  int total = 0, flanking = 0, before = 0;

  for (const ChbChargeGroup *other = panel->groups; other < panel->groups + panel->n_groups; other++)
    if (other->relation == CHB_RELATION_ON && other->host == group->host && other->charge)
      {
        total += other->count;
        flanking += other->manners & CHB_MANNER_FLANKING ? other->count : 0;
        before += other < group && !(other->manners & CHB_MANNER_FLANKING) ? other->count : 0;
      }
  place_all_on (all, panel, &panel->groups[group->host], total);
  before += flanking / 2;
  for (int i = 0; i < (int) all->len; i++)
    if (group->manners & CHB_MANNER_FLANKING ? i < flanking / 2 || i >= total - flanking / 2
                                             : i >= before && i < before + group->count)
      add (places, g_array_index (all, ChbChargePlace, i));
}

static void
place_at_position (GArray *places, const ChbPanel *panel, const ChbChargeGroup *group)
{
  const ChbChargeGroup *principal = find_principal (panel);
  ChbOrdinary ordinary = principal ? principal->ordinary : CHB_ORDINARY_NONE;
  gboolean is_crowded =
      principal
      && (gives_way (principal) || ordinary == CHB_ORDINARY_CHEVRON || ordinary == CHB_ORDINARY_SALTIRE);
  int count = group->count, n_quarters = 0;

  for (int i = 0; i < CHB_N_QUARTERS; i++)
    n_quarters += (group->positions & CHB_BIT (i)) != 0;
  for (int i = 0; i < CHB_N_QUARTERS; i++)
    if (group->positions & CHB_BIT (i))
      add_cluster (places, count % n_quarters ? count : count / n_quarters,
                   panel->field.division == CHB_DIVISION_QUARTERLY ? quarter_rooms[i] : corner_rooms[i]);
  if (group->positions & CHB_AT_CENTRE)
    add_cluster (places, count, (Room){ 50, 54, 26 });
  if (group->positions & CHB_AT_CHIEF)
    {
      if (!principal && panel->field.division == CHB_DIVISION_BARRY && panel->field.pieces <= 6)
        add_row (places, count, 57.0 / panel->field.pieces + 0.5, 96.0 / panel->field.pieces);
      else if (ordinary == CHB_ORDINARY_BEND)
        add_cluster (places, count, rooms_around[ordinary][0]);
      else if (count == 2 && (ordinary == CHB_ORDINARY_CHEVRON || ordinary == CHB_ORDINARY_CROSS))
        share_rooms (places, count, rooms_around[ordinary]);
      else
        add_row (places, count, is_crowded ? 15 : principal ? 20 : 24, is_crowded ? 22 : principal ? 29 : 35);
    }
  if (group->positions & CHB_AT_BASE)
    {
      if (ordinary == CHB_ORDINARY_BEND)
        add_cluster (places, count, rooms_around[ordinary][1]);
      else
        add_cluster (places, count,
                     is_crowded ? (Room){ 50, 98, 25 }
                                : (Room){ 50, principal ? 91 : 84, principal ? 32 : 40 });
    }
}

/* Long things cross, and others stand on the arms of a saltire. */
static void
place_in_saltire (GArray *places, int count)
{
  if (count != 2)
    add_four_arms (places, count, TRUE, 30);
  for (int side = -1; count == 2 && side <= 1; side += 2)
    add (places, (ChbChargePlace){ 50, 53, 92, 92, 40 * side });
}

static void
add_pair (GArray *places, const ChbChargeGroup *group)
{
  const ChbCharge *charge = chb_charge_get (group->charge);

  if (2 * charge->width <= charge->height)
    add_line (places, 2, (ChbOutlinePoint){ 10, 50 }, (ChbOutlinePoint){ 90, 50 },
              (ChbChargePlace){ .width = 34, .height = 80 });
  else
    add_rooms (places, free_rooms[1], 1);
}

/* Rows of lozenges or the like, point to point. */
static void
add_conjoined (GArray *places, int count, const int *given, int n_given)
{
  int usual[CHB_MOST_ROWS];
  int n_rows = n_given > 0 ? n_given : choose_rows (count, usual);
  const int *rows = n_given > 0 ? given : usual;
  double height = MIN (114.0 / n_rows, 125.0 / rows[0]), width = height * 0.74;

  for (int row = 0; row < n_rows; row++)
    add_line (places, rows[row], (ChbOutlinePoint){ 50 - width * rows[row] / 2, 2 + height * (row + 0.5) },
              (ChbOutlinePoint){ 50 + width * rows[row] / 2, 2 + height * (row + 0.5) },
              (ChbChargePlace){ .width = width, .height = height });
}

static void
place_freely (GArray *places, const ChbChargeGroup *group)
{
  gboolean touch = (group->manners & CHB_MANNER_CONJOINED) != 0;
  int count = group->count, n_rows = 0;

  while (n_rows < CHB_MOST_ROWS && group->rows[n_rows])
    n_rows++;
  switch (group->arrangement)
    {
    case CHB_ARRANGED_IN_FESS:
      if (count == 2 && !touch)
        add_pair (places, group);
      else
        add_line (places, count, (ChbOutlinePoint){ touch ? 0 : 4, 54 },
                  (ChbOutlinePoint){ touch ? 100 : 96, 54 },
                  (ChbChargePlace){ .width = (touch ? 100.0 : 84.0) / count, .height = touch ? 42 : 70 });
      return;
    case CHB_ARRANGED_IN_PALE:
      for (int i = 0; i < count && !touch; i++)
        add_row (places, 1, 4 + 101.0 * (i + 0.5) / count, MIN (95.0 / count, 60));
      if (touch)
        add_line (places, count, (ChbOutlinePoint){ 50, 0 }, (ChbOutlinePoint){ 50, 120 },
                  (ChbChargePlace){ .width = 28, .height = 120.0 / count });
      return;
    case CHB_ARRANGED_IN_BEND:
      add_bend (places, count, 0, touch ? 26 : 32, touch ? 1 : 0.85);
      for (guint i = 0; i < places->len && !touch; i++)
        g_array_index (places, ChbChargePlace, i).degrees = 0;
      return;
    case CHB_ARRANGED_IN_CHEVRON:
      add_chevron (places, count, 40, 28);
      return;
    case CHB_ARRANGED_IN_CROSS:
      add_four_arms (places, count, FALSE, 30);
      return;
    case CHB_ARRANGED_IN_SALTIRE:
      place_in_saltire (places, count);
      return;
    case CHB_ARRANGED_IN_ORLE:
      add_orle (places, count, 12.5, 19);
      return;
    default:
      break;
    }
  if (touch && count > CHB_MOST_FREE_CHARGES)
    {
      add_conjoined (places, count, group->rows, n_rows);
      return;
    }
  if (n_rows > 0 && !(count == 3 && group->rows[0] == 2))
    add_rows (places, group->rows, n_rows, 4, group->rows[n_rows - 1] > 1 ? 100 : 110);
  else if (count == 2)
    add_pair (places, group);
  else if (count <= CHB_MOST_FREE_CHARGES)
    add_rooms (places, free_rooms[count - 1], 1);
  else
    add_in_usual_rows (places, count, 4, count == 4 ? 98 : 110);
  if (count > CHB_MOST_FREE_CHARGES)
    equalise (places);
}

/* How far a mark at @room would be from the charges named before it. It is negative if they overlap. */
static double
measure_clearance (const GArray *taken, Room room)
{
  double least = 0;

  for (guint i = 0; i < taken->len; i++)
    {
      const ChbChargePlace *place = &g_array_index (taken, ChbChargePlace, i);

      least = MIN (least, hypot (place->x - room.x, place->y - room.y) - 0.45 * (place->height + room.size));
    }
  return least;
}

/* A mark goes in the middle of the chief, or else wherever it hides least. */
static void
place_difference (GArray *places, const ChbPanel *panel, const ChbChargeGroup *group)
{
  static const Room rooms[] = { { 50, 12, 18 }, { 50, 54, 19 }, { 13, 12, 18 },  { 87, 12, 18 },
                                { 50, 9, 14 },  { 50, 36, 15 }, { 50, 103, 16 }, { 31, 9, 14 } };
  g_autoptr (GArray) taken = new_places ();
  const Room *best = rooms;

  for (const ChbChargeGroup *other = panel->groups; other < group; other++)
    {
      g_autoptr (GArray) its = is_strewn (other) ? new_places () : chb_layout_places (panel, other);
      cairo_matrix_t frame = chb_layout_frame (panel, other);

      for (guint i = 0; i < its->len; i++)
        {
          ChbChargePlace place = g_array_index (its, ChbChargePlace, i);

          cairo_matrix_transform_point (&frame, &place.x, &place.y);
          place.height = MIN (place.height * frame.yy, place.width * frame.xx);
          add (taken, place);
        }
      if (other->ordinary == CHB_ORDINARY_LABEL)
        add_row (taken, 5, 14, 24);
    }
  for (const Room *room = rooms; room < rooms + G_N_ELEMENTS (rooms); room++)
    if (measure_clearance (taken, *room) > measure_clearance (taken, *best))
      best = room;
  add_cluster (places, group->count, *best);
}

/* What stands on or around a sinister or inverted ordinary is moved with it. */
static void
follow_host (GArray *places, const ChbChargeGroup *host)
{
  for (guint i = 0; i < places->len && host->ordinary; i++)
    {
      ChbChargePlace *place = &g_array_index (places, ChbChargePlace, i);

      if (host->manners & CHB_MANNER_SINISTER)
        *place = (ChbChargePlace){ 100 - place->x, place->y, place->width, place->height, -place->degrees };
      if (host->manners & CHB_MANNER_INVERTED)
        place->y = 116 - place->y;
    }
}

/* Beasts that are long and low go one above the other. */
static gboolean
stacks (const ChbChargeGroup *group)
{
  const ChbCharge *charge = chb_charge_get (group->charge);

  return !group->arrangement && !group->rows[0] && group->count <= 3 && charge->width >= 2 * charge->height;
}

GArray *
chb_layout_places (const ChbPanel *panel, const ChbChargeGroup *group)
{
  GArray *places;

  if (group->arrangement == CHB_ARRANGED_SEMY)
    return chb_layout_strewn (25, 15.5);
  places = new_places ();
  if (!group->charge)
    return places;
  if (group->relation == CHB_RELATION_ON)
    place_on (places, panel, group);
  else if (group->positions)
    place_at_position (places, panel, group);
  else if (group->manners & CHB_MANNER_DIFFERENCE)
    place_difference (places, panel, group);
  else if (group->relation == CHB_RELATION_AROUND && group->arrangement != CHB_ARRANGED_IN_ORLE)
    place_around (places, panel, group);
  else if (stacks (group))
    place_freely (places, &(ChbChargeGroup){ .count = group->count, .arrangement = CHB_ARRANGED_IN_PALE });
  else
    place_freely (places, group);
  if (group->relation && !group->positions)
    follow_host (places, &panel->groups[group->host]);
  return places;
}

GArray *
chb_layout_strewn (double pitch, double size)
{
  GArray *places = new_places ();

  for (int row = 0; row * pitch * 0.8 < 130; row++)
    for (int i = -3; i <= 3; i++)
      {
        double x = 50 + pitch * (i + (row % 2 ? 0 : 0.5));

        if (fabs (x - 50) < 50 + pitch / 2)
          add (places, (ChbChargePlace){ x, pitch * 0.8 * (row + 0.55), size, size * 1.15 });
      }
  return places;
}

GArray *
chb_layout_orle (int count, double inset, double size)
{
  GArray *places = new_places ();
  int on_top = count < 6 ? 2 : MAX (3, (count + 3) / 4), on_side = (count - on_top) / 2;
  double foot = 120 - inset * 1.3, scale = (50 - inset) / 50;
  gboolean has_foot = (count - on_top) % 2 != 0;

  if (count < 3)
    on_top = count, on_side = 0, has_foot = FALSE;
  size = MIN (size, 250.0 / count);
  for (int i = 0; i < on_top; i++)
    {
      double x = on_top > 1 ? inset + (100 - 2 * inset) * i / (on_top - 1) : 50;

      add (places, (ChbChargePlace){ x, inset, size, size, i == 0 ? -45 : i + 1 == on_top ? 45 : 0 });
    }
  for (int i = 1; i <= on_side; i++)
    {
      /* The steps down grow shorter where the edge turns inwards. */
      double along = i / (on_side + (has_foot ? 1 : 0.5)), depth = along * (1.22 - 0.22 * along * along);
      double half = chb_shield_half_width (120 * depth) * scale;

      for (int side = -1; side <= 1; side += 2)
        add (places, (ChbChargePlace){ 50 + side * half, inset + (foot - inset) * depth, size, size,
                                       side * (90 + 110 * MAX (0, depth - 0.5)) });
    }
  if (has_foot)
    add (places, (ChbChargePlace){ 50, foot, size, size, 180 });
  return places;
}
