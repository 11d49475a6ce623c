events_sources += files(
  'rules/chb-archery.c',

  'chb-archery-event.c',
  'chb-archery-picture.c',
)
