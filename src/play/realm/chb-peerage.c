#include "play/realm/chb-peerage.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "play/chb-names.h"
#include "rules/tables/chb-field.h"

#define RESOURCE "/org/chelebin/Chelebin/data/kaldor.ini"
#define MOST_PEERS 200

static void
clear_peer (gpointer data)
{
  ChbPeer *peer = data;

  g_free (peer->fief);
  g_free (peer->seat);
  g_free (peer->holder);
}

/* "" if the key is not there. */
static char *
read_line (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);

  return chb_text_tidy (value ? value : "");
}

/* Leaves @number alone if the key is not there. */
static gboolean
read_number (GKeyFile *file, const char *group, const ChbField *field, int *number, GError **error)
{
  g_autofree char *text = read_line (file, group, field->name);
  ChbValue value = { .number = *number };

  if (*text && !chb_field_parse (field, text, &value, error))
    return FALSE;
  *number = (int) value.number;
  return TRUE;
}

static gboolean
check_keys (GKeyFile *file, const char *group, GError **error)
{
  static const char *const known[] = { "rank", "seat", "holder", "held-of", "sex", "age", "sheriff", NULL };
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (GStrv key = keys; *key; key++)
    {
      g_autofree char *value = read_line (file, group, *key), *shown = chb_text_excerpt (*key);

      if (!g_strv_contains (known, *key))
        return chb_invalid (error, _ ("“%s” is not a key that a fief can have"), chb_text_isolate (shown));
      if (MAX (g_utf8_strlen (value, -1), g_utf8_strlen (group, -1)) > CHB_LINE_LIMIT / 2)
        return chb_invalid (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT / 2);
    }
  return TRUE;
}

static gboolean
find_liege (const ChbPeerage *self, ChbPeer *peer, const char *held_of, GError **error)
{
  for (peer->liege = 0; CHB_PEER (self, peer->liege) != peer; peer->liege++)
    if (*held_of == '\0' || g_str_equal (CHB_PEER (self, peer->liege)->fief, held_of))
      return TRUE;
  peer->liege = 0;
  return *held_of == '\0'
         || chb_invalid (error, _ ("It is held of “%s”, which must come before it"),
                         chb_text_isolate (held_of));
}

static gboolean
read_peer (ChbPeerage *self, GKeyFile *file, const char *group, GError **error)
{
  static const ChbField rank_field = { "rank", .type = CHB_FIELD_ENUM, .terms = chb_ranks };
  static const ChbField sex_field = { "sex", .type = CHB_FIELD_ENUM, .terms = chb_sexes };
  static const ChbField age_field = { "age", .type = CHB_FIELD_INT, .min = 21, .max = 99 };
  g_autofree char *held_of = read_line (file, group, "held-of");
  ChbPeer peer = { chb_text_tidy (group), read_line (file, group, "seat"),
                   read_line (file, group, "holder") };
  int rank = CHB_RANK_BARON, sex = CHB_SEX_MALE;
  gboolean is_read = check_keys (file, group, error) && read_number (file, group, &rank_field, &rank, error)
                     && read_number (file, group, &sex_field, &sex, error)
                     && read_number (file, group, &age_field, &peer.age, error);

  peer.rank = (ChbRank) rank;
  peer.sex = (ChbSex) sex;
  g_array_append_val (self->peers, peer);
  if (!is_read)
    return FALSE;
  if (peer.rank > CHB_RANK_BARON || (peer.rank == CHB_RANK_KING) != (self->peers->len == 1))
    return chb_invalid (error,
                        _ ("The first fief has the rank of king, and the others that of earl or baron"));
  if (*peer.holder == '\0' || *peer.fief == '\0')
    return chb_invalid (error, _ ("A fief needs a name and a holder"));
  return find_liege (self, CHB_PEER (self, self->peers->len - 1), held_of, error);
}

ChbPeerage *
chb_peerage_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (ChbPeerage) self = g_new0 (ChbPeerage, 1);
  g_auto (GStrv) groups = NULL;
  gsize count = 0;

  self->peers = g_array_new (FALSE, TRUE, sizeof (ChbPeer));
  g_array_set_clear_func (self->peers, clear_peer);
  if (length > 0 && g_utf8_validate_len (text, length, NULL)
      && g_key_file_load_from_data (file, text, length, 0, NULL))
    groups = g_key_file_get_groups (file, &count);
  if (count == 0 || count > MOST_PEERS)
    {
      chb_invalid (error,
                   _ ("A list of lords is UTF-8 text with 1 to 200 fiefs, each a [name] and then lines "
                      "of key=value"));
      return NULL;
    }
  for (gsize i = 0; i < count; i++)
    if (!read_peer (self, file, groups[i], error))
      {
        g_autofree char *shown = chb_text_excerpt (groups[i]);

        g_prefix_error (error, "[%s] ", chb_text_isolate (shown));
        return NULL;
      }
  self->sheriff = read_line (file, groups[0], "sheriff");
  if (*self->sheriff == '\0')
    g_clear_pointer (&self->sheriff, g_free);
  return g_steal_pointer (&self);
}

ChbPeerage *
chb_peerage_of_kaldor (void)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (RESOURCE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  ChbPeerage *self = chb_peerage_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);

  if (!self)
    g_error ("%s: %s", RESOURCE, error->message);
  return self;
}

static char *
invent_name (GHashTable *taken, ChbRng *rng, char *(*roll) (ChbRng *, int) )
{
  for (int attempt = 0;; attempt++)
    {
      g_autofree char *name = roll (rng, attempt);

      if (g_hash_table_add (taken, g_strdup (name)))
        return g_steal_pointer (&name);
    }
}

ChbPeerage *
chb_peerage_invent (ChbRng rng)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ChbPeerage *self = chb_peerage_of_kaldor ();

  g_clear_pointer (&self->sheriff, g_free);
  for (guint i = 0; i < self->peers->len; i++)
    {
      ChbPeer *peer = CHB_PEER (self, i);
      gboolean has_seat = *peer->seat != '\0';
      g_autofree char *given = chb_name_given (&rng, peer->sex, 0);
      g_autofree char *family = invent_name (taken, &rng, chb_name_family);

      clear_peer (peer);
      peer->fief = invent_name (taken, &rng, chb_name_place);
      peer->seat = has_seat ? invent_name (taken, &rng, chb_name_place) : g_strdup ("");
      peer->holder = g_strjoin (" ", given, family, NULL);
      peer->age = 0;
    }
  return self;
}

void
chb_peerage_free (ChbPeerage *self)
{
  g_array_unref (self->peers);
  g_free (self->sheriff);
  g_free (self);
}
