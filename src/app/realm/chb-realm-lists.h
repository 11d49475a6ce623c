/* The tables of houses and of fiefs. */
#pragma once

#include "app/tables/chb-record-view.h"

ChbRecordView *chb_house_view_new (const ChbCampaign *campaign);
ChbRecordView *chb_fief_view_new (const ChbCampaign *campaign);
