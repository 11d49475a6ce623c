/* Reading .xlsx and .ods files. A cell is the text that it shows: see chb-shown-number.h. */
#pragma once

#include "io/workbook/chb-sheets.h"

/* Whether it begins as a workbook of any age does, whatever the file is called. */
gboolean chb_is_workbook (GBytes *bytes);
ChbWorkbook *chb_workbook_read (GBytes *bytes, GError **error);
