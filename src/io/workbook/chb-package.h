/* A zip archive of XML parts, which both formats are. A part is unpacked and parsed as a stream. It may have
 * no DOCTYPE, and so no entities, and nothing outside the archive is read. */
#pragma once

#include <glib.h>

typedef struct _ChbPackage ChbPackage;

/* Names have no prefix or namespace. Both return FALSE with the error set, and @end may be NULL. */
typedef struct
{
  gboolean (*start) (gpointer data, const char *element, GError **error);
  gboolean (*end) (gpointer data, const char *element, GError **error);
} ChbPartReader;

/* @bytes must outlive it. */
ChbPackage *chb_package_open (GBytes *bytes, GError **error);
void chb_package_free (ChbPackage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbPackage, chb_package_free)

/* A part's name is absolute, as "/xl/workbook.xml", and in any case. */
gboolean chb_package_has (const ChbPackage *self, const char *part);
gboolean chb_package_read (ChbPackage *self, const char *part, const ChbPartReader *reader, gpointer data,
                           GError **error);

/* For a reader's start function. The value lasts until the next is asked for, and is "" if there is none. */
const char *chb_package_attribute (ChbPackage *self, const char *name);
/* One that is no number gives -1, and one that is too great gives G_MAXINT. */
int chb_package_count (ChbPackage *self, const char *name, int otherwise);
/* Passes over all that the element holds, and its end. */
void chb_package_skip (ChbPackage *self);

/* Text is appended to @text from now on, or dropped if that is NULL. It stops at CHB_LONGEST_CELL. */
void chb_package_collect (ChbPackage *self, GString *text);

/* In bytes. It is well over what any column takes, so a cell that is cut is still refused. */
#define CHB_LONGEST_CELL ((gsize) 4 << 20)
