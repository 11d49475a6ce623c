/* Agreeing and settling ransoms. Each act is one change. */
#pragma once

#include "model/records/chb-ransom.h"
#include "play/chb-attendance.h"

/* Something of the captive's, and what the two agree that the lot is worth. */
typedef struct
{
  gpointer thing;
  int quantity;
  ChbMoney value;
} ChbGoods;

typedef struct
{
  ChbMoney coin;
  const ChbGoods *goods;
  guint n_goods;
  ChbDate due; /* for the rest; 0 leaves the date as it is */
} ChbSettlement;

/* By the GM's hand. NULL if it is refused. */
ChbRansom *chb_ransom_enter (ChbKnight *captive, ChbKnight *captor, ChbMoney amount, ChbDate due,
                             const char *note, GError **error);
gboolean chb_ransom_renegotiate (ChbRansom *ransom, ChbMoney amount, ChbDate due, const char *note,
                                 GError **error);
gboolean chb_ransom_pardon (ChbRansom *ransom, ChbMoney amount, GError **error);

/* What would be left to pay; less than nothing if the settlement is too much. */
ChbMoney chb_ransom_remainder (const ChbRansom *ransom, const ChbSettlement *settlement);
gboolean chb_ransom_settle (ChbRansom *ransom, const ChbSettlement *settlement, GError **error);

/* Swaps two lots of ChbRansoms whose captives are of equal worth, which voids them all. */
gboolean chb_ransoms_trade (const GPtrArray *given, const GPtrArray *received, GError **error);

/* Every captive pays as an automatic debtor does. Ransoms of the dead and the retired, strangers met in a
 * battle apart, are left to the GM, and so are those that involve a player character while the table is
 * present. Instalments and service keep to their days. Returns on how many anything was paid. */
int chb_ransoms_settle_automatically (ChbCampaign *campaign, ChbAttendance attendance);
