#include "base/chb-rng.h"

ChbRng
chb_rng_new (gint64 seed, const char *purpose)
{
  return chb_rng_branch_named ((ChbRng){ (guint64) seed }, purpose);
}

ChbRng
chb_rng_branch (ChbRng parent, gint64 place)
{
  ChbRng mixed = { chb_rng_next (&parent) ^ (guint64) place };

  return (ChbRng){ chb_rng_next (&mixed) };
}

ChbRng
chb_rng_branch_named (ChbRng parent, const char *name)
{
  for (const char *p = name; *p; p++)
    parent = chb_rng_branch (parent, (guchar) *p);
  return parent;
}

void
chb_rng_shuffle (ChbRng *self, GPtrArray *items)
{
  for (int i = (int) items->len; i > 1; i--)
    {
      int j = chb_rng_die (self, i) - 1;
      gpointer last = items->pdata[i - 1];

      items->pdata[i - 1] = items->pdata[j];
      items->pdata[j] = last;
    }
}
