/* The names of files in messages, and text as the name of a file. */
#pragma once

#include <glib.h>

/* In UTF-8, and as chb_text_isolate() leaves it: the whole path, or its last part. */
char *chb_path_describe (const char *path);
char *chb_path_describe_last (const char *path);

/* Without direction controls, and with "-" for what a memory stick's file system does not take. */
char *chb_file_name_for (const char *text);
