#pragma once

#include "model/records/chb-bout.h"

/* Prints what happened in it, step by step, without the rolls. */
void chb_print_story (const ChbBout *bout);
