#include "play/realm/chb-lieges.h"

#include "play/realm/chb-realm.h"

/* Shares are kept in parts of a knight, so that a small field is divided fairly too. */
#define PARTS 100

struct _ChbLieges
{
  GPtrArray *lords;
  int *wanted;
};

static int
weight_of (const ChbKnight *lord)
{
  return chb_tables_of (lord)->realm.following[chb_fief_of (lord)->rank];
}

ChbLieges *
chb_lieges_new (const ChbCampaign *campaign, int knights)
{
  ChbLieges *self = g_new (ChbLieges, 1);
  gint64 total = 0;

  self->lords = chb_realm_lords (campaign);
  self->wanted = g_new (int, self->lords->len);
  for (guint i = 0; i < self->lords->len; i++)
    total += weight_of (self->lords->pdata[i]);
  for (guint i = 0; i < self->lords->len; i++)
    self->wanted[i] = (int) ((gint64) knights * PARTS * weight_of (self->lords->pdata[i]) / MAX (1, total));
  return self;
}

void
chb_lieges_free (ChbLieges *self)
{
  g_ptr_array_unref (self->lords);
  g_free (self->wanted);
  g_free (self);
}

static guint
roll_lord (const ChbLieges *self, ChbRng *rng)
{
  int total = 0, roll;
  guint i;

  for (i = 0; i < self->lords->len; i++)
    total += MAX (0, self->wanted[i]);
  roll = chb_rng_die (rng, total);
  for (i = 0; total > 0 && roll > self->wanted[i]; i++)
    roll -= MAX (0, self->wanted[i]);
  return i;
}

ChbKnight *
chb_lieges_deal (ChbLieges *self, ChbRng *rng, const ChbKnight *wished)
{
  guint i;

  if (self->lords->len == 0)
    return NULL;
  if (!g_ptr_array_find (self->lords, wished, &i) || self->wanted[i] <= 0)
    i = roll_lord (self, rng);
  self->wanted[i] -= PARTS;
  return self->lords->pdata[i];
}

void
chb_lieges_count (ChbLieges *self, const ChbKnight *lord)
{
  guint i;

  if (g_ptr_array_find (self->lords, lord, &i))
    self->wanted[i] -= PARTS;
}
