campaign_tests = [
  'test-chronicle.c',
  'test-horses.c',
  'test-house-rules.c',
  'test-players.c',
  'test-rule-effects.c',
  'test-sample.c',
  'test-years.c',
]
