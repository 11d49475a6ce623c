#include "campaign/months/chb-pastimes.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "model/records/chb-entry.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-payments.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-skill-rolls.h"
#include "play/realm/chb-realm.h"

static gboolean
is_at_a_tournament (const ChbKnight *person)
{
  CHB_FOREACH_NEWEST_OF (ChbEntry, entry, person)
    if (entry->person == chb_id (person) && entry->admitted
        && !((const ChbTournament *) chb_parent (entry))->closed)
      return TRUE;
  return FALSE;
}

/* The first debt or ransom that he is to work off with someone living; NULL if there is none. */
static gpointer
service_owed (const ChbKnight *person)
{
  g_autoptr (GPtrArray) open = chb_open_obligations_of (person);

  for (guint i = 0; i < open->len; i++)
    {
      const ChbKnight *creditor = chb_obligation_creditor (open->pdata[i]);

      if (chb_credit_of (open->pdata[i])->terms.service > 0
          && chb_obligation_debtor (open->pdata[i]) == person && creditor
          && creditor->state != CHB_STATE_DEAD)
        return open->pdata[i];
    }
  return NULL;
}

static void
gain_renown (ChbKnight *person, ChbDeed *month, int renown)
{
  CHB_SET (month, renown, renown);
  CHB_SET (person, renown, person->renown + renown);
}

static void
serve (ChbKnight *person, ChbDeed *month, ChbRng *rng)
{
  const struct ChbMonthFigures *rules = &chb_tables_of (person)->months;
  const ChbKnight *lord = chb_pastime_lord (person);
  gpointer owed = service_owed (person);
  /* A lord gives what he has, and is not put in debt to his own man. */
  ChbMoney wage = owed ? 0 : MIN (rules->wage, chb_knight_balance (lord));

  CHB_SET (month, to, chb_id (lord));
  CHB_SET (month, amount, wage);
  chb_pay (chb_campaign_of (person), &(ChbPayment){ CHB_REASON_WAGE, chb_id (lord), chb_id (person), wage },
           NULL);
  if (owed)
    chb_obligation_serve (owed, chb_pastime_days_to_work_off (person), NULL);
  if (chb_rng_die (rng, 100) <= rules->notice)
    gain_renown (person, month, 1);
}

/* Any fief but his own. NULL in a campaign without a realm. */
static const ChbFief *
pick_place (const ChbKnight *person, ChbRng *rng)
{
  const ChbCampaign *campaign = chb_campaign_of (person);
  g_autoptr (GPtrArray) places = g_ptr_array_new ();

  CHB_FOREACH (ChbFief, fief, campaign)
    if (chb_id (fief) != person->fief && fief->rank != CHB_RANK_KING)
      g_ptr_array_add (places, fief);
  return places->len > 0 ? places->pdata[chb_rng_die (rng, (int) places->len) - 1] : NULL;
}

static void
travel (ChbKnight *person, ChbDeed *month, ChbRng *rng)
{
  ChbCampaign *campaign = chb_campaign_of (person);
  const ChbTables *tables = chb_campaign_tables (campaign);
  ChbSkill skill = chb_pastime_tourney_skill (person);
  ChbLevel level = chb_test_level (chb_rng_die (rng, 100), person->skill[skill] + tables->months.modifier);
  const struct ChbTravelRow *result = &tables->travel[level];

  CHB_SET (month, value, level);
  CHB_SET (month, fief, chb_id (pick_place (person, rng)));
  CHB_SET_TEXT (month, skill, chb_skills[skill].key);
  CHB_SET (month, amount, result->prize);
  chb_pay (campaign,
           &(ChbPayment){ CHB_REASON_TRAVEL, chb_id (person), CHB_ACCOUNT_WORLD, tables->months.fare }, NULL);
  chb_pay (campaign, &(ChbPayment){ CHB_REASON_PRIZE, CHB_ACCOUNT_WORLD, chb_id (person), result->prize },
           NULL);
  gain_renown (person, month, result->renown);
}

static void
end_month (ChbKnight *person)
{
  ChbCampaign *campaign = chb_campaign_of (person);
  ChbRng own = chb_rng_branch (chb_rng_new (campaign->seed, "months"), chb_id (person));
  ChbRng rng = chb_rng_branch (own, campaign->today);
  ChbDeed *month = chb_deed_add (campaign, CHB_DEED_MONTH, person, NULL);

  CHB_SET (month, figure, person->pastime);
  if (person->pastime == CHB_PASTIME_SERVICE)
    serve (person, month, &rng);
  else if (person->pastime == CHB_PASTIME_TRAVEL)
    travel (person, month, &rng);
  else
    {
      CHB_SET (month, value, person->fatigue);
      CHB_SET (person, fatigue, 0);
    }
}

gboolean
chb_pastime_choose (ChbKnight *person, ChbPastime pastime, const char *skill, gboolean is_asked,
                    GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("The Months Between"));
  gboolean practises = pastime == CHB_PASTIME_PRACTICE;

  if (person->state == CHB_STATE_DEAD && pastime != CHB_PASTIME_NONE)
    return chb_refuse (error, _ ("%s is dead"), chb_shown_name (person));
  if (pastime == CHB_PASTIME_SERVICE && !chb_pastime_lord (person))
    return chb_refuse (error, _ ("%s has no liege to serve. Name one on the sheet, under Kin."),
                       chb_shown_name (person));
  if (practises && !chb_skill_find (chb_campaign_of (person), skill, NULL))
    return chb_refuse (error, _ ("There is no skill “%s”"), skill);
  if (pastime != chb_knight_pastime (person))
    CHB_SET (person, pastime_days, 0);
  if (!chb_practice_begin (person, practises ? skill : "", error))
    return FALSE;
  CHB_SET (person, pastime, practises ? CHB_PASTIME_NONE : pastime);
  CHB_SET (person, practises_unasked, practises && !is_asked);
  return chb_change_commit (change);
}

ChbHindrance
chb_pastime_hindrance (const ChbKnight *person)
{
  ChbPastime pastime = chb_knight_pastime (person);

  if (person->state != CHB_STATE_ACTIVE)
    return CHB_HINDRANCE_OUT_OF_PLAY;
  if (pastime != CHB_PASTIME_REST && chb_knight_is_unfit (person))
    return CHB_HINDRANCE_UNFIT;
  if (pastime != CHB_PASTIME_PRACTICE && is_at_a_tournament (person))
    return CHB_HINDRANCE_TOURNAMENT;
  if (pastime == CHB_PASTIME_SERVICE && !chb_pastime_lord (person))
    return CHB_HINDRANCE_NO_LORD;
  return pastime == CHB_PASTIME_TRAVEL && chb_knight_balance (person) < chb_tables_of (person)->months.fare
             ? CHB_HINDRANCE_NO_COIN
             : CHB_HINDRANCE_NONE;
}

ChbKnight *
chb_pastime_lord (const ChbKnight *person)
{
  gconstpointer owed = service_owed (person);
  ChbKnight *lords[] = { owed ? chb_obligation_creditor (owed) : NULL,
                         person->rank == CHB_RANK_SQUIRE ? chb_master_of (person) : NULL,
                         chb_liege_of (person) };

  for (gsize i = 0; i < G_N_ELEMENTS (lords); i++)
    if (lords[i] && lords[i]->state != CHB_STATE_DEAD)
      return lords[i];
  return NULL;
}

int
chb_pastime_days_to_work_off (const ChbKnight *person)
{
  gconstpointer owed = service_owed (person);

  return owed ? MIN (chb_credit_of (owed)->terms.service, CHB_DAYS_IN_MONTH) : 0;
}

ChbSkill
chb_pastime_tourney_skill (const ChbKnight *person)
{
  static const ChbSkill on_foot[] = { CHB_SKILL_BROADSWORD, CHB_SKILL_LONGBOW, CHB_SKILL_UNARMED,
                                      CHB_SKILL_THROWING };
  ChbSkill best = on_foot[0];

  if (chb_knight_is_knighted (person) && chb_knight_horse (person) && chb_knight_lance (person))
    return CHB_SKILL_LANCE;
  for (gsize i = 1; i < G_N_ELEMENTS (on_foot); i++)
    if (person->skill[on_foot[i]] > person->skill[best])
      best = on_foot[i];
  return best;
}

void
chb_pastimes_pass_day (ChbCampaign *campaign)
{
  CHB_FOREACH_OPEN (ChbKnight, person, campaign)
    if (chb_knight_pastime (person) != CHB_PASTIME_PRACTICE
        && chb_pastime_hindrance (person) == CHB_HINDRANCE_NONE)
      {
        CHB_SET (person, pastime_days, (person->pastime_days + 1) % CHB_DAYS_IN_MONTH);
        if (person->pastime_days == 0)
          end_month (person);
      }
}

/* His own next month, by @step, which goes forwards or backwards. */
static ChbDeed *
neighbour (const ChbDeed *month, gpointer (*step) (gconstpointer record, ChbId from))
{
  gconstpointer person = chb_campaign_find (chb_campaign_of (month), month->subject);

  for (ChbDeed *deed = step (person, chb_id (month)); deed; deed = step (person, chb_id (deed)))
    if (deed->what == CHB_DEED_MONTH && deed->subject == month->subject)
      return deed;
  return NULL;
}

static gboolean
continues (const ChbDeed *month, const ChbDeed *other, int after, int last)
{
  int serial = (int) CHB_ID_SERIAL (chb_id (other));

  return serial > after && serial <= last && other->figure == month->figure && other->to == month->to
         && (month->figure != CHB_PASTIME_PRACTICE || g_str_equal (other->skill, month->skill))
         && chb_date_year (other->date) == chb_date_year (month->date);
}

GPtrArray *
chb_months_ending_with (const ChbDeed *month, int after, int last)
{
  GPtrArray *run;

  if (continues (month, neighbour (month, chb_record_next_referrer), after, last))
    return NULL;
  run = g_ptr_array_new ();
  for (const ChbDeed *each = month; continues (month, each, after, last);
       each = neighbour (each, chb_record_previous_referrer))
    g_ptr_array_insert (run, 0, (gpointer) each);
  return run;
}
