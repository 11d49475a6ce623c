#include "campaign/search/chb-hit.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-rule-text.h"
#include "campaign/journal/chb-journal.h"
#include "model/records/chb-horse.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-connections.h"
#include "play/text/chb-debt-text.h"
#include "play/text/chb-ransom-text.h"
#include "play/text/chb-transcript-text.h"

const ChbTerm chb_hit_kinds[] = {
  { "person", N_ ("Person") },   { "command", N_ ("Command") },
  { "house", N_ ("House") },     { "fief", N_ ("Fief") },
  { "horse", N_ ("Horse") },     { "note", N_ ("Note") },
  { "secret", N_ ("Secret") },   { "debt", N_ ("Debt") },
  { "ransom", N_ ("Ransom") },   { "event", N_ ("Event") },
  { "rule", N_ ("House Rule") }, { "gear", N_ ("Gear") },
  { "bout", N_ ("Bout") },       { NULL, NULL },
};

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  const ChbQuery *query;
  GString *detail;
} Wording;

static void
add (const Wording *self, const char *part)
{
  if (*part)
    g_string_append (chb_text_separate (self->detail, " · "), part);
}

static void
take (const Wording *self, char *part)
{
  add (self, part);
  g_free (part);
}

/* Only if they hold something that was looked for. */
static void
quote_notes (const Wording *self, const char *notes)
{
  if (chb_query_match (self->query, notes) != 0)
    take (self, chb_query_quote (self->query, notes));
}

static const char *
name_of (const Wording *self, ChbId account)
{
  return chb_viewer_styled_name_of (self->viewer, self->campaign, account);
}

static char *
describe_person (const Wording *self, const ChbKnight *person)
{
  gboolean is_known = chb_viewer_knows (self->viewer, person);

  add (self, chb_viewer_knows_as_player (self->viewer, person) ? _ ("Player character") : "");
  add (self, person->state != CHB_STATE_ACTIVE ? chb_terms_label (chb_states, person->state) : "");
  add (self, chb_viewer_rank (self->viewer, person));
  add (self, is_known && person->house ? chb_house_title (chb_house_of (person)) : "");
  add (self, chb_viewer_home (self->viewer, person));
  quote_notes (self, chb_viewer_notes (self->viewer, person));
  return chb_viewer_formal_full_name (self->viewer, person);
}

static void
add_if_known (const Wording *self, const ChbKnight *person)
{
  if (person && chb_viewer_knows (self->viewer, person))
    add (self, chb_viewer_styled_name (self->viewer, person));
}

static char *
describe_house (const Wording *self, const ChbHouse *house)
{
  add_if_known (self, CHB_FIND (ChbKnight, self->campaign, house->head));
  quote_notes (self, chb_viewer_note (self->viewer, house->notes));
  return g_strdup (chb_house_title (house));
}

static char *
describe_fief (const Wording *self, const ChbFief *fief)
{
  add_if_known (self, chb_fief_holder (fief));
  add (self, chb_text_isolate (fief->seat));
  return g_strdup (chb_fief_title (fief));
}

static char *
describe_possession (const Wording *self, const ChbPossession *thing)
{
  const ChbHorse *horse = chb_kind (thing) == CHB_KIND_HORSE ? (const ChbHorse *) thing : NULL;

  add_if_known (self, chb_parent (thing));
  add (self, *thing->name ? _ (chb_possession_gear (thing)->row.name) : "");
  if (horse)
    {
      take (self, horse->dead ? g_strdup (chb_terms_label (chb_states, CHB_STATE_DEAD))
                              : chb_horse_describe (horse));
      quote_notes (self, chb_viewer_note (self->viewer, horse->notes));
    }
  return g_strdup (chb_possession_title (thing));
}

static char *
describe_note (const Wording *self, const ChbNote *note)
{
  g_autofree char *text = chb_journal_text (self->viewer, note);

  take (self, chb_date_describe (note->date));
  return chb_query_quote (self->query, text);
}

static char *
describe_secret (const Wording *self, const ChbKnight *person)
{
  add_if_known (self, person);
  return chb_query_quote (self->query, person->secret);
}

static void
add_owed (const Wording *self, ChbMoney owed)
{
  g_autofree char *money = chb_money_describe (owed);

  take (self, owed > 0 ? g_strdup_printf (_ ("%s is still owed"), money) : g_strdup (_ ("Settled")));
}

static char *
describe_debt (const Wording *self, const ChbDebt *debt)
{
  add (self, debt->origin != CHB_DEBT_OTHER ? chb_describe_obligation_kind (debt) : "");
  take (self, chb_date_describe (debt->date));
  add_owed (self, chb_debt_outstanding (debt));
  quote_notes (self, chb_viewer_note (self->viewer, debt->note));
  return g_strdup_printf (_ ("Debt of %s to %s"), name_of (self, debt->debtor),
                          name_of (self, debt->creditor));
}

static char *
describe_ransom (const Wording *self, const ChbRansom *ransom)
{
  add (self, chb_describe_ransom_cause (ransom));
  take (self, chb_date_describe (ransom->date));
  if (chb_viewer_sees_terms (self->viewer, ransom))
    add_owed (self, chb_ransom_outstanding (ransom));
  quote_notes (self, chb_viewer_note (self->viewer, ransom->note));
  return g_strdup_printf (_ ("Ransom of %s to %s"), name_of (self, ransom->captive),
                          name_of (self, ransom->captor));
}

static char *
describe_event (const Wording *self, const ChbEvent *event)
{
  const ChbKnight *champion = chb_event_champion (event);

  take (self, chb_date_describe (chb_event_date (event)));
  if (champion)
    take (self, g_strdup_printf (_ ("Won by %s"), name_of (self, chb_id (champion))));
  return chb_event_full_title (event);
}

static char *
describe_rule (const Wording *self, const ChbCell *cell)
{
  const ChbTables *tables = chb_campaign_tables (self->campaign);
  GString *title = g_string_new (_ (cell->table->title));

  if (cell->row >= 0 && cell->table->rows != CHB_ROWS_SINGLE)
    g_string_append_printf (title, ", %s",
                            chb_text_isolate (chb_table_row_label (tables, cell->table, cell->row)));
  if (cell->column)
    g_string_append_printf (title, ", %s", _ (cell->column->label));
  if (cell->row >= 0 && cell->column)
    take (self, chb_describe_rule_value (self->campaign, tables, cell));
  else if (cell->row >= 0 && cell->table->new_row)
    take (self, chb_describe_catalogue_row (self->campaign, cell->table, cell->row));
  else
    add (self, _ (cell->table->hint));
  return g_string_free (title, FALSE);
}

static char *
describe (const Wording *self, const ChbHit *hit)
{
  switch (hit->kind)
    {
    case CHB_HIT_PERSON:
      return describe_person (self, hit->record);
    case CHB_HIT_HOUSE:
      return describe_house (self, hit->record);
    case CHB_HIT_FIEF:
      return describe_fief (self, hit->record);
    case CHB_HIT_HORSE:
    case CHB_HIT_GEAR:
      return describe_possession (self, hit->record);
    case CHB_HIT_NOTE:
      return describe_note (self, hit->record);
    case CHB_HIT_SECRET:
      return describe_secret (self, hit->record);
    case CHB_HIT_DEBT:
      return describe_debt (self, hit->record);
    case CHB_HIT_RANSOM:
      return describe_ransom (self, hit->record);
    case CHB_HIT_EVENT:
      return describe_event (self, hit->record);
    case CHB_HIT_BOUT:
      take (self, chb_bout_title (hit->record));
      return chb_describe_bout (self->viewer, hit->record);
    case CHB_HIT_RULE:
      return describe_rule (self, &hit->cell);
    default:
      g_return_val_if_reached (NULL);
    }
}

void
chb_hit_describe (ChbHit *self, const ChbCampaign *campaign, const ChbViewer *viewer, const ChbQuery *query)
{
  Wording wording = { campaign, viewer, query, g_string_new (NULL) };

  self->title = describe (&wording, self);
  self->detail = g_string_free (wording.detail, FALSE);
}

char *
chb_hit_dup_id (const ChbHit *self, const ChbCampaign *campaign)
{
  const ChbCell *cell = &self->cell;
  GString *key;

  if (self->kind != CHB_HIT_RULE)
    return self->record ? chb_id_to_string (chb_id (self->record)) : NULL;
  key = g_string_new (cell->table->key);
  if (cell->table->rows != CHB_ROWS_SINGLE && (cell->row >= 0 || cell->column))
    g_string_append_printf (
        key, ".%s",
        cell->row >= 0 ? chb_table_row_key (chb_campaign_tables (campaign), cell->table, cell->row) : "*");
  if (cell->column)
    g_string_append_printf (key, ".%s", cell->column->name);
  return g_string_free (key, FALSE);
}

char *
chb_hit_dup_cell_name (const ChbHit *self, const ChbCampaign *campaign)
{
  const ChbCell *cell = &self->cell;
  const char *row =
      cell->row >= 0 ? chb_table_row_label (chb_campaign_tables (campaign), cell->table, cell->row) : "";

  return g_strstrip (g_strjoin (" ", row, cell->column ? _ (cell->column->label) : "", NULL));
}
