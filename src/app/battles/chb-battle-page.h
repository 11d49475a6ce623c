/* Battles and chases beyond the lists: one foray's picture, forces and knights, beside its bout sheet. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_FIELD_PAGE (chb_field_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbFieldPage, chb_field_page, CHB, FIELD_PAGE, ChbPage)
