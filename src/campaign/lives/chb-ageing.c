#include "campaign/lives/chb-ageing.h"

#include "base/chb-rng.h"
#include "model/records/chb-tournament.h"
#include "model/store/chb-change.h"
#include "play/people/chb-generator.h"

#define FIRST_OLDER_AGE 40
#define YEARS_IN_A_ROW 10
#define OLDEST_NEW_PLAYER 30
#define YOUNGEST_NEW_PLAYER 21
/* It shares no factor with the days of the year, so it takes the serial numbers through them all. */
#define DAY_STRIDE 133
/* The figure of an ageing that has been failed, and waits for the choice of an attribute. */
#define FAILED 1

static const ChbAttribute failing[] = { CHB_STRENGTH, CHB_ENDURANCE, CHB_DEXTERITY, CHB_AGILITY };

static int
roll (const ChbKnight *person, const char *purpose, int sides)
{
  const ChbCampaign *campaign = chb_campaign_of (person);
  ChbRng rng =
      chb_rng_branch (chb_rng_branch (chb_rng_new (campaign->seed, purpose), chb_date_year (campaign->today)),
                      chb_id (person));

  return chb_rng_die (&rng, sides);
}

static ChbLine
ask (const ChbKnight *person, const char *purpose, int chance)
{
  return (ChbLine){ CHB_LINE_ROLL, .count = 1, .sides = 100, .target = 100 - chance,
                    .value = roll (person, purpose, 100) };
}

static ChbLine
ask_for_life (const ChbKnight *person)
{
  return ask (person, "death in bed", chb_age_row (person)->dies);
}

static ChbLine
ask_for_vigour (const ChbKnight *person)
{
  return ask (person, "ageing", chb_age_row (person)->weakens);
}

static ChbLine
ask_for_attribute (const ChbKnight *person)
{
  return (ChbLine){ CHB_LINE_ROLL, .count = 1, .sides = G_N_ELEMENTS (failing), .target = CHB_NO_TARGET,
                    .value = roll (person, "failing attribute", G_N_ELEMENTS (failing)) };
}

static gboolean
fails (ChbLine line)
{
  return line.value > line.target;
}

static ChbDeed *
leave_owing (const ChbKnight *person, ChbDeedKind what, int figure)
{
  ChbDeed *deed = chb_deed_add (chb_campaign_of (person), what, person, NULL);

  CHB_SET (deed, figure, figure);
  CHB_SET (deed, waits, TRUE);
  return deed;
}

static ChbDeed *
die_in_bed (ChbKnight *person)
{
  ChbDeed *deed = chb_deed_add (chb_campaign_of (person), CHB_DEED_DEATH, person, NULL);

  CHB_SET (deed, figure, CHB_DIED_IN_BED);
  CHB_SET (person, state, CHB_STATE_DEAD);
  return deed;
}

static ChbDeed *
weaken (ChbKnight *person, int die)
{
  ChbAttribute attribute = failing[die - 1];
  ChbDeed *deed;

  if (person->attribute[attribute] == 1)
    return NULL;
  CHB_SET (person, attribute[attribute], person->attribute[attribute] - 1);
  deed = chb_deed_add (chb_campaign_of (person), CHB_DEED_AGEING, person, NULL);
  chb_deed_set_figures (deed, (int) attribute, person->attribute[attribute]);
  return deed;
}

/* A player character is not made old unasked. */
static void
give_birth_date (ChbKnight *person)
{
  ChbCampaign *campaign = chb_campaign_of (person);
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "birth"), chb_id (person));
  int days_old = person->player && person->rank != CHB_RANK_SQUIRE
                     ? chb_roll_days_between (campaign, &rng, YOUNGEST_NEW_PLAYER, OLDEST_NEW_PLAYER)
                     : chb_roll_days_old (campaign, &rng, person->rank);

  CHB_SET (person, born, chb_birth_date (campaign->today, days_old));
  if (person->player || person->starred)
    chb_deed_add (campaign, CHB_DEED_BIRTH_DATE, person, NULL);
}

const struct ChbAgeRow *
chb_age_row (const ChbKnight *person)
{
  int age = chb_knight_age (person, chb_campaign_of (person)->today);
  int row = age < FIRST_OLDER_AGE ? 0 : 1 + (age - FIRST_OLDER_AGE) / YEARS_IN_A_ROW;

  return &chb_tables_of (person)->ages[MIN (row, CHB_N_AGES - 1)];
}

void
chb_ageing_turn_year (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    {
      if (person->state != CHB_STATE_DEAD && !person->born)
        give_birth_date (person);
      if (person->state != CHB_STATE_ACTIVE || chb_age_row (person)->weakens == 0)
        continue;
      if (person->player)
        leave_owing (person, CHB_DEED_AGEING, 0);
      else if (fails (ask_for_vigour (person)))
        weaken (person, ask_for_attribute (person).value);
    }
}

gboolean
chb_ageing_retires (const ChbKnight *person)
{
  int chance = chb_age_row (person)->retires;

  return !person->player && (person->starred ? chance == 100 : roll (person, "retirement", 100) <= chance);
}

/* Each person has one day in the year on which he could die, so a dawn need only look at one in 360. */
void
chb_ageing_pass_day (ChbCampaign *campaign, ChbAttendance attendance)
{
  ChbRng year =
      chb_rng_branch (chb_rng_new (campaign->seed, "days of death"), chb_date_year (campaign->today));
  guint first =
      (guint) (chb_rng_die (&year, CHB_DAYS_IN_YEAR) + campaign->today * DAY_STRIDE) % CHB_DAYS_IN_YEAR;
  const ChbTournament *opening = CHB_FIRST (ChbTournament, campaign);

  /* The field that the GM has just made lives to see its first tournament. */
  if (!opening->closed && opening->year == chb_date_year (campaign->today))
    return;
  for (guint serial = first + 1; serial <= chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT);
       serial += CHB_DAYS_IN_YEAR)
    {
      ChbKnight *person = CHB_FIND (ChbKnight, campaign, CHB_ID (CHB_KIND_KNIGHT, serial));

      if (!person || person->state == CHB_STATE_DEAD || person->player || !person->born
          || !fails (ask_for_life (person)))
        continue;
      if (person->starred && attendance == CHB_TABLE_PRESENT)
        leave_owing (person, CHB_DEED_DEATHBED, 0);
      else
        die_in_bed (person);
    }
}

ChbDeed *
chb_ageing_next_owed (const ChbCampaign *campaign)
{
  CHB_FOREACH_OPEN (ChbDeed, deed, campaign)
    if ((deed->what == CHB_DEED_AGEING || deed->what == CHB_DEED_DEATHBED)
        && CHB_FIND (ChbKnight, campaign, deed->subject)->state != CHB_STATE_DEAD)
      return deed;
  return NULL;
}

ChbLine
chb_ageing_question (const ChbDeed *owed)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (owed), owed->subject);

  if (owed->what == CHB_DEED_DEATHBED)
    return ask_for_life (person);
  return owed->figure == FAILED ? ask_for_attribute (person) : ask_for_vigour (person);
}

ChbDeed *
chb_ageing_answer (ChbDeed *owed, int value)
{
  ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (owed), owed->subject);
  ChbLine line = chb_ageing_question (owed);
  ChbDeedKind what = owed->what;

  chb_remove (owed);
  line.value = value;
  if (line.target == CHB_NO_TARGET)
    return weaken (person, value);
  if (!fails (line))
    return NULL;
  return what == CHB_DEED_DEATHBED ? die_in_bed (person) : leave_owing (person, CHB_DEED_AGEING, FAILED);
}
