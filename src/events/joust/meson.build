events_sources += files(
  'rules/chb-joust-foot.c',
  'rules/chb-joust-phrases.c',
  'rules/chb-joust.c',

  'chb-foot-scene.c',
  'chb-joust-cries.c',
  'chb-joust-event.c',
  'chb-joust-picture.c',
  'chb-pass-scene.c',
)
