/* The annals, to be read a year at a time or a house at a time. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_ANNALS_VIEW (chb_annals_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbAnnalsView, chb_annals_view, CHB, ANNALS_VIEW, ChbPage)
