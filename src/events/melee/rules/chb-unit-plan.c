#include "events/melee/rules/chb-unit-plan.h"

typedef struct
{
  GPtrArray *men; /* those without a unit, following by following */
  int n_units;
  int sizes[CHB_MOST_MELEE_UNITS];
} Plan;

/* A following, or a part of one, in the plan's men. */
typedef struct
{
  int first, size;
} Company;

static int
compare_men (gconstpointer first, gconstpointer second)
{
  const ChbPlannedMan *a = *(ChbPlannedMan *const *) first, *b = *(ChbPlannedMan *const *) second;

  if (a->following != b->following)
    return b->following - a->following;
  return a->banner != b->banner ? a->banner - b->banner : b->heavy - a->heavy;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return ((const Company *) b)->size - ((const Company *) a)->size;
}

static ChbPlannedMan *
man_at (const Plan *plan, int index)
{
  return plan->men->pdata[index];
}

static int
smallest_unit (const Plan *plan)
{
  int smallest = 0;

  for (int unit = 1; unit < plan->n_units; unit++)
    if (plan->sizes[unit] < plan->sizes[smallest])
      smallest = unit;
  return smallest;
}

/* Returns how many men have a following. */
static int
divide_followings (const Plan *plan, int unit_size, GArray *companies)
{
  int first = 0;

  while (first < (int) plan->men->len && man_at (plan, first)->following != 0)
    {
      int size = 1, parts;

      while (first + size < (int) plan->men->len
             && man_at (plan, first + size)->following == man_at (plan, first)->following)
        size++;
      parts = MAX (1, (size + unit_size / 2) / unit_size);
      for (int part = 0; part < parts; part++)
        {
          Company company = { first, size / parts + (part < size % parts ? 1 : 0) };

          g_array_append_val (companies, company);
          first += company.size;
        }
    }
  return first;
}

static void
place_company (Plan *plan, Company company)
{
  int unit = smallest_unit (plan);

  for (int i = 0; i < company.size; i++)
    man_at (plan, company.first + i)->unit = unit + 1;
  plan->sizes[unit] += company.size;
}

static void
make_even (Plan *plan, int first)
{
  int wanted[CHB_MOST_MELEE_UNITS] = { 0 };

  for (int i = first; i < (int) plan->men->len; i++)
    {
      int unit = smallest_unit (plan);

      wanted[unit]++;
      plan->sizes[unit]++;
    }
  for (int unit = 0; unit < plan->n_units; unit++)
    while (wanted[unit]-- > 0)
      man_at (plan, first++)->unit = unit + 1;
}

void
chb_plan_units (ChbPlannedMan *men, int count, const ChbTables *tables)
{
  const struct ChbMeleeFigures *figures = &tables->melee;
  g_autoptr (GPtrArray) unplaced = g_ptr_array_new ();
  g_autoptr (GArray) companies = g_array_new (FALSE, FALSE, sizeof (Company));
  Plan plan = { unplaced,
                CLAMP ((count + figures->unit_size / 2) / figures->unit_size, 2, figures->most_units) };
  int followers;

  for (int i = 0; i < count; i++)
    if (men[i].unit > 0)
      plan.sizes[men[i].unit - 1]++;
    else
      g_ptr_array_add (unplaced, &men[i]);
  g_ptr_array_sort (unplaced, compare_men);
  followers = divide_followings (&plan, MAX (1, count / plan.n_units), companies);
  g_array_sort (companies, compare_sizes);
  for (guint i = 0; i < companies->len; i++)
    place_company (&plan, g_array_index (companies, Company, i));
  make_even (&plan, followers);
}
