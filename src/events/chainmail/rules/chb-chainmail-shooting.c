/* Who can shoot at whom, and a volley. Its losses are taken at once. */
#include "events/chainmail/rules/chb-chainmail-private.h"

static ChbMissile
missile_of (const ChbTurnState *self, int band)
{
  return (ChbMissile) self->board->raised.missile[band];
}

static int
armour_of (const ChbTurnState *self, int band, gboolean is_mount)
{
  const struct ChbTroopRow *row = &self->charts->troops[self->board->raised.troop[band]];

  return is_mount ? row->mount : row->armour;
}

static int
score_for (const ChbTurnState *self, int band, const ChbVolley *volley, int armour)
{
  return chb_chart_missile (self->charts, missile_of (self, band), volley->inches, armour,
                            volley->is_indirect);
}

/* Every second shot at horse, and none at foot. */
static int
count_at_mounts (const ChbTurnState *self, int band, int target)
{
  return chb_board_is_horse (self->board, target) ? chb_board_front_rank (self->board, self->charts, band) / 2
                                                  : 0;
}

/* A hill hides nobody who is on it, and nothing from him. */
static gboolean
is_hidden (const ChbPatches *patches, ChbPoint from, ChbPoint to)
{
  for (int i = 0; i < CHB_N_PATCHES; i++)
    {
      ChbFootprint patch = chb_patch_footprint (patches, i);
      gboolean is_hill =
          patches->kind[i] == CHB_PATCH_GENTLE_HILL || patches->kind[i] == CHB_PATCH_STEEP_HILL;

      if ((is_hill ? !chb_footprint_holds (&patch, from) && !chb_footprint_holds (&patch, to)
                   : patches->kind[i] == CHB_PATCH_WOODS)
          && chb_footprint_is_crossed (&patch, from, to))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_a_shot (const ChbTurnState *self, int band)
{
  gboolean is_quick = missile_of (self, band) == CHB_MISSILE_SHORT_BOW && !(self->moved & CHB_BIT (band));

  return missile_of (self, band) != CHB_MISSILE_NONE && self->board->figures[band] > 0
         && self->board->foes[band] == 0 && self->shots[band] < (is_quick ? 2 : 1);
}

/* It aims at the nearest point of the target. */
ChbVolley
chb_shooting_plan (const ChbTurnState *self, int band, int target)
{
  ChbFootprint from = chb_band_footprint (self, band), enemy = chb_band_footprint (self, target);
  ChbPoint aim = chb_footprint_nearest (&enemy, from.front);
  ChbVolley volley = { chb_point_inches (from.front, aim) };
  int at_mounts = count_at_mounts (self, band, target);
  int at_men = chb_board_front_rank (self->board, self->charts, band) - at_mounts;

  if (volley.inches > MAX (self->charts->ranges[missile_of (self, band)][CHB_BOWSHOT_LONG],
                           self->charts->battle.indirect_long)
      || self->board->foes[target] != 0 || self->board->figures[target] == 0
      || (!chb_board_shoots_all_round (self->board, band)
          && chb_footprint_face_towards (&from, aim) != CHB_FACE_FRONT)
      || is_hidden (&self->board->patches, from.front, aim))
    return volley;
  volley.is_indirect = chb_band_is_screened (self, band, target, from.front, aim);
  volley.worth =
      (at_men * chb_chart_chances (score_for (self, band, &volley, armour_of (self, target, FALSE)))
       + at_mounts * chb_chart_chances (score_for (self, band, &volley, armour_of (self, target, TRUE))))
      * chb_armies_figure_points (&self->board->raised, self->charts, target);
  return volley;
}

static void
shoot_at_knight (const ChbTurnState *self, int band, int man, const ChbVolley *volley, gboolean is_mount)
{
  const ChbChainmailMen *men = &self->battle->men;
  int armour = is_mount ? armour_of (self, men->band[man], TRUE) : men->armour[man];
  int score = score_for (self, band, volley, armour);

  if (score != CHB_NO_SCORE
      && chb_dice_roll (self->dice, chb_band_side (band), CHB_CHAINMAIL_SHOT_AT_KNIGHT, 2, 6,
                        CHB_FIGURES (chb_band_badge (self, band), man, 1, score, volley->inches, armour))
             >= score)
    chb_knights_take_loss (self, men->band[man], man, CHB_ASPECT_POINT, is_mount);
}

/* Each shot finds a figure at random. A knight has his own armour, so those at him are rolled one by one, and
 * the rest as one question. */
static void
roll_shots (const ChbTurnState *self, int band, int target, const ChbVolley *volley, int shots,
            gboolean is_mount)
{
  const ChbChainmailMen *men = &self->battle->men;
  int armour = armour_of (self, target, is_mount), score = score_for (self, band, volley, armour);
  int at_nameless = 0, kills = 0;

  for (int i = 0; i < shots && self->board->figures[target] > 0; i++)
    {
      int man =
          chb_knights_find (men, target, chb_dice_roll_unseen (self->dice, self->board->figures[target]) - 1);

      if (man != CHB_NO_MAN)
        shoot_at_knight (self, band, man, volley, is_mount);
      else if (score != CHB_NO_SCORE)
        {
          int roll = chb_dice_roll_unseen (self->dice, 6);

          kills += roll + chb_dice_roll_unseen (self->dice, 6) >= score ? 1 : 0;
          at_nameless++;
        }
    }
  kills =
      chb_dice_ask_number (self->dice, chb_band_side (band),
                           is_mount ? CHB_CHAINMAIL_SHOTS_AT_MOUNTS : CHB_CHAINMAIL_SHOTS, at_nameless, kills,
                           CHB_FIGURES (chb_band_badge (self, band), chb_band_badge (self, target),
                                        at_nameless, score, volley->inches, armour));
  for (; kills > 0 && self->board->figures[target] > chb_knights_count (men, target); kills--)
    chb_knights_take_loss (self, target, CHB_NO_MAN, CHB_ASPECT_POINT, is_mount);
}

static void
shoot (ChbTurnState *self, int band, int target)
{
  ChbVolley volley = chb_shooting_plan (self, band, target);
  int before = self->board->figures[target], at_mounts = count_at_mounts (self, band, target);

  self->shots[band]++;
  if (missile_of (self, band) == CHB_MISSILE_HEAVY_CROSSBOW && (self->hurried & CHB_BIT (band))
      && !chb_band_outrolls_enemy (self, band, CHB_CHAINMAIL_SPANNING))
    {
      chb_band_tell (self, band, CHB_CHAINMAIL_UNSPANNED, 0, 0);
      return;
    }
  roll_shots (self, band, target, &volley, chb_board_front_rank (self->board, self->charts, band) - at_mounts,
              FALSE);
  roll_shots (self, band, target, &volley, at_mounts, TRUE);
  chb_dice_note (self->dice, chb_band_side (band),
                 volley.is_indirect ? CHB_CHAINMAIL_INDIRECT_VOLLEY : CHB_CHAINMAIL_VOLLEY,
                 CHB_FIGURES (chb_band_badge (self, band), chb_band_badge (self, target),
                              before - self->board->figures[target], volley.inches));
  if (self->board->figures[target] == 0)
    chb_band_remove (self, target, CHB_CHAINMAIL_DESTROYED);
  else if (self->board->figures[target] < before)
    chb_board_show (self->board, target, self->dice);
}

/* The set that it can hurt. The @best is worth the most, or else is the nearest. */
static guint
find_targets (const ChbTurnState *self, int band, guint enemies, int *best)
{
  ChbVolley chosen = { 0 };
  guint targets = 0;

  *best = CHB_NO_BAND;
  CHB_FOREACH_BAND (enemy, has_a_shot (self, band) ? enemies : 0)
    {
      ChbVolley volley = chb_shooting_plan (self, band, enemy);

      targets |= volley.worth > 0 ? CHB_BIT (enemy) : 0;
      if (volley.worth > chosen.worth || (volley.worth == chosen.worth && volley.inches < chosen.inches))
        {
          chosen = volley;
          *best = enemy;
        }
    }
  return targets;
}

static gboolean
offer_shot (ChbTurnState *self, int band, int code, guint enemies, gboolean is_advised)
{
  int best;
  guint targets = find_targets (self, band, enemies, &best);
  int target = chb_band_ask_target (self, band, code, targets, is_advised ? best : CHB_NO_BAND, 0);

  if (target != CHB_NO_BAND)
    shoot (self, band, target);
  return target != CHB_NO_BAND;
}

void
chb_shooting_phase (ChbTurnState *self, ChbSide side, int times)
{
  CHB_FOREACH_BAND (band, chb_board_side (self->board, side))
    while (self->shots[band] <= times
           && offer_shot (self, band, CHB_CHAINMAIL_AIM, chb_board_enemies (self->board, band), TRUE))
      continue;
}

/* The automatic side takes these shots when it may get no other: at a charge, or at medium range. */
static gboolean
is_worth_standing_for (const ChbTurnState *self, int shooter, int band, gboolean charges)
{
  return charges
         || chb_shooting_plan (self, shooter, band).inches
                <= self->charts->ranges[missile_of (self, shooter)][CHB_BOWSHOT_MEDIUM];
}

void
chb_shooting_halfway (ChbTurnState *self, int band, const ChbFootprint *halfway, gboolean charges)
{
  gboolean splits = chb_board_is_horse (self->board, band) && !charges && has_a_shot (self, band);
  guint watchers = 0;
  int best;

  chb_board_place (self->board, band, halfway);
  splits = splits && find_targets (self, band, chb_board_enemies (self->board, band), &best) != 0;
  CHB_FOREACH_BAND (enemy, chb_board_enemies (self->board, band) & ~self->moved)
    if (self->battle->drill[enemy] == CHB_DRILL_NONE && self->board->gait[enemy] != CHB_BAND_GALLOP
        && find_targets (self, enemy, CHB_BIT (band), &best) != 0)
      watchers |= CHB_BIT (enemy);
  /* The map shows it there only if somebody has a shot. */
  if (splits || watchers != 0)
    chb_board_show (self->board, band, self->dice);
  if (splits)
    offer_shot (self, band, CHB_CHAINMAIL_SPLIT_MOVE, chb_board_enemies (self->board, band), FALSE);
  CHB_FOREACH_BAND (enemy, watchers)
    if (offer_shot (self, enemy, CHB_CHAINMAIL_PASS_THROUGH, CHB_BIT (band),
                    is_worth_standing_for (self, enemy, band, charges)))
      {
        self->must_stand |= CHB_BIT (enemy);
        self->board->gait[enemy] = CHB_BAND_WALK;
        chb_board_show (self->board, enemy, self->dice);
      }
}
