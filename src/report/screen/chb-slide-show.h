/* Decides what the players' screen shows, and when. It knows no toolkit and reads no clock.
 *
 * Nothing is shown before the GM has had his chance to overrule it. After any change the screen stays as it
 * is until he goes on, or has let some seconds pass outside any dialog. Time alone never shows the end of a
 * bout at the table, or a death: those wait for his next step in play, which he would take anyway. */
#pragma once

#include "report/screen/chb-views.h"

typedef struct _ChbSlideShow ChbSlideShow;

/* What the GM is doing. */
typedef enum
{
  CHB_GM_IS_FREE,
  CHB_GM_DELIBERATES, /* in a dialog, where he may be making a ruling */
  CHB_GM_PASSES_TIME, /* the same, in the one that asks for the rolls that are owed */
} ChbGmState;

/* In seconds. */
#define CHB_USUAL_WAIT 4
#define CHB_ENDLESS_WAIT (-1)
#define CHB_SLIDE_SECONDS 12

/* The campaign must outlive it. Times are in seconds from any origin. */
ChbSlideShow *chb_slide_show_new (ChbCampaign *campaign, double now);
void chb_slide_show_free (ChbSlideShow *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbSlideShow, chb_slide_show_free)

/* Call it after each change that the GM has seen, and a few times a second. */
void chb_slide_show_advance (ChbSlideShow *self, double now, ChbGmState state);
ChbSlide *chb_slide_show_get_slide (const ChbSlideShow *self);
/* A forecast that it waits for, which the caller is to run; or NULL. */
ChbSimulation *chb_slide_show_get_work (const ChbSlideShow *self);

typedef enum
{
  CHB_HOLD_NONE,
  CHB_HOLD_BRIEFLY,
  CHB_HOLD_FOR_THE_GM,
} ChbHold;

ChbHold chb_slide_show_get_hold (const ChbSlideShow *self);

double chb_slide_show_get_wait (const ChbSlideShow *self);

/* These take effect at the next advance. */
void chb_slide_show_set_wait (ChbSlideShow *self, double seconds);
/* Shows what is held back. */
void chb_slide_show_release (ChbSlideShow *self);
/* A view of kind CHB_VIEW_PLAY follows play again. */
void chb_slide_show_pin (ChbSlideShow *self, ChbView view);
ChbView chb_slide_show_get_pin (const ChbSlideShow *self);
/* The view that the slide came from. */
ChbView chb_slide_show_get_view (const ChbSlideShow *self);
/* To another page of a pinned view, or else to another of the day's views. */
void chb_slide_show_turn (ChbSlideShow *self, int by);
/* It goes on behind the blank. */
void chb_slide_show_set_blank (ChbSlideShow *self, gboolean is_blank);
/* What the GM has chosen so far in the form of a bout, which moves the target of its roll. */
void chb_slide_show_set_wishes (ChbSlideShow *self, ChbId bout, const ChbLine *wishes, guint count);
