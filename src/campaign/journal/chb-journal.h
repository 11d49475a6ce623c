/* The GM's journal. Notes, reminders, remarks on bouts and the few lines that end a game night are all its
 * entries. Whatever shows one reads it here, through a viewer, and never from its stored words. */
#pragma once

#include "campaign/journal/chb-rich-text.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-note.h"

gboolean chb_journal_sees (const ChbViewer *viewer, const ChbNote *entry);

/* These four are empty for an entry that the viewer does not see. */
/* Of ChbRichTextBlock. */
GArray *chb_journal_read (const ChbViewer *viewer, const ChbNote *entry);
/* All of it as plain text, in paragraphs. */
char *chb_journal_text (const ChbViewer *viewer, const ChbNote *entry);
/* Its beginning as one line, fit to stand in a sentence or a row. */
char *chb_journal_line (const ChbViewer *viewer, const ChbNote *entry);
/* Of ChbId, each once: the records to which it links for this viewer. */
GArray *chb_journal_mentions (const ChbViewer *viewer, const ChbNote *entry);

/* Its place in time. One that was written ahead stands in the morning of its day, with no serial numbers. */
ChbMark chb_journal_moment (const ChbNote *entry);
/* The game night that it belongs to, from 0: that on which it was written, or on which the day came for which
 * it was written ahead. -1 until then. */
int chb_journal_night_of (const ChbNote *entry);

/* These three give the ChbNotes that the viewer sees, in order of time. */
GPtrArray *chb_journal_entries (const ChbViewer *viewer, const ChbCampaign *campaign);
/* Without reminders, which are news when they fall due. The entry that sums the night up comes first. */
GPtrArray *chb_journal_of_night (const ChbViewer *viewer, const ChbCampaign *campaign, guint night);
/* Those that link to a record, or are about a bout. */
GPtrArray *chb_journal_about (const ChbViewer *viewer, gconstpointer record);

/* "Game night 3", or "Game night 3: The Grey Knight Rides". */
char *chb_journal_night_title (const ChbCampaign *campaign, guint night);

typedef struct
{
  const char *words; /* with mentions in their stored form: see chb_mentions_resolve() */
  ChbDate date;
  gboolean is_public, reminds;
  ChbRepeat repeats;
  const ChbBout *bout; /* optional, and only for a new entry */
} ChbNoteDraft;

/* Each of these is one change. Words that are empty or too long are refused. */
ChbNote *chb_journal_write (ChbCampaign *campaign, const ChbNoteDraft *draft, GError **error);
gboolean chb_journal_rewrite (ChbNote *entry, const ChbNoteDraft *draft, GError **error);
void chb_remove_note (ChbNote *entry);
/* A secret entry of one line of plain text. */
ChbNote *chb_add_note (ChbCampaign *campaign, const char *text, ChbDate date, gboolean reminds,
                       const ChbBout *bout);

ChbNight *chb_end_game_night (ChbCampaign *campaign);
/* Gives a night its title and its few lines, or with a NULL @night ends the one that is being played and
 * gives them to that. Either may be empty. */
gboolean chb_journal_sum_up (ChbCampaign *campaign, ChbNight *night, const char *title, const char *words,
                             gboolean is_public, GError **error);
