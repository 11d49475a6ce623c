drawing_tests = [
  'test-map.c',
]
