/* The journal's entries. */
#include "base/chb-text.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/lists/chb-lists.h"

CHB_TEXT_CELL (text, const ChbNote *entry, chb_journal_text (context->viewer, entry))
CHB_NUMBER_CELL (is_secret, const ChbNote *entry, !entry->is_public)
CHB_TEXT_CELL (repeats, const ChbNote *entry,
               g_strdup (entry->repeats ? chb_repeats[entry->repeats].key : ""))
CHB_SEEN_IF (is_seen, const ChbNote *entry, chb_journal_sees (context->viewer, entry))

static char *
mentions (gconstpointer entry, const ChbListContext *context)
{
  g_autoptr (GArray) ids = chb_journal_mentions (context->viewer, entry);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autofree char *id = chb_id_to_string (g_array_index (ids, ChbId, i));

      g_string_append (chb_text_separate (list, " "), id);
    }
  return g_string_free (list, FALSE);
}

static const ChbListColumn columns[] = {
  { .text = text, "text" },
  { .key = "secret", is_secret, CHB_FIELD_BOOL },
  { .text = mentions, "mentions", .is_array = TRUE },
  { .text = repeats, "repeats", .may_be_null = TRUE },
  { 0 },
};

const ChbList chb_note_list = { CHB_KIND_NOTE, columns, .is_seen = is_seen };
