/* What a player character bought, sold, won, lost and promised. */
#include <glib/gi18n-lib.h>

#include "campaign/story/chb-story-builder.h"
#include "campaign/story/chb-story.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-possession.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/money/chb-payments.h"
#include "play/text/chb-ransom-text.h"

static void
tell_wager (ChbStoryBuilder *builder, ChbStoryLine *line, const ChbTransfer *transfer, const ChbWager *wager)
{
  gboolean backs = wager->backer == chb_id (line->person);
  const char *backed = chb_story_builder_name (builder, wager->backed, wager);

  if (transfer->reason == CHB_REASON_WINNINGS)
    chb_story_line_say_sum (line, _ ("wins %s by wagering"),
                            backs ? chb_wager_winnings (wager) : wager->stake, NULL, 0);
  else if (wager->state == (backs ? CHB_WAGER_LOST : CHB_WAGER_WON))
    chb_story_line_say_sum (line, backs ? _ ("loses %s wagered on %s") : _ ("loses %s wagered against %s"),
                            transfer->amount, backed, 0);
  else if (wager->state != CHB_WAGER_RETURNED)
    chb_story_line_say_sum (line, backs ? _ ("wagers %s on %s") : _ ("wagers %s against %s"),
                            transfer->amount, backed, 0);
}

static gboolean
is_a_suretys (const ChbTransfer *transfer, gconstpointer obligation)
{
  CHB_FOREACH_OF (ChbDeed, deed, obligation)
    if (deed->what == CHB_DEED_SURETY && deed->from == transfer->from && deed->date == transfer->date)
      return TRUE;
  return FALSE;
}

/* Fees, incomes and the like come to everyone, and other lines tell of prizes, awards, a duel's stake and a
 * surety's payment. */
static gboolean
is_worth_telling (const ChbTransfer *transfer)
{
  gconstpointer cause = chb_campaign_find (chb_campaign_of (transfer), transfer->cause);

  if (chb_transfer_is_reversed (transfer))
    return FALSE;
  switch (transfer->reason)
    {
    case CHB_REASON_OPENING:
    case CHB_REASON_FEE:
    case CHB_REASON_INCOME:
    case CHB_REASON_HOUSEHOLD:
    case CHB_REASON_RENT:
    case CHB_REASON_WAGE:
    case CHB_REASON_KEEP:
    case CHB_REASON_RECURRING:
    case CHB_REASON_TRAVEL:
    case CHB_REASON_AWARD:
    case CHB_REASON_CORRECTION:
    case CHB_REASON_RANSOM_CHANGE:
    case CHB_REASON_STAKE_RETURNED:
      return FALSE;
    case CHB_REASON_DUEL:
      return cause && chb_kind (cause) == CHB_KIND_BOUT && !chb_is_told_by_its_result (chb_parent (cause));
    case CHB_REASON_REPAYMENT:
    case CHB_REASON_RANSOM:
      return !cause || !is_a_suretys (transfer, cause);
    case CHB_REASON_PRIZE:
      return CHB_ID_LETTER (transfer->from) == CHB_KIND_KNIGHT;
    default:
      return TRUE;
    }
}

/* With a sum, and then the other party if it is a person. */
static const char *
wording_of_payment (ChbReason reason, gboolean pays, gboolean is_with_a_person)
{
  switch (reason)
    {
    case CHB_REASON_LOAN:
      return pays ? _ ("lends %s to %s") : is_with_a_person ? _ ("borrows %s from %s") : _ ("borrows %s");
    case CHB_REASON_REPAYMENT:
      return !pays              ? _ ("is repaid %s by %s")
             : is_with_a_person ? _ ("pays back %s to %s")
                                : _ ("pays back %s");
    case CHB_REASON_RANSOM:
      return pays ? _ ("pays %s of ransom to %s") : _ ("collects %s of ransom from %s");
    case CHB_REASON_DUEL:
      return pays ? _ ("loses %s to %s") : _ ("wins %s from %s");
    case CHB_REASON_PHYSICIAN:
      return pays ? _ ("pays %s for a physician’s care") : _ ("earns %s as a physician");
    case CHB_REASON_INHERITANCE:
      return pays ? _ ("leaves %s") : _ ("inherits %s");
    default:
      if (is_with_a_person)
        return pays ? _ ("pays %s to %s") : _ ("receives %s from %s");
      return pays ? _ ("pays out %s") : _ ("comes by %s");
    }
}

static gboolean
is_change_on_a_pledge (const ChbTransfer *transfer)
{
  const ChbDeed *cause = CHB_FIND (ChbDeed, chb_campaign_of (transfer), transfer->cause);

  return cause && cause->what == CHB_DEED_FORECLOSURE;
}

static void
tell_transfer (ChbStoryBuilder *builder, const ChbKnight *person, const ChbTransfer *transfer)
{
  const ChbWager *wager = CHB_FIND (ChbWager, builder->campaign, transfer->cause);
  gboolean pays = transfer->from == chb_id (person);
  const ChbKnight *other = CHB_FIND (ChbKnight, builder->campaign, pays ? transfer->to : transfer->from);
  ChbStoryLine *line;

  /* Between two player characters it is told once, of him who buys, borrows or pays. */
  if (chb_story_builder_follows (builder, other, transfer) && pays == (transfer->reason == CHB_REASON_LOAN))
    return;
  line = chb_story_builder_line_for (builder, person, transfer, transfer->date);
  if (wager)
    tell_wager (builder, line, transfer, wager);
  else if ((transfer->reason == CHB_REASON_PURCHASE || transfer->reason == CHB_REASON_SALE)
           && !is_change_on_a_pledge (transfer))
    chb_story_line_say_sum (line, pays ? _ ("spends %s on %s") : _ ("raises %s by selling %s"),
                            transfer->amount, chb_subject_name (chb_tables_of (person), transfer->subject),
                            transfer->quantity);
  else
    chb_story_line_say_sum (
        line, wording_of_payment (transfer->reason, pays, other != NULL), transfer->amount,
        chb_story_builder_name (builder, pays ? transfer->to : transfer->from, transfer), 0);
}

void
chb_tell_his_dealings (ChbStoryBuilder *builder, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbTransfer, transfer, person)
    if (chb_story_builder_covers (builder, transfer, transfer->date) && is_worth_telling (transfer)
        && chb_story_builder_follows (builder, person, transfer)
        && chb_viewer_sees_transfer (builder->viewer, transfer))
      tell_transfer (builder, person, transfer);
  CHB_FOREACH_OF (ChbDebt, debt, person)
    if (debt->origin == CHB_DEBT_PURCHASE && debt->debtor == chb_id (person) && !debt->in_place_of
        && chb_story_builder_covers_day (builder, debt->date, debt->night)
        && chb_story_builder_follows (builder, person, debt)
        && chb_viewer_sees_obligation (builder->viewer, debt))
      chb_story_line_say_sum (
          chb_story_builder_line_for (builder, person, debt, debt->date),
          *debt->subject ? _ ("runs up a debt of %s for %s") : _ ("buys goods worth %s on credit"),
          debt->amount, *debt->subject ? chb_subject_name (chb_tables_of (person), debt->subject) : NULL,
          debt->quantity);
}

static void
tell_capture (ChbStoryBuilder *builder, const ChbKnight *person, const ChbRansom *ransom)
{
  ChbStoryLine *line = chb_story_builder_line_for (builder, person, ransom, ransom->date);

  if (ransom->captor == chb_id (person))
    {
      chb_story_line_say (line, _ ("takes %s prisoner"),
                          chb_story_builder_name (builder, ransom->captive, ransom));
      return;
    }
  chb_story_line_say (line, _ ("is taken prisoner by %s"),
                      chb_story_builder_name (builder, ransom->captor, ransom));
  if (ransom->traded)
    chb_story_line_say (line, _ ("goes free in a trade of prisoners"), NULL);
  else if (ransom->pardoned == ransom->amount)
    chb_story_line_say (line, _ ("is released without ransom"), NULL);
  else
    chb_story_line_say_sum (line, _ ("promises a ransom of %s"), ransom->amount, NULL, 0);
}

/* A forfeit on the day of the capture goes with its ransom, unless it names a later night. A horse has a deed
 * of its own. */
static void
tell_forfeits (ChbStoryBuilder *builder, const ChbKnight *person, const ChbRansom *ransom)
{
  CHB_FOREACH_OF (ChbForfeit, forfeit, ransom)
    {
      gconstpointer thing = chb_campaign_find (builder->campaign, forfeit->thing);
      gboolean is_within = forfeit->date == ransom->date && forfeit->night == 0
                               ? chb_story_builder_covers (builder, ransom, ransom->date)
                               : chb_story_builder_covers_day (builder, forfeit->date, forfeit->night);
      g_autofree char *goods = NULL;

      if (!is_within || !thing || chb_kind (thing) == CHB_KIND_HORSE)
        continue;
      chb_story_line_say (chb_story_builder_line_for (builder, person, ransom, forfeit->date),
                          ransom->captive == chb_id (person) ? _ ("forfeits %s to {his|her} captor")
                                                             : _ ("is given %s in ransom"),
                          goods = chb_describe_goods (thing, forfeit->quantity));
    }
}

void
chb_tell_his_captures (ChbStoryBuilder *builder, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbRansom, ransom, person)
    if ((ransom->captive == chb_id (person) || ransom->captor == chb_id (person))
        && chb_story_builder_follows (builder, person, ransom))
      {
        if (chb_story_builder_covers (builder, ransom, ransom->date))
          tell_capture (builder, person, ransom);
        if (chb_viewer_sees_terms (builder->viewer, ransom))
          tell_forfeits (builder, person, ransom);
      }
}

static gboolean
is_a_known_player (const ChbViewer *viewer, gconstpointer record, ChbId account)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (record), account);
  ChbViewer then = chb_viewer_at (viewer, record);

  return chb_viewer_knows_as_player (viewer, person) && chb_viewer_knows (&then, person);
}

/* What he owes is told one by one, with its day, and what others than his fellows owe him is added up. */
static void
say_promise (ChbStoryLine *line, const ChbViewer *viewer, gconstpointer record)
{
  const ChbCampaign *campaign = chb_campaign_of (record);
  ChbObligation promise = chb_obligation_read (record);
  ChbViewer then = chb_viewer_at (viewer, record);
  gboolean is_overdue = promise.next_due < campaign->today;
  g_autofree char *day =
      chb_date_describe_in (is_overdue ? promise.next_due : promise.due, chb_date_year (campaign->today));
  g_autofree char *sum = chb_money_describe (promise.owed), *terms = NULL;
  const ChbKnight *creditor = chb_obligation_creditor (record);
  const char *debtor = chb_viewer_styled_name_of (&then, campaign, promise.debtor);

  if (!chb_viewer_sees_obligation (viewer, record) || !chb_viewer_knows (&then, line->person))
    return;
  if (promise.debtor == chb_id (line->person))
    {
      /* Translators: a sum, a creditor and a day */
      terms = g_strdup_printf (is_overdue ? _ ("%s to %s (overdue since %s)") : _ ("%s to %s by %s"), sum,
                               creditor || promise.creditor != CHB_ACCOUNT_WORLD
                                   ? chb_viewer_styled_name_of (&then, campaign, promise.creditor)
                                   : chb_viewer_pronouns (viewer, line->person, _ ("{his|her} creditors")),
                               day);
      chb_story_line_say (line, _ ("owes %s"), terms);
    }
  else if (creditor != line->person)
    chb_story_line_say (line, _ ("stands surety for %s"), debtor);
  else if (!is_a_known_player (viewer, record, promise.debtor))
    chb_story_line_say_sum (line, _ ("is owed %s by %s"), promise.owed, debtor, 0);
}

GArray *
chb_story_of_promises (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  GArray *news = chb_news_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (chb_viewer_knows_as_player (viewer, person))
      {
        g_autoptr (ChbStoryLine) line = chb_story_line_new (0, NULL, person, viewer);
        g_autoptr (GPtrArray) open = chb_open_obligations_of (person);

        for (guint i = 0; i < open->len; i++)
          say_promise (line, viewer, open->pdata[i]);
        if (!chb_story_line_is_empty (line))
          chb_news_add (news, CHB_TOPIC_MONEY, 0, person, chb_story_line_to_text (line));
      }
  return news;
}
