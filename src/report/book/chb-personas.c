#include "report/book/chb-personas.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-chronicle.h"
#include "campaign/journal/chb-journal.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/text/chb-connections.h"

static void
free_persona (gpointer data)
{
  ChbPersona *persona = data;

  g_ptr_array_unref (persona->meetings);
  g_ptr_array_unref (persona->entries);
  g_free (persona->anchor);
  g_free (persona->remark);
  g_free (persona);
}

/* One who is now in disguise stands as he did when he was last seen. */
static ChbViewer
last_seen (const ChbKnight *person, ChbViewer then)
{
  const ChbTournament *tournament;

  if (chb_viewer_knows (&(ChbViewer){ 0 }, person))
    return (ChbViewer){ 0 };
  CHB_FOREACH_OF (ChbEntry, entry, person)
    if (entry->person == chb_id (person) && entry->admitted && !*entry->alias)
      then = chb_players_at (entry);
  tournament = CHB_FIND (ChbTournament, chb_campaign_of (person), then.tournament);
  then.closed = tournament && tournament->closed ? then.tournament : 0;
  return then;
}

static ChbPersona *
add (ChbPersonas *self, const ChbKnight *person, gconstpointer record, ChbBookRole role)
{
  ChbPersona *persona = chb_personas_find (self, person, record);
  ChbViewer then = chb_players_at (record);

  if (!persona)
    {
      gboolean is_alias = !chb_viewer_knows (&then, person);

      persona = g_new (ChbPersona, 1);
      *persona = (ChbPersona){ person,
                               is_alias ? then : last_seen (person, then),
                               is_alias,
                               chb_viewer_name (&then, person),
                               .role = role,
                               .meetings = g_ptr_array_new (),
                               .entries = g_ptr_array_new () };
      g_ptr_array_add (self->all, persona);
      g_hash_table_insert (is_alias ? self->by_alias : self->by_person,
                           is_alias ? (gpointer) persona->name : (gpointer) person, persona);
    }
  persona->role = MIN (persona->role, role);
  return persona;
}

/* Returns FALSE if it was noted already, from the side of another player character. */
static gboolean
note_meeting (ChbPersona *persona, gconstpointer record)
{
  if (g_ptr_array_find (persona->meetings, record, NULL))
    return FALSE;
  g_ptr_array_add (persona->meetings, (gpointer) record);
  return TRUE;
}

static void
meet (ChbPersonas *self, const ChbKnight *player, gconstpointer record, ChbId one, ChbId other)
{
  const ChbKnight *stranger =
      CHB_FIND (ChbKnight, chb_campaign_of (player), one == chb_id (player) ? other : one);
  const ChbBout *bout = chb_kind (record) == CHB_KIND_BOUT ? record : NULL;
  ChbViewer then = chb_players_at (record);

  if ((one != chb_id (player) && other != chb_id (player)) || !stranger
      || !chb_viewer_knows_as_player (&then, player))
    return;
  CHB_FOREACH_SIDE (side)
    {
      const ChbKnight *person = side == CHB_SIDE_A ? player : stranger;
      ChbPersona *persona =
          add (self, person, record, side == CHB_SIDE_A ? CHB_ROLE_IN_COMPANY : CHB_ROLE_MET);

      if (note_meeting (persona, record) && bout && bout->winner)
        (*(bout->winner == chb_id (person) ? &persona->won : &persona->lost))++;
    }
}

static void
add_connections (ChbPersonas *self, const ChbKnight *player)
{
  const ChbViewer today = { 0 };
  g_autoptr (GArray) connections = chb_connections (&today, player);

  for (guint i = 0; i < connections->len; i++)
    {
      const ChbConnection *each = &g_array_index (connections, ChbConnection, i);
      ChbPersona *persona =
          chb_kind (each->record) == CHB_KIND_KNIGHT ? add (self, each->record, NULL, CHB_ROLE_CLOSE) : NULL;

      if (persona && !persona->remark)
        /* Translators: “Brother” or “Liege”, and a player character */
        persona->remark = g_strdup_printf (C_ ("connection", "%s of %s"), each->label,
                                           chb_viewer_styled_name (&today, player));
    }
}

static void
add_acquaintance (ChbPersonas *self, const ChbKnight *player)
{
  const ChbViewer today = { 0 };

  if (chb_viewer_knows_as_player (&today, player))
    {
      add (self, player, NULL, CHB_ROLE_IN_COMPANY);
      add_connections (self, player);
    }
  CHB_FOREACH_OF (ChbBout, bout, player)
    if (chb_bout_was_fought (bout))
      meet (self, player, bout, bout->side[CHB_SIDE_A], bout->side[CHB_SIDE_B]);
  CHB_FOREACH_OF (ChbRansom, ransom, player)
    meet (self, player, ransom, ransom->captive, ransom->captor);
  CHB_FOREACH_OF (ChbDebt, debt, player)
    if (chb_viewer_sees_obligation (&today, debt))
      meet (self, player, debt, debt->debtor, debt->creditor);
  CHB_FOREACH_OF (ChbEntry, entry, player)
    if (entry->person == chb_id (player) && chb_entry_lady (entry)
        && chb_viewer_knows (&today, chb_entry_lady (entry)))
      meet (self, player, entry, entry->person, entry->lady);
}

static void
note_mention (ChbPersonas *self, const ChbKnight *person, gconstpointer record, const ChbNote *entry)
{
  ChbPersona *persona = add (self, person, record, CHB_ROLE_SPOKEN_OF);

  if (!g_ptr_array_find (persona->entries, entry, NULL))
    g_ptr_array_add (persona->entries, (gpointer) entry);
}

/* The ChbEntries that were made under an alias, and the ChbKnights who have one today. */
static GPtrArray *
list_disguises (const ChbCampaign *campaign)
{
  GPtrArray *disguises = g_ptr_array_new ();

  CHB_FOREACH (ChbEntry, entry, campaign)
    if (entry->admitted && *entry->alias)
      g_ptr_array_add (disguises, entry);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (*person->alias)
      g_ptr_array_add (disguises, person);
  return disguises;
}

/* The mention of a disguise is no link, so it is known by its words. */
static void
add_mentioned (ChbPersonas *self, const ChbNote *entry, const GPtrArray *disguises)
{
  const ChbCampaign *campaign = chb_campaign_of (entry);
  g_autoptr (GArray) ids = chb_journal_mentions (&(ChbViewer){ 0 }, entry);
  g_autofree char *text = chb_journal_text (&(ChbViewer){ 0 }, entry);

  for (guint i = 0; i < ids->len; i++)
    if (CHB_FIND (ChbKnight, campaign, g_array_index (ids, ChbId, i)))
      note_mention (self, chb_campaign_find (campaign, g_array_index (ids, ChbId, i)), NULL, entry);
  for (guint i = 0; i < disguises->len; i++)
    {
      const ChbEntry *then = chb_kind (disguises->pdata[i]) == CHB_KIND_ENTRY ? disguises->pdata[i] : NULL;
      const ChbKnight *person = then ? chb_campaign_find (campaign, then->person) : disguises->pdata[i];

      if (strstr (text, then ? then->alias : person->alias))
        note_mention (self, person, then, entry);
    }
}

static void
add_mentions (ChbPersonas *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) entries = chb_journal_entries (&(ChbViewer){ 0 }, campaign);
  g_autoptr (GPtrArray) disguises = list_disguises (campaign);

  for (guint i = 0; i < entries->len; i++)
    if (((const ChbNote *) entries->pdata[i])->date <= campaign->today)
      add_mentioned (self, entries->pdata[i], disguises);
}

static void
add_the_famous (ChbPersonas *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) events = chb_roll_of_champions (campaign);

  for (guint i = 0; i < events->len; i++)
    CHB_FOREACH_OF (ChbEntrant, entrant, events->pdata[i])
      if (entrant->place == 1 || (entrant->place == 2 && chb_event_is_knockout (events->pdata[i])))
        add (self, chb_entrant_person (entrant), entrant, CHB_ROLE_FAMOUS);
}

static gboolean
has_company (const ChbPersonas *self)
{
  for (guint i = 0; i < self->all->len; i++)
    if (((const ChbPersona *) self->all->pdata[i])->role == CHB_ROLE_IN_COMPANY)
      return TRUE;
  return FALSE;
}

static int
compare_personas (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(const gconstpointer *) a),
                 g_hash_table_lookup (keys, *(const gconstpointer *) b));
}

/* Namesakes keep the order in which they were met. */
static void
put_in_order (ChbPersonas *self)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  ChbPersona **personas = (ChbPersona **) self->all->pdata;

  for (guint i = 0; i < self->all->len; i++)
    g_hash_table_insert (keys, personas[i], chb_text_sort_key (personas[i]->name));
  g_ptr_array_sort_with_data (self->all, compare_personas, keys);
  for (guint i = 0; i < self->all->len; i++)
    personas[i]->anchor = g_strdup_printf ("person-%u", i + 1);
}

ChbPersonas *
chb_personas_new (const ChbCampaign *campaign)
{
  ChbPersonas *self = g_new (ChbPersonas, 1);

  *self = (ChbPersonas){ g_ptr_array_new_with_free_func (free_persona), g_hash_table_new (NULL, NULL),
                         g_hash_table_new (g_str_hash, g_str_equal) };
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player)
      add_acquaintance (self, person);
  add_mentions (self, campaign);
  if (!has_company (self))
    add_the_famous (self, campaign);
  put_in_order (self);
  return self;
}

void
chb_personas_free (ChbPersonas *self)
{
  g_hash_table_unref (self->by_person);
  g_hash_table_unref (self->by_alias);
  g_ptr_array_unref (self->all);
  g_free (self);
}

ChbPersona *
chb_personas_find (const ChbPersonas *self, const ChbKnight *person, gconstpointer record)
{
  ChbViewer then = chb_players_at (record);

  return chb_viewer_knows (&then, person)
             ? g_hash_table_lookup (self->by_person, person)
             : g_hash_table_lookup (self->by_alias, chb_viewer_name (&then, person));
}

ChbViewer
chb_players_at (gconstpointer record)
{
  return record ? chb_viewer_at (&(ChbViewer){ 0 }, record) : (ChbViewer){ 0 };
}
