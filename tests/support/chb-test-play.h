/* Campaigns to play in, and the two knights for whom the rules give figures. */
#pragma once

#include "campaign/chb-calendar.h"
#include "events/joust/rules/chb-joust.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-transfer.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-table-play.h"
#include "play/chb-bracket.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-generator.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-registration.h"
#include "support/chb-test-common.h"

#define CHB_BOTH_SIDES (CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B))

ChbCampaign *chb_test_campaign (gint64 seed);
/* Plain knights called "Rider 1" and so on, entered for the Joust on its day. The draw is still to make. */
ChbCampaign *chb_test_entered (gint64 seed, int knights);
/* The same, and drawn. */
ChbCampaign *chb_test_drawn (gint64 seed, int knights);

/* A landless bachelor with 360d, and a wealthy baron with £20. */
ChbKnight *chb_test_plain (ChbCampaign *campaign, const char *name);
ChbKnight *chb_test_veteran (ChbCampaign *campaign, const char *name);

/* These concern the first year's Joust. */
ChbEvent *chb_test_event (const ChbCampaign *campaign);
ChbBout *chb_test_bout (const ChbCampaign *campaign, int round, int slot);
/* Runs it as far as it goes. Returns the bout that waits for the table, if any. */
ChbBout *chb_test_run (ChbCampaign *campaign);

ChbLine chb_test_question (ChbBout *bout);
/* Takes the program's answers until @code is asked; with CHB_END_OF_SCRIPT, until the contest is over. */
void chb_test_answer_until (ChbBout *bout, int code);
/* The same, and then answers that question with @text. */
void chb_test_give (ChbBout *bout, int code, const char *text);

void chb_test_edit (gpointer record, const char *field, const char *text);
void chb_test_wound (gpointer patient, ChbSeverity severity, int points);
gboolean chb_test_house_rule (ChbCampaign *campaign, const char *key, const char *text, GError **error);
/* House rules under which nobody retires, weakens or dies of age. */
void chb_test_stop_ageing (ChbCampaign *campaign);
/* He is half a year past that birthday. */
void chb_test_set_age (ChbKnight *person, int years);
const ChbGear *chb_test_gear (const char *key);

/* It passes the audit, and its balances sum to nothing. */
void chb_test_assert_sound (const ChbCampaign *campaign);

/* With an edge, in the left thigh, and treated by Peoni's church with that roll or result. */
ChbInjury *chb_test_cut (gpointer patient, ChbSeverity severity, int points, const char *treatment);

/* With the table present. Returns what time stopped for, if anything. */
gpointer chb_test_advance (ChbCampaign *campaign, int days);

/* The next roll that waits for the table. */
void chb_test_roll (ChbCampaign *campaign, const char *text);

/* Their lines, joined. It frees the news. */
char *chb_test_news (GArray *news);
