/* Who may use a file, and what else is noted on it: its owner, group, mode, ACL and extended attributes. */
#pragma once

#include <glib.h>

/* Gives the new file @fd those of @model, and returns whether it could give them all. If it cannot give the
 * group, the group that @fd has instead gets no more than everyone does. */
gboolean chb_file_copy_access (const char *model, int fd);
