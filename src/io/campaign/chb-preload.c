#include "io/campaign/chb-preload.h"

#include "base/chb-file-names.h"

/* Room for the text is made at once, but a huge file may turn out to be no campaign. */
#define MOST_ROOM_AHEAD (16 << 20)

static struct
{
  GMutex lock;
  char *path;
  GThread *thread;
  ChbPreload result;
} ahead;

static gboolean
read_now (ChbPreload *self, const char *path, GError **error)
{
  g_autofree char *name = chb_path_describe_last (path);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GString) xml = NULL;

  self->stamp = chb_file_stamp (path);
  xml = g_string_sized_new ((gsize) MIN (self->stamp.size, MOST_ROOM_AHEAD));
  stream = chb_file_open (path, CHB_ANY_SIZE, error);
  /* Parsed as it comes, so that a huge file that is no campaign is refused at its start. */
  self->campaign = stream ? chb_xml_read_full (stream, name, CHB_READ_QUICKLY, xml, NULL, error) : NULL;
  if (self->campaign)
    self->xml = g_string_free_to_bytes (g_steal_pointer (&xml));
  return self->campaign != NULL;
}

static gpointer
read_ahead (gpointer path)
{
  read_now (&ahead.result, path, NULL);
  return NULL;
}

static void
take_what_was_read_ahead (ChbPreload *self, const char *path)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&ahead.lock);

  if (!ahead.thread || !g_str_equal (ahead.path, path))
    return;
  g_thread_join (g_steal_pointer (&ahead.thread));
  g_clear_pointer (&ahead.path, g_free);
  *self = ahead.result;
  ahead.result = (ChbPreload){ 0 };
}

void
chb_file_read_ahead (const char *path)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&ahead.lock);

  if (ahead.thread || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return;
  ahead.path = g_strdup (path);
  ahead.thread = g_thread_new ("read-ahead", read_ahead, ahead.path);
}

gboolean
chb_preload_make (ChbPreload *self, const char *path, GError **error)
{
  take_what_was_read_ahead (self, path);
  if (self->campaign && chb_file_matches (path, &self->stamp))
    return TRUE;
  chb_preload_clear (self);
  return read_now (self, path, error);
}

void
chb_preload_clear (ChbPreload *self)
{
  g_clear_pointer (&self->xml, g_bytes_unref);
  g_clear_object (&self->campaign);
}
