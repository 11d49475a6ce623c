#include <glib/gi18n.h>

#include "app/odds/chb-shared-forecast.h"
#include "app/odds/chb-simulation-progress.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "base/chb-error.h"
#include "model/records/chb-entrant.h"
#include "model/store/chb-campaign.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-wagers.h"
#include "play/odds/chb-betting.h"
#include "play/text/chb-wager-text.h"

typedef enum
{
  STAKE,
  BACKER,
  BACKED,
  LAYER,
  ODDS
} Control;

static ChbSimulationProgress *
progress_of (ChbForm *form)
{
  return g_object_get_data (G_OBJECT (form), "progress");
}

static ChbBout *
as_bout (gpointer subject)
{
  return chb_kind (subject) == CHB_KIND_BOUT ? subject : NULL;
}

static void
show_offer (ChbForm *form)
{
  gpointer subject = g_object_get_data (G_OBJECT (form), "subject");
  const ChbSimulation *forecast = chb_simulation_progress_get_result (progress_of (form));
  ChbId id = (ChbId) chb_picker_get_value (chb_form_get_control (form, BACKED));
  const ChbKnight *backed =
      chb_campaign_of (subject) ? CHB_FIND (ChbKnight, chb_campaign_of (subject), id) : NULL;
  ChbPrice price =
      forecast && backed ? chb_bookmakers_price (forecast, as_bout (subject), backed) : (ChbPrice){ 0 };
  g_autofree char *odds = chb_price_describe (price);
  g_autofree char *offer =
      price.wins > 0
          ? g_strdup_printf (_ ("The bookmaker offers %s on %s. Leave the odds empty to take that."), odds,
                             chb_shown_name (backed))
          : NULL;

  chb_form_set_description (form, offer ? offer
                                  : forecast
                                      ? _ ("The bookmaker offers no odds on that. Type odds of your own.")
                                      : _ ("The bookmaker is still working out his odds."));
}

static gboolean
apply_wager (ChbForm *form, gpointer subject, const ChbValue *values, GError **error)
{
  const ChbCampaign *campaign = chb_campaign_of (subject);
  const ChbSimulation *forecast = chb_simulation_progress_get_result (progress_of (form));
  ChbWagerTerms terms = { as_bout (subject) ? chb_parent (subject) : subject,
                          as_bout (subject),
                          CHB_FIND (ChbKnight, campaign, (ChbId) values[BACKED].number),
                          CHB_FIND (ChbKnight, campaign, (ChbId) values[BACKER].number),
                          CHB_FIND (ChbKnight, campaign, (ChbId) values[LAYER].number),
                          values[STAKE].number };
  g_autofree char *told = NULL;
  const ChbWager *wager;

  if (!*values[ODDS].text && !forecast)
    return chb_refuse (error, _ ("The bookmaker is still working out his odds."));
  if (!*values[ODDS].text)
    terms.price = chb_bookmakers_price (forecast, terms.bout, terms.backed);
  else if (!chb_price_parse (values[ODDS].text, &terms.price, error))
    return FALSE;
  wager = chb_wager_place (&terms, error);
  if (wager)
    chb_toast_done (form, told = chb_wager_describe (chb_screen_viewer (wager), wager));
  return wager != NULL;
}

static void
add_backers (ChbPicker *picker, const ChbCampaign *campaign)
{
  ChbId player = 0;

  chb_picker_add_people (picker, campaign, NULL);
  CHB_FOREACH (ChbKnight, person, campaign)
    player = !player && person->player && person->state == CHB_STATE_ACTIVE ? chb_id (person) : player;
  chb_picker_set_value (picker, player);
}

static void
add_runners (ChbPicker *picker, const ChbEvent *event, const ChbBout *bout, const ChbSimulation *forecast)
{
  g_autoptr (GPtrArray) people = bout ? g_ptr_array_new () : chb_forecast_list_entrants (forecast, event);

  if (bout)
    CHB_FOREACH_SIDE (side)
      g_ptr_array_add (people, chb_bout_person (bout, side));
  for (guint i = 0; i < people->len; i++)
    chb_picker_add (picker, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]));
}

/* On a bout, or on an entrant to win his event. */
static void
wager (GtkWidget *window, gpointer record)
{
  static const ChbField stake = { CHB_ASK ("stake", MONEY, N_ ("Stake")) };
  static const ChbField odds = { CHB_ASK ("odds", LINE, N_ ("Odds, as in “3 to 1”")) };
  ChbEvent *event = chb_parent (record);
  const ChbBout *bout = as_bout (record);
  g_autoptr (ChbSimulation) own = bout && chb_bout_has_odds (bout) ? chb_forecast_new_for_bout (bout) : NULL;
  gpointer subject = bout ? record : (gpointer) event;
  ChbPicker *backed, *layer;
  GtkWidget *progress;
  ChbForm *form;

  if (bout && !own)
    {
      chb_toast (window, _ ("A wager on a bout needs two who are yet to fight it out"));
      return;
    }
  form = chb_form_new (window, bout ? _ ("Wager on the Bout") : _ ("Wager on the Event"), _ ("_Wager"),
                       apply_wager, subject);
  chb_form_add (form, &stake, chb_field_initial (&stake));
  add_backers (chb_form_add_picker (form, _ ("Staked by")), chb_campaign_of (event));
  backed = chb_form_add_picker (form, _ ("To win"));
  layer = chb_form_add_picker (form, _ ("Taken by"));
  chb_picker_add (layer, CHB_ACCOUNT_BOOKMAKER,
                  chb_shown_name_of (chb_campaign_of (event), CHB_ACCOUNT_BOOKMAKER));
  chb_picker_add_people (layer, chb_campaign_of (event), NULL);
  chb_form_add (form, &odds, chb_field_initial (&odds));
  chb_form_add_widget (form, progress = chb_simulation_progress_new ());
  chb_simulation_progress_set (CHB_SIMULATION_PROGRESS (progress), bout ? own : chb_shared_forecast (event));
  add_runners (backed, event, bout, chb_simulation_progress_get_result (CHB_SIMULATION_PROGRESS (progress)));
  if (!bout)
    chb_picker_set_value (backed, ((const ChbEntrant *) record)->person);

  g_object_set_data (G_OBJECT (form), "subject", subject);
  g_object_set_data (G_OBJECT (form), "progress", progress);
  g_signal_connect_swapped (backed, "picked", G_CALLBACK (show_offer), form);
  g_signal_connect_swapped (progress, "done", G_CALLBACK (show_offer), form);
  show_offer (form);
  chb_form_present (form);
}

static void
call_off (GtkWidget *window, gpointer record)
{
  g_autoptr (GError) error = NULL;

  chb_wager_call_off (record, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, _ ("The stakes have been returned"));
}

const ChbAct chb_wager_acts[] = {
  { "wager", CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_ENTRANT), wager },
  { "call-off-wager", CHB_KINDS (CHB_KIND_WAGER), call_off },
  { 0 },
};
