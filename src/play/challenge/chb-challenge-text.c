#include "play/challenge/chb-challenge-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-ransom.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-titles.h"
#include "play/text/chb-transcript-text.h"

/* Takes the sentence. */
static void
say (GString *text, char *sentence)
{
  if (*sentence)
    g_string_append (chb_text_separate (text, " "), sentence);
  g_free (sentence);
}

static char *
describe_form (const ChbDuelTerms *terms)
{
  static const char *const forms[CHB_N_FORMS][2] = {
    { N_ ("With blunted lances"), N_ ("With lances of war") },
    { N_ ("On foot with blunted weapons"), N_ ("On foot with edge and point") },
    { N_ ("With blunted lances and then on foot"), N_ ("With lances of war and then on foot") },
    { N_ ("Wrestling"), N_ ("Wrestling") },
  };
  static const char *const ends[CHB_N_UNTILS] = { NULL, N_ ("%s, to the first fall."),
                                                  N_ ("%s, to first blood."),
                                                  N_ ("%s, until one of them yields."),
                                                  N_ ("%s, to the death.") };
  const char *form = _ (forms[terms->form][terms->arms]);
  gulong count = (gulong) terms->courses;

  if (terms->until != CHB_UNTIL_COURSES)
    return g_strdup_printf (_ (ends[terms->until]), form);
  if (terms->form == CHB_FORM_BOTH)
    return g_strdup_printf (
        ngettext ("%s, for %d course and one round.", "%s, for %d courses and as many rounds.", count), form,
        terms->courses);
  return g_strdup_printf (terms->form == CHB_FORM_JOUST
                              ? ngettext ("%s, for %d course.", "%s, for %d courses.", count)
                              : ngettext ("%s, for %d round.", "%s, for %d rounds.", count),
                          form, terms->courses);
}

/* What someone in disguise can pay might give him away. */
static gboolean
sees_sums (const ChbViewer *viewer, const ChbEvent *challenge)
{
  CHB_FOREACH_OF (ChbEntrant, entrant, challenge)
    if (!chb_viewer_knows (viewer, chb_entrant_person (entrant)))
      return FALSE;
  return TRUE;
}

static char *
describe_stake (const ChbStake *stake, gboolean shows_sums)
{
  g_autofree char *coin = chb_money_describe (stake->coin);

  switch (stake->kind)
    {
    case CHB_STAKE_COIN:
      return shows_sums ? g_strdup_printf (_ ("The loser pays %s."), coin)
                        : g_strdup (_ ("The loser pays a stake."));
    case CHB_STAKE_HARNESS:
      return g_strdup (_ ("The loser forfeits horse and armour."));
    case CHB_STAKE_RANSOM:
      return g_strdup (_ ("The loser is held to ransom."));
    case CHB_STAKE_MATTER:
      return g_strdup_printf (_ ("To be decided: “%s”."), chb_text_isolate (stake->matter));
    case CHB_STAKE_NONE:
      break;
    }
  return g_strdup (_ ("Only honour is at stake."));
}

char *
chb_challenge_title (const ChbViewer *viewer, const ChbEvent *challenge)
{
  const ChbBout *bout = CHB_FIRST_OF (ChbBout, challenge);

  if (!chb_event_is_duel (challenge))
    return g_strdup (chb_event_title (challenge));
  return g_strdup_printf (_ ("Duel: %s against %s"),
                          chb_viewer_name (viewer, chb_bout_person (bout, CHB_SIDE_A)),
                          chb_viewer_name (viewer, chb_bout_person (bout, CHB_SIDE_B)));
}

char *
chb_challenge_describe_terms (const ChbViewer *viewer, const ChbEvent *challenge)
{
  g_autofree char *prize = chb_money_describe (challenge->prize.worth);
  GString *text = g_string_new (NULL);

  say (text, describe_form (&challenge->terms));
  if (chb_event_is_duel (challenge) || challenge->stake.kind != CHB_STAKE_NONE)
    say (text, describe_stake (&challenge->stake, sees_sums (viewer, challenge)));
  if (challenge->days > 1)
    say (text, g_strdup_printf (ngettext ("It is held for %d day.",
                                          "It is held for %d days, and each comer has a meeting on each.",
                                          (gulong) challenge->days),
                                challenge->days));
  if (challenge->prize.worth > 0 && sees_sums (viewer, challenge))
    say (text, g_strdup_printf (_ ("The best comer takes %s."), prize));
  return g_string_free (text, FALSE);
}

static int
renown_from (const ChbBout *bout, const ChbKnight *person)
{
  ChbValue from, to;

  CHB_FOREACH_OF (ChbEffect, effect, bout)
    if (effect->target == chb_id (person) && g_str_equal (effect->field, "renown")
        && chb_effect_read (effect, &from, &to, NULL))
      return (int) (to.number - from.number);
  return 0;
}

static gboolean
lost_any (const ChbBout *bout, ChbKind kind)
{
  CHB_FOREACH_OF (ChbEffect, effect, bout)
    if (CHB_ID_LETTER (effect->target) == (int) kind && g_str_equal (effect->field, "parent")
        && chb_id_parse (effect->from))
      return TRUE;
  return FALSE;
}

static char *
describe_forfeit (const ChbViewer *viewer, const ChbBout *bout)
{
  const ChbEvent *challenge = chb_parent (bout);
  const char *loser = chb_viewer_styled_name (viewer, chb_bout_loser (bout));
  g_autofree char *coin = chb_money_describe (challenge->stake.coin);
  gboolean horse = lost_any (bout, CHB_KIND_HORSE), armour = lost_any (bout, CHB_KIND_ARMOUR);

  if (challenge->stake.kind == CHB_STAKE_MATTER)
    return g_strdup_printf (_ ("The matter is decided for %s: “%s”."),
                            chb_viewer_styled_name (viewer, chb_bout_winner (bout)),
                            chb_text_isolate (challenge->stake.matter));
  if (challenge->stake.kind == CHB_STAKE_COIN && !sees_sums (viewer, challenge))
    return g_strdup_printf (_ ("%s forfeits the stake."), loser);
  if (challenge->stake.kind == CHB_STAKE_COIN && !bout->debt
      && chb_effects_killed (bout, chb_bout_loser (bout)))
    return g_strdup_printf (_ ("The estate of %s pays %s."), loser, coin);
  if (challenge->stake.kind == CHB_STAKE_COIN)
    return g_strdup_printf (
        bout->debt ? _ ("%s cannot pay all of the %s, and owes the rest.") : _ ("%s pays %s."), loser, coin);
  if (horse || armour)
    return g_strdup_printf (!armour ? _ ("%s forfeits a horse.")
                            : horse ? _ ("%s forfeits horse and armour.")
                                    : _ ("%s forfeits armour."),
                            loser);
  return CHB_FIRST_OF (ChbRansom, bout) ? g_strdup_printf (_ ("%s is held to ransom."), loser)
                                        : g_strdup ("");
}

char *
chb_challenge_describe_spoils (const ChbViewer *viewer, const ChbBout *bout)
{
  GString *text = g_string_new (NULL);

  if (bout->winner && chb_bout_was_fought (bout))
    say (text, describe_forfeit (viewer, bout));
  CHB_FOREACH_SIDE (side)
    {
      const ChbKnight *person = chb_bout_person (bout, side);
      int renown = chb_event_is_duel (chb_parent (bout)) ? renown_from (bout, person) : 0;

      /* What he gains tells whether his opponent had more. */
      if (renown != 0 && sees_sums (viewer, chb_parent (bout)))
        say (text, g_strdup_printf (renown > 0 ? _ ("%s gains %d renown.") : _ ("%s loses %d renown."),
                                    chb_viewer_styled_name (viewer, person), ABS (renown)));
    }
  return g_string_free (text, FALSE);
}

/* A comer was still to have a meeting. */
static gboolean
ran_out_of_holders (const ChbEvent *pas)
{
  const ChbBout *last = chb_bouts_last (pas);

  if (pas->stage == CHB_STAGE_FINISHED && chb_bout_was_fought (last))
    CHB_FOREACH_OF (ChbEntrant, entrant, pas)
      if (entrant->team == CHB_PAS_COMERS && entrant->standing == CHB_STANDING_ENTERED
          && chb_entrant_person (entrant)->state != CHB_STATE_DEAD
          && (last->round < pas->days || chb_entrant_index (entrant) > last->slot))
        return TRUE;
  return FALSE;
}

static char *
describe_pas (const ChbViewer *viewer, const ChbEvent *pas)
{
  const ChbKnight *best = chb_event_champion (pas);
  GString *text = g_string_new (NULL);
  int meetings = 0, held = 0;

  CHB_FOREACH_OF (ChbBout, bout, pas)
    if (chb_bout_was_fought (bout))
      {
        meetings++;
        held += bout->winner == bout->side[CHB_SIDE_B] ? 1 : 0;
      }
  if (meetings == 0)
    say (text, g_strdup (pas->stage == CHB_STAGE_FINISHED ? _ ("No meeting was fought.")
                                                          : _ ("No meeting has been fought yet.")));
  else
    say (text, g_strdup_printf (ngettext ("The holders win %d of %d meeting.",
                                          "The holders win %d of %d meetings.", (gulong) meetings),
                                held, meetings));
  if (ran_out_of_holders (pas))
    say (text, g_strdup (_ ("It ends early, as no holder can go on.")));
  if (best)
    say (text, g_strdup_printf (_ ("The prize goes to %s."), chb_viewer_styled_name (viewer, best)));
  else if (meetings > 0 && pas->stage == CHB_STAGE_FINISHED)
    say (text, g_strdup (_ ("No comer earns the prize.")));
  return g_string_free (text, FALSE);
}

char *
chb_challenge_describe_result (const ChbViewer *viewer, const ChbEvent *challenge)
{
  const ChbBout *bout = CHB_FIRST_OF (ChbBout, challenge);
  g_autofree char *outcome = NULL;
  GString *text;

  if (!chb_event_is_duel (challenge))
    return describe_pas (viewer, challenge);
  outcome = chb_describe_bout (viewer, bout);
  text = g_string_new (NULL);
  /* Translators: how a bout ended, made a sentence */
  say (text, g_strdup_printf (C_ ("sentence", "%s."), outcome));
  say (text, chb_challenge_describe_spoils (viewer, bout));
  return g_string_free (text, FALSE);
}

char *
chb_pas_describe_tally (const ChbEntrant *entrant)
{
  ChbPasTally tally = chb_pas_tally (entrant);
  g_autofree char *wins =
      g_strdup_printf (ngettext ("won %d of %d meeting", "won %d of %d meetings", (gulong) tally.meetings),
                       tally.wins, tally.meetings);
  g_autofree char *lances =
      g_strdup_printf (ngettext ("%d lance broken", "%d lances broken", (gulong) tally.lances), tally.lances);

  return tally.meetings == 0 ? g_strdup (_ ("no meeting"))
                             : chb_text_join (wins, tally.lances > 0 ? lances : "");
}

char *
chb_challenge_describe_part (const ChbViewer *viewer, const ChbEntrant *entrant)
{
  const ChbEvent *challenge = chb_parent (entrant);
  g_autofree char *title = chb_event_full_title (challenge);
  g_autofree char *part = chb_event_is_duel (challenge) ? chb_challenge_describe_result (viewer, challenge)
                                                        : chb_pas_describe_tally (entrant);

  if (chb_event_is_duel (challenge))
    return g_strdup_printf (_ ("%s: %s"), title, part);
  return g_strdup_printf (entrant->team == CHB_PAS_HOLDERS ? _ ("%s: a holder, %s")
                          : entrant->place == 1            ? _ ("%s: took the prize, %s")
                                                           : _ ("%s: a comer, %s"),
                          title, part);
}

char *
chb_challenge_describe_proposal (const ChbDuelTerms *terms, const ChbStake *stake)
{
  GString *text = g_string_new (NULL);

  say (text, describe_form (terms));
  say (text, describe_stake (stake, TRUE));
  return g_string_free (text, FALSE);
}
