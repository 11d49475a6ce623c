#include "play/people/chb-edits.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-entry.h"
#include "model/store/chb-change.h"
#include "play/money/chb-bequests.h"
#include "play/people/chb-wound-care.h"

/* A disguise that is put on or taken off during a tournament holds for that tournament. */
static void
update_open_entries (const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbEntry, entry, person)
    if (entry->person == chb_id (person) && !((const ChbTournament *) chb_parent (entry))->closed)
      CHB_SET_TEXT (entry, alias, person->alias);
}

static void
change_state (ChbKnight *person, ChbState state)
{
  static const ChbDeedKind deeds[] = { CHB_DEED_RETURN, CHB_DEED_RETIREMENT, CHB_DEED_DEATH };

  if (person->state == state)
    return;
  if (person->state == CHB_STATE_DEAD)
    chb_bequests_give_back (person);
  chb_deed_add (chb_campaign_of (person), deeds[state], person, NULL);
  CHB_SET (person, state, state);
  if (state == CHB_STATE_DEAD)
    chb_follow_death (person);
}

gboolean
chb_check_name (const ChbCampaign *campaign, const ChbKnight *bearer, const char *name, GError **error)
{
  g_autoptr (GHashTable) names = chb_knights_by_name (campaign);
  g_autofree char *key = chb_text_name_key (name);
  g_autofree char *held = bearer ? chb_text_name_key (bearer->name) : NULL;
  /* An import may have given him a namesake. */
  const ChbKnight *other = g_strcmp0 (key, held) == 0 ? bearer : g_hash_table_lookup (names, key);

  if (g_utf8_strlen (name, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  return !other || other == bearer
         || chb_refuse (error, _ ("Somebody is already called %s"), chb_text_isolate (other->name));
}

gboolean
chb_edit (gpointer record, const ChbField *field, const char *text, GError **error)
{
  g_autofree char *name = g_strdup_printf (_ ("Edit “%s”"), field->label ? _ (field->label) : field->name);
  g_autofree char *clean = chb_text_clean (text, chb_field_is_multiline (field));
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), name);
  const ChbKnight *person = chb_kind (record) == CHB_KIND_KNIGHT ? record : NULL;
  ChbValue value;

  if (!chb_field_parse (field, chb_field_is_text (field) ? clean : g_strstrip (clean), &value, error))
    return FALSE;
  if (person && field->offset == offsetof (ChbKnight, name)
      && !chb_check_name (chb_campaign_of (record), person, clean, error))
    return FALSE;
  if (person && field->offset == offsetof (ChbKnight, state))
    change_state (record, (ChbState) value.number);
  chb_set_field (record, field, value);
  if (person && field->offset == offsetof (ChbKnight, alias))
    update_open_entries (person);
  return chb_change_commit_merging (change);
}

gboolean
chb_edit_all (gpointer record, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Edit"));

  for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
    if (field->label)
      chb_set_field (record, field, *values++);
  return (chb_kind (record) != CHB_KIND_INJURY || chb_wound_reconcile (record, error))
         && chb_change_commit (change);
}

void
chb_set_state (ChbKnight *person, ChbState state)
{
  static const char *const names[] = { N_ ("Return to Play"), N_ ("Retirement"), N_ ("Death") };
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ (names[state]));

  change_state (person, state);
  chb_change_commit (change);
}
