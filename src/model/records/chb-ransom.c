#include "model/records/chb-ransom.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_ransom_states[] = {
  { "open", N_ ("Owing") },
  { "paid", N_ ("Paid") },
  { "traded", N_ ("Traded") },
  { "pardoned", N_ ("Pardoned") },
  { "ended", N_ ("Closed by a death") },
  { NULL, NULL },
};

static void
index_open (ChbRecord *record, int sign)
{
  const ChbRansom *self = (ChbRansom *) record;

  if (sign > 0)
    chb_record_set_open (record, chb_ransom_outstanding (self) > 0);
}

static const ChbField fields[] = {
  { CHB_FIELD (ChbRansom, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbRansom, captive, "captive", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbRansom, captor, "captor", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbRansom, cause, "cause", ID, NULL), .refers = CHB_KINDS (CHB_KIND_BOUT) },
  { CHB_FIELD (ChbRansom, amount, "amount", MONEY, NULL), .is_kept = TRUE, .required = TRUE },
  { CHB_FIELD (ChbRansom, paid, "paid", MONEY, NULL) },
  { CHB_FIELD (ChbRansom, pardoned, "pardoned", MONEY, NULL), .is_kept = TRUE },
  CHB_CREDIT_FIELDS (ChbRansom),
  { CHB_FIELD (ChbRansom, haggled, "haggled", BOOL, NULL) },
  { CHB_FIELD (ChbRansom, traded, "traded", BOOL, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbRansom, across, "across", BOOL, NULL) },
  { CHB_FIELD (ChbRansom, ended, "ended", BOOL, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbRansom, due, "due", DATE, N_ ("Due")), .is_kept = TRUE, .required = TRUE },
  { CHB_FIELD (ChbRansom, note, "note", LINE, N_ ("Note")), .is_kept = TRUE },
  { 0 },
};

CHB_DEFINE_RECORD (ChbRansom, chb_ransom, .element = "ransom", .index = index_open, .section = "ransoms")

ChbKnight *
chb_ransom_captive (const ChbRansom *self)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), self->captive);
}

ChbKnight *
chb_ransom_captor (const ChbRansom *self)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), self->captor);
}

static ChbMoney
given (const ChbRansom *self)
{
  return self->paid + self->credit.served;
}

static ChbMoney
unpaid (const ChbRansom *self)
{
  return self->amount + self->credit.accrued - given (self) - self->pardoned;
}

ChbMoney
chb_ransom_outstanding (const ChbRansom *self)
{
  return self->traded || self->ended ? 0 : unpaid (self);
}

ChbRansomState
chb_ransom_state (const ChbRansom *self)
{
  if (self->traded)
    return CHB_RANSOM_TRADED;
  if (self->ended)
    return CHB_RANSOM_ENDED;
  if (chb_ransom_outstanding (self) > 0)
    return CHB_RANSOM_OPEN;
  return self->pardoned > 0 && given (self) == 0 ? CHB_RANSOM_PARDONED : CHB_RANSOM_PAID;
}

gboolean
chb_ransom_is_due (const ChbRansom *self)
{
  return chb_ransom_outstanding (self) > 0 && self->due <= chb_campaign_of (self)->today;
}

gboolean
chb_ransom_involves_player (const ChbRansom *self)
{
  return chb_ransom_captive (self)->player || chb_ransom_captor (self)->player;
}

void
chb_ransom_totals_add (ChbRansomTotals *totals, const ChbRansom *ransom)
{
  totals->count++;
  totals->open += chb_ransom_state (ransom) == CHB_RANSOM_OPEN ? 1 : 0;
  totals->amount += ransom->amount + ransom->credit.accrued;
  totals->paid += given (ransom);
  totals->pardoned += ransom->pardoned;
  totals->traded += ransom->traded ? unpaid (ransom) : 0;
  totals->ended += chb_ransom_state (ransom) == CHB_RANSOM_ENDED ? unpaid (ransom) : 0;
  totals->outstanding += chb_ransom_outstanding (ransom);
}

gboolean
chb_ransom_can_be_traded (const ChbRansom *ransom)
{
  return chb_ransom_state (ransom) == CHB_RANSOM_OPEN && given (ransom) == 0;
}
