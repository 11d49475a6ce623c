/* How the store writes to a record. */

#pragma once

#include "model/store/chb-record.h"

/* Stores a copy of the value, and nothing more. */
void chb_record_store (ChbRecord *self, const ChbField *field, ChbValue value);
void chb_record_link (ChbRecord *self, ChbRecord *referrer);
void chb_record_unlink (ChbRecord *self, ChbRecord *referrer);
ChbValue chb_value_copy (const ChbField *field, ChbValue value);
void chb_value_clear (const ChbField *field, ChbValue *value);
