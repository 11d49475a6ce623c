/* The Exchequer's account of each tournament. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_EXCHEQUER_LEDGER (chb_exchequer_ledger_get_type ())
G_DECLARE_FINAL_TYPE (ChbExchequerLedger, chb_exchequer_ledger, CHB, EXCHEQUER_LEDGER, ChbPage)
