#include "model/records/chb-tournament.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "model/store/chb-kinds.h"

#define LAST_SERIAL(ledger)                                                                                  \
  {                                                                                                          \
    CHB_FIELD (ChbTournament, last_serials.ledger, #ledger, INT, NULL), .max = CHB_LAST_SERIAL,              \
                                                                        .group = "last-serials"              \
  }

#define OWN_FEE(RANK, name)                                                                                  \
  {                                                                                                          \
    CHB_FIELD (ChbTournament, fees[CHB_RANK_##RANK], "fee-" name, MONEY, NULL)                               \
  }

static const ChbField fields[] = {
  { CHB_FIELD (ChbTournament, year, "year", INT, NULL), .min = 1, .max = CHB_LAST_YEAR, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbTournament, closed, "closed", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, lesser, "lesser", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, is_apart, "afield", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, is_challenge, "challenge", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, town, "town", LINE, NULL) },
  { CHB_FIELD (ChbTournament, recurs, "recurs", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, has_own_fees, "own-fees", BOOL, NULL) },
  OWN_FEE (EARL, "earl"),
  OWN_FEE (BARON, "baron"),
  OWN_FEE (LANDED, "landed"),
  OWN_FEE (LANDLESS, "landless"),
  OWN_FEE (COMMONER, "others"),
  { CHB_FIELD (ChbTournament, guests.lord, "guests-lord", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbTournament, guests.house, "guests-house", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HOUSE) },
  { CHB_FIELD (ChbTournament, guests.ranks, "guests-ranks", FLAGS, NULL), .terms = chb_ranks },

  { CHB_FIELD (ChbTournament, guests.by_renown, "guests-by-renown", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, name, "name", LINE, NULL) },
  { CHB_FIELD (ChbTournament, scale, "scale", INT, NULL), .max = 1000, .initial = 100 },
  { CHB_FIELD (ChbTournament, n_knights, "field", INT, NULL), .max = CHB_MAX_PEOPLE },
  { CHB_FIELD (ChbTournament, host, "host", LINE, N_ ("Host")) },
  { CHB_FIELD (ChbTournament, heralds, "heralds", LINE, N_ ("Heralds")) },
  { CHB_FIELD (ChbTournament, marshals, "marshals", LINE, N_ ("Marshals of the List")) },
  { CHB_FIELD (ChbTournament, closing, "closing", INT, NULL), .max = CHB_LAST_SERIAL },
  LAST_SERIAL (people),
  LAST_SERIAL (injuries),
  LAST_SERIAL (debts),
  LAST_SERIAL (ransoms),
  LAST_SERIAL (forfeits),
  LAST_SERIAL (transfers),
  LAST_SERIAL (deeds),
  LAST_SERIAL (abilities),
  LAST_SERIAL (masteries),

  { 0 },
};

CHB_DEFINE_RECORD (ChbTournament, chb_tournament, .element = "tournament", .section = "tournaments")

ChbTournament *
chb_tournament_for_year (const ChbCampaign *campaign, int year)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (tournament->year == year && !tournament->lesser)
      return tournament;
  return NULL;
}

ChbTournament *
chb_tournament_coming (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->closed && !tournament->lesser)
      return tournament;
  return NULL;
}

ChbTournament *
chb_tournament_last_closed (const ChbCampaign *campaign)
{
  ChbTournament *last = NULL;

  CHB_FOREACH (ChbTournament, each, campaign)
    last = each->closing > (last ? last->closing : 0) ? each : last;
  return last;
}

/* NULL for a kind that is no ledger. */
static const int *
last_serial_of (const ChbTournament *self, ChbKind kind)
{
  switch (kind)
    {
    case CHB_KIND_KNIGHT:
      return &self->last_serials.people;
    case CHB_KIND_INJURY:
      return &self->last_serials.injuries;
    case CHB_KIND_DEBT:
      return &self->last_serials.debts;
    case CHB_KIND_RANSOM:
      return &self->last_serials.ransoms;
    case CHB_KIND_FORFEIT:
      return &self->last_serials.forfeits;
    case CHB_KIND_TRANSFER:
      return &self->last_serials.transfers;
    case CHB_KIND_DEED:
      return &self->last_serials.deeds;
    case CHB_KIND_ABILITY:
      return &self->last_serials.abilities;
    case CHB_KIND_MASTERY:
      return &self->last_serials.masteries;
    default:
      return NULL;
    }
}

static guint
find_last_serial (const ChbCampaign *campaign, ChbKind kind, ChbDate day)
{
  const ChbField *date = chb_fields_find (chb_kind_info (kind)->fields, "date");

  if (date && day < campaign->today)
    for (gconstpointer record = chb_campaign_next (campaign, CHB_ID (kind, 0)); record;
         record = chb_campaign_next (campaign, chb_id (record)))
      if (chb_field_get (date, record).number > day)
        return CHB_ID_SERIAL (chb_id (record)) - 1;
  return chb_campaign_last_serial (campaign, kind);
}

void
chb_tournament_mark_closed (ChbTournament *self, ChbDate day)
{
  const ChbTournament *last = chb_tournament_last_closed (chb_campaign_of (self));

  CHB_SET (self, closed, TRUE);
  CHB_SET (self, closing, last ? last->closing + 1 : 1);
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    if (last_serial_of (self, *kind))
      chb_set_field (self, chb_record_field (self, last_serial_of (self, *kind)),
                     (ChbValue){ .number = find_last_serial (chb_campaign_of (self), *kind, day) });
}

gboolean
chb_existed_at (gconstpointer record, const ChbTournament *closed)
{
  const int *last = closed ? last_serial_of (closed, chb_kind (record)) : NULL;

  return !last || (int) CHB_ID_SERIAL (chb_id (record)) <= *last;
}

const char *
chb_tournament_title (const ChbTournament *self)
{
  return self->lesser ? chb_text_isolate (self->name) : _ ("The Royal Chelebin Tournament");
}

char *
chb_tournament_label (const ChbTournament *self)
{
  /* Translators: a lesser tourney's name, and its year */
  return self->lesser ? g_strdup_printf (C_ ("tourney", "%s, %d"), chb_text_isolate (self->name), self->year)
                      : g_strdup_printf ("%d", self->year);
}

const char *
chb_tournament_host (const ChbTournament *self)
{
  return *self->host || self->lesser ? chb_text_isolate (self->host) : _ ("The King of Kaldor");
}

ChbMoney
chb_tournament_scale (const ChbTournament *self, ChbMoney amount)
{
  return amount * self->scale / 100;
}

ChbMoney
chb_tournament_fee (const ChbTournament *self, ChbRank rank)
{
  if (self->has_own_fees)
    return self->fees[chb_rank_is_knightly (rank) ? rank : CHB_RANK_COMMONER];
  return chb_tournament_scale (self, chb_tables_of (self)->ranks[rank].fee);
}

static const ChbTournament *
holder_of (gconstpointer record)
{
  while (record && chb_kind (record) != CHB_KIND_TOURNAMENT)
    record = chb_parent (record);
  return record;
}

gboolean
chb_is_held_apart (gconstpointer record)
{
  const ChbTournament *holder = holder_of (record);

  return holder && holder->is_apart;
}

gboolean
chb_belongs_to_challenge (gconstpointer record)
{
  const ChbTournament *holder = holder_of (record);

  return holder && holder->is_apart && holder->is_challenge;
}

gboolean
chb_belongs_to_battle (gconstpointer record)
{
  const ChbTournament *holder = holder_of (record);

  return holder && holder->is_apart && !holder->is_challenge;
}
