#include "model/records/chb-note.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  { CHB_FIELD (ChbNote, text, "text", LINE, N_ ("Note")), .required = TRUE },
  { CHB_FIELD (ChbNote, date, "date", DATE, N_ ("Date")), .required = TRUE },
  { CHB_FIELD (ChbNote, reminds, "reminds", BOOL, N_ ("Stop time to remind me")) },
  { CHB_FIELD (ChbNote, bout, "bout", ID, NULL), .refers = CHB_KINDS (CHB_KIND_BOUT) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbNote, chb_note, .element = "note", .section = "notes")
