cli_sources = files(
  'chb-command.c',
  'chb-reading-commands.c',
  'chb-writing-commands.c',
  'main.c',
)
