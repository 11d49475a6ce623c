#include "io/campaign/chb-recovery.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "campaign/chb-audit.h"
#include "io/campaign/chb-lock.h"
#include "io/chb-memory.h"

#define CHECKSUM G_CHECKSUM_MD5

/* A log is called "UUID.HOST.PID.log", after its writer. A record is "LENGTH CHECKSUM\n" and its bytes. The
 * first is the origin, as a GVariant dictionary in text; the second the campaign's XML; and each of the rest
 * a change, with a line for each step. */
struct _ChbRecoveryLog
{
  char *path;
  int fd;
  gboolean has_torn_tail; /* to be cut off before the next record */
  gsize whole_length;
};

/* In the order of ChbStepOp. */
static const char op_marks[] = "#+-=";

static char *
logs_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "chelebin", "recovery", NULL);
}

static void
log_free (ChbRecoveryLog *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self->path);
  g_free (self);
}

static char *
new_log_path (void)
{
  g_autofree char *folder = logs_folder ();
  g_autofree char *uuid = g_uuid_string_random ();

  return g_strdup_printf ("%s/%s.%u.%d.log", folder, uuid, g_str_hash (g_get_host_name ()), getpid ());
}

/* For a file system without locks. Another computer's log is left for that computer to offer. */
static gboolean
writer_may_be_running (const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, ".", -1);
  guint64 pid;

  if (g_strv_length (parts) != 4 || !g_ascii_string_to_unsigned (parts[2], 10, 1, G_MAXINT, &pid, NULL))
    return FALSE;
  return g_ascii_strtoull (parts[1], NULL, 10) != g_str_hash (g_get_host_name ())
         || kill ((pid_t) pid, 0) == 0;
}

/* NULL if it is in use. */
static ChbRecoveryLog *
log_claim (const char *folder, const char *name)
{
  ChbRecoveryLog *self = g_new0 (ChbRecoveryLog, 1);
  g_autofree char *ours = new_log_path ();
  ChbLockResult result;

  self->path = g_build_filename (folder, name, NULL);
  self->fd = open (self->path, O_RDWR | O_APPEND | O_CLOEXEC);
  if (self->fd < 0)
    self->fd = open (self->path, O_RDONLY | O_CLOEXEC);
  result = self->fd >= 0 ? chb_lock_descriptor (self->fd) : CHB_LOCK_BUSY;
  if (result == CHB_LOCK_UNSUPPORTED && !writer_may_be_running (name) && g_rename (self->path, ours) == 0)
    {
      g_free (self->path);
      self->path = g_steal_pointer (&ours);
    }
  else if (result != CHB_LOCK_TAKEN)
    g_clear_pointer (&self, log_free);
  return self;
}

/* Through the descriptor that holds the lock, because SMB lets no other read. */
static GBytes *
log_read (const ChbRecoveryLog *self)
{
  gsize size = chb_file_stamp (self->path).size;
  g_autofree char *data = size < chb_memory_size () ? g_try_malloc0 (size + 1) : NULL;

  for (gsize length = 0; data && length < size;)
    {
      gssize count = read (self->fd, data + length, size - length);

      if (count <= 0)
        return NULL;
      length += (gsize) count;
    }
  return data ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

/* NULL at the end, or at a record that is not whole. @offset then stays where it is. */
static GBytes *
next_record (GBytes *log, gsize *offset)
{
  gsize size;
  const char *start = g_bytes_get_data (log, &size);
  const char *header_end = memchr (start + *offset, '\n', size - *offset);
  g_autoptr (GBytes) record = NULL;
  g_autofree char *checksum = NULL;
  char *stated;
  gsize length, body;

  if (!header_end)
    return NULL;
  length = g_ascii_strtoull (start + *offset, &stated, 10);
  body = (gsize) (header_end + 1 - start);
  if (length > size - body || *stated != ' ')
    return NULL;
  record = g_bytes_new_from_bytes (log, body, length);
  checksum = g_compute_checksum_for_bytes (CHECKSUM, record);
  if (!g_str_has_prefix (stated + 1, checksum))
    return NULL;
  *offset = body + length;
  return g_steal_pointer (&record);
}

static gboolean
replay_step (ChbCampaign *campaign, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 4);
  const char *mark = g_strv_length (words) == 4 && *words[0] ? strchr (op_marks, *words[0]) : NULL;
  g_autofree char *text = NULL;
  ChbStep step = { 0 };

  if (!mark)
    return FALSE;
  step.op = (ChbStepOp) (mark - op_marks);
  step.id = chb_id_parse (words[1]);
  text = g_strcompress (words[3]);
  step.new.number = g_ascii_strtoll (text, NULL, 10);
  if (step.op == CHB_STEP_SET)
    {
      gconstpointer record = chb_campaign_find (campaign, step.id);

      step.field = record ? chb_fields_find (chb_record_info (record)->fields, words[2]) : NULL;
      if (!step.field)
        return FALSE;
      if (chb_field_is_text (step.field))
        step.new.text = text;
    }
  return chb_history_replay (campaign, &step);
}

static gboolean
replay_change (ChbCampaign *campaign, GBytes *record)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");
  gsize size;
  const char *line = g_bytes_get_data (record, &size);

  for (const char *end; size > 0 && (end = memchr (line, '\n', size)); line = end + 1)
    {
      g_autofree char *copy = g_strndup (line, (gsize) (end - line));

      size -= (gsize) (end + 1 - line);
      if (!replay_step (campaign, copy))
        return FALSE;
    }
  return chb_change_commit (change);
}

static gboolean
is_same_as_its_file (const ChbRemains *remains)
{
  g_autoptr (GBytes) recovered = remains->origin.path ? chb_xml_write (remains->campaign) : NULL;
  g_autoptr (GBytes) saved =
      recovered ? chb_file_read (remains->origin.path, g_bytes_get_size (recovered), NULL) : NULL;

  return saved && g_bytes_equal (saved, recovered);
}

static GBytes *
encode_origin (const ChbLogOrigin *origin)
{
  g_autoptr (GVariant) all = g_variant_ref_sink (
      g_variant_new_parsed ("{'file': <(%t, %t, %x, %^ay)>, 'digest': <%s>, 'sample': <%b>}",
                            origin->stamp.inode, origin->stamp.size, origin->stamp.modified,
                            origin->path ? origin->path : "", origin->stamp.digest, origin->is_sample));

  return g_string_free_to_bytes (g_variant_print_string (all, NULL, TRUE));
}

static void
read_origin (GBytes *record, ChbLogOrigin *origin)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (record, NULL), g_bytes_get_size (record));
  g_autoptr (GVariant) all = text ? g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL) : NULL;
  g_autoptr (GVariant) file = all ? g_variant_lookup_value (all, "file", G_VARIANT_TYPE ("(ttxay)")) : NULL;
  const char *digest;

  if (!file)
    {
      /* Version 0.1 wrote this part alone, and not as text. */
      g_autoptr (GBytes) aligned = g_bytes_new (g_bytes_get_data (record, NULL), g_bytes_get_size (record));

      file = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("(ttxay)"), aligned, FALSE));
    }
  g_variant_get (file, "(ttx^ay)", &origin->stamp.inode, &origin->stamp.size, &origin->stamp.modified,
                 &origin->path);
  if (*origin->path == '\0')
    g_clear_pointer (&origin->path, g_free);
  if (all && g_variant_lookup (all, "digest", "&s", &digest))
    g_strlcpy (origin->stamp.digest, digest, sizeof origin->stamp.digest);
  if (all)
    g_variant_lookup (all, "sample", "b", &origin->is_sample);
}

/* Returns whether there is something to offer. A log that this version cannot read is left where it is. */
static gboolean
read_remains (ChbRemains *remains)
{
  g_autoptr (GBytes) log = log_read (remains->log);
  gsize offset = 0;
  g_autoptr (GBytes) origin = log ? next_record (log, &offset) : NULL;
  g_autoptr (GBytes) xml = origin ? next_record (log, &offset) : NULL;
  const ChbRecord *culprit;
  int changes = 0;

  if (xml)
    {
      read_origin (origin, &remains->origin);
      remains->time = chb_file_stamp (remains->log->path).modified / 1000000000;
      remains->campaign = chb_xml_read_bytes (xml, remains->log->path, NULL);
      if (!remains->campaign)
        return FALSE;
      chb_history_reset (remains->campaign, FALSE);
      for (;; changes++)
        {
          g_autoptr (GBytes) change = next_record (log, &offset);

          remains->is_partial = change && !replay_change (remains->campaign, change);
          if (!change || remains->is_partial)
            break;
        }
      chb_history_reset (remains->campaign, TRUE);
      remains->log->has_torn_tail = offset < g_bytes_get_size (log);
      remains->log->whole_length = offset;
    }

  if (changes > 0 && !is_same_as_its_file (remains))
    return chb_audit (remains->campaign, &culprit, NULL);
  if (log && !remains->is_partial)
    g_clear_pointer (&remains->log, chb_log_discard);
  return FALSE;
}

GBytes *
chb_log_encode (const ChbStep *steps, guint n_steps)
{
  GString *out = g_string_new (NULL);

  for (const ChbStep *step = steps; step < steps + n_steps; step++)
    {
      g_string_append_printf (out, "%c %c%u %s ", op_marks[step->op], CHB_ID_LETTER (step->id),
                              CHB_ID_SERIAL (step->id), step->field ? step->field->name : "-");
      if (step->field && chb_field_is_text (step->field))
        {
          g_autofree char *escaped = g_strescape (step->new.text, NULL);

          g_string_append (out, escaped);
          g_string_append_c (out, '\n');
        }
      else
        g_string_append_printf (out, "%" G_GINT64_FORMAT "\n", step->new.number);
    }
  return g_string_free_to_bytes (out);
}

ChbRecoveryLog *
chb_log_create (const ChbLogOrigin *origin, GBytes *xml, GError **error)
{
  g_autofree char *folder = logs_folder ();
  g_autoptr (GBytes) origin_bytes = encode_origin (origin);
  ChbRecoveryLog *self = g_new0 (ChbRecoveryLog, 1);

  g_mkdir_with_parents (folder, 0700);
  self->path = new_log_path ();
  self->fd = open (self->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (((self->fd < 0 || chb_lock_descriptor (self->fd) == CHB_LOCK_BUSY)
       && !chb_file_fail (self->path, errno, error))
      || !chb_log_append (self, origin_bytes, error) || !chb_log_append (self, xml, error))
    g_clear_pointer (&self, chb_log_discard);
  chb_folder_sync (folder);
  return self;
}

gboolean
chb_log_append (ChbRecoveryLog *self, GBytes *change, GError **error)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (CHECKSUM, change);
  g_autofree char *header = g_strdup_printf ("%" G_GSIZE_FORMAT " %s\n", g_bytes_get_size (change), checksum);

  if (self->has_torn_tail && ftruncate (self->fd, (off_t) self->whole_length) != 0)
    return chb_file_fail (self->path, errno, error);
  self->has_torn_tail = FALSE;
  return (chb_write_all (self->fd, header, strlen (header))
          && chb_write_all (self->fd, g_bytes_get_data (change, NULL), g_bytes_get_size (change)))
         || chb_file_fail (self->path, errno, error);
}

gboolean
chb_log_sync (ChbRecoveryLog *self, GError **error)
{
  return (fdatasync (self->fd) == 0 && g_access (self->path, F_OK) == 0)
         || chb_file_fail (self->path, errno, error);
}

void
chb_log_discard (ChbRecoveryLog *self)
{
  g_unlink (self->path);
  log_free (self);
}

GPtrArray *
chb_remains_find (void)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) chb_remains_free);
  g_autofree char *folder = logs_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    {
      ChbRemains *remains = g_new0 (ChbRemains, 1);

      remains->log = g_str_has_suffix (name, ".log") ? log_claim (folder, name) : NULL;
      if (remains->log && read_remains (remains))
        g_ptr_array_add (found, remains);
      else
        chb_remains_free (remains);
    }
  return found;
}

void
chb_remains_free (ChbRemains *self)
{
  g_clear_pointer (&self->log, log_free);
  g_clear_object (&self->campaign);
  g_free (self->origin.path);
  g_free (self);
}
