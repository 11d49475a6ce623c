#include <glib/gi18n-lib.h>

#include "model/store/chb-store-private.h"

struct _ChbPurse
{
  GObject parent_instance;

  ChbCampaign *campaign;
  ChbId account;
  ChbMoney paid_in, paid_out;
};

const ChbTerm chb_accounts[] = {
  { "exchequer", N_ ("The Exchequer") },   { "larani", N_ ("The Church of Larani") },
  { "peoni", N_ ("The Church of Peoni") }, { "bookmaker", N_ ("The bookmaker") },
  { "world", N_ ("The outside world") },   { NULL, NULL },
};

G_DEFINE_FINAL_TYPE (ChbPurse, chb_purse, G_TYPE_OBJECT)

static void
chb_purse_class_init (ChbPurseClass *klass)
{
}

static void
chb_purse_init (ChbPurse *self)
{
}

ChbPurse *
chb_purse_new (ChbCampaign *campaign, ChbId account)
{
  ChbPurse *self = g_object_new (CHB_TYPE_PURSE, NULL);

  self->campaign = campaign;
  self->account = account;
  return self;
}

void
chb_purse_post (ChbPurse *self, ChbMoney paid_in, ChbMoney paid_out)
{
  self->paid_in += paid_in;
  self->paid_out += paid_out;
}

ChbId
chb_purse_get_account (const ChbPurse *self)
{
  return self->account;
}

ChbMoney
chb_purse_get_balance (const ChbPurse *self)
{
  return self->paid_in - self->paid_out;
}

ChbMoney
chb_purse_get_paid_in (const ChbPurse *self)
{
  return self->paid_in;
}

ChbMoney
chb_purse_get_paid_out (const ChbPurse *self)
{
  return self->paid_out;
}

ChbMoney
chb_account_balance (const ChbCampaign *campaign, ChbId account)
{
  return chb_purse_get_balance (chb_campaign_purse (campaign, account));
}

gpointer
chb_purse_get_person (const ChbPurse *self)
{
  return chb_campaign_find (self->campaign, self->account);
}
