#include "play/people/chb-heraldry.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/realm/chb-house.h"
#include "model/store/chb-change.h"

/* The codes in use. It stays with the campaign from one grant to the next, so that a change that brings in
 * a crowd gathers them once. */
typedef struct
{
  GHashTable *codes;
  guint64 revision;
  ChbId last;
} Armorial;

static void
free_armorial (gpointer data)
{
  g_hash_table_unref (((Armorial *) data)->codes);
  g_free (data);
}

/* A blazon that no code could stand for is left as it is. */
static char *
code_of (const ChbKnight *person)
{
  const char *arms = *person->arms ? person->arms : chb_heraldry_of (person);
  ChbCoat coat;

  return !chb_arms_is_code (arms) && chb_arms_to_coat (arms, &coat) ? chb_coat_to_string (&coat)
                                                                    : g_strdup (arms);
}

static GHashTable *
gather_codes (const ChbCampaign *campaign, const ChbKnight *except)
{
  GHashTable *codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person != except)
      g_hash_table_add (codes, code_of (person));
  CHB_FOREACH (ChbHouse, house, campaign)
    g_hash_table_add (codes, g_strdup (house->arms));
  return codes;
}

/* Adds it to @codes. */
static ChbCoat
roll_unused (GHashTable *codes, ChbRng *rng)
{
  for (;;)
    {
      ChbCoat coat = chb_coat_roll (rng);

      if (g_hash_table_add (codes, chb_coat_to_string (&coat)))
        return coat;
    }
}

static const char *
read_arms (const ChbKnight *person, const char *arms)
{
  ChbRng rng = chb_rng_branch (chb_rng_new (chb_campaign_of (person)->seed, "arms"), chb_id (person));
  g_autofree char *code = NULL;
  ChbCoat coat;

  if (chb_arms_check (arms, NULL))
    return chb_text_intern (arms);
  coat = chb_coat_roll (&rng);
  code = chb_coat_to_string (&coat);
  return chb_text_intern (code);
}

const char *
chb_heraldry_of (const ChbKnight *person)
{
  return read_arms (person, person->arms);
}

/* Those that he entered under, if he was admitted to the viewer's tournament. */
static const char *
arms_for (const ChbViewer *viewer, const ChbKnight *person)
{
  const ChbEntry *entry =
      chb_entry_find (CHB_FIND (ChbTournament, chb_campaign_of (person), viewer->tournament), person);

  return entry && entry->admitted && chb_arms_check (entry->arms, NULL)
             ? chb_text_intern (entry->arms)
             : read_arms (person, CHB_VIEWED (viewer, person, arms).text);
}

void
chb_heraldry_grant (ChbKnight *newcomer)
{
  ChbCampaign *campaign = chb_campaign_of (newcomer);
  Armorial *armorial = g_object_get_data (G_OBJECT (campaign), "armorial");
  ChbRng rng = chb_rng_branch_named (chb_rng_new (campaign->seed, "arms"), newcomer->name);
  g_autofree char *code = NULL;
  ChbCoat coat;

  if (!armorial || armorial->revision != chb_history_revision (campaign)
      || armorial->last >= chb_id (newcomer))
    {
      armorial = g_new (Armorial, 1);
      armorial->codes = gather_codes (campaign, newcomer);
      armorial->revision = chb_history_revision (campaign);
      g_object_set_data_full (G_OBJECT (campaign), "armorial", armorial, free_armorial);
    }
  else
    for (const ChbKnight *person = chb_campaign_next (campaign, armorial->last); person != newcomer;
         person = chb_campaign_next (campaign, chb_id (person)))
      g_hash_table_add (armorial->codes, code_of (person));
  armorial->last = chb_id (newcomer);
  coat = roll_unused (armorial->codes, &rng);
  code = chb_coat_to_string (&coat);
  CHB_SET_TEXT (newcomer, arms, code);
}

ChbCoat
chb_heraldry_devise (const ChbCampaign *campaign, ChbRng *rng)
{
  g_autoptr (GHashTable) codes = gather_codes (campaign, NULL);

  return roll_unused (codes, rng);
}

ChbKnight *
chb_heraldry_find_rival (const ChbKnight *person, const char *arms)
{
  g_autofree char *code = NULL;
  ChbDesign design, theirs;
  ChbDoubts doubts;
  ChbCoat coat;

  if (!chb_arms_read (arms, &design, &doubts, NULL))
    return NULL;
  code = chb_arms_to_coat (arms, &coat) ? chb_coat_to_string (&coat) : g_strdup (arms);
  CHB_FOREACH (ChbKnight, other, chb_campaign_of (person))
    {
      gboolean may_be_reworded = doubts.count == 0 && !chb_arms_is_code (other->arms);

      if (other != person && chb_knight_is_gentle (other)
          && (g_str_equal (other->arms, code)
              || (may_be_reworded && chb_arms_read (other->arms, &theirs, NULL, NULL)
                  && chb_design_equal (&design, &theirs))))
        return other;
    }
  return NULL;
}

static void
set_arms (ChbKnight *person, const char *kept)
{
  const char *former = chb_heraldry_of (person);

  CHB_SET_TEXT (person, arms, kept);
  CHB_FOREACH_OF (ChbEntry, entry, person)
    {
      gboolean is_open = !((const ChbTournament *) chb_parent (entry))->closed;

      if (entry->person == chb_id (person) && (is_open || !chb_arms_check (entry->arms, NULL)))
        CHB_SET_TEXT (entry, arms, is_open ? kept : former);
    }
}

gboolean
chb_heraldry_assume (ChbKnight *person, const char *arms, GError **error)
{
  return chb_heraldry_assume_picture (person, arms, "", error);
}

gboolean
chb_heraldry_assume_picture (ChbKnight *person, const char *arms, const char *picture, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Edit Arms"));
  g_autofree char *kept = chb_arms_tidy (arms);

  if ((*kept || !*picture) && !chb_arms_check (kept, error))
    return FALSE;
  set_arms (person, kept);
  CHB_SET_TEXT (person, arms_picture, picture);
  return chb_change_commit (change);
}

static ChbBearing
bearing_of_knight (const ChbViewer *viewer, const ChbKnight *person)
{
  const ChbTournament *at = CHB_FIND (ChbTournament, chb_campaign_of (person), viewer->tournament);
  const ChbTournament *closed =
      at && at->closed && chb_entry_find (at, person) ? at : chb_viewer_closed (viewer, person);
  const char *picture = CHB_AS_OF (person, arms_picture, closed).text;

  if (*picture == '\0')
    return (ChbBearing){ CHB_BEARING_COAT, arms_for (viewer, person) };
  return (ChbBearing){ CHB_BEARING_COAT, chb_text_intern (CHB_AS_OF (person, arms, closed).text),
                       chb_text_intern (picture) };
}

ChbBearing
chb_viewer_bearing (const ChbViewer *self, const ChbKnight *person)
{
  if (!chb_viewer_knows (self, person))
    return (ChbBearing){ CHB_BEARING_BLANK };
  if (chb_viewer_rank_of (self, person) == CHB_RANK_COMMONER)
    return (ChbBearing){ CHB_BEARING_NONE };
  return bearing_of_knight (self, person);
}

char *
chb_bearing_describe (const ChbBearing *self)
{
  if (self->kind == CHB_BEARING_COAT && *self->arms)
    return chb_arms_blazon (self->arms);
  return g_strdup (self->kind == CHB_BEARING_BLANK ? _ ("A plain shield") : "");
}
