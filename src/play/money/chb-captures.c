#include "play/money/chb-captures.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "model/records/chb-transfer.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-bequests.h"

#define MOST_WORTH 3

/* How many prisoners there are of each worth. */
typedef struct
{
  int of[MOST_WORTH + 1];
} Lot;

static int
worth_of (const ChbRansom *ransom)
{
  return chb_captive_worth (chb_ransom_captive (ransom));
}

/* Takes a lot of just that worth out of @offer, the greatest prisoners first. */
static gboolean
make_up (const Lot *offer, int worth, Lot *lot)
{
  for (lot->of[3] = MIN (offer->of[3], worth / 3); lot->of[3] >= 0; lot->of[3]--)
    {
      int rest = worth - 3 * lot->of[3];

      lot->of[2] = MIN (offer->of[2], rest / 2);
      lot->of[1] = rest - 2 * lot->of[2];
      if (lot->of[1] <= offer->of[1])
        return TRUE;
    }
  return FALSE;
}

/* Half of one team's prisoners, drawn by lot. Where a player character is either party, the table decides. */
static GPtrArray *
draw_offer (const ChbBout *cause, GHashTable *first_team, ChbSide team, Lot *offer)
{
  ChbRng day = chb_rng_branch (chb_rng_new (chb_campaign_of (cause)->seed, "prisoners"),
                               chb_campaign_of (cause)->today);
  ChbRng rng = chb_rng_branch (chb_rng_branch (day, cause->attempt), team);
  GPtrArray *held = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbRansom, ransom, cause)
    if (chb_ransom_can_be_traded (ransom) && !chb_ransom_captor (ransom)->player
        && !chb_ransom_captive (ransom)->player
        && g_hash_table_contains (first_team, chb_ransom_captor (ransom)) == (team == CHB_SIDE_A))
      g_ptr_array_add (held, ransom);
  chb_rng_shuffle (&rng, held);
  g_ptr_array_set_size (held, (int) held->len / 2);
  for (guint i = 0; i < held->len; i++)
    offer->of[worth_of (held->pdata[i])]++;
  return held;
}

static void
set_free (const GPtrArray *offered, Lot *lot)
{
  for (guint i = 0; i < offered->len; i++)
    {
      ChbRansom *ransom = offered->pdata[i];

      if (lot->of[worth_of (ransom)]-- > 0)
        CHB_SET (ransom, traded, TRUE);
    }
}

void
chb_captures_add (ChbKnight *captive, ChbKnight *captor, const ChbBout *cause)
{
  ChbCampaign *campaign = chb_campaign_of (captive);
  ChbRansom *ransom = CHB_ADD (ChbRansom, campaign, NULL);

  CHB_SET (ransom, date, campaign->today);
  CHB_SET (ransom, captive, chb_id (captive));
  CHB_SET (ransom, captor, chb_id (captor));
  CHB_SET (ransom, cause, chb_id (cause));
  CHB_SET (ransom, amount, chb_ransom_by_the_scale (captive));
  CHB_SET (ransom, due, chb_ransom_usual_due (campaign));
  chb_rivals_note_capture (ransom);
}

void
chb_captures_trade (const ChbBout *cause, GHashTable *first_team)
{
  Lot offers[CHB_N_SIDES] = { 0 }, lots[CHB_N_SIDES] = { 0 };
  g_autoptr (GPtrArray) first = draw_offer (cause, first_team, CHB_SIDE_A, &offers[CHB_SIDE_A]);
  g_autoptr (GPtrArray) second = draw_offer (cause, first_team, CHB_SIDE_B, &offers[CHB_SIDE_B]);
  int worth = MOST_WORTH * (int) MIN (first->len, second->len);

  /* Both can always make up a lot of nothing. */
  while (!make_up (&offers[CHB_SIDE_A], worth, &lots[CHB_SIDE_A])
         || !make_up (&offers[CHB_SIDE_B], worth, &lots[CHB_SIDE_B]))
    worth--;
  set_free (first, &lots[CHB_SIDE_A]);
  set_free (second, &lots[CHB_SIDE_B]);
}

gboolean
chb_captures_can_withdraw (const ChbBout *cause, GError **error)
{
  CHB_FOREACH_OF (ChbRansom, ransom, cause)
    if (ransom->paid > 0 || ransom->credit.served > 0 || CHB_FIRST_OF (ChbTransfer, ransom))
      return chb_refuse (error, _ ("%s has already paid towards a ransom"),
                         chb_shown_name (chb_ransom_captive (ransom)));
    else if (ransom->across)
      return chb_refuse (error, _ ("%s has been traded for someone who was taken elsewhere"),
                         chb_shown_name (chb_ransom_captive (ransom)));
  return TRUE;
}

void
chb_captures_withdraw (const ChbBout *cause)
{
  while (CHB_FIRST_OF (ChbRansom, cause))
    {
      chb_ties_withdraw (CHB_FIRST_OF (ChbRansom, cause));
      chb_bequests_forget (CHB_FIRST_OF (ChbRansom, cause));
      chb_remove (CHB_FIRST_OF (ChbRansom, cause));
    }
}

void
chb_captures_release (const ChbKnight *captive, const ChbBout *cause)
{
  CHB_FOREACH_OF (ChbRansom, ransom, captive)
    if (ransom->captive == chb_id (captive) && ransom->cause == chb_id (cause))
      CHB_SET (ransom, pardoned, ransom->pardoned + chb_ransom_outstanding (ransom));
}

ChbMoney
chb_ransom_by_the_scale (const ChbKnight *captive)
{
  const ChbTables *tables = chb_tables_of (captive);

  return MIN (tables->ranks[chb_knight_seeming_rank (captive)].ransom
                  + (chb_knight_seems_wealthy (captive) ? tables->ransoms.wealthy_extra : 0),
              tables->ransoms.most);
}

ChbDate
chb_ransom_usual_due (const ChbCampaign *campaign)
{
  return MIN (campaign->today + chb_campaign_tables (campaign)->ransoms.days, CHB_LAST_DATE);
}
