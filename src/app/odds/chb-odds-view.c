#include "app/odds/chb-odds-view.h"

#include <glib/gi18n.h>

#include "app/odds/chb-chart.h"
#include "app/odds/chb-shared-forecast.h"
#include "app/odds/chb-simulation-progress.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-picker.h"
#include "model/records/chb-entrant.h"
#include "play/chb-shown-names.h"
#include "play/odds/chb-betting.h"
#include "play/odds/chb-odds.h"
#include "rules/contest/chb-knockout.h"

#define MOST_ROUNDS_SHOWN 12

struct _ChbOddsView
{
  ChbPage parent_instance;

  /* Template */
  GtkStack *screens;
  AdwStatusPage *none;
  AdwBin *table_bin;
  GtkWidget *prospects, *pairing, *wager_button;
  GtkLabel *name, *method;
  ChbSimulationProgress *progress, *pairing_progress;
  GtkGrid *chart, *pairing_chart;
  GtkBox *pickers;

  GListStore *runners;
  ChbRecordView *table;
  ChbId event;
  ChbId pair[CHB_N_SIDES];
  gboolean is_filling;
  gboolean has_chosen; /* until the GM has, the favourite is shown */
  gboolean has_pair;   /* the GM picked it */
};

G_DEFINE_FINAL_TYPE (ChbOddsView, chb_odds_view, CHB_TYPE_PAGE)

static const ChbEvent *
event_of (ChbOddsView *self)
{
  return CHB_FIND (ChbEvent, chb_page_campaign (self), self->event);
}

static gint64
chance_order (gconstpointer person, const ChbListContext *context)
{
  const ChbSimulation *forecast =
      chb_simulation_progress_get_result (CHB_ODDS_VIEW (context->data)->progress);

  return forecast ? -chb_forecast_winning (forecast, person).hits : 0;
}

static char *
chance_cell (gconstpointer person, const ChbListContext *context)
{
  const ChbSimulation *forecast =
      chb_simulation_progress_get_result (CHB_ODDS_VIEW (context->data)->progress);

  return forecast ? chb_chance_describe (chb_forecast_winning (forecast, person)) : g_strdup ("…");
}

static char *
price_cell (gconstpointer person, const ChbListContext *context)
{
  const ChbSimulation *forecast =
      chb_simulation_progress_get_result (CHB_ODDS_VIEW (context->data)->progress);

  return forecast ? chb_price_describe (chb_bookmakers_price (forecast, NULL, person)) : g_strdup ("…");
}

static const ChbListColumn columns[] = {
  { N_ ("Entrant"), 0, chb_person_name_cell, .compare = chb_person_compare, .with_arms = TRUE, CHB_PUBLIC },
  { N_ ("To Win"), 11, chance_cell, .number = chance_order, CHB_PUBLIC },
  { N_ ("Bookmaker"), 9, price_cell, .number = chance_order, CHB_PUBLIC },
  { 0 },
};

static const ChbViewSpec spec = { columns, .search_text = chb_knight_search_text, .sort_column = 2 };

static char *
name_round (const ChbEvent *event, const ChbSimulation *forecast, int round)
{
  return chb_event_is_knockout (event) ? chb_knockout_round_name (chb_forecast_rounds (forecast), round)
                                       : chb_event_format (event)->round_name (event, round);
}

static void
show_prospects (ChbOddsView *self, const ChbEvent *event, const ChbKnight *person)
{
  const ChbSimulation *forecast = chb_simulation_progress_get_result (self->progress);
  const ChbBout *bout = chb_bouts_latest_of (event, person);
  int first = bout ? bout->round + 1 : 2;

  gtk_label_set_text (self->name, chb_shown_name (person));
  chb_act_button_set (self->wager_button, "act.wager", chb_entrant_find (event, person));
  gtk_widget_set_visible (GTK_WIDGET (self->method), forecast != NULL);
  chb_chart_clear (self->chart);
  if (!forecast)
    return;
  for (int round = first; round <= MIN (chb_forecast_rounds (forecast), first + MOST_ROUNDS_SHOWN); round++)
    {
      g_autofree char *name = name_round (event, forecast, round);
      ChbChance chance = chb_forecast_reaching (forecast, person, round);

      if (chance.hits > 0 || chb_event_is_knockout (event))
        chb_chart_add (self->chart, name, chance, FALSE);
    }
  chb_chart_add (self->chart, _ ("Champion"), chb_forecast_winning (forecast, person), TRUE);
  chb_label_take_text (
      self->method,
      g_strdup_printf (
          _ ("The chance of getting so far, in %'d playings of the event. The true chance is within the margin 19 times in 20."),
          chb_simulation_trial (forecast)->runs));
}

static void
show_pairing (ChbOddsView *self)
{
  const ChbSimulation *simulation = chb_simulation_progress_get_result (self->pairing_progress);
  ChbOdds odds;

  chb_chart_clear (self->pairing_chart);
  if (!simulation || !event_of (self))
    return;
  odds = chb_odds_read (simulation);
  CHB_FOREACH_SIDE (side)
    chb_chart_add (self->pairing_chart, chb_shown_name_of (chb_page_campaign (self), self->pair[side]),
                   (ChbChance){ side == CHB_SIDE_A ? odds.total : odds.runs - odds.total, odds.runs }, TRUE);
  for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
    if (chb_event_kind (event_of (self))->endings & CHB_BIT (ending))
      chb_chart_add (self->pairing_chart, chb_terms_label (chb_endings, ending),
                     (ChbChance){ odds.endings[ending], odds.runs }, FALSE);
}

static void
simulate_pairing (ChbOddsView *self)
{
  const ChbKnight *a = CHB_FIND (ChbKnight, chb_page_campaign (self), self->pair[CHB_SIDE_A]);
  const ChbKnight *b = CHB_FIND (ChbKnight, chb_page_campaign (self), self->pair[CHB_SIDE_B]);
  g_autoptr (ChbSimulation) simulation =
      a && b && gtk_widget_get_visible (self->pairing)
          ? chb_odds_simulate (chb_event_kind (event_of (self)), a, b, CHB_PAIRING_RUNS)
          : NULL;

  chb_simulation_progress_set (self->pairing_progress, simulation);
  show_pairing (self);
}

static ChbPicker *
picker_at (ChbOddsView *self, ChbSide side)
{
  GtkWidget *box = GTK_WIDGET (self->pickers);

  return CHB_PICKER (side == CHB_SIDE_A ? gtk_widget_get_first_child (box) : gtk_widget_get_last_child (box));
}

static void
on_picked (ChbOddsView *self)
{
  CHB_FOREACH_SIDE (side)
    self->pair[side] = (ChbId) chb_picker_get_value (picker_at (self, side));
  simulate_pairing (self);
}

static void
on_pair_chosen (ChbOddsView *self)
{
  self->has_pair = TRUE;
  on_picked (self);
}

static void
fill_pickers (ChbOddsView *self)
{
  chb_box_clear (self->pickers);
  CHB_FOREACH_SIDE (side)
    {
      ChbPicker *picker =
          chb_picker_new (side == CHB_SIDE_A ? _ ("First contestant") : _ ("Second contestant"));

      chb_picker_add (picker, 0, _ ("Choose…"));
      chb_picker_add_people (picker, chb_page_campaign (self), NULL);
      chb_picker_set_value (picker, self->pair[side]);
      g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_pair_chosen), self);
      gtk_box_append (self->pickers, GTK_WIDGET (picker));
    }
}

/* The pairing follows the chosen entrant to his next bout. */
static void
on_selected (ChbOddsView *self)
{
  const ChbKnight *person = chb_record_view_get_selected (self->table);
  const ChbEvent *event = event_of (self);
  const ChbBout *bout = person && event ? chb_bouts_latest_of (event, person) : NULL;

  if (self->is_filling || !event)
    return;
  gtk_widget_set_visible (self->prospects, person != NULL);
  if (person)
    show_prospects (self, event, person);
  if (!person || !gtk_widget_get_visible (self->pairing))
    return;
  if (!self->has_pair)
    chb_picker_set_value (picker_at (self, CHB_SIDE_A), chb_id (person));
  if (!self->has_pair && bout && chb_bout_has_odds (bout))
    chb_picker_set_value (picker_at (self, CHB_SIDE_B),
                          bout->side[bout->side[CHB_SIDE_A] == chb_id (person) ? CHB_SIDE_B : CHB_SIDE_A]);
  on_picked (self);
}

static void
on_chosen (ChbOddsView *self)
{
  self->has_pair &= self->is_filling;
  self->has_chosen |= !self->is_filling;
  on_selected (self);
}

static void
list_runners (ChbOddsView *self, const ChbEvent *event)
{
  const ChbSimulation *forecast = chb_simulation_progress_get_result (self->progress);
  g_autoptr (GPtrArray) people = event ? chb_forecast_list_entrants (forecast, event) : g_ptr_array_new ();
  gpointer chosen = chb_record_view_get_selected (self->table);

  self->is_filling = TRUE;
  g_list_store_splice (self->runners, 0, g_list_model_get_n_items (G_LIST_MODEL (self->runners)),
                       people->pdata, people->len);
  if (people->len > 0)
    chb_record_view_select (
        self->table, self->has_chosen && g_ptr_array_find (people, chosen, NULL) ? chosen : people->pdata[0]);
  self->is_filling = FALSE;
  on_selected (self);
}

static void
on_forecast (ChbOddsView *self)
{
  list_runners (self, event_of (self));
}

static void
on_board (ChbOddsView *self)
{
  g_autoptr (GListStore) only = g_list_store_new (CHB_TYPE_RECORD);

  g_list_store_append (only, (gpointer) event_of (self));
  chb_show_report (self, "odds", G_LIST_MODEL (only));
}

static void
chb_odds_view_start (ChbPage *page)
{
  ChbOddsView *self = CHB_ODDS_VIEW (page);

  self->table = chb_record_view_new (chb_page_campaign (self), G_LIST_MODEL (self->runners), &spec, self);
  g_signal_connect_swapped (self->table, "selected", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (self->table_bin, GTK_WIDGET (self->table));
}

static void
chb_odds_view_refresh (ChbPage *page)
{
  ChbOddsView *self = CHB_ODDS_VIEW (page);
  const ChbEvent *event = event_of (self);
  g_autoptr (GError) error = NULL;
  gboolean is_possible;

  if (!event)
    return;
  is_possible = chb_forecast_is_possible (event, &error);
  gtk_stack_set_visible_child_name (self->screens, is_possible ? "runners" : "none");
  adw_status_page_set_description (self->none, error ? error->message : NULL);
  gtk_widget_set_visible (self->pairing, chb_event_is_knockout (event));
  if (chb_event_is_knockout (event))
    fill_pickers (self);
  chb_simulation_progress_set (self->progress, chb_shared_forecast (event));
  list_runners (self, is_possible ? event : NULL);
  if (!is_possible || !chb_event_is_knockout (event))
    simulate_pairing (self);
}

static void
chb_odds_view_finalize (GObject *object)
{
  g_object_unref (CHB_ODDS_VIEW (object)->runners);
  G_OBJECT_CLASS (chb_odds_view_parent_class)->finalize (object);
}

static void
chb_odds_view_class_init (ChbOddsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_odds_view_finalize;
  CHB_PAGE_CLASS (klass)->start = chb_odds_view_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_odds_view_refresh;
  g_type_ensure (CHB_TYPE_SIMULATION_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("odds-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, screens);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, none);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, table_bin);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, prospects);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, pairing);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, wager_button);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, name);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, method);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, progress);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, pairing_progress);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, chart);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, pairing_chart);
  gtk_widget_class_bind_template_child (widget_class, ChbOddsView, pickers);
  gtk_widget_class_bind_template_callback (widget_class, on_forecast);
  gtk_widget_class_bind_template_callback (widget_class, on_board);
  gtk_widget_class_bind_template_callback (widget_class, show_pairing);
}

static void
chb_odds_view_init (ChbOddsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runners = g_list_store_new (CHB_TYPE_RECORD);
}

void
chb_odds_view_set_event (ChbOddsView *self, const ChbEvent *event)
{
  if (self->event == chb_id (event))
    return;
  self->event = chb_id (event);
  self->has_chosen = self->has_pair = FALSE;
  chb_page_invalidate (self);
}
