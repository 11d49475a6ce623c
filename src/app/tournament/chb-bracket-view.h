/* A draw that scrolls, and that draws only what is in sight. The arrow keys walk through it.
 *
 * "picked" (guint bout) follows a click or a key. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/chb-bracket.h"

#define CHB_TYPE_BRACKET_VIEW (chb_bracket_view_get_type ())
G_DECLARE_FINAL_TYPE (ChbBracketView, chb_bracket_view, CHB, BRACKET_VIEW, GtkWidget)

/* @selected may be NULL. It scrolls to a bout that is newly selected. */
void chb_bracket_view_show (ChbBracketView *self, const ChbBracket *bracket, int first_round,
                            const ChbBout *selected);
