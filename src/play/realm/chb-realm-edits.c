/* The checked edits of chb-realm.h. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-heraldry.h"
#include "play/realm/chb-realm.h"

#define YOUNGEST_PARENT 14

/* Whether @sought is @start or anyone above him. A loop in a hand-edited file ends the search. */
static gboolean
leads_to (const ChbKnight *start, const ChbKnight *sought, ChbKnight *(*above) (const ChbKnight *) )
{
  guint steps = chb_campaign_count (chb_campaign_of (sought), CHB_KIND_KNIGHT);

  for (; start && start != sought && steps > 0; steps--)
    start = above (start);
  return start == sought;
}

static gboolean
check_living (const ChbKnight *person, GError **error)
{
  return person->state != CHB_STATE_DEAD || chb_refuse (error, _ ("%s is dead"), chb_shown_name (person));
}

static gboolean
check_knight_or_king (const ChbKnight *person, GError **error)
{
  return person->rank <= CHB_RANK_LANDLESS
         || chb_refuse (error, _ ("%s is not a knight"), chb_shown_name (person));
}

static gboolean
check_liege (const ChbKnight *person, const ChbKnight *liege, GError **error)
{
  if (liege == person)
    return chb_refuse (error, chb_shown_pronouns (person, _ ("%s cannot be {his|her} own liege")),
                       chb_shown_name (person));
  if (leads_to (liege, person, chb_liege_of))
    return chb_refuse (error, _ ("That would make a loop: %s already owes service to %s"),
                       chb_shown_name (liege), chb_shown_name (person));
  if (person->rank == CHB_RANK_KING)
    return chb_refuse (error, _ ("%s wears the crown, and has no liege"), chb_shown_name (person));
  return check_living (liege, error) && check_knight_or_king (liege, error);
}

gboolean
chb_realm_set_liege (ChbKnight *person, const ChbKnight *liege, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of Liege"));

  if (liege && !check_liege (person, liege, error))
    return FALSE;
  CHB_SET (person, liege, chb_id (liege));
  return chb_change_commit (change);
}

static gboolean
check_parent (const ChbKnight *child, const ChbKnight *parent, GError **error)
{
  if (parent == child)
    return chb_refuse (error, chb_shown_pronouns (child, _ ("%s cannot be {his|her} own parent")),
                       chb_shown_name (child));
  if (leads_to (parent, child, chb_parent_of))
    return chb_refuse (error, _ ("That would make a loop: %s is descended from %s"), chb_shown_name (parent),
                       chb_shown_name (child));
  return !child->born || !parent->born || chb_knight_age (parent, child->born) >= YOUNGEST_PARENT
         || chb_refuse (error, _ ("%s is too young to be the parent of %s"), chb_shown_name (parent),
                        chb_shown_name (child));
}

gboolean
chb_realm_set_parent (ChbKnight *child, const ChbKnight *parent, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (child), _ ("Change of Parent"));

  if (parent && !check_parent (child, parent, error))
    return FALSE;
  CHB_SET (child, child_of, chb_id (parent));
  return (!parent || child->house || chb_realm_set_house (child, chb_house_of (parent), error))
         && chb_change_commit (change);
}

gboolean
chb_realm_set_heir (ChbKnight *person, const ChbKnight *heir, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of Heir"));

  if (heir == person)
    return chb_refuse (error, chb_shown_pronouns (person, _ ("%s cannot be {his|her} own heir")),
                       chb_shown_name (person));
  if (heir && !check_living (heir, error))
    return FALSE;
  CHB_SET (person, heir, chb_id (heir));
  return chb_change_commit (change);
}

gboolean
chb_realm_set_master (ChbKnight *squire, const ChbKnight *master, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (squire), _ ("Change of Master"));

  if (master && squire->rank != CHB_RANK_SQUIRE)
    return chb_refuse (error, _ ("%s is not a squire"), chb_shown_name (squire));
  if (master && !(check_living (master, error) && check_knight_or_king (master, error)))
    return FALSE;
  CHB_SET (squire, master, chb_id (master));
  return chb_change_commit (change);
}

static ChbKnight *
eldest_living (const ChbHouse *house)
{
  g_autoptr (GPtrArray) members = chb_house_members (house);

  for (guint i = 0; i < members->len; i++)
    if (((const ChbKnight *) members->pdata[i])->state != CHB_STATE_DEAD)
      return members->pdata[i];
  return NULL;
}

gboolean
chb_realm_set_house (ChbKnight *person, ChbHouse *house, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of House"));
  ChbHouse *left = chb_house_of (person);

  CHB_SET (person, house, chb_id (house));
  if (left && left != house && left->head == chb_id (person))
    CHB_SET (left, head, chb_id (eldest_living (left)));
  if (house && !house->head && person->state != CHB_STATE_DEAD)
    CHB_SET (house, head, chb_id (person));
  return chb_change_commit (change);
}

static gboolean
check_line (const char *name, GError **error)
{
  if (*name == '\0')
    return chb_refuse (error, _ ("It needs a name"));
  return g_utf8_strlen (name, -1) <= CHB_LINE_LIMIT
         || chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
}

ChbHouse *
chb_realm_found_house (ChbKnight *founder, const char *name, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (founder), _ ("New House"));
  g_autofree char *tidy = chb_text_tidy (name);
  ChbHouse *house;

  if (!check_line (tidy, error))
    return NULL;
  house = CHB_ADD (ChbHouse, chb_campaign_of (founder), NULL);
  CHB_SET_TEXT (house, name, tidy);
  CHB_SET_TEXT (house, arms, chb_heraldry_of (founder));
  return chb_realm_set_house (founder, house, error) && chb_change_commit (change) ? house : NULL;
}

static gboolean
bears_with_a_difference (const ChbKnight *member, const ChbHouse *house)
{
  ChbCoat coat;

  if (chb_coat_parse (member->arms, &coat) && coat.difference)
    {
      g_autofree char *plain = NULL;

      coat.difference = 0;
      plain = chb_coat_to_string (&coat);
      if (g_str_equal (plain, house->arms))
        return TRUE;
    }
  for (guint son = 0; !chb_arms_is_code (member->arms) && son < 2 * CHB_N_DIFFERENCES; son++)
    {
      g_autofree char *marked = chb_arms_add_difference (house->arms, son);

      if (g_strcmp0 (marked, member->arms) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Unless he has a picture, or the house has nothing to give him. */
static void
follow_house_arms (ChbKnight *member)
{
  if (*member->arms_picture == '\0')
    chb_realm_take_house_arms (member, NULL);
}

gboolean
chb_realm_set_head (ChbHouse *house, ChbKnight *head, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (house), _ ("Change of Head"));
  ChbKnight *former = CHB_FIND (ChbKnight, chb_campaign_of (house), house->head);

  if (head && head->house != chb_id (house))
    return chb_refuse (error, _ ("%s is not of the house of %s"), chb_shown_name (head),
                       chb_text_isolate (house->name));
  if (head && !check_living (head, error))
    return FALSE;
  CHB_SET (house, head, chb_id (head));
  if (head && bears_with_a_difference (head, house))
    {
      follow_house_arms (head);
      if (former && former->state != CHB_STATE_DEAD && g_str_equal (former->arms, house->arms))
        follow_house_arms (former);
    }
  return chb_change_commit (change);
}

gboolean
chb_realm_take_house_arms (ChbKnight *member, GError **error)
{
  const ChbHouse *house = chb_house_of (member);
  g_autofree char *arms = house ? chb_house_arms_for (house, member) : NULL;

  if (!house)
    return chb_refuse (error, _ ("%s is of no house"), chb_shown_name (member));
  if (!arms)
    return chb_refuse (error, _ ("The house of %s has no arms that can take a mark of difference"),
                       chb_text_isolate (house->name));
  return chb_heraldry_assume (member, arms, error);
}

gboolean
chb_realm_set_fief (ChbKnight *person, ChbFief *fief, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Change of Fief"));
  const ChbKnight *holder = fief ? chb_fief_holder (fief) : NULL;
  ChbFief *left = chb_fief_of (person);

  if (holder && holder != person)
    return chb_refuse (error, _ ("%s is held by %s"), chb_text_isolate (fief->name), chb_shown_name (holder));
  if (fief && !check_living (person, error))
    return FALSE;
  CHB_SET (person, fief, chb_id (fief));
  if (left && !chb_fief_holder (left))
    CHB_SET (left, keeper, person->liege);
  if (fief || left)
    CHB_SET (person, rank, fief ? fief->rank : CHB_RANK_LANDLESS);
  if (fief)
    {
      CHB_SET (fief, keeper, 0);
      CHB_SET (person, master, 0);
    }
  if (person->rank == CHB_RANK_KING)
    CHB_SET (person, liege, 0);
  return chb_change_commit (change);
}

gboolean
chb_realm_pass_fief (ChbKnight *from, ChbKnight *to, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (from), _ ("Change of Fief"));
  g_autoptr (GPtrArray) vassals = chb_vassals_of (from);
  ChbFief *fief = chb_fief_of (from);
  const ChbKnight *liege = chb_liege_of (from);

  if (!fief)
    return chb_refuse (error, _ ("%s holds no fief"), chb_shown_name (from));
  if (from == to)
    return chb_refuse (error, _ ("%s is held by %s"), chb_text_isolate (fief->name), chb_shown_name (to));
  if ((from->state != CHB_STATE_DEAD && !chb_realm_set_fief (from, NULL, error))
      || !chb_realm_set_fief (to, fief, error))
    return FALSE;
  if (!leads_to (liege, to, chb_liege_of))
    CHB_SET (to, liege, chb_id (liege));
  for (guint i = 0; i < vassals->len; i++)
    if (vassals->pdata[i] != to)
      CHB_SET ((ChbKnight *) vassals->pdata[i], liege, chb_id (to));
  return chb_change_commit (change);
}

ChbFief *
chb_realm_add_fief (ChbCampaign *campaign, const char *name, ChbRank rank, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Fief"));
  g_autofree char *tidy = chb_text_tidy (name);
  ChbFief *fief;

  if (!check_line (tidy, error)
      || (rank > CHB_RANK_LANDED && !chb_refuse (error, _ ("A fief is a manor, a barony or an earldom")))
      || (rank == CHB_RANK_KING && chb_realm_crown (campaign)
          && !chb_refuse (error, _ ("The realm has a crown already"))))
    return NULL;
  fief = CHB_ADD (ChbFief, campaign, NULL);
  CHB_SET_TEXT (fief, name, tidy);
  CHB_SET (fief, rank, rank);
  chb_change_commit (change);
  return fief;
}
