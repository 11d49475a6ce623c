/* The value that a field of its parent had when a tournament closed, and has lost since. The store makes one
 * the first time after each close that a kept field changes, which is how a closed year prints as it stood.
 * In these functions a NULL @closed means now. */

#pragma once

#include "model/records/chb-tournament.h"

CHB_DECLARE_RECORD (ChbFormer, chb_former, FORMER)

struct _ChbFormer
{
  ChbRecord record;
  int closing; /* the last closed tournament's, when it changed */
  const char *field;
  const char *value; /* as a file would hold it */
};

/* Within an open change, unless there is one for that field and tournament already. */
void chb_former_add (gconstpointer record, const ChbField *field, ChbValue value,
                     const ChbTournament *closed);
/* NULL if a file has spoilt it. A text lasts as long as the record. */
const ChbField *chb_former_read (const ChbFormer *self, ChbValue *value, GError **error);

ChbValue chb_value_as_of (gconstpointer record, const ChbField *field, const ChbTournament *closed);
#define CHB_AS_OF(record, member, closed)                                                                    \
  chb_value_as_of ((record), chb_record_field ((record), &(record)->member), (closed))
/* A copy of the record with the kept fields that it had then. It is only for reading, until the campaign
 * changes. Free it with g_free(). */
gpointer chb_record_as_of (gconstpointer record, const ChbTournament *closed);
