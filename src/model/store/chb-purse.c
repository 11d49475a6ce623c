#include <glib/gi18n-lib.h>

#include "model/records/chb-knight.h"
#include "model/records/chb-veil.h"
#include "model/store/chb-store-private.h"

struct _ChbPurse
{
  GObject parent_instance;

  ChbCampaign *campaign;
  ChbId account;
  ChbMoney paid_in, paid_out;
  gboolean unannounced;
};

enum
{
  PROP_BALANCE = 1
};

static GParamSpec *balance_property;

const ChbTerm chb_accounts[] = {
  { "exchequer", N_ ("The Exchequer") },   { "larani", N_ ("The Church of Larani") },
  { "peoni", N_ ("The Church of Peoni") }, { "bookmaker", N_ ("The bookmaker") },
  { "world", N_ ("The outside world") },   { NULL, NULL },
};

G_DEFINE_FINAL_TYPE (ChbPurse, chb_purse, G_TYPE_OBJECT)

static void
chb_purse_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int64 (value, chb_purse_get_balance (CHB_PURSE (object)));
}

static void
chb_purse_class_init (ChbPurseClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = chb_purse_get_property;
  balance_property = g_param_spec_int64 ("balance", NULL, NULL, G_MININT64, G_MAXINT64, 0,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_BALANCE, balance_property);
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
  if (!self->unannounced)
    g_ptr_array_add (self->campaign->store->touched, g_object_ref (self));
  self->unannounced = TRUE;
}

void
chb_purse_announce (ChbPurse *self)
{
  self->unannounced = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), balance_property);
}

ChbId
chb_purse_get_account (const ChbPurse *self)
{
  return self->account;
}

const char *
chb_purse_get_name (const ChbPurse *self)
{
  return chb_account_name (self->campaign, self->account);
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

const char *
chb_account_name (const ChbCampaign *campaign, ChbId account)
{
  const ChbKnight *knight = CHB_FIND (ChbKnight, campaign, account);

  if (CHB_ID_LETTER (account) == 0)
    return chb_terms_label (chb_accounts, (int) account - 1);
  return knight ? chb_shown_name (knight) : "";
}

char *
chb_account_to_string (ChbId account)
{
  return CHB_ID_LETTER (account) == 0 ? g_strdup (chb_accounts[account - 1].key) : chb_id_to_string (account);
}

gpointer
chb_purse_get_person (const ChbPurse *self)
{
  return chb_campaign_find (self->campaign, self->account);
}
