/* The Exchequer's account of each tournament. */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbExchequerLedger, chb_exchequer_ledger, CHB, EXCHEQUER_LEDGER, ChbPage)
