events_sources += files(
  'rules/chb-quintain.c',
  'rules/chb-run.c',

  'chb-quintain-event.c',
  'chb-run-picture.c',
)
