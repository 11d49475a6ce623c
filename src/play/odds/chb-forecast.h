/* The rest of an event, played many times over from its present draw and wounds. Before the draw, each run
 * makes its own. Wounds and battered shields go with a man from round to round, and one who is unfit gives a
 * walkover. Broken lances and shields, and lamed horses, are taken to be replaced. */
#pragma once

#include "model/records/chb-bout.h"
#include "play/odds/chb-simulation.h"
#include "rules/contest/chb-chance.h"

/* Says why not, if there is nothing to foretell. */
gboolean chb_forecast_is_possible (const ChbEvent *event, GError **error);
ChbSimulation *chb_forecast_new (const ChbEvent *event);
/* Of one bout that is ready, alone. It is quicker, and gives the two just the chances of reaching the next
 * round that the whole event's forecast would. */
ChbSimulation *chb_forecast_new_for_bout (const ChbBout *bout);

/* These read a forecast that is done. Someone who was not entered has no chance. */
int chb_forecast_rounds (const ChbSimulation *forecast);
ChbChance chb_forecast_reaching (const ChbSimulation *forecast, const ChbKnight *person, int round);
ChbChance chb_forecast_winning (const ChbSimulation *forecast, const ChbKnight *person);
/* From the forecast of that bout alone: that neither wins it. */
ChbChance chb_forecast_drawing (const ChbSimulation *forecast, const ChbBout *bout);
/* Of ChbKnight: the @event's entrants who have no place yet, the favourite first. With no @forecast, as they
 * entered. */
GPtrArray *chb_forecast_list_entrants (const ChbSimulation *forecast, const ChbEvent *event);

/* A bout between two that is ready, or a challenge that waits only for its day. */
gboolean chb_bout_has_odds (const ChbBout *bout);
