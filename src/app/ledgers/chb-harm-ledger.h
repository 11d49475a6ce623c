/* The lasting harm that people and horses bear. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_HARM_LEDGER (chb_harm_ledger_get_type ())
G_DECLARE_FINAL_TYPE (ChbHarmLedger, chb_harm_ledger, CHB, HARM_LEDGER, ChbPage)
