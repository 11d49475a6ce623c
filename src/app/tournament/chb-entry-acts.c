#include <glib/gi18n.h>

#include "app/today/chb-players-entries.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "model/store/chb-campaign.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-edits.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-registration.h"

static void
set_standing (GtkWidget *window, const ChbEntrant *entrant, ChbStanding standing, const char *format)
{
  g_autofree char *done = g_strdup_printf (format, chb_shown_name (chb_entrant_person (entrant)));
  g_autoptr (GError) error = NULL;

  chb_set_standing (chb_parent (entrant), chb_entrant_person (entrant), standing, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

static void
withdraw (GtkWidget *window, gpointer entrant)
{
  set_standing (window, entrant, CHB_STANDING_WITHDRAWN, _ ("%s has withdrawn"));
}

static void
disqualify (GtkWidget *window, gpointer entrant)
{
  set_standing (window, entrant, CHB_STANDING_DISQUALIFIED, _ ("%s is disqualified"));
}

static void
reinstate (GtkWidget *window, gpointer entrant)
{
  set_standing (window, entrant, CHB_STANDING_ENTERED,
                ((const ChbEntrant *) entrant)->place > 0
                    ? _ ("%s is reinstated. To undo the walkover, replay that bout.")
                    : _ ("%s is reinstated"));
}

static void
make_good (GtkWidget *window, gpointer record)
{
  const ChbEntrant *entrant = record;
  g_autoptr (GError) error = NULL;

  chb_buy_what_is_missing (chb_entrant_person (entrant),
                           chb_refusals_for_bout (chb_parent (entrant), chb_entrant_person (entrant)),
                           chb_bouts_latest_of (chb_parent (entrant), chb_entrant_person (entrant)), &error);
  chb_went_well (window, error);
}

static gboolean
apply_swap (ChbForm *form, gpointer entrant, const ChbValue *values, GError **error)
{

  if (!chb_draw_swap (chb_parent (entrant), chb_entrant_person (entrant),
                      chb_picked_person (entrant, values[0]), error))
    return FALSE;
  chb_show (form, chb_bouts_latest_of (chb_parent (entrant), chb_entrant_person (entrant)));
  return TRUE;
}

static void
swap (GtkWidget *window, gpointer entrant)
{
  g_autofree char *description =
      g_strdup_printf (_ ("%s can change places with anyone else who has not fought."),
                       chb_shown_name (chb_entrant_person (entrant)));
  ChbForm *form = chb_form_new (window, _ ("Swap Places"), _ ("_Swap"), apply_swap, entrant);
  ChbPicker *picker = chb_form_add_picker (form, _ ("With"));

  chb_form_set_description (form, description);
  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (entrant))
    if (other != entrant && chb_draw_can_move (chb_parent (entrant), chb_entrant_person (other)))
      {
        const ChbBout *bout = chb_bouts_first_of (chb_parent (entrant), chb_entrant_person (other));
        const ChbKnight *opponent =
            chb_bout_person (bout, bout->side[CHB_SIDE_A] == other->person ? CHB_SIDE_B : CHB_SIDE_A);
        g_autofree char *label =
            opponent ? g_strdup_printf (_ ("%s, who meets %s"), chb_shown_name (chb_entrant_person (other)),
                                        chb_shown_name (opponent))
                     : g_strdup_printf (_ ("%s, who has a bye"), chb_shown_name (chb_entrant_person (other)));

        chb_picker_add_found_by (picker, other->person, label, chb_shown_name (chb_entrant_person (other)));
      }
  if (chb_picker_get_value (picker) != 0)
    chb_form_present (form);
  else
    {
      gtk_window_destroy (GTK_WINDOW (form));
      chb_toast (window, _ ("Everyone else has fought"));
    }
}

static void
toggle_automatic (GtkWidget *window, gpointer record)
{
  const ChbEvent *event = record;

  chb_edit (record, chb_record_field (event, &event->automatic), event->automatic ? "no" : "yes", NULL);
  chb_toast_done (window, event->automatic ? _ ("Chelebin will roll for player characters in this event")
                                           : _ ("Play will stop for player characters"));
}

const ChbAct chb_entry_acts[] = {
  { "withdraw", CHB_KINDS (CHB_KIND_ENTRANT), withdraw, TRUE },
  { "disqualify", CHB_KINDS (CHB_KIND_ENTRANT), disqualify, TRUE },
  { "reinstate", CHB_KINDS (CHB_KIND_ENTRANT), reinstate, TRUE },
  { "make-good", CHB_KINDS (CHB_KIND_ENTRANT), make_good, TRUE },
  { "swap", CHB_KINDS (CHB_KIND_ENTRANT), swap, TRUE },
  { "sign-up", CHB_KINDS (CHB_KIND_TOURNAMENT), chb_show_sign_up_sheet, TRUE },
  { "toggle-automatic", CHB_KINDS (CHB_KIND_EVENT), toggle_automatic, TRUE },
  { 0 },
};
