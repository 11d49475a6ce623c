#include "play/money/chb-ransoms.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-night.h"
#include "model/records/chb-tournament.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-trade.h"

static gboolean
check_amount (ChbMoney amount, GError **error)
{
  if (amount <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  return amount <= CHB_MONEY_MAX
         || chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
}

static gboolean
check_open (const ChbRansom *ransom, GError **error)
{
  return chb_ransom_state (ransom) == CHB_RANSOM_OPEN
         || chb_refuse (error, _ ("Nothing is owed on the ransom of %s"),
                        chb_shown_name (chb_ransom_captive (ransom)));
}

static gboolean
check_owed (const ChbRansom *ransom, ChbMoney amount, GError **error)
{
  g_autofree char *offered = chb_money_describe (amount);
  g_autofree char *owed = chb_money_describe (chb_ransom_outstanding (ransom));

  return amount <= chb_ransom_outstanding (ransom)
         || chb_refuse (error, _ ("That comes to %s, and only %s is still owed"), offered, owed);
}

static gboolean
set_due (ChbRansom *ransom, ChbDate due, GError **error)
{
  g_autofree char *taken = chb_date_describe (ransom->date);

  if (due < ransom->date)
    return chb_refuse (error, _ ("A ransom cannot fall due before the capture, on %s"), taken);
  CHB_SET (ransom, due, due);
  chb_obligation_lift_if_put_off (ransom);
  return TRUE;
}

static gboolean
set_terms (ChbRansom *ransom, ChbMoney amount, ChbDate due, const char *note, GError **error)
{
  ChbMoney met = ransom->paid + ransom->pardoned + ransom->credit.served;
  g_autofree char *settled = chb_money_describe (met);

  if (!check_amount (amount, error) || !check_amount (amount + ransom->credit.accrued, error))
    return FALSE;
  if (amount + ransom->credit.accrued < met)
    return chb_refuse (error, _ ("%s has already been paid or pardoned"), settled);
  if (g_utf8_strlen (note, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  CHB_SET (ransom, amount, amount);
  CHB_SET_TEXT (ransom, note, note);
  return set_due (ransom, due, error);
}

static gboolean
pay_coin (ChbRansom *ransom, ChbMoney coin, GError **error)
{
  return chb_obligation_pay (ransom, ransom->captive, coin, error);
}

static gboolean
give (ChbRansom *ransom, const ChbGoods *goods, GError **error)
{
  ChbForfeit *forfeit;

  if (chb_parent (goods->thing) != chb_ransom_captive (ransom))
    return chb_refuse (error, _ ("%s does not own %s"), chb_shown_name (chb_ransom_captive (ransom)),
                       chb_possession_title (goods->thing));
  if (ransom->credit.terms.pledge == chb_id (goods->thing))
    CHB_SET (ransom, credit.terms.pledge, 0);
  if (!chb_hand_over (goods->thing, goods->quantity, chb_ransom_captor (ransom), 0, error))
    return FALSE;

  forfeit = CHB_ADD (ChbForfeit, chb_campaign_of (ransom), ransom);
  CHB_SET (forfeit, date, chb_campaign_of (ransom)->today);
  CHB_SET (forfeit, night, chb_night_begun_today (chb_campaign_of (ransom)));
  CHB_SET (forfeit, thing, chb_id (goods->thing));
  CHB_SET (forfeit, quantity, goods->quantity);
  CHB_SET (forfeit, value, goods->value);
  CHB_SET (ransom, paid, ransom->paid + goods->value);
  return TRUE;
}

/* Adds up what the captives are worth, and marks their ransoms traded. */
static gboolean
trade_away (const GPtrArray *ransoms, int *worth, GError **error)
{
  for (guint i = 0; i < ransoms->len; i++)
    {
      ChbRansom *ransom = ransoms->pdata[i];

      if (!check_open (ransom, error))
        return FALSE;
      if (!chb_ransom_can_be_traded (ransom))
        return chb_refuse (error, _ ("%s has begun to pay, and can no longer be traded"),
                           chb_shown_name (chb_ransom_captive (ransom)));
      *worth += chb_captive_worth (chb_ransom_captive (ransom));
      CHB_SET (ransom, traded, TRUE);
    }
  return TRUE;
}

static gboolean
check_lots (const GPtrArray *given, const GPtrArray *received, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (given->len == 0 || received->len == 0)
    return chb_refuse (error, _ ("A trade needs a prisoner on each side"));
  for (guint i = 0; i < given->len + received->len; i++)
    {
      ChbRansom *ransom = i < given->len ? given->pdata[i] : received->pdata[i - given->len];

      if (!g_hash_table_add (seen, ransom))
        return chb_refuse (error, _ ("%s is named twice"), chb_shown_name (chb_ransom_captive (ransom)));
      for (guint j = 0; i >= given->len && j < given->len; j++)
        if (((const ChbRansom *) given->pdata[j])->captor == ransom->captor)
          return chb_refuse (error, _ ("%s holds prisoners on both sides of the trade"),
                             chb_shown_name (chb_ransom_captor (ransom)));
    }
  return TRUE;
}

/* No change is given, so what is much dearer than the debt is passed over. */
static gboolean
would_settle (const ChbRansom *ransom, gconstpointer thing)
{
  ChbMoney owed = chb_ransom_outstanding (ransom), price = chb_possession_price (thing);

  return price > 0 && price <= owed + owed / chb_tables_of (ransom)->ransoms.excess
         && chb_possession_count (thing) > 0 && !((const ChbPossession *) thing)->lender
         && !chb_pledged_for (thing);
}

static void
give_at_its_worth (ChbRansom *ransom, gpointer thing)
{
  ChbGoods goods = { thing, 1, MIN (chb_possession_price (thing), chb_ransom_outstanding (ransom)) };

  /* The captor does not put it on over his own. */
  if (give (ransom, &goods, NULL) && chb_kind (thing) == CHB_KIND_ARMOUR)
    chb_possession_set_worn (thing, FALSE);
}

/* A pack animal is no mount, and a poor knight keeps his last. */
static void
give_mounts (ChbRansom *ransom, const GPtrArray *things, ChbRole role)
{
  const ChbKnight *captive = chb_ransom_captive (ransom);

  for (guint i = 0; i < things->len; i++)
    if (chb_possession_role (things->pdata[i]) == role && would_settle (ransom, things->pdata[i])
        && (captive->kit != CHB_KIT_POOR
            || chb_count_owned (captive, CHB_ROLE_WAR_HORSE)
                       + chb_count_owned (captive, CHB_ROLE_RIDING_HORSE)
                   > 1))
      give_at_its_worth (ransom, things->pdata[i]);
}

/* One weapon or one piece of armour, however often he comes to pay. */
static void
give_best (ChbRansom *ransom, const GPtrArray *things, ChbKind kind)
{
  gpointer best = NULL;

  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    if ((ChbKind) CHB_ID_LETTER (forfeit->thing) == kind)
      return;
  for (guint i = 0; i < things->len; i++)
    {
      gpointer thing = things->pdata[i];

      if (chb_kind (thing) == kind && chb_possession_role (thing) != CHB_ROLE_LANCE
          && chb_possession_role (thing) != CHB_ROLE_SHIELD && would_settle (ransom, thing)
          && (!best || chb_possession_price (thing) > chb_possession_price (best)))
        best = thing;
    }
  if (best)
    give_at_its_worth (ransom, best);
}

static void
give_goods (ChbRansom *ransom)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (chb_ransom_captive (ransom));

  give_mounts (ransom, things, CHB_ROLE_WAR_HORSE);
  give_mounts (ransom, things, CHB_ROLE_RIDING_HORSE);
  give_best (ransom, things, CHB_KIND_WEAPON);
  give_best (ransom, things, CHB_KIND_ARMOUR);
}

static gboolean
prefers_silver (const ChbRansom *ransom)
{
  ChbRng day = chb_rng_branch (chb_rng_new (chb_campaign_of (ransom)->seed, "ransom"), ransom->date);
  ChbRng rng = chb_rng_branch (chb_rng_branch (day, ransom->captive), ransom->captor);

  return chb_rng_die (&rng, 6) >= chb_tables_of (ransom)->ransoms.silver_from;
}

static void
pay_automatically (ChbRansom *ransom)
{
  const ChbKnight *captive = chb_ransom_captive (ransom);

  if (!prefers_silver (ransom) || chb_knight_balance (captive) < chb_ransom_outstanding (ransom))
    give_goods (ransom);
  pay_coin (ransom, MIN (chb_knight_balance (captive), chb_ransom_outstanding (ransom)), NULL);
}

/* A stranger who was met in a battle is out of play, but he pays and is paid. */
static gboolean
deals (const ChbKnight *person, const ChbRansom *ransom)
{
  gconstpointer cause = chb_campaign_find (chb_campaign_of (ransom), ransom->cause);

  return person->state == CHB_STATE_ACTIVE
         || (person->state == CHB_STATE_RETIRED && chb_is_held_apart (cause)
             && !chb_entrant_find (chb_parent (cause), person));
}

static gboolean
is_automatic (const ChbRansom *ransom, ChbAttendance attendance)
{
  return chb_ransom_state (ransom) == CHB_RANSOM_OPEN && ransom->credit.terms.instalments == 0
         && ransom->credit.terms.service == 0 && deals (chb_ransom_captive (ransom), ransom)
         && deals (chb_ransom_captor (ransom), ransom)
         && (attendance == CHB_TABLE_ABSENT || !chb_ransom_involves_player (ransom));
}

ChbRansom *
chb_ransom_enter (ChbKnight *captive, ChbKnight *captor, ChbMoney amount, ChbDate due, const char *note,
                  GError **error)
{
  g_autoptr (ChbChange) change = NULL;
  ChbCampaign *campaign;
  ChbRansom *ransom;

  if (!captive || !captor || captive == captor)
    {
      chb_refuse (error, _ ("Choose two different people"));
      return NULL;
    }
  campaign = chb_campaign_of (captive);
  change = chb_change_begin (campaign, _ ("New Ransom"));
  chb_captures_add (captive, captor, NULL);
  ransom = CHB_FIND (ChbRansom, campaign,
                     CHB_ID (CHB_KIND_RANSOM, chb_campaign_last_serial (campaign, CHB_KIND_RANSOM)));
  return set_terms (ransom, amount, due, note, error) && chb_change_commit (change) ? ransom : NULL;
}

gboolean
chb_ransom_renegotiate (ChbRansom *ransom, ChbMoney amount, ChbDate due, const char *note, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (ransom), _ ("Renegotiate Ransom"));

  return check_open (ransom, error) && set_terms (ransom, amount, due, note, error)
         && chb_change_commit (change);
}

gboolean
chb_ransom_pardon (ChbRansom *ransom, ChbMoney amount, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (ransom), _ ("Pardon Ransom"));

  if (!check_open (ransom, error) || !check_amount (amount, error) || !check_owed (ransom, amount, error))
    return FALSE;
  CHB_SET (ransom, pardoned, ransom->pardoned + amount);
  return chb_change_commit (change);
}

ChbMoney
chb_ransom_remainder (const ChbRansom *ransom, const ChbSettlement *settlement)
{
  ChbMoney rest = chb_ransom_outstanding (ransom) - settlement->coin;

  for (guint i = 0; i < settlement->n_goods; i++)
    rest -= settlement->goods[i].value;
  return rest;
}

gboolean
chb_ransom_settle (ChbRansom *ransom, const ChbSettlement *settlement, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (ransom), _ ("Settle Ransom"));
  ChbMoney total = chb_ransom_outstanding (ransom) - chb_ransom_remainder (ransom, settlement);

  if (!check_open (ransom, error) || (settlement->coin != 0 && !check_amount (settlement->coin, error)))
    return FALSE;
  for (guint i = 0; i < settlement->n_goods; i++)
    if (settlement->goods[i].value <= 0)
      return chb_refuse (error, _ ("Agree on a value for %s"),
                         chb_possession_title (settlement->goods[i].thing));
  if (total == 0)
    return chb_refuse (error, _ ("Give some coin or choose some goods"));
  if (!check_owed (ransom, total, error) || (settlement->due && !set_due (ransom, settlement->due, error)))
    return FALSE;
  for (guint i = 0; i < settlement->n_goods; i++)
    if (!give (ransom, &settlement->goods[i], error))
      return FALSE;
  return pay_coin (ransom, settlement->coin, error) && chb_change_commit (change);
}

static void
mark_if_across (const GPtrArray *given, const GPtrArray *received)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  gboolean across = FALSE;

  g_ptr_array_extend (all, (GPtrArray *) given, NULL, NULL);
  g_ptr_array_extend (all, (GPtrArray *) received, NULL, NULL);
  for (guint i = 1; i < all->len; i++)
    across |= ((const ChbRansom *) all->pdata[i])->cause != ((const ChbRansom *) all->pdata[0])->cause;
  for (guint i = 0; i < all->len; i++)
    {
      ChbRansom *ransom = all->pdata[i];

      CHB_SET (ransom, across, across);
    }
}

gboolean
chb_ransoms_trade (const GPtrArray *given, const GPtrArray *received, GError **error)
{
  g_autoptr (ChbChange) change = NULL;
  int given_worth = 0, received_worth = 0;

  if (!check_lots (given, received, error))
    return FALSE;
  change = chb_change_begin (chb_campaign_of (given->pdata[0]), _ ("Trade Prisoners"));
  if (!trade_away (given, &given_worth, error) || !trade_away (received, &received_worth, error))
    return FALSE;
  if (given_worth != received_worth)
    return chb_refuse (error, _ ("The trade is not even: one side is worth %d and the other %d"), given_worth,
                       received_worth);
  mark_if_across (given, received);
  return chb_change_commit (change);
}

int
chb_ransoms_settle_automatically (ChbCampaign *campaign, ChbAttendance attendance)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Settle the Rest"));
  int count = 0;

  CHB_FOREACH_OPEN (ChbRansom, ransom, campaign)
    if (is_automatic (ransom, attendance))
      {
        ChbMoney before = ransom->paid;

        pay_automatically (ransom);
        count += ransom->paid > before ? 1 : 0;
      }
  chb_change_commit (change);
  return count;
}
