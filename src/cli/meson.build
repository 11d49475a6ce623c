cli_sources = files(
  'chb-battle-command.c',
  'chb-command.c',
  'chb-duel-command.c',
  'chb-export-command.c',
  'chb-import-command.c',
  'chb-note-command.c',
  'chb-reading-commands.c',
  'chb-report-command.c',
  'chb-story.c',
  'chb-work.c',
  'chb-writing-commands.c',
  'main.c',
)
