#include "io/workbook/chb-workbook.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "io/workbook/chb-formats.h"

#define ZIP_SIGNATURE "PK\3\4"
/* Office's older container holds an .xls file, or else an encrypted .xlsx file in a stream of this name. */
#define OLE_SIGNATURE "\xD0\xCF\x11\xE0"
#define ENCRYPTED_STREAM "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"

static gboolean
begins_with (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature)
         && memcmp (g_bytes_get_data (bytes, NULL), signature, strlen (signature)) == 0;
}

static gboolean
refuse_ole (GBytes *bytes, GError **error)
{
  if (memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), ENCRYPTED_STREAM,
              sizeof ENCRYPTED_STREAM))
    return chb_workbook_refuse_password (error);
  return chb_invalid (
      error,
      _ ("This is an old .xls workbook, or an encrypted one. Use Save As and choose .xlsx, .ods or CSV, without a password."));
}

static gboolean
read_sheets (ChbWorkbook *self, GBytes *bytes, GError **error)
{
  g_autoptr (ChbPackage) package = NULL;

  if (begins_with (bytes, OLE_SIGNATURE))
    return refuse_ole (bytes, error);
  package = chb_package_open (bytes, error);
  if (!package || !chb_xlsx_read (package, self, error)
      || (self->sheets->len == 0 && !chb_ods_read (package, self, error)))
    return FALSE;
  return self->sheets->len > 0
         || chb_invalid (
             error,
             _ ("This is an archive or a document, but no .xlsx or .ods workbook. Use Save As and choose one of those, or CSV. A Foundry module must be unpacked first."));
}

gboolean
chb_is_workbook (GBytes *bytes)
{
  return begins_with (bytes, ZIP_SIGNATURE) || begins_with (bytes, OLE_SIGNATURE);
}

ChbWorkbook *
chb_workbook_read (GBytes *bytes, GError **error)
{
  g_autoptr (ChbWorkbook) self = chb_workbook_new ();

  return read_sheets (self, bytes, error) ? g_steal_pointer (&self) : NULL;
}
