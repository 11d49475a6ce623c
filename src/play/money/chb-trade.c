#include "play/money/chb-trade.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-weapon.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-breeding.h"
#include "play/money/chb-obligation.h"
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
  ChbPossession *thing;

  if (kind == CHB_KIND_HORSE)
    return &chb_horse_breed (campaign, gear)->possession;
  thing = chb_add (campaign, kind, NULL);
  CHB_SET_TEXT (thing, kind, gear->row.key);
  if (kind == CHB_KIND_WEAPON)
    {
      CHB_SET ((ChbWeapon *) thing, quality, gear->quality);
      CHB_SET ((ChbWeapon *) thing, blunt, gear->blunt);
    }
  return thing;
}

/* Only lances share a bundle: a shield wears by itself. */
static gboolean
can_join (const ChbWeapon *bundle, const ChbWeapon *like, ChbId lender)
{
  return chb_possession_role (bundle) == CHB_ROLE_LANCE
         && g_str_equal (bundle->possession.kind, like->possession.kind) && bundle->quality == like->quality
         && bundle->blunt == like->blunt && g_str_equal (bundle->possession.name, like->possession.name)
         && g_str_equal (bundle->skill, like->skill) && bundle->possession.lender == lender && bundle->worn
         && bundle->quantity <= CHB_MAX_BUNDLE / 2;
}

static ChbWeapon *
find_bundle (const ChbKnight *owner, const ChbWeapon *like, ChbId lender)
{
  CHB_FOREACH_OF (ChbWeapon, bundle, owner)
    if (can_join (bundle, like, lender))
      return bundle;
  return NULL;
}

/* The bundle that new weapons join, which is made empty if he has none. */
static ChbWeapon *
bundle_for_new (ChbKnight *owner, const ChbGear *gear)
{
  ChbWeapon like = { .possession = { .kind = gear->row.key, .name = "" },
                     .quality = gear->quality,
                     .blunt = gear->blunt,
                     .skill = "" };
  ChbWeapon *bundle = find_bundle (owner, &like, 0);

  if (!bundle)
    {
      bundle = (ChbWeapon *) make (chb_campaign_of (owner), gear, CHB_KIND_WEAPON);
      chb_set_parent (bundle, owner);
      CHB_SET (bundle, quantity, 0);
    }
  return bundle;
}

static void
move_from_bundle (ChbWeapon *weapon, int quantity, ChbKnight *to, ChbId lender)
{
  ChbWeapon *bundle = to ? find_bundle (to, weapon, lender) : NULL;

  CHB_SET (weapon, quantity, weapon->quantity - quantity);
  if (bundle)
    CHB_SET (bundle, quantity, bundle->quantity + quantity);
  else if (to)
    {
      bundle = CHB_ADD (ChbWeapon, chb_campaign_of (to), NULL);
      for (const ChbField *field = chb_record_info (weapon)->fields; field->name; field++)
        chb_set_field (bundle, field, chb_field_get (field, weapon));
      chb_set_parent (bundle, to);
      CHB_SET (bundle, quantity, quantity);
      CHB_SET (bundle, worn, TRUE);
      CHB_SET (&bundle->possession, lender, lender);
    }
}

static void
move (gpointer possession, int quantity, ChbKnight *to, ChbId lender)
{
  ChbPossession *thing = possession;
  ChbKnight *from = chb_parent (thing);
  gboolean changes_owner = !lender && !thing->lender;

  /* A bundle of lances stays with its owner even when empty, since his bouts refer to it. */
  if (chb_possession_role (thing) == CHB_ROLE_LANCE || quantity < chb_possession_count (thing))
    {
      move_from_bundle (possession, quantity, to, lender);
      return;
    }

  if (from->mount == chb_id (thing))
    CHB_SET (from, mount, 0);
  if (from->lance == chb_id (thing))
    CHB_SET (from, lance, 0);
  if (from->weapon == chb_id (thing))
    CHB_SET (from, weapon, 0);
  chb_set_parent (thing, to);
  CHB_SET (thing, lender, lender);
  if (chb_kind (thing) == CHB_KIND_HORSE && changes_owner)
    {
      ChbDeed *deed = chb_deed_add (chb_campaign_of (from), CHB_DEED_NEW_OWNER, thing, NULL);

      CHB_SET (deed, from, chb_id (from));
      CHB_SET (deed, to, chb_id (to));
    }
  if (to && chb_kind (thing) == CHB_KIND_ARMOUR)
    wear_unless_spare (possession, to);
  else if (to)
    chb_possession_set_worn (thing, TRUE);
}

static gboolean
check_parting (gconstpointer possession, int quantity, const ChbKnight *to, GError **error)
{
  const ChbKnight *holder = chb_parent (possession);

  if (!holder)
    return chb_refuse (error, _ ("Nobody owns %s"), chb_possession_title (possession));
  if (((const ChbPossession *) possession)->lender)
    return chb_refuse (error, _ ("%s is only lent, and belongs to %s"), chb_possession_title (possession),
                       chb_shown_name (chb_possession_owner (possession)));
  if (chb_pledged_for (possession))
    return chb_refuse (error, _ ("%s is pledged for a debt to %s"), chb_possession_title (possession),
                       chb_shown_name_of (chb_campaign_of (holder),
                                          chb_obligation_read (chb_pledged_for (possession)).creditor));
  if (holder == to)
    return chb_refuse (error, _ ("%s already has it"), chb_shown_name (holder));
  return (quantity >= 1 && quantity <= chb_possession_count (possession))
         || chb_refuse (error, _ ("%s has %d to part with"), chb_shown_name (holder),
                        chb_possession_count (possession));
}

/* What he has borrowed is no part of his kit, and what he has pledged stays. */
static void
equip_with (ChbKnight *knight, const GPtrArray *held, const ChbGear *gear, int wanted)
{
  for (guint i = 0; i < held->len; i++)
    if (is_of (held->pdata[i], gear) && chb_possession_owner (held->pdata[i]) == knight)
      {
        int count = chb_possession_count (held->pdata[i]);
        int kept = MIN (count, wanted);

        wanted -= kept;
        if (kept < count && !chb_pledged_for (held->pdata[i]))
          move (held->pdata[i], count - kept, NULL, 0);
        if (kept > 0 && chb_kind (held->pdata[i]) != CHB_KIND_ARMOUR)
          chb_possession_set_worn (held->pdata[i], TRUE);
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
          ChbWeapon *bundle = thing = bundle_for_new (owner, gear);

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
  ChbId last_horse;

  if (quantity < 1 || quantity > MOST_AT_ONCE)
    return chb_refuse (error, _ ("Buy from 1 to %d at a time"), MOST_AT_ONCE);
  if (!chb_pay (chb_campaign_of (buyer), &payment, error))
    return FALSE;
  last_horse = CHB_ID (CHB_KIND_HORSE, chb_campaign_last_serial (chb_campaign_of (buyer), CHB_KIND_HORSE));
  chb_grant (buyer, gear, quantity, cause);
  for (ChbHorse *horse = chb_record_next_referrer (buyer, last_horse); horse;
       horse = chb_record_next_referrer (buyer, chb_id (horse)))
    chb_horse_vary (horse);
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

  if (!check_parting (possession, quantity, to, error)
      || !chb_pay (chb_campaign_of (possession), &payment, error))
    return FALSE;
  move (possession, quantity, to, 0);
  return chb_change_commit (change);
}

gboolean
chb_lend_gear (gpointer possession, int quantity, ChbKnight *to, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (possession), _ ("Loan of Gear"));

  if (!to || to->state == CHB_STATE_DEAD)
    return chb_refuse (error, _ ("Choose a living person to lend it to"));
  if (!check_parting (possession, quantity, to, error))
    return FALSE;
  move (possession, quantity, to, CHB_RECORD (possession)->parent);
  return chb_change_commit (change);
}

gboolean
chb_call_back (gpointer possession, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (possession), _ ("Return of Gear"));

  if (chb_possession_owner (possession) == chb_parent (possession) || chb_possession_count (possession) == 0)
    return chb_refuse (error, _ ("%s is not on loan"), chb_possession_title (possession));
  move (possession, chb_possession_count (possession), chb_possession_owner (possession), 0);
  return chb_change_commit (change);
}

int
chb_count_owned (const ChbKnight *owner, ChbRole role)
{
  g_autoptr (GPtrArray) held = chb_possessions_of (owner);
  int count = 0;

  for (guint i = 0; i < held->len; i++)
    if (chb_possession_role (held->pdata[i]) == role && chb_possession_owner (held->pdata[i]) == owner)
      count += chb_possession_count (held->pdata[i]);
  return count;
}

void
chb_stow (gpointer possession, gboolean stowed)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (possession), stowed ? _ ("Stowing Gear") : _ ("Unpacking Gear"));

  chb_possession_set_worn (possession, !stowed);
  chb_change_commit (change);
}

void
chb_equip (ChbKnight *knight, ChbKit kit)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (knight), _ ("Equip"));
  g_autoptr (GPtrArray) held = chb_possessions_of (knight);
  ChbKit before = chb_knight_kit (knight);

  /* Converted armour in the baggage is only like a piece of the kit, and neither serves as one nor goes. */
  CHB_FOREACH_OF (ChbArmour, piece, knight)
    if (piece->converted && !piece->worn)
      g_ptr_array_remove (held, piece);
  CHB_SET (knight, kit, kit < CHB_N_KITS ? kit : CHB_KIT_NONE);
  CHB_SET_TEXT (knight, own_kit, kit < CHB_N_KITS ? "" : chb_tables_of (knight)->kits[kit].key);
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (const ChbGear *gear = chb_tables_of (knight)->gear[shelf]; *gear->row.key; gear++)
      if (gear->in_kit[CHB_KIT_POOR] + gear->in_kit[CHB_KIT_BACHELOR] + gear->in_kit[CHB_KIT_WEALTHY]
              + gear->in_kit[before] + gear->in_kit[kit]
          > 0)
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
  else if (chb_possession_role (possession) == CHB_ROLE_LANCE)
    CHB_SET (owner, lance, chb_id (possession));
  else
    CHB_SET (owner, weapon, chb_id (possession));
  chb_possession_set_worn (possession, TRUE);
  return chb_change_commit (change);
}
