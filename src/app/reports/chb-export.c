#include "app/reports/chb-export.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-path-chooser.h"
#include "app/widgets/chb-ui.h"
#include "base/chb-file-names.h"
#include "base/chb-text.h"
#include "io/chb-file-replace.h"
#include "play/bouts/chb-event-kind.h"

typedef struct
{
  ChbDocument *document;
  ChbExportFormat format;
  ChbPaper paper;
  char *path;
  GtkWidget *widget; /* weak */
} Job;

static void
write_file (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (ChbDocument) document = g_steal_pointer (&job->document);
  g_autoptr (ChbPages) pages =
      job->format == CHB_EXPORT_PDF ? chb_pages_new (g_steal_pointer (&document), job->paper) : NULL;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = pages                            ? chb_pages_to_pdf (pages, &error)
                             : job->format == CHB_EXPORT_HTML ? chb_document_to_html (document)
                                                              : chb_document_to_markdown (document);

  g_clear_pointer (&pages, chb_pages_free);
  if (bytes && chb_file_replace (job->path, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *application, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autofree char *name = chb_path_describe_last (job->path);
  g_autofree char *done = g_strdup_printf (_ ("Saved %s"), name);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (job->widget && gtk_widget_get_root (job->widget) && chb_went_well (job->widget, error))
    chb_toast (job->widget, done);
  g_clear_weak_pointer (&job->widget);
  g_free (job->path);
  g_application_release (G_APPLICATION (application));
}

char *
chb_export_name (const ChbReport *report, const ChbReportRequest *request)
{
  g_autofree char *reader = request->reader ? chb_text_excerpt (request->reader->name) : NULL;
  const char *const parts[] = { request->event ? chb_event_title (request->event) : NULL, reader,
                                request->audience == CHB_AUDIENCE_GM ? _ ("GM’s copy") : NULL };
  g_autoptr (GString) name = g_string_new (NULL);

  g_string_printf (name, "%s %d", _ (report->title), request->tournament->year);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i])
      g_string_append (chb_text_separate (name, ", "), parts[i]);
  return chb_file_name_for (name->str);
}

void
chb_export (GtkWidget *widget, ChbDocument *document, ChbExportFormat format, ChbPaper paper,
            const char *path)
{
  GApplication *application = g_application_get_default ();
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (application, NULL, on_written, job);
  g_autofree char *name = chb_path_describe_last (path);
  g_autofree char *doing = g_strdup_printf (_ ("Writing %s…"), name);

  *job = (Job){ document, format, paper, g_strdup (path) };
  g_set_weak_pointer (&job->widget, widget);
  chb_toast (widget, doing);
  /* The file is finished even if the last window closes. */
  g_application_hold (application);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_file);
}

typedef struct
{
  ChbExportFormat format;
  ChbExportChosen chosen;
} Question;

static void
on_path_chosen (GtkWidget *widget, const char *path)
{
  const Question *question = g_object_get_data (G_OBJECT (widget), "export-question");

  question->chosen (widget, question->format, path);
}

void
chb_export_choose_path (GtkWidget *widget, const char *action, const char *stem, ChbExportChosen chosen)
{
  static const struct
  {
    const char *suffix, *title, *filter;
  } formats[] = {
    [CHB_EXPORT_PDF] = { "pdf", N_ ("Save as PDF"), N_ ("PDF documents") },
    [CHB_EXPORT_HTML] = { "html", N_ ("Save as HTML"), N_ ("Web pages") },
    [CHB_EXPORT_MARKDOWN] = { "md", N_ ("Save as Markdown"), N_ ("Markdown documents") },
  };
  ChbExportFormat format = g_str_has_suffix (action, "-pdf")    ? CHB_EXPORT_PDF
                           : g_str_has_suffix (action, "-html") ? CHB_EXPORT_HTML
                                                                : CHB_EXPORT_MARKDOWN;
  g_autofree char *suggested = g_strconcat (stem, ".", formats[format].suffix, NULL);
  Question question = { format, chosen };

  g_object_set_data_full (G_OBJECT (widget), "export-question", g_memdup2 (&question, sizeof question),
                          g_free);
  chb_choose_path (widget, _ (formats[format].title), suggested, _ (formats[format].filter),
                   formats[format].suffix, on_path_chosen);
}
