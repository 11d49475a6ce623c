/* What the program can be told to do from the search. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  char *title;
  char *action; /* with its target, as g_action_parse_detailed_name() reads it */
} ChbWindowCommand;

/* Of ChbWindowCommand: those that @window can carry out now. */
GArray *chb_commands_list (GtkWindow *window);
/* "Ctrl+S", or "" if it has no shortcut. */
char *chb_command_describe_keys (const ChbWindowCommand *self, GtkWindow *window);
