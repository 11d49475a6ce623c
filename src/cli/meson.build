cli_sources = files(
  'chb-command.c',
  'chb-reading-commands.c',
  'chb-report-command.c',
  'chb-writing-commands.c',
  'main.c',
)
