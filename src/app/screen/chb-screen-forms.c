#include "app/screen/chb-screen-forms.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-form.h"
#include "app/widgets/chb-ui.h"

static gboolean
apply_sheet (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  chb_show_to_players (form, (ChbView){ CHB_VIEW_PERSON, (ChbId) values[0].number });
  return TRUE;
}

static gboolean
apply_report (ChbForm *form, gpointer campaign, const ChbValue *values, GError **error)
{
  chb_show_to_players (form, (ChbView){ CHB_VIEW_REPORT, .report = &chb_reports[values[0].number] });
  return TRUE;
}

gboolean
chb_view_from_variant (GVariant *variant, ChbView *view)
{
  const char *report;
  guint32 kind;

  *view = (ChbView){ 0 };
  g_variant_get (variant, "(uu&su)", &kind, &view->subject, &report, &view->event);
  view->kind = (ChbViewKind) kind;
  view->report = chb_report_find (report);
  return (kind == CHB_VIEW_REPORT && view->report)
         || (kind == CHB_VIEW_PERSON && CHB_ID_LETTER (view->subject) == CHB_KIND_KNIGHT)
         || (kind == CHB_VIEW_BOUT && CHB_ID_LETTER (view->subject) == CHB_KIND_BOUT);
}

void
chb_show_to_players (gpointer widget, ChbView view)
{
  gtk_widget_activate_action (chb_main_window_of (widget), "win.screen-pin", CHB_VIEW_VARIANT, view.kind,
                              view.subject, view.report ? view.report->key : "", view.event);
}

void
chb_show_wishes_to_players (gpointer widget, const ChbBout *bout, const GArray *wishes)
{
  gtk_widget_activate_action (
      widget, "win.screen-wishes", "(u@ay)", chb_id (bout),
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, wishes->data, wishes->len * sizeof (ChbLine), 1));
}

void
chb_ask_for_sheet_to_show (gpointer widget, ChbCampaign *campaign)
{
  ChbForm *form = chb_form_new (widget, _ ("Show a Sheet"), _ ("_Show"), apply_sheet, campaign);

  chb_form_set_description (form, _ ("The players see what anyone at the tournament could know."));
  chb_picker_add_people (chb_form_add_picker (form, _ ("Person")), campaign, NULL);
  chb_form_present (form);
}

void
chb_ask_for_report_to_show (gpointer widget, ChbCampaign *campaign)
{
  ChbForm *form = chb_form_new (widget, _ ("Show a Report"), _ ("_Show"), apply_report, campaign);
  ChbPicker *picker = chb_form_add_picker (form, _ ("Report"));

  chb_form_set_description (
      form, _ ("It is the players’ copy. For another year, or one event, use the Reports page."));
  for (const ChbReport *report = chb_reports; report->key; report++)
    if (!(report->options & CHB_REPORT_NEEDS_READER))
      chb_picker_add (picker, report - chb_reports, _ (report->title));
  chb_form_present (form);
}
