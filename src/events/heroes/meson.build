events_sources += files(
  'rules/chb-hero-turn.c',
  'rules/chb-hero-wounds.c',
  'rules/chb-heroes-phrases.c',
  'rules/chb-heroes.c',

  'chb-heroes-event.c',
  'chb-heroes-picture.c',
)
