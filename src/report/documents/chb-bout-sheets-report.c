/* Forms for playing away from the computer, a page for each event. They name nobody. */
#include <glib/gi18n-lib.h>

#include "events/joust/chb-joust-event.h"
#include "events/melee/chb-melee-event.h"
#include "play/bouts/chb-event-kind.h"
#include "play/tournament/chb-knockout-format.h"
#include "play/tournament/chb-rounds-format.h"
#include "report/documents/chb-builders.h"

#define DUEL_STEPS 10
#define ROWS 28

static ChbBlock *
add_form (ChbDocument *document, const ChbDocumentColumn *columns, int blank_rows)
{
  ChbBlock *form = chb_document_add_table (document, columns);

  form->is_form = TRUE;
  for (guint i = 0; i < (guint) blank_rows * form->n_columns; i++)
    chb_block_add_cells (form, "", NULL);
  return form;
}

static void
write_joust_rules (ChbDocument *document, const ChbTables *tables)
{
  chb_document_add (
      document, CHB_BLOCK_NOTE,
      CHB_PRINTF (
          document,
          _ ("Aiming costs %d for the head, %d for the arms, %d for the body and %d for the legs. At most %d passes are run."),
          tables->aim_costs[CHB_ZONE_HEAD], tables->aim_costs[CHB_ZONE_ARMS],
          tables->aim_costs[CHB_ZONE_BODY], tables->aim_costs[CHB_ZONE_LEGS], tables->joust.passes),
      NULL);
}

static void
write_duel (ChbDocument *document, const ChbEvent *event)
{
  static const ChbDocumentColumn contestants[] = {
    { "" },
    { N_ ("Name"), 5 },
    { N_ ("EML"), 1 },
    { N_ ("Initiative") },
    { N_ ("Penalty") },
    { N_ ("IP"), 1 },
    { 0 },
  };
  static const ChbDocumentColumn passes[] = {
    { N_ ("Pass") },
    { "" },
    { N_ ("Aim"), 3 },
    { N_ ("d100"), 2 },
    { N_ ("Result"), 3 },
    { N_ ("Location"), 4 },
    { N_ ("Impact") },
    { N_ ("Lance") },
    { N_ ("Seat"), 2 },
    { N_ ("Wound"), 5 },
    { 0 },
  };
  static const ChbDocumentColumn rounds[] = {
    { N_ ("Round") },     { "" },
    { N_ ("Move"), 4 },   { N_ ("d100"), 2 },
    { N_ ("Result"), 3 }, { N_ ("Location"), 4 },
    { N_ ("Impact") },    { N_ ("Fall"), 2 },
    { N_ ("Wound"), 5 },  { 0 },
  };
  static const ChbDocumentColumn outcome[] = {
    { N_ ("Round of the draw") }, { N_ ("Winner"), 3 }, { N_ ("How"), 2 }, { 0 }
  };
  const char *sides[] = { C_ ("side", "A"), C_ ("side", "B") };
  gboolean is_joust = chb_event_kind (event) == &chb_joust_event;
  ChbBlock *form = add_form (document, contestants, 0);

  CHB_FOREACH_SIDE (side)
    chb_block_add_row (form, sides[side], "", "", "", "", "");
  form = add_form (document, is_joust ? passes : rounds, 0);
  for (int step = 1; step <= DUEL_STEPS; step++)
    CHB_FOREACH_SIDE (side)
      chb_block_add_row (form, side == CHB_SIDE_A ? CHB_PRINTF (document, "%d", step) : "", sides[side], "",
                         "", "", "", "", "", "", "");
  if (is_joust)
    write_joust_rules (document, chb_tables_of (event));
  add_form (document, outcome, 1);
  chb_document_add (
      document, CHB_BLOCK_NOTE,
      CHB_PRINTF (document, _ ("It may end so: %s."),
                  chb_document_keep (
                      document, chb_terms_join_labels (chb_endings, chb_event_kind (event)->endings, " · "))),
      NULL);
}

static void
write_form (ChbDocument *document, const ChbEvent *event)
{
  static const ChbDocumentColumn scores[] = {
    { N_ ("Name"), 5 }, { N_ ("EML"), 1 }, { N_ ("Round") }, { N_ ("Rolls"), 7 }, { N_ ("Score"), 2 }, { 0 },
  };
  static const ChbDocumentColumn runs[] = {
    { N_ ("Name"), 5 },
    { N_ ("EML"), 1 },
    { N_ ("Round") },
    { N_ ("d100") },
    { N_ ("Result"), 4 },
    { N_ ("Wound"), 4 },
    { 0 },
  };
  static const ChbDocumentColumn fates[] = {
    { N_ ("Name"), 3 },      { N_ ("Team"), 1 },     { N_ ("Unit") },
    { N_ ("Times broken") }, { N_ ("Taken by"), 3 }, { 0 },
  };
  const ChbEventFormat *format = chb_event_format (event);

  if (format == &chb_knockout_format)
    write_duel (document, event);
  else
    add_form (document,
              format == &chb_scores_format  ? scores
              : format == &chb_melee_format ? fates
                                            : runs,
              ROWS);
}

ChbDocument *
chb_report_bout_sheets (const ChbReportRequest *request)
{
  ChbViewer viewer = chb_report_viewer (request);
  ChbDocument *document = chb_document_new (&viewer, _ ("Bout Sheets"), NULL);

  CHB_FOREACH_OF (ChbEvent, event, request->tournament)
    if (chb_report_covers (request, event))
      {
        chb_document_add (document, CHB_BLOCK_NEW_PAGE, NULL);
        chb_document_add (document, CHB_BLOCK_TITLE, chb_event_title (event), _ ("Bout sheet"), NULL);
        write_form (document, event);
      }
  return document;
}
