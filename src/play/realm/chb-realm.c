#include "play/realm/chb-realm.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "rules/heraldry/chb-arms.h"

/* A file may have been edited by hand, so no walk up a line of lieges goes further. */
#define LONGEST_LINE 16
/* Each mark of difference in each plain tincture. */
#define N_MARKS ((CHB_N_DIFFERENCES - 1) * CHB_TINCTURE_COUNTERCHANGED)

static ChbKnight *
find_person (gconstpointer record, ChbId id)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (record), id);
}

/* Those who name @record in the field at @offset. */
static GPtrArray *
list_referring (gconstpointer record, glong offset, gboolean with_the_dead)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbKnight, person, record)
    if (G_STRUCT_MEMBER (ChbId, person, offset) == chb_id (record)
        && (with_the_dead || person->state != CHB_STATE_DEAD))
      g_ptr_array_add (people, person);
  return people;
}

static GPtrArray *
list_by_seniority (gconstpointer record, glong offset)
{
  GPtrArray *people = list_referring (record, offset, TRUE);

  g_ptr_array_sort (people, chb_compare_seniority);
  return people;
}

gboolean
chb_realm_exists (const ChbCampaign *campaign)
{
  return CHB_FIRST (ChbHouse, campaign) || CHB_FIRST (ChbFief, campaign);
}

ChbFief *
chb_realm_crown (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbFief, fief, campaign)
    if (fief->rank == CHB_RANK_KING)
      return fief;
  return NULL;
}

ChbKnight *
chb_realm_king (const ChbCampaign *campaign)
{
  const ChbFief *crown = chb_realm_crown (campaign);

  return crown ? chb_fief_holder (crown) : NULL;
}

GPtrArray *
chb_realm_lords (const ChbCampaign *campaign)
{
  GPtrArray *lords = g_ptr_array_new ();

  CHB_FOREACH (ChbFief, fief, campaign)
    if (fief->rank <= CHB_RANK_BARON && chb_fief_holder (fief))
      g_ptr_array_add (lords, chb_fief_holder (fief));
  return lords;
}

ChbKnight *
chb_fief_holder (const ChbFief *fief)
{
  CHB_FOREACH_OF (ChbKnight, person, fief)
    if (person->state != CHB_STATE_DEAD)
      return person;
  return NULL;
}

const char *
chb_fief_seat (const ChbFief *fief)
{
  return *fief->seat ? fief->seat : fief->name;
}

ChbHouse *
chb_house_of (const ChbKnight *person)
{
  return CHB_FIND (ChbHouse, chb_campaign_of (person), person->house);
}

ChbFief *
chb_fief_of (const ChbKnight *person)
{
  return CHB_FIND (ChbFief, chb_campaign_of (person), person->fief);
}

ChbKnight *
chb_liege_of (const ChbKnight *person)
{
  return find_person (person, person->liege);
}

ChbKnight *
chb_parent_of (const ChbKnight *person)
{
  return find_person (person, person->child_of);
}

ChbKnight *
chb_master_of (const ChbKnight *squire)
{
  return find_person (squire, squire->master);
}

gboolean
chb_is_lord (const ChbKnight *person)
{
  return person->rank <= CHB_RANK_BARON;
}

ChbKnight *
chb_following_lord (const ChbKnight *person)
{
  ChbKnight *lord = NULL, *above = find_person (person, chb_id (person));

  for (int step = 0; above && step < LONGEST_LINE; step++, above = chb_liege_of (above))
    if (above->rank == CHB_RANK_KING)
      return lord ? lord : above;
    else if (chb_is_lord (above))
      lord = above;
  return lord && (lord->liege || lord->fief || lord != person) ? lord : NULL;
}

GPtrArray *
chb_vassals_of (const ChbKnight *lord)
{
  return list_referring (lord, offsetof (ChbKnight, liege), FALSE);
}

GPtrArray *
chb_squires_of (const ChbKnight *master)
{
  return list_referring (master, offsetof (ChbKnight, master), FALSE);
}

GPtrArray *
chb_house_members (const ChbHouse *house)
{
  return list_by_seniority (house, offsetof (ChbKnight, house));
}

GPtrArray *
chb_children_of (const ChbKnight *parent)
{
  return list_by_seniority (parent, offsetof (ChbKnight, child_of));
}

int
chb_compare_seniority (gconstpointer a, gconstpointer b)
{
  const ChbKnight *first = *(const ChbKnight *const *) a, *second = *(const ChbKnight *const *) b;

  if (first->born == second->born)
    return (int) CHB_ID_SERIAL (chb_id (first)) - (int) CHB_ID_SERIAL (chb_id (second));
  if (!first->born || !second->born)
    return first->born ? -1 : 1;
  return first->born - second->born;
}

static ChbId
grandparent_of (const ChbKnight *person)
{
  const ChbKnight *parent = chb_parent_of (person);

  return parent ? parent->child_of : 0;
}

static gboolean
are_one (ChbId a, ChbId b)
{
  return a != 0 && a == b;
}

ChbKinship
chb_kinship (const ChbKnight *person, const ChbKnight *other)
{
  const ChbId mine[] = { chb_id (person), person->child_of, grandparent_of (person) };
  const ChbId theirs[] = { chb_id (other), other->child_of, grandparent_of (other) };
  /* By the generations from each up to the forebear that they share. */
  static const ChbKinship kinships[3][3] = { { CHB_KIN_NONE, CHB_KIN_CHILD, CHB_KIN_GRANDCHILD },
                                             { CHB_KIN_PARENT, CHB_KIN_SIBLING, CHB_KIN_NEPHEW },
                                             { CHB_KIN_GRANDPARENT, CHB_KIN_UNCLE, CHB_KIN_COUSIN } };

  for (gsize i = 0; i < G_N_ELEMENTS (mine); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (theirs); j++)
      if (are_one (mine[i], theirs[j]))
        return kinships[i][j];
  return are_one (person->house, other->house) ? CHB_KIN_COUSIN : CHB_KIN_NONE;
}

const char *
chb_kinship_name (ChbKinship kinship, ChbSex sex)
{
  static const char *const names[] = {
    [CHB_KIN_PARENT] = N_ ("{Father|Mother}"),
    [CHB_KIN_CHILD] = N_ ("{Son|Daughter}"),
    [CHB_KIN_SIBLING] = N_ ("{Brother|Sister}"),
    [CHB_KIN_GRANDPARENT] = N_ ("{Grandfather|Grandmother}"),
    [CHB_KIN_GRANDCHILD] = N_ ("{Grandson|Granddaughter}"),
    [CHB_KIN_UNCLE] = N_ ("{Uncle|Aunt}"),
    [CHB_KIN_NEPHEW] = N_ ("{Nephew|Niece}"),
    [CHB_KIN_COUSIN] = N_ ("{Cousin|Cousin}"),
  };

  return kinship == CHB_KIN_NONE ? "" : chb_text_choose (_ (names[kinship]), sex == CHB_SEX_FEMALE);
}

static gboolean
is_borne_by_another (const ChbHouse *house, const ChbKnight *member, const char *arms)
{
  CHB_FOREACH_OF (ChbKnight, other, house)
    if (other != member && other->state != CHB_STATE_DEAD && g_str_equal (other->arms, arms))
      return TRUE;
  return FALSE;
}

/* The label is for the head's eldest child. The others go by the order in which they joined. */
static guint
first_mark_to_try (const ChbHouse *house, const ChbKnight *member)
{
  guint before = 0;
  gboolean is_eldest_child = are_one (member->child_of, house->head);

  CHB_FOREACH_OF (ChbKnight, other, house)
    if (other != member && other->state != CHB_STATE_DEAD && chb_id (other) != house->head)
      {
        before += chb_id (other) < chb_id (member) ? 1 : 0;
        if (other->child_of == house->head && chb_compare_seniority (&other, &member) < 0)
          is_eldest_child = FALSE;
      }
  return is_eldest_child ? 0 : MAX (1, before);
}

char *
chb_house_arms_for (const ChbHouse *house, const ChbKnight *member)
{
  guint first = first_mark_to_try (house, member);

  if (house->head == chb_id (member))
    return *house->arms ? g_strdup (house->arms) : NULL;
  for (guint i = 0;; i++)
    {
      g_autofree char *arms = chb_arms_add_difference (house->arms, (first + i) % N_MARKS);

      if (!arms || i == N_MARKS || !is_borne_by_another (house, member, arms))
        return g_steal_pointer (&arms);
    }
}
