#include "model/records/chb-note.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_repeats[] = {
  { "never", N_ ("Once") },        { "day", N_ ("Every day") },   { "tenday", N_ ("Every tenday") },
  { "month", N_ ("Every month") }, { "year", N_ ("Every year") }, { NULL, NULL },
};

static const ChbField fields[] = {
  { CHB_FIELD (ChbNote, plain_line, "text", LINE, NULL) },
  { CHB_FIELD (ChbNote, date, "date", DATE, N_ ("Date")), .required = TRUE },
  { CHB_FIELD (ChbNote, is_public, "public", BOOL, N_ ("The players may read it")) },
  { CHB_FIELD (ChbNote, reminds, "reminds", BOOL, N_ ("Stop time to remind me")) },
  { CHB_FIELD (ChbNote, repeats, "repeats", ENUM, N_ ("Repeat")), .terms = chb_repeats },
  { CHB_FIELD (ChbNote, bout, "bout", ID, NULL), .refers = CHB_KINDS (CHB_KIND_BOUT) },
  { CHB_FIELD (ChbNote, sums_up, "sums-up", ID, NULL), .refers = CHB_KINDS (CHB_KIND_NIGHT) },
  { CHB_FIELD (ChbNote, mark.date, "written", DATE, NULL) },
  CHB_NUMBER (ChbNote, night, "night", NULL, 0, CHB_LAST_SERIAL),
  CHB_MARK_FIELDS (ChbNote),
  { CHB_FIELD (ChbNote, words, "words", TEXT, N_ ("Entry")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbNote, chb_note, .element = "note", .section = "notes")

ChbDate
chb_note_next_day (const ChbNote *self, ChbDate after)
{
  static const int periods[] = { 0, 1, CHB_DAYS_IN_TENDAY, CHB_DAYS_IN_MONTH, CHB_DAYS_IN_YEAR };
  int period = self->reminds ? periods[self->repeats] : 0;
  ChbDate next;

  if (self->date > after)
    return self->date;
  if (period == 0)
    return 0;
  next = after + period - (after - self->date) % period;
  return next <= CHB_LAST_DATE ? next : 0;
}
