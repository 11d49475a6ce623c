/* A part of the window that shows a campaign. It is refreshed once after any number of changes, before the
 * next frame, and not at all while it is hidden. It should hold ids rather than records, which undo can take
 * away. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_PAGE (chb_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (ChbPage, chb_page, CHB, PAGE, AdwBin)

struct _ChbPageClass
{
  AdwBinClass parent_class;

  /* Optional: called once, when it has its campaign. */
  void (*start) (ChbPage *self);
  void (*refresh) (ChbPage *self);
  /* Optional: turns to a record, if this is the page for it. */
  gboolean (*show) (ChbPage *self, gpointer record);
  /* Optional: the record that it shows now, if the GM can choose another there. */
  ChbId (*get_subject) (ChbPage *self);
};

#define CHB_TEMPLATE(name) "/org/chelebin/Chelebin/ui/" name ".ui"

gpointer chb_page_new (GType type, ChbCampaign *campaign);
ChbCampaign *chb_page_campaign (gpointer self);
void chb_page_invalidate (gpointer self);
gboolean chb_page_show (ChbPage *self, gpointer record);
/* What to turn it to again, to bring it back as it is now; 0 if there is nothing. */
ChbId chb_page_get_subject (ChbPage *self);
void chb_page_forget_subject (ChbPage *self);
