#include "model/records/chb-occasion.h"

const ChbTerm chb_businesses[] = {
  { "invitations", NULL }, { "registration", NULL }, { "ceremony", NULL },
  { "event", NULL },       { "close", NULL },        { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_TOURNAMENT),
  { CHB_FIELD (ChbOccasion, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbOccasion, business, "business", ENUM, NULL), .terms = chb_businesses, .required = TRUE },
  { CHB_FIELD (ChbOccasion, event, "event", ID, NULL), .refers = CHB_KINDS (CHB_KIND_EVENT) },
  { CHB_FIELD (ChbOccasion, done, "done", BOOL, NULL) },
  { CHB_FIELD (ChbOccasion, dropped, "dropped", BOOL, NULL) },
  { CHB_FIELD (ChbOccasion, fixed, "fixed", BOOL, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbOccasion, chb_occasion, .element = "occasion")

ChbEvent *
chb_occasion_event (const ChbOccasion *self)
{
  return CHB_FIND (ChbEvent, chb_campaign_of (self), self->event);
}

gboolean
chb_occasion_is_done (const ChbOccasion *self)
{
  return self->dropped || (self->event ? chb_occasion_event (self)->stage == CHB_STAGE_FINISHED : self->done);
}
