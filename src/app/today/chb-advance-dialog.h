/* Time passing at the table: it sums up what happened, asks for the players' rolls, and goes on to where it
 * was bound. */
#pragma once

#include "app/widgets/chb-page.h"
#include "model/records/chb-night.h"
#include "model/records/chb-tournament.h"

#define CHB_TYPE_ADVANCE_DIALOG (chb_advance_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ChbAdvanceDialog, chb_advance_dialog, CHB, ADVANCE_DIALOG, AdwBin)

/* Advances to @target, as far as it can. */
void chb_pass_time (gpointer widget, ChbCampaign *campaign, ChbDate target);

/* For an act that began at @start and was bound for @target, but was stopped by @halt. */
void chb_advance_dialog_report (gpointer widget, ChbCampaign *campaign, ChbMark start, ChbDate target,
                                const ChbRecord *halt);

/* Lists what a tournament has left open, and asks for the improvement rolls. */
void chb_advance_dialog_after_close (gpointer widget, const ChbTournament *tournament);

/* As secrets are shown again: lists those that have fallen due since they were hidden, if any have. */
void chb_advance_dialog_catch_up (gpointer widget, const ChbCampaign *campaign, ChbDate hidden_since);
