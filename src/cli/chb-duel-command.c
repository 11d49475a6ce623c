#include <stdio.h>

#include "campaign/lives/chb-matters.h"
#include "cli/chb-command.h"
#include "cli/chb-story.h"
#include "cli/chb-work.h"
#include "model/store/chb-change.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"

static gboolean
read_terms (const ChbArguments *arguments, ChbChallengeTerms *terms, GError **error)
{
  g_autoptr (GError) why = NULL;
  int form = 0, arms = 0, until = 0;
  gint64 courses = 0;
  ChbMoney coin = 0;

  if (!chb_term_option ("--form", arguments->form, chb_duel_forms, &form, error)
      || !chb_term_option ("--arms", arguments->arms, chb_duel_arms, &arms, error)
      || !chb_term_option ("--until", arguments->until, chb_duel_ends, &until, error)
      || !chb_number_option ("--courses", arguments->courses, 1, CHB_MOST_COURSES, &courses, error))
    return FALSE;
  if (arguments->stake && !chb_money_parse (arguments->stake, &coin, &why))
    return chb_misuse (error, "--stake: %s", why->message);
  terms->terms = (ChbDuelTerms){ (ChbDuelForm) form, (ChbDuelArms) arms, (ChbDuelEnd) until, (int) courses };
  terms->stake = (ChbStake){ coin > 0 ? CHB_STAKE_COIN : CHB_STAKE_NONE, coin };
  return TRUE;
}

static void
print_duel (const ChbBout *bout)
{
  g_autofree char *title = chb_challenge_title (&chb_gm_viewer, chb_parent (bout));
  g_autofree char *terms = chb_challenge_describe_terms (&chb_gm_viewer, chb_parent (bout));
  g_autofree char *result = chb_challenge_describe_result (&chb_gm_viewer, chb_parent (bout));

  printf ("%s\n%s\n\n", title, terms);
  chb_print_story (bout);
  printf ("\n%s\n", result);
}

static void
settle_estates (ChbCampaign *campaign)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");

  chb_matters_settle (campaign, CHB_TABLE_ABSENT);
  chb_change_commit (change);
}

gboolean
chb_command_duel (const ChbArguments *arguments, GError **error)
{
  g_auto (ChbWork) work = { 0 };
  ChbChallengeTerms terms = { 0 };
  const ChbKnight *people[CHB_N_SIDES];
  const ChbBout *bout;

  if (!read_terms (arguments, &terms, error) || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  CHB_FOREACH_SIDE (side)
    {
      people[side] = chb_knight_lookup (work.campaign, arguments->operands[side], error);
      if (!people[side])
        return chb_blame_file (arguments, error);
    }
  bout = chb_duel_fight_today (people[CHB_SIDE_A], people[CHB_SIDE_B], &terms, error);
  if (!bout)
    return chb_blame_file (arguments, error);
  settle_estates (work.campaign);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  print_duel (bout);
  return TRUE;
}
