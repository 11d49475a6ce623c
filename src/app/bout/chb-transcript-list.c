#include "app/bout/chb-transcript-list.h"

#include <glib/gi18n.h>

#include "app/bout/chb-bout-acts.h"
#include "app/widgets/chb-row-reuse.h"
#include "play/bouts/chb-live-bout.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-transcript-text.h"

/* Finding how narrow a line could be is quicker if it need not try every letter. */
#define LEAST_CHARACTERS 24

typedef struct
{
  char *markup;
  const char *classes;
} Wording;

typedef struct
{
  ChbCampaign *campaign;
  ChbId bout;
  guint index;
  ChbLine line;
} Handle;

static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row)
{
  const Handle *handle = g_object_get_data (G_OBJECT (row), "handle");
  ChbBout *bout = handle ? CHB_FIND (ChbBout, handle->campaign, handle->bout) : NULL;

  if (bout)
    chb_ask_for_ruling (list, bout, handle->index, &handle->line);
}

static Wording
word_note (const ChbTranscriptText *wording, const ChbLine *line, const ChbPhrase *phrase,
           gboolean with_rolls)
{
  static const char *const classes[] = { [CHB_TONE_PLAIN] = "told",
                                         [CHB_TONE_HEADING] = "heading step",
                                         [CHB_TONE_GRAVE] = "told grave",
                                         [CHB_TONE_ARITHMETIC] = "working" };
  g_autofree char *text = chb_line_describe (wording, line);
  g_autofree char *sum = with_rolls ? chb_line_describe_sum (wording, line) : g_strdup ("");

  return (Wording){ *sum ? g_markup_printf_escaped ("%s <span alpha='70%%'>(%s)</span>", text, sum)
                         : g_markup_escape_text (text, -1),
                    classes[phrase->tone] };
}

static Wording
word_answer (const ChbTranscriptText *wording, const ChbLine *line, gboolean is_for_player, gboolean with_sum)
{
  static const char *const marks[] = {
    [CHB_SOURCE_TYPED] = N_ ("at the table"), [CHB_SOURCE_RULING] = N_ ("GM’s ruling")
  };
  g_autofree char *what = chb_line_describe (wording, line);
  g_autofree char *dice = chb_line_describe_dice (line);
  g_autofree char *answer = chb_line_describe_answer (wording, line);
  g_autofree char *sum = *dice && with_sum ? chb_line_describe_sum (wording, line) : g_strdup ("");
  g_autofree char *head = g_markup_printf_escaped (
      "%s · %s%s%s: <b>%s</b>", chb_line_describe_who (wording, line), what, *dice ? ", " : "", dice, answer);
  const char *source = is_for_player ? N_ ("type over") : marks[line->source];
  g_autofree char *mark = source ? g_markup_printf_escaped (" <i>%s</i>", _ (source)) : g_strdup ("");
  g_autofree char *tail = *sum ? g_markup_printf_escaped (" (%s)", sum) : g_strdup ("");

  return (Wording){ g_strconcat (head, mark, tail, NULL),
                    line->source == CHB_SOURCE_RULING ? "working ruled" : "working" };
}

/* Takes the markup. */
static GtkListBoxRow *
put_row (ChbRowReuse *rows, Wording wording)
{
  g_autofree char *markup = wording.markup;
  GtkListBoxRow *row = chb_row_reuse_keep (rows, "%s\n%s", wording.classes, markup);
  GtkWidget *label;

  if (row)
    return row;
  label = chb_markup_label_new (g_steal_pointer (&markup), wording.classes);
  gtk_label_set_width_chars (GTK_LABEL (label), LEAST_CHARACTERS);
  return chb_row_reuse_add (rows, label);
}

static void
put_remarks (ChbRowReuse *rows, const ChbBout *bout, ChbRemarksTime when)
{
  g_auto (GStrv) remarks = chb_bout_remarks (chb_screen_viewer (bout), bout, when);
  g_autofree char *text = g_strjoinv (" ", remarks);

  if (*text)
    g_object_set (put_row (rows, (Wording){ g_markup_escape_text (text, -1), "remarks" }), "activatable",
                  FALSE, "focusable", FALSE, NULL);
}

/* With the rolls folded away, the GM still sees what he typed, and how the dice fell that he asked for. */
static gboolean
is_in_short_story (const ChbViewer *viewer, const ChbLine *line, const ChbPhrase *phrase)
{
  if (line->kind == CHB_LINE_NOTE)
    return phrase->tone != CHB_TONE_ARITHMETIC;
  return chb_viewer_sees_secrets (viewer)
         && (line->source >= CHB_SOURCE_TYPED || (line->count > 0 && line->source == CHB_SOURCE_OFFERED));
}

void
chb_transcript_list_fill (GtkListBox *list, ChbBout *bout, const GArray *lines, guint first, guint end,
                          gboolean with_rolls)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (bout), bout);
  g_auto (ChbRowReuse) rows = { list };

  g_signal_handlers_disconnect_by_func (list, on_row_activated, NULL);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  put_remarks (&rows, bout, CHB_REMARKS_BEFORE);
  for (guint i = first; i < end; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      const ChbPhrase *phrase = chb_phrase_for_code (wording.phrases, line->code);
      gboolean is_note = line->kind == CHB_LINE_NOTE;
      gboolean can_change = !is_note && chb_bout_is_under_way (bout);
      GtkListBoxRow *row;

      if (phrase->tone == CHB_TONE_UNTOLD
          || (!with_rolls && !is_in_short_story (chb_screen_viewer (bout), line, phrase)))
        continue;
      row = put_row (&rows, is_note ? word_note (&wording, line, phrase, with_rolls)
                                    : word_answer (&wording, line,
                                                   can_change && chb_bout_rolled_for_player (bout, line),
                                                   with_rolls));
      gtk_list_box_row_set_activatable (row, can_change);
      gtk_widget_set_focusable (GTK_WIDGET (row), can_change);
      chb_set_tooltip (row, can_change ? _ ("Change This") : NULL);
      g_object_set_data_full (
          G_OBJECT (row), "handle",
          can_change
              ? g_memdup2 (&(Handle){ chb_campaign_of (bout), chb_id (bout), i, *line }, sizeof (Handle))
              : NULL,
          g_free);
    }
  put_remarks (&rows, bout, CHB_REMARKS_AFTER);
}
