/* Drives the real window as a GM would: by the words on its controls, and with keys from the X server.
 * Whatever is looked for is waited for, and the test fails if it does not come. */
#pragma once

#include "app/chb-window.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-event.h"

/* The smallest screen that the program is made for. */
#define CHB_DRIVE_WIDTH 1024
#define CHB_DRIVE_HEIGHT 700

/* Starts the application, and runs the tests. */
int chb_drive_run (void);

ChbWindow *chb_drive_new_window (void);
ChbWindow *chb_drive_open (const char *path);
/* Discards whatever is unsaved. */
void chb_drive_close (ChbWindow *window);
ChbCampaign *chb_drive_campaign (ChbWindow *window);

void chb_drive_settle (void);
/* Settles, and makes it safe to close at once a window that has had a popover. */
void chb_drive_run_out_tooltip_timer (void);
void chb_drive_wait (gboolean (*holds) (gconstpointer data), gconstpointer data, const char *what);
/* Until the topmost window has been laid out and drawn anew. */
void chb_drive_wait_for_frame (void);
void chb_drive_wait_until_saved (ChbWindow *window);
void chb_drive_wait_for_file (const char *path);

/* A dialog if there is one, and otherwise the newest window but the players' screen. */
GtkWidget *chb_drive_topmost (void);

/* These look in the topmost window only. */
gboolean chb_drive_shows (const char *text);
/* Without first letting the window do what it has pending. */
gboolean chb_drive_shows_already (const char *text);
/* In tooltips and entries too. */
gboolean chb_drive_betrays (const char *word);
/* A label or a text view that holds @text. */
GtkWidget *chb_drive_see (const char *text);
/* The first widget of the type with that name. */
GtkWidget *chb_drive_find (const char *type);
/* The first mapped widget that @matches, or NULL. It does not wait. */
GtkWidget *chb_drive_first (gboolean (*matches) (GtkWidget *widget, const char *unused));
/* The button, row, menu item or check box with just that label, or the button with that tooltip. */
void chb_drive_press (const char *label);
/* The editor of the field or the rule with that name, as if typed into and left. */
void chb_drive_fill (const char *name, const char *text);
/* In the picker that now shows @shown. */
void chb_drive_pick (const char *shown, const char *search);
/* In the drop-down that offers it. */
void chb_drive_choose (const char *option);
void chb_drive_act (ChbWindow *window, const char *act, gconstpointer record);

/* Key names separated by spaces, such as "ctrl+s" or "3 7 Return". */
void chb_drive_keys (const char *keys);
void chb_drive_type (const char *text);
/* With the X server's pointer, at a point in @widget. */
void chb_drive_click (GtkWidget *widget, double x, double y);
/* 8 is Back and 9 is Forward. */
void chb_drive_click_side_button (int button);
/* Waits for the question, and answers it with digits and Enter. */
void chb_drive_answer (const char *question, const char *digits);
/* Sets a player to be asked every question, one at a time. */
void chb_drive_roll_everything (ChbWindow *window, const char *name);
/* Enter alone, until the bout has ended. */
void chb_drive_finish_bout (const ChbBout *bout);
/* In the file chooser that is opening. */
void chb_drive_choose_file (const char *path);
/* Paths or URIs, as the window's drop target is told of them. */
void chb_drive_drop (ChbWindow *window, const char *const *paths);

/* Saves a numbered screenshot, if CHB_SCREENSHOTS names a folder. */
void chb_drive_shoot (const char *name);

/* A path in the scratch home. */
char *chb_drive_path (const char *name);
/* A campaign with the roster's people and so many generated knights. Returns its path. */
char *chb_drive_make_campaign (const char *name, const char *roster, int knights);

ChbKnight *chb_drive_person (ChbWindow *window, const char *name);
ChbBout *chb_drive_latest_bout (ChbWindow *window, const char *name);
/* The campaign must have just one. */
ChbEvent *chb_drive_battle (ChbWindow *window);
