/* Reading and writing files without ever leaving half of one. Errors begin with the file's name. */
#pragma once

#include <gio/gio.h>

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
/* The same, for a file that is over @limit bytes. */
gboolean chb_file_refuse_size (const char *path, gsize limit, GError **error);

/* @limit is in bytes. */
GInputStream *chb_file_open (const char *path, gsize limit, GError **error);
/* A NUL follows the data. */
GBytes *chb_file_read (const char *path, gsize limit, GError **error);
/* Atomic and durable. It writes through a symbolic link, keeps the mode, and refuses a read-only file. */
gboolean chb_file_replace (const char *path, GBytes *contents, GError **error);
