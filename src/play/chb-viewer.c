#include "play/chb-viewer.h"

#include "base/chb-text.h"
#include "model/records/chb-possession.h"

#include <glib/gi18n-lib.h>

const ChbViewer chb_gm_viewer = { CHB_AUDIENCE_GM, .stays_today = TRUE };

static const ChbTournament *
tournament_of (const ChbViewer *self, const ChbKnight *person)
{
  return CHB_FIND (ChbTournament, chb_campaign_of (person), self->tournament);
}

ChbRank
chb_viewer_rank_of (const ChbViewer *self, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament_of (self, person), person);

  return entry && entry->admitted ? entry->rank : (ChbRank) CHB_VIEWED (self, person, rank).number;
}

static const char *
public_name (const ChbViewer *self, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament_of (self, person), person);
  const char *alias = entry && entry->admitted ? entry->alias
                      : self->closed           ? CHB_VIEWED (self, person, alias).text
                                               : person->alias;

  return *alias ? alias : person->name;
}

/* 0 if its kind has no such field. */
static gint64
number_of (gconstpointer record, const char *name, ChbFieldType type)
{
  const ChbField *field = chb_fields_find (chb_record_info (record)->fields, name);

  return field && field->type == type ? chb_field_get (field, record).number : 0;
}

/* A file may hold causes that go round in a ring, so only so many @steps are followed. */
static gconstpointer
find_tournament (gconstpointer record, int steps)
{
  gconstpointer cause;

  if (!record || steps == 0 || chb_kind (record) == CHB_KIND_TOURNAMENT)
    return steps > 0 ? record : NULL;
  cause = chb_campaign_find (chb_campaign_of (record), (ChbId) number_of (record, "cause", CHB_FIELD_ID));
  return find_tournament (cause ? cause : chb_parent (record), steps - 1);
}

ChbViewer
chb_viewer_at (const ChbViewer *self, gconstpointer record)
{
  gconstpointer tournament;
  ChbDate date;

  if (self->stays_today)
    return *self;
  tournament = find_tournament (record, 8);
  date = (ChbDate) number_of (record, "date", CHB_FIELD_DATE);
  if (!tournament && date != 0)
    tournament = chb_tournament_for_year (chb_campaign_of (record), chb_date_year (date));
  return (ChbViewer){ self->audience, self->reader, chb_id (tournament), .closed = self->closed };
}

const ChbTournament *
chb_viewer_closed (const ChbViewer *self, gconstpointer record)
{
  return self->closed ? CHB_FIND (ChbTournament, chb_campaign_of (record), self->closed) : NULL;
}

gboolean
chb_viewer_reaches (const ChbViewer *self, gconstpointer record)
{
  return chb_existed_at (record, chb_viewer_closed (self, record));
}

gboolean
chb_viewer_sees_secrets (const ChbViewer *self)
{
  return self->audience == CHB_AUDIENCE_GM;
}

const char *
chb_viewer_note (const ChbViewer *self, const char *note)
{
  return chb_viewer_sees_secrets (self) ? note : "";
}

gboolean
chb_viewer_sees_figures (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_sees_secrets (self) || self->reader == chb_id (person);
}

gboolean
chb_viewer_knows (const ChbViewer *self, const ChbKnight *person)
{
  return !person || chb_viewer_sees_figures (self, person) || public_name (self, person) == person->name;
}

gboolean
chb_viewer_knows_as_player (const ChbViewer *self, const ChbKnight *person)
{
  return person && (self->closed ? CHB_VIEWED (self, person, player).number : person->player)
         && chb_viewer_knows (self, person);
}

gboolean
chb_viewer_sees_roll (const ChbViewer *self, const ChbKnight *person)
{
  return person->player || chb_viewer_sees_figures (self, person);
}

/* A reader knows of his own dealings. Other people's are secret if either party is in disguise. */
static gboolean
sees_dealing (const ChbViewer *self, gconstpointer record, ChbId one, ChbId other)
{
  ChbViewer then;

  if (chb_viewer_sees_secrets (self) || self->reader == one || self->reader == other)
    return TRUE;
  then = chb_viewer_at (self, record);
  return chb_viewer_knows (&then, CHB_FIND (ChbKnight, chb_campaign_of (record), one))
         && chb_viewer_knows (&then, CHB_FIND (ChbKnight, chb_campaign_of (record), other));
}

gboolean
chb_viewer_sees_transfer (const ChbViewer *self, const ChbTransfer *transfer)
{
  const ChbWager *wager = CHB_FIND (ChbWager, chb_campaign_of (transfer), transfer->cause);

  return sees_dealing (self, transfer, transfer->from, transfer->to)
         && (!wager || chb_viewer_sees_wager (self, wager));
}

gboolean
chb_viewer_sees_wager (const ChbViewer *self, const ChbWager *wager)
{
  return sees_dealing (self, wager, wager->backer, wager->layer);
}

gboolean
chb_viewer_sees_terms (const ChbViewer *self, const ChbRansom *ransom)
{
  ChbViewer then = chb_viewer_at (self, ransom);

  return self->reader == ransom->captor || chb_viewer_knows (&then, chb_ransom_captive (ransom));
}

gboolean
chb_viewer_sees_debt (const ChbViewer *self, const ChbDebt *debt)
{
  return sees_dealing (self, debt, debt->debtor, debt->creditor);
}

static int
year_of (const ChbViewer *self, const ChbCampaign *campaign)
{
  const ChbTournament *tournament = CHB_FIND (ChbTournament, campaign, self->tournament);

  return tournament ? tournament->year : chb_date_year (campaign->today);
}

gboolean
chb_viewer_sees_purse (const ChbViewer *self, const ChbKnight *person)
{
  ChbDate first = chb_date (year_of (self, chb_campaign_of (person)), 1, 1);

  if (chb_viewer_sees_figures (self, person))
    return TRUE;
  CHB_FOREACH_NEWEST_OF (ChbTransfer, transfer, person)
    if (transfer->date < first)
      break;
    else if (chb_viewer_reaches (self, transfer) && !chb_viewer_sees_transfer (self, transfer))
      return FALSE;
  /* Whether or not anything has been paid on it, which is a secret too. */
  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (ransom->date >= first - CHB_DAYS_IN_YEAR && chb_viewer_reaches (self, ransom)
        && !chb_viewer_sees_terms (self, ransom))
      return FALSE;
  CHB_FOREACH_OF (ChbDebt, debt, person)
    if (debt->debtor == chb_id (person) && chb_viewer_reaches (self, debt)
        && !chb_viewer_sees_debt (self, debt) && (self->closed || chb_debt_outstanding (debt) > 0))
      return FALSE;
  return chb_viewer_knows (self, person);
}

gboolean
chb_viewer_sees_account (const ChbViewer *self, const ChbCampaign *campaign, ChbId account)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  /* Hiding it only once he has wagered would tell that he has. */
  if (account == CHB_ACCOUNT_BOOKMAKER || account == CHB_ACCOUNT_WORLD)
    CHB_FOREACH (ChbKnight, anyone, campaign)
      if (chb_viewer_reaches (self, anyone) && !chb_viewer_knows (self, anyone))
        return FALSE;
  return !person || chb_viewer_sees_purse (self, person);
}

const char *
chb_viewer_name (const ChbViewer *self, const ChbKnight *person)
{
  return chb_text_isolate (chb_viewer_knows (self, person) ? person->name : public_name (self, person));
}

char *
chb_viewer_full_name (const ChbViewer *self, const ChbKnight *person)
{
  const char *known_as = public_name (self, person);

  if (known_as != person->name && chb_viewer_knows (self, person))
    return g_strdup_printf (_ ("%s (as %s)"), chb_text_isolate (person->name), chb_text_isolate (known_as));
  return g_strdup (chb_text_isolate (known_as));
}

const char *
chb_viewer_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id)
{
  gconstpointer record = chb_campaign_find (campaign, id);

  if (CHB_ID_LETTER (id) == 0)
    return chb_terms_label (chb_accounts, (int) id - 1);
  return !record                                ? ""
         : chb_kind (record) == CHB_KIND_KNIGHT ? chb_viewer_name (self, record)
                                                : chb_possession_title (record);
}

char *
chb_viewer_full_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, id);

  return person ? chb_viewer_full_name (self, person) : g_strdup (chb_viewer_name_of (self, campaign, id));
}

const char *
chb_viewer_rank (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_knows (self, person) ? chb_terms_label (chb_ranks, chb_viewer_rank_of (self, person))
                                         : "";
}

const char *
chb_viewer_home (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_knows (self, person) ? chb_text_isolate (CHB_VIEWED (self, person, home).text) : "";
}

const char *
chb_viewer_notes (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_knows (self, person) ? CHB_VIEWED (self, person, notes).text : "";
}
