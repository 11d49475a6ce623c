/* Reading and writing files without ever leaving half of one. Errors begin with the file's name. */
#pragma once

#include "io/chb-xml.h"

/* Tells one state of a file from another. All zeros for a file that is not there. */
typedef struct
{
  guint64 inode, size;
  gint64 modified; /* nanoseconds */
} ChbStamp;

ChbStamp chb_file_stamp (const char *path);
gboolean chb_stamps_equal (ChbStamp a, ChbStamp b);
/* Absolute, with symbolic links followed. For a file that is not there, those of its folder are. */
char *chb_file_resolve (const char *path);
/* Sets the error for an errno and returns FALSE. */
gboolean chb_file_fail (const char *path, int code, GError **error);

/* @limit is in bytes. A NUL follows the data. */
GBytes *chb_file_read (const char *path, gsize limit, GError **error);
/* Atomic and durable. It writes through a symbolic link, keeps the mode, and refuses a read-only file. */
gboolean chb_file_replace (const char *path, GBytes *contents, GError **error);

/* @stamp may be NULL. */
ChbCampaign *chb_campaign_load (const char *path, ChbReadDepth depth, ChbStamp *stamp, GError **error);
/* Keeps the old file as a backup. Fails with CHB_ERROR_CHANGED_OUTSIDE if a file is there that does not match
 * @stamp, which it updates. */
gboolean chb_campaign_save (const char *path, GBytes *xml, ChbStamp *stamp, GError **error);
