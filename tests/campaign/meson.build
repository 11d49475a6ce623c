campaign_tests = [
  'test-advancement.c',
  'test-ageing.c',
  'test-chronicle.c',
  'test-horses.c',
  'test-house-rules.c',
  'test-journal.c',
  'test-players.c',
  'test-rule-effects.c',
  'test-sample.c',
  'test-search.c',
  'test-succession.c',
  'test-years.c',
]
