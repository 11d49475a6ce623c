#include "model/records/chb-deed.h"

#include "model/records/chb-entry.h"
#include "model/store/chb-change.h"

static const ChbTerm kinds[] = {
  { "held", NULL },        { "title", NULL },        { "death", NULL },     { "arrival", NULL },
  { "retirement", NULL },  { "return", NULL },       { "infection", NULL }, { "harm", NULL },
  { "mending", NULL },     { "improvement", NULL },  { "new-owner", NULL }, { "amendment", NULL },
  { "refusal", NULL },     { "month", NULL },        { "award", NULL },     { "recurring", NULL },
  { "invitation", NULL },  { "demand", NULL },       { "challenge", NULL }, { "offer", NULL },
  { "estate", NULL },      { "succession", NULL },   { "reversion", NULL }, { "headship", NULL },
  { "extinction", NULL },  { "write-off", NULL },    { "knighting", NULL }, { "household", NULL },
  { "grant", NULL },       { "declined", NULL },     { "ageing", NULL },    { "deathbed", NULL },
  { "birth-date", NULL },  { "appointment", NULL },  { "new-terms", NULL }, { "haggling", NULL },
  { "forgiveness", NULL }, { "service", NULL },      { "arrears", NULL },   { "foreclosure", NULL },
  { "surety", NULL },      { "denunciation", NULL }, { "relenting", NULL }, { NULL, NULL },
};

static void
index_open (ChbRecord *record, int sign)
{
  if (sign > 0)
    chb_record_set_open (record, ((const ChbDeed *) record)->waits);
}

static const ChbField fields[] = {
  { CHB_FIELD (ChbDeed, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbDeed, what, "what", ENUM, NULL), .terms = kinds, .required = TRUE },
  { CHB_FIELD (ChbDeed, subject, "of", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbDeed, cause, "cause", ID, NULL),
    .refers = CHB_KINDS (CHB_KIND_BOUT, CHB_KIND_DEED, CHB_KIND_INJURY, CHB_KIND_OCCASION, CHB_KIND_DEBT,
                         CHB_KIND_RANSOM, CHB_KIND_HORSE) },
  { CHB_FIELD (ChbDeed, from, "from", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbDeed, to, "to", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbDeed, fief, "fief", ID, NULL), .refers = CHB_KINDS (CHB_KIND_FIEF) },
  { CHB_FIELD (ChbDeed, house, "house", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HOUSE) },
  { CHB_FIELD (ChbDeed, amount, "amount", MONEY, NULL) },
  { CHB_FIELD (ChbDeed, waits, "waits", BOOL, NULL) },
  { CHB_FIELD (ChbDeed, figure, "figure", INT, NULL), .max = CHB_MAX_PEOPLE },
  { CHB_FIELD (ChbDeed, value, "value", INT, NULL), .max = CHB_MAX_PEOPLE },
  { CHB_FIELD (ChbDeed, renown, "renown", INT, NULL), .min = -9999, .max = 9999 },
  { CHB_FIELD (ChbDeed, reason, "reason", LINE, NULL) },
  { CHB_FIELD (ChbDeed, skill, "skill", KEY, NULL) },
  { CHB_FIELD (ChbDeed, refusals, "refusals", FLAGS, NULL), .terms = chb_refusals },
  { 0 },
};

CHB_DEFINE_RECORD (ChbDeed, chb_deed, .element = "deed", .section = "chronicle", .index = index_open)

ChbDeed *
chb_deed_add (ChbCampaign *campaign, ChbDeedKind what, gconstpointer subject, gconstpointer cause)
{
  ChbDeed *self = CHB_ADD (ChbDeed, campaign, NULL);

  CHB_SET (self, date, campaign->today);
  CHB_SET (self, what, what);
  CHB_SET (self, subject, chb_id (subject));
  CHB_SET (self, cause, chb_id (cause));
  if (what == CHB_DEED_DEATH && chb_kind (subject) == CHB_KIND_KNIGHT)
    CHB_SET (self, waits, TRUE);
  return self;
}

void
chb_deed_set_figures (ChbDeed *self, int figure, int value)
{
  CHB_SET (self, figure, figure);
  CHB_SET (self, value, value);
}

ChbDeed *
chb_deed_propose (ChbDeedKind what, gconstpointer subject, gconstpointer from)
{
  ChbDeed *self = chb_deed_add (chb_campaign_of (subject), what, subject, NULL);

  CHB_SET (self, from, chb_id (from));
  CHB_SET (self, waits, TRUE);
  return self;
}

ChbDeed *
chb_deed_fulfil (const ChbDeed *proposal)
{
  ChbDeed *self = CHB_ADD (ChbDeed, chb_campaign_of (proposal), NULL);

  for (const ChbField *field = fields; field->name; field++)
    chb_set_field (self, field, chb_field_get (field, proposal));
  CHB_SET (self, date, chb_campaign_of (self)->today);
  CHB_SET (self, waits, FALSE);
  return self;
}

gboolean
chb_deed_has_happened (const ChbDeed *self)
{
  return !self->waits || self->what == CHB_DEED_DEATH;
}

gboolean
chb_deed_is_death_in_bed (const ChbDeed *self)
{
  return self->what == CHB_DEED_DEATH && self->figure == CHB_DIED_IN_BED;
}

gboolean
chb_deed_is_of_a_debt (const ChbDeed *self)
{
  return self->what >= CHB_DEED_NEW_TERMS && self->what <= CHB_DEED_RELENTING;
}

gboolean
chb_deed_is_of_a_default (const ChbDeed *self)
{
  return self->what >= CHB_DEED_FORECLOSURE && self->what <= CHB_DEED_DENUNCIATION;
}

ChbDeed *
chb_deed_latest (gconstpointer subject, ChbDeedKind what)
{
  CHB_FOREACH_NEWEST_OF (ChbDeed, deed, subject)
    if (deed->what == what && deed->subject == chb_id (subject))
      return deed;
  return NULL;
}
