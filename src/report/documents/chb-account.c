/* The herald's account of an event, for each format. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "events/joust/rules/chb-joust.h"
#include "events/melee/chb-melee-event.h"
#include "events/melee/rules/chb-melee.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-tie-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-knockout-format.h"
#include "play/tournament/chb-rounds-format.h"
#include "report/documents/chb-builders.h"
#include "report/documents/chb-herald.h"
#include "rules/contest/chb-transcript.h"

/* Of the early rounds, besides the longest. */
#define MOST_BOUTS_RECALLED 3

#define MOST_RESCUES_TOLD 2

/* The format has one %s, for the number. */
#define SAY_COUNT(herald, format, count)                                                                     \
  chb_herald_say ((herald), (format), chb_herald_number ((herald), (count)))

static const char *
name_of (const ChbHerald *herald, const ChbKnight *person)
{
  return chb_viewer_styled_name (&herald->document->viewer, person);
}

static gboolean
is_duel (const ChbBout *bout)
{
  return bout && chb_bout_was_fought (bout) && chb_bout_winner (bout) && chb_bout_loser (bout);
}

static void
tell_the_field (ChbHerald *herald)
{
  int n = chb_entrants_count (herald->event);

  if (chb_event_kind (herald->event)->is_main)
    SAY_COUNT (herald,
               ngettext ("The heralds called %s knight to the field.",
                         "The heralds called %s knights to the field.", (gulong) n),
               n);
  else if (herald->turn % 3 == 0)
    SAY_COUNT (herald, ngettext ("The prize drew %s contender.", "The prize drew %s contenders.", (gulong) n),
               n);
  else if (herald->turn % 3 == 1)
    SAY_COUNT (herald, ngettext ("The marshals took %s name.", "The marshals took %s names.", (gulong) n), n);
  else
    SAY_COUNT (herald, ngettext ("There was %s who would try.", "There were %s who would try.", (gulong) n),
               n);
}

static void
tell_the_toll (ChbHerald *herald)
{
  const ChbRules *rules = chb_event_kind (herald->event)->rules;
  g_autoptr (GString) slain = g_string_new (NULL);
  int lances = 0, unhorsed = 0, grievous = 0;

  CHB_FOREACH_OF (ChbBout, bout, herald->event)
    if (chb_bout_was_fought (bout) && !chb_bout_is_between_teams (bout))
      {
        g_autoptr (GArray) lines = chb_transcript_pick (rules->phrases, bout->transcript, CHB_CODE_WOUND);

        if (rules == &chb_joust_rules)
          lances += chb_transcript_count (rules->phrases, bout->transcript, CHB_JOUST_LANCE_BROKEN);
        unhorsed += bout->ending == CHB_ENDING_UNHORSED ? 1 : 0;
        for (guint i = 0; i < lines->len; i++)
          grievous +=
              g_array_index (lines, ChbLine, i).figures.wound.severity == CHB_SEVERITY_GRIEVOUS ? 1 : 0;
        CHB_FOREACH_SIDE (side)
          if (CHB_FIRST_OF (ChbEffect, bout) && chb_effects_killed (bout, chb_bout_person (bout, side)))
            g_string_append (
                chb_text_separate (slain, "; "),
                chb_viewer_formal_name (&herald->document->viewer, chb_bout_person (bout, side)));
      }
  if (lances > 1 && unhorsed > 1)
    chb_herald_say (herald,
                    _ ("The squires gathered up %s broken lances, and %s bouts ended with an empty saddle."),
                    chb_herald_number (herald, lances), chb_herald_number (herald, unhorsed));
  if (grievous > 0)
    SAY_COUNT (herald,
               ngettext ("The priests of Peoni tended %s grievous wound.",
                         "The priests of Peoni tended %s grievous wounds.", (gulong) grievous),
               grievous);
  if (slain->len > 0)
    chb_herald_say (herald, _ ("Slain, and commended to Larani: %s."), slain->str);
}

static void
tell_duel (ChbHerald *herald, const ChbBout *bout, const char *const *openings)
{
  if (!is_duel (bout))
    return;
  chb_herald_vary (herald, openings, chb_bout_person (bout, CHB_SIDE_A), chb_bout_person (bout, CHB_SIDE_B),
                   NULL);
  chb_herald_tell_duel (herald, bout);
}

static gboolean
won_it_last_year (const ChbHerald *herald, const ChbKnight *person)
{
  const ChbTournament *now = chb_parent (herald->event);
  const ChbTournament *last =
      now->lesser ? NULL : chb_tournament_for_year (chb_campaign_of (now), now->year - 1);
  const ChbEvent *event = last ? chb_event_find (last, herald->event->kind) : NULL;
  const ChbEntrant *entrant = event ? chb_entrant_find (event, person) : NULL;
  ChbViewer then = entrant ? chb_viewer_at (&herald->document->viewer, entrant) : herald->document->viewer;

  return entrant && entrant->place == 1 && chb_viewer_knows (&then, person)
         && chb_viewer_knows (&herald->document->viewer, person);
}

/* How much of a story a bout makes: 0 for most. */
static int
weigh (const ChbHerald *herald, const ChbBout *bout)
{
  const ChbViewer *viewer = &herald->document->viewer;
  g_auto (GStrv) after = chb_bout_remarks (viewer, bout, CHB_REMARKS_AFTER);
  const ChbKnight *winner = chb_bout_winner (bout), *loser = chb_bout_loser (bout);
  ChbKinship kinship = chb_viewer_kinship (viewer, winner, loser);
  g_auto (GStrv) before = NULL;

  if (!after[0] && kinship == CHB_KIN_NONE && !chb_viewer_rivalry (viewer, winner, loser))
    return 0;
  before = chb_bout_remarks (viewer, bout, CHB_REMARKS_BEFORE);
  return 2 * (int) g_strv_length (after) + (int) g_strv_length (before)
         + (kinship != CHB_KIN_NONE && kinship != CHB_KIN_COUSIN ? 4 : 0)
         + (won_it_last_year (herald, loser) ? 4 : 0);
}

typedef struct
{
  const ChbBout *bout;
  int weight;
} Story;

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return ((const Story *) b)->weight - ((const Story *) a)->weight;
}

static int
compare_rounds (gconstpointer a, gconstpointer b)
{
  return ((const Story *) a)->bout->round - ((const Story *) b)->bout->round;
}

static void
tell_early_stories (ChbHerald *herald, int last_round, const ChbBout *except)
{
  g_autoptr (GArray) stories = g_array_new (FALSE, FALSE, sizeof (Story));

  CHB_FOREACH_OF (ChbBout, bout, herald->event)
    {
      Story story = { bout, is_duel (bout) && bout->round <= last_round && bout != except
                                ? weigh (herald, bout)
                                : 0 };

      if (story.weight > 0)
        g_array_append_val (stories, story);
    }
  g_array_sort (stories, compare_weights);
  g_array_set_size (stories, MIN (stories->len, MOST_BOUTS_RECALLED));
  g_array_sort (stories, compare_rounds);
  for (guint i = 0; i < stories->len; i++)
    {
      chb_herald_end_paragraph (herald);
      tell_duel (herald, g_array_index (stories, Story, i).bout,
                 CHB_WORDINGS (N_ ("The stands fell quiet when {who} was called against {other}."),
                               N_ ("Many had waited to see {who} meet {other}."),
                               N_ ("There was much talk when the draw brought {who} and {other} together.")));
    }
}

static void
tell_knockout (ChbHerald *herald)
{
  ChbBracket bracket = chb_bracket_of (herald->event);
  const ChbBout *longest = NULL;
  int most = 2;

  CHB_FOREACH_OF (ChbBout, bout, herald->event)
    if (is_duel (bout) && bout->round < bracket.rounds - 1 && chb_herald_count_steps (bout) > most)
      most = chb_herald_count_steps (longest = bout);
  if (longest && chb_event_kind (herald->event)->is_main)
    chb_herald_end_paragraph (herald);
  tell_duel (
      herald, longest,
      CHB_WORDINGS (N_ ("No bout of the early rounds was harder fought than that of {who} and {other}."),
                    N_ ("Of the early bouts, the one that is still talked of is {who} against {other}.")));
  tell_early_stories (herald, bracket.rounds - 2, longest);
  chb_herald_end_paragraph (herald);

  tell_duel (herald, chb_bracket_at (&bracket, bracket.rounds - 1, 0),
             CHB_WORDINGS (N_ ("When only four were left, {who} met {other}."),
                           N_ ("The first semi-final brought {who} against {other}.")));
  tell_duel (herald, chb_bracket_at (&bracket, bracket.rounds - 1, 1),
             CHB_WORDINGS (N_ ("In the other half of the draw, {who} faced {other}."),
                           N_ ("{who} and {other} disputed the other place in the final.")));
  chb_herald_end_paragraph (herald);

  tell_duel (herald, chb_bracket_at (&bracket, bracket.rounds, 0),
             CHB_WORDINGS (N_ ("The whole crowd was on its feet for the final, {who} against {other}."),
                           N_ ("That left {who} and {other}, with the prize between them."),
                           N_ ("For the last bout of all, the heralds cried {who} and {other}.")));
}

static const char *
describe_score (const ChbHerald *herald, const ChbBout *bout)
{
  return chb_document_keep (herald->document, chb_bout_describe_score (bout, bout->score));
}

static void
tell_scores (ChbHerald *herald, const ChbKnight *champion)
{
  const ChbBout *first = chb_bouts_first_of (herald->event, champion), *next = NULL;
  const ChbBout *last = chb_bouts_latest_of (herald->event, champion);
  int level = 0;

  if (!first || !chb_bout_was_fought (first))
    return;
  CHB_FOREACH_OF (ChbBout, bout, herald->event)
    if (bout != first && bout->round == 1 && chb_bout_was_fought (bout))
      {
        level += bout->score == first->score ? 1 : 0;
        next = !next || bout->score > next->score ? bout : next;
      }
  if (level > 0 && last != first && chb_bout_was_fought (last))
    {
      chb_herald_say (herald, _ ("At %s, %s stood level, and had to go again."),
                      describe_score (herald, first), chb_herald_number (herald, level + 1));
      chb_herald_say (herald, _ ("%s settled it with %s."), name_of (herald, champion),
                      describe_score (herald, last));
      return;
    }
  chb_herald_say (herald,
                  herald->turn % 2 ? _ ("Nobody could match %s, who made %s.")
                                   : _ ("%s set the mark at %s, and there it stayed."),
                  name_of (herald, champion), describe_score (herald, first));
  if (next)
    chb_herald_say (herald, herald->turn % 2 ? _ ("%s came nearest, with %s.") : _ ("Next was %s, with %s."),
                    name_of (herald, chb_bout_person (next, CHB_SIDE_A)), describe_score (herald, next));
}

static void
tell_last_left (ChbHerald *herald, const ChbKnight *champion)
{
  const ChbBout *last = chb_bouts_latest_of (herald->event, champion);
  const ChbKnight *rival = NULL;
  int second_round = 0, rivals = 0;

  CHB_FOREACH_OF (ChbBout, bout, herald->event)
    if (last && !bout->voided)
      {
        second_round += bout->round == 2 ? 1 : 0;
        rivals += bout->round == last->round && bout != last ? 1 : 0;
        rival = bout->round == last->round && bout != last ? chb_bout_person (bout, CHB_SIDE_A) : rival;
      }
  if (second_round > 1 && second_round < chb_entrants_count (herald->event))
    SAY_COUNT (herald,
               herald->turn % 2 ? _ ("The first round thinned them to %s.")
                                : _ ("After one run each, %s were still in."),
               second_round);
  if (last && last->round > 2)
    SAY_COUNT (herald,
               herald->turn % 2 ? _ ("It took %s rounds to find the best.")
                                : _ ("The contest ran to %s rounds."),
               last->round);
  chb_herald_vary (herald,
                   rivals == 1 ? CHB_WORDINGS (
                       N_ ("At the end only {other} was left to challenge {who}, and could not keep pace."),
                       N_ ("{other} held on to the last round, but the prize went to {who}."))
                               : CHB_WORDINGS (N_ ("{who} outlasted them all."),
                                               N_ ("When the rest had failed, {who} remained.")),
                   champion, rival, NULL);
}

static void
tell_captors (ChbHerald *herald)
{
  const ChbKnight *best = NULL;
  int most = 1, taken[2] = { 0, 0 };

  CHB_FOREACH_OF (ChbEntrant, entrant, herald->event)
    {
      const ChbKnight *person = chb_entrant_person (entrant);
      int count = 0;

      CHB_FOREACH_OF (ChbEntrant, captive, person)
        count += chb_parent (captive) == herald->event && captive->captor == chb_id (person) ? 1 : 0;
      taken[entrant->team == CHB_TEAM_SOUTH ? 1 : 0] += count;
      best = count > most ? person : best;
      most = MAX (most, count);
    }
  if (taken[0] + taken[1] == 0)
    chb_herald_say (herald, "%s", _ ("Not one prisoner was taken."));
  else
    chb_herald_say (herald, _ ("When the prisoners were counted, the North held %d and the South %d."),
                    taken[0], taken[1]);
  if (best)
    chb_herald_say (herald, _ ("Nobody took more than %s, who led away %s."), name_of (herald, best),
                    chb_herald_number (herald, most));
}

static void
tell_rescue (ChbHerald *herald, const ChbLine *line)
{
  const ChbEntrant *rescuer = chb_entrant_at (herald->event, line->figures.n[0]);
  const ChbEntrant *prisoner = chb_entrant_at (herald->event, line->figures.n[1]);

  if (rescuer && prisoner)
    chb_herald_say (herald, _ ("%s was already being led away when %s rode to the rescue."),
                    name_of (herald, chb_entrant_person (prisoner)),
                    name_of (herald, chb_entrant_person (rescuer)));
}

static void
tell_commanders (ChbHerald *herald)
{
  const ChbCampaign *campaign = chb_campaign_of (herald->event);
  const ChbKnight *north = CHB_FIND (ChbKnight, campaign, herald->event->commanders[CHB_SIDE_A]);
  const ChbKnight *south = CHB_FIND (ChbKnight, campaign, herald->event->commanders[CHB_SIDE_B]);

  if (north && south)
    chb_herald_say (herald, _ ("%s led the North, and %s the South."), name_of (herald, north),
                    name_of (herald, south));
}

static void
tell_battle (ChbHerald *herald, const ChbBout *battle)
{
  const char *const *const days[] = {
    CHB_WORDINGS (N_ ("The horns blew with the North master of the field.")),
    CHB_WORDINGS (N_ ("The horns blew with the South master of the field.")),
    CHB_WORDINGS (N_ ("The horns blew with nothing to choose between the sides, and the day was drawn.")),
  };
  g_autoptr (GArray) lines = chb_bout_lines (battle);
  int turn = 0, broken = 0, rescues = 0;

  tell_commanders (herald);
  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      turn += line->code == CHB_MELEE_TURN ? 1 : 0;
      if (line->code == CHB_MELEE_BROKEN && broken++ == 0)
        chb_herald_say (herald,
                        line->who == CHB_SIDE_A
                            ? _ ("The first to break was a company of the North, in turn %s.")
                            : _ ("The first to break was a company of the South, in turn %s."),
                        chb_herald_number (herald, turn));
      if (line->code == CHB_MELEE_RESCUES && rescues++ < MOST_RESCUES_TOLD)
        tell_rescue (herald, line);
    }
  if (broken > 1)
    SAY_COUNT (herald, _ ("Before dusk a banner had gone down %s times."), broken);
  if (battle->score >= CHB_DAY_NORTH && battle->score <= CHB_DAY_DRAWN)
    chb_herald_vary (herald, days[battle->score - CHB_DAY_NORTH], NULL, NULL, NULL);
  tell_captors (herald);
}

/* A lord's whole style reads well only at the end of a sentence. */
static void
proclaim (ChbHerald *herald, const ChbKnight *champion)
{
  const ChbViewer *viewer = &herald->document->viewer;

  if (*chb_viewer_lordship (viewer, champion))
    chb_herald_say (herald, _ ("Before the stands the heralds proclaimed their champion: %s."),
                    chb_viewer_formal_name (viewer, champion));
  else
    chb_herald_vary (herald,
                     CHB_WORDINGS (N_ ("So {who} was led before the stands, and proclaimed champion."),
                                   N_ ("The honour of the day went to {who}."),
                                   N_ ("That night the first cup was raised to {who}.")),
                     champion, NULL, NULL);
}

void
chb_write_account (ChbDocument *document, const ChbEvent *event)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) remarked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChbHerald herald = { document, event, text, chb_id (event) + (guint) (chb_campaign_of (event)->seed & 0xFF),
                       remarked };
  const ChbKnight *champion = chb_event_champion (event);
  const ChbEventFormat *format = chb_event_format (event);

  if (chb_entrants_count (event) > 0)
    tell_the_field (&herald);
  if (format == &chb_melee_format && chb_event_team_bout (event)
      && chb_bout_has_ended (chb_event_team_bout (event)))
    tell_battle (&herald, chb_event_team_bout (event));
  else if (format == &chb_scores_format && champion)
    tell_scores (&herald, champion);
  else if (format == &chb_last_left_format && champion)
    tell_last_left (&herald, champion);
  tell_the_toll (&herald);
  if (format == &chb_knockout_format && CHB_FIRST_OF (ChbBout, event))
    tell_knockout (&herald);

  if (champion && chb_event_kind (event)->is_main)
    proclaim (&herald, champion);
  chb_herald_remark (&herald, chb_champion_remarks (&document->viewer, event));
  if (event->stage != CHB_STAGE_FINISHED)
    chb_herald_say (&herald, "%s",
                    event->stage == CHB_STAGE_OPEN ? _ ("The event has not begun.")
                                                   : _ ("The event is not over yet."));
  else if (!champion)
    chb_herald_say (&herald, "%s", _ ("Nobody took the prize."));
  chb_herald_end_paragraph (&herald);
}
