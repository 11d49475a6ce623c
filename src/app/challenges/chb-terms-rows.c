#include "app/challenges/chb-terms-rows.h"

#include <glib/gi18n.h>

enum
{
  FORM,
  ARMS,
  UNTIL,
  COURSES,
  STAKE,
  COIN,
  MATTER,
  DATE,
  N_ROWS
};

static const ChbField fields[N_ROWS] = {
  { CHB_ASK ("form", ENUM, N_ ("Fought")), .terms = chb_duel_forms },
  { CHB_ASK ("arms", ENUM, N_ ("Weapons")), .terms = chb_duel_arms },
  { CHB_ASK ("until", ENUM, N_ ("Until")), .terms = chb_duel_ends },
  { CHB_ASK ("courses", INT, N_ ("Courses or rounds")), .min = 1, .max = CHB_MOST_COURSES },
  { CHB_ASK ("stake", ENUM, N_ ("Stakes")), .terms = chb_stake_kinds },
  { CHB_ASK ("coin", MONEY, N_ ("The loser pays")) },
  { CHB_ASK ("matter", LINE, N_ ("The matter")) },
  { CHB_ASK ("date", DATE, N_ ("Date")), .required = TRUE },
};

static int
chosen (ChbForm *form, guint first, guint row)
{
  g_autofree char *key = chb_editor_dup_text (chb_form_get_control (form, first + row));

  return chb_terms_find (fields[row].terms, key);
}

static void
show_what_applies (ChbForm *form)
{
  guint first = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (form), "first-term"));

  chb_form_show_row (form, first + ARMS, chosen (form, first, FORM) != CHB_FORM_WRESTLING);
  chb_form_show_row (form, first + COURSES,
                     chosen (form, first, UNTIL) == CHB_UNTIL_COURSES
                         || chosen (form, first, FORM) == CHB_FORM_BOTH);
  chb_form_show_row (form, first + COIN, chosen (form, first, STAKE) == CHB_STAKE_COIN);
  chb_form_show_row (form, first + MATTER, chosen (form, first, STAKE) == CHB_STAKE_MATTER);
}

void
chb_terms_rows_add (ChbForm *form, guint first, const ChbCampaign *campaign, const ChbChallengeTerms *terms)
{
  const ChbValue values[N_ROWS] = {
    { terms->terms.form },
    { terms->terms.arms },
    { terms->terms.until },
    { terms->terms.courses > 0 ? terms->terms.courses : chb_campaign_tables (campaign)->duels.courses },
    { terms->stake.kind },
    { terms->stake.coin },
    { .text = terms->stake.matter ? terms->stake.matter : "" },
    { MAX (terms->date, campaign->today) },
  };

  g_object_set_data (G_OBJECT (form), "first-term", GUINT_TO_POINTER (first));
  for (guint row = 0; row < N_ROWS; row++)
    {
      ChbEditor *editor = chb_form_add (form, &fields[row], values[row]);

      if (fields[row].terms)
        g_signal_connect_swapped (editor, "edited", G_CALLBACK (show_what_applies), form);
    }
  show_what_applies (form);
}

ChbChallengeTerms
chb_terms_rows_read (const ChbValue *values)
{
  return (ChbChallengeTerms){
    { (ChbDuelForm) values[FORM].number, (ChbDuelArms) values[ARMS].number, (ChbDuelEnd) values[UNTIL].number,
      (int) values[COURSES].number },
    { (ChbStakeKind) values[STAKE].number, values[COIN].number, values[MATTER].text },
    (ChbDate) values[DATE].number,
  };
}
