#include "campaign/chb-owed-rolls.h"

#include <glib/gi18n-lib.h>

#include "campaign/lives/chb-ageing.h"
#include "campaign/lives/chb-matters.h"
#include "campaign/months/chb-awards.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-improvement.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-skill-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wound-text.h"
#include "rules/contest/chb-answer.h"

static ChbOwedRoll
describe_wound (const ChbInjury *injury)
{
  ChbTranscriptText wording = { chb_healing_phrases, { "", "" } };
  ChbOwedRoll owed = { chb_patient_master (chb_parent (injury)) };
  g_autofree char *wound = chb_describe_injury (injury);
  g_autofree char *what = NULL, *dice = NULL;
  ChbLine line;

  chb_wound_question (injury, &line);
  what = chb_line_describe (&wording, &line);
  dice = chb_line_describe_dice (&line);
  owed.question = g_strdup_printf (_ ("%s: %s"), what, dice);
  owed.sum = chb_line_describe_sum (&wording, &line);
  owed.is_test = line.kind == CHB_LINE_TEST;
  if (line.code == CHB_HEALING_TREATMENT)
    {
      owed.who = CHB_FIND (ChbKnight, chb_campaign_of (injury), injury->physician);
      owed.subject = g_strdup_printf (
          _ ("%s: %s"), chb_shown_name_of (chb_campaign_of (injury), injury->record.parent), wound);
    }
  else
    owed.subject =
        g_strdup_printf (_ ("%s, %d of %d IP left"), wound, injury->points_left, chb_injury_points (injury));
  owed.is_grave = owed.who->starred && chb_wound_would_kill (injury);
  return owed;
}

static ChbOwedRoll
describe_improvement (const ChbEntrant *entrant)
{
  ChbLine line = chb_improvement_question (entrant);

  return (ChbOwedRoll){ .who = chb_entrant_person (entrant),
                        .question = chb_describe_improvement_question (&line),
                        .subject = g_strdup (chb_event_title (chb_parent (entrant))),
                        .sum = chb_fill_phrase (N_ ("{0:skill} {1}[ − {2}]"), &line.figures, "", "") };
}

static ChbOwedRoll
describe_skill_roll (const ChbKnight *person, const char *skill, const char *subject)
{
  ChbLine line = chb_skill_improvement_question (person, skill);

  return (ChbOwedRoll){ .who = person,
                        .question = chb_describe_improvement_question (&line),
                        .subject = g_strdup (subject),
                        .sum = chb_describe_improvement_sum (person, skill, &line) };
}

static ChbKnight *
person_of (const ChbDeed *deed)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);
}

static gboolean
is_awarded (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_DEED && ((const ChbDeed *) record)->what == CHB_DEED_IMPROVEMENT;
}

static ChbOwedRoll
describe_age (const ChbDeed *deed)
{
  ChbOwedRoll owed = { person_of (deed) };
  ChbLine line = chb_ageing_question (deed);
  gboolean is_dying = deed->what == CHB_DEED_DEATHBED;

  owed.subject = g_strdup_printf (is_dying ? _ ("Gravely ill at %d") : _ ("A year older, at %d"),
                                  chb_knight_age (owed.who, chb_campaign_of (deed)->today));
  owed.question = line.target == CHB_NO_TARGET
                      ? g_strdup (_ ("What fails: d4"))
                      : g_strdup_printf (is_dying ? _ ("To see the year out: d100 against %d")
                                                  : _ ("Ageing: d100 against %d"),
                                         line.target);
  owed.sum = g_strdup (line.target == CHB_NO_TARGET ? _ ("1 Strength, 2 Endurance, 3 Dexterity, 4 Agility")
                       : is_dying                   ? _ ("A higher roll is death")
                                                    : _ ("A higher roll costs a point"));
  owed.is_grave = is_dying;
  return owed;
}

static char *
answer_for_age (ChbDeed *deed, const char *text, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (deed);
  ChbLine line = chb_ageing_question (deed);
  gboolean was_dying = deed->what == CHB_DEED_DEATHBED;
  const ChbDeed *outcome;

  if (!chb_read_answer (&line, text, &line.value, &line.source, error))
    return NULL;
  outcome = chb_ageing_answer (deed, line.value);
  if (!outcome)
    return g_strdup_printf (was_dying ? _ ("Illness, %d: recovers") : _ ("Ageing, %d: as hale as ever"),
                            line.value);
  if (was_dying)
    {
      chb_matters_settle (campaign, CHB_TABLE_PRESENT);
      return g_strdup_printf (_ ("Illness, %d: dies"), line.value);
    }
  return outcome->waits ? g_strdup_printf (_ ("Ageing, %d: the years tell"), line.value)
                        : g_strdup_printf (_ ("Ageing: %s falls by 1"),
                                           chb_terms_label (chb_attributes, outcome->figure));
}

static char *
answer_for_practice (ChbKnight *person, const char *text, GError **error)
{
  ChbLine line;

  return chb_practice_roll (person, text, &line, error)
             ? chb_describe_improvement (person, person->practice, &line)
             : NULL;
}

static char *
answer_for_award (ChbDeed *deed, const char *text, GError **error)
{
  const ChbKnight *person = person_of (deed);
  g_autofree char *skill = g_strdup (deed->skill);
  ChbLine line;

  return chb_award_roll (deed, text, &line, error) ? chb_describe_improvement (person, skill, &line) : NULL;
}

static char *
answer_for_wound (ChbInjury *injury, const char *text, GError **error)
{
  g_autoptr (GArray) rolls = NULL;
  ChbLine line;

  chb_wound_question (injury, &line);
  if (!chb_read_answer (&line, text, &line.value, &line.source, error))
    return NULL;
  chb_wound_roll (injury, &line);
  rolls = chb_wound_rolls (injury, error);
  return rolls ? chb_describe_wound_roll (injury, &g_array_index (rolls, ChbLine, rolls->len - 1)) : NULL;
}

static char *
answer_for_entrant (ChbEntrant *entrant, const char *text, GError **error)
{
  ChbLine line = chb_improvement_question (entrant);
  ChbSkill skill = chb_event_kind (chb_parent (entrant))->skill;
  gboolean rose;

  if (!chb_read_answer (&line, text, &line.value, &line.source, error))
    return NULL;
  rose = chb_improve (entrant, line.value);
  return chb_fill_phrase (rose ? N_ ("Improvement, {0}: {1:skill} rises to {2}")
                               : N_ ("Improvement, {0}: {1:skill} stays at {2}"),
                          CHB_FIGURES (line.value, skill, chb_entrant_person (entrant)->skill[skill]), "",
                          "");
}

void
chb_owed_roll_clear (ChbOwedRoll *self)
{
  g_clear_pointer (&self->question, g_free);
  g_clear_pointer (&self->subject, g_free);
  g_clear_pointer (&self->sum, g_free);
}

gpointer
chb_owed_rolls_next (const ChbCampaign *campaign)
{
  gpointer entrant, deed = chb_ageing_next_owed (campaign);

  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    if (chb_wound_waits_for_the_table (injury))
      return injury;
  if (!deed)
    deed = chb_award_next_roll (campaign);
  if (deed)
    return deed;
  entrant = chb_campaign_next_open (campaign, CHB_ID (CHB_KIND_ENTRANT, 0));
  return entrant ? entrant : chb_practice_next_owing (campaign);
}

ChbOwedRoll
chb_owed_roll_describe (gconstpointer record)
{
  if (chb_kind (record) == CHB_KIND_KNIGHT)
    return describe_skill_roll (record, ((const ChbKnight *) record)->practice, _ ("Practice"));
  if (is_awarded (record))
    return describe_skill_roll (person_of (record), ((const ChbDeed *) record)->skill, _ ("Award"));
  if (chb_kind (record) == CHB_KIND_DEED)
    return describe_age (record);
  return chb_kind (record) == CHB_KIND_INJURY ? describe_wound (record) : describe_improvement (record);
}

char *
chb_owed_roll_answer (gpointer record, const char *text, GError **error)
{
  gboolean is_wound = chb_kind (record) == CHB_KIND_INJURY,
           is_age = chb_kind (record) == CHB_KIND_DEED && !is_awarded (record);
  g_autoptr (ChbChange) change =
      chb_change_begin (chb_campaign_of (record), is_wound ? _ ("Healing Roll")
                                                  : is_age ? _ ("Ageing Roll")
                                                           : _ ("Improvement Roll"));
  char *outcome = is_wound                               ? answer_for_wound (record, text, error)
                  : is_age                               ? answer_for_age (record, text, error)
                  : is_awarded (record)                  ? answer_for_award (record, text, error)
                  : chb_kind (record) == CHB_KIND_KNIGHT ? answer_for_practice (record, text, error)
                                                         : answer_for_entrant (record, text, error);

  if (outcome)
    chb_change_commit (change);
  return outcome;
}

void
chb_owed_rolls_make_all (ChbCampaign *campaign)
{
  gpointer record;

  while ((record = chb_owed_rolls_next (campaign)))
    if (chb_kind (record) == CHB_KIND_INJURY)
      chb_wound_roll (record, NULL);
    else if (is_awarded (record))
      chb_award_roll (record, "", &(ChbLine){ 0 }, NULL);
    else if (chb_kind (record) == CHB_KIND_DEED)
      chb_ageing_answer (record, chb_ageing_question (record).value);
    else if (chb_kind (record) == CHB_KIND_KNIGHT)
      chb_practice_roll (record, "", &(ChbLine){ 0 }, NULL);
    else
      chb_improve (record, chb_improvement_question (record).value);
}
