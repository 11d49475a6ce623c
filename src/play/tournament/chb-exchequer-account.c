#include "play/tournament/chb-exchequer-account.h"

#include <glib/gi18n-lib.h>

#include "model/records/chb-entry.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-exchequer.h"

const ChbTerm chb_heads[] = {
  { "fees", N_ ("Fees") },
  { "shares", N_ ("The Churches’ Shares") },
  { "costs", N_ ("Costs") },
  { "prizes", N_ ("Prizes") },
  { NULL, NULL },
};

static void
add_line (ChbExchequerAccount *self, ChbAccountLine line)
{
  if (line.amount == 0)
    return;
  g_array_append_val (self->lines, line);
  self->totals[line.head] += line.amount;
  self->result += line.head == CHB_HEAD_FEES ? line.amount : -line.amount;
}

static void
add_fees (ChbExchequerAccount *self, const ChbTournament *tournament)
{
  static const char *const payers[CHB_N_RANKS] = { N_ ("The King"),         N_ ("Earls"),
                                                   N_ ("Barons"),           N_ ("Landed knights"),
                                                   N_ ("Landless knights"), N_ ("Squires"),
                                                   N_ ("Gentlefolk"),       N_ ("Commoners") };

  for (ChbRank rank = 0; rank < CHB_N_RANKS; rank++)
    {
      ChbAccountLine line = { CHB_HEAD_FEES, _ (payers[rank]) };

      CHB_FOREACH_OF (ChbEntry, entry, tournament)
        if ((entry->as_landless ? CHB_RANK_LANDLESS : entry->rank) == rank)
          {
            ChbMoney paid = chb_exchequer_fees_from (
                tournament, chb_campaign_find (chb_campaign_of (entry), entry->person));

            line.amount += paid;
            line.count += paid > 0 ? 1 : 0;
          }
      add_line (self, line);
    }
}

static void
add_charge (ChbExchequerAccount *self, const ChbCampaign *campaign, const ChbPayment *charge)
{
  if (charge->reason == CHB_REASON_TITHE)
    add_line (self, (ChbAccountLine){ CHB_HEAD_SHARES, chb_shown_name_of (campaign, charge->to), 0,
                                      charge->amount });
  else if (charge->reason == CHB_REASON_COST)
    add_line (self, (ChbAccountLine){ CHB_HEAD_COSTS,
                                      chb_subject_name (chb_campaign_tables (campaign), charge->subject), 0,
                                      charge->amount });
}

static ChbMoney
prize_of (const ChbEvent *event)
{
  const ChbTransfer *prize = chb_event_prize (event);

  if (event->stage != CHB_STAGE_FINISHED)
    return chb_event_prize_worth (event);
  return prize ? prize->amount : 0;
}

ChbExchequerAccount
chb_exchequer_account (const ChbTournament *tournament)
{
  ChbExchequerAccount self = { g_array_new (FALSE, FALSE, sizeof (ChbAccountLine)),
                               .is_forecast = !tournament->closed };
  ChbPayment charges[CHB_N_CHARGES];

  add_fees (&self, tournament);
  chb_exchequer_charges (tournament, charges);
  for (int i = 0; self.is_forecast && i < CHB_N_CHARGES; i++)
    add_charge (&self, chb_campaign_of (tournament), &charges[i]);
  CHB_FOREACH_OF (ChbTransfer, paid, tournament)
    add_charge (&self, chb_campaign_of (tournament),
                &(ChbPayment){ paid->reason, paid->from, paid->to, paid->amount, .subject = paid->subject });
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    add_line (&self, (ChbAccountLine){ CHB_HEAD_PRIZES, chb_event_title (event), 0, prize_of (event) });
  return self;
}

void
chb_exchequer_account_clear (ChbExchequerAccount *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
}
