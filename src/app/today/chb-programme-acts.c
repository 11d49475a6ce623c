#include "app/today/chb-programme-acts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "campaign/chb-agenda.h"
#include "model/store/chb-kinds.h"
#include "play/tournament/chb-programme.h"

static gboolean
apply_move (ChbForm *form, gpointer occasion, const ChbValue *values, GError **error)
{
  return chb_occasion_move (occasion, (ChbDate) values[0].number, values[1].number != 0, error);
}

static void
move (GtkWidget *window, gpointer record)
{
  static const ChbField date = { CHB_ASK ("date", DATE, N_ ("Move it to")), .required = TRUE };
  static const ChbField later = { CHB_ASK ("later", BOOL, N_ ("Move what follows by as many days")) };
  const ChbOccasion *occasion = record;
  ChbForm *form = chb_form_new (window, chb_occasion_title (occasion), _ ("_Move"), apply_move, record);

  chb_form_add (form, &date, (ChbValue){ .number = occasion->date });
  chb_form_add (form, &later, (ChbValue){ .number = occasion->business == CHB_BUSINESS_REGISTRATION });
  chb_form_present (form);
}

static void
announce (GtkWidget *window, const GError *error, const char *format, const char *title)
{
  g_autofree char *done = g_strdup_printf (format, title);

  if (chb_went_well (window, error))
    chb_toast_done (window, done);
}

static void
drop (GtkWidget *window, gpointer occasion)
{
  g_autoptr (GError) error = NULL;

  chb_occasion_drop (occasion, &error);
  announce (window, error, _ ("Dropped: %s"), chb_occasion_title (occasion));
}

static void
restore (GtkWidget *window, gpointer occasion)
{
  g_autoptr (GError) error = NULL;

  chb_occasion_restore (occasion, &error);
  announce (window, error, _ ("Restored: %s"), chb_occasion_title (occasion));
}

static void
call_off (GtkWidget *window, gpointer tournament)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *title = g_strdup (chb_tournament_title (tournament));

  chb_tournament_call_off (tournament, &error);
  announce (window, error, _ ("Called off: %s"), title);
}

static void
remove_note (GtkWidget *window, gpointer note)
{
  chb_remove_note (note);
  chb_toast_done (window, _ ("The note has been removed"));
}

static gboolean
apply_note (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  chb_show (form,
            chb_add_note (campaign, values[0].text, (ChbDate) values[1].number, values[2].number != 0, NULL));
  return TRUE;
}

const ChbAct chb_programme_acts[] = {
  { "move", CHB_KINDS (CHB_KIND_OCCASION), move, TRUE },
  { "drop", CHB_KINDS (CHB_KIND_OCCASION), drop, TRUE },
  { "restore", CHB_KINDS (CHB_KIND_OCCASION), restore, TRUE },
  { "call-off", CHB_KINDS (CHB_KIND_TOURNAMENT), call_off, TRUE },
  { "remove-note", CHB_KINDS (CHB_KIND_NOTE), remove_note },
  { 0 },
};

void
chb_ask_for_note (gpointer widget, ChbCampaign *campaign, ChbDate date)
{
  const ChbField *fields = chb_kind_info (CHB_KIND_NOTE)->fields;
  ChbForm *form = chb_form_new (widget, _ ("Note"), _ ("_Add"), apply_note, campaign);

  chb_form_add (form, chb_fields_find (fields, "words"), (ChbValue){ .text = "" });
  chb_form_add (form, chb_fields_find (fields, "date"), (ChbValue){ .number = date });
  chb_form_add (form, chb_fields_find (fields, "reminds"), (ChbValue){ .number = date > campaign->today });
  chb_form_present (form);
}
