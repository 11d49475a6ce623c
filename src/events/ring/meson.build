events_sources += files(
  'rules/chb-ring.c',

  'chb-ring-event.c',
)
