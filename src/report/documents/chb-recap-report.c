/* A game night, or a year of them, as prose to read aloud. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/story/chb-story.h"
#include "report/documents/chb-builders.h"

/* In bytes. Beyond it, the next event of the day has a paragraph of its own. */
#define SHORT_PARAGRAPH 200

/* Prose that is gathered into paragraphs, each perhaps after a few words in bold. */
typedef struct
{
  ChbDocument *document;
  GString *text;
  guint lead; /* the length of those words */
} Prose;

static void
add_sentence (Prose *self, const char *text)
{
  g_string_append (chb_text_separate (self->text, " "), text);
  if (!g_regex_match_simple ("[.!?…][”’\")]?\\p{Cf}*$", text, 0, 0))
    g_string_append_c (self->text, '.');
}

static void
end_paragraph (Prose *self)
{
  if (self->text->len > 0)
    chb_block_add_span (chb_document_add (self->document, CHB_BLOCK_PARAGRAPH, self->text->str, NULL),
                        (ChbTextSpan){ 0, 0, self->lead, CHB_EMPHASIS_BOLD });
  g_string_truncate (self->text, 0);
  self->lead = 0;
}

static void
begin_paragraph (Prose *self, const char *lead)
{
  end_paragraph (self);
  add_sentence (self, lead);
  self->lead = (guint) self->text->len;
}

/* A paragraph of it goes on from the words in bold, if they wait. */
static void
write_rich_text (Prose *self, const ChbRichTextBlock *source)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (ChbTextSpan));
  gboolean is_item = source->kind != CHB_RICH_TEXT_PARAGRAPH;
  ChbBlock *block;

  if (is_item || self->text->len > self->lead)
    end_paragraph (self);
  chb_text_separate (self->text, " ");
  for (guint i = 0; i < source->spans->len; i++)
    {
      const ChbRichTextSpan *span = &g_array_index (source->spans, ChbRichTextSpan, i);
      ChbTextSpan bytes = { 0, (guint) self->text->len };

      bytes.end = (guint) g_string_append (self->text, span->text)->len;
      bytes.emphasis =
          (span->is_emphasised ? CHB_EMPHASIS_ITALIC : 0) | (span->is_strong ? CHB_EMPHASIS_BOLD : 0);
      g_array_append_val (spans, bytes);
    }
  block = chb_document_add (self->document, is_item ? CHB_BLOCK_ITEM : CHB_BLOCK_PARAGRAPH, self->text->str,
                            NULL);
  if (is_item)
    chb_block_add_cells (
        block,
        source->kind == CHB_RICH_TEXT_NUMBERED ? CHB_PRINTF (self->document, "%d", source->number) : "",
        NULL);
  block->depth = MAX (0, source->depth - 1);
  block->spans = g_steal_pointer (&spans);
  chb_block_add_span (block, (ChbTextSpan){ 0, 0, self->lead, CHB_EMPHASIS_BOLD });
  g_string_truncate (self->text, 0);
  self->lead = 0;
}

static void
write_entry (Prose *self, const ChbNote *entry)
{
  g_autoptr (GArray) blocks = chb_journal_read (&self->document->viewer, entry);

  /* The GM reads his own copy aloud too. */
  if (!entry->is_public)
    {
      if (self->text->len > self->lead)
        end_paragraph (self);
      g_string_append (chb_text_separate (self->text, " "), _ ("[Secret]"));
      self->lead = (guint) self->text->len;
    }
  for (guint i = 0; i < blocks->len; i++)
    write_rich_text (self, &g_array_index (blocks, ChbRichTextBlock, i));
}

void
chb_write_journal_entry (ChbDocument *document, const ChbNote *entry)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Prose prose = { document, text };

  begin_paragraph (&prose, chb_document_date (document, entry->date, 0));
  write_entry (&prose, entry);
}

/* A paragraph for each day. Dates leave out @year. */
static void
write_story (ChbDocument *document, const ChbCampaign *campaign, const GArray *story, int year)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Prose prose = { document, text };
  gconstpointer event = NULL;
  ChbDate day = 0;

  for (guint i = 0; i < story->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (story, ChbNewsItem, i);
      const ChbNote *entry = CHB_FIND (ChbNote, campaign, item->about);
      const ChbBout *bout = CHB_FIND (ChbBout, campaign, item->about);

      if (bout && chb_parent (bout) != event && text->len > SHORT_PARAGRAPH)
        end_paragraph (&prose);
      event = bout ? chb_parent (bout) : event;
      if (item->date != day && !(entry && entry->sums_up))
        begin_paragraph (&prose, chb_document_date (document, day = item->date, year));
      if (entry)
        write_entry (&prose, entry);
      else
        add_sentence (&prose, item->text);
    }
  end_paragraph (&prose);
}

/* A paragraph for each topic. What is the GM's own business comes last. */
static void
write_realm (ChbDocument *document, const GArray *news)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Prose prose = { document, text };

  for (int is_business = FALSE; is_business <= TRUE; is_business++)
    for (guint i = 0; i < news->len; i++)
      {
        const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);

        if ((item->topic <= CHB_TOPIC_REMINDERS) != is_business)
          continue;
        if (i == 0 || item->topic != item[-1].topic)
          begin_paragraph (&prose, chb_terms_label (chb_topics, item->topic));
        add_sentence (&prose, item->text);
      }
  end_paragraph (&prose);
}

void
chb_write_promises (ChbDocument *document, const ChbCampaign *campaign)
{
  g_autoptr (GArray) promises = chb_story_of_promises (campaign, &document->viewer);
  g_autoptr (GString) text = g_string_new (NULL);
  Prose prose = { document, text };

  if (promises->len > 0)
    chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Still Owed"), NULL);
  for (guint i = 0; i < promises->len; i++)
    add_sentence (&prose, g_array_index (promises, ChbNewsItem, i).text);
  end_paragraph (&prose);
}

static void
write_elsewhere (ChbDocument *document, const GArray *realm, gboolean follows_a_story)
{
  if (realm->len > 0 && follows_a_story)
    chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Meanwhile"), NULL);
  write_realm (document, realm);
}

gboolean
chb_write_year (ChbDocument *document, const ChbCampaign *campaign, int year)
{
  guint ended = chb_campaign_count (campaign, CHB_KIND_NIGHT), before = document->blocks->len;
  ChbDate began = 0;

  for (guint number = 0; number <= ended && chb_date_year (began) <= year; number++)
    {
      const ChbNight *night = chb_night_nth (campaign, number);
      g_autoptr (GArray) story = NULL, realm = NULL;

      began = night ? night->mark.date : campaign->today;
      if (chb_date_year (began) < year)
        continue;
      story = chb_story_of_night (campaign, number, year, &document->viewer);
      realm = chb_story_of_realm (campaign, number, year, &document->viewer);
      if (ended > 0 && story->len + realm->len > 0)
        chb_document_add (document, CHB_BLOCK_HEADING,
                          chb_document_keep (document, chb_journal_night_title (campaign, number)), NULL);
      write_story (document, campaign, story, year);
      write_elsewhere (document, realm, story->len > 0);
    }
  return document->blocks->len > before;
}

/* The night that is being played, or the last if the viewer knows of nothing since. */
static guint
choose_night (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  guint ended = chb_campaign_count (campaign, CHB_KIND_NIGHT);
  g_autoptr (GArray) story = NULL, realm = NULL;

  if (ended == 0)
    return 0;
  story = chb_story_of_night (campaign, ended, 0, viewer);
  /* What the GM has written to prepare for the next night is not yet its story. */
  for (guint i = 0; i < story->len; i++)
    if (CHB_ID_LETTER (g_array_index (story, ChbNewsItem, i).about) != CHB_KIND_NOTE)
      return ended;
  realm = chb_story_of_realm (campaign, ended, 0, viewer);
  return realm->len == 0 ? ended - 1 : ended;
}

static ChbDocument *
report_night (const ChbCampaign *campaign, const ChbViewer *viewer)
{
  guint number = choose_night (campaign, viewer);
  const ChbNight *night = chb_night_nth (campaign, number);
  g_autofree char *today = chb_date_describe (campaign->today);
  g_autofree char *subtitle = g_strdup_printf (_ ("The news up to %s"), today);
  ChbDocument *document = chb_document_new (
      viewer, night && *night->title ? chb_text_isolate (night->title) : _ ("Since Last Time"), subtitle);
  g_autoptr (GArray) story = chb_story_of_night (campaign, number, 0, viewer);
  g_autoptr (GArray) since = night ? chb_story_of_night (campaign, number + 1, 0, viewer) : chb_news_new ();
  g_autoptr (GArray) realm = chb_story_of_realm (campaign, number, 0, viewer);

  write_story (document, campaign, story, chb_date_year (campaign->today));
  write_story (document, campaign, since, chb_date_year (campaign->today));
  chb_write_promises (document, campaign);
  write_elsewhere (document, realm, document->blocks->len > 1);
  return document;
}

ChbDocument *
chb_report_recap (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = { request->audience, chb_id (request->reader) };
  g_autofree char *title = g_strdup_printf (_ ("The Year %d"), request->year);
  ChbDocument *document = request->year ? chb_document_new (&viewer, title, _ ("Night by night"))
                                        : report_night (campaign, &viewer);

  if (request->year)
    chb_write_year (document, campaign, request->year);
  if (document->blocks->len == 1)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("Nothing has happened yet."), NULL);
  return document;
}
