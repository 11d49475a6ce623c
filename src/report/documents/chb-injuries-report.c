/* The injury ledger. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-ledger-as-of.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-possession.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-prognosis.h"
#include "play/text/chb-transcript-text.h"
#include "report/documents/chb-builders.h"

#define MOST_IN_FULL 120 /* wounds, beyond which the crowd's share a row for each patient */

typedef enum
{
  PLAYERS,
  PEOPLE,
  HORSES,
  N_GROUPS
} Group;

static gboolean
is_of_a_horse (const ChbInjury *injury)
{
  return chb_kind (chb_parent (injury)) == CHB_KIND_HORSE;
}

/* The patient, or whoever rode or owned the horse when it was hurt; may be NULL. */
static const ChbKnight *
person_of (const ChbInjury *injury)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (injury), injury->cause);

  CHB_FOREACH_SIDE (side)
    if (bout && bout->mount[side] == injury->record.parent)
      return chb_bout_person (bout, side);
  CHB_FOREACH_OF (ChbDeed, deed, chb_parent (injury))
    if (deed->what == CHB_DEED_NEW_OWNER && deed->subject == injury->record.parent
        && deed->date >= injury->date)
      return CHB_FIND (ChbKnight, chb_campaign_of (injury), deed->from);
  return chb_patient_master (chb_parent (injury));
}

static const char *
patient_of (ChbDocument *document, gconstpointer injury)
{
  const ChbKnight *person = person_of (injury);
  const char *name = person ? chb_document_name_in (document, injury, chb_id (person)) : NULL;
  ChbViewer then = chb_viewer_at (&document->viewer, injury);

  if (!is_of_a_horse (injury))
    return name;
  if (!person)
    return chb_possession_title (chb_parent (injury));
  if (!chb_viewer_knows (&then, person))
    return CHB_PRINTF (document, _ ("The horse of %s"), name);
  return CHB_PRINTF (document, _ ("%s (%s)"), chb_possession_title (chb_parent (injury)), name);
}

static const char *
describe_cause (ChbDocument *document, const ChbInjury *injury)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (injury), injury->cause);
  const ChbEvent *event = bout ? chb_parent (bout) : NULL;
  const char *cause = !event ? "" : chb_event_title (event);
  const char *note = chb_viewer_note (&document->viewer, injury->note);

  if (event && chb_id (chb_parent (event)) != document->viewer.tournament)
    cause = chb_document_keep (document, chb_event_full_title (event));
  cause = chb_document_join (document, cause, note);
  return *cause ? cause : "—";
}

static const char *
describe_care (ChbDocument *document, const ChbInjury *injury, ChbDate day, int year)
{
  ChbWoundState state = chb_wound_as_of (injury, day).state;
  const char *care = chb_terms_label (chb_wound_states, state);

  if (state == CHB_WOUND_CLOSED)
    care = CHB_PRINTF (document, _ ("Closed %s"), chb_document_date (document, injury->closed, year));
  else if (day >= chb_campaign_of (injury)->today && chb_wound_expected_closing (injury) != 0)
    care = CHB_PRINTF (document, _ ("Until about %s"),
                       chb_document_date (document, chb_wound_expected_closing (injury), year));
  if (CHB_ID_LETTER (injury->physician) == CHB_KIND_KNIGHT)
    return CHB_PRINTF (document, _ ("%s; tended by %s"), care,
                       chb_document_name_in (document, injury, injury->physician));
  return injury->physician ? care : CHB_PRINTF (document, _ ("%s; untended"), care);
}

static void
write_totals (ChbDocument *document, const GPtrArray *wounds, ChbDate day)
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
          ChbWoundAsOf then;

          if (severity != CHB_N_SEVERITIES && injury->severity != severity)
            continue;
          then = chb_wound_as_of (injury, day);
          count++;
          taken += chb_injury_points (injury);
          open += then.state < CHB_WOUND_CLOSED ? 1 : 0;
          left += then.state < CHB_WOUND_CLOSED ? then.points_left : 0;
        }
      chb_block_add_row (
          table, severity == CHB_N_SEVERITIES ? _ ("In all") : chb_terms_label (chb_severities, severity),
          CHB_PRINTF (document, "%d", count), CHB_PRINTF (document, "%d", open),
          CHB_PRINTF (document, "%d", taken), CHB_PRINTF (document, "%d", left));
    }
}

static void
write_the_unfit (ChbDocument *document, const ChbTournament *tournament)
{
  g_autoptr (GArray) prognoses = chb_prognoses (chb_campaign_of (tournament));
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbBlock *names = chb_document_add (document, CHB_BLOCK_NAMES, _ ("Unfit to ride"),
                                      _ ("and when each should be fit"), NULL);

  for (guint i = 0; i < prognoses->len; i++)
    if (chb_kind (g_array_index (prognoses, ChbPrognosis, i).patient) == CHB_KIND_KNIGHT)
      g_ptr_array_add (people, (gpointer) g_array_index (prognoses, ChbPrognosis, i).patient);
  chb_document_sort_people (document, people);
  for (guint i = 0; i < people->len; i++)
    chb_block_add_row (
        names, chb_document_name (document, people->pdata[i]),
        chb_document_date (document, chb_patient_expected_fit (people->pdata[i]), tournament->year));
}

/* Adds "The Joust: serious left shoulder 14, minor hip 2" to those before it. */
static void
add_in_brief (ChbDocument *document, GString *text, const ChbInjury *injury, const ChbInjury *before,
              ChbDate day)
{
  const char *cause = describe_cause (document, injury);
  const char *place = chb_place_name (injury->place, injury->flank);
  g_autofree char *severity = chb_terms_label_within (chb_severities, injury->severity);

  if (before && g_str_equal (cause, describe_cause (document, before)))
    g_string_append (text, ", ");
  else
    g_string_append_printf (g_string_append (text, before ? ". " : ""), _ ("%s: %s"), cause, "");
  if (injury->severity == CHB_SEVERITY_MINOR)
    g_string_append (text, place);
  else
    /* Translators: a severity and a place, as in "serious left thigh" */
    g_string_append_printf (text, C_ ("wound", "%s %s"), severity, place);
  g_string_append_printf (text, "\u00A0%d", chb_injury_points (injury));
  if (chb_wound_as_of (injury, day).state == CHB_WOUND_INFECTED)
    g_string_append_printf (text, " %s", _ ("(infected)"));
}

static void
write_in_brief (ChbDocument *document, const GPtrArray *wounds, ChbDate day)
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
      const char *patient = patient_of (document, wounds->pdata[i]);
      gconstpointer body = chb_parent (wounds->pdata[i]);
      g_autoptr (GString) text = g_string_new (NULL);
      ChbWoundAsOf then = { 0 };
      int left = 0;

      for (const ChbInjury *before = NULL; i < wounds->len && chb_parent (wounds->pdata[i]) == body
                                           && g_str_equal (patient_of (document, wounds->pdata[i]), patient);
           before = wounds->pdata[i++])
        {
          add_in_brief (document, text, wounds->pdata[i], before, day);
          then = chb_wound_as_of (wounds->pdata[i], day);
          left += then.points_left;
        }
      chb_block_add_row (table, patient, text->str,
                         then.state == CHB_WOUND_DIED ? _ ("dead") : CHB_PRINTF (document, "%d", left));
    }
}

/* Standing among the few player characters would give a disguise away. */
static Group
group_of (const ChbDocument *document, const ChbInjury *injury)
{
  const ChbKnight *person = person_of (injury);
  ChbViewer then = chb_viewer_at (&document->viewer, injury);

  return person && person->player && chb_viewer_knows (&then, person) ? PLAYERS
         : is_of_a_horse (injury)                                     ? HORSES
                                                                      : PEOPLE;
}

static void
write_group (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *wounds, Group group)
{
  const char *const titles[N_GROUPS] = { _ ("The Player Characters"), _ ("The Field"), _ ("Horses") };
  g_autoptr (GPtrArray) theirs = g_ptr_array_new ();

  for (guint i = 0; i < wounds->len; i++)
    if (group_of (document, wounds->pdata[i]) == group)
      g_ptr_array_add (theirs, wounds->pdata[i]);
  if (theirs->len == 0)
    return;
  chb_document_sort (document, theirs, patient_of);
  chb_document_add (document, CHB_BLOCK_SUBHEADING, titles[group], NULL);
  if (group == PLAYERS || request->only || theirs->len <= MOST_IN_FULL)
    chb_write_wounds (document, request, theirs, TRUE);
  else
    write_in_brief (document, theirs, chb_report_day (request));
}

gboolean
chb_report_has_wound (const ChbReportRequest *request, const ChbInjury *injury)
{
  ChbDate day = chb_report_day (request);

  return injury->date <= day
         && (injury->date >= chb_report_first_day (request)
             || chb_wound_as_of (injury, day).state < CHB_WOUND_CLOSED);
}

void
chb_write_wounds (ChbDocument *document, const ChbReportRequest *request, const GPtrArray *wounds,
                  gboolean named)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Patient"), 9 },
    { N_ ("Date") },
    { N_ ("Wound"), 10 },
    { N_ ("Cause"), 8 },
    { N_ ("IP"), 0, CHB_CELLS_NUMBER },
    { N_ ("IP Left"), 0, CHB_CELLS_NUMBER },
    { N_ ("Healing"), 11 },
    { 0 },
  };
  ChbBlock *table = chb_document_add_table (document, named ? columns : columns + 1);
  ChbDate day = chb_report_day (request);
  int year = request->tournament->year;

  for (guint i = 0; i < wounds->len; i++)
    {
      const ChbInjury *injury = wounds->pdata[i];

      if (named)
        chb_block_add_cells (table, patient_of (document, injury), NULL);
      chb_block_add_cells (
          table, chb_document_date (document, injury->date, year),
          CHB_PRINTF (document, C_ ("wound", "%s, %s"), chb_terms_label (chb_severities, injury->severity),
                      chb_place_name (injury->place, injury->flank)),
          describe_cause (document, injury), CHB_PRINTF (document, "%d", chb_injury_points (injury)),
          CHB_PRINTF (document, "%d", chb_wound_as_of (injury, day).points_left),
          describe_care (document, injury, day, year), NULL);
    }
}

ChbDocument *
chb_report_injuries (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbDocument *document = chb_report_begin_ledger (request, _ ("The Injury Ledger"));
  g_autoptr (GPtrArray) wounds =
      request->only ? chb_report_chosen (request, CHB_KIND_INJURY) : g_ptr_array_new ();

  CHB_FOREACH (ChbInjury, injury, campaign)
    if (!request->only && chb_report_has_wound (request, injury))
      g_ptr_array_add (wounds, injury);
  if (wounds->len == 0)
    {
      chb_document_add (document, CHB_BLOCK_PARAGRAPH, _ ("There are no wounds to tell of."), NULL);
      return document;
    }
  write_totals (document, wounds, chb_report_day (request));
  for (Group group = PLAYERS; group < N_GROUPS; group++)
    write_group (document, request, wounds, group);
  if (!request->only && chb_report_day (request) == campaign->today)
    write_the_unfit (document, request->tournament);

  return document;
}
