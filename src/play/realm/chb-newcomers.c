#include "play/realm/chb-newcomers.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-family.h"
#include "play/realm/chb-gentry.h"
#include "play/realm/chb-lieges.h"

#define YEARS(count) ((count) *CHB_DAYS_IN_YEAR)
#define OLDEST_NEWCOMER 25
#define OLDEST_LADY 30
#define YOUNGEST_LADY 18
#define TRIES 12

static gboolean
was_dead_by (const ChbKnight *person, ChbDate date)
{
  if (person->state != CHB_STATE_DEAD)
    return FALSE;
  CHB_FOREACH_NEWEST_OF (ChbDeed, deed, person)
    if (deed->what == CHB_DEED_DEATH && deed->subject == chb_id (person))
      return deed->date < date;
  return TRUE;
}

/* A player's family is the player's affair. */
static gboolean
could_have_had (const ChbKnight *parent, ChbDate born)
{
  if (parent->player || !parent->born || !chb_is_a_generation (born - parent->born)
      || was_dead_by (parent, born))
    return FALSE;
  CHB_FOREACH_OF (ChbKnight, child, parent)
    if (child->child_of == chb_id (parent) && ABS (child->born - born) < YEARS (1))
      return FALSE;
  return TRUE;
}

static const ChbKnight *
roll_parent (ChbRng *rng, const ChbHouse *house, ChbDate born)
{
  const ChbKnight *parent = NULL;
  int candidates = 0;

  CHB_FOREACH_OF (ChbKnight, member, house)
    if (could_have_had (member, born) && chb_rng_die (rng, ++candidates) == 1)
      parent = member;
  return parent;
}

static const ChbKnight *
first_living (const ChbHouse *house)
{
  const ChbKnight *head = CHB_FIND (ChbKnight, chb_campaign_of (house), house->head);

  if (head && head->state != CHB_STATE_DEAD)
    return head;
  CHB_FOREACH_OF (ChbKnight, member, house)
    if (member->state != CHB_STATE_DEAD)
      return member;
  return NULL;
}

/* Whom his children would follow: himself if he is a lord, and whoever has the fief now if that lord is dead.
 */
static const ChbKnight *
liege_for_kin_of (const ChbKnight *person)
{
  const ChbKnight *lord = chb_is_lord (person) ? person : chb_liege_of (person);

  if (!lord || lord->state != CHB_STATE_DEAD)
    return lord;
  return chb_fief_of (lord) ? chb_fief_holder (chb_fief_of (lord)) : NULL;
}

/* Not the King's, who has no heir, nor a foreigner's or a player's. */
static gboolean
takes_newcomers (const ChbHouse *house)
{
  const ChbKnight *head = first_living (house);

  return head && !head->player && head->rank != CHB_RANK_KING && !head->post
         && (head->liege || !chb_realm_crown (chb_campaign_of (house)));
}

/* One in which he can have a parent, if that is soon found. Leaves the draft alone if no house will do. */
static void
join_known_house (ChbCampaign *campaign, ChbRng *rng, ChbGentryDraft *draft)
{
  int houses = (int) chb_campaign_last_serial (campaign, CHB_KIND_HOUSE);

  for (int i = 0; i < TRIES && !draft->parent; i++)
    {
      ChbHouse *house = CHB_FIND (ChbHouse, campaign, CHB_ID (CHB_KIND_HOUSE, chb_rng_die (rng, houses)));

      if (!house || !takes_newcomers (house))
        continue;
      draft->house = house;
      draft->parent = roll_parent (rng, house, campaign->today - draft->days_old);
      draft->liege = liege_for_kin_of (first_living (house));
    }
}

static const ChbKnight *
roll_liege (const ChbCampaign *campaign, ChbRng *rng)
{
  g_autoptr (ChbLieges) lieges = chb_lieges_new (campaign, CHB_USUAL_KNIGHTS);

  return chb_lieges_deal (lieges, rng, NULL);
}

static ChbKnight *
commit_with (ChbChange *change, ChbKnight *person)
{
  if (person)
    chb_change_commit (change);
  return person;
}

ChbKnight *
chb_realm_add_newcomer (ChbCampaign *campaign, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Person"));
  const struct ChbRealmFigures *figures = &chb_campaign_tables (campaign)->realm;
  ChbRng rng = chb_gentry_stream (campaign);
  int origin = chb_rng_die (&rng, 100);
  ChbGentryDraft draft = { .rank = CHB_RANK_LANDLESS, .sex = chb_roll_sex (campaign, &rng) };

  draft.days_old = chb_roll_days_between (campaign, &rng, CHB_AGE_OF_KNIGHTHOOD, OLDEST_NEWCOMER);
  if (!chb_realm_exists (campaign))
    return commit_with (change, chb_generate_stranger (campaign, draft.days_old, error));
  if (origin <= figures->of_known_house)
    join_known_house (campaign, &rng, &draft);
  if (!draft.house && origin > 100 - figures->foreigners)
    draft.home = chb_name_home (&rng, TRUE);
  else if (!draft.liege)
    draft.liege = roll_liege (campaign, &rng);
  return commit_with (change, chb_gentry_add (campaign, &rng, &draft, error));
}

ChbKnight *
chb_realm_add_child (ChbKnight *parent, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (parent);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Person"));
  ChbRng rng = chb_gentry_stream (campaign);
  int age = chb_knight_age (parent, campaign->today), oldest = age - CHB_SHORTEST_GENERATION - 1;
  gboolean is_child = age < 0 || oldest >= CHB_AGE_OF_KNIGHTHOOD;
  int youngest = MAX (CHB_AGE_OF_KNIGHTHOOD, age - CHB_LONGEST_GENERATION + 1);
  ChbGentryDraft draft = { .rank = CHB_RANK_LANDLESS, .liege = liege_for_kin_of (parent) };

  if (!parent->house && !chb_realm_found_house (parent, chb_name_of_family (parent->name), error))
    return NULL;
  draft.sex = chb_roll_sex (campaign, &rng);
  draft.days_old = chb_roll_days_between (campaign, &rng, youngest, CLAMP (oldest, youngest, youngest + 9));
  draft.house = chb_house_of (parent);
  draft.home = parent->home;
  if (is_child)
    draft.parent = parent;
  else if (parent->child_of && could_have_had (chb_parent_of (parent), campaign->today - draft.days_old))
    draft.parent = chb_parent_of (parent);
  return commit_with (change, chb_gentry_add (campaign, &rng, &draft, error));
}

static ChbKnight *
add_named_squire (ChbCampaign *campaign, const ChbGentryDraft *draft, const char *name, GError **error)
{
  ChbPersonDraft figures;

  chb_person_draft_init (&figures, name, CHB_RANK_SQUIRE);
  figures.born = chb_birth_date (campaign->today, draft->days_old);
  return chb_check_name (campaign, NULL, name, error) ? chb_generate_person (campaign, &figures, error)
                                                      : NULL;
}

ChbKnight *
chb_realm_add_squire (ChbKnight *master, const char *name, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (master);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Squire"));
  g_autofree char *tidy = chb_text_tidy (name);
  ChbRng rng = chb_gentry_stream (campaign);
  ChbGentryDraft draft = { .rank = CHB_RANK_SQUIRE, .sex = chb_roll_sex (campaign, &rng) };
  ChbKnight *squire;

  draft.days_old = chb_roll_days_old (campaign, &rng, CHB_RANK_SQUIRE);
  if (*tidy)
    squire = add_named_squire (campaign, &draft, tidy, error);
  else if (chb_realm_exists (campaign))
    {
      join_known_house (campaign, &rng, &draft);
      squire = chb_gentry_add (campaign, &rng, &draft, error);
    }
  else
    squire = chb_add_person (campaign, "", CHB_RANK_SQUIRE, FALSE, error);
  if (!squire || !chb_realm_set_master (squire, master, error))
    return NULL;
  if (!squire->born)
    CHB_SET (squire, born, chb_birth_date (campaign->today, draft.days_old));
  CHB_SET (squire, liege, chb_id (liege_for_kin_of (master)));
  return commit_with (change, squire);
}

ChbKnight *
chb_realm_add_lady (ChbCampaign *campaign, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Person"));
  ChbRng rng = chb_gentry_stream (campaign);
  ChbGentryDraft draft = { .rank = CHB_RANK_GENTLE, .sex = CHB_SEX_FEMALE };

  draft.days_old = chb_roll_days_between (campaign, &rng, YOUNGEST_LADY, OLDEST_LADY);
  join_known_house (campaign, &rng, &draft);
  return commit_with (change, chb_gentry_add (campaign, &rng, &draft, error));
}
