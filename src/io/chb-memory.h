/* How much this process can hold: the computer's memory and swap, or its address space if that is limited. */
#pragma once

#include <glib.h>

/* In bytes. */
gsize chb_memory_size (void);
/* The same, less what it holds already. Other programs are not counted. */
gsize chb_memory_left (void);
