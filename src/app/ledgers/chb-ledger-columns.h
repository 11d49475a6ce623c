/* The ledgers' tables. Their cells take the campaign as their data. */
#pragma once

#include "app/tables/chb-record-view.h"

extern const ChbViewColumn chb_purse_columns[];
extern const ChbViewColumn chb_journal_columns[];
extern const ChbViewColumn chb_debt_columns[];
extern const ChbViewColumn chb_wager_columns[];
