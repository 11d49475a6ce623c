/* Knights who seek glory or a foe, and those who ride to a friend's rescue. */
#include "events/melee/rules/chb-melee-private.h"

static gboolean
is_player (const ChbMelee *melee, int man)
{
  return (melee->traits[man] & CHB_TRAIT_PLAYER) != 0;
}

static gboolean
are_foes (const ChbMelee *melee, int a, int b)
{
  return chb_man_team (melee->traits[a]) != chb_man_team (melee->traits[b]);
}

/* -1 if he has none. */
static int
mark_of (const ChbMelee *melee, int man)
{
  return melee->mark[man] <= melee->n_men ? melee->mark[man] - 1 : -1;
}

static gboolean
is_within_reach (const ChbMelee *melee, int man, int foe)
{
  int own = chb_melee_unit_of (melee, man), other = chb_melee_unit_of (melee, foe);

  return own >= 0 && other >= 0 && are_foes (melee, man, foe)
         && chb_stand_distance (melee->units[own].stand, melee->units[other].stand) == 1;
}

/* By worth in a trade. -1 if his unit touches no enemy. */
static int
draw_foe (const ChbMeleeScene *scene, int man)
{
  const ChbMelee *melee = scene->melee;
  int total = 0, roll;

  for (int foe = 0; foe < melee->n_men; foe++)
    total += is_within_reach (melee, man, foe) ? melee->worth[foe] : 0;
  roll = total > 0 ? chb_dice_roll_unseen (scene->dice, total) : 0;
  for (int foe = 0; roll > 0 && foe < melee->n_men; foe++)
    if (is_within_reach (melee, man, foe) && (roll -= melee->worth[foe]) <= 0)
      return foe;
  return -1;
}

static gboolean
reaches (const ChbMeleeScene *scene, int man, int foe)
{
  const ChbMelee *melee = scene->melee;
  guint asked = chb_melee_hand_to (scene, man);
  ChbLevel level = chb_dice_test (scene->dice, chb_man_team (melee->traits[man]), CHB_MELEE_SEARCH,
                                  melee->initiative[man], CHB_FIGURES (man, foe));

  scene->dice->asked = asked;
  if (level < CHB_MS)
    chb_melee_note_man (scene, CHB_MELEE_MISSES, CHB_FIGURES (man, foe));
  return level >= CHB_MS;
}

static int
find_foe (const ChbMeleeScene *scene, int man)
{
  const ChbMelee *melee = scene->melee;
  int mark = mark_of (melee, man);

  if (melee->aim[man] == CHB_MELEE_AIM_GLORY)
    return draw_foe (scene, man);
  return mark >= 0 && is_within_reach (melee, man, mark) && reaches (scene, man, mark) ? mark : -1;
}

/* An automatic knight is content with one meeting. */
static void
satisfy (ChbMelee *melee, int man, int foe)
{
  if (!is_player (melee, man) && melee->aim[man] == CHB_MELEE_AIM_FOE && mark_of (melee, man) == foe)
    melee->aim[man] = CHB_MELEE_AIM_KEEP;
}

void
chb_melee_seek (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;

  for (int man = 0; man < melee->n_men; man++)
    {
      gboolean seeks = melee->aim[man] == CHB_MELEE_AIM_GLORY || melee->aim[man] == CHB_MELEE_AIM_FOE;
      int foe = seeks && melee->fresh_at[man] <= melee->turn ? find_foe (scene, man) : -1, winner;

      if (foe < 0)
        continue;
      chb_melee_note_man (scene, CHB_MELEE_MEETS, CHB_FIGURES (man, foe));
      if (!chb_melee_offer (scene, CHB_MELEE_FIGHT, man, foe, 0))
        continue;
      satisfy (melee, man, foe);
      satisfy (melee, foe, man);
      winner = chb_melee_encounter (scene, man, foe);
      if (winner >= 0)
        chb_melee_take_loser (scene, winner, winner == man ? foe : man, TRUE);
    }
}

static gboolean
guards (const ChbMelee *melee, int man, int ward)
{
  return melee->aim[man] == CHB_MELEE_AIM_GUARD && mark_of (melee, man) == ward;
}

static gboolean
is_near (const ChbMelee *melee, const ChbRescue *rescue)
{
  int unit = chb_melee_unit_of (melee, rescue->rescuer);

  return rescue->is_near
         || (unit >= 0
             && chb_stand_distance (melee->units[unit].stand, (ChbStand){ rescue->column, rescue->row })
                    <= 1);
}

/* The player characters of a team are friends. His guards have the first try. */
void
chb_melee_alert_friends (const ChbMeleeScene *scene, int prisoner)
{
  ChbMelee *melee = scene->melee;
  ChbStand stand = melee->units[melee->where[prisoner] - CHB_IN_UNIT].stand;
  ChbRescue *vacant = melee->rescues, *end = melee->rescues + CHB_N_RESCUES;

  for (int on_guard = TRUE; on_guard >= FALSE; on_guard--)
    for (int man = 0; man < melee->n_men; man++)
      if (guards (melee, man, prisoner) == on_guard
          && (on_guard || (is_player (melee, man) && is_player (melee, prisoner))) && man != prisoner
          && !are_foes (melee, man, prisoner) && chb_where_is_free (melee->where[man]))
        {
          while (vacant < end && vacant->until > 0)
            vacant++;
          if (vacant == end)
            return;
          *vacant = (ChbRescue){ melee->turn + 1, man, prisoner, stand.column, stand.row };
          vacant->is_near = is_near (melee, vacant);
        }
}

/* He joins his rescuer, in a unit or at rest. */
static void
set_free (const ChbMeleeScene *scene, int prisoner, int rescuer)
{
  ChbMelee *melee = scene->melee;
  int unit = chb_melee_unit_of (melee, rescuer);

  melee->captor[prisoner] = 0;
  melee->marshals[prisoner] =
      melee->marshals[prisoner] == CHB_MARSHALS_SEND_OFF ? CHB_MARSHALS_SEND_OFF : CHB_MARSHALS_SILENT;
  melee->rested_at[prisoner] = melee->rested_at[rescuer];
  chb_melee_note_man (scene, CHB_MELEE_RESCUES, CHB_FIGURES (rescuer, prisoner));
  chb_melee_put_man (scene, prisoner, unit >= 0 ? CHB_IN_UNIT + unit : CHB_RESTING);
  if (unit >= 0)
    {
      melee->units[unit].men++;
      chb_melee_show_unit (scene, unit);
    }
}

static void
ride_to_the_rescue (const ChbMeleeScene *scene, int man, int prisoner)
{
  int captor = scene->melee->captor[prisoner] - 1, winner;

  chb_melee_note_man (scene, CHB_MELEE_SEES_TAKEN, CHB_FIGURES (man, captor, prisoner));
  if (!chb_melee_offer (scene, CHB_MELEE_RESCUE, man, captor, prisoner)
      || !(guards (scene->melee, man, prisoner) || reaches (scene, man, captor)))
    return;
  winner = chb_melee_encounter (scene, man, captor);
  if (winner == man)
    set_free (scene, prisoner, man);
  if (winner >= 0)
    chb_melee_take_loser (scene, winner, winner == man ? captor : man, TRUE);
}

static gboolean
is_still_open (const ChbMelee *melee, const ChbRescue *rescue)
{
  int captor = melee->captor[rescue->prisoner] - 1;

  return rescue->until >= melee->turn && melee->where[rescue->prisoner] == CHB_CAPTIVE && captor >= 0
         && chb_where_is_free (melee->where[captor]) && chb_where_is_free (melee->where[rescue->rescuer]);
}

void
chb_melee_try_rescues (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;

  for (ChbRescue *each = melee->rescues; each < melee->rescues + CHB_N_RESCUES; each++)
    {
      ChbRescue rescue = *each;
      gboolean is_open = is_still_open (melee, &rescue);

      if (is_open && !is_near (melee, &rescue))
        continue;
      *each = (ChbRescue){ 0 };
      if (is_open)
        ride_to_the_rescue (scene, rescue.rescuer, rescue.prisoner);
    }
}

static gboolean
has_new_aim (const ChbMelee *melee, int man)
{
  for (const ChbMeleeOrder *order = melee->orders; order < melee->orders + CHB_N_ORDERS; order++)
    if (order->kind == CHB_ORDER_AIM && order->man == man)
      return TRUE;
  return FALSE;
}

/* One whom the GM has just given an aim is not stopped for, but keeps his place among the answers. */
static void
ask_aim (const ChbMeleeScene *scene, int man)
{
  ChbMelee *melee = scene->melee;
  int mark = mark_of (melee, man);
  guint options = CHB_BIT (CHB_MELEE_AIM_KEEP) | CHB_BIT (CHB_MELEE_AIM_GLORY),
        asked = chb_melee_hand_to (scene, man);

  if (mark >= 0 && chb_where_is_free (melee->where[mark]))
    options |= CHB_BIT (are_foes (melee, man, mark) ? CHB_MELEE_AIM_FOE : CHB_MELEE_AIM_GUARD);
  if (has_new_aim (melee, man))
    scene->dice->asked = 0;
  melee->aim[man] =
      (ChbMeleeAim) chb_dice_choose (scene->dice, chb_man_team (melee->traits[man]), CHB_MELEE_AIM, options,
                                     CHB_MELEE_AIM_KEEP, CHB_FIGURES (man, MAX (0, mark)));
  melee->traits[man] &= ~CHB_TRAIT_UNDECIDED;
  scene->dice->asked = asked;
}

static gboolean
awaits_rescue (const ChbMelee *melee, int man)
{
  for (const ChbRescue *rescue = melee->rescues; rescue < melee->rescues + CHB_N_RESCUES; rescue++)
    if (rescue->until > melee->turn && rescue->prisoner == man)
      return TRUE;
  return FALSE;
}

/* The foe whom he seeks or the friend whom he guards has left the field. */
static gboolean
has_lost_his_mark (const ChbMelee *melee, int man)
{
  int mark = mark_of (melee, man);

  return (melee->aim[man] == CHB_MELEE_AIM_FOE || melee->aim[man] == CHB_MELEE_AIM_GUARD) && mark >= 0
         && !chb_where_is_free (melee->where[mark]) && !awaits_rescue (melee, mark);
}

void
chb_melee_ask_aims (const ChbMeleeScene *scene)
{
  const ChbMelee *melee = scene->melee;

  for (int man = 0; man < melee->n_men && melee->turn < scene->tables->melee.turns; man++)
    if (is_player (melee, man) && chb_melee_unit_of (melee, man) >= 0
        && ((melee->traits[man] & CHB_TRAIT_UNDECIDED) || has_lost_his_mark (melee, man)))
      ask_aim (scene, man);
}
