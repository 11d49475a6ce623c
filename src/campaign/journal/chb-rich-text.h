/* The Markdown of the journal, read into blocks that any medium can set.
 *
 * It has paragraphs, line breaks, emphasis, lists and mentions, and a heading is a strong paragraph. All
 * else, such as HTML, an address or a picture, is text as it was typed. */
#pragma once

#include "play/chb-viewer.h"

typedef struct
{
  char *text; /* never markup. A line break is "\n" */
  gboolean is_emphasised, is_strong;
  ChbId link; /* a person, horse, house or tournament that the viewer may turn to; or 0 */
} ChbRichTextSpan;

typedef enum
{
  CHB_RICH_TEXT_PARAGRAPH,
  CHB_RICH_TEXT_BULLET,
  CHB_RICH_TEXT_NUMBERED
} ChbRichTextKind;

#define CHB_RICH_TEXT_DEEPEST 6

typedef struct
{
  ChbRichTextKind kind;
  int depth;     /* the lists that it is within: at least 1 for an item, and 0 for an ordinary paragraph */
  int number;    /* of a numbered item */
  GArray *spans; /* of ChbRichTextSpan */
} ChbRichTextBlock;

/* Of ChbRichTextBlock. @context is the entry that has these words, or else the campaign. */
GArray *chb_rich_text_read (const char *words, const ChbViewer *viewer, gconstpointer context);

/* "•" or "3." for an item, and "" for a paragraph. */
char *chb_rich_text_marker (const ChbRichTextBlock *block);
/* With a line for each item, and an empty line between paragraphs. */
char *chb_rich_text_to_text (const GArray *blocks);

/* The words that read as exactly this line of plain text. */
char *chb_rich_text_quote (const char *line);
