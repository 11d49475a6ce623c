/* The reader of each format. Both add the package's sheets to @workbook. */
#pragma once

#include "io/workbook/chb-package.h"
#include "io/workbook/chb-sheets.h"

/* These add no sheet if the package is some other kind of document. */
gboolean chb_xlsx_read (ChbPackage *package, ChbWorkbook *workbook, GError **error);
gboolean chb_ods_read (ChbPackage *package, ChbWorkbook *workbook, GError **error);
