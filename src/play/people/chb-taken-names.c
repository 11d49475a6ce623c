#include "play/people/chb-taken-names.h"

#include "base/chb-text.h"
#include "model/realm/chb-fief.h"
#include "model/realm/chb-house.h"
#include "model/records/chb-knight.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"

static const ChbKind named_kinds[] = { CHB_KIND_KNIGHT, CHB_KIND_HOUSE, CHB_KIND_FIEF };

/* The names in use. They stay with the campaign, so that a change that brings in a crowd gathers them once.
 */
typedef struct
{
  GHashTable *keys;
  guint64 revision;
  guint serials[G_N_ELEMENTS (named_kinds)];
} Register;

static void
free_register (gpointer data)
{
  g_hash_table_unref (((Register *) data)->keys);
  g_free (data);
}

static const char *
name_of (gconstpointer record)
{
  if (chb_kind (record) == CHB_KIND_KNIGHT)
    return chb_name_without_title (((const ChbKnight *) record)->name);
  return chb_kind (record) == CHB_KIND_HOUSE ? ((const ChbHouse *) record)->name
                                             : ((const ChbFief *) record)->name;
}

static GHashTable *
names_in_use (const ChbCampaign *campaign)
{
  Register *names = g_object_get_data (G_OBJECT (campaign), "names");
  gboolean is_stale = !names || names->revision != chb_history_revision (campaign);

  for (gsize i = 0; i < G_N_ELEMENTS (named_kinds) && !is_stale; i++)
    is_stale = names->serials[i] > chb_campaign_last_serial (campaign, named_kinds[i]);
  if (is_stale)
    {
      names = g_new0 (Register, 1);
      names->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      names->revision = chb_history_revision (campaign);
      g_object_set_data_full (G_OBJECT (campaign), "names", names, free_register);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (named_kinds); i++)
    for (gconstpointer record = chb_campaign_next (campaign, CHB_ID (named_kinds[i], names->serials[i]));
         record; record = chb_campaign_next (campaign, chb_id (record)))
      {
        g_hash_table_add (names->keys, chb_text_name_key (name_of (record)));
        names->serials[i] = CHB_ID_SERIAL (chb_id (record));
      }
  return names->keys;
}

gboolean
chb_name_is_taken (const ChbCampaign *campaign, const char *name)
{
  g_autofree char *key = chb_text_name_key (chb_name_without_title (name));

  return g_hash_table_contains (names_in_use (campaign), key);
}
