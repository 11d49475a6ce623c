#include "play/money/chb-trade.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-weapon.h"
#include "play/chb-names.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"

#define MOST_AT_ONCE 99

static gboolean
is_of (gconstpointer possession, const ChbGear *gear)
{
  return g_str_equal (((const ChbPossession *) possession)->kind, gear->row.key);
}

/* A second helm or hauberk goes into the baggage. */
static void
wear_unless_spare (ChbArmour *armour, const ChbKnight *owner)
{
  gboolean spare = FALSE;

  CHB_FOREACH_OF (ChbArmour, other, owner)
    spare |= other != armour && other->worn && is_of (other, chb_possession_gear (armour));
  CHB_SET (armour, worn, !spare);
}

static ChbPossession *
make (ChbCampaign *campaign, const ChbGear *gear, ChbKind kind)
{
  ChbPossession *thing = chb_add (campaign, kind, NULL);

  CHB_SET_TEXT (thing, kind, gear->row.key);
  if (kind == CHB_KIND_WEAPON)
    {
      CHB_SET ((ChbWeapon *) thing, quality, gear->quality);
      CHB_SET ((ChbWeapon *) thing, blunt, gear->blunt);
    }
  else if (kind == CHB_KIND_HORSE)
    {
      ChbHorse *horse = (ChbHorse *) thing;
      ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "horse"), chb_id (horse));
      g_autofree char *name = chb_name_horse (&rng);

      CHB_SET_TEXT (thing, name, name);
      CHB_SET (horse, load, gear->load);
      CHB_SET (horse, initiative, gear->initiative);
      CHB_SET (horse, endurance, gear->endurance);
      CHB_SET (horse, dodge, gear->dodge);
    }
  return thing;
}

/* The bundle that such weapons join, which is made empty if he has none. */
static ChbWeapon *
find_bundle (ChbKnight *owner, const ChbGear *gear, int quality, int blunt, const char *name)
{
  ChbWeapon *bundle;

  /* Only lances share a bundle: a shield wears by itself. */
  CHB_FOREACH_OF (ChbWeapon, weapon, owner)
    if (gear->role == CHB_ROLE_LANCE && is_of (weapon, gear) && weapon->quality == quality
        && weapon->blunt == blunt && g_str_equal (weapon->possession.name, name)
        && weapon->quantity <= CHB_MAX_BUNDLE / 2)
      return weapon;

  bundle = (ChbWeapon *) make (chb_campaign_of (owner), gear, CHB_KIND_WEAPON);
  chb_set_parent (bundle, owner);
  CHB_SET (bundle, quantity, 0);
  CHB_SET (bundle, quality, quality);
  CHB_SET (bundle, blunt, blunt);
  CHB_SET_TEXT (&bundle->possession, name, name);
  return bundle;
}

static void
move (gpointer possession, int quantity, ChbKnight *to)
{
  ChbKnight *from = chb_parent (possession);

  /* A bundle of lances stays with its owner even when empty, since his bouts refer to it. */
  if (chb_possession_role (possession) == CHB_ROLE_LANCE || quantity < chb_possession_count (possession))
    {
      ChbWeapon *weapon = possession;

      CHB_SET (weapon, quantity, weapon->quantity - quantity);
      if (to)
        {
          ChbWeapon *bundle = find_bundle (to, chb_possession_gear (weapon), weapon->quality, weapon->blunt,
                                           weapon->possession.name);

          CHB_SET (bundle, quantity, bundle->quantity + quantity);
        }
      return;
    }

  if (from->mount == chb_id (possession))
    CHB_SET (from, mount, 0);
  if (from->lance == chb_id (possession))
    CHB_SET (from, lance, 0);
  chb_set_parent (possession, to);
  if (chb_kind (possession) == CHB_KIND_HORSE)
    {
      ChbDeed *deed = chb_deed_add (chb_campaign_of (from), CHB_DEED_NEW_OWNER, possession, NULL);

      CHB_SET (deed, from, chb_id (from));
      CHB_SET (deed, to, chb_id (to));
    }
  if (to && chb_kind (possession) == CHB_KIND_ARMOUR)
    wear_unless_spare (possession, to);
}

static void
equip_with (ChbKnight *knight, const GPtrArray *held, const ChbGear *gear, int wanted)
{
  for (guint i = 0; i < held->len; i++)
    if (is_of (held->pdata[i], gear))
      {
        int count = chb_possession_count (held->pdata[i]);
        int kept = MIN (count, wanted);

        wanted -= kept;
        if (kept < count)
          move (held->pdata[i], count - kept, NULL);
      }
  if (wanted > 0)
    chb_grant (knight, gear, wanted, NULL);
}

gpointer
chb_grant (ChbKnight *owner, const ChbGear *gear, int quantity, const ChbBout *cause)
{
  gpointer thing = NULL;
  ChbShelf shelf = 0;

  chb_tables_find_gear (chb_tables_of (owner), gear->row.key, &shelf);
  for (int left = quantity, count; left > 0; left -= count)
    {
      count = gear->role == CHB_ROLE_LANCE ? left : 1;
      if (shelf == CHB_SHELF_WEAPONS)
        {
          ChbWeapon *bundle = thing = find_bundle (owner, gear, gear->quality, gear->blunt, "");

          CHB_CAUSE (cause, bundle, quantity, bundle->quantity + count);
        }
      else
        {
          thing = make (chb_campaign_of (owner), gear, chb_shelf_kind (shelf));
          CHB_CAUSE (cause, CHB_RECORD (thing), parent, chb_id (owner));
          if (shelf == CHB_SHELF_ARMOUR)
            wear_unless_spare (thing, owner);
        }
    }
  return thing;
}

gboolean
chb_buy (ChbKnight *buyer, const ChbGear *gear, int quantity, ChbMoney price, const ChbBout *cause,
         GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (buyer), _ ("Purchase"));
  ChbPayment payment = { CHB_REASON_PURCHASE, chb_id (buyer),      CHB_ACCOUNT_WORLD, price, cause,
                         gear->row.key,       .quantity = quantity };

  if (quantity < 1 || quantity > MOST_AT_ONCE)
    return chb_refuse (error, _ ("Buy from 1 to %d at a time"), MOST_AT_ONCE);
  if (!chb_pay (chb_campaign_of (buyer), &payment, error))
    return FALSE;
  chb_grant (buyer, gear, quantity, cause);
  return chb_change_commit (change);
}

gboolean
chb_hand_over (gpointer possession, int quantity, ChbKnight *to, ChbMoney price, GError **error)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (possession), price > 0 ? _ ("Sale") : _ ("Gift"));
  const ChbKnight *owner = chb_parent (possession);
  ChbPayment payment = { CHB_REASON_SALE,
                         to ? chb_id (to) : CHB_ACCOUNT_WORLD,
                         chb_id (owner),
                         price,
                         .subject = ((ChbPossession *) possession)->kind,
                         .quantity = quantity };

  if (!owner)
    return chb_refuse (error, _ ("Nobody owns %s"), chb_possession_title (possession));
  if (owner == to)
    return chb_refuse (error, _ ("%s already has it"), chb_shown_name (owner));
  if (quantity < 1 || quantity > chb_possession_count (possession))
    return chb_refuse (error, _ ("%s has %d to part with"), chb_shown_name (owner),
                       chb_possession_count (possession));
  if (!chb_pay (chb_campaign_of (possession), &payment, error))
    return FALSE;
  move (possession, quantity, to);
  return chb_change_commit (change);
}

void
chb_equip (ChbKnight *knight, ChbKit kit)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (knight), _ ("Equip"));
  g_autoptr (GPtrArray) held = chb_possessions_of (knight);

  CHB_SET (knight, kit, kit);
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_tables_of (knight)->gear[shelf]; *gear->row.key; gear++)
      if (gear->in_kit[CHB_KIT_POOR] + gear->in_kit[CHB_KIT_BACHELOR] + gear->in_kit[CHB_KIT_WEALTHY] > 0)
        equip_with (knight, held, gear, gear->in_kit[kit]);
  chb_change_commit (change);
}

gboolean
chb_prefer (gpointer possession)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (possession), _ ("Choice of Gear"));
  ChbKnight *owner = chb_parent (possession);

  if (chb_kind (possession) == CHB_KIND_HORSE)
    CHB_SET (owner, mount, chb_id (possession));
  else
    CHB_SET (owner, lance, chb_id (possession));
  return chb_change_commit (change);
}
