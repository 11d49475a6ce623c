/* The reports' builders, and what they share. */
#pragma once

#include "campaign/lists/chb-lists.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-note.h"
#include "report/documents/chb-reports.h"

ChbDocument *chb_report_results (const ChbReportRequest *request);
ChbDocument *chb_report_bracket (const ChbReportRequest *request);
ChbDocument *chb_report_entries (const ChbReportRequest *request);
ChbDocument *chb_report_ransoms (const ChbReportRequest *request);
ChbDocument *chb_report_debts (const ChbReportRequest *request);
ChbDocument *chb_report_bonds (const ChbReportRequest *request);
ChbDocument *chb_report_sheet (const ChbReportRequest *request);
ChbDocument *chb_report_character (const ChbReportRequest *request);
ChbDocument *chb_report_injuries (const ChbReportRequest *request);
ChbDocument *chb_report_purses (const ChbReportRequest *request);
ChbDocument *chb_report_exchequer (const ChbReportRequest *request);
ChbDocument *chb_report_odds (const ChbReportRequest *request);
ChbDocument *chb_report_champions (const ChbReportRequest *request);
ChbDocument *chb_report_battle (const ChbReportRequest *request);
ChbDocument *chb_report_challenges (const ChbReportRequest *request);
ChbDocument *chb_report_rules (const ChbReportRequest *request);
ChbDocument *chb_report_annals (const ChbReportRequest *request);
ChbDocument *chb_report_recap (const ChbReportRequest *request);
ChbDocument *chb_report_book (const ChbReportRequest *request);
ChbDocument *chb_report_bout_sheets (const ChbReportRequest *request);

/* A document for the request's viewer, with the tournament's name under @title. */
ChbDocument *chb_report_begin (const ChbReportRequest *request, const char *title);
/* The same, with the day on which it stands. */
ChbDocument *chb_report_begin_ledger (const ChbReportRequest *request, const char *title);
/* A ledger runs from the first day of the tournament's year to its close, or else to today, when the closed
 * tournament is NULL. Rows that were chosen stand as they do today. */
const ChbTournament *chb_report_closed (const ChbReportRequest *request);
ChbDate chb_report_first_day (const ChbReportRequest *request);
ChbDate chb_report_day (const ChbReportRequest *request);
ChbListContext chb_report_list_context (const ChbDocument *document, const ChbReportRequest *request);
/* Adds a copy of the wound as it stood, if it was taken within those days or was still open at their end. The
 * array frees its items. @closed is what chb_report_closed() gives. */
void chb_report_gather_wound (const ChbReportRequest *request, const ChbTournament *closed,
                              const ChbInjury *injury, GPtrArray *wounds);
const char *chb_report_tournament_name (ChbDocument *document, const ChbTournament *tournament);
ChbViewer chb_report_viewer (const ChbReportRequest *request);
gboolean chb_report_covers (const ChbReportRequest *request, const ChbEvent *event);
/* Whether the reader knew him for a player character when @record came about. @person may be NULL. */
gboolean chb_report_is_player (const ChbDocument *document, gconstpointer record, const ChbKnight *person);
/* The same of either party to a debt or a ransom. */
gboolean chb_report_binds_a_player (const ChbDocument *document, gconstpointer obligation);
/* The records of one kind among those that the request names, in the order of their ids. */
GPtrArray *chb_report_chosen (const ChbReportRequest *request, ChbKind kind);

/* Opens a new page with his name, standing, arms and portrait. */
void chb_write_personal_title (ChbDocument *document, const ChbKnight *person);

/* What befell in an event, as a herald would tell it. */
/* His age on @day, his place in the realm, his kin and his ties; nothing if he has none. */
void chb_write_connections (ChbDocument *document, const ChbKnight *person, ChbDate day);
void chb_write_account (ChbDocument *document, const ChbEvent *event);
/* Whether a battle or a challenge was asked for, or else was fought in the request's year. */
gboolean chb_report_wants_apart (const ChbReportRequest *request, const ChbEvent *battle);
/* What happened in a bout, a paragraph to each step. */
void chb_write_story (ChbDocument *document, const ChbBout *bout);
/* Every bout of an event that is no knock-out, round by round. */
void chb_write_meetings (ChbDocument *document, const ChbEvent *event);
/* A row for each event of each player character; with players_only, their bouts too. */
void chb_write_players_results (ChbDocument *document, const ChbReportRequest *request);
/* Every entrant, the best first. */
void chb_write_placings (ChbDocument *document, const ChbEvent *event);

/* The story of each game night, as far as it falls in @year. FALSE if there is none. */
gboolean chb_write_year (ChbDocument *document, const ChbCampaign *campaign, int year);
/* What the player characters owe and are owed today, if anything. */
void chb_write_promises (ChbDocument *document, const ChbCampaign *campaign);
/* After its date. */
void chb_write_journal_entry (ChbDocument *document, const ChbNote *entry);

/* With a column for the patients, if they are @named. */
void chb_write_wounds (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *wounds,
                       gboolean named);
/* The caller sees that the viewer may read these two. */
void chb_write_statement (ChbDocument *document, const ChbReportRequest *request, ChbId account);
void chb_write_debts (ChbDocument *document, const ChbReportRequest *request, const ChbKnight *person);

int chb_report_count_wins (const ChbEvent *event, const ChbKnight *person);
/* "£2", "a brooch worth £10"; "—" if none was paid. */
const char *chb_report_prize (ChbDocument *document, const ChbEvent *event);
