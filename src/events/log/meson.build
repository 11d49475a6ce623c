events_sources += files(
  'rules/chb-log.c',

  'chb-log-event.c',
  'chb-log-picture.c',
)
