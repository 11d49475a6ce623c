#include "report/documents/chb-herald.h"

#include <glib/gi18n-lib.h>

#include "events/joust/rules/chb-joust.h"
#include "model/records/chb-effect.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-transcript.h"

/* What stands out in a duel. The lines are NULL where there was none. */
typedef struct
{
  const ChbKnight *winner, *loser;
  ChbSide losing_side;
  int passes, lances, rounds;
  gboolean crashed, on_foot;
  const ChbLine *last_blow; /* the winner's, in the last step */
  const ChbLine *broken_shield, *grievous_wound;
} Duel;

static void
note_joust_line (Duel *duel, const ChbLine *line)
{
  if (line->code == CHB_JOUST_PASS || line->code == CHB_FOOT_ROUND)
    duel->last_blow = NULL;
  if (line->who != duel->losing_side
      && (line->code == CHB_JOUST_STRIKE || line->code == CHB_JOUST_STRIKE_SHIELD
          || line->code == CHB_FOOT_STRIKE))
    duel->last_blow = line;
  if (line->code == CHB_JOUST_SHIELD_BROKEN)
    duel->broken_shield = line;
  duel->passes += line->code == CHB_JOUST_PASS ? 1 : 0;
  duel->lances += line->code == CHB_JOUST_LANCE_BROKEN ? 1 : 0;
  duel->crashed |= line->code == CHB_JOUST_CRASH;
  duel->on_foot |= line->code == CHB_FOOT_ROUND;
}

static Duel
study (const ChbBout *bout, const GArray *lines)
{
  const ChbRules *rules = chb_bout_rules (bout);
  Duel duel = { chb_bout_winner (bout), chb_bout_loser (bout),
                bout->winner == bout->side[CHB_SIDE_A] ? CHB_SIDE_B : CHB_SIDE_A };

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);

      if (rules == &chb_joust_rules)
        note_joust_line (&duel, line);
      if (line->code == CHB_CODE_WOUND && line->figures.wound.severity == CHB_SEVERITY_GRIEVOUS)
        duel.grievous_wound = line;
      duel.rounds += chb_phrase_for_code (rules->phrases, line->code)->tone == CHB_TONE_HEADING ? 1 : 0;
    }
  duel.rounds -= duel.passes;
  return duel;
}

static void
tell_the_courses (ChbHerald *self, const ChbBout *bout, const Duel *duel)
{
  static const char *const splinterings[] = {
    N_ ("They ran %s courses, and %s lances flew to splinters."),
    N_ ("In %s courses they broke %s lances between them."),
    N_ ("The trumpets sounded %s times, and %s lances were spent."),
    N_ ("After %s courses the wreck of %s lances lay along the lists."),
  };
  const char *passes = chb_herald_number (self, duel->passes);
  const char *rounds = chb_herald_number (self, duel->rounds);

  if (duel->passes > 1 && duel->lances > 1)
    chb_herald_say (self, _ (splinterings[self->turn % G_N_ELEMENTS (splinterings)]), passes,
                    chb_herald_number (self, duel->lances));
  else if (duel->passes == 2 && !duel->on_foot)
    chb_herald_vary (self,
                     CHB_WORDINGS (N_ ("The first course settled nothing, and they wheeled for another."),
                                   N_ ("Both kept their seats at the first meeting."),
                                   N_ ("Once they passed, and the trumpets sent them out again.")),
                     NULL, NULL, NULL);
  else if (duel->passes > 1)
    chb_herald_say (self,
                    self->turn % 2 ? _ ("They thundered down the lists %s times.")
                                   : _ ("The marshals counted %s courses."),
                    passes);
  if (duel->crashed)
    chb_herald_say (self, "%s", _ ("Their horses met with a crash that was heard in the town."));
  if (duel->broken_shield && duel->passes > 1)
    chb_herald_vary (
        self,
        CHB_WORDINGS (N_ ("The shield of {who} was split."), N_ ("{who} had a shield beaten to pieces.")),
        chb_bout_person (bout, duel->broken_shield->who), NULL, NULL);
  if (duel->on_foot)
    chb_herald_vary (self,
                     CHB_WORDINGS (N_ ("So it came to blows on foot."),
                                   N_ ("The squires led the horses off, and steel was drawn."),
                                   N_ ("What the lance had left open was tried on foot.")),
                     NULL, NULL, NULL);
  if (duel->rounds > 2)
    chb_herald_say (self,
                    self->turn % 2 ? _ ("For %s rounds neither would give way.")
                                   : _ ("The struggle lasted %s rounds."),
                    rounds);
}

static const char *const *
wordings_for (ChbEnding ending, const Duel *duel)
{
  static const char *const at_once[] = {
    N_ ("One course was enough: {who} took {other} on the {0:place}, and the saddle was empty."),
    N_ ("At the very first meeting the lance of {who} found the {0:place}, and {other} went over the crupper."),
    N_ ("It was over in a breath, {other} borne to the ground by a stroke on the {0:place}."), NULL
  };
  static const char *const by_a_stroke[] = {
    N_ ("Then {who} struck home on the {0:place}, and {other} lay in the dust."),
    N_ ("At last a stroke on the {0:place} lifted {other} from the saddle."),
    N_ ("The end came when {who} caught {other} on the {0:place}, and the horse ran on alone."), NULL
  };
  static const char *const by_a_blow[] = {
    N_ ("A blow to the {0:place} ended it, and {who} stood the victor."),
    N_ ("{who} finished it with a blow to the {0:place}."), NULL
  };
  static const char *const plainly[CHB_N_ENDINGS][3] = {
    [CHB_ENDING_UNHORSED] = { N_ ("{other} was unhorsed, and {who} rode on."),
                              N_ ("{who} kept the saddle, and {other} did not.") },
    [CHB_ENDING_WITHDRAWN] = { N_ ("{other} could do no more, and left the field to {who}."),
                               N_ ("{other} withdrew, and the heralds cried the name of {who}.") },
    [CHB_ENDING_ON_FOOT] = { N_ ("{who} proved the stronger with both feet on the ground."),
                             N_ ("Hand to hand, {who} had the better of it.") },
    [CHB_ENDING_FALLS] = { N_ ("{who} laid {other} on the turf often enough to win."),
                           N_ ("{other} was thrown, and thrown again.") },
    [CHB_ENDING_OUT_OF_RING] = { N_ ("{who} drove {other} clean out of the ring."),
                                 N_ ("{other} was put out among the onlookers.") },
    [CHB_ENDING_KNOCKED_OUT] = { N_ ("{who} knocked {other} senseless."),
                                 N_ ("{other} went down, and had to be told afterwards who had won.") },
    [CHB_ENDING_YIELDED] = { N_ ("{other} cried enough, and {who} let go."),
                             N_ ("{who} made {other} yield.") },
  };
  static const char *const awarded[] = { N_ ("The marshals gave the bout to {who}."),
                                         N_ ("The marshals conferred, and named {who}."), NULL };

  if (ending == CHB_ENDING_UNHORSED && duel->last_blow)
    return duel->passes == 1 ? at_once : by_a_stroke;
  if (ending == CHB_ENDING_ON_FOOT && duel->last_blow)
    return by_a_blow;
  return plainly[ending][0] ? plainly[ending] : awarded;
}

void
chb_herald_say (ChbHerald *self, const char *format, ...)
{
  va_list args;

  if (self->text->len > 0)
    g_string_append_c (self->text, ' ');
  va_start (args, format);
  g_string_append_vprintf (self->text, format, args);
  va_end (args);
}

void
chb_herald_vary (ChbHerald *self, const char *const *wordings, const ChbKnight *who, const ChbKnight *other,
                 const ChbFigures *figures)
{
  const ChbViewer *viewer = &self->document->viewer;
  g_autofree char *sentence = chb_fill_phrase (
      wordings[self->turn % g_strv_length ((GStrv) wordings)], figures ? figures : CHB_FIGURES (0),
      who ? chb_viewer_styled_name (viewer, who) : "", other ? chb_viewer_styled_name (viewer, other) : "");

  chb_herald_say (self, "%s", sentence);
}

void
chb_herald_remark (ChbHerald *self, GStrv remarks)
{
  for (guint i = 0; remarks[i]; i++)
    if (g_hash_table_add (self->remarked, g_strdup (remarks[i])))
      chb_herald_say (self, "%s", remarks[i]);
  g_strfreev (remarks);
}

void
chb_herald_end_paragraph (ChbHerald *self)
{
  if (self->text->len > 0)
    chb_document_add (self->document, CHB_BLOCK_PARAGRAPH, self->text->str, NULL);
  g_string_truncate (self->text, 0);
}

const char *
chb_herald_number (const ChbHerald *self, int number)
{
  static const char *const words[] = {
    NC_ ("number", "one"),  NC_ ("number", "two"), NC_ ("number", "three"),  NC_ ("number", "four"),
    NC_ ("number", "five"), NC_ ("number", "six"), NC_ ("number", "seven"),  NC_ ("number", "eight"),
    NC_ ("number", "nine"), NC_ ("number", "ten"), NC_ ("number", "eleven"), NC_ ("number", "twelve"),
  };

  if (number < 1 || number > (int) G_N_ELEMENTS (words))
    return CHB_PRINTF (self->document, "%d", number);
  return g_dpgettext2 (GETTEXT_PACKAGE, "number", words[number - 1]);
}

void
chb_herald_tell_duel (ChbHerald *self, const ChbBout *bout)
{
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  Duel duel = study (bout, lines);

  chb_herald_remark (self, chb_bout_remarks (&self->document->viewer, bout, CHB_REMARKS_BEFORE));
  tell_the_courses (self, bout, &duel);
  if (chb_effects_killed (bout, duel.loser))
    chb_herald_vary (self,
                     CHB_WORDINGS (N_ ("{other} fell, and never rose; {who} took no joy in it."),
                                   N_ ("A hush came over the stands, for {other} lay dead.")),
                     duel.winner, duel.loser, NULL);
  else
    chb_herald_vary (self, wordings_for (bout->ending, &duel), duel.winner, duel.loser,
                     duel.last_blow ? &duel.last_blow->figures : NULL);
  if (duel.grievous_wound && !chb_effects_killed (bout, chb_bout_person (bout, duel.grievous_wound->who)))
    chb_herald_vary (
        self,
        CHB_WORDINGS (N_ ("{who} was helped from the field, sorely hurt in the {0:place}."),
                      N_ ("The physicians were called to {who}, for a grievous wound to the {0:place}.")),
        chb_bout_person (bout, duel.grievous_wound->who), NULL, &duel.grievous_wound->figures);
  chb_herald_remark (self, chb_bout_remarks (&self->document->viewer, bout, CHB_REMARKS_AFTER));
  self->turn++;
}

int
chb_herald_count_steps (const ChbBout *bout)
{
  const ChbPhrase *phrases = chb_bout_rules (bout)->phrases;
  int steps = 0;

  for (int code = 0; chb_phrase_for_code (phrases, code)->key; code++)
    steps += chb_phrase_for_code (phrases, code)->tone == CHB_TONE_HEADING
                 ? chb_transcript_count (phrases, bout->transcript, code)
                 : 0;
  return steps;
}
