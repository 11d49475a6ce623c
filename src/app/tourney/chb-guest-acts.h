/* Inviting guests to a lesser tourney. */
#pragma once

#include "app/widgets/chb-form.h"
#include "model/records/chb-tournament.h"

/* A row that chooses everyone, a lord's following or a house. */
ChbPicker *chb_guest_circle_add (ChbForm *form, const ChbCampaign *campaign, const ChbGuestRule *rule);
/* The rule that the row's value stands for. */
ChbGuestRule chb_guest_circle_read (gint64 value);
