/* The sheet of a house or of a fief. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_REALM_SHEET (chb_realm_sheet_get_type ())
G_DECLARE_FINAL_TYPE (ChbRealmSheet, chb_realm_sheet, CHB, REALM_SHEET, ChbPage)

/* @record may be NULL. */
void chb_realm_sheet_set_record (ChbRealmSheet *self, gconstpointer record);
