#include "io/export/chb-listing.h"

#include "campaign/chb-agenda.h"
#include "campaign/chb-calendar.h"
#include "events/joust/rules/chb-joust.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-wager.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-prognosis.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"

static void
clear_datum (gpointer datum)
{
  g_free (((ChbDatum *) datum)->text);
}

static void
put (ChbListing *self, ChbDatumType type, gint64 number)
{
  ChbDatum datum = { type, number, NULL };

  g_array_append_val (self->data, datum);
}

static void
take_text (ChbListing *self, char *text)
{
  ChbDatum datum = { text ? CHB_DATUM_TEXT : CHB_DATUM_NONE, 0, text };

  g_array_append_val (self->data, datum);
}

static void
put_text (ChbListing *self, const char *text)
{
  take_text (self, g_strdup (text));
}

static void
put_number (ChbListing *self, int number)
{
  put (self, CHB_DATUM_NUMBER, number);
}

static void
put_id (ChbListing *self, ChbId id)
{
  take_text (self, id ? chb_account_to_string (id) : NULL);
}

static void
put_date (ChbListing *self, ChbDate date)
{
  take_text (self, chb_date_to_string (date));
}

static void
put_event (ChbListing *self, const ChbEvent *event)
{
  put_number (self, ((const ChbTournament *) chb_parent (event))->year);
  put_text (self, chb_tournament_title (chb_parent (event)));
  put_text (self, event->kind);
}

static void
put_person (ChbListing *self, const ChbKnight *person)
{
  ChbFighter armed;

  chb_build_rider (person, &armed);
  put_id (self, chb_id (person));
  put_text (self, person->name);
  put_text (self, chb_ranks[person->rank].key);
  put (self, CHB_DATUM_BOOL, person->player);
  put_text (self, chb_states[person->state].key);
  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    put_number (self, person->attribute[i]);
  for (int i = 0; i < CHB_N_SKILLS; i++)
    put_number (self, person->skill[i]);
  put_number (self, person->weight);
  put_text (self, chb_kits[person->kit].key);
  put (self, CHB_DATUM_MONEY, chb_knight_balance (person));
  put_number (self, armed.injury_points);
  put_number (self, chb_fighter_penalty (&armed));
  put_number (self, chb_joust_eml (&armed));
  put_number (self, chb_joust_initiative (&armed));
  put_number (self, person->renown);
  put_text (self, person->alias);
  put_text (self, person->home);
  put_text (self, person->notes);
  put_text (self, person->secret);
  put (self, CHB_DATUM_BOOL, person->wealthy);
  put_text (self, person->arms);
}

static void
list_people (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    put_person (self, person);
}

static void
list_horses (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbHorse, horse, campaign)
    {
      put_id (self, chb_id (horse));
      put_text (self, horse->possession.name);
      put_text (self, horse->possession.kind);
      put_id (self, chb_parent (horse) ? chb_id (chb_parent (horse)) : CHB_ACCOUNT_WORLD);
      put_number (self, chb_open_wounds (horse).points);
      put (self, CHB_DATUM_BOOL, horse->dead);
    }
}

static void
list_journal (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        put_id (self, chb_id (transfer));
        put_date (self, transfer->date);
        put_text (self, chb_reasons[transfer->reason].key);
        put_id (self, sign < 0 ? transfer->from : transfer->to);
        put (self, CHB_DATUM_MONEY, sign * transfer->amount);
        take_text (self, chb_transfer_describe (transfer));
      }
}

static void
list_debts (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbDebt, debt, campaign)
    {
      put_id (self, chb_id (debt));
      put_date (self, debt->date);
      put_id (self, debt->debtor);
      put_id (self, debt->creditor);
      put (self, CHB_DATUM_MONEY, debt->amount);
      put (self, CHB_DATUM_MONEY, debt->paid);
      put_date (self, debt->due);
    }
}

static void
list_ransoms (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbRansom, ransom, campaign)
    {
      put_id (self, chb_id (ransom));
      put_date (self, ransom->date);
      put_id (self, ransom->captive);
      put_id (self, ransom->captor);
      put (self, CHB_DATUM_MONEY, ransom->amount);
      put (self, CHB_DATUM_MONEY, ransom->paid);
      put_date (self, ransom->due);
      put_text (self, chb_ransom_states[chb_ransom_state (ransom)].key);
      put (self, CHB_DATUM_MONEY, ransom->pardoned);
      put (self, CHB_DATUM_MONEY, chb_ransom_outstanding (ransom));
    }
}

static void
list_wagers (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbWager, wager, campaign)
    {
      put_id (self, chb_id (wager));
      put_date (self, wager->date);
      put_event (self, chb_parent (wager));
      put_id (self, wager->backer);
      put_id (self, wager->layer);
      put_id (self, wager->backed);
      put_id (self, wager->opponent);
      put (self, CHB_DATUM_MONEY, wager->stake);
      put (self, CHB_DATUM_MONEY, chb_wager_winnings (wager));
      put_text (self, chb_wager_states[wager->state].key);
    }
}

static void
list_injuries (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbInjury, injury, campaign)
    {
      gboolean of_horse = CHB_ID_LETTER (injury->record.parent) == CHB_KIND_HORSE;

      put_id (self, chb_id (injury));
      put_id (self, of_horse ? 0 : injury->record.parent);
      put_id (self, of_horse ? injury->record.parent : 0);
      put_date (self, injury->date);
      put_text (self, chb_places[injury->place].key);
      put_text (self, chb_flanks[injury->flank].key);
      put_text (self, chb_severities[injury->severity].key);
      put_number (self, injury->points);
      put_number (self, injury->points_left);
      take_text (self, chb_describe_injury_cause (injury));
      put_text (self, chb_wound_states[chb_wound_state (injury)].key);
      put_number (self, injury->rate);
      take_text (self, injury->physician ? chb_field_to_string (chb_record_field (injury, &injury->physician),
                                                                (ChbValue){ .number = injury->physician })
                                         : NULL);
      take_text (self, chb_field_to_string (chb_record_field (injury, &injury->closed),
                                            (ChbValue){ .number = chb_wound_expected_closing (injury) }));
    }
}

static void
list_bouts (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbBout, bout, campaign)
    if (chb_bout_has_ended (bout) && bout->ending != CHB_ENDING_BYE && !bout->voided
        && chb_event_is_knockout (chb_parent (bout)))
      {
        put_event (self, chb_parent (bout));
        put_number (self, bout->round);
        put_id (self, bout->side[CHB_SIDE_A]);
        put_id (self, bout->side[CHB_SIDE_B]);
        put_id (self, bout->winner);
        put_text (self, chb_endings[bout->ending].key);
      }
}

static void
list_results (ChbListing *self, const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbEvent, event, campaign)
    {
      g_autoptr (GPtrArray) placed = chb_entrants_by_place (event);

      for (guint i = 0; i < placed->len; i++)
        {
          const ChbEntrant *entrant = placed->pdata[i];

          put_event (self, event);
          put_number (self, entrant->place);
          put_id (self, entrant->person);
        }
    }
}

static void
list_calendar (ChbListing *self, const ChbCampaign *campaign)
{
  g_autoptr (GArray) agenda = chb_agenda_of_fixtures (campaign);

  for (guint i = 0; i < agenda->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (agenda, ChbNewsItem, i);
      const ChbOccasion *occasion = CHB_FIND (ChbOccasion, campaign, item->about);

      put_date (self, item->date);
      put_text (self, item->text);
      put (self, CHB_DATUM_BOOL, occasion ? chb_occasion_is_done (occasion) : item->date < campaign->today);
    }
}

typedef struct
{
  const char *name;
  const char *keys;
  void (*fill) (ChbListing *self, const ChbCampaign *campaign);
} List;

static const List lists[] = {
  { "people",
    "id name rank player state strength endurance dexterity agility eyesight intelligence will "
    "initiative riding lance broadsword mace shield dodge unarmed longbow spear throwing physician weight kit "
    "purse injury_points physical_penalty jousting_eml joust_initiative renown alias home notes secret "
    "wealthy arms",
    list_people },
  { "horses", "id name kind owner injury_points dead", list_horses },
  { "journal", "entry date kind account amount memo", list_journal },
  { "debts", "id date debtor creditor amount paid due", list_debts },
  { "ransoms", "id date captive captor amount paid due state pardoned owed", list_ransoms },
  { "wagers", "id date year tournament event backer layer on against stake to_win state", list_wagers },
  { "injuries",
    "id person horse date location side severity points points_left cause state rate physician closes",
    list_injuries },
  { "bouts", "year tournament event round a b winner how", list_bouts },
  { "results", "year tournament event place person", list_results },
  { "calendar", "date title done", list_calendar },
};

static const List *
find_list (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (lists[i].name, name))
      return &lists[i];
  return NULL;
}

char *
chb_listing_names (void)
{
  GString *names = g_string_new (lists[0].name);

  for (gsize i = 1; i < G_N_ELEMENTS (lists); i++)
    g_string_append_printf (names, ", %s", lists[i].name);
  return g_string_free (names, FALSE);
}

gboolean
chb_listing_exists (const char *name)
{
  return find_list (name) != NULL;
}

ChbListing *
chb_listing_new_empty (GStrv keys)
{
  ChbListing *self = g_new0 (ChbListing, 1);

  self->keys = keys;
  self->data = g_array_new (FALSE, FALSE, sizeof (ChbDatum));
  g_array_set_clear_func (self->data, clear_datum);
  return self;
}

ChbListing *
chb_listing_new (const ChbCampaign *campaign, const char *name)
{
  const List *list = find_list (name);
  ChbListing *self;

  g_return_val_if_fail (list != NULL, NULL);

  self = chb_listing_new_empty (g_strsplit (list->keys, " ", -1));
  list->fill (self, campaign);
  return self;
}

ChbListing *
chb_listing_new_for_people (GListModel *people)
{
  ChbListing *self = chb_listing_new_empty (g_strsplit (find_list ("people")->keys, " ", -1));

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      g_autoptr (GObject) person = g_list_model_get_item (people, i);

      put_person (self, (const ChbKnight *) person);
    }
  return self;
}

void
chb_listing_free (ChbListing *self)
{
  g_strfreev (self->keys);
  g_array_unref (self->data);
  g_free (self);
}
