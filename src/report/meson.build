report_sources = files(
  'chb-document.c',
  'chb-html.c',
  'chb-pages.c',
  'chb-reports.c',
  'chb-results-report.c',
  'chb-tree.c',
)
