#include "campaign/journal/chb-journal.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"

gboolean
chb_journal_sees (const ChbViewer *viewer, const ChbNote *entry)
{
  return entry->is_public || chb_viewer_sees_secrets (viewer);
}

GArray *
chb_journal_read (const ChbViewer *viewer, const ChbNote *entry)
{
  return chb_rich_text_read (chb_journal_sees (viewer, entry) ? entry->words : "", viewer, entry);
}

char *
chb_journal_text (const ChbViewer *viewer, const ChbNote *entry)
{
  g_autoptr (GArray) blocks = chb_journal_read (viewer, entry);

  return chb_rich_text_to_text (blocks);
}

char *
chb_journal_line (const ChbViewer *viewer, const ChbNote *entry)
{
  g_autofree char *text = chb_journal_text (viewer, entry);
  g_autoptr (GString) line = g_string_new (NULL);
  const char *p = text;

  for (int length = 0; *p && length < CHB_LINE_LIMIT; length++)
    {
      gsize gap = *p == '\n' ? strspn (p, "\n ") : 0;

      g_string_append_unichar (line, gap > 0 ? ' ' : g_utf8_get_char (p));
      p = gap > 0 ? p + gap : g_utf8_next_char (p);
    }
  g_string_append (line, *p ? "…" : "");
  return g_strdup (chb_text_isolate (line->str));
}

static gboolean
has_id (const GArray *ids, ChbId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, ChbId, i) == id)
      return TRUE;
  return FALSE;
}

GArray *
chb_journal_mentions (const ChbViewer *viewer, const ChbNote *entry)
{
  g_autoptr (GArray) blocks = chb_journal_read (viewer, entry);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (ChbId));

  for (guint i = 0; i < blocks->len; i++)
    {
      const GArray *spans = g_array_index (blocks, ChbRichTextBlock, i).spans;

      for (guint j = 0; j < spans->len; j++)
        {
          ChbId link = g_array_index (spans, ChbRichTextSpan, j).link;

          if (link && !has_id (ids, link))
            g_array_append_val (ids, link);
        }
    }
  return ids;
}

static gboolean
was_written_ahead (const ChbNote *entry)
{
  return entry->date > entry->mark.date;
}

ChbMark
chb_journal_moment (const ChbNote *entry)
{
  ChbMark moment = was_written_ahead (entry) ? (ChbMark){ 0 } : entry->mark;

  moment.date = entry->date;
  return moment;
}

int
chb_journal_night_of (const ChbNote *entry)
{
  const ChbCampaign *campaign = chb_campaign_of (entry);
  int number = 0;

  if (!entry->sums_up && !was_written_ahead (entry))
    return MIN (entry->night, (int) chb_campaign_count (campaign, CHB_KIND_NIGHT));
  CHB_FOREACH (ChbNight, night, campaign)
    if (entry->sums_up ? entry->sums_up == chb_id (night) : entry->date <= night->mark.date)
      return number;
    else
      number++;
  return entry->date <= campaign->today ? number : -1;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  ChbMark first = chb_journal_moment (*(ChbNote *const *) a),
          second = chb_journal_moment (*(ChbNote *const *) b);

  return chb_mark_compare (&first, &second);
}

GPtrArray *
chb_journal_entries (const ChbViewer *viewer, const ChbCampaign *campaign)
{
  GPtrArray *entries = g_ptr_array_new ();

  CHB_FOREACH (ChbNote, entry, campaign)
    if (chb_journal_sees (viewer, entry))
      g_ptr_array_add (entries, entry);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

GPtrArray *
chb_journal_of_night (const ChbViewer *viewer, const ChbCampaign *campaign, guint night)
{
  g_autoptr (GPtrArray) all = chb_journal_entries (viewer, campaign);
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      ChbNote *entry = all->pdata[i];

      if (!entry->reminds && chb_journal_night_of (entry) == (int) night)
        g_ptr_array_insert (entries, entry->sums_up ? 0 : -1, entry);
    }
  return entries;
}

static gboolean
links_to (const ChbViewer *viewer, const ChbNote *entry, ChbId id)
{
  g_autoptr (GArray) mentions = chb_journal_mentions (viewer, entry);

  return has_id (mentions, id);
}

GPtrArray *
chb_journal_about (const ChbViewer *viewer, gconstpointer record)
{
  g_autofree char *id = chb_id_to_string (chb_id (record));
  GPtrArray *entries = g_ptr_array_new ();

  /* Only words that have the id in them are worth reading. */
  CHB_FOREACH (ChbNote, entry, chb_campaign_of (record))
    if (chb_journal_sees (viewer, entry)
        && (entry->bout == chb_id (record)
            || (strstr (entry->words, id) && links_to (viewer, entry, chb_id (record)))))
      g_ptr_array_add (entries, entry);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

char *
chb_journal_night_title (const ChbCampaign *campaign, guint night)
{
  const ChbNight *ended = chb_night_nth (campaign, night);

  return ended && *ended->title
             ? g_strdup_printf (_ ("Game night %u: %s"), night + 1, chb_text_isolate (ended->title))
             : g_strdup_printf (_ ("Game night %u"), night + 1);
}

static gboolean
is_blank (const char *words)
{
  return words[strspn (words, " \t\n")] == '\0';
}

static gboolean
fill (ChbNote *entry, const ChbNoteDraft *draft, GError **error)
{
  g_autofree char *words = g_strchomp (chb_text_clean (draft->words, TRUE));
  ChbValue value;

  if (is_blank (words))
    return chb_invalid (error, _ ("An entry cannot be empty"));
  if (!chb_field_parse (chb_record_field (entry, &entry->words), words, &value, error))
    return FALSE;
  CHB_SET_TEXT (entry, words, words);
  CHB_SET (entry, date, draft->date);
  CHB_SET (entry, is_public, draft->is_public);
  CHB_SET (entry, reminds, draft->reminds);
  CHB_SET (entry, repeats, draft->reminds ? draft->repeats : CHB_REPEAT_NEVER);
  return TRUE;
}

ChbNote *
chb_journal_write (ChbCampaign *campaign, const ChbNoteDraft *draft, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Write in the Journal"));
  ChbNote *entry = CHB_ADD (ChbNote, campaign, NULL);

  if (!fill (entry, draft, error))
    return NULL;
  CHB_SET (entry, bout, chb_id (draft->bout));
  CHB_SET (entry, night, chb_campaign_count (campaign, CHB_KIND_NIGHT));
  chb_mark_set_to_now (entry, &entry->mark);
  chb_change_commit (change);
  return entry;
}

gboolean
chb_journal_rewrite (ChbNote *entry, const ChbNoteDraft *draft, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entry), _ ("Edit the Entry"));

  return fill (entry, draft, error) && chb_change_commit (change);
}

void
chb_remove_note (ChbNote *entry)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entry), _ ("Remove the Entry"));

  chb_remove (entry);
  chb_change_commit (change);
}

ChbNote *
chb_add_note (ChbCampaign *campaign, const char *text, ChbDate date, gboolean reminds, const ChbBout *bout)
{
  g_autofree char *line = chb_text_clean (text, FALSE);
  g_autofree char *words = chb_rich_text_quote (line);

  return chb_journal_write (campaign, &(ChbNoteDraft){ words, date, .reminds = reminds, .bout = bout }, NULL);
}

ChbNight *
chb_end_game_night (ChbCampaign *campaign)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("End the Game Night"));
  ChbNight *night = CHB_ADD (ChbNight, campaign, NULL);

  chb_mark_set_to_now (night, &night->mark);
  chb_change_commit (change);
  return night;
}

gboolean
chb_journal_sum_up (ChbCampaign *campaign, ChbNight *night, const char *title, const char *words,
                    gboolean is_public, GError **error)
{
  g_autoptr (ChbChange) change =
      chb_change_begin (campaign, night ? _ ("Edit the Game Night") : _ ("End the Game Night"));
  g_autofree char *tidy = chb_text_tidy (title);
  ChbNote *entry;
  ChbNoteDraft draft;
  ChbValue value;

  night = night ? night : chb_end_game_night (campaign);
  if (!chb_field_parse (chb_record_field (night, &night->title), tidy, &value, error))
    return FALSE;
  CHB_SET_TEXT (night, title, tidy);
  entry = CHB_FIRST_OF (ChbNote, night);
  draft = (ChbNoteDraft){ words, night->mark.date, is_public };
  if (is_blank (words))
    {
      if (entry)
        chb_remove (entry);
      return chb_change_commit (change);
    }
  if (entry)
    return fill (entry, &draft, error) && chb_change_commit (change);
  entry = chb_journal_write (campaign, &draft, error);
  if (!entry)
    return FALSE;
  CHB_SET (entry, sums_up, chb_id (night));
  return chb_change_commit (change);
}
