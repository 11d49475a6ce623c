#include "campaign/chb-recap.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-news-filter.h"
#include "campaign/lives/chb-life-text.h"
#include "campaign/months/chb-months-text.h"
#include "model/realm/chb-fief.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-note.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/text/chb-and.h"
#include "play/text/chb-transcript-text.h"

typedef struct
{
  const ChbCampaign *campaign;
  ChbMark from, to;
  int night; /* whose bouts are told; -1 for none */
  const ChbViewer *viewer;
  GArray *news;
} Recap;

/* The records of a kind that were made between the two marks. */
#define FOREACH_NEW(Type, item, recap, ledger)                                                               \
  for (const Type *item =                                                                                    \
           chb_campaign_next ((recap)->campaign, CHB_ID (Type##Letter, (recap)->from.ledger));               \
       item && (int) CHB_ID_SERIAL (chb_id (item)) <= (recap)->to.ledger;                                    \
       item = chb_campaign_next ((recap)->campaign, chb_id (item)))

static gboolean
falls_within (const Recap *self, ChbDate date)
{
  return date > self->from.date && date <= self->to.date;
}

static void
add_count (const Recap *self, ChbTopic topic, const char *format, int count)
{
  if (count > 0)
    chb_news_add (self->news, topic, 0, NULL, g_strdup_printf (format, count));
}

static gboolean
is_news (const Recap *self, const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  gconstpointer former_owner = chb_campaign_find (campaign, deed->from);

  return deed->what <= CHB_DEED_TITLE
         || chb_viewer_singles_out (self->viewer, chb_campaign_find (campaign, deed->subject))
         || (former_owner && chb_viewer_singles_out (self->viewer, former_owner));
}

static void
tell_of_favours (const Recap *self, const ChbOccasion *occasion)
{
  if (!occasion || occasion->business != CHB_BUSINESS_REGISTRATION)
    return;
  CHB_FOREACH_OF (ChbEntry, entry, chb_parent (occasion))
    if (*entry->favour
        && chb_viewer_singles_out (self->viewer, chb_campaign_find (self->campaign, entry->person)))
      chb_tell_of_favour (self->news, self->viewer, entry);
}

/* They are all of the GM's own making, so they are told whomever they concern. */
static void
tell_of_the_months (const Recap *self, const ChbDeed *deed)
{
  if (deed->what == CHB_DEED_MONTH)
    chb_tell_of_months (self->news, self->viewer, deed, self->from.deeds, self->to.deeds);
  else
    chb_tell_of_deed (self->news, self->viewer, deed);
  chb_tell_of_matter (self->news, self->viewer, deed);
}

static void
tell_of_deeds (const Recap *self)
{
  int counts[CHB_N_DEED_KINDS] = { 0 }, count;

  FOREACH_NEW (ChbDeed, deed, self, deeds)
    if (chb_deed_is_of_a_life (deed))
      {
        chb_tell_of_life_among_many (self->news, self->viewer, deed);
        chb_tell_of_matter (self->news, self->viewer, deed);
      }
    else if (chb_deed_is_of_the_months (deed))
      tell_of_the_months (self, deed);
    else if (is_news (self, deed))
      {
        chb_tell_of_deed (self->news, self->viewer, deed);
        if (deed->what == CHB_DEED_HELD)
          tell_of_favours (self, CHB_FIND (ChbOccasion, self->campaign, deed->cause));
      }
    else
      counts[deed->what]++;
  count = counts[CHB_DEED_INFECTION];
  add_count (
      self, CHB_TOPIC_WOUNDS,
      ngettext ("%d wound in the field is infected", "%d wounds in the field are infected", (gulong) count),
      count);
  count = counts[CHB_DEED_HARM];
  add_count (self, CHB_TOPIC_WOUNDS,
             ngettext ("%d wound in the field leaves lasting harm",
                       "%d wounds in the field leave lasting harm", (gulong) count),
             count);
}

static gboolean
is_named (const Recap *self, const ChbInjury *injury)
{
  return injury->severity != CHB_SEVERITY_MINOR && chb_viewer_singles_out (self->viewer, chb_parent (injury));
}

static gboolean
is_new (const Recap *self, const ChbInjury *injury)
{
  return (int) CHB_ID_SERIAL (chb_id (injury)) > self->from.injuries
         && (int) CHB_ID_SERIAL (chb_id (injury)) <= self->to.injuries;
}

/* A Melee gives each man a handful of minor wounds, which are told as one. */
static void
tell_of_bruises (const Recap *self, gconstpointer patient)
{
  const char *name = chb_viewer_styled_name_of (self->viewer, self->campaign, chb_id (patient));
  int taken = 0, points = 0;
  gboolean is_whole = TRUE;
  ChbDate mended = 0;

  CHB_FOREACH_WOUND (injury, patient)
    {
      taken += is_new (self, injury) && !is_named (self, injury) ? 1 : 0;
      points += is_new (self, injury) && !is_named (self, injury) ? injury->points : 0;
      if ((int) CHB_ID_SERIAL (chb_id (injury)) > self->to.injuries)
        continue;
      is_whole = is_whole && injury->points_left == 0 && injury->closed <= self->to.date;
      mended = MAX (mended, injury->closed);
    }
  if (taken > 0)
    chb_news_add (self->news, CHB_TOPIC_WOUNDS, 0, patient,
                  g_strdup_printf (ngettext ("%s takes %d minor wound, of %d IP",
                                             "%s takes %d minor wounds, of %d IP in all", (gulong) taken),
                                   name, taken, points));
  if (is_whole && falls_within (self, mended))
    chb_news_add (self->news, CHB_TOPIC_WOUNDS, mended, patient,
                  g_strdup_printf (_ ("%s is whole again"), name));
}

static void
tell_of_wounds (const Recap *self)
{
  g_autoptr (GPtrArray) notable = g_ptr_array_new ();
  int taken = 0, closed = 0;

  CHB_FOREACH (ChbInjury, injury, self->campaign)
    {
      gboolean closes = falls_within (self, injury->closed);

      if (!closes && !is_new (self, injury))
        continue;
      if (!chb_viewer_singles_out (self->viewer, chb_parent (injury)))
        {
          taken += is_new (self, injury) ? 1 : 0;
          closed += closes ? 1 : 0;
          continue;
        }
      if (!g_ptr_array_find (notable, chb_parent (injury), NULL))
        g_ptr_array_add (notable, chb_parent (injury));
      if (is_named (self, injury) && is_new (self, injury))
        chb_tell_of_wound (self->news, self->viewer, injury);
      if (is_named (self, injury) && closes)
        chb_news_add (
            self->news, CHB_TOPIC_WOUNDS, injury->closed, injury,
            g_strdup_printf (_ ("%s: %s closes"),
                             chb_viewer_styled_name_of (self->viewer, self->campaign, injury->record.parent),
                             chb_injury_describe (injury)));
    }
  for (guint i = 0; i < notable->len; i++)
    tell_of_bruises (self, notable->pdata[i]);
  add_count (self, CHB_TOPIC_WOUNDS,
             ngettext ("The rest of the field takes %d wound", "The rest of the field takes %d wounds",
                       (gulong) taken),
             taken);
  add_count (self, CHB_TOPIC_WOUNDS,
             ngettext ("%d wound in the field closes", "%d wounds in the field close", (gulong) closed),
             closed);
}

static void
tell_of_debts (const Recap *self)
{
  int taken = 0, due = 0;

  FOREACH_NEW (ChbRansom, ransom, self, ransoms)
    if (chb_viewer_singles_out_ransom (self->viewer, ransom))
      chb_tell_of_capture (self->news, self->viewer, ransom);
    else
      taken++;
  CHB_FOREACH_OPEN (ChbRansom, ransom, self->campaign)
    if (falls_within (self, chb_obligation_read (ransom).next_due)
        && chb_viewer_singles_out_ransom (self->viewer, ransom))
      chb_tell_of_debt (self->news, self->viewer, ransom);
    else if (falls_within (self, chb_obligation_read (ransom).next_due))
      due++;
  CHB_FOREACH_OPEN (ChbDebt, debt, self->campaign)
    if (falls_within (self, chb_obligation_read (debt).next_due))
      chb_tell_of_debt (self->news, self->viewer, debt);
  add_count (
      self, CHB_TOPIC_MONEY,
      ngettext ("%d of the field is taken prisoner", "%d of the field are taken prisoner", (gulong) taken),
      taken);
  add_count (self, CHB_TOPIC_MONEY,
             ngettext ("%d ransom in the field falls due unpaid", "%d ransoms in the field fall due unpaid",
                       (gulong) due),
             due);
}

/* Borrowing makes nobody richer, nor paying back poorer. */
static gboolean
is_of_a_loan (const ChbTransfer *transfer)
{
  return transfer->reason == CHB_REASON_LOAN || transfer->reason == CHB_REASON_REPAYMENT;
}

static void
tell_of_loan (const Recap *self, const ChbTransfer *transfer)
{
  g_autofree char *amount = chb_money_describe (transfer->amount);
  const char *from = chb_viewer_styled_name_of (self->viewer, self->campaign, transfer->from);
  const char *to = chb_viewer_styled_name_of (self->viewer, self->campaign, transfer->to);

  if (chb_viewer_singles_out (self->viewer, chb_campaign_find (self->campaign, transfer->from))
      || chb_viewer_singles_out (self->viewer, chb_campaign_find (self->campaign, transfer->to)))
    chb_news_add (self->news, CHB_TOPIC_MONEY, transfer->date,
                  chb_campaign_find (self->campaign, transfer->cause),
                  transfer->reason == CHB_REASON_LOAN
                      ? g_strdup_printf (_ ("%s borrows %s from %s"), to, amount, from)
                      : g_strdup_printf (_ ("%s pays back %s to %s"), from, amount, to));
}

/* With a sum. It suits money that comes in and money that goes out. */
static const char *
wording_of_reason (ChbReason reason)
{
  switch (reason)
    {
    case CHB_REASON_FEE:
      return _ ("%s in fees");
    case CHB_REASON_PRIZE:
      return _ ("%s in prizes");
    case CHB_REASON_PURCHASE:
    case CHB_REASON_SALE:
      return _ ("%s for goods");
    case CHB_REASON_RANSOM:
    case CHB_REASON_RANSOM_CHANGE:
      return _ ("%s in ransom");
    case CHB_REASON_INCOME:
      return _ ("%s of income");
    case CHB_REASON_HOUSEHOLD:
      return _ ("%s of household pay");
    case CHB_REASON_RENT:
      return _ ("%s in rents");
    case CHB_REASON_WAGE:
      return _ ("%s in wages");
    case CHB_REASON_KEEP:
      return _ ("%s for a horse’s keep");
    case CHB_REASON_TRAVEL:
      return _ ("%s on the road");
    case CHB_REASON_AWARD:
      return _ ("%s in rewards");
    case CHB_REASON_STAKE:
    case CHB_REASON_WINNINGS:
    case CHB_REASON_STAKE_RETURNED:
      return _ ("%s on wagers");
    case CHB_REASON_DUEL:
      return _ ("%s on duels");
    case CHB_REASON_PHYSICIAN:
      return _ ("%s for a physician’s care");
    case CHB_REASON_INHERITANCE:
      return _ ("%s of inheritance");
    default:
      return _ ("%s in other dealings");
    }
}

typedef struct
{
  const char *wording;
  ChbMoney gain;
} Heading;

static void
add_to_heading (GArray *headings, const char *wording, ChbMoney gain)
{
  for (guint i = 0; i < headings->len; i++)
    if (g_str_equal (g_array_index (headings, Heading, i).wording, wording))
      {
        g_array_index (headings, Heading, i).gain += gain;
        return;
      }
  g_array_append_vals (headings, &(Heading){ wording, gain }, 1);
}

/* Those whose gain has that sign. */
static char *
list_headings (const GArray *headings, int sign)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < headings->len; i++)
    {
      const Heading *heading = &g_array_index (headings, Heading, i);
      g_autofree char *sum = chb_money_describe (ABS (heading->gain));

      if (heading->gain * sign > 0)
        g_ptr_array_add (parts, g_strdup_printf (heading->wording, sum));
    }
  return chb_join_with_and (parts);
}

static void
tell_of_purse (const Recap *self, const ChbKnight *person)
{
  const char *name = chb_viewer_styled_name_of (self->viewer, self->campaign, chb_id (person));
  g_autoptr (GArray) headings = g_array_new (FALSE, FALSE, sizeof (Heading));
  g_autofree char *in = NULL, *out = NULL;

  CHB_FOREACH_OF (ChbTransfer, transfer, person)
    if ((int) CHB_ID_SERIAL (chb_id (transfer)) > self->from.transfers
        && (int) CHB_ID_SERIAL (chb_id (transfer)) <= self->to.transfers
        && transfer->reason != CHB_REASON_OPENING && !is_of_a_loan (transfer)
        && chb_viewer_sees_transfer (self->viewer, transfer))
      add_to_heading (headings, wording_of_reason (transfer->reason),
                      transfer->to == chb_id (person) ? transfer->amount : -transfer->amount);
  in = list_headings (headings, 1);
  out = list_headings (headings, -1);
  if (*in || *out)
    chb_news_add (self->news, CHB_TOPIC_MONEY, 0, person,
                  !*out  ? g_strdup_printf (_ ("%s receives %s"), name, in)
                  : !*in ? g_strdup_printf (_ ("%s pays %s"), name, out)
                         : g_strdup_printf (_ ("%s receives %s, and pays %s"), name, in, out));
}

static void
tell_of_purses (const Recap *self)
{
  ChbDate paid = 0;

  FOREACH_NEW (ChbTransfer, transfer, self, transfers)
    if (transfer->reason == CHB_REASON_INCOME && transfer->date != paid)
      chb_news_add (self->news, CHB_TOPIC_MONEY, paid = transfer->date, NULL,
                    g_strdup (_ ("The year’s incomes are paid")));
    else if (is_of_a_loan (transfer))
      tell_of_loan (self, transfer);
  /* A night's story says what the money went on. */
  CHB_FOREACH (ChbKnight, person, self->campaign)
    if (self->night < 0 && person->player && chb_viewer_singles_out (self->viewer, person))
      tell_of_purse (self, person);
}

/* A player character's Melee is told by how the day went, and not by his own bout at dusk. */
static gboolean
is_a_players_bout (const Recap *self, GHashTable *players, const ChbBout *bout)
{
  gboolean has_player = g_hash_table_contains (players, GUINT_TO_POINTER (bout->side[CHB_SIDE_A]))
                        || g_hash_table_contains (players, GUINT_TO_POINTER (bout->side[CHB_SIDE_B]));
  const ChbEvent *event;

  /* A bout between teams names nobody. */
  if (!has_player && bout->side[CHB_SIDE_A])
    return FALSE;
  event = chb_parent (bout);
  if (!chb_event_kind (event)->teams.rules)
    return has_player;
  if (chb_bout_is_between_teams (bout) && !chb_belongs_to_battle (event))
    CHB_FOREACH_OF (ChbEntrant, entrant, event)
      if (entrant->standing == CHB_STANDING_ENTERED
          && chb_viewer_knows_as_player (self->viewer, chb_entrant_person (entrant)))
        return TRUE;
  return FALSE;
}

static void
tell_of_bouts (const Recap *self)
{
  g_autoptr (GHashTable) players = g_hash_table_new (NULL, NULL);

  CHB_FOREACH (ChbKnight, person, self->campaign)
    if (chb_viewer_knows_as_player (self->viewer, person))
      g_hash_table_add (players, GUINT_TO_POINTER (chb_id (person)));
  CHB_FOREACH (ChbBout, bout, self->campaign)
    if (bout->night == self->night && chb_bout_was_fought (bout) && is_a_players_bout (self, players, bout))
      {
        g_autofree char *title = chb_bout_title (bout), *outcome = chb_describe_bout (self->viewer, bout);

        chb_news_add (self->news, CHB_TOPIC_BOUTS, bout->date, bout,
                      g_strdup_printf (_ ("%s — %s"), title, outcome));
      }
}

static void
tell_of_reminder (const Recap *self, const ChbNote *note)
{
  ChbDate day = note->reminds ? chb_note_next_day (note, self->from.date) : 0;

  if (falls_within (self, day) && chb_journal_sees (self->viewer, note))
    chb_news_add (self->news, CHB_TOPIC_REMINDERS, day, note, chb_journal_line (self->viewer, note));
}

static GArray *
tell (const ChbViewer *viewer, gconstpointer data)
{
  Recap self = *(const Recap *) data;

  self.viewer = viewer;
  self.news = chb_news_new ();
  tell_of_wounds (&self);
  tell_of_deeds (&self);
  tell_of_debts (&self);
  tell_of_purses (&self);
  if (self.night >= 0)
    tell_of_bouts (&self);
  CHB_FOREACH (ChbNote, note, self.campaign)
    tell_of_reminder (&self, note);
  return self.news;
}

static GArray *
gather (const ChbViewer *viewer, const Recap *self)
{
  GArray *news = chb_news_gather (viewer, self->campaign, tell, self);

  chb_news_sort_by_topic (news);
  return news;
}

GArray *
chb_recap_since (const ChbCampaign *campaign, const ChbMark *since, const ChbViewer *viewer)
{
  return gather (viewer, &(Recap){ campaign, *since, chb_mark_now (campaign), -1 });
}

GArray *
chb_secrets_due_since (const ChbCampaign *campaign, ChbDate since)
{
  static const ChbViewer players = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };
  const Recap self = { campaign, { since }, chb_mark_now (campaign), -1, &chb_gm_viewer, chb_news_new () };

  CHB_FOREACH (ChbNote, note, campaign)
    if (!chb_journal_sees (&players, note))
      tell_of_reminder (&self, note);
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (!chb_viewer_sees_debt (&players, debt) && falls_within (&self, chb_obligation_read (debt).next_due))
      chb_tell_of_debt (self.news, self.viewer, debt);
  return self.news;
}

static GArray *
tell_of_deaths (const ChbViewer *viewer, gconstpointer data)
{
  const Recap *self = data;
  GArray *news = chb_news_new ();

  FOREACH_NEW (ChbDeed, deed, self, deeds)
    if (chb_is_death_of_a_person (deed) && chb_deed_is_prominent (viewer, deed))
      chb_tell_of_deed (news, viewer, deed);
  return news;
}

GArray *
chb_deaths_since (const ChbCampaign *campaign, const ChbMark *since, const ChbViewer *viewer)
{
  return chb_news_gather (viewer, campaign, tell_of_deaths,
                          &(Recap){ campaign, *since, chb_mark_now (campaign) });
}

static gboolean
is_player (const ChbCampaign *campaign, ChbId account)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, account);

  return person && person->player;
}

static gboolean
is_a_lordship_passing (const ChbDeed *deed)
{
  const ChbFief *fief = CHB_FIND (ChbFief, chb_campaign_of (deed), deed->fief);

  return deed->what == CHB_DEED_SUCCESSION && fief->rank != CHB_RANK_LANDED;
}

static gboolean
was_decided_for_a_player (const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);

  return deed->what >= CHB_DEED_ESTATE
         && (is_player (campaign, deed->subject) || is_player (campaign, deed->from)
             || is_player (campaign, deed->to));
}

GArray *
chb_must_know_since (const ChbCampaign *campaign, const ChbMark *since)
{
  const Recap self = { campaign, *since, chb_mark_now (campaign) };
  GArray *news = chb_news_new ();

  FOREACH_NEW (ChbDeed, deed, &self, deeds)
    if (chb_is_death_of_a_person (deed) || deed->what == CHB_DEED_REFUSAL || is_a_lordship_passing (deed)
        || (chb_deed_is_of_a_default (deed)
            && (is_player (campaign, deed->subject) || is_player (campaign, deed->from)
                || is_player (campaign, deed->to)))
        || was_decided_for_a_player (deed))
      chb_tell_of_deed (news, &chb_gm_viewer, deed);
  chb_news_sort_by_date (news);
  CHB_FOREACH_OPEN (ChbRansom, ransom, campaign)
    if (is_player (campaign, ransom->captive))
      chb_tell_of_debt (news, &chb_gm_viewer, ransom);
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (is_player (campaign, debt->debtor))
      chb_tell_of_debt (news, &chb_gm_viewer, debt);
  return news;
}

GArray *
chb_recap_of_night (const ChbCampaign *campaign, guint night, const ChbViewer *viewer)
{
  Recap self = { campaign, { 0 }, chb_mark_now (campaign), (int) night };
  guint index = 0;

  CHB_FOREACH (ChbNight, each, campaign)
    {
      if (index + 1 == night)
        self.from = each->mark;
      if (index++ == night)
        self.to = each->mark;
    }
  return gather (viewer, &self);
}

static gboolean
has_a_player_dealt_since (const ChbCampaign *campaign, const ChbMark *since)
{
  const Recap self = { campaign, *since, chb_mark_now (campaign) };

  FOREACH_NEW (ChbTransfer, transfer, &self, transfers)
    if (transfer->reason != CHB_REASON_OPENING
        && (is_player (campaign, transfer->from) || is_player (campaign, transfer->to)))
      return TRUE;
  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (debt->origin == CHB_DEBT_PURCHASE && is_player (campaign, debt->debtor)
        && (debt->date > since->date || debt->night == (int) chb_campaign_count (campaign, CHB_KIND_NIGHT)))
      return TRUE;
  return FALSE;
}

guint
chb_recap_latest_night (const ChbCampaign *campaign)
{
  guint ended = chb_campaign_count (campaign, CHB_KIND_NIGHT);
  g_autoptr (GArray) since = chb_recap_of_night (campaign, ended, &chb_gm_viewer);

  return ended > 0 && since->len == 0
                 && !has_a_player_dealt_since (campaign, &chb_night_nth (campaign, ended - 1)->mark)
             ? ended - 1
             : ended;
}
