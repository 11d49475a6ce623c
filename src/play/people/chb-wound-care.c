#include "play/people/chb-wound-care.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-tournament.h"
#include "model/store/chb-change.h"
#include "play/chb-rivals.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-bequests.h"
#include "play/people/chb-lasting-harm.h"
#include "rules/contest/chb-answer.h"
#include "rules/contest/chb-transcript.h"

#define NO_ROLL ((ChbHealingCode) 0)

const ChbTerm chb_wound_states[] = {
  { "untreated", N_ ("Awaits treatment") },
  { "healing", N_ ("Healing") },
  { "infected", N_ ("Infected") },
  { "closed", N_ ("Closed") },
  { "died", N_ ("Died") },
  { NULL, NULL },
};

static ChbKnight *
person_hurt (const ChbInjury *injury)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (injury), injury->record.parent);
}

static int
age_of (const ChbInjury *injury)
{
  return MAX (0, chb_campaign_of (injury)->today - injury->date);
}

static int
skill_of_physician (const ChbInjury *injury)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (injury), injury->physician);

  if (injury->physician == CHB_PHYSICIAN_PEONI)
    return chb_tables_of (injury)->healing.peoni_skill;
  return person && person->state != CHB_STATE_DEAD ? person->skill[CHB_SKILL_PHYSICIAN] : CHB_NO_PHYSICIAN;
}

static ChbHealingCode
roll_due_on (const ChbInjury *injury, ChbDate day)
{
  int age = MAX (0, day - injury->date);

  if (chb_patient_is_dead (chb_parent (injury)))
    return NO_ROLL;
  if (injury->points_left == 0)
    return injury->owes_roll ? CHB_HEALING_HARM : NO_ROLL;
  if (!injury->treated)
    return CHB_HEALING_TREATMENT;
  if (age == 0 || injury->rolled >= day)
    return NO_ROLL;
  if (injury->infection > 0)
    return CHB_HEALING_INFECTION;
  return injury->rate > 0 && age % chb_tables_of (injury)->healing.interval == 0 ? CHB_HEALING_RECOVERY
                                                                                 : NO_ROLL;
}

static ChbHealingCode
roll_due (const ChbInjury *injury)
{
  return roll_due_on (injury, chb_campaign_of (injury)->today);
}

/* By the patient, the day of the wound and its place among that day's. Only one that the GM entered can be
 * out of the order of their dates. */
static ChbRng
stream_of (const ChbInjury *injury, ChbHealingCode roll, ChbDate day)
{
  const ChbCampaign *campaign = chb_campaign_of (injury);
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "healing"), injury->record.parent);
  const ChbInjury *other = injury;
  int ordinal = 0;

  while ((other = chb_record_previous_referrer (chb_parent (injury), chb_id (other)))
         && (other->date >= injury->date || !other->cause))
    ordinal += other->record.parent == injury->record.parent && other->date == injury->date ? 1 : 0;
  rng = chb_rng_branch (chb_rng_branch (rng, injury->date), ordinal);
  return chb_rng_branch_named (chb_rng_branch (rng, day),
                               chb_phrase_for_code (chb_healing_phrases, roll)->key);
}

static ChbHealingWound
try_roll (const ChbInjury *injury, ChbDice *dice)
{
  ChbHealingWound wound = chb_wound_for_healing (injury);
  ChbHealingCode roll = roll_due (injury);

  if (roll != NO_ROLL)
    {
      dice->rng = stream_of (injury, roll, chb_campaign_of (injury)->today);
      chb_healing_roll (&wound, roll, chb_tables_of (injury), dice);
    }
  return wound;
}

/* Of a horse's figures, only its Endurance can be harmed. */
static void
close_wound (ChbInjury *injury, gboolean risks_harm)
{
  CHB_SET (injury, points_left, 0);
  CHB_SET (injury, infection, 0);
  CHB_SET (injury, rolled, 0);
  CHB_SET (injury, closed, chb_campaign_of (injury)->today);
  CHB_SET (injury, owes_roll,
           risks_harm && injury->severity == CHB_SEVERITY_GRIEVOUS
               && (person_hurt (injury) || chb_attribute_harmed_at (injury->place) == CHB_ENDURANCE));
}

static void
set_dead (gpointer patient, gboolean dead)
{
  if (chb_kind (patient) == CHB_KIND_KNIGHT && !dead)
    chb_bequests_give_back (patient);
  if (chb_kind (patient) == CHB_KIND_KNIGHT)
    CHB_SET ((ChbKnight *) patient, state, dead ? CHB_STATE_DEAD : CHB_STATE_ACTIVE);
  else
    CHB_SET ((ChbHorse *) patient, dead, dead);
}

static ChbDeed *
add_deed (const ChbInjury *injury, ChbDeedKind what)
{
  return chb_deed_add (chb_campaign_of (injury), what, chb_parent (injury), injury);
}

static void
leave_harm (const ChbInjury *injury)
{
  if (chb_harm_leave (chb_parent (injury), chb_attribute_harmed_at (injury->place), injury)
      && person_hurt (injury))
    chb_rivals_note_maiming (person_hurt (injury), injury);
}

static void
take_effect (ChbInjury *injury, ChbHealingCode roll, const ChbHealingWound *wound)
{
  if (roll == CHB_HEALING_TREATMENT)
    {
      CHB_SET (injury, treated, TRUE);
      CHB_SET (injury, rate, wound->rate);
    }
  else if (roll == CHB_HEALING_HARM)
    CHB_SET (injury, owes_roll, FALSE);
  else
    {
      if (wound->infection > 0 && injury->infection == 0)
        add_deed (injury, CHB_DEED_INFECTION);
      CHB_SET (injury, rolled, chb_campaign_of (injury)->today);
      CHB_SET (injury, infection, wound->infection);
      CHB_SET (injury, points_left, wound->points_left);
      if (wound->points_left == 0)
        close_wound (injury, TRUE);
    }
  if (wound->lasting)
    leave_harm (injury);
  if (wound->fatal)
    {
      set_dead (chb_parent (injury), TRUE);
      add_deed (injury, CHB_DEED_DEATH);
      if (person_hurt (injury))
        chb_rivals_note_death (person_hurt (injury), injury);
    }
}

static gboolean
check_open (const ChbInjury *injury, GError **error)
{
  if (injury->points_left == 0)
    return chb_refuse (error, _ ("The wound has closed"));
  return !chb_patient_is_dead (chb_parent (injury))
         || chb_refuse (error, _ ("%s is dead"),
                        chb_shown_name_of (chb_campaign_of (injury), injury->record.parent));
}

static void
settle_place (ChbInjury *injury)
{
  if (!chb_injury_has_place (injury))
    CHB_SET (injury, place, CHB_PLACE_OF_ILLNESS);
  if (!chb_injury_has_place (injury) || !chb_place_has_flanks (injury->place))
    CHB_SET (injury, flank, CHB_FLANK_NONE);
}

ChbWoundState
chb_wound_state (const ChbInjury *injury)
{
  return chb_wound_state_if (injury, chb_patient_is_dead (chb_parent (injury)));
}

ChbWoundState
chb_wound_state_if (const ChbInjury *injury, gboolean patient_is_dead)
{
  if (injury->points_left == 0)
    return CHB_WOUND_CLOSED;
  if (patient_is_dead)
    return CHB_WOUND_DIED;
  if (injury->infection > 0)
    return CHB_WOUND_INFECTED;
  return injury->treated ? CHB_WOUND_HEALING : CHB_WOUND_UNTREATED;
}

ChbInjury *
chb_add_injury (gpointer patient, ChbPlace place, ChbFlank flank, ChbAspect aspect, ChbSeverity severity,
                int points, gconstpointer cause)
{
  ChbInjury *injury = CHB_ADD (ChbInjury, chb_campaign_of (patient), patient);

  CHB_SET (injury, date, chb_campaign_of (patient)->today);
  CHB_SET (injury, place, place);
  CHB_SET (injury, flank, flank);
  CHB_SET (injury, aspect, aspect);
  settle_place (injury);
  CHB_SET (injury, severity, severity);
  CHB_SET (injury, points, points);
  CHB_SET (injury, points_left, points);
  CHB_SET (injury, cause, chb_id (cause));
  CHB_SET (injury, physician, CHB_PHYSICIAN_PEONI);
  return injury;
}

void
chb_erase_injury (ChbInjury *injury)
{
  ChbDeed *deed;

  while ((deed = CHB_FIRST_OF (ChbDeed, injury)))
    {
      if (deed->what == CHB_DEED_DEATH)
        set_dead (chb_parent (injury), FALSE);
      if (deed->what == CHB_DEED_HARM)
        chb_harm_erase (deed);
      else
        chb_remove (deed);
    }
  chb_ties_withdraw (injury);
  chb_remove (injury);
}

static int
endurance_to_heal (const ChbKnight *person)
{
  return person->attribute[CHB_ENDURANCE]
         + (chb_knight_pastime (person) == CHB_PASTIME_REST ? chb_tables_of (person)->months.rest : 0);
}

ChbHealingWound
chb_wound_for_healing (const ChbInjury *injury)
{
  const ChbKnight *person = person_hurt (injury);
  const struct ChbSwitches *switches = &chb_tables_of (injury)->switches;

  return (ChbHealingWound){
    .aspect = injury->aspect,
    .severity = injury->severity,
    .age = age_of (injury),
    .points_left = injury->points_left,
    .rate = injury->rate,
    .infection = injury->infection,
    .endurance = person ? endurance_to_heal (person) : ((const ChbHorse *) chb_parent (injury))->endurance,
    .physician = skill_of_physician (injury),
    .can_die = !person || (person->player ? switches->players_die : switches->others_die)
  };
}

void
chb_wounds_heal_at_dawn (ChbCampaign *campaign, ChbAttendance attendance)
{
  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    {
      if (age_of (injury) == 0)
        continue;
      if (chb_wound_state (injury) == CHB_WOUND_HEALING && injury->rate == 0)
        close_wound (injury, TRUE);
      while (roll_due (injury) != NO_ROLL
             && (attendance == CHB_TABLE_ABSENT || !chb_wound_waits_for_the_table (injury)))
        chb_wound_roll (injury, NULL);
    }
}

void
chb_wounds_treat_in_the_evening (ChbCampaign *campaign)
{
  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    while (roll_due (injury) != NO_ROLL)
      chb_wound_roll (injury, NULL);
}

gboolean
chb_wound_waits_for_the_table (const ChbInjury *injury)
{
  ChbHealingCode roll = roll_due (injury);
  const ChbKnight *roller = roll == CHB_HEALING_TREATMENT
                                ? CHB_FIND (ChbKnight, chb_campaign_of (injury), injury->physician)
                                : person_hurt (injury);

  if (roll == NO_ROLL || !roller || roller->state == CHB_STATE_DEAD)
    return FALSE;
  return chb_knight_rolls_his_own (roller)
         || ((roller->player || roller->starred) && chb_wound_would_kill (injury));
}

gboolean
chb_wound_question (const ChbInjury *injury, ChbLine *question)
{
  ChbDice dice = { .asked = CHB_BIT (CHB_SIDE_A) };

  try_roll (injury, &dice);
  *question = dice.question;
  return dice.stopped;
}

gboolean
chb_wound_would_kill (const ChbInjury *injury)
{
  return try_roll (injury, &(ChbDice){ 0 }).fatal;
}

static void
append_rolls (ChbInjury *injury, const GArray *lines)
{
  g_autoptr (GString) rolls = g_string_new (injury->rolls);

  chb_transcript_append_text (chb_healing_phrases, lines, rolls);
  CHB_SET_TEXT (injury, rolls, rolls->str);
}

void
chb_wound_roll (ChbInjury *injury, const ChbLine *answer)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbHealingCode roll = roll_due (injury);
  ChbHealingWound wound =
      try_roll (injury, &(ChbDice){ .answers = answer, .n_answers = answer ? 1 : 0, .transcript = lines });

  g_return_if_fail (roll != NO_ROLL);

  append_rolls (injury, lines);
  take_effect (injury, roll, &wound);
}

static void
make_missed_roll (ChbInjury *injury, ChbDate day)
{
  g_autoptr (GArray) lines = chb_transcript_new ();
  ChbHealingCode roll = roll_due_on (injury, day);
  ChbHealingWound wound = chb_wound_for_healing (injury);

  wound.age = day - injury->date;
  wound.can_die = FALSE;
  chb_healing_roll (&wound, roll, chb_tables_of (injury),
                    &(ChbDice){ .rng = stream_of (injury, roll, day), .transcript = lines });
  append_rolls (injury, lines);
  CHB_SET (injury, treated, TRUE);
  CHB_SET (injury, rate, wound.rate);
  CHB_SET (injury, infection, wound.infection);
  CHB_SET (injury, points_left, wound.points_left);
  if (roll != CHB_HEALING_TREATMENT)
    CHB_SET (injury, rolled, day);
}

/* The roll for lasting harm is made today, by whoever would make it. */
static void
catch_up (ChbInjury *injury)
{
  for (ChbDate day = injury->date; day <= chb_campaign_of (injury)->today && injury->points_left > 0; day++)
    {
      if (roll_due_on (injury, day) != NO_ROLL)
        make_missed_roll (injury, day);
      if (injury->points_left == 0 || (day > injury->date && injury->rate == 0))
        {
          close_wound (injury, TRUE);
          CHB_SET (injury, closed, day);
        }
    }
  if (injury->infection > 0)
    add_deed (injury, CHB_DEED_INFECTION);
  if (roll_due (injury) != NO_ROLL && !chb_wound_waits_for_the_table (injury))
    chb_wound_roll (injury, NULL);
}

ChbInjury *
chb_wound_enter (gpointer patient, const ChbNewWound *wound, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (patient);
  ChbDate born =
      chb_kind (patient) == CHB_KIND_KNIGHT ? ((ChbKnight *) patient)->born : ((ChbHorse *) patient)->born;
  const char *name = chb_shown_name_of (campaign, chb_id (patient));
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add a Wound"));
  ChbInjury *injury = NULL;

  if (chb_patient_is_dead (patient))
    chb_refuse (error, _ ("%s is dead"), name);
  else if (wound->date > campaign->today)
    chb_refuse (error, _ ("A wound cannot be dated after today"));
  else if (wound->date < born)
    chb_refuse (error, _ ("%s had not been born by then"), name);
  else
    {
      injury = chb_add_injury (patient, wound->place, wound->flank, wound->aspect, wound->severity,
                               wound->points, NULL);
      CHB_SET (injury, date, wound->date);
      CHB_SET_TEXT (injury, how, wound->cause ? wound->cause : "");
      CHB_SET (injury, physician, wound->physician);
      if (wound->catches_up && wound->date < campaign->today)
        catch_up (injury);
      chb_change_commit (change);
    }
  return injury;
}

gboolean
chb_wound_treat (ChbInjury *injury, ChbId physician, gboolean again, const char *roll, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (injury), _ ("Treatment"));
  ChbLine line;

  if (!check_open (injury, error))
    return FALSE;
  CHB_SET (injury, physician, physician);
  if (!again)
    return chb_change_commit (change);
  CHB_SET (injury, treated, FALSE);
  if (!chb_wound_question (injury, &line))
    chb_wound_roll (injury, NULL);
  else if (chb_read_answer (&line, roll, &line.value, &line.source, error))
    chb_wound_roll (injury, &line);
  else
    return FALSE;
  return chb_change_commit (change);
}

/* Unless its rolls account for its points, so that they always tell how it stood on any day. */
static void
note_change_by_hand (ChbInjury *injury)
{
  const ChbTournament *closed = chb_tournament_last_closed (chb_campaign_of (injury));
  g_autoptr (GArray) lines = chb_transcript_parse (chb_healing_phrases, injury->rolls, NULL);
  ChbFigures figures = { { [CHB_HEALING_AGE] = chb_campaign_of (injury)->today - injury->date,
                           [CHB_HEALING_CLOSINGS] = closed ? closed->closing : 0,
                           [CHB_HEALING_RATE] = injury->infection,
                           [CHB_HEALING_POINTS] = injury->points_left } };

  if (!lines
      || injury->points_left
             == (lines->len > 0 ? g_array_index (lines, ChbLine, lines->len - 1).figures.n[CHB_HEALING_POINTS]
                                : injury->points))
    return;
  g_array_set_size (lines, 0);
  chb_dice_note (&(ChbDice){ .transcript = lines }, CHB_SIDE_A, CHB_HEALING_BY_HAND, &figures);
  append_rolls (injury, lines);
}

gboolean
chb_wound_close (ChbInjury *injury, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (injury), _ ("Close the Wound"));

  if (!check_open (injury, error))
    return FALSE;
  close_wound (injury, FALSE);
  note_change_by_hand (injury);
  return chb_change_commit (change);
}

gboolean
chb_wound_reconcile (ChbInjury *injury, GError **error)
{
  if (injury->points_left > chb_injury_points (injury))
    return chb_refuse (error, _ ("A wound of %d IP cannot have %d left"), chb_injury_points (injury),
                       injury->points_left);
  settle_place (injury);
  if (injury->rate > 0)
    CHB_SET (injury, treated, TRUE);
  if (injury->points_left > 0)
    {
      CHB_SET (injury, closed, 0);
      CHB_SET (injury, owes_roll, FALSE);
    }
  else if (injury->closed == 0)
    close_wound (injury, FALSE);
  note_change_by_hand (injury);
  return TRUE;
}
