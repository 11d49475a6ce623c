/* What a person spends his months on. The choice stands until it is changed. Days are counted while he is
 * able, and each full month has its effect and leaves a CHB_DEED_MONTH, whose figure is the ChbPastime.
 * Practice itself is in chb-skill-rolls.h. */
#pragma once

#include "model/records/chb-deed.h"
#include "model/records/chb-knight.h"

/* Why a day does not count. */
typedef enum
{
  CHB_HINDRANCE_NONE,
  CHB_HINDRANCE_OUT_OF_PLAY,
  CHB_HINDRANCE_UNFIT,
  CHB_HINDRANCE_TOURNAMENT,
  CHB_HINDRANCE_NO_LORD,
  CHB_HINDRANCE_NO_COIN
} ChbHindrance;

/* One change, which begins the count anew unless the choice is the same. Only practice reads @skill, and
 * @is_asked, which says whether a player makes each month's roll himself. */
gboolean chb_pastime_choose (ChbKnight *person, ChbPastime pastime, const char *skill, gboolean is_asked,
                             GError **error);

ChbHindrance chb_pastime_hindrance (const ChbKnight *person);
/* Whom he would serve: one to whom he owes days of service, a squire's knight, or else his liege. NULL if
 * there is nobody. */
ChbKnight *chb_pastime_lord (const ChbKnight *person);
/* Of those days, in his next month of service, which then brings no wage. */
int chb_pastime_days_to_work_off (const ChbKnight *person);
/* What he would try at a small tourney: the lance if he can joust, or else the best of his skills on foot. */
ChbSkill chb_pastime_tourney_skill (const ChbKnight *person);

/* Within an open change. */
void chb_pastimes_pass_day (ChbCampaign *campaign);

/* Of ChbDeed, the oldest first: the months of one year that he spent in the same way without a break, among
 * the deeds whose serials are above @after and up to @last. NULL unless @month is the latest of them. */
GPtrArray *chb_months_ending_with (const ChbDeed *month, int after, int last);
