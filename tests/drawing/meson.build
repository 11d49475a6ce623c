drawing_tests = [
  'test-map.c',
  'test-shield-image.c',
  'test-shield.c',
]
