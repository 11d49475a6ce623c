#include "io/foundry/chb-foundry-export.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "io/chb-file-replace.h"
#include "io/foundry/chb-foundry-writer.h"
#include "io/import/chb-roster-actors.h"
#include "model/records/chb-entry.h"

#define LONGEST_SLUG 60

/* As Export Data names one. @taken is in lower case, since a memory stick knows no other. */
static char *
name_file (json_object *document, GHashTable *taken)
{
  g_autofree char *words = chb_foundry_words (chb_json_text (document, "name"));
  g_autofree char *start = g_strndup (words, LONGEST_SLUG);
  const char *slug = g_strdelimit (g_strstrip (start), " ", '-'), *id = chb_json_text (document, "_id");

  for (int n = 1;; n++)
    {
      g_autoptr (GString) name = g_string_new ("fvtt-Actor");

      if (*slug)
        g_string_append_printf (name, "-%s", slug);
      if (n > 1)
        g_string_append_printf (name, "-%d", n);
      if (chb_actor_is_id (id))
        g_string_append_printf (name, "-%s", id);
      g_string_append (name, ".json");
      if (g_hash_table_add (taken, g_ascii_strdown (name->str, -1)))
        return g_strdup (name->str);
    }
}

static void
tell (GString *report, const ChbKnight *person, const char *path, gboolean is_new)
{
  g_autofree char *shown = chb_path_describe (path);

  g_string_append_printf (report, is_new ? _ ("%s, as a new actor: %s") : _ ("%s: %s"),
                          chb_text_isolate (person->name), shown);
  if (is_new && chb_foundry_lacks_actor (person))
    g_string_append_printf (
        report, "\n  %s",
        _ ("The actor from Foundry was not kept. Import it again first, or Import Data will replace its items."));
  g_string_append_c (report, '\n');
}

static gboolean
export_person (const ChbKnight *person, const char *folder, GHashTable *taken, GString *report,
               GError **error)
{
  gboolean is_new;
  g_autoptr (json_object) document = chb_foundry_write_actor (person, &is_new);
  g_autofree char *name = name_file (document, taken), *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  chb_foundry_set_keys (document, TRUE);
  text =
      g_strconcat (json_object_to_json_string_ext (document, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED
                                                                 | JSON_C_TO_STRING_NOSLASHESCAPE),
                   "\n", NULL);
  bytes = g_bytes_new_take (text, strlen (text));
  if (!chb_file_replace (path, bytes, error))
    return FALSE;
  if (report)
    tell (report, person, path, is_new);
  return TRUE;
}

gboolean
chb_foundry_export (const GPtrArray *people, const char *folder, GString *report, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return chb_file_fail (folder, errno, error);
  for (guint i = 0; i < people->len; i++)
    if (g_hash_table_add (done, people->pdata[i])
        && !export_person (people->pdata[i], folder, taken, report, error))
      return FALSE;
  return TRUE;
}

static gboolean
is_from_foundry (const ChbKnight *person)
{
  return *person->actor_id || *person->last_import;
}

gboolean
chb_foundry_lacks_actor (const ChbKnight *person)
{
  return is_from_foundry (person) && !*person->actor_source;
}

GPtrArray *
chb_foundry_people_of (const ChbTournament *tournament)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (tournament))
    if (is_from_foundry (person) && chb_entry_find (tournament, person))
      g_ptr_array_add (people, person);
  return people;
}
