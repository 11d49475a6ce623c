#pragma once

#include "app/widgets/chb-ui.h"
#include "model/records/chb-bout.h"
#include "rules/contest/chb-line.h"

/* Asks what one line of a bout's transcript should be instead. */
void chb_ask_for_ruling (gpointer widget, ChbBout *bout, guint index, const ChbLine *line);
