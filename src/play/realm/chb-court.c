#include "play/realm/chb-court.h"

#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/chb-titles.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-taken-names.h"
#include "play/realm/chb-gentry.h"

#define N_MARSHALS 4
#define YOUNGEST_LORD 42
#define OLDEST_LORD 55
#define YOUNGEST_KING 50
#define OLDEST_KING 68

static ChbKnight *
find_namesake (const ChbCampaign *campaign, const char *name)
{
  g_autofree char *key = chb_text_name_key (chb_name_without_title (name));

  if (chb_name_is_taken (campaign, name))
    CHB_FOREACH (ChbKnight, person, campaign)
      {
        g_autofree char *theirs = chb_text_name_key (chb_name_without_title (person->name));

        if (g_str_equal (key, theirs))
          return person;
      }
  return NULL;
}

static ChbHouse *
find_house (const ChbCampaign *campaign, const char *name)
{
  CHB_FOREACH (ChbHouse, house, campaign)
    if (g_str_equal (house->name, name))
      return house;
  return NULL;
}

/* One whose age is given has it for the whole of this year. */
static int
roll_days_old (const ChbCampaign *campaign, ChbRng *rng, const ChbPeer *peer)
{
  if (peer->age > 0)
    return peer->age * CHB_DAYS_IN_YEAR + campaign->today % CHB_DAYS_IN_YEAR;
  return peer->rank == CHB_RANK_KING ? chb_roll_days_between (campaign, rng, YOUNGEST_KING, OLDEST_KING)
                                     : chb_roll_days_between (campaign, rng, YOUNGEST_LORD, OLDEST_LORD);
}

gboolean
chb_court_give_fief (ChbKnight *lord, const ChbPeer *peer, const ChbKnight *liege, GError **error)
{
  ChbFief *fief = chb_realm_add_fief (chb_campaign_of (lord), peer->fief, peer->rank, error);

  if (!fief || !chb_realm_set_fief (lord, fief, error))
    return FALSE;
  CHB_SET_TEXT (fief, seat, peer->seat);
  /* One who was his liege's liege stays so. */
  chb_realm_set_liege (lord, liege, NULL);
  return lord->house || chb_realm_found_house (lord, chb_name_of_family (lord->name), error);
}

ChbKnight *
chb_court_seat_peer (ChbCampaign *campaign, const ChbPeer *peer, const ChbKnight *liege, GError **error)
{
  ChbRng rng = chb_rng_branch_named (chb_gentry_stream (campaign), peer->fief);
  ChbKnight *lord = find_namesake (campaign, peer->holder);
  ChbGentryDraft draft = { .name = lord ? NULL : peer->holder,
                           .rank = peer->rank,
                           .sex = peer->sex,
                           .days_old = roll_days_old (campaign, &rng, peer),
                           .house = find_house (campaign, chb_name_of_family (peer->holder)),
                           .home = *peer->seat ? peer->seat : peer->fief };

  if (!lord || lord->state == CHB_STATE_DEAD || (lord->fief && chb_is_lord (lord)))
    lord = chb_gentry_add (campaign, &rng, &draft, error);
  if (!lord || !chb_court_give_fief (lord, peer, liege, error))
    return NULL;
  if (!lord->born)
    CHB_SET (lord, born, chb_birth_date (campaign->today, draft.days_old));
  return lord;
}

static gboolean
add_officer (ChbCampaign *campaign, ChbPost post, const char *name, GError **error)
{
  ChbRng rng = chb_gentry_stream (campaign);
  ChbGentryDraft draft = { .name = name, .rank = CHB_RANK_GENTLE, .liege = chb_realm_king (campaign) };
  ChbKnight *officer;

  draft.days_old = chb_roll_days_between (campaign, &rng, YOUNGEST_LORD, OLDEST_LORD);
  draft.home = post == CHB_POST_SHERIFF ? "Olokand" : NULL;
  officer = chb_gentry_add (campaign, &rng, &draft, error);
  if (officer)
    CHB_SET (officer, post, post);
  /* The first court is there from the start, and is no news. */
  if (officer && chb_tournament_last_closed (campaign))
    chb_deed_set_figures (chb_deed_add (campaign, CHB_DEED_APPOINTMENT, officer, NULL), (int) post, 0);
  return officer != NULL;
}

/* The names of the first @wanted who hold it. Any that are lacking are appointed. */
static char *
fill_post (ChbCampaign *campaign, ChbPost post, int wanted, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const ChbKnight *person = NULL; wanted > 0;)
    {
      ChbId after = person ? chb_id (person) : CHB_ID (CHB_KIND_KNIGHT, 0);

      if (!chb_campaign_next (campaign, after) && !add_officer (campaign, post, NULL, error))
        return NULL;
      person = chb_campaign_next (campaign, after);
      if (person->post == post && person->state == CHB_STATE_ACTIVE)
        {
          g_string_append (chb_text_separate (names, ", "), person->name);
          wanted--;
        }
    }
  return g_strdup (names->str);
}

static gboolean
has_had_a_sheriff (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->post == CHB_POST_SHERIFF)
      return TRUE;
  return FALSE;
}

static void
set_if_empty (ChbTournament *tournament, const char *const *member, const char *text)
{
  g_autofree char *line = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), CHB_LINE_LIMIT));

  if (**member == '\0')
    chb_set_field (tournament, chb_record_field (tournament, member), (ChbValue){ .text = line });
}

gboolean
chb_court_appoint (ChbCampaign *campaign, const char *sheriff, GError **error)
{
  ChbTournament *coming = chb_tournament_coming (campaign);

  return (!sheriff || chb_name_is_taken (campaign, sheriff)
          || add_officer (campaign, CHB_POST_SHERIFF, sheriff, error))
         && (!coming || chb_court_fill_posts (coming, error));
}

gboolean
chb_court_fill_posts (ChbTournament *tournament, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (tournament);
  const ChbKnight *king = chb_realm_king (campaign);
  g_autofree char *host = NULL, *herald = NULL, *marshals = NULL, *sheriff = NULL;

  if (!king || tournament->lesser)
    return TRUE;
  if (has_had_a_sheriff (campaign) && !(sheriff = fill_post (campaign, CHB_POST_SHERIFF, 1, error)))
    return FALSE;
  herald = fill_post (campaign, CHB_POST_HERALD, 1, error);
  marshals = herald ? fill_post (campaign, CHB_POST_MARSHAL, N_MARSHALS, error) : NULL;
  if (!marshals)
    return FALSE;
  /* What is stored is never translated, so that a seed gives one file everywhere. */
  host =
      chb_name_without_title (king->name) != king->name
          ? g_strdup (king->name)
          : g_strjoin (" ", chb_title_in_english (CHB_RANK_KING, king->sex, CHB_POST_NONE), king->name, NULL);
  set_if_empty (tournament, &tournament->host, host);
  set_if_empty (tournament, &tournament->heralds, herald);
  set_if_empty (tournament, &tournament->marshals, marshals);
  return TRUE;
}
