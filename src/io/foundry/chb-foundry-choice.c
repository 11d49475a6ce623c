#include "io/foundry/chb-foundry-choice.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/foundry/chb-foundry-folders.h"
#include "io/foundry/chb-foundry.h"

/* In a roster's wanted_actors, by its key as a name. */
typedef struct
{
  const char *text;
  gboolean is_found;
} Wish;

static void
free_offer (gpointer data)
{
  ChbActorOffer *offer = data;

  g_free (offer->id);
  g_free (offer->name);
  g_free (offer->place);
  g_free (offer->occupation);
  g_free (offer);
}

static void
add_offer (ChbRoster *roster, json_object *document, const char *id, const char *place)
{
  const char *type = chb_json_text (document, "type");
  ChbActorOffer offer = { .is_creature = g_str_equal (type, "creature") };

  if ((!offer.is_creature && !g_str_equal (type, "character"))
      || g_hash_table_size (roster->offered_actors) >= CHB_MAX_PEOPLE)
    return;
  offer.name = chb_text_excerpt (chb_json_text (document, "name"));
  offer.id = *id ? chb_text_excerpt (id) : g_strdup (offer.name);
  offer.place = g_strdup (place);
  offer.occupation = chb_text_excerpt (chb_json_text (chb_foundry_data_of (document), "occupation"));
  g_hash_table_replace (roster->offered_actors, offer.id, g_memdup2 (&offer, sizeof offer));
}

static gboolean
grant (ChbRoster *roster, const char *text)
{
  g_autofree char *key = chb_text_name_key (text);
  Wish *wish = g_hash_table_lookup (roster->wanted_actors, key);

  if (wish)
    wish->is_found = TRUE;
  return wish != NULL;
}

gboolean
chb_foundry_is_chosen (ChbRoster *roster, json_object *document, const char *id, const char *place)
{
  g_autofree char *name = NULL, *clean = NULL, *brief_id = NULL;
  gboolean is_chosen;

  if (roster->offered_actors)
    add_offer (roster, document, id, place);
  if (roster->offered_actors || !roster->wanted_actors)
    return !roster->offered_actors;
  name = chb_text_excerpt (chb_json_text (document, "name"));
  clean = chb_foundry_clean_name (name);
  brief_id = chb_text_excerpt (id);
  is_chosen = *id && grant (roster, brief_id);
  is_chosen |= grant (roster, name);
  is_chosen |= grant (roster, clean);
  return is_chosen;
}

gboolean
chb_foundry_has_packs (const char *path)
{
  g_autoptr (GPtrArray) packs = chb_foundry_find_packs (path);

  return packs || g_str_has_suffix (path, ".db");
}

static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const ChbActorOffer *first = *(ChbActorOffer *const *) a, *second = *(ChbActorOffer *const *) b;
  int order = g_utf8_collate (first->name, second->name);

  return order != 0 ? order : strcmp (first->id, second->id);
}

GPtrArray *
chb_foundry_list_actors (const char *const *paths, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GHashTable) offered = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_offer);
  GHashTableIter iter;
  GPtrArray *offers;
  gpointer offer;

  roster->offered_actors = offered;
  roster->short_paths = TRUE;
  for (; *paths; paths++)
    chb_roster_read_path (roster, *paths);
  if (roster->faults->len > 0)
    {
      chb_invalid (error, "%s", (const char *) roster->faults->pdata[0]);
      return NULL;
    }
  offers = g_ptr_array_new_with_free_func (free_offer);
  for (g_hash_table_iter_init (&iter, offered); g_hash_table_iter_next (&iter, NULL, &offer);)
    g_ptr_array_add (offers, offer);
  g_hash_table_steal_all (offered);
  g_ptr_array_sort (offers, compare_offers);
  return offers;
}

void
chb_roster_choose_actors (ChbRoster *self, const char *const *wanted)
{
  if (wanted && !self->wanted_actors)
    self->wanted_actors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (; wanted && *wanted; wanted++)
    {
      g_autofree char *text = chb_text_excerpt (*wanted);
      Wish wish = { chb_roster_keep (self, text) };

      g_hash_table_insert (self->wanted_actors, chb_text_name_key (text), g_memdup2 (&wish, sizeof wish));
    }
}

void
chb_roster_check_chosen (ChbRoster *self)
{
  g_autoptr (GList) wishes =
      self->wanted_actors && self->faults->len == 0 ? g_hash_table_get_values (self->wanted_actors) : NULL;

  for (const GList *each = wishes; each; each = each->next)
    if (!((const Wish *) each->data)->is_found)
      chb_roster_fault (self, ((const Wish *) each->data)->text, 0, _ ("No actor has this name or id"));
}
