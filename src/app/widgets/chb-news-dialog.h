/* A dialog of things to read. Following one of its rows closes it. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_NEWS (chb_news_get_type ())
G_DECLARE_FINAL_TYPE (ChbNews, chb_news, CHB, NEWS, AdwWindow)

ChbNews *chb_news_new (gpointer parent, const char *title, const char *subtitle);
void chb_news_set_title (ChbNews *self, const char *title, const char *subtitle);

/* A sentence above the lists; NULL for none. */
void chb_news_set_lead (ChbNews *self, const char *text);
GtkBox *chb_news_get_lists (ChbNews *self);

/* Below the part that scrolls. */
void chb_news_set_foot (ChbNews *self, GtkWidget *foot);

/* Makes the rows of any dialog lead to their records in its parent window, closing it. */
void chb_dialog_follow_rows (GtkWindow *dialog);
