#include "io/campaign/chb-recovery.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "campaign/chb-audit.h"

#define CHECKSUM G_CHECKSUM_MD5
#define ORIGIN_TYPE "(ttx^ay)"

/* A record is "LENGTH CHECKSUM\n" and its bytes. The first is the origin (a stamp and a path), the second the
 * campaign's XML, and each of the rest a change, with a line for each step. */
struct _ChbRecoveryLog
{
  char *path;
  int fd;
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

static ChbRecoveryLog *
log_open (const char *folder, const char *name, int flags, GError **error)
{
  ChbRecoveryLog *self = g_new0 (ChbRecoveryLog, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->fd = open (self->path, flags | O_CLOEXEC, 0600);
  if (self->fd >= 0 && (flock (self->fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK))
    return self;
  chb_file_fail (self->path, errno, error);
  log_free (self);
  return NULL;
}

static gboolean
write_all (const ChbRecoveryLog *self, const char *data, gsize length, GError **error)
{
  while (length > 0)
    {
      gssize written = write (self->fd, data, length);

      if (written < 0 && errno != EINTR)
        return chb_file_fail (self->path, errno, error);
      data += MAX (0, written);
      length -= (gsize) MAX (0, written);
    }
  return TRUE;
}

static void
sync_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0)
    {
      fsync (fd);
      close (fd);
    }
}

/* NULL at the end, or at a record that is not whole. */
static GBytes *
next_record (GBytes *log, gsize *offset)
{
  gsize size;
  const char *start = g_bytes_get_data (log, &size);
  const char *header_end = memchr (start + *offset, '\n', size - *offset);
  g_autoptr (GBytes) record = NULL;
  g_autofree char *checksum = NULL;
  char *stated;
  gsize length;

  if (!header_end)
    return NULL;
  length = g_ascii_strtoull (start + *offset, &stated, 10);
  *offset = (gsize) (header_end + 1 - start);
  if (length > size - *offset || *stated != ' ')
    return NULL;
  record = g_bytes_new_from_bytes (log, *offset, length);
  checksum = g_compute_checksum_for_bytes (CHECKSUM, record);
  *offset += length;
  return g_str_has_prefix (stated + 1, checksum) ? g_steal_pointer (&record) : NULL;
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
  g_autoptr (GBytes) saved =
      remains->path ? chb_file_read (remains->path, CHB_CAMPAIGN_SIZE_LIMIT, NULL) : NULL;
  g_autoptr (GBytes) recovered = saved ? chb_xml_write (remains->campaign) : NULL;

  return saved && g_bytes_equal (saved, recovered);
}

static void
read_origin (GBytes *record, ChbRemains *remains)
{
  g_autoptr (GBytes) aligned = g_bytes_new (g_bytes_get_data (record, NULL), g_bytes_get_size (record));
  g_autoptr (GVariant) origin =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("(ttxay)"), aligned, FALSE));

  g_variant_get (origin, ORIGIN_TYPE, &remains->stamp.inode, &remains->stamp.size, &remains->stamp.modified,
                 &remains->path);
  if (*remains->path == '\0')
    g_clear_pointer (&remains->path, g_free);
}

/* Returns whether there is something to offer. A log that this version cannot read is left where it is. */
static gboolean
read_remains (ChbRemains *remains)
{
  g_autoptr (GBytes) log = chb_file_read (remains->log->path, G_MAXSSIZE, NULL);
  gsize offset = 0;
  g_autoptr (GBytes) origin = log ? next_record (log, &offset) : NULL;
  g_autoptr (GBytes) xml = origin ? next_record (log, &offset) : NULL;
  const ChbRecord *culprit;
  int changes = 0;

  if (xml)
    {
      read_origin (origin, remains);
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
chb_log_create (const char *campaign_path, ChbStamp stamp, GBytes *xml, GError **error)
{
  g_autofree char *folder = logs_folder ();
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (uuid, ".log", NULL);
  g_autoptr (GVariant) origin = g_variant_ref_sink (g_variant_new (
      ORIGIN_TYPE, stamp.inode, stamp.size, stamp.modified, campaign_path ? campaign_path : ""));
  g_autoptr (GBytes) origin_bytes = g_variant_get_data_as_bytes (origin);
  ChbRecoveryLog *self;

  g_mkdir_with_parents (folder, 0700);
  self = log_open (folder, name, O_WRONLY | O_CREAT | O_EXCL, error);
  if (self && !(chb_log_append (self, origin_bytes, error) && chb_log_append (self, xml, error)))
    g_clear_pointer (&self, chb_log_discard);
  sync_folder (folder);
  return self;
}

gboolean
chb_log_append (ChbRecoveryLog *self, GBytes *change, GError **error)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (CHECKSUM, change);
  g_autofree char *header = g_strdup_printf ("%" G_GSIZE_FORMAT " %s\n", g_bytes_get_size (change), checksum);

  return write_all (self, header, strlen (header), error)
         && write_all (self, g_bytes_get_data (change, NULL), g_bytes_get_size (change), error);
}

gboolean
chb_log_sync (ChbRecoveryLog *self, GError **error)
{
  return fdatasync (self->fd) == 0 || chb_file_fail (self->path, errno, error);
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

      remains->log = g_str_has_suffix (name, ".log") ? log_open (folder, name, O_RDONLY, NULL) : NULL;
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
  g_free (self->path);
  g_free (self);
}
