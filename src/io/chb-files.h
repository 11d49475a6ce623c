/* Finding and reading files, and telling whether one has changed. Errors begin with the file's name. */
#pragma once

#include <gio/gio.h>

#define CHB_DIGEST G_CHECKSUM_MD5
/* As a limit: whatever fits in memory. */
#define CHB_ANY_SIZE G_MAXSIZE
#define CHB_CHUNK_SIZE 65536

/* Tells one state of a file from another. All zeros for a file that is not there. */
typedef struct
{
  guint64 inode, size;
  gint64 modified; /* nanoseconds */
  char digest[33]; /* of the contents, in hexadecimal; empty if they have not been read */
} ChbStamp;

/* What a new file is to hold. */
typedef struct
{
  gboolean (*write) (gconstpointer source, int fd); /* returns FALSE with errno set */
  gconstpointer source;
} ChbContents;

ChbContents chb_contents_of_bytes (GBytes *bytes);
ChbContents chb_contents_of_file (const char *path);

/* Without its digest. */
ChbStamp chb_file_stamp (const char *path);
/* With it, if the file can be read. */
ChbStamp chb_file_stamp_contents (const char *path);
void chb_stamp_set_digest (ChbStamp *self, GBytes *contents);
/* Whether the file is untouched, or still has the stamp's bytes. FAT and folders that are synchronized give
 * an unchanged file a new inode or a new time. */
gboolean chb_file_matches (const char *path, const ChbStamp *stamp);
/* Whether both can be read, and have the same bytes. */
gboolean chb_files_are_equal (const char *path, const char *other);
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
/* Returns FALSE with errno set. */
gboolean chb_write_all (int fd, const char *data, gsize length);
void chb_folder_sync (const char *folder);
