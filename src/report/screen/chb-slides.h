/* The slides' builders. A @page counts from 0, and after the last comes the first. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"
#include "play/odds/chb-simulation.h"
#include "report/documents/chb-reports.h"
#include "report/screen/chb-slide.h"

/* The tournament to come, and the champions of the last. */
ChbSlide *chb_banner_slide (const ChbCampaign *campaign);
ChbSlide *chb_programme_slide (const ChbTournament *tournament, int page);
/* The draw of a knock-out, or else the teams, the scores or the entrants. */
ChbSlide *chb_standings_slide (const ChbEvent *event, int page);
/* @event is NULL if none has odds. The @forecast need not be done. */
ChbSlide *chb_odds_slide (const ChbEvent *event, const ChbSimulation *forecast);

/* As far as the first @n_lines of its transcript. It tells what is being asked only if that is all of them,
 * and the result only once that has been accepted. @wishes are as for chb_declaration_draft(). */
ChbSlide *chb_bout_slide (ChbBout *bout, guint n_lines, const GArray *wishes);
/* Of a record from chb_owed_rolls_next(). NULL if the roll is not the players' business. */
ChbSlide *chb_roll_slide (gconstpointer record);

/* Of an event that has one. */
ChbSlide *chb_champion_slide (const ChbEvent *event);
/* Of ChbDeed. */
ChbSlide *chb_deaths_slide (const GPtrArray *deeds);
ChbSlide *chb_person_slide (const ChbKnight *person);
/* The players' copy, whatever audience and reader the @request names. */
ChbSlide *chb_report_slide (const ChbReport *report, ChbReportRequest request, int page);
