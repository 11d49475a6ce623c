/* Chooses one of a list that may be thousands long. GtkDropDown's search would not find "Sir Aldo d'Hârn" by
 * "harn". "picked" follows a choice. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_PICKER (chb_picker_get_type ())
G_DECLARE_FINAL_TYPE (ChbPicker, chb_picker, CHB, PICKER, AdwBin)

ChbPicker *chb_picker_new (const char *name);
/* The first is chosen until another is. */
void chb_picker_add (ChbPicker *self, gint64 value, const char *label);
void chb_picker_add_found_by (ChbPicker *self, gint64 value, const char *label, const char *search_text);
void chb_picker_clear (ChbPicker *self);
/* Everyone who is alive, by name, but for @except. */
void chb_picker_add_people (ChbPicker *self, const ChbCampaign *campaign, gconstpointer except);
/* Every purse, with the estates of the dead last. */
void chb_picker_add_accounts (ChbPicker *self, const ChbCampaign *campaign, ChbId chosen);

void chb_picker_set_value (ChbPicker *self, gint64 value);
gint64 chb_picker_get_value (ChbPicker *self);
