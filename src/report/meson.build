report_sources = files(
  'chb-document.c',
  'chb-html.c',
  'chb-ink.c',
  'chb-mat-picture.c',
  'chb-pages.c',
  'chb-pictures.c',
  'chb-ransoms-report.c',
  'chb-reports.c',
  'chb-results-report.c',
  'chb-target-picture.c',
  'chb-throws-picture.c',
  'chb-tree.c',
)
