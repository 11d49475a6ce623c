/* A knock-out draw, cut into sections that each fit a page. A stage is the sections that cover the same
 * rounds; they are numbered from the top of the first stage, and the last stage has one. */
#include <glib/gi18n-lib.h>

#include "play/bouts/chb-event-kind.h"
#include "report/documents/chb-builders.h"

typedef struct
{
  ChbDocument *document;
  ChbBracket bracket;
  int depth; /* the rounds of a stage */
} Cutter;

/* Long names need taller boxes, and so fewer to a page. */
static int
choose_depth (ChbDocument *document, const ChbEvent *event)
{
  glong longest = 0;

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      glong length = g_utf8_strlen (chb_document_name (document, chb_entrant_person (entrant)), -1);

      longest = MAX (longest, length);
    }
  return longest <= 36 ? 5 : longest <= 72 ? 4 : 3;
}

static int
last_round (const Cutter *cutter, int stage)
{
  return MIN ((stage + 1) * cutter->depth, cutter->bracket.rounds);
}

static int
count_sections (const Cutter *cutter, int stage)
{
  return chb_bracket_slots (&cutter->bracket, last_round (cutter, stage));
}

static int
section_number (const Cutter *cutter, int stage, int index)
{
  return stage == 0 ? index + 1
                    : section_number (cutter, stage - 1, count_sections (cutter, stage - 1) + index);
}

static void
write_section (const Cutter *cutter, int stage, int index)
{
  ChbDocument *document = cutter->document;
  int first = stage * cutter->depth + 1, last = last_round (cutter, stage);
  int number = section_number (cutter, stage, index);
  const char *event = chb_event_title (cutter->bracket.event);
  ChbTree *tree = chb_tree_new (chb_bracket_at (&cutter->bracket, last, index), first, &document->viewer);
  int bouts = chb_tree_slots (tree, first);

  if (last < cutter->bracket.rounds)
    tree->onward = g_strdup_printf (
        _ ("The winner goes to section %d"),
        section_number (cutter, stage + 1, index >> (last_round (cutter, stage + 1) - last)));
  for (int slot = 0; stage > 0 && slot < bouts; slot++)
    CHB_FOREACH_SIDE (side)
      {
        ChbTreeNode *node = chb_tree_node (tree, first, slot);
        int from = section_number (cutter, stage - 1, 2 * (index * bouts + slot) + (int) side);

        if (node->ending == CHB_ENDING_NONE)
          node->origins[side] = g_strdup_printf (_ ("Winner of section %d"), from);
      }

  chb_document_add (document, CHB_BLOCK_HEADING,
                    tree->onward ? CHB_PRINTF (document, _ ("%s, section %d"), event, number)
                    : stage > 0  ? CHB_PRINTF (document, _ ("%s, section %d: the last rounds"), event, number)
                                 : event,
                    NULL);
  chb_document_add (document, CHB_BLOCK_TREE, NULL)->tree = tree;
}

ChbDocument *
chb_report_bracket (const ChbReportRequest *request)
{
  ChbDocument *document = chb_report_begin (request, _ ("The Draw"));
  gboolean any = FALSE;

  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (chb_report_covers (request, event) && chb_event_is_knockout (event)
        && chb_bracket_of (event).rounds > 0)
      {
        Cutter cutter = { document, chb_bracket_of (event), choose_depth (document, event) };

        any = TRUE;
        for (int stage = 0; stage * cutter.depth < cutter.bracket.rounds; stage++)
          for (int index = 0; index < count_sections (&cutter, stage); index++)
            write_section (&cutter, stage, index);
      }
  if (!any)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("The draw has not been made."), NULL);
  return document;
}
