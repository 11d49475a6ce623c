events_sources += files(
  'rules/chb-ring.c',
)
