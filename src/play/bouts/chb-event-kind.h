/* The table of event kinds. Registration, the draw, the bout sheet, the reports and the command line know an
 * event only through its entry here. */
#pragma once

#include "base/chb-rng.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-transfer.h"
#include "play/bouts/chb-event-format.h"
#include "play/chb-viewer.h"
#include "rules/contest/chb-contest.h"

/* A figure that a contestant's card shows, with how it comes about. */
typedef struct
{
  const char *label;
  int value;
  char *sum;
  int weapon; /* optional: a figure of chb-weapon-figure.h, whose skill is a better label */
} ChbCardStat;

/* What a contest is held under. All zeros is a calm day, with events on foot unarmoured. */
typedef struct
{
  int windforce;
  gboolean armoured;
  const ChbEvent *event; /* NULL in a simulation */
} ChbConditions;

typedef struct _ChbBattleSystem ChbBattleSystem;
typedef struct _ChbPicture ChbPicture;
typedef struct _ChbCry ChbCry;
typedef struct _ChbForecaster ChbForecaster;

typedef struct
{
  const char *key; /* also its row in the "events" table, which has its name, date, fee and prize */
  const char *champion;
  ChbSkill skill; /* the main one, which entering it may improve */
  const ChbRules *rules;
  const ChbEventFormat *format;
  const ChbEventFormat *all_play_all; /* optional: what a small field may have in place of a knock-out */
  const ChbPicture *picture;          /* optional */
  const ChbCry *cries;                /* optional: the herald's words for its notes */
  const ChbForecaster *forecaster;    /* only for a format of its own */
  /* Optional: a first bout between two teams, before those that the rules above are for. */
  struct
  {
    const ChbRules *rules;
    ChbContest *(*muster) (const ChbEvent *event);
    const ChbTerm *score_terms;
    const ChbPicture *picture;
    /* Optional, within an open change: before its outcome is entered by hand, and when someone leaves while
     * it is under way. */
    void (*call_the_roll) (const ChbBout *bout);
    gboolean (*send_off) (const ChbEntrant *entrant, GError **error);
  } teams;
  /* A battle away from any tournament has this, and only its bout between teams. */
  const ChbBattleSystem *system;
  /* A duel or a pas d'armes has a bit for each ChbDuelForm that it is for, and may count broken lances. */
  guint forms;
  int (*count_lances) (const ChbBout *bout, ChbSide side);
  guint endings;            /* a bit for each ChbEnding that the rules of a knock-out can give */
  gboolean is_main;         /* player characters are entered unasked, and it opens the results */
  gboolean awards_a_brooch; /* rather than coin */

  /* Who may enter: a bit for each ChbRefusal that holds against him. */
  guint (*inspect) (const ChbKnight *person);
  /* The refusals that are looked at again before each bout. */
  guint rechecked;
  /* An automatic contestant borrows for what he cannot buy, and rides a final unless grievously wounded. */
  gboolean presses_on;
  /* Whether an automatic contestant wants to enter. */
  gboolean (*appeals_to) (const ChbEvent *event, const ChbKnight *person);
  const char *stays_out; /* optional: why one who passes inspection does not */

  /* Fills in his side of a contest, with whatever the marshals lend him. */
  void (*arm) (const ChbKnight *person, const ChbConditions *conditions, ChbContest *contest, ChbSide side);
  /* Appends ChbCardStat, the main EML first. */
  void (*list_stats) (const ChbContest *contest, ChbSide side, const ChbTables *tables, GArray *stats);
  /* Optional: a few words on how he stands, or NULL. */
  char *(*remark) (const ChbContest *contest, ChbSide side);
  /* Optional: what a finished contest did to gear. Wounds and deaths are read from the transcript. */
  void (*settle) (const ChbBout *bout, const ChbContest *before, const ChbContest *after);

  /* Events for one have either words for each score, or a unit such as "%d ft". */
  const ChbTerm *score_terms;
  const char *score_unit;
  gboolean score_is_secret; /* it is worked out from his skills, and 0 is no score at all */
  /* Optional: the words for a figure in a form of its own phrases, such as ":grade}"; NULL for any other. */
  char *(*describe_figure) (const char *form, int figure);

  /* What the odds give, if it has any: the mean of this measure of a finished contest, over the divisor. */
  struct
  {
    const char *key, *label;
    int (*measure) (const ChbContest *contest);
    int divisor;
  } odds;
} ChbEventKind;

/* events/chb-systems.c fills these: a tournament's events in the order of its programme, the battles, and the
 * duels and pas d'armes. Each ends with NULL. */
extern const ChbEventKind *const chb_event_kinds[];
extern const ChbEventKind *const chb_battle_kinds[];
extern const ChbEventKind *const chb_challenge_kinds[];

/* NULL for a key that is not in their list. */
const ChbEventKind *chb_battle_kind_find (const char *key);
const ChbEventKind *chb_event_kind_find (const char *key);
const ChbEventKind *chb_event_kind (const ChbEvent *event);
/* NULL if the tournament has none of that kind. */
ChbEvent *chb_event_find (const ChbTournament *tournament, const char *key);
/* NULL for what is held apart from any tourney. */
const ChbProgrammeRow *chb_event_row (const ChbEvent *event);
const char *chb_event_title (const ChbEvent *event);
/* The next to be played, or else the battle or the champion's last. NULL before the draw. */
ChbBout *chb_event_main_bout (const ChbEvent *event);
/* What its prize is to be worth; and what it is, which is NULL for coin. */
ChbMoney chb_event_prize_worth (const ChbEvent *event);
const ChbGear *chb_event_prize_gear (const ChbEvent *event);
/* The payment for its prize; NULL if there is none. */
ChbTransfer *chb_event_prize (const ChbEvent *event);
ChbConditions chb_event_conditions (const ChbEvent *event);
int chb_event_eml (const ChbEvent *event, const ChbKnight *person);

/* A contest between the two as they are today; either may be NULL. Free it with g_free(). */
ChbContest *chb_event_kind_set_up (const ChbEventKind *self, ChbConditions conditions, const ChbKnight *a,
                                   const ChbKnight *b);
/* Of ChbCardStat. */
GArray *chb_event_kind_list_stats (const ChbEventKind *self, const ChbContest *contest, ChbSide side,
                                   const ChbTables *tables);

gboolean chb_bout_is_between_teams (const ChbBout *bout);
/* Of a kind that has one; NULL before the teams are dealt. */
ChbBout *chb_event_team_bout (const ChbEvent *event);
/* What a side of a battle is called. */
const char *chb_event_team_name (const ChbEvent *event, ChbSide team);
const ChbRules *chb_bout_rules (const ChbBout *bout);
/* NULL if it has none. */
const ChbPicture *chb_bout_picture (const ChbBout *bout);
gboolean chb_viewer_sees_score (const ChbViewer *viewer, const ChbBout *bout);
/* Its contest, from today's figures. Free it with g_free(). */
ChbContest *chb_bout_set_up (const ChbBout *bout);
/* NULL if its score is a number. */
const ChbTerm *chb_bout_score_terms (const ChbBout *bout);

/* Of ChbLine. It is whole by the time that the bout is settled, and empty for one played elsewhere. */
GArray *chb_bout_lines (const ChbBout *bout);
ChbDate chb_event_date (const ChbEvent *event);

/* The stream from which all of an event's dice branch. */
ChbRng chb_event_stream (const ChbEvent *event, const char *purpose);

/* From 0 to 2. */
int chb_windforce_of_day (const ChbCampaign *campaign, ChbDate date);
