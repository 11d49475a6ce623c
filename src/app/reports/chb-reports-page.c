#include "app/reports/chb-reports-page.h"

#include <glib/gi18n.h>

#include "app/odds/chb-shared-forecast.h"
#include "app/odds/chb-simulation-progress.h"
#include "app/reports/chb-export.h"
#include "app/reports/chb-preview.h"
#include "app/reports/chb-printing.h"
#include "app/screen/chb-screen-forms.h"
#include "app/widgets/chb-focus.h"
#include "app/widgets/chb-picker.h"
#include "app/widgets/chb-years.h"
#include "campaign/chb-calendar.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "report/documents/chb-reports.h"
#include "report/layout/chb-missing-characters.h"

struct _ChbReportsPage
{
  ChbPage parent_instance;

  /* Template */
  GtkListBox *reports;
  GtkDropDown *years, *events, *paper;
  AdwBin *reader_slot;
  GtkCheckButton *at_the_close, *players_only, *for_gm;
  GtkWidget *selection;
  GtkLabel *position, *selection_label, *missing;
  ChbSimulationProgress *progress;
  ChbPreview *preview;
  GtkScrolledWindow *scroller;

  const ChbReport *report;
  const ChbEventKind *event; /* NULL for all */
  ChbId reader;
  int page;
  guint tick, frames; /* of the laying out */
  gboolean is_filling, readers_are_stale;

  /* Owned */
  GArray *only;
  GtkPrintSettings *settings;
};

G_DEFINE_FINAL_TYPE (ChbReportsPage, chb_reports_page, CHB_TYPE_PAGE)

static const ChbTournament *
tournament_of (ChbReportsPage *self)
{
  return chb_years_update (self->years, chb_page_campaign (self));
}

/* The drop-down's events, which begin with NULL for all of them. */
static GPtrArray *
list_events (ChbReportsPage *self)
{
  const ChbTournament *tournament = tournament_of (self);
  GPtrArray *events = g_ptr_array_new ();

  g_ptr_array_add (events, NULL);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (chb_report_suits (self->report, event))
      g_ptr_array_add (events, event);
  return events;
}

static gboolean
is_for_all_the_players (ChbReportsPage *self)
{
  return (self->report->options & CHB_REPORT_IS_PUBLIC)
         || !chb_viewer_sees_secrets (chb_screen_viewer (chb_page_campaign (self)));
}

static ChbReportRequest
request_of (ChbReportsPage *self)
{
  /* Ctrl+P comes here before the page has been refreshed. */
  gboolean hides_secrets = is_for_all_the_players (self);
  ChbReportRequest request = {
    tournament_of (self),
    !hides_secrets && gtk_check_button_get_active (self->for_gm) ? CHB_AUDIENCE_GM : CHB_AUDIENCE_PLAYERS,
    hides_secrets ? NULL : CHB_FIND (ChbKnight, chb_page_campaign (self), self->reader),
    .only = self->only,
    .runs_to_today = !gtk_check_button_get_active (self->at_the_close),
    .players_only =
        (self->report->options & CHB_REPORT_TAKES_PLAYERS) && gtk_check_button_get_active (self->players_only)
  };
  const ChbEvent *event = self->event ? chb_event_find (request.tournament, self->event->key) : NULL;

  if (request.tournament != chb_calendar_current_tournament (chb_page_campaign (self)))
    request.year = request.tournament->year;
  request.event = event && chb_report_suits (self->report, event) ? event : NULL;
  return request;
}

static char *
name_file (ChbReportsPage *self)
{
  ChbReportRequest request = request_of (self);

  return chb_export_name (self->report, &request);
}

static ChbDocument *
build (ChbReportsPage *self)
{
  ChbReportRequest request = request_of (self);
  const ChbEvent *event =
      self->report->options & CHB_REPORT_TAKES_FORECAST ? chb_report_event_of_odds (&request) : NULL;
  ChbSimulation *forecast = event ? chb_shared_forecast (event) : NULL;

  chb_simulation_progress_set (self->progress, forecast);
  request.forecast = forecast;
  return self->report->build (&request);
}

static ChbPaper
paper_of (ChbReportsPage *self)
{
  return (ChbPaper) gtk_drop_down_get_selected (self->paper);
}

static void
turn_to (ChbReportsPage *self, int page)
{
  ChbPages *pages = chb_preview_get_pages (self->preview);
  int count;

  chb_pages_fill (pages, page);
  count = chb_pages_count (pages);
  self->page = CLAMP (page, 0, count - 1);
  chb_label_take_text (self->position, chb_pages_describe_page (pages, self->page));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "report.previous", self->page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "report.next", self->page < count - 1);
  chb_preview_turn_to (self->preview, self->page);
}

/* The page in view comes first, and then one more in each frame. */
static gboolean
lay_out_more (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ChbReportsPage *self = CHB_REPORTS_PAGE (widget);
  ChbPages *pages = chb_preview_get_pages (self->preview);

  if (self->frames++ > 0 && gtk_widget_get_mapped (widget))
    chb_pages_fill (pages, chb_pages_count (pages) - 1);
  if (!chb_pages_are_whole (pages) && gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;
  if (chb_pages_are_whole (pages))
    turn_to (self, self->page);
  else
    chb_page_invalidate (self);
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to_top (ChbReportsPage *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
start_afresh (ChbReportsPage *self)
{
  self->page = 0;
  scroll_to_top (self);
  chb_page_invalidate (self);
}

static void
on_turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbReportsPage *self = CHB_REPORTS_PAGE (widget);

  if (chb_preview_get_pages (self->preview))
    turn_to (self, self->page + (g_str_equal (name, "report.next") ? 1 : -1));
  scroll_to_top (self);
}

static void
on_path_chosen (GtkWidget *widget, ChbExportFormat format, const char *path)
{
  chb_export (widget, build (CHB_REPORTS_PAGE (widget)), format, paper_of (CHB_REPORTS_PAGE (widget)), path);
}

static void
on_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *stem = name_file (CHB_REPORTS_PAGE (widget));

  chb_export_choose_path (widget, name, stem, on_path_chosen);
}

static void
on_print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (ChbReportsPage) self = g_object_ref (CHB_REPORTS_PAGE (widget));
  g_autofree char *stem = name_file (self);
  g_autoptr (GError) error = NULL;

  chb_print_pages (widget, chb_pages_new (build (self), paper_of (self)), stem, &self->settings, &error);
  chb_went_well (self, error);
}

static void
on_show_to_players (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ChbReportRequest request = request_of (CHB_REPORTS_PAGE (widget));

  chb_show_to_players (widget, (ChbView){ CHB_VIEW_REPORT, chb_id (request.tournament),
                                          .report = CHB_REPORTS_PAGE (widget)->report,
                                          .event = chb_id (request.event) });
}

static void
on_choice_changed (ChbReportsPage *self)
{
  if (!self->is_filling)
    chb_page_invalidate (self);
}

static void
on_selection_dropped (ChbReportsPage *self)
{
  g_clear_pointer (&self->only, g_array_unref);
  start_afresh (self);
}

static void
on_report_selected (ChbReportsPage *self, GtkListBoxRow *row)
{
  if (!row || self->report == &chb_reports[gtk_list_box_row_get_index (row)])
    return;
  self->report = &chb_reports[gtk_list_box_row_get_index (row)];
  on_selection_dropped (self);
}

static void
on_event_selected (ChbReportsPage *self)
{
  g_autoptr (GPtrArray) events = self->is_filling ? NULL : list_events (self);
  guint index = gtk_drop_down_get_selected (self->events);

  if (!events || index >= events->len)
    return;
  self->event = index > 0 ? chb_event_kind (events->pdata[index]) : NULL;
  start_afresh (self);
}

static void
on_reader_picked (ChbReportsPage *self, ChbPicker *picker)
{
  self->reader = (ChbId) chb_picker_get_value (picker);
  chb_page_invalidate (self);
}

static void
on_campaign_changed (ChbReportsPage *self, guint64 kinds)
{
  self->readers_are_stale |= (kinds & CHB_KIND_BIT (CHB_KIND_KNIGHT)) != 0;
}

static void
fill_events (ChbReportsPage *self)
{
  g_autoptr (GPtrArray) events = list_events (self);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint chosen = 0;

  gtk_string_list_append (titles, self->report->options & CHB_REPORT_TAKES_FORECAST ? _ ("The next event")
                                                                                    : _ ("All events"));
  for (guint i = 1; i < events->len; i++)
    {
      gtk_string_list_append (titles, chb_event_title (events->pdata[i]));
      chosen = chb_event_kind (events->pdata[i]) == self->event ? i : chosen;
    }
  chb_drop_down_offer (self->events, titles);
  gtk_drop_down_set_selected (self->events, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->events), events->len > 1);
}

/* The player characters come first. */
static void
fill_readers (ChbReportsPage *self)
{
  ChbPicker *picker = chb_picker_new (_ ("Reader"));

  chb_picker_add (picker, 0, _ ("For all the players"));
  for (int players = TRUE; players >= FALSE; players--)
    {
      g_autoptr (GPtrArray) people = g_ptr_array_new ();

      CHB_FOREACH (ChbKnight, person, chb_page_campaign (self))
        if (person->player == players)
          g_ptr_array_add (people, person);
      chb_knights_sort_by_name (people);
      for (guint i = 0; i < people->len; i++)
        chb_picker_add_found_by (picker, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]),
                                 chb_knight_search_text (people->pdata[i]));
    }
  self->reader = chb_id (CHB_FIND (ChbKnight, chb_page_campaign (self), self->reader));
  chb_picker_set_value (picker, self->reader);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_reader_picked), self);
  adw_bin_set_child (self->reader_slot, GTK_WIDGET (picker));
  self->readers_are_stale = FALSE;
}

static void
show_missing_characters (ChbReportsPage *self)
{
  g_autofree char *warning =
      chb_describe_missing_characters (chb_pages_get_document (chb_preview_get_pages (self->preview)));

  chb_label_set_line (self->missing, warning);
}

static void
chb_reports_page_refresh (ChbPage *page)
{
  static const char *const outputs[] = { "report.save-pdf", "report.save-html", "report.save-markdown",
                                         "report.print" };
  ChbReportsPage *self = CHB_REPORTS_PAGE (page);
  gboolean hides_secrets = is_for_all_the_players (self);

  self->is_filling = TRUE;
  /* One player's page is not for the others' eyes. */
  if (hides_secrets)
    {
      self->reader = 0;
      gtk_check_button_set_active (self->for_gm, FALSE);
    }
  gtk_widget_set_sensitive (GTK_WIDGET (self->for_gm), !hides_secrets);
  gtk_widget_set_sensitive (GTK_WIDGET (self->reader_slot), !hides_secrets);
  gtk_widget_set_visible (GTK_WIDGET (self->at_the_close),
                          (self->report->options & CHB_REPORT_RUNS_ON) && !self->only
                              && chb_report_can_run_to_today (tournament_of (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->players_only),
                          (self->report->options & CHB_REPORT_TAKES_PLAYERS) != 0);
  fill_events (self);
  if (self->readers_are_stale)
    fill_readers (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->years),
                            (self->report->options & (CHB_REPORT_TAKES_TOURNAMENT | CHB_REPORT_TAKES_YEAR))
                                && !self->only);
  gtk_widget_set_visible (self->selection, self->only != NULL);
  if (self->only && g_str_equal (self->report->key, "field"))
    gtk_label_set_text (self->selection_label, _ ("Only this battle"));
  else if (self->only && g_str_equal (self->report->key, "duels"))
    gtk_label_set_text (self->selection_label, _ ("Only this challenge"));
  else if (self->only && g_str_equal (self->report->key, "annals"))
    gtk_label_set_text (self->selection_label, _ ("Only one house"));
  else if (self->only)
    chb_label_take_text (
        self->selection_label,
        g_strdup_printf (ngettext ("Only the %u row that the ledger showed",
                                   "Only the %u rows that the ledger showed", self->only->len),
                         self->only->len));
  chb_preview_set_pages (self->preview, chb_pages_begin (build (self), paper_of (self)));
  show_missing_characters (self);
  self->frames = 0;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), lay_out_more, NULL, NULL);
  turn_to (self, self->page);
  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), outputs[i],
                                   !gtk_widget_get_visible (GTK_WIDGET (self->progress)));
  self->is_filling = FALSE;
}

static void
chb_reports_page_start (ChbPage *page)
{
  tournament_of (CHB_REPORTS_PAGE (page));
  g_signal_connect_object (chb_page_campaign (page), "changed", G_CALLBACK (on_campaign_changed), page,
                           G_CONNECT_SWAPPED);
}

static void
chb_reports_page_finalize (GObject *object)
{
  g_clear_pointer (&CHB_REPORTS_PAGE (object)->only, g_array_unref);
  g_clear_object (&CHB_REPORTS_PAGE (object)->settings);
  G_OBJECT_CLASS (chb_reports_page_parent_class)->finalize (object);
}

static void
chb_reports_page_class_init (ChbReportsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_reports_page_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_reports_page_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_reports_page_refresh;
  g_type_ensure (CHB_TYPE_PREVIEW);
  g_type_ensure (CHB_TYPE_SIMULATION_PROGRESS);
  gtk_widget_class_install_action (widget_class, "report.previous", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "report.next", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "report.save-pdf", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "report.save-html", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "report.save-markdown", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "report.print", NULL, on_print);
  gtk_widget_class_install_action (widget_class, "report.show-to-players", NULL, on_show_to_players);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "report.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "report.next", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("reports-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, reports);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, years);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, events);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, paper);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, reader_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, for_gm);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, at_the_close);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, players_only);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, selection);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, selection_label);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, position);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, missing);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, progress);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, preview);
  gtk_widget_class_bind_template_child (widget_class, ChbReportsPage, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_report_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_event_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_dropped);
}

static void
chb_reports_page_init (ChbReportsPage *self)
{
  self->report = chb_reports;
  self->is_filling = self->readers_are_stale = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  chb_tab_past_rows (self->reports);
  chb_label_tell_when_cut (self->missing);
  for (const ChbReport *report = chb_reports; report->key; report++)
    {
      GtkWidget *label = chb_label_new (_ (report->title), NULL);

      gtk_list_box_append (self->reports, label);
      chb_set_accessible_name (gtk_widget_get_parent (label), _ (report->title));
    }
  gtk_list_box_select_row (self->reports, gtk_list_box_get_row_at_index (self->reports, 0));
  gtk_drop_down_set_selected (self->paper, chb_paper_usual ());
}

void
chb_reports_page_choose (ChbReportsPage *self, GVariant *choice)
{
  g_autoptr (GVariant) ids = NULL;
  const ChbReport *report;
  const ChbEvent *event;
  const ChbId *first;
  const char *key;
  gsize count = 0;

  g_variant_get (choice, "(&sm@au)", &key, &ids);
  report = chb_report_find (key);
  if (!report)
    return;
  gtk_list_box_select_row (self->reports,
                           gtk_list_box_get_row_at_index (self->reports, (int) (report - chb_reports)));
  on_selection_dropped (self);
  if (report->options & CHB_REPORT_TAKES_YEAR)
    chb_years_choose (self->years, chb_calendar_current_tournament (chb_page_campaign (self)));
  first = ids ? g_variant_get_fixed_array (ids, &count, sizeof (ChbId)) : NULL;
  event = count > 0 ? CHB_FIND (ChbEvent, chb_page_campaign (self), *first) : NULL;
  if (ids && (report->options & CHB_REPORT_TAKES_ROWS))
    self->only = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (ChbId)), first, (guint) count);
  else if (count > 0 && (report->options & CHB_REPORT_NEEDS_READER))
    {
      self->reader = *first;
      self->readers_are_stale = TRUE;
    }
  else if (event && !chb_is_held_apart (event) && (report->options & CHB_REPORT_TAKES_EVENT))
    {
      chb_years_choose (self->years, chb_parent (event));
      self->event = chb_event_kind (event);
    }
}
