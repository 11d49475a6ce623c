#include "play/challenge/chb-challenge.h"
#include "play/bouts/chb-live-bout.h"
#include "play/money/chb-trade.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-turn.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-outcome.h"
#include "play/challenge/chb-stakes.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-wagers.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-programme.h"
#include "play/tournament/chb-registration.h"

static const char *
key_for (const ChbEventFormat *format, ChbDuelForm form)
{
  const ChbEventKind *const *kind = chb_challenge_kinds;

  while ((*kind)->format != format || !((*kind)->forms & CHB_BIT (form)))
    kind++;
  return (*kind)->key;
}

static gboolean
check_stake (const ChbStake *stake, GError **error)
{
  if (stake->kind == CHB_STAKE_COIN && stake->coin <= 0)
    return chb_refuse (error, _ ("The amount must be more than nothing"));
  if (stake->kind == CHB_STAKE_COIN && stake->coin > CHB_MONEY_MAX)
    return chb_refuse (error, _ ("One payment cannot be over the limit of £100,000,000"));
  return stake->kind != CHB_STAKE_MATTER || (stake->matter && *stake->matter)
         || chb_refuse (error, _ ("Say what matter is to be decided"));
}

static gboolean
set_terms (ChbEvent *challenge, const ChbEventFormat *format, const ChbChallengeTerms *wanted, GError **error)
{
  const ChbDuelTerms *terms = &wanted->terms;
  const ChbStake *stake = &wanted->stake;

  if (terms->courses < 0 || terms->courses > CHB_MOST_COURSES)
    return chb_refuse (error, _ ("Choose from 1 to %d courses"), CHB_MOST_COURSES);
  if (!check_stake (stake, error))
    return FALSE;
  CHB_SET_TEXT (challenge, kind, key_for (format, terms->form));
  CHB_SET (challenge, terms.form, terms->form);
  CHB_SET (challenge, terms.arms, terms->form == CHB_FORM_WRESTLING ? CHB_ARMS_OF_PEACE : terms->arms);
  CHB_SET (challenge, terms.until, terms->until);
  CHB_SET (challenge, terms.courses,
           terms->courses > 0 ? terms->courses : chb_tables_of (challenge)->duels.courses);
  CHB_SET (challenge, stake.kind, stake->kind);
  CHB_SET (challenge, stake.coin, stake->kind == CHB_STAKE_COIN ? stake->coin : 0);
  CHB_SET_TEXT (challenge, stake.matter, stake->kind == CHB_STAKE_MATTER ? stake->matter : "");
  return TRUE;
}

ChbWeapon *
chb_challenge_weapon (const ChbEvent *challenge, const ChbKnight *person)
{
  ChbWeapon *usual = chb_knight_weapon (person);
  ChbWeapon *tourney_sword = chb_possessions_find_role (person, CHB_ROLE_BLUNTED_SWORD);

  if (!usual || (tourney_sword && chb_id (tourney_sword) == person->weapon))
    return tourney_sword;
  return tourney_sword && challenge->terms.arms == CHB_ARMS_OF_WAR && chb_id (usual) != person->weapon
                 && chb_possession_role (usual) == CHB_ROLE_MACE
                 && person->skill[CHB_SKILL_BROADSWORD] > chb_weapon_mastery (usual)
             ? tourney_sword
             : usual;
}

gboolean
chb_challenge_check_fighter (const ChbEvent *challenge, const ChbKnight *person, GError **error)
{
  guint refusals = chb_refusals_for_bout (challenge, person);
  /* A player decides for himself, and by a later day a wound may have healed. */
  gboolean may_fight_hurt = person->player || chb_event_date (challenge) > chb_campaign_of (challenge)->today;
  const char *why = NULL;

  if (person->state == CHB_STATE_DEAD)
    why = _ ("%s is dead");
  else if (refusals & CHB_BIT (CHB_REFUSAL_HORSE))
    why = _ ("%s has no horse fit to ride, and can fight only on foot or wrestle");
  else if (refusals & CHB_BIT (CHB_REFUSAL_NO_LANCE))
    why = _ ("%s has no lance, and can fight only on foot or wrestle");
  else if (!chb_challenge_weapon (challenge, person)
           && (challenge->terms.form == CHB_FORM_FOOT || challenge->terms.form == CHB_FORM_BOTH))
    why = _ ("%s has no weapon for a fight on foot. Buy one on the sheet, or let them wrestle.");
  else if ((refusals & CHB_BIT (CHB_REFUSAL_UNFIT)) && !may_fight_hurt)
    why = _ ("%s is too badly hurt to fight today");
  return !why || chb_refuse (error, why, chb_shown_name (person));
}

gboolean
chb_challenge_can_change (const ChbEvent *challenge, GError **error)
{
  const ChbBout *first = CHB_FIRST_OF (ChbBout, challenge);

  return (!chb_bout_has_ended (first) && chb_record_count_referrers (first, CHB_KIND_TURN) <= 1)
         || chb_refuse (error, _ ("%s has begun"), chb_event_title (challenge));
}

gboolean
chb_challenge_change_terms (ChbEvent *challenge, const ChbChallengeTerms *terms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (challenge), _ ("Change the Terms"));
  ChbTournament *holder = chb_parent (challenge);
  gboolean wrestled = challenge->terms.form == CHB_FORM_WRESTLING;

  if (!chb_challenge_can_change (challenge, error))
    return FALSE;
  /* A result that was set aside is told in the words of its form. */
  if (chb_record_count_referrers (challenge, CHB_KIND_BOUT) > 1
      && wrestled != (terms->terms.form == CHB_FORM_WRESTLING))
    return chb_refuse (
        error, _ ("It has been fought once already: a change to or from wrestling needs a new challenge"));
  if (terms->date < chb_campaign_of (challenge)->today)
    return chb_refuse (error, _ ("That day has passed"));
  chb_outcome_clear_turns (CHB_FIRST_OF (ChbBout, challenge));
  CHB_FOREACH_OF (ChbWager, wager, challenge)
    chb_wager_call_off (wager, NULL);
  chb_challenge_set_day (challenge, terms->date);
  CHB_SET (holder, year, chb_date_year (terms->date));
  if (!set_terms (challenge, chb_event_format (challenge), terms, error))
    return FALSE;
  CHB_FOREACH_OF (ChbEntrant, entrant, challenge)
    if (!chb_challenge_check_fighter (challenge, chb_entrant_person (entrant), error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_challenge_choose_weapon (const ChbEntrant *entrant, gpointer weapon, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Choice of Gear"));
  ChbBout *bout = chb_bouts_first_open (chb_parent (entrant));
  g_autoptr (ChbLiveBout) live =
      bout && chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;

  if (live && !chb_live_bout_is_in_first_step (live))
    return chb_refuse (error, _ ("%s has begun"), chb_event_title (chb_parent (entrant)));
  chb_prefer (weapon);
  if (live)
    {
      chb_live_bout_refresh (live);
      chb_live_bout_store (live);
    }
  return chb_change_commit (change);
}

ChbEvent *
chb_challenge_add (ChbCampaign *campaign, const ChbEventFormat *format, const char *name,
                   const ChbChallengeTerms *terms, GError **error)
{
  ChbEvent *challenge =
      chb_programme_add_battle (campaign, key_for (format, terms->terms.form), name, terms->date, error);
  ChbTournament *holder;

  if (!challenge)
    return NULL;
  holder = chb_parent (challenge);
  CHB_SET (holder, is_challenge, TRUE);
  CHB_SET (challenge, stage, CHB_STAGE_DRAWN);
  return set_terms (challenge, format, terms, error) ? challenge : NULL;
}

ChbEntrant *
chb_challenge_enter (ChbEvent *challenge, const ChbKnight *person, ChbTeam team)
{
  ChbEntrant *entrant = CHB_ADD (ChbEntrant, chb_campaign_of (challenge), challenge);

  CHB_SET (entrant, person, chb_id (person));
  CHB_SET (entrant, team, team);
  return entrant;
}

ChbBout *
chb_challenge_add_bout (ChbEvent *challenge, int round, int slot, ChbId challenger, ChbId defender)
{
  ChbBout *bout = CHB_ADD (ChbBout, chb_campaign_of (challenge), challenge);

  CHB_SET (bout, round, round);
  CHB_SET (bout, slot, slot);
  CHB_SET (bout, side[CHB_SIDE_A], challenger);
  CHB_SET (bout, side[CHB_SIDE_B], defender);
  return bout;
}

void
chb_challenge_set_day (const ChbEvent *challenge, ChbDate day)
{
  ChbOccasion *occasion = CHB_FIRST_OF (ChbOccasion, challenge);

  CHB_SET (occasion, date, day);
}

void
chb_challenge_finish (const ChbBout *last)
{
  chb_deed_add (chb_campaign_of (last), CHB_DEED_HELD, NULL, CHB_FIRST_OF (ChbOccasion, chb_parent (last)));
  chb_outcome_finish_event (last, NULL);
}

void
chb_challenge_reopen (ChbBout *bout)
{
  const ChbOccasion *occasion = CHB_FIRST_OF (ChbOccasion, chb_parent (bout));

  chb_stake_take_back (bout);
  while (CHB_FIRST_OF (ChbDeed, occasion))
    chb_remove (CHB_FIRST_OF (ChbDeed, occasion));
}

gboolean
chb_challenge_day_has_come (const ChbBout *bout)
{
  return chb_event_date (chb_parent (bout)) <= chb_campaign_of (bout)->today;
}

gboolean
chb_challenge_audit (const ChbEvent *challenge, GError **error)
{
  if (challenge->stage == CHB_STAGE_OPEN || !chb_bouts_last (challenge))
    return chb_invalid (error, _ ("The event’s stage does not agree with its bouts"));
  if (!chb_terms_are_a_duels (&challenge->terms)
      || !(chb_event_kind (challenge)->forms & CHB_BIT (challenge->terms.form)))
    return chb_invalid (error, _ ("The challenge’s terms do not agree with its kind"));
  CHB_FOREACH_OF (ChbBout, bout, challenge)
    if (!bout->side[CHB_SIDE_A] || !bout->side[CHB_SIDE_B]
        || bout->side[CHB_SIDE_A] == bout->side[CHB_SIDE_B])
      return chb_invalid (error, _ ("The event’s bouts do not make a whole draw for its entrants"));
  return TRUE;
}
