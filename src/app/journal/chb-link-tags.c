#include "app/journal/chb-link-tags.h"

#include "base/chb-text.h"
#include "campaign/journal/chb-mention.h"

/* Takes @stored. */
static void
insert_link (GtkTextIter *at, const char *name, char *stored, const GdkRGBA *colour)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (at);
  GtkTextTag *tag = gtk_text_buffer_create_tag (buffer, NULL, "foreground-rgba", colour, NULL);
  g_autofree char *bare = chb_text_bare (name);
  char *shown = g_strconcat ("@", bare, NULL);

  g_object_set_data_full (G_OBJECT (tag), "shown", shown, g_free);
  g_object_set_data_full (G_OBJECT (tag), "stored", stored, g_free);
  gtk_text_buffer_insert_with_tags (buffer, at, shown, -1, tag, NULL);
}

void
chb_link_tags_insert (GtkTextIter *at, const ChbCampaign *campaign, const char *words, const GdkRGBA *colour)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (at);
  const char *run = words;

  for (const char *p = words; *p;)
    {
      g_auto (ChbMention) mention = { 0 };
      g_autofree char *name = NULL;
      gsize length = chb_mention_read (&mention, p);

      if (length == 0)
        {
          p += MAX (chb_escape_length (p), 1);
          continue;
        }
      name = chb_mention_describe (&mention, chb_screen_viewer (campaign), campaign, &(ChbId){ 0 });
      gtk_text_buffer_insert (buffer, at, run, (int) (p - run));
      insert_link (at, name, g_strndup (p, length), colour);
      run = p += length;
    }
  gtk_text_buffer_insert (buffer, at, run, -1);
}

/* Links are the buffer's only tags. */
static GtkTextTag *
link_at (const GtkTextIter *at)
{
  g_autoptr (GSList) tags = gtk_text_iter_get_tags (at);

  return tags ? tags->data : NULL;
}

gboolean
chb_link_tags_cover (const GtkTextIter *at)
{
  return link_at (at) != NULL;
}

/* From @start to @end lies the next link, or the text before it. Begin with @end at the buffer's start. */
static gboolean
next_run (GtkTextIter *start, GtkTextIter *end)
{
  *start = *end;
  gtk_text_iter_forward_to_tag_toggle (end, NULL);
  return !gtk_text_iter_is_end (start);
}

void
chb_link_tags_drop_broken (GtkTextBuffer *buffer)
{
  GtkTextIter start, end;

  for (gtk_text_buffer_get_start_iter (buffer, &end); next_run (&start, &end);)
    {
      GtkTextTag *tag = link_at (&start);
      g_autofree char *text = tag ? gtk_text_iter_get_text (&start, &end) : NULL;
      GtkTextIter before = start;

      if (tag
          && (!g_str_equal (text, g_object_get_data (G_OBJECT (tag), "shown"))
              || (gtk_text_iter_backward_char (&before) && gtk_text_iter_get_char (&before) == '\\')))
        gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
    }
}

char *
chb_link_tags_read (GtkTextBuffer *buffer)
{
  GString *words = g_string_new (NULL);
  GtkTextIter start, end;

  chb_link_tags_drop_broken (buffer);
  for (gtk_text_buffer_get_start_iter (buffer, &end); next_run (&start, &end);)
    {
      GtkTextTag *tag = link_at (&start);
      g_autofree char *text = gtk_text_iter_get_text (&start, &end);

      g_string_append (words, tag ? g_object_get_data (G_OBJECT (tag), "stored") : text);
    }
  return g_string_free (words, FALSE);
}
