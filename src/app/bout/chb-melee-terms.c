#include "app/bout/chb-melee-terms.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/money/chb-ransoms.h"

typedef enum
{
  THEN_OWE,
  THEN_SETTLE,
  THEN_PARDON
} Sequel;

static void ask_after (GtkWidget *window, const ChbBout *day_bout, ChbId last);

static gboolean
is_for_the_table (const ChbRansom *ransom)
{
  return chb_ransom_state (ransom) == CHB_RANSOM_OPEN && chb_ransom_involves_player (ransom);
}

static gboolean
apply (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbRansom *ransom = record;
  GtkWidget *window = chb_main_window_of (form);

  if (!chb_ransom_renegotiate (ransom, values[0].number, (ChbDate) values[1].number, values[2].text, error)
      || (values[3].number == THEN_PARDON
          && !chb_ransom_pardon (ransom, chb_ransom_outstanding (ransom), error)))
    return FALSE;
  ask_after (window, CHB_FIND (ChbBout, chb_campaign_of (ransom), ransom->cause), chb_id (ransom));
  /* It opens over the next, which is there when it closes. */
  if (values[3].number == THEN_SETTLE)
    gtk_widget_activate_action (window, "act.settle-ransom", "u", chb_id (ransom));
  return TRUE;
}

static void
ask (GtkWidget *window, ChbRansom *ransom, int more)
{
  static const ChbField amount = { CHB_ASK ("amount", MONEY, N_ ("Ransom")) };
  static const ChbField due = { CHB_ASK ("due", DATE, N_ ("Due")) };
  static const ChbField note = { CHB_ASK ("note", LINE, N_ ("Note")) };
  const ChbViewer *viewer = chb_screen_viewer (ransom);
  const ChbKnight *captive = chb_ransom_captive (ransom);
  ChbForm *form = chb_form_new (window, _ ("Terms of Ransom"), _ ("_Agree"), apply, ransom);
  g_autofree char *purse = chb_money_describe (chb_knight_balance (captive));
  g_autoptr (GString) text = g_string_new (NULL);
  ChbPicker *sequel;

  g_string_printf (text, _ ("%s is the prisoner of %s, and has %s in coin."),
                   chb_viewer_styled_name (viewer, captive),
                   chb_viewer_styled_name (viewer, chb_ransom_captor (ransom)), purse);
  if (more > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%d more ransom follows.", "%d more ransoms follow.", (gulong) more),
                            more);
  chb_form_set_description (form, text->str);
  chb_form_add (form, &amount, (ChbValue){ .number = ransom->amount });
  chb_form_add (form, &due, (ChbValue){ .number = ransom->due });
  chb_form_add (form, &note, (ChbValue){ .text = ransom->note });
  sequel = chb_form_add_picker (form, _ ("Payment"));
  chb_picker_add (sequel, THEN_OWE, _ ("Owed until it is due"));
  chb_picker_add (sequel, THEN_SETTLE, _ ("Now, in coin or goods"));
  chb_picker_add (sequel, THEN_PARDON, _ ("Pardoned"));
  chb_form_present (form);
}

static void
ask_after (GtkWidget *window, const ChbBout *day_bout, ChbId last)
{
  ChbRansom *next = NULL;
  int count = 0;

  CHB_FOREACH_OF (ChbRansom, ransom, day_bout)
    if (chb_id (ransom) > last && is_for_the_table (ransom) && count++ == 0)
      next = ransom;
  if (next)
    ask (window, next, count - 1);
}

void
chb_melee_terms_present (GtkWidget *window, const ChbBout *day_bout)
{
  if (chb_viewer_sees_secrets (chb_screen_viewer (day_bout)))
    ask_after (window, day_bout, 0);
}

void
chb_melee_terms_present_for (GtkWidget *window, const ChbEntrant *captive)
{
  const ChbBout *day_bout = chb_event_team_bout (chb_parent (captive));

  CHB_FOREACH_OF (ChbRansom, ransom, day_bout)
    if (ransom->captive == captive->person && is_for_the_table (ransom))
      {
        ask_after (window, day_bout, chb_id (ransom) - 1);
        return;
      }
}
