base_tests = [
  'test-values.c',
]
