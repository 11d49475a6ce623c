#include "play/realm/chb-family.h"

#include <stdlib.h>

#include "play/people/chb-generator.h"

#define YEARS(count) ((count) *CHB_DAYS_IN_YEAR)
#define WIDEST_BROOD YEARS (16)
#define OLDEST_WITH_A_PARENT YEARS (52)

static int
compare_ages (const void *a, const void *b)
{
  return ((const ChbKinsman *) b)->days_old - ((const ChbKinsman *) a)->days_old;
}

static ChbKinsman
roll_knight (const ChbCampaign *campaign, ChbRng *rng)
{
  int days_old = chb_roll_days_old (campaign, rng, CHB_RANK_LANDLESS);

  return (ChbKinsman){ days_old, chb_roll_sex (campaign, rng), CHB_NO_PARENT, TRUE };
}

/* No two children of one parent are born within a year. */
static gboolean
adopt (ChbFamily *self, int parent, int child)
{
  if (!chb_is_a_generation (self->members[parent].days_old - self->members[child].days_old))
    return FALSE;
  for (int i = 0; i < self->count; i++)
    if (self->members[i].parent == parent
        && ABS (self->members[i].days_old - self->members[child].days_old) < YEARS (1))
      return FALSE;
  self->members[child].parent = parent;
  return TRUE;
}

/* Each is the child of one of those who are old enough, if any is. */
static void
find_parents (ChbFamily *self, ChbRng *rng, gboolean head_first)
{
  for (int child = 1; child < self->count; child++)
    {
      int first = head_first ? 0 : chb_rng_die (rng, child) - 1;

      for (int i = 0; i < child && !adopt (self, (first + i) % child, child); i++)
        continue;
    }
}

static void
add_elder (ChbFamily *self, ChbRng *rng)
{
  ChbFamily larger = { .count = self->count + 1 };
  int eldest = self->members[0].days_old, children = 0;

  larger.members[0].days_old = eldest + YEARS (CHB_SHORTEST_GENERATION + 1) + chb_rng_die (rng, YEARS (7));
  larger.members[0].sex = chb_rng_die (rng, 4) == 1 ? CHB_SEX_FEMALE : CHB_SEX_MALE;
  larger.members[0].parent = CHB_NO_PARENT;
  for (int i = 0; i < self->count; i++)
    {
      larger.members[i + 1] = self->members[i];
      larger.members[i + 1].parent += self->members[i].parent == CHB_NO_PARENT ? 0 : 1;
    }
  for (int i = 1; i < larger.count; i++)
    if (larger.members[i].parent == CHB_NO_PARENT && eldest - larger.members[i].days_old <= WIDEST_BROOD)
      children += adopt (&larger, 0, i) ? 1 : 0;
  if (children > 1 && eldest < OLDEST_WITH_A_PARENT)
    *self = larger;
}

ChbFamily
chb_family_roll (const ChbCampaign *campaign, ChbRng *rng, int knights)
{
  ChbFamily self = { .count = knights };

  for (int i = 0; i < knights; i++)
    self.members[i] = roll_knight (campaign, rng);
  qsort (self.members, (gsize) knights, sizeof (ChbKinsman), compare_ages);
  find_parents (&self, rng, FALSE);
  if (chb_rng_die (rng, 4) > 1)
    add_elder (&self, rng);
  return self;
}

ChbFamily
chb_family_roll_for_lord (const ChbCampaign *campaign, ChbRng *rng, int days_old, int knights)
{
  ChbFamily self = { { { days_old, CHB_SEX_MALE, CHB_NO_PARENT, TRUE } }, knights + 1 };

  for (int i = 1; i <= knights; i++)
    {
      int tries = chb_rng_die (rng, 4) > 1 ? 8 : 1;

      do
        self.members[i] = roll_knight (campaign, rng);
      while (--tries > 0 && !chb_is_a_generation (days_old - self.members[i].days_old));
    }
  qsort (self.members + 1, (gsize) knights, sizeof (ChbKinsman), compare_ages);
  find_parents (&self, rng, TRUE);
  return self;
}

gboolean
chb_is_a_generation (int days_between)
{
  return days_between >= YEARS (CHB_SHORTEST_GENERATION) && days_between <= YEARS (CHB_LONGEST_GENERATION);
}
