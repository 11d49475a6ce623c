#include "io/import/chb-roster-actors.h"

#include "io/import/chb-roster-private.h"
#include "model/store/chb-change.h"

#define ID_LENGTH 16

static const char id_letters[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS;

char *
chb_actor_make_id (const char *format, ...)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autofree char *words = NULL;
  char *id = g_malloc0 (ID_LENGTH + 1);
  guint8 digest[ID_LENGTH];
  gsize length = sizeof digest;
  va_list args;

  va_start (args, format);
  words = g_strdup_vprintf (format, args);
  va_end (args);
  g_checksum_update (checksum, (const guchar *) words, -1);
  g_checksum_get_digest (checksum, digest, &length);
  for (gsize i = 0; i < ID_LENGTH; i++)
    id[i] = id_letters[digest[i] % strlen (id_letters)];
  return id;
}

gboolean
chb_actor_is_id (const char *text)
{
  return strspn (text, id_letters) == ID_LENGTH && text[ID_LENGTH] == '\0';
}

/* Two campaigns may have one seed, so the name is part of it. */
char *
chb_actor_id_for (const ChbKnight *person)
{
  if (*person->actor_id)
    return g_strdup (person->actor_id);
  return chb_actor_make_id ("%" G_GUINT64_FORMAT " %u %s", (guint64) chb_campaign_of (person)->seed,
                            (guint) chb_id (person), person->name);
}

char *
chb_actor_wound_id (const ChbInjury *injury)
{
  if (*injury->item_id)
    return g_strdup (injury->item_id);
  return chb_actor_make_id ("%" G_GUINT64_FORMAT " %u %d", (guint64) chb_campaign_of (injury)->seed,
                            (guint) chb_id (injury), (int) injury->date);
}

/* A preview asks many times about each row, and an answer costs as much as an export. */
ChbActorNews
chb_actor_news (ChbRosterActor *actor, const ChbKnight *person)
{
  guint64 revision = chb_history_revision (chb_campaign_of (person));

  if (g_str_equal (actor->source, person->actor_source))
    return CHB_ACTOR_IS_AS_IMPORTED;
  if (actor->compared != person || actor->compared_at != revision)
    actor->news = chb_foundry_compare (actor->source, person);
  actor->compared = person;
  actor->compared_at = revision;
  return actor->news;
}
