/* The question that a bout is waiting on, and the place to answer it. It emits "answered" when it has. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/bouts/chb-live-bout.h"

#define CHB_TYPE_ANSWER_BOX (chb_answer_box_get_type ())
G_DECLARE_FINAL_TYPE (ChbAnswerBox, chb_answer_box, CHB, ANSWER_BOX, GtkBox)

/* @live must be waiting. */
void chb_answer_box_ask (ChbAnswerBox *self, const ChbLiveBout *live);
/* Forgets what has been typed and picked. */
void chb_answer_box_clear (ChbAnswerBox *self);
