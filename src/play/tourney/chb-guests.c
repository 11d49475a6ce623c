#include "play/tourney/chb-guests.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-rng.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-fighter-builder.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-registration.h"

/* An earl's following has his barons' knights in it. The King's has only those who follow no other. */
static gboolean
follows (const ChbKnight *person, ChbId lord)
{
  return chb_id (person) == lord || chb_id (chb_following_lord (person)) == lord
         || (person->liege == lord && !chb_is_lord (person));
}

static gboolean
fits (const ChbKnight *person, const ChbGuestRule *rule)
{
  return person->state == CHB_STATE_ACTIVE && !person->player
         && (rule->ranks ? (rule->ranks & CHB_BIT (person->rank)) != 0 : chb_knight_is_knighted (person))
         && (!rule->house || person->house == rule->house) && (!rule->lord || follows (person, rule->lord));
}

static int
compare_fitness (gconstpointer a, gconstpointer b)
{
  return chb_knight_is_unfit (*(const ChbKnight *const *) a)
         - chb_knight_is_unfit (*(const ChbKnight *const *) b);
}

GPtrArray *
chb_guests_matching (const ChbCampaign *campaign, const ChbTournament *tourney, const ChbGuestRule *rule)
{
  ChbRng rng = chb_rng_branch (chb_rng_new (campaign->seed, "guests"), chb_id (tourney));
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (fits (person, rule) && !chb_entry_find (tourney, person))
      g_ptr_array_add (people, person);
  chb_rng_shuffle (&rng, people);
  /* The sort is stable, so equals stay shuffled. */
  g_ptr_array_sort (people, rule->by_renown ? chb_knight_compare_renown : compare_fitness);
  return people;
}

GPtrArray *
chb_guests_awaited (const ChbTournament *tourney)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbEntry, entry, tourney)
    {
      ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person);

      if (!entry->admitted && !person->player && person->state == CHB_STATE_ACTIVE)
        g_ptr_array_add (people, person);
    }
  return people;
}

static gboolean
check_takes_guests (const ChbTournament *tourney, GError **error)
{
  if (!tourney->lesser || chb_is_held_apart (tourney))
    return chb_refuse (error, _ ("Only a lesser tourney has a list of guests"));
  return chb_tournament_check_open (tourney, error);
}

static void
dismiss_knights (const ChbTournament *tourney)
{
  g_autoptr (GPtrArray) awaited = chb_guests_awaited (tourney);

  for (guint i = 0; i < awaited->len; i++)
    if (chb_knight_is_knighted (awaited->pdata[i]))
      chb_remove (chb_entry_find (tourney, awaited->pdata[i]));
}

gboolean
chb_guests_invite (ChbTournament *tourney, const ChbGuestRule *rule, int most, gboolean afresh,
                   GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Invite Guests"));
  g_autoptr (GPtrArray) people = NULL;

  if (!check_takes_guests (tourney, error))
    return FALSE;
  if (afresh)
    dismiss_knights (tourney);
  people = chb_guests_matching (chb_campaign_of (tourney), tourney, rule);
  if (people->len == 0 && most > 0)
    return chb_refuse (error, _ ("Nobody who is still to be invited fits that"));
  for (guint i = 0; i < people->len && (int) i < most; i++)
    chb_invite (tourney, people->pdata[i]);
  CHB_SET (tourney, guests.lord, rule->lord);
  CHB_SET (tourney, guests.house, rule->house);
  CHB_SET (tourney, guests.ranks, rule->ranks);
  CHB_SET (tourney, guests.by_renown, rule->by_renown);
  return chb_change_commit (change);
}

gboolean
chb_guest_invite (ChbTournament *tourney, const ChbKnight *person, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Invite Guests"));

  if (!check_takes_guests (tourney, error))
    return FALSE;
  if (person->state != CHB_STATE_ACTIVE)
    return chb_refuse (error, _ ("%s is dead or retired"), chb_shown_name (person));
  chb_invite (tourney, person);
  return chb_change_commit (change);
}

gboolean
chb_guest_dismiss (ChbTournament *tourney, const ChbKnight *person, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Take Back an Invitation"));
  ChbEntry *entry = chb_entry_find (tourney, person);

  if (!check_takes_guests (tourney, error))
    return FALSE;
  if (!entry || entry->admitted)
    return chb_refuse (error, _ ("%s is not among the guests who are awaited"), chb_shown_name (person));
  chb_remove (entry);
  return chb_change_commit (change);
}
