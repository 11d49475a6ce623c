/* Time passing at the table: it sums up what happened, asks for the players' rolls, and goes on to where it
 * was bound. */
#pragma once

#include "app/widgets/chb-page.h"
#include "model/records/chb-night.h"
#include "model/records/chb-tournament.h"

#define CHB_TYPE_PASSAGE (chb_passage_get_type ())
G_DECLARE_FINAL_TYPE (ChbPassage, chb_passage, CHB, PASSAGE, AdwBin)

/* Advances to @target, as far as it can. */
void chb_pass_time (gpointer widget, ChbCampaign *campaign, ChbDate target);

/* For an act that began at @start and was bound for @target, but was stopped by @halt. */
void chb_passage_report (gpointer widget, ChbCampaign *campaign, ChbMark start, ChbDate target,
                         const ChbRecord *halt);

/* Lists what a tournament has left open, and asks for the improvement rolls. */
void chb_passage_after_close (gpointer widget, const ChbTournament *tournament);
