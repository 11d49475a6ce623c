/* The walkthrough's game nights, and the GM's habits that they share. Every change goes through the window;
 * the campaign is only read, to find what to press and to check what came of it. */
#pragma once

#include "../chb-driver.h"
#include "model/records/chb-entrant.h"

#define ALDO "Sir Aldo"
#define BREN "Sir Bren"
#define CERYS "Dame Cerys"
#define DUNN "Dunn"
#define DAGALD "Sir Dagald"
#define HEIR "Lord Hamel"
#define RIVAL "Sir Rhodri"
#define GREY_KNIGHT "The Grey Knight"

/* Ids, because the campaign is read anew after the crash. */
typedef struct
{
  ChbWindow *window;
  int year;
  ChbId broken_arm; /* the bout */
  ChbId horse;      /* Bren's, and then his captor's */
  ChbId brens_ransom;
  char *results; /* as printed at the close */
} ChbWalk;

void chb_walk_preparation (ChbWalk *self);
void chb_walk_registration (ChbWalk *self);
void chb_walk_joust (ChbWalk *self);
void chb_walk_games_and_melee (ChbWalk *self);
void chb_walk_ransoms (ChbWalk *self);
void chb_walk_aftermath (ChbWalk *self);

/* At the smallest size that the program is made for. */
void chb_walk_open_window (ChbWalk *self);

ChbCampaign *chb_walk_campaign (const ChbWalk *self);
ChbKnight *chb_walk_person (const ChbWalk *self, const char *name);
/* Of the Royal tournament of the walk's year. */
ChbEvent *chb_walk_event (const ChbWalk *self, const char *kind);
ChbBout *chb_walk_bout (const ChbWalk *self, const char *kind, const char *name);

void chb_walk_turn_to (const ChbWalk *self, const char *page);
/* Follows a link to the record. */
void chb_walk_show (const ChbWalk *self, gconstpointer record);
/* Its row in the table that is in view, which must list it. */
void chb_walk_select (gpointer record);
/* Presses the button that ends a dialog, and waits until the dialog has gone. */
void chb_walk_confirm (const char *label);
/* The digits and Enter, once the dice entry has the keyboard. */
void chb_walk_type (const char *text);

/* Takes what the program offers until @who is asked the question with that key. With no key, until nothing is
 * asked; with no @who, whoever is asked. */
void chb_walk_skip_to (ChbBout *bout, const ChbKnight *who, const char *key);
/* The same, and then types the answer. */
void chb_walk_roll (ChbBout *bout, const ChbKnight *who, const char *key, const char *text);
void chb_walk_enter_winner (const ChbWalk *self, ChbBout *bout, const ChbKnight *winner);
void chb_walk_enter_score (const ChbWalk *self, ChbBout *bout, int score);

/* Makes the rolls that the players owe, in the dialog of passing days. Wounds do well. */
void chb_walk_make_rolls (const ChbWalk *self);
/* The blue button, and whatever the days that pass ask of the players. */
void chb_walk_next (const ChbWalk *self);

/* Chooses the report on the Reports page. The second saves the one in view, and returns its HTML. */
void chb_walk_choose_report (const ChbWalk *self, const char *title);
char *chb_walk_print (void);
void chb_walk_save (const ChbWalk *self);

#define chb_assert_holds(text, part) g_assert_nonnull (strstr ((text), (part)))
#define chb_assert_lacks(text, part) g_assert_null (strstr ((text), (part)))
