#include "app/odds/chb-shared-forecast.h"

typedef struct
{
  ChbId event;
  ChbSimulation *forecast;
} Shared;

/* Stakes move no odds, so the prices stand while the table lays its wagers. */
static void
forget_forecast (ChbCampaign *campaign, guint64 kinds, Shared *shared)
{
  if (kinds & ~(CHB_KIND_BIT (CHB_KIND_WAGER) | CHB_KIND_BIT (CHB_KIND_TRANSFER)))
    g_clear_pointer (&shared->forecast, chb_simulation_unref);
}

static void
free_shared (gpointer shared)
{
  g_clear_pointer (&((Shared *) shared)->forecast, chb_simulation_unref);
  g_free (shared);
}

ChbSimulation *
chb_shared_forecast (const ChbEvent *event)
{
  GObject *campaign = G_OBJECT (chb_campaign_of (event));
  Shared *shared = g_object_get_data (campaign, "forecast");

  if (!shared)
    {
      shared = g_new0 (Shared, 1);
      g_object_set_data_full (campaign, "forecast", shared, free_shared);
      g_signal_connect (campaign, "changed", G_CALLBACK (forget_forecast), shared);
    }
  if (shared->event != chb_id (event))
    g_clear_pointer (&shared->forecast, chb_simulation_unref);
  shared->event = chb_id (event);
  if (!shared->forecast && chb_forecast_is_possible (event, NULL))
    shared->forecast = chb_forecast_new (event);
  return shared->forecast;
}
