/* The data that is built into the programs. */
#pragma once

#include "rules/tables/chb-tables.h"

const ChbTables *chb_stock_tables (void);
