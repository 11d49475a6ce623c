#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/chb-file-replace.h"
#include "model/realm/chb-house.h"
#include "play/bouts/chb-event-kind.h"
#include "report/documents/chb-reports.h"
#include "report/layout/chb-missing-characters.h"
#include "report/layout/chb-pages.h"

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot && g_ascii_strcasecmp (dot, extension) == 0;
}

static GBytes *
render (ChbDocument *document, const char *output, ChbPaper paper, GError **error)
{
  g_autoptr (ChbDocument) owned = document;
  g_autoptr (ChbPages) pages = NULL;
  g_autofree char *warning = NULL;

  if (has_extension (output, ".html"))
    return chb_document_to_html (document);
  if (has_extension (output, ".md"))
    return chb_document_to_markdown (document);
  warning = chb_describe_missing_characters (document);
  if (warning)
    fprintf (stderr, "%s\n", warning);
  pages = chb_pages_new (g_steal_pointer (&owned), paper);
  return chb_pages_to_pdf (pages, error);
}

static gboolean
refuse_kind (const char *key, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (const ChbReport *report = chb_reports; report->key; report++)
    g_string_append (chb_text_separate (keys, ", "), report->key);
  return chb_misuse (error, _ ("There is no report “%s”. The reports are: %s"), key, keys->str);
}

static gboolean
fill_request (const ChbArguments *arguments, const ChbCampaign *campaign, int year, ChbReportRequest *request,
              GError **error)
{
  request->audience = arguments->gm ? CHB_AUDIENCE_GM : CHB_AUDIENCE_PLAYERS;
  request->players_only = arguments->players;
  request->runs_to_today = year == 0;
  request->year = year;
  request->tournament =
      year ? chb_tournament_for_year (campaign, year) : chb_calendar_current_tournament (campaign);
  if (!request->tournament)
    return chb_refuse (error, _ ("There is no tournament in %d"), year);
  request->event = arguments->event ? chb_event_find (request->tournament, arguments->event) : NULL;
  if (arguments->event && !request->event)
    return chb_refuse (error, _ ("The tournament of %d has no event “%s”"), request->tournament->year,
                       arguments->event);
  request->reader = arguments->reader ? chb_knight_lookup (campaign, arguments->reader, error) : NULL;
  return !arguments->reader || request->reader;
}

/* Of the one ChbId. Case and accents do not matter. */
static GArray *
find_house (const ChbCampaign *campaign, const char *name, GError **error)
{
  g_autofree char *wanted = chb_text_fold (name);

  CHB_FOREACH (ChbHouse, house, campaign)
    {
      g_autofree char *folded = chb_text_fold (house->name);

      if (chb_id_parse (name) == chb_id (house) || g_str_equal (folded, wanted))
        return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (ChbId)), &house->record.id, 1);
    }
  chb_refuse (error, _ ("There is no house of %s"), chb_text_isolate (name));
  return NULL;
}

gboolean
chb_command_report (const ChbArguments *arguments, GError **error)
{
  const ChbReport *report = chb_report_find (arguments->operands[0]);
  g_autoptr (ChbCampaign) campaign = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GArray) house = NULL;
  ChbReportRequest request = { 0 };
  int paper = (int) chb_paper_usual ();
  gint64 year = 0;

  if (!report)
    return refuse_kind (arguments->operands[0], error);
  if (!arguments->output
      || !(has_extension (arguments->output, ".pdf") || has_extension (arguments->output, ".html")
           || has_extension (arguments->output, ".md")))
    return chb_misuse (error, _ ("Name the file to write with -o. It must end in .pdf, .html or .md."));
  if ((report->options & CHB_REPORT_NEEDS_READER) && !arguments->reader && !arguments->gm)
    return chb_misuse (error,
                       _ ("Say whose it is with --for NAME, or give --gm for every player character’s."));
  if ((report->options & CHB_REPORT_IS_PUBLIC) && (arguments->gm || arguments->reader))
    fprintf (stderr, "%s\n", _ ("The book is for all the players, so --gm and --for change nothing in it."));
  if (arguments->players && !(report->options & CHB_REPORT_TAKES_PLAYERS))
    return chb_misuse (error, _ ("Only the results and the ledgers take --players"));
  if (arguments->house && !g_str_equal (report->key, "annals"))
    return chb_misuse (error, _ ("Only the annals take --house"));
  if (arguments->event && !chb_event_kind_find (arguments->event))
    return chb_misuse (error, _ ("There is no event called “%s”"), arguments->event);
  if (!chb_term_option ("--paper", arguments->paper, chb_papers, &paper, error)
      || !chb_number_option ("--year", arguments->year, 1, CHB_LAST_YEAR, &year, error))
    return FALSE;

  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  if (!campaign)
    return FALSE;
  if (!fill_request (arguments, campaign, (int) year, &request, error))
    return chb_blame_file (arguments, error);
  if (arguments->house && !(request.only = house = find_house (campaign, arguments->house, error)))
    return chb_blame_file (arguments, error);
  if (request.event && !chb_report_suits (report, request.event))
    return chb_misuse (error, _ ("The report “%s” cannot be made for “%s”"), report->key, arguments->event);
  bytes = render (report->build (&request), arguments->output, (ChbPaper) paper, error);
  return bytes && chb_file_replace (arguments->output, bytes, error);
}
