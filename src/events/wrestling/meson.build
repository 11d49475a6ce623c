events_sources += files(
  'rules/chb-hex.c',
  'rules/chb-wrestling-exchange.c',
  'rules/chb-wrestling-holds.c',
  'rules/chb-wrestling-mat.c',
  'rules/chb-wrestling-phrases.c',
  'rules/chb-wrestling.c',

  'chb-wrestling-event.c',
  'chb-wrestling-picture.c',
)
