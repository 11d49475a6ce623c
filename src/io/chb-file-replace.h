/* Writing a file so that its name holds the whole old contents or the whole new ones, whenever the program is
 * killed. Errors begin with the file's name. */
#pragma once

#include "io/chb-files.h"

/* Atomic and durable. It writes through a symbolic link and refuses a read-only file. The owner, group, mode,
 * extended attributes and hard links stay. */
gboolean chb_file_replace (const char *path, GBytes *contents, GError **error);
gboolean chb_file_replace_with (const char *path, ChbContents contents, GError **error);
/* The same for a file that is not there yet, which is to be as private as @model. */
gboolean chb_file_create_like (const char *path, const char *model, ChbContents contents, GError **error);
/* Clears up after a replacement of @path that was killed; the next replacement does so too. Fails if the
 * file's other hard links are still behind it. */
gboolean chb_file_finish_replacing (const char *path, GError **error);
