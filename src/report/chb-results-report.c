#include <glib/gi18n-lib.h>

#include "model/chb-effect.h"
#include "model/chb-entrant.h"
#include "model/chb-injury.h"
#include "model/chb-transfer.h"
#include "play/chb-event-kind.h"
#include "play/chb-melee-event.h"
#include "play/chb-payments.h"
#include "report/chb-reports.h"
#include "rules/chb-knockout.h"
#include "rules/chb-text.h"

#define ROUNDS_DRAWN 3

typedef struct
{
  ChbDocument *document;
  const ChbTournament *tournament;
  const ChbEvent *event;
} Writer;

typedef struct
{
  const ChbEntrant *entrant;
  char *name, *sort_key;
} Placing;

static char *
name_of (const ChbKnight *person, gconstpointer data)
{
  const Writer *writer = data;

  return person ? chb_document_name (writer->document, writer->tournament, person) : g_strdup ("—");
}

static const char *
rank_of (const Writer *writer, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (writer->tournament, person);

  return chb_document_is_disguised (writer->document, writer->tournament, person)
             ? ""
             : _ (chb_ranks[entry ? entry->rank : person->rank].label);
}

static int
count_wins (const Writer *writer, const ChbKnight *person)
{
  int wins = 0;

  CHB_FOREACH_OF (ChbBout, bout, person)
    wins +=
        chb_parent (bout) == writer->event && chb_bout_was_fought (bout) && bout->winner == chb_id (person)
            ? 1
            : 0;
  return wins;
}

static void
add_sentence (GString *text, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

static char *
describe_prize (const ChbEvent *event)
{
  const ChbTransfer *prize = chb_event_prize (event);
  g_autofree char *worth = prize ? chb_money_describe (prize->amount) : g_strdup ("—");

  return prize && prize->to == CHB_ACCOUNT_WORLD ? g_strdup_printf (_ ("a brooch worth %s"), worth)
                                                 : g_steal_pointer (&worth);
}

static void
write_champion (const Writer *writer, const ChbKnight *champion)
{
  g_autofree char *name = name_of (champion, writer);
  g_autofree char *prize = describe_prize (writer->event);
  g_autoptr (GString) line = g_string_new (NULL);
  int wins = count_wins (writer, champion);

  if (chb_event_is_knockout (writer->event))
    add_sentence (line, wins > 0 ? g_strdup_printf (
                            ngettext ("Victor in %d bout.", "Victor in %d bouts.", (gulong) wins), wins)
                                 : g_strdup (_ ("Unopposed.")));
  if (chb_event_prize (writer->event))
    add_sentence (line, g_strdup_printf (_ ("The prize is %s."), prize));
  chb_document_add (writer->document, CHB_BLOCK_HONOUR, _ (chb_event_kind (writer->event)->champion), name,
                    line->str, NULL);
}

static void
write_summary (const Writer *writer)
{
  const ChbEvent *event = writer->event;
  g_autoptr (GString) text = g_string_new (NULL);
  int entrants = chb_entrants_count (event);
  int fought = 0, unhorsed = 0, on_foot = 0, grievous = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    {
      fought += chb_bout_was_fought (bout) ? 1 : 0;
      unhorsed += chb_bout_was_fought (bout) && bout->ending == CHB_ENDING_UNHORSED ? 1 : 0;
      on_foot += chb_bout_was_fought (bout) && bout->ending == CHB_ENDING_ON_FOOT ? 1 : 0;
      CHB_FOREACH_OF (ChbInjury, injury, bout)
        grievous +=
            injury->severity == CHB_SEVERITY_GRIEVOUS && chb_kind (chb_parent (injury)) == CHB_KIND_KNIGHT
                ? 1
                : 0;
    }

  add_sentence (text, g_strdup_printf (chb_event_kind (event)->is_main
                                           ? ngettext ("%d knight entered the lists.",
                                                       "%d knights entered the lists.", (gulong) entrants)
                                           : ngettext ("There was %d entrant.", "There were %d entrants.",
                                                       (gulong) entrants),
                                       entrants));
  if (fought > 0 && chb_event_is_knockout (event))
    add_sentence (
        text,
        g_strdup_printf (ngettext ("%d bout was fought.", "%d bouts were fought.", (gulong) fought), fought));
  if (unhorsed > 0)
    add_sentence (text, g_strdup_printf (ngettext ("%d ended with a rider unhorsed.",
                                                   "%d ended with a rider unhorsed.", (gulong) unhorsed),
                                         unhorsed));
  if (on_foot > 0)
    add_sentence (text, g_strdup_printf (ngettext ("%d was settled on foot.", "%d were settled on foot.",
                                                   (gulong) on_foot),
                                         on_foot));
  if (grievous > 0)
    add_sentence (text, g_strdup_printf (ngettext ("The priests of Peoni tended %d grievous wound.",
                                                   "The priests of Peoni tended %d grievous wounds.",
                                                   (gulong) grievous),
                                         grievous));
  if (event->stage != CHB_STAGE_FINISHED)
    add_sentence (text, g_strdup (event->stage == CHB_STAGE_OPEN ? _ ("The event has not begun.")
                                                                 : _ ("The event is not over yet.")));
  chb_document_add (writer->document, CHB_BLOCK_PARAGRAPH, text->str, NULL);
}

static void
write_the_fallen (const Writer *writer)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  CHB_FOREACH_OF (ChbBout, bout, writer->event)
    CHB_FOREACH_SIDE (side)
      if (chb_effects_killed (bout, chb_bout_person (bout, side)))
        {
          g_autofree char *name = name_of (chb_bout_person (bout, side), writer);

          g_string_append_printf (names, "%s%s", names->len > 0 ? "; " : "", name);
        }
  text = g_strdup_printf (_ ("Slain, and commended to Larani: %s."), names->str);
  if (names->len > 0)
    chb_document_add (writer->document, CHB_BLOCK_PARAGRAPH, text, NULL);
}

static void
clear_placing (gpointer data)
{
  g_free (((Placing *) data)->name);
  g_free (((Placing *) data)->sort_key);
}

/* Equals go by the name that the reader sees: any other order could give a disguise away. */
static int
compare_placings (gconstpointer first, gconstpointer second)
{
  const Placing *a = first, *b = second;

  return a->entrant->place != b->entrant->place ? a->entrant->place - b->entrant->place
                                                : strcmp (a->sort_key, b->sort_key);
}

static GArray *
list_placings (const Writer *writer)
{
  GArray *placings = g_array_new (FALSE, FALSE, sizeof (Placing));

  g_array_set_clear_func (placings, clear_placing);
  CHB_FOREACH_OF (ChbEntrant, entrant, writer->event)
    {
      Placing placing = { entrant, name_of (chb_entrant_person (entrant), writer), NULL };

      placing.sort_key = chb_text_sort_key (placing.name);
      g_array_append_val (placings, placing);
    }
  g_array_sort (placings, compare_placings);
  return placings;
}

static char *
describe_place (const GArray *placings, guint index)
{
  int place = g_array_index (placings, Placing, index).entrant->place;
  gboolean tied =
      (index > 0 && g_array_index (placings, Placing, index - 1).entrant->place == place)
      || (index + 1 < placings->len && g_array_index (placings, Placing, index + 1).entrant->place == place);

  /* Translators: a place that is shared */
  return place == 0 ? g_strdup (_ ("still in")) : g_strdup_printf (tied ? _ ("%d=") : "%d", place);
}

/* In a knock-out, his wins; by scores, each round's; otherwise his last run. */
static char *
describe_feat (const Writer *writer, const ChbKnight *person, const ChbBout *last)
{
  GString *scores;

  if (chb_event_order (writer->event) != &chb_scores_order)
    return chb_event_is_knockout (writer->event) ? g_strdup_printf ("%d", count_wins (writer, person))
           : last->ending == CHB_ENDING_SCORED   ? chb_bout_describe_score (last, last->score)
                                                 : g_strdup ("—");

  scores = g_string_new (NULL);
  CHB_FOREACH_OF (ChbBout, bout, person)
    if (chb_parent (bout) == writer->event && chb_bout_was_fought (bout))
      {
        g_autofree char *score = chb_bout_describe_score (bout, bout->score);

        g_string_append_printf (scores, "%s%s", scores->len > 0 ? ", " : "", score);
      }
  return g_string_free (scores->len > 0 ? scores : g_string_append (scores, "—"), FALSE);
}

static void
write_placings (const Writer *writer)
{
  ChbDocumentColumn columns[] = {
    { N_ ("Place"), 8, TRUE },     { N_ ("Name"), 37, FALSE },     { N_ ("Rank"), 19, FALSE },
    { N_ ("Reached"), 18, FALSE }, { N_ ("Bouts won"), 18, TRUE }, { 0 },
  };
  g_autoptr (GArray) placings = list_placings (writer);
  ChbBlock *table;

  if (!chb_event_is_knockout (writer->event))
    columns[4].title = chb_event_order (writer->event) == &chb_scores_order ? N_ ("Score") : N_ ("Last run");
  table = chb_document_add_table (writer->document, columns);
  for (guint i = 0; i < placings->len; i++)
    {
      const Placing *placing = &g_array_index (placings, Placing, i);
      const ChbKnight *person = chb_entrant_person (placing->entrant);
      const ChbBout *last = chb_bouts_latest_of (writer->event, person);
      g_autofree char *place = describe_place (placings, i);
      g_autofree char *feat = last ? describe_feat (writer, person, last) : g_strdup ("—");
      g_autofree char *round =
          chb_event_order (writer->event)->round_name (writer->event, last ? last->round : 1);

      chb_block_add_row (table, place, placing->name, rank_of (writer, person),
                         placing->entrant->standing == CHB_STANDING_ENTERED
                             ? round
                             : chb_terms_label (chb_standings, placing->entrant->standing),
                         feat);
    }
}

static void
write_battle (const Writer *writer, const ChbBout *battle)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Name"), 34, FALSE },
    { N_ ("Rank"), 18, FALSE },
    { N_ ("Team"), 14, FALSE },
    { N_ ("Taken by"), 34, FALSE },
    { 0 },
  };
  g_autoptr (GArray) placings = list_placings (writer);
  g_autoptr (GString) text = g_string_new (NULL);
  ChbBlock *table;

  for (ChbTeam team = CHB_TEAM_NORTH; team <= CHB_TEAM_SOUTH; team++)
    {
      g_autofree char *commander = name_of (chb_melee_commander (writer->event, team), writer);
      int prisoners = chb_melee_count_prisoners (writer->event, team);

      add_sentence (text, g_strdup_printf (ngettext ("%s, under %s, took %d prisoner.",
                                                     "%s, under %s, took %d prisoners.", (gulong) prisoners),
                                           chb_terms_label (chb_teams, team), commander, prisoners));
    }
  if (chb_bout_has_ended (battle))
    {
      g_string_append_printf (text, " %s.", chb_terms_label (chb_bout_score_terms (battle), battle->score));
      chb_document_add (writer->document, CHB_BLOCK_PARAGRAPH, text->str, NULL);
    }

  table = chb_document_add_table (writer->document, columns);
  for (guint i = 0; i < placings->len; i++)
    {
      const Placing *placing = &g_array_index (placings, Placing, i);
      const ChbEntrant *entrant = placing->entrant;
      g_autofree char *captor =
          name_of (CHB_FIND (ChbKnight, chb_campaign_of (entrant), entrant->captor), writer);

      chb_block_add_row (table, placing->name, rank_of (writer, chb_entrant_person (entrant)),
                         chb_terms_label (chb_teams, entrant->team),
                         entrant->standing == CHB_STANDING_ENTERED
                             ? captor
                             : chb_terms_label (chb_standings, entrant->standing));
    }
}

static void
write_round (const Writer *writer, const ChbBracket *bracket, int round)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Victor"), 38, FALSE },
    { N_ ("Vanquished"), 38, FALSE },
    { N_ ("How"), 24, FALSE },
    { 0 },
  };
  g_autofree char *title = chb_knockout_round_name (bracket->rounds, round);
  ChbBlock *table = NULL;

  for (int slot = 0; slot < chb_bracket_slots (bracket, round); slot++)
    {
      const ChbBout *bout = chb_bracket_at (bracket, round, slot);
      g_autofree char *winner = NULL, *loser = NULL, *how = NULL;

      if (!bout->winner || bout->ending == CHB_ENDING_BYE)
        continue;
      if (!table)
        {
          chb_document_add (writer->document, CHB_BLOCK_SUBHEADING, title, NULL);
          table = chb_document_add_table (writer->document, columns);
        }
      winner = name_of (chb_bout_winner (bout), writer);
      loser = name_of (chb_bout_loser (bout), writer);
      how = g_strdup_printf (
          bout->ruled && writer->document->audience == CHB_AUDIENCE_GM ? _ ("%s (ruling)") : "%s",
          chb_effects_killed (bout, chb_bout_loser (bout)) ? _ ("Slain")
                                                           : chb_terms_label (chb_endings, bout->ending));
      chb_block_add_row (table, winner, loser, how);
    }
}

static void
write_event (ChbDocument *document, const ChbEvent *event)
{
  Writer writer = { document, chb_parent (event), event };
  ChbBracket bracket = chb_event_is_knockout (event) ? chb_bracket_of (event) : (ChbBracket){ 0 };
  const ChbBout *open = chb_bouts_first_open (event);

  chb_document_add (document, CHB_BLOCK_HEADING, chb_event_title (event), NULL);
  write_summary (&writer);
  if (!CHB_FIRST_OF (ChbBout, event))
    return;

  if (chb_event_kind (event)->battle.rules)
    {
      write_battle (&writer, chb_melee_battle (event));
      return;
    }
  write_the_fallen (&writer);
  if (bracket.rounds > 0 && (!open || open->round > bracket.rounds - ROUNDS_DRAWN))
    chb_document_add (document, CHB_BLOCK_TREE, NULL)->tree =
        chb_tree_new (&bracket, bracket.rounds - ROUNDS_DRAWN + 1, name_of, &writer);
  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Placings"), NULL);
  write_placings (&writer);
  for (int round = bracket.rounds; round >= 1; round--)
    write_round (&writer, &bracket, round);
}

/* The main events' champions are framed, and the rest follow in a table. */
static void
write_champions (ChbDocument *document, const ChbTournament *tournament)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Event"), 28, FALSE },
    { N_ ("Champion"), 44, FALSE },
    { N_ ("Prize"), 28, FALSE },
    { 0 },
  };
  ChbBlock *table = NULL;

  for (int framed = TRUE; framed >= FALSE; framed--)
    CHB_FOREACH_OF (ChbEvent, event, tournament)
      {
        Writer writer = { document, tournament, event };
        const ChbKnight *champion = chb_event_champion (event);
        g_autofree char *name = name_of (champion, &writer);
        g_autofree char *prize = describe_prize (event);

        if (!champion || chb_event_kind (event)->is_main != framed)
          continue;
        if (framed)
          write_champion (&writer, champion);
        else
          {
            table = table ? table : chb_document_add_table (document, columns);
            chb_block_add_row (table, chb_event_title (event), name, prize);
          }
      }
}

ChbDocument *
chb_report_results (const ChbTournament *tournament, ChbAudience audience)
{
  g_autofree char *subtitle = g_strdup_printf (_ ("Results at Olokand, %d TR"), tournament->year);
  ChbDocument *document = chb_document_new (audience, _ ("The Royal Chelebin Tournament"), subtitle);

  write_champions (document, tournament);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (event == CHB_FIRST_OF (ChbEvent, tournament) || CHB_FIRST_OF (ChbBout, event))
      write_event (document, event);
  return document;
}
