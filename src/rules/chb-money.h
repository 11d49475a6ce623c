#pragma once

#include <glib.h>

/* Whole farthings. */
typedef gint64 ChbMoney;

#define CHB_PENNY ((ChbMoney) 4)
#define CHB_SHILLING (12 * CHB_PENNY)
#define CHB_POUND (240 * CHB_PENNY)
/* The most in one amount. The largest journal that a file can hold then still sums within 64 bits. */
#define CHB_MONEY_MAX (100000000 * CHB_POUND)

/* "£48 19s 3¼d" */
char *chb_money_describe (ChbMoney amount);
/* "12.25", in any locale */
char *chb_money_to_pence (ChbMoney amount);
/* Reads both forms above, and "600", "2,400d" or "12,25". Negative amounts are refused. */
gboolean chb_money_parse (const char *text, ChbMoney *amount, GError **error);
