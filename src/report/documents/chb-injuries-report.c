/* The injury ledger. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "model/store/chb-campaign.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-prognosis.h"
#include "report/documents/chb-builders.h"

#define MOST_IN_FULL 120 /* wounds, beyond which the crowd's share a row for each patient */

typedef enum
{
  PLAYERS,
  PEOPLE,
  HORSES,
  N_GROUPS
} Group;

static const char *
cell (ChbDocument *document, char *(*text) (gconstpointer, const ChbListContext *), gconstpointer injury)
{
  return chb_document_keep (
      document,
      text (injury, &(ChbListContext){ chb_campaign_of (injury), &document->viewer, .is_printed = TRUE }));
}

static const char *
patient_of (ChbDocument *document, gconstpointer injury)
{
  return cell (document, chb_injury_patient_cell, injury);
}

static ChbWoundState
state_of (const ChbDocument *document, const ChbInjury *injury)
{
  return chb_wound_state_as_of (injury, chb_viewer_closed (&document->viewer, injury));
}

static void
write_totals (ChbDocument *document, const GPtrArray *wounds)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Severity"), 2 },
    { N_ ("Wounds"), 1, CHB_CELLS_NUMBER },
    { N_ ("Still Open"), 1, CHB_CELLS_NUMBER },
    { N_ ("IP Taken"), 1, CHB_CELLS_NUMBER },
    { N_ ("IP Left"), 1, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, columns);

  table->has_total = TRUE;
  for (ChbSeverity severity = 0; severity <= CHB_N_SEVERITIES; severity++)
    {
      int count = 0, open = 0, taken = 0, left = 0;

      for (guint i = 0; i < wounds->len; i++)
        {
          const ChbInjury *injury = wounds->pdata[i];

          if (severity != CHB_N_SEVERITIES && injury->severity != severity)
            continue;
          count++;
          taken += chb_injury_points (injury);
          open += state_of (document, injury) < CHB_WOUND_CLOSED ? 1 : 0;
          left += state_of (document, injury) < CHB_WOUND_CLOSED ? injury->points_left : 0;
        }
      chb_block_add_row (
          table, severity == CHB_N_SEVERITIES ? _ ("In all") : chb_terms_label (chb_severities, severity),
          CHB_PRINTF (document, "%d", count), CHB_PRINTF (document, "%d", open),
          CHB_PRINTF (document, "%d", taken), CHB_PRINTF (document, "%d", left));
    }
}

static void
write_the_unfit (ChbDocument *document, const ChbReportRequest *request)
{
  const ChbTournament *tournament = request->tournament;
  g_autoptr (GArray) prognoses = chb_prognoses (chb_campaign_of (tournament));
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbBlock *names = chb_document_add (document, CHB_BLOCK_NAMES, _ ("Unfit to ride"),
                                      _ ("and when each should be fit"), NULL);

  for (guint i = 0; i < prognoses->len; i++)
    if (chb_kind (g_array_index (prognoses, ChbPrognosis, i).patient) == CHB_KIND_KNIGHT)
      g_ptr_array_add (people, (gpointer) g_array_index (prognoses, ChbPrognosis, i).patient);
  chb_document_sort_people (document, people);
  for (int players = TRUE; players >= (request->players_only ? TRUE : FALSE); players--)
    for (guint i = 0; i < people->len; i++)
      if (chb_viewer_knows_as_player (&document->viewer, people->pdata[i]) == players)
        chb_block_add_row (
            names, chb_document_name (document, people->pdata[i]),
            chb_document_date (document, chb_patient_expected_fit (people->pdata[i]), tournament->year));
}

/* Their patient then has the same name in both. */
static gboolean
came_together (const ChbInjury *one, const ChbInjury *other)
{
  return one->record.parent == other->record.parent && one->cause == other->cause && one->date == other->date;
}

static gboolean
have_one_cause (const ChbInjury *one, const ChbInjury *other)
{
  return one->cause == other->cause && g_str_equal (one->how, other->how)
         && g_str_equal (one->note, other->note);
}

/* Adds "The Joust: serious left shoulder 14, minor hip 2" to those before it. */
static void
add_in_brief (ChbDocument *document, GString *text, const ChbInjury *injury, const ChbInjury *before,
              const char **cause)
{
  const char *last_cause = *cause, *place = chb_injury_name (injury);
  g_autofree char *severity = NULL;

  if (!before || !have_one_cause (injury, before))
    *cause = cell (document, chb_injury_event_cell, injury);
  if (before && g_str_equal (*cause, last_cause))
    g_string_append (text, ", ");
  else
    g_string_append_printf (g_string_append (text, before ? ". " : ""), _ ("%s: %s"), *cause, "");
  if (injury->severity == CHB_SEVERITY_MINOR)
    g_string_append (text, place);
  else
    /* Translators: a severity and a place, as in "serious left thigh" */
    g_string_append_printf (text, C_ ("wound", "%s %s"),
                            severity = chb_terms_label_within (chb_severities, injury->severity), place);
  g_string_append_printf (text, "\u00A0%d", chb_injury_points (injury));
  if (state_of (document, injury) == CHB_WOUND_INFECTED)
    g_string_append_printf (text, " %s", _ ("(infected)"));
}

static void
write_in_brief (ChbDocument *document, const GPtrArray *wounds)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Patient"), 1 },
    { N_ ("Wounds and Their IP (Minor Unless Stated)"), 4 },
    { N_ ("IP Left"), 0, CHB_CELLS_NUMBER },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, columns);

  for (guint i = 0; i < wounds->len;)
    {
      const char *patient = patient_of (document, wounds->pdata[i]), *cause = NULL;
      gconstpointer body = chb_parent (wounds->pdata[i]);
      g_autoptr (GString) text = g_string_new (NULL);
      gboolean has_died = FALSE;
      int left = 0;

      do
        {
          add_in_brief (document, text, wounds->pdata[i], cause ? wounds->pdata[i - 1] : NULL, &cause);
          has_died = state_of (document, wounds->pdata[i]) == CHB_WOUND_DIED;
          left += ((const ChbInjury *) wounds->pdata[i])->points_left;
        }
      while (++i < wounds->len && chb_parent (wounds->pdata[i]) == body
             && (came_together (wounds->pdata[i], wounds->pdata[i - 1])
                 || g_str_equal (patient_of (document, wounds->pdata[i]), patient)));
      chb_block_add_row (table, patient, text->str,
                         has_died ? _ ("dead") : CHB_PRINTF (document, "%d", left));
    }
}

/* Standing among the few player characters would give a disguise away. */
static Group
group_of (const ChbDocument *document, const ChbInjury *injury)
{
  const ChbKnight *person = chb_injury_person (injury);
  ChbViewer then = chb_viewer_at (&document->viewer, injury);

  return chb_viewer_knows_as_player (&then, person) ? PLAYERS
         : chb_injury_is_of_horse (injury)          ? HORSES
                                                    : PEOPLE;
}

static void
write_group (ChbDocument *document, const ChbReportRequest *request, GPtrArray *theirs, Group group)
{
  const char *const titles[N_GROUPS] = { _ ("The Player Characters"), _ ("The Field"), _ ("Horses") };

  if (theirs->len == 0)
    return;
  chb_document_sort (document, theirs, patient_of);
  chb_document_add (document, CHB_BLOCK_SUBHEADING, titles[group], NULL);
  if (group == PLAYERS || request->only || theirs->len <= MOST_IN_FULL)
    chb_write_wounds (document, request, theirs, TRUE);
  else
    write_in_brief (document, theirs);
}

static void
write_groups (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *wounds)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new (), people = g_ptr_array_new (),
                        horses = g_ptr_array_new ();
  GPtrArray *const groups[N_GROUPS] = { players, people, horses };

  for (guint i = 0; i < wounds->len; i++)
    g_ptr_array_add (groups[group_of (document, wounds->pdata[i])], wounds->pdata[i]);
  for (Group group = PLAYERS; group < N_GROUPS; group++)
    write_group (document, request, groups[group], group);
}

static void
write_lasting_harm (ChbDocument *document, const ChbReportRequest *request)
{
  ChbListContext context = chb_report_list_context (document, request);
  const ChbTournament *closed = chb_report_closed (request);
  g_autoptr (GPtrArray) harms = g_ptr_array_new ();

  /* The players' stays in the ledger, and the field's is told in the year that it is done. */
  for (int players = TRUE; players >= FALSE; players--)
    CHB_FOREACH (ChbDeed, deed, context.campaign)
      if (chb_harm_stands (deed, closed) && chb_harm_list.is_seen (deed, &context)
          && chb_viewer_knows_as_player (&document->viewer, chb_harm_person (deed)) == players
          && (players || (!request->players_only && deed->date >= context.first))
          && (!request->reader || chb_harm_person (deed) == request->reader))
        g_ptr_array_add (harms, deed);
  if (harms->len == 0)
    return;
  chb_document_add (document, CHB_BLOCK_SUBHEADING, _ ("Lasting Harm"), NULL);
  chb_document_add_list (document, &context, &chb_harm_list, "patient date loss source", harms);
}

void
chb_report_gather_wound (const ChbReportRequest *request, const ChbTournament *closed,
                         const ChbInjury *injury, GPtrArray *wounds)
{
  ChbDate first = chb_report_first_day (request);
  g_autofree ChbInjury *then = NULL;

  if ((injury->points_left == 0 && MAX (injury->date, injury->closed) < first)
      || !chb_existed_at (injury, closed))
    return;
  then = chb_wound_as_of (injury, closed);
  if (injury->date >= first || chb_wound_state_as_of (then, closed) < CHB_WOUND_CLOSED)
    g_ptr_array_add (wounds, g_steal_pointer (&then));
}

void
chb_write_wounds (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *wounds,
                  gboolean named)
{
  ChbListContext context = chb_report_list_context (document, request);

  chb_document_add_list (document, &context, &chb_injury_list,
                         named ? "patient date wound event taken points_left level care"
                               : "date wound event taken points_left level care",
                         wounds);
}

ChbDocument *
chb_report_injuries (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  const ChbTournament *closed = chb_report_closed (request);
  ChbDocument *document = chb_report_begin_ledger (request, _ ("The Injury Ledger"));
  g_autoptr (GPtrArray) all = request->only ? chb_report_chosen (request, CHB_KIND_INJURY)
                                            : chb_list_gather (&chb_injury_list, campaign);
  g_autoptr (GPtrArray) wounds = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < all->len; i++)
    if ((!request->reader || request->only || chb_injury_person (all->pdata[i]) == request->reader)
        && (!request->players_only || group_of (document, all->pdata[i]) == PLAYERS))
      chb_report_gather_wound (request, closed, all->pdata[i], wounds);
  if (wounds->len == 0)
    chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("There are no wounds to tell of."), NULL);
  else
    write_totals (document, wounds);
  write_groups (document, request, wounds);
  if (!request->only)
    write_lasting_harm (document, request);
  if (!request->only && !request->reader && !closed)
    write_the_unfit (document, request);

  return document;
}
