/* What the store needs of the record types, which model/records gives it. */
#pragma once

#include "model/store/chb-record.h"

/* Every kind but the campaign, in the order of a file's sections. Ends with 0. */
extern const ChbKind chb_kinds[];

/* G_TYPE_INVALID and NULL for a letter that is no kind. */
GType chb_kind_get_type (ChbKind kind);
const ChbRecordInfo *chb_kind_info (ChbKind kind);
/* Whether a record of @kind may be the child of one of @parent. */
gboolean chb_kind_nests_in (ChbKind kind, ChbKind parent);

/* Within an open change, before a kept field changes. */
void chb_keep_former_value (gconstpointer record, const ChbField *field);
