#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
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

const ChbAct chb_programme_acts[] = {
  { "move", CHB_KINDS (CHB_KIND_OCCASION), move, TRUE },
  { "drop", CHB_KINDS (CHB_KIND_OCCASION), drop, TRUE },
  { "restore", CHB_KINDS (CHB_KIND_OCCASION), restore, TRUE },
  { "call-off", CHB_KINDS (CHB_KIND_TOURNAMENT), call_off, TRUE },
  { 0 },
};
