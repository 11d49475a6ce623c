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
/* Reads "£48 19s 3¼d", "12.25", "600", "2,400d" or "12,25". Negative amounts are refused. */
gboolean chb_money_parse (const char *text, ChbMoney *amount, GError **error);
/* The same, where thousands are usually grouped by @usual_mark, which above is a comma. The other mark groups
 * them too, unless the amount also makes sense with decimals: "2.400" is read, and "12.250" is refused. */
gboolean chb_money_parse_grouped (const char *text, char usual_mark, ChbMoney *amount, GError **error);
