/* Narrows a ledger to the player characters, or to one person. "changed" follows a choice. */
#pragma once

#include "app/widgets/chb-page.h"
#include "model/records/chb-knight.h"

#define CHB_TYPE_PERSON_FILTER (chb_person_filter_get_type ())
G_DECLARE_FINAL_TYPE (ChbPersonFilter, chb_person_filter, CHB, PERSON_FILTER, AdwBin)

ChbPersonFilter *chb_person_filter_new (const char *name);

/* Offers those, living or dead, to whom a record of @kind refers, or to whose horse. A ransom is a debt too.
 */
void chb_person_filter_update (ChbPersonFilter *self, const ChbCampaign *campaign, ChbKind kind);
void chb_person_filter_reset (ChbPersonFilter *self);

/* @person may be NULL. */
gboolean chb_person_filter_passes (const ChbPersonFilter *self, const ChbKnight *person);
