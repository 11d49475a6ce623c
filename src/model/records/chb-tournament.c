#include "model/records/chb-tournament.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbTournament, year, "year", INT, NULL), .min = 1, .max = CHB_LAST_YEAR, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbTournament, closed, "closed", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, lesser, "lesser", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, is_battle, "afield", BOOL, NULL) },
  { CHB_FIELD (ChbTournament, name, "name", LINE, NULL) },
  { CHB_FIELD (ChbTournament, scale, "scale", INT, NULL), .max = 1000, .initial = 100 },
  { CHB_FIELD (ChbTournament, n_knights, "field", INT, NULL), .max = CHB_MAX_PEOPLE },
  { CHB_FIELD (ChbTournament, host, "host", LINE, N_ ("Host")) },
  { CHB_FIELD (ChbTournament, heralds, "heralds", LINE, N_ ("Heralds")) },
  { CHB_FIELD (ChbTournament, marshals, "marshals", LINE, N_ ("Marshals of the List")) },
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

gboolean
chb_belongs_to_battle (gconstpointer record)
{
  while (record && chb_kind (record) != CHB_KIND_TOURNAMENT)
    record = chb_parent (record);
  return record && ((const ChbTournament *) record)->is_battle;
}
