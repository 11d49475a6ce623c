#include "play/realm/chb-gentry.h"

#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-taken-names.h"

static char *
roll_unused (const ChbCampaign *campaign, ChbRng *rng, char *(*roll) (ChbRng *, int) )
{
  for (int attempt = 0;; attempt++)
    {
      g_autofree char *name = roll (rng, attempt);

      if (!chb_name_is_taken (campaign, name))
        return g_steal_pointer (&name);
    }
}

static char *
name_member (const ChbCampaign *campaign, ChbRng *rng, ChbSex sex, const char *family)
{
  g_autofree char *short_family = g_utf8_substring (family, 0, MIN (g_utf8_strlen (family, -1), 100));

  for (int attempt = 0;; attempt++)
    {
      g_autofree char *given = chb_name_given (rng, sex, attempt);
      g_autofree char *name = g_strjoin (" ", given, short_family, NULL);

      if (!chb_name_is_taken (campaign, name))
        return g_steal_pointer (&name);
    }
}

static char *
name_family (const ChbCampaign *campaign, ChbRng *rng, const ChbGentryDraft *draft)
{
  if (draft->house)
    return g_strdup (draft->house->name);
  return draft->name ? g_strdup (chb_name_of_family (draft->name))
                     : roll_unused (campaign, rng, chb_name_family);
}

static const char *
home_of (ChbRng *rng, const ChbGentryDraft *draft)
{
  const ChbFief *fief = draft->liege ? chb_fief_of (draft->liege) : NULL;

  if (draft->home)
    return draft->home;
  return fief ? chb_fief_seat (fief) : chb_name_home (rng, FALSE);
}

ChbRng
chb_gentry_stream (const ChbCampaign *campaign)
{
  return chb_rng_branch (chb_rng_new (campaign->seed, "gentry"),
                         chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT));
}

ChbKnight *
chb_gentry_add (ChbCampaign *campaign, ChbRng *rng, const ChbGentryDraft *draft, GError **error)
{
  g_autofree char *family = name_family (campaign, rng, draft);
  g_autofree char *name =
      draft->name ? g_strdup (draft->name) : name_member (campaign, rng, draft->sex, family);
  g_autofree char *arms = NULL;
  ChbPersonDraft figures;
  ChbKnight *person;

  chb_person_draft_init (&figures, name, draft->rank);
  figures.sex = draft->sex;
  figures.born = chb_birth_date (campaign->today, draft->days_old);
  figures.arms = draft->house && *draft->house->arms ? draft->house->arms : NULL;
  person = chb_generate_person (campaign, &figures, error);
  if (!person)
    return NULL;
  CHB_SET (person, child_of, chb_id (draft->parent));
  CHB_SET (person, liege, chb_id (draft->liege));
  CHB_SET_TEXT (person, home, home_of (rng, draft));
  if (!draft->house)
    return chb_realm_found_house (person, family, error) ? person : NULL;
  if (!chb_realm_set_house (person, draft->house, error))
    return NULL;
  arms = chb_house_arms_for (draft->house, person);
  if (arms)
    CHB_SET_TEXT (person, arms, arms);
  return person;
}

void
chb_gentry_give_manor (ChbKnight *knight, ChbRng *rng)
{
  g_autofree char *name = chb_gentry_name_place (chb_campaign_of (knight), rng);

  CHB_SET (knight, fief, chb_id (chb_realm_add_fief (chb_campaign_of (knight), name, CHB_RANK_LANDED, NULL)));
  if (*knight->home == '\0')
    CHB_SET_TEXT (knight, home, name);
}

char *
chb_gentry_name_place (const ChbCampaign *campaign, ChbRng *rng)
{
  return roll_unused (campaign, rng, chb_name_place);
}
