#include "report/papers/chb-tourney-papers.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-ledger-as-of.h"
#include "play/bouts/chb-event-format.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-rivals.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"
#include "report/papers/chb-handout-draft.h"

static gboolean
are_open_rivals (const ChbHandoutDraft *draft, ChbId one, ChbId other)
{
  g_autoptr (GPtrArray) ties = chb_viewer_ties (&draft->viewer, chb_handout_draft_person (draft, one));
  g_autoptr (GPtrArray) others = chb_viewer_ties (&draft->viewer, chb_handout_draft_person (draft, other));

  for (guint i = 0; i < ties->len; i++)
    if (((const ChbTie *) ties->pdata[i])->what == CHB_TIE_RIVALS
        && g_ptr_array_find (others, ties->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

static void
defy (ChbHandoutDraft *draft, ChbId challenger, ChbId challenged, const ChbDuelTerms *terms,
      const char *in_words, ChbDate day)
{
  gboolean is_war = terms->arms == CHB_ARMS_OF_WAR || terms->until == CHB_UNTIL_DEATH;

  chb_handout_draft_set_party (draft, 0, _ ("The challenger"), challenger);
  chb_handout_draft_set_party (draft, 1, _ ("The challenged"), challenged);
  chb_handout_draft_say (draft, is_war ? _ ("To %s, from %s, defiance.") : _ ("To %s, from %s, greeting."),
                         chb_handout_draft_formal_name (draft, challenged),
                         chb_handout_draft_formal_name (draft, challenger));
  chb_handout_draft_end_paragraph (draft);
  chb_handout_draft_say (
      draft,
      terms->until == CHB_UNTIL_DEATH ? _ (
          "The realm is not wide enough for us both. Meet me on %s, and make your peace before you come.")
      : is_war ? _ (
            "There is that between us which words will not mend. Meet me on %s, and let our bodies try it.")
      : are_open_rivals (draft, challenger, challenged)
          ? _ (
              "You and I have a score to settle, as you well know. Meet me on %s, and we shall see who is the better.")
          : _ (
              "I have heard your skill praised, and would learn the truth of it. Do me the honour to meet me on %s."),
      chb_handout_draft_date (draft, day));
  chb_handout_draft_say (draft, _ ("These are my terms. %s"), in_words);
  chb_handout_draft_end_paragraph (draft);
  if (!chb_handout_draft_knows (draft, challenger))
    chb_handout_draft_say (draft, "%s", _ ("You may have my name when you have won it."));
  chb_handout_draft_say (
      draft, "%s",
      is_war ? _ ("My glove comes with this letter. Take it up, or let all know that you dared not.")
             : _ ("Send your answer by the bearer. Whoever has the better of it, may we part as friends."));
}

static ChbId
first_holder (const ChbEvent *pas)
{
  g_autoptr (GPtrArray) holders = chb_pas_list (pas, CHB_PAS_HOLDERS);

  return ((const ChbEntrant *) holders->pdata[0])->person;
}

static void
proclaim_pas (ChbHandoutDraft *draft, const ChbEvent *pas, const char *terms)
{
  g_autoptr (GPtrArray) holders = chb_pas_list (pas, CHB_PAS_HOLDERS);
  g_autoptr (GString) fellows = g_string_new (NULL);

  for (guint i = 1; i < holders->len; i++)
    g_string_append (chb_text_separate (fellows, ", "),
                     chb_handout_draft_name (draft, ((const ChbEntrant *) holders->pdata[i])->person));
  chb_handout_draft_set_party (draft, 0, _ ("The holder"), first_holder (pas));
  chb_handout_draft_say (draft, _ ("To all who bear arms, from %s, greeting."),
                         chb_handout_draft_formal_name (draft, first_holder (pas)));
  chb_handout_draft_end_paragraph (draft);
  chb_handout_draft_say (
      draft, _ ("From %s I shall hold the way against all comers, and none shall pass who has not tried me."),
      chb_handout_draft_date (draft, chb_pas_first_day (pas)));
  if (fellows->len > 0)
    chb_handout_draft_say (draft, _ ("With me will stand %s."), fellows->str);
  chb_handout_draft_say (draft, _ ("These are my terms. %s"), terms);
  chb_handout_draft_end_paragraph (draft);
  chb_handout_draft_say (draft, "%s", _ ("My shield will hang by the road. Strike it, and I shall come."));
}

ChbHandout *
chb_word_challenge (const ChbEvent *challenge)
{
  const ChbBout *bout = CHB_FIRST_OF (ChbBout, challenge);
  ChbHandoutDraft draft = chb_handout_draft_begin (
      challenge, _ ("A Challenge"), challenge->terms.until == CHB_UNTIL_DEATH ? CHB_WAX_BLACK : CHB_WAX_RED);
  g_autofree char *terms = chb_event_is_duel (challenge)
                               ? chb_challenge_describe_proposal (&challenge->terms, &challenge->stake)
                               : chb_challenge_describe_terms (&draft.viewer, challenge);
  ChbDate day = chb_event_is_duel (challenge) ? chb_event_date (challenge) : chb_pas_first_day (challenge);

  if (chb_event_is_duel (challenge))
    defy (&draft, chb_id (chb_bout_person (bout, CHB_SIDE_A)), chb_id (chb_bout_person (bout, CHB_SIDE_B)),
          &challenge->terms, terms, day);
  else
    proclaim_pas (&draft, challenge, terms);
  return chb_handout_draft_finish (&draft, "", MIN (day, draft.campaign->today));
}

ChbHandout *
chb_word_proposed_challenge (gconstpointer record, ChbId challenger, ChbId challenged,
                             const ChbChallengeTerms *terms)
{
  ChbHandoutDraft draft = chb_handout_draft_begin (
      record, _ ("A Challenge"), terms->terms.until == CHB_UNTIL_DEATH ? CHB_WAX_BLACK : CHB_WAX_RED);
  ChbDuelTerms form = terms->terms;
  g_autofree char *in_words = NULL;

  form.courses = form.courses > 0 ? form.courses : chb_campaign_tables (draft.campaign)->duels.courses;
  in_words = chb_challenge_describe_proposal (&form, &terms->stake);
  defy (&draft, challenger, challenged, &terms->terms, in_words, MAX (terms->date, draft.campaign->today));
  return chb_handout_draft_finish (&draft, "", draft.campaign->today);
}

/* A host is only a name, which may be that of someone in the campaign. */
static const ChbKnight *
find_host (const ChbHandoutDraft *draft, const ChbTournament *tournament)
{
  const ChbKnight *king = NULL;

  if (!*tournament->host && tournament->lesser)
    return chb_handout_draft_person (draft, tournament->guests.lord);
  CHB_FOREACH (ChbKnight, person, draft->campaign)
    if (!*tournament->host)
      {
        if (!king && chb_existed_at (person, tournament->closed ? tournament : NULL)
            && CHB_AS_OF (person, rank, tournament->closed ? tournament : NULL).number == CHB_RANK_KING
            && !chb_was_dead (person, tournament->closed ? tournament : NULL))
          king = person;
      }
    else if (strstr (tournament->host, person->name) && chb_handout_draft_knows (draft, chb_id (person))
             && (g_str_equal (tournament->host, person->name)
                 || g_str_equal (tournament->host, chb_handout_draft_name (draft, chb_id (person)))
                 || g_str_equal (tournament->host, chb_handout_draft_formal_name (draft, chb_id (person)))))
      return person;
  return king;
}

static void
set_host (ChbHandoutDraft *draft, const ChbTournament *tournament)
{
  const ChbKnight *host = find_host (draft, tournament);

  if (host && chb_handout_draft_knows (draft, chb_id (host)))
    chb_handout_draft_set_party (draft, 0, _ ("The host"), chb_id (host));
  else if (*chb_tournament_host (tournament))
    chb_handout_draft_set_named_party (draft, 0, _ ("The host"), chb_tournament_host (tournament));
  else
    chb_handout_draft_set_named_party (draft, 0, _ ("For the tourney"), _ ("The Heralds"));
}

static void
greet_guest (ChbHandoutDraft *draft, ChbId guest)
{
  if (guest)
    {
      chb_handout_draft_set_party (draft, 1, _ ("The guest"), guest);
      chb_handout_draft_say (draft, _ ("To %s, from %s, greeting."),
                             chb_handout_draft_formal_name (draft, guest), draft->handout->parties[0].name);
    }
  else
    chb_handout_draft_say (draft, _ ("To all who bear arms, from %s, greeting."),
                           draft->handout->parties[0].name);
  chb_handout_draft_end_paragraph (draft);
}

static void
bid_welcome (ChbHandoutDraft *draft, ChbId guest)
{
  const ChbKnight *person = chb_handout_draft_person (draft, guest);

  chb_handout_draft_end_paragraph (draft);
  chb_handout_draft_say (
      draft, "%s",
      person && !chb_handout_draft_knows (draft, guest)
          ? _ ("Come under what name you please, so that you come well horsed and armed.")
      : person && !chb_knight_is_knighted (person)
          ? _ ("Come and be welcome, for the day will be the poorer without you.")
          : _ (
              "Come well horsed and armed, and with your shield where the heralds can read it. There is honour to be won."));
}

ChbHandout *
chb_word_invitation (const ChbTournament *tournament, const ChbKnight *guest)
{
  ChbHandoutDraft draft = chb_handout_draft_begin (tournament, _ ("An Invitation"), CHB_WAX_BLUE);
  g_autoptr (GPtrArray) programme = chb_programme_list (draft.campaign, tournament);
  g_autoptr (GString) events = g_string_new (NULL);
  ChbMoney fee = guest ? chb_tournament_fee (tournament, chb_handout_draft_knows (&draft, chb_id (guest))
                                                             ? guest->rank
                                                             : CHB_RANK_LANDLESS)
                       : 0;
  ChbDate first = 0, last = 0;

  for (guint i = 0; i < programme->len; i++)
    {
      const ChbOccasion *occasion = programme->pdata[i];

      if (occasion->dropped || occasion->business == CHB_BUSINESS_INVITATIONS)
        continue;
      first = first ? first : occasion->date;
      last = occasion->date;
      if (occasion->event)
        g_string_append (chb_text_separate (events, ", "), chb_occasion_title (occasion));
    }
  set_host (&draft, tournament);
  greet_guest (&draft, chb_id (guest));
  if (first == last)
    chb_handout_draft_say (&draft, _ ("You are bidden to “%s”, on %s."), chb_tournament_title (tournament),
                           chb_handout_draft_date (&draft, first));
  else
    chb_handout_draft_say (
        &draft, _ ("You are bidden to “%s”, from %s to %s."), chb_tournament_title (tournament),
        chb_handout_draft_keep (&draft, chb_date_describe_in (first, chb_date_year (last))),
        chb_handout_draft_date (&draft, last));
  if (*tournament->town)
    chb_handout_draft_say (&draft, _ ("The lists will be set up at %s."),
                           chb_text_isolate (tournament->town));
  if (events->len > 0)
    chb_handout_draft_say (&draft, _ ("This is the order of the sport: %s."), events->str);
  if (fee > 0)
    chb_handout_draft_say (&draft, _ ("The fee for one of your rank is %s."),
                           chb_handout_draft_money (&draft, fee));
  bid_welcome (&draft, chb_id (guest));
  return chb_handout_draft_finish (&draft, chb_text_isolate (tournament->town),
                                   MIN (first, draft.campaign->today));
}

ChbHandout *
chb_word_proposed_invitation (gconstpointer record, ChbId host, ChbId guest, const char *place, ChbDate day,
                              const char *reason)
{
  ChbHandoutDraft draft = chb_handout_draft_begin (record, _ ("An Invitation"), CHB_WAX_BLUE);

  chb_handout_draft_set_party (&draft, 0, _ ("The host"), host);
  greet_guest (&draft, guest);
  if (*reason)
    chb_handout_draft_say (&draft, "%s", reason);
  if (*place)
    chb_handout_draft_say (&draft,
                           _ ("I shall hold a joust at %s on %s, and would be glad to see you ride in it."),
                           place, chb_handout_draft_date (&draft, day));
  else
    chb_handout_draft_say (&draft, _ ("I shall hold a joust on %s, and would be glad to see you ride in it."),
                           chb_handout_draft_date (&draft, day));
  bid_welcome (&draft, guest);
  return chb_handout_draft_finish (&draft, place, draft.campaign->today);
}

static void
tell_of_feats (ChbHandoutDraft *draft, const ChbEvent *event, const ChbKnight *champion)
{
  const ChbBout *last = chb_bouts_latest_of (event, champion);
  int wins = 0, captives = 0;

  CHB_FOREACH_OF (ChbBout, bout, champion)
    wins +=
        chb_parent (bout) == event && chb_bout_was_fought (bout) && bout->winner == chb_id (champion) ? 1 : 0;
  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    captives += entrant->captor == chb_id (champion) ? 1 : 0;
  if (captives > 0)
    chb_handout_draft_say (
        draft,
        chb_handout_draft_about (draft, chb_id (champion),
                                 ngettext ("{He|She} took %d prisoner with {his|her} own hand.",
                                           "{He|She} took %d prisoners with {his|her} own hand.",
                                           (gulong) captives)),
        captives);
  if (chb_event_is_knockout (event) && last && chb_bout_was_fought (last) && chb_bout_loser (last))
    chb_handout_draft_say (
        draft,
        chb_handout_draft_about (draft, chb_id (champion),
                                 ngettext ("{He|She} won %d bout, and in it overcame %s.",
                                           "{He|She} won %d bouts, and in the last overcame %s.",
                                           (gulong) wins)),
        wins, chb_handout_draft_name (draft, chb_id (chb_bout_loser (last))));
}

ChbHandout *
chb_word_certificate (const ChbEvent *event)
{
  const ChbTournament *tournament = chb_parent (event);
  const ChbKnight *champion = chb_event_champion (event);
  const ChbTransfer *prize = chb_event_prize (event);
  ChbHandoutDraft draft = chb_handout_draft_begin (event, _ (chb_event_kind (event)->champion), CHB_WAX_RED);
  int field = chb_entrants_count (event);

  draft.viewer.closed = tournament->closed ? chb_id (tournament) : 0;
  if (chb_belongs_to_challenge (event))
    chb_handout_draft_set_party (&draft, 0, _ ("The holder"), first_holder (event));
  else
    set_host (&draft, tournament);
  chb_handout_draft_set_party (&draft, 1, _ ("The champion"), chb_id (champion));
  chb_handout_draft_say (
      &draft,
      ngettext (
          "Let it be known wherever arms are honoured that at “%s”, on %s, in a field of %d, there was none to match %s.",
          "Let it be known wherever arms are honoured that at “%s”, on %s, of the %d who strove there was none to match %s.",
          (gulong) field),
      chb_tournament_title (tournament), chb_handout_draft_date (&draft, chb_event_date (event)), field,
      chb_handout_draft_formal_name (&draft, chb_id (champion)));
  tell_of_feats (&draft, event, champion);
  chb_handout_draft_end_paragraph (&draft);
  chb_handout_draft_say (
      &draft,
      chb_handout_draft_about (&draft, chb_id (champion), _ ("The heralds therefore name {him|her} %s.")),
      _ (chb_event_kind (event)->champion));
  if (prize)
    chb_handout_draft_say (&draft,
                           chb_handout_draft_about (&draft, chb_id (champion), _ ("{His|Her} prize is %s.")),
                           event->prize.kind == CHB_PRIZE_GEAR || prize->to == CHB_ACCOUNT_WORLD
                               ? chb_handout_draft_keep (&draft, chb_describe_prize (event, prize->amount))
                               : chb_handout_draft_money (&draft, prize->amount));
  chb_handout_draft_say (&draft, "%s",
                         chb_handout_draft_knows (&draft, chb_id (champion))
                             ? chb_handout_draft_about (
                                 &draft, chb_id (champion),
                                 _ ("Let {him|her} be given the place at table that {he|she} has earned."))
                             : _ ("No other name was given them, and the deed needs none."));
  return chb_handout_draft_finish (&draft, chb_text_isolate (tournament->town), chb_event_date (event));
}
