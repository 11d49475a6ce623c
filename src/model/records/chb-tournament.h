/* A year's Royal tournament, or a lesser tourney: the parent of its occasions, its entries and its events.
 * One that is a battle holds a single battle, chase or challenge and its occasion, and has no entries, fees
 * or close. */
#pragma once

#include "base/chb-money.h"
#include "model/store/chb-campaign.h"

/* Who is asked to a lesser tourney. */
typedef struct
{
  ChbId lord;         /* optional: only those of his following */
  ChbId house;        /* optional */
  guint ranks;        /* a bit for each ChbRank; 0 for every knight */
  gboolean by_renown; /* where there are too many, the most renowned come rather than those on whom the lot
                         falls */
} ChbGuestRule;

CHB_DECLARE_RECORD (ChbTournament, chb_tournament, TOURNAMENT)

struct _ChbTournament
{
  ChbRecord record;

  int year;
  gboolean closed;
  gboolean lesser;       /* not the Royal Chelebin Tournament */
  gboolean is_apart;     /* lesser, and no tourney at all: see chb_is_held_apart() */
  gboolean is_challenge; /* and what it holds is a duel or a pas d'armes */
  const char *name;      /* of a lesser one */
  int scale;             /* of the fees, prizes and costs, in percent */
  int n_knights;         /* the knights in play when its fees were collected */
  const char *host, *heralds, *marshals;

  /* Of a lesser tourney */
  const char *town;
  gboolean recurs; /* its close puts a copy on next year's calendar */
  gboolean has_own_fees;
  ChbMoney fees[CHB_N_RANKS];
  ChbGuestRule guests; /* by which places that fall empty in a copy are filled */

  /* Once it has closed: its number among the closed, from 1, and how far each ledger had come. */
  int closing;
  struct
  {
    int people, injuries, debts, ransoms, forfeits, transfers, deeds, abilities, masteries;
  } last_serials;
};

/* Both give a Royal tournament, or NULL. */
ChbTournament *chb_tournament_for_year (const ChbCampaign *campaign, int year);
/* The first that has not closed. */
ChbTournament *chb_tournament_coming (const ChbCampaign *campaign);

/* NULL before any has closed. */
ChbTournament *chb_tournament_last_closed (const ChbCampaign *campaign);
/* Within an open change: closes it, and notes how far the ledgers had come at the end of @day. */
void chb_tournament_mark_closed (ChbTournament *self, ChbDate day);
/* Whether a person or an entry of a ledger had been made when it closed. TRUE for a NULL @closed. */
gboolean chb_existed_at (gconstpointer record, const ChbTournament *closed);

const char *chb_tournament_title (const ChbTournament *self);

/* "720", or "Tourney at Kiban, 720" */
char *chb_tournament_label (const ChbTournament *self);

/* Empty for a lesser tourney that has none. */
const char *chb_tournament_host (const ChbTournament *self);

/* What a fee, a prize or a cost in the tables comes to here. */
ChbMoney chb_tournament_scale (const ChbTournament *self, ChbMoney amount);

/* What someone of that rank pays to enter. */
ChbMoney chb_tournament_fee (const ChbTournament *self, ChbRank rank);
/* Whether a record is, or is part of, what is held apart from any tourney; and whether that is a challenge or
 * a battle. It may be NULL. */
gboolean chb_is_held_apart (gconstpointer record);
gboolean chb_belongs_to_challenge (gconstpointer record);
gboolean chb_belongs_to_battle (gconstpointer record);
