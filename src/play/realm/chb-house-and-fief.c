#include "play/realm/chb-house-and-fief.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"

/* Each mark of difference in each plain tincture. */
#define N_MARKS ((CHB_N_DIFFERENCES - 1) * CHB_TINCTURE_COUNTERCHANGED)

static gboolean
set_text (gpointer record, const char *key, const char *text, GError **error)
{
  const ChbField *field = chb_fields_find (chb_record_info (record)->fields, key);
  ChbValue value;

  if (!chb_field_parse (field, text, &value, error))
    return FALSE;
  chb_set_field (record, field, value);
  return TRUE;
}

static gboolean
set_name (gpointer record, const char *name, GError **error)
{
  g_autofree char *tidy = chb_text_tidy (name);

  return *tidy ? set_text (record, "name", tidy, error) : chb_refuse (error, _ ("It needs a name"));
}

ChbHouse *
chb_house_add (ChbCampaign *campaign, const char *name, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New House"));
  ChbRng rng = chb_rng_branch_named (chb_rng_new (campaign->seed, "house-arms"), name);
  ChbCoat coat = chb_heraldry_devise (campaign, &rng);
  g_autofree char *arms = chb_coat_to_string (&coat);
  ChbHouse *house = CHB_ADD (ChbHouse, campaign, NULL);

  CHB_SET_TEXT (house, arms, arms);
  return set_name (house, name, error) && chb_change_commit (change) ? house : NULL;
}

gboolean
chb_realm_rename (gpointer record, const char *name, const char *detail, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Edit"));

  return set_name (record, name, error)
         && set_text (record, chb_kind (record) == CHB_KIND_HOUSE ? "notes" : "seat", detail, error)
         && chb_change_commit (change);
}

/* NULL if what he bears does not come from @old. */
static char *
carry_over (const char *borne, const char *old, const char *new)
{
  if (g_str_equal (borne, old))
    return g_strdup (new);
  for (guint mark = 0; mark < N_MARKS; mark++)
    {
      g_autofree char *marked = chb_arms_add_difference (old, mark);

      if (g_strcmp0 (marked, borne) == 0)
        return chb_arms_add_difference (new, mark);
    }
  return NULL;
}

gboolean
chb_realm_grant_arms (gpointer record, const char *arms, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Edit Arms"));
  g_autofree char *kept = chb_arms_tidy (arms);
  const ChbHouse *house = chb_kind (record) == CHB_KIND_HOUSE ? record : NULL;

  if (!chb_arms_check (kept, error))
    return FALSE;
  if (house && *house->arms)
    CHB_FOREACH_OF (ChbKnight, member, house)
      {
        g_autofree char *his = carry_over (member->arms, house->arms, kept);

        if (his && member->state != CHB_STATE_DEAD && !*member->arms_picture
            && !chb_heraldry_assume (member, his, error))
          return FALSE;
      }
  return set_text (record, "arms", kept, error) && chb_change_commit (change);
}

ChbBearing
chb_viewer_bearing_of (const ChbViewer *self, gconstpointer record)
{
  const ChbFief *fief = chb_kind (record) == CHB_KIND_FIEF ? record : NULL;
  const ChbKnight *holder = fief ? chb_viewer_if_known (self, chb_fief_holder (fief)) : NULL;
  const char *arms;

  if (chb_kind (record) == CHB_KIND_KNIGHT)
    return chb_viewer_bearing (self, record);
  arms = fief ? fief->arms : CHB_VIEWED (self, (const ChbHouse *) record, arms).text;
  if (chb_arms_check (arms, NULL))
    return (ChbBearing){ CHB_BEARING_COAT, chb_text_intern (arms) };
  return holder ? chb_viewer_bearing (self, holder) : (ChbBearing){ CHB_BEARING_BLANK };
}

const ChbKnight *
chb_viewer_if_known (const ChbViewer *self, const ChbKnight *person)
{
  return chb_viewer_knows (self, person) ? person : NULL;
}

GPtrArray *
chb_viewer_keep_known (const ChbViewer *self, GPtrArray *people)
{
  for (guint i = people->len; i > 0; i--)
    if (!chb_viewer_knows (self, people->pdata[i - 1]))
      g_ptr_array_remove_index (people, i - 1);
  return people;
}

gboolean
chb_viewer_knows_house (const ChbViewer *self, const ChbHouse *house)
{
  CHB_FOREACH_OF (ChbKnight, member, house)
    if (chb_viewer_knows (self, member))
      return TRUE;
  return chb_viewer_sees_secrets (self);
}

const ChbKnight *
chb_viewer_following_lord (const ChbViewer *self, const ChbKnight *person)
{
  const ChbKnight *lord = chb_following_lord (person);

  for (; lord && person != lord; person = chb_liege_of (person))
    if (!chb_viewer_knows (self, person))
      return NULL;
  return chb_viewer_if_known (self, lord);
}
