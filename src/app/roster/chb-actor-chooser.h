/* Asks which actors of a pack to take, and then leads to the import preview. */
#pragma once

#include "app/widgets/chb-ui.h"

#define CHB_TYPE_ACTOR_CHOOSER (chb_actor_chooser_get_type ())
G_DECLARE_FINAL_TYPE (ChbActorChooser, chb_actor_chooser, CHB, ACTOR_CHOOSER, AdwWindow)

/* FALSE, having done nothing, if none of @paths is a pack. */
gboolean chb_actor_chooser_present (GtkWindow *window, ChbCampaign *campaign, GStrv paths);
