/* An entry in the calendar, on a tournament's programme. */
#pragma once

#include "model/records/chb-event.h"

typedef enum
{
  CHB_BUSINESS_INVITATIONS,
  CHB_BUSINESS_REGISTRATION,
  CHB_BUSINESS_CEREMONY,
  CHB_BUSINESS_EVENT,
  CHB_BUSINESS_CLOSE
} ChbBusiness;

/* The keys are those of the programme table. */
extern const ChbTerm chb_businesses[];

CHB_DECLARE_RECORD (ChbOccasion, chb_occasion, OCCASION)

struct _ChbOccasion
{
  ChbRecord record;

  ChbDate date;
  ChbBusiness business;
  ChbId event;
  gboolean done; /* an event speaks for itself */
  gboolean dropped;
  gboolean fixed; /* the GM has given its date, which the rule tables no longer move */
};

/* NULL unless its business is an event. */
ChbEvent *chb_occasion_event (const ChbOccasion *self);
gboolean chb_occasion_is_done (const ChbOccasion *self);
