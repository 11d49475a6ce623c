#include "play/realm/chb-founding.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/people/chb-generator.h"
#include "play/realm/chb-court.h"
#include "play/realm/chb-family.h"
#include "play/realm/chb-gentry.h"
#include "play/realm/chb-lieges.h"

const ChbTerm chb_realm_kinds[] = {
  { "kaldor", N_ ("Kaldor") },
  { "invented", N_ ("An invented realm") },
  { "none", N_ ("No realm") },
  { NULL, NULL },
};

typedef struct
{
  ChbCampaign *campaign;
  ChbLieges *lieges;
  int left;        /* knights still to be made */
  int manors_owed; /* in hundredths */
} Field;

/* How many of a family's knights are landed. What one family has too many, the next ones go without. */
static int
roll_manors (Field *field, ChbRng *rng, int knights)
{
  int share = chb_campaign_tables (field->campaign)->ranks[CHB_RANK_LANDED].share;
  int luck = field->left > knights && share % 100 != 0 ? chb_rng_die (rng, 99) : 50;
  int manors;

  field->manors_owed += knights * share;
  manors = CLAMP ((field->manors_owed + luck) / 100, 0, knights);
  field->manors_owed -= manors * 100;
  return manors;
}

/* @lord is its first member, if he has been made already. Everyone from @abroad is without a liege. */
static gboolean
add_family (Field *field, ChbRng *rng, const ChbFamily *family, ChbKnight *lord, const char *abroad,
            GError **error)
{
  ChbKnight *made[G_N_ELEMENTS (family->members)] = { lord };
  const ChbKnight *liege = lord;
  int knights = family->count - (lord || !family->members[0].is_knight ? 1 : 0);
  int manors = roll_manors (field, rng, knights);

  field->left -= knights;
  for (int i = lord ? 1 : 0; i < family->count; i++)
    {
      const ChbKinsman *member = &family->members[i];
      ChbGentryDraft draft = { .rank = CHB_RANK_GENTLE,
                               .sex = member->sex,
                               .days_old = member->days_old,
                               .house = i > 0 ? chb_house_of (made[0]) : NULL,
                               .parent = member->parent == CHB_NO_PARENT ? NULL : made[member->parent],
                               .home = abroad };

      if (member->is_knight)
        draft.rank = manors-- > 0 ? CHB_RANK_LANDED : CHB_RANK_LANDLESS;
      if (lord)
        chb_lieges_count (field->lieges, lord);
      else if (member->is_knight && !abroad)
        liege = chb_lieges_deal (field->lieges, rng, liege);
      draft.liege = liege;
      if (!abroad && draft.rank == CHB_RANK_LANDED)
        draft.home = "";
      made[i] = chb_gentry_add (field->campaign, rng, &draft, error);
      if (!made[i])
        return FALSE;
      if (draft.rank == CHB_RANK_LANDED)
        chb_gentry_give_manor (made[i], rng);
    }
  /* An old parent lives with his eldest. */
  if (!family->members[0].is_knight && made[1])
    {
      CHB_SET (made[0], liege, made[1]->liege);
      CHB_SET_TEXT (made[0], home, made[1]->home);
    }
  return TRUE;
}

/* Until only @until knights are left to be made. */
static gboolean
add_families (Field *field, int until, gboolean foreign, GError **error)
{
  static const int sizes[] = { 1, 2, 2, 3, 3, 3, 4, 4, 5, 6 };

  while (field->left > until)
    {
      ChbRng rng = chb_gentry_stream (field->campaign);
      int size = sizes[chb_rng_die (&rng, foreign ? 2 : (int) G_N_ELEMENTS (sizes)) - 1];
      ChbFamily family = chb_family_roll (field->campaign, &rng, MIN (size, field->left - until));

      if (!add_family (field, &rng, &family, NULL, foreign ? chb_name_home (&rng, TRUE) : NULL, error))
        return FALSE;
    }
  return TRUE;
}

/* The King has no kin, and so no heir. The lords' kin are at most half of the field. */
static gboolean
add_kin_of_lords (Field *field, const GPtrArray *lords, GError **error)
{
  int most = field->left / 2 / MAX (1, (int) lords->len - 1);

  for (guint i = 1; i < lords->len; i++)
    {
      ChbKnight *lord = lords->pdata[i];
      ChbRng rng = chb_rng_branch (chb_gentry_stream (field->campaign), i);
      int knights = chb_rng_die (&rng, 3) + (lord->rank == CHB_RANK_EARL ? 3 : 1);
      ChbFamily family = chb_family_roll_for_lord (field->campaign, &rng, field->campaign->today - lord->born,
                                                   MIN (knights, most));

      if (!add_family (field, &rng, &family, lord, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_lords (ChbCampaign *campaign, const ChbPeerage *peerage, GPtrArray *lords, GError **error)
{
  for (guint i = 0; i < peerage->peers->len; i++)
    {
      const ChbPeer *peer = CHB_PEER (peerage, i);
      ChbKnight *lord = chb_court_seat_peer (campaign, peer, i > 0 ? lords->pdata[peer->liege] : NULL, error);

      if (!lord)
        return FALSE;
      g_ptr_array_add (lords, lord);
    }
  return TRUE;
}

ChbPeerage *
chb_peerage_of_kind (const ChbCampaign *campaign, ChbRealmKind kind)
{
  if (kind == CHB_REALM_NONE)
    return NULL;
  return kind == CHB_REALM_KALDOR ? chb_peerage_of_kaldor ()
                                  : chb_peerage_invent (chb_rng_new (campaign->seed, "peerage"));
}

gboolean
chb_generate_field (ChbCampaign *campaign, ChbRealmKind kind, int knights, int commoners, GError **error)
{
  g_autoptr (ChbPeerage) peerage = NULL;

  if (kind == CHB_REALM_NONE)
    return chb_generate_people (campaign, knights, commoners, error);
  if (!chb_realm_crown (campaign) && knights >= chb_campaign_tables (campaign)->realm.lords_from)
    peerage = chb_peerage_of_kind (campaign, kind);
  return chb_generate_field_under (campaign, peerage, knights, commoners, error);
}

gboolean
chb_generate_field_under (ChbCampaign *campaign, const ChbPeerage *peerage, int knights, int commoners,
                          GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Generate People"));
  g_autoptr (GPtrArray) lords = g_ptr_array_new ();
  g_autoptr (ChbLieges) lieges = NULL;
  int n_lords = peerage ? (int) peerage->peers->len - 1 : 0;
  Field field = { campaign, .left = knights - n_lords };
  int foreigners;

  if (field.left < 0)
    return chb_refuse (error, _ ("The field must have at least as many knights as there are lords: %d"),
                       n_lords);
  if (!chb_check_room (campaign, knights + commoners, error)
      || (peerage && !add_lords (campaign, peerage, lords, error)))
    return FALSE;
  foreigners = (field.left * chb_campaign_tables (campaign)->realm.foreigners + 50) / 100;
  field.lieges = lieges = chb_lieges_new (campaign, field.left - foreigners);
  return add_kin_of_lords (&field, lords, error) && add_families (&field, foreigners, FALSE, error)
         && add_families (&field, 0, TRUE, error) && chb_generate_people (campaign, 0, commoners, error)
         && (!peerage || chb_court_appoint (campaign, peerage->sheriff, error)) && chb_change_commit (change);
}
