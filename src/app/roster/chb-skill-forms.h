/* The dialogs for skills and attributes: chb-skill-acts.c makes and changes them, and chb-roll-acts.c rolls
 * them. */
#pragma once

#include "app/widgets/chb-form.h"
#include "play/chb-skills.h"

/* Of ChbSkillInfo: his own, and then those that he would use at their opening level. */
GArray *chb_skill_choices (const ChbKnight *person);
/* Offers each of @skills, which it takes, with its level if it has one. An empty key may stand for none. */
ChbPicker *chb_form_add_skill_picker (ChbForm *form, const char *label, GArray *skills);
/* The key that is picked, and the way to pick one. */
const char *chb_skill_picker_get_key (ChbPicker *picker);
void chb_skill_picker_set_key (ChbPicker *picker, const char *key);

void chb_skill_test_present (gpointer parent, ChbKnight *person, const char *key);
