cli_tests = [
  'test-battle.c',
  'test-chainmail.c',
  'test-chase.c',
  'test-commands.c',
  'test-contingents.c',
  'test-duel.c',
  'test-languages.c',
  'test-note.c',
  'test-realm.c',
  'test-report.c',
  'test-rules.c',
  'test-time.c',
]
