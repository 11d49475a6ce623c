#include "play/realm/chb-settling.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-entry.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-court.h"
#include "play/realm/chb-family.h"
#include "play/realm/chb-gentry.h"
#include "play/realm/chb-lieges.h"

static gboolean
lacks_age (const ChbKnight *person)
{
  return person->state != CHB_STATE_DEAD && !person->born;
}

static gboolean
lacks_house (const ChbKnight *person)
{
  return person->state != CHB_STATE_DEAD && chb_knight_is_gentle (person) && !person->house;
}

static gboolean
lacks_fief (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person)
         && person->rank != CHB_RANK_LANDLESS && !person->fief;
}

/* A lord holds his fief of somebody, wherever he was born. */
static gboolean
lacks_liege (const ChbKnight *person)
{
  return person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person) && !person->liege
         && (chb_is_lord (person) || !chb_name_is_abroad (person->home));
}

static gboolean
has_work (const ChbCampaign *campaign)
{
  gboolean has_crown = chb_realm_crown (campaign) != NULL, has_king = chb_realm_king (campaign) != NULL;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (!has_crown || lacks_age (person) || lacks_house (person) || lacks_fief (person)
        || (has_king && lacks_liege (person)))
      return TRUE;
  return FALSE;
}

static ChbRng
stream_of (const ChbKnight *person, const char *purpose)
{
  return chb_rng_branch (chb_rng_new (chb_campaign_of (person)->seed, purpose), chb_id (person));
}

/* He was of age at his first tournament. */
static void
give_age (ChbKnight *person)
{
  const ChbCampaign *campaign = chb_campaign_of (person);
  const ChbEntry *first = CHB_FIRST_OF (ChbEntry, person);
  int years_known =
      first ? chb_date_year (campaign->today) - ((const ChbTournament *) chb_parent (first))->year : 0;
  int least = CHB_AGE_OF_KNIGHTHOOD + MAX (0, years_known) + 1;
  ChbRng rng = stream_of (person, "birth");
  int days_old = chb_roll_days_old (campaign, &rng, person->rank);

  if (years_known > 0 && person->rank != CHB_RANK_SQUIRE && days_old < least * CHB_DAYS_IN_YEAR)
    days_old = chb_roll_days_between (campaign, &rng, least, least + 4);
  CHB_SET (person, born, chb_birth_date (campaign->today, days_old));
}

/* "Aldo the Bold" and "Aldo 2" are of the house of Aldo. */
static char *
name_house_for (const ChbKnight *person)
{
  g_autofree char *tidy = chb_text_tidy (chb_name_without_title (person->name));
  char *byname = strstr (tidy, " the ");

  if (byname)
    *byname = '\0';
  if (strchr (tidy, ',') > tidy)
    *strchr (tidy, ',') = '\0';
  if ((byname = strrchr (tidy, ' ')) && g_ascii_isdigit (byname[1]))
    *byname = '\0';
  return g_strdup (*tidy ? chb_name_of_family (tidy) : person->name);
}

static int
compare_precedence (gconstpointer a, gconstpointer b)
{
  int order = (int) (*(const ChbKnight *const *) a)->rank - (int) (*(const ChbKnight *const *) b)->rank;

  return order != 0 ? order : chb_compare_seniority (a, b);
}

/* A player says whose child his character is. */
static void
find_parent (ChbKnight *person, const ChbHouse *house)
{
  const ChbKnight *head = CHB_FIND (ChbKnight, chb_campaign_of (house), house->head);

  if (head && head->born && person->born && !head->player && !person->player && !person->child_of
      && head->rank != CHB_RANK_KING && chb_is_a_generation (person->born - head->born))
    chb_realm_set_parent (person, head, NULL);
}

/* Those of one family name are of one house, whose head is the greatest of them. */
static gboolean
give_houses (ChbCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) houses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbHouse, house, campaign)
    g_hash_table_insert (houses, chb_text_name_key (house->name), house);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (lacks_house (person))
      g_ptr_array_add (people, person);
  g_ptr_array_sort (people, compare_precedence);
  for (guint i = 0; i < people->len; i++)
    {
      g_autofree char *name = name_house_for (people->pdata[i]), *key = chb_text_name_key (name);
      ChbHouse *house = g_hash_table_lookup (houses, key);

      if (house && chb_realm_set_house (people->pdata[i], house, NULL))
        find_parent (people->pdata[i], house);
      else if (!(house = chb_realm_found_house (people->pdata[i], name, error)))
        return FALSE;
      g_hash_table_insert (houses, g_steal_pointer (&key), house);
    }
  return TRUE;
}

/* The first without a fief who has that rank and, unless it is NULL, that name. */
static ChbKnight *
find_unseated (const ChbCampaign *campaign, ChbRank rank, const char *name, const GPtrArray *seated)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE && person->rank == rank && !person->fief
        && (!name || g_str_equal (chb_name_without_title (person->name), name))
        && !g_ptr_array_find ((GPtrArray *) seated, person, NULL))
      return person;
  return NULL;
}

/* A fief is made only if there is someone of its rank to hold it, and namesakes of the peers have theirs. */
static gboolean
seat_lords (ChbCampaign *campaign, const ChbPeerage *peerage, GError **error)
{
  g_autoptr (GPtrArray) lords = g_ptr_array_new ();

  for (guint i = 0; i < peerage->peers->len; i++)
    g_ptr_array_add (
        lords, find_unseated (campaign, CHB_PEER (peerage, i)->rank, CHB_PEER (peerage, i)->holder, lords));
  for (guint i = 0; i < lords->len; i++)
    {
      const ChbPeer *peer = CHB_PEER (peerage, i);
      const ChbKnight *liege = i == 0 ? NULL : lords->pdata[lords->pdata[peer->liege] ? peer->liege : 0];
      ChbKnight *lord = lords->pdata[i] ? lords->pdata[i] : find_unseated (campaign, peer->rank, NULL, lords);

      if (lord ? !chb_court_give_fief (lord, peer, liege, error)
               : i == 0 && !(lord = chb_court_seat_peer (campaign, peer, NULL, error)))
        return FALSE;
      lords->pdata[i] = lord;
    }
  return chb_court_appoint (campaign, peerage->sheriff, error);
}

static void
give_fief (ChbKnight *person)
{
  ChbRng rng = stream_of (person, "fief");
  g_autofree char *name = chb_gentry_name_place (chb_campaign_of (person), &rng);

  CHB_SET (person, fief, chb_id (chb_realm_add_fief (chb_campaign_of (person), name, person->rank, NULL)));
}

/* Kin follow the head of their house, or his liege. */
static void
give_lieges (ChbCampaign *campaign)
{
  const ChbKnight *king = chb_realm_king (campaign);
  g_autoptr (ChbLieges) lieges = NULL;
  int count = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (lacks_liege (person) && chb_is_lord (person))
      chb_realm_set_liege (person, king, NULL);
    else if (lacks_liege (person))
      count++;
  lieges = chb_lieges_new (campaign, count);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (lacks_liege (person))
      {
        const ChbKnight *head = CHB_FIND (ChbKnight, campaign, chb_house_of (person)->head);
        ChbRng rng = stream_of (person, "liege");

        chb_realm_set_liege (
            person, chb_lieges_deal (lieges, &rng, !head || chb_is_lord (head) ? head : chb_liege_of (head)),
            NULL);
      }
}

gboolean
chb_realm_settle_people (ChbCampaign *campaign, ChbRealmKind kind, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Give Houses and Lieges"));
  g_autoptr (ChbPeerage) peerage = chb_realm_crown (campaign) ? NULL : chb_peerage_of_kind (campaign, kind);

  if (kind == CHB_REALM_NONE)
    return chb_refuse (error, _ ("Choose Kaldor or an invented realm"));
  if (!has_work (campaign))
    return chb_refuse (error, _ ("Nobody lacks an age, a house, a fief or a liege"));
  CHB_FOREACH (ChbKnight, person, campaign)
    if (lacks_age (person))
      {
        give_age (person);
        if (chb_name_is_womans (person->name))
          CHB_SET (person, sex, CHB_SEX_FEMALE);
      }
  if (!give_houses (campaign, error) || (peerage && !seat_lords (campaign, peerage, error)))
    return FALSE;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (lacks_fief (person))
      give_fief (person);
  give_lieges (campaign);
  return chb_change_commit (change);
}
