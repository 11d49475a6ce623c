#include "play/challenge/chb-pas.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-effect.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-outcome.h"
#include "play/challenge/chb-stakes.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"
#include "rules/contest/chb-knockout.h"

static gboolean
is_there (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED && chb_entrant_person (entrant)->state != CHB_STATE_DEAD;
}

static gboolean
can_hold (const ChbEntrant *entrant)
{
  const ChbKnight *person = chb_entrant_person (entrant);

  return entrant->team == CHB_PAS_HOLDERS && is_there (entrant)
         && chb_can_mend (person, chb_refusals_for_bout (chb_parent (entrant), person));
}

/* The one who @stands, or else the next who can, going round to the first again; 0 if none can. */
static ChbId
find_holder (const ChbEvent *pas, ChbId stands)
{
  gboolean has_passed = FALSE;
  ChbId first = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, pas)
    {
      has_passed |= entrant->person == stands;
      if (!can_hold (entrant))
        continue;
      if (has_passed)
        return entrant->person;
      first = first ? first : entrant->person;
    }
  return first;
}

/* From the entrant with that index on; NULL if there is none. */
static const ChbEntrant *
find_comer (const ChbEvent *pas, int index)
{
  const ChbEntrant *entrant;

  while ((entrant = chb_entrant_at (pas, index++)))
    if (entrant->team == CHB_PAS_COMERS && is_there (entrant))
      break;
  return entrant;
}

static void
seat (ChbBout *bout)
{
  ChbId holder = find_holder (chb_parent (bout), bout->side[CHB_SIDE_B]);

  if (holder && holder != bout->side[CHB_SIDE_B])
    {
      CHB_SET (bout, side[CHB_SIDE_B], holder);
      chb_wagers_settle (chb_parent (bout));
    }
}

/* Returns whether there is one. */
static gboolean
add_next_meeting (const ChbBout *last)
{
  ChbEvent *pas = chb_parent (last);
  ChbDate today = chb_campaign_of (pas)->today;
  ChbId holder = find_holder (pas, last->side[CHB_SIDE_B]);
  const ChbEntrant *comer = find_comer (pas, last->slot + 1);
  int day = comer ? last->round : last->round + 1;

  comer = comer ? comer : find_comer (pas, 0);
  if (!holder || !comer || day > pas->days || today + day - last->round > CHB_LAST_DATE)
    return FALSE;
  chb_challenge_add_bout (pas, day, chb_entrant_index (comer), comer->person, holder);
  chb_challenge_set_day (pas, today + day - last->round);
  return TRUE;
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  ChbPasTally first = chb_pas_tally (*(const ChbEntrant *const *) a);
  ChbPasTally second = chb_pas_tally (*(const ChbEntrant *const *) b);

  return first.wins != second.wins ? second.wins - first.wins : second.lances - first.lances;
}

/* It goes to the living, and to nobody who has neither won a meeting nor broken a lance. */
static void
award_prize (const ChbBout *last)
{
  const ChbEvent *pas = chb_parent (last);
  g_autoptr (GPtrArray) comers = chb_pas_list (pas, CHB_PAS_COMERS),
                        holders = chb_pas_list (pas, CHB_PAS_HOLDERS);
  const ChbKnight *patron = chb_entrant_person (holders->pdata[0]);

  for (guint i = 0; i < comers->len; i++)
    {
      ChbKnight *comer = chb_entrant_person (comers->pdata[i]);
      ChbPasTally tally = chb_pas_tally (comers->pdata[i]);

      if (tally.wins + tally.lances == 0 || comer->state == CHB_STATE_DEAD
          || ((const ChbEntrant *) comers->pdata[i])->standing == CHB_STANDING_DISQUALIFIED)
        continue;
      chb_outcome_place (last, comer, 1);
      CHB_CAUSE (last, comer, renown, comer->renown + chb_tables_of (pas)->duels.pas_renown);
      chb_pay (chb_campaign_of (pas),
               &(ChbPayment){ CHB_REASON_PRIZE, chb_id (patron), chb_id (comer),
                              MIN (pas->prize.worth, chb_knight_balance (patron)), last },
               NULL);
      return;
    }
}

static void
advance (ChbBout *bout)
{
  ChbKnight *winner = chb_bout_winner (bout);

  if (winner && chb_bout_was_fought (bout))
    CHB_CAUSE (bout, winner, renown, winner->renown + chb_tables_of (bout)->joust.renown);
  chb_stake_settle (bout);
  if (add_next_meeting (bout))
    return;
  award_prize (bout);
  chb_challenge_finish (bout);
}

static GPtrArray *
dependents (const ChbBout *bout)
{
  GPtrArray *later = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbBout, other, chb_parent (bout))
    if (!other->voided && chb_id (other) > chb_id (bout))
      g_ptr_array_add (later, other);
  return later;
}

static void
retreat (ChbBout *bout)
{
  g_autoptr (GPtrArray) later = dependents (bout);

  for (guint i = 0; i < later->len; i++)
    {
      ChbBout *each = later->pdata[i];

      if (!chb_record_next_referrer_of_any_kind (each, 0))
        {
          chb_remove (each);
          continue;
        }
      /* The journal still refers to it. */
      CHB_SET (each, ending, CHB_ENDING_WALKOVER);
      CHB_SET (each, voided, TRUE);
    }
  chb_challenge_set_day (chb_parent (bout), chb_campaign_of (bout)->today);
  chb_challenge_reopen (bout);
}

static gboolean
admit_late (ChbEvent *pas, const ChbKnight *person, GError **error)
{
  return chb_refuse (error, _ ("Add %s as a holder or a comer"), chb_shown_name (person));
}

static char *
round_name (const ChbEvent *pas, int round)
{
  return chb_date_describe_day (chb_pas_first_day (pas) + round - 1);
}

static gboolean
audit (const ChbEvent *pas, GError **error)
{
  int open = 0;

  CHB_FOREACH_OF (ChbBout, bout, pas)
    {
      const ChbEntrant *comer = chb_entrant_find (pas, chb_bout_person (bout, CHB_SIDE_A));
      const ChbEntrant *holder = chb_entrant_find (pas, chb_bout_person (bout, CHB_SIDE_B));

      open += chb_bout_has_ended (bout) ? 0 : 1;
      if (open > 1 || bout->round > pas->days || !comer || comer->team != CHB_PAS_COMERS || !holder
          || holder->team != CHB_PAS_HOLDERS)
        return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
    }
  return chb_challenge_audit (pas, error);
}

const ChbEventFormat chb_pas_format = { NULL,       admit_late, chb_challenge_day_has_come,
                                        advance,    retreat,    dependents,
                                        round_name, audit,      .seat = seat };

static gboolean
enter (ChbEvent *pas, const ChbKnight *person, ChbTeam team, GError **error)
{
  if (!person)
    return chb_refuse (error, _ ("Choose a knight"));
  if (chb_entrant_find (pas, person))
    return chb_refuse (error, _ ("%s is already entered"), chb_shown_name (person));
  if (chb_entrants_count (pas) >= CHB_MAX_ENTRANTS)
    return chb_refuse (error, _ ("An event takes at most 4,096 entrants"));
  return chb_challenge_check_fighter (pas, person, error) && chb_challenge_enter (pas, person, team);
}

static void
call_comers (ChbEvent *pas, const ChbPasPlan *plan)
{
  const ChbCampaign *campaign = chb_campaign_of (pas);
  ChbRng rng = chb_event_stream (pas, "comers");
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE && person->player && plan->players_come)
      enter (pas, person, CHB_PAS_COMERS, NULL);
    else if (person->state == CHB_STATE_ACTIVE && !person->player && chb_knight_is_knighted (person)
             && !chb_knight_is_unfit (person))
      g_ptr_array_add (knights, person);
  chb_rng_shuffle (&rng, knights);
  for (guint i = 0, called = 0; i < knights->len && (int) called < plan->comers; i++)
    called += enter (pas, knights->pdata[i], CHB_PAS_COMERS, NULL) ? 1 : 0;
}

static gboolean
check_plan (const ChbPasPlan *plan, GError **error)
{
  g_autofree char *purse = plan->holder ? chb_money_describe (chb_knight_balance (plan->holder)) : NULL;

  if (plan->days < 1 || plan->days > CHB_LONGEST_PAS)
    return chb_refuse (error, _ ("A pas d’armes lasts from 1 to %d days"), CHB_LONGEST_PAS);
  if (!plan->holder)
    return chb_refuse (error, _ ("Choose who holds it"));
  return plan->prize <= chb_knight_balance (plan->holder)
         || chb_refuse (error, _ ("%s gives the prize, and has only %s"), chb_shown_name (plan->holder),
                        purse);
}

ChbEvent *
chb_pas_plan (ChbCampaign *campaign, const ChbPasPlan *plan, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Pas d’Armes"));
  ChbEvent *pas = check_plan (plan, error)
                      ? chb_challenge_add (campaign, &chb_pas_format,
                                           *plan->name ? plan->name : _ ("Pas d’Armes"), &plan->terms, error)
                      : NULL;
  const ChbEntrant *first;

  if (!pas || !enter (pas, plan->holder, CHB_PAS_HOLDERS, error))
    return NULL;
  CHB_SET (pas, days, plan->days);
  CHB_SET (pas, prize.kind, CHB_PRIZE_COIN);
  CHB_SET (pas, prize.worth, plan->prize);
  call_comers (pas, plan);
  first = find_comer (pas, 0);
  if (!first)
    {
      chb_refuse (error, _ ("Nobody comes who could fight on those terms"));
      return NULL;
    }
  chb_challenge_add_bout (pas, 1, chb_entrant_index (first), first->person, chb_id (plan->holder));
  chb_change_commit (change);
  return pas;
}

gboolean
chb_pas_add (ChbEvent *pas, const ChbKnight *person, ChbTeam team, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (
      chb_campaign_of (pas), team == CHB_PAS_HOLDERS ? _ ("Add a Holder") : _ ("Add a Comer"));

  if (pas->stage == CHB_STAGE_FINISHED)
    return chb_refuse (error, _ ("The event is over"));
  return enter (pas, person, team, error) && chb_change_commit (change);
}

gboolean
chb_pas_remove (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Strike Off"));
  ChbEvent *pas = chb_parent (entrant);
  ChbBout *bout = CHB_FIRST_OF (ChbBout, pas);
  const ChbEntrant *comer;
  ChbId holder;

  if (chb_draw_has_begun (pas))
    return chb_refuse (error, _ ("%s has begun"), chb_event_title (pas));
  chb_remove (entrant);
  comer = find_comer (pas, 0);
  holder = find_holder (pas, 0);
  if (!comer || !holder)
    return chb_refuse (error,
                       _ ("A pas d’armes needs a holder and a comer. Add another first, or call it off."));
  CHB_SET (bout, slot, chb_entrant_index (comer));
  CHB_SET (bout, side[CHB_SIDE_A], comer->person);
  CHB_SET (bout, side[CHB_SIDE_B], holder);
  chb_wagers_settle (pas);
  return chb_change_commit (change);
}

ChbPasTally
chb_pas_tally (const ChbEntrant *entrant)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (entrant));
  ChbPasTally tally = { 0 };

  CHB_FOREACH_OF (ChbBout, bout, chb_entrant_person (entrant))
    if (bout->record.parent == entrant->record.parent && chb_bout_was_fought (bout))
      {
        tally.meetings++;
        tally.wins += bout->winner == entrant->person ? 1 : 0;
        if (kind->count_lances)
          tally.lances +=
              kind->count_lances (bout, entrant->team == CHB_PAS_COMERS ? CHB_SIDE_A : CHB_SIDE_B);
      }
  return tally;
}

GPtrArray *
chb_pas_list (const ChbEvent *pas, ChbTeam team)
{
  GPtrArray *entrants = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntrant, entrant, pas)
    if (entrant->team == team)
      g_ptr_array_add (entrants, entrant);
  if (team == CHB_PAS_COMERS)
    g_ptr_array_sort (entrants, compare_tallies);
  return entrants;
}

ChbDate
chb_pas_first_day (const ChbEvent *pas)
{
  return chb_event_date (pas) - (chb_bouts_last (pas)->round - 1);
}
