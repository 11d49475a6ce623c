#include "app/ledgers/chb-terms-form.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "campaign/lives/chb-lenders.h"
#include "model/records/chb-possession.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-payments.h"
#include "play/text/chb-ransom-text.h"
#include "play/tournament/chb-registration.h"

/* The places of the controls: a loan's own, or else the date alone, and after them the terms. */
enum
{
  AMOUNT,
  LENDER,
  BORROWER,
  DAYS,
  MORE,
  LOAN_TERMS
};

enum
{
  DUE,
  NEW_TERMS
};

enum
{
  INTEREST,
  PLEDGE,
  SURETY,
  INSTALMENTS,
  INTERVAL,
  SERVICE,
  NOTE
};

/* Lenders that are no account. */
#define LIEGE (-1)
#define USURER (-2)

static const ChbField interest_field = { CHB_ASK ("interest", LINE, N_ ("Interest, percent a month")) };
static const ChbField instalments_field = { CHB_ASK ("instalments", INT, N_ ("Instalments")), .min = 1,
                                            .max = CHB_MOST_INSTALMENTS, .initial = 1 };
static const ChbField interval_field = { CHB_ASK ("interval", INT, N_ ("Days between instalments")), .min = 1,
                                         .max = CHB_MOST_DAYS_OF_CREDIT, .initial = CHB_DAYS_IN_MONTH };
static const ChbField service_field = { CHB_ASK ("service", INT, N_ ("Days of service, in place of coin")),
                                        .max = CHB_MOST_DAYS_OF_CREDIT };
static const ChbField note_field = { CHB_ASK ("note", LINE, N_ ("Note")) };

/* What is free to pledge, and @kept. @debtor may be NULL. */
static void
offer_pledges (ChbPicker *picker, const ChbKnight *debtor, ChbId kept)
{
  g_autoptr (GPtrArray) things = debtor ? chb_possessions_of (debtor) : g_ptr_array_new ();

  chb_picker_clear (picker);
  chb_picker_add (picker, 0, _ ("Nothing"));
  for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
    for (guint i = 0; i < things->len; i++)
      {
        gconstpointer thing = things->pdata[i];

        if (chb_kind (thing) == chb_shelf_kind (shelf)
            && (chb_id (thing) == kept || chb_can_be_pledged (thing)))
          {
            g_autofree char *goods = chb_describe_goods (thing, 1);
            g_autofree char *worth = chb_money_describe (chb_possession_price (thing));
            g_autofree char *label = g_strdup_printf (_ ("%s at %s"), goods, worth);

            chb_picker_add (picker, chb_id (thing), label);
          }
      }
  chb_picker_set_value (picker, kept);
}

static void
set_interest (ChbEditor *editor, int interest)
{
  g_autofree char *text = chb_interest_to_string (interest);

  chb_editor_set_value (editor, (ChbValue){ .text = text });
}

static void
add_terms (ChbForm *form, const ChbCampaign *campaign, const ChbKnight *debtor, const ChbDebtTerms *terms,
           const char *note)
{
  ChbPicker *surety;

  set_interest (chb_form_add (form, &interest_field, chb_field_initial (&interest_field)), terms->interest);
  offer_pledges (chb_form_add_picker (form, _ ("Pledge")), debtor, terms->pledge);
  surety = chb_form_add_picker (form, _ ("Surety"));
  chb_picker_add (surety, 0, _ ("Nobody"));
  chb_picker_add_people (surety, campaign, NULL);
  chb_picker_set_value (surety, terms->surety);
  chb_form_add (form, &instalments_field, (ChbValue){ .number = MAX (1, terms->instalments) });
  chb_form_add (form, &interval_field,
                (ChbValue){ .number = terms->interval ? terms->interval : interval_field.initial });
  chb_form_add (form, &service_field, (ChbValue){ .number = terms->service });
  chb_form_add (form, &note_field, (ChbValue){ .text = note });
}

static gboolean
read_terms (const ChbValue *values, ChbDebtTerms *terms, GError **error)
{
  *terms = (ChbDebtTerms){ .instalments = (int) values[INSTALMENTS].number,
                           .interval = (int) values[INTERVAL].number,
                           .service = (int) values[SERVICE].number,
                           .pledge = (ChbId) values[PLEDGE].number,
                           .surety = (ChbId) values[SURETY].number };
  return chb_interest_parse (values[INTEREST].text, &terms->interest, error);
}

static gboolean
apply_loan (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  gint64 lender = values[LENDER].number;
  ChbLoan loan = { (ChbId) MAX (0, lender), (ChbId) values[BORROWER].number, values[AMOUNT].number,
                   (int) values[DAYS].number, .note = values[LOAN_TERMS + NOTE].text };

  if (values[MORE].number && !read_terms (values + LOAN_TERMS, &loan.terms, error))
    return FALSE;
  return (lender == LIEGE    ? chb_borrow_from_liege
          : lender == USURER ? chb_borrow_from_usurer
                             : chb_borrow) (campaign, &loan, error)
         != NULL;
}

static const ChbCampaign *
campaign_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "campaign");
}

static gint64
picked (ChbForm *form, guint index)
{
  return chb_picker_get_value (chb_form_get_control (form, index));
}

/* Once the usurer is on the roster, he can be picked by his name too. */
static gint64
lender_of (ChbForm *form)
{
  gint64 lender = picked (form, LENDER);

  return lender > 0 && chb_is_usurer (campaign_of (form), (ChbId) lender) ? USURER : lender;
}

static const ChbKnight *
borrower_of (ChbForm *form)
{
  return CHB_FIND (ChbKnight, campaign_of (form), (ChbId) picked (form, BORROWER));
}

static void
show_terms_if_wanted (ChbForm *form)
{
  g_autofree char *text = chb_editor_dup_text (chb_form_get_control (form, MORE));
  ChbValue wanted = { 0 };

  chb_field_parse (chb_editor_get_field (chb_form_get_control (form, MORE)), text, &wanted, NULL);
  for (guint i = INTEREST; i < NOTE; i++)
    chb_form_show_row (form, LOAN_TERMS + i, wanted.number != 0);
}

static void
describe_lender (ChbForm *form)
{
  const ChbKnight *borrower = borrower_of (form);
  g_autofree char *figure = NULL, *text = NULL;

  if (lender_of (form) == USURER)
    text = g_strdup_printf (_ ("The usurer asks %s%% a month, and a pledge."),
                            figure = chb_interest_to_string (chb_usurer_interest (campaign_of (form))));
  else if (lender_of (form) == LIEGE && borrower && borrower->liege)
    text = g_strdup_printf (_ ("%s will lend up to %s, without interest."),
                            chb_shown_name_of (campaign_of (form), borrower->liege),
                            figure = chb_money_describe (chb_liege_would_lend (borrower)));
  chb_form_set_description (form,
                            text ? text : _ ("The money moves now, and the debt goes into the ledger."));
}

static void
on_lender_picked (ChbForm *form)
{
  gint64 lender = lender_of (form);

  if (lender == USURER || lender == LIEGE)
    set_interest (chb_form_get_control (form, LOAN_TERMS + INTEREST),
                  lender == USURER ? chb_usurer_interest (campaign_of (form)) : 0);
  if (lender == USURER)
    chb_editor_set_value (chb_form_get_control (form, MORE), (ChbValue){ .number = TRUE });
  show_terms_if_wanted (form);
  describe_lender (form);
}

static void
on_borrower_picked (ChbForm *form)
{
  offer_pledges (chb_form_get_control (form, LOAN_TERMS + PLEDGE), borrower_of (form), 0);
  describe_lender (form);
}

void
chb_loan_form_present (GtkWidget *window, gpointer record)
{
  static const ChbField amount = { CHB_ASK ("amount", MONEY, N_ ("Amount")) };
  static const ChbField days = { CHB_ASK ("days", INT, N_ ("Days until it is due")),
                                 .max = CHB_MOST_DAYS_OF_CREDIT, .initial = CHB_USUAL_CREDIT_DAYS };
  static const ChbField more = { CHB_ASK ("more", BOOL, N_ ("Interest, security, instalments or service")) };
  ChbCampaign *campaign = chb_campaign_of (record);
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, chb_id (record));
  const ChbTournament *coming = chb_tournament_coming (campaign);
  ChbForm *form = chb_form_new (window, _ ("Loan"), _ ("_Lend"), apply_loan, record);
  ChbPicker *lender, *borrower;

  g_object_set_data (G_OBJECT (form), "campaign", campaign);
  chb_form_add (
      form, &amount,
      (ChbValue){ .number = coming && person ? chb_shortfall (CHB_FIRST_OF (ChbEvent, coming), person) : 0 });
  lender = chb_form_add_picker (form, _ ("Lender"));
  chb_picker_add (lender, LIEGE, _ ("The borrower’s liege"));
  chb_picker_add (lender, USURER, _ ("The usurer of Olokand"));
  chb_picker_add_accounts (lender, campaign, CHB_ACCOUNT_WORLD);
  borrower = chb_form_add_picker (form, _ ("Borrower"));
  chb_picker_add_accounts (borrower, campaign, person ? chb_id (person) : CHB_ACCOUNT_WORLD);
  chb_form_add (form, &days, chb_field_initial (&days));
  g_signal_connect_swapped (chb_form_add (form, &more, chb_field_initial (&more)), "edited",
                            G_CALLBACK (show_terms_if_wanted), form);
  add_terms (form, campaign, person, &(ChbDebtTerms){ 0 }, "");
  g_signal_connect_swapped (lender, "picked", G_CALLBACK (on_lender_picked), form);
  g_signal_connect_swapped (borrower, "picked", G_CALLBACK (on_borrower_picked), form);
  on_lender_picked (form);
  chb_form_present (form);
}

static gboolean
apply_terms (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbDebtTerms terms;

  return read_terms (values + NEW_TERMS, &terms, error)
         && chb_obligation_agree (record, (ChbDate) values[DUE].number, &terms, values[NEW_TERMS + NOTE].text,
                                  error);
}

void
chb_terms_form_present (GtkWidget *window, gpointer record)
{
  static const ChbField due = { CHB_ASK ("due", DATE, N_ ("The last of it is due on")) };
  const ChbCampaign *campaign = chb_campaign_of (record);
  ChbObligation now = chb_obligation_read (record);
  ChbForm *form = chb_form_new (window, _ ("New Terms"), _ ("_Agree"), apply_terms, record);
  g_autofree char *owed = chb_money_describe (now.owed);
  g_autofree char *text = g_strdup_printf (_ ("%s owes %s to %s. The new terms hold from today."),
                                           chb_shown_name_of (campaign, now.debtor), owed,
                                           chb_shown_name_of (campaign, now.creditor));

  chb_form_set_description (form, text);
  chb_form_add (form, &due, (ChbValue){ .number = now.due });
  add_terms (form, campaign, chb_obligation_debtor (record), &now.credit->terms, now.note);
  chb_form_present (form);
}
