campaign_tests = [
  'test-chronicle.c',
  'test-house-rules.c',
  'test-sample.c',
  'test-years.c',
]
