/* How a player character fared in the lists and in the field, and what it cost him in wounds. */
#include <glib/gi18n-lib.h>

#include "campaign/story/chb-story-builder.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-event-kind.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-programme.h"

static const char *
wording_of_meeting (const ChbBout *bout, const ChbKnight *person)
{
  const ChbEvent *event = chb_parent (bout);
  const ChbEntrant *loser = chb_entrant_find (event, chb_bout_loser (bout));
  gboolean is_final = chb_event_is_knockout (event) && loser && loser->place == 2
                      && chb_event_champion (event) == chb_bout_winner (bout)
                      && bout == chb_bouts_last (event);
  gboolean unhorses = bout->ending == CHB_ENDING_UNHORSED;

  /* Translators: these and the like follow a person's name, and are joined with commas. */
  if (!bout->winner)
    return _ ("fights %s to a draw");
  if (bout->winner != chb_id (person))
    return is_final ? _ ("loses the final to %s") : unhorses ? _ ("is unhorsed by %s") : _ ("loses to %s");
  if (chb_effects_killed (bout, chb_bout_loser (bout)))
    return _ ("slays %s");
  return is_final ? _ ("wins the final against %s") : unhorses ? _ ("unhorses %s") : _ ("beats %s");
}

static void
say_place (ChbStoryLine *line, const ChbEntrant *entrant)
{
  const ChbEvent *event = chb_parent (entrant);
  g_autofree char *place = g_strdup_printf (_ ("%d of %d"), entrant->place, chb_entrants_count (event));

  if (entrant->place > 1 && !chb_event_is_knockout (event) && !chb_event_kind (event)->teams.rules)
    chb_story_line_say (line,
                        entrant->place == 2   ? _ ("comes second")
                        : entrant->place == 3 ? _ ("comes third")
                                              : _ ("is placed %s"),
                        place);
}

/* It opens the event's lines, once. Takes the text. */
static void
tell_result (ChbStoryBuilder *builder, const ChbBout *bout, char *text)
{
  const ChbOccasion *occasion = CHB_FIRST_OF (ChbOccasion, chb_parent (bout));
  ChbStoryLine *result;

  for (guint i = 0; i < builder->lines->len; i++)
    {
      const ChbStoryLine *line = builder->lines->pdata[i];

      if (!line->person && line->about == chb_id (bout))
        {
          g_free (text);
          return;
        }
    }
  result = chb_story_builder_add_sentence (builder, bout->date, chb_parent (bout), text);
  result->about = chb_id (bout);
  /* An entry that was written before the event was held comes before it. */
  if (occasion)
    CHB_FOREACH_OF (ChbDeed, deed, occasion)
      if (deed->what == CHB_DEED_HELD && deed->date == bout->date)
        chb_moment_include (&result->moment, deed);
}

gboolean
chb_is_told_by_its_result (const ChbEvent *event)
{
  return chb_belongs_to_challenge (event) && chb_entrants_count (event) == CHB_N_SIDES
         && event->stage == CHB_STAGE_FINISHED;
}

static void
tell_bout (ChbStoryBuilder *builder, const ChbEntrant *entrant, const ChbBout *bout)
{
  const ChbKnight *person = chb_entrant_person (entrant);
  const ChbEvent *event = chb_parent (bout);
  const ChbBout *last = chb_event_main_bout (event);
  ChbViewer then = chb_viewer_at (builder->viewer, bout);
  ChbId foe = bout->side[bout->side[CHB_SIDE_A] == chb_id (person) ? CHB_SIDE_B : CHB_SIDE_A];
  ChbStoryLine *line;

  if (chb_is_told_by_its_result (event))
    {
      tell_result (builder, chb_bouts_last (event), chb_challenge_describe_result (&then, event));
      return;
    }
  if (chb_bout_is_between_teams (bout))
    tell_result (builder, bout, chb_describe_bout (&then, bout));
  line = chb_story_builder_line_in (builder, person, bout);
  if (foe && !chb_bout_is_between_teams (bout))
    chb_story_line_say (line, wording_of_meeting (bout, person), chb_story_builder_name (builder, foe, bout));
  if (bout == chb_bouts_latest_of (event, person) && !chb_is_held_apart (event))
    say_place (line, entrant);
  /* A bout has no place among the ledgers, but the title that ends its event has. */
  if (last && last->date == bout->date)
    chb_moment_include (&line->moment, CHB_FIRST_OF (ChbDeed, last));
}

static gboolean
is_told (const ChbStoryBuilder *builder, const ChbBout *bout, const ChbKnight *person)
{
  return bout && chb_story_builder_covers (builder, bout, bout->date) && chb_bout_was_fought (bout)
         && chb_story_builder_follows (builder, person, bout);
}

void
chb_tell_his_bouts (ChbStoryBuilder *builder, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, person)
    if (entrant->person == chb_id (person) && entrant->team != CHB_TEAM_NONE
        && chb_event_kind (chb_parent (entrant))->teams.rules
        && is_told (builder, chb_event_team_bout (chb_parent (entrant)), person))
      tell_bout (builder, entrant, chb_event_team_bout (chb_parent (entrant)));
  CHB_FOREACH_OF (ChbBout, bout, person)
    if (is_told (builder, bout, person) && chb_entrant_find (chb_parent (bout), person))
      tell_bout (builder, chb_entrant_find (chb_parent (bout), person), bout);
}

void
chb_tell_his_title (ChbStoryBuilder *builder, const ChbKnight *person, const ChbBout *bout)
{
  const ChbTransfer *prize = chb_event_prize (chb_parent (bout));
  g_autofree char *worth = prize ? chb_describe_prize (chb_parent (bout), prize->amount) : NULL;

  chb_story_line_say (chb_story_builder_line_in (builder, person, bout),
                      worth ? _ ("is proclaimed champion, winning %s") : _ ("is proclaimed champion"), worth);
}

void
chb_tell_his_refusal (ChbStoryBuilder *builder, const ChbKnight *person, const ChbDeed *deed)
{
  /* In the order of ChbRefusal. Translators: each follows "is turned away from the Joust" */
  static const char *const reasons[] = {
    N_ ("as one who is out of play"),
    N_ ("as no knight"),
    N_ ("as an outlaw"),
    N_ ("as an excommunicate"),
    N_ ("as an oath-breaker"),
    N_ ("at the host’s word"),
    N_ ("as too badly hurt"),
    N_ ("for want of the fee"),
    N_ ("for want of proof of knighthood"),
    N_ ("for want of a horse fit to ride"),
    N_ ("for want of armour"),
    N_ ("for bringing too few lances"),
    N_ ("for bringing a solid lance"),
    N_ ("for want of a blunted sword"),
    N_ ("for want of a second weapon"),
    N_ ("for want of a surcoat"),
    N_ ("for want of a knight’s shield"),
    N_ ("for want of gentle birth"),
    N_ ("for want of a lance"),
    N_ ("as an onlooker"),
    N_ ("as a denounced debtor"),
  };
  const ChbOccasion *occasion = CHB_FIND (ChbOccasion, builder->campaign, deed->cause);
  /* The gravest comes first, and is enough to read aloud. */
  int first = g_bit_nth_lsf (deed->refusals, -1);
  g_autofree char *wording = NULL;

  G_STATIC_ASSERT (G_N_ELEMENTS (reasons) == CHB_REFUSAL_DENOUNCED + 1);
  wording = g_strjoin (" ", _ ("is turned away from %s"),
                       first >= 0 && first <= CHB_REFUSAL_DENOUNCED ? _ (reasons[first]) : NULL, NULL);
  chb_story_line_say (chb_story_builder_line_for (builder, person, deed, deed->date), wording,
                      chb_occasion_title (occasion));
}

void
chb_tell_his_health (ChbStoryBuilder *builder, const ChbKnight *person, const ChbDeed *deed)
{
  const ChbInjury *injury = CHB_FIND (ChbInjury, builder->campaign, deed->cause);
  ChbStoryLine *line = chb_story_builder_line_for (builder, person, deed, deed->date);

  if (deed->what != CHB_DEED_INFECTION)
    chb_story_line_say (line,
                        deed->what == CHB_DEED_HARM ? _ ("is left with lasting harm to {his|her} %s")
                                                    : _ ("regains some of {his|her} lost %s"),
                        chb_terms_label (chb_attributes, deed->figure));
  else if (chb_injury_has_place (injury))
    chb_story_line_say (line, _ ("sickens from a wound in the %s"), chb_injury_describe_place (injury));
  else
    chb_story_line_say (line, _ ("takes a turn for the worse"), NULL);
}

static const char *
wording_of_wound (const ChbInjury *injury)
{
  gboolean is_grievous = injury->severity == CHB_SEVERITY_GRIEVOUS;

  if (!chb_injury_has_place (injury))
    return is_grievous ? _ ("falls gravely ill") : _ ("falls ill");
  if (injury->aspect == CHB_ASPECT_BURN)
    return _ ("is burnt on the %s");
  return is_grievous ? _ ("is grievously wounded in the %s") : _ ("is badly hurt in the %s");
}

/* On the day that the last of his wounds closes, if one that was worth telling has closed. */
static void
tell_recovery (ChbStoryBuilder *builder, const ChbKnight *person)
{
  const ChbInjury *last = NULL;

  CHB_FOREACH_WOUND (injury, person)
    if ((int) CHB_ID_SERIAL (chb_id (injury)) > builder->to.injuries || injury->date > builder->last
        || injury->severity == CHB_SEVERITY_MINOR)
      continue;
    else if (injury->points_left > 0)
      return;
    else if (!last || injury->closed > last->closed)
      last = injury;
  if (last && chb_story_builder_covers_dawn (builder, last->closed)
      && chb_story_builder_follows (builder, person, last))
    chb_story_line_say (chb_story_builder_line_for (builder, person, last, last->closed), _ ("is healed"),
                        NULL);
}

void
chb_tell_his_wounds (ChbStoryBuilder *builder, const ChbKnight *person)
{
  CHB_FOREACH_WOUND (injury, person)
    if (injury->severity != CHB_SEVERITY_MINOR && chb_story_builder_covers (builder, injury, injury->date)
        && chb_story_builder_follows (builder, person, injury))
      chb_story_line_say (chb_story_builder_line_for (builder, person, injury, injury->date),
                          wording_of_wound (injury), chb_injury_describe_place (injury));
  CHB_FOREACH_OF (ChbHorse, horse, person)
    CHB_FOREACH_WOUND (injury, horse)
      if (injury->severity != CHB_SEVERITY_MINOR && !horse->dead
          && chb_master_on (horse, injury->date) == chb_id (person)
          && chb_story_builder_covers (builder, injury, injury->date)
          && chb_story_builder_follows (builder, person, injury)
          && chb_viewer_knows (builder->viewer, person))
        chb_story_line_say (chb_story_builder_line_for (builder, person, injury, injury->date),
                            _ ("sees {his|her} horse %s hurt"), chb_possession_title (horse));
  tell_recovery (builder, person);
}
