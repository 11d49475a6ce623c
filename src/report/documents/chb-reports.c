#include "report/documents/chb-reports.h"

#include <glib/gi18n-lib.h>

#include "play/bouts/chb-event-format.h"
#include "report/documents/chb-builders.h"

#define BY_EVENT (CHB_REPORT_TAKES_TOURNAMENT | CHB_REPORT_TAKES_EVENT)
#define LEDGER (CHB_REPORT_TAKES_TOURNAMENT | CHB_REPORT_TAKES_ROWS | CHB_REPORT_RUNS_ON)

const ChbReport chb_reports[] = {
  { "results", N_ ("Results"), chb_report_results, BY_EVENT | CHB_REPORT_TAKES_PLAYERS },
  { "bracket", N_ ("The Draw"), chb_report_bracket, BY_EVENT, chb_event_is_knockout },
  { "entries", N_ ("Programme and Arms"), chb_report_entries, BY_EVENT },
  { "odds", N_ ("Odds Board"), chb_report_odds, BY_EVENT | CHB_REPORT_TAKES_FORECAST },
  { "sheet", N_ ("A Player’s Page"), chb_report_sheet, CHB_REPORT_TAKES_TOURNAMENT | CHB_REPORT_RUNS_ON },
  { "character", N_ ("Character Sheet"), chb_report_character, CHB_REPORT_NEEDS_READER },
  { "ransoms", N_ ("Ransoms"), chb_report_ransoms, LEDGER | CHB_REPORT_TAKES_PLAYERS },
  { "debts", N_ ("Debts"), chb_report_debts, LEDGER | CHB_REPORT_TAKES_PLAYERS },
  { "bond", N_ ("Bonds"), chb_report_bonds, CHB_REPORT_NEEDS_READER },
  { "injuries", N_ ("Injuries"), chb_report_injuries, LEDGER | CHB_REPORT_TAKES_PLAYERS },
  { "purses", N_ ("Purses"), chb_report_purses, LEDGER | CHB_REPORT_TAKES_PLAYERS },
  { "exchequer", N_ ("The Exchequer"), chb_report_exchequer, CHB_REPORT_TAKES_TOURNAMENT },
  { "champions", N_ ("Roll of Champions"), chb_report_champions, CHB_REPORT_TAKES_TOURNAMENT },
  { "field", N_ ("In the Field"), chb_report_battle, LEDGER & ~CHB_REPORT_RUNS_ON },
  { "duels", N_ ("Duels and Challenges"), chb_report_challenges, LEDGER & ~CHB_REPORT_RUNS_ON },
  { "recap", N_ ("Since Last Time"), chb_report_recap, CHB_REPORT_TAKES_YEAR },
  { "book", N_ ("The Players’ Book"), chb_report_book, CHB_REPORT_IS_PUBLIC },
  { "annals", N_ ("The Annals"), chb_report_annals, CHB_REPORT_TAKES_ROWS },
  { "bout-sheets", N_ ("Blank Bout Sheets"), chb_report_bout_sheets, BY_EVENT },
  { "rules", N_ ("House Rules"), chb_report_rules },
  { 0 },
};

const ChbReport *
chb_report_find (const char *key)
{
  for (const ChbReport *report = chb_reports; report->key; report++)
    if (g_str_equal (report->key, key))
      return report;
  return NULL;
}

gboolean
chb_report_suits (const ChbReport *self, const ChbEvent *event)
{
  return (self->options & CHB_REPORT_TAKES_EVENT) && (!self->suits || self->suits (event));
}
