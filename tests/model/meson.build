model_tests = [
  'test-change.c',
  'test-notification.c',
]
