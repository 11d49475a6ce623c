/* A dialog of things to read. Following one of its rows closes it. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_NEWS_DIALOG (chb_news_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ChbNewsDialog, chb_news_dialog, CHB, NEWS_DIALOG, AdwWindow)

ChbNewsDialog *chb_news_dialog_new (gpointer parent, const char *title, const char *subtitle);
void chb_news_dialog_set_title (ChbNewsDialog *self, const char *title, const char *subtitle);

/* A sentence above the lists; NULL for none. */
void chb_news_dialog_set_lead (ChbNewsDialog *self, const char *text);
GtkBox *chb_news_dialog_get_lists (ChbNewsDialog *self);

/* Below the part that scrolls. */
void chb_news_dialog_set_foot (ChbNewsDialog *self, GtkWidget *foot);

/* Makes the rows of any dialog lead to their records in its parent window, closing it. */
void chb_dialog_follow_rows (GtkWindow *dialog);
