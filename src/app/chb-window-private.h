#pragma once

#include "app/chb-window.h"
#include "app/screen/chb-screen.h"
#include "app/search/chb-trail.h"
#include "app/widgets/chb-toast-bar.h"
#include "model/records/chb-night.h"

struct _ChbWindow
{
  AdwApplicationWindow parent_instance;

  /* Template */
  AdwWindowTitle *title;
  ChbToastBar *toast;
  GtkStack *screens, *pages;
  GtkListBox *rail, *recent;
  GMenu *recent_menu;
  GtkWidget *recent_group, *start_tools, *end_tools, *undo_button, *redo_button;
  GtkLabel *date;
  GtkBox *screen_slot;

  GtkMenuButton *screen_button; /* the thumbnail, once the players' screen has been opened */

  /* Owned */
  ChbOpenCampaign *open_campaign;
  ChbScreen *screen; /* NULL while the players have none */
  ChbTrail *trail;
  gboolean is_travelling; /* the rail is following a link, Back or Forward */
  gboolean close_after_save;
  ChbMark announced;    /* the deaths up to here */
  ChbDate hidden_since; /* the day on which Hide Secrets was turned on; 0 while it is off */
};

/* Takes the open campaign. Returns the window that shows it. */
ChbWindow *chb_window_adopt (ChbWindow *self, ChbOpenCampaign *open_campaign);
ChbCampaign *chb_window_campaign (ChbWindow *self);
/* What a campaign is called until it has a file. */
const char *chb_unsaved_name (gboolean is_sample);
char *chb_window_dup_campaign_name (ChbWindow *self);
void chb_window_update (ChbWindow *self);
void chb_window_turn_to (ChbWindow *self, const char *page);
void chb_window_show_record (GtkWidget *window, gpointer record);

ChbPlaceSeen chb_window_get_place (ChbWindow *self);
/* Without adding to the trail. */
void chb_window_return_to (ChbWindow *self, ChbPlaceSeen place);
void chb_window_forget_places (ChbWindow *self);
void chb_window_add_place_actions (ChbWindow *self);
void chb_window_enable_place_actions (ChbWindow *self);

void chb_window_enable (ChbWindow *self, const char *action, gboolean enabled);
void chb_window_add_actions (ChbWindow *self);
void chb_window_add_acts (ChbWindow *self);
void chb_window_enable_actions (ChbWindow *self);

void chb_window_add_screen_actions (ChbWindow *self);
void chb_window_enable_screen_actions (ChbWindow *self);
void chb_window_close_screen (ChbWindow *self);

void chb_window_restore_state (ChbWindow *self);
void chb_window_store_state (ChbWindow *self);
void chb_window_restore_screen_state (ChbScreen *screen);
void chb_window_store_screen_state (ChbScreen *screen);

void chb_window_open_sample (ChbWindow *self);
void chb_window_ask_for_new (ChbWindow *self);
void chb_window_ask_to_open (ChbWindow *self);
void chb_window_save (ChbWindow *self);
void chb_window_save_as (ChbWindow *self);
void chb_window_ask_before_closing (ChbWindow *self);
void chb_window_follow_recent (ChbWindow *self);
void chb_window_remember_file (ChbWindow *self);
/* With a Cancel or Close response, which is the default until another is made so. */
AdwMessageDialog *chb_window_message (ChbWindow *self, const char *heading, const char *body,
                                      const char *dismissal);
