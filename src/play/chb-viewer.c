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

  return entry && entry->admitted ? entry->rank : person->rank;
}

static const char *
public_name (const ChbViewer *self, const ChbKnight *person)
{
  return chb_entry_public_name (tournament_of (self, person), person);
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
  return (ChbViewer){ self->audience, self->reader, chb_id (tournament) };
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
  return person && person->player && chb_viewer_knows (self, person);
}

gboolean
chb_viewer_sees_roll (const ChbViewer *self, const ChbKnight *person)
{
  return person->player || chb_viewer_sees_figures (self, person);
}

gboolean
chb_viewer_sees_transfer (const ChbViewer *self, const ChbTransfer *transfer)
{
  return chb_viewer_knows (self, CHB_FIND (ChbKnight, chb_campaign_of (transfer), transfer->from))
         && chb_viewer_knows (self, CHB_FIND (ChbKnight, chb_campaign_of (transfer), transfer->to));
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
  const ChbKnight *debtor = CHB_FIND (ChbKnight, chb_campaign_of (debt), debt->debtor);
  ChbViewer then = chb_viewer_at (self, debt);

  return self->reader == debt->creditor || chb_viewer_knows (&then, debtor);
}

gboolean
chb_viewer_sees_purse (const ChbViewer *self, const ChbKnight *person)
{
  const ChbTournament *tournament;
  int year;

  if (!person || chb_viewer_sees_secrets (self))
    return TRUE;
  tournament = tournament_of (self, person);
  year = tournament ? tournament->year : chb_date_year (chb_campaign_of (person)->today);

  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if (chb_date_year (ransom->date) == year && !chb_viewer_sees_terms (self, ransom))
      return FALSE;
  return chb_viewer_knows (self, person);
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
  return chb_viewer_knows (self, person) ? chb_text_isolate (person->home) : "";
}

const char *
chb_viewer_notes (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_knows (self, person) ? person->notes : "";
}
