#include <glib/gi18n.h>
#include <stdio.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "campaign/lives/chb-lenders.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "play/chb-titles.h"
#include "play/text/chb-debt-text.h"

enum
{
  LENDER,
  BORROWER,
  MONEY
};

static gboolean
read_figures (const ChbArguments *arguments, ChbLoan *loan, GError **error)
{
  g_autoptr (GError) why = NULL;
  gint64 days = 0, instalments = 0, interval = CHB_DAYS_IN_MONTH, service = 0;

  if (!arguments->days)
    return chb_misuse (error, _ ("Say when it is due, with --days"));
  if (!chb_number_option ("--days", arguments->days, 0, CHB_MOST_DAYS_OF_CREDIT, &days, error)
      || !chb_number_option ("--instalments", arguments->instalments, 1, CHB_MOST_INSTALMENTS, &instalments,
                             error)
      || !chb_number_option ("--every", arguments->every, 1, CHB_MOST_DAYS_OF_CREDIT, &interval, error)
      || !chb_number_option ("--service", arguments->service, 1, CHB_MOST_DAYS_OF_CREDIT, &service, error))
    return FALSE;
  if (arguments->every && !arguments->instalments)
    return chb_misuse (error, _ ("--every needs --instalments"));
  if (!chb_money_parse (arguments->operands[MONEY], &loan->amount, &why))
    return chb_misuse (error, "%s", why->message);
  if (arguments->interest && !chb_interest_parse (arguments->interest, &loan->terms.interest, &why))
    return chb_misuse (error, "--interest: %s", why->message);
  loan->days = (int) days;
  loan->terms.instalments = (int) instalments;
  loan->terms.interval = (int) interval;
  loan->terms.service = (int) service;
  return TRUE;
}

/* Leaves @id alone if @name is NULL. */
static gboolean
find_person (const ChbCampaign *campaign, const char *name, ChbId *id, GError **error)
{
  return !name || (*id = chb_id (chb_knight_lookup (campaign, name, error))) != 0;
}

static ChbDebt *
lend (ChbCampaign *campaign, const ChbArguments *arguments, ChbLoan *loan, GError **error)
{
  const char *lender = arguments->operands[LENDER];
  const ChbKnight *named = chb_knight_lookup (campaign, lender, NULL);
  gboolean wants_usurer;

  if (arguments->pledge && !(loan->terms.pledge = chb_id_parse (arguments->pledge)))
    {
      chb_refuse (error, _ ("“%s” is not the id of a horse or a piece of gear"),
                  chb_text_isolate (arguments->pledge));
      return NULL;
    }
  if (!find_person (campaign, arguments->operands[BORROWER], &loan->debtor, error)
      || !find_person (campaign, arguments->surety, &loan->terms.surety, error))
    return NULL;
  if (!named && g_ascii_strcasecmp (lender, "liege") == 0)
    return chb_borrow_from_liege (campaign, loan, error);
  wants_usurer = !named && g_ascii_strcasecmp (lender, "usurer") == 0;
  if (!wants_usurer && !find_person (campaign, lender, &loan->creditor, error))
    return NULL;
  if (!arguments->interest && (wants_usurer || chb_is_usurer (campaign, loan->creditor)))
    loan->terms.interest = chb_usurer_interest (campaign);
  return (wants_usurer ? chb_borrow_from_usurer : chb_borrow) (campaign, loan, error);
}

static void
print_loan (const ChbDebt *debt)
{
  const ChbCampaign *campaign = chb_campaign_of (debt);
  g_autofree char *amount = chb_money_describe (debt->amount), *id = chb_id_to_string (chb_id (debt));
  g_autofree char *terms = chb_describe_terms (&chb_gm_viewer, debt), *due = chb_describe_next_due (debt);

  printf (_ ("%s lends %s to %s (%s)"), chb_viewer_styled_name_of (&chb_gm_viewer, campaign, debt->creditor),
          amount, chb_viewer_styled_name_of (&chb_gm_viewer, campaign, debt->debtor), id);
  printf ("\n%s%s%s\n", terms, *terms ? "\n" : "", due);
}

gboolean
chb_command_lend (const ChbArguments *arguments, GError **error)
{
  g_auto (ChbWork) work = { 0 };
  ChbLoan loan = { 0 };
  const ChbDebt *debt;

  if (!read_figures (arguments, &loan, error) || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  debt = lend (work.campaign, arguments, &loan, error);
  if (!debt)
    return chb_blame_file (arguments, error);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  print_loan (debt);
  return TRUE;
}
