#include "play/realm/chb-succession.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "model/records/chb-effect.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-bequests.h"
#include "play/people/chb-edits.h"
#include "play/realm/chb-newcomers.h"

static gboolean
is_alive (const ChbKnight *person)
{
  return person && person->state != CHB_STATE_DEAD;
}

static gboolean
holds_as_much (const ChbKnight *person, const ChbFief *fief)
{
  return fief && chb_fief_of (person) && chb_fief_of (person)->rank <= fief->rank;
}

static gboolean
can_inherit (const ChbKnight *heir, const ChbKnight *person, const ChbFief *fief)
{
  if (heir == person || !is_alive (heir) || holds_as_much (heir, fief))
    return FALSE;
  if (!fief || fief->rank != CHB_RANK_LANDED)
    return TRUE;
  return heir->state == CHB_STATE_ACTIVE
         && (heir->rank <= CHB_RANK_SQUIRE || heir->child_of == chb_id (person));
}

/* Takes the list. */
static ChbKnight *
first_to_inherit (GPtrArray *list, const ChbKnight *person, const ChbFief *fief)
{
  g_autoptr (GPtrArray) people = list;

  for (guint i = 0; i < people->len; i++)
    if (can_inherit (people->pdata[i], person, fief))
      return people->pdata[i];
  return NULL;
}

static ChbKnight *
next_of_kin (const ChbKnight *person, const ChbFief *fief)
{
  ChbKnight *child = first_to_inherit (chb_children_of (person), person, fief);

  if (child || !person->house)
    return child;
  return first_to_inherit (chb_house_members (chb_house_of (person)), person, fief);
}

static ChbKnight *
named_heir (const ChbKnight *person)
{
  ChbKnight *named = CHB_FIND (ChbKnight, chb_campaign_of (person), person->heir);

  return named != person && is_alive (named) ? named : NULL;
}

/* NULL if it is a manor that goes back to the liege, or the campaign is full. */
static ChbKnight *
make_heir (ChbKnight *person, const ChbFief *fief)
{
  ChbRng rng = chb_rng_branch (chb_rng_new (chb_campaign_of (person)->seed, "heir"), chb_id (person));

  if (fief->rank == CHB_RANK_LANDED && chb_liege_of (person)
      && chb_rng_die (&rng, 100) > chb_tables_of (person)->advancement.manor_heirs)
    return NULL;
  return chb_realm_add_child (person, NULL);
}

/* Who takes a fief that @person has no more use for. */
static ChbKnight *
find_successor (ChbKnight *person, const ChbFief *fief)
{
  ChbKnight *heir = named_heir (person);

  if (!heir || holds_as_much (heir, fief))
    heir = next_of_kin (person, fief);
  return heir ? heir : make_heir (person, fief);
}

/* Those who served him, and the manors that he had in hand. @to may be NULL. */
static void
pass_followers (const ChbKnight *from, const ChbKnight *to)
{
  g_autoptr (GPtrArray) vassals = chb_vassals_of (from);

  for (guint i = 0; i < vassals->len; i++)
    {
      ChbKnight *vassal = vassals->pdata[i];

      if (!chb_realm_set_liege (vassal, to, NULL))
        CHB_SET (vassal, liege, from->liege == chb_id (vassal) ? 0 : from->liege);
    }
  CHB_FOREACH_OF (ChbFief, fief, from)
    CHB_SET (fief, keeper, chb_id (to));
}

static void
revert_to_liege (ChbKnight *from, const ChbDeed *estate)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (from), "");
  ChbFief *fief = chb_fief_of (from);
  ChbDeed *deed = chb_deed_add (chb_campaign_of (from), CHB_DEED_REVERSION, from, estate);

  CHB_SET (deed, fief, chb_id (fief));
  CHB_SET (deed, to, from->liege);
  if (is_alive (from))
    chb_realm_set_fief (from, NULL, NULL);
  CHB_SET (fief, keeper, from->liege);
  pass_followers (from, chb_liege_of (from));
  chb_effects_commit (change, estate);
}

/* A squire or a child holds until he is knighted, and anyone else who is no knight never rides. */
static void
take_up_fief (ChbKnight *heir, ChbRank former_rank, ChbDeed *succession)
{
  int age = chb_knight_age (heir, succession->date);
  gboolean is_young = age >= 0 && age < CHB_AGE_OF_KNIGHTHOOD;
  gboolean was_knight = former_rank <= CHB_RANK_LANDLESS;

  CHB_SET (heir, retained, FALSE);
  if (heir->rank == CHB_RANK_KING)
    CHB_SET (heir, state, CHB_STATE_ACTIVE);
  else if (heir->player ? !was_knight : is_young || former_rank == CHB_RANK_SQUIRE)
    {
      CHB_SET (heir, unproven, TRUE);
      CHB_SET (succession, figure, CHB_SUCCEEDED_UNKNIGHTED);
    }
  else if (!was_knight)
    CHB_SET (heir, state, CHB_STATE_RETIRED);
}

/* Nobody holds two fiefs: the lesser goes on to his own heir. With a NULL @to it goes back to the liege. */
static void
pass_fief (ChbKnight *from, ChbKnight *to, const ChbDeed *estate)
{
  ChbCampaign *campaign = chb_campaign_of (from);
  const ChbFief *fief = chb_fief_of (from);
  g_autoptr (ChbChange) change = NULL;
  ChbDeed *deed;
  ChbRank former_rank;

  if (to && holds_as_much (to, fief))
    to = find_successor (to, fief);
  if (!to)
    {
      revert_to_liege (from, estate);
      return;
    }
  deed = chb_deed_add (campaign, CHB_DEED_SUCCESSION, to, estate);
  CHB_SET (deed, from, chb_id (from));
  CHB_SET (deed, fief, chb_id (fief));
  if (to->fief)
    pass_fief (to, find_successor (to, chb_fief_of (to)), estate);

  change = chb_change_begin (campaign, "");
  former_rank = to->rank;
  chb_realm_pass_fief (from, to, NULL);
  pass_followers (from, to);
  take_up_fief (to, former_rank, deed);
  if (fief->rank != CHB_RANK_LANDED)
    CHB_SET (to, wealthy, from->wealthy);
  chb_effects_commit (change, estate);
}

static void
pass_headship (const ChbKnight *dead, ChbKnight *heir, const ChbDeed *estate)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (dead), "");
  ChbHouse *house = chb_house_of (dead);
  ChbKnight *head = heir && heir->house == dead->house ? heir : next_of_kin (dead, NULL);
  ChbDeed *deed;

  if (head && head->house != dead->house)
    head = first_to_inherit (chb_house_members (house), dead, NULL);
  chb_realm_set_head (house, head, NULL);
  deed = chb_deed_add (chb_campaign_of (dead), head ? CHB_DEED_HEADSHIP : CHB_DEED_EXTINCTION,
                       head ? head : dead, estate);
  CHB_SET (deed, house, dead->house);
  CHB_SET (deed, from, head ? chb_id (dead) : 0);
  chb_effects_commit (change, estate);
}

/* Whoever has not gone with a fief. */
static void
release_servants (const ChbKnight *dead, const ChbKnight *heir, const ChbDeed *estate)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (dead), "");
  g_autoptr (GPtrArray) squires = chb_squires_of (dead);
  const ChbKnight *lord = dead->fief ? chb_fief_holder (chb_fief_of (dead)) : NULL;

  if (!lord)
    lord = heir && heir->rank <= CHB_RANK_LANDLESS ? heir : chb_liege_of (dead);
  pass_followers (dead, lord);
  for (guint i = 0; i < squires->len; i++)
    if (!chb_realm_set_master (squires->pdata[i], heir, NULL))
      chb_realm_set_master (squires->pdata[i], NULL, NULL);
  chb_effects_commit (change, estate);
}

/* Unless it has passed already, or the GM has done something else with it. */
static const ChbFief *
fief_left_by (const ChbKnight *dead)
{
  const ChbFief *fief = chb_fief_of (dead);

  return fief && !fief->keeper && !chb_fief_holder (fief) && !chb_estate_of (dead) ? fief : NULL;
}

static gboolean
heads_his_house (const ChbKnight *person)
{
  return person->house && chb_house_of (person)->head == chb_id (person);
}

/* What comes in late follows the rest. */
static ChbKnight *
heir_of_the_dead (const ChbKnight *dead)
{
  const ChbDeed *settled = chb_estate_of (dead);
  ChbKnight *heir = settled ? CHB_FIND (ChbKnight, chb_campaign_of (dead), settled->to) : NULL;

  if (!is_alive (heir))
    heir = named_heir (dead);
  return heir ? heir : next_of_kin (dead, fief_left_by (dead));
}

ChbKnight *
chb_heir_of (const ChbKnight *person)
{
  if (!is_alive (person))
    return heir_of_the_dead (person);
  return named_heir (person) ? named_heir (person) : next_of_kin (person, chb_fief_of (person));
}

static gboolean
rides (const ChbKnight *person)
{
  return person && person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person) && !person->unproven;
}

ChbKnight *
chb_following_leader (const ChbKnight *lord)
{
  g_autoptr (GPtrArray) kin = chb_children_of (lord);

  g_ptr_array_insert (kin, 0, chb_heir_of (lord));
  g_ptr_array_insert (kin, 0, (gpointer) lord);
  if (lord->house)
    g_ptr_array_extend_and_steal (kin, chb_house_members (chb_house_of (lord)));
  for (guint i = 0; i < kin->len; i++)
    if (rides (kin->pdata[i]))
      return kin->pdata[i];
  return NULL;
}

gboolean
chb_estate_is_for_the_gm (const ChbKnight *dead)
{
  const ChbKnight *heir = chb_heir_of (dead);

  return !chb_estate_of (dead) && (dead->player || dead->rank == CHB_RANK_KING || (heir && heir->player));
}

gboolean
chb_estate_settle (ChbKnight *dead, ChbKnight *heir, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (dead), _ ("Settle the Estate"));
  ChbDeed *estate, *death = chb_deed_latest (dead, CHB_DEED_DEATH);
  const ChbFief *fief = fief_left_by (dead);

  if (is_alive (dead))
    return chb_refuse (error, _ ("%s is not dead"), chb_shown_name (dead));
  if (heir && !is_alive (heir))
    return chb_refuse (error, _ ("%s is dead"), chb_shown_name (heir));
  if (!heir)
    heir = chb_heir_of (dead);
  if (!heir && fief)
    heir = make_heir (dead, fief);

  estate = chb_deed_add (chb_campaign_of (dead), CHB_DEED_ESTATE, dead, NULL);
  CHB_SET (estate, to, heir ? chb_id (heir) : dead->liege == chb_id (dead) ? 0 : dead->liege);
  if (fief)
    pass_fief (dead, heir, estate);
  if (heads_his_house (dead))
    pass_headship (dead, heir, estate);
  release_servants (dead, heir, estate);
  chb_bequeath (estate);
  if (death)
    CHB_SET (death, waits, FALSE);
  return chb_change_commit (change);
}

gboolean
chb_estate_remains (const ChbKnight *dead)
{
  g_autoptr (GPtrArray) vassals = chb_vassals_of (dead);

  return vassals->len > 0 || CHB_FIRST_OF (ChbFief, dead) || heads_his_house (dead) || fief_left_by (dead)
         || chb_bequest_remains (dead);
}

void
chb_follow_death (ChbKnight *dead)
{
  if (!chb_estate_is_for_the_gm (dead))
    chb_estate_settle (dead, NULL, NULL);
}

void
chb_give_up_the_lists (ChbKnight *person)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Retirement"));
  const ChbFief *fief = chb_fief_of (person);
  ChbKnight *heir = fief && fief->rank != CHB_RANK_KING ? find_successor (person, fief) : NULL;
  ChbDeed *retirement;

  chb_set_state (person, CHB_STATE_RETIRED);
  CHB_SET (person, retained, FALSE);
  retirement = chb_deed_latest (person, CHB_DEED_RETIREMENT);
  if (fief && fief->rank == CHB_RANK_LANDED)
    pass_fief (person, heir, NULL);
  else if (retirement && heir)
    CHB_SET (retirement, to, chb_id (chb_following_leader (person)));
  chb_change_commit (change);
}

gboolean
chb_holds_unknighted (const ChbKnight *person)
{
  const ChbDeed *knighting;

  if (!person->unproven || !person->fief)
    return FALSE;
  knighting = chb_deed_latest (person, CHB_DEED_KNIGHTING);
  CHB_FOREACH_OF (ChbDeed, deed, person)
    if (deed->what == CHB_DEED_SUCCESSION && deed->subject == chb_id (person)
        && deed->figure == CHB_SUCCEEDED_UNKNIGHTED)
      return !knighting || knighting->waits;
  return FALSE;
}
