drawing_tests = [
  'test-map.c',
  'test-shield.c',
]
