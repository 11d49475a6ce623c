/* Chances as bars, each with a whisker for its margin of error and its figure in words. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "rules/contest/chb-chance.h"

void chb_chart_clear (GtkGrid *chart);
void chb_chart_add (GtkGrid *chart, const char *label, ChbChance chance, gboolean is_strong);
