report_tests = [
  'test-battle.c',
  'test-challenges.c',
  'test-character.c',
  'test-closed-years.c',
  'test-ledgers.c',
  'test-markdown.c',
  'test-names.c',
  'test-paper.c',
  'test-remarks.c',
  'test-results.c',
  'test-screen.c',
  'test-secrets.c',
]
