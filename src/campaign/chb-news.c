#include "campaign/chb-news.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/chb-titles.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/lives/chb-life-text.h"
#include "campaign/lives/chb-matters.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/months/chb-pastimes.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-skills.h"
#include "play/money/chb-exchequer.h"
#include "play/money/chb-obligation.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"

const ChbTerm chb_topics[] = {
  { "decisions", N_ ("For the GM to Decide") },
  { "reminders", N_ ("Reminders") },
  { "story", N_ ("The Story") },
  { "deaths", N_ ("Deaths") },
  { "heirs", N_ ("Heirs and Honours") },
  { "tournament", N_ ("The Tournament") },
  { "field", N_ ("In the Field") },
  { "bouts", N_ ("The Players’ Bouts") },
  { "money", N_ ("Money") },
  { "wounds", N_ ("Wounds") },
  { "people", N_ ("People") },
  { NULL, NULL },
};

static void
clear_item (gpointer item)
{
  g_free (((ChbNewsItem *) item)->text);
  g_clear_pointer (&((ChbNewsItem *) item)->details, g_array_unref);
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  ChbDate first = ((const ChbNewsItem *) a)->date, second = ((const ChbNewsItem *) b)->date;

  return (first ? first : CHB_LAST_DATE + 1) - (second ? second : CHB_LAST_DATE + 1);
}

static int
compare_topics (gconstpointer a, gconstpointer b)
{
  int order = (int) ((const ChbNewsItem *) a)->topic - (int) ((const ChbNewsItem *) b)->topic;

  return order != 0 ? order : compare_dates (a, b);
}

static char *
describe_occasion (const ChbOccasion *occasion)
{
  const ChbTournament *tournament = chb_parent (occasion);
  g_autofree char *fees = NULL;
  int knights;

  switch (occasion->business)
    {
    case CHB_BUSINESS_INVITATIONS:
      return g_strdup_printf (_ ("The invitations to the tournament of %d go out"), tournament->year);
    case CHB_BUSINESS_REGISTRATION:
      fees = chb_money_describe (chb_exchequer_revenue (tournament));
      knights = chb_exchequer_count_knights (tournament);
      return g_strdup_printf (ngettext ("%s: %d knight is admitted, and the fees come to %s",
                                        "%s: %d knights are admitted, and the fees come to %s",
                                        (gulong) knights),
                              chb_tournament_title (tournament), knights, fees);
    case CHB_BUSINESS_CEREMONY:
      return g_strdup (_ ("The knights ride in procession, hear the Serekela’s sermon and swear the oath"));
    default:
      return g_strdup_printf (_ ("%s closes"), chb_tournament_title (tournament));
    }
}

static char *
describe_refusal (const ChbDeed *deed, const char *name, const ChbOccasion *occasion)
{
  g_autofree char *reasons = chb_terms_join_labels (chb_refusals, deed->refusals, ". ");

  /* Translators: a person, an event, and the reasons */
  return g_strdup_printf (_ ("%s is refused an entry (%s): %s"), name, chb_occasion_title (occasion),
                          reasons);
}

static char *
describe_death (const ChbDeed *deed, const char *name, gconstpointer cause)
{
  g_autofree char *bout = chb_kind (cause) == CHB_KIND_BOUT ? chb_bout_title (cause) : NULL;
  const ChbInjury *injury = cause;

  if (bout)
    return g_strdup_printf (_ ("%s is killed: %s"), name, bout);
  if (chb_kind (cause) == CHB_KIND_INJURY)
    return !chb_injury_has_place (injury)
               ? g_strdup_printf (_ ("%s dies of an illness"), name)
               : g_strdup_printf (injury->aspect == CHB_ASPECT_BURN
                                      ? _ ("%s dies of an infected burn to the %s")
                                      : _ ("%s dies of an infected wound to the %s"),
                                  name, chb_injury_describe_place (injury));
  return g_strdup_printf (_ ("%s dies"), name);
}

static void
tell_of_challenge (GArray *news, const ChbViewer *viewer, const ChbEvent *challenge)
{
  const ChbBout *last = chb_bouts_last (challenge);
  g_autofree char *result = chb_challenge_describe_result (viewer, challenge);

  chb_news_add (news, CHB_TOPIC_BATTLES, last->date, last,
                g_strdup_printf (_ ("%s: %s"), chb_event_title (challenge), result));
}

/* Its result, and the fortunes of the notable. */
static void
tell_of_battle (GArray *news, const ChbViewer *viewer, const ChbEvent *battle)
{
  const ChbBout *bout = chb_event_team_bout (battle);
  g_autofree char *result = chb_describe_bout (viewer, bout);

  chb_news_add (news, CHB_TOPIC_BATTLES, bout->date, bout,
                g_strdup_printf (_ ("%s: %s"), chb_event_title (battle), result));
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    if (chb_viewer_singles_out (viewer, chb_entrant_person (entrant)) && chb_battle_takes_part (entrant))
      {
        g_autofree char *fortune = chb_battle_describe_fortune (entrant);

        chb_news_add (
            news, CHB_TOPIC_BATTLES, bout->date, bout,
            g_strdup_printf (_ ("%s (%s): %s"),
                             chb_viewer_styled_name_of (viewer, chb_campaign_of (battle), entrant->person),
                             chb_event_title (battle), fortune));
      }
}

static char *
describe_deed (const ChbDeed *deed, const ChbViewer *viewer, gconstpointer cause)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  const ChbInjury *injury = cause;
  const char *name;

  if (chb_deed_is_of_the_months (deed))
    return chb_describe_deed_of_the_months (viewer, deed);
  if (chb_deed_is_of_a_life (deed) && !(deed->what == CHB_DEED_DEATH && cause))
    return chb_describe_life (viewer, deed);
  if (deed->what == CHB_DEED_DEATH && CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT)
    name = chb_name_at_deed (viewer, deed, deed->subject);
  else
    name = deed->subject ? chb_viewer_styled_name_of (viewer, campaign, deed->subject) : "";
  switch (deed->what)
    {
    case CHB_DEED_HELD:
      return describe_occasion (cause);
    case CHB_DEED_TITLE:
      return g_strdup_printf (_ ("%s: %s"), _ (chb_event_kind (chb_parent (cause))->champion),
                              chb_name_at_deed (viewer, deed, deed->subject));
    case CHB_DEED_DEATH:
      return describe_death (deed, name, cause);
    case CHB_DEED_RETIREMENT:
      return g_strdup_printf (_ ("%s goes out to pasture"), name);
    case CHB_DEED_RETURN:
      return g_strdup_printf (_ ("%s is back in play"), name);
    case CHB_DEED_INFECTION:
      return g_strdup_printf (_ ("%s: %s is infected"), name, chb_injury_describe (injury));
    case CHB_DEED_MENDING:
      return g_strdup_printf (_ ("%s is rid of a lasting harm, and %s rises by 1"), name,
                              chb_terms_label (chb_attributes, deed->figure));
    case CHB_DEED_HARM:
      if (!injury)
        return g_strdup_printf (_ ("%s suffers lasting harm, and %s falls by 1"), name,
                                chb_terms_label (chb_attributes, deed->figure));
      return g_strdup_printf (_ ("%s: %s leaves lasting harm, and %s falls by 1"), name,
                              chb_injury_describe (injury), chb_terms_label (chb_attributes, deed->figure));
    case CHB_DEED_IMPROVEMENT:
      return g_strdup_printf (_ ("%s: %s rises by 1"), name,
                              *deed->skill ? chb_text_isolate (
                                  chb_skill_name (campaign, deed->skill, chb_viewer_closed (viewer, deed)))
                                           : chb_terms_label (chb_skills, deed->figure));
    case CHB_DEED_NEW_OWNER:
      return deed->to ? g_strdup_printf (
                 _ ("%s passes from %s to %s"), name,
                 chb_viewer_styled_name_of (viewer, campaign, deed->from ? deed->from : CHB_ACCOUNT_WORLD),
                 chb_viewer_styled_name_of (viewer, campaign, deed->to))
                      : g_strdup_printf (_ ("%s parts with %s"),
                                         chb_viewer_styled_name_of (viewer, campaign, deed->from), name);
    case CHB_DEED_AMENDMENT:
      return g_strdup_printf (_ ("%s: %s is amended from %d to %d IP"), name, chb_injury_describe (injury),
                              deed->figure, deed->value);
    case CHB_DEED_REFUSAL:
      return describe_refusal (deed, name, cause);
    default:
      return NULL;
    }
}

GArray *
chb_news_new (void)
{
  GArray *news = g_array_new (FALSE, FALSE, sizeof (ChbNewsItem));

  g_array_set_clear_func (news, clear_item);
  return news;
}

void
chb_news_add (GArray *news, ChbTopic topic, ChbDate date, gconstpointer about, char *text)
{
  g_array_append_vals (news, &(ChbNewsItem){ topic, date, text, chb_id (about) }, 1);
}

void
chb_news_mark_last (GArray *news, ChbFold fold)
{
  g_array_index (news, ChbNewsItem, news->len - 1).fold = fold;
}

static char *
describe_count (ChbFold fold, guint count)
{
  switch (fold)
    {
    case CHB_FOLD_DEATHS:
      return g_strdup_printf (
          ngettext ("%u of lesser note dies in bed", "%u of lesser note die in bed", count), count);
    case CHB_FOLD_HEIRS:
      return g_strdup_printf (ngettext ("%u lesser estate or manor changes hands",
                                        "%u lesser estates and manors change hands", count),
                              count);
    case CHB_FOLD_WRITE_OFFS:
      return g_strdup_printf (
          ngettext ("%u debt of the dead is written off", "%u debts of the dead are written off", count),
          count);
    case CHB_FOLD_BOUTS:
      return g_strdup_printf (ngettext ("%u bout, with its result", "%u bouts, one by one", count), count);
    case CHB_FOLD_RETIREMENTS:
      return g_strdup_printf (ngettext ("%d of the field retires", "%d of the field retire", count),
                              (int) count);
    default:
      return g_strdup_printf (
          ngettext ("%d newcomer takes a place in it", "%d newcomers take their places in it", count),
          (int) count);
    }
}

void
chb_news_fold (GArray *news)
{
  GArray *folded[CHB_N_FOLDS];
  gsize length;
  g_autofree ChbNewsItem *items = g_array_steal (news, &length);

  for (ChbFold fold = 0; fold < CHB_N_FOLDS; fold++)
    folded[fold] = fold == CHB_FOLD_NONE ? news : chb_news_new ();
  for (gsize i = 0; i < length; i++)
    g_array_append_val (folded[items[i].fold], items[i]);
  for (ChbFold fold = CHB_FOLD_NONE + 1; fold < CHB_N_FOLDS; fold++)
    {
      g_autoptr (GArray) lines = folded[fold];
      const ChbNewsItem *first = (const ChbNewsItem *) lines->data;

      chb_news_sort_by_date (lines);
      if (lines->len == 1)
        g_array_append_vals (
            news, &(ChbNewsItem){ first->topic, first->date, g_strdup (first->text), first->about }, 1);
      else if (lines->len > 1)
        g_array_append_vals (news,
                             &(ChbNewsItem){ first->topic, 0, describe_count (fold, lines->len),
                                             .details = g_array_ref (lines) },
                             1);
    }
}

void
chb_news_sort_by_topic (GArray *news)
{
  g_array_sort (news, compare_topics);
}

void
chb_news_sort_by_date (GArray *news)
{
  g_array_sort (news, compare_dates);
}

gboolean
chb_is_death_of_a_person (const ChbDeed *deed)
{
  return deed->what == CHB_DEED_DEATH && CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT;
}

gboolean
chb_ransom_is_notable (const ChbRansom *ransom)
{
  return chb_is_notable (chb_ransom_captive (ransom)) || chb_is_notable (chb_ransom_captor (ransom));
}

gboolean
chb_viewer_singles_out_ransom (const ChbViewer *self, const ChbRansom *ransom)
{
  return chb_viewer_singles_out (self, chb_ransom_captive (ransom))
         || chb_viewer_singles_out (self, chb_ransom_captor (ransom));
}

static ChbTopic
topic_of (const ChbDeed *deed)
{
  if (deed->what == CHB_DEED_DEATH)
    return CHB_TOPIC_DEATHS;
  if (deed->what <= CHB_DEED_TITLE || deed->what == CHB_DEED_REFUSAL || deed->what == CHB_DEED_INVITATION)
    return CHB_TOPIC_TOURNAMENT;
  if (deed->what == CHB_DEED_HARM || deed->what == CHB_DEED_MENDING)
    return CHB_TOPIC_WOUNDS;
  if (deed->what == CHB_DEED_WRITE_OFF || chb_deed_is_of_a_debt (deed) || deed->what == CHB_DEED_RECURRING
      || deed->what == CHB_DEED_DEMAND)
    return CHB_TOPIC_MONEY;
  if ((deed->what >= CHB_DEED_ESTATE && deed->what <= CHB_DEED_DECLINED)
      || deed->what == CHB_DEED_APPOINTMENT)
    return CHB_TOPIC_HEIRS;
  return CHB_ID_LETTER (deed->cause) == CHB_KIND_INJURY ? CHB_TOPIC_WOUNDS : CHB_TOPIC_PEOPLE;
}

gconstpointer
chb_deed_news_is_about (const ChbDeed *deed)
{
  gconstpointer cause = chb_campaign_find (chb_campaign_of (deed), deed->cause);

  return cause && chb_kind (cause) != CHB_KIND_DEED
             ? cause
             : chb_campaign_find (chb_campaign_of (deed), deed->subject);
}

void
chb_tell_of_deed (GArray *news, const ChbViewer *viewer, const ChbDeed *deed)
{
  gconstpointer cause = chb_campaign_find (chb_campaign_of (deed), deed->cause);
  char *text;

  if (deed->what == CHB_DEED_HELD && chb_belongs_to_challenge (cause))
    tell_of_challenge (news, viewer, chb_occasion_event (cause));
  else if (deed->what == CHB_DEED_HELD && chb_belongs_to_battle (cause))
    tell_of_battle (news, viewer, chb_occasion_event (cause));
  else if (chb_deed_has_happened (deed) && (text = describe_deed (deed, viewer, cause)))
    chb_news_add (news, topic_of (deed), deed->date, chb_deed_news_is_about (deed), text);
}

static ChbFold
fold_of (const ChbDeed *deed)
{
  switch (deed->what)
    {
    case CHB_DEED_DEATH:
      return CHB_FOLD_DEATHS;
    case CHB_DEED_ESTATE:
    case CHB_DEED_SUCCESSION:
    case CHB_DEED_REVERSION:
      return CHB_FOLD_HEIRS;
    case CHB_DEED_WRITE_OFF:
      return CHB_FOLD_WRITE_OFFS;
    case CHB_DEED_RETIREMENT:
      return CHB_FOLD_RETIREMENTS;
    case CHB_DEED_ARRIVAL:
      return CHB_FOLD_ARRIVALS;
    default:
      return CHB_FOLD_NONE;
    }
}

void
chb_tell_of_life_among_many (GArray *news, const ChbViewer *viewer, const ChbDeed *deed)
{
  gboolean is_prominent = chb_deed_is_prominent (viewer, deed);
  guint before = news->len;

  if (is_prominent || fold_of (deed) != CHB_FOLD_NONE)
    chb_tell_of_deed (news, viewer, deed);
  if (!is_prominent && news->len > before)
    chb_news_mark_last (news, fold_of (deed));
}

void
chb_tell_of_matter (GArray *news, const ChbViewer *viewer, const ChbDeed *deed)
{
  if (chb_viewer_sees_secrets (viewer) && chb_matter_is_for_the_gm (deed))
    chb_news_add (news, CHB_TOPIC_DECISIONS, 0, deed,
                  (chb_deed_is_happening (deed) ? chb_describe_deed_of_the_months
                                                : chb_describe_matter) (viewer, deed));
}

void
chb_tell_of_months (GArray *news, const ChbViewer *viewer, const ChbDeed *month, int after, int last)
{
  g_autoptr (GPtrArray) months = chb_months_ending_with (month, after, last);
  char *text = months ? chb_describe_months (viewer, months) : NULL;

  if (text)
    chb_news_add (news, CHB_TOPIC_PEOPLE, month->date,
                  chb_campaign_find (chb_campaign_of (month), month->subject), text);
}

void
chb_tell_of_favour (GArray *news, const ChbViewer *viewer, const ChbEntry *entry)
{
  const ChbOccasion *registration = chb_calendar_find (chb_parent (entry), CHB_BUSINESS_REGISTRATION, NULL);

  chb_news_add (news, CHB_TOPIC_TOURNAMENT, registration->date, registration,
                g_strdup_printf (_ ("%s wins the favour of %s"),
                                 chb_viewer_styled_name_of (viewer, chb_campaign_of (entry), entry->person),
                                 chb_text_isolate (entry->favour)));
}

void
chb_tell_of_wound (GArray *news, const ChbViewer *viewer, const ChbInjury *injury)
{
  g_autofree char *wound = chb_describe_injury (injury);

  chb_news_add (
      news, CHB_TOPIC_WOUNDS, injury->date, injury,
      g_strdup_printf (_ ("%s: %s, %d IP"),
                       chb_viewer_styled_name_of (viewer, chb_campaign_of (injury), injury->record.parent),
                       wound, injury->points));
}

/* With the captive and then the captor. */
static const char *
wording_of_capture (const ChbViewer *viewer, const ChbRansom *ransom)
{
  g_autofree ChbRansom *then = chb_ransom_as_of (ransom, chb_viewer_closed (viewer, ransom));

  if (!chb_viewer_sees_terms (viewer, ransom))
    return _ ("%s is taken prisoner by %s");
  if (then->traded)
    return _ ("%s is taken by %s, and goes free in a trade of prisoners");
  if (then->ended)
    return _ ("%s is taken by %s, and a death closes the ransom");
  if (chb_ransom_outstanding (then) > 0)
    return then->paid > 0 ? _ ("%s is taken by %s, and has paid part of the ransom")
                          : _ ("%s is held to ransom by %s");
  return then->paid > 0 ? _ ("%s is taken by %s, and has settled the ransom")
                        : _ ("%s is taken by %s, and released without ransom");
}

void
chb_tell_of_capture (GArray *news, const ChbViewer *viewer, const ChbRansom *ransom)
{
  const ChbCampaign *campaign = chb_campaign_of (ransom);

  chb_news_add (news, CHB_TOPIC_MONEY, ransom->date, ransom,
                g_strdup_printf (wording_of_capture (viewer, ransom),
                                 chb_viewer_styled_name_of (viewer, campaign, ransom->captive),
                                 chb_viewer_styled_name_of (viewer, campaign, ransom->captor)));
}

void
chb_tell_of_debt (GArray *news, const ChbViewer *viewer, gconstpointer debt)
{
  const ChbCampaign *campaign = chb_campaign_of (debt);
  ChbObligation self = chb_obligation_read (debt);
  const char *debtor = chb_viewer_styled_name_of (viewer, campaign, self.debtor);
  const char *creditor = chb_viewer_styled_name_of (viewer, campaign, self.creditor);
  g_autofree char *owed = chb_money_describe (self.owed), *next = chb_money_describe (self.next_sum);

  chb_news_add (news, CHB_TOPIC_MONEY, self.next_due, debt,
                self.next_sum < self.owed
                    ? g_strdup_printf (_ ("%s owes an instalment of %s to %s, and %s in all"), debtor, next,
                                       creditor, owed)
                    : g_strdup_printf (chb_kind (debt) == CHB_KIND_RANSOM ? _ ("%s owes %s of a ransom to %s")
                                                                          : _ ("%s owes %s to %s"),
                                       debtor, owed, creditor));
}
