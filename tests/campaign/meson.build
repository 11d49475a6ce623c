campaign_tests = [
  'test-chronicle.c',
  'test-horses.c',
  'test-house-rules.c',
  'test-rule-effects.c',
  'test-sample.c',
  'test-years.c',
]
